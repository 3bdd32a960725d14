"""Setting a party up on the full screen."""

from content.supplements import SUPPLEMENTS
from game.tui.start.new_game import OPTIONS
from tests.game.tui.pilot import piloted, playing


@piloted
async def test_all_three_supplements_are_three_ticks_above_the_veils():
    async with playing() as player:
        await player.press("e")
        await player.press("enter", "enter", "down", *["down", "space"] * 3)
        assert player.app.screen.switched_on() == tuple(SUPPLEMENTS)
    assert OPTIONS[5].name.startswith("Veil")
