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


def icepool_roll_keep(dice, tns):
    """A die is cut off where it alone would reach the highest TN, so nothing is lost."""
    d10 = icepool.d10
    tail = d10 if dice.unskilled else d10.explode(depth=max(tns) // 10).clip(None, max(10, *tns))
    first = d10.reroll([1], depth=1) if dice.emphasis else d10
    die = first if dice.unskilled else first.map({10: 10 + tail}).clip(None, max(10, *tns))
    total = die.highest(dice.rolled, dice.kept)
    return [float(total.probability(">=", tn - dice.bonus)) for tn in tns]
