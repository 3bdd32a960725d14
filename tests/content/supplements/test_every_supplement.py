"""What holds for every supplement, and the seams that they share."""

import pytest
from msgspec.structs import replace

from content.catalogue import catalogue
from content.supplements import SUPPLEMENTS, folder, holding
from engine.ability import Ability
from engine.story.conditions import holds
from engine.story.script import Outcome
from engine.story.validation import mistakes
from game.compendium import compendium
from tests.stories import happen, story


@pytest.mark.parametrize("part", SUPPLEMENTS)
def test_all_that_a_supplement_adds_is_in_the_compendium_and_marked(part):
    core, known, book = catalogue(), catalogue(part), compendium()
    things = [
        f"ability:{name}"
        for name, each in known.abilities.items()
        if each.text and name not in core.abilities
    ]
    things += [f"item:{name}" for name in known.gear if name not in core.gear]
    assert [thing for thing in things if thing not in book.covers] == []
    assert [thing for thing in things if not book.entries[book.covers[thing]].supplement] == []


def test_a_file_belongs_to_the_supplement_that_holds_it():
    assert holding(str(folder("taint") / "situations" / "any.toml")) == ("taint",)
    assert holding("any.toml") == ()


@pytest.fixture
def tribute(monkeypatch):
    rule = Ability("rule", "Tribute")

    @rule.cue("pay")
    async def _(me, zeni):
        me.owner.zeni += zeni

    rule.measure("paid")(lambda me: me.owner.zeni)
    monkeypatch.setitem(catalogue().abilities, rule.id, rule)


def test_a_story_sets_off_a_rule_and_asks_about_it(tribute):
    play = story()
    happen(play, Outcome(rule={"tribute": {"pay": 3}}))
    happen(play, Outcome(rule={"tribute": {"pay": "foe"}}))
    assert (play["aki"].zeni, play["foe"].zeni) == (3, 1)
    assert holds(play.game, "rule:tribute/paid>=3")
    assert not holds(play.game, "rule:tribute/paid>=4")


@pytest.mark.parametrize(
    ("outcome", "fault"),
    [
        (Outcome(rule={"tithe": {"pay": 1}}), "no rule 'tithe'"),
        (Outcome(rule={"tribute": {"paid": 1}}), "no word of tribute called 'paid'"),
        (Outcome(rule={"tribute": {"pay": "nobody"}}), "no cast member 'nobody'"),
        (Outcome(when="rule:tribute/pay"), "no word of tribute called 'pay'"),
    ],
)
def test_a_story_that_misnames_a_rule_is_refused(tribute, outcome, fault):
    script = story().game.script
    script = replace(script, scenes={"here": replace(script.scenes["here"], then=(outcome,))})
    assert fault in " ".join(mistakes(script, catalogue()))


@pytest.mark.parametrize(
    ("topic", "name"),
    [
        ("Roll & Keep", "D10 rolls"), ("ten dice rule", "D10 rolls"), ("jade", "Exposure"), ("lying", "Two Ways to Lie"),
        ("stipend", "Monthly Stipend"), ("warfare", "Unit Traits"), ("ancestor", "Ancestors"), ("Behind the Wind", "Kenku Duelist"),
    ],
)  # fmt: skip
def test_the_sources_own_words_find_their_rules(topic, name):
    assert compendium().look_up(topic).name == name
