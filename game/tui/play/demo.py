"""The play screen, playing itself until someone takes over."""

from collections.abc import Iterator, Sequence
from math import ceil

from msgspec.structs import replace
from textual.content import Content

from engine.flow.event import Event
from game.teaching.demo import Demonstration
from game.tui.app import FiveRings
from game.tui.ink import MUTED, ink, joined, key, wrap
from game.tui.palette import Deed
from game.tui.play.screen import Play
from game.tui.widgets import app_of
from saves.errors import SaveError

TICK = 0.2  # Seconds.
_MARKS = 5  # In the countdown to the next step.
_LOOKING = ("f1", "f2", "f3", "f4", "f5", "f8", "f9", "f10")  # These keys are left to do what they always do.


def begin(app: FiveRings, show: Demonstration | None = None) -> None:
    show = show or Demonstration()
    app.play(show.table, Demo(show))


class Demo(Play):
    def __init__(self, show: Demonstration) -> None:
        super().__init__(show.table)
        self.show: Demonstration | None = show  # None once it has been handed over.
        self.table.coach.on, self.choices.watched = False, True
        self._dwelt = 0.0  # The share of this decision's time that has passed.
        self._turned = 0.0  # The same, when the story's page was last turned.

    def on_mount(self) -> None:
        self._clock = self.set_interval(TICK, self._tick)

    def deeds(self) -> Iterator[Deed]:
        if self.show:
            yield "Take over", "play on from here yourself", self.action_take_over
            yield next(super().deeds())
        else:
            yield from super().deeds()

    def _tick(self) -> None:
        if not (self.show and self.is_active) or self.show.paused or self.voicing.busy:
            return
        before, unread = self._marks, self.reading.unread
        self._dwelt += TICK / max(TICK, self.show.seconds)
        # What time is left is shared among the pages still to be read.
        pages = 1 + ceil(max(1, self.story.below) / max(1, self.story.size.height - 1)) * unread
        if self._dwelt >= self._turned + (1 - self._turned) / pages and (unread or self.selection):
            self.action_take()
        elif self._marks != before:
            self._show_keys()

    @property
    def _marks(self) -> int:
        return min(_MARKS, ceil(self._dwelt * _MARKS))

    def _steer(self, pressed: str) -> bool:
        if not (self.show and self.is_active):
            return super()._steer(pressed)
        deeds = {
            "space": self.action_pause, "enter": self.action_take, "right": self.action_take, "t": self.action_take_over,
            "plus": self.action_faster, "equals_sign": self.action_faster, "minus": self.action_slower,
        }  # fmt: skip
        if deed := deeds.get(pressed.lower()):
            deed()
        elif pressed in ("escape", "pageup", "pagedown", "end", "shift+up", "shift+down"):
            if pressed == "pageup" and not self.show.paused:
                self.action_pause()
            return super()._steer(pressed)
        return not (pressed in _LOOKING or pressed.startswith("ctrl+"))

    def action_take(self) -> None:
        """A step: the next page of the story, or else the decision."""
        if self.show and self.reading.unread:
            self._turned = min(self._dwelt, 0.9)
            self.reading.read_on()
        elif self.show and self.selection:
            self._dwelt = self._turned = 0.0
            self._do(self.show.step)
        else:
            super().action_take()

    def action_pause(self) -> None:
        if self.show:
            self.show.paused = not self.show.paused
            self._show_keys()

    def action_faster(self) -> None:
        if self.show:
            self.show.faster()
            self._show_keys()

    def action_slower(self) -> None:
        if self.show:
            self.show.slower()
            self._show_keys()

    def action_take_over(self) -> None:
        if not self.show:
            return
        try:
            notice = self.show.hand_over()
        except SaveError as error:
            self.show.paused = True
            self.refuse(str(error))
            self._show_keys()
            return
        self._clock.stop()
        self.show, self.table.coach.on = None, app_of(self).settings.coach
        self.choices.watched = False
        self.line.clear()
        self.reading.reset()
        self.story.add([Event("notice", notice)])
        self._ask()

    def action_say(self, text: str) -> None:
        if text == "/undo":
            self.action_take_over()
        if not (self.show and text == "/undo"):
            super().action_say(text)

    def _marked(self) -> None:
        """The reason on show is for the suggestion, so a click does not move the mark from it."""
        self._ask() if self.show else super()._marked()

    def _ask(self, events: Sequence[Event] = ()) -> None:
        super()._ask(events)
        if self.show and (selection := self.selection) and selection.plan:
            selection.prompt = replace(selection.prompt, plan="")  # Each step of it is to be shown instead.
            self.choices.ask(selection)

    def _show_tips(self) -> None:
        if not (show := self.show):
            super()._show_tips()
            return
        panel = self._panel("tips")
        panel.display = bool(show.reason)
        panel.add_class("-across")
        panel.show(lambda width: wrap(show.reason, width, ("Why ", "bold $air")))

    @property
    def _reads_on(self) -> str:
        return "Enter" if self.show else super()._reads_on

    def _last_line(self) -> tuple[str, Content]:
        if not (show := self.show):
            return super()._last_line()
        hints = [
            key("Space", "play " if show.paused else "pause", "pause"),
            key("Enter", "step", "take"),
            key("+", "faster", "faster"),
            key("-", "slower", "slower"),
            key("T", "take over", "take_over"),
        ]
        countdown = "paused" if show.paused else "●" * self._marks + "○" * (_MARKS - self._marks)
        return "", joined([ink((f"{show.pace:g}s {countdown:<6}", MUTED)), *hints], "  ")
