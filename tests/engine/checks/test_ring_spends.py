"""The opportunity spends open to any check."""

import pytest

from engine.checks.check import Attempt
from engine.story.script import Choice, Clock, Detail, Ground, Outcome, Trial
from tests.kit import narrative, rival, samurai, skirmish
from tests.stories import choose, story

ONE, TWO, THREE = ("opportunity " * count for count in (1, 2, 3))


def room(strife=0, **scene):
    foe = rival("foe", "bluntness", demeanor="gruff", strife=strife)
    return narrative([samurai("aki", strife=strife), samurai("ben", strife=strife)], foe, **scene)


def preview(play, name, skill, ring):
    return Attempt(play.game, play[name], skill, 3, ring).work_out()


def risky(ring, **failure):
    choice = Choice(
        "try", "Try", check=Trial("labor", ring, 3), success=Outcome(), failure=Outcome(**failure)
    )
    return story(choices=(choice,), clocks={"tide": Clock("Tide", 6)})


@pytest.mark.parametrize(
    ("by", "ring", "skill", "spend"),
    [
        ("luck", "earth", "labor", "notice-luck"),
        *((ring, ring, "labor", f"notice-{ring}") for ring in ("air", "earth", "fire", "water", "void")),
        ("supernatural", "void", "labor", "sense"),
        ("insight", "fire", "culture", "notice-insight"),
        ("lead", "water", "culture", "notice-lead"),
    ],
)
def test_one_opportunity_turns_up_a_hidden_detail_once(by, ring, skill, spend):
    play = room(details=(Detail(text="A wet footprint.", by=by),))
    play.check("aki", skill, ring, 2, ONE, spend={spend: 1})
    assert "A wet footprint." in play.told
    play.check("aki", skill, ring, 2, ONE)
    assert spend not in play.offered()


def test_the_easiest_way_to_sway_someone_is_their_demeanor():
    play = room()
    play.check("aki", "courtesy", "water", 2, ONE, targets=["foe"], spend={"easiest": 1})
    assert "Foe is gruff" in play.told


def test_the_easiest_way_reveals_concealed_tns():
    hidden = Choice(
        "peer", "Peer", check=Trial("culture", "air", 5, concealed=True), success=Outcome(), failure=Outcome()
    )
    play = story(choices=(hidden,))
    play.check("aki", "labor", "earth", 2, ONE, spend={"easiest": 1})
    assert choose(play, "peer").check.tns == [5]
    assert play["aki"].void_points == 0


@pytest.mark.parametrize(("roll", "cost"), [(TWO, 1), ("success " + TWO, 2)])
def test_helping_the_next_to_try_costs_one_on_a_failure_and_two_on_a_success(roll, cost):
    play = room()
    check = play.check("aki", "labor", "earth", 1, roll, spend={"prepare": "ben"})
    assert check.opportunities == 2 - cost
    assert preview(play, "ben", "culture", "air").pool[:3] == (3, 2, 3)
    assert play.check("ben", "labor", "air", 2).pool[:3] == (3, 3, 4)
    assert preview(play, "ben", "labor", "air").pool[:3] == (3, 2, 3)


def test_air_observes_a_detail_about_someone():
    play = room()
    play.check("aki", "labor", "air", 2, ONE, spend={"observe": "foe"})
    assert "Bluntness" in play.told


def test_air_reads_demeanor_and_strife_even_of_one_whose_composure_is_known():
    play = room(strife=5)
    play["foe"].known.append("composure")
    play.check("aki", "labor", "air", 2, ONE, spend={"read": "foe"})
    assert "Foe is gruff" in play.told
    assert "Foe has 5 strife" in play.told


@pytest.mark.parametrize(("spend", "flags"), [({"subtle": 1}, []), ({}, ["noticed"])])
def test_air_is_subtle(spend, flags):
    play = risky("air", seen=Outcome(set="noticed"))
    choose(play, "try", ONE, spend=spend)
    assert play.game.world.progress.flags == flags


@pytest.mark.parametrize(("times", "wounds"), [(1, 3), (2, 1)])
def test_earth_is_careful(times, wounds):
    play = risky("earth", wounds=5)
    choose(play, "try", TWO, spend={"careful": times})
    assert play["aki"].wounds == wounds


