"""A long tour: every technique, school ability and capstone must be offered, and nothing may break or stall."""

import os

from game.cli.simulate import run


def main(runs=3000):
    for bot, games in (("tactics", runs // 3), ("explorer", runs)):
        report = run(None, bot, range(games), os.cpu_count()).report()
        print(
            f"{bot}: {report.runs} games, {report.decisions:,} decisions, {report.offered} abilities offered"
        )
    assert not report.never_offered, f"never offered: {report.never_offered}"
