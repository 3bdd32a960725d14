from functools import cache
from itertools import combinations, product

import pytest

from engine.dice.faces import SIDES
from engine.dice.odds import Pool, best_reroll, chance
from engine.dice.strife_odds import expected_strife


def best(outcomes):
    """Each is a chance of success and the strife to expect."""
    return max(outcomes, key=lambda outcome: (round(outcome[0], 12), -outcome[1]))


def mean(outcomes):
    outcomes = list(outcomes)
    return tuple(sum(column) / len(outcomes) for column in zip(*outcomes, strict=True))


@cache
def bonus(waiting, need):
    if need <= 0 or not waiting:
        return float(need <= 0), 0.0

    def choices(face):
        odds, strife = bonus(waiting[1:] + waiting[:1] * face.explosive, need - face.success)
        return [(odds, strife + face.strife), bonus(waiting[1:], need)]

    return mean(best(choices(face)) for face in SIDES[waiting[0]])


@cache
def keeping(faces, keep, tn):
    def outcome(hand):
        odds, strife = bonus(tuple(f.die for f in hand if f.explosive), tn - sum(f.success for f in hand))
        return odds, strife + sum(f.strife for f in hand)

    return best(outcome(hand) for size in range(1, keep + 1) for hand in combinations(faces, size))


def in_order(faces):
    return tuple(sorted(faces, key=lambda face: (face.die, -face.strife, face.symbols)))


def brute_force(pool, tn):
    """Every side of every die, every way to keep, and both answers to every bonus die."""

    @cache
    def rerolling(faces):
        places = best_reroll(faces, pool.reroll, pool.keep, tn)
        rest = [face for place, face in enumerate(faces) if place not in places]
        throws = product(*(SIDES[faces[place].die] for place in places))
        return mean(keeping(in_order([*rest, *fresh]), pool.keep, tn) for fresh in throws)

    return mean(rerolling(in_order(faces)) for faces in product(*(SIDES[die] for die in pool.dice)))


def test_one_ring_die_must_be_kept_and_half_its_sides_show_strife():
    assert expected_strife(Pool(1, 0, 1), 1) == pytest.approx(1 / 2)


@pytest.mark.parametrize("reroll", [0, 2, -2])
@pytest.mark.parametrize(("ring", "skill", "keep"), [(1, 0, 1), (1, 2, 1), (2, 1, 2), (3, 0, 3), (3, 1, 2)])
def test_strife_agrees_with_brute_force(ring, skill, keep, reroll):
    pool = Pool(ring, skill, keep, reroll)
    for tn in (1, 2, 4):
        assert (chance(pool, tn), expected_strife(pool, tn)) == pytest.approx(
            brute_force(pool, tn), abs=1e-10
        )
