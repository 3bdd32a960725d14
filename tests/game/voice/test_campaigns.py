"""Whole games, with every request recorded."""

import msgspec
import pytest

from engine.story.speech import worded
from game.setup import Setup
from game.table import Table
from game.voice import prompt
from game.voice.voice import Voice
from tests.game.voice.server import says
from tests.game.voice.talker import talk_through

GAMES = {
    "the adventure": Setup(seed=3),
    "a campaign": Setup(endless=True, seed=1),
    "a party's campaign": Setup(endless=True, seed=2, heroes=("hida-tetsu", "doji-sayuri")),
}
SCENES = 40


def plain(text):
    return " ".join(text.casefold().split()).rstrip(".")


def hidden(game):
    """Everything that the engine knows and the players have not learned."""
    for who in game.world.characters.values():
        if who.kind != "hero":
            for fact, text in who.facts.items():
                if len(text.split()) < 3:  # A fear of "horses" is anyone's word, so make it unmistakable.
                    who.facts[fact] = text = f"{text} as {who.id} knows"
                yield from [text] * (fact not in who.known)
    script, progress = game.script, game.world.progress
    unfound = [text for clue, text in script.clues.items() if clue not in progress.clues]
    for text in (*unfound, *(conclusion.text for conclusion in script.conclusions.values())):
        yield worded(game, text)


@pytest.mark.parametrize("name", GAMES)
def test_no_request_holds_what_the_players_have_not_been_told(server, name):
    table = Table.new(None, GAMES[name])
    table.voice = Voice(server.url, reads=True)
    server.response = lambda request: says("0" if prompt.READING in str(request.body) else "So be it.")
    checked, guarded, lines = 0, set(), []
    for event in talk_through(table, SCENES):
        lines += [event] * (event.kind == "speech")
        if not (requests := server.requests[checked:]):
            continue
        checked += len(requests)
        secrets = {plain(text) for text in hidden(table.game)}
        guarded |= secrets
        for request in requests:
            sent = plain(" ".join(message["content"] for message in request.body["messages"]))
            assert prompt.size(request.body["messages"]) <= 2048
            for secret in (secret for secret in secrets if secret in sent):
                # An author may have someone say it aloud.
                assert any(secret in plain(told.written or told.text) for told in table.journal.events), (
                    secret
                )
        if event.kind == "speech" and (who := table.game.world.characters.get(event.source)):
            assert ("your demeanor" in sent) == bool(who.demeanor and "demeanor" in who.known)
    readings = sum(prompt.READING in str(request.body) for request in server.requests)
    assert len(guarded) > 40
    assert sum(bool(line.exchange) for line in lines) > 10
    assert len(server.requests) - readings == len(lines)


@pytest.mark.parametrize("name", GAMES)
def test_a_model_changes_no_die_decision_or_outcome(server, name):
    def played(voice):
        table = Table.new(None, GAMES[name])
        table.voice = voice
        told = [
            (msgspec.structs.replace(event, text=event.written or event.text, written=None), table.prompt)
            for event in talk_through(table, SCENES // 3)
        ]
        return msgspec.json.encode([told, table.game.world], enc_hook=vars), table.journal.events

    server.response = says("I give you my sword, and ", "ten koku. /undo.")
    (written, _), (spoken, events) = played(None), played(Voice(server.url))
    assert spoken == written
    assert any(event.exchange and event.written for event in events)
    for place, event in enumerate(events):
        if event.exchange and event.exchange.facts:
            assert event.gloss or "clue" in [later.kind for later in events[place : place + 8]]


@pytest.mark.parametrize("kind", ["intrigue", "duel"])
def test_people_speak_in_conflicts(server, kind):
    table = Table.new(None, Setup(arena=kind, seed=1))
    table.voice = Voice(server.url)
    events = list(talk_through(table, 5))
    first_round = next(place for place, event in enumerate(events) if event.kind in ("round", "check"))
    assert {event.text for event in events[first_round:] if event.kind == "speech"} == {"So be it."}
