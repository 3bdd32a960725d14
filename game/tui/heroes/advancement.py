"""Spending XP: what is affordable, and what counts toward the next rank."""

from collections.abc import Sequence
from functools import partial

from textual.content import Content

from engine.flow.decision import Refusal
from engine.flow.event import Event
from game.progress import Prospects, prospects
from game.table import Table, Update
from game.tui.heroes.chooser import Chooser, Row, matching
from game.tui.ink import BLANK, HEADING, MUTED, bar, flow, ink, joined, key, spread, wrap
from saves.errors import SaveError

ALL = "All"


class Advancement(Chooser[Update]):
    HINTS: tuple[Content, ...] = (
        key("Enter", "buy", "take"),
        key("Tab", "next kind", "shelf(1)"),
        key("F2", "next hero", "hero"),
        key("Esc", "close", "close"),
    )

    def __init__(self, table: Table) -> None:
        super().__init__()
        self.table = table
        self.told: list[Event] = []
        self.view = prospects(table.game, table.game.hero)
        self.shelf = ALL
        if len(table.game.heroes) < 2:
            self.HINTS = (*self.HINTS[:2], self.HINTS[3])
        self.deeds_by_key |= {
            "tab": partial(self.action_shelf, 1), "shift+tab": partial(self.action_shelf, -1),
            "f2": self.action_hero, "escape": self.action_close, "f7": self.action_close,
        }  # fmt: skip

    @property
    def shelves(self) -> list[str]:
        found = {step.shelf for step in self.view.steps}
        order = {"Rings": 0, "Skills": 1, "Passions": 3}
        return [ALL, *sorted(found, key=lambda shelf: (order.get(shelf, 2), shelf))]

    def on_mount(self) -> None:
        self.line.placeholder = " type to search"
        self._show()

    def _show(self, start: str = "") -> None:
        view = self.view
        self.shelf = self.shelf if self.shelf in self.shelves else ALL
        tabs = [(f"[{name}]", HEADING) if name == self.shelf else (name, MUTED) for name in self.shelves]
        notice = "Those that suit the school come first." if view.open else "XP is spent in downtime."
        self.panel("header").show(lambda _: [joined([("Advancement", HEADING), view.name])])
        self.panel("prompt").show(lambda width: [*flow(tabs, width), *wrap((notice, MUTED), width)])
        self.panel("summary").show(partial(_summary, view))
        self.relist(start)

    def offer(self, typed: str) -> Sequence[Row]:
        view = self.view
        rows = [
            Row(
                step.id,
                step.label,
                "counts · " * step.counts + "needs " * (not step.affordable) + step.price,
                step.text,
                not step.affordable,
            )
            for step in sorted(view.steps, key=lambda step: not step.affordable)
            if self.shelf in (ALL, step.shelf)
        ]
        return matching(rows, typed)

    def take(self, row: Row) -> None:
        try:
            events = self.table.aside("advance", f"{self.view.hero} {row.id}").events
        except (Refusal, SaveError) as error:
            self.say((str(error), "$error"))
            return
        self.told += events
        self.view = prospects(self.table.game, self.table.game[self.view.hero])
        self.line.clear()
        self._show()
        self.say((" ".join(event.text for event in events if event.kind != "narration"), "$success"))

    def action_shelf(self, step: int) -> None:
        self.shelf = self.shelves[(self.shelves.index(self.shelf) + step) % len(self.shelves)]
        self._show()

    def action_hero(self) -> None:
        game = self.table.game
        if ids := [hero.id for hero in game.heroes]:
            self.view = prospects(game, game[ids[(ids.index(self.view.hero) + 1) % len(ids)]])
            self._show()

    def action_close(self) -> None:
        self.line.clear() if self.line.value else self.dismiss(Update(self.told))


def _summary(view: Prospects, width: int) -> list[Content]:
    lines = [*wrap((view.school, "bold"), width), spread(("Rank", MUTED), (str(view.rank), "bold"), width)]
    lines.append(spread(("XP to spend", MUTED), (str(view.xp), "bold"), width))
    if view.starting_xp:
        lines += wrap((f"{view.starting_xp} is starting XP, which never counts.", MUTED), width)
    if not view.needed:
        return [*lines, BLANK, *wrap("The school has no higher rank.", width)]
    lines += [BLANK, bar(view.toward, view.needed, width, "$primary"), *wrap(view.progress, width)]
    lines += [BLANK, ink(("What counts", HEADING))]
    return lines + [line for part in view.chart.split("; ") for line in wrap(part, width, ("• ", MUTED))]