def test_earth_eases_two_strife_from_each_other_character_chosen():
    play = room(strife=5)
    play.check("aki", "labor", "earth", 2, THREE, spend=[("soothe", "ben"), ("soothe", "foe")])
    assert [play[name].strife for name in ("aki", "ben", "foe")] == [5, 3, 3]
    assert "soothe" not in [option.id for option in play.asked[-1].options]


def test_fire_gives_two_strife_to_each_character_chosen_but_once():
    play = room()
    play.check("aki", "labor", "fire", 2, TWO, spend={"inflame": "foe"})
    assert play["foe"].strife == 2
    assert "inflame" not in [option.id for option in play.asked[-1].options]


def test_needling_a_bystander_outside_a_conflict_is_worse_than_spending_nothing():
    play = room()
    play.check("aki", "labor", "fire", 2, TWO)
    offers = {offer.id: offer for offer in play.asked[0].options}
    needle = offers["inflame"]
    assert needle.worth + max(way.worth for way in needle.ways) < offers["done"].worth


def test_fire_is_flashy_only_before_an_audience():
    private, public = room(), room(public=True)
    private.check("aki", "labor", "fire", 1, "success " + ONE)
    public.check("aki", "labor", "fire", 1, "success " + ONE, spend={"flashy": 1})
    assert "flashy" not in private.offered()
    assert public["aki"].glory == 41


@pytest.mark.parametrize(("times", "ticks"), [(1, 2), (2, 1)])
def test_water_is_efficient(times, ticks):
    play = risky("water", clock=("tide",) * 3)
    choose(play, "try", TWO, spend={"efficient": times})
    assert play.game.world.progress.clocks == {"tide": ticks}


def test_water_sheds_two_strife_for_each():
    play = room(strife=5)
    play.check("aki", "labor", "water", 2, TWO, spend={"calm": 2})
    assert play["aki"].strife == 1


def test_water_spots_terrain_that_nobody_had_noticed():
    fight = skirmish(samurai("aki"), rival("foe"), terrain=(Ground("reeds", "obscuring", (0, 0), True),))
    assert fight.tn("foe", "strike:aki") == 2
    fight.act("aki", "strike:foe", "water", ONE, spend={"ground": 1})
    assert fight.tn("foe", "strike:aki") == 3


def test_water_finds_an_unarmed_fighter_something_to_swing():
    fight = skirmish(samurai("aki", gear=()), rival("foe"))
    fight.act("aki", "strike:foe", "water", ONE, spend={"improvise": "improvised-blunt"})
    fight.act("aki", [("ready", "improvised-blunt-2"), "strike:foe"], roll="success success")
    assert fight["foe"].wounds == 2 + 2


def test_void_senses_the_supernatural():
    play = narrative(samurai("aki"), [rival("fox", nature=("spirit",)), rival("man")])
    play.check("aki", "labor", "void", 2, ONE, spend={"sense": 1})
    assert "wrong around Fox." in play.told


def test_void_lowers_the_next_tn_of_a_named_ring():
    play = room()
    play.check("aki", "labor", "void", 2, ONE, spend={"attune": "fire"})
    assert [play.check("aki", "games", ring, 3).tn.total for ring in ("air", "fire", "fire")] == [3, 2, 3]


@pytest.mark.parametrize(
    ("ring", "costs"),
    [
        ("air", {"read": 1, "calm": 2, "inflame": 2}),
        ("earth", {"soothe": 1, "calm": 2, "inflame": 2}),
        ("fire", {"inflame": 1, "read": 2, "soothe": 2}),
        ("water", {"calm": 1, "read": 2, "soothe": 2}),
        ("void", {"attune": 1, "read": 2, "soothe": 2, "calm": 2, "inflame": 2}),
    ],
)
def test_another_rings_spends_cost_double_and_the_opposite_rings_cannot_be_had(ring, costs):
    play = room(strife=5)
    play.check("aki", "labor", ring, 2, TWO)
    typical = ("read", "soothe", "inflame", "calm", "attune")
    assert {offer.id: offer.cost for offer in play.asked[0].options if offer.id in typical} == costs


def test_a_spend_that_would_do_nothing_is_not_offered():
    play = narrative(samurai("aki"))
    play.check("aki", "labor", "void", 2, THREE)
    idle = {"calm", "soothe", "inflame", "read", "careful", "subtle", "efficient", "notice-luck"}
    assert "attune" in play.offered()
    assert not idle & set(play.offered())
