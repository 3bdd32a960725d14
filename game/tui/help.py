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
    ("Tab", "Add or drop an extra, such as a Void point."),
    ("Shift+Tab", "Point to the next extra."),
    ("+", "Unfold or fold a row that stands for several targets."),
    ("Words", "Type what you do or say, or a /command."),
    ("PgUp PgDn", "Read back and on. Space reads on too."),
    ("Shift+↑ ↓", "Scroll the side panels."),
    ("F2", "Your character sheet."),
    ("F3", "Why: where the numbers come from."),
    ("F4, Ctrl+Z", "Undo your last answer."),
    ("F5", "Show or hide the opposition's rolls."),
    ("F6", "Play out a conflict by the suggestions."),
    ("F7", "Advancement: what XP can buy."),
    ("F8, Ctrl+R", "The rules, opened at the coach's tip or what is marked."),
    ("F9", "The journal: threads, clues, people and your notes."),
    ("F10, Ctrl+O", "The odds explorer, opened at the marked choice."),
    ("Esc, Ctrl+P", "Every command and screen, and the way back to the title."),
    ("Ctrl+Q", "Quit. The game is saved at every prompt."),
)
_SIGNS = (
    ("Melee/Air", "The skill and the ring that a choice rolls."),
    ("TN 2  79%", "The successes that it needs, and your exact chance. TN ? is concealed."),
    ("2.9 wd", "The wounds that an attack deals on average, misses and all."),
    ("(!)", "It costs Honor or Glory. Mark it to see how much."),
    ("◆ 2", "It costs two opportunities."),
    ("Strife 3/8", "You hold 3 strife. Past your Composure, 8, comes an outburst."),
    ("Wounds 2/10", "You have 2 wounds. Past your Resilience, 10, you are Incapacitated."),
    ("●●○○○○", "A clock. When it is full, the thing that it names happens."),
    (
        "s3/8 w2/?",
        "Someone's strife and wounds. A ? is a limit that you have not learned, and a ! is a condition.",
    ),
    ("+  ×", "In the order of turns, a friend and a foe."),
    ("▸  »", "Whose turn it is, and whom the marked choice is aimed at."),
    ("─0──1──2─", "A skirmish's range bands, counted from you. Friends are above the line, and foes below."),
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
    ("Tab", "Take or leave the plan for the rest of the check. Without it, you are asked each step."),
    (
        "Real dice",
        "One key for each die; 0, - and = are 10, 11 and 12. Backspace corrects, even after the last.",
    ),
)


def manual(_: object) -> Reader:
    commands = [(f"/{name}", command.help) for name, command in COMMANDS.items()]
    return Reader(
        ("Help: keys", lambda width: _table(_KEYS, width)),
        ("Help: dice", _dice),
        ("Help: the screen", lambda width: _table(_SIGNS, width)),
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
