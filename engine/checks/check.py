"""A check: what is attempted, and everything that is worked out before and after the roll."""

from __future__ import annotations

from collections.abc import Awaitable, Callable, Mapping, Sequence
from functools import cache
from typing import TYPE_CHECKING, NamedTuple

from msgspec import Struct

from engine import hooks
from engine.ability import Held
from engine.character.advantages import OPPOSITE, offer_openings
from engine.character.knowledge import possible_demeanors, traits
from engine.character.sheet import Character, Effect, Fit, Item, Period
from engine.dice.faces import Face
from engine.dice.odds import Pool, chance, outdoing
from engine.flow.decision import Extra, Way
from engine.game import Game
from engine.ledger import Ledger
from engine.terms import APPROACHES, GROUP_OF, RINGS, Ring, Skill, skill_name
from engine.words import listed

if TYPE_CHECKING:
    from engine.checks.spending import Spending

LOWEST_TN, HIGHEST_TN = 1, 8
REROLLS = 2
DOOMED_SHORTFALL = 3
RING_BY_ID: dict[str, Ring] = {ring: ring for ring in RINGS}
_TITLE = {name: skill_name(name) for name in (*RINGS, *GROUP_OF)}


@cache
def ring_ways(rings: tuple[Ring, ...]) -> tuple[Way, ...]:
    return tuple(Way(ring, ring.title()) for ring in rings)


@cache
def _pool(ring: int, skill: int, keep: int, reroll: int, placed: tuple[Face, ...]) -> Pool:
    return Pool(max(0, ring), max(0, skill), max(1, keep), reroll, placed)


class Risks(NamedTuple):
    """What an outcome would cost that opportunity can spare."""

    time: int = 0
    harm: int = 0
    notice: bool = False
    leaving: bool = False  # It ends the scene.


class Attempt(Struct, eq=False):
    """Cheap to make, since menus make many. `work_out` applies the rules to it."""

    game: Game
    actor: Character
    skill: Skill
    tn: int
    ring: Ring = "void"  # Unless the option's way names another.
    targets: Sequence[Character] = ()
    tags: frozenset[str] = frozenset()
    action: str = ""
    item: Item | None = None  # The weapon, tool or work in hand.
    basis: str = "the task"  # Where the TN comes from.
    tn_by_ring: Mapping[Ring, int] | None = None
    fixed_tn: tuple[str, int] | None = None  # What the TN comes to, whatever else bears on it.
    shifts: Sequence[tuple[str, int]] = ()
    helpers: Sequence[Character] = ()
    concealed: bool = False
    resisting: bool = False
    rival: Attempt | None = None
    at: int | None = None  # Where the actor will be standing.
    risks: tuple[Risks, Risks] = (Risks(), Risks())  # On failure, and on success.
    stake: int = 0  # Glory staked on it.
    spends: Callable[[Spending], None] | None = None  # The action's own.
    about: object = None  # What it answers, such as a critical strike or a technique.
    bonus_worth: float = 0.0  # What a bonus success is worth, in wounds.
    strife_cost: float = 0.0  # What a strife symbol risks, beyond the strife itself.
    backlash: tuple[str, float] = ("", 0.0)  # What keeping three strife brings, and its cost in wounds.

    def work_out(self, ring: str = "", extras: Sequence[str] = ()) -> Check:
        chosen = RING_BY_ID.get(ring, self.ring)
        if extras or (memo := self.game.memo) is None:
            return Check(self, chosen, extras)
        check: Check | None = memo.get((self, chosen))
        if check is None:
            check = memo[self, chosen] = Check(self, chosen, extras)
        return check


