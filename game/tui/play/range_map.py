"""A skirmish from the side: friends above the ground, foes below it, and ranges along it."""

from collections.abc import Sequence
from string import ascii_uppercase

from textual.content import Content

from engine.conflict.state import Terrain
from game.tui.ink import BLANK, MUTED, capital, centred, ink, joined
from game.views import Field, Person

_GROUND = (("≈", "$water"), ("#", "$earth"), ("^", "$fire"), (":", "$void"))
_FEWEST_BANDS = 5


def tokens(field: Field) -> dict[str, str]:
    """A letter for each fighter, from their name if one is free. Turn order does not change it."""
    letters: dict[str, str] = {}
    for who in sorted(field.fighters, key=lambda who: (not who.friendly, who.id)):
        words = who.name.upper().split()
        initials = [word[0] for word in (words[::-1] if who.name.istitle() else words)]
        free = (
            each
            for each in (*initials, *ascii_uppercase)
            if each in ascii_uppercase and each not in letters.values()
        )
        letters[who.id] = next(free, "?")
    return letters


def token(who: Person, letters: dict[str, str], aimed: Sequence[str]) -> Content:
    return ink((letters[who.id], _style(who, aimed)))


def _style(who: Person, aimed: Sequence[str]) -> str:
    return ("bold $primary" if who.friendly else "bold $accent") + " reverse" * (who.id in aimed)


def range_map(field: Field, eye: str, aimed: Sequence[str], width: int, *, tall: bool) -> list[Content]:
    standing = [who for who in field.fighters if not who.state]
    if not standing:
        return []
    origin = next((who for who in standing if who.id == eye), standing[0]).position
    low, high = min(who.position for who in standing), max(who.position for who in standing)
    margin = max(tall, (_FEWEST_BANDS - (high - low)) // 2)
    bands = range(low - margin, high + margin + 1)
    span, letters = max(2, width // len(bands)), tokens(field)
    terrain = _terrain(field)

    def side(friendly: bool) -> list[Content]:
        crowds = [
            [who for who in standing if who.position == band and who.friendly == friendly] for band in bands
        ]
        cells = [_cell(crowd, letters, aimed, span, 4 if tall else 1) for crowd in crowds]
        return [
            ink(*(centred(cell[row] if row < len(cell) else BLANK, span) for cell in cells))
            for row in range(max(1, *map(len, cells)))
        ]

    def ground(band: int) -> Content:
        sign, style = next(
            ((sign, style) for each, sign, style in terrain if each.start <= band <= each.end), ("─", "$line")
        )
        number = str(abs(band - origin))
        left = (span - len(number)) // 2
        return ink((sign * left, style), (number, "bold"), (sign * (span - left - len(number)), style))

    return [*side(True)[::-1], ink(*map(ground, bands)), *side(False)]


def _terrain(field: Field) -> list[tuple[Terrain, str, str]]:
    return [(ground, *_GROUND[place % len(_GROUND)]) for place, ground in enumerate(field.terrain)]


def legend(field: Field, *, named: bool) -> list[Content]:
    lines = []
    for ground, sign, style in _terrain(field):
        qualities = ", ".join(ground.qualities).replace(":", " ")
        name = capital(ground.name) if named or not qualities else ""
        lines.append(ink((f"{sign} ", style), joined([name, (qualities, MUTED)], ": ")))
    return lines


def _cell(
    crowd: list[Person], letters: dict[str, str], aimed: Sequence[str], span: int, rows: int
) -> list[Content]:
    """Names if they fit, or else letters, and a count of any left over."""
    if len(crowd) <= rows and all(ink(who.name).cell_length < span for who in crowd):
        return [ink((who.name, _style(who, aimed))) for who in crowd]
    across = max(1, span - 1)
    if len(crowd) > across * rows:
        crowd = sorted(crowd, key=lambda who: who.id not in aimed)
    marks = [token(who, letters, aimed) for who in crowd]
    if len(marks) > across * rows:
        kept = max(0, across * rows - 2)
        marks = [*marks[:kept], ink((f"+{len(marks) - kept}", "bold"))]
    between = " " if 2 * len(marks) <= span else ""
    return [joined(marks[start : start + across], between) for start in range(0, len(marks), across)]
