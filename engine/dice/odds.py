"""Exact odds, for a player who makes every choice in order to succeed.

Only three things matter about a die: it misses, it succeeds, or it explodes. A hand is therefore four
counts, and the same few hands recur across pools, which is why the caches below are so effective.
"""

from collections import defaultdict
from collections.abc import Sequence
from functools import cache
from math import ceil, comb
from operator import mul, sub
from typing import NamedTuple

from engine.dice.faces import SIDES, Die, Face

_EXPLODES = {die: sum(side.explosive for side in sides) / len(sides) for die, sides in SIDES.items()}
_HITS = {die: sum(side.success for side in sides) / len(sides) for die, sides in SIDES.items()}

# Explosive Ring dice, explosive Skill dice, then plain successes on each.
Hand = tuple[int, int, int, int]
# How many dice to pick up from each part of a hand, then how many Ring and Skill misses.
Reroll = tuple[int, int, int, int, int, int]
# Explosive Ring dice, explosive Skill dice and plain successes in hand, then the Ring and Skill dice to roll.
Position = tuple[int, int, int, int, int]
# The chances of meeting TN 1, TN 2 and so on, as far as some `top`.
Curve = tuple[float, ...]
_MOST = 36  # The chance of more successes is below what a float can add to a total.
_SPAN = 12  # A long curve ends at a multiple of this, so that one serves many questions.


class Pool(NamedTuple):
    ring: int
    skill: int
    keep: int
    reroll: int = 0  # Up to this many by choice; below 0, that many successes by force.
    placed: tuple[Face, ...] = ()  # Dice that count as rolled, already showing a face.

    @property
    def dice(self) -> tuple[Die, ...]:
        return tuple(["ring" if place < self.ring else "skill" for place in range(self.ring + self.skill)])


@cache
def chance(pool: Pool, tn: int) -> float:
    """The chance of at least `tn` successes."""
    return _curve(pool, tn)[-1] if tn > 0 else 1.0


def chances(pool: Pool, tn: int, count: int) -> Curve:
    """For `count` TNs from this one up, in far less time than it takes to ask for each."""
    last = max(0, tn + count - 1)
    curve = _curve(pool, max(1, ceil(last / _SPAN)) * _SPAN)
    return (1.0,) * min(count, 1 - tn) + curve[max(0, tn - 1) : last]


@cache
def outdoing(pool: Pool, rival: Pool, lead: int) -> float:
    """The chance of at least `lead` more successes than a rival who rolls first."""
    reach = (1.0, *chances(rival, 1, _MOST))
    return float(sum(map(mul, map(sub, reach, reach[1:]), chances(pool, lead, _MOST))))


@cache
def _curve(pool: Pool, top: int) -> Curve:
    a, b, c, d = placed = hand_of(pool.placed)
    keep = min(pool.keep, top)
    if not pool.reroll:
        return _rolling(a, b, c + d, pool.ring, pool.skill, keep, top)
    rings = pool.ring + sum(face.die == "ring" for face in pool.placed)
    skills = pool.skill + sum(face.die == "skill" for face in pool.placed)
    crossroads: dict[frozenset[Position], float] = defaultdict(float)
    for hits, (share, hands) in _hands(pool.ring, pool.skill, placed).items():
        if min(hits + min(0, pool.reroll), keep) >= top:  # Most throws of a large pool need no more thought.
            crossroads[frozenset([(0, 0, top, 0, 0)])] += share
            continue
        for hand, odds in hands:
            choices = [_position(hand, reroll, keep) for reroll in _rerolls(hand, rings, skills, pool.reroll)]
            crossroads[frozenset(choices)] += odds
    return _blend(list(crossroads.values()), [_best(choices, keep, top) for choices in crossroads])


@cache
def _hands(rings: int, skills: int, placed: Hand) -> dict[int, tuple[float, list[tuple[Hand, float]]]]:
    """By how many dice succeed: the chance of that, and each hand that shows it with its own."""
    a, b, c, d = placed
    found: dict[int, list[tuple[Hand, float]]] = {}
    for ring_explosive, ring_plain, ring_odds in throws_of("ring", rings):
        for skill_explosive, skill_plain, skill_odds in throws_of("skill", skills):
            hand = (a + ring_explosive, b + skill_explosive, c + ring_plain, d + skill_plain)
            found.setdefault(sum(hand), []).append((hand, ring_odds * skill_odds))
    return {hits: (sum([odds for _, odds in hands]), hands) for hits, hands in found.items()}


@cache
def _best(choices: frozenset[Position], keep: int, top: int) -> Curve:
    """Which is best depends on the TN."""
    curves = [_rolling(*position, keep, top) for position in choices]
    return tuple(map(max, *curves)) if len(curves) > 1 else curves[0]


def _blend(odds: Sequence[float], curves: Sequence[Curve]) -> Curve:
    return tuple([sum(map(mul, odds, chances)) for chances in zip(*curves, strict=True)])


def hand_of(faces: Sequence[Face]) -> Hand:
    counts = [0, 0, 0, 0]
    for face in faces:
        if face.success:
            counts[part_of(face)] += 1
    return counts[0], counts[1], counts[2], counts[3]


