"""How well and how fast the tactics play. Run it with `python -m tests.bench.tactics [GAMES]`."""

import sys
import time
from statistics import quantiles

from engine.flow.driver import Driver
from engine.terms import CONFLICT_KINDS
from game.setup import Setup, build
from scenes import loop, tactics
from scenes.bots import bot_named, play
from scenes.simulation import Tally
from tests.bench.fields import HEROES, TWIN, field, hero, mirror

MATCHES = {
    "duel to first blood": ("duel", {"objective": "first-blood"}),
    "duel to first strike": ("duel", {"objective": "first-strike"}),
    "duel to the death": ("duel", {"objective": "death"}),
    "skirmish": ("skirmish", {}),
}
GROUPS = ("bandits", "soldiers", "animals", "spirits", "shadowlands")
PARTIES = {
    "duel, Ren": ("duel", HEROES[:1]),
    "skirmish, Ren": ("skirmish", HEROES[:1]),
    "skirmish, Tetsu": ("skirmish", HEROES[1:2]),
    "skirmish, three heroes": ("skirmish", HEROES),
    "skirmish, five heroes": ("skirmish", (*HEROES, *HEROES[:2])),
}
TWELVE = ("bandit-warlord", "bandit-chief", "ronin", "assassin", *["bandit"] * 5, *["bandit-archer"] * 3)


def mirror_wins(match, name, rival, games, first_seed=0):
    """The share that the tactics win, a draw being no win. Each seed is played from both sides."""
    kind, scene = MATCHES[match]
    tallies = {"heroes": Tally(), "foes": Tally()}
    for number in range(games):
        seed, side = first_seed + number // 2, ("heroes", "foes")[number % 2]
        other = bot_named(rival, number)

        def bot(game, decision, side=side, other=other):
            ours = (decision.owner.id == TWIN) == (side == "foes")
            return (tactics.answer if ours else other)(game, decision)

        tallies[side].play(mirror(kind, name, seed, **scene), bot, bot)
    return (tallies["heroes"].report().wins + tallies["foes"].report().losses) / games


def arena(kind, name, games):
    """The report for a hero who follows the suggestions, in the arena's own even-ranked scenes."""
    tally = Tally()
    for seed in range(games):
        tally.play(build(Setup(arena=kind, heroes=(name,), seed=seed)), tactics.answer)
    return tally.report()


def even(kind, party, rank, games):
    """The share won of bare even-ranked conflicts. Skirmishes take each group of foes in turn."""
    tally = Tally()
    for seed in range(games):
        foes = ["@duelists"] if kind == "duel" else [f"@{GROUPS[seed % len(GROUPS)]}", "@soldiers"]
        scene = {"objective": "first-blood"} if kind == "duel" else {}
        tally.play(field(kind, [hero(name, rank) for name in party], foes, seed, **scene), tactics.answer)
    return tally.report()


def decisions_a_second(kind, bot, games):
    """Whole games, both sides' decisions and all the rules, once the odds are cached."""
    for _ in ("warming", "timed"):
        ready = [build(Setup(arena=kind, heroes=(HEROES[seed % 3],), seed=seed)) for seed in range(games)]
        start = time.process_time()
        decisions = sum(play(game, bot_named(bot, seed)).answered for seed, game in enumerate(ready))
    return decisions / (time.process_time() - start)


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


def main(games=40):
    spans = npc_turns(max(2, games // 20))  # First, while nothing is cached.
    cuts = quantiles(spans, n=100)
    _row("An NPC's turn, 5 against 12", ("median", "99th centile", "worst"))
    _row("  ms (goal: 16)", (f"{span:.1f}" for span in (cuts[49], cuts[98], max(spans))))
    _row("Decisions a second (goal: 5,000)", CONFLICT_KINDS)
    for bot in ("tactics", "random"):
        _row(f"  {bot}", (f"{decisions_a_second(kind, bot, games // 4):,.0f}" for kind in CONFLICT_KINDS))
    for rival, goal in (("random", 85), ("striker", 60)):
        _row(f"Mirror against {rival} (goal: {goal}%)", (*HEROES, "all"))
        for match in MATCHES:
            shares = [mirror_wins(match, name, rival, games) for name in HEROES]
            _row(f"  {match}", (f"{share:.0%}" for share in (*shares, sum(shares) / len(shares))))
    _row("Arena wins, and median rounds", HEROES)
    for kind in CONFLICT_KINDS:
        reports = [arena(kind, name, games) for name in HEROES]
        _row(f"  {kind}", (f"{report.wins / games:.0%} in {report.rounds:g}" for report in reports))
    _row("Even-ranked, by school rank", range(1, 7))
    for label, (kind, party) in PARTIES.items():
        reports = [even(kind, party, rank, games // 4) for rank in range(1, 7)]
        _row(f"  {label}", (f"{report.wins / report.runs:.0%} in {report.rounds:g}" for report in reports))


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
