"""What a player would surely type in the long adventures, and how their scenes read around the dice."""

import pytest

from engine.flow.driver import Driver
from engine.flow.record import Answer
from game.setup import Setup, build
from scenes import tactics
from scenes.loop import step

NIGHT, EVERGREEN, FORD = "night-nobody-slept", "evergreen", "mugwort-ford"


def at(story, scene, clues=(), flags=()):
    game = build(Setup(story, ("kakita-ren",), 1))
    progress = game.world.progress
    progress.next, progress.clues, progress.flags = scene, [*clues], [*flags]
    driver = Driver(game, step, tactics.answer, depth=0)
    driver.start()
    while driver.decision.kind != "action":
        driver.answer(tactics.answer(game, driver.decision))
    return game, driver


def told(events):
    return " ".join(event.text for event in events)


@pytest.mark.parametrize(
    ("story", "scene", "words", "choice"),
    [
        (NIGHT, "midnight", "go to the tea house", "out"),
        (NIGHT, "monkeys", "it was a corpse propped up with snow", "corpse"),
        (NIGHT, "monkeys", "I don't know", "ask"),
        (NIGHT, "doors", "it was the general", "general"),
        (NIGHT, "north-room", "you saw the flower fall", "verse"),
        (NIGHT, "pages", "refuse", "neither"),
        (EVERGREEN, "green", "the jade is fake", "scratch"),
        (EVERGREEN, "bathhouse", "leave", "leave"),
        (EVERGREEN, "sledge", "make two trips", "ways"),
        (FORD, "meadow", "split it", "share"),
        (FORD, "council", "send the veterans", "old"),
        (FORD, "butts", "give her the letter", "tell"),
    ],
)
def test_an_obvious_idea_finds_its_choice(story, scene, words, choice):
    _, driver = at(story, scene)
    driver.answer(Answer(words=words))
    assert (driver.decision.kind, driver.decision.options[0].id) == ("reading", choice)


@pytest.mark.parametrize(
    ("story", "scene", "words", "reply"),
    [
        (NIGHT, "drill-hall", "ask about her father", "never lost his temper"),
        (NIGHT, "gate", "ask the arbiter about my brother", "Tomorrow, tomorrow"),
        (EVERGREEN, "stores", "ask the sergeant about the saw", "They get up otherwise"),
    ],
)
def test_the_cast_answer_as_themselves(story, scene, words, reply):
    assert reply in told(at(story, scene)[1].answer(Answer(words=words)))


def test_a_listed_question_has_the_written_answer_once():
    game, driver = at(NIGHT, "gate")
    driver.answer(Answer(("talk-to-someone",), game.role("captain").id))
    assert "Gate. Walls. Her." in told(driver.answer(Answer(("calling",))))
    assert driver.decision.kind == "talk"
    assert "calling" not in [option.id for option in driver.decision.options]


def test_a_written_choice_in_a_conflict_is_named_before_its_outcome():
    _, driver = at(FORD, "plea", flags=["returned"])
    text = told(driver.answer(Answer(("rafts",), driver.game.hero.stance)))
    assert text.index("Remind her of the rafts") < text.index("Most of them lived")


def test_an_opportunity_does_not_find_what_the_deed_has_just_shown():
    game, driver = at(FORD, "shrine")
    game.world.staged = ["success", "success", "opportunity"] + ["blank"] * 9
    game.hero.rings["water"] = 3
    events = [*driver.answer(Answer(("porch",), "water"))]
    while (decision := driver.decision).kind != "action":
        noticing = any(option.id == "notice-water" for option in decision.options)
        events += driver.answer(Answer(("notice-water",)) if noticing else tactics.answer(game, decision))
    assert "A speared man thrashes" in told(events)
    assert "The porch has been scrubbed" not in told(events)
    assert "The boundary stone is sunk" in told(events)
