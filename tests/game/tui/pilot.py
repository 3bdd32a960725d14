"""Driving the app by keys, and reading what is on the screen."""

import asyncio
import functools
from contextlib import asynccontextmanager, nullcontext
from unittest.mock import patch

from textual import events

from content.hero_files import ready_made
from game import settings
from game.setup import Setup, store
from game.table import Table
from game.tui.app import FiveRings
from game.tui.play.story import Story


def piloted(test):
    @functools.wraps(test)
    def run(*args, **kwargs):
        asyncio.run(test(*args, **kwargs))

    return run


class Player:
    def __init__(self, pilot):
        self.pilot, self.app = pilot, pilot.app

    @property
    def table(self):
        return self.app.table

    @property
    def text(self):
        return "\n".join(strip.text for strip in self.app.screen._compositor.render_strips())

    def row(self, words):
        return next(line for line in self.text.split("\n") if words in line)

    async def press(self, *keys):
        """All at once, as a fast typist would."""
        for key in keys:
            named = {" ": "space", "+": "plus"}.get(key, key)
            self.app.post_message(
                events.Key(named, " " if key == "space" else key if len(key) == 1 else None)
            )
        await self.settle()

    async def say(self, line):
        await self.press(*line, "enter")

    async def settle(self):
        for _ in range(3):
            await self.pilot.pause(0)

    async def see(self, words, *, gone=False):
        """Waits for what a worker or a later frame brings."""
        for _ in range(500):
            if (words in self.text) != gone:
                return
            await self.pilot.pause(0.01)
        raise AssertionError(f"{words!r} is {'still' if gone else 'not'} on the screen:\n{self.text}")

    async def click(self, words):
        line = self.row(words)
        await self.pilot.click(offset=(line.index(words), self.text.split("\n").index(line)))
        await self.settle()


@asynccontextmanager
async def playing(table=None, size=(80, 24), *, coach=True, reads=False):
    """Unless the player `reads`, a long passage never hides the question, so that Enter always answers."""
    if not coach:
        settings.store(settings.Settings(coach=False))
    app = FiveRings(table)
    try:
        with nullcontext() if reads else patch.object(Story, "at_fresh_text", False):
            async with app.run_test(size=size, notifications=True) as pilot:
                await app.warm()
                player = Player(pilot)
                await player.settle()
                yield player
    finally:
        if app.table:
            app.table.close()


def table_at(reached=lambda table: True, *, saved=False, seed=3, **setup):
    """A game that has followed the suggestions as far as `reached`, from the first seed that gets there."""
    for each in range(seed, seed + 20):
        table = Table.new(store() if saved else None, Setup(seed=each, **setup))
        while not (there := reached(table)) and table.prompt:
            table.opening = table.say("").events
        if there:
            return table
        table.close()
    raise AssertionError("No game got there.")


def asking(kind):
    return lambda table: table.prompt and table.prompt.kind == kind


def hero_named(folder, name, number=0):
    path = folder / f"hero-{number}.toml"
    path.write_text(ready_made()["kakita-ren"].read_text("utf-8").replace("Kakita Ren", name), "utf-8")
    return str(path)