def wanted_reroll(hand: Hand, rings: int, skills: int, reroll: int, keep: int, tn: int) -> Reroll:
    """Of equal choices it takes the most misses and fewest hits."""

    def merit(choice: Reroll) -> tuple[float, int, int]:
        odds = _rolling(*_position(hand, choice, keep), keep, tn)[-1] if tn > 0 else 1.0
        return round(odds, 12), -sum(choice[:4]), sum(choice[4:])

    return max(_rerolls(hand, rings, skills, reroll), key=merit)


def best_reroll(faces: Sequence[Face], reroll: int, keep: int, tn: int) -> list[int]:
    """The places of the dice to pick up."""
    rings = sum(face.die == "ring" for face in faces)
    wanted = wanted_reroll(hand_of(faces), rings, len(faces) - rings, reroll, keep, tn)
    places: list[int] = []
    for part, count in enumerate(wanted):
        alike = [place for place, face in enumerate(faces) if part_of(face) == part]
        places += sorted(alike, key=lambda place: faces[place].opportunity - faces[place].strife)[:count]
    return sorted(places)


@cache
def bonus_dice_reach(rings: int, skills: int, need: int) -> float:
    """The chance that this many bonus dice, and those they lead to, add `need` successes."""
    if need <= 0:
        return 1.0
    if not rings and not skills:
        return 0.0
    die: Die = "ring" if rings else "skill"
    rest = (rings - 1, skills) if rings else (0, skills - 1)
    return (
        _EXPLODES[die] * bonus_dice_reach(rings, skills, need - 1)
        + (_HITS[die] - _EXPLODES[die]) * bonus_dice_reach(*rest, need - 1)
        + (1 - _HITS[die]) * bonus_dice_reach(*rest, need)
    )


def part_of(face: Face) -> int:
    return (0 if face.explosive else 2 if face.success else 4) + (face.die == "skill")


@cache
def throws_of(die: Die, count: int) -> tuple[tuple[int, int, float], ...]:
    """Each count of explosive and plain successes on some dice of one kind, with its chance."""
    explodes, plain, misses = _EXPLODES[die], _HITS[die] - _EXPLODES[die], 1 - _HITS[die]
    return tuple(
        (e, p, comb(count, e) * comb(count - e, p) * explodes**e * plain**p * misses ** (count - e - p))
        for e in range(count + 1)
        for p in range(count - e + 1)
    )


@cache
def _rolling(
    ring_explosive: int, skill_explosive: int, plain: int, rings: int, skills: int, keep: int, top: int
) -> Curve:
    """With a hand so far, and some dice still to roll."""
    if min(ring_explosive + skill_explosive + plain, keep) >= top:
        return (1.0,) * top
    if rings:
        throws = throws_of("ring", rings)
        curves = [
            _rolling(
                *_kept(ring_explosive + bursts, skill_explosive, plain + more, keep), 0, skills, keep, top
            )
            for bursts, more, _ in throws
        ]
    elif skills:
        throws = throws_of("skill", skills)
        curves = [
            _rolling(*_kept(ring_explosive, skill_explosive + bursts, plain + more, keep), 0, 0, keep, top)
            for bursts, more, _ in throws
        ]
    else:
        return _keeping(*_kept(ring_explosive, skill_explosive, plain, keep), top)
    return _blend([odds for _, _, odds in throws], curves)


@cache
def _keeping(rings: int, skills: int, plain: int, top: int) -> Curve:
    return tuple([bonus_dice_reach(rings, skills, tn - rings - skills - plain) for tn in range(1, top + 1)])


@cache
def _kept(ring_explosive: int, skill_explosive: int, plain: int, keep: int) -> tuple[int, int, int]:
    """An explosive Skill die is the best to keep, since its bonus die hits most often."""
    skills = min(skill_explosive, keep)
    rings = min(ring_explosive, keep - skills)
    return rings, skills, min(plain, keep - skills - rings)


def _position(hand: Hand, reroll: Reroll, keep: int) -> Position:
    """Only what could still be kept is counted, so that many hands come to one position."""
    a, b, c, d, ring_misses, skill_misses = reroll
    rings, skills, plain = _kept(hand[0] - a, hand[1] - b, hand[2] + hand[3] - c - d, keep)
    return rings, skills, plain, a + c + ring_misses, b + d + skill_misses


def _rerolls(hand: Hand, rings: int, skills: int, reroll: int) -> list[Reroll]:
    """Only those that could be best: a Skill die rolls better than a Ring die, and a lesser face is the cheaper to lose."""
    a, b, c, d = hand
    if reroll < 0:
        d = min(d, -reroll)
        c = min(c, -reroll - d)
        bursts = min(a + b, -reroll - c - d)
        return [(ring, bursts - ring, c, d, 0, 0) for ring in range(max(0, bursts - b), min(a, bursts) + 1)]
    skill_misses, ring_misses = min(skills - b - d, reroll), rings - a - c
    room = reroll - skill_misses
    # Picking up a plain success can pay when only an explosion will reach the TN.
    found = [
        (0, 0, 0, plain, min(ring_misses, room - plain), skill_misses) for plain in range(min(d, room) + 1)
    ]
    spare = min(c, room - d - ring_misses)
    return found + [(0, 0, plain, d, ring_misses, skill_misses) for plain in range(1, spare + 1)]
