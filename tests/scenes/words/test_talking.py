"""What people say when they are spoken to."""

import pytest

from content.catalogue import catalogue
from engine.record import each
from engine.story.lives import life_of
from engine.words import fill
from tests.scenes.words.typing_in import LOSE, at, do


def speech(events):
    return next(event for event in events if event.kind == "speech")


def test_a_question_wins_only_a_clue_that_this_person_has_and_leaves_the_scene_open():
    table = at()
    events = do(table, "ask Goro about the boat")
    progress = table.game.world.progress
    assert (progress.scene, progress.clues) == ("landing", ["goro-knew"])
    clue = table.game.script.clues["goro-knew"]
    assert speech(events).exchange.facts == (clue,)
    assert [event.text for event in events if event.kind == "clue"][-1] == f"Clue: {clue}"


def test_a_failed_question_costs_time_and_cannot_be_put_again_in_other_words():
    table = at()
    events = do(table, "ask Goro about the boat", LOSE)
    assert (speech(events).exchange.outcome, speech(events).exchange.facts) == ("failure", ())
    assert table.game.world.progress.clocks == {"river": 1}
    assert speech(table.say("Goro, what do you know of the ferry?").events).exchange.outcome == "refused"
    assert table.game.world.progress.clues == []


def test_a_secret_is_told_only_to_someone_who_has_earned_it():
    table = at()
    manzo = table.game["manzo"]
    line = speech(table.say("ask Manzo what he is hiding").events)
    assert (line.exchange.outcome, line.exchange.facts, manzo.known) == ("refused", (), [])
    life_of(manzo).attitudes[table.game.hero.id] = 3
    events = table.say("ask Manzo what he is hiding").events
    assert "slides" in speech(events).exchange.facts[0]
    assert any(event.kind == "clue" and "slides" in event.text for event in events)


def test_replies_suit_the_speaker_and_do_not_soon_repeat():
    table = at()
    lines = [speech(table.say("greet Manzo").events).text for _ in range(8)]
    assert len(set(lines)) == 8
    life_of(table.game["manzo"]).attitudes[table.game.hero.id] = -1
    assert speech(table.say("greet Manzo").events).text in catalogue().phrases["talk.greet.cold"]


def test_talk_is_listed_and_leads_to_things_to_ask():
    table = at()
    table.choose(["talk-to-someone"], ["tane"])
    assert speech(table.choose(["self"]).events).exchange.facts == ("Tane is the headwoman",)
    assert "self" not in [option.id for option in table.prompt.options]
    table.say("")
    assert table.prompt.kind == "action"


def test_every_line_has_only_slots_that_are_filled():
    game = at().game
    for key, lines in catalogue().phrases.items():
        slots = {"a": game.hero, "b": game["goro"]} if key.startswith("own.") else None
        if key.startswith("talk."):
            slots = dict.fromkeys(("sir", "role", "what", "tie", "place", "word", "faction", "memory"), "x")
            slots |= {"me": game["goro"], "c": game["tane"]}
        for line in each(lines) if slots else ():
            assert "{" not in fill(line, slots), key


def at_the_inn(*clues):
    table = at("inn", adventure="the-latch")
    table.game.world.progress.clues = list(clues)
    return table


@pytest.mark.parametrize(
    ("clues", "words", "reply"),
    [
        ((), "where were you that night?", "I was indoors"),
        (("barred",), "where were you that night?", "By the stove"),
        ((), "why is the door barred?", "The carpenter made it"),
        (("bones",), "I found her bones", "Under the bank"),
    ],
)
def test_a_plots_cast_answer_according_to_what_is_known(clues, words, reply):
    assert speech(do(at_the_inn(*clues), words)).text.startswith(reply)


def test_what_someone_wants_in_the_story_is_told_before_what_they_want_in_life():
    table = at_the_inn()
    assert speech(do(table, "what do you want?")).text.startswith("To know which would be worse")
    assert "desire" not in table.game.role("host").known
    do(table, "what do you want?")
    assert "desire" in table.game.role("host").known


@pytest.mark.parametrize(
    ("plot", "scene", "part", "words", "reply"),
    [
        ("a-league-a-day", "gate", "deputy", "did you tell anyone?", "I choose the road"),
        ("a-thimble-a-month", "village", "aunt", "what is in the well?", "The book is so that"),
        ("low-both-ways", "quay", "skipper", "who do you work for?", "My papers are in order"),
        ("the-goat-path", "sally", "commandant", "could anyone have overheard?", "In the bell loft"),
    ],
)
def test_a_written_answer_is_found_by_a_question_with_few_nouns(plot, scene, part, words, reply):
    table = at(scene, adventure=plot)
    assert speech(do(table, f"{table.game.role(part).name.split()[-1]}, {words}")).text.startswith(reply)


def test_an_answer_is_found_by_a_title_that_someone_else_also_bears():
    table = at("pen", adventure="the-lady-of-the-fifth-rank")
    table.game.role("lord").name = "Lady Doji Akane"
    table.game.world.progress.addressed = table.game.role("servant").id
    assert speech(do(table, "what is the Lady like?")).text.startswith("She bites")
