import pytest

from engine.flow.decision import Refusal
from game.proposals import say
from game.settings import Settings
from game.setup import Setup, store
from game.table import Table
from game.voice.voice import Voice
from tests.game.voice.server import says, whole

ODD = "flibber the wug"


@pytest.fixture
def table(server):
    with Table.new(store(), Setup(seed=3, name="Read")) as table:
        table.voice = Voice(server.url, reads=True)
        yield table


def test_it_is_off_by_default(table, server):
    table.voice = Voice.from_settings(Settings(llm_url=server.url))
    with pytest.raises(Refusal, match="do not understand"):
        say(table, ODD)
    assert server.requests == []


@pytest.mark.parametrize(
    "words", ["I search the room", "I bow", "I give Goro ten zeni", "Goro, good evening.", "1", "/look", ""]
)
def test_words_that_the_game_is_sure_of_are_not_sent(table, server, words):
    say(table, words)
    assert server.requests == []


@pytest.mark.parametrize("reply", ["2", "<think>1?</think>**2**", "Choice 2.", "2. Anything"])
def test_a_numbered_choice_is_put_to_the_player(table, server, reply):
    server.response, before = says(reply), table.prompt
    assert say(table, ODD).events == []
    assert table.prompt.kind == "reading"
    assert [option.label for option in table.prompt.options] == [
        before.options[1].label,
        "No, something else",
    ]
    table.choose(["back"])
    assert table.prompt == before


def test_an_idiom_is_sent_and_the_games_own_guess_is_still_offered(table, server):
    server.response = says("I threaten Goro.")
    say(table, "I put the frighteners on him")
    labels = [option.label for option in table.prompt.options]
    assert "Threaten Goro" in labels[: labels.index("Put the frighteners on him")]


def test_even_small_talk_waits_to_be_confirmed(table, server):
    server.response = says("I greet Goro. That is my answer.")
    assert say(table, ODD).events == []
    assert "model" in table.prompt.prompt
    assert any(event.speaker == "Goro" for event in table.say("").events)


@pytest.mark.parametrize(
    "reply", ["0", "99", "I fly to the moon.", "/undo", "[/] zzz", f"The player typed: {ODD}", "..."]
)
def test_what_is_not_legal_is_dropped(table, server, reply):
    server.response, before = says(reply), table.prompt
    with pytest.raises(Refusal, match="do not understand"):
        say(table, ODD)
    assert table.prompt == before
    assert len(server.requests) == 1


def test_a_fault_is_named(table, server):
    server.response = whole({}, 500)
    with pytest.raises(Refusal, match=r"do not understand.*500"):
        say(table, ODD)


def test_a_proposal_is_saved_replayed_and_undone_without_the_model(table, server):
    server.response, first = says("I threaten Goro."), table.prompt
    say(table, ODD)
    proposed = table.prompt
    table.say("")
    rolled = table.prompt
    table.close()
    with Table.open(store(), "Read") as again:
        assert again.prompt == rolled
        again.undo()
        assert again.prompt == proposed
        again.undo()
        assert again.prompt == first
    assert len(server.requests) == 1
