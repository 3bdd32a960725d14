import pytest

from game.setup import hero_named, own_heroes
from tests.game.tui.pilot import piloted, playing, table_at


@piloted
async def test_a_hero_is_made_from_the_title_and_played():
    async with playing() as player:
        await player.press("m")
        await player.see("Which clan")
        assert "1→2" in player.row("Earth ●")  # The Crab are marked.
        assert "type to search" in player.text and "Unicorn" in player.text
        await player.say("lion")
        await player.press("escape")
        await player.see("▸ Lion")
        await player.say("unic")
        await player.see("Which family of the Unicorn")
        draft = player.app.screen.draft
        while draft.question.id != "pronouns":
            draft.answer_at_random()
        await player.press("f5")
        await player.say("[b]Zed")
        await player.press("f6")
        await player.see("[b]Zed is ready")
        await player.press("enter")
        await player.see("New game")
        player.app.screen.submit()
        await player.see("Strife")
        (path,) = own_heroes().iterdir()
        assert player.table.game.hero.name == hero_named(path.stem, 0).name == draft.hero.name


@piloted
async def test_new_game_makes_a_hero_and_leaving_asks_first():
    async with playing() as player:
        await player.press("n")
        await player.see("F2 makes one")
        await player.press("f2")
        await player.see("Which clan")
        await player.press("f6", "f8")
        await player.see("has not been saved")
        await player.press("n")
        name = player.app.screen.draft.hero.name
        await player.press("enter")
        await player.see(f"(•) {name}")


@pytest.mark.parametrize("size", [(80, 24), (140, 44)])
@piloted
async def test_the_advancement_screen_buys_what_is_affordable(size):
    table = table_at(lambda table: table.game.scene.kind == "downtime" and table.prompt.kind == "action")
    table.game.hero.xp = 7
    async with playing(table, size) as player:
        await player.press("f7")
        await player.see("0 of 16 XP toward rank 2")
        await player.press("tab")
        assert "needs 12 XP" in player.row("Air 4")
        await player.say("air")
        await player.see("Air 4 costs 12 XP")
        await player.press("escape", "tab")
        await player.say("meditation")
        await player.see("6 of 16 XP toward rank 2")
        await player.press("escape")
        await player.see("You reach Meditation 3")
        assert table.game.hero.xp == 1


@piloted
async def test_a_veteran_of_the_hare_is_made_and_brings_the_supplement_along():
    async with playing() as player:
        await player.press("m")
        await player.say("suppl")
        await player.see("Starting XP, from 0 to 200")
        await player.press(*["down"] * 7, "space", "enter", "down", "down", "enter", "x", "enter", "enter")
        await player.see("whole number")
        player.app.screen.query_one("#xp").value = "40"
        await player.press("enter")
        await player.see("rank 3 · 1 supplement")
        await player.say("hare")
        draft = player.app.screen.draft
        while draft.question.id != "dojo":
            draft.answer_at_random()
        await player.press("f5", "f5")
        await player.see("You have 40 XP")
        await player.say("wealthy")
        await player.press("f6", "enter")
        await player.see("[x] Little Truths: characters")
        player.app.screen.picker("options").ticked.clear()
        player.app.screen.submit()
        await player.see("Strife")
        hero = player.table.game.hero
        assert (hero.school, hero.rank, "wealthy" in hero.abilities) == ("usagi-diviner", 3, True)
