"""A lesson's teacher, who has a word before a question, narrows it, and loads the dice."""

from collections.abc import Coroutine
from copy import copy
from typing import Any

from msgspec.structs import replace

from engine.flow.decision import Decision, Option
from engine.flow.record import Answer
from engine.game import Game
from engine.record import each
from engine.story.conditions import holds
from engine.story.outcomes import apply
from engine.story.script import Beat
from scenes import tactics

OTHERWISE = "else"


async def watch(game: Game, flow: Coroutine[Any, Any, str]) -> str:
    """Runs a flow, standing between each of its questions and whoever answers it."""
    answer: Any = None
    try:
        while True:
            answer = await _put(game, flow.send(answer))
    except StopIteration as finished:
        game.world.staged.clear()  # Loaded dice that were not rolled must not reach an honest try.
        return str(finished.value)
    finally:
        flow.close()


async def _put(game: Game, decision: Decision[Any]) -> Answer:
    if game.scene.simple and decision.kind in ("spend", "water"):
        return Answer((_named(decision, "done" if decision.kind == "spend" else ("stay", "calm"))[0].id,))
    if game.scene.simple and decision.kind == "keep":
        decision.advice = _without_opportunity(game, decision)
    beats = _due(game, decision)
    for beat in beats:
        await apply(game, beat)
        if narrowed := _named(decision, beat.only):
            decision.options = narrowed if any(not o.disabled for o in narrowed) else decision.options
        decision.advice = _advice(decision, beat) or decision.advice
    answer = await decision
    for beat in beats:
        if beat.dice:
            game.world.staged = beat.dice.faces
        said = {
            answer.way,
            *answer.extras,
            *answer.choose,
            *(name.partition(":")[0] for name in answer.choose),
        }
        if reply := next((name for name in beat.replies if name in said or name == OTHERWISE), ""):
            await apply(game, beat.replies[reply])
    return answer


def _without_opportunity(game: Game, keeping: Decision[Any]) -> Answer:
    """What tactics would keep if the dice showed none."""
    bare = copy(keeping)
    bare.options = [Option(die.id, "", face=replace(die.face, opportunity=0)) for die in keeping.options]
    return tactics.answer(game, bare)


def _due(game: Game, decision: Decision[Any]) -> list[Beat]:
    """Every standing beat, and the first of the others that has not been used."""
    progress, due, spoken = game.world.progress, [], False
    for place, beat in enumerate(game.scene.beats):
        mine = decision.kind in each(beat.on) and game.role(beat.who) is decision.owner
        mark = f"{progress.scene}/beat-{place}"
        if not mine or not holds(game, beat.when):
            continue
        if beat.always:
            due.append(beat)
        elif not spoken and mark not in progress.found:
            progress.found.append(mark)
            due.append(beat)
            spoken = True
    return due


def _named(decision: Decision[Any], names: str | tuple[str, ...]) -> list[Option]:
    """An option goes by its id, or by the part of it that comes before its target."""
    return [
        option
        for name in each(names)
        for option in decision.options
        if name in (option.id, option.id.partition(":")[0])
    ]


def _advice(decision: Decision[Any], beat: Beat) -> Answer | None:
    words = each(beat.suggest)
    if not (options := [option for option in _named(decision, words) if not option.disabled]):
        return None
    if decision.max > 1:
        return Answer(tuple(option.id for option in options[: decision.max]))
    ways = [way.id for way in options[0].ways]
    way = next((word for word in words if word in ways), ways[0] if ways else "")
    extras = tuple(extra.id for extra in options[0].all_extras(way) if extra.id in words)
    return Answer((options[0].id,), way, extras)
