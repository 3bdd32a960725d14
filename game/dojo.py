"""Taking the dojo's lessons. Each has one save, kept apart from the campaigns."""

from content.catalogue import catalogue
from content.dojo import lessons, student
from engine.game import Game
from engine.names import match
from game import settings
from game.seeds import seed_from
from game.setup import Offering
from game.table import Table
from saves.store import Store
from scenes.loop import new_game

DONE, BEGUN = "done", "begun"


def store() -> Store:
    return Store(settings.home() / "dojo")


def _progress() -> dict[str, str]:
    """The latest first."""
    return {each.name: DONE if each.summary.ending else BEGUN for each in store().listings() if each.summary}


def lesson_list() -> list[Offering]:
    progress = _progress()
    return [Offering(name, each.name, each.blurb, progress.get(name, "")) for name, each in lessons().items()]


def untried() -> bool:
    return not _progress()


def next_lesson() -> str:
    """The first that is not done, looking on from the one last played. Once all are, there is none."""
    names, progress = list(lessons()), _progress()
    start = next((names.index(name) for name in progress if name in names), 0)
    return next((name for name in names[start:] + names[:start] if progress.get(name) != DONE), "")


def lesson_named(typed: str) -> str:
    """By id or by number."""
    names = list(lessons())
    numbered = {str(place): name for place, name in enumerate(names, 1)}
    return numbered.get(typed.strip()) or match(typed, names, "lesson")


def lesson_game(name: str, seed: int | None = None) -> Game:
    known = catalogue()
    game = new_game(known, lessons()[name], [student(known)], seed_from(seed))
    game.hero.void_points = 0  # The lesson on them hands one out.
    return game


def take(name: str, seed: int | None = None) -> Table:
    """Goes on with a lesson that was left half way, and otherwise begins it afresh."""
    if _progress().get(name) == BEGUN:
        return Table.open(store(), name)
    if store().exists(name):
        store().delete(name)
    return Table.around(store(), lesson_game(name, seed), name)
