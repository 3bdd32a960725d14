"""Everything that is saved about one character."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from engine.record import Record
from engine.terms import (
    GROUP_OF,
    Duty,
    FactionKind,
    Longing,
    Mark,
    PlaceKind,
    Pronouns,
    Ring,
    Skill,
    Standing,
    Tag,
)

# "turn-start" and "turn-end" count the turns of the effect's source.
Expiry = Literal["turn-start", "turn-end", "round", "scene", "chapter", "never"]
Period = Literal["round", "scene", "chapter"]
Side = Literal["heroes", "foes", ""]
ANCESTRAL = "ancestral "


class Fit(Struct, frozen=True, omit_defaults=True):
    """Which checks an effect bears on. An empty field fits anything."""

    ring: str = ""
    not_ring: str = ""
    skill: str = ""  # A skill or a skill group.
    tags: tuple[str, ...] = ()  # Any one of them.
    other: str = ""  # The character on the other end of the check.
    not_other: str = ""
    action: str = ""
    item: str = ""


class Effect(Struct, omit_defaults=True, eq=False):
    id: str  # The ability that gives it its behaviour.
    name: str = ""
    source: str = ""
    target: str = ""
    amount: int = 0
    detail: str = ""
    until: Expiry = "scene"
    turns: int = 1
    fit: Fit | None = None
    once: bool = False
    cause: str = ""  # The action or technique that was being resolved when it began.


class Charge(Struct, omit_defaults=True):
    """A technique that is kept in an item."""

    technique: str
    maker: str
    power: int = 0  # The maker's ring.
    bonus: int = 0  # The bonus successes that it was made with.
    uses: int = 0  # How many it has for anyone but its maker, where that is limited.


class Item(Struct, omit_defaults=True, eq=False):
    id: str  # Unique among its owner's gear.
    kind: str  # Its entry in the catalogue; empty for a story's own object.
    name: str
    weapon: bool = False
    qualities: list[str] = []
    grip: int = 0  # Hands holding it; 0 when stowed.
    worn: bool = False
    count: int = 1
    refined: str = ""  # The number that an artisan has raised by 1.
    lent: bool = False  # Goes back when the scene ends.
    dropped: int | None = None  # Where it lies on the ground.
    charge: Charge | None = None
    own_work: bool = False  # Its owner made it.

    @property
    def ancestral(self) -> bool:
        """It goes by the name, so that a hero's file can say so."""
        return self.name.startswith(ANCESTRAL)

    @property
    def readied(self) -> bool:
        return self.grip > 0 or "natural" in self.qualities

    @property
    def usable(self) -> bool:
        return self.dropped is None and "destroyed" not in self.qualities

    @property
    def harmed(self) -> bool:
        return "damaged" in self.qualities or "destroyed" in self.qualities

    def mend(self) -> None:
        self.qualities = [name for name in self.qualities if name not in ("damaged", "destroyed")]


class Change(Struct, array_like=True):
    """A line in the history of a character's Honor, Glory and Status."""

    standing: Standing
    amount: int
    reason: str
    scene: str = ""  # Its title.


class Stake(Struct):
    id: str
    text: str
    honor: int = 0
    glory: int = 0


class Dear(Struct, frozen=True, forbid_unknown_fields=True):
    """The person a hero longs for, whom a story may cast."""

    name: str
    role: str
    pronouns: Pronouns


class Advantage(Record):
    """An advantage or a disadvantage, from the catalogue or of a character's own."""

    name: str
    kind: Literal["distinction", "passion", "adversity", "anxiety"]
    ring: Ring
    types: tuple[str, ...] = ()
    text: str = ""
    tags: tuple[Tag, ...] = ()  # It applies to a check with any of these,
    skills: tuple[Skill, ...] = ()  # to any check of these skills,
    person: str = ""  # and to any check that targets this person, by id or by name.
    turns: tuple[Tag, ...] = ()  # Where an advantage is a liability, or a disadvantage can be put to use.
    npc: bool = False  # It is not offered to heroes.
    ours: bool = False


Usual = Literal["compromise", "expose", "rage", "shut-down", "remark"]


class OwnOutburst(Record):
    """A hero's own way of breaking: what one of the five costs, and what another gives."""

    name: Annotated[str, Meta(min_length=1, max_length=60)]
    price: Usual
    relief: Usual


class Memory(Struct, omit_defaults=True):
    text: str  # In the rememberer's own words, to the hero: "you let me keep my sword".
    hero: str
    scene: int
    mark: Mark | None = None
    recalled: bool = False


