"""What can be said about an option before it is taken."""

from functools import lru_cache
from typing import NamedTuple

from engine.character.harm import resistance
from engine.checks.check import Check
from engine.checks.moves import Move
from engine.dice.faces import SIDES
from engine.dice.odds import Pool, chance

_HITS = [face for sides in SIDES.values() for face in sides if face.success]
STRIFE_PER_SUCCESS = sum(face.strife for face in _HITS) / len(_HITS)
_MOST_BONUS = 6  # More than this is too rare to move an estimate.


class Odds(NamedTuple):
    """Each pair is the least and the most it may be, given what the actor has learned."""

    tn: tuple[int, int]
    chance: tuple[float, float]


class Harm(NamedTuple):
    wounds: float  # On average, counting misses.
    wounding: float  # The chance of at least one wound.
    felling: float  # The chance of more than the target has room for.


def odds(check: Check) -> Odds | None:
    """None if the TN is concealed."""
    if check.attempt.concealed:
        return None
    low, high = min(check.tns), max(check.tns)
    return Odds((low, high), (check.chance(high), check.chance(low)))


def net_damage(move: Move, check: Check | None = None) -> int:
    """Before bonus successes and after armor, so it may be below 0."""
    assert move.blow and move.attempt
    blow = move.blow(check)
    return blow.damage.total - resistance(move.attempt.game, blow).total


def harm(check: Check, net: int, room: int = 99) -> Harm:
    """An estimate, since the bonus of Fire stance depends on which dice are kept."""
    return _harm(check.pool, check.tns[0], net, room, check.in_stance("fire"))


@lru_cache(maxsize=1 << 15)
def _harm(pool: Pool, tn: int, net: int, room: int, fire: bool) -> Harm:
    wounds = wounding = felling = 0.0
    for bonus in range(_MOST_BONUS + 1):
        exactly = chance(pool, tn + bonus) - chance(pool, tn + bonus + 1)
        dealt = max(0.0, net + bonus + (STRIFE_PER_SUCCESS * (tn + bonus) if fire else 0))
        wounds += exactly * min(dealt, room + 1)
        wounding += exactly * min(1.0, dealt)
        felling += exactly * min(1.0, max(0.0, dealt - room))
    return Harm(wounds, wounding, felling)


def plain_harm(ring: int, skill: int, tn: int, net: int) -> Harm:
    return _harm(Pool(ring, skill, ring), tn, net, 99, False)
