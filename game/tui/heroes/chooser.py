"""A list that narrows as you type, with a line about the marked row and a panel beside it."""

from abc import abstractmethod
from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple, TypeVar

from textual import events
from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical, VerticalScroll
from textual.content import Content
from textual.screen import Screen

from engine.names import fold
from game.compendium import compendium
from game.compendium.entry import Entry
from game.tui.ink import HEADING, MUTED, Part, clickable, fit, flow, ink, spread, wrap
from game.tui.play.line import Line
from game.tui.widgets import Drawn

T = TypeVar("T")
_NARROWEST = 49  # The list on 80 columns, for before it has been laid out.


class Row(NamedTuple):
    id: str
    label: str
    effect: str = ""
    text: str = ""
    dim: bool = False


class _Rows(Drawn):
    def lines(self, width: int) -> Sequence[Content]:
        return self._draw(width)  # They depend on the height too, so they are not kept.


class Chooser(Screen[T]):
    AUTO_FOCUS = "Input"
    DEFAULT_CLASSES = "chooser"
    HINTS: tuple[Content, ...] = ()

    def __init__(self) -> None:
        super().__init__()
        self.line = Line(self._steer)
        self.line.suggester = None
        self.deeds_by_key: dict[str, Callable[[], None]] = {
            "up": partial(self.action_move, -1), "down": partial(self.action_move, 1),
            "pageup": partial(self.action_leap, -1), "pagedown": partial(self.action_leap, 1),
            "enter": self.action_take,
        }  # fmt: skip
        self.rows: Sequence[Row] = ()
        self.cursor = 0
        self._listed_for = ""

    @abstractmethod
    def offer(self, typed: str) -> Sequence[Row]:
        """The rows for what has been typed so far."""

    @abstractmethod
    def take(self, row: Row) -> None:
        """Acts on the row that was chosen."""

    def marked(self, row: Row | None) -> None:
        """Draws whatever depends on the marked row."""

    def terms(self) -> list[Entry]:
        """What the compendium opens at."""
        book = compendium()
        names = (name for row in self.rows[self.cursor :][:1] for name in (row.id, row.label))
        return [entry for name in names if (entry := book.named(name))][:1]

    def compose(self) -> ComposeResult:
        yield Drawn(id="header", classes="header")
        with Horizontal(id="desk"):
            with Vertical(id="asking"):
                yield Drawn(id="prompt")
                yield _Rows(id="rows")
                with VerticalScroll(id="reading", can_focus=False):
                    yield Drawn(id="detail")
                with Horizontal(id="foot"):
                    yield Drawn(lambda _: [ink(("›", HEADING))], "caret")
                    yield self.line
            with VerticalScroll(id="margin", can_focus=False):
                yield Drawn(id="summary")
        yield Drawn(lambda width: flow(self.HINTS, width), classes="keys")

    def panel(self, name: str) -> Drawn:
        return self.query_one(f"#{name}", Drawn)

    def relist(self, start: str = "") -> None:
        self._listed_for = self.line.value
        self.rows = self.offer(self._listed_for.strip())
        if not self._listed_for:  # A short list leaves more room for reading.
            most, rows = self.app.size.height // 3, self.panel("rows")
            width = rows.content_size.width or _NARROWEST
            needed = sum(len(_row(row, False, width)) for row in self.rows[: most + 1])
            few = needed <= most
            rows.styles.height = max(needed, 2) + 2 if few else "1fr"
            self.query_one("#reading").styles.height = "1fr" if few else 6
        self.cursor = next((place for place, row in enumerate(self.rows) if row.id == start), 0)
        self._draw()

    def say(self, words: Part) -> None:
        self.panel("detail").show(lambda width: wrap(words, width))

    def _draw(self) -> None:
        row = self.rows[self.cursor] if self.rows else None
        count = f"{self.cursor + 1} of {len(self.rows)}" * bool(row)
        self.panel("rows").show(self._lines, subtitle=count)
        self.query_one("#reading").scroll_home(animate=False)
        if row:
            effect = f" ({row.effect})" * bool(row.effect)
            self.say(
                ink((row.label.rstrip("."), "bold"), (effect, "$primary"), f". {row.text}" * bool(row.text))
            )
        else:
            self.say(("Nothing here matches that.", MUTED))
        self.marked(row)

    def _lines(self, width: int) -> list[Content]:
        height = max(1, self.panel("rows").content_size.height)
        first = max(0, self.cursor - height)  # No row farther off can be on show.
        lines: list[Content] = []
        middle = 0
        for place, row in enumerate(self.rows[first : self.cursor + height], first):
            current = place == self.cursor
            drawn = _row(row, current, width)
            middle = len(lines) + len(drawn) // 2 if current else middle
            lines += [
                clickable(line.stylize_before("bold on $chosen") if current else line, f"pick({place})")
                for line in drawn
            ]
        top = max(0, min(middle - height // 2, len(lines) - height))
        return lines[top : top + height]

    def _steer(self, pressed: str) -> bool:
        if (deed := self.deeds_by_key.get(pressed)) and self.is_active:
            deed()
        return bool(deed)

    def on_input_changed(self) -> None:
        self._catch_up()

    def _catch_up(self) -> None:
        """A key can arrive before the news that the line has changed."""
        if self.line.value != self._listed_for:
            self.relist()

    def on_mouse_scroll_down(self, _: events.MouseScrollDown) -> None:
        self.action_move(1)

    def on_mouse_scroll_up(self, _: events.MouseScrollUp) -> None:
        self.action_move(-1)

    def action_move(self, step: int) -> None:
        self._catch_up()
        self.cursor = (self.cursor + step) % max(1, len(self.rows))
        self._draw()

    def action_leap(self, way: int) -> None:
        """Through the text below the list if it does not all show, and otherwise through the list."""
        reading = self.query_one("#reading")
        if reading.scroll_y < reading.max_scroll_y if way > 0 else reading.scroll_y > 0:
            reading.scroll_relative(y=way * reading.size.height, animate=False)
        else:
            goal = self.cursor + way * self.panel("rows").content_size.height
            self.action_move(max(0, min(goal, len(self.rows) - 1)) - self.cursor)

    def action_pick(self, place: int) -> None:
        self.action_take() if place == self.cursor else self.action_move(place - self.cursor)

    def action_take(self) -> None:
        self._catch_up()
        if self.rows and self.is_active:
            self.take(self.rows[self.cursor])


def _row(row: Row, current: bool, width: int) -> list[Content]:
    """Choices are told apart by their last words as often as their first, so a long one takes another line."""
    first, *rest = wrap((row.label, MUTED * row.dim), width - 4)
    lines = [ink(("▸ " if current else "  ", HEADING), first), *(ink("    ", line) for line in rest)]
    effect = ink((row.effect, MUTED)).truncate(width - 4, ellipsis=True)
    if effect and lines[-1].cell_length + effect.cell_length + 2 > width:
        lines.append(ink())
    return [*(fit(line, width) for line in lines[:-1]), spread(lines[-1], effect, width)]


def matching(rows: Sequence[Row], typed: str) -> list[Row]:
    """By name first, and then by what it does."""
    wanted = fold(typed)
    found = [row for row in rows if wanted in fold(row.label) or wanted in fold(row.effect)]
    return sorted(found, key=lambda row: (fold(row.label) != wanted, wanted not in fold(row.label)))
