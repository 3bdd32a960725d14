"""A mistake in a content file: where it is, what is wrong, and what would probably mend it."""

import re
from collections.abc import Collection
from typing import NamedTuple

from engine.names import hint, slip
from engine.record import Names, each

COMPARISONS = 100_000  # Spent on guessing at one file's ids. A thousand mistakes must not take a thousand times as long.
UNNAMED = "#"  # Before its number, for a choice that has no id.
_ID = re.compile(r"[\w-]{1,80}")


class Place(NamedTuple):
    table: str = ""  # Such as "scenes". An NPC has only a name, and the top of a file has neither.
    name: str = ""
    choice: str = ""

    def __str__(self) -> str:
        if not (self.table or self.name):
            return "the adventure"
        heading = ".".join(part[:80] for part in self[:2] if part)
        choice = self.choice[:80] if self.choice.startswith(UNNAMED) else repr(self.choice[:80])
        return f"[{heading}]" + f", choice {choice}" * bool(self.choice)


class Fault(NamedTuple):
    place: Place
    problem: str
    fix: str = ""
    word: str = ""  # As it was typed, so that its line can be found.
    warning: bool = False  # It was probably not meant, but the file can be played.

    @property
    def text(self) -> str:
        return f"{self.problem} {self.fix}".strip()


class Finder:
    """Collects faults, each at the place that it was last told of."""

    def __init__(self) -> None:
        self.found: list[Fault] = []
        self.place = Place()
        self._comparisons = COMPARISONS

    def fault(self, problem: str, fix: str = "", word: str = "", *, warning: bool = False) -> None:
        self.found.append(Fault(self.place, problem, fix.strip(), word, warning))

    def may_guess(self, among: Collection[str]) -> bool:
        self._comparisons -= len(among) + 1
        return self._comparisons > 0

    def hint(self, typed: str, among: Collection[str]) -> str:
        return hint(typed, among) if self.may_guess(among) else ""

    def known(self, names: Names, among: Collection[str], what: str, remedy: str = "") -> None:
        """`remedy` is for when it is no mere slip, and has {} for the name."""
        for name in each(names):
            if name not in among:
                self.fault(f"there is no {what} {name[:80]!r}.", self.advice(name, among, remedy), name)

    def advice(self, name: str, among: Collection[str], remedy: str) -> str:
        if self.may_guess(among) and (near := slip(name, among)):
            return f"Did you mean {near!r}?"
        return f"{self.hint(name, among)} {remedy.replace('{}', name[:80])}"

    def listed(self, names: Names, among: Collection[str], what: str, kind: str) -> None:
        """For the game's own ids, which an author can look up."""
        self.known(names, among, what, f"`fiverings ids {kind}` lists them.")

    def ids(self, names: Names, what: str) -> None:
        """Conditions and slots could not name anything else."""
        for name in each(names):
            if not _ID.fullmatch(name):
                fix = "Use only letters, digits and hyphens, as in 'old-mill', and at most 80."
                self.fault(f"{name[:80]!r} will not do as the id of {what}.", fix, name)
