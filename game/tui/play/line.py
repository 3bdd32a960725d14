"""The input line, which always has the focus."""

from collections.abc import Callable

from textual import events
from textual.suggester import SuggestFromList
from textual.widgets import Input

from game.commands import COMMANDS
from game.typed import LONGEST


class Line(Input):
    """Offers each key to `steer` first. Bindings would run out of turn with keys typed ahead of them."""

    def __init__(self, steer: Callable[[str], bool]) -> None:
        suggester = SuggestFromList([f"/{name}" for name in COMMANDS])
        super().__init__(
            suggester=suggester, max_length=LONGEST, compact=True, select_on_focus=False, id="line"
        )
        self.cursor_blink = False
        self.steer = steer

    def on_key(self, event: events.Key) -> None:
        if not self.steer(event.key):
            if event.key != "backspace":
                return
            self.action_delete_left()
        event.stop()
        event.prevent_default()
