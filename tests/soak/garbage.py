"""Generated garbage for everything that reads: it is understood or refused, and never ends in a traceback."""

import io
import json
import os
import re
import shutil
import tempfile
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from contextlib import redirect_stderr, redirect_stdout, suppress
from pathlib import Path
from random import Random
from unittest import mock

from content.hero_files import ready_made
from content.stories import adventures, story_files
from engine.flow.decision import Refusal
from game import jsonl, settings
from game.cli import _run
from game.cli.arguments import parser
from game.commands import COMMANDS
from game.settings import SettingsError
from game.setup import Setup, build, store
from game.table import Table
from game.text import clean
from saves.errors import SaveError
from scenes import bots

REFUSALS = (Refusal, SaveError, SettingsError)
SCRAPS = [
    *["0", "1", "-1", "2", "7", "11", "99", "1e9", "1.5", "nan", "inf", "99999999999999999999999", "0x10", "٣", "²", "½", "true", "null", "none", '""', "[]", "{}", "[[]]", "k", "5k3", "10k10+4", "0k0", "k1", "6k3+", "999k999", ",", ",", "+", "-", ":", "/", "\\", "..", "../x", "%", "%s", "{0}", "{hero}", "{hero.x}", "{", "}", "[/]", "[@click=x]", "[b]", "<b>", "</script>", "`", "#", "*", "_", "|", "!", ">=", "=", "'", '"', "ō", "鶴", "🐉", "é", "ß", "İ", "hero", "goro", "away", "random", "random:9", "air", "water", "void-point", "success", "explosive+strife", "strife", "all", "off", "yes", "likely", "fact", "npc", "thread", "html"],
    "", " ", "\t", "\0", "\x1b[2J", "\x9b", "\u202e", "\ufeff", "\u2028", "x" * 300, "9" * 5000, "[" * 3000,
]  # fmt: skip
_TOKEN = re.compile(r'"[^"\n]*"|[\w.:+-]+|\s+|.', re.DOTALL)


def words(chance, most=4):
    return chance.choice((" ", " ", "", ",")).join(chance.choices(SCRAPS, k=chance.randint(1, most)))


def mangled(chance, text):
    """One to three slips: most leave the file well formed, so that they reach the checks behind the parser."""
    for _ in range(chance.choice((1, 1, 2, 3))):
        lines, tokens = text.split("\n"), _TOKEN.findall(text) or [""]
        line, luck = chance.randrange(len(lines)), chance.random()
        values = [
            at for at, token in enumerate(tokens) if re.fullmatch(r'"[^ ]*"|-?\d+|true|false', token)
        ] or [0]
        at = chance.choice(values)
        if luck < 0.25:
            tokens[at] = tokens[chance.choice(values)]
        elif luck < 0.45:
            tokens[at] = json.dumps(words(chance, 2))
        elif luck < 0.65:
            tokens[at] = chance.choice(
                ("0", "-1", "12", "1000000", "[]", "{}", '""', "1.5", "true", "[[1]]", "1979-05-27")
            )
        elif luck < 0.72:
            tokens[chance.randrange(len(tokens))] = chance.choice(SCRAPS)
        elif luck < 0.75:
            del tokens[chance.randrange(len(tokens)) :]
        else:
            lines[line : line + chance.choice((1, 1, 5))] = [chance.choice(lines)] * chance.randrange(2)
            tokens = ["\n".join(lines)]
        text = "".join(tokens)
    return text


def command(*arguments, typed=""):
    """As the command line runs it, but with nothing to catch what the game did not mean to raise."""
    out = io.StringIO()
    with (
        redirect_stdout(out),
        redirect_stderr(out),
        mock.patch("sys.stdin", io.StringIO(typed)),
        suppress(SystemExit),
    ):
        _run(parser().parse_args(arguments))
    return out.getvalue()


def _table(chance):
    setup = chance.choice(
        ({}, {"endless": True}, {"table": True}, {"arena": "skirmish"}, {"arena": "intrigue"})
    )
    table = Table.new(None, Setup(seed=chance.randrange(10**6), real_dice=chance.random() < 0.3, **setup))
    for _ in range(chance.randrange(12)):
        if table.prompt:
            table.say("")
    return table


