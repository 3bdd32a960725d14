import os
import subprocess
import sys
from pathlib import Path

import pytest


def test_a_rule_as_text_and_as_json(fiverings):
    assert "range 1 · damage 4 · Deadliness 5" in fiverings("rules", "katana").out
    (entry,) = fiverings("rules", "striking", "as", "EARTH", "--json").lines
    assert (entry["id"], entry["name"], entry["kind"]) == ("striking-as-earth", "Striking as Earth", "kata")
    assert "resistance" in entry["text"]


def test_a_list(fiverings):
    (schools,) = fiverings("rules", "--list", "schools", "--json").lines
    assert (len(schools), {"id", "name", "kind", "text"} <= set(schools[0])) == (14, True)
    assert "kakita-duelist" in fiverings("rules", "--list", "school").out
    assert "techniques (154)" in fiverings("rules").out


def test_a_slip_is_forgiven_and_said_to_be_without_spoiling_the_json(fiverings):
    run = fiverings("rules", "vigilence", "--json")
    assert (run.code, run.lines[0]["id"], "Vigilance" in run.err) == (0, "vigilance", True)


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["xyzzy"], "no rule called 'xyzzy'"),
        (["--list", "techniqes"], "Did you mean 'techniques'"),
        (["strife", "--list", "kata"], "not both"),
    ],
)
def test_a_bad_call_says_why(fiverings, arguments, words):
    run = fiverings("rules", *arguments, "--json")
    assert (run.code, run.out, words in run.err) == (1, "", True)


def test_in_play_a_topic_or_an_option_is_explained(fiverings):
    out = fiverings(
        "play", "--plain", "--arena", "duel", "--seed", "1", typed=["/rules dazed", "/rules 1"]
    ).out
    assert "Dazed (condition)" in out
    assert "Assessment (rule)" in out


def test_a_second_look_up_does_not_load_the_game(fiverings):
    from game.compendium.keeping import pages

    pages()
    script = "import sys; from game.cli import main; main(['rules', 'strife']); print('engine.game' in sys.modules)"
    run = subprocess.run(
        [sys.executable, "-c", script],
        capture_output=True,
        text=True,
        cwd=Path(__file__).parents[3],
        env=os.environ,
    )
    assert run.stdout.split()[-1] == "False"
