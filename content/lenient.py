"""Reads a file that was typed by hand. Letter case, accents and spacing make no difference to a key or a fixed word.

Whatever does not fit is noted, and replaced by what was probably meant, so that the rest can still be checked.
"""

from collections.abc import Collection
from functools import cache
from typing import Any

from msgspec import inspect

from content.newcomers import ADVICE, EXAMPLES, LISTS, OTHER_WORDS, TELLTALES
from engine.flow.decision import Refusal
from engine.names import find, guess, hint, slip, slug
from engine.story.faults import UNNAMED, Fault, Finder, Place
from engine.terms import MARTIAL_ARTS, skill_name
from engine.words import listed

LONGEST = 20_000  # Characters in one piece of text.
GREATEST = 10**9
UNSAID = "unsaid"  # Stands in for text that is missing.
_ALIASES = {skill_name(skill): skill for skill in MARTIAL_ARTS}
# Tables whose keys stray out of them.
_HOLDERS = ("result", "check", "success", "failure", "cost", "full", "cue", "then")
Fields = dict[str, inspect.Field]


def named(typed: str, among: Collection[str], field: str, what: str) -> str:
    if (found := _among(typed, among)) is None:
        raise Refusal(f"in `{field}`, there is no {what} {typed[:80]!r}.{hint(typed, among)}")
    return found


def straighten(data: dict[str, Any], shape: type) -> Any:
    """Spells each key and fixed word as `shape` does, and refuses what does not fit it, naming each field."""
    mended, faults = mend(data, shape, prose=False)
    if faults:
        raise Refusal("\n  ".join(fault.text for fault in faults))
    return mended


def mend(data: dict[str, Any], shape: object, *, prose: bool = True) -> tuple[Any, list[Fault]]:
    """The data as `shape` will take it, and what was wrong. Only `prose` keeps its line breaks."""
    kind = _described(shape)
    reader = _Reader(kind, prose)
    return reader.value(data, kind, ""), reader.found


@cache
def _described(shape: object) -> inspect.Type:
    return inspect.type_info(shape)


def _among(typed: str, among: Collection[str]) -> str | None:
    if typed in among:
        return typed
    alias = find(typed, _ALIASES)
    return find(_ALIASES[alias] if alias else typed, among)


def _fields(kind: inspect.Type) -> Fields:
    """Of a record, or of the record that a list or an optional value holds."""
    match kind:
        case inspect.StructType():
            return {each.encode_name: each for each in kind.fields}
        case inspect.UnionType():
            return _fields(kind.types[0])
        case inspect.VarTupleType():
            return _fields(kind.item_type)
    return {}


def _form_of(value: object, kind: inspect.UnionType) -> inspect.Type:
    words = [word for each in kind.types if isinstance(each, inspect.LiteralType) for word in each.values]
    if words and not isinstance(value, list):
        return inspect.LiteralType(tuple(map(str, words)))
    forms: dict[type, type] = {dict: inspect.StructType, list: inspect.VarTupleType, str: inspect.StrType}
    return next((each for each in kind.types if type(each) is forms.get(type(value))), kind.types[0])


def _shown(value: object) -> str:
    if isinstance(value, (dict, list)):
        return "a table" if isinstance(value, dict) else "a list"
    if isinstance(value, int) and abs(value) > 10**30:
        return "enormous"
    return repr(value[:40]) if isinstance(value, str) else str(value).lower()


