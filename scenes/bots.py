"""Players that need nobody at the keyboard, for simulations and tests."""

from collections.abc import Callable
from random import Random
from typing import Any

from engine.flow.decision import Decision
from engine.flow.driver import Driver
from engine.flow.event import Event
from engine.flow.record import Answer
from engine.game import Game
from scenes import tactics
from scenes.loop import step

Bot = Callable[[Game, Decision[Any]], Answer]
STALL = 20_000  # Decisions in one scene. No honest scene comes near it.
WAYS_OUT = ("yield", "flee")


class Stalled(Exception):
    pass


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
        spare = decision.owner.void_points - option.void_points
        extras = (
            [extra.id for extra in option.all_extras(way) if extra.void_points <= spare]
            if random.random() < 0.25
            else []
        )
        return Answer((option.id,), way, (random.choice(extras),) if extras else ())

    return answer


def play(
    game: Game, bot: Bot, opposition: Bot = tactics.answer, watch: Callable[[list[Event]], None] | None = None
) -> Driver:
    """Plays to the end, unsaved."""
    driver = Driver(game, step, opposition, depth=0)
    events, scene, since = driver.start(), 0, 0
    while True:
        if watch:
            watch(events)
        if not driver.decision:
            return driver
        if game.world.progress.scenes != scene:
            scene, since = game.world.progress.scenes, driver.answered
        elif driver.answered - since > STALL:
            raise Stalled(f"The scene {game.world.progress.scene!r} does not end.")
        events = driver.answer(bot(game, driver.decision))
