"""The compendium: a list that narrows as you type, beside the marked entry."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from textual import events
from textual.app import ComposeResult
from textual.containers import Horizontal, VerticalScroll
from textual.content import Content

from game.compendium import compendium
from game.compendium.entry import CONTENTS, Entry
from game.compendium.reading import OURS
from game.tui.app import FiveRings
from game.tui.ink import BLANK, HEADING, MUTED, clickable, fit, flow, ink, joined, key, spread, wrap
from game.tui.play.line import Line
from game.tui.widgets import Drawn, Page

LINKS_SHOWN = 30  # The rest are a key away, in the list.


class Shelf(NamedTuple):
    """A list that has been left, to come back to."""

    title: str
    entries: Sequence[Entry]
    cursor: int
    typed: str


def from_anywhere(app: FiveRings) -> "Rules | None":
    """A screen says what its marked thing means with a `terms` method."""
    if isinstance(app.screen, Rules):
        return None
    return Rules(getattr(app.screen, "terms", list)())


class Rules(Page[None]):
    AUTO_FOCUS = "Input"

    def __init__(self, terms: Sequence[Entry] = (), typed: str = "") -> None:
        super().__init__(id="rules")
        self.book, self.line = compendium(), Line(self._steer)
        self.line.suggester, self.line.placeholder, self.line.value = None, " type to search", typed
        contents = [self.book.entries["rule/basics"], *self.book.lists]
        self.home = ("Here and now", [*terms]) if terms else ("Contents", contents)
        self.contents = contents
        self.heading = self.home[0]
        self.entries: Sequence[Entry] = self.home[1]
        self.cursor, self.typed = 0, ""
        self.trail: list[Shelf] = []
        self.deeds_by_key: dict[str, Callable[[], None]] = {
            "up": partial(self._move, -1), "down": partial(self._move, 1), "enter": self.action_open,
            "pageup": partial(self._read, -1), "pagedown": partial(self._read, 1), "tab": self.action_contents,
            "escape": self.action_back, "f8": self._close, "ctrl+r": self._close,
        }  # fmt: skip

    def compose(self) -> ComposeResult:
        with Horizontal(id="foot"):
            yield Drawn(lambda _: [ink(("›", HEADING))], "caret")
            yield self.line
        with Horizontal(id="spread"):
            yield Drawn(id="index")
            with VerticalScroll(id="leaf", can_focus=False):
                yield Drawn(id="entry")
        hints = (
            key("↑↓", "move"), key("Enter", "related", "open"), key("PgDn", "read on"),
            key("Tab", "contents", "contents"), key("Esc", "back", "back"),
        )  # fmt: skip
        yield Drawn(lambda width: flow(hints, width, "   "), classes="keys")

    def on_mount(self) -> None:
        self._catch_up()
        self._draw()

    def on_resize(self) -> None:
        self._draw()

    @property
    def entry(self) -> Entry | None:
        return self.entries[self.cursor] if self.entries else None

    def _steer(self, pressed: str) -> bool:
        if not self.is_active:
            return True
        self._catch_up()
        if not self.line.value and pressed in ("left", "right"):
            self.action_open() if pressed == "right" else self._retrace()
        elif deed := self.deeds_by_key.get(pressed):
            deed()
        else:
            return False
        return True

    def on_input_changed(self) -> None:
        self._catch_up()

    def _catch_up(self) -> None:
        """A key can arrive before the news that the line has changed."""
        if (typed := self.line.value) != self.typed:
            self._show(
                Shelf("Found", self.book.search(typed), 0, typed)
                if typed.strip()
                else Shelf(*self.home, 0, typed)
            )

    def _show(self, shelf: Shelf) -> None:
        self.heading, self.entries, self.cursor, self.typed = shelf
        self.line.value, self.line.cursor_position = shelf.typed, self.line.cursor_position
        self._draw()

    def _go(self, title: str, entries: Sequence[Entry], cursor: int = 0) -> None:
        self.trail.append(Shelf(self.heading, self.entries, self.cursor, self.typed))
        self._show(Shelf(title, entries, cursor, ""))

    def action_open(self, place: int = 0) -> None:
        if (entry := self.entry) and place < len(entry.see):
            self._go(entry.name, self.book.related(entry), place)

    def action_contents(self) -> None:
        if self.entries is not self.contents:
            self._go("Contents", self.contents)

    def action_pick(self, place: int) -> None:
        self.action_open() if place == self.cursor else self._move(place - self.cursor)

    def _retrace(self) -> None:
        if self.trail:
            self._show(self.trail.pop())
            self.line.cursor_position = len(self.line.value)

    def action_back(self) -> None:
        self._retrace() if self.trail else self._close()

    def _close(self) -> None:
        self.dismiss()

    def _move(self, step: int) -> None:
        if self.entries:
            self.cursor = (self.cursor + step) % len(self.entries)
            self._draw()

    def _read(self, pages: int) -> None:
        leaf = self.query_one("#leaf")
        leaf.scroll_relative(y=pages * max(1, leaf.size.height - 2), animate=False)

    def on_mouse_scroll_down(self, event: events.MouseScrollDown) -> None:
        self._wheel(event, 1)

    def on_mouse_scroll_up(self, event: events.MouseScrollUp) -> None:
        self._wheel(event, -1)

    def _wheel(self, event: events.MouseEvent, step: int) -> None:
        if event.screen_x < self.query_one("#index").region.right and 0 <= self.cursor + step < len(
            self.entries
        ):
            self._move(step)

    def _draw(self) -> None:
        entry, leaf = self.entry, self.query_one("#leaf")
        count = f"{self.cursor + 1} of {len(self.entries)}" * bool(entry)
        self.query_one("#index", Drawn).show(self._index, self.heading, count)
        leaf.border_title = ink(entry.name if entry else "")
        leaf.scroll_home(animate=False)
        nothing = "Nothing matches that. Try fewer letters, or Tab for the contents."
        draw = partial(self._page, entry) if entry else lambda width: wrap((nothing, MUTED), width)
        self.query_one("#entry", Drawn).show(draw)

    def _index(self, width: int) -> list[Content]:
        height = max(1, self.app.size.height - 4)
        top = max(0, min(self.cursor - height // 2, len(self.entries) - height))
        mixed = len({entry.kind for entry in self.entries}) > 1
        lines = []
        for place, entry in enumerate(self.entries[top : top + height], top):
            current = place == self.cursor
            aside = str(len(entry.see)) if entry.kind == CONTENTS else entry.sort * mixed
            aside *= len(entry.name) + len(aside) + 3 <= width
            line = spread(ink(("▸ " if current else "  ", HEADING), entry.name), (aside, MUTED), width)
            lines.append(
                clickable(line.stylize_before("bold on $chosen") if current else line, f"pick({place})")
            )
        return lines

    def _page(self, entry: Entry, width: int) -> list[Content]:
        facts = [(entry.sort, MUTED), (entry.facts, "bold"), (OURS * entry.ours, "italic $accent")]
        lines = [*wrap(joined(facts), width), BLANK] * (entry.kind != CONTENTS)
        for paragraph in entry.text.split("\n\n"):
            lines += [*wrap(paragraph, width), BLANK]
        span = max((len(name) for name, _ in entry.rows), default=0) + 2
        for name, text in entry.rows:
            lines += wrap(text, width, fit((name, HEADING), span))
        related = self.book.related(entry)
        links = [
            clickable(ink((other.name, "$water")).truncate(width, ellipsis=True), f"open({place})")
            for place, other in enumerate(related[:LINKS_SHOWN])
        ]
        links += [key("Enter", f"for {len(related) - LINKS_SHOWN} more", "open")] * (
            len(related) > LINKS_SHOWN
        )
        lead = [ink(("See also", HEADING))] * (bool(links) and entry.kind != CONTENTS)
        return [*lines, *[BLANK] * bool(entry.rows and links), *flow([*lead, *links], width, " · ")]
