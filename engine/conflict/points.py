"""Rhetorical points, and what a script's `points` do in each kind of conflict."""

from engine.character.sheet import Character
from engine.character.strife import gain_strife, remove_strife
from engine.conflict.battle.armies import frighten
from engine.conflict.state import Objective
from engine.game import Game
from engine.words import count


def purpose(game: Game) -> Objective:
    """The objective that decides an intrigue."""
    return next(each for each in game.conflict.objectives if each.side == "heroes")


async def score(game: Game, objective: Objective, points: int, by: Character | None = None) -> None:
    if objective.kind == "discredit":
        await gain_strife(game, game[objective.target], points, "stung", by)
        remove_strife(game, game[objective.target], -points, "relief")
        return
    points = max(points, -objective.points)
    objective.points += points
    if objective.side == "heroes" and points:
        tally = "{have}, and {need} would do" if objective.points > objective.needed else "{have} of {need}"
        game.tell(
            "objective",
            f"{{n}}{' lost' * (points < 0)}: {tally}.",
            n=count(abs(points), "rhetorical point"),
            have=objective.points,
            need=objective.needed,
        )


async def favor(game: Game, points: int) -> None:
    """Something in the story has helped the heroes' cause, or below 0 harmed it."""
    conflict = game.conflict
    if conflict.kind == "battle":
        frighten(
            game, conflict.armies["foes" if points > 0 else "heroes"], abs(points), "what they have seen"
        )
    elif conflict.kind == "intrigue":
        await score(game, purpose(game), points)
