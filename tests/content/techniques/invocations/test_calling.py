"""Channeling, backlash, offerings, importuning, wards, potions and the spends of every invocation."""

import pytest

from content.abilities.techniques.invocations.spell import AIMED
from engine.ability import Ability
from engine.character.conditions import inflict
from engine.character.sheet import Charge, Item
from engine.checks.moves import perform
from engine.conflict.field import stride
from engine.flow.record import Answer
from engine.story.script import Ground
from engine.story.time import pass_nights
from tests.content.techniques.dojo import asked, suffer, tns
from tests.content.techniques.invocations.shrine import cast, facing, ground, offers, priest, strike
from tests.kit import downtime, narrative, rival, samurai
from tests.stories import choices

GRASP, FIRES = "grasp-of-earth:foe", "the-fires-from-within:foe"


def pool(fight, move=GRASP, ring="earth", extras=()):
    return fight.moves("isawa")[move].check(ring, extras).pool


def test_a_routine_casting_asks_nothing_but_the_action():
    fight = facing("grasp-of-earth", gear=("salt",))
    fight.act("isawa", GRASP, "earth", "success success")
    assert [decision.kind for decision in fight.asked if decision.owner.id == "isawa"] == ["action"]


def test_channeled_dice_do_not_count_now_and_stand_in_for_dice_next_turn():
    fight = facing("grasp-of-earth")
    fight.act(
        "isawa",
        GRASP,
        "earth",
        "success success+strife blank success",
        extras=("channel",),
        channel=Answer(("2", "3")),
    )
    assert (fight["foe"].wounds, fight["isawa"].strife) == (0, 0)
    assert pool(fight)[:3] == (2, 1, 3)
    assert [die.id for die in pool(fight).placed] == ["ring:success+strife", "skill:success"]
    assert pool(fight, extras=("untapped",))[:2] == (3, 2)
    fight.act("isawa", GRASP, "earth", "success")
    assert (fight["foe"].wounds, fight["isawa"].strife, pool(fight).placed) == (3 + 1, 1, ())


def test_the_successes_of_a_hopeless_invocation_are_channeled_turn_after_turn():
    fight = facing("earthquake")
    for held in (1, 2):
        fight.act("isawa", "earthquake", "earth", "success")
        assert len(pool(fight, "earthquake").placed) == held


@pytest.mark.parametrize("loss", ["hold", FIRES, "dazed", "unconscious"])
def test_channeled_dice_are_lost_to_anything_else(loss):
    fight = facing("grasp-of-earth", "the-fires-from-within")
    fight.act("isawa", GRASP, "earth", "success")
    assert (fight.has("isawa", "channeled-dice"), pool(fight, FIRES, "fire").placed) == (True, ())
    if loss in ("hold", FIRES):
        fight.act("isawa", loss, "fire")
    else:
        fight.run(inflict(fight.game, fight["isawa"], loss))
    assert not fight.has("isawa", "channeled-dice")


def test_outside_a_conflict_an_invocation_is_tried_once_or_after_channeling_twice():
    path = "path-to-inner-peace:isawa"
    scene = narrative(priest("path-to-inner-peace", wounds=9))
    scene.act("isawa", path, "water", "success")
    assert path not in scene.moves("isawa")
    scene.end_scene()
    scene.act("isawa", path, "water", "success", extras=("channel",))
    assert not scene.moves("isawa")[path].extras
    scene.act("isawa", path, "water", "success")
    assert (scene["isawa"].wounds, path in scene.moves("isawa")) == (4, False)


def test_earth_backlash_closes_that_invocation_for_the_scene():
    fight = facing("grasp-of-earth", "armor-of-earth")
    cast(fight, GRASP, strife=2)
    assert offers(fight, "grasp-of-earth")
    cast(fight, GRASP, strife=3)
    assert "backlash" in asked(fight, "keep")[0].warning
    assert (fight["foe"].wounds, offers(fight, "grasp-of-earth"), offers(fight, "armor-of-earth")) == (
        6,
        [],
        ["armor-of-earth"],
    )


def test_water_backlash_lasts_until_another_element_or_a_night():
    for relief in (lambda fight: cast(fight, GRASP), lambda fight: fight.run(pass_nights(fight.game, 1))):
        fight = facing("dance-of-seasons", "bo-of-water", "grasp-of-earth")
        cast(fight, "dance-of-seasons:foe", strife=3)
        assert not offers(fight, "bo-of-water")
        relief(fight)
        assert offers(fight, "bo-of-water")


