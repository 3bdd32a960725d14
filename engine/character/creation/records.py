"""What the twenty questions choose among."""

from typing import Literal

from engine.record import Record
from engine.terms import Duty, Group, Longing, Pronouns, Ring, Skill, Tag

Role = Literal["bushi", "courtier", "monk", "ninja", "shugenja"]
Circle = Literal["family", "clan", "other-clan", "commoner", "monk", "ronin"]


class Family(Record):
    name: str
    text: str
    clan: str
    ring: Ring
    skills: tuple[Skill, Skill]
    glory: int
    schools: tuple[str, ...]  # Where its children usually go.


class Pick(Record):
    among: tuple[str, ...]
    count: int = 1


class Chart(Record):
    """What counts toward the next school rank. Rings always do."""

    skills: tuple[Skill | Group, ...]
    kinds: tuple[str, ...]  # Techniques up to this rank, such as "kata" or "earth invocation".
    techniques: tuple[str, ...]  # These may be learned whatever their prerequisites.


class School(Record):
    name: str
    text: str
    clan: str
    role: Role
    ability: str
    capstone: str
    honor: int
    rings: tuple[Ring, Ring]
    skills: tuple[Skill, ...]
    skill_count: int
    kinds: tuple[str, ...]  # The kinds of technique that it teaches, its chief one first.
    techniques: tuple[Pick, ...]
    outfit: tuple[str, ...]
    extras: tuple[str, ...]  # One of these completes the outfit.
    koku: int
    best_rings: tuple[Ring, ...]  # These three guide suggestions, and are no rule.
    best_skills: tuple[Skill, ...]
    tags: tuple[Tag, ...]  # What its work is about.
    charts: tuple[Chart, Chart, Chart, Chart, Chart]


class Heritage(Record):
    name: str
    text: str
    roll: int
    gift: Literal["heirloom", "lost-heirloom", "skill", "technique", "advantage", "outsider"]
    second: tuple[str, ...] = ()  # What each face of the second d10 gives.
    advantage: str = ""
    honor: int = 0
    glory: int = 0
    status: int = 0
    namesakes: tuple[str, ...] = ()
    heirlooms: dict[str, tuple[str, ...]] = {}  # The gear that each result of the second d10 can be.


class GivenNames(Record):
    she: tuple[str, ...]
    he: tuple[str, ...]
    any: tuple[str, ...]


class Relation(Record):
    role: str
    circle: Circle
    pronouns: Pronouns | None = None


class Line(Record):
    """A ready answer to a question that could also be answered in the player's own words."""

    text: str
    duty: Duty | None = None
    longing: Longing | None = None
    person: Relation | None = None
    suits: tuple[str, ...] = ()  # Roles, clans or outbursts. With none, it suits anyone.
    tags: tuple[Tag, ...] = ()  # It suits only someone whose distinction has one of these.
