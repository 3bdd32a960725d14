"""`fiverings simulate`: bots play many games, on every core."""

import multiprocessing
import os
import signal
import sys
import threading
from argparse import Namespace
from collections.abc import Generator, Iterator
from concurrent.futures import ProcessPoolExecutor
from contextlib import closing
from functools import partial
from itertools import chain

import msgspec
from msgspec.structs import replace

from engine.flow.decision import Refusal
from engine.game import Game
from engine.story.script import Script
from engine.story.speech import worded
from engine.words import count, listed
from game import own, tour
from game.cli.output import bar, complain, show
from game.setup import Setup, build, setup_from
from scenes.bots import Stalled, bot_named
from scenes.simulation import Report, Tally, Unreached

BATCH = 10  # Games. Few enough that the bar moves, and that Ctrl-C need not wait.
ENDLESS_SCENES = (
    100  # A campaign is left after so many. A story that goes round has ten more for each of its own.
)
MOST_WORKERS = 61  # Windows allows no more.
PLAYED = {
    "tactics": "following the suggestions",
    "random": "choosing at random",
    "striker": "always attacking",
    "explorer": "trying everything",
}
RESULTS = {"victory": "won", "draw": "drawn", "defeat": "lost", "left": "broken off"}


def simulate(options: Namespace) -> None:
    if options.tour and (options.hero or options.foe or options.veil):
        raise Refusal("A tour picks its own heroes and foes. Leave out --hero, --foe and --veil.")
    setup, bot = setup_from(options), options.bot or ("explorer" if options.tour else "tactics")
    sample = build(setup)  # Refuses a bad request before any work begins, and settles the seed.
    complain(own.complaints())
    seed = sample.world.streams.seed
    tally = run(None if options.tour else setup, bot, range(seed, seed + options.runs), _cores())
    report = tally.report()
    story, heroes = ("tour", []) if options.tour else (sample.script.id, sample.world.party)
    about = {"story": story, "heroes": heroes, "bot": bot, "seed": seed}
    data, lines = about | msgspec.to_builtins(report), [*_lines(sample, bot, report, touring=options.tour)]
    if not (options.tour or setup.arena or setup.endless):
        data["unreached"] = unreached = tally.unreached(sample.script)
        lines += _unreached(sample.script, unreached)
    show(options, data, lines)


def run(setup: Setup | None, bot: str, seeds: range, cores: int) -> Tally:
    """Each game has its own seed, so the total does not depend on who plays which. No setup is a tour."""
    total, watched = Tally(), sys.stderr.isatty()
    batches = [seeds[start : start + BATCH] for start in range(0, len(seeds), BATCH)]
    line = ""
    try:
        with closing(_tallies(setup, bot, batches, min(cores, len(batches), MOST_WORKERS))) as tallies:
            for tally in tallies:
                total.add(tally)
                if watched:
                    done = total.counts["runs"]
                    line = f"[{bar(done / len(seeds), 30)}] {done:,} of {len(seeds):,}"
                    print(f"\r{line}", end="", file=sys.stderr, flush=True)
    finally:
        if line:
            print(f"\r{' ' * (len(line) + 2)}\r", end="", file=sys.stderr, flush=True)  # And the ^C.
    return total


def _tallies(
    setup: Setup | None, bot: str, batches: list[range], workers: int
) -> Generator[Tally, None, None]:
    work = partial(_play, setup, bot)
    if workers == 1:
        yield from map(work, batches)
        return
    # Spawning is the one way to start a worker that every system has.
    pool = ProcessPoolExecutor(workers, multiprocessing.get_context("spawn"), _serve)
    try:
        # Workers inherit this, so Ctrl-C cannot catch one that is still starting.
        handler = signal.signal(signal.SIGINT, signal.SIG_IGN)
        try:
            first = pool.map(work, batches[:workers])
        finally:
            signal.signal(signal.SIGINT, handler)
        yield from chain(first, pool.map(work, batches[workers:]))
    finally:
        pool.shutdown(cancel_futures=True)


def _serve() -> None:
    """A worker leaves Ctrl-C to the command, and does not outlive it."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)

    def follow() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(1)

    threading.Thread(target=follow, daemon=True).start()


def _play(setup: Setup | None, bot: str, seeds: range) -> Tally:
    tally = Tally()
    for seed in seeds:
        try:
            if setup:
                game = build(replace(setup, seed=seed))
                most = ENDLESS_SCENES if setup.endless else ENDLESS_SCENES + 10 * len(game.script.scenes)
                tally.play(game, bot_named(bot, seed), scenes=most)
            else:
                tour.visit(tally, seed, bot)
        except Stalled as stall:
            raise Refusal(f"With --seed {seed}, the game never finishes. {stall}") from None
        except Exception as error:
            error.add_note(f"It happens with --seed {seed} --runs 1.")
            raise
    return tally


def _cores() -> int:
    allowed = getattr(os, "sched_getaffinity", None)
    return len(allowed(0)) if allowed else os.cpu_count() or 1


def _lines(sample: Game, bot: str, report: Report, *, touring: bool) -> Iterator[str]:
    endings = sample.script.endings
    names = {name: worded(sample, endings[name].name) if name in endings else name for name in report.endings}
    width = max(len(name) for name in ("broken off", *names.values()))

    def row(label: str, number: int, whole: int) -> str:
        return f"  {label:<{width}}  {bar(number / whole)} {number / whole:>4.0%}  {number:,}"

    heroes = listed([hero.name for hero in sample.heroes])
    yield ("A tour: random heroes" if touring else f"{sample.script.name}: {heroes}") + f", {PLAYED[bot]}"
    yield f"{count(report.runs, 'game')} from seed {sample.world.streams.seed}"
    for kind, some in report.conflicts.items():
        yield f"\n{kind.title()}: {some.fought:,} in all; the median takes {some.rounds:g} round{'s' * (some.rounds != 1)}"
        for result, number in ({"victory": 0, "draw": 0} | some.results).items():
            yield row(RESULTS.get(result, result), number, some.fought)
    yield "\nGames in which a hero was"
    for label, number in (("injured", report.injuries), ("scarred", report.scars), ("killed", report.deaths)):
        yield row(label, number, report.runs)
    if not touring:
        yield "\nEndings"
        for name, number in report.endings.items():
            yield row(names[name], number, report.runs)
    yield f"\nAbilities offered: {report.offered} of {report.offered + len(report.never_offered)}"
    if report.never_offered:
        yield f"Never offered: {listed([sample.catalogue.abilities[name].name for name in report.never_offered])}"


def _unreached(script: Script, unreached: Unreached) -> Iterator[str]:
    def share(what: str, missed: list[str], whole: int) -> str:
        return f"{what}: {whole - len(missed)} of {whole}" + ". Never:" * bool(missed)

    yield "\n" + share("Scenes reached", unreached.scenes, len(script.scenes))
    yield from (f"  {name}" for name in unreached.scenes)
    yield share("Choices taken", unreached.choices, sum(len(each.choices) for each in script.scenes.values()))
    unseen, shut = set(unreached.scenes), set(unreached.never_open)
    choices = [name for name in unreached.choices if name.partition("/")[0] not in unseen]
    yield from (f"  {name} ({'never open' if name in shut else 'open, but passed over'})" for name in choices)
    if beyond := len(unreached.choices) - len(choices):
        yield f"  {beyond} in the scenes that were never reached"
    if script.endings:
        yield share("Endings reached", unreached.endings, len(script.endings))
        yield from (f"  {name}" for name in unreached.endings)
