"""Something that happened, in words and, where it helps a program, in fields."""

from msgspec import Struct

from engine.ledger import Ledger


class Exchange(Struct, frozen=True, omit_defaults=True):
    """What a spoken line replies to. It is all that may be given to whoever rewords the line."""

    said: str  # As the player typed it.
    kind: str  # Such as greet, rumor, person, persuade or confide.
    outcome: str  # answered, unknown, refused, offended, success or failure.
    facts: tuple[str, ...] = ()  # Those that the speaker is now willing to reveal.
    by: str = ""  # The id of the hero who said it.


class Event(Struct, omit_defaults=True, gc=False):
    # scene, narration, speech, check, action, harm, strife, standing, clue, clock, round, rule,
    # choice, notice, recap or ending.
    kind: str
    text: str
    scene: str | None = None
    source: str | None = None  # A scene's id, or the id of the character who speaks.
    speaker: str | None = None
    written: str | None = None  # The game's own line, once a model has reworded `text`.
    exchange: Exchange | None = None
    banter: bool = False  # A spoken line that tells nothing which the player needs.
    actor: str | None = None
    skill: str | None = None
    ring: str | None = None
    tn: int | None = None
    success: bool | None = None
    kept: tuple[str, ...] = ()  # Faces by id.
    dropped: tuple[str, ...] = ()
    why: tuple[Ledger, ...] = ()
    quiet: bool = False  # Bookkeeping, shown only to a player who asks for the numbers.

    @property
    def gloss(self) -> str:
        """The written line, where it must be shown beside a model's wording because it carries a fact."""
        return self.written if self.written and not self.banter and self.written not in self.text else ""
