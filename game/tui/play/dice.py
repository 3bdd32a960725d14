"""Dice: small ones for the story, and tiles to pick among."""

from typing import NamedTuple

from textual.content import Content

from engine.dice.faces import SIDES, Die
from engine.dice.typed import SYMBOL_KEY
from game.tui.ink import (
    BLANK,
    HEADING,
    MUTED,
    beside,
    capital,
    centred,
    clickable,
    fit,
    flow,
    ink,
    joined,
    spread,
    wrap,
)
from game.tui.play.handful import PAST_NINE, Handful
from game.tui.play.selection import Selection


class Symbol(NamedTuple):
    sign: str
    word: str  # Short enough for a tile.
    style: str


SYMBOLS = {
    "success": Symbol("✓", "success", "bold $success"),
    "explosive": Symbol("★", "explodes", "bold $primary"),
    "opportunity": Symbol("◆", "opport.", "bold $water"),
    "strife": Symbol("~", "strife", "bold $strife"),
}
_NARROW, _WORDED, _SPELLED, _WIDEST = 8, 12, 15, 17  # Tiles' widths.


def _symbols(face: str) -> list[str]:
    return [name for name in face.partition(":")[2].split("+") if name in SYMBOLS]


def _signs(face: str) -> Content:
    return joined(((SYMBOLS[name].sign, SYMBOLS[name].style) for name in _symbols(face)), "")


def chip(face: str) -> Content:
    return ink(("[", MUTED), _signs(face) or "·", ("]", MUTED)).stylize_before("on $panel")


def slots(handful: Handful, width: int) -> list[Content]:
    """Real dice: those keyed in so far, and which key is which face of the next."""
    numbers, dice, faces = handful.numbers, handful.dice, handful.faces
    row = []
    for place, die in enumerate(dice):
        kind = (f"{die.title()} " * (die not in dice[:place]), MUTED)
        if place < len(numbers):
            row.append(ink(kind, (str(numbers[place]), "bold"), chip(SIDES[die][numbers[place] - 1].id)))
        elif faces and not numbers:
            row.append(ink(kind, chip(faces[place].id)))
        else:
            row.append(ink(kind, ("[?]", "bold reverse") if place == len(numbers) else ("[ ]", MUTED)))
    if faces and 0 < len(numbers) < len(dice):
        note = ink("If that is every die, Enter takes them as ", *(chip(face.id) for face in faces))
    elif handful.undecided:
        note = ink("Go on for 10 to 12. Space ends a 1. (2 is the same face, and needs none.)")
    else:
        note = ink((f"Or {SYMBOL_KEY}; then Enter.", MUTED))
    return [*flow(row, width), *flow(_keys(handful.next_die), width), *wrap(note, width)]


def _keys(die: Die) -> list[Content]:
    past_nine = {number: key for key, number in PAST_NINE.items()}
    keys: dict[str, list[Content]] = {}
    for number, face in enumerate(SIDES[die], 1):
        said = (f" for {number}" * (number in past_nine), MUTED)
        keys.setdefault(face.id, []).append(ink((past_nine.get(number, str(number)), HEADING), said))
    return [ink(joined(names, " "), chip(face)) for face, names in keys.items()]


def tiles(selection: Selection, width: int) -> list[Content]:
    count = len(selection.options)
    span = min(_WIDEST, width // count)
    worded = span >= _WORDED
    gap = int(span not in (_WORDED, _SPELLED) and span > _NARROW)
    span = span - gap if worded else _NARROW
    drawn = [_tile(selection, place, span, worded) for place in range(count)]
    across = max(1, width // (span + gap))
    lines = [
        line for start in range(0, count, across) for line in beside(drawn[start : start + across], span, gap)
    ]
    if not worded:
        lines += flow(
            (ink((each.sign, each.style), (f" {name}", MUTED)) for name, each in SYMBOLS.items()), width
        )
    return [*lines, *_standing(selection, width)]


def _tile(selection: Selection, place: int, span: int, worded: bool) -> list[Content]:
    option, picked, inner = selection.options[place], place in selection.picked, span - 2
    face = option.face or ""
    corners, across, down = ("┏┓┗┛", "━", "┃") if picked else ("╭╮╰╯", "─", "│")
    edge = HEADING if picked else "$line"
    if worded:
        body = [
            ink(
                " " * (span not in (_WORDED, _SPELLED)),
                (f"{each.sign} {name if span >= _SPELLED else each.word}", each.style),
            )
            for name in _symbols(face)
            for each in [SYMBOLS[name]]
        ]
        body = [*(body or [ink(("blank".center(inner), MUTED))]), BLANK][:2]
    else:
        body = [centred(_signs(face) or ("·", MUTED), inner)]
    pointer = "▸" if place == selection.cursor else ""
    kind = f" {face.partition(':')[0]}" if worded else ""
    name = ink((f"{pointer}{place + 1}", "bold reverse" if pointer else "bold"), (kind, MUTED))
    verb = selection.prompt.kind.upper() if selection.prompt.kind in ("keep", "reroll") else "PICKED"
    mark = verb if picked else "no" if option.disabled else ""
    fill = "on $chosen" if picked else ""
    lines = [
        ink((corners[0], edge), name, (across * (inner - name.cell_length) + corners[1], edge)),
        *(ink((down, edge), fit(line, inner).stylize_before(fill), (down, edge)) for line in body),
        ink((corners[2] + mark.center(inner, across) + corners[3], edge)),
    ]
    return [clickable(line, f"pick({place})") for line in lines]


def _standing(selection: Selection, width: int) -> list[Content]:
    prompt, picked = selection.prompt, len(selection.picked)
    if picked > prompt.max:
        words = ink((f"Too many: put {picked - prompt.max} back.", "bold $error"))
    elif picked < prompt.min:
        words = ink((f"Pick {prompt.min - picked} more.", "bold $warning"))
    elif tally := selection.table.tally(selection.answer().choose):
        sums, _, verdict = tally.partition(": ")
        tone = {"succeeds": "$success", "fails": "$error"}.get(verdict, "$warning")
        words = joined([sums, (capital(verdict), f"bold {tone}")], " → ")
    else:
        words = ink("Enter rolls these again." if picked else "Enter leaves them as they lie.")
    count = ink((f"{picked} of {prompt.max} picked", MUTED))
    return (
        [spread(words, count, width)] if words.cell_length + count.cell_length < width else wrap(words, width)
    )
