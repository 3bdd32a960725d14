"""What raises can work into a piece, and the flaws of cheap or botched work."""

from collections.abc import Callable
from typing import Literal, NamedTuple

from content.abilities.qualities import in_use
from content.abilities.shapes import first_with, tainted
from engine import hooks
from engine.ability import Ability, Held
from engine.character import honor
from engine.character.gear import add_quality
from engine.character.harm import ALL, Blow
from engine.character.sheet import Item
from engine.character.stats import Figure
from engine.checks.check import Check
from engine.checks.d10 import Roll
from engine.ledger import Ledger
from engine.names import slug
from engine.terms import Ring

Suits = Literal["anything", "weapon", "armor", "heavy armor"]
FLAW = 0
RENOWN = 6  # The Glory rank at which strangers know someone on sight.
CRACKING = 3  # Wounds: a quarter of the source's 11.


class Grade(NamedTuple):
    raises: int
    suits: Suits
    secret: bool  # Only a smith with the secret of it can make it.
    line: str  # The ranks of one quality share this, and replace each other.


GRADES: dict[str, Grade] = {}


def key(name: str) -> str:
    """Many of these names are also those of powers and effects."""
    return f"{slug(name)}-quality"


def quality(name: str, raises: int, suits: Suits, text: str, *, secret: bool = False) -> Ability:
    GRADES[key(name)] = Grade(raises, suits, secret, name.split()[0])
    worth = (
        "A flaw."
        if raises == FLAW
        else f"Raises: {raises}{', and only from a smith who has the secret' * secret}."
    )
    return Ability("quality", name, f"{text} {worth}", id=key(name))


def reroll(check: Check, name: str, dice: int = 1) -> None:
    earlier, more = check.granted
    check.granted = (f"{earlier} and {name}" if earlier else name, more + dice)


def attacks_with(me: Held, check: Check) -> bool:
    return "attack" in check.tags and check.attempt.item is me.item


def _worn(me: Held) -> bool:
    return me.item is me.owner.armor


def _on_show(me: Held) -> bool:
    """A weapon is seen at the belt, and clothes only when they are worn."""
    return first_with(me, lambda item: item.worn or item.weapon)


def _used(me: Held, check: Check) -> bool:
    return check.attempt.item is me.item or (_worn(me) and check.skill == "fitness")


def _one_more_die(
    name: str, raises: int, when: str, applies: Callable[[Held, Check], bool], *, secret: bool = False
) -> Ability:
    @quality(name, raises, "weapon", f"Attacks with it roll one more Ring die{when}.", secret=secret).on(
        hooks.MAKING
    )
    def ability(me: Held, check: Check) -> None:
        if attacks_with(me, check) and applies(me, check):
            check.ring_dice.add(name, 1)

    return ability


def _stance(*rings: Ring) -> Callable[[Held, Check], bool]:
    return lambda me, check: any(map(check.in_stance, rings))


def _in_a_pair(me: Held, check: Check) -> bool:
    return any(item is not me.item and item.grip and me.id in item.qualities for item in me.owner.gear)


ACCURATE = (
    _one_more_die("Balanced", 6, "", lambda me, check: True, secret=True),
    _one_more_die("Cavalry", 3, " from horseback", lambda me, check: bool(me.owner.effect("riding"))),
    _one_more_die("Fierce", 3, " in Fire stance", _stance("fire")),
    _one_more_die("Paired", 4, " while your other hand holds a Paired weapon too", _in_a_pair),
    _one_more_die("Reliable", 4, " in Water or Void stance", _stance("water", "void")),
)


def _edge(
    name: str, raises: int, text: str, alter: Callable[[Blow], None], *, secret: bool = False
) -> Ability:
    @quality(name, raises, "weapon", text, secret=secret).on(hooks.HITTING)
    def ability(me: Held, blow: Blow) -> None:
        if blow.weapon is me.item:
            alter(blow)

    return ability


def _penetrate(blow: Blow) -> None:
    blow.pierce += 1


def _shine(blow: Blow) -> None:
    # A preview must not give away a Taint that nobody has found.
    if "shadowlands" in blow.target.nature or (tainted(blow.target) and blow.check and blow.check.success):
        blow.pierce = ALL


EDGES = (
    _edge("Keen", 4, "It deals 1 more damage.", lambda blow: blow.damage.add("Keen", 1)),
    _edge("Devastating", 5, "It deals 2 more damage.", lambda blow: blow.damage.add("Devastating", 2)),
    _edge("Vicious", 3, "It is 1 more deadly.", lambda blow: blow.deadliness.add("Vicious", 1)),
    _edge("Penetrating", 2, "It ignores 1 resistance.", _penetrate),
    _edge(
        "Radiant", 6, "It harms as jade does, and ignores the resistance of the Tainted.", _shine, secret=True
    ),
)


@quality(
    "Sinister", 3, "weapon", "It is grooved for poison, and deals 1 more damage while it carries any."
).on(hooks.HITTING)
def sinister(me: Held, blow: Blow) -> None:
    gear = me.game.catalogue.gear
    if (
        me.item
        and blow.weapon is me.item
        and any(name in gear and gear[name].family == "poison" for name in me.item.qualities)
    ):
        blow.damage.add(me.name, 1)


