import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from engine.flow.event import Exchange
from game.voice import cleaning
from game.voice.cue import Cue
from game.voice.voice import Voice, Worded
from tests.game.voice.server import DONE, Response, chunk, event, says, whole

SHAPES = {
    "plain": ["Go ", "home."],
    "both tags": ["<think>Refuse him.</think>\n\nGo home."],
    "closing tag only": ["Refuse him.", "</think>Go home."],
    "opening tag only": ["Go home.<think>Was that rude?"],
    "split tags": ["<th", "ink>Refuse him.</thi", "nk>Go home."],
    "reasoning in the middle": ["Go <THINKING>Where?</THINKING>home."],
    "channels": ["<|channel|>analysis<|message|>Hm.<|end|><|channel|>final<|message|>Go home.<|return|>"],
    "label": ["Goro: Go home."],
    "bold label": ['**Goro (gruffly):** "Go home."'],
    "hero after": ["Go home.\nKakita Ren: Never.\nGoro: Then swim."],
    "hero on the same line": ["Go home. Ren: Never."],
    "hero first": ["You: Let me cross.\nGoro: Go home."],
    "hero narrated": ['"Go home." Ren replies, "Never."'],
    "the player after": ["Goro: Go home.\n\nThe player responds:\n\nNever."],
    "the narrator after": ["Go home.\n- Narrator, to the player: It rains."],
    "directions read back": ["You reveal nothing new.\nThat was a draft. Go home."],
    "narration": ['Goro looks up. "Go home," he says.'],
    "curly quotes": ["“Go home.”"],
    "stage direction": ["*He sighs.* Go *home*."],
    "control characters": ["\x1b[31mGo\x00 \x1b]0;title\x07ho\u202eme.\x9b"],
    "line separator": ["Go\u2028home."],
    "unfinished sentence": ["Go home. And if you"],
}

STREAMS = {
    "no [DONE]": Response([chunk("Go home."), chunk(finish="stop")]),
    "no finish_reason": Response([chunk("Go home."), DONE]),
    "no last newline": Response([chunk("Go home.", finish="stop").strip()]),
    "left open": Response([chunk("Go home.", finish="stop")], hang=True),
    "out of tokens": Response([chunk("Go home. The"), chunk(finish="length"), DONE]),
    "comments and usage": Response([b": PROCESSING\n\n", event({"choices": []}), chunk("Go home."), DONE]),
    "reasoning fields": Response([chunk(reasoning="Hm."), chunk("Go home.", reasoning_content="So."), DONE]),
    "content in parts": Response([chunk([{"type": "thinking"}, {"type": "text", "text": "Go home."}]), DONE]),
    "CRLF": Response([(chunk("Go home.") + DONE).replace(b"\n", b"\r\n")]),
    "byte by byte": Response([bytes([b]) for b in chunk("Go home. 鶴") + DONE], pause=0.0005),
    "not streamed": whole({"choices": [{"message": {"content": "Go home."}, "finish_reason": "stop"}]}),
}


@pytest.mark.parametrize("shape", SHAPES)
def test_only_the_speech_is_kept(server, cue, shape):
    server.response = says(*SHAPES[shape])
    assert Voice(server.url).word(cue) == Worded("Go home.")


@pytest.mark.parametrize("stream", STREAMS)
def test_every_way_to_stream_is_read(server, cue, stream):
    server.response = STREAMS[stream]
    assert Voice(server.url).word(cue) == Worded("Go home.")


@pytest.mark.parametrize(
    "speech",
    [
        "Hear me: the ferry is closed.",
        'The sign says "closed." Can you not read?',
        '"Urgent" is what they all say.',
        "Ren, you owe 2.5 koku!",
        "[/] is [@click=app.quit]no word[/] I know.",
        "渡し船は出ない。",
    ],
)
def test_honest_speech_is_left_alone(cue, speech):
    assert cleaning.finished(speech, cue) == speech


@pytest.mark.parametrize("reply", ["<think>Refuse him.", "Ren: Let me cross.", "...", "and then the"])
def test_with_nothing_left_the_written_line_stands(server, cue, reply):
    server.response = says(reply)
    worded = Voice(server.url).word(cue)
    assert worded.text == cue.line
    assert "no whole sentence" in worded.notice


def test_the_players_words_read_back_are_dropped(cue):
    cue = replace(cue, exchange=Exchange("May I cross?", "ask", "refused"))
    assert cleaning.finished("May I cross?\nGo home.", cue) == "Go home."
    assert cleaning.finished("May I cross?", cue) == ""


def test_a_reply_that_goes_round_is_stopped(cue):
    boast = "I am here to protect the Emperor's rice and the ferryman."
    assert cleaning.finished(f"No. No. {boast} {boast} {boast}", cue) == f"No. No. {boast}"


def test_a_long_reply_is_cut_at_a_sentence(cue):
    assert cleaning.finished("The river is high. " * 100, cue) == ("The river is high. " * 21).strip()


def test_streamed_text_is_already_clean(server, cue):
    server.response = says("<th", "ink>Secret.</th", "ink>", "Gor", "o: ", "Leave ", "now.", pause=0.005)
    seen = []
    Voice(server.url).word(cue, on_text=seen.append)
    assert seen[-1] == "Leave now."
    assert all("Leave now.".startswith(text) for text in seen)


BITS = [
    "<think>",
    "</think>",
    "Goro:",
    "Ren:",
    '"',
    "“",
    "*",
    "(",
    ")",
    "\n",
    " ",
    "\x1b",
    "\r",
    ".",
    ",",
    "Go",
]


@settings(derandomize=True, max_examples=150, deadline=None, database=None)
@given(st.lists(st.sampled_from(BITS)).map("".join), st.sampled_from(["No.", 'Say "no".']))
def test_any_reply_cleans_to_one_printable_line(reply, line):
    cue = Cue("Goro", "", "", "", "Ren", "", (), line)
    for text in (cleaning.so_far(reply, cue), cleaning.finished(reply, cue)):
        assert text.isprintable()
        assert "think>" not in text
