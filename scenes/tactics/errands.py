"""Choosing when no blows are being traded, by each move's own worth and its odds."""

from functools import lru_cache, partial
from math import inf
from typing import Any

from engine.character.sheet import Character
from engine.checks.check import Attempt, Check
from engine.checks.forecast import needs, promise
from engine.checks.moves import Move
from engine.conflict.state import Objective
from engine.flow.decision import Decision, Way
from engine.flow.record import Answer
from engine.game import Game
from engine.terms import RINGS, Ring
from scenes.tactics.court import first_argument, pressed, reading, wariness
from scenes.tactics.nerves import Nerves
from scenes.tactics.weighing import (
    HONOR,
    LEANING,
    NEVER,
    SUCCESS,
    VOID_GAIN,
    VOID_POINT,
    best_of,
    with_extras,
)

EXPECTED = 0.6  # The odds at which a story's check is neither drawn to nor shunned.
SPARING = 0.5  # What a Void point must add, in successes, to an argument that is being won without it.
MOST_BONUS = 6  # More bonus successes than anyone can expect.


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
    who = decision.owner
    if not who.player and who.side and game.conflict.kind == "battle":
        # No ring changes a TN here, as a demeanor does at court, so a glance is a fair guide.
        return with_extras(*best_of(moves, partial(weigh, who, worths), partial(ceiling, who, worths)))
    if ways is not None:
        ways |= {move.id: weigh(who, worths, move)[1] for move in moves}
    _, way, move = best(who, worths, moves)
    if move.attempt and move.attempt.bonus_worth and move.action in ("persuade", "assault"):
        # Success is seldom in doubt. What a die adds is points, or Attrition.
        gain = SPARING if _time_in_hand(game, move.attempt) else VOID_GAIN / 2
        return with_extras(move, way, gain, lambda check: _rolled(move, check) / SUCCESS)
    return with_extras(move, way)


def _time_in_hand(game: Game, attempt: Attempt) -> bool:
    return isinstance(attempt.about, Objective) and not pressed(game, attempt.about)


def best(who: Character, stances: dict[str, float], moves: list[Move]) -> tuple[float, str, Move]:
    """The first move of the highest worth, with that worth and its way."""
    found = (*weigh(who, stances, moves[0]), moves[0])
    for move in moves[1:]:
        if ceiling(who, stances, move) > found[0] and (row := weigh(who, stances, move))[0] > found[0]:
            found = (*row, move)
    return found


def ceiling(who: Character, stances: dict[str, float], move: Move) -> float:
    """What no ring will take a move's worth past, so that most moves need no check worked out."""
    if not move.attempt or move.free:
        return inf
    if move.action == "story" or not who.side:
        most = SUCCESS * (1 - EXPECTED)
    else:
        most = max(0.0, move.attempt.bonus_worth) * MOST_BONUS
    return move.worth + most + max([0.0, *stances.values()]) - _price(move)


def _price(move: Move) -> float:
    if move.action in ("yield", "flee"):
        return -NEVER
    price = VOID_POINT * move.void_points
    return price - HONOR * sum(forfeit.amount.total for forfeit in move.forfeits) if move.forfeits else price


def weigh(who: Character, stances: dict[str, float], move: Move, thorough: bool = True) -> tuple[float, str]:
    """The move's worth in the best of its ways, and that way."""
    price = _price(move)
    if move.free or not move.ways:
        way = max(move.ways, key=lambda way: way.worth, default=None)
        return move.worth - price + (way.worth if way else 0.0), way.id if way else ""
    if not move.attempt:  # With no check, only Air and Earth do anything.
        guards = {way.id: stances.get(way.id, 0.0) * (way.id in ("air", "earth")) for way in move.ways}
        stance = max(guards, key=guards.__getitem__)
        return move.worth - price + guards[stance], stance
    rings, ratings = _rings(tuple(move.ways)), who.rings
    if not thorough:
        rings = (max(rings, key=lambda ring: ratings[ring] + stances.get(ring, 0.0)),)
    least = max(map(ratings.__getitem__, rings)) - (1 if who.side else 9)
    found = (-inf, "")
    for ring in rings:
        if ratings[ring] >= least:
            found = max(
                found, (_rolled(move, move.attempt.work_out(ring)) + stances.get(ring, 0.0) - price, ring)
            )
    return found


@lru_cache(maxsize=64)
def _rings(ways: tuple[Way, ...]) -> tuple[Ring, ...]:
    return tuple(ring for ring in RINGS if any(way.id == ring for way in ways))


def _rolled(move: Move, check: Check) -> float:
    if move.action == "story" or not check.actor.side:
        return move.worth + SUCCESS * (check.likelihood - EXPECTED)
    odds, bonus = promise(check.pool, needs(check), check.in_stance("fire"))
    if check.attempt.rival or check.doomed:
        odds = check.likelihood
    return min(move.worth, odds * move.worth) + check.attempt.bonus_worth * bonus


def assess(game: Game, decision: Decision[Any]) -> Answer:
    """The ring is also the first round's stance, so it is chosen as one."""
    who = decision.owner
    worths = stances(game, who)
    argument = first_argument(game, who)

    def opening(ring: Ring) -> float:
        if argument and argument.attempt:
            seen = reading(argument) if ring == "air" else 0.0
            return _rolled(argument, argument.attempt.work_out(ring)) + seen + worths.get(ring, 0.0)
        return 1.5 * who.rings[ring] + worths.get(ring, 0.0)

    def worth(option: Any) -> float:
        if not option.attempt:
            return opening("void") - 1.0 - 2 * Nerves(game, who, who).cost(-3)
        return opening(option.attempt.ring)

    return Answer((max(decision.options, key=worth).id,))
