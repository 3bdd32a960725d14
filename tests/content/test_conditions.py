import pytest

from engine.character.conditions import cure, inflict
from engine.character.critical import Critical, critical_strike
from engine.character.harm import blow, deal
from engine.character.strife import gain_strife, remove_strife
from engine.checks.check import Attempt
from engine.conflict.field import stride
from engine.conflict.kinds import PROCEDURES
from engine.conflict.turn import take_turn
from engine.ledger import Ledger
from engine.story.time import pass_nights
from engine.terms import CONDITIONS, RINGS, SKILLS_IN
from tests.kit import catalogue, downtime, narrative, rival, samurai, skirmish
from tests.pastimes import on_offer, pass_time

HIT = "success success "
CRITICAL = "success+opportunity success+opportunity"


def suffering(condition, aki=None, range=1, by=None, **how):
    fight = skirmish([aki or samurai("aki"), samurai("ben")], rival("foe"), range=range)
    fight.run(inflict(fight.game, fight["aki"], condition, by and fight[by], **how))
    return fight


def ailing(scene, condition, aki=None, **how):
    play = scene(aki or samurai("aki"), rival("foe"))
    play.run(inflict(play.game, play["aki"], condition, **how))
    return play


def lie_there(fight, *rolls):
    fight.run(take_turn(fight.game, fight["aki"], PROCEDURES["skirmish"].moves), *rolls)


def severity(fight, base):
    critical = Critical(fight["aki"], Ledger("Severity", [("a blow", base)]), fight["foe"])
    fight.run(critical_strike(fight.game, critical))
    return critical.severity.total


def rolled(play):
    return [(event.skill, event.ring, event.tn) for event in play.game.events if event.kind == "check"]


def test_there_are_fifteen_conditions_and_pinned():
    assert len(CONDITIONS) == 16
    assert all(
        catalogue().abilities[name].kind == "condition" and catalogue().abilities[name].text
        for name in CONDITIONS
    )


@pytest.mark.parametrize(
    ("condition", "ring", "tn"),
    [("bleeding", "earth", 2), ("dying", "air", 3), ("unconscious", "fire", 2), ("suffocating", "air", 3)],
)
def test_medicine_cures_as_a_support_action_at_range_one(condition, ring, tn):
    fight = suffering(condition, rounds=3)
    name = f"cure-{condition}:aki"
    fight["ben"].position = -4
    assert name not in fight.moves("ben")
    fight["ben"].position = -3
    move = fight.moves("ben")[name]
    assert ([way.id for way in move.ways], "support" in move.tags) == ([ring], True)
    fight.act("ben", name, ring, "success " * (tn - 1))
    assert (fight.has("aki", condition), fight["ben"].position) == (True, -1)
    fight.act("ben", name, ring, "success " * tn)
    assert not fight.has("aki", condition)
    assert rolled(fight) == [("medicine", ring, tn)] * 2


def test_an_affliction_turns_a_spare_ring_die_of_its_own_ring():
    play = ailing(narrative, "afflicted", ring="fire")
    checks = [
        play.check("aki", "games", ring, tn, HIT) for ring, tn in (("fire", 1), ("fire", 2), ("air", 1))
    ]
    assert [(check.successes, check.opportunities, check.strife) for check in checks] == [
        (1, 1, 1),
        (2, 0, 0),
        (2, 0, 0),
    ]


def afflicted_outburst(ring):
    fight = suffering("afflicted", samurai("aki", strife=13, void_points=2), ring=ring)
    fight.act("aki", "hold", outburst="remark")
    return fight


def test_each_affliction_adds_to_an_outburst():
    assert afflicted_outburst("air").tn("aki", "challenge:foe") == 1 + 1
    assert "(severity 5)" in afflicted_outburst("water").told
    assert afflicted_outburst("fire").has("aki", "enraged")
    assert afflicted_outburst("void")["aki"].void_points == 0


def test_an_earth_affliction_wears_resilience_down_until_it_is_cured():
    fight = afflicted_outburst("earth")
    del fight["aki"].used["outburst"]
    fight.act("aki", "hold", outburst="remark")
    assert fight.stat("aki", "resilience") == 12 - 2
    cure(fight.game, fight["aki"], "afflicted")
    assert fight.stat("aki", "resilience") == 12


def test_each_fortnight_an_affliction_may_become_the_taint():
    play = ailing(narrative, "afflicted", samurai("aki", fire=4), ring="fire")
    play.run(pass_nights(play.game, 13))
    assert rolled(play) == []
    play.run(pass_nights(play.game, 1), "success " * 4)
    assert (rolled(play), play.has("aki", "afflicted")) == ([("fitness", "fire", 4)], True)
    play.run(pass_nights(play.game, 14))
    assert (play.has("aki", "afflicted"), play["aki"].abilities) == (False, ["shadowlands-taint-fire"])


