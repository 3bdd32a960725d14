"""Players that need nobody at the keyboard, for simulations and tests."""

from collections import Counter
from collections.abc import Callable
from random import Random
from typing import Any

from engine.flow.decision import Decision, Option
from engine.flow.driver import Driver
from engine.flow.event import Event
from engine.flow.record import Answer
from engine.game import Game
from scenes import tactics
from scenes.invariants import invariants as invariants
from scenes.loop import step
from scenes.tactics.weighing import with_extras

Bot = Callable[[Game, Decision[Any]], Answer]
STALL = 20_000  # Decisions in one scene. No honest scene comes near it.
WAYS_OUT = ("yield", "flee")


class Stalled(Exception):
    pass


def _affordable_extras(decision: Decision[Any], option: Option, way: str) -> list[str]:
    spare = decision.owner.void_points - option.void_points
    return [extra.id for extra in option.all_extras(way) if extra.void_points <= spare]


def random_bot(seed: int, *, stubborn: bool = False) -> Bot:
    """Any legal answer is as likely as another. A stubborn bot never gives up or runs."""
    random = Random(seed)

    def answer(game: Game, decision: Decision[Any]) -> Answer:
        legal = [option for option in decision.options if not option.disabled]
        if stubborn and decision.kind == "action":
            legal = [option for option in legal if option.id not in WAYS_OUT] or legal
        if decision.max > 1 or not decision.min:
            chosen = random.sample(legal, random.randint(decision.min, min(decision.max, len(legal))))
            return Answer(tuple(option.id for option in chosen))
        option = random.choice(legal)
        way = random.choice(option.ways).id if option.ways else ""
        extras = _affordable_extras(decision, option, way) if random.random() < 0.25 else []
        return Answer((option.id,), way, (random.choice(extras),) if extras else ())

    return answer


def striker(game: Game, decision: Decision[Any]) -> Answer:
    """Always Strikes, with the best ring, whoever is most hurt. Every other choice is left to the tactics."""
    who = decision.owner
    legal = [option for option in decision.options if not option.disabled]
    if decision.kind == "assess" and any(option.id == who.best_ring for option in legal):
        return Answer((who.best_ring,))
    if decision.kind in ("action", "interrupt"):
        for action in ("strike", "assault", "charge"):
            if moves := [move for move in legal if getattr(move, "action", "") == action and move.ways]:
                move = max(moves, key=lambda move: (move.worth, sum(foe.wounds for foe in move.targets)))
                return with_extras(move, max(move.ways, key=lambda way: who.rings[way.id]).id)
    return tactics.answer(game, decision)


def explorer(seed: int) -> Bot:
    """Leans toward whatever it has tried least, and plays the dice well enough to see what success does."""
    random, anyhow, tried = Random(seed), random_bot(seed, stubborn=True), Counter[str]()

    def name(option: Option) -> str:
        return getattr(option, "action", "") or option.id

    def answer(game: Game, decision: Decision[Any]) -> Answer:
        if random.random() < (0.7 if decision.kind in ("keep", "reroll", "explode", "critical") else 0.3):
            return tactics.answer(game, decision)
        legal = [option for option in decision.options if not option.disabled and option.id not in WAYS_OUT]
        if decision.kind not in ("action", "spend") or not legal:
            return anyhow(game, decision)
        option = min(legal, key=lambda option: tried[name(option)] + 2 * random.random())
        tried[name(option)] += 1
        way = random.choice(option.ways).id if option.ways else ""
        extras = _affordable_extras(decision, option, way)
        # Seizing the moment is always there, and would leave no Void point for anything else.
        extras = [
            extra for extra in extras if extra != "void-point" and random.random() * (1 + tried[extra]) < 1
        ][:1]
        tried.update(extras)
        return Answer((option.id,), way, tuple(extras))

    return answer


def bot_named(name: str, seed: int) -> Bot:
    if name == "explorer":
        return explorer(seed)
    return (
        random_bot(seed, stubborn=True)
        if name == "random"
        else striker
        if name == "striker"
        else tactics.answer
    )


def play(
    game: Game, bot: Bot, opposition: Bot = tactics.answer, watch: Callable[[list[Event]], None] | None = None,
    *, checked: bool = False, scenes: int | None = None,
) -> Driver:  # fmt: skip
    """Plays to the end, or for so many scenes, unsaved. With `checked`, every invariant is tested around every answer."""
    scene = since = 0

    def answer(game: Game, decision: Decision[Any]) -> Answer:
        nonlocal scene, since
        if game.world.progress.scenes != scene:
            scene, since = game.world.progress.scenes, driver.answered
        elif driver.answered - since > STALL:
            raise Stalled(f"The scene {game.world.progress.scene!r} does not end.")
        given = (bot if decision.owner.player else opposition)(game, decision)
        if checked:
            invariants(game, decision)
            decision.validate(given)
        return given

    driver = Driver(game, step, answer, depth=0)
    events = driver.start()
    while True:
        if checked:
            invariants(game, events=events)
        if watch:
            watch(events)
        if not driver.decision or (scenes and game.world.progress.scenes > scenes):
            return driver
        events = driver.answer(answer(game, driver.decision))
