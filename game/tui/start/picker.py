"""A list to choose from, whose marks can be read without colour."""

from collections.abc import Sequence

from textual import events
from textual.content import Content
from textual.message import Message
from textual.widgets import OptionList

from game.setup import Offering
from game.tui.ink import HEADING, MUTED, ink

_NAME_COLUMN = 16


class Picker(OptionList):
    """With `most` of 1, the choice is wherever the cursor is. Above that, Space ticks several.

    With `implied`, the cursor's row is the choice until something is ticked.
    With `repeats`, a row can be taken more than once.
    """

    class Changed(Message):
        def __init__(self, picker: "Picker") -> None:
            super().__init__()
            self.picker = picker

    def __init__(
        self, title: str, offerings: Sequence[Offering], *, id: str, most: int = 1, implied: bool = True,
        repeats: bool = False, ticked: Sequence[str] = (), start: str = "", column: int = _NAME_COLUMN,
    ) -> None:  # fmt: skip
        super().__init__(id=id, markup=False)
        self.border_title = ink(title)
        self.implied, self.repeats, self.column = implied, repeats, column
        self.stock(offerings, most, ticked, start)

    def stock(
        self, offerings: Sequence[Offering], most: int, ticked: Sequence[str] = (), start: str = ""
    ) -> None:
        self.offerings, self.most, self.ticked = offerings, most, list(ticked)
        self._marks = [""] * len(offerings)
        self.set_options([ink(each.name) for each in offerings])
        self.highlighted = next((place for place, each in enumerate(offerings) if each.id == start), 0)
        self._mark()

    @property
    def current(self) -> Offering:
        return self.offerings[self.highlighted or 0]

    @property
    def chosen(self) -> tuple[str, ...]:
        return tuple(self.ticked or [self.current.id] * self.implied)

    def on_key(self, event: events.Key) -> None:
        # A binding would run only after keys typed ahead of it had moved the focus on.
        if event.key in ("up", "down"):
            self.action_cursor_up() if event.key == "up" else self.action_cursor_down()
        elif event.key in ("left", "right"):
            self._add(1 if event.key == "right" else -1)
        elif event.key == "space":
            self._tick()
        else:
            return
        event.stop()

    def _tick(self) -> None:
        self._add(-len(self.ticked) if self.current.id in self.ticked else 1)

    def _add(self, more: int) -> None:
        name = self.current.id
        if self.most == 1 and self.implied:
            return
        if more < 0:
            for _ in range(min(-more, self.ticked.count(name))):
                self.ticked.remove(name)
        elif self.most == 1:
            self.ticked = [name]
        elif len(self.ticked) == self.most:
            self.notify(f"There is room for {self.most} at most.", severity="warning")
        elif self.repeats or name not in self.ticked:
            self.ticked.append(name)
        self._mark()

    def on_option_list_option_highlighted(self) -> None:
        self._mark()

    def on_option_list_option_selected(self) -> None:
        self._tick()  # Only a click selects.

    def on_focus(self, _: events.Focus) -> None:
        self.post_message(self.Changed(self))

    def _mark(self) -> None:
        span = min(self.column, max((len(each.name) for each in self.offerings), default=0))
        for place, each in enumerate(self.offerings):
            times = self.chosen.count(each.id)
            mark = "(•)" if times else "( )"
            if self.ticked or not self.implied:
                mark = f"[{times if times > 1 else 'x' if times else ' '}]"
            mark = ("▸" if place == self.highlighted else " ") + mark
            if mark != self._marks[place]:
                self._marks[place] = mark
                self.replace_option_prompt_at_index(place, _row(mark, each, bool(times), span))
        self.post_message(self.Changed(self))


def _row(mark: str, offering: Offering, chosen: bool, span: int) -> Content:
    name = f"{offering.name:<{span}}  " if offering.detail else offering.name
    return ink((mark, HEADING if chosen else MUTED), " ", name, (offering.detail, MUTED))
