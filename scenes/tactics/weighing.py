"""What the tactics share. Worth is measured in wounds."""

from collections.abc import Callable, Sequence
from math import inf
from operator import attrgetter, itemgetter
from typing import Any

from engine.character.sheet import Character
from engine.checks.check import Check
from engine.flow.decision import Decision, Option, OptionT, Way
from engine.flow.record import Answer
from engine.flow.streams import noise
from engine.game import Game

SUCCESS = 4.0  # The worth of succeeding, when nothing says better.
HONOR = 0.5  # The worth of a point of Honor or Glory.
VOID_POINT = 2.0
CLOSE_LOOKS, NEAR = 2, 1.5
NEVER = -100.0
# What each demeanor makes of dealing harm, against avoiding it, and the stance that it leans to.
BOLDNESS = {"assertive": 1.2, "gruff": 1.1, "ambitious": 1.0, "detached": 0.9, "shrewd": 0.85}
LEANING = {"assertive": "fire", "gruff": "earth", "ambitious": "fire", "detached": "void", "shrewd": "air"}
VOID_GAIN = 0.2  # The least that a Void point should add to the odds.


def whim(game: Game, who: Character, sides: int) -> int:
    """A number that no player can predict, drawn from no stream, so that asking for advice moves no dice."""
    streams = game.world.streams
    return noise(f"{streams.seed}/tactics/{who.id}/{streams.drawn.get('dice', 0)}") % sides


def weigh(option: Option) -> tuple[float, str]:
    """An option's worth in the best of its ways, and that way."""

    def worth(way: Way) -> float:
        check = option.check(way.id)
        return (
            option.worth + way.worth + (SUCCESS * check.likelihood + 0.01 * check.pool.keep if check else 0.0)
        )

    return max(((worth(way), way.id) for way in option.ways or (Way("", ""),)), key=lambda found: found[0])


def best_of(
    moves: Sequence[OptionT],
    weigh: Callable[[OptionT, bool], tuple[float, str]],
    ceiling: Callable[[OptionT], float] | None = None,
) -> tuple[OptionT, str]:
    """Every move gets a glance, in one ring. Only the few that come near the best are weighed thoroughly."""
    glances, top = [], -inf
    for move in moves:
        if not ceiling or ceiling(move) > top:
            glances.append((*weigh(move, False), move))
            top = max(top, glances[-1][0])
    glances.sort(key=itemgetter(0), reverse=True)
    worth, way, best = glances[0]
    for glance, _, move in [row for row in glances if row[2].attempt and len(row[2].ways) > 1][:CLOSE_LOOKS]:
        if glance > glances[0][0] - NEAR and (closer := weigh(move, True))[0] > worth:
            (worth, way), best = closer, move
    return best, way


def by_worth(game: Game, decision: Decision[Any]) -> Answer:
    weighed = ((weigh(option), option) for option in decision.options if not option.disabled)
    (_, way), option = max(weighed, key=lambda found: found[0][0])
    return with_extras(option, way)


def with_extras(
    option: Option, way: str, void_gain: float = VOID_GAIN,
    measure: Callable[[Check], float] = attrgetter("likelihood"),
) -> Answer:  # fmt: skip
    """Adds what is free and useful, and a Void point where it moves the odds (or another measure) enough."""
    check = option.check(way)
    if not check or not check.boosts:
        return Answer((option.id,), way)
    extras: tuple[str, ...] = ()
    void_points = check.actor.void_points - option.void_points
    for boost in sorted(check.boosts, key=lambda boost: boost.void_points):
        if boost.void_points > void_points or boost.worth < 0:
            continue
        boosted = option.check(way, (*extras, boost.id))
        assert boosted
        gain = measure(boosted) - measure(check)
        if boost.worth > 0 or gain >= (_void_price(check, void_gain) if boost.void_points else 0.08):
            extras, check, void_points = (*extras, boost.id), boosted, void_points - boost.void_points
    return Answer((option.id,), way, extras)


def _void_price(check: Check, void_gain: float) -> float:
    """The last point is the parry, so it is kept while blades are out or may be."""
    actor = check.actor
    if actor.void_points > 1:
        return void_gain * (0.5 if actor.void_points == actor.rings["void"] else 1.0)
    conflict = check.game.world.conflict
    return (
        void_gain if (conflict and conflict.kind in ("intrigue", "battle")) or void_gain < VOID_GAIN else 2.0
    )
