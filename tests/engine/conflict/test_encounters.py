"""Opposition is drawn to suit the party."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine.character.npcs import conflict_rank
from engine.character.strife import gain_strife, remove_strife
from engine.conflict.encounters import MOST_FOES, champion, encounter, rank_of
from engine.flow.streams import Streams
from scenes.conflict import assessment
from tests.bench.fields import hero
from tests.kit import catalogue, npc, samurai, skirmish
from tests.soak.balance import GROUPS


@given(st.sampled_from(GROUPS), st.floats(1, 10), st.integers(0, 999))
def test_a_band_comes_near_its_budget_for_any_party(group, budget, seed):
    band = encounter(catalogue(), Streams(seed), group, budget, "skirmish")
    assert 1 <= len(band) <= MOST_FOES and {catalogue().profiles[name].group for name in band} == {group}
    assert sum(conflict_rank(catalogue(), "skirmish", name) for name in band) == pytest.approx(
        budget, rel=0.15
    )


def test_a_spent_budget_brings_nobody():
    assert encounter(catalogue(), Streams(1), "bandits", -0.5, "skirmish") == []


@pytest.mark.parametrize("rank", range(1, 7))
def test_there_is_a_duelist_for_every_school_rank(rank):
    assert (
        conflict_rank(catalogue(), "duel", champion(catalogue(), Streams(1), "duelists", rank, "duel"))
        == rank
    )


def test_a_hero_counts_for_their_school_rank_but_in_a_skirmish_for_what_they_bring():
    ren, tetsu, elder = hero("kakita-ren"), hero("hida-tetsu"), hero("kakita-ren", 3)
    assert [rank_of(catalogue(), who, "duel") for who in (ren, tetsu, elder)] == [1, 1, 3]
    ren, tetsu, elder = (rank_of(catalogue(), who, "skirmish") for who in (ren, tetsu, elder))
    assert ren == 1 and 1 < tetsu < 2 and 1 < elder < 2


def test_a_monk_counts_for_less_than_a_swordsman_and_a_fireball_for_more_than_none():
    unsui, ren, haruaki, without = map(hero, ("togashi-unsui", "kakita-ren", *["isawa-haruaki"] * 2))
    without.abilities.remove("the-fires-from-within")
    unsui, ren, haruaki, without = (
        rank_of(catalogue(), who, "skirmish") for who in (unsui, ren, haruaki, without)
    )
    assert unsui < ren and without < haruaki


def test_a_squad_shares_its_initiative_and_stance():
    fight = skirmish(samurai("ren"), [npc("ashigaru", name) for name in "abc"])
    fight.run(assessment(fight.game))
    assert len({(fight[name].initiative, fight[name].stance) for name in "abc"}) == 1


@pytest.mark.parametrize(("size", "times"), [(1, 1), (2, 2), (3, 2), (4, 3)])
def test_a_squad_pools_its_strife_against_two_or_three_times_one_composure(size, times):
    names, alone = "abcd"[:size], npc("ashigaru").derived["composure"]
    fight = skirmish(samurai("ren"), [*(npc("ashigaru", name) for name in names), npc("bandit")])
    fight.run(gain_strife(fight.game, fight["a"], 3, "a test"))
    remove_strife(fight.game, fight[names[-1]], 1, "a test")
    assert {(fight[name].strife, fight.stat(name, "composure")) for name in names} == {(2, times * alone)}
    assert fight["bandit"].strife == 0
