"""One content file of any sort, read as far as it can be, with everything that is wrong with it."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from pathlib import Path
from typing import Any, Literal

from msgspec import Struct

from content import dojo, supplements
from content.files import ROOT, Unreadable, convert, parsed, text_of
from content.hero_files import ready_made
from content.lenient import UNSAID, mend
from content.scripts import completed
from engine.catalogue import Catalogue, Profile
from engine.names import fold, slug
from engine.story import validation
from engine.story.faults import UNNAMED, Fault, Finder, Place
from engine.story.script import Script

Sort = Literal["adventure", "situation", "plot", "lesson", "npcs", "tables", "hero", "unreadable"]
_MARK = re.compile(r"""^[ \t]*\[+([^\]\n=]*)\]+|\bid[ \t]*=[ \t]*["']([^"'\n]*)""", re.MULTILINE)
_SEARCHED = 20_000  # Characters after its heading in which a mistake is looked for.


class Mistake(Struct):
    """A fault, as an author is told of it."""

    file: str
    line: int | None
    where: str
    scene: str | None
    problem: str
    fix: str

    def __str__(self) -> str:
        parts = (
            self.file + f":{self.line}" * bool(self.line),
            self.where,
            f"{self.problem} {self.fix}".strip(),
        )
        return ": ".join(filter(None, parts))


@dataclass(eq=False)
class Draft:
    path: Path
    text: str = ""
    sort: Sort = "unreadable"
    parts: tuple[str, ...] = ()  # The supplements that it needs.
    script: Script | None = None
    profiles: dict[str, Profile] = field(default_factory=dict)
    tables: dict[str, tuple[str, ...]] = field(default_factory=dict)
    faults: list[Fault] = field(default_factory=list)  # Those that can be told without a catalogue.
    stopped_at: int = 0  # The line past which it could not be read.

    @property
    def id(self) -> str:
        return slug(self.path.stem) or "story"

    @property
    def shipped(self) -> bool:
        return ROOT.resolve() in self.path.resolve().parents

    def told(self, faults: list[Fault]) -> list[Mistake]:
        """In the order of the file."""
        found = [
            Mistake(
                str(self.path),
                self._line(fault) or None,
                str(fault.place) if fault.place != Place() else "",
                fault.place.name if fault.place.table == "scenes" else None,
                fault.problem,
                fault.fix,
            )
            for fault in dict.fromkeys(faults)
            if not (self.faults and _of_a_stand_in(fault))
        ]
        return sorted(found, key=lambda mistake: mistake.line or 0)

    @cached_property
    def _marks(self) -> dict[Place, tuple[int, int]]:
        """Where each heading and choice begins, as an offset and a line. The parser keeps no positions."""
        marks, place, line, last = {Place(): (0, 1)}, Place(), 1, 0
        choices = 0
        for mark in _MARK.finditer(self.text):
            line, last = line + self.text.count("\n", last, mark.start()), mark.start()
            if mark[1] is None:
                marks.setdefault(place._replace(choice=mark[2]), (last, line))
                continue
            names = [name.strip(" \"'") for name in mark[1].split(".")]
            heading = Place(*names[:2]) if self.script else Place("", names[0])
            place, choices = heading, (choices if heading == place else 0) + (names[2:] == ["choices"])
            marks.setdefault(place, (last, line))
            marks.setdefault(place._replace(choice=f"{UNNAMED}{choices}"), (last, line))
        return marks

    def _line(self, fault: Fault) -> int:
        if self.sort == "unreadable" or (fault.place == Place() and not fault.word):
            return self.stopped_at
        table, name, _ = fault.place
        place = next(
            each for each in (fault.place, Place(table, name), Place(table), Place()) if each in self._marks
        )
        start, line = self._marks[place]
        block = self.text[start : start + _SEARCHED]
        words = [fault.word] if place.name else [name or table, fault.word]
        at = 0
        for word in filter(None, words):
            at = next(_occurrences(block, word, at), at)
        return (
            line + block.count("\n", 0, at) if at or place != Place() or block.startswith(fault.word) else 0
        )


def _of_a_stand_in(fault: Fault) -> bool:
    """What the reader put in place of something missing is no mistake of the author's."""
    return fault.word == UNSAID or (fault.word == fault.place.choice and fault.word.startswith(UNNAMED))


def _occurrences(block: str, word: str, start: int) -> Iterator[int]:
    """As a key, as a value or as a slot, before anywhere in prose."""
    for form in (f"{word} =", f'"{word}"', f"{word}=", f"{word}.", f'{word}"', word):
        at = block.find(form, start)
        while at > 0 and block[at - 1].isalnum() and form[0].isalnum():
            at = block.find(form, at + 1)
        if at >= 0 and "\n[" not in block[start:at].replace("\n[[", ""):
            yield at


@lru_cache(maxsize=2048)
def story_faults(draft: Draft, catalogue: Catalogue) -> list[Fault]:
    assert draft.script
    finder, hero = Finder(), draft.script.hero
    if hero not in ("", "random"):  # Anything else could be taken for a path.
        finder.listed(hero, ready_made(), "ready-made hero", "heroes")
    return [*finder.found, *validation.faults(draft.script, catalogue)]


def draft_of(path: Path) -> Draft:
    """The same draft for as long as the file is the same."""
    try:
        return _draft(path, text_of(path))
    except Unreadable as error:
        return refused(path, f"it {error.problem}", error.fix, error.line)


@lru_cache(maxsize=2048)
def refused(path: Path, problem: str, fix: str, line: int = 0) -> Draft:
    return Draft(path, faults=[Fault(Place(), problem, fix)], stopped_at=line)


@lru_cache(maxsize=2048)
def _draft(path: Path, text: str) -> Draft:
    try:
        data = parsed(path, text)
    except Unreadable as error:
        return refused(path, f"it {error.problem}", error.fix, error.line)
    draft = Draft(path, text)
    keys = {fold(key): value for key, value in data.items()}
    wanted = keys.get("supplements", [])
    draft.parts = _parts(draft, wanted if isinstance(wanted, list) else [wanted])
    body = {key: value for key, value in data.items() if fold(key) != "supplements"}
    if "rings" in keys and "school" in keys:
        draft.sort = "hero"
    elif "rings" in keys and "name" in keys:
        fix = "Put one such as [ferry-thug] on the line above."
        draft.faults.append(Fault(Place(), "an NPC needs a heading, which is its id.", fix, "name"))
    elif not body:
        draft.faults.append(Fault(Place(), "it is empty.", "`fiverings new-adventure` writes an example."))
    elif _is_story(keys):
        _read_story(draft, body)
    elif 2 * sum(isinstance(value, dict) for value in body.values()) >= len(body):
        _read_npcs(draft, body)
    else:
        mended, faults = mend(body, dict[str, tuple[str, ...]], prose=False)
        draft.sort, draft.tables = "tables", {name: tuple(rows) for name, rows in mended.items()}
        draft.faults += faults
    return draft


def _is_story(keys: dict[str, Any]) -> bool:
    tables = any(isinstance(keys.get(key), dict) for key in ("scenes", "scene", "cast", "endings", "cue"))
    return tables or any(isinstance(keys.get(key), str) for key in ("name", "blurb", "title"))


def _parts(draft: Draft, wanted: list[object]) -> tuple[str, ...]:
    finder, names = Finder(), (supplements.LITTLE_TRUTHS, *supplements.SUPPLEMENTS)
    typed = tuple(slug(name) if isinstance(name, str) else "?" for name in wanted)
    finder.known(typed, names, "supplement")
    draft.faults += finder.found
    return supplements.parts_named(
        (*(name for name in typed if name in names), *supplements.holding(str(draft.path)))
    )


def _read_story(draft: Draft, data: dict[str, Any]) -> None:
    given = any(fold(key) == "start" for key in data)
    body = {key: value for key, value in data.items() if fold(key) != "id"}
    mended, faults = mend({"id": ""} | ({} if given else {"start": ""}) | body, Script)
    if not given:
        del mended["start"]
    mended |= {"id": draft.id, "supplements": draft.parts}
    draft.script = script = convert(completed(mended, draft.path), Script, str(draft.path))
    if draft.path.resolve().parent == dojo.LESSONS.resolve():
        draft.script = dojo.as_lesson(script, dojo.shared_cast())
    draft.sort = (
        "lesson"
        if draft.script.lesson
        else "adventure"
        if not script.cue
        else "plot"
        if script.cue.use == "plot"
        else "situation"
    )
    # The deeper check says this better.
    draft.faults += [fault for fault in faults if fault.problem != "`scenes` is missing."]


def _read_npcs(draft: Draft, data: dict[str, Any]) -> None:
    mended, faults = mend(data, dict[str, Profile], prose=False)
    draft.sort, draft.profiles = "npcs", convert(mended, dict[str, Profile], str(draft.path))
    draft.faults += faults
