"""The records of a written story. docs/authoring.md describes them for authors."""

from typing import Annotated, Literal

from msgspec import Meta, field

from engine.record import Names, Record
from engine.terms import (
    Condition,
    ConflictKind,
    DuelObjective,
    Duty,
    FactionKind,
    Group,
    Longing,
    Mark,
    PlaceKind,
    Pronouns,
    Ring,
    SceneKind,
    Season,
    Size,
    Skill,
    Station,
    Tag,
    Tenet,
    Trouble,
    Veil,
)

TN = Annotated[int, Meta(ge=1, le=8)]
Count = Annotated[int, Meta(ge=0, le=10_000)]

# The opportunity spend that turns a detail up: one for each ring, then luck (any ring),
# supernatural (Void), insight (Scholar/Fire) and lead (Scholar/Water).
Noticing = Literal["air", "earth", "fire", "water", "void", "luck", "supernatural", "insight", "lead"]


AWAY = "away"  # As a `goto`: back to a campaign's crossroads.
DOOM = "doom"  # A plot's own clock, which runs whatever the heroes do.
Fate = Literal["captured", "debt", "shame"]
Means = Literal[Skill, Group, "lie", "threaten", "bribe"]
UNDERHAND = (
    "lie",
    "threaten",
    "bribe",
)  # Each has its price, and serves an idea only where its author says so.
Shift = Annotated[int, Meta(ge=-3, le=3)]
RingFace = Literal[
    "blank", "opportunity", "opportunity+strife", "success", "success+strife", "explosive+strife"
]
SkillFace = Literal[
    "blank",
    "opportunity",
    "success",
    "success+strife",
    "success+opportunity",
    "explosive",
    "explosive+strife",
]


class Deed(Record):
    """A breach of Bushidō or a sacrifice for it. The rules turn its size into Honor."""

    tenet: Tenet
    size: Size
    why: str = ""  # The deed in a few words, for the hero's history.


class NewNinjo(Record):
    """A moment of clarity. With no `text`, the player chooses what comes next."""

    honor: Annotated[int, Meta(ge=-10, le=10)]  # 5 to 10 as faith in Bushidō is strengthened, or weakened.
    text: str = ""
    theme: Longing | None = None


class NewGiri(Record):
    """A duty ended. With no `text`, the player chooses the next."""

    glory: Annotated[int, Meta(ge=-100, le=10)]  # 5 to 10 for fulfilling it; failure loses that or more.
    text: str = ""
    theme: Duty | None = None
    lordless: bool = False


class Staging(Record):
    """In a lesson, what the next dice of each kind will show, rerolls and bonus dice included."""

    ring: tuple[RingFace, ...] = ()
    skill: tuple[SkillFace, ...] = ()

    @property
    def faces(self) -> list[str]:
        return [*(f"ring:{face}" for face in self.ring), *(f"skill:{face}" for face in self.skill)]


class Trial(Record):
    """A check. With several rings the player picks the approach."""

    skill: Skill
    ring: Ring | tuple[Ring, ...]
    tn: TN | None = None  # Left out, it is the target's Vigilance.
    target: str = ""
    tags: tuple[Tag, ...] = ()
    concealed: bool = False
    rival: str = ""  # Makes it a competitive check against this cast member.
    helper: str = ""  # Assists, if present or in the party.
    dice: Staging | None = None


class Cost(Record):
    """Shown beside a choice, and paid on taking it."""

    breach: Deed | None = None
    glory: Size | None = None
    defy: Literal["ninjo", "giri"] | None = None
    zeni: Count = 0
    item: str = ""
    clock: str = ""
    favor: str = ""  # Calls in the Favor that this cast member owes.


class Promise(Record):
    """Honor or Glory staked until an outcome names it in `kept` or `broken`."""

    id: str
    text: str
    honor: Count = 0
    glory: Count = 0


