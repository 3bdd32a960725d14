"""Modals, each with a typed result."""

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Vertical, VerticalScroll
from textual.widgets import Input, Static

from game.text import clean
from game.tui.ink import ink, key
from game.tui.widgets import Dialog, Draw, Drawn, keys, titled


class Confirm(Dialog[bool]):
    """Only Y says yes, so a stray Enter destroys nothing."""

    BINDINGS = [Binding("y", "dismiss(True)"), Binding("n,escape", "dismiss(False)")]

    def __init__(self, heading: str, question: str, deed: str, otherwise: str = "Leave it") -> None:
        super().__init__()
        self.heading, self.question, self.deed, self.otherwise = heading, question, deed, otherwise

    def compose(self) -> ComposeResult:
        hints = keys(key("Y", self.deed, "dismiss(True)"), key("N", self.otherwise, "dismiss(False)"))
        yield titled(Vertical(Static(ink(self.question)), hints, classes="dialog"), self.heading)


class Ask(Dialog[str | None]):
    BINDINGS = [Binding("escape", "dismiss(None)")]

    def __init__(self, heading: str, value: str = "") -> None:
        super().__init__()
        self.heading, self.value = heading, value

    def compose(self) -> ComposeResult:
        hints = keys(key("Enter", "Done"), key("Esc", "Cancel", "dismiss(None)"))
        yield titled(Vertical(Input(clean(self.value), compact=True), hints, classes="dialog"), self.heading)

    def on_input_submitted(self, event: Input.Submitted) -> None:
        self.dismiss(event.value)


class Reader(Dialog[None]):
    """Pages to read. Left and right turn them."""

    KEYS = "↑↓ scroll"
    BINDINGS = [
        Binding("escape,enter,q,f2,f3", "dismiss"),
        Binding("right,tab", "turn(1)", priority=True),
        Binding("left,shift+tab", "turn(-1)", priority=True),
    ]

    def __init__(self, *pages: tuple[str, Draw], id: str | None = None) -> None:
        super().__init__(id=id)
        self.pages, self.page = pages, 0

    def compose(self) -> ComposeResult:
        yield VerticalScroll(Drawn(), classes="reader")

    def on_mount(self) -> None:
        self.action_turn(0)

    def action_turn(self, step: int) -> None:
        self.page = (self.page + step) % len(self.pages)
        title, draw = self.pages[self.page]
        turning = f"←→ page {self.page + 1} of {len(self.pages)} · " * (len(self.pages) > 1)
        box = self.query_one(VerticalScroll)
        box.border_title, box.border_subtitle = ink(title), ink(f"{turning}{self.KEYS} · Esc close")
        box.scroll_home(animate=False)
        self.query_one(Drawn).show(draw)

    def on_click(self) -> None:
        if self.get_widget_at(*self.app.mouse_position)[0] is self:
            self.dismiss()
