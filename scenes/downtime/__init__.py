"""Downtime: each hero spends their own budget of days, and the calendar keeps pace."""

from engine.character.conditions import inflict
from engine.checks.moves import Deed, Move
from engine.game import Game
from engine.story.calendar import date
from engine.story.outcomes import apply
from engine.story.stay import nights_due, spend_time, time_left
from engine.story.time import pass_nights
from engine.words import fill
from scenes import muster, narrative
from scenes.choices import offer_choices
from scenes.downtime import body, crafts, gossip, journeys, leisure, letters, market, outfit, training
from scenes.downtime.pastimes import Pastimes
from scenes.downtime.venues import whereabouts

ACTIVITIES = (body, leisure, training, gossip, letters, market, outfit, crafts, journeys)


def pastimes(game: Game) -> Pastimes:
    menu = Pastimes(game, game.hero)
    if not whereabouts(game, game.hero):
        offer_choices(menu)
    menu.shelves = {move.id: () for move in menu.moves}
    for module in ACTIVITIES:
        module.activities(menu)

    async def move_on(_: Deed) -> None:
        spend_time(game, menu.actor, menu.left)

    note = "leaves the rest of the time unused"
    menu.put(Move("move-on", "Move on", note, action="leave", effect=move_on, free=True))
    return menu


async def ask(game: Game) -> str:
    progress, menu = game.world.progress, pastimes(game)
    hero, picked = menu.actor, await menu.pick(_prompt(menu))
    game.tell("choice", "{label}", label=f"{hero.name}: " * (not hero.you) + picked.option.label)
    deed = await narrative.play_out(menu, *picked)
    if fight := muster.assault(deed):
        return fight
    if not deed.move.free:
        parts = menu.budget.cost(deed.move.days)
        spend_time(game, hero, parts // 2 if deed.rolled and "frugal" in deed.check.spent else parts)
    if game.heroes and not (progress.next or progress.ending):
        await _let_time_pass(game, menu)
    return await narrative.settle(game)


def _prompt(menu: Pastimes) -> str:
    game, hero = menu.game, menu.actor
    place = whereabouts(game, hero)
    at = f" at {game.province.places[place].name}" if place else ""
    slots = {"time": menu.budget.words(menu.left), "at": at}
    return fill("{a} {a:have} {time} free{at}.", {"a": hero, **slots})


async def _let_time_pass(game: Game, menu: Pastimes) -> None:
    progress, province = game.world.progress, game.world.province
    if nights := nights_due(game):
        progress.stay.nights += nights
        await pass_nights(game, nights)
        for name in progress.stay.sleepless:
            await inflict(game, game[name], "fatigued", quiet=True)
        if province:
            progress.time = f"{province.places[province.here].name}, {date(progress.day)}"
    most = max((time_left(game, hero) for hero in game.heroes), default=0)
    if most > 0:
        # Whoever has most time in hand goes next, and equals take turns.
        progress.spotlight += time_left(game, menu.actor) < menu.left
        while time_left(game, game.hero) < most:
            progress.spotlight += 1
        return
    for hero in game.heroes:
        journeys.come_back(game, hero)
    assert game.scene.after, "a downtime is checked for its sequel when its script loads"
    await apply(game, game.scene.after)
