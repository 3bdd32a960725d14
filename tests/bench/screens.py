"""The TUI in a real terminal, beside bare Textual apps."""

import fcntl
import os
import pty
import select
import struct
import subprocess
import sys
import tempfile
import termios
import time
from statistics import median

from tests.bench.answers import waits
from tests.client import MAIN, Client

BARE = """
from textual.app import App
from textual.widgets import Static
class Bare(App):
    def compose(self):
        yield Static("Ready")
Bare().run()
"""
# What the play screen is made of, with a key that moves a choice and a key that adds to the story.
ALIKE = """
from textual.app import App
from textual.containers import Horizontal, Vertical, VerticalScroll
from textual.widgets import Input, OptionList, Static
class Alike(App):
    CSS = "VerticalScroll, Vertical > Static { border: round white } Vertical { width: 28 } OptionList { height: 8 }"
    AUTO_FOCUS = "OptionList"
    def compose(self):
        yield Static("Ready")
        with Horizontal():
            yield VerticalScroll(*(Static("Rain drums on the roof. " * 6) for _ in range(200)))
            yield Vertical(Static("Hero"), Static("Here"))
        yield OptionList(*(f"Choice {number}" for number in range(6)))
        yield Input()
    def on_option_list_option_selected(self, event):
        story = self.query_one(VerticalScroll)
        story.remove_children(story.children[:2])
        story.mount(*(Static(f"{id(event)} Goro does not look up. " * 4) for _ in range(2)))
        story.scroll_end(animate=False)
        self.query_one(OptionList).set_options(f"Choice {id(event)} {number}" for number in range(6)).highlighted = 0
Alike().run()
"""
DOWN, UP, ENTER = b"\x1b[B", b"\x1b[A", b"\r"
CONTINUED = b"left off"  # In the recap. A crossroads shows no hero.
QUIET = 0.12  # Seconds without output, after which a screen has settled.


class Terminal:
    def __init__(self, command, home, ready, env=None):
        self.screen, theirs = pty.openpty()
        fcntl.ioctl(theirs, termios.TIOCSWINSZ, struct.pack("4H", 24, 80, 0, 0))
        env = os.environ | {"FIVERINGS_HOME": str(home), "TERM": "xterm-256color"} | (env or {})
        began = time.perf_counter()
        self.process = subprocess.Popen(command, stdin=theirs, stdout=theirs, stderr=theirs, env=env)
        os.close(theirs)
        self.until(ready)
        self.start = 1000 * (time.perf_counter() - began)

    def until(self, wanted, typed=b""):
        os.write(self.screen, typed)
        seen = b""
        while wanted not in seen:
            seen = seen[-len(wanted) :] + os.read(self.screen, 1 << 16)

    def settle(self, quiet=QUIET):
        """Returns when the last output came."""
        last = time.perf_counter()
        while select.select([self.screen], [], [], quiet)[0]:
            os.read(self.screen, 1 << 16)
            last = time.perf_counter()
        return last

    def press(self, key, quiet=QUIET, patience=5):
        """Milliseconds until the screen has been wholly repainted."""
        began = time.perf_counter()
        os.write(self.screen, key)
        select.select([self.screen], [], [], patience)
        return 1000 * (self.settle(quiet) - began)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.kill()
        self.process.wait()
        os.close(self.screen)


def start(command, home, ready, times=7):
    found = []
    for _ in range(times):
        with Terminal(command, home, ready) as terminal:
            found.append(terminal.start)
    return median(found)


def keys(command, home, ready):
    with Terminal(command, home, ready) as terminal:
        terminal.settle(0.45)
        # At thirty prompts, since an arrow repaints more in a fight's menu than among dice.
        arrows, enters = [], []
        for _ in range(30):
            arrows += [terminal.press(key, patience=QUIET) for key in (DOWN, UP)]
            enters.append(terminal.press(ENTER))
        # Some arrows change nothing, and so there is nothing to time.
        return median(span for span in arrows if span < 1000 * QUIET), median(enters)


def row(name, ours, theirs, goal):
    print(f"{name:28} {ours:6.0f} ms, against {theirs:4.0f}: {ours / theirs:.2f}x (goal {goal}x)")


def main():
    with tempfile.TemporaryDirectory() as home:
        with Client("--endless", "--name", "bench", "--seed", str(int(time.time())), home=home) as game:
            waits(game, 200)
        again = [*MAIN, "play", "--name", "bench"]
        bare = start([sys.executable, "-c", BARE], home, b"Ready")
        row("Title screen", start(MAIN, home, b"Arena"), bare, 2)
        row("Continuing a campaign", start(again, home, CONTINUED), bare, 3)
        pairs = zip(
            keys(again, home, CONTINUED), keys([sys.executable, "-c", ALIKE], home, b"Ready"), strict=True
        )
        for name, (ours, theirs) in zip(("An arrow key", "Enter, answering"), pairs, strict=True):
            row(name, ours, theirs, 2)
