"""The demonstration: a short story that plays itself by the suggestions, and says why."""

from content.files import ROOT
from engine.flow.event import Event
from game.setup import Setup, store
from game.table import Table, Update
from game.teaching.coach import tips
from game.teaching.reasons import reason

SEED = 176  # Its dice bring bonus dice, a Void point, an outburst and four victories.
PACE = 10.0  # Seconds for a decision with an ordinary amount to read.
PACES = (1.0, 2.0, 4.0, 7.0, PACE, 14.0, 20.0, 30.0)
ORDINARY = 60  # Words.
LOOKING = 12  # Taking in the menu or the dice is worth this many.


class Demonstration:
    """It is not saved unless someone takes it over."""

    def __init__(self, pace: float = PACE, seed: int | None = None, *, paused: bool = False) -> None:
        self.table = Table.new(None, Setup(str(ROOT / "demo.toml"), seed=SEED if seed is None else seed))
        self.pace, self.paused = pace, paused
        self.reason = ""
        self._words = 0
        self._kinds: set[str] = set()
        self.table.opening = self._arrive(self.table.opening)

    @property
    def seconds(self) -> float:
        """How long to dwell on this decision."""
        return self.pace * self._words / ORDINARY

    def step(self) -> Update:
        """Without the plan, so that each bonus die and each spend is shown and explained."""
        prompt = self.table.prompt
        assert prompt, "the story has ended"
        return Update(self._arrive(self.table.answer(prompt.suggested).events))

    def faster(self) -> None:
        self.pace = max((pace for pace in PACES if pace < self.pace), default=self.pace)

    def slower(self) -> None:
        self.pace = min((pace for pace in PACES if pace > self.pace), default=self.pace)

    def hand_over(self) -> str:
        """Raises SaveError, and changes nothing, if no campaign can be made of it."""
        self.table.save_in(store())
        assert self.table.campaign
        return f"The game is yours. It is saved at every prompt, as “{self.table.campaign.name}”."

    def _arrive(self, events: list[Event]) -> list[Event]:
        """The events to show: these, and as a new kind of scene begins, the coach's line on it."""
        table = self.table
        self.reason = reason(table) if table.prompt else ""
        if table.prompt and (kind := table.here().kind) not in self._kinds:
            self._kinds.add(kind)
            events = [*events, Event("notice", tips()["check" if kind == "narrative" else kind].text)]
        read = [self.reason, *(event.text for event in events if not event.quiet)]
        self._words = LOOKING + sum(len(text.split()) for text in read)
        return events
