"""What is saved about a conflict under way."""

from typing import Literal

from msgspec import Struct, field

from engine.terms import ConflictKind, DuelObjective, Ring

Result = Literal["", "victory", "defeat", "draw", "fled", "yielded", "left"]  # "left": the story moved on.


class Terrain(Struct, omit_defaults=True):
    name: str
    qualities: list[str]  # An element follows a colon, as in "hallowed:fire".
    start: int
    end: int
    hidden: bool = False
    fortification: int = 0
    rounds: int = 0  # How long it has left, if it does not last.


class Score(Struct, omit_defaults=True):
    """What the judges have seen one duelist do."""

    objective: bool = False
    struck_first: bool = False
    wounds: int = 0
    worst_critical: int = 0
    cheated: bool = False
    wrong_weapon: bool = False
    persuasion: int = 0  # Toward talking the other down.
    secret: str = ""  # An objective other than the agreed one.
    rings: list[Ring] = []  # Of each check, so that a habit can be read.


class Duel(Struct, omit_defaults=True, eq=False):
    scores: dict[str, Score]  # By duelist, the heroes' side first.
    objective: DuelObjective
    weapon: str = ""
    clash: bool = False
    form: str = ""  # The rule that it is fought by, if not with blades to an objective.
    attacked: bool = False  # This round.
    stalls: int = 0
    conceded: str = ""
    over: bool = False
    spoiled: bool = False  # Someone interfered.


class Objective(Struct, omit_defaults=True, eq=False):
    """A social objective, being pursued."""

    kind: Literal["appeal", "discern", "discredit", "rumor"]
    label: str
    side: str
    target: str = ""
    by: str = ""  # Whose secret it is.
    needed: int = 0
    aim: int = -1  # Its place among the scene's aims, if it is a written one.
    points: int = 0
    spoken: int = 0  # How many arguments its own pursuers have made.
    failures_running: int = 0
    told: list[str] = []  # Who has been given a rumor.
    state: Literal["open", "won", "lost"] = "open"


class Talk(Struct, omit_defaults=True):
    """What an intrigue's speakers remember of the conversation."""

    used: dict[str, int] = {}  # Lines taken from each table of phrases.
    unanswered: str = ""  # The ring and outcome of the heroes' last argument, until a rival takes it up.
    manner: str = ""  # The ring of that argument.
    leaning: str = ""  # The side that the listener was last seen to favor.


Strategy = Literal["", "capture", "behead", "lure", "grind", "seize"]


class Army(Struct, omit_defaults=True, eq=False):
    name: str
    strength: int
    discipline: int
    commander: str
    tireless: bool = False
    attrition: int = 0
    panic: int = 0
    objectives_met: int = 0
    scale: float = 1.0  # How much more Attrition its objectives call for than the book's.
    rounds: int = 0  # Fought today, on both sides of any parley.
    # This round.
    strategy: Strategy = ""
    mark: str = ""  # The leader or position that the strategy names.
    fulfilled: bool = False
    dealt: int = 0


class Conflict(Struct, omit_defaults=True):
    kind: ConflictKind
    fighters: list[str]
    round: int = 0
    queue: list[str] = []  # Who has yet to act this round.
    order: list[str] = []  # Everyone, as they stood when the round began.
    acting: str = ""
    ambushed: str = ""  # A side.
    lethal: bool = False
    terrain: list[Terrain] = []
    duels: list[Duel] = []  # The duel itself, or the clashes within a larger fight.
    objectives: list[Objective] = []
    talk: Talk = field(default_factory=Talk)
    armies: dict[str, Army] = {}  # By side.
    resumes: ConflictKind | None = None  # What a failed parley turns back into.
    truce: int = 0  # How many rounds a parley has.
    result: Result = ""
    becomes: ConflictKind | None = None
    principals: tuple[str, str] | None = None  # Who will fight, if it becomes a duel.
    doomed: str = ""  # The loser of a duel to the death.
    bench: dict[str, str] = {}  # The sides of those who were in it before it changed kind.
    victim: str = ""  # Whom a hero has chosen to set upon, in an aside.
    aside: bool = False  # It interrupts a scene, which goes on afterward.
