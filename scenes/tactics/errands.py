"""Choosing when no blows are being traded, by each move's own worth and its odds."""

from typing import Any

from engine.character.sheet import Character
from engine.checks.check import Check
from engine.checks.forecast import needs, promise
from engine.checks.moves import Move
from engine.flow.decision import Decision
from engine.flow.record import Answer
from engine.game import Game
from engine.terms import RINGS
from scenes.tactics.court import wariness
from scenes.tactics.nerves import Nerves
from scenes.tactics.weighing import HONOR, LEANING, NEVER, SUCCESS, VOID_POINT, best_of, with_extras


def stances(game: Game, who: Character) -> dict[str, float]:
    if not who.side or who.kind == "minion":
        return {}
    nerves = Nerves(game, who, who)
    strife = nerves.cost(1 + nerves.more)
    worths = {
        "air": 0.3 + wariness(game, who),
        "earth": 0.1,
        "fire": -0.6 * strife,
        "water": -nerves.cost(-2),
        "void": strife,
    }
    return {ring: worth + 0.15 * (LEANING.get(who.demeanor) == ring) for ring, worth in worths.items()}


def act(game: Game, decision: Decision[Move], ways: dict[str, str] | None = None) -> Answer:
    worths = stances(game, decision.owner)
    moves = [move for move in decision.options if not move.disabled]
    if not decision.owner.player and decision.owner.side and game.conflict.kind == "battle":
        # No ring changes a TN here, as a demeanor does at court, so a glance is a fair guide.
        return with_extras(
            *best_of(moves, lambda move, thorough: weigh(decision.owner, move, worths, thorough))
        )
    weighed = [(*weigh(decision.owner, move, worths), move) for move in moves]
    if ways is not None:
        ways |= {move.id: way for _, way, move in weighed}
    _, way, move = max(weighed, key=lambda row: row[0])
    return with_extras(move, way)


def weigh(who: Character, move: Move, stances: dict[str, float], thorough: bool = True) -> tuple[float, str]:
    """The move's worth in the best of its ways, and that way."""
    price = VOID_POINT * move.void_points - HONOR * sum(forfeit.amount.total for forfeit in move.forfeits)
    if move.action in ("yield", "flee"):
        price = -NEVER
    if move.free or not move.ways:
        way = max(move.ways, key=lambda way: way.worth, default=None)
        return move.worth - price + (way.worth if way else 0.0), way.id if way else ""
    if not move.attempt:  # With no check, only Air and Earth do anything.
        guards = {way.id: stances.get(way.id, 0.0) * (way.id in ("air", "earth")) for way in move.ways}
        stance = max(guards, key=guards.__getitem__)
        return move.worth - price + guards[stance], stance
    rings = [ring for ring in RINGS if any(way.id == ring for way in move.ways)]
    if not thorough:
        rings = [max(rings, key=lambda ring: who.rings[ring] + stances.get(ring, 0.0))]
    least = max(who.rings[ring] for ring in rings) - (1 if who.side else 9)
    return max(
        (_rolled(move, move.attempt.work_out(ring)) + stances.get(ring, 0.0) - price, ring)
        for ring in rings
        if who.rings[ring] >= least
    )


def _rolled(move: Move, check: Check) -> float:
    if move.action == "story" or not check.actor.side:
        return move.worth + SUCCESS * (check.likelihood - 0.6)
    odds, bonus = promise(check.pool, needs(check), check.in_stance("fire"))
    if check.attempt.rival or check.doomed:
        odds = check.likelihood
    return min(move.worth, odds * move.worth) + check.attempt.bonus_worth * bonus


def assess(game: Game, decision: Decision[Any]) -> Answer:
    """The ring is also the first round's stance, so it is chosen as one."""
    who = decision.owner
    worths = stances(game, who)

    def worth(option: Any) -> float:
        if not option.attempt:
            return who.rings["void"] + worths.get("void", 0.0) - 2 * Nerves(game, who, who).cost(-3)
        return 1.5 * who.rings[option.attempt.ring] + worths.get(option.attempt.ring, 0.0)

    return Answer((max(decision.options, key=worth).id,))
