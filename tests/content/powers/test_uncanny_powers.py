"""The powers of priests, spirits and the Shadowlands do what their texts say."""

import pytest

from engine.character.conditions import inflict
from tests.content.powers.kit import HIT, STRIKE, facing, successes
from tests.kit import npc, rival, samurai, skirmish


@pytest.mark.parametrize(
    ("power", "ring", "damage", "far", "condition", "tn"),
    [
        ("withering-breath", "fire", 4, 2, "fatigued", 3),
        ("pot-of-pitch", "fire", 3, 3, "burning", 2),
        ("blood-calls-blood", "fire", 5, 4, "bleeding", 3),
        ("heaving-ground", "earth", 5, 2, "prone", 3),
        ("leaping-flame", "fire", 2, 3, "burning", 2),
        ("drowning-grasp", "water", 2, 2, "suffocating", 3),
        ("foxfire", "air", 2, 4, "disoriented", 3),
        ("old-grievance", "void", 3, 3, "afflicted", 3),
        ("thunderhead", "air", 5, 5, "dazed", 2),
    ],
)
@pytest.mark.parametrize("resisted", [False, True])
def test_a_blast_has_its_range_damage_and_sequel_and_must_be_gathered_again(
    power, ring, damage, far, condition, tn, resisted
):
    fight, move = facing(power, range=far + 1), f"{power}:ren"
    fight.act("foe", move, ring, successes(3), then=[successes(tn - 1 + resisted)])
    assert (fight["ren"].wounds, fight["foe"].position) == (damage + 1, far)
    assert fight.has("ren", condition) is not resisted
    fight.end_round()
    assert move not in fight.moves("foe")
    fight.end_round()
    assert (move in fight.moves("foe")) is (power != "pot-of-pitch")


def test_a_spreading_blast_catches_foes_beside_its_target_without_the_bonus():
    fight = skirmish(list(map(samurai, ("ren", "aki", "far"))), rival("foe", "thunderhead"))
    fight["far"].position = -2
    fight.act("foe", "thunderhead:ren", "air", successes(3))
    assert [fight[name].wounds for name in ("ren", "aki", "far")] == [6, 5, 0]


def test_a_buffeting_gust_throws_its_target_two_bands():
    fight = facing("buffeting-gust")
    fight.act("foe", "buffeting-gust:ren", "air", HIT)
    assert (fight["ren"].wounds, fight["ren"].position) == (3, -2)


def test_blood_is_paid_even_on_a_miss_and_never_the_last_of_it():
    fight = facing("blood-calls-blood")
    fight.act("foe", "blood-calls-blood:ren", "fire", "success")
    assert fight["foe"].wounds == 2
    assert "blood-calls-blood:ren" not in facing("blood-calls-blood", wounds=11).moves("foe")


def test_salt_and_bell_is_only_for_the_unquiet():
    fight = skirmish(samurai("ren", "salt-and-bell"), [rival("ghost", nature=("undead",)), rival("man")])
    assert "salt-and-bell:man" not in fight.moves("ren")
    fight.act("ren", "salt-and-bell:ghost", "earth", HIT)
    assert fight["ghost"].wounds == 6


def test_a_murmured_blessing_heals_4_and_the_bonus_once_for_each():
    fight = facing("murmured-blessing", wounds=8)
    fight.act("foe", "murmured-blessing:foe", roll=successes(3))
    assert fight["foe"].wounds == 8 - 5 and "murmured-blessing:foe" not in fight.moves("foe")


def test_a_paper_charm_turns_one_attack():
    fight = facing("paper-charm")
    fight.act("foe", STRIKE, roll="opportunity", spend={"paper-charm": "foe"})
    assert fight.tn("ren", "strike:foe") == 4
    fight.act("ren", "strike:foe")
    assert fight.tn("ren", "strike:foe") == 2


def felled(fight, name):
    fight[name].wounds = fight.stat(name, "resilience")
    fight.act("ren", f"strike:{name}", roll=HIT)
    assert not fight[name].able and not fight[name].dead


