from collections import Counter

import pytest

from content.catalogue import catalogue
from engine.flow.decision import Refusal
from engine.flow.streams import Streams
from engine.story import oracle
from game.setup import Setup, store
from game.table import Table
from tests.game.test_table import reloaded, state
from tests.game.tui.pilot import piloted, playing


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


def with_a_thread(words="who salted the well", seed=4):
    table = Table.new(None, Setup(endless=True, seed=seed))
    table.say(f"/keep thread {words}")
    while table.prompt.kind != "crossroads":
        table.say("")
    return table


@pytest.mark.parametrize("seed", [4, 5])
def test_a_thread_of_ones_own_is_followed_through_stories_about_it_to_an_answer(seed):
    table = with_a_thread("who salted the village well", seed)
    (pursuit,), game = table.game.province.pursuits, table.game
    while pursuit.steps < 3:
        if table.prompt.kind != "crossroads":
            table.say("")
            continue
        told = table.choose(["own:1"]).events
        assert any(
            event.kind == "narration" and "“Who salted the village well”" in event.text for event in told
        )
        assert pursuit.steps == 3 or game.province.here == "village"
    culprit = game.role("x")
    while game.province.pursuits:
        table.choose(["own:1"]) if table.prompt.kind == "crossroads" else table.say("")
    assert pursuit.found
    assert all(culprit.name in clue for clue in pursuit.found)
    assert any(
        event.kind == "thread" and "Who salted the village well" in event.text and event.source
        for event in table.history()
    )


def test_a_trail_leads_to_the_person_whom_it_names():
    table = Table.new(None, Setup(endless=True, seed=4))
    for words in ("/oracle person", "/keep npc Old Tsuru", "/keep thread what is Tsuru's secret"):
        table.say(words)
    while table.prompt.kind != "crossroads":
        table.say("")
    table.choose(["own:1"])
    assert table.game[table.game.province.pursuits[0].who].name == "Old Tsuru"


@piloted
async def test_one_of_several_threads_is_closed_on_the_screen():
    table = with_a_thread()
    table.say("/keep thread where the bell went")
    table.choose(["close"])
    table.choose(["close:2"])
    async with playing(table) as player:
        assert "How does “Where the bell went” end?" in player.text
        await player.press(*"sunk", "enter")
    assert [pursuit.text for pursuit in table.game.province.pursuits] == ["Who salted the well"]


def test_a_thread_is_closed_at_any_time_in_the_players_own_words():
    table = with_a_thread()
    table.choose(["close"])
    table.choose(["back"])
    assert table.game.province.pursuits
    table.choose(["close"])
    told = table.say("it was the {miller}, for spite").events
    assert told[0].text == "“Who salted the well” ends. It was the {miller}, for spite"
    assert not table.game.province.pursuits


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
