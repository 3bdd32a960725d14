"""The command line's grammar."""

import re
from argparse import ArgumentParser, ArgumentTypeError, _MutuallyExclusiveGroup
from collections.abc import Callable
from typing import NoReturn

from engine.names import hint
from game.text import clean


class Parser(ArgumentParser):
    def error(self, message: str) -> NoReturn:
        if wrong := re.search(r"invalid choice: '(.*)' \(choose from (.*)\)", message):
            known = re.findall(r"[\w-]+", wrong[2])
            message = f"there is no {wrong[1]!r}.{hint(wrong[1], known) or ' See --help.'}"
        self.exit(2, clean(f"{self.prog}: {message}\n"))


def number(least: int, most: int) -> Callable[[str], int]:
    def read(text: str) -> int:
        if not re.fullmatch(r"\s*-?\d{1,20}\s*", text) or not least <= int(text) <= most:
            raise ArgumentTypeError(f"{text[:30]!r} is not a whole number from {least} to {most}")
        return int(text)

    return read


SEED = number(-(2**63), 2**63 - 1)


def parser() -> Parser:
    root = Parser(
        prog="fiverings",
        description="A game master for Legend of the Five Rings. With no command, it opens the title screen.",
    )
    root.set_defaults(run="play:title")
    commands = root.add_subparsers(title="commands", metavar="COMMAND")

    def command(name: str, run: str, text: str, *, json: bool = True) -> Parser:
        sub = commands.add_parser(name, help=text, description=text)
        sub.set_defaults(run=run)
        if json:
            sub.add_argument("--json", action="store_true", help="write JSON and nothing else")
        return sub

    play = command("play", "play:play", "play an adventure, or continue a campaign", json=False)
    mode = play.add_mutually_exclusive_group()
    mode.add_argument(
        "--plain", action="store_true", help="line by line, for a screen reader or a dumb terminal"
    )
    mode.add_argument("--json", action="store_true", help="one JSON object to a line, for programs")
    _game(play).add_argument(
        "--table",
        action="store_true",
        help="tell the story yourselves, and call on the game for checks, people and conflicts",
    )
    play.add_argument(
        "--real-dice", action="store_true", help="roll the heroes' dice yourself, and type them in"
    )
    play.add_argument("--name", help="the campaign; one that exists is continued")
    play.add_argument(
        "--coach", action="store_true", help="explain each rule as it first comes up, even with --json"
    )
    play.add_argument(
        "--after", metavar="CAMPAIGN", help="carry on with the heroes of this finished adventure"
    )
    play.add_argument("--alone", action="store_true", help="with --after, leave their companions behind")
    play.add_argument("--no-undo", action="store_true", help="start a campaign in which answers are final")
    play.add_argument("--recover", action="store_true", help="open the last good copy of a damaged campaign")

    dojo = command("dojo", "dojo:take", "learn the game in eight short lessons")
    dojo.add_argument("lesson", nargs="?", metavar="LESSON", help="its number or id; with none, the next")
    dojo.add_argument("--plain", action="store_true", help="line by line")
    dojo.add_argument("--list", action="store_true", help="list the lessons, and which are done")
    dojo.add_argument("--seed", type=SEED, help="the same seed rolls the same honest dice")

    demo = command(
        "demo", "demo:demo", "watch the game play a short story, and explain each decision", json=False
    )
    demo.add_argument("--plain", action="store_true", help="line by line")
    demo.add_argument(
        "--pace",
        type=number(0, 120),
        metavar="SECONDS",
        help="for an ordinary decision (10); 0 does not wait",
    )
    demo.add_argument("--paused", action="store_true", help="begin paused, to go a step at a time")
    demo.add_argument("--seed", type=SEED, help="other dice than the usual ones")

    odds = command("odds", "dice:odds", "exact odds of a check, or a table for every TN")
    _pool(odds)
    roll = command("roll", "dice:roll", "roll a check, and see what to keep")
    _pool(roll)
    roll.add_argument("--dice", metavar="5,14,1", help="total these real Roll & Keep dice")
    roll.add_argument("--seed", type=SEED, help="the same seed rolls the same dice")

    rules = command("rules", "rules:rules", "look up a rule, technique, item or term")
    rules.add_argument("topic", nargs="*", metavar="TOPIC", help="such as strife, katana or iaijutsu")
    rules.add_argument(
        "--list",
        nargs="?",
        const="",
        metavar="KIND",
        help="list techniques, schools, conditions… or the kinds",
    )

    simulate = command("simulate", "simulate:simulate", "have bots play an adventure or an arena many times")
    _game(simulate).add_argument(
        "--tour",
        action="store_true",
        help="new random heroes of ranks 1 to 6 each game, in every kind of scene, to try every ability",
    )
    simulate.add_argument("--runs", type=number(1, 1_000_000), default=200, help="how many games (200)")
    simulate.add_argument(
        "--bot",
        choices=("tactics", "random", "striker", "explorer"),
        help="how the heroes are played: by the suggestions (the default), at random, by always attacking,"
        " or by trying everything (a tour's default)",
    )
    foes = command("foes", "lists:foes", "list an arena's possible opponents")
    foes.add_argument("kind", nargs="?", default="skirmish", help="intrigue, duel, skirmish or battle")
    _authoring(command)
    suggest = command("suggest", "suggest:suggest", "which skill and ring fit these words")
    suggest.add_argument("text", nargs="+", metavar="TEXT", help="what the hero does, or asks")
    command("adventures", "lists:adventures", "list the adventures")
    command("heroes", "lists:heroes", "list the ready-made heroes, and your own")
    _create(command("create", "heroes:create", "make a hero with the twenty questions"))
    _export(command("export", "heroes:export", "write a hero's sheet as Markdown, HTML or TOML"))
    chronicle = command(
        "chronicle", "heroes:chronicle", "write a campaign's story and journal as Markdown or HTML"
    )
    chronicle.add_argument("name", metavar="NAME", help="the campaign")
    chronicle.add_argument("--format", help="markdown or html (by the ending of --out, or else markdown)")
    _out(chronicle, "write here, and not to standard output")
    oracle = command("oracle", "oracle:ask", "answer yes or no, or draw from a table")
    oracle.add_argument("words", nargs="*", metavar="WORDS", help="a question, or the name of a table")
    oracle.add_argument(
        "--likelihood", default="even", help="impossible, remote, unlikely, even, likely, probable or certain"
    )
    oracle.add_argument("--table", help="such as person, names, rumors, omens or weather")
    oracle.add_argument("--list", action="store_true", help="list the tables")
    oracle.add_argument("--count", type=number(1, 1000), default=1, help="how many answers")
    oracle.add_argument("--seed", type=SEED, help="the same seed gives the same answers")
    saves = command("saves", "lists:saves", "list, copy or delete campaigns")
    saves.add_argument("verb", nargs="?", choices=("list", "copy", "delete"), default="list")
    saves.add_argument("names", nargs="*", metavar="NAME", help="the campaign, and for a copy its new name")
    llm = command("llm", "model:test", "try the language model that words NPCs' lines")
    llm.add_argument("verb", choices=("test",))
    return root


