"""Deeds of the player's own that settle a scene."""

import tomllib
from pathlib import Path

import msgspec
import pytest

from content.catalogue import catalogue
from engine.flow.decision import Refusal
from engine.story.script import Script
from engine.story.validation import mistakes
from game.setup import store
from game.table import Table
from scenes.loop import new_game
from tests.kit import samurai
from tests.scenes.words import ways

TOLL = """
id = "toll"
name = "Toll"
blurb = ""
start = "gate"
cast.goro = { name = "Goro", profile = "bandit-chief", pronouns = "he", status = 0 }
endings.paid = { name = "Paid", text = "" }
endings.wet = { name = "Wet", text = "" }
endings.waved-on = { name = "Waved on", text = "" }
endings.death = { name = "Death", text = "" }

[scenes.gate]
kind = "narrative"
title = "The gate"
text = "{goro} has put a pole across the bridge. A heron stands in the river."
cast = ["goro"]

[[scenes.gate.choices]]
id = "pay"
label = "Pay the toll"
result.ending = "paid"

[[scenes.gate.choices]]
id = "vault"
label = "Vault the pole"
check = { skill = "fitness", ring = "fire", tn = 2 }
success.ending = "waved-on"
failure.ending = "paid"

[[scenes.gate.ideas]]
id = "round"
aim = "you reach the far bank"
risk = "a ducking"
about = "river bank raft boat rope pole heron swim wade vault"
by = ["fitness", "trade"]
tn = 4
success = { text = "You wave from the far side.", glory = 2, ending = "wet" }
failure = { text = "The river returns you.", strife = 1 }

[[scenes.gate.ideas]]
id = "talk"
aim = "{goro} waives the toll"
risk = "you pay double"
about = "toll fee exempt magistrate waive"
by = ["courtesy", "lie"]
tn = 3
target = "goro"
success.ending = "waved-on"
failure.ending = "paid"
"""


def script(*changes):
    text = TOLL
    for old, new in changes:
        assert old in text
        text = text.replace(old, new)
    return msgspec.convert(tomllib.loads(text), Script)


def at_the_gate(*changes, saved=False):
    hero = samurai("aki", air=5, earth=5, fire=5, water=5, void=5)
    return Table.around(store() if saved else None, new_game(catalogue(), script(*changes), [hero], seed=1))


def readings(table, words):
    try:
        table.say(words)
    except Refusal:
        return []
    return table.prompt.options[:-1] if table.prompt.kind == "reading" else []


def rolled(table, face):
    table.game.world.staged = [face] * 20
    events = table.say("").events
    while table.prompt and table.prompt.kind != "action":
        events += table.say("").events
    return [event.text for event in events]


def test_ideas_are_not_on_the_menu():
    assert [option.id for option in at_the_gate().prompt.options][:3] == ["pay", "vault", "talk-to-someone"]


@pytest.mark.parametrize(
    ("words", "skill"),
    [
        ("swim the river", "Fitness"),
        ("I sail a boat to the other bank", "Seafaring"),
        ("try the far bank", "Fitness"),
    ],
)
def test_the_words_give_the_deed_and_the_skill_and_the_story_gives_the_ending(words, skill):
    table = at_the_gate()
    first, glory = readings(table, words)[0], table.game.hero.glory
    assert (first.check.partition("/")[0], first.tn) == (skill, 4)
    assert "success: you reach the far bank; failure: a ducking" in first.note
    assert "You wave from the far side." in rolled(table, "success")
    assert (table.ending, table.game.hero.glory) == ("wet", glory + 2)


def test_an_idea_has_one_try_whatever_the_words():
    table = at_the_gate()
    table.say("swim the river")
    assert "The river returns you." in rolled(table, "blank")
    assert not any("far bank" in option.note for option in readings(table, "build a raft"))


def test_a_listed_deed_comes_before_an_idea_that_would_also_take_it():
    assert readings(at_the_gate(), "I vault over his pole")[0].id == "vault"


@pytest.mark.parametrize(
    "words",
    [
        "look at the river",
        "how deep is the river?",
        "ask Goro about the toll",
        "kill the heron",
        "threaten Goro",
    ],
)
def test_looking_asking_and_means_that_the_author_left_out_settle_nothing(words):
    notes = " ".join(option.note for option in readings(at_the_gate(), words))
    assert "far bank" not in notes and "waives" not in notes