class Life(Struct, omit_defaults=True):
    """An NPC's place in the world, and their history with the heroes."""

    calling: str = ""
    home: PlaceKind | None = None
    faction: FactionKind | None = None
    ties: dict[str, str] = {}  # What each of these people is to them, such as "sister" or "creditor".
    attitudes: dict[str, int] = {}  # By hero, from -3 to 3.
    memories: list[Memory] = []
    met: int = 0  # The scene in which they were first met, and the last in which they were seen.
    seen: int = 0
    away: bool = False  # They have left the province.
    origin: str = ""  # The earlier adventure in which they were met, by name.


class Character(Struct, omit_defaults=True, eq=False):
    id: str
    name: str
    kind: Literal["hero", "adversary", "minion"]
    rings: dict[Ring, int]
    skills: dict[str, int] = {}  # By skill, or for an NPC by skill group.
    derived: dict[str, int] = {}  # An NPC's set Resilience, Composure, Focus and Vigilance.
    pronouns: Pronouns = "they"
    common: bool = False  # Known by a description, which takes "the".
    role: str = ""
    profile: str = ""
    templates: tuple[str, ...] = ()
    clan: str = ""
    family: str = ""
    school: str = ""
    rank: int = 1
    silhouette: int = 2
    nature: tuple[str, ...] = ()  # Such as animal, spirit, undead or shadowlands.
    abilities: list[str] = []
    own: dict[str, Advantage] = {}  # Those of their abilities that no catalogue has, by id.
    gear: list[Item] = []
    zeni: int = 0

    player: bool = False  # A person at the keyboard answers for them.
    you: bool = False  # The prose addresses them.

    honor: int = 0
    glory: int = 0
    status: int = 0
    history: list[Change] = []
    stakes: list[Stake] = []
    denials: int = 0  # How often they have defied their present ninjō.
    services: int = 0  # How far they have got with their present giri.
    xp: int = 0
    xp_earned: int = 0  # In this campaign, which an heir inherits.
    xp_toward_rank: int = 0
    starting_xp: int = 0  # The part of `xp` that is left from creation, and never counts toward a rank.

    demeanor: str = ""
    outburst: str = ""  # The one they tend to.
    own_outburst: OwnOutburst | None = None  # They tend to this instead.
    tell: str = ""  # What shows when they have it.
    lord: str = ""
    dear: Dear | None = None
    mentor: Dear | None = None
    past: dict[str, str] = {}  # A hero's blurb and other answers to the twenty questions.
    heirloom: Item | None = None  # One that is lost, and may yet be found.
    voice: str = ""
    facts: dict[str, str] = {}  # Ninjō, giri, desire, fear, secret and goal.
    longing: Longing | None = None  # The theme of their ninjō,
    duty: Duty | None = None  # and of their giri.
    cover: str = ""  # The giri that a ninja is said to have.
    life: Life | None = None
    known: list[str] = []  # What others have learned about them.

    strife: int = 0
    wounds: int = 0
    void_points: int = 0
    dead: bool = False
    effects: list[Effect] = []
    used: dict[str, Period] = {}
    habits: dict[str, bool] = {}  # Reactions that are always or never used, without asking.

    # In a conflict.
    side: Side = ""
    stance: Ring | None = None
    position: int = 0
    initiative: int = 0
    squad: tuple[str, ...] = ()  # Those who pool their strife, including this one.
    out: Literal["", "fled", "yielded"] = ""

    @property
    def called(self) -> str:
        return f"the {self.name[0].lower()}{self.name[1:]}" if self.common else self.name

    def earn(self, xp: int) -> None:
        self.xp += xp
        self.xp_earned += xp

    def skill(self, skill: Skill) -> int:
        return self.skills.get(skill) or self.skills.get(GROUP_OF[skill], 0)

    @property
    def best_ring(self) -> Ring:
        return max(self.rings, key=self.rings.__getitem__)

    def effect(self, effect_id: str, detail: str | None = None) -> Effect | None:
        for effect in self.effects:
            if effect.id == effect_id and (detail is None or detail == effect.detail):
                return effect
        return None

    def suffers(self, condition: str) -> bool:
        for effect in self.effects:
            if effect.id == condition:
                return not self.effect("ignoring", condition)
        return False

    def in_stance(self, ring: Ring) -> bool:
        """Minions take stances but get nothing from them."""
        return self.stance == ring and self.kind != "minion"

    @property
    def awake(self) -> bool:
        return not (self.dead or self.out or (self.effects and self.suffers("unconscious")))

    @property
    def able(self) -> bool:
        """Can they still make checks?"""
        for effect in self.effects:
            if effect.id in ("unconscious", "incapacitated") and self.suffers(effect.id):
                return False
        return not (self.dead or self.out)

    @property
    def armor(self) -> Item | None:
        for item in self.gear:
            if item.worn and item.usable:
                return item
        return None

    def item(self, item_id: str) -> Item | None:
        return next((item for item in self.gear if item_id in (item.id, item.kind)), None)
