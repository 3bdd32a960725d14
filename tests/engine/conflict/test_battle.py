"""Mass battles: Aki, Ben and Cho lead for the heroes, against Oda, Pai and Ryu."""

import pytest

from engine import hooks
from engine.character.conditions import inflict, kill
from engine.character.sheet import Effect
from engine.flow.record import Answer
from engine.story.script import Ground
from scenes.conflict import assessment, resolution
from tests.kit import battle, npc, rival, samurai

MILL = Ground("the mill", fortification=2, held="foes")
DIKE = Ground("the dike", fortification=3)


def hits(number, *others):
    return " ".join(["success"] * number + list(others))


def field(ours="ashigaru", theirs="ashigaru", aki=None, **scene):
    """Aki and Oda command. Everyone rolls nine dice and keeps seven, at the book's numbers for each army."""
    friends = [samurai("aki", **aki or {}), rival("ben"), rival("cho")]
    war = battle(friends, [rival("oda", status=40), rival("pai"), rival("ryu")], ours, theirs, **scene)
    war.ours, war.theirs = war.game.conflict.armies.values()
    for name in war.game.conflict.fighters:
        war[name].rings = dict.fromkeys(war[name].rings, 7)
    return war


def order(war, ours="grind", theirs="grind", *rolls, **answers):
    war["aki"].initiative = 9
    war.begin_round(*rolls, strategy=[ours, theirs], **answers)
    return war


def elite(cohort, **skills):
    war = field(aki=skills)
    war["aki"].effects.append(Effect(cohort))
    return war


def untrained(make, name):
    return make(name, command=0)


@pytest.mark.parametrize(
    ("kind", "strength", "discipline"),
    [("conscripts", 35, 20), ("ashigaru", 55, 35), ("samurai", 50, 60), ("horde", 65, 45)],
)
def test_the_four_armies_have_the_books_numbers(kind, strength, discipline):
    war = battle(
        [untrained(samurai, name) for name in "abc"], [untrained(rival, name) for name in "xyz"], theirs=kind
    )
    host = war.game.conflict.armies["foes"]
    assert (host.strength, host.discipline) == (strength, discipline)


def test_more_and_better_leaders_have_larger_armies_and_objectives():
    war = battle(
        [samurai(name, tactics=3) for name in "abcdef"], [rival(name, tactics=3) for name in "uvwxyz"]
    )
    war.begin_round(strategy=["grind", "grind"])
    assert war.game.conflict.armies["foes"].strength == 2 * 55
    assert "deal 20 Attrition" in war.asked[0].option("grind").note


def test_officers_with_names_make_up_the_numbers_and_minions_lead_nothing():
    war = battle(samurai("aki"), [rival("oda", status=10), npc("bandit")])
    leaders = [war[name] for name in war.game.conflict.fighters]
    assert [who.side for who in leaders] == ["heroes"] * 3 + ["foes"] * 3
    assert len({who.name for who in leaders}) == 6 and not war["bandit"].side
    war.game.conflict.result = "draw"
    war.run(resolution(war.game))
    assert list(war.game.world.characters) == ["aki", "oda", "bandit"]


def test_a_written_character_commands_the_officers_who_make_up_the_numbers():
    war = battle(samurai("aki"), rival("oda", status=10), theirs="samurai")
    assert war.game.conflict.armies["foes"].commander == "oda"


def test_the_highest_in_status_commands_and_assessment_is_a_tn_1_command_check():
    war = field()
    war.run(assessment(war.game))
    assert (war.ours.commander, war.theirs.commander) == ("aki", "oda")
    assert {(event.skill, event.tn) for event in war.game.events if event.kind == "check"} == {("command", 1)}


@pytest.mark.parametrize(
    ("initiative", "honor", "extras", "first"),
    [
        (7, 50, (), "aki"),
        (7, 50, ("second",), "oda"),
        (5, 50, (), "oda"),
        (6, 40, (), "aki"),
        (6, 60, (), "oda"),
    ],
)
def test_the_quicker_commander_or_else_the_less_honorable_says_who_starts_and_sides_alternate(
    initiative, honor, extras, first
):
    war = field(aki={"honor": honor})
    war["aki"].initiative, war["oda"].initiative = initiative, 6
    war.begin_round(strategy=[Answer(("grind",), "", extras), "grind"])
    turns = war.game.conflict.order
    assert turns[0] == first
    assert [war[name].side == war[first].side for name in turns] == [True, False] * 3