def test_bleeding_makes_strife_wounds_through_armor_with_a_severity_of_all_strife():
    fight = suffering("bleeding", samurai("aki", gear=("sanctified-robes",), strife=3, wounds=9))
    fight.run(gain_strife(fight.game, fight["aki"], 3, "nerves"))
    assert (fight["aki"].wounds, "severity" in fight.told) == (12, False)
    fight.run(gain_strife(fight.game, fight["aki"], 1, "nerves"))
    assert "(severity 7)" in fight.told


def test_burning_is_three_wounds_and_three_strife_after_each_action_at_severity_five():
    fight = suffering("burning", samurai("aki", gear=("katana", "sanctified-robes"), wounds=7))
    fight.act("foe", "hold")
    fight.act("aki", "strike:foe")
    assert (fight["aki"].wounds, fight["aki"].strife) == (10, 3)
    fight.act("aki", "guard:aki")
    assert "(severity 5)" in fight.told


def test_flames_are_smothered_with_fitness():
    fight = suffering("burning")
    assert [fight.tn("aki", "cure-burning:aki", ring) for ring in RINGS] == [4, 2, 2, 1, 2]
    assert {"movement", "support"} <= fight.moves("aki")["cure-burning:aki"].tags
    fight.act("aki", "cure-burning:aki", "water", "success")
    assert (fight.has("aki", "burning"), fight["aki"].wounds) == (False, 0)


@pytest.mark.parametrize(
    ("condition", "tns", "holds", "frees"),
    [
        ("dazed", [4, 3, 1, 2], "strike:foe", "guard:aki"),
        ("disoriented", [2, 1, 3, 4], "guard:aki", "strike:foe"),
    ],
)
def test_dazed_and_disoriented_hinder_two_types_of_action_and_pass_after_a_turn_with_neither(
    condition, tns, holds, frees
):
    fight = suffering(condition)
    assert [fight.tn("aki", move) for move in ("strike:foe", "challenge:foe", "guard:aki", "flee")] == tns
    fight.act("aki", holds)
    assert fight.has("aki", condition)
    fight.act("aki", frees)
    assert not fight.has("aki", condition)


@pytest.mark.parametrize("rounds", [1, 3])
def test_the_dying_die_at_the_end_of_the_turn_after_their_rounds_run_out(rounds):
    fight = suffering("dying", rounds=rounds)
    for _ in range(rounds + 1):
        assert not fight["aki"].dead
        fight.act("aki", "hold")
    assert fight["aki"].dead


def test_rage_adds_two_to_critical_strikes_given_and_taken():
    fight = suffering("enraged")
    assert severity(fight, 1) == 3
    fight.act("aki", "strike:foe", roll=CRITICAL, spend={"critical": 1})
    assert "(severity 9)" in fight.told


def test_the_first_kill_in_a_rage_gives_a_void_point():
    fight = skirmish(samurai("aki"), [samurai(name, kind="minion", wounds=12) for name in ("one", "two")])
    fight.run(inflict(fight.game, fight["aki"], "enraged"))
    for name in ("one", "two"):
        fight.act("aki", f"strike:{name}", roll=HIT)
        assert (fight[name].dead, fight["aki"].void_points) == (True, 1)


def test_rage_ends_with_meditation_or_with_the_scene():
    mastered, spent = suffering("enraged"), suffering("enraged")
    mastered.act("aki", "cure-enraged:aki", roll="success " * 3)
    spent.end_scene()
    assert rolled(mastered) == [("meditation", "void", 3)]
    assert not mastered.has("aki", "enraged")
    assert not spent.has("aki", "enraged")


def test_suffocating_is_two_wounds_and_two_strife_at_each_end_of_a_turn_and_no_critical_strike():
    fight = suffering("suffocating", samurai("aki", gear=("sanctified-robes",), wounds=10))
    fight.act("aki", "hold")
    assert (fight["aki"].wounds, fight["aki"].strife) == (14, 4)
    assert (fight.has("aki", "incapacitated"), "severity" in fight.told) == (True, False)


@pytest.mark.parametrize(("roll", "dead"), [("success " * 3, False), (HIT, True)])
def test_suffocating_while_unconscious_is_fitness_or_death(roll, dead):
    fight = suffering("suffocating")
    fight.run(inflict(fight.game, fight["aki"], "unconscious"))
    lie_there(fight, roll)
    assert (rolled(fight), fight["aki"].dead) == ([("fitness", "earth", 3)], dead)


def test_suffocating_ends_with_its_cause():
    fight = suffering("suffocating", by="foe")
    fight.run(inflict(fight.game, fight["foe"], "unconscious"))
    lie_there(fight)
    assert (fight.has("aki", "suffocating"), fight["aki"].wounds) == (False, 0)


def test_fatigue_is_one_strife_a_check_until_sleep():
    play = ailing(narrative, "fatigued")
    play.end_scene()
    play.check("aki", "games", "air", 2)
    play.run(pass_nights(play.game, 1))
    play.check("aki", "games", "air", 2)
    assert play["aki"].strife == 1


def test_the_immobilized_neither_move_nor_change_stance_for_a_turn():
    fight = suffering("immobilized", range=2)
    moves = fight.moves("aki")
    assert not {"move", "strike:foe"} & set(moves)
    assert moves["flee"].disabled
    assert moves["charge"].disabled
    assert [way.id for way in moves["guard:aki"].ways] == ["void"]
    fight.act("aki", "hold")
    assert "strike:foe" in fight.moves("aki")


