"""The title screen, and the screens that it leads to."""

import subprocess
import sys
from importlib import import_module

from game import settings
from game.setup import store
from game.tui.entries import ENTRIES
from tests.game.tui.pilot import asking, piloted, playing, table_at
from tests.game.voice.server import ModelServer, says


def names():
    return sorted(listing.name for listing in store().listings())


def test_the_title_needs_no_engine():
    code = (
        "import sys, game.tui.app; print([m for m in ('engine.game', 'tinydb', 'httpx') if m in sys.modules])"
    )
    assert subprocess.run([sys.executable, "-c", code], capture_output=True, text=True).stdout == "[]\n"


def test_every_entry_has_a_key_of_its_own_and_a_target():
    assert len({entry.key for entry in ENTRIES}) == len(ENTRIES)
    for entry in ENTRIES:
        module, name = entry.target.split(":")
        assert callable(getattr(import_module(module), name))


@piloted
async def test_a_new_game_with_a_party_a_name_and_no_undo_is_left_and_continued():
    async with playing() as player:
        await player.see("▸ Dojo")
        await player.press("down")
        await player.press("enter")
        await player.see("Campaign name")
        await player.press("enter", "space", "down", "space")
        await player.press("enter", "space")
        await player.press("enter", *"[/] 鶴")
        await player.press("enter", "enter")
        await player.see("The Landing")
        assert (len(player.table.sheets()), player.table.campaign.name) == (2, "[/] 鶴")
        await player.press("enter")
        asked = player.table.prompt
        await player.press("f4")
        assert "undo" in player.row("! ").lower()
        await player.press("escape")
        await player.see("Title screen")
        await player.press("enter")
        await player.see("▸ Continue")
        await player.see("[/] 鶴 · Kakita Ren")
        await player.press("enter")
        await player.see("You left off here")
        assert player.table.prompt == asked


@piloted
async def test_a_name_that_is_taken_is_refused_on_the_form():
    table_at(saved=True, name="Mine").close()
    async with playing() as player:
        await player.press("n")
        await player.see("Campaign name")
        await player.press("enter", "enter", "enter", *"Mine")
        await player.press("enter", "enter")
        await player.see("already a campaign named 'Mine'")
        assert names() == ["Mine"]


@piloted
async def test_an_arena_against_chosen_foes():
    async with playing() as player:
        await player.press("a")
        await player.see("Foes: chosen to suit you")
        await player.press("down", "down")
        await player.press("enter", "enter", "space", "right", "right", "left", "down", "space")
        await player.see("Foes: 3 chosen")
        await player.press("enter", "enter")
        await player.see("Turns")
        field = player.table.field()
        assert (field.kind, sum(who.side == "foes" for who in field.fighters)) == ("skirmish", 3)


@piloted
async def test_campaigns_are_copied_deleted_and_recovered():
    table_at(asking("keep"), saved=True, name="[@click=app.quit]x").close()
    async with playing() as player:
        await player.press("l")
        await player.see("Latest first")
        await player.press("c")
        await player.see("A name for the copy")
        await player.say("[/]")
        await player.see("▸ [/]")
        await player.press("d")
        await player.see("Delete “[/]”?")
        await player.press("enter", "n")
        assert names() == ["[/]", "[@click=app.quit]x"]
        await player.press("d")
        await player.see("Delete “[/]”?")
        await player.press("y")
        await player.see("▸ [@click=app.quit]x")
        assert names() == ["[@click=app.quit]x"]
        (store().root / store().listings()[0].id / "present.json").write_text("{")
        await player.press("enter")
        await player.see("Y Open the last good copy")
        await player.press("y")
        await player.see("You left off here")


@piloted
async def test_settings_are_tried_and_saved():
    with ModelServer(says("No boats today.")) as server:
        async with playing() as player:
            await player.press("s")
            await player.see("Model address")
            await player.press("down")
            assert not player.app.current_theme.dark
            await player.press("enter", "down", *["enter"] * 5, *server.url)
            await player.click("Test")
            await player.see("No boats today.")
            await player.click("Save")
            await player.see("Campaigns")
    assert settings.load() == settings.Settings("light", True, server.url)


@piloted
async def test_new_campaign_starts_an_endless_one():
    async with playing() as player:
        await player.press("e")
        await player.see("Campaign name")
        await player.press(*["enter"] * 5)
        await player.see("F2 sheet")
        assert player.table.game.script.cue.use == "opening"
