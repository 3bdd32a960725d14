"""What a campaign keeps on disk."""

from msgspec import Struct

from engine.flow.event import Event
from engine.flow.record import Checkpoint


class Summary(Struct):
    """Enough to list a campaign without starting it."""

    adventure: str
    heroes: list[str]
    scene: str
    ending: str = ""


class Present(Struct):
    """Rewritten before every prompt, so it stays small."""

    summary: Summary
    checkpoints: list[Checkpoint]  # Oldest first. The last is the game now; the rest serve undo.
    journal: list[Event]  # Events not yet in a chapter file.
    archived: int = 0  # How many events the chapter files hold, less those of earlier adventures.
    chapters: int = 0  # How many chapter files there are.
    undo: bool = True
    supplements: tuple[str, ...] = ()