def _authoring(command: Callable[[str, str, str], Parser]) -> None:
    new = command(
        "new-adventure", "authoring:new_adventure", "write a small adventure for you to make your own"
    )
    new.add_argument("name", nargs="*", metavar="NAME", help="its title, or a path that ends in .toml")
    new.add_argument(
        "--out", metavar="PATH", help="write to this file or folder, and not your content folder"
    )
    check = command("check", "check:check", "list every mistake in stories, NPCs and tables")
    check.add_argument(
        "paths", nargs="*", metavar="PATH", help="a file, a folder or a story's id (your content folder)"
    )
    check.add_argument("--graph", action="store_true", help="draw one story's scenes, as Mermaid")
    ids = command("ids", "authoring:ids", "list the words that a content file can use")
    ids.add_argument("kind", nargs="?", metavar="KIND", help="such as skills, tags, profiles or gear")
    _supplements(ids)


def _game(command: Parser) -> "_MutuallyExclusiveGroup":
    story = command.add_mutually_exclusive_group()
    story.add_argument("--adventure", metavar="ID_OR_PATH", help="a written adventure")
    story.add_argument(
        "--endless", action="store_true", help="a generated campaign that goes on for as long as you like"
    )
    command.add_argument(
        "--veil",
        action="append",
        default=[],
        metavar="THEME",
        help="keep seppuku, torture, gore or (harm to) children out of an endless campaign",
    )
    story.add_argument("--arena", metavar="KIND", help="one conflict: intrigue, duel, skirmish or battle")
    command.add_argument(
        "--foe",
        action="append",
        default=[],
        metavar="ID",
        help="an arena's opponent, such as ronin or ronin+veteran; repeat it for more",
    )
    command.add_argument(
        "--hero",
        action="append",
        default=[],
        metavar="ID_OR_PATH",
        help="a hero, or random[:SCHOOL][:RANK]; repeat it for a party",
    )
    _supplements(command)
    command.add_argument("--seed", type=SEED, help="the same seed and answers give the same game")
    return story


