"""Something that happened, in words and, where it helps a program, in fields."""

from msgspec import Struct

from engine.ledger import Ledger


class Event(Struct, omit_defaults=True, gc=False):
    # scene, narration, speech, check, action, harm, strife, standing, clue, clock, round, rule,
    # choice, notice, recap or ending.
    kind: str
    text: str
    scene: str | None = None
    source: str | None = None  # A scene's id, or the id of the character who speaks.
    speaker: str | None = None
    written: str | None = None  # The game's own line, once a model has reworded `text`.
    actor: str | None = None
    skill: str | None = None
    ring: str | None = None
    tn: int | None = None
    success: bool | None = None
    kept: tuple[str, ...] = ()  # Faces by id.
    dropped: tuple[str, ...] = ()
    why: tuple[Ledger, ...] = ()
    quiet: bool = False  # Bookkeeping, shown only to a player who asks for the numbers.
