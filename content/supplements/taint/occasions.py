"""A campaign with the Taint in it should not be left to meet it by luck."""

from engine import hooks
from engine.ability import Ability, Held
from engine.story.conditions import holds

# The most pressing first.
STORIES = (
    "three-days-of-jade",
    "two-ways-to-be-clean",
    "the-guests-basin",
    "the-ridgepole",
    "the-sweet-well",
)
FIRST, BETWEEN, AGAIN = 6, 18, 150  # Scenes.


@Ability("rule", "The Long Shadow", ours=True).when(hooks.SCENE_END)
async def the_long_shadow(me: Held, _: None) -> None:
    """Early in an endless campaign you are sent to the Wall. After that the Taint finds you every twenty scenes or so, and in more ways once you carry it."""
    game, province, now = me.game, me.game.world.province, me.game.world.progress.scenes
    if (
        not province
        or me.owner is not game.hero
        or now < FIRST
        or any(name in province.owed for name in STORIES)
    ):
        return
    ages = {name: now - province.used.get(name, -AGAIN) for name in STORIES}
    if min(ages.values()) >= BETWEEN:
        stories = game.catalogue.stories
        province.owed += [
            name for name in STORIES if ages[name] >= AGAIN and holds(game, stories[name].cue.when)
        ][:1]
