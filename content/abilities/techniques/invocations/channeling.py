"""Holding dice over from one invocation to the next."""

from content.abilities.techniques.invocations.spell import spell_of
from engine import hooks
from engine.ability import Ability, Held
from engine.character.conditions import Affliction
from engine.character.effects import drop, place
from engine.character.sheet import Effect, Fit
from engine.checks.check import Check
from engine.checks.moves import Deed
from engine.checks.throw import dice_options
from engine.dice.faces import Face, face_by_id
from engine.flow.decision import Decision, Extra
from engine.words import count

CHANNEL = Extra("channel", "channel dice to your next invocation", worth=-1.0)
ONCE = "channeled"  # Outside a conflict.


@Ability("rule", "Channeling").when(hooks.KEPT)
async def channeling(me: Held, check: Check) -> None:
    """On an invocation you may set kept dice aside. They do not count now, and stand in for dice of your next turn's invocation, if it is of the same element. Any other action loses them, as does being Dazed or Unconscious. In a conflict, the successes of an invocation that is bound to fail are channeled without asking. Outside one you can channel once a scene, and then try that invocation again."""
    if check.skill != "theology" or not spell_of(check):
        return
    who, kept = me.owner, check.kept
    if CHANNEL.id in check.extras:
        answer = await Decision(
            "channel", who, "Which dice do you channel?", dice_options(kept), 1, len(kept), me.id, check
        )
        held = [kept[int(number) - 1] for number in answer.choose]
    elif who.side and _hopeless(check):
        held = [die for die in kept if die.success]
    else:
        return
    if not held:
        return
    for die in held:
        kept.remove(die)
    if not who.side:
        who.used[ONCE] = "scene"
    drop(who, channeled_dice.id)
    dice, detail = count(len(held), "die", "dice"), " ".join(die.id for die in held)
    name = f"Channeling {dice} ({check.ring.title()})"
    place(
        me.game,
        who,
        Effect(channeled_dice.id, name, detail=detail, until="turn-end", fit=Fit(ring=check.ring)),
    )
    me.game.tell(
        "rule", me.game.phrase("channel") + " ({dice} channeled.)", quiet=not who.player, a=who, dice=dice
    )


def _hopeless(check: Check) -> bool:
    dice = (*check.kept, *check.added)
    return not any(die.explosive for die in dice) and sum(die.success for die in dice) < check.tn.total


@Ability("effect", "Channeled dice").on(hooks.MAKING)
def channeled_dice(me: Held, check: Check) -> None:
    """They stand in for dice of your next invocation of the same element."""
    if check.skill != "theology" or not spell_of(check) or not check.uses(me, ()):
        return
    check.costs.append(me.end)
    if check.boost("untapped", "let the channeled dice go", worth=-1.0):
        return
    held = [face_by_id(name) for name in me.effect.detail.split()]
    for die, ledger in (("ring", check.ring_dice), ("skill", check.skill_dice)):
        tapped: list[Face] = [face for face in held if face.die == die][: ledger.total]
        if tapped:
            ledger.add("channeled", -len(tapped))
            check.placed += tuple(tapped)


@channeled_dice.when(hooks.DECLARED)
async def _(me: Held, deed: Deed) -> None:
    spell = me.game.catalogue.abilities.get(deed.move.action)
    same = spell and spell.kind == "invocation" and me.effect.fit and spell.ring == me.effect.fit.ring
    if deed.actor is me.owner and not same:
        me.end()


@channeled_dice.when(hooks.CONDITION_GAINED)
async def _(me: Held, affliction: Affliction) -> None:
    if affliction.condition in ("dazed", "unconscious"):
        me.end()
