"""Driving a foe back, and putting one down."""

from content.supplements.little_truths_fighting.contests import at_close_quarters, strength, won
from content.supplements.maneuvers import allowed
from engine import hooks
from engine.ability import Ability, Held
from engine.character.conditions import inflict
from engine.character.sheet import Character
from engine.checks.check import Check
from engine.conflict.field import FIELD, heading, stride, terrain_at
from engine.flow.decision import Option

RAISES, FOUR_LEGGED = 2, 4


def _struck_at(check: Check) -> Character | None:
    who = check.actor
    if (
        check.attempt.action == "strike"
        and at_close_quarters(check)
        and who.side
        and not who.effect("dueling")
    ):
        return check.targets[0]
    return None


def _offer(me: Held, check: Check, foe: Character, outcome: str, worth: float) -> None:
    raises = FOUR_LEGGED if "animal" in foe.nature else RAISES
    if check.boost(me.id, f"{me.name}: TN +{raises}, to {outcome}", worth=worth) and allowed(check, me.id):
        check.tn.add(me.name, raises)


async def _overpowered(me: Held, check: Check) -> Character | None:
    """Whoever the maneuver hit, if they then lose the contest."""
    game, who, foe = me.game, me.owner, check.target
    if not (
        me.id in check.extras and check.success and foe and foe.able and who.able and allowed(check, me.id)
    ):
        return None
    if await won(game, *strength(game, me.name, who, foe)):
        game.tell("action", game.phrase(me.id), a=who, b=foe)
        return foe
    game.tell("action", game.phrase("push.miss"), a=who, b=foe)
    return None


@Ability("rule", "Push").on(hooks.MAKING)
def push(me: Held, check: Check) -> None:
    """In a skirmish, a Strike at close quarters can be made a Push: 2 TN harder, or 4 against a beast. If it hits, it does its damage and you both roll Water. If you win, your foe goes back a range band, and you may follow."""
    if (foe := _struck_at(check)) and FIELD[0] <= (behind := foe.position + heading(me.owner, foe)) <= FIELD[
        1
    ]:
        perilous = "dangerous" in terrain_at(me.game, behind) and "dangerous" not in terrain_at(
            me.game, foe.position
        )
        _offer(me, check, foe, "drive them back", 4.0 if perilous else -1.0)


@push.when(hooks.CHECKED)
async def _(me: Held, check: Check) -> None:
    game, who = me.game, me.owner
    if not (foe := await _overpowered(me, check)):
        return
    toward = heading(who, foe)
    await stride(game, foe, foe.position + toward, forced=True)
    bad_ground = "dangerous" in terrain_at(game, who.position + toward)
    options = [
        Option("follow", "Follow", "not an action", -1.0 if bad_ground else 0.5),
        Option("stay", "Stay where you are"),
    ]
    if (await game.choose(who, "follow", "There is room to press on.", options, me.id)).option.id == "follow":
        await stride(game, who, who.position + toward, forced=True)


@Ability("rule", "Knockdown").on(hooks.MAKING)
def knockdown(me: Held, check: Check) -> None:
    """In a skirmish, a Strike at close quarters can be made a Knockdown: 2 TN harder, or 4 against a beast. If it hits, it does its damage and you both roll Water. If you win, your foe is Prone."""
    who = me.owner
    if (foe := _struck_at(check)) and not foe.effect("prone") and "spirit" not in foe.nature:
        # It is for the strong, against someone whom their friends can then set upon.
        pays = foe.kind != "minion" and who.rings["water"] >= 4 and len(me.game.others(foe)) > 1
        _offer(me, check, foe, "put them down", 2.0 if pays else -1.0)


@knockdown.when(hooks.CHECKED)
async def _(me: Held, check: Check) -> None:
    if foe := await _overpowered(me, check):
        await inflict(me.game, foe, "prone", me.owner)
