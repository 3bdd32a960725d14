"""Reads a file that was typed by hand. Letter case, accents and spacing make no difference to a key or a name."""

from collections.abc import Collection
from typing import Any

from msgspec import inspect

from engine.flow.decision import Refusal
from engine.names import find, hint
from engine.terms import MARTIAL_ARTS, skill_name

_ALIASES = {skill_name(skill): skill for skill in MARTIAL_ARTS}


def named(typed: str, among: Collection[str], field: str, what: str) -> str:
    alias = find(typed, _ALIASES)
    if (found := find(_ALIASES[alias] if alias else typed, among)) is None:
        raise Refusal(f"in `{field}`, there is no {what} {typed[:80]!r}.{hint(typed, among)}")
    return found


def straighten(data: dict[str, Any], shape: type) -> dict[str, Any]:
    """Spells each key and fixed word as `shape` does, and refuses what does not fit it, naming the field."""
    kind = inspect.type_info(shape)
    assert isinstance(kind, inspect.StructType)
    return _Reader([field.encode_name for field in kind.fields]).record(data, kind, "")


class _Reader:
    def __init__(self, top: list[str]) -> None:
        self.top = top

    def value(self, value: object, kind: inspect.Type, field: str) -> object:
        match kind:
            case inspect.Metadata():
                return self.value(value, kind.type, field)
            case inspect.UnionType():
                tables = [each for each in kind.types if isinstance(each, inspect.StructType)]
                return self.value(
                    value, tables[0] if tables and isinstance(value, dict) else kind.types[0], field
                )
            case inspect.StructType():
                return self.record(value, kind, field)
            case inspect.DictType():
                keys = kind.key_type.values if isinstance(kind.key_type, inspect.LiteralType) else None
                found = self.table(value, [str(key) for key in keys] if keys else None, field)
                return {
                    key: self.value(each, kind.value_type, f"{field}.{key}") for key, each in found.items()
                }
            case inspect.VarTupleType() | inspect.ListType():
                return [
                    self.value(each, kind.item_type, field)
                    for each in (value if isinstance(value, list) else [value])
                ]
            case inspect.LiteralType():
                return named(str(value), [str(each) for each in kind.values], field, "choice")
            case inspect.IntType():
                return _number(value, kind, field)
            case inspect.StrType():
                return _text(value, kind, field)
        return value

    def record(self, value: object, kind: inspect.StructType, field: str) -> dict[str, Any]:
        fields = {each.encode_name: each for each in kind.fields}
        found, lead = self.table(value, fields, field), f"{field}." * bool(field)
        read = {key: self.value(each, fields[key].type, lead + key) for key, each in found.items()}
        if missing := [name for name, each in fields.items() if each.required and name not in found]:
            raise Refusal(f"`{lead}{missing[0]}` is missing. Add `{missing[0]} = …`.")
        return read

    def table(self, value: object, keys: Collection[str] | None, field: str) -> dict[str, object]:
        if not isinstance(value, dict):
            example = f"{next(iter(keys or ['name']))} = …"
            raise Refusal(f"`{field}` must be a table, such as {{ {example} }}.")
        found: dict[str, object] = {}
        for typed, each in value.items():
            key = typed if keys is None else self.key(typed, keys, field)
            if key in found:
                raise Refusal(f"`{f'{field}.' * bool(field)}{key}` is given twice. Remove one.")
            found[key] = each
        return found

    def key(self, typed: str, keys: Collection[str], field: str) -> str:
        if not field:
            if found := find(typed, keys):
                return found
            raise Refusal(f"there is no field {typed[:80]!r}.{hint(typed, keys)}")
        if not find(typed, keys) and (stray := find(typed, self.top)):
            raise Refusal(f"`{stray}` has fallen under [{field}]. Move it above the first [heading].")
        return named(typed, keys, field, "entry")


def _number(value: object, kind: inspect.IntType, field: str) -> int:
    text = str(value).strip().removesuffix(".0")
    low, high = -(10**9) if kind.ge is None else kind.ge, 10**9 if kind.le is None else kind.le
    if len(text) < 12 and text.removeprefix("-").isdecimal() and low <= int(text) <= high:
        return int(text)
    raise Refusal(f"`{field}` is {text[:40]}. Make it a whole number from {low} to {high}.")


def _text(value: object, kind: inspect.StrType, field: str) -> str:
    if not isinstance(value, str):
        raise Refusal(f"`{field}` must be text. Put it in double quotes.")
    text = " ".join(value.split())
    if kind.min_length and not text:
        raise Refusal(f"`{field}` is empty. Write something between the quotes.")
    if kind.max_length and len(text) > kind.max_length:
        raise Refusal(f"`{field}` is {len(text)} characters long. Shorten it to {kind.max_length}.")
    return text
