"""The few widgets that every screen is built from."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, TypeVar, cast

from textual import events
from textual.await_complete import AwaitComplete
from textual.content import Content
from textual.dom import DOMNode
from textual.screen import ModalScreen, Screen
from textual.widget import Widget

from game.tui.ink import Part, flow, ink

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

    def show(self, draw: Draw, title: Part = "", subtitle: Part = "") -> None:
        before, width = self._drawn, self.content_size.width
        self._draw, self._drawn = draw, {}
        self.border_title, self.border_subtitle = ink(title) or None, ink(subtitle) or None
        # Laying out the screen costs far more than painting, so it is done only if the height changes.
        if self.display:
            self.refresh(layout=width not in before or len(before[width]) != len(self.lines(width)))

    def lines(self, width: int) -> Sequence[Content]:
        if width not in self._drawn:
            self._drawn[width] = self._draw(max(width, 12))
        return self._drawn[width]

    def get_content_height(self, container: object, viewport: object, width: int) -> int:
        return len(self.lines(width))

    def render(self) -> Content:
        return Content("\n").join(self.lines(self.content_size.width))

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
