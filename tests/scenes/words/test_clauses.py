"""Which clause of a line is the deed, and what the line speaks against."""

import pytest

from engine.flow.decision import Refusal
from game.setup import store
from game.table import DRIFTED, Table
from tests.scenes.words.test_ideas import at_the_gate, readings

BURN = ("swim wade vault", "swim wade vault burn bridge")
ACROSS = "far bank"


def offered(words, *changes):
    return [f"{option.label}; {option.note}" for option in readings(at_the_gate(*changes), words)]


def outcome(words):
    """All that comes of the words, but for their echo."""
    table = at_the_gate()
    told = [event.text for event in table.say(words).events[1:]]
    return told, [(option.id, option.check, option.note) for option in table.prompt.options]


def test_readings_that_differ_in_skill_name_it():
    table = at_the_gate(('by = ["courtesy", "lie"]', 'by = ["labor"]'), ("toll fee", "river far bank fee"))
    labels = [option.label for option in readings(table, "make for the far bank")]
    assert {"Fitness: Make for the far bank", "Labor: Make for the far bank"} <= {*labels}
    table.say("Labor: Make for the far bank")
    assert table.decision.check.skill == "labor"


def test_readings_of_one_skill_name_what_they_would_win():
    table = at_the_gate(('by = ["courtesy", "lie"]', 'by = ["fitness"]'), ("toll fee", "river swim toll fee"))
    labels = [option.label for option in readings(table, "swim the river")]
    assert "Fitness (you reach the far bank): Swim the river" in labels
    assert "Fitness (Goro waives the toll): Swim the river" in labels


def test_a_reading_with_no_twin_keeps_the_players_words():
    assert readings(at_the_gate(), "persuade Goro that samurai are exempt")[0].label.startswith("Persuade")


@pytest.mark.parametrize(
    "deed", ["search the chest", "look around", "swim the river", "pay the toll", "ask Goro who he is"]
)
@pytest.mark.parametrize(
    "frame",
    [
        "I wait until he leaves and then {}",
        "wait for a moment and {}",
        "I pause, take a breath, and {}",
        "when he leaves, I {}",
        "once it is dark I {}",
        "I sit down and {}",
        "instead of bribing him I {}",
        "I won't threaten him, but I {}",
        "I refuse to attack him, so I {}",
        "{} rather than insult him",
    ],
)
def test_a_deed_is_read_as_it_would_be_alone(frame, deed):
    assert outcome(frame.format(f"carefully {deed}")) == outcome(f"carefully {deed}")


@pytest.mark.parametrize(
    "words", ["I wait until he leaves", "I wait for Goro and his men", "wait and see", "I wait and see."]
)
def test_waiting_alone_is_still_waiting(words):
    assert outcome(words) == outcome("I wait for him")


def test_a_pronoun_stands_for_what_was_set_aside():
    assert ACROSS in offered("wait until the raft drifts by and then board it")[0]
    table = at_the_gate(
        ('cast = ["goro"]', 'cast = ["goro", "jiro"]'),
        (
            "endings.paid",
            'cast.jiro = { name = "Jiro", profile = "bandit-chief", pronouns = "he" }\nendings.paid',
        ),
    )
    assert "Jiro" in readings(table, "I wait until Jiro is alone and then insult him")[0].note


@pytest.mark.parametrize(
    "words",
    [
        "I refuse to burn the bridge",
        "I decline to burn the bridge",
        "I would never burn the bridge",
        "I refuse to let them burn the bridge",
        "instead of burning the bridge I guard it",
        "I look for help rather than burn the bridge",
        "stop them from burning the bridge",
        "stop them burning the bridge",
        "I keep the guards from burning the bridge",
        "order them not to burn the bridge",
        "forbid them to burn the bridge",
        "talk them out of burning the bridge",
        '"Do not burn the bridge!"',
        "tell them that they must not burn the bridge",
        "soak the bridge so that they cannot burn it",
    ],
)
def test_the_opposite_of_a_plan_is_not_offered_its_ending(words):
    assert any(ACROSS in each for each in offered("burn the bridge", BURN))
    assert not any(ACROSS in each for each in offered(words, BURN))


