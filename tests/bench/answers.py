"""From an answer to the next prompt, through a real process in JSON mode, the save included."""

import tempfile
import time
from statistics import median, quantiles

from engine.terms import CONFLICT_KINDS
from tests.client import Client

PARTY = [word for hero in ("kakita-ren", "hida-tetsu", "doji-sayuri") for word in ("--hero", hero)]
GAMES = {
    "the introductory adventure": [],
    **{f"arena: {kind}, three heroes": ["--arena", kind, *PARTY] for kind in CONFLICT_KINDS},
    "an endless campaign": ["--endless"],
}


def waits(game, most):
    """In milliseconds."""
    found = []
    while game.playing and len(found) < most:
        began = time.perf_counter()
        game.follow()
        found.append(1000 * (time.perf_counter() - began))
    return found


def main(answers=600):
    print(f"{'ms (goal: p95 within 16.7)':40} median    p95  worst")
    with tempfile.TemporaryDirectory() as home:
        for name, arguments in GAMES.items():
            found, seed = [], int(time.time())
            while len(found) < answers:
                with Client(*arguments, "--seed", str(seed := seed + 1), home=home) as game:
                    found += waits(game, answers)
            print(f"{name:40} {median(found):6.1f} {quantiles(found, n=20)[-1]:6.1f} {max(found):6.1f}")
