import json

import pytest

from content.catalogue import catalogue
from content.dojo import lessons
from engine.story.validation import mistakes
from game import dojo
from game.cli import main
from game.table import Table
from scenes import bots
from tests.game.tui.pilot import piloted, playing

LESSONS = ["checks", "strife", "opportunity", "honor", "skirmish", "duel", "intrigue", "battle"]


def taught(name, *answers, seed=1):
    """What is told up to the honest try, given these answers to the first prompts and then the suggestions."""
    table, answers = Table.around(None, dojo.lesson_game(name, seed)), list(answers)
    while table.game.scene.title != "Honest dice":
        table.say(answers.pop(0) if answers else "")
    return "\n".join(event.text for event in table.journal.events)


def test_there_are_eight_lessons_with_no_mistakes():
    assert list(lessons()) == LESSONS
    assert [mistakes(lesson, catalogue()) for lesson in lessons().values()] == [[]] * 8


@pytest.mark.parametrize("seed", [1, 2, 3])
@pytest.mark.parametrize(
    ("name", "praise"),
    [
        ("checks", "A higher ring rolls more"),
        ("strife", "Two clean successes"),
        ("opportunity", "You failed, and you are further on"),
        ("honor", "Glory down, Honor up"),
        ("skirmish", "That was Air"),
        ("duel", "it was over before you moved"),
        ("intrigue", "You lost a round learning him"),
        ("battle", "Now you know what a general is"),
    ],
)
def test_the_loaded_dice_make_the_same_point_whatever_the_seed(name, praise, seed):
    assert praise in taught(name, seed=seed)


@pytest.mark.parametrize(
    ("name", "answers", "result", "remark"),
    [
        ("checks", ["", "1 2"], "1 success: failure", "left one on the table"),
        ("checks", ["", "", "shout"], "2 successes: failure", "a ring of 2 keeps two"),
        ("strife", ["", "1 5"], "You gain 2 strife", "It bought you nothing"),
        ("opportunity", ["", "1 3"], "2 successes: success", "would have shown you his sleeve"),
        ("opportunity", [*[""] * 6, "1"], "2 successes: failure", "Points are for spending"),
        ("honor", ["", "blame"], "You forfeit 10 Honor", "Honor needs no witness"),
        ("honor", ["", "", "heart"], "4 Honor", "there goes your word"),
        ("skirmish", ["", "", "1 water"], "3 wounds", "two was enough"),
        ("duel", ["", "", "strike:daigo"], "Defeat.", "Had you Centered"),
        ("duel", ["", "", "", "air"], "Round 2", "it is always Fire"),
        ("intrigue", ["", "", "1 air"], "failure", "the man you wish he was"),
        ("battle", ["", "assault:teapot"], "8 of the 10", "Walls are for going round"),
    ],
)
def test_a_poor_choice_is_shown_what_it_led_to(name, answers, result, remark):
    told = taught(name, *answers)
    assert result in told
    assert remark in told


@pytest.mark.parametrize("name", LESSONS)
def test_the_last_try_is_not_loaded(name):
    def dice_after_the_lesson(seed):
        table = Table.around(None, dojo.lesson_game(name, seed))
        while table.game.scene.title != "Honest dice":
            table.say("")
        told = len(table.journal)
        while table.prompt:
            table.say("")
            assert not table.game.world.staged
        return tuple(event.kept for event in table.journal.events[told:] if event.kept)

    assert len({dice_after_the_lesson(seed) for seed in (1, 2, 3)}) > 1


@pytest.mark.parametrize("name", LESSONS)
def test_a_student_who_answers_at_random_still_finishes(name):
    for seed in range(5):
        table, bot = Table.around(None, dojo.lesson_game(name, seed)), bots.random_bot(seed)
        for _ in range(400):
            if table.prompt:
                table.answer(bot(table.game, table.decision))
        assert table.ending


@pytest.mark.parametrize("name", ["opportunity", "duel"])
def test_a_lesson_left_at_any_prompt_goes_on_from_there(home, name):
    whole = Table.around(None, dojo.lesson_game(name, 4))
    while whole.prompt:
        with dojo.take(name, 4) as table:
            assert table.prompt == whole.prompt
            table.say("")
        whole.say("")
    assert {each.id: each.detail for each in dojo.lesson_list()}[name] == "done"
    with dojo.take(name) as again:
        assert again.game.world.progress.scenes == 1


@pytest.mark.parametrize("place", range(8))
@piloted
async def test_each_lesson_can_be_played_by_keys_to_its_end(home, place):
    async with playing() as player:
        await player.see("New to the game? Start here.")
        await player.press("enter")
        await player.see("Eight lessons")
        await player.press(*["down"] * place, "enter")
        await player.see("Shinjo Michi")
        table = player.table
        while table.prompt:
            await player.press("end", "enter")
            if table.game.world.conflict and table.game.scene.title == "Honest dice":
                await player.press("f6")
        await player.press("end")
        await player.press("enter")
        await player.see("Eight lessons")
        assert "done" in player.row(f"{place + 1}. ")
        assert "▸" in player.row(f"{(place + 1) % 8 + 1}. ")


def test_lessons_are_listed_and_named_on_the_command_line(home, capsys):
    assert main(["dojo", "--list", "--json"]) == 0
    assert [each["id"] for each in json.loads(capsys.readouterr().out)] == LESSONS
    assert main(["dojo", "dual", "--plain"]) == 1
    assert "'duel'" in capsys.readouterr().err
    assert dojo.lesson_named("5") == "skirmish"
