"""Roll & Keep: the d10 dice of the older editions, which the supplements use."""

import re
from collections.abc import Sequence
from functools import cache
from math import comb
from typing import NamedTuple

from engine.flow.decision import Refusal

MOST = 10  # Dice rolled or kept.
PAST_TEN = 2  # What a die adds that can be neither.
RAISE = 5
LARGEST = 100  # Dice, or a bonus, in an expression.
_EXPRESSION = re.compile(r"(\d{1,9})k(\d{1,9})([+-]\d{1,9})?")


class Dice(NamedTuple):
    rolled: int
    kept: int
    bonus: int = 0
    emphasis: bool = False  # A 1 is rolled again, once.
    unskilled: bool = False  # A 10 does not explode.

    def __str__(self) -> str:
        return f"{self.rolled}k{self.kept}" + (f"{self.bonus:+}" if self.bonus else "")

    def limited(self, *, spare_die: bool = False) -> "Dice":
        """After the Ten Dice Rule. With `spare_die`, an odd die that makes no kept one adds 2."""
        extra = max(0, self.rolled - MOST)
        converted = min(extra // 2, max(0, MOST - self.kept))
        rolled, kept, extra = min(self.rolled, MOST), self.kept + converted, extra - 2 * converted
        past = max(0, kept - MOST) + (extra if kept >= MOST or spare_die else 0)
        return self._replace(rolled=rolled, kept=min(kept, rolled), bonus=self.bonus + PAST_TEN * past)

    def total(self, values: Sequence[int]) -> int:
        return sum(sorted(values, reverse=True)[: self.kept]) + self.bonus


def dice_in(text: str) -> Dice:
    """Reads "6k3+2"."""
    if not (found := _EXPRESSION.fullmatch("".join(text[:40].lower().replace("−", "-").split()))):
        raise Refusal(f"{text[:40]!r} is not a Roll & Keep expression, such as 5k3 or 6k3+2.")
    dice = Dice(int(found[1]), int(found[2]), int(found[3] or 0))
    if not (1 <= dice.rolled <= LARGEST and 1 <= dice.kept <= LARGEST and abs(dice.bonus) <= LARGEST):
        raise Refusal(
            f"{dice} is out of range: roll and keep from 1 to {LARGEST} dice, and add or take at most {LARGEST}."
        )
    if dice.rolled < min(dice.kept, MOST):
        raise Refusal(f"{dice} keeps more dice than it rolls. The number rolled comes first.")
    return dice


def values_in(text: str, dice: Dice) -> list[int]:
    """Reads real dice, each with its explosions added up: "5, 14, 1"."""
    words = text.replace(",", " ").split()
    if len(words) != dice.rolled:
        raise Refusal(f"{dice} rolls {dice.rolled} dice, not {len(words)}.")
    for word in words:
        if not re.fullmatch(r"[0-9]{1,3}", word) or not int(word) or (dice.unskilled and int(word) > 10):
            raise Refusal(
                f"A die cannot show {word[:20]!r}" + (" on an unskilled roll." if dice.unskilled else ".")
            )
        if int(word) % 10 == 0 and not dice.unskilled:
            raise Refusal(f"A die cannot stop at {word}. Roll the 10 again, and add it to that die.")
    return [int(word) for word in words]


def thrown(number: int, dice: Dice) -> list[int]:
    """The dice that one huge random number gives."""
    values = []
    for _ in range(dice.rolled):
        number, side = divmod(number, 10)
        if side == 0 and dice.emphasis:
            number, side = divmod(number, 10)
        value = side + 1
        while side == 9 and not dice.unskilled:
            number, side = divmod(number, 10)
            value += side + 1
        values.append(value)
    return values


def chance(dice: Dice, tn: int) -> float:
    """Of reaching the TN, for dice that are already limited."""
    return _reach(dice.rolled, dice.kept, tn - dice.bonus, dice.emphasis, dice.unskilled)


def contest(ours: Dice, theirs: Dice) -> float:
    """The chance of the higher total. A tie is no win."""
    found, total, reached = 0.0, theirs.kept + theirs.bonus, 1.0
    while reached > 1e-13:
        beyond = chance(theirs, total + 1)
        found += (reached - beyond) * chance(ours, total + 1)
        total, reached = total + 1, beyond
    return found


@cache
def _reach(rolled: int, kept: int, tn: int, emphasis: bool, unskilled: bool) -> float:
    """Every 10 beats every other die, and what it explodes into is the same problem with fewer dice."""
    if tn <= kept:
        return 1.0
    if not kept:
        return 0.0
    ten, found = 0.11 if emphasis else 0.1, 0.0
    for tens in range(rolled + 1):
        best = min(tens, kept)
        left = tn - 10 * best
        rest = 0.0
        for low, odds in _low(rolled - tens, kept - best, 9, emphasis):
            rest += odds * (low >= left if unskilled else _reach(tens, best, left - low, False, False))
        found += comb(rolled, tens) * ten**tens * rest
    return found


@cache
def _low(rolled: int, kept: int, highest: int, emphasis: bool) -> tuple[tuple[int, float], ...]:
    """Each total of the best few dice, with the chance of it and of no die being above `highest`."""
    one, other = (0.01, 0.11) if emphasis else (0.1, 0.1)
    if not kept or highest == 1:
        return ((kept, (one + other * (highest - 1)) ** rolled),)
    totals: dict[int, float] = {}
    for alike in range(rolled + 1):
        best, ways = min(alike, kept), comb(rolled, alike) * other**alike
        for low, odds in _low(rolled - alike, kept - best, highest - 1, emphasis):
            totals[low + best * highest] = totals.get(low + best * highest, 0.0) + ways * odds
    return tuple(totals.items())
