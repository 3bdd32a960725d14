"""Real dice as they are keyed in, one key to a die."""

import re
from collections.abc import Sequence

from engine.dice.faces import SIDES, Die, Face
from engine.dice.typed import faces_in, numbers_so_far
from engine.flow.decision import Refusal

PAST_NINE = {"0": 10, "-": 11, "=": 12}  # The row of number keys has twelve, as a Skill die has sides.


class Handful:
    def __init__(self, dice: Sequence[Die]) -> None:
        self.dice = dice
        self.text = ""  # What is on the input line.

    @property
    def numbers(self) -> list[int]:
        return numbers_so_far(self.text, self.dice) or []

    @property
    def next_die(self) -> Die:
        return self.dice[min(len(self.numbers), len(self.dice) - 1)]

    @property
    def undecided(self) -> bool:
        """Might the last 1 yet become 10, 11 or 12?"""
        numbers = self.numbers
        return self.text.endswith("1") and numbers[-1:] == [1] and self.dice[len(numbers) - 1] == "skill"

    @property
    def whole(self) -> bool:
        return len(self.numbers) == len(self.dice) and not self.undecided

    @property
    def faces(self) -> list[Face]:
        """What Enter would make of the line, if it would take it."""
        try:
            return faces_in(self.text, self.dice)
        except Refusal:
            return []

    def press(self, character: str) -> bool:
        """Adds it to the line, unless it is no part of a row of numbers. A face that cannot be is refused."""
        numbers = numbers_so_far(self.text, self.dice)
        if numbers is None or character not in "0123456789-= " or (character == " " and not numbers):
            return False
        if character == " ":
            self._write(numbers)
        elif self.undecided and character in "012":
            self._write([*numbers[:-1], 10 + int(character)])
        else:
            self._write([*numbers, self._next_number(character)], settled=character != "1")
        return True

    def _next_number(self, character: str) -> int:
        numbers = self.numbers
        if len(numbers) == len(self.dice):
            raise Refusal("Every die has its number. Enter takes them, and Backspace takes one back.")
        number = PAST_NINE.get(character) or int(character)
        if number > len(SIDES[self.next_die]):
            raise Refusal(
                f"Die {len(numbers) + 1} is a Ring die (d6), which cannot show {number}. Ring dice come first."
            )
        return number

    def _write(self, numbers: list[int], *, settled: bool = True) -> None:
        """Each die stands apart, or 1 12, 11 2 and 1 1 2 would read alike."""
        self.text = " ".join(map(str, numbers)) + " " * settled

    def take_back(self) -> bool:
        """Removes the last die's number, if the line is numbers."""
        if numbers := self.numbers:
            self.text = re.sub(rf"{numbers[-1]}[ ,]*$", "", self.text)
        return bool(numbers)
