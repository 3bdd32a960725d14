"""The fighting styles of ranks 2, 4 and 5."""

import pytest

from tests.content.techniques.dojo import asked, dice, severities, suffer, tns
from tests.kit import duel, rival, samurai, skirmish

CRESCENT = {"crescent-moon-style": 1}


def test_crescent_moon_style_answers_every_attack_until_the_next_turn():
    fight = skirmish(samurai("ren", "crescent-moon-style"), rival("foe"))
    fight.act("ren", "guard:ren", roll=dice(1, 1), spend=CRESCENT)
    for blows in (1, 2):
        fight.act("foe", "strike:ren", then=[dice(2)], interrupt="strike:foe")
        assert fight["foe"].wounds == 4 * blows
    fight.act("ren", "hold")
    fight.act("foe", "strike:ren")
    assert not asked(fight, "interrupt")


def test_crescent_moon_style_avenges_only_the_one_guarded():
    fight = skirmish([samurai("ren", "crescent-moon-style"), samurai("lord"), samurai("other")], rival("foe"))
    fight.act("ren", "guard:lord", roll=dice(1, 1), spend=CRESCENT)
    fight.act("foe", "strike:other")
    assert not asked(fight, "interrupt")
    fight.act("foe", "strike:lord", then=[dice(2)], interrupt="strike:foe")
    assert fight["foe"].wounds == 4


def test_crescent_moon_style_cannot_answer_from_beyond_range_two():
    fight = skirmish(
        samurai("ren", "crescent-moon-style", gear=("yumi",)), rival("foe", gear=("yumi",)), range=3
    )
    fight.act("ren", "guard:ren", roll=dice(1, 1), spend=CRESCENT)
    fight.act("foe", "strike:ren")
    assert not asked(fight, "interrupt")


def test_crescent_moon_style_follows_center_and_can_be_switched_off():
    fight = duel(samurai("ren", "crescent-moon-style"), rival("foe"), objective="death")
    fight.act("ren", "center", roll=dice(1, 1), spend=CRESCENT, predict="air")
    fight.act("foe", "strike:ren", then=[dice(2)], interrupt="strike:foe")
    assert fight["foe"].wounds == 4
    fight["ren"].habits["crescent-moon-style"] = False
    fight.act("foe", "strike:ren")
    assert not asked(fight, "interrupt")


def test_crescent_moon_style_on_both_sides_comes_to_an_end():
    fight = skirmish(
        samurai("ren", "crescent-moon-style"), [rival("foe", "crescent-moon-style"), rival("page")]
    )
    fight.act("foe", "guard:page", roll=dice(1, 1), spend=CRESCENT)
    fight.act("ren", "guard:ren", roll=dice(1, 1), spend=CRESCENT)
    fight.act("page", "strike:ren", interrupt=["strike:page", "strike:ren", "strike:foe"])
    assert [decision.owner.id for decision in asked(fight, "interrupt")] == ["ren", "foe"]


def test_iron_forest_style_holds_a_swordsman_at_the_point():
    fight = skirmish(samurai("ren", "iron-forest-style", gear=("naginata",)), rival("foe"), range=2)
    fight.act("ren", "strike:foe", roll=dice(0, 1), spend={"iron-forest-style": "foe"})
    fight.act("foe", "strike:ren", roll="success+strife success+strife", action=[("hold", "void")])
    assert tns(fight, "foe") == [4]
    assert (fight["foe"].position, fight["foe"].wounds) == (2, 2)
    fight.act("ren", "hold")
    assert not fight.has("foe", "pinned")


def test_iron_forest_style_needs_a_polearm():
    fight = skirmish(samurai("ren", "iron-forest-style"), rival("foe"))
    fight.act("ren", "strike:foe", roll=dice(0, 1))
    assert "iron-forest-style" not in fight.offered()


def test_open_hand_style_locks_the_target_in_a_chosen_stance():
    fight = skirmish(samurai("ren", "open-hand-style", gear=()), rival("foe"))
    fight.act("ren", "strike:foe", roll=dice(0, 1), spend={"open-hand-style": "foe"}, stance="fire")
    assert fight.has("foe", "immobilized")
    assert [way.id for way in fight.moves("foe")["strike:ren"].ways] == ["fire"]


