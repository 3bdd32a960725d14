"""Content files taken together: what is wrong with each, and what the sound ones add to the game."""

import os
import re
from collections.abc import Collection, Mapping, Sequence
from copy import copy
from functools import cache, cached_property
from pathlib import Path

from content import supplements
from content.catalogue import catalogue, tables_in
from content.drafts import Draft, Mistake, draft_of, refused, story_faults
from content.entries import inspect_profile, inspect_table
from content.files import ROOT, ContentError, Shelf, read
from content.hero_files import load_hero
from content.stories import adventures, story_files
from engine.catalogue import Catalogue, Profile
from engine.story.faults import Fault, Finder, Place
from engine.story.script import Script
from engine.story.stories import Story
from engine.story.validation import mistakes

MOST_FILES = 1_000
MOST_ENTRIES = 20_000  # Of any kind, looked at in search of them.
_MODES = ("endless", "table")  # They are listed beside the adventures.
_TOML = re.compile(r"[^.].*\.toml(\.txt)?", re.IGNORECASE)  # Notepad adds the last.
_SHIPPED = ("adventures", "lessons", "situations", "plots", "profiles", "tables")


def drafts_in(folder: Path) -> list[Draft]:
    """At any depth, but for what is hidden. Of the game's own files, only the sorts that an author writes."""
    paths, seen, root = [], 0, ROOT.resolve()
    errors: list[OSError] = []
    for parent, folders, names in os.walk(folder, onerror=errors.append):
        seen += len(folders) + len(names)
        folders[:] = [name for name in folders if not name.startswith(".")]
        place = Path(parent).resolve()
        if not place.is_relative_to(root) or {*place.relative_to(root).parts} & {*_SHIPPED}:
            paths += [Path(parent, name) for name in names if _TOML.fullmatch(name)]
            paths += [path for name in folders if (path := Path(parent, name)).is_symlink()]
        if len(paths) > MOST_FILES or seen > MOST_ENTRIES:
            problem = f"it holds more than the limit of {MOST_FILES:,} content files, or {MOST_ENTRIES:,} of any kind."
            return [refused(folder, problem, "Move some elsewhere.")]
    shut = [refused(Path(error.filename), f"it could not be read: {error.strerror}.", "") for error in errors]
    return [*map(_opened, sorted(paths)), *shut]


def _opened(path: Path) -> Draft:
    if os.path.islink(path):  # noqa: PTH114 (Path.is_symlink raises in a folder that is shut)
        return refused(path, "it is a link, and content reads no other path.", "Copy it here instead.")
    if not os.path.isfile(path):  # noqa: PTH113
        return refused(path, "it is not an ordinary file that can be read.", "Move it elsewhere.")
    if path.suffix.lower() != ".toml":
        return refused(path, "its name does not end in .toml.", f"Rename it {path.stem}.")
    return draft_of(path)


@cache
def shipped_ids(what: str) -> Collection[str]:
    """The ids that the game has, with any supplement."""
    roots = [ROOT, *supplements.folders(supplements.SUPPLEMENTS)]
    if what == "story":
        return {*adventures(), *_MODES, *(path.stem for path in story_files(*roots))}
    folder = "profiles" if what == "NPC" else "tables"
    return {name for root in roots for path in root.glob(f"{folder}/*.toml") for name in read(path)}


