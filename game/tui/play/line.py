"""The input line, which always has the focus."""

from collections.abc import Callable

from textual import events
from textual.strip import Strip
from textual.suggester import SuggestFromList
from textual.visual import Visual
from textual.widgets import Input

from game.commands import COMMANDS
from game.tui.ink import fit
from game.tui.play import secrecy
from game.typed import LONGEST


class Line(Input):
    """Offers each key to `steer` first. Bindings would run out of turn with keys typed ahead of them."""

    secret = False

    def __init__(self, steer: Callable[[str], bool]) -> None:
        suggester = SuggestFromList([f"/{name}" for name in COMMANDS])
        super().__init__(
            suggester=suggester, max_length=LONGEST, compact=True, select_on_focus=False, id="line"
        )
        self.cursor_blink = False
        self.steer = steer

    @property
    def hides_answer(self) -> bool:
        """A /command is no secret."""
        return self.secret and bool(self.value) and not self.value.lstrip().startswith("/")

    def render_line(self, y: int) -> Strip:
        if not self.hides_answer:
            return super().render_line(y)
        width = self.size.width
        return Visual.to_strips(self, fit(secrecy.MASK, width), width, 1, self.visual_style)[0]

    def on_key(self, event: events.Key) -> None:
        if not self.steer(event.key):
            if event.key != "backspace":
                return
            self.action_delete_left()
        event.stop()
        event.prevent_default()
