"""An endless campaign at scene 500, beside one at scene 5."""

import re
import tempfile
import time
from contextlib import ExitStack
from pathlib import Path
from statistics import median
from timeit import timeit

from game.setup import Setup
from game.table import Table
from saves.store import Store
from tests.bench.answers import waits
from tests.bench.screens import ENTER, Terminal, keys, start
from tests.client import MAIN, Client

CAMPAIGNS = 5  # Of each age, so that neither figure rests on one kind of scene.


def age(store, seed, scenes):
    with Table.new(store, Setup(endless=True, seed=seed, name=f"{scenes}-{seed}")) as table:
        while table.game.world.progress.scenes < scenes:
            table.say("")
        return table.campaign.name


def saves(store, names):
    """Each campaign's median save, in ms. They take turns, since a disk's speed drifts."""
    with ExitStack() as stack:
        tables = [stack.enter_context(Table.open(store, name)) for name in names]
        rounds = [[timeit(table._save, number=1) for table in tables] for _ in range(100)]
    return [1000 * median(spans) for spans in zip(*rounds, strict=True)]


def memory(command, home):
    """In MB, at its peak. getrusage would count this process's own memory, which a child starts with."""
    with Terminal(command, home, b"Strife") as terminal:
        for _ in range(30):
            terminal.press(ENTER)
        status = Path(f"/proc/{terminal.process.pid}/status").read_text()
    return int(re.search(r"VmHWM:\s*(\d+)", status)[1]) // 1024


def compare(home, store, seed, ages):
    names = [age(store, seed, scenes) for scenes in ages]
    return [measure(home, *each) for each in zip(names, saves(store, names), strict=True)]


def measure(home, name, saving):
    command = [*MAIN, "play", "--name", name]
    starting = start(command, home, b"Strife", times=3)
    with Client("--name", name, home=home) as game:
        answering = median(waits(game, 60))
    return starting, answering, saving, keys(command, home, b"Strife")[1], memory(command, home)


def main(old=500):
    with tempfile.TemporaryDirectory() as home:
        store, first = Store(Path(home) / "campaigns"), int(time.time())
        runs = [compare(home, store, first + number, (5, old)) for number in range(CAMPAIGNS)]
    for place, name in enumerate(("Starting", "Answering (JSON)", "Saving", "Enter in the TUI")):
        young, aged = (median(run[which][place] for run in runs) for which in (0, 1))
        print(f"{name:20} {young:6.2f} ms at scene 5, {aged:6.2f} at {old}: {aged / young:.2f}x (goal 1.25x)")
    print(f"Most memory in the TUI: {max(run[1][-1] for run in runs)} MB (goal: under 150)")
