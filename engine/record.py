"""The base of everything read from a content file."""

from msgspec import Struct


class Record(Struct, forbid_unknown_fields=True, omit_defaults=True):
    """Unknown keys are refused, so that a typo cannot silently drop a rule."""


Names = str | tuple[str, ...]


def each(names: Names) -> tuple[str, ...]:
    """Authors may write one name where a list is allowed."""
    return (names,) if isinstance(names, str) else names
