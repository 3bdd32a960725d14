"""The few widgets that every screen is built from."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, TypeVar, cast

from textual import events
from textual.await_complete import AwaitComplete
from textual.content import Content
from textual.dom import DOMNode
from textual.geometry import Region
from textual.screen import ModalScreen, Screen
from textual.strip import Strip
from textual.visual import Visual
from textual.widget import Widget

from game.tui.ink import BLANK, Part, flow, ink

if TYPE_CHECKING:
    from game.tui.app import FiveRings

Result = TypeVar("Result")
Draw = Callable[[int], Sequence[Content]]
WIDE, TALL = 120, 34  # The columns and rows from which a screen has the classes -wide and -tall.


def is_tall(node: DOMNode) -> bool:
    return node.app.size.height >= TALL


def app_of(node: DOMNode) -> "FiveRings":
    return cast("FiveRings", node.app)


class Page(Screen[Result]):
    """A screen that is dismissed once. A repeated key would otherwise close the one beneath it too."""

    def dismiss(self, result: Result | None = None) -> AwaitComplete:
        return super().dismiss(result) if self.is_active else AwaitComplete()


class Dialog(ModalScreen[Result], Page[Result]):
    pass


class Drawn(Widget):
    """Whatever lines a function gives for the width at hand."""

    ALLOW_SELECT = False

    def __init__(self, draw: Draw = lambda _: (), id: str | None = None, classes: str | None = None) -> None:
        super().__init__(id=id, classes=classes)
        self._draw = draw
        self._drawn: dict[int, Sequence[Content]] = {}
        self._captions = BLANK, BLANK
        self.auto_links = False  # Clicks are read in `on_click`, so no line need be searched for links.

    def show(self, draw: Draw, title: Part = "", subtitle: Part = "") -> None:
        self.paint(draw)
        self.caption(title, subtitle)

    def paint(self, draw: Draw) -> None:
        """Only the lines that change are painted, and the screen is laid out only if their number does."""
        width = self.content_size.width
        before = self._drawn.get(width)
        self._draw, self._drawn = draw, {}
        if not self.display or before is None or len(before) != len(self.lines(width)):
            self.refresh(layout=self.display)
        elif changed := [row for row, line in enumerate(self.lines(width)) if not line.is_same(before[row])]:
            self.refresh(*(Region(0, row, width, 1) for row in changed))

    def caption(self, title: Part, subtitle: Part) -> None:
        top, bottom = ink(title), ink(subtitle)
        if not (top.is_same(self._captions[0]) and bottom.is_same(self._captions[1])):
            self._captions = top, bottom
            self.border_title, self.border_subtitle = top or None, bottom or None

    def lines(self, width: int) -> Sequence[Content]:
        if width not in self._drawn:
            self._drawn[width] = self._draw(max(width, 12))
        return self._drawn[width]

    def get_content_height(self, container: object, viewport: object, width: int) -> int:
        return len(self.lines(width))

    def render(self) -> Content:
        return Content("\n").join(self.lines(self.content_size.width))

    def render_line(self, y: int) -> Strip:
        width, style = self.content_size.width, self.visual_style
        lines = self.lines(width)
        strips = Visual.to_strips(self, lines[y], width, 1, style) if y < len(lines) else []
        return strips[0] if strips else Strip.blank(width, style.rich_style)

    async def on_click(self, event: events.Click) -> None:
        if action := event.style.meta.get("action"):
            event.stop()
            await self.app.run_action(action, self.screen)


def keys(*hints: Content) -> Drawn:
    """The line at the foot of a screen."""
    return Drawn(lambda width: flow(hints, width, "   "), classes="keys")


def titled(widget: Widget, title: Part) -> Widget:
    widget.border_title = ink(title)
    return widget
