"""Exact odds, for a player who makes every choice in order to succeed.

Only three things matter about a die: it misses, it succeeds, or it explodes. A hand is therefore four
counts, and the same few hands recur across pools, which is why the caches below are so effective.
"""

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import product
from math import comb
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
    if tn <= 0:
        return 1.0
    keep = pool.keep
    if not pool.reroll:
        a, b, c, d = hand_of(pool.placed)
        return _rolling(a, b, min(c + d, keep), pool.ring, pool.skill, keep, tn)
    total = 0.0
    for hits, (share, _) in _hands(pool.ring, pool.skill, hand_of(pool.placed)).items():
        if min(hits + min(0, pool.reroll), keep) >= tn:  # Most throws of a large pool need no more thought.
            total += share
        else:
            positions, throws = _crossroads(pool, hits)
            value = [_rolling(*position, keep, tn) for position in positions].__getitem__
            total += sum([odds * max(map(value, choices)) for choices, odds in throws])
    return total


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
def _crossroads(
    pool: Pool, hits: int
) -> tuple[tuple[Position, ...], tuple[tuple[tuple[int, ...], float], ...]]:
    """Every position that a reroll can leave; then each set of them that such a throw can offer, with its chance.

    None of this depends on the TN, and a menu asks about many TNs for each pool.
    """
    rings = pool.ring + sum(face.die == "ring" for face in pool.placed)
    skills = pool.skill + sum(face.die == "skill" for face in pool.placed)
    positions: dict[Position, int] = {}
    throws: dict[tuple[int, ...], float] = {}
    for hand, odds in _hands(pool.ring, pool.skill, hand_of(pool.placed))[hits][1]:
        choices = tuple(
            [
                positions.setdefault(_position(hand, reroll, pool.keep), len(positions))
                for reroll in _rerolls(hand, rings, skills, pool.reroll)
            ]
        )
        throws[choices] = throws.get(choices, 0.0) + odds
    return tuple(positions), tuple(throws.items())


def hand_of(faces: Sequence[Face]) -> Hand:
    counts = [0, 0, 0, 0]
    for face in faces:
        if face.success:
            counts[part_of(face)] += 1
    return counts[0], counts[1], counts[2], counts[3]


def wanted_reroll(hand: Hand, rings: int, skills: int, reroll: int, keep: int, tn: int) -> Reroll:
    """Of equal choices it takes the most misses and fewest hits."""
    return max(
        _rerolls(hand, rings, skills, reroll),
        key=lambda choice: (
            round(_rolling(*_position(hand, choice, keep), keep, tn), 12),
            -sum(choice[:4]),
            sum(choice[4:]),
        ),
    )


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
    ring_explosive: int, skill_explosive: int, plain: int, rings: int, skills: int, keep: int, tn: int
) -> float:
    """The chance of success with a hand so far and some dice still to roll."""
    if min(ring_explosive + skill_explosive + plain, keep) >= tn:
        return 1.0
    total = 0.0
    if rings:
        for explosive, more, odds in throws_of("ring", rings):
            bursts = min(ring_explosive + explosive, keep)
            total += odds * _rolling(
                bursts, skill_explosive, min(plain + more, keep - bursts), 0, skills, keep, tn
            )
        return total
    for explosive, more, odds in throws_of("skill", skills):
        # An explosive Skill die is the best to keep, since its bonus die hits most often.
        kept_skills = min(skill_explosive + explosive, keep)
        kept_rings = min(ring_explosive, keep - kept_skills)
        shown = min(kept_skills + kept_rings + plain + more, keep)
        total += odds * bonus_dice_reach(kept_rings, kept_skills, tn - shown)
    return total


def _position(hand: Hand, reroll: Reroll, keep: int) -> Position:
    """Only what could still be kept is counted, so that many hands come to one position."""
    a, b, c, d, ring_misses, skill_misses = reroll
    skills = min(hand[1] - b, keep)
    rings = min(hand[0] - a, keep - skills)
    plain = min(hand[2] + hand[3] - c - d, keep - skills - rings)
    return rings, skills, plain, a + c + ring_misses, b + d + skill_misses


def _rerolls(hand: Hand, rings: int, skills: int, reroll: int) -> Iterator[Reroll]:
    if reroll < 0:
        forced = min(-reroll, sum(hand))
        for a, b, c in product(*(range(min(count, forced) + 1) for count in hand[:3])):
            if 0 <= (d := forced - a - b - c) <= hand[3]:
                yield a, b, c, d, 0, 0
        return
    # Picking up a plain success can pay when only an explosion will reach the TN. Misses are always
    # worth picking up, and Skill dice first, so they fill whatever room is left.
    for d in range(min(hand[3], reroll) + 1):
        for c in range(min(hand[2], reroll - d) + 1):
            skill_misses = min(skills - hand[1] - hand[3], reroll - c - d)
            ring_misses = min(rings - hand[0] - hand[2], reroll - c - d - skill_misses)
            yield 0, 0, c, d, ring_misses, skill_misses
