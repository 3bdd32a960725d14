"""One answer can take a check's dice, bonus dice and spends together."""

from collections import Counter

import msgspec
import pytest

from engine.checks.check import Attempt
from engine.checks.opportunity import offers, spend_decision
from engine.checks.throw import keep_decision
from engine.dice.faces import face_by_id
from engine.flow.decision import Refusal
from engine.flow.record import Answer
from engine.story.script import Detail
from game import plain
from game.plans import follow, plan_after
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


def rolled(faces, **setup):
    """Sentiment/Water at TN 2, on two Ring dice and a Skill die, with a reroll."""
    table = Table.new(None, Setup(seed=1, real_dice=True, **setup))
    table.choose(["keys"], ["water"])
    table.say(faces)
    return table


def made(table):
    return [event for event in table.journal.events if event.kind == "check"]


def test_a_reroll_that_is_not_worth_making_carries_the_dice_to_keep():
    table = rolled("5 4 8")
    assert (table.prompt.kind, table.prompt.suggested.choose) == ("reroll", ())
    assert table.prompt.plan == "Keep dice 1 and 3 (2 successes: succeeds)"
    table.say("")
    assert list(made(table)[-1].kept) == ["ring:success", "skill:success"]
    table.undo()
    table.say("none")
    assert table.prompt.kind == "keep"


def test_a_reroll_that_is_worth_making_has_no_plan():
    prompt = rolled("1 1 1").prompt
    assert prompt.suggested.choose
    assert not prompt.plan


@pytest.mark.parametrize(("answers", "asked"), [([""], False), (["none", "1 3"], True)])
def test_a_plan_that_was_taken_goes_on_after_real_bonus_dice(answers, asked):
    table = rolled("5 4 12")
    for answer in answers:
        table.say(answer)
    check = table.decision.check
    assert table.prompt.plan.startswith("Keep bonus dice that help")
    assert ("Either way" in plain._menu(table, table.prompt)[-1]) != asked
    table.say("3")  # An opportunity.
    assert (table.decision.check is check) == asked
    table.undo()
    assert "Bonus: roll 1 Skill" in table.prompt.prompt


def test_a_bonus_die_that_is_asked_about_has_a_plan_of_its_own():
    table = rolled("6 1 3")
    for answer in ("none", "1 3", "4"):
        table.say(answer)
    check = table.decision.check
    assert table.prompt.kind == "explode"
    table.say("")
    assert table.decision.check is not check
    assert check.spent


def keeping(faces, tn, **attempt):
    play = story(samurai("aki", fire=3), choices=(obstacle(),))
    check = Attempt(play.game, play.game["aki"], "culture", tn, "fire", **attempt).work_out()
    check.faces = [face_by_id(each) for each in faces]
    every = Answer(tuple(str(place) for place in range(1, len(faces) + 1)))
    return plan_after(play.game, keep_decision(check, 3), every)


def prize(spending):
    if spending.check.success:
        spending.once("prize", "Take the prize", lambda: None, 9.0)


def test_where_bonus_dice_decide_the_result_the_plan_has_spends_for_each():
    plan = keeping(["skill:explosive", "ring:opportunity"], 2, spends=prize)
    assert "If it succeeds: Take the prize · If it fails: " in plan.text
    assert "prize" not in plan.text.partition("If it fails")[2]


def test_a_plan_gives_away_nothing_of_a_concealed_tn():
    faces = ["ring:success", "skill:success+opportunity"]
    (text,) = {keeping(faces, tn, spends=prize, concealed=True).text for tn in (1, 2, 5)}
    assert text.startswith("If it succeeds: Take the prize")


def test_the_plan_takes_in_water_stance_and_without_it_the_hero_may_move():
    table = table_at(lambda table: table.game.turn and table.prompt.kind == "action", arena="skirmish")
    while not (table.prompt.kind == "keep" and "Water stance" in table.prompt.plan):
        prompt = table.prompt
        marked = next((each for each in prompt.options if each.id in prompt.suggested.choose), None)
        if prompt.kind == "action" and "water" in [way.id for way in marked.ways]:
            table.choose([marked.id], ["water"])
        else:
            table.answer(prompt.suggested)
    turn = table.game.turn
    table.say("")
    while table.prompt.kind == "spend":
        table.say("")
    assert table.game.turn is not turn
    while table.prompt.kind != "keep" or "Water stance" not in table.prompt.plan:
        table.undo()
    while table.decision.check:
        table.answer(table.prompt.suggested)
    assert table.prompt.kind == "water"
    assert "move" in [option.id for option in table.prompt.options]


def test_a_reaction_that_negates_strife_has_a_plan_that_allows_for_it():
    table = Table.new(None, Setup(seed=1, real_dice=True, heroes=("shiba-kiyo", "hida-tetsu")))
    table.choose(["keys"], ["water", "help-hida-tetsu"])
    rings, skills = (table.decision.listener.dice.count(die) for die in ("ring", "skill"))
    table.say(" ".join("2" + "1" * (rings + skills - 1)))  # An opportunity with strife, and blanks.
    while table.prompt.kind != "reaction":
        table.say("none" if table.prompt.kind == "reroll" else "1")
    check = table.decision.check
    assert plan_after(table.game, table.decision, Answer(("no",))).helpers
    plan = plan_after(table.game, table.decision, Answer(("yes",)))
    assert plan.spends
    assert not plan.helpers  # No strife is left for them to share.
    told = " ".join(event.text for event in follow(table.driver, Answer(("yes",))))
    assert table.decision.check is not check
    assert check.spent
    assert "kept dice" not in told
    assert "steadying" not in told
