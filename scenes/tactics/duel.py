"""The mind games of a duel."""

from typing import Any

from engine.character.knowledge import believed
from engine.character.stats import stat
from engine.conflict.dueling import opponent
from engine.flow.decision import Decision
from engine.flow.record import Answer
from engine.game import Game
from scenes.tactics.survival import room, threat
from scenes.tactics.weighing import whim

# Strife to keep in hand after a bid, for the dice and for the foe's needling.
RESERVE = {"assertive": 3, "gruff": 4, "ambitious": 4, "shrewd": 5, "detached": 5}


def bid(game: Game, decision: Decision[Any]) -> Answer:
    who = decision.owner
    foe = opponent(game, who)
    spare = stat(game, who, "composure") - who.strife
    spare = 4 if spare < 0 else spare - RESERVE.get(who.demeanor, 4)  # Once broken, one cannot break again.
    behind = foe.initiative - who.initiative + (foe.honor <= who.honor)
    theirs = max(0, believed(game, who, foe, "composure") - foe.strife - 4)
    decisive = _decisive(game, decision)
    wanted = behind + (whim(game, who, min(theirs, 2) + 1) if theirs else 0)
    amount = min(wanted, spare, len(decision.options[-1].ways))
    if not foe.able or not decisive or amount <= 0 or amount < behind:
        return Answer(("still",))
    return Answer(("bid",), str(amount))


def _decisive(game: Game, decision: Decision[Any]) -> bool:
    """Going first is worth strife while the first blow scores, or when the next may be the last."""
    who = decision.owner
    foe = opponent(game, who)
    if not who.wounds and not foe.wounds:
        return True
    mine, theirs = (
        threat(game, who, stat(game, foe, "physical")),
        threat(game, foe, stat(game, who, "physical")),
    )
    return (
        room(game, who, foe) < 1.5 * mine or room(game, who, who) < 1.5 * theirs or game.conflict.round == 1
    )


def predict(game: Game, decision: Decision[Any]) -> Answer:
    foe = opponent(game, decision.owner)
    fixed = (game.conflict.round == 1 and foe.id in game.conflict.queue) or foe.suffers("immobilized")
    near_breaking = believed(game, decision.owner, foe, "composure") - foe.strife in (0, 1)
    if not fixed and near_breaking and whim(game, decision.owner, 2):
        return Answer(("void",))
    return Answer((foe.stance or "void",))


def answer_challenge(game: Game, decision: Decision[Any]) -> Answer:
    who, foe = decision.owner, game[decision.source]
    mine = threat(game, who, stat(game, foe, "physical")) * (room(game, who, who) + 1)
    theirs = threat(game, foe, stat(game, who, "physical")) * (room(game, who, foe) + 1)
    outnumbered = len([other for other in game.others(who) if other.able]) > 1 + len(
        [other for other in game.friends(who) if other.able]
    )
    pride = {"assertive": 0.5, "gruff": 0.8, "shrewd": 1.5}.get(who.demeanor, 1.0) * (
        0.6 if outnumbered else 1.0
    )
    return Answer(("accept" if mine >= pride * theirs else "decline",))