@pytest.mark.parametrize(("successes", "stance"), [(3, "void"), (2, "fire")])
def test_open_hand_style_is_resisted_by_the_large(successes, stance):
    fight = skirmish(samurai("ren", "open-hand-style", gear=()), rival("troll", silhouette=3))
    fight.act(
        "ren",
        "strike:troll",
        roll=dice(0, 1),
        spend={"open-hand-style": "troll"},
        stance="fire",
        then=[dice(successes)],
    )
    assert (fight["troll"].stance, fight.has("troll", "immobilized")) == (stance, stance == "fire")


def test_open_hand_style_is_turned_aside_by_earth_stance():
    fight = skirmish(samurai("ren", "open-hand-style", gear=()), rival("foe"))
    fight["foe"].stance = "earth"
    fight.act("ren", "strike:foe", roll=dice(0, 1))
    assert "open-hand-style" not in fight.offered()


def test_pelting_hail_style_rattles_those_near_the_target():
    names = ("foe", "one", "two", "far")
    fight = skirmish(
        samurai("ren", "pelting-hail-style", gear=("yumi",)), [rival(name) for name in names], range=3
    )
    fight["two"].position, fight["far"].position = 5, 6
    fight.act(
        "ren",
        "strike:foe",
        roll=dice(0, 2),
        spend=[("pelting-hail-style", "one"), ("pelting-hail-style", "two")],
    )
    assert [way.id for way in asked(fight, "spend")[0].option("pelting-hail-style").ways] == ["one", "two"]
    assert [fight[name].strife for name in names] == [0, 5, 5, 0]


@pytest.mark.parametrize(("stance", "wounds"), [("void", 3), ("air", 0)])
def test_rushing_avalanche_style_hurts_on_a_shortfall_of_two_but_not_three(stance, wounds):
    fight = skirmish(samurai("hida", "rushing-avalanche-style", gear=("tetsubo",), rank=3), rival("foe"))
    fight["foe"].stance = stance
    fight.act("hida", "strike:foe", roll=dice(0, 1), spend={"rushing-avalanche-style": 1} if wounds else None)
    assert ("rushing-avalanche-style" in fight.offered(), fight["foe"].wounds) == (bool(wounds), wounds)


def test_rushing_avalanche_style_crushes_only_the_prone():
    fight = skirmish(samurai("hida", "rushing-avalanche-style", gear=("bo",), rank=3), rival("foe", earth=9))
    fight.act("hida", "strike:foe", roll=dice(2, 1))
    assert "rushing-avalanche-style" not in fight.offered()
    suffer(fight, "foe", "prone")
    fight.act("hida", "strike:foe", roll=dice(2, 1), spend={"rushing-avalanche-style": 1})
    assert fight["foe"].wounds == 5 + 5 + 2 * 3


@pytest.mark.parametrize(("dazed", "wounds"), [(False, 3), (True, 3 + 2)])
def test_spinning_blades_style_follows_with_the_other_blade(dazed, wounds):
    fight = skirmish(
        samurai("ren", "spinning-blades-style", gear=("katana", "wakizashi"), rank=2), rival("foe")
    )
    fight.act("ren", [("pair", ""), "strike:foe"], roll=dice(0, 2))
    assert "spinning-blades-style" not in fight.offered()
    if dazed:
        suffer(fight, "foe", "dazed")
    fight.act("ren", [("pair", ""), "strike:foe"], roll=dice(0, 2), spend={"spinning-blades-style": "foe"})
    assert fight["foe"].wounds == wounds
    assert "pair" not in fight.moves("ren")


def test_spinning_blades_style_follows_a_kick_with_a_punch():
    fight = skirmish(samurai("ren", "spinning-blades-style", gear=()), rival("foe"))
    fight.act("ren", "strike:foe", roll=dice(0, 2), spend={"spinning-blades-style": "foe"})
    assert fight["foe"].wounds == 1


def assassin(weapon="wakizashi", **scene):
    return skirmish(samurai("ren", "veiled-menace-style", gear=(weapon,), void=5), rival("foe"), **scene)


@pytest.mark.parametrize("spent", [1, 3])
def test_veiled_menace_style_cuts_down_the_disoriented(spent):
    fight = assassin()
    suffer(fight, "foe", "disoriented")
    fight.act("ren", "strike:foe", roll=dice(2, spent), spend={"veiled-menace-style": spent})
    assert severities(fight) == [5 + spent - 1]


