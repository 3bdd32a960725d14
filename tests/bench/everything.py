"""Every command and screen, through each interface, on a new campaign and on one of 5,000 scenes."""

import os
import subprocess
import tempfile
import time
from pathlib import Path
from statistics import median

from game.setup import Setup
from game.table import Table
from saves.store import Store
from tests.bench.screens import CONTINUED, Terminal
from tests.client import MAIN, Client

OLD = 5000
TIMES = 3
CALLS = [
    "--help", "odds --ring 4 --skill 3", "odds 9k5", "roll --ring 5 --skill 5 --tn 4", "rules finishing blow",
    "suggest climb the wall", "oracle is it locked", "adventures", "heroes", "foes", "ids", "create --random",
    "create --random --rank 6", "export kakita-ren", "check", "saves", "chronicle old --force",
    "simulate --arena duel --runs 100",
]  # fmt: skip
STARTS = ["", "--endless", "--arena battle", "--adventure evergreen", "--name new", "--name old"]
SAID = [
    "/look", "/why", "/sheet", "/rules strife", "/odds ring 3 skill 2 tn 3", "/advance", "/recap", "/clues", "/journal",
    "/journal rice", "/oracle is it raining?", "/note buy rope", "/undo", "I look around", "/export", "/chronicle",
]  # fmt: skip
ESCAPE = b"\x1b[27u"  # The plain byte would be held back, in case a sequence followed it.
KEYS = {
    "F1 help": b"\x1bOP", "F2 sheet": b"\x1bOQ", "F3 why": b"\x1bOR", "F7 advance": b"\x1b[18~", "F8 rules": b"\x1b[19~",
    "F9 journal": b"\x1b[20~", "F10 odds": b"\x1b[21~", "Esc menu": ESCAPE,
}  # fmt: skip


def timed(deed, *given, **named):
    began = time.perf_counter()
    deed(*given, **named)
    return 1000 * (time.perf_counter() - began)


def grow(home, name, scenes):
    with Table.new(Store(home / "campaigns"), Setup(endless=True, seed=int(time.time()), name=name)) as table:
        while table.game.world.progress.scenes < scenes:
            table.say("")


def call(home, words):
    env = os.environ | {"FIVERINGS_HOME": str(home)}
    quiet = {"stdin": subprocess.DEVNULL, "stdout": subprocess.DEVNULL}
    return median(
        timed(subprocess.run, [*MAIN, *words.split()], env=env, cwd=home, check=True, **quiet)
        for _ in range(TIMES)
    )


def in_json(home, name):
    with Client("--name", name, home=home) as game:
        time.sleep(2)  # As a person would, while the game reads ahead.
        return {said: timed(game.send, {"say": said}) for said in SAID}


def in_plain(home, name):
    found = {}
    with Terminal([*MAIN, "play", "--plain", "--name", name], home, b"\n> ") as terminal:
        terminal.settle(2)
        for said in SAID:
            found[said] = timed(terminal.until, b"\n> ", said.encode() + b"\n")
    return found


def in_tui(home, name):
    found = {}
    with Terminal([*MAIN, "play", "--name", name], home, CONTINUED) as terminal:
        terminal.settle(2)
        for label, key in KEYS.items():
            found[label] = terminal.press(key, 0.4)
            terminal.press(ESCAPE, 0.3)
    return found


def report(home):
    print("ms, from the shell to the end (the median of three):")
    for words in (*CALLS, *(f"play --plain {start}" for start in STARTS)):
        print(f"  {words:44} {call(home, words):6.0f}")
    for mode in (in_json, in_plain, in_tui):
        print(f"ms {mode.__name__.replace('_', ' ')}, the first time that it is asked for: new, old")
        new, old = mode(home, "new"), mode(home, "old")
        for name in new:
            print(f"  {name:44} {new[name]:6.0f} {old[name]:6.0f}")


def main():
    with tempfile.TemporaryDirectory() as home:
        grow(Path(home), "new", 5)
        grow(Path(home), "old", OLD)
        report(Path(home))
