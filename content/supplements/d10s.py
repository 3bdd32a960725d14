"""What the supplements' d10 rules share: how their numbers reach the core game, damage, and the roll against Fear."""

from collections.abc import Collection

from engine import hooks
from engine.character import honor
from engine.character.sheet import Character
from engine.checks.check import Check
from engine.checks.d10 import Result, Roll, prepare, throw
from engine.dice.roll_keep import RAISE, Dice
from engine.game import Game
from engine.ledger import Ledger
from engine.terms import GROUP_OF, SKILLS_IN, skill_name

Lines = list[tuple[str, int]]
ROUTED_BY = 15  # Failing against Fear by this much is flight.
_SKILLS = frozenset(map(skill_name, GROUP_OF))
_SOCIAL = tuple(map(skill_name, SKILLS_IN["social"]))


def quarter(damage: int) -> int:
    """What d10 damage comes to here."""
    return -(-damage // 4)


def fifth(bonus: int) -> int:
    """A bonus to a d10 total, as TN, to the nearest."""
    return (bonus + 2) // 5


def one_die(game: Game) -> int:
    return game.roll_d10s(Dice(1, 1, unskilled=True))[0]


async def roll_damage(game: Game, who: Character, name: str, rolled: Lines, kept: Lines) -> Result:
    roll = Roll(who, name, Ledger("Dice rolled", rolled), Ledger("Dice kept", kept), Ledger("TN", []))
    return await throw(game, game.ask(hooks.ROLLING_D10, who, roll), quiet=not who.player)


def of_a_trait(roll: Roll) -> bool:
    """Is it a ring or skill roll, as opposed to damage?"""
    return bool(roll.kept.lines) and roll.kept.lines[0][0].lower() in roll.who.rings


def of_a_skill(roll: Roll, among: Collection[str] = _SKILLS) -> bool:
    return any(source in among for source, _ in roll.rolled.lines)


def with_others(roll: Roll) -> bool:
    """Is it a Social skill's roll, or a lie?"""
    return "deceit" in roll.tags or of_a_skill(roll, _SOCIAL)


def against_fear(game: Game, who: Character, rating: int) -> Roll:
    tn = Ledger("TN", [(f"Fear {rating}", RAISE * rating)])
    roll = prepare(game, who, f"Willpower against Fear {rating}", "earth", tn=tn, tags=("fear",))
    roll.bonus.add("Honor rank, on each kept die", honor.rank(who, "honor") * roll.dice.kept)
    return roll


def fewer_dice(check: Check, reason: str, dice: int, *, skill_first: bool) -> None:
    """One Ring die is always left."""
    pools = [(check.ring_dice, 1), (check.skill_dice, 0)]
    for ledger, least in reversed(pools) if skill_first else pools:
        if (lost := min(dice, ledger.total - least)) > 0:
            ledger.add(reason, -lost)
            dice -= lost
