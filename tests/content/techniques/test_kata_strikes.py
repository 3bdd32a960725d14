"""The kata of rank 3."""

import pytest

from engine import hooks
from engine.conflict.assessment import assess
from tests.content.techniques.dojo import asked, dice, severities, suffer, tns
from tests.kit import duel, rival, samurai, skirmish

KNOWN = ("iaijutsu", "striking-as-air", "striking-as-fire", "soaring-slice", "flame-fist")


def sized_up(roll, spend=None, stance=None, ring="void", **answers):
    fight = duel(samurai("ren", "battle-in-the-mind"), rival("foe", *KNOWN))
    fight.game.conflict.round, fight["foe"].stance = 0, stance
    fight.run(assess(fight.game, fight["ren"], "meditation"), roll, spend=spend, assess=ring, **answers)
    return fight


def test_battle_in_the_mind_binds_the_opponent_to_the_ring_they_name():
    fight = sized_up(dice(1, 1), {"foresee": 1})
    named = fight["foe"].effect("committed").detail
    other = "fire" if named != "fire" else "air"
    fight.run(assess(fight.game, fight["foe"], "meditation"), assess=other)
    fight.begin_round()
    assert [way.id for way in fight.moves("foe")["strike:ren"].ways] == [named]
    assert f"{named.title()} stance" in fight.told


def test_battle_in_the_mind_reveals_a_technique_for_each_opportunity():
    two = sized_up(dice(0, 2), {"fathom": "kata"})
    assert [name for name in KNOWN if name in two["foe"].known] == list(KNOWN[:2])
    three = sized_up(dice(0, 3), {"fathom": "kata", "fathom-more": 1})
    assert [name for name in KNOWN if name in three["foe"].known] == list(KNOWN[:3])
    assert "Striking as Fire" in three.told


def test_battle_in_the_mind_says_when_a_category_is_exhausted():
    fight = sized_up(dice(0, 3), {"fathom": "kiho"})
    assert "knows no other kiho" in fight.told
    assert "fathom-more" not in [option.id for option in asked(fight, "spend")[-1].options]


def test_battle_in_the_mind_needs_void_and_a_stance_still_unchosen():
    assert not {"foresee", "fathom"} & set(sized_up(dice(0, 2), ring="fire").offered())
    assert {"foresee", "fathom"} & set(sized_up(dice(0, 2), stance="air").offered()) == {"fathom"}


def disarming(stance="void", gear=("katana",), mine=("katana",)):
    fight = skirmish(
        samurai("ren", "crimson-leaves-strike", earth=5, gear=mine), rival("foe", gear=gear, void=4)
    )
    fight["foe"].stance = stance
    return fight.draw("foe")


@pytest.mark.parametrize(("way", "lands"), [("past", 1 - 3), ("behind", 1 + 3)])
def test_crimson_leaves_strike_sends_the_weapon_three_bands(way, lands):
    fight = disarming()
    fight.act("ren", "crimson-leaves-strike:foe", "earth", dice(5), direction=way)
    assert tns(fight, "ren") == [4]
    assert (fight["foe"].wounds, fight["foe"].item("katana").dropped) == (1 + 1, lands)
    assert "crimson-leaves-strike:foe" not in fight.moves("ren")


@pytest.mark.parametrize(("stance", "tn", "grip"), [("void", 4, 0), ("air", 5, 0), ("water", 2, 2)])
def test_crimson_leaves_strike_is_resisted_by_stance(stance, tn, grip):
    fight = disarming(stance)
    fight.act("ren", "crimson-leaves-strike:foe", "earth", dice(5), then=[dice(2)])
    assert (tns(fight, "foe"), fight["foe"].item("katana").grip) == ([tn], grip)


def test_crimson_leaves_strike_takes_the_chosen_weapon_until_the_fight_ends():
    fight = disarming(gear=("wakizashi", "knife"), mine=("wakizashi",))
    fight["foe"].item("knife").grip = 1
    taken = fight["foe"].item("wakizashi")
    fight.act(
        "ren", "crimson-leaves-strike:foe", "earth", dice(4, 1), spend={"take-weapon": 1}, disarm="wakizashi"
    )
    assert (taken in fight["ren"].gear, taken.id, taken.grip) == (True, "wakizashi-2", 1)
    assert not fight["foe"].item("wakizashi")
    fight.run(fight.game.announce(hooks.CONFLICT_END, None))
    assert (fight["foe"].item("wakizashi"), taken in fight["ren"].gear) == (taken, False)


def test_crimson_leaves_strike_puts_a_duelists_sword_out_of_reach():
    fight = duel(samurai("ren"), rival("foe", "crimson-leaves-strike", earth=4), objective="death").draw(
        "ren"
    )
    fight.act("foe", "crimson-leaves-strike:ren", "earth", dice(4))
    assert "ready" not in fight.moves("ren")


@pytest.mark.parametrize(("stance", "tn", "wounds"), [("void", 4, 4), ("fire", 5, 4), ("earth", 2, 0)])
def test_flowing_water_strike_cuts_past_armor_from_range_two(stance, tn, wounds):
    fight = skirmish(
        samurai("ren", "flowing-water-strike", water=4), rival("foe", gear=("lacquered-armor",)), range=2
    )
    fight["foe"].stance = stance
    assert {"attack", "movement"} <= fight.moves("ren")["flowing-water-strike:foe"].tags
    fight.act("ren", "flowing-water-strike:foe", "water", dice(4), then=[dice(2)])
    assert (tns(fight, "ren"), tns(fight, "foe"), fight["ren"].position) == ([3], [tn], 0)
    assert (fight.has("foe", "bleeding"), fight["foe"].wounds) == (True, wounds)


@pytest.mark.parametrize("condition", ["dazed", "disoriented", "immobilized", "prone"])
def test_flowing_water_strike_shakes_off_a_condition_even_on_a_miss(condition):
    fight = skirmish(samurai("ren", "flowing-water-strike"), rival("foe"))
    fight["ren"].stance = "water"
    suffer(fight, "ren", condition)
    fight.act("ren", "flowing-water-strike:foe", "water", dice(0, 1), spend={"flow": condition})
    assert not fight.has("ren", condition)
    assert not fight.has("foe", "bleeding")


@pytest.mark.parametrize(
    ("stance", "spent", "tn"), [("void", 0, 3), ("water", 0, 1), ("air", 0, 4), ("water", 2, 3)]
)
def test_heartpiercing_strike_is_a_critical_strike_that_is_hard_to_resist(stance, spent, tn):
    fight = skirmish(samurai("ren", "heartpiercing-strike", fire=5, gear=("wakizashi",)), rival("foe"))
    fight["foe"].stance = stance
    roll = " ".join(["success+opportunity"] * spent + ["success"] * (5 - spent))
    assert {"attack", "movement"} <= fight.moves("ren")["heartpiercing-strike:foe"].tags
    fight.act("ren", "heartpiercing-strike:foe", "fire", roll, spend={"pierce": spent} if spent else None)
    assert severities(fight) == [5 + 5 - (4 + (stance == "air"))]
    assert (tns(fight, "foe"), fight["foe"].wounds) == ([tn], 0)
