"""The downtime menu: everything a hero can do, put away on shelves so that each list is short."""

from functools import cached_property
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
        return self._put_away(paths)

    def _put_away(self, paths: list[tuple[Move, tuple[Shelf, ...]]]) -> list[Move]:
        """Each move comes with the shelves that it lies within, from here down."""
        groups: dict[Shelf | Move, list[tuple[Move, tuple[Shelf, ...]]]] = {}
        for move, path in paths:
            groups.setdefault(path[0] if path else move, []).append((move, path[1:]))
        entries = []
        for entry, held in groups.items():
            if isinstance(entry, Move):
                entries.append(entry)
            else:
                inside = self._put_away(held)
                entries += inside if len(inside) < entry.least else [self._shelved(entry, inside)]
        return entries

    def _shelved(self, shelf: Shelf, inside: list[Move]) -> Move:
        """It is worth what the best thing on it is, so a suggestion never opens one only to go back."""
        ready = [move for move in inside if not move.disabled]
        weighed = [move for move in ready if move.worth > IDLE]
        worth = best(self.actor, {}, weighed)[0] if weighed else -99.0
        names = [move.label.removesuffix("…") for move in ready]
        note = " · ".join(names[:NAMED]) + f" · {len(names) - NAMED} more" * (len(names) > NAMED)
        disabled = "" if ready else inside[0].disabled
        return Shelved(
            shelf.id, f"{shelf.label}…", note, worth, disabled, action="shelf", free=True, shelf=shelf
        )
