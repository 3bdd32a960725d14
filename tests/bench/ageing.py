"""An endless campaign at scene 500, beside one at scene 5."""

import re
import tempfile
import time
from collections import defaultdict
from concurrent.futures import ProcessPoolExecutor
from contextlib import ExitStack
from itertools import repeat
from pathlib import Path
from statistics import median, quantiles
from timeit import timeit

from game.setup import Setup
from game.table import Table
from saves.store import Store
from tests.bench.answers import waits
from tests.bench.screens import CONTINUED, ENTER, Terminal, keys, start
from tests.client import MAIN, Client

CAMPAIGNS = 16  # Of each age, so that neither figure rests on one kind of scene.
ON_SCREEN = 4  # Of those.
ANSWERING = "Answering (JSON)"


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
    with Terminal(command, home, CONTINUED) as terminal:
        for _ in range(30):
            terminal.press(ENTER)
        status = Path(f"/proc/{terminal.process.pid}/status").read_text()
    return int(re.search(r"VmHWM:\s*(\d+)", status)[1]) // 1024


def answers(home, name):
    with Client("--name", name, home=home) as game:
        return waits(game, 60)


def screen(home, name):
    command = [*MAIN, "play", "--name", name]
    return start(command, home, CONTINUED, times=3), keys(command, home, CONTINUED)[1], memory(command, home)


def main(old=500):
    found = defaultdict(lambda: ([], []))
    with tempfile.TemporaryDirectory() as home:
        store, first = Store(Path(home) / "campaigns"), int(time.time())
        seeds = range(first, first + CAMPAIGNS)
        with ProcessPoolExecutor() as pool:
            aged = [pool.map(age, repeat(store), seeds, repeat(scenes)) for scenes in (5, old)]
            pairs = list(zip(*aged, strict=True))
        for number, names in enumerate(pairs):
            for which, (name, saving) in enumerate(zip(names, saves(store, names), strict=True)):
                found["Saving"][which].append(saving)
                found[ANSWERING][which].extend(answers(home, name))
                if number < ON_SCREEN:
                    for what, figure in zip(
                        ("Starting", "Enter in the TUI", "MB"), screen(home, name), strict=True
                    ):
                        found[what][which].append(figure)
    most = max(found.pop("MB")[1])
    rows = {what: map(median, samples) for what, samples in found.items()}
    rows[f"{ANSWERING}, p95"] = (quantiles(samples, n=20)[-1] for samples in found[ANSWERING])
    for what, (young, aged) in sorted(rows.items()):
        print(f"{what:22} {young:6.2f} ms at scene 5, {aged:6.2f} at {old}: {aged / young:.2f}x (goal 1.25x)")
    print(f"Most memory in the TUI: {most} MB (goal: under 150)")
