"""The odds as icepool works them out: an independent check, and the benchmark's yardstick."""

import icepool

# A die's best use: 0 misses, 1 succeeds, 2 explodes as a Ring die, 3 explodes as a Skill die.
RING, SKILL = {0: 3, 1: 2, 2: 1}, {0: 5, 1: 5, 3: 2}


def icepool_chance(ring, skill, tn):
    def chain(hits, bursts, sides):
        die = icepool.Die([0])
        for _ in range(tn):
            die = icepool.Die([0, 1, 1 + die], times=[sides - hits - bursts, hits, bursts])
        return die

    worth = {0: icepool.Die([0]), 1: icepool.Die([1]), 2: 1 + chain(2, 1, 6), 3: 1 + chain(5, 2, 12)}
    kept = icepool.Pool([icepool.Die(RING)] * ring + [icepool.Die(SKILL)] * skill).highest(ring).expand()
    total = kept.map(lambda hand: sum((worth[kind] for kind in hand), icepool.Die([0])), star=False)
    return float(total.probability(">=", tn))
