"""Mass battles: who leads, what a leader can do, and how it ends."""

import pytest

from engine.character.conditions import inflict, kill
from engine.flow.record import Answer
from engine.story.script import Ground
from scenes.conflict import assessment, resolution
from tests.engine.conflict.battlefield import DIKE, MILL, field, hits, order
from tests.kit import battle, npc, rival, samurai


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