class Check:
    """Making one of these changes nothing, so it is also the preview."""

    # These stay as they are on most checks, and previews are quicker for not setting them.
    faces: Sequence[Face] = ()
    kept: list[Face]
    placed: tuple[Face, ...] = ()  # Counted as rolled.
    added: tuple[Face, ...] = ()  # Counted as kept.
    rerolls = 0  # How many of its distinctions reroll a third die.
    granted = ("", 0)  # Rerolls that need no distinction, and what grants them.
    retry: Attempt | None = None  # Made in place of the effects of failing.
    successes = opportunities = strife = 0
    borne = 0  # Of its strife, what helpers have taken upon themselves.
    success = cut_short = False
    goal = 0  # Successes needed to beat a rival, once the rival has rolled.
    unread: Character | None = None
    borrowing = 2  # What another ring's opportunity spends cost, for each 1.
    doomed = ""  # Why it fails whatever is rolled.

    def __init__(self, attempt: Attempt, ring: Ring, extras: Sequence[str]) -> None:
        self.attempt = attempt
        self.game = game = attempt.game
        self.actor = actor = attempt.actor
        self.skill = skill = attempt.skill
        self.group = GROUP_OF[skill]
        self.ring = ring
        self.tags = attempt.tags
        self.targets = attempt.targets
        self.extras = extras
        base = attempt.tn_by_ring.get(ring, attempt.tn) if attempt.tn_by_ring else attempt.tn
        self.tn = Ledger("TN", [(attempt.basis, base), *attempt.shifts])
        rating = (_TITLE[ring], actor.rings[ring])
        self.ring_dice = Ledger("Ring dice", [rating])
        self.skill_dice = Ledger("Skill dice", [(_TITLE[skill], actor.skill(skill))])
        self.keep = Ledger("Dice kept", [rating])
        self.helpers = list(attempt.helpers)
        self.traits: list[tuple[str, str]] = []  # The kind and name of each advantage that applies.
        self.boosts: list[Extra] = []
        self.costs: list[Callable[[], None]] = []  # Paid when the check is really made.
        self.spent: dict[str, int] = {}
        self.later: list[Callable[[], Awaitable[None]]] = []  # After the action's own effect.
        self.bonuses = Ledger("Bonus successes", [])

        if actor.void_points and self.boost("void-point", "Void point", void_points=1):
            self.ring_dice.add("Void point", 1)
            self.keep.add("Void point", 1)
        game.ask(hooks.MAKING, actor, self, attempt.at)
        for target in self.targets:
            game.ask(hooks.TARGETED, target, self)
        if self.targets:
            self._face_targets()
        for helper in self.helpers:
            (self.skill_dice if helper.skill(skill) else self.ring_dice).add(f"help from {helper.called}", 1)
            self.keep.add(f"help from {helper.called}", 1)
            if helper is not actor:
                self._borrow_advantage(helper)

    def _borrow_advantage(self, helper: Character) -> None:
        for trait in traits(self.game, helper, ("distinction",)):
            if not trait.tags.isdisjoint(self.tags):
                self.traits.append((trait.kind, f"{helper.name}'s {trait.name}"))
                return

    def _face_targets(self) -> None:
        if "attack" in self.tags or "scheme" in self.tags:
            for target in self.targets:
                if target.in_stance("air"):
                    self.tn.add("Air stance", 1)
                    break
        target = self.targets[0]
        if self.group == "social" and target.demeanor and not self.game.friendly(self.actor, target):
            self.unread = target
            if "demeanor" in target.known or f"manner:{self.ring}" in target.known:
                self.unveil()
        if self.actor.void_points and target.known:
            offer_openings(self, target)

    def unveil(self) -> None:
        """Counts the target's demeanor. Until this is called, the ledger cannot give it away."""
        if target := self.unread:
            demeanor = self.game.catalogue.demeanors[target.demeanor]
            if amount := demeanor.tn.get(self.ring):
                self.tn.add(demeanor.name.lower() if "demeanor" in target.known else "demeanor", amount)
            self.unread = None

    def boost(
        self, name: str, label: str, *, void_points: int = 0, per: Period | None = None, worth: float = 0.0
    ) -> bool:
        """Offers something that the actor may add to this check, and says whether they have."""
        actor = self.actor
        if actor.void_points < void_points or (per and name in actor.used):
            return False
        self.boosts.append(Extra(name, label, void_points, worth))
        if name not in self.extras:
            return False
        if per:
            self.costs.append(lambda: actor.used.update({name: per}))
        return True

    def uses(self, me: Held, others: Sequence[Character]) -> bool:
        """Does this effect bear on the check? If it works once, making the check will end it."""
        effect: Effect = me.effect
        if effect.fit and not self.fits(effect.fit, others):
            return False
        if effect.once:
            self.costs.append(me.end)
        return True

    def fits(self, fit: Fit, others: Sequence[Character]) -> bool:
        attempt = self.attempt
        return (
            fit.ring in ("", self.ring)
            and fit.not_ring != self.ring
            and fit.skill in ("", self.skill, self.group)
            and fit.action in ("", attempt.action)
            and (not fit.tags or not self.tags.isdisjoint(fit.tags))
            and (not fit.other or any(other.id == fit.other for other in others))
            and (not fit.not_other or all(other.id != fit.not_other for other in others))
            and (not fit.item or bool(attempt.item and attempt.item.id == fit.item))
        )

    def net(self, advantage: str, disadvantage: str) -> int:
        """How many advantages are left after cancelling, or below 0, how many disadvantages."""
        net = 0
        for kind, _ in self.traits:
            net += (kind == advantage) - (kind == disadvantage)
        return net

    def trait(self, kind: str) -> str:
        """The names of those of this kind that nothing has cancelled."""
        names = [name for found, name in self.traits if found == kind]
        return listed(names[: self.net(kind, OPPOSITE[kind])])

    @property
    def pool(self) -> Pool:
        net = self.net("distinction", "adversity") if self.traits else 0
        reroll = REROLLS * net + min(self.rerolls, max(0, net))
        if net >= 0:
            reroll += self.granted[1]
        return _pool(self.ring_dice.total, self.skill_dice.total, self.keep.total, reroll, self.placed)

    @property
    def tns(self) -> list[int]:
        """The TNs it may have, as far as the actor knows, each as likely as the next."""
        total = self.tn.total
        if self.attempt.concealed:
            return [2, 3]
        if not self.unread:
            return [LOWEST_TN if total < LOWEST_TN else HIGHEST_TN if total > HIGHEST_TN else total]
        demeanors = self.game.recall(possible_demeanors, self.unread)
        return [max(LOWEST_TN, min(HIGHEST_TN, total + each.tn.get(self.ring, 0))) for each in demeanors]

    def chance(self, tn: int) -> float:
        pool = self.pool
        given = sum(face.success for face in self.added) if self.added else 0
        if not self.attempt.rival:
            return chance(pool, tn - given)
        theirs = self.attempt.rival.work_out()
        return outdoing(pool, theirs.pool, tn - theirs.tns[0] + 1 - given)

    @property
    def likelihood(self) -> float:
        tns = self.tns
        return self.chance(tns[0]) if len(tns) == 1 else sum(map(self.chance, tns)) / len(tns)

    @property
    def name(self) -> str:
        return f"{_TITLE[self.skill]}/{_TITLE[self.ring]}"

    @property
    def approach(self) -> str:
        return APPROACHES[self.group][self.ring]

    @property
    def target(self) -> Character | None:
        return self.targets[0] if self.targets else None

    @property
    def bonus(self) -> int:
        return self.bonuses.total if self.success else 0

    @property
    def shortfall(self) -> int:
        return DOOMED_SHORTFALL if self.doomed else max(0, self.tn.total - self.successes)

    @property
    def risks(self) -> Risks:
        return self.attempt.risks[self.success]

    def in_stance(self, ring: Ring) -> bool:
        """In a conflict an action is taken in the stance of its ring. Resisting changes nobody's stance."""
        actor = self.actor
        stance = actor.stance if self.attempt.resisting else self.ring
        return stance == ring and bool(actor.side) and actor.kind != "minion"

    def can_afflict(self, target: Character) -> bool:
        """Earth stance turns aside whatever opportunity would inflict through an Attack or Scheme."""
        hostile = "attack" in self.tags or "scheme" in self.tags
        return not (target.dead or (hostile and target in self.targets and target.in_stance("earth")))
