"""The four armies, and the cohorts of samurai."""

import pytest

from engine import hooks
from engine.character.sheet import Effect
from tests.engine.conflict.battlefield import TWO, field, hits, order
from tests.kit import battle, rival, samurai


def elite(cohort, **skills):
    war = field(aki=skills)
    war["aki"].effects.append(Effect(cohort))
    return war


def untrained(make, name):
    return make(name, command=0)


@pytest.mark.parametrize(
    ("kind", "strength", "discipline"),
    [("conscripts", 35, 20), ("ashigaru", 55, 35), ("samurai", 50, 60), ("horde", 65, 45)],
)
def test_the_four_armies_have_the_books_numbers(kind, strength, discipline):
    war = battle(
        [untrained(samurai, name) for name in "abc"], [untrained(rival, name) for name in "xyz"], theirs=kind
    )
    host = war.game.conflict.armies["foes"]
    assert (host.strength, host.discipline) == (strength, discipline)


def test_conscripts_assault_at_tn_3():
    war = field("conscripts")
    assert (war.tn("aki", "assault:pai"), war.tn("aki", "reinforce:0"), war.tn("pai", "assault:aki")) == (
        3,
        2,
        2,
    )


def test_rank_formation_hurts_the_next_attacker_only():
    war = field()
    war.act("aki", "reinforce:0", roll=hits(2, TWO), spend={"rank-formation": 2})
    for foe in ("pai", "ryu"):
        war.act(foe, "assault:aki")
    assert war.theirs.attrition == 2


def test_hardened_veterans_shed_their_commanders_glory_rank_more():
    war = field("samurai", aki={"glory": 58})
    war.ours.panic = 20
    war.act("ben", "rally:cho", roll=hits(3))
    assert war.ours.panic == 20 - 2 - 5


def test_each_leader_of_samurai_picks_one_of_five_cohorts():
    war = field("samurai")
    war.game.conflict.round = 0
    order(war, cohort=["cavalry", "siege", "archery"])
    assert [option.id for option in war.asked[0].options] == [
        "cavalry",
        "siege",
        "infantry",
        "archery",
        "shugenja",
    ]
    assert war.has("aki", "cavalry") and not war.has("oda", "infantry")


@pytest.mark.parametrize(
    ("cohort", "skill", "move"),
    [("cavalry", "survival", "assault:pai"), ("archery", "tactics", "reinforce:0")],
)
def test_cavalry_and_archery_deal_panic_on_a_success(cohort, skill, move):
    war = elite(cohort, **{skill: 3})
    for successes in (1, 2):
        war.act("aki", move, roll=hits(successes))
    assert war.theirs.panic == 3


def test_infantry_adds_command_to_an_assaults_bonus_successes():
    war = elite("infantry", command=3)
    for successes in (1, 3):
        war.act("aki", "assault:pai", roll=hits(successes))
    assert war.theirs.attrition == 2 * (1 + 3)


def test_siege_adds_labor_to_a_rallys_bonus_successes():
    war = elite("siege", labor=4)
    war.ours.panic = 9
    war.act("aki", "rally:ben", roll=hits(2))
    assert war.ours.panic == 9 - 1 - 4


@pytest.mark.parametrize(("prayer", "left"), [("attrition", (6, 9)), ("panic", (9, 6))])
def test_shugenja_remove_theology_in_attrition_or_panic_after_a_support_action(prayer, left):
    war = elite("shugenja", theology=3)
    war.ours.attrition = war.ours.panic = 9
    war.act("aki", "assault:pai", roll=hits(2))
    war.act("aki", "reinforce:0", roll=hits(2), prayers=prayer)
    assert (war.ours.attrition, war.ours.panic) == left


def test_facing_a_horde_costs_3_panic_a_round():
    war = field(theirs="horde")
    war.end_round()
    assert (war.ours.panic, war.theirs.panic) == (3, 0)


def test_a_horde_defiles_the_field_and_afflicts_each_leader_who_fails_tn_1():
    war = field(theirs="horde")
    war.run(war.game.announce(hooks.CONFLICT_END, None), "", "success", "", resist=[("resist", "water")] * 3)
    assert [bool(war[name].effect("afflicted", "water")) for name in ("aki", "ben", "cho", "oda")] == [
        True,
        False,
        True,
        False,
    ]
    assert war.game.conflict.terrain[-1].qualities == ["defiled"]
