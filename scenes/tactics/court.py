"""What bears on someone's choices in an intrigue: their own objective, and those who are working on them."""

from engine.character.sheet import Character
from engine.checks.moves import Menu, Move
from engine.conflict.intrigue.moves import arguments
from engine.conflict.intrigue.objectives import pursued_by, pursuers, rounds
from engine.conflict.state import Objective
from engine.game import Game

DISGRACE = 8.0  # An outburst that hands someone their objective.
READING = 0.6  # Knowing which ring a listener favours, before the first argument.
SURE = 2  # The points that one speaker can count on in a round.
WARINESS = 1.3  # 1 more TN for one speaker, which is most of a rhetorical point.


def wariness(game: Game, who: Character) -> float:
    """What Air stance is worth against those who have begun to question or bait someone."""
    return WARINESS * sum(
        each.target == who.id and each.side != who.side and each.state == "open" and each.spoken > 0
        for each in game.conflict.objectives
    )


def disgrace(who: Character) -> float:
    return DISGRACE if who.effect("baited") else 0.0


def first_argument(game: Game, who: Character) -> Move | None:
    """What a hero will most likely open an intrigue with. An NPC's opening is left to their best ring."""
    if not who.player or game.conflict.kind != "intrigue" or not (objectives := pursued_by(game, who)):
        return None
    menu = Menu(game, who)
    arguments(menu, objectives[0], 1.0)
    return menu.moves[0] if menu.moves else None


def reading(argument: Move) -> float:
    """What it is worth to know a listener's demeanor from the first, and not by trial."""
    return READING * ("demeanor" not in argument.targets[0].known)


def pressed(game: Game, objective: Objective) -> bool:
    """Is it too near a thing to keep a Void point back?"""
    left = rounds(game) - game.conflict.round + 1
    speakers = len(pursuers(game, objective))
    return objective.kind == "discredit" or objective.needed - objective.points > SURE * left * speakers
