"""What a model costs the player, apart from the model's own time."""

import json
import os
import select
import tempfile
import time
from contextlib import contextmanager
from itertools import chain
from pathlib import Path
from statistics import median
from threading import Event

from game.setup import Setup
from game.speech import cue_for
from game.table import Table
from game.voice import prompt
from tests.bench.screens import ENTER, Terminal
from tests.client import MAIN, Client
from tests.game.voice.server import DONE, ModelServer, Response, chunk, says
from tests.game.voice.talker import talk_through

GREETING = "Goro, good evening."
THINKING = 0.25  # Seconds before the model's first word.
PACE = 0.03  # Seconds between its words.
TIMES = 15


def until(terminal, mark):
    """When this was painted."""
    seen = b""
    while mark not in seen:
        assert select.select([terminal.screen], [], [], 10)[0], f"{mark} was never painted"
        seen += os.read(terminal.screen, 1 << 16)
    return time.perf_counter()


@contextmanager
def playing(url):
    with tempfile.TemporaryDirectory() as home:
        Path(home, "settings.json").write_text(json.dumps({"llm_deadline": 60}))
        with Terminal(
            [*MAIN, "play", "--seed", "3"], home, b"Strife", {"FIVERINGS_LLM_URL": url}
        ) as terminal:
            terminal.settle(1)
            yield terminal


def greet(terminal):
    """When Enter was pressed."""
    terminal.press(GREETING.encode())
    began = time.perf_counter()
    os.write(terminal.screen, ENTER)
    return began


def typing(terminal):
    """Milliseconds from a key to its letter. The stream never lets the screen settle, so that is no measure."""
    waits = []
    for letter in "αβγδεζηθικλμνξοπρστυφχψω":
        time.sleep(0.067)  # Out of step with the repaints.
        began = time.perf_counter()
        os.write(terminal.screen, letter.encode())
        waits.append(1000 * (until(terminal, letter.encode()) - began))
    os.write(terminal.screen, b"\x15")  # Clears the line.
    time.sleep(0.2)
    return waits


def keys(server):
    idle, streaming = [], []
    server.response = says("So be it.")
    with playing(server.url) as terminal:
        for _ in range(4):
            idle += typing(terminal)
            done = Event()
            words = (chunk("no ") for _ in iter(done.is_set, True))
            server.response = Response(chain(words, [chunk("."), DONE]), pause=PACE)
            greet(terminal)
            until(terminal, b"no no")
            streaming += typing(terminal)
            done.set()
            terminal.settle(0.4)
    return idle, streaming


def first_word(server):
    """From Enter to the request, from the model's first word to its painting, and Enter to a written line."""
    marks, asking, painting, written = {}, [], [], []

    def reply(_):
        marks["asked"] = time.perf_counter()
        time.sleep(THINKING)
        marks["spoke"] = time.perf_counter()
        yield chunk(marks["word"])
        time.sleep(THINKING)
        yield from (chunk("."), DONE)

    server.response = says("So be it.")
    with playing(server.url) as terminal:
        server.response = lambda request: Response(reply(request))
        for number in range(TIMES):
            marks["word"] = f"Quince{number}"
            began = greet(terminal)
            painted = until(terminal, marks["word"].encode())
            asking.append(1000 * (marks["asked"] - began))
            painting.append(1000 * (painted - marks["spoke"]))
            terminal.settle(THINKING + 0.1)
    with playing("") as terminal:
        for _ in range(TIMES):
            began = greet(terminal)
            written.append(1000 * (until(terminal, "“".encode()) - began))
            terminal.settle()
    return median(asking), median(painting), median(written)


def whole_line(url):
    with (
        tempfile.TemporaryDirectory() as home,
        Client("--seed", "3", home=home, env={"FIVERINGS_LLM_URL": url}) as game,
    ):
        waits = []
        for _ in range(3 * TIMES):
            began = time.perf_counter()
            game.send({"say": GREETING})
            waits.append(1000 * (time.perf_counter() - began))
    return median(waits)


def prompts(scenes=500):
    """The largest prompt of a long campaign, and the milliseconds to make one near its start and its end."""
    table, sizes, waits = Table.new(None, Setup(endless=True, seed=1)), [], []
    for event in talk_through(table, scenes):
        began = time.process_time()
        if cue := cue_for(table, event):
            messages = prompt.for_line(cue, 2048)
            waits.append(1000 * (time.process_time() - began))
            sizes.append(prompt.size(messages))
    return table.game.world.progress.scenes - 1, max(sizes), median(waits[:100]), median(waits[-100:])


def main():
    scenes, largest, early, late = prompts()
    print(
        f"Prompts over {scenes} scenes      at most {largest} tokens (goal 2048); {early:.1f} ms each early, {late:.1f} late"
    )
    with ModelServer() as server:
        spoken, written = whole_line(server.url), whole_line("")
        print(
            f"JSON mode, a whole reply     {spoken:4.0f} ms, against {written:3.0f} with no model: {spoken - written:+.0f} (goal 20)"
        )
        asking, painting, written = first_word(server)
        ours = asking + painting
        print(
            f"TUI, to the first word       {ours:4.0f} ms, against {written:3.0f} with no model: {ours - written:+.0f} (goal 20)"
        )
        print(f"  Enter to the request {asking:.0f} ms, the first word to the screen {painting:.0f} ms")
        idle, streaming = map(median, keys(server))
        print(
            f"A key while a reply streams  {streaming:4.1f} ms, against {idle:3.1f}: {streaming / idle:.2f}x (goal 1x)"
        )
