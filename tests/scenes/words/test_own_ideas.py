"""What a player typed in a long evening, and was misread."""

import pytest

from engine.flow.decision import Refusal
from engine.story.speech import worded
from game.setup import Setup, build
from game.table import Table
from scenes.campaign import people

HAWK, TORTOISE, ESCORT = "the-hawk-in-the-rafters", "the-lady-of-the-fifth-rank", "a-league-a-day"


def at(story, scene="", flag="", prepare=lambda game: None):
    game = build(Setup(story, heroes=("isawa-haruaki",), seed=1))
    game.world.progress.next = scene or game.world.progress.next
    game.world.progress.flags += [flag] * bool(flag)
    prepare(game)
    return Table.around(None, game)


def told(table, words):
    return " ".join(event.text for event in table.say(worded(table.game, words)).events)


@pytest.mark.parametrize(
    ("where", "words", "label"),
    [
        ((HAWK,), "shoot the jesses", "Borrow a guard's bow"),
        ((HAWK,), "climb up and free the hawk", "Race"),
        ((HAWK, "", "girl"), "ask the falconer's girl to call the bird down", "Say that the person"),
        ((TORTOISE,), "I look for tracks in the snow", "Go over the garden"),
        ((TORTOISE,), "what does she eat?", "Ask what she eats"),
        ((TORTOISE, "leaves"), "tail the peddler", "Follow the basket"),
        ((TORTOISE, "pot"), "I call on the water kami to heal his wife", "(Path to Inner Peace)"),
        ((ESCORT,), "chase the attackers", "Go up the hill"),
        ((ESCORT, "pass"), "I confront {physician} with the silver", "Take the chest"),
        (("the-chroniclers-brush",), "I tell her the truth: it was me", "I did"),
        (
            ("only-a-scratch", "", "mother"),
            "I beg her mother to leave her a while longer",
            "woman in the trees",
        ),
        (("the-hundred-and-eighth",), "I study the crowd to see who looks guilty", "Take aside"),
        (("whose-side-he-dies-on",), "I pay for the inquest", "Put down the cost"),
    ],
)
def test_a_listed_deed_in_other_words_is_that_deed_and_not_a_rehearsal_for_it(where, words, label):
    table = at(*where)
    told(table, words)
    assert table.prompt.kind == "reading" and label in table.prompt.options[0].label


def test_a_check_at_tn_1_is_not_made_easier():
    table = at(HAWK)
    told(table, "I ask the air kami to lift the hawk down gently")
    assert not any("pillars” is 1 TN easier" in option.note for option in table.prompt.options)


def test_one_word_of_a_places_name_does_not_change_the_subject():
    table = at(TORTOISE)
    table.game.province.places["harbor"].name = "Last Light Harbor"
    assert "Harbor" not in told(table, "{servant}, when did you last see her?")
    assert (
        "Last Light Harbor" in told(table, "{servant}, tell me about Last Light").partition("Last Light”")[2]
    )


def test_a_suspect_who_has_only_been_named_can_be_asked_about():
    assert "is the physician" in told(at(TORTOISE), "who is {physician}?")


def test_the_first_dead_end_in_a_scene_points_somewhere():
    table = at(ESCORT)
    assert "more to learn here" in told(table, "examine the ropes on the log")
    assert "more to learn here" not in told(table, "examine the cart")


def test_talk_is_offered_with_those_in_the_story_before_a_companion():
    def befriend(game):
        friend = people.born(game, "ronin")
        game.world.companions.append(friend.id)
        game.world.present.append(friend.id)

    table = at(ESCORT, prepare=befriend)
    talk = next(option for option in table.prompt.options if option.id == "talk-to-someone")
    assert talk.ways[-1].id == table.game.world.companions[0] != talk.way


def test_an_early_accusation_is_told_when_it_can_be_made():
    table = at(TORTOISE)
    name = table.game.role("physician").name
    while table.prompt.kind != "crossroads":
        table.say("")
    with pytest.raises(Refusal, match="climax"):
        table.say(f"accuse {name}")
