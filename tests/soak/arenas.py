"""Random bots in every kind of arena, with invariants checked at each answer."""

from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from functools import partial

from engine.terms import CONFLICT_KINDS
from game.setup import Setup, build
from scenes.bots import play, random_bot
from tests.soak.games import party


def ending(arena, seed):
    """Every fourth bot may give up or run."""
    game = build(Setup(heroes=party(seed), seed=seed, arena=arena))
    play(game, random_bot(seed, stubborn=seed % 4 > 0), checked=True)
    return game.world.progress.ending


def main(runs=10_000):
    with ProcessPoolExecutor() as pool:
        for kind in CONFLICT_KINDS:
            endings = Counter(pool.map(partial(ending, kind), range(runs), chunksize=50))
            print(f"{kind}, {runs} games: {dict(endings.most_common())}")