class Outcome(Record):
    """What happens: text and speech, then changes, then each of `then` whose `if` holds.

    The first `goto` or `ending` met among `then` stops the list and overrides this outcome's own.
    """

    when: Names = field(default=(), name="if")
    text: str = ""
    say: dict[str, str] = {}
    say_first: bool = False  # Set as the file is read, from the order of the two.
    set: Names = ()
    clue: Names = ()
    learn: dict[str, Names] = {}  # Cast member to demeanor, ninjo, giri, desire, fear or secret.
    clock: Names = ()  # One tick for each mention.
    sacrifice: Deed | None = None
    breach: Deed | None = None
    glory: int = 0
    acclaim: Size | None = None  # Glory by size, won
    disgrace: Size | None = None  # or lost.
    status: int = 0
    why: str = ""  # What the Glory or Status is for, in the hero's history.
    defy: Literal["ninjo", "giri"] | None = None
    ninjo: NewNinjo | None = None
    giri: NewGiri | None = None
    owes: Names = ()  # Cast members who now owe the hero a Favor.
    gains: Names = ()  # Advantages and disadvantages.
    loses: Names = ()
    strife: int = 0
    void_point: bool = False
    wounds: int = 0
    condition: Condition | None = None
    fall: Annotated[int, Meta(ge=0, le=6)] | None = None  # Range bands fallen.
    give: Names = ()
    take: Names = ()
    zeni: int = 0
    xp: Count = 0
    promise: Promise | None = None
    kept: Names = ()
    broken: Names = ()
    enters: Names = ()
    exits: Names = ()
    joins: Names = ()  # Travels with the heroes, and fights beside them.
    leaves: Names = ()
    dies: Names = ()
    points: int = 0  # In an intrigue, toward the heroes' objective; in a battle, Panic for the enemy.
    # By ability, the words of it that are set off: for the hero with a number, or for the cast member named.
    rule: dict[str, dict[str, Annotated[int, Meta(ge=-1_000_000, le=1_000_000)] | str]] = {}
    attitude: dict[str, Shift] = {}  # By cast member, toward the hero.
    remember: dict[str, str] = {}  # By cast member, in their words: "you paid for my daughter's funeral".
    mark: dict[str, Mark] = {}  # Goes with a memory, and lets a later story bring that person back.
    becomes: dict[str, str] = {}  # By cast member, their new calling.
    departs: Names = ()  # Leaves for good.
    # These change an endless campaign's province.
    trouble: dict[Trouble, Shift] = {}
    standing: dict[FactionKind, Shift] = {}
    saga: Names = ()  # Flags that outlast the story.
    legacy: str = ""  # What can be seen at this place from now on.
    title: str = ""
    fate: Fate | None = None  # What sort of story must come next.
    chapter: bool = False  # Closes the chapter once this scene ends.
    resist: "Resistance | None" = None
    seen: "Outcome | None" = None  # Skipped if the hero spent opportunity to be subtle.
    then: "tuple[Outcome, ...]" = ()
    goto: str = ""
    ending: str = ""


class Resistance(Record):
    """A check that the story forces on the hero."""

    label: str
    check: Trial
    success: Outcome
    failure: Outcome


class Choice(Record):
    """Taken at most once. It has a `result`, or a `check` with `success` and `failure`."""

    id: str
    label: str
    when: Names = field(default=(), name="if")
    needs: Names = ()  # Like `if`, but the choice stays listed, disabled with `lacking`.
    lacking: str = ""
    topic: str = ""  # Choices on one topic are alternatives: taking one removes the rest.
    advice: int = 0  # Leans the suggestion toward (above 0) or away from this choice.
    also: Names = ()  # What a player might type for it, where the label has other words.
    cost: Cost | None = None
    check: Trial | None = None
    success: Outcome | None = None
    failure: Outcome | None = None
    result: Outcome | None = None


class Idea(Record):
    """What comes of a deed that is not listed, whatever the player makes it. It is tried at most once."""

    id: str
    aim: str  # What success brings, as the stakes show it: "the hawk comes down alive".
    risk: str  # And failure.
    about: str  # Words, any of which shows that a deed is meant for this.
    by: Means | tuple[Means, ...]
    success: Outcome
    failure: Outcome
    tn: TN = 2
    target: str = ""  # Whoever must be moved, or handled.
    tags: tuple[Tag, ...] = ()
    when: Names = field(default=(), name="if")
    cost: Cost | None = None


class Detail(Outcome):
    """Something true and hidden in a scene, found by spending opportunity."""

    by: Noticing | tuple[Noticing, ...] = "luck"


class Beat(Outcome):
    """In a lesson, what happens just before a question is put. Each is used once, in order."""

    on: Names = "action"  # The kinds of decision that it waits for.
    who: str = "hero"
    always: bool = False
    only: Names = ()  # The options that are left on the menu.
    suggest: Names = ()  # An option, and any way and extras. An NPC does as it says.
    dice: Staging | None = None  # Loaded once the question is answered.
    # By an option, way or extra of the answer, or "else". The first is used.
    replies: dict[str, Outcome] = {}


