"""Bots in endless campaigns with each supplement, and with all: nothing breaks, and every rule comes up.

signs/PART.toml names a supplement's rules, each with a pattern that an event or its ledgers show when it does.
A quicker look, on one core: `python -m tests.soak.supplements 4 taint`. With no supplement named, it does all four runs.
"""

import re
import sys
import tomllib
import traceback
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path

from content.supplements import SUPPLEMENTS, parts_named
from content.supplements.little_truths_things.qualities import key
from content.supplements.taint.points import gain
from engine.character.advancement import advances, buy
from tests.soak.campaigns import campaign

SIGNS = Path(__file__).parent / "signs"
GROUPS = (("taint",), ("honor-and-steel",), ("little-truths",), tuple(SUPPLEMENTS))
# A rule, and the supplement that takes its place.
DISPLACED = {"little-truths-characters: the yearly stipend": "honor-and-steel"}


def signs(parts):
    paths = [path for part in parts if (path := SIGNS / f"{part}.toml").exists()]
    return {
        f"{path.stem}: {rule}": pattern
        for path in paths
        for rule, pattern in tomllib.loads(path.read_text("utf-8")).items()
        if DISPLACED.get(f"{path.stem}: {rule}") not in parts
    }


def came_up(parts, seed, scenes=100):
    lines = []

    def watch(events):
        lines.extend(" ".join([event.text, *map(str, event.why)]) for event in events)

    def begin(game):
        """Careful bots seldom get as far as the Kuni's verdict, and never choose an imbalance. One party in seven
        begins at Taint Rank 3, and in another the shugenja begin with their best element out of balance. They seldom
        take a path either, so in a third everyone begins at rank 2, and the bushi with one. In a fourth,
        every weapon is a Balanced one, since few bots both make such a thing and fight with it."""
        for hero in game.heroes if "little-truths-characters" in parts and seed % 7 == 2 else ():
            hero.rank, hero.skills["melee"], hero.skills["command"] = 2, 3, 3
            for step in [step for step in advances(game.catalogue, hero) if step.shelf == ("Paths",)][:1]:
                hero.xp += step.cost
                buy(game.catalogue, hero, step)
        for hero in game.heroes if "little-truths-characters" in parts and seed % 7 == 1 else ():
            for step in advances(game.catalogue, hero):
                if step.id == f"{hero.best_ring}-imbalance":
                    buy(game.catalogue, hero, step)
        for hero in game.heroes if "little-truths-things" in parts and seed % 7 == 3 else ():
            for item in (item for item in hero.gear if item.weapon and "natural" not in item.qualities):
                item.qualities = [*item.qualities, key("Balanced")]
        for hero in game.heroes if "taint" in parts and seed % 7 == 0 else ():
            gain(game, hero, "an old expedition", 30)

    campaign(seed, scenes, parts, watch, begin=begin)
    told = "\n".join(lines)
    return [rule for rule, pattern in signs(parts).items() if re.search(pattern, told)]


def attempt(parts, seed):
    """What came up, and what went wrong: one bad campaign should not hide the other ninety-nine."""
    try:
        return came_up(parts, seed), ""
    except Exception:
        return [], f"seed {seed}: {traceback.format_exc(-6)}"


def main(campaigns=100, groups=GROUPS, cores=None):
    faults = []
    for names in groups:
        parts = parts_named(names)
        with ProcessPoolExecutor(cores) as pool:
            runs = list(pool.map(partial(attempt, parts), range(campaigns)))
        seen = Counter(rule for rules, _ in runs for rule in rules)
        broken = [error for _, error in runs if error]
        clean = campaigns - len(broken)
        print(
            f"{clean} of {campaigns} campaigns of 100 scenes with {', '.join(names)} ended cleanly",
            *broken,
            sep="\n",
        )
        for rule in signs(parts):
            print(f"  {rule:60} {seen[rule] or 'never':>5}", flush=True)
        faults += [f"{len(broken)} broke with {', '.join(names)}"] * bool(broken)
        faults += [f"{rule} never came up" for rule in signs(parts) if not seen[rule]]
    assert not faults, "; ".join(dict.fromkeys(faults))


if __name__ == "__main__":
    main(int(sys.argv[1]), [sys.argv[2:]] if sys.argv[2:] else GROUPS, cores=1)
