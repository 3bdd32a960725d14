import tomllib

import msgspec
import pytest
from msgspec.structs import replace

from content.catalogue import catalogue
from content.stories import adventures, parts_for, script_at
from engine.story.script import Script
from engine.story.validation import mistakes
from tests.authoring import SHAPES, adventure

SOUND = """
id = "toll"
name = "Toll"
blurb = ""
start = "gate"
clues.ledger = "It is forged."
clocks.tide = { name = "The tide", size = 2 }
cast.goro = { name = "Goro", profile = "bandit-chief", secret = "a debt" }
endings.across = { name = "Across", text = "Dry land." }
endings.death = { name = "Death", text = "" }

[scenes.gate]
kind = "narrative"
title = "The gate"
text = "{goro} looks up."
cast = ["goro"]

[[scenes.gate.choices]]
id = "ask"
label = "Ask"
check = { skill = "courtesy", ring = "air", target = "goro" }
success = { set = "asked", clue = "ledger", learn.goro = "secret", give = "knife" }
failure = { clock = "tide", promise = { id = "oath", text = "to return", honor = 1 } }

[[scenes.gate.choices]]
id = "go"
label = "Go"
result = { then = [{ if = "asked|clue:ledger", kept = "oath", goto = "inn" }], goto = "ford" }

[scenes.inn]
kind = "downtime"
title = "The inn"
text = ""
after.goto = "ford"

[scenes.ford]
kind = "skirmish"
title = "The ford"
text = ""
foes = ["goro", "bandit", "@bandits*1.5"]
terrain = [{ name = "the shrine", qualities = "hallowed:fire", span = [1, 2] }]
victory.ending = "across"
defeat = { ending = "across" }
"""


def faults(text):
    return mistakes(msgspec.convert(tomllib.loads(text), Script), catalogue())


def test_a_sound_script_and_every_shipped_adventure_pass():
    assert faults(SOUND) == []
    assert {
        name: found
        for name, path in adventures().items()
        if (found := mistakes(script_at(path), catalogue(*parts_for(name))))
    } == {}


