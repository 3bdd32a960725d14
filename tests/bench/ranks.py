"""Fits each profile's combat rank to how it really fights. Run it with `python -m tests.bench.ranks [FIGHTS] [ID…]`.

Packs of one profile meet parties of one to five ready-made heroes, of school rank 1 to 6, at about even odds. The
ranks are those that best explain who won, on the scale at which an even fight is won by the heroes EVEN of the time.
"""

import sys
from math import exp, log
from random import Random

from content.catalogue import catalogue
from engine.conflict.encounters import MOST_FOES, rank_of
from scenes import tactics
from scenes.bots import play
from tests.bench.fields import HEROES, field, hero

SAMPLE = ("bandit", "ashigaru", "ronin", "bear", "ogre")
EVEN = 0.85  # Mixed bands fight better than packs of one kind, and bring this down to about three in four.
STEEPNESS = 8.0  # Log odds of winning, for each unit of the log of the ratio of ranks.


def fight(name, guess, random):
    """One skirmish, as the party, the number of foes and whether the heroes won."""
    parties = []
    for _ in range(12):
        rank, size = random.choice((1, 1, 1, 2, 2, 3, 4, 5, 6)), random.choice((1, 1, 2, 2, 3, 4, 5))
        party = [hero(random.choice((*HEROES, *HEROES[:2])), rank) for _ in range(size)]
        wanted = (
            sum(rank_of(catalogue(), who, "skirmish") for who in party) * random.uniform(0.95, 1.25) / guess
        )
        count = max(1, min(MOST_FOES - 4, round(wanted)))
        parties.append((abs(log(wanted / count)), count, party))
        if parties[-1][0] < 0.15:
            break
    _, count, party = min(parties, key=lambda row: row[0])
    members = [(who.id, who.rank) for who in party]
    strength = sum(rank_of(catalogue(), who, "skirmish") for who in party)
    game = field("skirmish", party, [name] * count, random.randrange(10**9))
    play(game, tactics.answer)
    return members, strength, count, game.world.progress.ending == "victory"


def odds(strength, against):
    return 1 / (1 + (1 - EVEN) / EVEN * exp(-STEEPNESS * log(strength / against)))


def fitted(fights, start):
    """The likeliest rank, drawn a little toward `start` so that a run of wins cannot carry it off."""
    low, high = start / 20, start * 20
    for _ in range(30):
        rank = (low * high) ** 0.5
        surprise = sum(won - odds(strength, count * rank) for _, strength, count, won in fights)
        low, high = (low, rank) if surprise + 0.5 * log(rank / start) > 0 else (rank, high)
    return rank


def calibrate(name, number):
    random, fights = Random(name), []
    rank = listed = catalogue().profiles[name].combat
    for _ in range(number):
        fights.append(fight(name, rank, random))
        rank = fitted(fights, listed)
    return rank, fights


def main(number=40, *names):
    """With no ids, a sample of the bestiary; with "all", the whole of it."""
    for name in catalogue().profiles if names == ("all",) else names or SAMPLE:
        rank, _ = calibrate(name, int(number))
        print(f"{name:<20} listed {catalogue().profiles[name].combat:<5g} measured {rank:.2f}", flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
