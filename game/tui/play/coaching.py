"""The coach's lines, between the story and the choices."""

from collections.abc import Sequence

from textual.content import Content

from game.teaching.coach import Tip
from game.tui.ink import clickable, ink, key, wrap


def lines(tips: Sequence[Tip], width: int, *, keyed: bool = True) -> list[Content]:
    """A click opens a tip's entry. F8 does too, until the player marks something else to ask about."""
    hint = key("F8", "more")
    hint = (
        hint if keyed else ink("\N{NO-BREAK SPACE}" * hint.cell_length)
    )  # The lines must break as they did.
    return [
        clickable(line, f"tip({place})")
        for place, tip in enumerate(tips)
        for line in wrap(ink(tip.text, " ", hint), width, ("Coach ", "bold $air"))
    ]
