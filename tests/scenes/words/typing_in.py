"""Typing plain words at a table."""

import msgspec

from game.setup import Setup
from game.table import Table

WIN, LOSE = "success", "blank"


def at(scene="landing", **setup):
    table = Table.new(None, Setup(seed=1, **setup))
    while scene not in (table.game.world.progress.scene, table.prompt.kind):
        table.say("")
    return table


def world(table):
    return msgspec.json.encode(table.game.world)


def do(table, words, face=WIN):
    """Confirms the first reading, and rolls this face on every die, with the dice to keep any TN within reach."""
    hero = table.game.hero
    hero.rings = dict.fromkeys(hero.rings, 8)
    table.game.world.staged = [face] * 30
    events = table.say(words).events
    while table.prompt.kind not in ("action", "talk"):
        events += table.say("").events
    table.game.world.staged = []
    return events
