"""Drink, cup by cup."""

from content.supplements.d10s import of_a_trait, with_others
from engine import hooks
from engine.ability import Ability, Held
from engine.character.conditions import Affliction, inflict
from engine.character.effects import drop, place
from engine.character.sheet import Effect
from engine.checks.check import Check
from engine.checks.d10 import Roll, prepare, throw
from engine.ledger import Ledger
from engine.words import count

JAR, EACH_DRINK, PASSED_OUT = 3, 5, 4
STAGES = ("Tipsy", "Drunk", "Very drunk", "Dead drunk")

cups = Ability("effect", "Cups Drunk", unlisted=True)
inebriated = Ability("effect", "Inebriated", "You roll fewer dice. See Inebriation.")
hungover = Ability("effect", "Hungover", "You roll fewer dice until this scene ends. See Inebriation.")


@Ability("rule", "Inebriation", aliases=("drink",)).when(hooks.CONDITION_COMING)
async def inebriation(me: Held, affliction: Affliction) -> None:
    """Each drink is an Earth roll at TN 5 for every drink in the scene. One failure costs a die on Social checks, two a die on everything, and three two dice, then one in the next scene. At four you pass out, and once roused lose three dice, then two. A Social check over the cups is one drink. Whatever would leave you Intoxicated is three, and does so only if you fail a roll."""
    if affliction.condition == "intoxicated" and not affliction.prevented:
        before = _failed(me)
        await _drink(me, JAR)
        affliction.prevented = _failed(me) == before


@inebriation.when(hooks.CHECKED)
async def _(me: Held, check: Check) -> None:
    if "drink" in check.tags and check.group == "social" and not check.attempt.resisting:
        await _drink(me, 1)


def _failed(me: Held) -> int:
    return effect.amount if (effect := me.owner.effect(inebriated.id)) else 0


async def _drink(me: Held, drinks: int) -> None:
    game, who = me.game, me.owner
    tally = who.effect(cups.id) or place(game, who, Effect(cups.id))
    for _ in range(drinks):
        if _failed(me) >= PASSED_OUT or not who.awake:
            return
        tally.amount += 1
        tn = Ledger("TN", [(count(tally.amount, "drink"), EACH_DRINK * tally.amount)])
        roll = prepare(game, who, "Hold the drink", "earth", tn=tn, tags=("drink",))
        if (await throw(game, roll, quiet=not who.player)).success:
            continue
        state = who.effect(inebriated.id) or place(game, who, Effect(inebriated.id))
        state.amount += 1
        state.name = STAGES[state.amount - 1]
        game.tell("harm", game.phrase(f"inebriated.{state.amount}") + " ({stage})", a=who, stage=state.name)
        if state.amount == PASSED_OUT and who.side:
            await inflict(game, who, "unconscious", until="scene")
        elif state.amount == PASSED_OUT:
            game.tell("harm", "Someone brings {a} round with a bucket.", a=who)


inebriation.cue("drinks")(_drink)
inebriation.measure("failed")(_failed)


def _fuddle(me: Held, dice: Ledger, *, social: bool) -> None:
    lost = me.effect.amount - (me.id == inebriated.id)
    if lost := lost or social:
        dice.add(me.name, -lost)
        dice.clamp(1)


for _state in (inebriated, hungover):

    @_state.on(hooks.MAKING)
    def _(me: Held, check: Check) -> None:
        _fuddle(me, check.ring_dice, social=check.group == "social")

    @_state.on(hooks.ROLLING_D10)
    def _(me: Held, roll: Roll) -> None:
        if of_a_trait(roll):
            _fuddle(me, roll.rolled, social=with_others(roll))


@inebriation.when(hooks.SCENE_END)
async def _(me: Held, _: None) -> None:
    drop(me.owner, hungover.id)
    if (lost := _failed(me) - 2) > 0:
        place(me.game, me.owner, Effect(hungover.id, amount=lost, until="never"))


@inebriation.when(hooks.NIGHT)
async def _(me: Held, _: None) -> None:
    for state in (cups, inebriated, hungover):
        drop(me.owner, state.id)
