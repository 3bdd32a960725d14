"""Going on unasked from a narrative scene that has nothing left to decide."""

from collections.abc import Collection

from engine.checks.moves import Deed, Menu, Move
from engine.game import Game
from engine.record import each
from engine.story.conditions import open_choices, tests_in
from engine.story.details import unfound
from engine.story.routes import ways_out
from engine.story.script import Choice
from engine.story.walking import within
from scenes.choices import offer_choice


def foregone(game: Game, deed: Deed, company: Collection[str]) -> tuple[Menu, Move] | None:
    """The way out, if after this deed it is all that is left. `company` is who could be talked to beforehand."""
    world, scene = game.world, game.scene
    if world.progress.next or world.progress.ending or not game.heroes or game.adventure.lesson:
        return None
    # A player who is talking, or trying ideas of their own, leaves when they are ready.
    done = next((its for its in scene.choices if its.id == deed.move.id.rpartition(":")[2]), None)
    if not done or len(left := open_choices(game)) != 1 or left[0].check or left[0] not in ways_out(scene):
        return None
    if any(name not in company for name in world.present) or _asks(done, deed) or _more_to_come(game):
        return None
    menu = Menu(game, game.hero)
    way = offer_choice(menu, left[0])
    others = [move for move in menu.finish() if move is not way and not move.disabled]
    priced = way.disabled or way.note or way.forfeits  # The player may think of something cheaper.
    return None if priced or any(move.worth > 0 for move in others) else (menu, way)


def _asks(done: Choice, deed: Deed) -> bool:
    """Has someone just put a question?"""
    outcome = done.result or (done.success if deed.success else done.failure)
    return any(line.rstrip().endswith("?") for its, _ in within(outcome) for line in its.say.values())


def _more_to_come(game: Game) -> bool:
    """A clue that a technique or an idea could still turn up, or a choice that is only for another of the party."""
    clues = game.world.progress.clues
    if any(clue not in clues for _, detail in unfound(game) for clue in each(detail.clue)):
        return True
    return len(game.heroes) > 1 and any(
        test.subject == "hero"
        for choice in game.scene.choices
        for condition in each(choice.when)
        for test in tests_in(condition)
    )
