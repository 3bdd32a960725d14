"""`fiverings simulate`."""

import json
import sys
from collections import Counter

from content.catalogue import catalogue
from game.cli import main
from game.cli.simulate import run
from game.setup import Setup
from scenes.simulation import Tally

DUELS = ["simulate", "--arena", "duel", "--seed", "3", "--runs", "6"]


def test_the_report_is_the_same_on_any_number_of_cores():
    alone, together = (run(Setup(arena="duel"), "random", range(5, 17), cores) for cores in (1, 2))
    assert alone.report() == together.report()
    assert alone.report().runs == 12


def test_json_accounts_for_every_game_and_nothing_else_is_written(capsys):
    assert main([*DUELS, "--json"]) == 0
    out, err = capsys.readouterr()
    report = json.loads(out)
    assert (report["runs"], report["seed"], report["bot"], err) == (6, 3, "tactics", "")
    assert report["wins"] + report["draws"] + report["losses"] == sum(report["endings"].values()) == 6


def test_a_terminal_is_shown_a_bar_that_is_wiped_afterward(capsys, monkeypatch):
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    assert main(DUELS) == 0
    out, err = capsys.readouterr()
    assert "6 of 6" in err and err.endswith(" \r")
    assert "6 games from seed 3" in out and "Endings" in out


def test_a_bad_request_is_refused_before_any_work(capsys):
    assert main(["simulate", "--arena", "duel", "--foe", "ronni"]) == 1
    assert "ronin" in capsys.readouterr().err


def test_a_draw_is_no_win_and_rounds_are_a_median():
    fought = {
        ("duel", "victory", 1): 2,
        ("duel", "draw", 20): 1,
        ("duel", "yielded", 3): 1,
        ("skirmish", "fled", 4): 1,
    }
    report = Tally(conflicts=Counter(fought)).report()
    assert (report.wins, report.draws, report.losses, report.rounds) == (2, 1, 2, 3)
    assert report.conflicts["duel"].rounds == 2


LOCKED = """
name = "The locked door"
blurb = "A door."
endings.death = { name = "Death", text = "It ends." }
endings.home = { name = "Home", text = "It ends." }
endings.rich = { name = "Rich", text = "It ends." }

[scenes.door]
kind = "narrative"
title = "The door"
text = "It is shut."
choices = [
    { id = "leave", label = "Leave", advice = 3, result.ending = "home" },
    { id = "sulk", label = "Sulk", advice = -3, result.ending = "home" },
    { id = "enter", label = "Enter", needs = "rank>=9", result.goto = "vault" },
]

[scenes.vault]
kind = "narrative"
title = "The vault"
text = "Gold."
choices = [{ id = "take", label = "Take it", result.ending = "rich" }]
"""


def test_what_no_bot_reached_is_reported(capsys, tmp_path):
    (path := tmp_path / "locked.toml").write_text(LOCKED)
    command = ["simulate", "--adventure", str(path), "--runs", "2"]
    assert main([*command, "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["unreached"] == {
        "scenes": ["vault"],
        "choices": ["door/sulk", "door/enter", "vault/take"],
        "never_open": ["door/enter", "vault/take"],
        "endings": ["death", "rich"],
    }
    assert main(command) == 0
    out = capsys.readouterr().out
    assert "Scenes reached: 1 of 2. Never:\n  vault\n" in out
    assert "door/sulk (open, but passed over)\n  door/enter (never open)\n  1 in the scenes" in out


def test_a_plot_is_reported_by_its_own_scenes_and_endings(capsys):
    assert main(["simulate", "--adventure", "the-bell-founder", "--runs", "1", "--seed", "1", "--json"]) == 0
    report, plot = json.loads(capsys.readouterr().out), catalogue().stories["the-bell-founder"].script
    assert sorted([*report["endings"], *report["unreached"]["endings"]]) == sorted(plot.endings)
    assert plot.start not in report["unreached"]["scenes"]