def test_the_immobilized_take_no_step_that_a_technique_gives_but_can_be_pushed():
    fight = suffering("immobilized")
    assert not fight.run(stride(fight.game, fight["aki"], -1))
    assert fight.run(stride(fight.game, fight["aki"], -1, forced=True))


def test_the_incapacitated_only_resist_and_suffer_five_more_severity():
    fight = suffering("incapacitated")
    assert all(move.disabled for move in fight.moves("aki").values() if move.attempt)
    assert severity(fight, 1) == 6
    assert rolled(fight) == [("fitness", "void", 1)]


@pytest.mark.parametrize(
    ("ring", "group"),
    [("air", "social"), ("water", "social"), ("fire", "artisan"), ("earth", "trade"), ("void", "scholar")],
)
def test_an_injury_hinders_its_ring_in_martial_skills_and_one_other_group(ring, group):
    play = ailing(narrative, "injured", ring=ring)
    play.end_scene()
    tns = {
        (name, used): Attempt(play.game, play["aki"], skills[0], 2, used).work_out().tn.total
        for name, skills in SKILLS_IN.items()
        for used in RINGS
    }
    assert {key: tn for key, tn in tns.items() if tn != 2} == {("martial", ring): 4, (group, ring): 4}


def test_medicine_cures_an_injury_in_downtime():
    play = ailing(downtime, "injured", samurai("aki", water=4), ring="earth")
    pass_time(play, "treat:aki-earth", "success " * 4)
    assert (rolled(play), play.has("aki", "injured")) == ([("medicine", "water", 4)], False)


def test_an_injury_can_be_worked_off_once_a_week_and_more_easily_each_time():
    play = ailing(downtime, "injured", samurai("aki", earth=4), ring="earth")
    pass_time(play, "recover:aki-earth")
    play.run(pass_nights(play.game, 6))
    assert "recover:aki-earth" not in on_offer(play)
    play.run(pass_nights(play.game, 1))
    pass_time(play, "recover:aki-earth", "success " * 4)
    assert [check for check in rolled(play) if check[0] == "fitness"] == [
        ("fitness", "earth", 5),
        ("fitness", "earth", 4),
    ]
    assert not play.has("aki", "injured")


def test_drink_doubles_strife_both_ways():
    play = ailing(narrative, "intoxicated")
    play.run(gain_strife(play.game, play["aki"], 4, "nerves"))
    remove_strife(play.game, play["aki"], 1, "calm")
    assert play["aki"].strife == 8 - 2


@pytest.mark.parametrize(("roll", "drunk"), [(HIT, True), (HIT + "success", False)])
def test_each_scene_ends_with_a_chance_to_sober_up_and_rest_is_certain(roll, drunk):
    play = ailing(narrative, "intoxicated")
    play.end_scene(roll)
    assert (rolled(play), play.has("aki", "intoxicated")) == ([("fitness", "water", 3)], drunk)
    play.run(pass_nights(play.game, 1))
    assert not play.has("aki", "intoxicated")


def test_the_prone_move_one_band_a_turn_in_all_and_rise_after_a_turn_with_no_movement_action():
    fight = suffering("prone", range=2)
    assert [way.id for way in fight.moves("aki")["move"].ways] == ["on-1", "back-1"]
    fight.act("aki", "strike:foe", "water", water=("move", "back-1"))
    assert (fight["aki"].position, fight.has("aki", "prone")) == (1, False)
    fight = suffering("prone")
    fight.act("aki", "flee")
    assert fight.has("aki", "prone")


def test_the_unconscious_take_no_turn_and_suffer_eight_more_severity():
    fight = suffering("unconscious")
    lie_there(fight)
    assert fight.asked == []
    assert severity(fight, 1) == 9


@pytest.mark.parametrize(("until", "wakes"), [(None, False), ("scene", True)])
def test_a_wound_wakes_a_sleeper_but_not_someone_knocked_out(until, wakes):
    fight = suffering("unconscious", until=until)
    fight.run(deal(fight.game, blow(fight["aki"], "a pin", 1, 0)))
    assert fight["aki"].awake == wakes


@pytest.mark.parametrize(("stance", "tn", "position"), [("air", 2, 1), ("fire", 4, 0), ("water", 5, 0)])
def test_the_pinned_need_fitness_to_close_and_are_hurt_by_its_strife(stance, tn, position):
    fight = suffering("pinned", range=3, by="foe")
    fight["aki"].stance = stance
    fight.act("aki", [("move", "on-1"), "hold"], then=["success+strife success+strife"], water="calm")
    assert (rolled(fight), fight["aki"].position, fight["aki"].wounds) == (
        [("fitness", stance, tn)],
        position,
        2,
    )


def test_the_pinned_back_away_freely():
    fight = suffering("pinned", range=3, by="foe")
    fight.act("aki", [("move", "back-2"), "hold"])
    assert (rolled(fight), fight["aki"].position) == ([], -2)
