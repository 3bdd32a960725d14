"""Poison yields only to someone who has studied it."""

from content.supplements.honor_and_steel.teaching import FEE, HEADING, lesson, master
from engine import hooks
from engine.ability import Ability, Held
from engine.character import advantages
from engine.checks import d10
from engine.checks.moves import Deed, Menu, Move
from engine.story.stay import LONG

ANTIDOTES = "antidotes"
TAUGHT_AS = 3  # A rank.


@Ability("rule", "Curing Poison").on(hooks.LIMITS)
def curing_poison(me: Held, menu: Menu) -> None:
    """You cannot cure a poison with Medicine unless you have the Antidotes distinction. With a rank of Medicine you can study for it in downtime, for 2 koku: your teacher rolls at TN 15."""
    if ANTIDOTES not in me.owner.abilities:
        for move in menu.moves:
            if move.attempt and move.attempt.skill == "medicine" and {"healing", "poison"} <= move.tags:
                move.disabled = move.disabled or "it takes the Antidotes distinction"


@curing_poison.on(hooks.MOVES)
def _(me: Held, menu: Menu) -> None:
    game, hero = me.game, me.owner
    if menu.kind != "downtime" or not (game.scene.market and hero.skill("medicine") and me.fresh):
        return
    if ANTIDOTES in hero.abilities:
        return
    roll = lesson(game, master(game), "Antidotes", TAUGHT_AS)

    async def effect(_: Deed) -> None:
        hero.used[me.id] = "scene"
        hero.zeni -= FEE
        taught = (await d10.throw(game, roll)).success
        game.tell("narration", game.phrase("antidotes" if taught else "antidotes.miss"), a=hero)
        if taught:
            advantages.gain(game, hero, ANTIDOTES)

    note, worth = "2 koku; lets you cure poisons", 0.8 * hero.skill("medicine")
    move = Move("study:antidotes", "Study antidotes under a physician", note, worth, odds=roll.chance())
    move.disabled = "it costs 2 koku" * (hero.zeni < FEE)
    move.action, move.effect, move.days, move.heading = "study", effect, LONG, HEADING
    menu.add(move)