@pytest.mark.parametrize(("successes", "attrition"), [(1, 0), (2, 0), (3, 2), (6, 8)])
def test_assault_is_tn_2_tactics_and_deals_2_for_each_bonus_success(successes, attrition):
    war = field()
    move = war.moves("aki")["assault:pai"]
    assert move.attempt.skill == "tactics" and {"attack", "movement"} <= move.tags
    war.act("aki", "assault:pai", roll=hits(successes))
    assert war.theirs.attrition == attrition


def test_a_fortification_lessens_attrition_on_the_cohort_in_it():
    war = field(terrain=(MILL,))
    war.act("aki", "assault:pai", roll=hits(5))
    war.act("ben", "assault:ryu", roll=hits(5))
    assert war.theirs.attrition == (6 - 2) + 6


@pytest.mark.parametrize(("strength", "out"), [(40, "fled"), (41, "")])
def test_an_assault_for_a_quarter_of_strength_destroys_the_cohort_with_a_severity_10_strike(strength, out):
    war = field()
    war.theirs.strength = strength
    war.act("aki", "assault:pai", roll=hits(7))
    assert war["pai"].out == out
    assert ("severity 10" in war.told) == bool(out)


@pytest.mark.parametrize(("successes", "panic"), [(0, 9), (1, 9), (4, 6)])
def test_rally_is_tn_1_command_removes_panic_and_assists_even_on_a_failure(successes, panic):
    war = field()
    war.ours.panic = 9
    assert war.moves("aki")["rally:ben"].attempt.skill == "command"
    war.act("aki", "rally:ben", roll=hits(successes))
    assert war.ours.panic == panic
    assert war.moves("ben")["assault:pai"].check("void").pool.keep == 7 + 1


def test_reinforce_raises_the_tn_of_assaults_and_holds_a_position_until_the_next_turn():
    war = field(terrain=(DIKE,))
    war.act("aki", "reinforce:1", roll=hits(4))
    assert war.tn("pai", "assault:aki") == 2 + 2
    assert "reinforce:1" not in war.moves("pai")
    war.act("pai", "assault:aki", roll=hits(7))
    assert war.ours.attrition == 6 - 3
    war.act("aki", "hold")
    assert war.tn("pai", "assault:aki") == 2
    assert "reinforce:1" in war.moves("pai")


def test_a_failed_reinforce_takes_nothing():
    war = field(terrain=(DIKE,))
    war.act("aki", "reinforce:1", roll=hits(1))
    assert "reinforce:1" in war.moves("pai")


def test_a_garrison_keeps_its_position_when_it_assaults():
    war = field(terrain=(MILL,))
    war.act("pai", "assault:aki", roll=hits(3))
    assert "reinforce:1" not in war.moves("aki")


def test_strife_kept_on_dangerous_ground_is_attrition():
    war = field(terrain=(Ground("the scree", "dangerous", held="foes"),))
    war.act("pai", "assault:aki", "earth", "success+strife success+strife")
    assert (war.theirs.attrition, war["pai"].wounds) == (2, 0)


def test_a_declined_challenge_costs_command_and_bonus_successes_in_glory_and_gives_a_void_point():
    war = field()
    war.act("aki", "challenge:pai", roll=hits(4), challenge="decline")
    assert (war["pai"].glory, war["aki"].void_points) == (40 - 2 - 3, 1)


def test_attacking_after_accepting_a_challenge_forfeits_10_honor_and_5_glory():
    war = field()
    war.act("aki", "challenge:pai", roll=hits(1), challenge="accept")
    war.act("pai", "assault:ben")
    assert (war["pai"].honor, war["pai"].glory) == (40, 35)


def test_winning_a_clash_gives_the_enemy_5_panic():
    war = field(terrain=(MILL,))
    war.act("aki", "challenge:pai", roll=hits(1), challenge="accept")
    war.end_round()
    assert war.has("aki", "dueling") and (war["aki"].position, war["pai"].position) == (0, 1)
    war["pai"].wounds = war.stat("pai", "resilience")
    war.act("aki", "strike:pai", roll=hits(2))
    assert (war.theirs.panic, war["aki"].honor) == (5, 50)


def test_retreat_costs_10_honor_10_glory_and_10_panic():
    war = order(field(), theirs=("behead", "aki"))
    war.act("aki", "flee")
    assert (war["aki"].honor, war["aki"].glory, war.ours.panic, war.game.conflict.result) == (
        40,
        30,
        10,
        "fled",
    )


# The strategic objectives.


