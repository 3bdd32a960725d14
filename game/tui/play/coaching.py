"""The coach's lines, between the story and the choices."""

from collections.abc import Sequence

from textual.content import Content

from game.teaching.coach import Tip
from game.tui.ink import clickable, ink, key, wrap

_NAME = "Coach "


def lines(tips: Sequence[Tip], width: int, *, keyed: bool = True) -> list[Content]:
    """A click opens a tip's entry. F8 does too, until the player marks something else to ask about."""
    return [
        clickable(line, f"tip({place})") for place, tip in enumerate(tips) for line in _tip(tip, width, keyed)
    ]


def _tip(tip: Tip, width: int, keyed: bool) -> list[Content]:
    """The hint is never split, and keeps its room when it is gone, so that the story holds still."""
    hint = key("F8", "more")
    *first, last = wrap(tip.text, width, (_NAME, "bold $air"))
    if (last := last.rstrip()).cell_length + 1 + hint.cell_length > width:
        first, last = [*first, last], ink(" " * (len(_NAME) - 1))
    return [*first, ink(last, " ", hint if keyed else "")]
