"""How an injury mends.

On its effect, `amount` counts the weeks that have failed, and `turns` is the day of the next check.
"""

from engine.character.conditions import cure
from engine.character.sheet import Character, Effect
from engine.checks.check import Attempt
from engine.game import Game
from engine.story.calendar import WEEK
from engine.terms import RINGS

RECOVERY_TN = 5
WEEKS_OFF_STAGE = 3  # What an injury takes to mend in someone who is not with the heroes.


def check_is_due(game: Game, injury: Effect) -> bool:
    return not injury.amount or game.world.progress.day >= injury.turns


def recovery(game: Game, who: Character, injury: Effect) -> Attempt:
    ring = next(ring for ring in RINGS if ring == injury.detail)
    weeks = [("weeks of mending", -injury.amount)] if injury.amount else []
    tags = frozenset({"endurance"})
    return Attempt(
        game, who, "fitness", RECOVERY_TN, ring, tags=tags, basis="recovery", shifts=weeks, about=injury
    )


def settle_recovery(game: Game, who: Character, injury: Effect, *, mended: bool) -> None:
    game.colour("mending" if mended else "mending.miss", a=who, part=body_part(injury))
    if mended:
        cure(game, who, "injured", injury.detail)
    else:
        injury.amount, injury.turns = injury.amount + 1, game.world.progress.day + WEEK


def body_part(injury: Effect) -> str:
    return injury.name.split()[-1].lower()


def mend_off_stage(who: Character, weeks: int) -> None:
    for injury in [effect for effect in who.effects if effect.id == "injured"]:
        injury.amount += weeks
        if injury.amount >= WEEKS_OFF_STAGE:
            who.effects.remove(injury)
