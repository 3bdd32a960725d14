"""Each ready-made hero, played by the tactics, against their twin played by a lesser bot."""

import sys

from content.hero_files import ready_made
from scenes import tactics
from scenes.bots import bot_named, play
from scenes.simulation import LOSSES
from tests.bench.fields import TWIN, mirror
from tests.soak.balance import FIRST_SEED, row

MATCHES = {
    "duel to first blood": ("duel", {"objective": "first-blood"}),
    "duel to first strike": ("duel", {"objective": "first-strike"}),
    "duel to the death": ("duel", {"objective": "death"}),
    "skirmish": ("skirmish", {}),
}
GOALS = {"random": 0.85, "striker": 0.6}


def mirror_wins(match, name, rival, games, first_seed=0):
    """The share that the tactics win, a draw being no win. Each seed is played from both sides."""
    kind, scene = MATCHES[match]
    wins = 0
    for number in range(games):
        seed, as_twin = first_seed + number // 2, bool(number % 2)
        other = bot_named(rival, first_seed + number)

        def bot(game, decision, as_twin=as_twin, other=other):
            return (tactics.answer if (decision.owner.id == TWIN) == as_twin else other)(game, decision)

        game = mirror(kind, name, seed, **scene)
        events = []
        play(game, bot, bot, events.extend)
        result = next(event.source for event in events if event.kind == "result")
        wins += result in (LOSSES if as_twin else ("victory",))
    return wins / games


def main(games=400, first_seed=FIRST_SEED):
    """The random bot loses so surely that a tenth as many games will do."""
    for rival, goal in GOALS.items():
        played = games // 10 if rival == "random" else games
        print(f"\nAgainst `{rival}`, {played} games each. The goal is {goal:.0%}.\n")
        row("Hero", *map(str.capitalize, MATCHES), heading=True)
        table = []
        for name in ready_made():
            table.append([mirror_wins(match, name, rival, played, first_seed) for match in MATCHES])
            row(f"`{name}`", *(f"{share:.0%}" for share in table[-1]))
        row("All", *(f"{sum(column) / len(column):.0%}" for column in zip(*table, strict=True)))


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
