"""The keys of the play screen: those that change the answer in hand, and the hints on the last line."""

from textual.content import Content

from game.table import Table
from game.tui.ink import joined, key
from game.tui.play import secrecy
from game.tui.play.selection import Selection
from game.tui.widgets import WIDE

_LINE_MARGINS = (
    8  # The columns of the last line that are neither its hint nor the keys, with three between them.
)
_SPARED = ("F10", "F5", "F3", "F9", "F4", "F2")  # In the order that they give way.
_ANYTHING = "a number or /command"


def last_line(table: Table, width: int) -> tuple[str, Content]:
    """What can be typed, and the keys that there is room to name."""
    fighting = bool(table.game.world.conflict)
    hints = [
        key("F1", "help", "app.help"),
        key("F2", "sheet", "say('/sheet')"),
        key("F3", "why", "why"),
        key("F4", "undo", "say('/undo')"),
    ]
    if fighting or width >= WIDE:
        hints.append(key("F5", "numbers", "say('/numbers')"))
    if not fighting and (table.game.world.province or width >= WIDE):
        hints.append(key("F9", "journal", "say('/journal')"))
    if width >= WIDE:
        hints.append(key("F10", "odds", "say('/odds')"))
    hints.append(
        key("F6", "play out", "say('/auto')") if fighting else key("Esc", "menu", "app.command_palette")
    )
    prompt = table.prompt
    hint = "a /command" if not prompt else secrecy.HINT if prompt.secret else prompt.typing
    room = width - _LINE_MARGINS
    # What to type matters more than keys that the help lists anyway.
    for name in _SPARED:
        if joined(hints, "  ").cell_length + len(hint) > room:
            hints = [each for each in hints if not each.plain.startswith(name)]
    line = joined(hints, "  ")
    roomy = room - line.cell_length >= len(_ANYTHING)
    return hint or (_ANYTHING if roomy else "type here"), line


def adjust(selection: Selection, pressed: str) -> bool:
    """Changes the answer in hand, if that is what the key is for."""
    many, step = selection.prompt.many, -1 if pressed in ("up", "left") else 1
    if many and pressed == "space":
        selection.toggle(selection.cursor)
    elif many and len(pressed) == 1 and pressed in "0123456789":
        if (place := (int(pressed) - 1) % 10) < len(selection.options):
            selection.toggle(place)
    elif selection.dice and pressed in ("up", "down"):
        selection.picked = selection.suggested[:] if pressed == "up" else []
    elif pressed in (("left", "right") if selection.dice else ("up", "down")):
        selection.move(step)
    elif pressed in ("left", "right"):
        selection.turn(step)
    elif pressed == "tab":
        selection.toggle_extra()
    elif pressed == "shift+tab":
        selection.point()
    elif pressed == "plus":
        selection.fold()
    else:
        return False
    return True
