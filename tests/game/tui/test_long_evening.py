"""Faults that a solo player met in an endless campaign."""

from tests.game.tui.pilot import piloted, playing, table_at
from tests.game.tui.test_first_impressions import at_a_crossroads


@piloted
async def test_a_lead_can_be_named_in_plain_words_and_escape_backs_out():
    table = table_at(at_a_crossroads, endless=True)
    lead = next(each for each in table.prompt.options if each.thread)
    async with playing(table) as player:
        await player.say(f"I think I will {lead.label} now")
        assert table.prompt.kind == "reading"
        assert f"■ {lead.label[:40]}" in player.text
        await player.press("escape")
        assert table.prompt.kind == "crossroads"


@piloted
async def test_part_of_a_traits_name_finds_it_and_does_not_invent_one():
    async with playing() as player:
        await player.press("m")
        await player.say("phoenix")
        draft = player.app.screen.draft
        while "anxiety" not in draft.question.typed:
            draft.answer_at_random()
        await player.say("squeam")
        assert "squeamishness" in draft.hero.abilities