@pytest.mark.parametrize(("yet_to_act", "offered"), [(["foe"], True), ([], False)])
def test_veiled_menace_style_takes_the_ambushed_until_they_have_acted(yet_to_act, offered):
    fight = assassin(ambushed="foes")
    fight.game.conflict.round, fight.game.conflict.queue = 1, yet_to_act
    fight.act("ren", "strike:foe", roll=dice(2, 1))
    assert ("veiled-menace-style" in fight.offered()) == offered


@pytest.mark.parametrize(("weapon", "successes"), [("katana", 2), ("wakizashi", 1)])
def test_veiled_menace_style_needs_one_hand_and_a_hit(weapon, successes):
    fight = assassin(weapon)
    suffer(fight, "foe", "disoriented")
    fight.act("ren", "strike:foe", roll=dice(successes, 1))
    assert "veiled-menace-style" not in fight.offered()


def pressed(kata, ring, stance, spent):
    fight = skirmish(samurai("ren", kata), rival("foe"))
    fight["foe"].stance = stance
    fight.act("ren", "strike:foe", ring, dice(0, spent), spend={kata: spent})
    return fight


@pytest.mark.parametrize(("stance", "spent", "tn"), [("void", 1, 3), ("fire", 1, 4), ("void", 3, 5)])
def test_crashing_wave_style_opens_a_wound(stance, spent, tn):
    fight = pressed("crashing-wave-style", "water", stance, spent)
    assert (tns(fight, "foe"), fight.has("foe", "bleeding")) == ([tn], True)


@pytest.mark.parametrize(
    ("stance", "spent", "tn"), [("void", 1, 3), ("air", 1, 4), ("water", 1, 2), ("water", 2, 3)]
)
def test_disappearing_world_style_dazes(stance, spent, tn):
    fight = pressed("disappearing-world-style", "fire", stance, spent)
    assert (tns(fight, "foe"), fight.has("foe", "dazed")) == ([tn], True)


@pytest.mark.parametrize(
    ("stance", "spent", "tn"), [("void", 1, 3), ("air", 1, 2), ("water", 1, 4), ("water", 2, 5)]
)
def test_iron_in_the_mountains_style_knocks_down(stance, spent, tn):
    fight = pressed("iron-in-the-mountains-style", "earth", stance, spent)
    assert (tns(fight, "foe"), fight.has("foe", "prone")) == ([tn], True)


def test_crashing_wave_style_reaches_earth_stance_only_without_an_attack():
    fight = duel(samurai("ren", "crashing-wave-style"), rival("foe"))
    fight["foe"].stance = "earth"
    fight.act("ren", "strike:foe", "water", dice(0, 1))
    assert "crashing-wave-style" not in fight.offered()
    fight.act("ren", "center", "water", dice(0, 1), spend={"crashing-wave-style": 1}, then=[dice(2)])
    assert (tns(fight, "foe"), fight.has("foe", "bleeding")) == ([2], False)


def test_striking_as_void_changes_stance():
    fight = skirmish(samurai("ren", "striking-as-void"), rival("foe"))
    fight.act("ren", "strike:foe", roll=dice(2, 1), spend={"formless-stance": "air"})
    assert "formless-again" not in fight.offered()
    assert fight.tn("foe", "strike:ren") == 2 + 1


def test_striking_as_void_turns_a_miss_into_a_different_action_once_a_round():
    fight = skirmish(
        samurai("ren", "striking-as-void", "iaijutsu", gear=("katana", "wakizashi")), rival("foe")
    )
    fight.act(
        "ren",
        "iaijutsu:foe",
        roll=dice(0, 1),
        spend={"formless-again": 1},
        action=["strike:foe"],
        then=[dice(2)],
    )
    again = asked(fight, "action")[1]
    assert "iaijutsu:foe" not in [option.id for option in again.options]
    assert [way.id for way in again.option("strike:foe").ways] == ["void"]
    assert fight["foe"].wounds == 4
    fight.act("ren", "strike:foe", roll=dice(0, 1))
    assert "formless-again" not in fight.offered()
    fight.end_round()
    fight.act("ren", "strike:foe", roll=dice(0, 1))
    assert "formless-again" in fight.offered()
