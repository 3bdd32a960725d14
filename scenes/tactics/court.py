"""What it means for someone's choices that others in an intrigue are working on them."""

from engine.character.sheet import Character
from engine.game import Game

DISGRACE = 8.0  # An outburst that hands someone their objective.
WARINESS = 1.3  # 1 more TN for one speaker, which is most of a rhetorical point.


def wariness(game: Game, who: Character) -> float:
    """What Air stance is worth against those who have begun to question or bait someone."""
    return WARINESS * sum(
        each.target == who.id and each.side != who.side and each.state == "open" and each.spoken > 0
        for each in game.conflict.objectives
    )


def disgrace(who: Character) -> float:
    return DISGRACE if who.effect("baited") else 0.0
