"""How fast the tactics play. Run it with `python -m tests.bench.tactics [GAMES]`."""

import sys
import time
from statistics import quantiles

from content.hero_files import ready_made
from engine.flow.driver import Driver
from engine.terms import CONFLICT_KINDS
from game.setup import Setup, build
from scenes import loop, tactics
from scenes.bots import bot_named, play
from tests.bench.fields import HEROES, field, hero

TWELVE = ("bandit-warlord", "bandit-chief", "ronin", "assassin", *["bandit"] * 5, *["bandit-archer"] * 3)


def timed(kind, bot, seeds):
    """The decisions of both sides, and the seconds, in whole games with each ready-made hero in turn."""
    heroes, decisions, seconds = list(ready_made()), 0, 0.0
    for seed in seeds:
        game = build(Setup(arena=kind, heroes=(heroes[seed % len(heroes)],), seed=seed))
        start = time.process_time()
        decisions += play(game, bot_named(bot, seed)).answered
        seconds += time.process_time() - start
    return decisions, seconds


def npc_turns(games):
    """Milliseconds for each whole turn of an NPC, five against twelve: menu, choice, dice and prose."""
    spans = []

    async def step(game):
        queue = game.world.conflict.queue if game.world.position == "skirmish.turns" else ()
        timed = queue and not game[queue[0]].player and game[queue[0]].able
        start = time.process_time()
        await loop.step(game)
        if timed:
            spans.append(1000 * (time.process_time() - start))

    for seed in range(games):
        game = field("skirmish", [hero(name) for name in (*HEROES, *HEROES[:2])], TWELVE, seed)
        driver = Driver(game, step, tactics.answer, depth=0)
        driver.start()
        while driver.decision:
            driver.answer(tactics.answer(game, driver.decision))
    return spans


def _row(label, cells):
    print(f"{label:<34}" + "".join(f"{cell:>14}" for cell in cells), flush=True)


def main(games=140):
    spans = npc_turns(max(2, games // 14))  # First, while nothing is cached.
    cuts = quantiles(spans, n=100)
    _row("An NPC's turn, 5 against 12", ("median", "99th centile", "worst"))
    _row("  ms (goal: 16)", (f"{span:.1f}" for span in (cuts[49], cuts[98], max(spans))))
    _row("Decisions a second (goal: 5,000)", (*CONFLICT_KINDS, "all"))
    for bot in ("tactics", "random"):
        for (
            kind
        ) in CONFLICT_KINDS:  # Other games than those timed fill the caches of odds, as in any long run.
            timed(kind, bot, range(games, 2 * games))
        runs = [timed(kind, bot, range(games)) for kind in CONFLICT_KINDS]
        runs.append([sum(column) for column in zip(*runs, strict=True)])
        _row(f"  {bot}", (f"{decisions / seconds:,.0f}" for decisions, seconds in runs))


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
