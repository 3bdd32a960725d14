"""Whole games, the views of each conflict, the story's window and the voice."""

import re
import threading

import pytest

from engine.flow.event import Event
from game import settings
from game.settings import Settings
from game.setup import store
from game.table import Table
from game.tui.app import FiveRings, run
from game.tui.play.passages import Passage
from game.tui.play.story import WINDOW
from tests.game.tui.pilot import asking, hero_named, piloted, playing, table_at
from tests.game.voice.server import ModelServer, says, whole

HOSTILE = ["[/]", "[@click=app.quit]x", "Shinjō Françoise 鶴", "[b]\\u001b[2J"]


@piloted
async def test_enter_alone_plays_the_adventure_to_its_ending_screen():
    twin = table_at(lambda table: not table.prompt)
    async with playing(table_at()) as player:
        assert "The Ferry at Kawabe · Narrative · Day 1" in player.text
        for _ in range(600):
            if not player.table.prompt:
                break
            await player.press("enter")
        assert player.table.journal.events == twin.journal.events
        await player.press("enter")
        await player.see("U Undo")
        await player.press("u")
        await player.see("Taken back.")
        assert player.table.prompt


@pytest.mark.parametrize(
    ("kind", "signs"),
    [
        ("intrigue", ["You To ", "They will listen for"]),
        ("duel", [" strife ", " wounds ", "A duel to"]),
        ("skirmish", ["─0─", "Turns"]),
        ("battle", [" attrition ", " panic ", "Objectives met"]),
    ],
)
@piloted
async def test_each_conflict_has_its_view_at_both_sizes_and_can_be_played_out(kind, signs):
    async with playing(table_at(asking("action"), arena=kind)) as player:
        assert [sign for sign in signs if sign not in player.text] == []
        await player.pilot.resize_terminal(160, 50)
        await player.see("rank 1")
        assert [sign for sign in signs if sign not in player.text] == []
        while player.table.prompt:
            await player.press("f6" if player.table.field() else "enter")
        assert "closes the book" in player.text


@piloted
async def test_hostile_names_show_literally_with_five_against_twelve(tmp_path):
    heroes = (*(hero_named(tmp_path, name, number) for number, name in enumerate(HOSTILE)), "hida-tetsu")
    table = table_at(asking("action"), arena="skirmish", heroes=heroes, foes=("bandit",) * 12)
    async with playing(table, (160, 50)) as player:
        for name in (*HOSTILE[:3], "[b] [2J", "Martial Arts [Melee]"):
            assert name in player.text
        assert "\x1b" not in player.text
        await player.click("[@click=app.quit]x")
        await player.press("f2")
        for sheet in table.sheets():
            await player.see(sheet.person.name.replace("\x1b", " "))
            await player.press("right")
        await player.press("escape")
        await player.pilot.resize_terminal(80, 24)
        await player.say("/[/]")
        assert "[/]" in player.row("! ")
        assert player.app.is_running


@piloted
async def test_the_opposition_s_rolls_show_only_on_request():
    table = table_at(
        lambda table: any(event.kind == "check" and event.quiet for event in table.opening), arena="duel"
    )
    async with playing(table) as player:

        def quiet():
            return [passage for passage in player.app.screen.story.shown if passage.event.quiet]

        assert not quiet()
        await player.press("f5")
        assert quiet()
        await player.press("f5")
        assert not quiet()


@piloted
async def test_new_text_is_shown_from_its_start_and_says_there_is_more():
    table = table_at()
    table.opening = [Event("omen", f"Omen {number}.") for number in range(20)]
    async with playing(table, coach=False) as player:
        await player.see("▼ more")
        assert "Omen 0." in player.text
        await player.press("space")
        await player.see("Omen 19.")
        assert "▼ more" not in player.text


@piloted
async def test_the_story_pages_back_through_closed_chapters_within_its_window():
    table = table_at(saved=True)
    lines = [Event("narration", f"Line {number}.") for number in range(260)]
    table.campaign.write_chapter(1, lines[:130])
    table.campaign.write_chapter(2, lines[130:])
    table.journal.chapters, table.journal.archived = 2, 260
    async with playing(table, (80, 80)) as player:
        seen = set()
        for key, last in (("pageup", "Line 0."), ("pagedown", "No exceptions")):
            for _ in range(30):
                await player.press(key)
                seen.update(re.findall(r"Line \d+", player.text))
                if last in player.text:
                    break
            assert last in player.text
            assert len(player.app.screen.query(Passage)) <= WINDOW
        assert len(seen) == len(lines)


@piloted
async def test_a_model_rewords_speech_without_holding_up_play():
    answered = threading.Event()

    def slowly(_):
        answered.wait(10)
        return says("Go away.")

    with ModelServer(slowly) as server:
        settings.store(Settings(llm_url=server.url))
        async with playing(table_at(saved=True, name="Voiced"), (160, 50)) as player:
            asked = player.table.prompt
            await player.press("enter")
            assert player.table.prompt != asked
            assert "No exceptions" in player.text
            answered.set()
            await player.see("Goro “Go away.”")
    with Table.open(store(), "Voiced") as table:
        assert any(event.text == "Go away." and event.written for event in table.journal.events)


@piloted
async def test_a_failing_model_leaves_the_written_line():
    with ModelServer(whole({"error": {"message": "[/]"}}, 500)) as server:
        settings.store(Settings(llm_url=server.url))
        async with playing(table_at(), (160, 50)) as player:
            await player.see("[/]")
            assert "No exceptions" in player.text


def test_an_unexpected_error_is_raised_for_the_report_with_the_save_kept_and_free(monkeypatch, capsys):
    async def press_enter(pilot):
        await pilot.pause()
        await pilot.press("enter")

    start = FiveRings.run
    monkeypatch.setattr(FiveRings, "run", lambda app: start(app, headless=True, auto_pilot=press_enter))
    table = table_at(saved=True, name="Kept")
    asked = table.prompt
    monkeypatch.setattr(table, "answer", lambda _: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        run(table)
    assert "Traceback" not in "".join(capsys.readouterr())
    with Table.open(store(), "Kept") as again:
        assert again.prompt == asked
