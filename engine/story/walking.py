"""Going through everything that can happen in a script."""

from collections.abc import Iterator

from engine.record import each
from engine.story.script import Outcome, Scene, Script


def every_outcome(script: Script) -> Iterator[Outcome]:
    roots = [outcome for clock in script.clocks.values() for outcome in (clock.full, *clock.steps)]
    roots += [outcome for ending in script.endings.values() for outcome in ending.then]
    for root in (*roots, *(conclusion.last for conclusion in script.conclusions.values())):
        yield from (outcome for outcome, _ in within(root))
    for scene in script.scenes.values():
        yield from (outcome for outcome, _ in outcomes_in(scene))


def outcomes_in(scene: Scene) -> Iterator[tuple[Outcome, tuple[str, ...]]]:
    """Every outcome that a scene can have, each with the conditions on the way to it."""
    aims = [outcome for aim in scene.aims for outcome in (aim.won, aim.lost)]
    endings = (scene.after, scene.victory, scene.slain, scene.defeat, scene.draw, scene.fled, scene.yielded)
    beats = [outcome for beat in scene.beats for outcome in (beat, *beat.replies.values())]
    for outcome in (*beats, *scene.then, *scene.details, *scene.rumors, *aims, *endings):
        yield from within(outcome)
    for choice in scene.choices:
        for outcome in (choice.success, choice.failure, choice.result):
            yield from within(outcome, (*each(choice.when), *each(choice.needs)))
    for idea in scene.ideas:
        for outcome in (idea.success, idea.failure):
            yield from within(outcome, each(idea.when))


def turns_on_the_truth(scene: Scene) -> bool:
    """Does where a choice leads depend on which truth is the true one?"""
    return any(
        (outcome.goto or outcome.ending) and any("truth:" in condition for condition in conditions)
        for outcome, conditions in outcomes_in(scene)
    )


def within(
    outcome: Outcome | None, conditions: tuple[str, ...] = ()
) -> Iterator[tuple[Outcome, tuple[str, ...]]]:
    if outcome:
        conditions += each(outcome.when)
        yield outcome, conditions
        resisted = (outcome.resist.success, outcome.resist.failure) if outcome.resist else ()
        for sequel in (outcome.seen, *resisted, *outcome.then):
            yield from within(sequel, conditions)
