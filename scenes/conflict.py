"""The phases of any conflict, one short flow each."""

from engine import hooks
from engine.character.effects import lapse
from engine.checks.moves import Menu
from engine.conflict.aftermath import aftermath
from engine.conflict.assessment import assess
from engine.conflict.kinds import PROCEDURES
from engine.conflict.procedure import fighters
from engine.conflict.turn import take_turn
from engine.flow.event import Event
from engine.game import Game
from engine.story.outcomes import apply
from engine.story.time import end_scene
from scenes import muster, narrative
from scenes.campaign.people import remember_fight
from scenes.choices import offer_choices
from scenes.words import hearing

TITLES = {
    "intrigue": "Words, for now",
    "duel": "A duel",
    "skirmish": "Blades are out",
    "battle": "The armies meet",
}


async def assessment(game: Game) -> str:
    procedure = PROCEDURES[game.conflict.kind]
    for who in sorted(fighters(game), key=lambda who: -who.honor):
        await assess(game, who, procedure.assessment)
    return "next"


async def begin_round(game: Game) -> str:
    conflict = game.conflict
    procedure = PROCEDURES[conflict.kind]
    if not conflict.round:
        await procedure.open(game)
    conflict.round += 1
    conflict.acting = ""
    game.tell("round", "Round {n}", n=conflict.round)
    await game.announce(hooks.ROUND_START, None)
    conflict.order = [who.id for who in await procedure.begin_round(game)]
    conflict.queue = conflict.order[:]
    return _unless_settled(game, "next")


async def turn(game: Game) -> str:
    conflict = game.conflict
    procedure = PROCEDURES[conflict.kind]

    def moves(menu: Menu) -> None:
        procedure.moves(menu)
        menu.hear = hearing.choose if menu.actor.player else None
        # A scene's choices are written for the kind of conflict that it began as.
        if menu.actor.kind == "hero" and menu.kind == game.scene.kind and not menu.opponent:
            offer_choices(menu)

    if conflict.queue:
        actor = game[conflict.queue.pop(0)]
        if not actor.dead and not actor.out:
            await take_turn(game, actor, moves)
            await procedure.after_turn(game)
    return _unless_settled(game, "stay" if conflict.queue else "next")


async def end_round(game: Game) -> str:
    game.conflict.acting = ""
    await game.announce(hooks.ROUND_END, None)
    await PROCEDURES[game.conflict.kind].end_round(game)
    lapse(game, "round")
    return _unless_settled(game, "next")


async def resolution(game: Game) -> str:
    conflict = game.conflict
    await PROCEDURES[conflict.kind].resolve(game)
    if conflict.becomes and not conflict.result:
        announce(game, conflict.becomes, TITLES[conflict.becomes])
        muster.transform(game)
        return conflict.kind
    await game.announce(hooks.CONFLICT_END, None)
    await aftermath(game)
    left = conflict.result == "left"
    game.events.append(
        Event("result", _RESULTS[conflict.result], scene=conflict.kind, source=conflict.result, quiet=left)
    )
    remember_fight(game)
    muster.dismiss(game)
    if conflict.aside and game.heroes:
        if conflict.victim:
            from scenes.words.violence import reckon  # Only a player who types pays for the reader.

            await reckon(game, game[conflict.victim], conflict.kind, conflict.result == "victory")
        if await narrative.settle(game) != "stay":
            return "leave"
        return "downtime" if game.scene.kind == "downtime" else "resume"
    if game.heroes and not left:
        await apply(game, muster.outcome_for(game, conflict.result), shared=conflict.kind != "duel")
    await end_scene(game)
    return "leave"


def announce(game: Game, kind: str, title: str) -> None:
    game.events.append(Event("scene", title, scene=kind, source=game.world.progress.scene))


def _unless_settled(game: Game, trigger: str) -> str:
    progress = game.world.progress
    if (progress.next or progress.ending) and not game.conflict.aside:
        game.conflict.result = game.conflict.result or "left"
    return "settle" if game.conflict.result or game.conflict.becomes else trigger


_RESULTS = {
    "victory": "Victory.",
    "defeat": "Defeat.",
    "draw": "Neither side has won.",
    "fled": "You are away.",
    "yielded": "You have yielded.",
    "left": "That ends it.",
}
