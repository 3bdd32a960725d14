"""The kata of rank 1, and the clans' own."""

import pytest

from tests.content.techniques.dojo import asked, dice, severities, tns
from tests.kit import rival, samurai, skirmish


def test_iaijutsu_draws_and_deals_deadliness_from_range_two():
    fight = skirmish(samurai("kakita", "iaijutsu"), rival("foe"), range=2)
    fight.act("kakita", "iaijutsu:foe", roll="success success success")
    assert fight["foe"].wounds == 5 + 1
    assert (fight["kakita"].position, fight["kakita"].item("katana").grip) == (0, 1)
    assert "iaijutsu:foe" not in fight.moves("kakita")


def test_iaijutsu_can_end_with_the_blade_sheathed():
    fight = skirmish(samurai("kakita", "iaijutsu"), rival("foe"))
    fight.act(
        "kakita", "iaijutsu:foe", roll="success+opportunity success+opportunity", spend={"resheathe": 1}
    )
    assert "iaijutsu:foe" in fight.moves("kakita")


def test_striking_as_air_hinders_only_the_first_attack():
    fight = skirmish(samurai("kakita", "striking-as-air"), rival("foe"))
    fight.act("kakita", "strike:foe", "air", "opportunity opportunity", spend={"striking-as-air": 2})
    assert fight.tn("foe", "strike:kakita") == 2 + 1 + 2
    fight.act("foe", "strike:kakita")
    assert fight.tn("foe", "strike:kakita") == 2 + 1


def test_striking_as_earth_blunts_the_next_blow():
    hida = samurai("hida", "striking-as-earth", gear=("katana", "ashigaru-armor"))
    fight = skirmish(hida, rival("foe", gear=("tetsubo",)))
    fight.act("hida", "strike:foe", "earth", "opportunity opportunity", spend={"striking-as-earth": 2})
    fight.act("foe", "strike:hida", roll="success success")
    assert fight["hida"].wounds == 8 - 3 - 2


def test_striking_as_water_opens_armor_until_the_end_of_the_next_turn():
    fight = skirmish(samurai("hida", "striking-as-water"), rival("foe", gear=("katana", "lacquered-armor")))
    fight.act("hida", "strike:foe", "water", "success success opportunity", spend={"striking-as-water": 1})
    assert fight["foe"].wounds == 4 - (4 - 2)
    assert fight.stat("foe", "physical") == 2
    fight.act("hida", "hold")
    assert fight.stat("foe", "physical") == 4


def test_lord_hidas_grip_holds_a_giant_for_the_others():
    fight = skirmish(
        [samurai("hida", "lord-hidas-grip"), samurai("friend")],
        [rival("ogre", silhouette=4, void=5), rival("man")],
    )
    assert "lord-hidas-grip:man" not in fight.moves("hida")
    assert fight.tn("hida", "lord-hidas-grip:ogre") == 4
    fight.act("hida", "lord-hidas-grip:ogre", roll="explosive success success", then=["success"])
    assert fight.has("ogre", "immobilized")
    assert fight.moves("friend")["strike:ogre"].check("fire").pool.keep == 4


def test_lord_hidas_grip_assists_every_attack_until_the_crabs_next_turn():
    fight = skirmish([samurai("hida", "lord-hidas-grip"), samurai("friend")], rival("troll", silhouette=3))
    fight.act("hida", "lord-hidas-grip:troll", roll=dice(3))
    fight.act("friend", "strike:troll")
    assert fight.moves("friend")["strike:troll"].check("fire").pool.keep == 4
    fight.act("hida", "hold")
    assert fight.moves("friend")["strike:troll"].check("fire").pool.keep == 3


def test_lord_hidas_grip_topples_against_the_school_rank():
    fight = skirmish(samurai("hida", "lord-hidas-grip", rank=4, void=4), rival("troll", silhouette=3))
    fight.act("hida", "lord-hidas-grip:troll", roll=dice(3, 1), spend={"topple": 1}, then=[dice(3)])
    assert tns(fight, "troll") == [4]
    assert fight.has("troll", "prone")


def shiba_and_ward(rank=2):
    shiba = samurai("shiba", "lord-shibas-selflessness", rank=rank)
    return skirmish([shiba, samurai("isawa"), samurai("far")], rival("foe"))


def test_lord_shibas_selflessness_draws_attacks_for_a_round_a_rank():
    fight = shiba_and_ward()
    fight["far"].position = 2
    fight.act("shiba", "lord-shibas-selflessness", roll=dice(2, 1), spend={"stand-fast": 1})
    for _ in range(2):
        assert {"strike:shiba", "strike:far"} <= set(fight.moves("foe"))
        assert not {"strike:isawa", "challenge:isawa"} & set(fight.moves("foe"))
        assert (fight.tn("foe", "strike:shiba"), fight.tn("foe", "challenge:shiba")) == (2 + 1, 1 + 1)
        fight.act("shiba", "hold")
    assert "strike:isawa" in fight.moves("foe")
    assert fight.tn("foe", "strike:shiba") == 2
    assert fight["shiba"].used["lord-shibas-selflessness"] == "chapter"
    assert "lord-shibas-selflessness" not in fight.moves("shiba")


def test_lord_shibas_selflessness_is_no_help_from_out_of_reach_or_on_a_failure():
    fight = shiba_and_ward()
    fight.act("shiba", "lord-shibas-selflessness", roll=dice(2))
    fight["shiba"].position = -4
    assert "strike:isawa" in fight.moves("foe")
    failed = shiba_and_ward()
    failed.act("shiba", "lord-shibas-selflessness", roll=dice(1, 1))
    assert "stand-fast" not in failed.offered()
    assert "strike:isawa" in failed.moves("foe")


