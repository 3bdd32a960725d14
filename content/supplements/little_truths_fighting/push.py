"""Driving a foe back."""

from content.supplements.little_truths_fighting.contests import at_close_quarters, strength, won
from engine import hooks
from engine.ability import Ability, Held
from engine.checks.check import Check
from engine.conflict.field import FIELD, heading, stride, terrain_at
from engine.flow.decision import Option

RAISES, FOUR_LEGGED = 2, 4


@Ability("rule", "Push").on(hooks.MAKING)
def push(me: Held, check: Check) -> None:
    """In a skirmish, a Strike at close quarters can be made a Push: 2 TN harder, or 4 against a beast. If it hits, it does its damage and you both roll Water. If you win, your foe goes back a range band, and you may follow."""
    game, who = me.game, me.owner
    if (
        check.attempt.action != "strike"
        or not at_close_quarters(check)
        or not who.side
        or who.effect("dueling")
    ):
        return
    foe = check.targets[0]
    behind = foe.position + heading(who, foe)
    if not FIELD[0] <= behind <= FIELD[1]:
        return
    perilous = "dangerous" in terrain_at(game, behind) and "dangerous" not in terrain_at(game, foe.position)
    if check.boost(me.id, "Push", worth=4.0 if perilous else -1.0):
        check.tn.add("Push", FOUR_LEGGED if "animal" in foe.nature else RAISES)


@push.when(hooks.CHECKED)
async def _(me: Held, check: Check) -> None:
    game, who, foe = me.game, me.owner, check.target
    if not (me.id in check.extras and check.success and foe and foe.able and who.able):
        return
    if not await won(game, *strength(game, "Push", who, foe)):
        game.tell("action", game.phrase("push.miss"), a=who, b=foe)
        return
    toward = heading(who, foe)
    game.tell("action", game.phrase("push"), a=who, b=foe)
    await stride(game, foe, foe.position + toward, forced=True)
    bad_ground = "dangerous" in terrain_at(game, who.position + toward)
    options = [
        Option("follow", "Follow", "not an action", -1.0 if bad_ground else 0.5),
        Option("stay", "Stay where you are"),
    ]
    if (await game.choose(who, "follow", "There is room to press on.", options, me.id)).option.id == "follow":
        await stride(game, who, who.position + toward, forced=True)
