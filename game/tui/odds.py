"""The odds explorer: every setting of every dial, as bars."""

from functools import partial

from textual import events
from textual.app import ComposeResult
from textual.containers import VerticalScroll
from textual.content import Content

from game.teaching.explorer import DIALS, Trial
from game.text import percent
from game.tui.app import FiveRings
from game.tui.ink import BLANK, HEADING, MUTED, bar, beside, clickable, fit, ink, joined, key, spread, wrap
from game.tui.widgets import Drawn, Page, is_tall, keys

_ORDER = list(DIALS)
_NAME, _FIGURE, _GAP = 13, 5, 2  # Columns.
_LONG_BAR = 12  # Shorter ones need eighths of a column to show a difference.
_EIGHTHS = " ▏▎▍▌▋▊▉"


def from_anywhere(app: FiveRings) -> "Explorer | None":
    """A screen says which check is marked with a `trial` method."""
    if isinstance(app.screen, Explorer):
        return None
    return Explorer(*getattr(app.screen, "trial", tuple)())


class Explorer(Page[None]):
    def __init__(self, trial: Trial | None = None, about: str = "") -> None:
        super().__init__(id="odds")
        self.first = self.now = trial or Trial()
        self.about, self.dial = about, _ORDER[0]

    def compose(self) -> ComposeResult:
        yield Drawn(id="header", classes="header")
        with VerticalScroll(can_focus=False):
            yield Drawn(id="dials")
        yield keys(
            key("↑↓", "change"),
            key("←→", "another dial"),
            key("Click", "any row"),
            key("R", "reset", "reset"),
            key("Esc", "close", "dismiss"),
        )

    def on_mount(self) -> None:
        self._show()

    def on_resize(self) -> None:
        self._show()

    def on_key(self, event: events.Key) -> None:
        pressed = event.key
        if pressed in ("up", "down"):
            self._turn(1 if pressed == "down" else -1)
        elif pressed in ("left", "right", "tab", "shift+tab"):
            step = 1 if pressed in ("right", "tab") else -1
            self.dial = _ORDER[(_ORDER.index(self.dial) + step) % len(_ORDER)]
            self._show()
        elif pressed in (values := DIALS[self.dial].values).values() and pressed.isdecimal():
            self.action_set(self.dial, next(value for value in values if values[value] == pressed))
        elif pressed in ("r", "R"):
            self.action_reset()
        elif pressed in ("escape", "enter", "q", "f10", "ctrl+o"):
            self.dismiss()
        else:
            return
        event.stop()
        event.prevent_default()

    def _turn(self, step: int) -> None:
        values = [value for value, _, _ in self.now.rows(self.dial)]
        place = values.index(getattr(self.now, self.dial)) + step
        self.action_set(self.dial, values[max(0, min(len(values) - 1, place))])

    def action_set(self, dial: str, value: int) -> None:
        self.dial, self.now = dial, self.now.turned(dial, value)
        self._show()

    def action_reset(self) -> None:
        self.now = self.first
        self._show()

    def _show(self) -> None:
        now = self.now
        verdict = joined(
            [
                ink((percent(now.chance), "bold $success"), " to succeed"),
                ink((f"{abs(now.strife):.1f}", "bold $strife"), f" strife to {now.strife_verb}"),
            ]
        )
        self.query_one("#header", Drawn).show(
            lambda width: [spread(("Odds explorer", HEADING), verdict, width)]
        )
        self.query_one("#dials", Drawn).show(partial(self._lines, tall=is_tall(self)))

    def _lines(self, width: int, *, tall: bool) -> list[Content]:
        space, gap = [BLANK] * tall, _GAP * (3 if tall else 1)
        span, half = (width - gap) // 2, len(_ORDER) // 2
        columns = [
            [line for name in names for line in (*self._dial(name, span), *space)]
            for names in (_ORDER[:half], _ORDER[half:])
        ]
        about = self.about if self.now == self.first else ""
        policy = "Every figure is exact, for someone who keeps whatever is likeliest to succeed, and no more strife than that takes."
        return [
            ink((f"{self.now.dice}.", "bold")),
            *wrap((about or "Each row changes one thing, and leaves the rest as marked.", MUTED), width),
            *space,
            *beside(columns, span, gap),
            *wrap(DIALS[self.dial].text, width),
            *space,
            *wrap((policy, MUTED), width) * tall,
        ]

    def _dial(self, name: str, span: int) -> list[Content]:
        active, room = name == self.dial, max(6, span - _NAME - 2 * _FIGURE - 2)
        short = room // 3
        title = ink((f" {DIALS[name].title} ", "bold reverse $primary" if active else HEADING))
        heading = ink(
            fit(title, _NAME + 1), fit(("success", MUTED), _FIGURE + room - short), ("strife", MUTED)
        )
        lines = [clickable(fit(heading, span), f"set('{name}', {getattr(self.now, name)})")]
        for value, label, trial in self.now.rows(name):
            current = trial == self.now
            row = ink(
                fit(ink(("▸ " if current else "  ", HEADING), label), _NAME),
                f"{percent(trial.chance):>{_FIGURE}} ",
                _bar(trial.chance, room - short, "$success"),
                f"{trial.strife:>{_FIGURE}.1f} ",
                _bar(trial.strain, short, "$strife"),
            )
            marked = ("bold on $chosen" if active else "bold") if current else ""
            lines.append(clickable(fit(row, span).stylize_before(marked), f"set('{name}', {value})"))
        return lines


def _bar(share: float, width: int, style: str) -> Content:
    if width >= _LONG_BAR:
        return bar(share, 1.0, width, style)
    whole, part = divmod(round(8 * width * share), 8)
    filled = "█" * whole + _EIGHTHS[part].strip()
    return ink((filled, style), ("·" * (width - len(filled)), "$line"))
