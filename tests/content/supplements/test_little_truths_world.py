"""Little Truths: the world. The TNs and the nian's dice are the source's."""

import pytest

from content.catalogue import catalogue
from engine import hooks
from engine.character.conditions import inflict
from engine.conflict.turn import Turn
from tests.kit import known, npc, samurai, skirmish

pytestmark = pytest.mark.supplements("little-truths-world")
HIT = "success success"


def facing(beast, **numbers):
    return skirmish(samurai("aki", **numbers), npc(beast)).draw("aki")


def its_turn(play, dice):
    play.run(play.game.fire(hooks.TURN_START, play["nian"], Turn(play["nian"], None)), d10=[dice])


@pytest.mark.parametrize("held", [False, True])
def test_a_monkey_flees_when_attacked_if_it_can(held):
    play = facing("monkey")
    if held:
        play.run(inflict(play.game, play["monkey"], "immobilized"))
    play.act("aki", "strike:monkey")
    assert play["monkey"].out == ("" if held else "fled")


def test_steel_does_little_to_the_nian():
    play = facing("nian")
    play.act("aki", "strike:nian", roll=HIT)
    assert (play["nian"].wounds, play.stat("nian", "resilience"), play.stat("nian", "pace")) == (0, 39, 4)


@pytest.mark.parametrize(("dice", "bolts"), [([9, 9, 1], True), ([9, 9, 2], False)])
def test_a_din_is_tn_20(dice, bolts):
    play = facing("nian")
    play.act("aki", "din:nian", roll=HIT, d10=[dice])
    assert "3k3" in play.told
    assert (play.has("nian", "bolting"), play["nian"].position) == (bolts, 4 if bolts else 1)


@pytest.mark.parametrize(("dice", "out"), [([15, 8, 8], "fled"), ([15, 9, 8], "")])
def test_four_wounds_of_fire_are_tn_32_and_it_rolls_again_on_its_turn(dice, out):
    play = facing("nian")
    play.act("aki", "torch:nian", roll=HIT, d10=[[15, 8, 8]])
    assert (play["nian"].wounds, play.has("nian", "bolting")) == (4, True)
    its_turn(play, dice)
    assert (play["nian"].out, play.has("nian", "bolting")) == (out, False)


@pytest.mark.parametrize(("dice", "rolled"), [([3, 3, 2], 2), ([3, 3, 3], 5)])
def test_fear_3_is_tn_15_with_honor_on_each_die(dice, rolled):
    play = facing("nian", honor=20)
    play.run(play.game.announce(hooks.ROUND_START, None), d10=[dice])
    check = play.moves("aki")["strike:nian"].check("void")
    assert check.ring_dice.total + check.skill_dice.total == rolled


def test_its_tables_lengthen_the_cores():
    core, tables = catalogue().tables["person-secret"], known().tables
    assert tables["person-secret"][: len(core)] == core != tables["person-secret"]
    assert "history" in tables
    assert not [name for name in tables if name.startswith("more-")]
