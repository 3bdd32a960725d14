import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from engine.flow.event import Event, Exchange
from engine.story.lives import remember, sway
from game.setup import Setup
from game.speech import cue_for, voiced
from game.table import Table
from game.voice import prompt
from game.voice.cue import Cue, Doubt
from game.voice.voice import Voice
from tests.game.voice.server import says


@pytest.fixture
def table(server):
    table = Table.new(None, Setup(seed=3))
    table.voice = Voice(server.url)
    return table


def ask(table, words):
    events = table.say(words).events
    events = table.say("").events if table.prompt.kind == "reading" else events
    while not any(event.kind == "speech" for event in events):
        events = table.say("").events
    return next(voiced(table, event)[0] for event in events if event.kind == "speech")


def sent(server):
    return [message["content"] for message in server.requests[-1].body["messages"]]


def test_a_reply_is_asked_for_with_who_speaks_what_was_said_and_what_came_of_it(table, server):
    goro = table.game["goro"]
    sway(table.game, goro, table.game.hero, -1)
    ask(table, "Goro, good evening.")
    ask(table, "Goro, what is your secret?")
    system, user, *_ = sent(server)
    assert user == "Goro, what is your secret?"
    for part in (
        "Goro, toll captain",
        goro.voice,
        "to them: cool",
        "Kakita Ren: Goro, good evening.",
        "You refuse",
    ):
        assert part in system
    assert "blind" not in system
    assert len(server.requests) == 2


def test_a_secret_is_sent_once_it_is_confided_and_is_told_in_the_games_words(table, server):
    goro = table.game["goro"]
    sway(table.game, goro, table.game.hero, 3)
    ask(table, "Goro, what is your secret?")
    assert "blind after dusk" in sent(server)[0]
    assert any(event.kind == "clue" and "blind after dusk" in event.text for event in table.journal.events)


def test_a_secret_that_was_found_out_is_still_not_theirs_to_tell(table, server):
    table.game["goro"].known.append("secret")
    ask(table, "Goro, good evening.")
    assert "blind" not in sent(server)[0]


def test_the_memory_that_the_talk_touches_comes_first(table, server):
    game = table.game
    for text in ("you mended my lantern", "you were late", "you bowed", "you paid", "you sang"):
        remember(game, game["goro"], game.hero, text)
    ask(table, "Goro, thank you for the lantern.")
    assert "remember of them:\n- “you mended my lantern”\n- “you sang”\n- “you paid”\n" in sent(server)[0]


def test_a_line_with_facts_is_shown_as_written_too_and_small_talk_is_not(table):
    (line,) = (voiced(table, event)[0] for event in table.opening if event.kind == "speech")
    assert (line.text, line.gloss) == ("So be it.", "No boat. No visitors. No exceptions.")
    assert "No visitors" in table.recap().text
    assert ask(table, "Goro, good evening.").gloss == ""


def test_the_prompt_command_shows_what_was_sent(table, server):
    assert "Nothing has been sent" in table.say("/prompt").events[0].text
    ask(table, "Goro, good evening.")
    shown = table.say("/prompt").events[0].text
    assert all(message in shown for message in sent(server))
    table.voice = None
    assert "No model" in table.say("/prompt").events[0].text


def test_the_prompt_fits_and_starts_alike_after_five_hundred_scenes(table, server):
    server.response = says("The river is high, and so is the toll. " * 20)
    first = ask(table, "Goro, good evening.")
    early = sent(server)[0]
    for number in range(500):
        talk = replace(first, exchange=Exchange("Why? " * 300, "ask", "unknown"))
        table.journal.events += [Event("scene", f"Scene {number}"), Event("narration", "Rain. " * 200), talk]
    ask(table, "Goro, thank you.")
    assert 1024 < prompt.size(server.requests[-1].body["messages"]) <= 2048
    assert sent(server)[0].startswith(early[: early.index("Scene:")])


def test_nobody_words_a_heros_line(table):
    assert cue_for(table, Event("speech", "Mine.", source=table.game.hero.id)) is None


LONG = st.builds(lambda text, times: text * times, st.text(max_size=12), st.sampled_from([1, 20, 150]))
SEVERAL = st.lists(LONG, max_size=4).map(tuple)


@settings(max_examples=30)
@given(LONG, LONG, SEVERAL, st.integers(512, 3000), st.booleans())
def test_any_prompt_fits_its_budget(name, words, lines, budget, reply):
    exchange = Exchange(words, "ask", "failure", lines) if reply else None
    cue = Cue(
        name,
        words,
        words,
        "gruff",
        name,
        name,
        lines,
        words,
        "a samurai",
        "a samurai",
        "cool",
        lines,
        exchange,
    )
    assert prompt.size(prompt.for_line(cue, budget)) <= budget
    assert prompt.size(prompt.for_reading(Doubt(words, lines, lines), budget)) <= budget
