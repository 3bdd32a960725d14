"""Between scenes: open the next one, or end the story."""

from engine import hooks
from engine.flow.event import Event
from engine.game import Game
from engine.story import party
from engine.story.calendar import date
from engine.story.outcomes import apply
from engine.story.script import AWAY
from engine.story.speech import narrate, say, worded
from engine.story.time import end_scene
from engine.story.traces import arrive, meet
from scenes import muster
from scenes.company import champion


async def next_scene(game: Game) -> str:
    world, progress = game.world, game.world.progress
    if progress.story and (progress.ending or progress.next == AWAY or not game.heroes):
        return "direct"
    if not game.heroes:
        progress.ending = "death"
    if progress.ending:
        await _end(game)
        return "end"
    progress.scene, progress.next = progress.next, ""
    progress.scenes += 1
    if not progress.story:  # In a campaign, one hero sees a story through.
        party.pass_lead(game)
    scene = game.scene
    if scene.personal:
        progress.spotlight = 0
    progress.time = scene.time or progress.time
    if world.province:
        world.province.here = scene.place or world.province.here
        progress.time = f"{world.province.places[world.province.here].name}, {date(progress.day)}"
    named = [
        name
        for name in game.cast((*scene.cast, *scene.allies, scene.champion, *scene.foes))
        if name in world.characters
    ]
    party.gather(game, *named)
    source = f"{game.script.id}/{progress.scene}" if progress.story else progress.scene
    game.events.append(Event("scene", worded(game, scene.title), scene=scene.kind, source=source))
    if world.province:
        world.province.moments[scene.kind] = progress.scenes
    if progress.scene not in progress.visited:
        progress.visited.append(progress.scene)
        arrive(game)
        narrate(game, scene.text)
        meet(game)
        say(game, scene.say)
    for outcome in scene.then:
        if await apply(game, outcome, shared=not scene.personal and party.in_common(game)):
            await end_scene(game)
            return "leave"
    await game.announce(hooks.SCENE_START, None)
    if scene.kind not in ("narrative", "downtime") and not muster.muster(
        game, scene.kind, await champion(game)
    ):
        # Everyone they were to fight is already dead.
        await apply(game, muster.outcome_for(game, "victory"))
        await end_scene(game)
        return "leave"
    return scene.kind


async def _end(game: Game) -> None:
    ending_id = game.world.progress.ending
    ending = game.script.endings[ending_id]
    if any(part.dear for part in game.script.cast.values()):
        game.world.progress.spotlight = 0  # The epilogues speak of the first hero's lord and longing.
    game.events.append(Event("ending", worded(game, ending.name), source=ending_id))
    narrate(game, ending.text)
    for outcome in ending.then:
        await apply(game, outcome, shared=True)
