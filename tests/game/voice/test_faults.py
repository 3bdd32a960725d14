import time
from itertools import repeat

import pytest

from game.voice import patience
from game.voice.voice import Voice, VoiceError, Worded
from tests.game.voice.server import DONE, ModelServer, Response, chunk, event, says, whole

KEY = "sk-test-0123456789"

FAULTS = {
    "401": (whole({"error": {"message": f"Bad key {KEY[:12]}***"}}, 401), "FIVERINGS_LLM_KEY"),
    "404": (whole({"error": {"message": "model 'x' not found"}}, 404), "model 'x' not found"),
    "404 as text": (Response([b"404 page not found"], 404), "page not found"),
    "429": (whole({}, 429), "429"),
    "500": (whole({"error": f"Choked on \x1b[1m{KEY}"}, 500), "Choked on"),
    "400 in a flat body": (whole({"object": "error", "message": "Too long"}, 400), "Too long"),
    "502 as a page": (Response([b"<html>Bad gateway</html>"], 502), "502"),
    "redirect": (Response([], 307, {"Location": "/elsewhere"}), "redirects"),
    "HTML": (Response([b"<!doctype html><p>Hello"]), "HTML"),
    "broken JSON": (Response([b'{"choices": [']), "JSON"),
    "broken chunk": (Response([chunk("Go."), b"data: {oops\n\n", DONE]), "JSON"),
    "wrong types": (Response([event({"choices": 3}), DONE]), "JSON"),
    "no body": (Response(), "empty"),
    "empty stream": (Response([DONE]), "empty"),
    "only reasoning": (Response([chunk(reasoning="Hm."), chunk(finish="length")]), "reasoning"),
    "cut": (Response([chunk("Go home.")]), "cut"),
    "cut in a chunk": (Response([chunk("Go home."), chunk("Now.")[:20]]), "cut"),
    "hung up": (Response(status=None), "cut"),
    "error with 200": (whole({"error": "Unexpected endpoint"}), "Unexpected endpoint"),
    "error in the stream": (
        Response([chunk("Go."), event({"error": {"message": "Overloaded"}})]),
        "Overloaded",
    ),
    "error field": (Response([b'error: {"message": "Context full"}\n\n', DONE]), "Context full"),
    "finished in error": (Response([chunk("Go.", finish="error"), DONE]), "reported an error"),
    "endless": (Response(repeat(chunk("Go home. " * 100))), "would not end"),
    "key in the reply": (says(f"Your key is {KEY}."), "held your key"),
}

STALLS = {
    "silent": Response(status=None, hang=True),
    "silent after a word": Response([chunk("Go.")], hang=True),
    "dripping": Response(repeat(chunk("Go. ")), pause=0.02),
    "only comments": Response(repeat(b": wait\n\n"), pause=0.02),
    "dripping headers": Response(repeat(b"H"), status=None, pause=0.02),
}


@pytest.mark.parametrize("fault", FAULTS)
def test_a_fault_gives_the_written_line_and_one_notice(server, cue, fault):
    server.response, cause = FAULTS[fault]
    voice = Voice(server.url, key=KEY)
    worded = voice.word(cue)
    assert worded.text == cue.line
    assert cause in worded.notice
    assert KEY[:12] not in worded.notice
    assert worded.notice.isprintable()
    assert voice.word(cue) == Worded(cue.line)
    assert len(server.requests) == 2


@pytest.mark.parametrize("stall", STALLS)
def test_a_stall_ends_at_the_deadline_and_hangs_up(server, cue, stall):
    voice = Voice(server.url)
    voice.test()  # So that imports do not use up the short deadline.
    server.response, voice.deadline = STALLS[stall], 0.2
    began = time.monotonic()
    worded = voice.word(cue)
    assert time.monotonic() - began < 2
    assert worded.text == cue.line
    assert "within 0.2 seconds" in worded.notice
    assert server.hung_up.wait(5)


def test_a_refused_connection_is_explained():
    with ModelServer() as server:
        voice = Voice(server.url)
    with pytest.raises(VoiceError, match="Is it running"):
        voice.test()


def test_skipping_is_not_a_fault(server, cue):
    server.response = STALLS["silent after a word"]
    voice = Voice(server.url)
    for _ in range(patience.TRIES + 1):
        seen = []
        assert voice.word(cue, seen.append, cancelled=seen.__len__) == Worded(cue.line)
        assert seen == ["Go."]
    assert server.hung_up.wait(5)


def test_a_callback_that_raises_does_not_escape(server, cue):
    assert Voice(server.url).word(cue, on_text=lambda text: 1 / 0).text == cue.line


def test_a_failing_model_is_rested_for_longer_each_time(server, cue, monkeypatch):
    voice = Voice(server.url)

    def asked_at(second):
        monkeypatch.setattr(patience, "monotonic", lambda: second)
        before = len(server.requests)
        voice.word(cue)
        return len(server.requests) > before

    server.response = whole({}, 500)
    assert [second for second in (0, 1, 2, 3, 61, 62, 63, 181) if asked_at(second)] == [0, 1, 2, 62]
    server.response = says("Go.")
    assert asked_at(182)
    server.response = whole({}, 500)
    assert asked_at(183) and asked_at(184)


def test_each_new_cause_has_its_notice(server, cue):
    voice = Voice(server.url)
    for status in (429, 500):
        server.response = whole({}, status)
        assert str(status) in voice.word(cue).notice
