"""Reading the faces of real dice, as people type them."""

import re
from collections.abc import Sequence

from engine.dice.faces import SIDES, SYMBOLS, Die, Face
from engine.flow.decision import Refusal
from engine.words import count, listed

# The first letters of success and strife clash, so strife is t, for its third.
LETTERS = {"e": "explosive", "x": "explosive", "s": "success", "o": "opportunity", "t": "strife"}
SYMBOL_KEY = "s success, e explosive, o opportunity, t strife, b blank"


def faces_in(text: str, dice: Sequence[Die]) -> list[Face]:
    """Ring dice first: "4 6 11", or "4611", or "st b o", or "success+strife blank"."""
    words = text.lower().replace(",", " ").split()
    if len(words) < len(dice) and (numbers := _run_together(words, dice)):
        words = numbers
    if len(words) != len(dice):
        if len(words) < len(dice) and any(re.fullmatch("(?!1[0-2]$)[0-9]{2,}", word) for word in words):
            raise Refusal(f"Those figures do not make {asked_for(dice)}. Ring dice come first.")
        raise Refusal(f"That is {count(len(words), 'die', 'dice')}, and the roll is {asked_for(dice)}.")
    return [_face(word, die, place) for place, (word, die) in enumerate(zip(words, dice, strict=True), 1)]


def numbers_so_far(text: str, dice: Sequence[Die]) -> list[int] | None:
    """A row that is still being typed, with 10, 11 and 12 read wherever they can be. None if it is anything else."""
    numbers = []
    for die in dice:
        if not (found := re.match("[ ,]*([1-6])" if die == "ring" else "[ ,]*(1[0-2]|[1-9])", text)):
            break
        numbers.append(int(found[1]))
        text = text[found.end() :]
    return None if text.strip(" ,") else numbers


def asked_for(dice: Sequence[Die]) -> str:
    return listed([f"{dice.count(die)} {die.title()} (d{len(SIDES[die])})" for die in SIDES if die in dice])


def _run_together(words: Sequence[str], dice: Sequence[Die]) -> list[str]:
    """Numbers need no spaces between them, so long as there is only one way to part them."""
    if len(words) > 1:  # An 11 that stands apart is one die, or a die left out would go unnoticed.
        words = [f"<{word}>" if word in ("10", "11", "12") else word for word in words]
    readings = []
    for skill in ("1[0-2]|[1-9]", "[1-9]|1[0-2]"):  # The reading with its 10s soonest, and with them last.
        pattern = " ?".join("([1-6])" if die == "ring" else f"({skill}|<1[0-2]>)" for die in dice)
        if found := re.fullmatch(pattern, " ".join(words)):
            readings.append([number.strip("<>") for number in found.groups()])
    if readings and readings[0] != readings[1]:
        raise Refusal(f"That may be {' '.join(readings[0])} or {' '.join(readings[1])}. Put in the spaces.")
    return readings[0] if readings else []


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
        f"Die {place} is a {die.title()} die (d{len(sides)}), which cannot show {word[:20]!r}. Ring dice come first."
        + f" The symbols are {SYMBOL_KEY}." * (not word.isdigit())
    )
