"""Styled text. Every string reaches Textual through `ink`, so none is ever read as markup."""

from collections.abc import Iterable, Sequence

from textual.content import Content
from textual.style import Style

from game.text import clean

RINGS = ("air", "earth", "fire", "water", "void")
MUTED = "$muted"
HEADING = "bold $primary"
BLANK = Content("")

Part = str | tuple[str, str] | Content


def ink(*parts: Part) -> Content:
    """Joins plain strings, (text, style) pairs and finished pieces."""
    if len(parts) == 1:
        return _piece(parts[0])
    return Content.assemble(*map(_piece, parts), strip_control_codes=False)


def _piece(part: Part) -> Content:
    if isinstance(part, Content):
        return part
    text, style = (part, "") if isinstance(part, str) else part
    return Content.styled(clean(text), style) if style else Content(clean(text))


def joined(parts: Iterable[Part], between: str = " · ") -> Content:
    return ink((between, MUTED)).join([piece for part in parts if (piece := ink(part))])


def fit(part: Part, width: int) -> Content:
    """Exactly this wide."""
    return ink(part).truncate(max(0, width), ellipsis=True, pad=True)


def centred(part: Part, width: int) -> Content:
    piece = ink(part)
    return fit(piece.pad_left(max(0, width - piece.cell_length) // 2), width)


def spread(left: Part, right: Part, width: int) -> Content:
    """One at each end of a line. The left gives way."""
    end = ink(right)
    return ink(fit(left, width - end.cell_length - 1), " ", end) if end else fit(left, width)


def wrap(part: Part, width: int, lead: Part = "") -> list[Content]:
    """Later lines hang under the end of `lead`."""
    first = ink(lead)
    lines = ink(part).wrap(max(4, width - first.cell_length))
    return [ink(" " * first.cell_length if place else first, line) for place, line in enumerate(lines)]


def flow(parts: Iterable[Part], width: int, between: str = "  ") -> list[Content]:
    """As many to a line as fit, with none broken."""
    lines: list[Content] = []
    for piece in map(ink, parts):
        if lines and lines[-1].cell_length + len(between) + piece.cell_length <= width:
            lines[-1] = ink(lines[-1], (between, MUTED), piece)
        else:
            lines.append(piece)
    return lines


def beside(columns: Sequence[Sequence[Content]], width: int, gap: int = 0) -> list[Content]:
    """Columns of lines, each `width` wide."""
    return [
        joined((fit(column[row] if row < len(column) else "", width) for column in columns), " " * gap)
        for row in range(max(map(len, columns), default=0))
    ]


def clickable(part: Part, action: str) -> Content:
    """A Drawn widget runs `action` when this is clicked. It is never built from a name or a file's text."""
    return ink(part).stylize(Style.from_meta({"action": action}))


def key(name: str, label: str, action: str = "") -> Content:
    hint = ink((name, HEADING), (f" {label}", MUTED))
    return clickable(hint, action) if action else hint


def ring_style(name: str) -> str:
    return f"${name.lower()}" if name.lower() in RINGS else ""


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def bar(value: float, limit: float | None, width: int, style: str, *, mirrored: bool = False) -> Content:
    """With no known limit, there is only a dotted track."""
    if limit is None:
        return ink(("·" * width, "$line"))
    full = width if value >= limit else min(width - 1, max(value > 0, round(width * value / limit)))
    parts = [("▆" * full, style), ("▁" * (width - full), "$line")]
    return ink(*(parts[::-1] if mirrored else parts))


def figure(value: int, limit: int | None) -> Content:
    if limit is not None and value > limit:
        return ink((f"{value}/{limit}!", "bold $error"))
    return ink((str(value), "bold"), (f"/{'?' if limit is None else limit}", MUTED))


def pips(value: int, limit: int, style: str) -> Content:
    return ink(("●" * value, style), ("○" * (limit - value), MUTED))
