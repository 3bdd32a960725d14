"""The story so far, of which only a window is mounted."""

from textual.containers import VerticalScroll
from textual.content import Content
from textual.message import Message
from textual.widget import Widget

from engine.flow.event import Event
from game.table import Table
from game.tui.play.passages import Passage, speaking, words
from game.tui.widgets import app_of
from saves.errors import SaveError

WINDOW = 200
PAGE = 50
RECENT = 100  # Every passage adds to the cost of an answer, so fewer are kept unless the player reads back.


class Story(VerticalScroll, can_focus=False):
    class Moved(Message):
        """There may now be more to read below, or no more."""

    def __init__(self, table: Table) -> None:
        super().__init__(id="story")
        self.table = table
        self.numbers = table.numbers  # As it was when the passages were made.
        self.events: list[Event] = []  # All that can be shown without reading a chapter.
        self.shown: list[Passage] = []
        self._first = 0  # The place in `events` of the first that is shown.
        self._chapters = 0  # How many are still on disk.
        # A passage, and how far below the top of the view to hold it, until the player scrolls.
        self._pin: tuple[Widget, int] | None = None
        self.fresh: Widget | None = None  # Where the newest text begins, until the player does anything.
        self._paging = False
        self._streamed: dict[int, str] = {}  # A model's words so far, by the identity of their event.

    @property
    def below(self) -> float:
        """At least how many lines are still to be read."""
        return self.max_scroll_y - self.scroll_y + len(self.events) - self._first - len(self.shown)

    @property
    def at_fresh_text(self) -> bool:
        """Has the view come to rest at the start of new text, with no scrolling since?"""
        fresh = self.fresh
        return bool(
            fresh
            and self._pin == (fresh, 0)
            and fresh.virtual_region
            and fresh.virtual_region.y == self.scroll_y
        )

    @property
    def hides_harm(self) -> bool:
        """Is a wound, a condition or an outburst among what is still to be read?"""
        foot = self.scroll_y + self.size.height
        hidden = [passage.event for passage in self.shown if passage.virtual_region.bottom > foot]
        return any(event.kind in ("harm", "outburst") for event in hidden)

    def load(self, fresh: list[Event]) -> None:
        """The journal afresh, and then `fresh`, some of which may be its last entries."""
        self.numbers, self._chapters = self.table.numbers, self.table.journal.chapters
        new = {id(event) for event in fresh}
        self.events = self._visible([event for event in self.table.journal.events if id(event) not in new])
        self._reset(max(0, len(self.events) - PAGE))
        self._mount_to(len(self.events))
        self.add(fresh)

    def add(self, fresh: list[Event]) -> None:
        """New text is shown from its start."""
        if not (visible := self._visible(fresh)):
            if self.shown and self.below <= 0:  # A taller question must not cover the last of what was read.
                self._hold(self.shown[-1], 0)
            return
        start = len(self.events)
        self.events += visible
        if self._first + len(self.shown) < start:
            self._reset(max(0, start - PAGE))
        self._mount_to(min(len(self.events), start + RECENT))
        self._trim(RECENT, top=True)
        if not self._first and not self._chapters:
            self.shown[0].add_class("-first")
        self.fresh = self.shown[start - self._first]
        self._hold(self.fresh, 0)

    def stream(self, event: Event, text: str) -> None:
        self._streamed[id(event)] = text
        self._rewrite(event, speaking(event, text))

    def reword(self, event: Event) -> None:
        """Whatever was streamed gives way to the event's own text."""
        self._streamed.pop(id(event), None)
        self._rewrite(event, words(event))

    def _rewrite(self, event: Event, content: Content) -> None:
        for passage in self.shown:
            if passage.event is event:
                passage.rewrite(content)

    def _passage(self, event: Event) -> Passage:
        return Passage(event, self.numbers, self._streamed.get(id(event)))

    def turn(self, pages: int) -> None:
        self._pin = None
        self.scroll_to(y=self.scroll_y + pages * max(1, self.size.height - 1), animate=False, immediate=True)
        self._page()

    def to_end(self) -> None:
        self._reset(max(0, len(self.events) - PAGE))
        self._mount_to(len(self.events))
        if self.shown:
            self._hold(self.shown[-1], 0)

    def watch_scroll_y(self, old_value: float, new_value: float) -> None:
        super().watch_scroll_y(old_value, new_value)
        self.post_message(self.Moved())
        if not self._pin:
            self._page()

    def on_mouse_scroll_up(self) -> None:
        self._pin = None

    on_mouse_scroll_down = on_scroll_to = on_scroll_up = on_scroll_down = on_mouse_scroll_up

    def watch_virtual_size(self) -> None:
        self.call_after_refresh(self._settle)

    def on_resize(self) -> None:
        self._settle()

    def _visible(self, events: list[Event]) -> list[Event]:
        return [event for event in events if event.text and (self.numbers or not event.quiet)]

    def _reset(self, first: int) -> None:
        self._drop(self.shown)
        self.shown, self._first = [], first

    def _drop(self, passages: list[Passage]) -> None:
        for passage in passages:
            passage.display = False  # Removal takes a moment, and the next layout must not count them.
        self.remove_children(passages)

    def _mount_to(self, end: int) -> None:
        more = [self._passage(event) for event in self.events[self._first + len(self.shown) : end]]
        self.shown += more
        if more:
            self.mount_all(more)

    def _trim(self, most: int, *, top: bool) -> None:
        if (extra := len(self.shown) - most) > 0:
            gone, self.shown = (
                (self.shown[:extra], self.shown[extra:]) if top else (self.shown[most:], self.shown[:most])
            )
            self._first += extra * top
            self._drop(gone)

    def _page(self) -> None:
        if self._paging or not self.shown:
            return
        if self.scroll_y <= 0 and self._older():
            anchor, start = self.shown[0], max(0, self._first - PAGE)
            more = [self._passage(event) for event in self.events[start : self._first]]
            self.shown, self._first = more + self.shown, start
            self.mount_all(more, before=anchor)
            self._trim(WINDOW, top=False)
        elif self.scroll_y >= self.max_scroll_y and self.below > 0:
            anchor = self.shown[-1]
            self._mount_to(self._first + len(self.shown) + PAGE)
            self._trim(WINDOW, top=True)
        else:
            return
        self._paging = True
        self._hold(anchor, anchor.virtual_region.y - round(self.scroll_y))

    def _older(self) -> bool:
        """Is there anything before the window? A closed chapter is read if need be."""
        while not self._first and self._chapters:
            try:
                earlier = self._visible(self.table.chapter(self._chapters))
            except SaveError as error:
                app_of(self).complain(error)
                earlier = []
            self.events, self._first, self._chapters = earlier + self.events, len(earlier), self._chapters - 1
        return self._first > 0

    def _hold(self, passage: Widget, below_top: int) -> None:
        self._pin = passage, below_top
        self.call_after_refresh(self._settle)

    def _settle(self) -> None:
        if self._pin and self._pin[0].is_attached and (place := self._pin[0].virtual_region):
            self.scroll_to(y=place.y - self._pin[1], animate=False, immediate=True)
        self._paging = False
        self.post_message(self.Moved())
