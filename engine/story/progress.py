"""How far a story has come."""

from msgspec import Struct, field

from engine.terms import PlaceKind


class Stay(Struct, omit_defaults=True):
    """The downtime under way."""

    spent: dict[str, int] = {}  # How much of their time each hero has used.
    nights: int = 0  # How many have passed.
    away: dict[str, PlaceKind] = {}  # Where a hero has made a journey to.
    sleepless: list[str] = []


class Progress(Struct, omit_defaults=True):
    story: str = ""  # In an endless campaign, the key of the situation or plot that is being played.
    cast: dict[str, str] = {}  # Who plays each of its parts.
    truth: str = ""  # Which of a plot's truths is the true one.
    began: int = 0  # The count of scenes when it began.
    scene: str = ""
    next: str = ""
    ending: str = ""
    time: str = ""
    day: int = 1
    chapter: int = 1
    scenes: int = 0
    chapter_ends: int = 16  # After this many scenes, unless the story closes it sooner.
    spotlight: int = 0
    led: dict[str, int] = {}  # How many of the story's choices each hero of a party has made.
    visited: list[str] = []
    taken: list[str] = []  # As "scene/choice".
    closed: list[str] = []  # Choices that can no longer be taken, named in the same way.
    found: list[str] = []  # Details and rumors, as "scene/place".
    flags: list[str] = []
    clues: list[str] = []
    clocks: dict[str, int] = {}
    gone: list[str] = []  # Who has left this scene early.
    stay: Stay = field(default_factory=Stay)
    unveiled: bool = False  # This scene's concealed TNs have been worked out.
    meant: str = ""  # Words that were typed for a hero who has only now been given the lead.
    addressed: str = ""  # Who was last spoken with.
    quarrel: tuple[str, str] | None = None  # Who has turned on whom in a rage.
