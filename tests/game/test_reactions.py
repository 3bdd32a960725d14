"""/reactions: always, ask or never, saved and undone like any answer."""

import pytest

from engine.flow.decision import Refusal
from engine.story.script import Choice, Outcome, Trial
from game.setup import store
from game.table import Table
from scenes.loop import new_game
from tests.kit import OVER, Ending, Scene, Script, catalogue, samurai

STRAINED = ["success+strife", *["blank"] * 4]


@pytest.fixture
def table():
    """A Shiba whose first roll will show one strife, which Way of the Phoenix can negate."""
    climb = Choice("climb", "Climb", check=Trial("fitness", "earth", 1), success=Outcome(), failure=Outcome())
    scene = Scene(
        "narrative",
        "The wall",
        "",
        choices=(climb, Choice("go", "Go", result=OVER), Choice("stay", "Stay", result=OVER)),
    )
    script = Script(
        "wall",
        "Wall",
        "",
        "wall",
        {"wall": scene},
        {"over": Ending("Over", ""), "death": Ending("Death", "")},
    )
    game = new_game(catalogue(), script, [samurai("shiba", "way-of-the-phoenix", "iaijutsu")], seed=1)
    game.world.staged = STRAINED[:]
    tables = [Table.around(store(), game)]

    class Seat:
        def __getattr__(self, name):
            return getattr(tables[-1], name)

        def reload(self):
            tables[-1].close()
            tables.append(Table.open(store(), tables[-1].campaign.name))

    yield Seat()
    tables[-1].close()


def climb(table):
    """What is asked once the dice are kept, and the strife by then."""
    table.choose(["climb"])
    table.choose(["1"])
    return table.prompt.kind, table.game.hero.strife


def setting(table):
    (line,) = [event.text for event in table.say("/reactions").events]
    return line.removeprefix("Shiba, Way of the Phoenix: ").rstrip(".")


@pytest.mark.parametrize(
    ("word", "outcome"), [("always", ("action", 0)), ("never", ("action", 1)), ("ask", ("reaction", 0))]
)
def test_a_setting_holds_after_a_reload(table, word, outcome):
    table.say("/reactions way of the phoenix never")
    table.say(f"/reactions Way of the Phoenix {word.upper()}")
    table.reload()
    assert (setting(table), climb(table)) == (word, outcome)
    table.reload()
    assert (setting(table), table.prompt.kind, table.game.hero.strife) == (word, *outcome)


def test_a_setting_is_undone_like_an_answer(table):
    table.say("/reactions way-of-the-phoenix always")
    table.say("/reactions way-of-the-phoenix never")
    table.reload()
    table.say("/undo")
    assert setting(table) == "always"
    table.say("/undo")
    table.reload()
    assert (setting(table), climb(table)) == ("ask", ("reaction", 0))


@pytest.mark.parametrize(("word", "strife"), [("always", 0), ("never", 1)])
def test_the_question_itself_can_settle_it(table, word, strife):
    climb(table)
    table.choose([word])
    table.reload()
    assert (setting(table), table.game.hero.strife) == (word, strife)
    table.undo()
    assert (setting(table), table.prompt.kind) == ("ask", "reaction")


@pytest.mark.parametrize(("word", "answer", "strife"), [("always", "no", 1), ("never", "yes", 0)])
def test_a_setting_made_while_the_question_stands_does_not_overrule_its_answer(table, word, answer, strife):
    climb(table)
    table.say(f"/reactions way of the phoenix {word}")
    table.choose([answer])
    assert (setting(table), table.game.hero.strife) == (word, strife)


@pytest.mark.parametrize(
    ("words", "hint"),
    [("always", "Name the reaction"), ("way of the phenix always", "way-of-the-phoenix"),
     ("way of the phoenix alwys", "always"), ("iaijutsu never", "no reaction")],
)  # fmt: skip
def test_a_mistake_is_named_and_changes_nothing(table, words, hint):
    with pytest.raises(Refusal, match=hint):
        table.say(f"/reactions {words}")
    assert setting(table) == "ask"
