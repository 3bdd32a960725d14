"""Bots over all the content, through the table that players use, with undo, reloads, typing and failed writes mixed in."""

import errno
import os
import tempfile
import tomllib
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from contextlib import suppress
from functools import cache
from itertools import count, islice
from pathlib import Path
from random import Random
from unittest import mock

import msgspec
import pytest

from content.dojo import lessons
from content.stories import adventures
from content.supplements import SUPPLEMENTS
from engine.flow.decision import Refusal
from engine.flow.record import Checkpoint
from engine.terms import CONFLICT_KINDS
from game import dojo, tour
from game.setup import Setup, build
from game.table import Table
from saves.errors import SaveError
from saves.store import Store
from scenes.bots import bot_named
from scenes.invariants import invariants
from scenes.words.ideas import open_ideas

ANSWERS = 1500  # A game that has not ended is left after this many.
LOOKS = ("/why", "/why 1", "/look", "/sheet", "/rules", "/odds", "/journal", "/clues", "/recap", "/advance")
CHANGES = (
    "/note a heron",
    "/oracle likely is it raining?",
    "/oracle person",
    "/keep npc",
    "/dice heroes",
    "/dice off",
    "/auto",
)
TALK = (
    "look around",
    "talk to {}",
    "ask {} about the weather",
    "attack {}",
    "give {} 5 zeni",
    "threaten {}",
    "go on",
)


@cache
def sentences():
    table = tomllib.loads((Path(__file__).parents[1] / "scenes/words/tuning.toml").read_text("utf-8"))
    return [*TALK * 20, *texts_in(table)]


def texts_in(data):
    if isinstance(data, dict):
        data = [*data, *data.values()]
    if isinstance(data, str):
        return [data] * (data.count(" ") > 1)
    return [text for each in data for text in texts_in(each)] if isinstance(data, list) else []


def idea_for(game, chance):
    """Some of the words that an open idea listens for."""
    ideas = open_ideas(game)
    return " ".join(chance.choices(chance.choice(ideas).about.split(), k=3)) if ideas else ""


def game_for(seed):
    chance = Random(seed)
    heroes = (f"random:{chance.choice((1, 1, 2, 4, 6))}",) * chance.choice((1, 1, 2, 3, 5))
    parts = chance.choice(((), (), ("taint",), ("little-truths",), tuple(SUPPLEMENTS)))
    kind = (
        "endless",
        "adventure",
        "arena",
        "arena",
        "tour",
        "lesson",
        "arena",
        "table",
        "tour",
        "adventure",
    )[seed % 10]
    if kind == "tour":
        return kind, tour.stop(seed)
    if kind == "lesson":
        return kind, dojo.lesson_game(chance.choice(sorted(lessons())), seed)
    story = {"adventure": chance.choice(sorted(adventures())), "arena": chance.choice(CONFLICT_KINDS)}.get(
        kind, True
    )
    return kind, build(Setup(heroes=heroes, seed=seed, supplements=parts, **{kind: story}))


def state(table):
    """All that a player could tell two games apart by."""
    return msgspec.json.encode((table.game.world, table.prompt, len(table.journal)))


def shake(seed, answers=ANSWERS):
    """Counts what one game came through."""
    kind, game = game_for(seed)
    chance, done, typed = Random(seed), Counter({f"{kind} games": 1}), sentences()
    bot = bot_named(chance.choice(("random", "explorer", "tactics")), seed)
    with tempfile.TemporaryDirectory() as home, mock.patch("os.fsync"):  # The kills test the disk.
        store = Store(Path(home)) if seed % 3 == 0 else None  # Saving takes most of the time.
        table = Table.around(store, game, "soak")
        try:
            for _ in range(answers if kind != "table" else answers // 5):
                if not table.driver.decision:
                    break
                asked, luck = table.driver.answered, chance.random()
                if luck < 0.02:
                    before = state(table)
                    table = _reloaded(table, store)
                    assert state(table) == before, "a reload changed the game"
                    done["reloads"] += 1
                elif luck < 0.021:
                    done["undos"] += _go_back(table, bot, chance.randint(2, 25))
                elif luck < 0.04:
                    _undo(table, bot(table.game, table.decision))
                    done["undos"] += 1
                elif luck < 0.05 and store:
                    _fail(table, bot(table.game, table.decision), chance)
                    done["failed writes"] += 1
                elif luck < 0.07:
                    before = state(table)
                    with suppress(Refusal):
                        table.say(chance.choice(LOOKS))
                    assert state(table) == before, "a look changed the game"
                elif luck < 0.11:
                    line = chance.choice(CHANGES if luck < 0.075 else typed)
                    _type(
                        table, line.replace("{}", chance.choice(table.game.present or [table.game.hero]).name)
                    )
                    done["typed lines"] += 1
                elif (
                    luck < 0.25 and table.decision.kind == "action" and (line := idea_for(table.game, chance))
                ):
                    _type(table, line)
                    done["ideas typed"] += 1
                else:
                    events = table.answer(bot(table.game, table.decision)).events
                    invariants(table.game, table.driver.decision, events)
                    done["decisions"] += table.driver.answered - asked
        except Exception as error:
            error.add_note(f"in shake({seed}), a {kind} game")
            raise
        finally:
            table.close()
    return done


def _reloaded(table, store):
    table.close()
    if store:
        return Table.open(store, "soak")
    driver = table.driver
    stored = msgspec.json.decode(msgspec.json.encode(driver.checkpoints), type=list[Checkpoint])
    assert driver.restore(stored, len(table.journal)) == (len(table.journal), True)
    driver.resume()
    return Table(driver, table.journal)


def _undo(table, answer):
    before = state(table)
    table.answer(answer)
    after = state(table)
    table.undo()
    assert state(table) == before, "undo did not go back"
    table.answer(answer)
    assert state(table) == after, "the same answer met other dice"


def _go_back(table, bot, most):
    """Far enough to reach what has been filed."""
    before, answers = (state(table), table.history()), 0
    while answers < most and table.driver.decision:
        table.answer(bot(table.game, table.decision))
        answers += 1
    for _ in range(answers):
        table.undo()
    assert (state(table), table.history()) == before, "a long undo did not go back"
    return answers


def _fail(table, answer, chance):
    before = state(table)
    owner, name = chance.choice(((os, "fsync"), (Path, "open")))
    real = getattr(owner, name)

    def full(*arguments, **options):
        if owner is os or "wb" in arguments:
            raise OSError(errno.ENOSPC, "No space left on device")
        return real(*arguments, **options)

    with mock.patch.object(owner, name, full), pytest.raises(SaveError, match="No space"):
        table.answer(answer)
    assert state(table) == before, "an answer that could not be saved was taken"


def _type(table, line):
    before = state(table)
    try:
        events = table.say(line).events
    except Refusal:
        assert state(table) == before, f"{line!r} was refused, and changed the game"
    else:
        invariants(table.game, table.driver.decision, events)


def main(decisions=1_000_000):
    done, seeds = Counter(), count()
    with ProcessPoolExecutor() as pool:
        while done["decisions"] < decisions:
            done += sum(pool.map(shake, islice(seeds, 100)), Counter())
    print(", ".join(f"{number:,} {name}" for name, number in done.most_common()) + ": nothing broke.")