def test_the_dead_get_up_once():
    fight = skirmish(samurai("ren", gear=("bokken",)), [npc("zombie-peasant", "dead"), rival("foe")])
    for rises in (True, False):
        felled(fight, "dead")
        fight.end_round()
        assert fight["dead"].able is rises


def test_no_rest_for_you_raises_a_minion_whole_for_2_wounds():
    fight = skirmish(samurai("ren", gear=("bokken",)), [npc("bandit"), rival("foe", "no-rest-for-you")])
    felled(fight, "bandit")
    fight.act("foe", "no-rest-for-you")
    assert (fight["bandit"].able, fight["bandit"].wounds, fight["foe"].wounds) == (True, 0, 2)


@pytest.mark.parametrize(("weapon", "healed"), [("tetsubo", 3), ("jade-tetsubo", 0)])
def test_knitting_flesh_heals_3_until_something_sacred_hurts_it(weapon, healed):
    fight = skirmish(samurai("ren", gear=(weapon,)), rival("foe", "knitting-flesh"))
    fight.act("ren", "strike:foe", roll=HIT)
    fight.act("foe", "hold")
    assert fight["foe"].wounds == 8 - healed


def test_a_wide_swing_carries_into_one_more_for_2_less():
    fight = skirmish(list(map(samurai, ("ren", "aki", "jun"))), rival("foe", "wide-swing"))
    fight.act("foe", STRIKE, roll=HIT)
    assert [fight[name].wounds for name in ("ren", "aki", "jun")] == [4, 2, 0]


@pytest.mark.parametrize(("weapon", "bands", "wounds"), [("katana", 1, 2), ("yari", 2, 0)])
def test_scalding_blood_reaches_one_band(weapon, bands, wounds):
    fight = skirmish(samurai("ren", gear=(weapon,)), rival("foe", "scalding-blood"), range=bands)
    fight.act("ren", "strike:foe", roll=HIT)
    assert fight["ren"].wounds == wounds


@pytest.mark.parametrize(("roll", "strife", "wounds"), [(HIT, 2 + 3, 6 - 3), (successes(3), 2, 6)])
def test_borrowed_voices_feed_on_strife(roll, strife, wounds):
    fight = facing("borrowed-voices", wounds=6)
    fight["ren"].strife = 2
    fight.act("foe", "hold", then=[roll])
    assert (fight["ren"].strife, fight["foe"].wounds) == (strife, wounds)


@pytest.mark.parametrize(("gear", "wounds"), [(("katana",), 3), (("katana", "jade-finger"), 5)])
def test_the_bodiless_take_half_unless_the_attacker_carries_jade(gear, wounds):
    fight = skirmish(samurai("ren", gear=gear), rival("foe", "bodiless"))
    fight.act("ren", "strike:foe", roll=successes(3))
    assert fight["foe"].wounds == wounds


@pytest.mark.parametrize(
    ("condition", "gear", "suffered"),
    [
        ("bleeding", (), False),
        ("burning", (), True),
        ("burning", ("living-flame",), False),
        ("dazed", (), True),
    ],
)
def test_no_flesh(condition, gear, suffered):
    fight = facing("no-flesh", gear=gear)
    fight.run(inflict(fight.game, fight["foe"], condition))
    assert fight.has("foe", condition) is suffered


def test_never_full_heals_half_of_what_it_deals():
    fight = facing("never-full", wounds=6)
    fight.act("foe", STRIKE, roll=successes(3))
    assert fight["foe"].wounds == 6 - 3


def test_a_bow_spills_the_brimming_dish():
    fight = facing("brimming-dish")
    fight.begin_round()
    fight.act("foe", STRIKE, roll=HIT)
    assert fight["ren"].wounds == 4 + 3
    fight.act(
        "ren", next(move for move, option in fight.moves("ren").items() if "Bow" in option.label), roll=HIT
    )
    assert fight.has("foe", "dazed") and fight.moves("foe")[STRIKE].blow(None).damage.total == 4