def test_fire_backlash_falls_on_everyone_else_in_range():
    fight = facing("the-fires-from-within", foes=[rival("foe"), rival("far")], friends=[samurai("ally")])
    fight["far"].position = 5
    cast(fight, FIRES, strife=3)
    # Fire stance makes each strife a bonus success.
    assert [fight[name].wounds for name in ("foe", "ally", "far", "isawa")] == [7, 7, 0, 0]


def test_air_backlash_lets_the_target_drag_in_the_caster():
    fight = facing("tempest-of-air")
    cast(fight, "tempest-of-air", strife=3)
    assert (fight["foe"].wounds, fight["isawa"].wounds) == (3, 3)


def test_opportunity_placates_the_kami():
    fight = facing("grasp-of-earth")
    cast(fight, GRASP, 0, 1, strife=3, spend={"placate": 1})
    assert offers(fight, "grasp-of-earth")


def test_opportunity_hallows_the_ground_or_ends_its_imbalance():
    fight = facing(
        "earthquake", terrain=[Ground("Quarry", "imbalanced:earth", (0, 0))], foes=rival("foe", earth=9)
    )
    assert fight.tn("isawa", "earthquake", "earth") == 6
    for tn in (5, 4):
        cast(fight, "earthquake", roll="opportunity opportunity", spend={"hallow": 1})
        assert fight.tn("isawa", "earthquake", "earth") == tn
    assert ground(fight, 0) == ["hallowed:earth"]


def test_hallowed_ground_counts_outside_a_conflict_too():
    scene = narrative(priest("path-to-inner-peace", wounds=3), terrain=(Ground("Spring", "hallowed:water"),))
    assert scene.tn("isawa", "path-to-inner-peace:isawa", "water") == 1


def test_opportunity_spares_a_friend_stokes_a_fire_and_is_harder_to_resist():
    fight = facing("the-fires-that-cleanse", friends=[samurai("ally")])
    cast(fight, "the-fires-that-cleanse", 0, 3, spend=[("spare", "ally"), ("potent", 1), ("stoke", 1)])
    assert (fight["ally"].wounds, fight["foe"].wounds, tns(fight, "foe")) == (0, 4, [4])


def test_air_earth_and_water_each_have_a_spend_of_their_own():
    fight = facing("token-of-memory", "grasp-of-earth", "bo-of-water", friends=[samurai("ally")])
    cast(fight, "token-of-memory", 0, 2, spend={"veil": 2})
    assert fight.tn("foe", "strike:isawa") == 2 + 2 + 2
    cast(fight, GRASP, 0, 2, spend={"harden": 2})
    assert fight.stat("isawa", "physical") == 2
    suffer(fight, "ally", "burning")
    cast(fight, "bo-of-water", 0, 1, spend={"wash": "ally-burning"})
    assert not fight.has("ally", "burning")


def test_an_offering_rerolls_two_dice_beyond_a_distinction_and_is_used_up():
    fight = facing("grasp-of-earth", "the-fires-from-within", gear=("salt",))
    assert (pool(fight, extras=("offering",)).reroll, pool(fight, FIRES, "fire", ("offering",)).reroll) == (
        2,
        0,
    )
    trait = next(
        a.id
        for a in fight.game.catalogue.abilities.values()
        if a.kind == "distinction" and "spirits" in a.tags
    )
    fight["isawa"].abilities.append(trait)
    assert pool(fight, extras=("offering",)).reroll == 4
    cast(fight, GRASP, extras=("offering",))
    assert not fight["isawa"].item("salt")


def test_offerings_are_gathered_in_downtime_for_the_elements_that_are_known():
    rest = downtime(priest("grasp-of-earth", "extinguish", gear=("salt",)))
    rest.act("isawa", "gather-offerings")
    assert {item.kind: item.count for item in rest["isawa"].gear if not item.weapon} == {
        "salt": 2,
        "kindling": 2,
    }
    assert "gather-offerings" not in rest.moves("isawa")


def test_importuning_costs_a_treasure_and_a_higher_tn_once_a_scene():
    assert "importune" not in facing("extinguish").moves("isawa")
    fight = facing("extinguish", gear=("shrine-stone", "shrine-stone"), rank=2, earth=6, theology=3)
    fight.act("isawa", [("importune", ""), ("earth", ""), "earth-becomes-sky:foe"], "earth", "success " * 6)
    assert [option.id for option in fight.asked[1].options] == ["earth", "back"]
    assert (tns(fight, "isawa"), fight["foe"].wounds > 0) == ([4 + 1 + 1], True)
    assert (fight["isawa"].item("shrine-stone").count, "importune" in fight.moves("isawa")) == (1, False)
    assert len(asked(fight, "action")) == 3  # It was the turn's action.


