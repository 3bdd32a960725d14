"""A reader whose terms can be marked, and looked up in the compendium."""

from collections.abc import Callable
from functools import partial

from textual import events
from textual.binding import Binding
from textual.containers import VerticalScroll
from textual.content import Content
from textual.style import Style

from game.compendium.entry import Entry
from game.tui.dialogs import Reader
from game.tui.ink import Part, ink
from game.tui.widgets import Draw, Drawn, app_of


def term(part: Part, name: str = "") -> Content:
    """Text that the compendium explains, under `name` or else under its own words."""
    piece = ink(part)
    return piece.stylize(Style.from_meta({"term": name or piece.plain.strip()}))


def _terms_in(line: Content) -> list[tuple[int, int, str]]:
    marked = [span for span in line.spans if isinstance(span.style, Style) and "term" in span.style.meta]
    return sorted(
        (span.start, span.end, span.style.meta["term"]) for span in marked if isinstance(span.style, Style)
    )


class Glossed(Reader):
    """Up and down go from term to term. Beyond the last, they scroll."""

    KEYS = "↑↓ mark · F8 explains · PgDn scroll"
    BINDINGS = [
        Binding("down", "mark(1)", priority=True),
        Binding("up", "mark(-1)", priority=True),
        Binding("f8,ctrl+r", "app.rules"),
    ]

    def __init__(self, *pages: tuple[str, Draw], explain: Callable[[str], Entry | None], id: str) -> None:
        super().__init__(*((title, partial(self._marked, draw)) for title, draw in pages), id=id)
        self.explain, self.cursor = explain, 0
        self._rows: dict[str, int] = {}  # Each term, in the order read, and the line that it is on.

    def _marked(self, draw: Draw, width: int) -> list[Content]:
        lines = list(draw(width))
        self._rows = {}
        for row, line in enumerate(lines):
            for _, _, name in _terms_in(line):
                self._rows.setdefault(name, row)
        self.cursor = min(self.cursor, len(self._rows) - 1)
        name, row = list(self._rows.items())[self.cursor]
        for start, end, found in _terms_in(lines[row]):
            if found == name:
                lines[row] = lines[row].stylize("bold underline not dim $foreground on $chosen", start, end)
        return lines

    def terms(self) -> list[Entry]:
        """The marked one first, and the rest as they follow it."""
        names = list(self._rows)
        found = map(self.explain, names[self.cursor :] + names[: self.cursor])
        return list({entry.key: entry for entry in found if entry}.values())

    def action_mark(self, step: int) -> None:
        box = self.query_one(VerticalScroll)
        if not 0 <= self.cursor + step < len(self._rows):
            box.scroll_relative(y=step, animate=False)
            return
        self.cursor += step
        row, top = list(self._rows.values())[self.cursor], round(box.scroll_y)
        # A term's own text follows it, so a few lines are kept in view below.
        box.scroll_to(y=max(min(top, row - 2), row + 5 - box.size.height), animate=False)
        self.query_one(Drawn).show(self.pages[self.page][1])

    def on_mouse_down(self, event: events.MouseDown) -> None:
        if (name := event.style.meta.get("term")) in self._rows:
            self.action_mark(list(self._rows).index(name) - self.cursor)
            app_of(self).action_rules()
