"""Plain and JSON play."""

import pytest

from tests.client import Client
from tests.game.voice.server import ModelServer, says, whole
from tests.soak.kills import kill_and_continue

START = ("play", "--json", "--seed", "4")


def test_the_suggestions_play_the_adventure_to_its_end_in_the_same_way_in_any_process(home):
    def played(hash_seed):
        with Client("--seed", "9", env={"PYTHONHASHSEED": hash_seed}) as game:
            lines = game.opening
            while game.playing:
                lines += game.follow()
            assert game.process.wait() == 0
            return lines

    lines = played("1")
    assert lines == played("2")
    events = [line for line in lines if line["type"] == "event"]
    assert all(event["text"] for event in events)
    assert {"narrative", "downtime"} <= {event["scene"] for event in events if event["kind"] == "scene"}
    assert all(
        {"actor", "skill", "ring", "tn", "success"} <= set(event)
        for event in events
        if event["kind"] == "check"
    )
    assert not any(line["type"] == "error" for line in lines)
    assert lines[-1]["ending"]


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ({"choose": ["rpoe"]}, "Did you mean 'rope'?"),
        ({"choose": []}, "exactly 1"),
        ({"choose": ["rope", "keys"]}, "exactly 1"),
        ({"choose": ["rope"], "with": ["earth"]}, "earth"),
        ({"choose": "rope"}, "An answer is"),
        ({"choose": ["rope"], "say": "x"}, "not both"),
        ({"say": "/undo"}, "nothing to undo"),
        ({"say": "/wyh"}, "Did you mean 'why'?"),
        ("rope", "An answer is"),
        ("[" * 5000, "An answer is"),
        ("x" * 30_000, "limit"),
    ],
)
def test_after_an_error_the_same_decision_comes_again(fiverings, line, message):
    run = fiverings(*START, typed=[line])
    before, error, again = run.lines[-3:]
    assert message in error["message"]
    assert again == before
    assert (run.code, run.err) == (0, "")


def test_continuing_gives_a_recap_and_then_the_same_decision(fiverings):
    waiting = fiverings(*START, "--name", "Ren", typed=[{"say": ""}] * 7).lines[-1]
    recap, decision = fiverings(*START, "--name", "Ren").lines
    assert recap["kind"] == "recap"
    assert decision == waiting


def test_why_gives_ledgers_that_add_up(fiverings):
    (why,) = [
        line for line in fiverings(*START, typed=[{"say": "/why 1"}]).lines if line.get("kind") == "why"
    ]
    assert [ledger["title"] for ledger in why["why"]][:4] == ["TN", "Ring dice", "Skill dice", "Dice kept"]
    assert all(ledger["total"] == sum(amount for _, amount in ledger["lines"]) for ledger in why["why"])


def test_plain_mode_reaches_an_ending_with_dice_in_words_and_nothing_to_draw(fiverings):
    run = fiverings("play", "--plain", "--seed", "4", typed=["/help", "nonsense?!", *[""] * 600])
    assert run.out.rstrip().endswith("The end.")
    assert "Ring die: " in run.out
    assert all(char == "\n" or (char.isprintable() and ord(char) < 0x2190) for char in run.out)


def test_a_second_copy_of_the_game_is_turned_away(fiverings):
    with Client("--name", "Ren") as first:
        run = fiverings("play", "--json", "--name", "Ren")
        assert run.code == 1
        assert "Ren" in run.err
        assert first.follow()[-1]["type"] == "decision"


def test_a_kill_at_any_moment_loses_no_answer_that_was_responded_to(home):
    assert kill_and_continue(home, seed=1, kills=3) == 3


def speech(lines):
    return [line["text"] for line in lines if line.get("kind") == "speech"]


def test_a_model_changes_the_words_and_nothing_else(fiverings, monkeypatch):
    typed = [{"say": ""}] * 30
    written = fiverings(*START, typed=typed).lines
    with ModelServer(says("The river ", "is shut.")) as server:
        monkeypatch.setenv("FIVERINGS_LLM_URL", server.url)
        worded = fiverings(*START, typed=typed).lines
    assert set(speech(worded)) == {"The river is shut."}
    assert [line for line in worded if line.get("kind") != "speech"] == [
        line for line in written if line.get("kind") != "speech"
    ]


def test_a_failing_model_leaves_the_written_lines_and_one_notice(fiverings, monkeypatch):
    typed = [{"say": ""}] * 30
    written = fiverings(*START, typed=typed).lines
    with ModelServer(whole({"error": "broken"}, 500)) as server:
        monkeypatch.setenv("FIVERINGS_LLM_URL", server.url)
        lines = fiverings(*START, typed=typed).lines
    assert speech(lines) == speech(written)
    assert sum(line.get("kind") == "notice" for line in lines) == 1
