"""The Wait action: holding an action back until something happens."""

from engine import hooks
from engine.ability import Ability, Held
from engine.character.effects import place
from engine.character.sheet import Character, Effect, Fit
from engine.checks.moves import Deed, Menu, Move
from engine.conflict.attacks import arsenal
from engine.conflict.common import SUPPORT
from engine.conflict.field import Stride, distance
from engine.conflict.turn import react
from engine.flow.decision import Option

CUES = {
    "reach": "A foe moves within reach",
    "attack": "A foe begins an attack",
    "hit": "A foe's attack succeeds",
}
HELD = {
    "attack": "An Attack on that foe: a Strike, a technique or an invocation",
    "support": "A Support action, such as Guard, Assist or healing",
    "movement": "A Movement action, such as Charge or Retreat",
    "scheme": "A Scheme, such as a Challenge",
}
CLOSE = 2  # What counts as within reach, for an action that has no reach of its own.

waiting = Ability("effect", "Waiting", "You will act when your cue comes, or else when the round ends.")


def waits(menu: Menu) -> None:
    actor = menu.actor
    if actor.kind != "minion" and menu.game.conflict.queue and "waited" not in actor.used:
        weapon, grip = arsenal(menu)[0]
        note = "hold an action for a cue; if it never comes, act at the end of the round"
        menu.add(
            Move(
                "wait",
                "Wait for your moment",
                note,
                action="wait",
                effect=_wait,
                tags=SUPPORT,
                draw=None if weapon.readied else (weapon, grip),
            )
        )


async def _wait(deed: Deed) -> None:
    game = deed.game
    cue = await game.choose(
        deed.actor, "cue", "What are you waiting for?", [Option(name, label) for name, label in CUES.items()]
    )
    held = await game.choose(
        deed.actor, "held", "What will you do then?", [Option(name, label) for name, label in HELD.items()]
    )
    place(game, deed.actor, Effect(waiting.id, detail=cue.option.id, fit=Fit(tags=(held.option.id,))))
    game.tell("action", game.phrase("wait"), a=deed.actor)


def _holds_attack(me: Held) -> bool:
    return not me.effect.fit or "attack" in me.effect.fit.tags


async def _spring(me: Held, foe: Character) -> None:
    from engine.conflict.skirmish_moves import skirmish_moves  # Wait is one of them.

    game, fit = me.game, me.effect.fit
    if game.friendly(me.owner, foe) or not foe.able or foe.effect("dueling") or me.effect.target:
        return

    def held(move: Move) -> bool:
        if _holds_attack(me):
            return "attack" in move.tags and foe in move.targets
        return bool(fit and move.fits(fit)) and move.action != "wait" and "attack" not in move.tags

    me.effect.target = foe.id  # So that what this action sets off cannot spring it again.
    prompt = f"This is what you waited for: {foe.called}."
    if await react(game, me.owner, skirmish_moves, prompt, "wait", allow=held):
        me.end()
    me.effect.target = ""


@waiting.when(hooks.MOVED)
async def _(me: Held, stride: Stride) -> None:
    if me.effect.detail == "reach" and (_holds_attack(me) or distance(me.owner, stride.who) <= CLOSE):
        await _spring(me, stride.who)


@waiting.when(hooks.DECLARED)
async def _(me: Held, deed: Deed) -> None:
    if me.effect.detail == "attack" and "attack" in deed.move.tags:
        await _spring(me, deed.actor)
        deed.stopped |= bool(me.owner.out) and me.owner in deed.move.targets


@waiting.when(hooks.ACTED)
async def _(me: Held, deed: Deed) -> None:
    if me.effect.detail == "hit" and "attack" in deed.move.tags and deed.success:
        await _spring(me, deed.actor)
