"""Two heroes duel at one keyboard, and neither may learn the other's bid."""

from game.setup import Setup
from game.table import Table
from tests.game.tui.pilot import piloted, playing


def staredown():
    table = Table.new(None, Setup(heroes=("kakita-ren", "hida-tetsu"), seed=1, table=True))
    table.choose(["conflict"], ["duel"])
    table.choose(["hida-tetsu"])
    while table.prompt.kind != "staredown":
        table.opening = table.say("").events
    return table


@piloted
async def test_the_screen_is_the_same_whatever_is_typed_and_a_slip_is_not_quoted():
    async with playing(staredown()) as player:
        screens = set()
        for answer in ("1", "2 3", "2 10"):
            await player.press(*answer)
            screens.add(player.text)
            await player.press("escape")
        assert len(screens) == 1
        assert player.text not in screens
        await player.say("2 77")
        assert "Type it again" in player.text
        assert "77" not in player.text
        await player.press(*"/she")
        assert "› /she" in player.text
        await player.press("escape")
        await player.say("2 3")
        await player.say("1")
        assert "Kakita Ren bids 3 strife" in " ".join(event.text for event in player.table.journal.events)


@piloted
async def test_a_secret_guess_shows_all_five_rings_even_under_a_warning():
    table = staredown()
    while table.prompt.kind != "predict":
        centering = [each.id for each in table.prompt.options if each.label.startswith("Center")]
        table.choose(centering) if centering else table.say("")
    table.prompt.warning = "Something is at stake. " * 5
    async with playing(table) as player:
        await player.press("end")
        for number, ring in enumerate(("Air", "Earth", "Fire", "Water", "Void"), 1):
            assert f"{number}  {ring}" in player.text.replace("*", " ")


@piloted
async def test_a_secret_bidder_is_told_the_limit_and_what_would_break_them():
    async with playing(staredown()) as player:
        hero = player.table.sheets()[0].person
        said = " ".join(player.text.replace("│", " ").split())
        assert f"a bid from 1 to {hero.composure}." in said
        assert f"A bid of {hero.composure - hero.strife + 1} or more breaks you." in said
        assert "…" not in player.row("Bid strife")
