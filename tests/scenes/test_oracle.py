from collections import Counter

import pytest

from content.catalogue import catalogue
from engine.flow.decision import Refusal
from engine.flow.streams import Streams
from engine.story import oracle
from game.setup import Setup, store
from game.table import Table
from tests.game.test_table import reloaded, state


@pytest.mark.parametrize(("likelihood", "chance"), [("remote", 0.15), ("even", 0.5), ("likely", 0.7)])
def test_yes_comes_as_often_as_the_likelihood_says_and_one_answer_in_six_has_a_twist(likelihood, chance):
    streams = Streams(1)
    omens = [oracle.yes_or_no(catalogue(), streams, likelihood) for _ in range(3000)]
    assert Counter(omen.answer for omen in omens)["yes"] / 3000 == pytest.approx(chance, abs=0.03)
    assert sum(bool(omen.twist) for omen in omens) / 3000 == pytest.approx(1 / 6, abs=0.03)


def test_the_tables_have_2200_different_rows_and_every_one_can_be_drawn_whole():
    tables, streams = oracle.tables(catalogue()), Streams(1)
    assert sum(tables.values()) >= 2200
    assert all(len(set(rows)) == len(rows) for rows in catalogue().tables.values())
    assert not [
        text
        for name in tables
        for _ in range(30)
        if "{" in (text := oracle.draw(catalogue(), streams, name).text)
    ]


def test_asking_changes_neither_the_dice_nor_the_story():
    curious, plain = (Table.new(None, Setup(endless=True, seed=4)) for _ in range(2))
    for question in ("likely is it raining?", "rumor", "person", "Weather", "does he lie") * 8:
        (event,) = curious.say(f"/oracle {question}").events
        assert event.kind == "oracle"
        assert curious.say("").events == plain.say("").events


def test_an_answer_is_kept_as_a_fact_a_person_or_a_thread_and_survives_a_reload():
    table = Table.new(store(), Setup(endless=True, seed=4))
    for words in (
        "/oracle is the well dry?",
        "/keep",
        "/oracle person",
        "/keep npc Old Tsuru",
        "/keep thread who salted the well",
    ):
        table.say(words)
    before = state(table)
    with reloaded(table) as table:
        assert state(table) == before
        book = table.notebook()
        assert "Is the well dry?" in book["Notes"][0].text
        assert "Old Tsuru" in [entry.name for entry in book["People"]]
        assert any("Who salted the well" in entry.text for entry in book["Threads"])


def test_a_thread_of_ones_own_is_followed_to_an_answer():
    table = Table.new(None, Setup(endless=True, seed=4))
    table.say("/keep thread who salted the well")
    while table.game.province.pursuits:
        table.choose(["own:1"]) if table.prompt.kind == "crossroads" else table.say("")
    assert any(
        event.kind == "thread" and "Who salted the well" in event.text and event.source
        for event in table.history()
    )


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("/oracle", "likely"),
        ("/oracle rumers", "rumors"),
        ("/keep", "nothing to keep"),
        ("/keep npc Bo", "own people"),
    ],
)
def test_a_bad_question_is_explained(words, cause):
    with pytest.raises(Refusal, match=cause):
        Table.new(None, Setup(seed=1)).say(words)
