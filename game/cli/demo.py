"""`demo`: the game plays itself, on the full screen or line by line."""

import select
import sys
import time
from argparse import Namespace

from game import plain, settings
from game.cli.play import need_screen
from game.teaching.demo import PACE, Demonstration
from game.voice.voice import Voice
from saves.errors import SaveError

KEYS = (
    "Enter steps. With Enter after it, p pauses or plays, + is faster, - is slower, t takes over and q quits."
)


def demo(options: Namespace) -> None:
    if not options.plain:
        need_screen()
    chosen = settings.load()
    show = Demonstration(PACE if options.pace is None else options.pace, options.seed, paused=options.paused)
    with show.table as table:
        if not options.plain:
            from game.tui.app import run
            from game.tui.entries import DEMO

            run(None, DEMO._replace(given=(show,)))
            return
        table.numbers, table.voice = chosen.numbers, Voice.prepared(chosen)
        if _present(show):
            table.coach.on, table.opening = chosen.coach, []
            plain.play(table)


def _present(show: Demonstration) -> bool:
    """Has someone taken over?"""
    table = show.table
    plain.write(f"A demonstration: {table.game.adventure.name}. {KEYS}")
    plain.show(table, table.opening)
    while prompt := table.prompt:
        menu = plain.options(table, prompt)
        taken = f"The game takes: {plain.suggestion(prompt)}."
        plain.write("", *menu, taken, f"Why: {show.reason}")
        while wish := _wish(show):
            if wish == "q":
                return False
            if _obey(show, wish):
                return True
        plain.show(table, show.step().events)
    plain.write("", "The end.")
    return False


def _obey(show: Demonstration, wish: str) -> bool:
    """Has it been handed over?"""
    if wish == "t":
        try:
            show.hand_over()
        except SaveError as error:
            show.paused = True
            plain.write(str(error))
            return False
        return True
    if wish == "p":
        show.paused = not show.paused
        plain.write("Paused." if show.paused else "Playing.")
    elif wish in ("+", "-"):
        show.faster() if wish == "+" else show.slower()
        plain.write(f"About {show.pace:g} seconds a decision.")
    else:
        plain.write(KEYS)
    return False


def _wish(show: Demonstration) -> str:
    """What the presenter types before the time is up. Nothing means that the story goes on."""
    if not (show.paused or _typed_within(show.seconds)):
        return ""
    if line := plain.read_line(80):
        return line.strip().lower()[:1]
    if show.paused:  # The input has ended, so nobody can ever go on.
        return "q"
    time.sleep(show.seconds)
    return ""


def _typed_within(seconds: float) -> bool:
    if sys.platform == "win32":  # Its select is only for sockets.
        import msvcrt

        end = time.monotonic() + seconds
        while not msvcrt.kbhit() and time.monotonic() < end:
            time.sleep(0.05)
        return msvcrt.kbhit()
    try:
        return bool(select.select([sys.stdin], [], [], seconds)[0])
    except (OSError, ValueError):  # It is no file, and so reading it will not wait.
        return True
