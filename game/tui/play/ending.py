"""The last page."""

from typing import Literal

from textual import events
from textual.app import ComposeResult
from textual.containers import Vertical, VerticalScroll
from textual.content import Content

from game.onward import ways_on
from game.table import Table
from game.tui.ink import BLANK, HEADING, MUTED, RINGS, centred, clickable, flow, ink, joined, wrap
from game.tui.widgets import Dialog, Drawn, titled

Next = Literal["onward", "new", "arena", "undo", "read", "title"]
_WAYS_ON: dict[Next, tuple[str, str]] = {
    "onward": ("c", "Carry on"),
    "title": ("t", "Title"),
    "new": ("n", "New game"),
    "arena": ("a", "Arena"),
    "undo": ("u", "Undo"),
    "read": ("r", "Read back"),
}


class Ending(Dialog[Next]):
    AUTO_FOCUS = ""

    def __init__(self, table: Table) -> None:
        super().__init__()
        self.table, self.place = table, 0
        self.stories = ways_on(table)
        self.ways = {name: way for name, way in _WAYS_ON.items() if self.stories or name != "onward"}

    def compose(self) -> ComposeResult:
        page = VerticalScroll(Drawn(self._page), can_focus=False)
        yield titled(
            Vertical(page, Drawn(self._menu, "ways-on"), classes="dialog"), self.table.here().adventure
        )

    def on_mount(self) -> None:
        self.call_after_refresh(self._offer_more)

    def _offer_more(self) -> None:
        if self.query_one(VerticalScroll).max_scroll_y:
            self.query_one(".dialog").border_subtitle = ink("↓ or Space reads on")

    def _page(self, width: int) -> list[Content]:
        told = self.table.journal.events
        start = next(
            (place for place in reversed(range(len(told))) if told[place].kind == "ending"), len(told)
        )
        lines = [centred(joined((("○", f"bold ${ring}") for ring in RINGS), " "), width)]
        for event in told[start:]:
            if event.kind == "ending":
                lines.append(centred((event.text, HEADING), width))
            elif event.kind == "narration":
                lines += [BLANK, *wrap(event.text, width)]
        lines.append(BLANK)
        for sheet in self.table.sheets():
            figures = f"Honor {sheet.honor} · Glory {sheet.glory} · Status {sheet.status} · {sheet.xp} XP"
            lines += wrap(joined([(sheet.person.name, "bold"), sheet.person.state, (figures, MUTED)]), width)
        if self.stories:
            lines += [BLANK, *wrap(("Carry on, with the people you met, into:", HEADING), width)]
            for story in self.stories:
                lines += wrap(joined([story.name, (story.detail, MUTED)]), width)
        return lines

    def _menu(self, width: int) -> list[Content]:
        def one(name: Next, letter: str, label: str) -> Content:
            current = name == list(self.ways)[self.place]
            words = ink(("▸" if current else " ", HEADING), (letter.upper(), HEADING), f" {label} ")
            return clickable(
                words.stylize_before("bold on $chosen") if current else words, f"dismiss({name!r})"
            )

        return [
            centred(line, width)
            for line in flow((one(name, *rest) for name, rest in self.ways.items()), width)
        ]

    def on_key(self, event: events.Key) -> None:
        shortcuts: dict[str, Next] = {letter: name for name, (letter, _) in self.ways.items()}
        shortcuts |= {"enter": list(self.ways)[self.place], "escape": "read", "f4": "undo", "ctrl+z": "undo"}
        page = self.query_one(VerticalScroll)
        leap = page.size.height - 1
        scrolls = {"up": -1, "down": 1, "pageup": -leap, "pagedown": leap, "space": leap}
        if event.key in shortcuts:
            event.stop()
            self.dismiss(shortcuts[event.key])
        elif event.key in ("left", "right"):
            self.place = (self.place + (1 if event.key == "right" else -1)) % len(self.ways)
            self.query_one("#ways-on", Drawn).show(self._menu)
        elif event.key in scrolls:
            page.scroll_relative(y=scrolls[event.key], animate=False)
