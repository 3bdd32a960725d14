"""One shape for techniques, advantages, conditions, qualities, terrain and every other rule with a name."""

from __future__ import annotations

from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, Literal, NamedTuple, TypeVar

from msgspec import Struct

from engine.character.sheet import Character, Effect, Item
from engine.hooks import Query, Trigger
from engine.names import slug
from engine.terms import Ring

if TYPE_CHECKING:
    from engine.catalogue import Catalogue
    from engine.character.creation.interview import Interview
    from engine.game import Game

S = TypeVar("S")

Kind = Literal[
    "kata", "kiho", "invocation", "ritual", "shuji", "maho", "school-ability", "capstone", "birthright", "tattoo",
    "distinction", "passion", "adversity", "anxiety", "advantage", "disadvantage", "dojo", "ancestor", "path",
    "condition", "outburst", "quality", "terrain", "power", "item", "effect", "rule",
]  # fmt: skip
TECHNIQUES = ("kata", "kiho", "invocation", "ritual", "shuji", "maho")
ADVANTAGES = ("distinction", "passion")
DISADVANTAGES = ("adversity", "anxiety")


class Lesson(NamedTuple):
    """How an ability is come by, where that is not the way of its kind."""

    shelf: tuple[str, ...]  # Where a menu files it.
    price: Callable[[Catalogue, Character], int | None]  # None if it is closed to them. Below 0 it gives XP.
    merit: float = 3.0  # Out of 10, for suggestions.
    taken: Callable[[Catalogue, Character], None] | None = None  # What else taking it does.
    again: bool = False  # It can be taken while it is held.


class Held(Struct):
    """An ability in someone's hands: what every handler is given first."""

    game: Game
    owner: Character
    ability: Ability
    effect: Effect  # A blank one, unless the ability is held as an effect or as terrain.
    item: Item | None = None  # The item, for a quality.

    @property
    def id(self) -> str:
        return self.ability.id

    @property
    def name(self) -> str:
        return self.effect.name or self.ability.name

    @property
    def fresh(self) -> bool:
        """Is a limited use still there?"""
        return self.ability.id not in self.owner.used

    def end(self) -> None:
        if self.effect in self.owner.effects:
            self.owner.effects.remove(self.effect)


@dataclass(slots=True, eq=False)
class Ability:
    kind: Kind
    name: str
    text: str = ""  # Left out, it is the first handler's docstring.
    rank: int = 0
    ring: Ring | None = None
    clan: str = ""
    types: tuple[str, ...] = ()  # Such as physical, mental, scar or virtue.
    tags: frozenset[str] = frozenset()  # The checks an advantage bears on.
    aliases: tuple[str, ...] = ()
    might: float = 0.0  # The share that knowing it adds to a hero's rank in a skirmish.
    reserve: float = 0.0  # What it is worth, in wounds, to keep a last Void point for it in a fight.
    ours: bool = False  # Its numbers are our design, not the book's.
    # It interrupts with `Game.confirm` or `react`, which a player can set to always or never.
    reaction: bool = False
    id: str = ""
    unlisted: bool = False  # As an effect it is bookkeeping, or a secret, and is never shown.
    handlers: list[tuple[object, Callable[[Held, Any], Any]]] = field(default_factory=list)
    # What a story can set off with `rule.ID.WORD = N`, and ask with `rule:ID/WORD>=N`.
    cues: dict[str, Callable[[Held, int], Awaitable[None]]] = field(default_factory=dict)
    measures: dict[str, Callable[[Held], int]] = field(default_factory=dict)
    lesson: Lesson | None = None
    interview: Callable[[Interview], Awaitable[None]] | None = None  # What it asks of every new hero.

    def __post_init__(self) -> None:
        self.id = self.id or slug(self.name)

    def on(self, hook: Query[S]) -> Callable[[Callable[[Held, S], None]], Ability]:
        """Decorates a pure handler. The decorated name becomes the ability, ready for more."""
        return lambda handler: self._add(hook, handler)

    def when(self, hook: Trigger[S]) -> Callable[[Callable[[Held, S], Awaitable[None]]], Ability]:
        return lambda handler: self._add(hook, handler)

    def while_on(self, hook: Query[S]) -> Callable[[Callable[[Held, S], None]], Ability]:
        """Decorates a handler for whoever is under its effect, and not for those who merely know it."""
        return lambda handler: self.on(hook)(
            lambda me, subject: handler(me, subject) if me.effect.id else None
        )

    def while_when(self, hook: Trigger[S]) -> Callable[[Callable[[Held, S], Awaitable[None]]], Ability]:
        def decorate(handler: Callable[[Held, S], Awaitable[None]]) -> Ability:
            async def lasting(me: Held, subject: S) -> None:
                if me.effect.id:
                    with me.game.resolving(self.id):
                        await handler(me, subject)

            return self.when(hook)(lasting)

        return decorate

    def cue(self, word: str) -> Callable[[Callable[[Held, int], Awaitable[None]]], Ability]:
        """Decorates what a story can set off. It is given the story's number."""

        def add(handler: Callable[[Held, int], Awaitable[None]]) -> Ability:
            self.cues[word] = handler
            return self

        return add

    def measure(self, word: str) -> Callable[[Callable[[Held], int]], Ability]:
        """Decorates a pure question that a story can ask about the hero."""

        def add(handler: Callable[[Held], int]) -> Ability:
            self.measures[word] = handler
            return self

        return add

    def held_by(self, game: Game, who: Character) -> Held:
        return Held(game, who, self, who.effect(self.id) or Effect(""))

    def _add(self, hook: object, handler: Callable[[Held, Any], Any]) -> Ability:
        self.handlers.append((hook, handler))
        self.text = self.text or " ".join((handler.__doc__ or "").split())
        return self
