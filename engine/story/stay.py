"""A downtime's budget: how much time each hero has, and what an activity takes of it."""

from typing import NamedTuple

from engine.character.sheet import Character
from engine.game import Game
from engine.words import count

SHORT, LONG = 1, 2  # Days. The beta's usual activity is the long one.
HOURS_TO_A_THING = 2  # One hour of the Rokugani clock.


class Budget(NamedTuple):
    """Time is counted in whole parts: days, or in a stay too brief for that, one part to each activity."""

    parts: int
    nights: int
    brief: bool

    def cost(self, days: int) -> int:
        return min(days, 1) if self.brief else days

    def words(self, parts: int) -> str:
        if not self.brief:
            return count(parts, "day")
        if self.nights <= 1:
            return count(parts * HOURS_TO_A_THING, "hour")
        days, half = divmod(parts, 2)
        return count(days, "day") if not half else f"{days}½ days" if days else "half a day"


def budget(game: Game) -> Budget:
    """However long the stay, duties leave only enough of it for the scene's number of long activities."""
    things, nights = game.scene.activities, game.scene.nights
    brief = nights < max(2, things)
    return Budget(things if brief else min(nights, LONG * things), nights, brief)


def time_left(game: Game, hero: Character) -> int:
    return budget(game).parts - game.world.progress.stay.spent.get(hero.id, 0)


def spend_time(game: Game, hero: Character, parts: int) -> None:
    """Below 0, it wins time back."""
    spent = game.world.progress.stay.spent
    spent[hero.id] = spent.get(hero.id, 0) + parts


def nights_due(game: Game) -> int:
    """The calendar keeps pace with whichever hero has used the least of their time."""
    whole = budget(game)
    used = whole.parts - max(0, *(time_left(game, hero) for hero in game.heroes))
    return max(0, whole.nights * used // whole.parts - game.world.progress.stay.nights)
