"""The help pages."""

from collections.abc import Iterable

from textual.content import Content

from game.commands import COMMANDS
from game.tui.dialogs import Reader
from game.tui.ink import BLANK, HEADING, Part, fit, ink, wrap
from game.tui.play.dice import SYMBOLS

_KEYS = (
    ("Enter", "Take the marked choice. The game's suggestion has a *."),
    ("↑ ↓, a number", "Mark another. Or click once to mark, twice to take."),
    ("← →", "Change how you do it: the ring, stance, amount or target."),
    ("Tab", "Add or drop an extra, such as a Void point. Shift+Tab points to the next extra."),
    ("+", "Unfold or fold a row that stands for several targets."),
    ("Words", "Type what you do or say, or a /command."),
    ("PgUp PgDn", "Read back and on. Space reads on too."),
    ("Shift+↑ ↓", "Scroll the side panels."),
    ("F2", "Your character sheet."),
    ("F3", "Why: where the numbers come from."),
    ("F4, Ctrl+Z", "Undo your last answer."),
    ("F5", "Show or hide the opposition's rolls."),
    ("F6", "Play out a conflict by the suggestions."),
    ("F7", "Advancement: what XP can buy, and what counts toward a rank."),
    ("F9", "The journal: threads, clues, people and your notes."),
    ("F8, Ctrl+R", "The rule for the coach's tip or whatever is marked, and a search of all."),
    ("F10, Ctrl+O", "The odds explorer, opened at the marked choice."),
    ("Esc, Ctrl+P", "Every command and screen. While a model is speaking, Esc skips it."),
    ("Ctrl+Q", "Quit. The game is saved at every prompt."),
)
_CHECK = "A check rolls a die for each point of your ring and each rank of your skill. You keep as many as your ring, and need as many successes as the target number (TN). The odds beside a choice are exact. A range means that something you have not learned may move the TN."
_MEANINGS = {
    "success": "Counts toward the TN. Any beyond it are bonus successes.",
    "explosive": "A success that also rolls a bonus die.",
    "opportunity": "Buys something on the side, even when the check fails.",
    "strife": "Feeling that you must hold in. Past your Composure, it shows.",
}
_DICE_KEYS = (
    ("1 to 9, 0", "Pick a die, or put it back. So does a click."),
    ("← →, Space", "Point to a die, and pick it."),
    ("↑ ↓", "Go back to the suggestion, or put every die back."),
    ("Enter", "Keep or reroll the dice that are picked."),
    ("Tab", "Take or leave the plan for bonus dice and opportunities. Without it, you are asked each step."),
)


def manual(_: object) -> Reader:
    commands = [(f"/{name}", command.help) for name, command in COMMANDS.items()]
    return Reader(
        ("Help: keys", lambda width: _table(_KEYS, width)),
        ("Help: dice", _dice),
        ("Help: commands", lambda width: _table(commands, width)),
        id="help",
    )


def _table(rows: Iterable[tuple[Part, str]], width: int) -> list[Content]:
    return [
        line for name, text in rows for line in wrap(text, width, fit(ink(name).stylize_before(HEADING), 15))
    ]


def _dice(width: int) -> list[Content]:
    symbols = [
        ((f"{SYMBOLS[name].sign} {name}", SYMBOLS[name].style), text) for name, text in _MEANINGS.items()
    ]
    return [*wrap(_CHECK, width), BLANK, *_table(symbols, width), BLANK, *_table(_DICE_KEYS, width)]
