"""Reading the faces of real dice, as people type them."""

import re
from collections.abc import Sequence

from engine.dice.faces import SIDES, SYMBOLS, Die, Face
from engine.flow.decision import Refusal
from engine.words import count

# The first letters of success and strife clash, so strife is t, for its third.
LETTERS = {"e": "explosive", "x": "explosive", "s": "success", "o": "opportunity", "t": "strife"}
HOW = (
    "a number on a plain d6 or d12, or its symbols: s success, e explosive, o opportunity, t strife, b blank"
)


def faces_in(text: str, dice: Sequence[Die]) -> list[Face]:
    """One word for each die, Ring dice first: "4 6 11", or "st b o", or "success+strife blank"."""
    words = text.lower().replace(",", " ").split()
    if len(words) != len(dice):
        advice = " Put a space between them." * (len(words) < len(dice))
        raise Refusal(
            f"That is {count(len(words), 'die', 'dice')}, and {count(len(dice), 'was', 'were')} rolled.{advice}"
        )
    return [_face(word, die, place) for place, (word, die) in enumerate(zip(words, dice, strict=True), 1)]


def _face(word: str, die: Die, place: int) -> Face:
    sides = SIDES[die]
    if re.fullmatch(r"[0-9]{1,2}", word) and 1 <= int(word) <= len(sides):
        return sides[int(word) - 1]
    parts = re.split(r"[+/&]", word)
    if not all(part in (*SYMBOLS, "blank") for part in parts):
        parts = ["blank"] if word in ("b", "-") else [LETTERS.get(letter, "?") for letter in "".join(parts)]
    for side in sides:
        if sorted(side.symbols.split("+")) == sorted(parts):
            return side
    raise Refusal(
        f"Die {place} is a {die.title()} die (d{len(sides)}), which cannot show {word[:20]!r}. Give {HOW}."
    )
