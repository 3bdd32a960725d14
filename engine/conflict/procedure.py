"""What every kind of conflict has in common, and the points at which they differ."""

from typing import NamedTuple

from engine.character.sheet import Character
from engine.checks.moves import Menu
from engine.game import Game
from engine.terms import Skill


class Gauge(NamedTuple):
    """A running total that the table watches, such as rhetorical points or an army's Panic."""

    group: str
    label: str
    value: int
    limit: int | None  # None while it is not known.


class Procedure:
    assessment: Skill

    def set_up(self, game: Game) -> None:
        """Runs when the conflict begins as this kind, or turns into it."""

    async def open(self, game: Game) -> None:
        """Runs after assessment, before the first round."""

    async def begin_round(self, game: Game) -> list[Character]:
        """Returns who will act, in order."""
        return by_initiative(fighters(game))

    def moves(self, menu: Menu) -> None:
        """Adds this kind's actions."""

    async def after_turn(self, game: Game) -> None:
        """May settle the conflict's result."""

    async def end_round(self, game: Game) -> None:
        """May settle the conflict's result."""

    def gauges(self, game: Game) -> list[Gauge]:
        """What the players may see of how it stands, beyond each fighter's own state."""
        return []

    def terms(self, game: Game) -> list[str]:
        """What it is being fought for, in a few short lines."""
        return []

    async def resolve(self, game: Game) -> None:
        """Runs once the result is settled, or the conflict is about to become another."""


def fighters(game: Game, side: str = "") -> list[Character]:
    everyone = map(game.world.characters.__getitem__, game.conflict.fighters)
    return [who for who in everyone if who.side == side] if side else [who for who in everyone if who.side]


def by_initiative(among: list[Character], bids: dict[str, int] | None = None) -> list[Character]:
    """Ties go to the lower Honor. Those who are down still have turns, for what befalls them."""
    bids = bids or {}
    standing = [who for who in among if not who.dead and not who.out]
    return sorted(standing, key=lambda who: (-who.initiative - bids.get(who.id, 0), who.honor))
