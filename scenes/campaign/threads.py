"""Plots under way: their leads, their clocks and their endings."""

from typing import NamedTuple

from engine.character import motives
from engine.conflict.procedure import Gauge
from engine.flow.event import Event
from engine.game import Game
from engine.record import each
from engine.story import party
from engine.story.conditions import holds, tests_in
from engine.story.cues import LOST
from engine.story.outcomes import apply, award_xp, tick
from engine.story.province import Thread
from engine.story.script import AWAY, DOOM, Conclusion, Scene
from engine.story.speech import narrate, worded
from scenes.campaign import stage

SCENES_TO_A_TICK = 5
MILESTONE_XP = 3
CLUES_TO_FORCE = 3


class Lead(NamedTuple):
    scene: str
    label: str
    climax: bool
    early: bool = False  # A climax that the player can force before the story has led up to it.


def gauge(game: Game, thread: Thread) -> Gauge:
    with stage.looking_at(game, thread.progress):
        clock = game.script.clocks[DOOM]
        return Gauge(
            game.script.name, worded(game, clock.name), thread.progress.clocks.get(DOOM, 0), clock.size
        )


def leads(game: Game) -> list[Lead]:
    """Of the plot on stage. When every other has been followed, the climax opens whatever it asked for."""
    unvisited = {
        name: scene
        for name, scene in game.script.scenes.items()
        if scene.lead and name not in game.world.progress.visited
    }
    found = [name for name, scene in unvisited.items() if holds(game, scene.when)] or [
        name for name, scene in unvisited.items() if scene.climax
    ][:1]
    early = [name for name, scene in unvisited.items() if name not in found and _can_force(game, scene)]
    return [
        Lead(name, worded(game, unvisited[name].lead), unvisited[name].climax, name in early)
        for name in (*found, *early)
    ]


def _can_force(game: Game, scene: Scene) -> bool:
    """Any clues will do, true or misleading. Only the legwork is waived: a climax that speaks of a clue still needs it."""
    return (
        scene.climax
        and len(game.world.progress.clues) >= CLUES_TO_FORCE
        and all(
            holds(game, condition)
            or any(test.subject in ("visited", "clues") for test in tests_in(condition))
            for condition in each(scene.when)
        )
    )


def unreached(game: Game) -> list[Conclusion]:
    """The true conclusions to which the heroes have no clue at all."""
    progress = game.world.progress
    return [
        conclusion
        for conclusion in game.script.conclusions.values()
        if (progress.truth in each(conclusion.truth) or not conclusion.truth)
        and not any(clue in progress.clues for clue in conclusion.clues)
    ]


def resume(game: Game, thread: Thread, scene: str = "") -> None:
    game.province.threads = [other for other in game.province.threads if other is not thread]
    game.province.wound = thread.wound
    stage.put_on(game, thread.progress)
    thread.progress.next = scene
    if hero := party.whose_story(game):
        party.give_lead(game, hero)


async def set_aside(game: Game) -> bool:
    """Takes the plot off stage, or ends it. Returns False if it has another scene to play first."""
    progress, script = game.world.progress, game.script
    if progress.next == AWAY or not game.heroes:
        progress.next = ""
    played_out = (
        any(script.scenes[name].climax for name in progress.visited)
        or progress.clocks.get(DOOM, 0) >= script.clocks[DOOM].size
    )
    if progress.ending or (played_out and not progress.next):
        await _end(game, progress.ending or LOST)
        return True
    if game.heroes and all(lead.climax for lead in leads(game)):
        await last_chances(game)
    if progress.ending or progress.next not in ("", AWAY):
        return False
    progress.next = ""
    if len(progress.visited) and game.province.moments.get("announced", -1) < progress.began:
        game.province.moments["announced"] = progress.began
        game.tell(
            "thread", "A new thread: {name}. {blurb}", name=script.name, blurb=worded(game, script.blurb)
        )
    game.province.threads.append(Thread(stage.clear(game), game.province.wound))
    game.province.threads.sort(key=lambda thread: thread.progress.began)
    return True


async def last_chances(game: Game) -> None:
    """Bad dice never leave a mystery without a clue. One turns up by itself, and time is lost."""
    for conclusion in unreached(game):
        await apply(game, conclusion.last)
        if game.world.progress.clocks.get(DOOM, 0) < game.script.clocks[DOOM].size - 2:
            await tick(game, DOOM)


async def _end(game: Game, ending_id: str) -> None:
    province, script = game.province, game.script
    ending = script.endings[ending_id]
    name = worded(game, ending.name)
    game.events.append(Event("thread", f"{script.name} ends: {name}.", source=f"{script.id}/{ending_id}"))
    narrate(game, ending.text)
    game.world.progress.ending = ending_id  # Nothing in the ending can lead anywhere else.
    for outcome in ending.then:
        await apply(game, outcome, shared=party.in_common(game))
    award_xp(game, MILESTONE_XP + max(0, ending.merit))
    for hero in game.heroes if ending.merit > 0 else ():
        motives.serve(game, hero)
    province.merit = max(0, province.merit + ending.merit)
    province.plots_ended += 1
    if province.chapter:
        province.chapter.deeds.append(f"{script.name} ended: {name}.")
    stage.clear(game)


async def time_passes(game: Game) -> bool:
    """Moves one clock that is due. Returns whether one was, in which case its plot is now on stage."""
    now = game.world.progress.scenes
    for thread in game.province.threads:
        if now - thread.wound >= SCENES_TO_A_TICK:
            thread.wound += SCENES_TO_A_TICK
            resume(game, thread)
            told = len(game.events)
            await tick(game, DOOM)
            for event in game.events[told : told + 1]:
                event.text = f"Meanwhile ({game.script.name}). {event.text}"
            return True
    return False
