"""Random bots in every kind of arena, with invariants checked at each answer."""

from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from functools import partial

from engine.terms import CONFLICT_KINDS
from tests.soak.games import ending


def main(runs=10_000):
    with ProcessPoolExecutor() as pool:
        for kind in CONFLICT_KINDS:
            endings = Counter(pool.map(partial(ending, arena=kind), range(runs), chunksize=50))
            print(f"{kind}, {runs} games: {dict(endings.most_common())}")
