"""Every idea that ships is typed in its own words, won and lost, and its story is played on."""

from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from contextlib import suppress
from random import Random

from msgspec.structs import replace

from content.catalogue import catalogue
from content.stories import adventures, script_at
from content.supplements import SUPPLEMENTS
from engine.flow.decision import Refusal
from engine.flow.driver import Driver
from engine.flow.record import Answer
from engine.record import each
from engine.story.speech import worded
from engine.story.walking import every_outcome
from game.setup import Setup, build
from scenes import tactics
from scenes.invariants import invariants
from scenes.loop import step

PLAYED_ON = 40  # Answers.


def scripts():
    stories = {name: story.script for name, story in catalogue(*SUPPLEMENTS).stories.items()}
    return stories | {name: script_at(path) for name, path in adventures().items()}


def within(name, scene, idea):
    """The scene is begun out of its order, so the idea is freed of its conditions and its price."""
    parts = () if name in (*catalogue().stories, *adventures()) else tuple(SUPPLEMENTS)
    game = build(Setup(name, ("kakita-ren",), seed=len(name), supplements=parts))
    driver = Driver(game, step, tactics.answer, depth=0)
    driver.start()
    while driver.decision.kind != "action":
        driver.answer(tactics.answer(game, driver.decision))
    script, progress = game.script, game.world.progress
    its = replace(script.scenes[scene], ideas=(replace(idea, when=(), cost=None),))
    if any(idea.target in each(outcome.joins) for outcome in every_outcome(script)):
        its.cast = tuple(dict.fromkeys((*its.cast, idea.target)))
    script = replace(script, scenes=script.scenes | {scene: its})
    if progress.story:
        game.stories[progress.story] = script
    else:
        game.adventure = script
    if progress.scene != scene:
        progress.next, game.world.position, game.world.conflict = scene, "between", None
    driver = Driver(game, step, tactics.answer, depth=0)
    driver.start()
    while driver.decision and driver.decision.kind != "action":
        driver.answer(tactics.answer(game, driver.decision))
    return game, driver


def proposal(game, driver, idea):
    chance, aim = Random(idea.id), f"success: {worded(game, idea.aim)}"
    for _ in range(10):
        with suppress(Refusal):
            driver.answer(Answer(words=" ".join(chance.sample(idea.about.split(), 4))))
        if driver.decision.kind == "reading":
            if found := next((option for option in driver.decision.options if aim in option.note), None):
                return found
            driver.answer(Answer(("back",)))
    return None


def try_out(name, scene, idea, face):
    game, driver = within(name, scene, idea)
    if game.world.progress.scene != scene or not driver.decision:
        return "in a scene that cannot be begun out of its order"
    if not (option := proposal(game, driver, idea)):
        return f"never proposed: {name}, {scene}, {idea.id}"
    game.hero.rings = dict.fromkeys(game.hero.rings, 5)
    game.world.staged = [face] * 7
    answer = Answer((option.id,), option.ways[0].id if option.ways else "")
    for _ in range(PLAYED_ON):
        events = driver.answer(answer)
        invariants(game, driver.decision, events)
        if not driver.decision:
            break
        answer = tactics.answer(game, driver.decision)
    return "played"


def story(name):
    scenes = scripts()[name].scenes
    return Counter(
        try_out(name, scene, idea, face)
        for scene in scenes
        for idea in scenes[scene].ideas
        for face in ("success", "blank")
    )


def main():
    with ProcessPoolExecutor() as pool:
        done = sum(pool.map(story, scripts()), Counter())
    for how, number in done.most_common():
        print(f"{number:6,} {how}")
    assert not any(how.startswith("never") for how in done)
