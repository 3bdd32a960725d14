"""The five rings, drawn in half blocks."""

from math import hypot

from textual.content import Content

from game.tui.ink import BLANK, MUTED, beside, centred, ink

_RINGS = (("earth", "地"), ("water", "水"), ("fire", "火"), ("air", "風"), ("void", "空"))
_NAME = ("█▀▀ █ █ █ █▀▀   █▀█ █ █▄ █ █▀▀ █▀▀", "█▀  █ ▀▄▀ ██▄   █▀▄ █ █ ▀█ █▄█ ▄▄█")
_TAGLINE = "A game master for Legend of the Five Rings"


def logo(width: int, rows: int) -> list[Content]:
    """`rows` is odd, so that each ring has a middle line for its sign."""
    rings = beside([_ring(name, sign, rows) for name, sign in _RINGS], 2 * rows, rows // 2)
    lines = [*rings, BLANK, *(ink((line, "$primary")) for line in _NAME), ink((_TAGLINE, MUTED))]
    return [centred(line, width) for line in lines]


def _ring(name: str, sign: str, rows: int) -> list[Content]:
    def inked(x: int, y: int) -> bool:
        return 0.82 * rows < hypot(x + 0.5 - rows, y + 0.5 - rows) <= rows + 0.2

    lines = [
        "".join(" ▀▄█"[inked(x, 2 * row) + 2 * inked(x, 2 * row + 1)] for x in range(2 * rows))
        for row in range(rows)
    ]
    middle = lines[rows // 2]
    lines[rows // 2] = middle[: rows - 1] + sign + middle[rows + 1 :]
    return [ink((line, f"${name}")) for line in (*lines, name.title().center(2 * rows))]