def _supplements(command: Parser) -> None:
    command.add_argument(
        "--with",
        dest="supplements",
        action="append",
        default=[],
        metavar="SUPPLEMENT",
        help="taint, honor-and-steel, little-truths or one part of it; repeat it for more",
    )


def _create(command: Parser) -> None:
    command.add_argument("--random", action="store_true", help="answer every question at random")
    command.add_argument("--seed", type=SEED, help="the same seed and answers give the same hero")
    command.add_argument("--school", default="", metavar="ID", help="settle the school, and so the clan")
    command.add_argument("--rank", type=number(1, 6), default=1, help="the school rank to start at (1)")
    command.add_argument("--xp", type=number(0, 200), default=24, help="starting XP (24)")
    _supplements(command)
    _out(command, "save here, and not among your own heroes")


def _export(command: Parser) -> None:
    command.add_argument("who", nargs="?", metavar="HERO", help="an id, a path or random")
    command.add_argument("--hero", metavar="ID_OR_PATH", help="the same as HERO")
    command.add_argument("--name", help="take the hero from this campaign, as they are now")
    command.add_argument("--format", help="markdown, html or toml (by the ending of --out, or else markdown)")
    command.add_argument("--seed", type=SEED, help="for a random hero")
    _out(command, "write here, and not to standard output")


def _out(command: Parser, text: str) -> None:
    command.add_argument("--out", metavar="PATH", help=text)
    command.add_argument("--force", action="store_true", help="replace that file if it exists")


def _pool(command: Parser) -> None:
    command.add_argument(
        "expression", nargs="*", metavar="XkY", help="Roll & Keep dice, such as 6k3+2, in place of --ring"
    )
    command.add_argument("--emphasis", action="store_true", help="Roll & Keep: reroll 1s once")
    command.add_argument("--unskilled", action="store_true", help="Roll & Keep: 10s do not explode")
    command.add_argument("--raises", type=number(0, 20), default=0, help="Roll & Keep: each adds 5 to the TN")
    command.add_argument("--against", metavar="XkY", help="Roll & Keep: a contested roll")
    command.add_argument(
        "--spare-die",
        action="store_true",
        help="Roll & Keep: an odd die past ten adds 2, as in Little Truths",
    )
    command.add_argument("--ring", type=number(1, 10), help="the ring's value")
    command.add_argument("--skill", type=number(0, 10), default=0, help="ranks in the skill")
    command.add_argument(
        "--tn", type=number(1, 500), help="successes needed, from 1 to 8; or the total, for Roll & Keep"
    )
    command.add_argument(
        "--void", action="store_true", help="spend a Void point: roll and keep one more Ring die"
    )
    command.add_argument("--distinction", action="store_true", help="reroll up to two dice")
    command.add_argument("--adversity", action="store_true", help="reroll two successes")
