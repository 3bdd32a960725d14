"""The last page."""

from typing import Literal

from textual import events
from textual.app import ComposeResult
from textual.containers import Vertical, VerticalScroll
from textual.content import Content
from textual.screen import ModalScreen

from game.table import Table
from game.tui.ink import BLANK, HEADING, MUTED, RINGS, ink, joined, wrap
from game.tui.title import menu_row
from game.tui.widgets import Drawn, titled

Next = Literal["new", "arena", "undo", "read", "title"]
_WAYS_ON: dict[Next, tuple[str, str]] = {
    "title": ("t", "Title screen"),
    "new": ("n", "New game"),
    "arena": ("a", "Arena"),
    "undo": ("u", "Undo your last answer"),
    "read": ("r", "Read the story again"),
}


class Ending(ModalScreen[Next]):
    AUTO_FOCUS = ""

    def __init__(self, table: Table) -> None:
        super().__init__()
        self.table, self.place = table, 0

    def compose(self) -> ComposeResult:
        page = VerticalScroll(Drawn(self._page))
        yield titled(
            Vertical(page, Drawn(self._menu, "ways-on"), classes="dialog"), self.table.here().adventure
        )

    def _page(self, width: int) -> list[Content]:
        told = self.table.journal.events
        start = next(
            (place for place in reversed(range(len(told))) if told[place].kind == "ending"), len(told)
        )
        lines = [joined((("○", f"bold ${ring}") for ring in RINGS), " ").center(width)]
        for event in told[start:]:
            if event.kind == "ending":
                lines += ink((event.text, HEADING)).wrap(width)[:1]
                lines[-1] = lines[-1].center(width)
            elif event.kind == "narration":
                lines += [BLANK, *wrap(event.text, width)]
        lines.append(BLANK)
        for sheet in self.table.sheets():
            figures = f"Honor {sheet.honor} · Glory {sheet.glory} · Status {sheet.status} · {sheet.xp} XP"
            lines += wrap(joined([(sheet.person.name, "bold"), sheet.person.state, (figures, MUTED)]), width)
        return lines

    def _menu(self, width: int) -> list[Content]:
        return [
            menu_row(label, letter, width, current=place == self.place, action=f"dismiss({name!r})")
            for place, (name, (letter, label)) in enumerate(_WAYS_ON.items())
        ]

    def on_key(self, event: events.Key) -> None:
        shortcuts: dict[str, Next] = {letter: name for name, (letter, _) in _WAYS_ON.items()}
        shortcuts |= {"enter": list(_WAYS_ON)[self.place], "escape": "read", "f4": "undo", "ctrl+z": "undo"}
        if event.key in shortcuts and self.is_active:
            event.stop()
            self.dismiss(shortcuts[event.key])
        elif event.key in ("up", "down"):
            self.place = (self.place + (1 if event.key == "down" else -1)) % len(_WAYS_ON)
            self.query_one("#ways-on", Drawn).show(self._menu)
        elif event.key in ("pageup", "pagedown", "space"):
            page = self.query_one(VerticalScroll)
            page.scroll_relative(
                y=(page.size.height - 1) * (-1 if event.key == "pageup" else 1), animate=False
            )