def dice(chance, _):
    flags = ["--tn", "--ring", "--skill", "--dice", "--raises", "--against", "--seed"]
    arguments = [
        chance.choice((words(chance, 2), "5k3", f"{chance.choice(SCRAPS)}k{chance.choice(SCRAPS)}"))
    ] * chance.randrange(2)
    for flag in chance.sample(flags, chance.randrange(4)):
        arguments += [
            flag,
            chance.choice((words(chance, 3), str(chance.randrange(12)), str(chance.randrange(6)))),
        ]
    command(chance.choice(("roll", "odds")), *arguments)


def lookups(chance, _):
    command(
        *chance.choice(
            (
                ["rules"],
                ["rules", "--list"],
                ["suggest"],
                ["oracle"],
                ["foes"],
                ["export"],
                ["dojo", "--plain"],
                ["play", "--plain", "--hero"],
                ["play", "--plain", "--arena"],
                ["play", "--plain", "--name"],
                ["play", "--plain", "--adventure"],
                ["saves", "delete"],
            )
        ),
        words(chance),
    )


def commands(chance, _):
    table = _table(chance)
    for _ in range(20):
        head = chance.choice(
            ("", "", "1 ", "2 ", *(f"/{name} " for name in chance.sample(sorted(COMMANDS), 4)))
        )
        with suppress(*REFUSALS):
            for event in table.say(head + words(chance)).events:
                assert "\x1b" not in clean(event.text)


def json_lines(chance, _):
    shapes = ('{"choose": ["1"], "with": ["air"]}', '{"say": "look"}', '{"choose": [1, 2]}', '{"say": ""}')
    lines = [mangled(chance, chance.choice(shapes)).replace("\n", " ") for _ in range(20)]
    with redirect_stdout(io.StringIO()) as out, mock.patch("sys.stdin", io.StringIO("\n".join(lines))):
        jsonl.play(_table(chance))
    assert all(json.loads(line)["type"] for line in out.getvalue().split("\n")[:-1])


def stories(chance, home):
    """One that passes the check must also play."""
    source = chance.choice([*story_files(), *[*adventures().values()] * 5])
    (path := home / f"{chance.randrange(10**9)}.toml").write_text(
        mangled(chance, source.read_text("utf-8")), "utf-8"
    )
    command("check", str(path))
    bots.play(build(Setup(str(path), seed=1)), bots.random_bot(1, stubborn=True), scenes=6)


def heroes(chance, home):
    source = chance.choice(list(ready_made().values()))
    (path := home / "hero.toml").write_text(mangled(chance, source.read_text("utf-8")), "utf-8")
    command("export", str(path), "--format", chance.choice(("html", "markdown", "toml")))
    bots.play(
        build(Setup(heroes=(str(path),), seed=1, arena=chance.choice(("skirmish", "intrigue")))),
        bots.random_bot(1),
    )


def preferences(chance, home):
    settings.store(settings.Settings())
    (path := home / "settings.json").write_text(mangled(chance, path.read_text("utf-8")), "utf-8")
    settings.store(settings.load())


def saves(chance, home):
    """Whatever is done to one file, the others are left as they are."""
    shutil.unpack_archive(Path(__file__).parents[1] / "saves/kept/format-1.zip", home / "campaigns")
    name = chance.choice(("adventure", "campaign"))
    files = sorted(next((home / "campaigns").glob(f"{name}*/")).iterdir())
    path = chance.choice([*files, *[each for each in files if each.name == "present.json"] * 9])
    data = bytearray(path.read_bytes())
    at = chance.randrange(min(len(data), chance.choice((80, len(data)))) + 1)
    data[at : at + chance.choice((0, 1, 5, len(data)))] = chance.choice(
        (b"", chance.randbytes(3), words(chance).encode())
    )
    path.write_bytes(data)
    store().listings()
    with suppress(SaveError), Table.open(store(), name) as table:
        table.history()
    assert path.read_bytes() == data
    with Table.open(store(), name, recover=True) as table:
        table.say("")


READERS = (dice, lookups, commands, json_lines, stories, heroes, preferences, saves)


def feed(seed):
    reader = READERS[seed % len(READERS)]
    with tempfile.TemporaryDirectory() as home, mock.patch.dict(os.environ, FIVERINGS_HOME=home):
        try:
            reader(Random(seed), Path(home))
        except REFUSALS as refusal:
            assert str(refusal).strip()
        except Exception as error:
            error.add_note(f"in feed({seed}), for {reader.__name__}")
            raise
    return reader.__name__


def main(tries=16_000):
    with ProcessPoolExecutor() as pool:
        done = Counter(pool.map(feed, range(tries), chunksize=50))
    print(", ".join(f"{number:,} for {name}" for name, number in done.items()) + ": no traceback.")
