"""Checking, starting and playing adventures of 200 and 2,000 scenes, in several shapes. The time for a scene should not grow."""

import io
import os
import tempfile
import time
from contextlib import redirect_stderr, redirect_stdout
from pathlib import Path
from statistics import median, quantiles

from game.cli import main as fiverings
from game.setup import Setup, store
from game.table import Table
from tests.authoring import SHAPES, adventure


def timed(work, *about):
    """In milliseconds of processor time."""
    began = time.process_time()
    result = work(*about)
    return 1000 * (time.process_time() - began), result


def command(*arguments):
    with redirect_stdout(io.StringIO()), redirect_stderr(io.StringIO()):
        return fiverings(arguments)


def measure(folder, shape, size):
    def fresh(use):
        """A file of its own for each figure, so that none is spared the reading."""
        (path := folder / f"{shape}-{size}-{use}.toml").write_text(adventure(shape, size))
        return str(path)

    check, code = timed(command, "check", fresh("check"))
    graph, _ = timed(command, "check", "--graph", fresh("graph"))
    row = f"{shape:10} {size:6,} {check:7.0f} {check / size:7.2f} {graph:7.0f}"
    assert bool(code) == (shape == "broken")
    if code:
        return row
    start, table = timed(Table.new, store(), Setup(fresh("play"), seed=1))
    waits = []
    with table:
        while table.prompt and len(waits) < (60 if shape in ("hub", "crowd") else size):
            waits.append(timed(lambda: (table.say(""), table.prompt))[0])
    reopen, table = timed(Table.open, store(), table.campaign.name)
    table.close()
    late = waits[-50:] * 2  # By now the story has the most to remember.
    return f"{row} {start:7.0f} {reopen:7.0f} {len(waits):8,} {median(late):7.1f} {quantiles(late, n=20)[-1]:6.1f}"


def main():
    print(
        "ms         scenes   check a scene   graph   start  reopen  answers  median    p95 (the last 50, saved)"
    )
    with tempfile.TemporaryDirectory() as home:
        before, os.environ["FIVERINGS_HOME"] = os.environ.get("FIVERINGS_HOME", ""), home
        try:
            measure(Path(home), "chain", 20)  # Imports are no part of it.
            for shape in SHAPES:
                for size in (200, 2000):
                    print(measure(Path(home), shape, size), flush=True)
        finally:
            os.environ["FIVERINGS_HOME"] = before