class Homebrew:
    """A file with any mistake is left out whole. Of two with one id, the game's stands, and then the earlier."""

    def __init__(self, installed: Sequence[Draft], loose: Sequence[Draft] = ()) -> None:
        """A `loose` story is played by its path, so its id can clash with none."""
        self.faults = {draft: draft.faults[:] for draft in (*installed, *loose)}
        self._widened: dict[Catalogue, Catalogue] = {}
        self._owners: dict[tuple[str, str], Path] = {}
        for draft in self.faults:
            if not draft.script:
                self.faults[draft] += self._entries(draft, draft in loose)
        self._installed, self._stories = installed, [draft for draft in self.faults if draft.script]
        self._npcs = [draft for draft in self.faults if draft.profiles and self.sound(draft)]
        self._tables = [draft for draft in self.faults if draft.tables and self.sound(draft)]
        for draft in self._stories:
            self.faults[draft] += self._story(draft, draft in installed)

    def sound(self, draft: Draft) -> bool:
        return all(fault.warning for fault in self.faults[draft])

    def told(self, draft: Draft, *, warnings: bool = False) -> list[Mistake]:
        return draft.told([fault for fault in self.faults[draft] if fault.warning == warnings])

    @cached_property
    def paths(self) -> dict[str, Path]:
        """By id, whatever might be asked for as a story. One that is broken will say why."""
        found = [draft for draft in self._installed if draft.script or draft.sort == "unreadable"]
        return {draft.id: draft.path for draft in sorted(found, key=self.sound, reverse=True)[::-1]}

    @property
    def adventures(self) -> list[Script]:
        return [
            draft.script
            for draft in self._stories
            if draft.script and not draft.script.cue and self.sound(draft)
        ]

    def widen(self, known: Catalogue, kept: Mapping[str, Profile] | None = None) -> Catalogue:
        """`kept` are a campaign's own copies of profiles, which stand whatever has become of their files."""
        if not kept and known in self._widened:
            return self._widened[known]

        def on(drafts: list[Draft]) -> list[Draft]:
            return [draft for draft in drafts if {*draft.parts} <= {*known.supplements} and self.sound(draft)]

        def stories() -> dict[str, Story]:
            scripts = [draft.script for draft in on(self._stories) if draft.script and draft.script.cue]
            return {each.id: Story(each) for each in scripts if not (kept and mistakes(each, wider))}

        wider = copy(known)
        profiles = {name: profile for draft in on(self._npcs) for name, profile in draft.profiles.items()}
        wider.own_profiles = {**(kept or {}), **profiles, **(kept or {})}
        if wider.own_profiles:
            wider.profiles = Shelf(lambda: {**known.profiles, **wider.own_profiles})
        if tables := [draft.tables for draft in on(self._tables)]:
            wider.tables = Shelf(lambda: tables_in([known.tables, *tables]))
        wider.stories = Shelf(lambda: {**known.stories, **stories()})
        return wider if kept else self._widened.setdefault(known, wider)

    def _claim(self, finder: Finder, draft: Draft, what: str, name: str, fix: str) -> None:
        if name in shipped_ids(what):
            finder.fault(
                f"the game has its own {what} called {name!r}, which stands.", fix, name * (what != "story")
            )
        elif (owner := self._owners.setdefault((what, name), draft.path)) != draft.path:
            finder.fault(
                f"{owner} already has the {what} {name!r}, which stands.", fix, name * (what != "story")
            )

    def _entries(self, draft: Draft, loose: bool) -> list[Fault]:
        finder, own = Finder(), not draft.shipped
        for name, profile in draft.profiles.items():
            finder.place = Place("", name)
            inspect_profile(name, profile, catalogue(*draft.parts), finder)
            if own:
                self._claim(finder, draft, "NPC", name, "Give yours another id.")
        for name, rows in draft.tables.items() if own else ():
            inspect_table(name, rows, catalogue(*draft.parts), finder)
            if not name.startswith("more-"):
                self._claim(
                    finder,
                    draft,
                    "table",
                    name,
                    f"Rename yours, or call it more-{name} to add rows to the game's.",
                )
        if draft.sort == "hero" and not loose:
            finder.fault(
                "it is a hero, and heroes have a folder of their own.",
                "Move it to heroes, beside the content folder.",
            )
        elif draft.sort == "hero":
            try:
                load_hero(catalogue(*supplements.SUPPLEMENTS), str(draft.path.absolute()))
            except ContentError as error:
                for line in str(error).removeprefix(f"{draft.path.absolute()}: ").split("\n"):
                    finder.fault(line.strip())
        return finder.found

    def _story(self, draft: Draft, installed: bool) -> list[Fault]:
        finder = Finder()
        if installed:
            self._claim(
                finder, draft, "story", draft.id, "A story's id is its file's name, so rename the file."
            )
        absent = {
            name: other.path
            for other in self.faults
            if other.profiles and not self.sound(other)
            for npc, profile in other.profiles.items()
            for name in (npc, profile.group)
        }
        return finder.found + [
            fault._replace(fix=f"It is in {absent[fault.word]}, which is left out until it is mended.")
            if fault.word in absent and re.search("no (group|.*profile) ", fault.problem)
            else fault
            for fault in story_faults(draft, self.widen(catalogue(*draft.parts)))
        ]
