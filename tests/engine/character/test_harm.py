"""Damage, critical strikes, parrying, falls and healing."""

import pytest

from engine.character.conditions import conditions, inflict
from engine.character.critical import Critical, critical_strike
from engine.character.effects import bolster
from engine.character.harm import blow, deal, fall, heal
from engine.ledger import Ledger
from engine.story.time import pass_nights
from tests.kit import narrative, rival, samurai, skirmish


def fighting(*abilities, stance="air", **numbers):
    fight = skirmish(samurai("aki", *abilities, **numbers), rival("foe"))
    fight["aki"].stance = stance
    return fight


def hurt(play, damage, *rolls, deadliness=3, kind="physical"):
    return play.run(deal(play.game, blow(play["aki"], "a blow", damage, deadliness, kind=kind)), *rolls)


def strike(play, severity, *rolls, **answers):
    critical = Critical(play["aki"], Ledger("Severity", [("a blow", severity)]), play["foe"])
    play.run(critical_strike(play.game, critical), *rolls, **answers)
    return critical.severity.total


def ills(play):
    return {effect.name for effect in conditions(play.game, play["aki"])}


@pytest.mark.parametrize(
    ("armor", "physical", "supernatural"),
    [
        ("sleeping-garb", 0, 0),
        ("common-clothes", 1, 0),
        ("sanctified-robes", 1, 3),
        ("inconspicuous-garb", 1, 0),
        ("ashigaru-armor", 3, 0),
        ("lacquered-armor", 4, 0),
        ("plated-armor", 5, 0),
    ],
)
def test_armor_resists_its_own_kind_of_damage_down_to_nothing(armor, physical, supernatural):
    play = fighting(gear=(armor,))
    assert (hurt(play, 5), hurt(play, 5, kind="supernatural")) == (5 - physical, 5 - supernatural)
    assert hurt(play, 1) == (not physical)


def test_only_one_armor_and_one_effect_on_it_count():
    play = fighting(gear=("ashigaru-armor", "common-clothes"))
    for amount in (1, 2):
        bolster(play.game, play["aki"], "a ward", "physical", amount)
    assert play.stat("aki", "physical") == 3 + 2


def test_wounds_up_to_resilience_bring_nothing_worse():
    play = fighting()
    hurt(play, 12)
    assert (play["aki"].wounds, ills(play)) == (12, set())


def test_wounds_past_resilience_bring_a_critical_strike_at_deadliness_and_then_incapacitation():
    play = fighting()
    hurt(play, 13, deadliness=4)
    assert ills(play) == {"Dazed", "Incapacitated"}
    hurt(play, 1, deadliness=2)
    assert "severity 7" in play.told
    assert "Injured Face" in ills(play)


def test_wounds_stop_at_ten_past_resilience_with_unconsciousness_but_still_bring_critical_strikes():
    play = fighting()
    hurt(play, 21, deadliness=1)
    assert "Unconscious" not in ills(play)
    hurt(play, 9, deadliness=0)
    assert (play["aki"].wounds, "Unconscious" in ills(play)) == (22, True)
    hurt(play, 1, deadliness=3)  # 3, and 5, and 8.
    assert (play["aki"].wounds, play["aki"].dead) == (22, True)


@pytest.mark.parametrize(("successes", "left"), [(0, 7), (1, 6), (3, 4)])
def test_fitness_lowers_severity_by_one_and_each_bonus_success(successes, left):
    play = fighting()
    assert strike(play, 7, "success " * successes) == left
    (check,) = [event for event in play.game.events if event.kind == "check"]
    assert (check.skill, check.ring, check.tn) == ("fitness", "air", 1)


def test_a_strike_lowered_to_nothing_damages_armor():
    play = fighting(gear=("ashigaru-armor",))
    assert strike(play, 2, "success success success") == 0
    assert ("damaged" in play["aki"].armor.qualities, ills(play)) == (True, set())


@pytest.mark.parametrize(
    ("ring", "staggered", "injured"),
    [
        ("air", "Dazed", "Injured Face"),
        ("earth", "Disoriented", "Injured Torso"),
        ("fire", "Immobilized", "Injured Arm"),
        ("water", "Prone", "Injured Leg"),
        ("void", "Bleeding", "Injured Head"),
    ],
)
def test_staggering_strikes_and_crippling_blows(ring, staggered, injured):
    for severity, result in ((1, staggered), (4, staggered), (5, injured), (7, injured)):
        play = fighting(stance=ring)
        strike(play, severity)
        assert ills(play) == {result}
        assert result in " ".join(event.text for event in play.game.events if not event.quiet)


