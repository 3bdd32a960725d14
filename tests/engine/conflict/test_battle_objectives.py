"""The strategic objectives of a mass battle."""

import pytest

from engine.character.conditions import inflict, kill
from engine.story.script import Ground
from scenes.conflict import resolution
from tests.engine.conflict.battlefield import DIKE, MILL, field, hits, order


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
