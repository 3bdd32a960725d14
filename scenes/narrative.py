"""Narrative scenes: one choice to a flow."""

from collections.abc import Sequence

from engine.character.outburst import break_if_overcome
from engine.checks.moves import Deed, Menu, Move, perform
from engine.conflict.aftermath import tend
from engine.flow.decision import Decision, Listener, Way
from engine.flow.event import Event
from engine.game import Game
from engine.story import party
from engine.story.progress import Stay
from engine.story.routes import ways_out
from engine.story.time import end_scene
from scenes import leaving, muster
from scenes.campaign import evidence
from scenes.choices import offer_choice, offer_choices
from scenes.words import hearing


async def ask(game: Game) -> str:
    menu = Menu(game, game.hero)
    offer_choices(menu)
    if all(move.disabled for move in menu.moves):
        _retrace(menu)
    hearing.offer_talk(menu)
    evidence.weigh(menu)
    company = game.world.present[:]
    deed = await choose_from(
        menu, "What do you do?" if menu.actor.you else f"What does {menu.actor.called} do?"
    )
    if isinstance(deed, Deed) and deed.move.action != "spotlight":
        party.count_choice(game, deed.actor)
    if isinstance(deed, Deed) and (fight := muster.assault(deed)):
        return fight
    if game.world.progress.quarrel and game.heroes:
        game.events.append(Event("scene", "A quarrel", scene="duel", source=game.world.progress.scene))
        muster.quarrel(game)
        return "duel"
    if isinstance(deed, Deed) and (last := leaving.foregone(game, deed, company)):
        _announce(*last)
        await play_out(*last, "", ())
    return await settle(game)


def _retrace(menu: Menu) -> None:
    """Heroes who come back to a scene that they have used up can leave it as they did before."""

    async def wait(deed: Deed) -> None:
        menu.game.tell("narration", "Nothing here has changed.")

    ways = ways_out(menu.game.scene)
    for choice in ways:
        offer_choice(menu, choice)
    if len(ways) == 1:  # A lone choice is taken unasked, and a ring of them would never stop.
        menu.add(Move("wait-here", "Stay a moment", worth=-99, action="wait", effect=wait, free=True))


async def choose_from(menu: Menu, prompt: str, listener: Listener | None = None) -> Deed | str:
    """Returns what was done, or else the words that the listener was given."""
    game, hero = menu.game, menu.actor
    _spotlight(menu)
    own = [(move, move.disabled) for move in menu.moves if move.action not in ("spotlight", "talk")]
    moves = menu.finish()
    if all(move.disabled for move, _ in own):
        for move, disabled in own:  # No outburst or injury may leave a story without a way on.
            move.disabled = disabled
    kind = "telling" if game.world.position == "table" else "action"
    decision = Decision(
        kind, hero, prompt, moves, source=game.world.progress.scene, warning=menu.warning, listener=listener
    )
    if not listener:
        move, way, extras = await hearing.choose(menu, decision)
    elif (answer := await decision).words:
        return answer.words
    else:
        move, way, extras = decision.option(answer.choose[0]), answer.way, answer.extras
    if move.action not in ("table", "spotlight", "talk"):
        _announce(menu, move)
    return await play_out(menu, move, way, extras)


def _announce(menu: Menu, move: Move) -> None:
    hero = menu.actor
    menu.game.tell("choice", "{label}", label=move.label if hero.you else f"{hero.name}: {move.label}")


def _spotlight(menu: Menu) -> None:
    game = menu.game

    async def hand_over(deed: Deed) -> None:
        party.give_lead(game, game[deed.way])

    if menu.kind == "narrative" and (
        others := [Way(who.id, who.name) for who in game.heroes if who is not menu.actor]
    ):
        menu.add(
            Move(
                "spotlight",
                "Give the lead to",
                worth=-99,
                ways=others,
                action="spotlight",
                effect=hand_over,
                free=True,
            )
        )


async def play_out(menu: Menu, move: Move, way: str, extras: Sequence[str]) -> Deed:
    """A deed, and then whatever outbursts it leads to."""
    game, hero = menu.game, menu.actor
    deed = await perform(game, hero, move, way, extras)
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
    progress.stay = Stay()
    return "leave"