def test_a_plea_against_the_aim_does_not_win_it():
    drops = ("{goro} waives", "{goro} drops")
    assert "Goro drops" in offered("persuade Goro to drop the toll", drops)[0]
    assert not any("Goro drops" in each for each in offered("persuade Goro not to drop the toll", drops))


def test_a_plea_against_something_may_be_the_very_idea():
    assert "waives" in offered("persuade Goro not to fret", ("toll fee", "fret toll fee"))[0]


def test_a_gesture_on_the_way_to_a_deed_still_points_to_an_idea():
    assert any(ACROSS in each for each in offered("I kneel and then dawdle", ("swim wade", "kneel wade")))


@pytest.mark.parametrize(
    "words",
    [
        "I burn the bridge to stop them from following",
        "instead of burning the bridge I swim the river",
        "I won't burn the bridge, I build a raft",
        "swim the river without paying",
        "tell them that a wet bridge will not burn",
        "I refuse to pay and commandeer a raft",
    ],
)
def test_the_rest_of_the_line_can_still_reach_an_idea(words):
    assert any(ACROSS in each for each in offered(words, BURN))


@pytest.mark.parametrize(
    "change", [("you reach the far bank", "the far bank does not burn"), ("a ducking", "the bridge burns")]
)
def test_an_idea_that_is_for_preventing_something_is_reached_by_preventing_it(change):
    assert any(ACROSS in each for each in offered("stop them from burning the bridge", BURN, change))


def test_a_refusal_reaches_an_idea_whose_aim_is_the_same():
    change = ("you reach the far bank", "the far bank does not burn")
    assert ACROSS in offered("I refuse to burn the bridge", BURN, change)[0]


@pytest.mark.parametrize("words", ["I bow and thank him", "I kneel and greet him"])
def test_a_gesture_that_an_idea_names_is_not_lost_to_a_courtesy(words):
    assert any("waives" in each for each in offered(words, ("toll fee", "bow kneel toll fee")))


def test_a_word_that_an_idea_lists_is_not_mended_into_another():
    assert any(ACROSS in each for each in offered("I haul the gong", ("swim wade", "gong wade")))
    assert not any("waives" in each for each in offered("persuade Goro not to waive the toll"))


def test_talk_that_goes_with_a_gesture_can_still_settle_something():
    assert any("waives" in each for each in offered("I sit beside Goro and talk about the toll"))


def test_a_means_that_is_passed_over_costs_nothing():
    first = offered("instead of bribing Goro I persuade him to waive the toll")[0]
    assert "waives" in first and "Honor" not in first


@pytest.mark.parametrize("words", ["I refuse to pay the toll", "I won't pay"])
def test_a_refusal_is_a_listed_refusal_or_nothing(words):
    also = ('id = "pay"', 'id = "pay"\nalso = ["pay"]')
    with pytest.raises(Refusal, match="what do you do"):
        at_the_gate(also).say(words)
    for label in ("Do not pay him", "Refuse, and stand there"):
        assert [each.label for each in readings(at_the_gate(("Vault the pole", label)), words)] == [label]


def test_a_listed_choice_is_not_offered_for_its_opposite():
    assert "vault" not in [each.id for each in readings(at_the_gate(), "stop him from vaulting the pole")]


def test_a_check_saved_by_an_older_version_goes_on_as_it_was_read_then():
    game = at_the_gate(BURN).game
    game.world.by_clause = False  # As in a snapshot that lacks the field.
    with Table.around(store(), game) as table:
        idea = next(each for each in readings(table, "stop them burning a raft") if ACROSS in each.note)
        table.say(idea.label)
        prompt = table.prompt
    with Table.open(store(), table.campaign.name) as table:
        assert table.prompt == prompt and DRIFTED not in [event.text for event in table.opening]
        table.undo(), table.undo()
        table.say("look around")
        assert not any(ACROSS in each.note for each in readings(table, "stop them burning a raft"))
