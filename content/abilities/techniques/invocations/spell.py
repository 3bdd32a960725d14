"""What an invocation, ritual or maho is made of, and one use of it."""

from __future__ import annotations

from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from content.abilities.shapes import resist_or_suffer
from engine.ability import Ability
from engine.character.effects import drop, place
from engine.character.harm import Blow, blow, deal
from engine.character.honor import Award
from engine.character.sheet import Character, Effect, Expiry
from engine.checks.check import Attempt, Check
from engine.checks.moves import Menu
from engine.flow.decision import Extra
from engine.game import Game, Slot
from engine.hooks import Trigger
from engine.terms import Condition, DamageKind, Ring, SceneKind, Tag

# "friend" and "band" include the caster. "around" and "line" catch friends as well as foes.
Aim = Literal["self", "friend", "band", "foe", "anyone", "around", "line"]
Tactic = Literal["attrition", "panic", "steady", "screen"]
Work = Callable[["Casting", Character], Awaitable[None]]
Worth = Callable[["Casting", Character], float]

FIGHT: tuple[SceneKind, ...] = ("duel", "skirmish")
FIELD: tuple[SceneKind, ...] = ("skirmish",)
QUIET: tuple[SceneKind, ...] = ("narrative", "downtime")
TALK: tuple[SceneKind, ...] = ("narrative", "intrigue")
UNASKED = -3.0  # The worth of what is offered, and never suggested.
# The rings that resist each element best and worst.
OPPOSED: dict[str, tuple[Ring, Ring]] = {
    "air": ("fire", "earth"), "earth": ("air", "water"), "fire": ("water", "air"), "water": ("earth", "fire"),
}  # fmt: skip

# For the caster, once the dice are settled. A handler may change `Casting.targets`.
AIMED: Trigger[Casting] = Trigger()


class Spend(NamedTuple):
    """A use of opportunity on a success. The spell reads it with `Casting.spent`."""

    id: str
    label: str
    worth: float
    cost: int = 1
    most: int = 1
    when: Callable[[Casting], object] | None = None
    inflicts: Condition | None = None  # On each target, unless Earth stance turns it aside.


@dataclass(slots=True, eq=False, kw_only=True)
class Spell(Ability):
    """What lasts is an effect with the spell's own id, so it is held twice over."""

    tn: int  # 0 stands for the target's Vigilance.
    aim: Aim
    actions: tuple[Tag, ...]
    note: str  # For the menu. {r} is the ring, and {rr} twice that.
    worth: Worth  # To or on one person, beyond any damage. At 0 it would do nothing, and is not offered.
    span: tuple[int, int] = (0, 0)
    scenes: tuple[SceneKind, ...] = FIGHT
    spread: int = 0  # It catches everyone this near its target.
    damage: Callable[[int], int] | None = None  # From the ring. Bonus successes add to it.
    harm: DamageKind = "supernatural"
    resisted: tuple[Condition, int] | None = None
    more: int = 0  # The opportunities that each further target costs.
    spends: tuple[Spend, ...] = ()
    forms: tuple[Extra, ...] = ()  # Other ways to use it, chosen with the action.
    passes: tuple[Tag, ...] = ()  # A story's obstacles that it can get past.
    battle: Tactic | None = None
    among: Callable[[Casting], list[Character]] | None = None  # Its targets, where the aim cannot name them.
    forfeits: Callable[[Casting], Sequence[Award]] | None = None
    work: Work | None = None  # On a success, for each target.
    always: Callable[[Casting], Awaitable[None]] | None = None  # Afterward, whatever was rolled.

    def does(self, work: Work) -> Spell:
        """Decorates what it does. The docstring goes where the text has a star."""
        self.work = work
        self.text = self.text.replace("*", " ".join((work.__doc__ or "").split()))
        return self


