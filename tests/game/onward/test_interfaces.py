"""Carrying on, through each interface."""

import pytest

from game.setup import store
from tests.client import Client
from tests.game.cli.conftest import fiverings as fiverings
from tests.game.onward.tales import begun, on_disk, played, tale
from tests.game.tui.pilot import piloted, playing

OPENING = "It is a month since Goro opened the gate."


@pytest.fixture
def files(tmp_path):
    played(begun(tmp_path)).close()
    return on_disk()


def test_plain_mode_offers_the_ways_on_and_takes_one(fiverings, files):
    run = fiverings(
        "play",
        "--plain",
        "--name",
        "One",
        typed=["/onward endles please", "/onward fery", "/onward endless alone"],
    )
    assert "/onward ferry-at-kawabe: The Ferry at Kawabe" in run.out and "Shino will come too" in run.out
    assert "Did you mean" in run.out or "no adventure" in run.out
    assert run.code == 0 and OPENING in run.out and "Shino will travel on" not in run.out
    assert len(store().listings()) == 2 and on_disk() == files
    assert fiverings("play", "--plain", "--name", "One", typed=[""]).out.endswith("The end.\n")


def test_json_mode_exits_at_the_end_unless_it_was_asked_to_carry_on(tmp_path, fiverings):
    path = tale(tmp_path, "first")
    with Client("--adventure", path, "--seed", "1", "--name", "One") as client:
        while client.playing:
            client.follow()
        assert "endless" in client.last["onward"]
        assert client.process.wait(20) == 0
    start = [{"say": "/onward"}, {"choose": ["mourn"]}]
    lines = fiverings("play", "--json", "--adventure", path, typed=[*start, {"choose": ["stop"]}]).lines
    (asked,) = [line for line in lines if line.get("kind") == "onward"]
    assert asked["suggested"] == {"choose": ["stop"]} and lines[-1]["type"] == "end"
    typed = [*start, {"choose": ["nowhere"]}, {"choose": ["ferry-at-kawabe"]}]
    lines = fiverings("play", "--json", "--adventure", path, typed=typed).lines
    assert [line["type"] for line in lines if line["type"] in ("error", "end")] == ["error"]
    assert OPENING in [line.get("text") for line in lines] and lines[-1]["options"][0]["id"] == "rope"


def test_after_begins_a_new_campaign_and_says_what_is_wrong_with_a_bad_call(fiverings, files):
    for more, reason in (
        (("--after", "One"), "--endless"),
        (("--after", "Onne", "--endless"), "Did you mean 'One'"),
        (("--after", "One", "--endless", "--hero", "hida-tetsu"), "--hero"),
        (("--after", "One", "--endless", "--name", "One"), "already a campaign"),
        (("--alone",), "--after"),
    ):
        run = fiverings("play", "--json", *more)
        assert run.code and reason in run.err + run.out
    assert len(store().listings()) == 1
    run = fiverings("play", "--json", "--after", "One", "--endless", "--name", "Two", "--seed", "4")
    assert run.lines[0]["text"] == OPENING
    assert fiverings("play", "--json", "--name", "Two").lines[-1] == run.lines[-1]
    assert "heron" in fiverings("play", "--plain", "--name", "Two", typed=["/journal heron"]).out
    assert on_disk() == files


@piloted
async def test_the_ending_panel_leads_on(tmp_path):
    async with playing(played(begun(tmp_path))) as player:
        await player.press("enter")
        await player.see("An endless campaign")
        await player.press("c")
        await player.see("Carry on from First")
        assert "[x] Bring Shino" in player.text
        assert (
            player.row("Where next").rstrip().endswith("╮") and len(player.row("Where next").rstrip()) == 80
        )
        await player.press("enter", "enter", *"Two", "enter", "enter")
        await player.see("The Landing")
        assert player.table.campaign.name == "Two" and OPENING in player.text
        assert [player.table.game[name].name for name in player.table.game.world.companions] == ["Shino"]


@piloted
async def test_the_campaigns_screen_leads_on_and_so_does_the_command(files):
    async with playing() as player:
        await player.press("l")
        await player.see("Ended: Through")
        await player.press("o")
        await player.see("Carry on from First")
        await player.press("enter", "space", "enter", "enter", "enter")
        await player.see("The Landing")
        assert player.table.game.world.companions == [] and on_disk() == files
        played(player.table)
        await player.say("/onward endless")
        await player.see("Province")
        assert [tale.name for tale in player.table.game.world.past.tales] == ["First", "The Ferry at Kawabe"]
