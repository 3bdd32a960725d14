"""Downtime: a few activities, a night or more, and on with the story."""

from engine.checks.moves import Deed, Menu, Move
from engine.game import Game
from engine.story.outcomes import apply
from engine.story.time import pass_nights
from engine.words import count
from scenes import narrative
from scenes.choices import offer_choices
from scenes.downtime import body, crafts, market, outfit, training


async def ask(game: Game) -> str:
    progress = game.world.progress
    menu = Menu(game, game.hero)
    offer_choices(menu)
    for activities in (
        body.activities,
        training.activities,
        market.activities,
        outfit.activities,
        crafts.activities,
    ):
        activities(menu)

    async def move_on(_: Deed) -> None:
        progress.activities = 0

    menu.add(
        Move(
            "move-on",
            "Move on",
            "leaves the rest of the time unused",
            action="leave",
            effect=move_on,
            free=True,
        )
    )
    deed = await narrative.choose_from(menu, f"There is time for {count(progress.activities, 'more thing')}.")
    assert isinstance(deed, Deed)
    if not deed.move.free and not (deed.rolled and "frugal" in deed.check.spent):
        progress.activities -= 1
        progress.spotlight += 1
    if progress.activities <= 0 and game.heroes and not (progress.next or progress.ending):
        await pass_nights(game, game.scene.nights)
        assert game.scene.after, "a downtime is checked for its sequel when its script loads"
        await apply(game, game.scene.after)
    return await narrative.settle(game)
