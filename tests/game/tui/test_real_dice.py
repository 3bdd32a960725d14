"""Real dice on the full screen: one key to a die."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine.dice.faces import SIDES
from game.setup import Setup
from game.table import Table
from game.tui.play import rolling
from game.tui.play.handful import Handful
from tests.bench.presses import keyed
from tests.game.tui.pilot import piloted, playing


def at_the_roll(**setup):
    """Two Ring dice and a Skill die against TN 2, with a reroll."""
    table = Table.new(None, Setup(seed=1, real_dice=True, **setup))
    table.choose(["keys"], ["water"])
    return table


def shown(table):
    return [option.face.partition(":")[2] for option in table.prompt.options]


@pytest.fixture
def clock(monkeypatch):
    now = [0.0]
    monkeypatch.setattr(rolling, "monotonic", lambda: now[0])
    return now


@given(
    st.lists(st.integers(1, 6), max_size=4),
    st.lists(st.sampled_from([1, 1, 2, 7, 10, 11, 12]), min_size=1, max_size=5),
)
def test_any_roll_can_be_keyed_in_and_taken_back_a_die_at_a_time(rings, skills):
    dice, numbers = ["ring"] * len(rings) + ["skill"] * len(skills), rings + skills
    handful = Handful(dice)
    assert len(keyed(handful, numbers)) <= len(dice) + skills.count(1)
    assert handful.faces == [SIDES[die][number - 1] for die, number in zip(dice, numbers, strict=True)]
    while handful.take_back():
        numbers.pop()
        assert handful.numbers == numbers
    assert not numbers


@pytest.mark.parametrize(
    ("rings", "keys", "numbers"),
    [(2, "1211", (1, 2, 11)), (2, "12 5", (1, 2, 5)), (3, "3 11 4", (3, 1, 1, 4)), (1, "11 ", (1, 1))],
)
def test_two_dice_are_not_taken_for_one_eleven_or_twelve(rings, keys, numbers):
    handful = Handful(dice := ["ring"] * rings + ["skill"])
    for key in keys:
        handful.press(key)
    assert handful.whole
    assert handful.faces == [SIDES[die][number - 1] for die, number in zip(dice, numbers, strict=True)]


@pytest.mark.parametrize(
    ("keys", "last"),
    [
        ("548", "success"),
        ("540", "success+opportunity"),
        (["5", "4", "minus"], "explosive+strife"),
        (["5", "4", "equals_sign"], "explosive"),
        ("5 4 11", "explosive+strife"),
        ("541 ", "blank"),
    ],
)
@piloted
async def test_the_last_die_gives_the_roll(keys, last):
    table = at_the_roll()
    async with playing(table) as player:
        await player.press(*keys)
        assert shown(table) == ["success", "success+strife", last]


@piloted
async def test_a_check_with_a_bonus_die_takes_one_press_besides_its_faces_and_a_hasty_enter_is_ignored(clock):
    table = at_the_roll()
    check = table.decision.check
    async with playing(table) as player:
        await player.press("5", "4", "equals_sign", "enter")
        assert table.prompt.kind == "reroll"
        clock[0] += 1
        await player.press("enter")
        assert "[x] Then: Keep bonus dice that help" in player.text
        await player.press("3")
        assert table.decision.check is not check
        assert check.success
        assert check.spent


@piloted
async def test_a_plan_that_was_unticked_stays_so_at_the_bonus_die(clock):
    table = at_the_roll()
    async with playing(table) as player:
        await player.press("5", "4", "equals_sign", "tab", "enter", "tab", "enter")
        assert "[ ] Then: Keep bonus dice that help" in player.text
        await player.press("3")
        assert table.prompt.kind == "spend"


@piloted
async def test_slips_are_mended_before_and_after_the_last_die_and_commands_still_work():
    table = at_the_roll()
    async with playing(table) as player:
        await player.say("/note 548")
        assert table.prompt.kind == "roll"
        await player.press("9")
        assert "Die 1 is a Ring die (d6), which cannot show 9" in player.text
        await player.press("3", "backspace", "5")
        assert "Ring 5[✓]  [?]  Skill [ ]" in player.text
        await player.press("4", "1", "2")
        assert "Backspace corrects the roll" in player.text
        await player.press("backspace", "8")
        assert shown(table) == ["success", "success+strife", "success"]
        await player.press("left", "backspace")
        assert table.prompt.kind == "reroll"


@pytest.mark.parametrize(("setup", "line"), [({"undo": False}, "548"), ({}, "s st s")])
@piloted
async def test_symbols_and_games_without_undo_wait_for_enter(setup, line):
    table = at_the_roll(**setup)
    async with playing(table) as player:
        await player.press(*line)
        assert table.prompt.kind == "roll"
        await player.press("enter")
        assert shown(table) == ["success", "success+strife", "success"]


def test_an_eleven_keyed_as_two_figures_is_not_run_into_the_next_die():
    handful = Handful(["skill"] * 3)
    for key in "1125":
        handful.press(key)
    assert handful.whole and handful.faces == [SIDES["skill"][number - 1] for number in (11, 2, 5)]
