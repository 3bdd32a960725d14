"""Starting a game in one of the three interfaces."""

import os
import sys
from argparse import Namespace

from engine.flow.decision import Refusal
from game import settings


def title(options: Namespace) -> None:
    need_screen()
    from game.tui.app import run

    run(None)


def play(options: Namespace) -> None:
    from game import jsonl, plain
    from game.setup import setup_from, store
    from game.table import Table
    from game.voice.voice import Voice
    from saves.errors import Damaged

    if not (options.plain or options.json):
        need_screen()
    chosen, campaigns = settings.load(), store()
    if options.name is not None and (campaigns.exists(options.name) or options.recover):
        try:
            table = Table.open(campaigns, options.name, recover=options.recover)
        except Damaged as damage:
            raise Refusal(f"{damage} Add --recover to open it.") if damage.recoverable else damage from None
    else:
        table = Table.new(campaigns, setup_from(options))
    table.numbers = chosen.numbers
    table.coach.on = options.coach or (chosen.coach and not options.json)
    with table:
        if options.plain or options.json:
            table.voice = Voice.prepared(chosen)
            len(table.game.catalogue.phrases)  # Read now, so that the first blow does not wait for them.
            (plain if options.plain else jsonl).play(table)
        else:
            from game.tui.app import run

            run(table)


def need_screen(command: str = "play") -> None:
    if not (sys.stdin.isatty() and sys.stdout.isatty()) or os.environ.get("TERM") == "dumb":
        raise Refusal(f"the full-screen game needs a terminal. Try `fiverings {command} --plain`.")