class _Reader(Finder):
    def __init__(self, top: inspect.Type, prose: bool) -> None:
        super().__init__()
        self.top, self.prose = _fields(top), prose
        self.records: dict[type, Fields] = {}
        self.scene: Fields = {}
        self.likely = ""  # The kind of scene that this one seems to be.

    def wrong(self, field: str, problem: str, fix: str) -> None:
        self.fault(f"`{field}` {problem}" if field else f"it {problem}", fix, field.rpartition(".")[2])

    def value(self, value: object, kind: inspect.Type, field: str) -> object:
        match kind:
            case inspect.StrType():
                return self.text(value, kind, field)
            case inspect.Metadata():
                return self.value(value, kind.type, field)
            case inspect.UnionType():
                return self.value(value, _form_of(value, kind), field)
            case inspect.StructType():
                return self.record(value, kind, field)
            case inspect.DictType():
                return self.entries(value, kind, field)
            case inspect.VarTupleType() | inspect.ListType():
                return self.items(value if isinstance(value, list) else [value], kind.item_type, field)
            case inspect.TupleType():
                if not (isinstance(value, list) and len(value) == len(kind.item_types)):
                    value = [1] * len(kind.item_types)
                    self.wrong(
                        field,
                        f"must be a list of {len(value)} numbers.",
                        f"Write it like {EXAMPLES.get(field.rpartition('.')[2], value)}.",
                    )
                return [self.value(*pair, field) for pair in zip(value, kind.item_types, strict=True)]
            case inspect.LiteralType():
                return self.word(value, [str(each) for each in kind.values], field)
            case inspect.IntType() | inspect.FloatType():
                return self.number(value, kind, field)
            case inspect.BoolType():
                if (word := _shown(value).strip("'").lower()) not in ("true", "false"):
                    self.wrong(field, f"is {_shown(value)}.", "Make it true or false, with no quotes.")
                return word in ("true", "yes", "1")
        return value

    def items(self, values: list[object], kind: inspect.Type, field: str) -> list[object]:
        if field != "choices":
            return [self.value(each, kind, field) for each in values]
        outer, found = self.place, []
        for number, each in enumerate(values, 1):
            given = each.get("id") if isinstance(each, dict) else None
            self.place = outer._replace(
                choice=given if given and isinstance(given, str) else f"{UNNAMED}{number}"
            )
            found.append(self.record(each, kind, ""))
        self.place = outer
        return [*found]

    def entries(self, value: object, kind: inspect.DictType, field: str) -> dict[str, object]:
        headed = isinstance(kind.value_type, inspect.StructType) and self.place == Place()
        if not isinstance(value, dict):
            example = f"{field}.ID = …" if not headed else f"[{field}.ID], in single brackets"
            self.wrong(field, f"must be a table, not {_shown(value)}.", f"Write each entry as {example}.")
            tables = (
                [each for each in value if isinstance(each, dict)]
                if headed and isinstance(value, list)
                else []
            )
            value = {slug(_shown(each.pop("id", number))): each for number, each in enumerate(tables, 1)}
        if isinstance(kind.key_type, inspect.LiteralType):
            value = self.keyed(dict(value), [str(key) for key in kind.key_type.values], field)
        found = {}
        for key, each in value.items():
            if headed:
                self.place = Place(field, key)
            found[key] = self.value(each, kind.value_type, "" if headed else f"{field}.{key}".lstrip("."))
        if headed:
            self.place = Place()
        return found

    def record(self, value: object, kind: inspect.Type, field: str) -> dict[str, Any]:
        assert isinstance(kind, inspect.StructType)
        fields = self.records.get(kind.cls) or self.records.setdefault(kind.cls, _fields(kind))
        lead = f"{field}." * bool(field)
        if isinstance(value, dict):
            found = self.keyed(value, fields, field, kind.cls.__name__)
            if "choices" in fields:
                self.scene = fields
                self.likely = next((sort for key, sort in TELLTALES.items() if key in found), "narrative")
        else:
            key = "text" if "text" in fields else next(iter(fields))
            example = EXAMPLES.get(field.rpartition(".")[2], f'{{ {key} = "…" }}')
            self.wrong(field, f"must be a table, not {_shown(value)}.", f"Write it like {example}.")
            found = {key: value} if key == "text" and isinstance(value, str) else {}
        read = {key: self.value(each, fields[key].type, lead + key) for key, each in found.items()}
        for name, each in fields.items():
            if each.required and name not in found:
                if isinstance(value, dict):
                    self.fault(
                        f"`{lead}{name}` is missing.",
                        self.how_to_add(name, each.type),
                        field.partition(".")[0],
                    )
                read[name] = self.stand_in(name, each.type)
        return read

    def how_to_add(self, name: str, kind: inspect.Type) -> str:
        match kind.types[0] if isinstance(kind, inspect.UnionType) else kind:
            case inspect.LiteralType() if name in LISTS:
                return f'Add {name} = "…". `fiverings ids {LISTS[name]}` lists them.'
            case inspect.LiteralType(values):
                quoted = [f'"{word}"' for word in sorted(values, key=lambda word: word != self.likely)]
                return f"Add {name} = {listed(quoted, 'or')}."
            case inspect.IntType() | inspect.FloatType():
                return f"Add {name} = 1, or another number."
            case inspect.StrType() | inspect.TupleType() if name in EXAMPLES:
                return f"Add it, like {name} = {EXAMPLES[name]}."
            case inspect.StrType():
                return f'Add {name} = "…".'
        return f"Add {name} = {'[ … ]' if isinstance(kind, inspect.VarTupleType) else '{ … }'}."

    def stand_in(self, name: str, kind: inspect.Type) -> object:
        if name == "id" and self.place.choice:
            return self.place.choice
        told = len(self.found)
        value = self.value(UNSAID, kind, name)
        del self.found[told:]
        return value

    def keyed(
        self, table: dict[str, object], keys: Collection[str], field: str, record: str = ""
    ) -> dict[str, object]:
        if all(typed in keys for typed in table):
            return table
        found: dict[str, object] = {}
        strays = {}
        for typed, each in table.items():
            key = _among(typed, keys)
            if key in found:
                self.wrong(f"{field}.{key}".lstrip("."), "is given twice.", "Remove one.")
            elif key := key or self.meant(typed, keys, {*table, *found}, field):
                found[key] = each
            else:
                strays[typed] = each
        for typed, each in strays.items():
            if advice := ADVICE.get((record, typed)):
                self.unknown(typed, field, advice)
            else:
                self.stray(typed, each, keys, found, field)
        return found

    def unknown(self, typed: str, field: str, fix: str) -> None:
        self.fault(f"in `{field}`, " * bool(field) + f"there is no field {typed[:80]!r}.", fix, typed)

    def meant(self, typed: str, keys: Collection[str], given: set[str], field: str) -> str | None:
        """The key that this one surely stands for."""
        free = [key for key in keys if key not in given]
        others = (key for key in free if typed.lower() in OTHER_WORDS.get(key, "").split())
        if key := next(others, None) or (
            self.may_guess(free) and typed not in self.top and slip(typed, free)
        ):
            self.unknown(typed, field, f"Did you mean {key!r}?")
        return key or None

    def stray(
        self, typed: str, value: object, keys: Collection[str], found: dict[str, Any], field: str
    ) -> None:
        inside = keys if isinstance(keys, dict) else {}
        holders = [key for key, each in inside.items() if typed in _fields(each.type) and key in _HOLDERS]
        holders.sort(key=lambda key: (key not in found, _HOLDERS.index(key)))
        if holders and holders[0] == "then":
            self.unknown(typed, field, f"It belongs to an outcome, as in then = [{{ {typed} = … }}].")
        elif holders:
            places = listed([f"`{key}`" for key in holders], "or")
            self.unknown(typed, field, f"It belongs inside {places}, as in {holders[0]}.{typed} = …")
            if isinstance(holder := found.setdefault(holders[0], {}), dict):
                holder.setdefault(typed, value)
        elif self.place.choice and not field and typed in self.scene:
            self.fault(
                f"`{typed}` has fallen under this choice.", "Move it above the scene's first choice.", typed
            )
        elif (top := find(typed, self.top)) and keys is not self.top and (field or self.place != Place()):
            heading = f"[{field}]" if self.place == Place() else "this heading"
            self.fault(f"`{top}` has fallen under {heading}.", "Move it above the first [heading].", typed)
        else:
            self.unknown(
                typed,
                field,
                self.hint(typed, keys)
                or "Remove it, or make it a # comment. docs/authoring.md has every key.",
            )

    def word(self, value: object, words: list[str], field: str) -> str:
        typed = value if isinstance(value, str) else _shown(value)
        if (found := _among(typed, words)) is not None:
            return found
        name = field.rpartition(".")[2]
        near = guess(typed, words) if self.may_guess(words) else None
        every = (
            f"`fiverings ids {LISTS[name]}` lists them."
            if name in LISTS
            else f"It can be {listed([*filter(None, words)], 'or')}."
        )
        self.fault(
            f"`{field}` cannot be {_shown(value)}.", f"Did you mean {near!r}? " * bool(near) + every, typed
        )
        return near or (self.likely if self.likely in words else words[0])

    def number(self, value: object, kind: inspect.IntType | inspect.FloatType, field: str) -> float:
        low, high = -GREATEST if kind.ge is None else kind.ge, GREATEST if kind.le is None else kind.le
        whole = isinstance(kind, inspect.IntType)
        try:
            number = float(_shown(value).strip("'"))
        except ValueError:
            number = float("nan")
        if low <= number <= high and (number.is_integer() or not whole):
            return int(number) if whole else number
        bounds = f" from {low:,} to {high:,}" * (
            kind.le is not None or abs(number) > GREATEST or bool(low == 0)
        )
        self.wrong(field, f"is {_shown(value)}.", f"Make it a {'whole ' * whole}number{bounds}.")
        return max(low, min(high, 1))

    def text(self, value: object, kind: inspect.StrType, field: str) -> str:
        if not isinstance(value, str):
            one = isinstance(value, (list, dict))
            fix = f"Give one piece of text, not {_shown(value)}." if one else "Put it in double quotes."
            self.wrong(field, "must be text.", fix)
            first = value[0] if isinstance(value, list) and value else None
            return first[:LONGEST] if isinstance(first, str) else UNSAID if one else _shown(value)
        text, longest = value if self.prose else " ".join(value.split()), kind.max_length or LONGEST
        if kind.min_length and not text:
            self.wrong(field, "is empty.", "Write something between the quotes.")
        if len(text) > longest:
            self.wrong(field, f"is {len(text):,} characters long.", f"Shorten it to {longest:,}.")
        return text[:longest]
