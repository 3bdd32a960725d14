"""From an answer to the next prompt, through a real process in JSON mode, the save included."""

import random
import tempfile
import time
import tomllib
from pathlib import Path
from statistics import median, quantiles

from engine.terms import CONFLICT_KINDS
from tests.client import Client

PARTY = [word for hero in ("kakita-ren", "hida-tetsu", "doji-sayuri") for word in ("--hero", hero)]
GAMES = {
    "the introductory adventure": [],
    **{f"arena: {kind}, three heroes": ["--arena", kind, *PARTY] for kind in CONFLICT_KINDS},
    "an endless campaign": ["--endless"],
    "the same, typing ideas": ["--endless"],
}
SENTENCES = Path(__file__).parents[1] / "scenes/words/held-out.toml"


def waits(game, most, sentences=()):
    """In milliseconds. With `sentences`, every third answer is one of them, where words can be typed."""
    found = []
    while game.playing and len(found) < most:
        typing = sentences and len(found) % 3 == 0 and game.last["kind"] in ("action", "crossroads")
        answer = {"say": random.choice(sentences)} if typing else game.last["suggested"]
        began = time.perf_counter()
        game.send(answer)
        found.append(1000 * (time.perf_counter() - began))
    return found


def main(answers=600):
    print(f"{'ms (goal: p95 within 16.7)':40} median    p95  worst")
    sentences = list(tomllib.loads(SENTENCES.read_text("utf-8"))["sentences"])
    with tempfile.TemporaryDirectory() as home:
        for name, arguments in GAMES.items():
            found, seed = [], int(time.time())
            while len(found) < answers:
                with Client(*arguments, "--seed", str(seed := seed + 1), home=home) as game:
                    found += waits(game, answers, sentences * ("typing" in name))
            print(f"{name:40} {median(found):6.1f} {quantiles(found, n=20)[-1]:6.1f} {max(found):6.1f}")
