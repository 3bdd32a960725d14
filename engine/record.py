"""The base of everything read from a content file."""

from typing import TypeVar

from msgspec import Struct


class Record(Struct, forbid_unknown_fields=True, omit_defaults=True):
    """Unknown keys are refused, so that a typo cannot silently drop a rule."""


Name = TypeVar("Name", bound=str)
Names = str | tuple[str, ...]


def each(names: Name | tuple[Name, ...]) -> tuple[Name, ...]:
    """Authors may write one name where a list is allowed."""
    return (names,) if isinstance(names, str) else names
