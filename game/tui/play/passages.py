"""How each kind of event reads. The stylesheet does the rest, by the event's kind."""

from textual.content import Content
from textual.widgets import Static

from engine.flow.event import Event
from game.tui.ink import HEADING, MUTED, capital, ink, joined, ring_style
from game.tui.play.dice import chip

# Any other kind is plain text.
_STYLED = frozenset(
    [
        "scene",
        "ending",
        "round",
        "narration",
        "speech",
        "choice",
        "check",
        "clue",
        "harm",
        "outburst",
        "result",
        "strife",
        "standing",
        "clock",
        "rule",
        "objective",
        "notice",
        "why",
        "recap",
        "chapter",
    ]
)


_LOOKS_LIKE = {
    "thread": "result",
    "summary": "recap",
    "note": "notice",
    "oracle": "clue",
    "epilogue": "narration",
    "attitude": "standing",
    "province": "clock",
}


class Passage(Static):
    def __init__(self, event: Event, numbers: bool, streamed: str | None = None) -> None:
        kind = event.kind if event.kind in _STYLED else _LOOKS_LIKE.get(event.kind, "plain")
        content = words(event, numbers) if streamed is None else speaking(event, streamed)
        super().__init__(content, markup=False, classes=f"-{kind}" + " -quiet" * event.quiet)
        self.event = event

    def rewrite(self, content: Content) -> None:
        """Laying the story out again is slow, and is needed only when the height changes."""
        width, height = self.size
        self.update(content, layout=not width or content.get_height({}, width) != height)


def speaking(event: Event, streamed: str) -> Content:
    """A line that a model has yet to finish. What matters in it is on show meanwhile."""
    said = ink((f"“{streamed}" * bool(streamed), "italic"), ("… Esc skips", MUTED))
    return _speech(event, said, "" if event.banter else event.text)


def _speech(event: Event, said: Content, gloss: str) -> Content:
    told = ink((f"{event.speaker} ", "bold $air"), said)
    return Content("\n").join([told, ink((f"As written: “{gloss}”", MUTED))]) if gloss else told


def words(event: Event, numbers: bool = False) -> Content:
    match event.kind:
        case "scene":
            kind = event.scene if event.scene not in ("narrative", *event.text.lower().split()) else ""
            return joined([(event.text, HEADING), (capital(kind or ""), MUTED)])
        case "ending":
            return ink(("Ending: ", MUTED), (event.text, HEADING))
        case "round":
            return ink(("── ", "$line"), event.text, (" ──", "$line"))
        case "speech":
            return _speech(event, ink((f"“{event.text}”", "italic")), event.gloss)
        case "result" | "harm" if event.source in ("victory", "healing"):
            return ink((event.text, "$success"))
        case "note":
            return ink(("Note ", "bold"), event.text)
        case "choice":
            return ink("› ", event.text)
        case "check":
            return _check(event, numbers)
        case "clue" if event.text.startswith("Clue: "):
            return ink(("Clue ", "bold $water"), event.text.removeprefix("Clue: "))
    return ink(event.text)


def _check(event: Event, numbers: bool) -> Content:
    figures, _, verdict = event.text.rpartition(": ")
    told = ink((figures, MUTED))
    if event.ring and (start := figures.find(f"/{event.ring.title()}")) >= 0:
        told = told.stylize(ring_style(event.ring), start + 1, start + 1 + len(event.ring))
    outcome = (capital(verdict.rstrip(".")), "bold $success" if event.success else "bold $error")
    dropped = ink(("dropped ", MUTED), *map(chip, event.dropped)) if numbers and event.dropped else ""
    return joined([told, ink(*map(chip, event.kept)), outcome, dropped], " ")