@dataclass(slots=True)
class Casting:
    """Before the roll it is only a preview, and has no check."""

    menu: Menu
    spell: Spell
    power: int  # The ring.
    targets: list[Character] = field(default_factory=list)
    rolled: Check | None = None

    @property
    def game(self) -> Game:
        return self.menu.game

    @property
    def caster(self) -> Character:
        return self.menu.actor

    @property
    def check(self) -> Check:
        assert self.rolled, "this is only a preview"
        return self.rolled

    @property
    def bonus(self) -> int:
        return self.rolled.bonus if self.rolled else 0

    def spent(self, name: str) -> int:
        return self.rolled.spent.get(name, 0) if self.rolled else 0

    def formed(self, name: str) -> bool:
        return bool(self.rolled and name in self.rolled.extras)

    def friendly(self, who: Character) -> bool:
        return self.game.friendly(self.caster, who)

    def lacks(self, who: Character) -> bool:
        return who.able and not who.effect(self.spell.id)

    def tell(self, moment: str = "", other: Character | None = None, **slots: Slot) -> None:
        key = f"{self.spell.kind}.{self.spell.id}{moment and '.'}{moment}"
        other = other or (self.targets[0] if self.targets else self.caster)
        self.game.tell("action", self.game.phrase(key), (), False, a=self.caster, b=other, **slots)

    def blow(self, who: Character, damage: int) -> Blow:
        spell, caster = self.spell, self.caster
        made = blow(who, spell.name, damage, self.power, caster, spell.harm, check=self.rolled)
        made.deadliness.add(*self.agitation)
        return made

    @property
    def agitation(self) -> tuple[str, int]:
        """What adds to the ring for its deadliness."""
        return ("wounds", self.caster.wounds) if self.spell.kind == "maho" else ("strife", self.caster.strife)

    async def strike(self, who: Character, damage: int) -> None:
        hit = self.blow(who, damage)
        for source, amount in (("bonus successes", self.bonus), ("stoked", self.spent("stoke"))):
            if amount:
                hit.damage.add(source, amount)
        await deal(self.game, hit)

    def unrolled(self, bonus: int) -> None:
        """Gives it a check that has already succeeded, for a spell that takes effect without a roll."""
        ring = self.spell.ring or "void"
        self.rolled = Attempt(
            self.game, self.caster, "theology", self.spell.tn, ring, about=self.spell
        ).work_out()
        self.rolled.success = True
        self.rolled.bonuses.add("as it was made", bonus)

    def lay_on(
        self, who: Character, amount: int = 0, *, until: Expiry = "scene", turns: int = 1, detail: str = ""
    ) -> Effect:  # fmt: skip
        """Puts the spell on someone, in place of any earlier casting of it."""
        spell, game = self.spell, self.game
        drop(who, spell.id)
        return place(
            game, who, Effect(spell.id, spell.name, self.caster.id, "", amount, detail, until, turns)
        )

    @property
    def note(self) -> str:
        return self.spell.note.format(r=self.power, rr=2 * self.power)

    async def afflict(self, who: Character, condition: Condition, tn: int) -> bool:
        """They resist with Fitness or suffer it. Returns whether they suffered it."""
        if not who.able:
            return False
        tn += self.spent("potent")
        easy, hard = OPPOSED[self.spell.ring or ""]
        by_ring: dict[str, int] = {easy: tn - 1, hard: tn + 1}
        return await resist_or_suffer(self.game, who, condition, self.check, tn, "fitness", **by_ring)


def spell_of(check: Check, kind: str = "invocation") -> Spell | None:
    """The spell that this check is casting or preparing."""
    spell = check.attempt.about
    return spell if isinstance(spell, Spell) and spell.kind == kind and not check.attempt.resisting else None


def known(game: Game, who: Character, kind: str) -> list[Spell]:
    abilities = game.catalogue.abilities
    return [
        spell for name in who.abilities if isinstance(spell := abilities[name], Spell) and spell.kind == kind
    ]
