"""Faults that a newcomer met at 80×24."""

import pytest

from content.catalogue import catalogue
from engine.flow.event import Event
from game import dojo, settings
from game.prompts import Outlook
from game.setup import Setup
from game.table import Table
from game.teaching.coach import tips
from game.tui.heroes.chooser import Row, _row
from game.tui.play import coaching, dice, menu
from game.tui.play.selection import Selection
from scenes.words import lexicon
from tests.game.tui.pilot import asking, piloted, playing, table_at
from tests.heroes.kit import draft_of


def test_a_long_answer_to_a_question_shows_whole_with_what_it_raises():
    row = Row("earth", "You were still there when the others had gone home to bed", "Earth 1 to 2")
    lines = [line.plain for line in _row(row, False, 49)]
    assert " ".join(lines).split() == f"{row.label} {row.effect}".split()
    assert max(map(len, lines)) <= 49


@piloted
async def test_the_stories_and_the_reader_are_loaded_while_the_player_reads(monkeypatch):
    table = Table.new(None, Setup(seed=1, endless=True))
    monkeypatch.setattr(lexicon, "_built", {})
    stories, loads = dict(catalogue().stories), []
    monkeypatch.setattr(catalogue().stories, "_loaded", None)
    monkeypatch.setattr(catalogue().stories, "_load", lambda: loads.append(1) or stories)
    async with playing(table) as player:
        await player.pilot.pause()
        await player.app.workers.wait_for_complete()
        assert loads == [1]
        assert lexicon._built


def at_a_crossroads(table):
    return table.prompt and table.prompt.kind == "crossroads" and len(table.game.province.threads) > 1


@piloted
async def test_the_crossroads_shows_every_thread_its_clock_its_leads_and_a_whole_rumor():
    table = table_at(at_a_crossroads, endless=True)
    async with playing(table) as player:
        for mark, clock in zip("■▲●", table.here().clocks, strict=False):
            assert f"{clock.value}/{clock.limit}" in player.row(f"{mark} {clock.group[:15]}")
            for lead in (each for each in table.prompt.options if each.thread == clock.group):
                assert f"{mark} {lead.label[:40]}" in player.text
        rumor = next(each for each in table.prompt.options if each.rumor)
        assert rumor.note in " ".join(player.text.replace("│", " ").split())
        await player.press("f9")
        assert "– Still to do:" in player.text


@piloted
async def test_real_dice_are_asked_for_in_one_line_with_a_hint_that_shows_whole():
    table = table_at(asking("roll"), real_dice=True)
    async with playing(table) as player:
        assert player.row(table.prompt.prompt).startswith("╭")
        assert table.prompt.typing in player.row("F1 help")
        await player.say("b " * 20)
        assert "That is 20 dice" in player.text
        assert "Put a space" not in player.text


@piloted
async def test_the_input_line_shows_in_a_fight():
    table = table_at(lambda table: table.game.world.conflict)
    async with playing(table) as player:
        await player.press(*"hold")
        assert "› hold" in player.row("F1 help")


def test_a_recap_says_each_thing_once_and_begins_its_sentences_with_capitals():
    table = table_at(lambda table: table.here().title == table.here().adventure, endless=True)
    parts = table.recap().text.partition("\n")[0].split(". ")
    assert len(set(parts)) == len(parts)
    assert all(part[0].isupper() for part in parts)


def test_a_free_table_is_not_headed_as_a_crossroads():
    assert Table.new(None, Setup(seed=1, table=True)).here().title == "The table"


def test_no_two_lords_on_offer_share_a_name():
    for seed in range(40):
        lords = draft_of(seed, until="lord", clan="phoenix").question.choices
        assert len({lord.label.partition(" ")[2] for lord in lords}) == len(lords)


@pytest.mark.parametrize("key", ["enter", "space", "end", "down"])
@piloted
async def test_pages_of_new_text_have_the_screen_and_no_key_answers_a_question_that_is_not_on_it(key):
    table = table_at()
    table.opening = [Event("narration", f"Line {number} of the tale.") for number in range(40)]
    async with playing(table, reads=True) as player:
        asked = table.decision
        await player.see("▼ more: Enter")
        assert "Line 19 of" in player.text
        assert "What do you do?" not in player.text
        await player.press(key)
        if key in ("enter", "space"):
            assert "Line 20 of" in player.text
            await player.press(key)
        await player.see("What do you do?")
        await player.see("Line 39 of")
        assert "Coach" in player.text
        assert table.decision is asked


def in_lesson(name, answers):
    table = Table.around(None, dojo.lesson_game(name, 1))
    for _ in range(answers):
        table.say("")
    return Selection(table, table.prompt)


def test_prices_stay_on_their_rows_to_be_compared_and_lose_their_reasons_before_their_figures():
    selection = in_lesson("honor", 2)
    marked, other = (row[0] for row in menu.Rows(selection).at([0, 1], 76))
    assert "Keep walking  5 strife" in marked.plain
    assert "Go down to the boat  4 strife" in other.plain
    assert menu.particulars(selection, marked, 75) == []
    assert "costs 10 Honor  " in menu.Rows(in_lesson("honor", 1)).at([1], 76)[0][0].plain


def test_five_dice_have_their_symbols_spelled_out_at_eighty_columns():
    tray = [line.plain for line in dice.tiles(in_lesson("checks", 3), 76)]
    assert tray[1].count("◆ opportunity") == 3
    assert "★ explosive" in tray[1]
    assert max(map(len, tray)) <= 76


@piloted
async def test_the_forms_and_the_keys_fit_and_escape_does_not_lose_a_setting_unasked():
    async with playing() as player:
        for key, last in (("n", "Meishōdō Master"), ("h", "Ctrl+Q"), ("s", "Start afresh")):
            await player.press(key)
            await player.see(last)
            assert "…" not in player.text
            await player.press("escape")
            await player.see("Watch a demo")
        for answer, dark in (("n", True), ("y", False)):
            await player.press("s")
            await player.see("Start afresh")
            await player.press("down")
            await player.press("escape")
            await player.see("Save your changes?")
            await player.press(answer)
            await player.see("Watch a demo")
            assert player.app.current_theme.dark is dark
    assert settings.load().theme == "light"


@piloted
async def test_the_last_lesson_leads_to_an_adventure(monkeypatch):
    table = Table.around(None, dojo.lesson_game("checks", 1))
    while table.prompt:
        table.say("")
    monkeypatch.setattr(dojo, "next_lesson", lambda: "")
    async with playing(table) as player:
        await player.press("end")
        await player.press("enter")
        await player.see("The Ferry at Kawabe")


def test_reading_the_inspector_is_suggested_as_the_lesson_has_just_taught():
    table = Table.around(None, dojo.lesson_game("intrigue", 1))
    while table.game.scene.title != "Honest dice":
        table.say("")
    assert table.prompt.suggested.choose == ("air",)


@pytest.mark.parametrize("width", [78, 114])
def test_the_coachs_key_is_never_split_over_two_lines(width):
    for tip in tips().values():
        lines = coaching.lines([tip], width)
        assert lines[-1].plain.endswith(" F8 more")
        assert lines[-1].cell_length <= width
        assert len(coaching.lines([tip], width, keyed=False)) == len(lines)


def test_a_range_that_ends_near_certainty_is_not_drawn_as_an_arrow():
    assert Outlook(odds_range=(0.21, 0.999)).odds_text == "21–99+%"