class Ground(Record):
    """Terrain over a stretch of the line that fighters stand on. The heroes start at 0."""

    name: str
    qualities: Names = ()
    span: tuple[int, int] = (0, 0)
    hidden: bool = False  # Found by a Water assessment.
    # In a battle, each piece of ground is a position that one cohort can occupy.
    fortification: Annotated[int, Meta(ge=0, le=5)] = 0
    held: Literal["heroes", "foes"] | None = None
    when: Names = field(default=(), name="if")  # Only a battle's positions can depend on the story.


class Aim(Record):
    """A social objective. The heroes' first decides whether an intrigue is won."""

    kind: Literal["appeal", "discern", "discredit", "rumor"]
    label: str  # Such as "to have the toll lifted".
    target: str = ""  # A cast member, or "hero". A rumor has none.
    by: str = ""  # The cast member who pursues it in secret. Left out, the heroes do.
    # The rhetorical points that one hero needs. Left out, they come from the target's Focus, times this.
    points: Annotated[int, Meta(ge=1, le=99)] | None = None
    stubbornness: Annotated[float, Meta(ge=0.5, le=5)] | None = None
    matter: str = "the matter"  # What it is about, for lines that are not written here.
    # Used in order: what an NPC pursuer says, or how a hero's argument is told; then the replies to each.
    lines: tuple[str, ...] = ()
    swayed: tuple[str, ...] = ()
    unmoved: tuple[str, ...] = ()
    won: Outcome | None = None
    lost: Outcome | None = None


class Host(Record):
    """An army as a script describes it."""

    name: str
    kind: str = "ashigaru"
    size: Annotated[int, Meta(ge=10, le=1000)] = 100  # Strength and Discipline, in hundredths of the usual.


class Scene(Record):
    kind: SceneKind
    title: str
    text: str
    time: str = ""
    place: PlaceKind | None = None
    # In a plot, a scene with a lead is offered at the crossroads, once, while `if` holds.
    lead: str = ""
    when: Names = field(default=(), name="if")
    climax: bool = False
    cast: tuple[str, ...] = ()
    public: bool = False  # Are there witnesses who matter?
    personal: bool = False  # The first hero has the lead, since the `dear` part is theirs.
    say: dict[str, str] = {}
    then: tuple[Outcome, ...] = ()
    details: tuple[Detail, ...] = ()
    choices: tuple[Choice, ...] = ()
    ideas: tuple[Idea, ...] = ()
    beats: tuple[Beat, ...] = ()
    simple: bool = False  # In a lesson: nobody spends opportunity, or is asked about Water stance.

    # Downtime. Its `choices` are further activities.
    activities: Annotated[int, Meta(ge=1, le=30)] = 2
    nights: Count = 1
    rumors: tuple[Outcome, ...] = ()  # Asking around hears these in order.
    market: bool = False
    confined: bool = False  # Shut in, by weather or by guards: no journeys, and no news of the province.
    after: Outcome | None = None

    # Conflicts. Foes and allies are cast ids, profile ids, or "@group" for enough of a group to suit the party.
    foes: tuple[str, ...] = ()
    allies: tuple[str, ...] = ()
    range: Annotated[int, Meta(ge=0, le=6)] = 3
    ambushed: Literal["heroes", "foes"] | None = None
    terrain: tuple[Ground, ...] = ()
    lethal: bool = False  # The foes mean to kill, so nobody treats a dying hero.
    objective: DuelObjective = "first-strike"
    weapon: str = "katana"
    form: str = ""  # A rule that replaces a duel's weapon and objective.
    intent: DuelObjective | None = None  # What the foe secretly means to fight to.
    champion: str = ""  # Duels in the hero's place, played by the player.
    aims: tuple[Aim, ...] = ()
    rounds: Annotated[int, Meta(ge=1, le=20)] = 5  # How long an intrigue's audience lasts.
    armies: tuple[Host, ...] = ()  # The heroes', then their foes'.
    # How many an army must meet before it can Seize Victory.
    objectives: Annotated[int, Meta(ge=0, le=9)] = 2
    escalates: tuple[ConflictKind, ...] = ("duel", "intrigue")  # What anyone may choose to turn it into.
    victory: Outcome | None = None
    slain: Outcome | None = None  # In place of `victory`, if one of the cast among the foes has died.
    defeat: Outcome | None = None
    draw: Outcome | None = None  # Each of these three falls back to `defeat`.
    fled: Outcome | None = None
    yielded: Outcome | None = None