def test_someone_can_be_talked_round():
    table = at_the_gate()
    assert "success: Goro waives the toll" in readings(table, "persuade Goro that samurai are exempt")[0].note
    rolled(table, "success")
    assert table.ending == "waved-on"


def test_a_lie_costs_what_it_always_does():
    table = at_the_gate()
    honor = table.game.hero.honor
    assert "waives" in readings(table, "lie to Goro that I am a magistrate")[0].note
    rolled(table, "success")
    assert table.ending == "waved-on" and table.game.hero.honor < honor


def test_an_idea_waits_for_its_condition():
    table = at_the_gate(("tn = 4", 'tn = 4\nif = "honor>=99"'))
    assert not any("far bank" in option.note for option in readings(table, "swim the river"))


def test_a_hint_says_what_an_idea_could_win():
    assert "you reach the far bank; or that Goro waives the toll" in at_the_gate().say("hint").events[-1].text


def test_an_idea_is_saved_and_undone_like_any_answer():
    with at_the_gate(saved=True) as table:
        table.say("swim the river")
        table.say("")
        prompt = table.prompt
    with Table.open(store(), table.campaign.name) as table:
        assert table.prompt == prompt
        table.undo(), table.undo()
        assert "far bank" in readings(table, "wade the river")[0].note


@pytest.mark.parametrize(
    ("right", "wrong", "said"),
    [
        ('target = "goro"', "", "needs a `target`"),
        ('target = "goro"', 'target = "gorro"', "Did you mean 'goro'"),
        ('glory = 2, ending = "wet"', 'goto = "bank"', "no scene 'bank'"),
        ('id = "round"', 'id = "pay"', "same id"),
        ('risk = "a ducking"', 'risk = " "', "`risk` is empty"),
        ("{goro} waives", "{jiro} waives", "slot 'jiro'"),
    ],
)
def test_a_mistake_in_an_idea_is_found(right, wrong, said):
    assert mistakes(script(), catalogue()) == []
    assert said in str(mistakes(script((right, wrong)), catalogue()))


def test_most_ways_that_were_written_blind_reach_an_idea():
    rows = ways.measure(Path(__file__).parent / "ways-tuning.toml")
    assert sum(first == "an idea" for _, _, first, *_ in rows) >= 0.7 * len(rows)


def test_to_kill_something_oneself_is_not_despair():
    assert "far bank" in readings(at_the_gate(("swim wade", "swim kill")), "I kill the heron myself")[0].note


@pytest.mark.parametrize(
    "words", ["bribe the boatman for a raft", "lie to the boatman that the raft is mine"]
)
def test_underhand_means_have_their_price_with_nobody_of_the_cast_to_hear(words):
    table = at_the_gate()
    table.game.hero.zeni = 100
    assert "Honor" in next(option for option in readings(table, words) if "far bank" in option.note).note


def test_an_ideas_own_breach_does_not_cheapen_a_lie():
    def price(*changes):
        table = at_the_gate(("status = 0", "status = 60"), *changes)
        return readings(table, "lie to Goro that I am a magistrate")[0].note

    assert price(("tn = 3", 'tn = 3\ncost.breach = { tenet = "duty", size = "trifling" }')) == price()
    assert "costs 10 Honor" in price()


def test_no_idea_is_left_after_blows():
    table = at_the_gate()
    table.game["goro"].wounds = 5
    table.say("attack Goro")
    while table.prompt.kind != "action" or table.game.world.conflict:
        table.say("")
    assert not any("far bank" in option.note for option in readings(table, "swim the river"))


@pytest.mark.parametrize("word", ["no", "wait", "hint", "help"])
def test_a_word_that_happens_to_be_a_choices_id_does_not_take_it_unasked(word):
    table = at_the_gate(('id = "pay"', f'id = "{word}"'))
    table.say(word)
    assert not table.ending


def test_words_for_the_kami_talk_nobody_round():
    assert not any(
        "waives" in option.note for option in readings(at_the_gate(), "ask the kami to waive the toll")
    )
