"""The downtime menu: everything a hero can do, put away on shelves so that each list is short."""

from functools import cached_property
from operator import attrgetter
from typing import NamedTuple

from engine.character.sheet import Character
from engine.checks.moves import Menu, Move
from engine.flow.decision import Decision
from engine.game import Game, Picked
from engine.names import slug
from engine.story.stay import budget, time_left
from scenes.downtime.venues import Venue, venue
from scenes.tactics.errands import best
from scenes.words import hearing

IDLE = -2.0  # The worth of what is never suggested, however good its odds. Such a move is not weighed.
LEAVING = -0.3  # Going back is better than anything idle, and worse than whatever led a suggestion here.
NAMED = 3  # How many of its entries a shelf's note names.


class Shelf(NamedTuple):
    id: str
    label: str
    prompt: str
    least: int = 2  # With fewer entries than this, they are shown in its place.


CARE = Shelf("care", "Rest and recover", "How is the time spent?", least=1)
WORD = Shelf("word", "Ask around, or write", "What news is sought, or sent?")
GOODS = Shelf("goods", "See to gear and money", "What needs seeing to?")
ARTS = Shelf("arts", "Rites, techniques and the rest", "Which is it to be?", least=3)
ROAD = Shelf("road", "Make a journey", "Where to?")


class Shelved(Move):
    shelf: Shelf | None = None


# Moves, each with the shelves that it lies within from here down.
Paths = list[tuple[Move, tuple[Shelf, ...]]]


class Pile(NamedTuple):
    """A shelf and all that is on it, not yet weighed."""

    shelf: Shelf
    paths: Paths

    @property
    def label(self) -> str:
        return self.shelf.label

    @property
    def moves(self) -> list[Move]:
        return [move for move, _ in self.paths]

    @property
    def disabled(self) -> str:
        return self.paths[0][0].disabled if all(move.disabled for move, _ in self.paths) else ""


class Pastimes(Menu):
    """Moves are added flat, so that abilities and limits see every one, and are shelved only to be shown."""

    def __init__(self, game: Game, hero: Character) -> None:
        super().__init__(game, hero)
        self.shelves: dict[str, tuple[Shelf, ...]] = {}
        self.budget, self.left = budget(game), time_left(game, hero)

    @cached_property
    def venue(self) -> Venue:
        return venue(self.game, self.actor)

    @property
    def market(self) -> int:
        return 0 if self.budget.brief else self.venue.rarest

    def put(self, move: Move, *shelves: Shelf) -> Move:
        self.shelves[move.id] = shelves
        return self.add(move)

    def once(self, move: Move, *shelves: Shelf) -> None:
        """For what can be tried only once in a downtime."""

        async def use() -> None:
            self.actor.used[move.id] = "scene"

        if move.id not in self.actor.used:
            move.before = use
            self.put(move, *shelves)

    def path(self, move: Move) -> tuple[Shelf, ...]:
        """What abilities add has no shelf of its own, unless it names one."""
        if move.heading:
            return (Shelf(slug(move.heading), move.heading, ARTS.prompt),)
        return self.shelves.get(move.id, (ARTS,))

    async def pick(self, prompt: str) -> Picked[Move]:
        moves = self.finish()
        moves.sort(key=lambda move: move.action == "leave")
        moves[-1].disabled = ""  # No outburst or injury may leave a story without a way on.
        opened: list[Shelf] = []
        while True:
            options = self.game.pondering(lambda _: self.entries(moves, tuple(opened)))
            back = Move("back", "Back", worth=LEAVING, action="back", free=True)
            decision = Decision(
                "action",
                self.actor,
                f"{prompt} {opened[-1].prompt}" if opened else prompt,
                [*options, back] if opened else options,
                source=self.game.world.progress.scene,
            )
            picked = await hearing.choose(self, decision, lambda: moves)
            if picked.option is back:
                opened.pop()
            elif isinstance(picked.option, Shelved) and picked.option.shelf:
                opened.append(picked.option.shelf)
            else:
                return picked

    def entries(self, moves: list[Move], opened: tuple[Shelf, ...]) -> list[Move]:
        paths = [(move, self.path(move)) for move in moves]
        if opened:
            paths = [(move, path[path.index(opened[-1]) + 1 :]) for move, path in paths if opened[-1] in path]
        return [self._shelved(entry) if isinstance(entry, Pile) else entry for entry in _put_away(paths)]

    def _shelved(self, pile: Pile) -> Move:
        """It is worth what the best thing on it is, so a suggestion never opens one only to go back."""
        weighed = [move for move in pile.moves if move.worth > IDLE and not move.disabled]
        weighed.sort(key=attrgetter("worth"), reverse=True)  # Most of the rest then need no check worked out.
        worth = best(self.actor, {}, weighed)[0] if weighed else -99.0
        inside = _put_away(pile.paths)
        names = [entry.label.removesuffix("…") for entry in inside if not entry.disabled]
        note = " · ".join(names[:NAMED]) + f" · {len(names) - NAMED} more" * (len(names) > NAMED)
        shelf = pile.shelf
        return Shelved(
            shelf.id, f"{shelf.label}…", note, worth, pile.disabled, action="shelf", free=True, shelf=shelf
        )


def _put_away(paths: Paths) -> list[Move | Pile]:
    groups: dict[Shelf | Move, Paths] = {}
    for move, path in paths:
        groups.setdefault(path[0] if path else move, []).append((move, path[1:]))
    entries: list[Move | Pile] = []
    for entry, held in groups.items():
        if isinstance(entry, Move):
            entries.append(entry)
        elif _crowded(entry, held) or len(inside := _put_away(held)) >= entry.least:
            entries.append(Pile(entry, held))
        else:
            entries += inside
    return entries


def _crowded(shelf: Shelf, paths: Paths) -> bool:
    """Whether it plainly has enough entries, so that the shelves within need not be looked into."""
    return len({path[0] if path else move for move, path in paths}) >= shelf.least
