import pytest

from engine.character.conditions import inflict, kill
from engine.conflict.common import turn_into
from scenes import conflict
from tests.content.techniques.invocations.shrine import cast, facing, ground, offers, strike
from tests.kit import rival, samurai


def plated():
    return rival("foe", gear=("katana", "lacquered-armor"))


def test_tetsubo_of_earth_knocks_down_and_is_swung_with_theology():
    fight = facing("tetsubo-of-earth", theology=4, melee=0, gear=("katana",)).draw("isawa")
    cast(fight, "tetsubo-of-earth")
    katana = fight["isawa"].item("katana")
    assert (katana.grip, katana.dropped, fight.moves("isawa")["strike:foe"].check().pool.skill) == (
        0,
        None,
        4,
    )
    strike(fight, "isawa", "foe")
    assert (fight["foe"].wounds, fight.has("foe", "prone")) == (8, True)
    assert not offers(fight, "tetsubo-of-earth")


def test_a_conjured_weapon_can_strike_at_once_and_goes_with_the_fight():
    fight = facing("tetsubo-of-earth")
    cast(fight, "tetsubo-of-earth", 0, 2, spend={"at-once": 1}, then=["success success"])
    assert fight["foe"].wounds == 8
    fight.game.conflict.result = "victory"
    fight.run(conflict.resolution(fight.game))
    assert not fight["isawa"].item("stone-tetsubo")


def test_katana_of_fire_ignores_armor_and_a_great_hit_ignites():
    fight = facing("katana-of-fire", foes=plated(), void=5)
    cast(fight, "katana-of-fire")
    strike(fight, "isawa", "foe")
    assert (fight["foe"].wounds, fight.has("foe", "burning")) == (4, False)
    strike(fight, "isawa", "foe", "success " * 5)
    assert fight.has("foe", "burning")


def test_bo_of_water_flows_into_a_bow_once_a_round():
    fight = facing("bo-of-water", range=5)
    cast(fight, "bo-of-water")
    assert "strike:foe" not in fight.moves("isawa")
    fight.act("isawa", [("reshape", "water-bow"), "strike:foe"], roll="success success")
    assert fight["foe"].wounds == 5
    assert "reshape" not in fight.moves("isawa")


@pytest.mark.parametrize(
    ("extras", "kind"), [((), "lightning-katana"), (("naginata",), "lightning-naginata")]
)
def test_the_souls_blade_ignores_every_resistance(extras, kind):
    fight = facing("the-souls-blade", foes=rival("foe", gear=("stone-skin",)))
    cast(fight, "the-souls-blade", 0, 1, extras=extras, spend={"at-once": 1}, then=["success success"])
    assert (fight["foe"].wounds, bool(fight["isawa"].item(kind))) == (7, True)


def test_ever_changing_waves_makes_a_tiger_that_cannot_pray():
    fight = facing("ever-changing-waves", "grasp-of-earth", gear=("katana",))
    cast(fight, "ever-changing-waves")
    assert (fight.stat("isawa", "physical"), fight.stat("isawa", "pace")) == (3, 3)
    assert not offers(fight, "grasp-of-earth")
    strike(fight, "isawa", "foe")
    assert fight["foe"].wounds == 8
    fight.act("isawa", [("revert", ""), "hold"])
    assert offers(fight, "grasp-of-earth")
    assert not fight["isawa"].item("tiger-claws")


def test_ever_changing_waves_makes_an_eagle_that_is_hard_to_reach():
    fight = facing("ever-changing-waves")
    cast(fight, "ever-changing-waves", extras=("eagle",))
    assert (fight.stat("isawa", "physical"), fight.tn("foe", "strike:isawa")) == (0, 4)


def risen(spell, *dice, **answers):
    fight = facing(spell, "rise-air", friends=[samurai("ally")]) if spell != "rise-air" else facing(spell)
    cast(fight, spell, *dice, **answers)
    return fight, fight[fight.game.conflict.fighters[-1]]


def test_rise_air_brings_a_kami_that_takes_turns_from_the_next_round():
    fight, kami = risen("rise-air", 1)
    assert (kami.profile, kami.side, fight.stat(kami.id, "resilience")) == ("air-kami", "heroes", 6 + 3 + 1)
    assert (kami.id in fight.game.conflict.queue, ground(fight, 0)) == (False, ["imbalanced:air"])
    fight.begin_round()
    assert kami.id in fight.game.conflict.queue


def test_rise_earth_can_be_greater_and_act_at_once():
    fight, kami = risen("rise-earth", 0, 3, spend={"eager": 1, "greater": 1})
    assert (kami.rings["earth"], kami.skill("unarmed"), fight.game.conflict.queue[0]) == (4, 3, kami.id)
    assert not offers(fight, "rise-air")


def test_rise_flame_ends_when_its_summoner_falls():
    fight, kami = risen("rise-flame")
    assert kami.profile == "fire-kami"
    fight.run(inflict(fight.game, fight["isawa"], "incapacitated"))
    fight.act("foe", "hold")
    assert kami not in fight.game.present


def test_rise_water_leaves_no_corpse_and_cannot_be_called_twice():
    fight, kami = risen("rise-water")
    fight.run(kill(fight.game, kami))
    assert (kami.profile, kami.dead, kami in fight.game.present) == ("water-kami", False, False)
    assert (offers(fight, "rise-water"), offers(fight, "rise-air")) == ([], ["rise-air"])


def test_a_kami_is_gone_from_the_world_when_the_fight_ends():
    fight, kami = risen("rise-air")
    fight.game.conflict.result = "victory"
    fight.run(conflict.resolution(fight.game))
    assert kami.id not in (*fight.game.world.characters, *fight.game.world.present)


def test_a_kami_does_not_stay_for_a_duel():
    fight, kami = risen("rise-air")
    turn_into(fight.game.conflict, "duel", ("isawa", "foe"))
    fight.run(conflict.resolution(fight.game))
    fight.begin_round()
    assert kami not in fight.game.present
