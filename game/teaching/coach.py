"""The coach, which explains each rule once. It only reads the game, and keeps its memory outside any save."""

from collections.abc import Iterable
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

from msgspec import Struct
from msgspec.structs import replace

from content.files import ROOT, entries
from engine.flow.event import Event
from game import settings
from game.teaching.cues import cues, wording

if TYPE_CHECKING:
    from game.table import Table

MOST = 2  # Tips at one prompt.
SAYS = "says:"


class Tip(Struct, frozen=True, forbid_unknown_fields=True):
    when: tuple[str, ...]  # Any of these, each being cues joined by " & ".
    rule: str  # Its entry in the compendium, as a player would type it.
    text: str
    lesson: str = ""  # Met in this lesson of the dojo, it has been explained by the sensei.

    @property
    def moments(self) -> list[frozenset[str]]:
        return [frozenset(moment.split(" & ")) for moment in self.when]

    @property
    def line(self) -> str:
        return f"Coach: {self.text} (/rules {self.rule})"


@cache
def tips() -> dict[str, Tip]:
    """The most pressing first."""
    return entries(Tip, ROOT / "coach.toml")


class Coach:
    def __init__(self, *, on: bool) -> None:
        self.on = on
        self._waiting: list[tuple[str, frozenset[str]]] | None = None
        self._phrases: set[str] = set()

    def advise(self, table: "Table", events: Iterable[Event], most: int = MOST) -> list[Tip]:
        """For a new prompt, and the events that led to it. What is returned counts as explained."""
        decision, prompt = table.driver.decision, table.prompt
        if not (self.on and decision and prompt):
            return []
        if self._waiting is None:
            known = explained()
            self._waiting = [
                (name, cue) for name, tip in tips().items() if name not in known for cue in tip.moments
            ]
            self._phrases = {cue for _, moment in self._waiting for cue in moment if cue.startswith(SAYS)}
        events = list(events)
        found, said = cues(table.game, decision, prompt, events), wording(prompt, events)
        found.update([cue for cue in self._phrases if cue[len(SAYS) :] in said])
        due, story = (
            dict.fromkeys(name for name, moment in self._waiting if moment <= found),
            table.game.adventure,
        )
        names = (
            [name for name in due if tips()[name].lesson == story.id] if story.lesson else list(due)[:most]
        )
        if names:
            self._waiting = [row for row in self._waiting if row[0] not in names]
            _remember(names)
        return [] if story.lesson else [tips()[name] for name in names]

    def switch(self, *, on: bool) -> None:
        """For this game and later ones."""
        settings.store(replace(settings.load(), coach=on))
        self.on = on

    def reset(self) -> None:
        path = _path()
        try:
            path.unlink(missing_ok=True)
        except OSError as error:
            raise settings.SettingsError(f"Could not delete {path}: {error.strerror}.") from error
        self._waiting = None


def explained() -> set[str]:
    try:
        return set(_path().read_text("utf-8", "replace").split()) & tips().keys()
    except OSError:
        return set()


def _remember(names: list[str]) -> None:
    # Appending lets two games share the file. If it fails, the worst that follows is a tip seen twice.
    with suppress(OSError):
        (path := _path()).parent.mkdir(parents=True, exist_ok=True)
        with path.open("a", encoding="utf-8") as file:
            file.write("".join(f"{name}\n" for name in names))


def _path() -> Path:
    return settings.home() / "coached.txt"
