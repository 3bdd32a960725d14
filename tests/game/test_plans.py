"""One answer can take a check's dice, bonus dice and spends together."""

from collections import Counter

import msgspec
import pytest

from engine.checks.opportunity import offers, spend_decision
from engine.flow.decision import Refusal
from engine.flow.record import Answer
from engine.story.script import Detail
from game.plans import plan_after
from game.setup import Setup, store
from game.table import Table
from tests.content.techniques.dojo import obstacle
from tests.game.tui.pilot import piloted, playing, table_at
from tests.kit import samurai
from tests.stories import story


def planning(table):
    prompt = table.prompt
    return prompt and prompt.kind == "keep" and prompt.plan and "bonus dice" not in prompt.plan


def state(table):
    return msgspec.json.encode(table.game.world), [event.text for event in table.journal.events]


@pytest.mark.parametrize("seed", range(3))
def test_a_routine_check_takes_three_presses_and_none_more_than_five(seed):
    table = Table.new(None, Setup(seed=seed))
    asked = Counter()
    while prompt := table.prompt:
        if prompt.kind in ("reroll", "keep", "explode", "spend"):
            asked[table.decision.check] += 1
        table.say("")
    lengths = Counter(1 + presses for presses in asked.values())  # One more chose to make the check.
    assert max(lengths) <= 5
    assert lengths[2] + lengths[3] >= 0.95 * lengths.total()


def test_looking_at_a_plan_changes_nothing_and_taking_it_is_the_same_as_each_step():
    whole, stepped = table_at(planning), table_at(planning)
    before = state(whole)
    whole._prompt = None
    plan = whole.prompt.plan
    assert state(whole) == before
    whole.say("")
    stepped.answer(stepped.prompt.suggested)
    assert stepped.prompt.kind == "spend"
    while stepped.prompt.kind == "spend":
        assert stepped.decision.option(stepped.prompt.suggested.choose[0]).label in plan
        stepped.answer(stepped.prompt.suggested)
    assert state(whole) == state(stepped)


def test_a_plan_is_saved_and_is_undone_as_one_answer():
    with table_at(planning, saved=True) as table:
        before, name = table.prompt, table.campaign.name
        table.choose(before.suggested.choose, ["plan"])
        after = table.prompt
    with Table.open(store(), name) as table:
        assert table.prompt == after
        table.undo()
        assert table.prompt == before


def test_a_plan_does_not_go_with_other_dice():
    table = table_at(planning)
    other = next(each.id for each in table.prompt.options if (each.id,) != table.prompt.suggested.choose)
    with pytest.raises(Refusal, match="only with the suggestion"):
        table.choose([other], ["plan"])


@pytest.mark.parametrize(("keys", "asked"), [(["enter"], False), (["tab", "enter"], True)])
@piloted
async def test_the_screen_shows_the_plan_and_tab_leaves_it(keys, asked):
    table = table_at(planning)
    async with playing(table) as player:
        assert f"[x] Then: {table.prompt.plan[:20]}" in player.text
        await player.press(*keys)
        assert (table.prompt.kind == "spend") == asked


def test_words_typed_at_the_dice_are_told_what_is_wanted():
    table = Table.new(None, Setup(seed=1))
    while table.prompt.kind != "keep":
        table.say("")
    with pytest.raises(Refusal, match="wants numbers"):
        table.say("where are the good ones")


def rerolled_and_bursting(table):
    return table.prompt and table.prompt.kind == "keep" and table.prompt.plan.endswith("as suggested")


@pytest.mark.parametrize("seed", [3, 30])
def test_after_a_reroll_the_plan_sees_the_check_through_whatever_the_bonus_dice_show(seed):
    table = table_at(rerolled_and_bursting, seed=seed)
    check = table.decision.check
    assert check.pool.reroll
    table.say("")
    assert not table.prompt or table.decision.check is not check


def test_a_plan_notices_a_detail_only_once():
    clue = Detail(text="Ash.", by=("fire", "insight"))
    play = story(samurai("aki", fire=3), choices=(obstacle(),), details=(clue,))
    check = play.check("aki", "culture", "fire", 1)
    check.opportunities = 2
    plan = plan_after(play.game, spend_decision(check, offers(check)), Answer(("notice-fire",)))
    assert plan.spends
    assert "insight" not in plan.text
    assert not play.game.world.progress.found
