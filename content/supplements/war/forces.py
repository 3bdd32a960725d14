"""The armies of a province and its neighbours, and the points at which a supplement adds to them."""

from dataclasses import dataclass, field
from typing import NamedTuple

from engine.ability import Held
from engine.character.npcs import from_profile
from engine.character.sheet import Character
from engine.checks.moves import Move
from engine.game import Game
from engine.hooks import Query, Trigger
from engine.ledger import Ledger
from engine.story.calendar import MONTH
from engine.story.realm import Force, Realm

GARRISON = 4000


@dataclass(slots=True, eq=False)
class Side:
    """An army for the length of one battle."""

    force: Force
    general: Character
    edge: int = 0  # Dice that a story has won for it.
    total: int = 0  # Its general's last roll.
    run: int = 0  # Rounds won in a row.
    fallen: int = 0  # Troops put out of the fight, round by round.
    broken: bool = False
    shifts: dict[str, int] = field(default_factory=dict)  # To its traits, until the battle ends
    boosts: dict[str, int] = field(default_factory=dict)  # or the round does.


@dataclass(slots=True)
class Field:
    ours: Side
    theirs: Side
    winner: Side | None = None
    settled: bool = False  # The heroes have fought it out in person.
    margin: int = 0  # By how much the winner's last roll was the better.

    @property
    def pairs(self) -> tuple[tuple[Side, Side], ...]:
        return (self.ours, self.theirs), (self.theirs, self.ours)


class Toll(NamedTuple):
    troops: int
    beaten_by: int
    killed: Ledger
    wounded: Ledger


class Balance(NamedTuple):
    """How the heroes' army compares, in hundredths, for a battle that they lead in person."""

    ours: Force
    theirs: Force
    strength: Ledger
    discipline: Ledger


RAISED: Query[tuple[Force, str]] = Query()  # With its clan.
DESCRIBED: Query[tuple[Force, list[str]]] = Query()
DRAWN_UP: Query[Balance] = Query()
ROUND_OPENS: Trigger[Field] = Trigger()
GENERALS_ROLLED: Trigger[Field] = Trigger()
COUNTING: Query[Toll] = Query()
FOUGHT: Trigger[Field] = Trigger()
ORDERS: Query[list[Move]] = Query()  # What a holding's treasury can be spent on.


def raise_force(game: Game, name: str, troops: int, clan: str) -> Force:
    return game.ask(RAISED, game.hero, (Force(name, troops, troops), clan))[0]


def realm(game: Game) -> Realm:
    """Pure: until `keep_realm` is called, it is not the province's own."""
    province = game.province
    return province.realm or Realm(raise_force(game, "the garrison", GARRISON, province.clan))


def keep_realm(game: Game) -> Realm:
    game.province.realm = realm(game)
    return game.province.realm


def officer(game: Game, profile: str, name: str) -> Character:
    who = from_profile(game.catalogue, profile, f"war-{profile}")
    who.name, who.common = name, False
    return who


def described(game: Game, force: Force) -> str:
    wounded = sum(number for _, number in force.wounded)
    parts = [f"{force.troops:,} of {force.garrison:,} fit", *[f"{wounded:,} wounded"] * bool(wounded)]
    return ", ".join(game.ask(DESCRIBED, game.hero, (force, parts))[1])


def for_the_province(me: Held) -> bool:
    """A night comes to each hero, and to the province only once."""
    return me.game.landed and me.owner in me.game.heroes[:1]


def scripted(game: Game) -> bool:
    """In a written adventure only the story begins a war, gives battle and says what comes of it."""
    return not game.world.province


def new_month(game: Game) -> bool:
    return game.world.progress.day % MONTH == 1
