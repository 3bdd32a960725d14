"""The Wait action: holding an action back until something happens."""

from engine import hooks
from engine.ability import Ability, Held
from engine.character.effects import place
from engine.character.sheet import Character, Effect
from engine.checks.moves import Deed, Menu, Move
from engine.conflict.attacks import arsenal, strikes
from engine.conflict.common import SUPPORT
from engine.conflict.field import Stride
from engine.conflict.turn import react
from engine.flow.decision import Option

CUES = {
    "reach": "Strike the first foe to move within reach",
    "attack": "Strike the first foe to begin an attack",
}

waiting = Ability("effect", "Waiting", "You will act when your cue comes, or else when the round ends.")


def waits(menu: Menu) -> None:
    actor = menu.actor
    if actor.kind != "minion" and menu.game.conflict.queue and "waited" not in actor.used:
        weapon, grip = arsenal(menu)[0]
        note = "strike on a cue; if it never comes, act at the end of the round"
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
    place(game, deed.actor, Effect(waiting.id, detail=cue.option.id))
    game.tell("action", game.phrase("wait"), a=deed.actor)


async def _spring(me: Held, foe: Character) -> None:
    game = me.game
    if game.friendly(me.owner, foe) or not foe.able or foe.effect("dueling") or me.effect.target:
        return
    me.effect.target = foe.id  # So that what this strike sets off cannot spring it again.
    prompt = f"This is what you waited for: {foe.called}."
    if await react(
        game,
        me.owner,
        lambda menu: strikes(menu, [foe]),
        prompt,
        "wait",
        allow=lambda move: "attack" in move.tags and foe in move.targets,
    ):
        me.end()
    me.effect.target = ""


@waiting.when(hooks.MOVED)
async def _(me: Held, stride: Stride) -> None:
    if me.effect.detail == "reach":
        await _spring(me, stride.who)


@waiting.when(hooks.DECLARED)
async def _(me: Held, deed: Deed) -> None:
    if me.effect.detail == "attack" and "attack" in deed.move.tags:
        await _spring(me, deed.actor)
