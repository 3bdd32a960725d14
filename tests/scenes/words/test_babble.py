"""Whatever is typed, the game holds together."""

import random
import tomllib
from pathlib import Path

import pytest

from content.catalogue import catalogue
from engine.flow.decision import Refusal
from game.setup import Setup
from game.table import Table
from scenes.invariants import invariants
from tests.scenes.words.typing_in import world

SENTENCES = list(tomllib.loads((Path(__file__).parent / "tuning.toml").read_text())["sentences"])
SCRAPS = [
    "{a}",
    "{hero}",
    "[/]",
    "\x1b[2J",
    '"',
    "?",
    ",",
    "'s",
    "9" * 30,
    "koku",
    "ō",
    "\\1",
    "you",
    "about",
    "him",
    "not",
    "to",
]


def babble(pick, table):
    lists = catalogue().words
    names = [who.name for who in table.game.world.characters.values() if who.id in table.game.world.present]
    words = [
        pick.choice(pick.choice(list(lists[name].values())).split()).replace("-", " ")
        for name in ("intents", "topics", "speech", "actions", "stunts")
    ]
    label = pick.choice(table.prompt.options).label.split()[-1]
    return pick.choice(
        [
            pick.choice(SENTENCES),
            f"{words[0]} {pick.choice(names)}",
            f"{words[0]} {pick.choice(names)} about the {label}",
            f"ask about {pick.choice([words[1], *names])}",
            " ".join(pick.choices([*words, *names, *SCRAPS, label], k=pick.randint(1, 6))),
        ]
    )


def babble_through(setup, answers):
    pick, table, understood = random.Random(setup.seed), Table.new(None, setup), 0
    for _ in range(answers):
        if not table.prompt:
            break
        before = world(table)
        words = (
            babble(pick, table)
            if table.prompt.kind != "reading" and table.prompt.typing and pick.random() < 0.8
            else ""
        )
        try:
            events = table.say(words).events
        except Refusal:
            assert words
            assert world(table) == before
            continue
        understood += bool(words)
        invariants(table.game, table.driver.decision, events)
    return understood


@pytest.mark.parametrize(
    "setup",
    [
        Setup(seed=1),
        Setup(seed=2, endless=True, heroes=("doji-sayuri", "hida-tetsu")),
        *(Setup(seed=4, arena=kind) for kind in ("intrigue", "duel", "skirmish", "battle")),
    ],
)
def test_no_words_break_the_game(setup):
    assert babble_through(setup, 60 if setup.arena else 250) > 0