class Reply(Record):
    """What someone says when the player's own words ask them about a thing."""

    about: str  # Words, any of which will do.
    say: str
    when: Names = field(default=(), name="if")


class Part(Record):
    """A member of the cast: a profile's numbers, and a person."""

    name: str = ""
    profile: str = ""
    role: str = ""
    pronouns: Pronouns = "they"
    common: bool = False  # The name is a description, which takes "the".
    templates: tuple[str, ...] = ()
    demeanor: str = ""
    status: Annotated[int, Meta(ge=0, le=100)] | None = None
    abilities: tuple[str, ...] = ()
    gear: tuple[str, ...] = ()  # In place of the profile's.
    voice: str = ""
    ninjo: str = ""
    giri: str = ""
    desire: str = ""  # A thing or experience they want now.
    fear: str = ""  # How they fear failing.
    secret: str = ""
    goal: str = ""  # What they are after in a conflict.
    # Takes the name, pronouns and role of the person the first hero longs for, if the hero has one.
    dear: bool = False
    needed: bool = False  # A twist of fate saves them from dying in a fight.
    # A situation or plot leaves out the name, and the director casts the part from the province.
    who: Literal["", "stranger", "lord", "mentor", "rival", "dear", "companion"] = ""
    calling: Names = ()  # Any one of these.
    station: Station | tuple[Station, ...] = ()
    mark: Mark | None = None
    feels: Literal["", "friendly", "hostile"] = ""
    kin: dict[str, str] = {}  # For a stranger: what an earlier part is to them, such as "father".
    # By moment: strike, hurt, provoke, outburst, yield, flee, victory.
    lines: dict[str, Names] = {}
    answers: tuple[Reply, ...] = ()


class Step(Outcome):
    at: Annotated[int, Meta(ge=1, le=12)] = 1


class Clock(Record):
    name: str
    size: Annotated[int, Meta(ge=1, le=12)]
    steps: tuple[Step, ...] = ()  # What happens on the way.
    full: Outcome | None = None


class Ending(Record):
    name: str
    text: str
    then: tuple[Outcome, ...] = ()
    merit: Annotated[int, Meta(ge=-1, le=2)] = 0  # What it counts toward a title.
    afterward: str = ""  # In an adventure, the line with which the heroes' next story opens.


class Conclusion(Record):
    """Something that a plot needs the heroes to be able to work out."""

    text: str
    clues: tuple[str, ...]  # Each is enough to point to it.
    last: Outcome  # Gives one of them, to heroes who have tried everything and found none.
    truth: Names = ()  # The truths under which it holds. Left out, all of them.


class Cue(Record):
    """When the director may use a story. Any field left out fits anything."""

    use: Literal[
        "situation",
        "event",
        "urgent",
        "visit",
        "downtime",
        "discord",
        "plot",
        "opening",
        "heir",
        "title",
        "summons",
        "trail",
        "trail-end",
        Fate,
    ] = "situation"
    place: PlaceKind | tuple[PlaceKind, ...] = ()
    season: Season | tuple[Season, ...] = ()
    when: Names = field(default=(), name="if")
    theme: Longing | Duty | tuple[Longing | Duty, ...] = ()  # For Discord, the ninjō or giri that it tests.
    veils: Veil | tuple[Veil, ...] = ()
    once: bool = False
    weight: float = 0  # Leans the director toward it. A fitting season counts for 0.8.


class March(Record):
    """The province in which a written adventure is set."""

    name: str
    neighbours: str  # The clan or house across the border.
    factions: dict[FactionKind, str] = {}  # Their names, with "the".


class Script(Record):
    id: str
    name: str
    blurb: str
    start: str
    scenes: dict[str, Scene]
    endings: dict[str, Ending] = {}  # "death" is used when every hero has died.
    supplements: tuple[str, ...] = ()  # Switched on for it.
    lesson: bool = False  # One of the dojo's, which may have beats and loaded dice.
    hero: str = ""
    duty: str = ""
    desire: str = ""
    cast: dict[str, Part] = {}
    clocks: dict[str, Clock] = {}
    clues: dict[str, str] = {}
    items: dict[str, str] = {}  # The story's own objects, by id.
    province: March | None = None
    cue: Cue | None = None  # A situation or a plot has one, and a written adventure has none.
    truths: tuple[str, ...] = ()
    conclusions: dict[str, Conclusion] = {}
