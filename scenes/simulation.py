"""Counting what happens when bots play. Tallies add up to the same total in any order."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from statistics import median
from typing import Any

from msgspec import Struct

from engine.flow.decision import Decision
from engine.flow.event import Event
from engine.flow.record import Answer
from engine.game import Game
from engine.story.script import Script
from engine.terms import CONFLICT_KINDS
from scenes import tactics
from scenes.bots import Bot, play
from scenes.offers import Offers

LOSSES = ("defeat", "yielded", "fled")


class Conflicts(Struct):
    """A conflict that changes its kind counts as the kind it ended as."""

    fought: int
    wins: int
    draws: int
    losses: int
    rounds: float  # The median.
    results: dict[str, int]


class Unreached(Struct):
    """What is written in a story and came up in no game, in the order of the file."""

    scenes: list[str]
    choices: list[str]  # As "scene/choice".
    never_open: list[str]  # Those of the choices that no bot could have taken.
    endings: list[str]


class Report(Struct):
    runs: int
    decisions: int
    fought: int
    wins: int
    draws: int
    losses: int
    rounds: float
    injuries: int  # Games in which a hero was Injured,
    scars: int  # scarred,
    deaths: int  # or killed.
    conflicts: dict[str, Conflicts]
    endings: dict[str, int]  # The commonest first.
    offered: int  # How many techniques, school abilities and capstones.
    never_offered: list[str]


@dataclass
class Tally:
    counts: Counter[str] = field(default_factory=Counter)
    endings: Counter[str] = field(default_factory=Counter)
    conflicts: Counter[tuple[str, str, int]] = field(default_factory=Counter)  # Kind, result and rounds.
    wanted: set[str] = field(default_factory=set)  # Abilities: those that someone held, and any added.
    offered: set[str] = field(default_factory=set)
    # Of the story that each game began with.
    visited: set[str] = field(default_factory=set)
    opened: set[str] = field(default_factory=set)
    taken: set[str] = field(default_factory=set)

    def add(self, other: "Tally") -> None:
        self.counts += other.counts
        self.endings += other.endings
        self.conflicts += other.conflicts
        self.wanted |= other.wanted
        self.offered |= other.offered
        self.visited |= other.visited
        self.opened |= other.opened
        self.taken |= other.taken

    def play(
        self, game: Game, bot: Bot, opposition: Bot = tactics.answer, *, checked: bool = False, scenes: int | None = None
    ) -> None:  # fmt: skip
        """Plays one more game, and counts it."""
        offers = Offers(self.offered, self.wanted)
        old_scars, rounds, injured = _scars(game), 0, False
        story = game.world.progress  # A situation or a plot is taken off stage before its game is over.

        def hero(game: Game, decision: Decision[Any]) -> Answer:
            if game.world.progress is story and game.scene.choices:
                self.opened.update(
                    f"{story.scene}/{option.id}" for option in decision.options if not option.disabled
                )
            return bot(game, decision)

        def watch(events: list[Event]) -> None:
            nonlocal rounds, injured
            for event in events:
                if event.kind == "round":
                    rounds += 1
                elif event.kind == "result":
                    self.conflicts[event.scene or "", event.source or "", rounds] += 1
                    rounds = 0
            injured = injured or any(game[hero].effect("injured") for hero in game.world.party)

        players = offers.shown_to(hero), offers.shown_to(opposition)
        driver = play(offers.watch(game), *players, watch, checked=checked, scenes=scenes)
        self.endings[story.ending or game.world.progress.ending or "unfinished"] += 1
        self.visited.update(story.visited)
        self.taken.update(story.taken)
        self.counts.update(
            runs=1,
            decisions=driver.answered,
            injuries=int(injured),
            scars=int(_scars(game) > old_scars),
            deaths=int(any(game[hero].dead for hero in game.world.party)),
        )

    def report(self) -> Report:
        counts, whole = self.counts, self._of(CONFLICT_KINDS)
        kinds: dict[str, Conflicts] = {
            kind: some for kind in CONFLICT_KINDS if (some := self._of([kind])).fought
        }
        return Report(
            counts["runs"], counts["decisions"], whole.fought, whole.wins, whole.draws, whole.losses, whole.rounds,
            counts["injuries"], counts["scars"], counts["deaths"], kinds, _ranked(self.endings),
            len(self.offered & self.wanted), sorted(self.wanted - self.offered),
        )  # fmt: skip

    def unreached(self, script: Script) -> Unreached:
        choices = [f"{name}/{choice.id}" for name, scene in script.scenes.items() for choice in scene.choices]
        untaken = [choice for choice in choices if choice not in self.taken]
        return Unreached(
            [name for name in script.scenes if name not in self.visited],
            untaken,
            [choice for choice in untaken if choice not in self.opened],
            [name for name in script.endings if name not in self.endings],
        )

    def _of(self, kinds: Iterable[str]) -> Conflicts:
        rows = [row for row in self.conflicts.elements() if row[0] in kinds]
        results = Counter(result for _, result, _ in rows)
        losses = sum(results[result] for result in LOSSES)
        rounds = median(rounds for _, _, rounds in rows) if rows else 0
        return Conflicts(len(rows), results["victory"], results["draw"], losses, rounds, _ranked(results))


def _ranked(counts: Counter[str]) -> dict[str, int]:
    return dict(sorted(counts.items(), key=lambda item: (-item[1], item[0])))


def _scars(game: Game) -> int:
    abilities = game.catalogue.abilities
    return sum("scar" in abilities[name].types for hero in game.world.party for name in game[hero].abilities)
