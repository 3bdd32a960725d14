"""The answer that the player is putting together, before it is given."""

from collections import Counter

from engine.flow.record import Answer
from game.prompts import ExtraView, OptionView, Outlook, Prompt, WayView
from game.table import Table, Update
from game.tui.play.handful import Handful

LONG_MENU = 12  # Beyond this many options, families are folded.
SMALLEST_FOLD = 3


class Selection:
    def __init__(self, table: Table, prompt: Prompt) -> None:
        self.table, self.prompt, self.options = table, prompt, prompt.options
        self.dice = prompt.many and all(option.face for option in self.options)
        listener = table.decision.listener
        self.handful = Handful(listener.dice) if listener and listener.dice else None
        self.ways = [option.way for option in self.options]
        self.extras: list[list[str]] = [[] for _ in self.options]
        self.pointed = 0  # The extra that Tab toggles.
        self.suggested = [
            place for place, each in enumerate(self.options) if each.id in prompt.suggested.choose
        ]
        self.picked = self.suggested[:]
        self.cursor = self.suggested[0] if self.suggested and not self.dice else 0
        if not prompt.many:
            self.ways[self.cursor], self.extras[self.cursor] = (
                prompt.suggested.way,
                [*prompt.suggested.extras],
            )
        self.crossroads = prompt.kind in ("crossroads", "travel", "seek")
        leads = self.crossroads or any(option.thread for option in self.options)  # Words can name one.
        self.threads = [gauge for gauge in table.here().clocks if gauge.group] if leads else []
        self.onward = True  # Whether the suggestion's plan is taken along with it.
        self._kin = [_kin(option) for option in self.options]
        long = len(self.options) > LONG_MENU and not prompt.many
        self._sizes = Counter(kin for kin in self._kin if kin and long)
        self._unfolded: set[str] = set()

    @property
    def option(self) -> OptionView:
        return self.options[self.cursor]

    def answer(self) -> Answer:
        if self.prompt.many:
            return Answer(tuple(self.options[place].id for place in sorted(self.picked)))
        return Answer((self.option.id,), self.ways[self.cursor], tuple(self.extras[self.cursor]))

    @property
    def moved(self) -> bool:
        """Has the mark left the suggestion?"""
        return not self.prompt.many and self.answer() != self.prompt.suggested

    @property
    def plan(self) -> str:
        """The prompt's plan, while the answer in hand is the one that it follows from."""
        return self.prompt.plan if self.prompt.plan and self.answer() == self.prompt.suggested else ""

    def give(self) -> Update:
        return (self.table.follow if self.plan and self.onward else self.table.answer)(self.answer())

    def way(self, place: int) -> WayView | None:
        return next((way for way in self.options[place].ways if way.id == self.ways[place]), None)

    def outlook(self, place: int, way: WayView | None = None) -> Outlook:
        option, way = self.options[place], way or self.way(place)
        if self.extras[place]:
            return self.table.outlook(option.id, way.id if way else "", self.extras[place])
        return way or option

    def rows(self) -> list[int]:
        """The places on show. A folded family is stood for by the cursor's member, or else its best."""
        leaders = {self._kin[place]: place for place in (*self.suggested, self.cursor)}
        rows = []
        for place, kin in enumerate(self._kin):
            if not self.folded(place):
                rows.append(place)
            elif self._kin.index(kin) == place:
                family = (at for at, other in enumerate(self._kin) if other == kin)
                rows.append(leaders.get(kin, max(family, key=self._promise)))
        return sorted(rows)

    def _promise(self, place: int) -> tuple[bool, float, float]:
        option = self.options[place]
        return not option.disabled, option.harm or 0, option.odds or 0

    def folded(self, place: int) -> int:
        """How many others this row stands for."""
        kin = self._kin[place]
        return self._sizes[kin] - 1 if self._sizes[kin] >= SMALLEST_FOLD and kin not in self._unfolded else 0

    def fold(self) -> None:
        self._unfolded ^= {self._kin[self.cursor]}

    def go(self, place: int) -> None:
        self.cursor, self.pointed = place, 0

    def move(self, step: int) -> None:
        rows = self.rows()
        self.go(rows[(rows.index(self.cursor) + step) % len(rows)])

    def turn(self, step: int) -> None:
        if ways := [way.id for way in self.option.ways]:
            self.ways[self.cursor] = ways[(ways.index(self.ways[self.cursor]) + step) % len(ways)]

    def offered(self) -> list[ExtraView]:
        return [] if self.option.disabled else self.option.extras

    def point(self) -> None:
        self.pointed = (self.pointed + 1) % max(1, len(self.offered()))

    def toggle_extra(self) -> None:
        if self.plan:
            self.onward = not self.onward
        elif offered := self.offered():
            held, name = self.extras[self.cursor], offered[self.pointed].id
            self.extras[self.cursor] = (
                [each for each in held if each != name] if name in held else [*held, name]
            )

    def toggle(self, place: int) -> None:
        """Too many may be picked for a moment, so that a swap works in either order."""
        self.cursor = place
        if place in self.picked:
            self.picked.remove(place)
        elif not self.option.disabled:
            self.picked.append(place)


def _kin(option: OptionView) -> str:
    # One action can go by several verbs, as Persuade does, and those are different choices.
    return f"{option.family} {option.label.partition(' ')[0]}" if option.family else ""