def test_grinding_takes_10_attrition_in_a_round_swings_5_panic_and_is_met_once():
    war = order(field())
    war.ours.panic = 7
    war.act("ben", "assault:pai", roll=hits(6))
    assert not war.ours.objectives_met
    war.act("aki", "assault:pai", roll=hits(3))
    war.act("cho", "assault:pai", roll=hits(7))
    assert (war.ours.objectives_met, war.ours.panic, war.theirs.panic) == (1, 2, 5)
    assert [war[name].glory for name in ("aki", "ben", "cho")] == [43, 40, 40]


def test_attrition_toward_an_objective_does_not_carry_into_the_next_round():
    war = order(field())
    war.act("aki", "assault:pai", roll=hits(6))
    order(war).act("aki", "assault:pai", roll=hits(6))
    assert not war.ours.objectives_met


@pytest.mark.parametrize(("choice", "position"), [("occupy", 1), ("leave", 0)])
def test_8_attrition_captures_a_position_which_the_leader_may_occupy(choice, position):
    war = order(field(terrain=(MILL,)), ("capture", "mill"))
    war.act("aki", "assault:ryu", roll=hits(6), occupy=choice)
    war.act("aki", "hold")
    assert (war.ours.objectives_met, war["pai"].position, war["aki"].position) == (1, 0, position)


def test_a_position_that_the_enemy_leaves_is_captured_by_reinforcing_it():
    war = order(field(terrain=(MILL, DIKE)), ("capture", "mill"))
    war.act("pai", "reinforce:2", roll=hits(2))
    war.act("aki", "reinforce:1", roll=hits(2))
    war.act("aki", "hold")
    assert (war.ours.objectives_met, war["aki"].glory, war["aki"].position) == (1, 43, 1)


@pytest.mark.parametrize(
    ("target", "successes", "sprung"),
    [("ben", 6, True), ("ben", 7, False), ("cho", 3, False), ("ben", 0, True)],
)
def test_a_trap_is_sprung_by_an_assault_on_the_position_that_deals_5_or_less(target, successes, sprung):
    war = order(field(terrain=(Ground("the wall", fortification=3, held="heroes"),)), ("lure", "wall"))
    war.ours.panic = 6
    war.act("pai", f"assault:{target}", roll=hits(successes))
    assert (war.ours.panic, war.theirs.panic, war["ben"].glory) == ((1, 5, 43) if sprung else (6, 0, 40))


@pytest.mark.parametrize(("head", "panic"), [("pai", 10), ("oda", 20 + 10)])
def test_cutting_off_the_head_gives_10_panic_or_20_for_a_commander_whose_death_adds_10(head, panic):
    war = order(field(), ("behead", head))
    war.run(kill(war.game, war[head]))
    war.act("aki", "hold")
    assert (war.theirs.panic, war.ours.objectives_met) == (panic, 1)


def test_the_highest_in_status_takes_over_from_a_fallen_commander():
    war = field()
    war["ryu"].status = 35
    war.run(inflict(war.game, war["oda"], "incapacitated"))
    war.act("aki", "hold")
    assert (war.theirs.commander, war.theirs.panic) == ("ryu", 10)


def test_seizing_victory_needs_the_other_objectives_first_and_then_10_attrition():
    war = field(objectives=4)
    war.ours.objectives_met = 3
    assert order(war).asked[0].option("seize").disabled
    war.ours.objectives_met = 4
    order(war, "seize").act("ben", "assault:pai", roll=hits(6))
    assert not war.game.conflict.result
    war.act("cho", "assault:pai", roll=hits(3))
    assert war.game.conflict.result == "victory"
    war.run(resolution(war.game))
    assert war["aki"].glory == 40 + 9
    assert "severity" not in war.told


# The ten spends.

TWO = "opportunity opportunity"


def test_earth_removes_panic():
    war = field()
    war.ours.panic = 5
    war.act("aki", "assault:pai", "earth", TWO, spend={"hold-the-line": 2})
    assert war.ours.panic == 3


def test_earth_screens_another_cohort_until_the_next_turn():
    war = field()
    war.act("aki", "assault:pai", "earth", TWO, spend={"screen": "ben"})
    assert [name for name in war.moves("pai") if name.startswith("assault")] == ["assault:aki", "assault:cho"]
    war.act("aki", "hold")
    assert "assault:ben" in war.moves("pai")


def test_fire_deals_panic():
    war = field()
    war.act("aki", "rally:ben", "fire", TWO, spend={"terrify": 2})
    assert war.theirs.panic == 2
    assert "reach-leader" not in war.offered()


