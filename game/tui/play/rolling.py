"""The keys of a roll of real dice: the last die gives the answer, and Backspace takes it back."""

from collections.abc import Callable
from time import monotonic
from typing import NamedTuple

from game.table import Table
from game.tui.play.line import Line
from game.tui.play.selection import Selection

HABIT = (
    0.5  # Seconds. An Enter this soon after the last die was meant for the dice, and not for what follows.
)
_CHARACTERS = {"minus": "-", "equals_sign": "=", "space": " "}


class Given(NamedTuple):
    text: str
    onward: bool
    led_to: object  # The decision that came next.
    at: float


class Rolling:
    def __init__(self, table: Table, line: Line, say: Callable[[str], None]) -> None:
        self.table, self.line, self.say = table, line, say
        self.selection: Selection | None = None
        self._given: Given | None = None

    @property
    def correctable(self) -> bool:
        return bool(self._given and self._given.led_to is self.table.driver.decision)

    def ask(self, selection: Selection | None) -> None:
        before, self.selection = self.selection, selection
        if selection and selection.handful and before and before.prompt.plan:
            selection.onward = self.table.following  # A plan that was turned down stays so.

    def steer(self, pressed: str) -> bool:
        """Was the key for the dice? Raises Refusal for a face that the die does not have."""
        if (given := self._given) and self.correctable and not self.line.value:
            if pressed in ("enter", "space") and monotonic() - given.at < HABIT:
                return True
            if pressed == "backspace":
                self._reopen(given)
                return True
        self._given = None
        if not (selection := self.selection) or not (handful := selection.handful):
            return False
        if pressed == "tab":
            selection.toggle_extra()
            return True
        if self.line.value:
            self.table.following = selection.onward
        start, end = sorted(self.line.selection)
        if end < len(self.line.value):
            return False  # A number in the middle is being mended, and Enter will say when that is done.
        handful.text, character = self.line.value[:start], _CHARACTERS.get(pressed, pressed)
        if pressed == "backspace":
            taken = start == end and handful.take_back()
        else:
            taken = len(character) == 1 and handful.press(character)
        if taken:
            self._write(handful.text)
            # With no undo a slip could not be mended afterwards, so the roll waits for Enter.
            if handful.whole and self.table.driver.depth > 1:
                self._give(selection, handful.text)
        return taken

    def _give(self, selection: Selection, text: str) -> None:
        asked, self.table.following = self.table.driver.decision, selection.onward
        self.say(text)
        if self.table.driver.decision is not asked:
            self._given = Given(text, selection.onward, self.table.driver.decision, monotonic())

    def _reopen(self, given: Given) -> None:
        self._given = None
        self.say("/undo")
        if (
            self.table.driver.decision is not given.led_to
            and self.selection
            and (handful := self.selection.handful)
        ):
            self.selection.onward, handful.text = given.onward, given.text
            handful.take_back()
            self._write(handful.text)

    def _write(self, text: str) -> None:
        self.line.value = text
        self.line.cursor_position = len(text)
