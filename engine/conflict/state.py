"""What is saved about a conflict under way."""

from typing import Literal

from msgspec import Struct

from engine.terms import ConflictKind, DuelObjective

Result = Literal["", "victory", "defeat", "draw", "fled", "yielded"]


class Terrain(Struct, omit_defaults=True):
    name: str
    qualities: list[str]  # An element follows a colon, as in "hallowed:fire".
    start: int
    end: int
    hidden: bool = False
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


class Duel(Struct, omit_defaults=True, eq=False):
    scores: dict[str, Score]  # By duelist, the heroes' side first.
    objective: DuelObjective
    weapon: str = ""
    clash: bool = False
    attacked: bool = False  # This round.
    stalls: int = 0
    conceded: str = ""
    over: bool = False
    spoiled: bool = False  # Someone interfered.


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
    result: Result = ""
    becomes: ConflictKind | None = None
    principals: tuple[str, str] | None = None  # Who will fight, if it becomes a duel.
    doomed: str = ""  # The loser of a duel to the death.
    bench: dict[str, str] = {}  # The sides of those who were in it before it changed kind.
    aside: bool = False  # It interrupts a scene, which goes on afterward.
