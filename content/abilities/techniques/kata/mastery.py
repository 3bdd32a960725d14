"""The kata of ranks 4 and 5."""

from content.abilities.shapes import martial_arts, resist_or_suffer
from content.abilities.techniques.aiming import menace, whom
from content.abilities.techniques.kata.shapes import narrate
from engine import hooks
from engine.ability import Ability, Held
from engine.checks.check import HIGHEST_TN
from engine.checks.moves import Deed, Menu, perform
from engine.checks.spending import Spending
from engine.conflict.dueling import duel_of
from engine.conflict.stances import STANCES
from engine.terms import Condition, Ring

STANCE_WORTH: dict[Ring, float] = {"air": 1.2, "earth": 0.6, "water": 0.4, "fire": -0.1}
AGAIN = "formless-again"


def _style(name: str, ring: Ring, condition: Condition, easy: Ring, hard: Ring, worth: float) -> Ability:
    text = (
        f"On a Martial Arts/{ring.title()} check, one opportunity makes a target pass Fitness (TN 3, {easy.title()} 2, "
        f"{hard.title()} 4) or be {condition.title()}. Each further opportunity adds 1 to the TN."
    )

    @Ability("kata", name, text, rank=4, ring=ring).on(hooks.SPENDS)
    def style(me: Held, spending: Spending) -> None:
        game, check = me.game, spending.check
        if not martial_arts(check, ring):
            return
        foes = [
            foe for foe in spending.exposed if not foe.effect(condition) and not game.friendly(me.owner, foe)
        ]

        async def press(tn: int) -> None:
            if standing := [foe for foe in foes if foe.able and not foe.effect(condition)]:
                foe = await whom(me, "on whom?", standing, menace)
                narrate(me, foe)
                await resist_or_suffer(
                    game, foe, condition, check, tn, "fitness", **{easy: tn - 1, hard: tn + 1}
                )

        if foes:
            label = f"{name}: they resist or are {condition.title()} (TN 3, +1 for each further)"
            spending.each(
                me.id, label, lambda n: check.later.append(lambda: press(2 + n)), worth, HIGHEST_TN - 1
            )

    return style


crashing_wave_style = _style("Crashing Wave Style", "water", "bleeding", "earth", "fire", 1.4)
disappearing_world_style = _style("Disappearing World Style", "fire", "dazed", "water", "air", 1.8)
iron_in_the_mountains_style = _style("Iron in the Mountains Style", "earth", "prone", "air", "water", 0.7)


@Ability("kata", "Striking as Void", rank=5, ring="void").on(hooks.SPENDS)
def striking_as_void(me: Held, spending: Spending) -> None:
    """On a Martial Arts/Void check, one opportunity changes your stance at once. Once a round, if the check fails on your turn, one opportunity gives you another action, which must be one that you have not taken this turn."""
    game, who, check = me.game, me.owner, spending.check
    if not martial_arts(check, "void"):
        return

    def shift(ring: Ring) -> None:
        who.stance = ring
        game.tell("action", "{a} {a:pass} into {ring} stance.", a=who, ring=ring.title())

    def go_again() -> None:
        who.used[me.id] = "round"

    if not who.suffers("immobilized"):
        stances = [(ring, f"{ring.title()}: {STANCES[ring]}", ring) for ring in STANCE_WORTH]
        spending.among(
            "formless-stance",
            f"{me.name}: change stance to",
            stances,
            shift,
            STANCE_WORTH.__getitem__,
            again=False,
        )
    turn = game.turn
    if not check.success and me.fresh and turn and turn.done and turn.done[-1].attempt is check.attempt:
        spending.once(AGAIN, f"{me.name}: take a different action", go_again, 2.5)


@striking_as_void.when(hooks.ACTED)
async def _(me: Held, deed: Deed) -> None:
    game, who, turn = me.game, me.owner, me.game.turn
    if deed.actor is not who or not deed.rolled or AGAIN not in deed.check.spent or not turn:
        return
    if not who.able or (who.effect("dueling") and duel_of(game, who).over):
        return
    menu = Menu(game, who, (who.stance or "void",))
    if not menu.foes:
        return
    turn.moves(menu)
    taken = {move.action for move in turn.done}
    options = [move for move in menu.finish() if not (move.free or move.disabled or move.action in taken)]
    if options:
        narrate(me)
        picked = await game.choose(who, "action", f"{me.name}: what else do you do?", options, menu.kind)
        await perform(game, who, picked.option, picked.way, picked.extras)