def test_the_water_kami_can_be_importuned_with_a_koku_and_going_back_costs_nothing():
    fight = facing("extinguish", zeni=60)
    fight.act("isawa", [("importune", ""), ("water", ""), ("back", ""), "hold"])
    assert fight["isawa"].zeni == 60
    fight.act("isawa", [("importune", ""), ("water", ""), "bo-of-water"], "water", "success")
    assert fight["isawa"].zeni == 10


def prepare(rest, kind, spell, roll):
    entry = choices(rest)[f"prepare-{kind}"]
    return rest.run(perform(rest.game, rest["isawa"], entry, ""), roll, action=spell)


def test_preparing_takes_a_tool_a_bu_and_the_activity_and_only_one_is_kept():
    assert "calligraphy" in downtime(priest("grasp-of-earth")).moves("isawa")["prepare-ward"].disabled
    rest = downtime(
        priest("grasp-of-earth", "armor-of-earth", gear=("calligraphy-set", "blessed-bottle"), zeni=25)
    )
    deed = prepare(rest, "ward", "grasp-of-earth", "success success success")
    assert (deed.check.skill, deed.move.free) == ("composition", False)
    assert rest["isawa"].item("ward").charge == Charge("grasp-of-earth", "isawa", 3, 1)
    assert prepare(rest, "potion", "armor-of-earth", "success success").check.skill == "medicine"
    assert (rest["isawa"].item("ward"), rest["isawa"].item("potion").name) == (
        None,
        "potion of Armor of Earth",
    )
    assert rest["isawa"].zeni == 5


def carrying(kind, spell, **scene):
    fight = facing(gear=("blessed-bottle",), **scene)
    fight["isawa"].gear.append(Item(kind, kind, kind, charge=Charge(spell, "someone", 4, 1)))
    return fight


@pytest.mark.parametrize("condition", ["near", "attacked", "wounded"])
def test_a_ward_wakes_on_what_is_written_with_its_makers_strength(condition):
    fight = carrying("ward", "the-fires-from-within", range=4)
    fight.act("isawa", [("ward", condition), "hold"])
    fight.run(stride(fight.game, fight["foe"], 2))
    assert fight["foe"].wounds == 0
    fight.run(stride(fight.game, fight["foe"], 1))
    assert bool(fight["foe"].wounds) == (condition == "near")
    strike(fight, roll="")
    assert bool(fight["foe"].wounds) == (condition != "wounded")
    strike(fight)
    assert (fight["foe"].wounds, fight["isawa"].item("ward")) == (4 + 1 + 1, None)


def test_a_ward_that_helps_falls_on_its_bearer_before_the_blow():
    fight = carrying("ward", "armor-of-earth")
    fight.act("isawa", [("ward", "attacked"), "hold"])
    strike(fight)
    assert (fight["isawa"].wounds, fight.stat("isawa", "physical")) == (0, 5)


def test_a_potion_works_on_whoever_drinks_it():
    fight = carrying("potion", "path-to-inner-peace", friends=[samurai("ally", wounds=9)])
    fight.act("isawa", "potion:ally")
    assert (fight["ally"].wounds, fight["isawa"].item("potion")) == (9 - 7, None)
    assert fight["isawa"].item("blessed-bottle")


@pytest.mark.parametrize(("roll", "wounds"), [("success success", 5), ("success", 0)])
def test_a_thrown_potion_breaks_with_its_bottle(roll, wounds):
    fight = carrying("potion", "grasp-of-earth", range=3)
    fight.act("isawa", "potion:foe", roll=roll)
    assert (fight["foe"].wounds, [item for item in fight["isawa"].gear if not item.weapon]) == (wounds, [])


def test_a_talisman_lends_its_invocation_to_another_shugenja():
    fight = facing("extinguish")
    fight["isawa"].gear.append(
        Item("talisman", "talisman", "talisman", charge=Charge("grasp-of-earth", "iuchi", uses=1))
    )
    fight.act("isawa", GRASP, "earth", "success")
    assert (fight["foe"].wounds, offers(fight, "grasp-of-earth")) == (3, [])


def test_an_ability_can_change_whom_an_invocation_falls_on(monkeypatch):
    async def widen(me, casting):
        casting.targets = casting.menu.foes

    fight = facing("grasp-of-earth", "seasoned", foes=[rival("foe"), rival("other")])
    monkeypatch.setitem(
        fight.game.catalogue.handlers, AIMED, {"seasoned": (Ability("power", "Wide"), [widen])}
    )
    cast(fight, GRASP)
    assert fight["other"].wounds == 3
