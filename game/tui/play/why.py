"""The ledgers behind the numbers, laid out as sums."""

from collections.abc import Iterable

from textual.content import Content

from engine.flow.decision import Refusal
from engine.flow.event import Event
from game.table import Table
from game.tui.dialogs import Reader
from game.tui.ink import BLANK, HEADING, MUTED, beside, ink, wrap
from game.tui.play.selection import Selection

_COLUMN = 34


def why(table: Table, selection: Selection | None) -> Reader:
    """A page for the marked choice, if it makes a check, and one for the last roll."""
    last = table.say("/why").events
    pages = [("Why: the last numbers", lambda width: _explained(last, width))]
    if selection and not selection.prompt.many:
        answer = selection.answer()
        try:
            marked = table.say(
                " ".join(["/why", str(selection.cursor + 1), answer.way, *answer.extras])
            ).events
        except Refusal:
            pass  # It makes no check.
        else:
            pages.insert(0, ("Why: the marked choice", lambda width: _explained(marked, width)))
    return Reader(*pages, id="why")


def _explained(events: Iterable[Event], width: int) -> list[Content]:
    lines: list[Content] = []
    across = max(1, width // _COLUMN)
    span = width // across - 2
    for event in events:
        told = event.text.split("\n")
        lines += wrap(("\n".join(told[: len(told) - len(event.why)]), "bold"), width)
        sums = [
            [
                ink((f"{ledger.title}: {ledger.total}", HEADING)),
                *(
                    line
                    for place, (source, amount) in enumerate(ledger.lines)
                    for line in wrap((source, MUTED), span, f"{amount:>+3} " if place else f"{amount:>3} ")
                ),
            ]
            for ledger in event.why
        ]
        for start in range(0, len(sums), across):
            lines += [BLANK, *beside(sums[start : start + across], span, 2)]
        lines.append(BLANK)
    return lines[:-1]
