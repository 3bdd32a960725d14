"""What is saved about an endless campaign. It stays the same size however long the campaign runs."""

from msgspec import Struct

from engine.story.progress import Progress
from engine.story.realm import Realm
from engine.terms import FACTION_KINDS, PLACE_KINDS, PlaceKind, Pronouns

# What stands for a thread of the player's own in a story that is being tried out by itself.
ANY_THREAD = {
    "name": "Who salted the well",
    "who": "a neighbour",
    "object": "an empty sack",
    "site": "a dry moat",
    "motive": "to pay a debt",
}
# The slots by which a story names what the province has, as in {place.village} and {faction.guild}.
LANDMARKS = {
    "place": (*PLACE_KINDS, "here", "province", "neighbours"),
    "faction": FACTION_KINDS,
    "thread": tuple(ANY_THREAD),
}


class Place(Struct, omit_defaults=True):
    name: str
    sight: str  # What is seen there on the next visit.
    legacies: list[str] = []  # What the heroes' deeds have left there.


class Faction(Struct, omit_defaults=True):
    name: str
    favor: int = 0  # From -3 to 3.


class Thread(Struct, omit_defaults=True):
    """A plot that is open, but not on stage."""

    progress: Progress
    wound: int  # The scene at which its clock last moved by itself.


class Pursuit(Struct):
    """A thread of the player's own."""

    text: str
    steps: int = 0
    who: str = ""  # The person to whom its trail leads.
    slots: dict[str, str] = {}  # What its stories have in common.
    found: list[str] = []  # Its clues, in words.
    afoot: bool = False  # The story on stage is one of its steps.

    @property
    def name(self) -> str:
        return self.text.rstrip(".")


class Omen(Struct, omit_defaults=True):
    """What the oracle said."""

    text: str
    answer: str = ""  # "yes" or "no", if that was the question.
    twist: str = ""
    # For a person, enough to make them real.
    name: str = ""
    calling: str = ""
    pronouns: Pronouns = "they"
    voice: str = ""
    desire: str = ""


class Opening(Struct, array_like=True):
    """A story that the director holds ready, at a place or with a person."""

    story: str
    where: str
    word: str  # What is being said of it.


class Tally(Struct, omit_defaults=True):
    """This chapter so far."""

    began: int = 0
    standing: dict[str, tuple[int, int]] = {}  # Each hero's Honor and Glory when it began.
    deeds: list[str] = []
    discord: tuple[str, str] | None = None  # Whose giri is set against whose ninjō.
    tested: bool = False


class Province(Struct, omit_defaults=True):
    name: str
    clan: str
    neighbours: str  # The clan across the border.
    places: dict[PlaceKind, Place]
    factions: dict[str, Faction]
    here: PlaceKind = "castle"
    people: list[str] = []
    graves: list[str] = []  # The names of the latest of those who are gone, which nobody new may take.
    # Who is the lord, the mentor and the rival, and by "dear:HERO" whom each hero longs for.
    bonds: dict[str, str] = {}
    troubles: dict[str, int] = {}  # Each from 0 to 3.
    saga: list[str] = []
    titles: list[str] = []
    realm: Realm | None = None
    merit: int = 0  # Toward the next title.
    threads: list[Thread] = []
    wound: int = 0  # When the clock of the thread on stage last moved by itself.
    pursuits: list[Pursuit] = []
    plots_ended: int = 0
    chapter: Tally | None = None
    wheel: tuple[int, int] = (0, 0)  # The spokes of giri and of ninjō.
    veils: tuple[str, ...] = ()
    # The director's own notes. Each number is a count of scenes, when that last happened.
    used: dict[str, int] = {}  # By story.
    # By kind of scene, by kind of story, and by the ability that had its moment.
    moments: dict[str, int] = {}
    owed: list[str] = []  # The uses of the stories that must come next.
    pushed: int = 0  # How many stories in a row have come unbidden.
    followed: int = 0  # How many turns in a row have gone to threads.
    # It rises while fewer than two scenes in five bring back someone from an earlier story.
    estranged: int = 0
    rumors: list[Opening] = []
    heard: dict[str, int] = {}  # By story, when its rumor began to go round.
    respite: Opening | None = None
    free: bool = False  # The players tell the story, and the director is silent.
    guests: list[str] = []  # Whom they have brought into it.
    founded_at: int = 1  # The rank at which its heroes began.
    trial: bool = False  # It ends with its first story, which an author is trying out.

    @property
    def in_threads(self) -> list[str]:
        """Everyone who has a part in an open plot."""
        return [name for thread in self.threads for name in thread.progress.cast.values()]
