"""Narrative scenes: one choice to a flow."""

from engine.character.outburst import break_if_overcome
from engine.checks.moves import Deed, Menu, perform
from engine.conflict.aftermath import tend
from engine.flow.event import Event
from engine.game import Game
from engine.story.time import end_scene
from scenes import muster
from scenes.choices import offer_choices


async def ask(game: Game) -> str:
    menu = Menu(game, game.hero)
    offer_choices(menu)
    await choose_from(menu, "What do you do?" if menu.actor.you else f"What does {menu.actor.called} do?")
    if game.world.progress.quarrel and game.heroes:
        game.events.append(Event("scene", "A quarrel", scene="duel", source=game.world.progress.scene))
        muster.quarrel(game)
        return "duel"
    return await settle(game)


async def choose_from(menu: Menu, prompt: str) -> Deed:
    game, hero = menu.game, menu.actor
    own = [(move, move.disabled) for move in menu.moves]
    moves = menu.finish()
    if all(move.disabled for move, _ in own):
        for move, disabled in own:  # No outburst or injury may leave a story without a way on.
            move.disabled = disabled
    picked = await game.choose(hero, "action", prompt, moves, game.world.progress.scene)
    game.tell("choice", "{label}", label=picked.option.label)
    deed = await perform(game, hero, picked.option, picked.way, picked.extras)
    others = [
        who
        for who in (*deed.move.targets, *game.others(hero))
        if not game.friendly(who, hero) and who in game.present
    ]
    for who in game.present:
        antagonist = next(iter(others), None) if game.friendly(who, hero) else hero
        await break_if_overcome(game, who, antagonist if menu.kind == "narrative" else None)
    for who in game.heroes:
        if not who.able or who.effect("dying"):
            tend(game, who)
    return deed


async def settle(game: Game) -> str:
    progress = game.world.progress
    if game.heroes and not (progress.next or progress.ending):
        return "stay"
    await end_scene(game)
    return "leave"