@pytest.mark.parametrize(
    ("right", "wrong", "where", "said"),
    [
        ('start = "gate"', 'start = "gat"', "the adventure", "Did you mean 'gate'"),
        ('start = "gate"', 'start = ""', "the adventure", "no scene"),
        ("endings.death", "endings.doom", "the adventure", "no ending 'death'"),
        ('"The tide"', '"{gora}"', "[clocks.tide]", "'gora'"),
        ('"Across"', '"{gora}"', "[endings.across]", "'gora'"),
        ("bandit-chief", "bandit-chef", "[cast.goro]", "Did you mean 'bandit-chief'"),
        ('secret = "a debt"', 'secret = "a debt", demeanor = "jolly"', "[cast.goro]", "no demeanor 'jolly'"),
        ("{goro} looks", "{gora} looks", "[scenes.gate]", "Did you mean 'goro'"),
        ("{goro} looks", "{goro.hat} looks", "[scenes.gate]", "slot field 'hat'"),
        ('id = "go"', 'id = "ask"', "[scenes.gate]", "same id"),
        ('label = "Go"', 'label = "Go"\nif = "asked"', "[scenes.gate]", "dead end"),
        ('label = "Go"', 'label = "Go"\ncost.zeni = 1', "[scenes.gate]", "dead end"),
        ('}], goto = "ford" }', "}] }", "[scenes.gate]", "dead end"),
        (', target = "goro"', "", "[scenes.gate], choice 'ask'", "needs a tn"),
        ("failure = {", "result = {", "[scenes.gate], choice 'ask'", "either a result"),
        ('clue = "ledger"', 'clue = "leger"', "[scenes.gate], choice 'ask'", "no clue 'leger'"),
        ('clock = "tide"', 'clock = "time"', "[scenes.gate], choice 'ask'", "no clock 'time'"),
        ('give = "knife"', 'give = "spoon"', "[scenes.gate], choice 'ask'", "no item 'spoon'"),
        ('goro = "secret"', 'goro = "fear"', "[scenes.gate], choice 'ask'", "fact about goro called 'fear'"),
        ("asked|", "askd|", "[scenes.gate], choice 'go'", "'askd' is read but never set"),
        ("asked|", "asked>3|", "[scenes.gate], choice 'go'", "not a condition"),
        ("clue:ledger", "hint:ledger", "[scenes.gate], choice 'go'", "kind of condition 'hint'"),
        ('kept = "oath"', 'kept = "vow"', "[scenes.gate], choice 'go'", "promise 'vow'"),
        (', goto = "inn"', "", "[scenes.inn]", "nothing leads"),
        ('after.goto = "ford"', 'after.text = "Dawn."', "[scenes.inn]", "`after` needs"),
        ('"bandit", ', '"bandid", ', "[scenes.ford]", "Did you mean 'bandit'"),
        ("*1.5", "x1.5", "[scenes.ford]", "should look like"),
        ('["goro", "bandit", "@bandits*1.5"]', "[]", "[scenes.ford]", "needs foes"),
        ("hallowed:fire", "sticky", "[scenes.ford]", "terrain quality 'sticky'"),
        ("hallowed:fire", "hallowed", "[scenes.ford]", "needs an element"),
        ("[1, 2]", "[2, 1]", "[scenes.ford]", "span"),
        ('defeat = { ending = "across" }', "", "[scenes.ford]", "`defeat` needs"),
        ("{goro} looks", "{goro's} dog", "[scenes.gate]", "left unfilled"),
        ("{goro} looks", "{goro.fear} looks", "[scenes.gate]", "fact about goro called 'fear'"),
        ("{goro} looks", "{place.village} sleeps", "[scenes.gate]", "only a situation"),
        ('"a debt"', '"a debt to {hero}"', "[cast.goro]", "`secret` has no slots"),
        ('set = "asked"', 'set = ["asked", "honor"]', "[scenes.gate], choice 'ask'", "take for a number"),
        ("asked|clue:ledger", "hero:crain", "[scenes.gate], choice 'go'", "Did you mean 'crane'"),
        ("asked|clue:ledger", "ledger", "[scenes.gate], choice 'go'", '"clue:ledger"'),
        ("asked|clue:ledger", "not asked", "[scenes.gate], choice 'go'", "not a condition"),
        ('label = "Go"', 'label = "Go"\ncost.favor = "goro"', "[scenes.gate]", "dead end"),
        ("victory.ending", "victory.goto", "[scenes.ford]", 'write ending = "across"'),
        ('"bandit", ', '"bandits", ', "[scenes.ford]", '"@bandits"'),
        ('"bandit", ', '"goro", ', "[scenes.ford]", "named twice"),
        ('cast = ["goro"]', 'foes = ["goro"]', "[scenes.gate]", "only a conflict has `foes`"),
        ('after.goto = "ford"', 'after.goto = "inn"', "[scenes.inn]", "can never finish"),
        (
            'title = "The inn"',
            'title = ""\nthen = [{ if = "asked", goto = "inn" }]',
            "[scenes.inn]",
            "ask the player nothing",
        ),
        ('kind = "skirmish"', 'kind = "battle"', "[scenes.ford]", "two armies"),
        ('kind = "skirmish"', 'kind = "intrigue"', "[scenes.ford]", "needs an aim"),
    ],
)
def test_a_mistake_is_named_with_its_place(right, wrong, where, said):
    assert SOUND.count(right) == 1
    found = faults(SOUND.replace(right, wrong))
    assert any(fault.startswith(f"{where}:") and said in fault for fault in found), found


def test_one_slip_in_a_goto_is_one_mistake():
    (found,) = faults(SOUND.replace('goto = "inn"', 'goto = "imn"'))
    assert "Did you mean 'inn'" in found


def test_a_cue_is_checked_before_the_director_reads_it():
    script = catalogue().stories["the-upper-sluice"].script
    (found,) = mistakes(replace(script, cue=replace(script.cue, when="favor:guidl")), catalogue())
    assert found.startswith("[cue]:") and "Did you mean 'guild'" in found


@pytest.mark.parametrize("shape", [shape for shape in SHAPES if shape != "broken"])
def test_loops_that_have_a_way_out_are_sound(shape):
    assert faults('id = "long"\nstart = "s0"\n' + adventure(shape, 30)) == []


def test_a_story_longer_than_the_recursion_limit_is_walked_and_one_break_is_one_mistake():
    text = 'id = "long"\nstart = "s0"\n' + adventure("chain", 1200)
    cut, circular = faults(text.replace('goto = "s100"', 'goto = "s0"'))
    assert cut.startswith("[scenes.s100]: nothing leads") and "1089 others" in cut
    assert circular.startswith("[scenes.s0]: it is a dead end") and "90 others" in circular