def test_fire_on_an_attack_reaches_the_leader_at_the_weapons_deadliness_unless_they_stand_in_earth():
    war = field()
    war.act("aki", "assault:pai", "fire", TWO, spend={"reach-leader": 1})
    assert "severity 7" in war.told, "a katana in both hands"
    war["ryu"].stance = "earth"
    war.act("aki", "assault:ryu", "fire", TWO)
    assert "reach-leader" not in war.offered()


def test_water_lowers_an_allys_next_movement_tn_by_1_for_each():
    war = field("conscripts")
    war.act(
        "aki", "assault:pai", "water", TWO, spend=[("ease-movement-2", "ben"), ("ease-movement-1", "ben")]
    )
    assert war.tn("ben", "assault:pai") == 3 - 2
    war.act("ben", "assault:pai")
    assert war.tn("ben", "assault:pai") == 3


def test_water_bars_an_enemys_movement_until_the_next_turn():
    war = field()
    war.act("aki", "rally:ben", "water", TWO, spend={"pin": "pai"})
    assert not {move.action for move in war.moves("pai").values()} & {"assault", "reinforce"}
    war.act("aki", "hold")
    assert "assault:aki" in war.moves("pai")


def test_air_lowers_an_allys_next_scheme_tn():
    war = field()
    war["pai"].stance = "air"
    war.act("aki", "assault:ryu", "air", "opportunity", spend={"ease-scheme-1": "ben"})
    assert war.tn("ben", "challenge:pai") == 1 + 1 - 1


def test_air_takes_away_a_fortification_until_the_next_turn():
    war = field(terrain=(MILL,))
    war.act("aki", "rally:cho", "air", TWO, spend={"outflank": "pai"})
    war.act("ben", "assault:pai", roll=hits(4))
    war.act("aki", "assault:pai", roll=hits(4))
    assert war.theirs.attrition == 4 + (4 - 2)


def test_void_deals_attrition_to_both_armies_which_can_meet_the_enemys_objective():
    war = order(field())
    war.act("pai", "assault:ben", roll=hits(6))
    war.act("aki", "assault:pai", "void", TWO, spend={"no-quarter": 2})
    assert (war.ours.attrition, war.theirs.attrition, war.theirs.objectives_met) == (10, 2, 1)


def test_void_on_a_support_action_issues_a_challenge_at_once():
    war = field()
    war.act("aki", "assault:pai", "void", TWO)
    assert "call-out" not in war.offered()
    war.act(
        "aki",
        "rally:ben",
        "void",
        TWO,
        spend={"call-out": 1},
        then=[hits(1)],
        interrupt="challenge:pai",
        challenge="accept",
    )
    assert war.has("pai", "challenged")


# Armies and cohorts.


def test_conscripts_assault_at_tn_3():
    war = field("conscripts")
    assert (war.tn("aki", "assault:pai"), war.tn("aki", "reinforce:0"), war.tn("pai", "assault:aki")) == (
        3,
        2,
        2,
    )


def test_rank_formation_hurts_the_next_attacker_only():
    war = field()
    war.act("aki", "reinforce:0", roll=hits(2, TWO), spend={"rank-formation": 2})
    for foe in ("pai", "ryu"):
        war.act(foe, "assault:aki")
    assert war.theirs.attrition == 2


def test_hardened_veterans_shed_their_commanders_glory_rank_more():
    war = field("samurai", aki={"glory": 58})
    war.ours.panic = 20
    war.act("ben", "rally:cho", roll=hits(3))
    assert war.ours.panic == 20 - 2 - 5


def test_each_leader_of_samurai_picks_one_of_five_cohorts():
    war = field("samurai")
    war.game.conflict.round = 0
    order(war, cohort=["cavalry", "siege", "archery"])
    assert [option.id for option in war.asked[0].options] == [
        "cavalry",
        "siege",
        "infantry",
        "archery",
        "shugenja",
    ]
    assert war.has("aki", "cavalry") and not war.has("oda", "infantry")


@pytest.mark.parametrize(
    ("cohort", "skill", "move"),
    [("cavalry", "survival", "assault:pai"), ("archery", "tactics", "reinforce:0")],
)
def test_cavalry_and_archery_deal_panic_on_a_success(cohort, skill, move):
    war = elite(cohort, **{skill: 3})
    for successes in (1, 2):
        war.act("aki", move, roll=hits(successes))
    assert war.theirs.panic == 3


def test_infantry_adds_command_to_an_assaults_bonus_successes():
    war = elite("infantry", command=3)
    for successes in (1, 3):
        war.act("aki", "assault:pai", roll=hits(successes))
    assert war.theirs.attrition == 2 * (1 + 3)


