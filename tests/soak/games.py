"""Random bots in the written adventures and in every kind of arena, with invariants checked at each answer."""

from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from functools import partial

from content.hero_files import ready_made
from content.stories import adventures, script_at
from engine.terms import CONFLICT_KINDS
from game.setup import Setup, build
from scenes.bots import play, random_bot


def ending(seed, **story):
    """Every third game has a party, and every fourth bot may give up or run."""
    heroes = list(ready_made())
    party = dict.fromkeys(
        heroes[(seed + 5 * more) % len(heroes)] for more in range(1 if seed % 3 else 1 + seed % 5)
    )
    game = build(Setup(heroes=tuple(party), seed=seed, **story))
    play(game, random_bot(seed, stubborn=seed % 4 > 0), checked=True)
    return game.world.progress.ending


def main(adventure_runs=1000, conflict_runs=10_000):
    with ProcessPoolExecutor() as pool:
        for name in adventures():
            endings = Counter(pool.map(partial(ending, adventure=name), range(adventure_runs), chunksize=20))
            print(f"{name}, {adventure_runs} games: {dict(endings.most_common())}")
            missed = [each for each in script_at(adventures()[name]).endings if each not in endings]
            assert not missed, f"never reached: {missed}"
        for kind in CONFLICT_KINDS:
            endings = Counter(pool.map(partial(ending, arena=kind), range(conflict_runs), chunksize=50))
            print(f"{kind}, {conflict_runs} games: {dict(endings.most_common())}")