def test_iaijutsu_can_draw_a_second_blade():
    fight = skirmish(samurai("kakita", "iaijutsu", gear=("katana", "wakizashi")), rival("foe"))
    fight.act("kakita", "iaijutsu:foe", roll=dice(2, 1), spend={"second-blade": 1})
    assert [fight["kakita"].item(blade).grip for blade in ("katana", "wakizashi")] == [1, 1]


def test_iaijutsu_follows_putting_the_blade_away_in_the_same_turn():
    fight = skirmish(samurai("kakita", "iaijutsu"), rival("foe")).draw("kakita")
    fight.act("kakita", [("ready", "katana-0"), "iaijutsu:foe"], roll=dice(2))
    assert fight["foe"].wounds == 5


def test_iaijutsu_needs_a_razor_edge():
    assert "iaijutsu:foe" not in skirmish(samurai("ren", "iaijutsu", gear=("jian",)), rival("foe")).moves(
        "ren"
    )


def test_soaring_slice_throws_the_spare_blade_for_its_damage():
    fight = skirmish(samurai("ren", "soaring-slice", gear=("katana", "wakizashi")), rival("foe"), range=3)
    assert fight.moves("ren")["soaring-slice:foe"].attempt.skill == "melee"
    fight.act("ren", "soaring-slice:foe", roll=dice(3))
    assert fight["foe"].wounds == 3 + 1
    assert (fight["ren"].position, fight["ren"].item("wakizashi").dropped) == (0, 3)


def test_soaring_slice_needs_a_one_handed_grip():
    fight = skirmish(samurai("ren", "soaring-slice"), rival("foe"), range=2).draw("ren")
    assert "soaring-slice:foe" not in fight.moves("ren")


@pytest.mark.parametrize(("spend", "wounds"), [({"soar": 1}, 4), ({}, 0)])
def test_soaring_slice_carries_farther_only_with_opportunity(spend, wounds):
    fight = skirmish(samurai("ren", "soaring-slice"), rival("foe"), range=6)
    fight.act("ren", "soaring-slice:foe", roll=dice(2, 1), spend=spend)
    assert (fight["ren"].position, fight["foe"].wounds) == (2, wounds)


def test_soaring_slice_opens_the_target_to_one_attack():
    fight = skirmish([samurai("ren", "soaring-slice"), samurai("friend")], rival("foe"), range=2)
    fight.act("ren", "soaring-slice:foe", roll=dice(0, 1), spend={"distract": 1})
    assert fight.tn("friend", "strike:foe") == 1
    fight.act("friend", "strike:foe")
    assert fight.tn("friend", "strike:foe") == 2


def test_striking_as_air_lapses_when_the_next_turn_begins():
    fight = skirmish(samurai("kakita", "striking-as-air"), rival("foe"))
    fight.act("kakita", "strike:foe", "air", dice(0, 2), spend={"striking-as-air": 2})
    fight.act("kakita", "hold")
    assert fight.tn("foe", "strike:kakita") == 2


@pytest.mark.parametrize("ring", ["air", "earth", "fire", "water"])
def test_striking_as_an_element_needs_its_own_ring(ring):
    kata = [f"striking-as-{element}" for element in ("air", "earth", "fire", "water")]
    fight = skirmish(samurai("ren", *kata), rival("foe", gear=("ashigaru-armor",)))
    fight.act("ren", "strike:foe", ring, dice(0, 1))
    assert set(fight.offered()) & set(kata) == {f"striking-as-{ring}"}


def test_striking_as_fire_worsens_only_the_next_critical_strike():
    fight = skirmish(
        samurai("ren", "striking-as-fire", fire=4, void=4, gear=("club",)), rival("foe", earth=9)
    )
    fight.act("ren", "strike:foe", "fire", dice(0, 2), spend={"striking-as-fire": 2})
    for _ in range(2):
        fight.act("ren", "strike:foe", roll=dice(2, 2), spend={"critical": 1})
    assert severities(fight) == [2 + 2, 2]


def test_striking_as_fire_lapses_at_the_end_of_the_next_turn():
    fight = skirmish(samurai("ren", "striking-as-fire"), rival("foe"))
    fight.act("ren", "strike:foe", "fire", dice(0, 1), spend={"striking-as-fire": 1})
    assert fight.has("foe", "exposed")
    fight.act("ren", "hold")
    assert not fight.has("foe", "exposed")


def felled(**numbers):
    hida = samurai("hida", "warriors-resolve", **{"void_points": 2, "honor": 47, "wounds": 11} | numbers)
    return skirmish(hida, rival("foe", gear=("club",)))


def test_warriors_resolve_stands_up_once_a_scene():
    fight = felled()
    fight.act("foe", "strike:hida", roll=dice(2), reaction="yes")
    assert (fight["hida"].wounds, fight["hida"].void_points, fight["hida"].able) == (12 - 4, 1, True)
    fight.act("foe", "strike:hida", roll=dice(2))
    assert not asked(fight, "reaction")
    assert not fight["hida"].able


def test_warriors_resolve_can_wait_for_ones_own_turn():
    fight = felled()
    fight.act("foe", "strike:hida", roll=dice(2), reaction="no")
    assert not fight["hida"].able
    fight.act("hida", "hold", reaction="yes")
    assert fight["hida"].wounds == 12 - 4


@pytest.mark.parametrize(
    "numbers", [{"void_points": 0}, {"wounds": 20}, {"habits": {"warriors-resolve": False}}]
)
def test_warriors_resolve_needs_a_void_point_a_waking_mind_and_the_will(numbers):
    fight = felled(**numbers)
    fight.act("foe", "strike:hida", roll=dice(2))
    assert not asked(fight, "reaction")
    assert not fight["hida"].able