def test_siege_adds_labor_to_a_rallys_bonus_successes():
    war = elite("siege", labor=4)
    war.ours.panic = 9
    war.act("aki", "rally:ben", roll=hits(2))
    assert war.ours.panic == 9 - 1 - 4


@pytest.mark.parametrize(("prayer", "left"), [("attrition", (6, 9)), ("panic", (9, 6))])
def test_shugenja_remove_theology_in_attrition_or_panic_after_a_support_action(prayer, left):
    war = elite("shugenja", theology=3)
    war.ours.attrition = war.ours.panic = 9
    war.act("aki", "assault:pai", roll=hits(2))
    war.act("aki", "reinforce:0", roll=hits(2), prayers=prayer)
    assert (war.ours.attrition, war.ours.panic) == left


def test_facing_a_horde_costs_3_panic_a_round():
    war = field(theirs="horde")
    war.end_round()
    assert (war.ours.panic, war.theirs.panic) == (3, 0)


def test_a_horde_defiles_the_field_and_afflicts_each_leader_who_fails_tn_1():
    war = field(theirs="horde")
    war.run(war.game.announce(hooks.CONFLICT_END, None), "", "success", "", resist=[("resist", "water")] * 3)
    assert [bool(war[name].effect("afflicted", "water")) for name in ("aki", "ben", "cho", "oda")] == [
        True,
        False,
        True,
        False,
    ]
    assert war.game.conflict.terrain[-1].qualities == ["defiled"]


# How it ends.


@pytest.mark.parametrize(
    ("attrition", "panic", "result", "strikes"),
    [(55, 35, "", 0), (56, 0, "victory", 3), (0, 36, "victory", 0)],
)
def test_a_rout_strikes_each_leader_at_severity_12_and_a_panic_lets_them_escape(
    attrition, panic, result, strikes
):
    war = field()
    war.theirs.attrition, war.theirs.panic = attrition, panic
    war.act("aki", "hold")
    assert not war.game.conflict.result, "armies break only as the round ends"
    war.end_round()
    assert war.game.conflict.result == result
    assert sum(war.has(name, "dying") for name in war.game.conflict.fighters) == strikes
    assert ("severity 12" in war.told) == bool(strikes)


@pytest.mark.parametrize(("theirs", "result"), [(0, "defeat"), (36, "draw")])
def test_the_heroes_army_can_break_too(theirs, result):
    war = field()
    war.ours.panic, war.theirs.panic = 36, theirs
    war.end_round()
    assert war.game.conflict.result == result


def test_an_army_with_no_leaders_has_lost():
    war = field()
    for name in ("oda", "pai", "ryu"):
        war.run(kill(war.game, war[name]))
    war.act("aki", "hold")
    assert war.game.conflict.result == "victory"


def test_a_fallen_hero_is_carried_off_and_the_army_fights_on():
    war = field()
    war.run(inflict(war.game, war["aki"], "incapacitated"))
    war.act("ben", "hold")
    assert (war["aki"].out, war.ours.commander, war.ours.panic, war.game.conflict.result) == (
        "fled",
        "ben",
        10,
        "",
    )


def after(rounds, **armies):
    war = field(**armies)
    war.ours.rounds = war.theirs.rounds = rounds
    return war


@pytest.mark.parametrize(
    ("rounds", "choices", "result"),
    [(5, [], ""), (6, ["halt", "halt"], "draw"), (6, ["halt", "press"], ""), (6, ["press"], "")],
)
def test_the_sixth_round_ends_in_a_draw_unless_a_commander_presses_on(rounds, choices, result):
    war = after(rounds)
    war.end_round(press_on=choices)
    assert (war.game.conflict.result, len(war.asked)) == (result, len(choices))


def test_past_the_sixth_round_failing_tn_4_command_gives_10_panic_and_the_shortfall():
    war = order(after(6), "grind", "grind", hits(1), hits(4))
    assert (war.ours.panic, war.theirs.panic) == (10 + 3, 0)


def test_a_horde_does_not_tire():
    war = order(after(6, theirs="horde"))
    assert (war.ours.panic, war.theirs.panic) == (10 + 4, 0)


def test_a_check_after_the_battle_has_none_of_its_spends():
    war = field()
    war["aki"].effects.append(Effect("befouled"))
    war.game.conflict.result = "draw"
    war.run(resolution(war.game), hits(2, TWO), resist=("resist", "fire"))
    assert war.offered() and "terrify" not in war.offered()
