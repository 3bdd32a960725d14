from functools import cache
from itertools import combinations, product
from math import prod

import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine.dice.faces import SIDES
from engine.dice.odds import Pool, best_reroll, chance, chances, outdoing
from tests.oracles import icepool_chance

# Written out from the rulings, and not taken from the engine: the chances of a miss, a success and an explosion.
KINDS = {"ring": (3 / 6, 2 / 6, 1 / 6), "skill": (5 / 12, 5 / 12, 2 / 12)}


@cache
def bonus_reaches(dice, need):
    if need <= 0 or not dice:
        return float(need <= 0)
    miss, hit, burst = KINDS[dice[0]]
    return (
        miss * bonus_reaches(dice[1:], need)
        + hit * bonus_reaches(dice[1:], need - 1)
        + burst * bonus_reaches(dice, need - 1)
    )


@cache
def best_keep(dice, shown, keep, tn):
    hands = combinations(range(len(dice)), min(keep, len(dice)))
    return max(
        bonus_reaches(
            tuple(dice[at] for at in hand if shown[at] == 2), tn - sum(shown[at] > 0 for at in hand)
        )
        for hand in hands
    )


def rolling(dice, shown, places, value):
    total = 0.0
    for fresh in product(range(3), repeat=len(places)):
        after = tuple(dict(zip(places, fresh, strict=True)).get(at, old) for at, old in enumerate(shown))
        total += prod(KINDS[dice[at]][kind] for at, kind in zip(places, fresh, strict=True)) * value(after)
    return total


def brute_force(pool, tn):
    """Tries every reroll and every way to keep, on every roll."""
    dice = ("ring",) * pool.ring + ("skill",) * pool.skill

    def after_rerolls(shown):
        hits = [at for at, kind in enumerate(shown) if kind]
        free = [places for size in range(pool.reroll + 1) for places in combinations(range(len(dice)), size)]
        choices = free or combinations(hits, min(-pool.reroll, len(hits)))
        return max(
            rolling(dice, shown, places, lambda final: best_keep(dice, final, pool.keep, tn))
            for places in choices
        )

    return rolling(dice, (0,) * len(dice), range(len(dice)), after_rerolls)


def test_the_dice_have_the_faces_in_the_rulings():
    counts = {
        die: [
            sum(getattr(face, symbol) for face in sides)
            for symbol in ("success", "explosive", "opportunity", "strife")
        ]
        for die, sides in SIDES.items()
    }
    assert counts == {"ring": [3, 1, 2, 3], "skill": [7, 2, 4, 3]}


@pytest.mark.parametrize(("tn", "expected"), [(1, 0.9783), (2, 0.8734), (3, 0.6546)])
def test_ring_three_with_skill_two(tn, expected):
    assert chance(Pool(3, 2, 3), tn) == pytest.approx(expected, abs=5e-5)


@given(st.integers(1, 3), st.integers(0, 2), st.integers(1, 6), st.sampled_from([0, 2, 3, -2]))
def test_odds_agree_with_brute_force(ring, skill, tn, reroll):
    pool = Pool(ring, skill, ring, reroll)
    assert chance(pool, tn) == pytest.approx(brute_force(pool, tn), abs=1e-12)


@given(st.integers(1, 3), st.integers(0, 2), st.integers(-9, 12), st.sampled_from([0, 1, 4, -1, -4]))
def test_a_run_of_tns_agrees_with_brute_force(ring, skill, first, reroll):
    pool = Pool(ring, skill, ring, reroll)
    found = chances(pool, first, 8)
    assert len(found) == 8
    for place in (0, 7):
        assert found[place] == pytest.approx(brute_force(pool, first + place), abs=1e-12)


@pytest.mark.parametrize(("ring", "skill"), [(1, 0), (2, 3), (3, 1), (4, 4), (5, 5)])
def test_odds_agree_with_icepool(ring, skill):
    for tn in range(1, 9):
        assert chance(Pool(ring, skill, ring), tn) == pytest.approx(icepool_chance(ring, skill, tn), abs=1e-9)


@given(st.integers(1, 6), st.integers(0, 5), st.integers(1, 8))
def test_help_never_hurts(ring, skill, tn):
    plain = chance(Pool(ring, skill, ring), tn)
    # Where only explosions can reach the TN, even a forced reroll is one more try at them.
    assert tn > ring or chance(Pool(ring, skill, ring, -2), tn) <= plain + 1e-12
    for better in (Pool(ring, skill, ring, 2), Pool(ring, skill + 1, ring), Pool(ring + 1, skill, ring + 1)):
        assert chance(better, tn) >= plain - 1e-12


@given(st.lists(st.sampled_from(SIDES["ring"] + SIDES["skill"]), min_size=1, max_size=8), st.integers(1, 5))
def test_an_adversity_rerolls_two_successes_or_all_there_are(faces, tn):
    places = best_reroll(faces, -2, 3, tn)
    assert all(faces[place].success for place in places)
    assert len(places) == min(2, sum(face.success for face in faces))


@pytest.mark.parametrize("lead", [-2, 0, 1, 3])
def test_outdoing_a_rival_sums_over_what_they_roll(lead):
    def reach(ring, skill, tn):
        return icepool_chance(ring, skill, tn) if tn > 0 else 1.0

    expected = sum((reach(2, 1, n) - reach(2, 1, n + 1)) * reach(3, 2, n + lead) for n in range(10))
    assert outdoing(Pool(3, 2, 3), Pool(2, 1, 2), lead) == pytest.approx(expected, abs=1e-5)
