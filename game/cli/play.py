"""Starting a game in one of the three interfaces."""

import os
import sys
from argparse import Namespace
from typing import TYPE_CHECKING

from engine.flow.decision import Refusal
from game import settings

if TYPE_CHECKING:
    from game.table import Table


def title(options: Namespace) -> None:
    need_screen()
    from game.tui.app import run

    run(None)


def play(options: Namespace) -> None:
    from concurrent.futures import ThreadPoolExecutor

    from game import jsonl, plain
    from game.voice.voice import Voice

    if not (options.plain or options.json):
        need_screen()
    chosen = settings.load()
    table: Table | None = _table(options)
    assert table
    table.numbers = chosen.numbers
    while table:
        table.coach.on = options.coach or (chosen.coach and not options.json)
        with table:
            if options.plain or options.json:
                table.voice = Voice.prepared(chosen)
                if options.plain and sys.stdin.isatty():
                    # While the player reads. A file that cannot be read will say so when it is really needed.
                    ThreadPoolExecutor().submit(table.warm)
                else:
                    table.read_ahead()  # A program answers at once, and leaves no pause to read in.
                table = (plain if options.plain else jsonl).play(table)
            else:
                from game.tui.app import run

                run(table)
                return


def _table(options: Namespace) -> "Table":
    from game.setup import setup_from, store
    from game.table import Table

    campaigns = store()
    if options.after is None:
        if options.name is not None and (campaigns.exists(options.name) or options.recover):
            return _opened(options.name, options.recover)
        return Table.new(campaigns, setup_from(options))
    from game.onward import Finished

    with _opened(options.after, options.recover) as table:
        finished = Finished(table)
    if not (options.adventure or options.endless or options.table or options.arena):
        ways = ", ".join(way.id for way in finished.ways if way.id != "endless")
        raise Refusal(f"Say where the heroes go next: --endless, or --adventure with one of {ways}.")
    if options.name is not None and campaigns.exists(options.name):
        raise Refusal(
            f"There is already a campaign named '{options.name}'. To continue it, leave out --after."
        )
    return finished.carry_on(campaigns, finished.habits(setup_from(options)))


def _opened(name: str, recover: bool) -> "Table":
    from game.setup import store
    from game.table import Table
    from saves.errors import Damaged

    try:
        return Table.open(store(), name, recover=recover)
    except Damaged as damage:
        raise Refusal(f"{damage} Add --recover to open it.") if damage.recoverable else damage from None


def need_screen(command: str = "play") -> None:
    if not (sys.stdin.isatty() and sys.stdout.isatty()) or os.environ.get("TERM") == "dumb":
        raise Refusal(f"the full-screen game needs a terminal. Try `fiverings {command} --plain`.")
