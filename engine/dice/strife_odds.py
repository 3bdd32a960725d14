"""The exact strife to expect, for the same player that odds.py has in mind.

They reroll as `best_reroll` does, and of like dice pick up those with strife first. Then, of the ways to keep
that are likeliest to succeed, they take the one with the least strife.
"""

from collections import Counter, defaultdict
from functools import cache
from itertools import product
from math import comb
from typing import NamedTuple

from engine.dice.faces import SIDES, Die, Face
from engine.dice.odds import Pool, bonus_dice_reach, part_of, throws_of, wanted_reroll

# For each part of a hand, and then for Ring and Skill misses, the share of its faces that show no strife.
_CALM = [
    sum(not face.strife for face in faces) / len(faces)
    for part in range(6)
    for faces in [[face for sides in SIDES.values() for face in sides if part_of(face) == part]]
]


class _Lie(NamedTuple):
    """How the dice lie. Every explosive Ring die shows strife."""

    ring_bursts: int
    calm_bursts: int
    strained_bursts: int
    calm: int  # Plain successes.
    strained: int
    way_out: bool  # There is a die without strife, which can be kept when all is lost.

    def plus(self, more: "_Lie") -> "_Lie":
        a, b, c, d, e, way_out = self
        return _Lie(a + more[0], b + more[1], c + more[2], d + more[3], e + more[4], way_out or more[5])


def _alone(face: Face) -> _Lie:
    place = 3 + face.strife if not face.explosive else 0 if face.die == "ring" else 1 + face.strife
    a, b, c, d, e = (face.success * (at == place) for at in range(5))
    return _Lie(a, b, c, d, e, not face.strife)


_WAYS = {die: Counter(map(_alone, sides)) for die, sides in SIDES.items()}


@cache
def expected_strife(pool: Pool, tn: int) -> float:
    """Strife symbols kept, on average, whether the check succeeds or not."""
    assert not pool.placed, "every die must be rolled"
    ends: dict[tuple[int, int, int, int, int, int, int, float], float] = defaultdict(float)
    for (a, c, ring_odds), (b, d, skill_odds) in product(
        throws_of("ring", pool.ring), throws_of("skill", pool.skill)
    ):
        up = wanted_reroll((a, b, c, d), pool.ring, pool.skill, pool.reroll, pool.keep, tn)
        rings, skills, plain = up[0] + up[2] + up[4], up[1] + up[3] + up[5], c + d - up[2] - up[3]
        stuck = _left(4, pool.ring - a - c, up[4])[0] * _left(5, pool.skill - b - d, up[5])[0]
        for calm, odds in _both(_left(2, c, up[2]), _left(3, d, up[3])).items():
            if min(calm, pool.keep) >= tn:
                break  # No strife need be kept, with this many or more.
            # Only a hand with nothing calm in it can need a miss to fall back on.
            left = (min(a - up[0], pool.keep), b, up[1], calm, min(plain - calm, tn))
            key = (*left, rings, skills, 0.0 if calm else stuck)
            ends[key] += ring_odds * skill_odds * odds
    total = 0.0
    for (a, b, picked, calm, strained, rings, skills, stuck), odds in ends.items():
        for bursts, share in enumerate(_left(1, b, picked)):
            for way_out, weight in ((False, stuck), (True, 1 - stuck)):
                if weight:
                    lie = _Lie(a, bursts, b - picked - bursts, calm, strained, way_out)
                    total += odds * share * weight * _rolling(lie, rings, skills, pool.keep, tn)
    return total


@cache
def _both(first: tuple[float, ...], second: tuple[float, ...]) -> dict[int, float]:
    sums: dict[int, float] = defaultdict(float)
    for (one, odds), (other, more) in product(enumerate(first), enumerate(second)):
        sums[one + other] += odds * more
    return sums


@cache
def _left(part: int, count: int, picked: int) -> tuple[float, ...]:
    """The chance of each number of calm dice among these, once some are picked up."""
    odds, calm = [0.0] * (count - picked + 1), _CALM[part]
    for n in range(count + 1):
        odds[min(n, count - picked)] += comb(count, n) * calm**n * (1 - calm) ** (count - n)
    return tuple(odds)


@cache
def _rolling(lie: _Lie, rings: int, skills: int, keep: int, tn: int) -> float:
    calm = lie.calm + lie.calm_bursts
    if min(calm, keep) >= tn:
        return 0.0
    if rings or skills:
        ways, rest = (_WAYS["ring"], (rings - 1, skills)) if rings else (_WAYS["skill"], (0, skills - 1))
        return sum([n * _rolling(lie.plus(more), *rest, keep, tn) for more, n in ways.items()]) / ways.total()
    if min(sum(lie[:5]), keep) >= tn:
        return tn - calm
    if not any(lie[:3]):  # It cannot succeed, but one die must be kept.
        return float(not (calm or lie.way_out))
    kept, room = [], keep
    for count in (lie.calm_bursts, lie.strained_bursts, lie.ring_bursts, lie.calm, lie.strained):
        kept.append(min(count, room))
        room -= kept[-1]
    return kept[1] + kept[2] + kept[4] + _bonus(Pool(kept[2], kept[0] + kept[1], 0).dice, tn - sum(kept))


@cache
def _bonus(waiting: tuple[Die, ...], need: int) -> float:
    """Bonus dice are rolled one at a time, and a success is kept only while it can still matter."""
    if need <= 0 or not waiting:
        return 0.0
    total, sides = 0.0, SIDES[waiting[0]]
    for face in sides:
        rest = waiting[1:] + waiting[:1] * face.explosive
        helps = face.success and bonus_dice_reach(rest.count("ring"), rest.count("skill"), need - 1) > 0
        total += face.strife + _bonus(rest, need - 1) if helps else _bonus(rest, need)
    return total / len(sides)
