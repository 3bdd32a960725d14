"""Menus, ways, extras and dice."""

import errno
import os

import pytest
from msgspec.structs import replace

from engine.flow.record import Answer
from game.prompts import Prompt
from game.tui.play.selection import Selection
from tests.game.tui.pilot import asking, piloted, playing, table_at


def last_answer(table):
    replies = [reply for point in table.driver.checkpoints for reply in point.replies if reply.by_player]
    return replies[-1].answer


@piloted
async def test_ways_and_extras_change_the_odds_and_go_into_the_answer():
    table = table_at()
    place, option = next(
        (place, each)
        for place, each in enumerate(table.prompt.options)
        if len(each.ways) > 1 and each.odds < 0.95
    )
    other = option.ways[([way.id for way in option.ways].index(option.way) + 1) % len(option.ways)]
    boosted = table.outlook(option.id, other.id, ["void-point"])
    assert option.odds_text != other.odds_text != boosted.odds_text
    async with playing(table) as player:
        await player.press(str(place + 1))
        assert option.odds_text in player.row(f"▸{place + 1}")
        await player.press("right")
        assert other.odds_text in player.row(f"▸{place + 1}")
        await player.press("tab")
        assert boosted.odds_text in player.row(f"▸{place + 1}")
        assert "[x] Void point" in player.text
        await player.press("enter")
        assert last_answer(table) == Answer((option.id,), other.id, ("void-point",))
        assert "Void 0" in player.text


@piloted
async def test_dice_toggle_by_number_space_and_click_with_a_running_tally():
    table = table_at(lambda table: asking("keep")(table) and len(table.prompt.options) > table.prompt.max > 2)
    most = table.prompt.max
    async with playing(table) as player:
        assert player.text.count("KEEP") == len(table.prompt.suggested.choose)
        await player.press("down", "enter")
        assert "Pick 1 more" in player.text
        assert table.prompt.kind == "keep"
        await player.press(*map(str, range(1, most + 2)))
        assert "Too many: put 1 back" in player.text
        await player.press("down", "1", "right", "space")
        assert table.tally(["1", "2"]).partition(":")[0] in player.text
        await player.click("╭3")
        await player.press("1")
        assert player.text.count("KEEP") == 2
        await player.press("enter")
        assert last_answer(table) == Answer(("2", "3"))


@piloted
async def test_the_mouse_marks_and_then_takes_and_undo_takes_back():
    table = table_at()
    asked = table.prompt
    (option,) = (one for one in asked.options if one.label.startswith("Whistle"))
    async with playing(table) as player:
        await player.click(option.label)
        assert table.prompt is asked
        assert "costs 1 glory" in player.text.lower()
        await player.click(option.label)
        assert last_answer(table).choose == (option.id,)
        await player.press("f4")
        assert table.prompt == asked
        assert "Taken back." in player.text
        assert f"› {option.label}" not in player.text


@piloted
async def test_words_commands_and_refusals():
    table = table_at()
    asked = table.prompt
    async with playing(table) as player:
        for line, complaint in [("99", "There is no option 99"), ("/wyh", "wyh"), ("/auto", "no conflict")]:
            await player.say(line)
            assert complaint in player.row("! ")
        await player.say("/why 2")
        assert "Dice kept" in player.text
        await player.press("f3")
        await player.see("Why: the marked choice")
        await player.press("escape")
        await player.press("f2")
        await player.see("Vigilance")
        await player.press("escape")
        await player.press("f1")
        await player.see("Help: keys")
        await player.press("right", "right", "right")
        await player.see("/undo")
        await player.press("escape")
        assert table.prompt is asked
        await player.say(asked.options[-1].label)
        assert last_answer(table).choose == (asked.options[-1].id,)


@piloted
async def test_a_full_disk_is_shown_and_changes_nothing(monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    table = table_at(saved=True)
    asked = table.prompt
    async with playing(table) as player:
        with monkeypatch.context() as patched:
            patched.setattr(os, "fsync", full)
            await player.press("enter")
        assert "Your answer was not taken" in " ".join(player.text.split())
        assert table.prompt == asked
        await player.press("enter")
        assert table.prompt != asked
        assert "not taken" not in player.text


@pytest.mark.parametrize("seed", range(3))
def test_an_untouched_selection_is_the_suggestion(seed):
    table = table_at(seed=seed)
    while prompt := table.prompt:
        answer = Selection(table, prompt).answer()
        assert (set(answer.choose), answer.way, answer.extras) == (
            set(prompt.suggested.choose), prompt.suggested.way, prompt.suggested.extras,
        )  # fmt: skip
        table.answer(answer)


@piloted
async def test_a_menu_of_forty_folds_and_scrolls_and_every_option_can_be_reached():
    table = table_at(asking("action"), arena="skirmish")
    model = next(option for option in table.prompt.options if option.check)
    options = [
        replace(model, id=f"{verb}-{foe}", label=f"{verb} foe {foe}", family=verb)
        for verb in ("Strike", "Cut", "Taunt")
        for foe in range(12)
    ]
    options += [
        replace(model, id=f"x{n}", label=f"Other {n}", family="", disabled="no room") for n in range(4)
    ]
    table._prompt = Prompt("action", "", "What now?", 1, 1, options, Answer(("Cut-5",), model.way))
    async with playing(table, coach=False) as player:
        assert "Cut foe 5 +11" in player.row("▸18*")
        assert "not now: no room" in player.row("Other 0")
        await player.press("+", "down")
        assert "Cut foe 6" in player.row("▸19")
        await player.press("3", "6")
        assert "Taunt foe 11" in player.row("▸36")
        await player.press("up", "down", "down", "down", "down", "down")
        assert "Other 3" in player.row("▸40")
        assert "above" in player.text


@piloted
async def test_a_repeated_key_closes_one_screen_and_runs_one_command():
    async with playing(table_at()) as player:
        play = player.app.screen
        await player.press("f2")
        await player.see("Vigilance")
        await player.press("enter", "enter", "enter")
        assert player.app.screen is play
        await player.press("ctrl+p")
        await player.see("/undo")
        await player.press(*"/numbers")
        await player.see("Title screen", gone=True)
        await player.see("show or hide")
        await player.press("enter", "enter")
        await player.see("Every roll is now shown")
        assert player.app.screen is play
        assert player.table.numbers
