"""One fighter's d10s against another's."""

from collections.abc import Sequence

from engine.character.sheet import Character
from engine.checks.check import Check
from engine.checks.d10 import Result, Roll, prepare, throw
from engine.dice.roll_keep import RAISE, contest
from engine.game import Game
from engine.terms import MARTIAL_ARTS, Skill

BARE_HANDS: tuple[Skill, Skill] = ("unarmed", "unarmed")


def strength(
    game: Game, name: str, one: Character, other: Character, skills: Sequence[Skill | None] = (None, None)
) -> tuple[Roll, Roll]:
    def roll(who: Character, name: str, skill: Skill | None) -> Roll:
        held = (hold := who.effect("grappled")) and not hold.amount
        return prepare(
            game, who, name, "water", skill, tags=("strength", "escape") if held else ("strength",)
        )

    return roll(one, name, skills[0]), roll(other, "Stand fast", skills[1])


def odds(ours: Roll, theirs: Roll, raises: int = 0) -> float:
    dice = ours.dice
    return contest(dice._replace(bonus=dice.bonus - RAISE * raises), theirs.dice)


async def won(game: Game, ours: Roll, theirs: Roll, raises: int = 0) -> Result | None:
    """The winning roll, if ours wins. A tie leaves things as they are."""
    ours.tn.add(f"to beat {theirs.who.called}", (await throw(game, theirs, quiet=True)).total + 1)
    result = await throw(game, ours, raises)
    return result if result.success else None


def at_close_quarters(check: Check) -> bool:
    return (
        "attack" in check.tags
        and check.skill in MARTIAL_ARTS
        and check.skill != "ranged"
        and len(check.targets) == 1
    )
