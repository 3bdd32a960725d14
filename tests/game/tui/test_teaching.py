from game import settings
from game.teaching.coach import explained
from game.tui.entries import ENTRIES
from tests.game.tui.pilot import piloted, playing, table_at


@piloted
async def test_a_tip_has_a_key_to_its_entry_and_can_be_switched_off():
    async with playing(table_at()) as player:
        assert "A check rolls dice" in player.row("Coach")
        await player.press("f8")
        assert player.app.screen.entry.key == "rule/check"
        await player.press("escape")
        await player.press("down")
        await player.press("f8")
        assert player.app.screen.entry.key == "skill/sentiment"
        await player.press("escape")
        await player.say("/coach off")
        assert "A check rolls dice" not in player.text
        assert not player.app.settings.coach
        await player.press("enter")
        assert explained() == {"check"}


@piloted
async def test_settings_switch_the_coach_off_and_start_it_afresh():
    table = table_at()
    table.coach.on = True
    table.coach.advise(table, [])
    async with playing() as player:
        for moves, on in ((["down"], False), (["down"], True)):
            assert explained()
            await player.press("s")
            await player.see("Start afresh")
            await player.press("enter", "enter", *moves)
            await player.click("Save")
            await player.see("Campaigns")
            assert settings.load().coach is on
        assert not explained()


@piloted
async def test_the_explorer_opens_on_the_marked_choice_and_turns_by_key_and_mouse():
    async with playing(table_at()) as player:
        await player.press("down")
        odds = player.row("Watch the three").split()[-2]
        await player.press("f10")
        await player.see("Sentiment/Air for Kakita Ren")
        assert f"{odds} to succeed" in player.text
        await player.press("right", "2", "right", "right", "down")
        await player.click("Adversity")
        await player.see("reroll 2 successes")
        await player.press("down")
        await player.see("65% to succeed")  # Ring 3, skill 2, TN 3.
        await player.press("r")
        assert f"{odds} to succeed" in player.text
        await player.press("escape")
        await player.see("What do you do?")


@piloted
async def test_the_demonstration_is_paced_stepped_and_taken_over():
    async with playing(size=(160, 50)) as player:
        await player.press("w")
        await player.see("take over")
        await player.press("space", "2", "f6")
        assert "paused" in player.row("take over")
        odds = player.table.prompt.options[0].odds_text
        assert f"{odds} odds and comes first" in player.row("Why ")
        assert "▸1*" in player.row("Pull the woodpile apart")
        await player.press("enter")
        await player.see("Keep up to 3 dice")
        asked = player.table.decision
        await player.press(*["+"] * 5, "space")
        await player.see("Tactics/Earth, TN 2. Keep", gone=True)
        assert player.table.decision is not asked
        await player.press("t")
        await player.see("The game is yours")
        await player.say("/note mine now")
        assert "mine now" in player.text
        assert "F1 help" in player.text
        assert player.table.campaign.name == "The Wet Beacon"


@piloted
async def test_both_tips_show_whole_beside_the_side_panels_of_a_large_screen():
    async with playing(table_at(), size=(160, 50)) as player:
        await player.see("F8 more")
        assert player.text.count("F8 more") == player.text.count("Coach") == 2


@piloted
async def test_the_whole_title_menu_fits_the_smallest_screen():
    async with playing() as player:
        assert all(entry.label in player.text for entry in ENTRIES)