@quality("Defensive", 3, "weapon", "While you hold it in Earth stance, Attacks on you are 1 TN harder.").on(
    hooks.TARGETED
)
def defensive(me: Held, check: Check) -> None:
    if "attack" in check.tags and me.owner.in_stance("earth") and first_with(me, in_use):
        check.tn.add(me.name, 1)


def _pace(ability: Ability, amount: int) -> Ability:
    @ability.on(hooks.QUICKNESS)
    def _(me: Held, initiative: Ledger) -> None:
        if _on_show(me):
            initiative.add(me.name, amount)

    return ability


swift = _pace(quality("Swift", 4, "weapon", "Your initiative is 1 higher.", secret=True), 1)
slow = _pace(quality("Slow", FLAW, "anything", "Your initiative is 1 lower."), -1)
unbreakable = quality("Unbreakable", 6, "anything", "It is never Damaged.", secret=True)
unbreakable.types = ("unbreakable",)


@quality("Precise", 2, "weapon", "Reroll one die on checks with it, beyond any for a distinction.").on(
    hooks.MAKING
)
def precise(me: Held, check: Check) -> None:
    if check.attempt.item is me.item:
        reroll(check, me.name)


@quality(
    "Flattering", 1, "armor", "While you wear it, a Social check that succeeds has 1 more bonus success."
).when(hooks.SUCCEEDING)
async def flattering(me: Held, check: Check) -> None:
    if check.group == "social" and _worn(me):
        check.bonuses.add(me.name, 1)


@quality("Ugly", FLAW, "armor", "While you wear it, Social checks are 1 TN harder.").on(hooks.MAKING)
def ugly(me: Held, check: Check) -> None:
    if check.group == "social" and _worn(me):
        check.tn.add(me.name, 1)


def _distinctive(rank: int) -> Ability:
    text = f"From Glory rank {RENOWN - rank}, people know you by it: checks that rest on your authority are 1 TN easier."

    @quality(f"Distinctive {rank}", rank, "anything", text).on(hooks.MAKING)
    def ability(me: Held, check: Check) -> None:
        if "authority" in check.tags and honor.rank(me.owner, "glory") + rank >= RENOWN and _on_show(me):
            check.tn.add(me.name, -1)

    return ability


def _fitted(rank: int) -> Ability:
    text = "Reroll one die on Fitness checks in it" + ", and they are 1 TN easier" * (rank == 5)

    @quality(f"Fitted {rank}", rank, "armor", f"{text}. Roll & Keep rolls of Fitness add {rank}.").on(
        hooks.MAKING
    )
    def ability(me: Held, check: Check) -> None:
        if check.skill == "fitness" and _worn(me):
            reroll(check, me.name)
            if rank == 5:
                check.tn.add(me.name, -1)

    @ability.on(hooks.ROLLING_D10)
    def _(me: Held, roll: Roll) -> None:
        if _worn(me) and any(source == "Fitness" for source, _ in roll.rolled.lines):
            roll.bonus.add(me.name, rank)

    return ability


def _plating(name: str, raises: int, suits: Suits, amount: int) -> Ability:
    text = f"Its physical resistance is {abs(amount)} {'higher' if amount > 0 else 'lower'}."

    @quality(name, raises, suits, text).on(hooks.STAT)
    def ability(me: Held, figure: Figure) -> None:
        if figure.stat == "physical" and _worn(me):
            figure.ledger.add(name, amount)  # It is the armor's own, and so adds to any effect.

    return ability


RANKED = tuple(make(rank) for make in (_distinctive, _fitted) for rank in range(1, 6))
PLATINGS = (
    _plating("Sturdy 1", 2, "armor", 1),
    _plating("Sturdy 2", 4, "heavy armor", 2),
    _plating("Infirm", FLAW, "armor", -1),
)


@quality("Exposed", FLAW, "armor", "It has gaps: whoever Attacks you may reroll one die.").on(hooks.TARGETED)
def exposed(me: Held, check: Check) -> None:
    if "attack" in check.tags and _worn(me):
        reroll(check, "Exposed armor")


@quality(
    "Shoddy", FLAW, "anything", "A weapon rolls one Ring die fewer. In armor, Fitness is 1 TN harder."
).on(hooks.MAKING)
def shoddy(me: Held, check: Check) -> None:
    if _used(me, check) and _worn(me):
        check.tn.add(me.name, 1)
    elif _used(me, check) and check.ring_dice.total > 1:
        check.ring_dice.add(me.name, -1)


@quality(
    "Fragile", FLAW, "anything",
    f"A weapon is Destroyed by a hit that keeps two explosive successes. Armor is Damaged by a blow of {CRACKING} wounds or more.",
).when(hooks.BLOW_DEALT)  # fmt: skip
async def fragile(me: Held, blow: Blow) -> None:
    if (
        me.item
        and blow.weapon is me.item
        and blow.check
        and sum(face.explosive for face in blow.check.kept) > 1
    ):
        shatter(me, me.item)


@fragile.when(hooks.BLOW_TAKEN)
async def _(me: Held, blow: Blow) -> None:
    if me.item and _worn(me) and blow.kind == "physical" and blow.wounds >= CRACKING:
        add_quality(me.game, me.owner, me.item, "damaged")


def shatter(me: Held, item: Item) -> None:
    for _ in range(2):
        add_quality(me.game, me.owner, item, "damaged")
