"""How often heroes who follow the suggestions win even-ranked conflicts. It prints tables for docs/balance.md."""

import sys

from content.catalogue import catalogue
from content.hero_files import load_hero, ready_made
from engine.terms import CONFLICT_KINDS
from game.setup import Setup, build
from scenes import tactics
from scenes.simulation import Tally
from tests.bench.fields import HEROES, field, hero

FIRST_SEED = 1_000_000  # Tune on seeds below this, so that the tables stay a fair test.
BAND, MOST_ROUNDS = (0.6, 0.85), 5
OWN_KINDS = {"kakita-duelist": "duel", "akodo-commander": "battle"}
GROUPS = ("bandits", "soldiers", "animals", "spirits", "shadowlands")
PARTIES = {
    "Duel, Ren": ("duel", HEROES[:1]),
    "Skirmish, Ren": ("skirmish", HEROES[:1]),
    "Skirmish, Tetsu": ("skirmish", HEROES[1:2]),
    "Skirmish, three heroes": ("skirmish", HEROES),
    "Skirmish, five heroes": ("skirmish", (*HEROES, *HEROES[:2])),
}


def own_kind(name):
    """What a hero's school is made for."""
    school = load_hero(catalogue(), name).school
    return OWN_KINDS.get(school, "intrigue" if catalogue().schools[school].role == "courtier" else "skirmish")


def arena(kind, name, games, first_seed=0):
    """The tally for a lone hero, in the arena's own even-ranked scenes."""
    tally = Tally()
    for seed in range(first_seed, first_seed + games):
        tally.play(build(Setup(arena=kind, heroes=(name,), seed=seed)), tactics.answer)
    return tally


def even(kind, party, rank, games, first_seed):
    """The tally for bare even-ranked conflicts. Skirmishes take each group of foes in turn."""
    tally = Tally()
    for seed in range(first_seed, first_seed + games):
        foes = ["@duelists"] if kind == "duel" else [f"@{GROUPS[seed % len(GROUPS)]}", "@soldiers"]
        scene = {"objective": "first-blood"} if kind == "duel" else {}
        tally.play(field(kind, [hero(name, rank) for name in party], foes, seed, **scene), tactics.answer)
    return tally


def row(*cells, heading=False):
    print(f"| {' | '.join(map(str, cells))} |", flush=True)
    if heading:
        row(*["---"] * len(cells))


def _cell(tally):
    report = tally.report()
    return f"{report.wins / report.fought:.0%} in {report.rounds:g}"


def heroes(games, first_seed):
    """Prints the table, and returns the goals that it misses. A hero's own kind gets four times the games."""
    row("Hero", *map(str.title, CONFLICT_KINDS), heading=True)
    totals, misses = {kind: Tally() for kind in CONFLICT_KINDS}, []
    for name in ready_made():
        own, cells = own_kind(name), []
        for kind in CONFLICT_KINDS:
            tally = arena(kind, name, games, first_seed)
            totals[kind].add(tally)
            if kind == own:
                tally.add(arena(kind, name, 3 * games, first_seed + games))
                report = tally.report()
                if not BAND[0] <= report.wins / report.fought <= BAND[1]:
                    misses.append(f"{name} wins {_cell(tally)} of their own kind")
            cells.append(f"**{_cell(tally)}**" if kind == own else _cell(tally))
        row(f"`{name}`", *cells)
    row("All", *map(_cell, totals.values()))
    slow = [kind for kind in ("duel", "skirmish") if totals[kind].report().rounds > MOST_ROUNDS]
    return misses + [f"the median {kind} is too long" for kind in slow]


def ranks(games, first_seed):
    row("School rank", *range(1, 7), heading=True)
    for label, (kind, party) in PARTIES.items():
        row(label, *(_cell(even(kind, party, rank, games, first_seed)) for rank in range(1, 7)))


def main(games=250, first_seed=FIRST_SEED):
    misses = heroes(games, first_seed)
    print()
    ranks(games * 2 // 5, first_seed)
    assert not misses, misses


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
