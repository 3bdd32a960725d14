"""What can be said about an option before it is taken."""

from collections import defaultdict
from functools import lru_cache
from typing import NamedTuple

from engine.character.harm import resistance
from engine.checks.check import Check
from engine.checks.moves import Move
from engine.dice.faces import SIDES
from engine.dice.odds import Pool, chances

# For each die, the chance of a success without strife, and with it.
_HITS = {
    die: [sum(face.success and face.strife == strife for face in sides) / len(sides) for strife in (0, 1)]
    for die, sides in SIDES.items()
}
_MOST_BONUS = 6  # More than this is too rare to move an estimate.
ANY_STRIFE = 9


class Odds(NamedTuple):
    """Each pair is the least and the most it may be, given what the actor has learned."""

    tn: tuple[int, int]
    chance: tuple[float, float]


class Harm(NamedTuple):
    wounds: float  # On average, counting misses.
    wounding: float  # The chance of at least one wound.
    felling: float  # The chance of more than the target has room for.


def odds(check: Check) -> Odds | None:
    """None if the TN is concealed."""
    if check.attempt.concealed:
        return None
    low, high = min(check.tns), max(check.tns)
    return Odds((low, high), (check.chance(high), check.chance(low)))


def net_damage(move: Move, check: Check | None = None) -> int:
    """Before bonus successes and after armor, so it may be below 0."""
    assert move.blow and move.attempt
    blow = move.blow(check)
    return blow.damage.total - resistance(move.attempt.game, blow).total


def harm(check: Check, net: int, room: int = 99, spare: int = ANY_STRIFE) -> Harm:
    """An estimate, since the bonus of Fire stance depends on which dice are kept."""
    return pool_harm(check.pool, needs(check)[0], net, room, check.in_stance("fire"), spare)


@lru_cache(maxsize=1 << 15)
def pool_harm(
    pool: Pool, tn: int, net: int, room: int = 99, fire: bool = False, spare: int = ANY_STRIFE
) -> Harm:
    wounds = wounding = felling = 0.0
    for exactly, bonus in margins(pool, tn, fire, spare):
        dealt = max(0.0, net + bonus)
        wounds += exactly * min(dealt, room + 1)
        wounding += exactly * min(1.0, dealt)
        felling += exactly * min(1.0, max(0.0, dealt - room))
    return Harm(wounds, wounding, felling)


def plain_harm(ring: int, skill: int, tn: int, net: int) -> Harm:
    return pool_harm(Pool(ring, skill, ring), tn, net)


@lru_cache(maxsize=1 << 13)
def margins(
    pool: Pool, tn: int, fire: bool = False, spare: int = ANY_STRIFE
) -> tuple[tuple[float, float], ...]:
    """Each margin of success, as its chance and its bonus successes, for one who will keep at most `spare` strife."""
    reach = [
        odds * _calmly(pool, successes, spare)
        for successes, odds in enumerate(chances(pool, tn, _MOST_BONUS + 2), tn)
    ]
    share = strife_share(pool) if fire else 0.0
    return tuple(
        (max(0.0, reach[bonus] - reach[bonus + 1]), bonus + min(spare, share * (tn + bonus)))
        for bonus in range(_MOST_BONUS + 1)
    )


@lru_cache(maxsize=1 << 13)
def promise(
    pool: Pool, tns: tuple[int, ...], fire: bool = False, spare: int = ANY_STRIFE
) -> tuple[float, float]:
    """The chance of success, and the bonus successes to expect counting failures, when each TN is as likely."""
    rows = [row for tn in tns for row in margins(pool, tn, fire, spare)]
    return sum(odds for odds, _ in rows) / len(tns), sum(odds * bonus for odds, bonus in rows) / len(tns)


def needs(check: Check) -> tuple[int, ...]:
    """The successes that the dice must give, for each TN that it may have."""
    if not check.added:
        return tuple(check.tns)
    given = sum(face.success for face in check.added)
    return tuple([tn - given for tn in check.tns])


@lru_cache(maxsize=1 << 10)
def strife_share(pool: Pool) -> float:
    """The share of this pool's successes that come with strife."""
    dice = [_HITS[die] for die in pool.dice] or [_HITS["ring"]]
    return sum(strife for _, strife in dice) / sum(map(sum, dice))


def _calmly(pool: Pool, successes: int, spare: int) -> float:
    """Of the rolls that give this many successes, about how many can do so within `spare` strife."""
    if spare >= successes:
        return 1.0
    wanted = min(successes, pool.keep)
    hits = _hits(pool.ring, pool.skill)
    enough = sum(odds for (clean, strained), odds in hits.items() if clean + strained >= wanted)
    calm = sum(odds for (clean, strained), odds in hits.items() if clean + min(strained, spare) >= wanted)
    # Only an explosion takes it past the dice kept, and most of those bring strife.
    return (calm / enough if enough else 1.0) * 0.5 ** (successes - max(wanted, spare))


@lru_cache(maxsize=1 << 8)
def _hits(rings: int, skills: int) -> dict[tuple[int, int], float]:
    """The chance of each count of successes without strife and with it."""
    if not rings and not skills:
        return {(0, 0): 1.0}
    clean, strained = _HITS["skill" if skills else "ring"]
    found: dict[tuple[int, int], float] = defaultdict(float)
    for (a, b), odds in (_hits(rings, skills - 1) if skills else _hits(rings - 1, 0)).items():
        found[a + 1, b] += odds * clean
        found[a, b + 1] += odds * strained
        found[a, b] += odds * (1 - clean - strained)
    return found
