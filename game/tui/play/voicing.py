"""A model's part in the play screen. It is asked on a thread, so that no key waits for it."""

import threading
from collections.abc import Callable
from functools import partial
from time import monotonic

from engine.flow.event import Event
from game.speech import cue_for
from game.table import Table
from game.tui.play.story import Story
from game.tui.widgets import app_of
from game.voice.cue import Cue, Doubt
from game.voice.voice import Voice, Worded
from saves.errors import SaveError

Post = Callable[[Callable[[], None]], None]  # Has something done on the screen's own thread.
Stopped = Callable[[], bool]

REPAINT = 0.08  # Seconds between repaints of a streaming line, which leaves most frames to the keys.
TYPING = 0.3  # A repaint makes the next one wait, so the stream holds still this long after a key.


class Voicing:
    def __init__(self, table: Table, story: Story) -> None:
        self.table, self.story = table, story
        self._lines: list[Event] = []  # Still to be worded. The first is streaming.
        self._reading = False
        self._stop = threading.Event()
        self._painted = 0.0
        self._pressed = 0.0
        self._latest: str | None = None  # Words that wait for the next repaint.

    @property
    def busy(self) -> bool:
        return bool(self._lines) or self._reading

    def word(self, events: list[Event]) -> None:
        """Called before the story shows these. Newer speech cuts older speech short."""
        voice = self.table.voice
        if not voice or voice.resting:
            return
        if cues := [(event, cue) for event in events if (cue := cue_for(self.table, event))]:
            self.skip()
            self._lines = [event for event, _ in cues]
            for event in self._lines:
                self.story.stream(event, "")
            self._start(partial(self._speak, voice, [cue for _, cue in cues]))

    def read(self, voice: Voice, doubt: Doubt, then: Callable[[Worded], None]) -> None:
        self.skip()
        self._reading = True

        def heard(proposal: Worded) -> None:
            self._reading = False
            then(proposal)

        self._start(lambda post, stopped: post(partial(heard, voice.read(doubt, stopped))))

    def key_pressed(self) -> None:
        self._pressed = monotonic()

    def drop_reading(self) -> None:
        if self._reading:
            self.skip()

    def hang_up(self) -> None:
        self._stop.set()

    def skip(self) -> None:
        """The written lines stand."""
        self.hang_up()
        lines, self._lines, self._reading = self._lines, [], False
        for event in lines:
            self.story.reword(event)

    def _start(self, job: Callable[[Post, Stopped], None]) -> None:
        stop = self._stop = threading.Event()
        self._painted, self._latest = 0.0, None

        def post(deed: Callable[[], None]) -> None:
            if not stop.is_set():
                self.story.call_later(lambda: None if stop.is_set() else deed())

        threading.Thread(target=job, args=(post, stop.is_set), name="voice", daemon=True).start()

    def _speak(self, voice: Voice, cues: list[Cue], post: Post, stopped: Stopped) -> None:
        for cue in cues:
            worded = voice.word(cue, lambda text: post(partial(self._stream, text)), stopped)
            post(partial(self._finish, worded))
            if stopped() or voice.failing:  # After a fault the rest do not wait out a deadline each.
                post(self.skip)
                return

    def _stream(self, text: str) -> None:
        waiting, self._latest = self._latest is not None, text
        if not waiting:
            self._paint()

    def _paint(self) -> None:
        if not self._lines or self._latest is None:
            return
        wait = max(self._painted + REPAINT, self._pressed + TYPING) - monotonic()
        if self._painted and wait > 0:  # The first word waits for nothing.
            self.story.set_timer(wait, self._paint)
        else:
            self.story.stream(self._lines[0], self._latest)
            self._painted, self._latest = monotonic(), None

    def _finish(self, worded: Worded) -> None:
        event, app = self._lines.pop(0), app_of(self.story)
        self._painted, self._latest = 0.0, None
        if worded.notice:
            app.notify(worded.notice, severity="warning")
        if app.table is self.table and any(each is event for each in reversed(self.table.journal.events)):
            try:
                self.table.reword(event, worded.text)
            except SaveError as error:
                app.complain(error)
        self.story.reword(event)