@pytest.mark.parametrize(
    ("ring", "devastating", "maiming"),
    [
        ("air", ["maimed-visage", "nerve-damage"], ["deafness", "muteness"]),
        ("earth", ["fractured-spine"], ["damaged-heart", "damaged-organ"]),
        ("fire", ["lost-fingers", "maimed-arm"], ["lost-hand", "lost-arm"]),
        ("water", ["lost-eye", "maimed-foot"], ["blindness", "lost-leg"]),
        ("void", ["lost-memories"], ["cognitive-lapses"]),
    ],
)
def test_devastating_and_maiming_strikes_leave_a_scar_of_the_victims_choice(ring, devastating, maiming):
    for severity in (8, 9, 10, 11):
        for scar in devastating if severity < 10 else maiming:
            play = fighting(stance=ring)
            strike(play, severity, scar=scar)
            assert play["aki"].abilities == [scar]
            assert play.game.catalogue.abilities[scar].kind == "adversity"
            assert ills(play) == ({"Bleeding"} if severity < 10 else {"Bleeding", "Unconscious"})


@pytest.mark.parametrize(("severity", "rounds"), [(12, 3), (13, 3), (14, 1), (15, 1)])
def test_agonizing_and_swift_deaths(severity, rounds):
    play = fighting()
    strike(play, severity)
    assert (ills(play), play["aki"].effect("dying").amount) == ({"Bleeding", "Dying"}, rounds)


def test_sixteen_kills():
    play = fighting()
    strike(play, 16)
    assert play["aki"].dead


def test_the_same_injury_twice_is_a_devastating_strike_and_the_same_scar_twice_is_dying():
    play = fighting(stance="earth")
    strike(play, 5)
    strike(play, 5)
    assert (play["aki"].abilities, ills(play)) == (["fractured-spine"], {"Injured Torso", "Bleeding"})
    strike(play, 8)
    assert play["aki"].effect("dying").amount == 10


def test_outside_a_conflict_the_victim_chooses_the_ring():
    play = narrative(samurai("aki"), rival("foe"))
    strike(play, 3, critical=("resist", "water"))
    assert ills(play) == {"Prone"}


def test_a_parry_costs_a_void_point_and_the_weapons_edge_and_leaves_severity_four():
    play = fighting(void_points=1).draw("aki")
    assert strike(play, 20, critical="parry") == 4
    assert (play["aki"].void_points, ills(play)) == (0, {"Dazed"})
    assert "damaged" in play["aki"].item("katana").qualities
    assert not any(event.kind == "check" for event in play.game.events)


def test_an_unarmed_parry_leaves_severity_nine():
    assert strike(fighting(void_points=1), 20, critical="parry") == 9


def test_there_is_no_parry_without_a_void_point_or_while_unconscious_or_against_a_fall():
    spent, asleep, falling = (fighting(void_points=points).draw("aki") for points in (0, 1, 1))
    asleep.run(inflict(asleep.game, asleep["aki"], "unconscious"))
    strike(spent, 12)
    strike(asleep, 4)
    falling.run(fall(falling.game, falling["aki"], 5))
    for play in (spent, asleep, falling):
        assert play.has("aki", "dying")
        assert "parry" not in [option.id for asked in play.asked for option in asked.options]


@pytest.mark.parametrize(("weapon", "grip", "dropped"), [("katana", 1, None), ("tetsubo", 0, 0)])
def test_an_injured_arm_holds_nothing(weapon, grip, dropped):
    play = fighting(stance="fire", gear=(weapon,)).draw("aki")
    strike(play, 5)
    assert (play["aki"].item(weapon).grip, play["aki"].item(weapon).dropped) == (grip, dropped)


@pytest.mark.parametrize(
    ("bands", "wounds", "severity", "ill"),
    [
        (0, 0, None, "Disoriented"),
        (1, 4, None, "Disoriented"),
        (2, 8, None, "Disoriented"),
        (3, 12, None, "Unconscious"),
        (4, 0, 10, "Unconscious"),
        (5, 0, 12, "Unconscious"),
        (6, 0, 16, None),
    ],
)
def test_falls(bands, wounds, severity, ill):
    play = fighting()
    play.run(fall(play.game, play["aki"], bands))
    assert play["aki"].wounds == wounds
    assert f"(severity {severity})" in play.told if severity else "severity" not in play.told
    assert ill in ills(play) if ill else play["aki"].dead


@pytest.mark.parametrize(("ring", "tn", "wounds"), [("air", 1, 0), ("fire", 3, 8), ("earth", 5, 12)])
def test_fitness_shortens_a_fall_by_one_band_and_each_bonus_success(ring, tn, wounds):
    play = fighting(stance=ring)
    play.run(fall(play.game, play["aki"], 3), "success success success")
    assert (play.game.events[-1].kind, play["aki"].wounds) == ("harm", wounds)
    assert [event.tn for event in play.game.events if event.kind == "check"] == [tn]


def test_a_nights_rest_heals_twice_the_water_ring():
    play = narrative(samurai("aki", water=2, wounds=9))
    play.run(pass_nights(play.game, 1))
    assert play["aki"].wounds == 5


def test_healing_down_to_resilience_ends_incapacitation():
    play = fighting()
    hurt(play, 14)
    heal(play.game, play["aki"], 1, "care")
    assert "Incapacitated" in ills(play)
    heal(play.game, play["aki"], 1, "care")
    assert "Incapacitated" not in ills(play)
