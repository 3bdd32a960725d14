"""Arrows, poisons and other things that are used up. The numbers are those in each item's own text."""

import pytest

from tests.kit import duel, narrative, rival, samurai, skirmish

HIT = "success success "
CRITICAL = "success+opportunity success+opportunity"


def archery(*arrows, armor=()):
    return skirmish(samurai("aki", gear=("yumi", *arrows)), rival("foe", gear=armor), range=4)


def ills(fight):
    return {effect.id for effect in fight["foe"].effects}


@pytest.mark.parametrize(
    ("arrow", "armor", "tn", "wounds", "deadliness", "conditions"),
    [
        ("piercing-arrow", ("lacquered-armor",), 2, 5 - 1, 2, set()),
        ("flesh-cutter", (), 2, 5, 6, set()),
        ("flesh-cutter", ("ashigaru-armor",), 2, 0, 6, set()),
        ("humming-arrow", (), 2, 2, 3, {"disoriented"}),
        ("fire-arrow", (), 3, 5, 3, {"burning"}),
    ],
)
def test_special_arrows(arrow, armor, tn, wounds, deadliness, conditions):
    fight = archery(arrow, armor=armor)
    move = fight.moves("aki")["strike:foe"]
    check = move.check("void", [arrow])
    assert (check.tns, move.blow(check).deadliness.total) == ([tn], deadliness)
    fight.act("aki", "strike:foe", roll="success " * tn, extras=[arrow])
    assert (fight["foe"].wounds, ills(fight), fight["aki"].item(arrow)) == (wounds, conditions, None)


def test_the_critical_strike_on_offer_counts_the_arrow():
    fight = archery("flesh-cutter")
    fight.act("aki", "strike:foe", roll=CRITICAL, extras=["flesh-cutter"], spend={"critical": 1})
    assert (
        "severity 6" in next(asked for asked in fight.asked if asked.kind == "spend").option("critical").label
    )
    assert "(severity 6)" in fight.told


def test_special_arrows_are_counted_hit_or_miss_one_to_a_string_and_plain_ones_are_not():
    fight = archery("flesh-cutter", "flesh-cutter", "fire-arrow")
    fight.act("aki", "strike:foe", extras=["flesh-cutter", "fire-arrow"])
    fight.act("aki", "strike:foe", roll=HIT)
    assert [fight["aki"].item(arrow).count for arrow in ("flesh-cutter", "fire-arrow")] == [1, 1]
    assert (fight["foe"].wounds, ills(fight)) == (5, set())


def test_an_arrow_needs_a_bow():
    fight = skirmish(samurai("aki", gear=("katana", "fire-arrow")), rival("foe"))
    assert fight.moves("aki")["strike:foe"].check().boosts == []


@pytest.mark.parametrize(
    ("poison", "wounds", "deadliness", "strife", "conditions"),
    [
        ("fire-biter", 4, 10, 2, set()),
        ("night-milk", 4, 7, 0, {"dazed", "disoriented"}),
        ("adder-gall", 7, 7, 0, {"fatigued"}),
    ],
)
def test_a_poison_lasts_until_the_next_hit_and_costs_honor(poison, wounds, deadliness, strife, conditions):
    fight = skirmish(samurai("aki", gear=("katana", poison)), rival("foe"))
    fight.act("aki", poison)
    assert (fight["aki"].honor, fight["aki"].item(poison)) == (45, None)
    fight.act("aki", "strike:foe")
    assert fight.moves("aki")["strike:foe"].blow(None).deadliness.total == deadliness
    fight.act("aki", "strike:foe", roll=HIT)
    assert (fight["foe"].wounds, fight["foe"].strife, ills(fight)) == (wounds, strife, conditions)
    fight.act("aki", "strike:foe", roll=HIT)
    assert (fight["foe"].wounds, fight["foe"].strife) == (wounds + 4, strife)


def test_poisoning_a_blade_before_the_judges_loses_the_duel():
    fight = duel(samurai("aki", gear=("katana", "night-milk")), rival("foe", gear=("katana", "night-milk")))
    assert "night-milk" not in fight.moves("foe")
    fight.act("aki", "night-milk")
    fight.act("aki", "strike:foe", roll=HIT)
    fight.end_round()
    assert fight.game.conflict.result == "defeat"


def test_a_gift_eases_one_social_check():
    play = narrative(samurai("aki", gear=("poem",)), rival("foe"))
    assert play.check("aki", "courtesy", "air", 3, targets=["foe"], extras=["give-poem"]).tn.total == 2
    assert not play["aki"].item("poem")


def test_sake_sheds_four_strife_and_intoxicates():
    play = narrative(samurai("aki", gear=("sake",), strife=9))
    play.act("aki", "sake")
    assert (play["aki"].strife, play.has("aki", "intoxicated"), play["aki"].item("sake")) == (5, True, None)
