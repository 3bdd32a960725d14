"""The content that the engine is handed, and the records it is made of."""

from collections.abc import Callable, Iterable, Mapping
from copy import copy
from dataclasses import dataclass, field
from types import ModuleType
from typing import Any, Literal

from engine.ability import Ability, Held
from engine.character.creation.records import Family, GivenNames, Heritage, Line, School
from engine.character.sheet import Character
from engine.record import Names, Record
from engine.story.stories import Story
from engine.terms import FactionKind, PlaceKind, Pronouns, Ring, Skill, Station, Tenet


class Gear(Record):
    name: str
    text: str
    rarity: int = 0
    price: int = 0  # In zeni.
    qualities: tuple[str, ...] = ()
    # A weapon.
    skill: Skill | None = None
    family: str = ""  # Such as sword, polearm or bow, for techniques and prose.
    range: tuple[int, int] = (0, 0)
    damage: int = 0
    deadliness: int = 0
    grips: tuple[int, ...] = (1,)
    two_hands: dict[str, int] = {}  # What a second hand adds to damage or deadliness.
    thrown: tuple[int, int] | None = None
    # Armor.
    physical: int | None = None
    supernatural: int = 0
    ours: bool = False

    @property
    def craft(self) -> Skill:
        """The skill that makes and mends it."""
        return "smithing" if self.skill or (self.physical or 0) > 1 else "design"

    def can_be_made(self, rarest: int) -> bool:
        """Arms and clothes can, at a market that sells things as rare."""
        return bool((self.skill or self.physical is not None) and self.price and self.rarity <= rarest)


class Demeanor(Record):
    name: str
    text: str
    tn: dict[Ring, int]
    outburst: str


class Clan(Record):
    name: str
    text: str
    ring: Ring
    skill: Skill
    status: int
    prized: Tenet  # Honor gained for it is doubled.
    slighted: tuple[Tenet, ...]  # Honor gained or lost for these is halved.
    dissent: tuple[Skill, ...]  # What someone who has defied the clan may have learned.
    lore: str  # The ability that stands for what all its samurai know.


class Profile(Record):
    """An NPC's numbers."""

    name: str
    text: str
    kind: Literal["adversary", "minion"]
    group: str
    combat: float  # Conflict ranks. Rabble have a fraction of one.
    intrigue: float
    rings: tuple[int, int, int, int, int]  # Air, Earth, Fire, Water, Void.
    derived: tuple[int, int, int, int]  # Resilience, Composure, Focus, Vigilance.
    skills: dict[str, int]
    demeanor: str
    standing: tuple[int, int, int] = (0, 0, 0)  # Honor, Glory, Status.
    gear: tuple[str, ...] = ()
    abilities: tuple[str, ...] = ()
    silhouette: int = 2
    nature: tuple[str, ...] = ()
    pronouns: Pronouns | None = None
    single: float = 0  # The rank in a duel, or at the head of a cohort, where it is not the combat rank.
    rank: int = 1  # Stands in for school rank in techniques.


class Levy(Record):
    """A kind of army."""

    name: str
    text: str
    strength: int
    discipline: int
    officer: str  # The profile that fills an empty place among its leaders.
    abilities: tuple[str, ...] = ()  # Each of its leaders has these.
    cohorts: tuple[str, ...] = ()  # Each of its leaders picks one of these.
    tireless: bool = False


class Template(Record):
    """Laid over a profile to make someone more formidable."""

    name: str
    text: str
    ring: Ring
    skills: tuple[str, ...]
    abilities: tuple[str, ...]
    demeanors: tuple[str, ...]
    combat: float = 0
    intrigue: float = 0


class Calling(Record):
    """A way of life, from which a province's people are made. Each list holds alternatives."""

    role: str
    station: Station
    home: PlaceKind
    profiles: tuple[str, ...]
    faction: FactionKind | None = None
    travels: bool = False  # They can become a companion.
    pronouns: Pronouns | None = None
    voices: tuple[str, ...] = ()
    ninjo: tuple[str, ...] = ()
    giri: tuple[str, ...] = ()
    desire: tuple[str, ...] = ()
    fear: tuple[str, ...] = ()
    secret: tuple[str, ...] = ()  # With {a} for whoever keeps it.

    @property
    def namesakes(self) -> str:
        """Whose names they bear, if they have no clan."""
        return {"samurai": "ronin", "monk": "monk"}.get(self.station, "commoner")


Handlers = dict[str, tuple[Ability, list[Callable[[Held, Any], Any]]]]


@dataclass(eq=False)
class Catalogue:
    abilities: dict[str, Ability]
    supplements: tuple[str, ...]  # Those whose content it holds, for a save to name.
    gear: Mapping[str, Gear]
    demeanors: Mapping[str, Demeanor]
    clans: Mapping[str, Clan]
    schools: Mapping[str, School]
    profiles: Mapping[str, Profile]
    templates: Mapping[str, Template]
    armies: Mapping[str, Levy]
    phrases: Mapping[str, Names]
    families: Mapping[str, Family]
    heritage: Mapping[str, Heritage]
    names: Mapping[str, GivenNames]  # By clan, and for commoners, monks and rōnin.
    lives: Mapping[str, tuple[Line, ...]]  # By the question that they answer.
    callings: Mapping[str, Calling]
    tables: Mapping[str, tuple[str, ...]]  # The oracle's, which the director draws on too.
    stories: Mapping[str, Story]  # Situations and plots.
    words: Mapping[str, Mapping[str, str]] = field(default_factory=dict)  # The lists that read plain words.
    # Those of `profiles` that the player wrote.
    own_profiles: Mapping[str, Profile] = field(default_factory=dict)
    handlers: dict[object, Handlers] = field(default_factory=dict)
    # Most hooks have no handler on gear or terrain, and are quicker for knowing it.
    gear_hooks: set[object] = field(default_factory=set)
    terrain_hooks: set[object] = field(default_factory=set)

    common: dict[object, list[str]] = field(default_factory=dict)  # The rules that everyone has, by hook.

    def __post_init__(self) -> None:
        for ability in self.abilities.values():
            for hook, handler in ability.handlers:
                self.handlers.setdefault(hook, {}).setdefault(ability.id, (ability, []))[1].append(handler)
                if ability.kind in ("quality", "item"):
                    self.gear_hooks.add(hook)
                elif ability.kind == "terrain":
                    self.terrain_hooks.add(hook)
                elif ability.kind == "rule" and ability.id not in self.common.setdefault(hook, []):
                    self.common[hook].append(ability.id)

    def including(self, characters: Iterable[Character]) -> "Catalogue":
        """With these characters' own advantages as well. This one is shared, so it is never changed."""
        from engine.character.advantages import as_ability  # Advantages need a game, which needs this.

        own = {
            name: as_ability(name, record, personal=True)
            for who in characters
            for name, record in who.own.items()
        }
        if not own:
            return self
        wider = copy(self)
        wider.abilities, wider.handlers = self.abilities | own, dict(self.handlers)
        for name, trait in own.items():
            for hook, handler in trait.handlers:
                wider.handlers[hook] = wider.handlers.get(hook, {}) | {name: (trait, [handler])}
        return wider


def abilities_in(modules: Iterable[ModuleType]) -> dict[str, Ability]:
    """Every ability bound to a name in these modules, alone or in a tuple."""
    found: dict[str, Ability] = {}
    for module in modules:
        for value in vars(module).values():
            for ability in value if type(value) is tuple else (value,):
                if isinstance(ability, Ability) and found.setdefault(ability.id, ability) is not ability:
                    raise ValueError(f"Two abilities have the id {ability.id!r}.")
    return found
