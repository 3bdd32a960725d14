"""The fifteen qualities of items. How they cancel and replace each other is in engine.character.gear."""

from content.abilities.shapes import first_with, tainted
from engine import hooks
from engine.ability import Ability, Held
from engine.character.conditions import Affliction, inflict
from engine.character.critical import Critical
from engine.character.gear import add_quality
from engine.character.harm import ALL, Blow
from engine.character.honor import Award
from engine.character.sheet import Character, Item
from engine.character.stats import Figure
from engine.character.strife import Strain
from engine.checks.check import Check
from engine.checks.contests import resist

concealable = Ability(
    "quality", "Concealable", "Until it is readied, it takes three successes on a Water assessment to notice."
)
destroyed = Ability("quality", "Destroyed", "It cannot be used until it has been restored.")
durable = Ability("quality", "Durable", "When it would be Damaged, it loses this quality in its place.")
mundane = Ability("quality", "Mundane", "Anyone may carry it anywhere, and nobody will remark on it.")
natural = Ability("quality", "Natural", "It is part of the body, and always readied.")
snaring = Ability("quality", "Snaring", "It can catch and hold, which some abilities need.")


def in_use(item: Item) -> bool:
    return item.worn or item.grip > 0


@Ability("quality", "Ceremonial").on(hooks.MAKING)
def ceremonial(me: Held, check: Check) -> None:
    """It shows who you are: checks that rest on your identity and right are 1 TN easier."""
    # In an intrigue nobody doubts who you are, and Status already sets the TN.
    if "authority" in check.tags and check.attempt.action != "persuade" and me.item and first_with(me):
        check.tn.add(f"your {me.item.name} (Ceremonial)", -1)


@Ability("quality", "Cumbersome").on(hooks.MAKING)
def cumbersome(me: Held, check: Check) -> None:
    """Each such item past the first makes Movement 1 TN harder."""
    if "movement" in check.tags and me.item and me.item.usable and not first_with(me):
        check.tn.add(f"{me.item.name} (Cumbersome)", 1)


@Ability("quality", "Damaged").on(hooks.HITTING)
def damaged(me: Held, blow: Blow) -> None:
    """A weapon loses 2 damage and 2 deadliness, armor loses 2 of each resistance, and a tool is 1 TN harder to use. Damaged again, it is Destroyed."""
    if blow.weapon is me.item:
        blow.damage.add("Damaged", -2)
        blow.deadliness.add("Damaged", -2)


@damaged.on(hooks.STAT)
def _(me: Held, figure: Figure) -> None:
    if figure.stat in ("physical", "supernatural") and me.item is me.owner.armor:
        figure.add("Damaged", -min(2, figure.ledger.lines[0][1]))


@damaged.on(hooks.MAKING)
def _(me: Held, check: Check) -> None:
    if me.item and me.item.kind == "medicine-kit" and check.skill == "medicine":
        check.tn.add("a Damaged tool", 1)


@Ability("quality", "Razor-Edged").when(hooks.BLOW_DEALT)
async def razor_edged(me: Held, blow: Blow) -> None:
    """Some techniques need it. If armor stops all of its damage, it is Damaged."""
    if (
        me.item
        and blow.weapon is me.item
        and not blow.wounds
        and "natural" not in me.item.qualities  # Or a beast could be left with no way to fight.
        and (not blow.check or "attack" in blow.check.tags)
        and any("resistance" in source for source, _ in blow.damage.lines)
    ):
        add_quality(me.game, me.owner, me.item, "damaged")


@Ability("quality", "Resplendent").on(hooks.STANDING)
def resplendent(me: Held, award: Award) -> None:
    """While you wear it, every award of Glory is 1 greater."""
    if (
        award.standing == "glory"
        and award.amount.total > 0
        and first_with(me, lambda item: item.worn or item.weapon)
    ):
        award.amount.add("Resplendent", 1)


@Ability("quality", "Sacred").on(hooks.TARGETED)
def sacred(me: Held, check: Check) -> None:
    """The Tainted find Attacks and Schemes on you 1 TN harder. It is Damaged in place of your being Afflicted. As a weapon it ignores their resistance."""
    if not check.tags.isdisjoint(("attack", "scheme")) and tainted(check.actor) and first_with(me):
        check.tn.add("Sacred", 1)


@sacred.when(hooks.CONDITION_COMING)
async def _(me: Held, affliction: Affliction) -> None:
    if affliction.condition == "afflicted" and not affliction.prevented and me.item and me.item.usable:
        affliction.prevented = True
        add_quality(me.game, me.owner, me.item, "damaged")


@sacred.on(hooks.HITTING)
def _(me: Held, blow: Blow) -> None:
    # A preview must not give away a Taint that nobody has found.
    if blow.weapon is me.item and (
        "shadowlands" in blow.target.nature or (tainted(blow.target) and blow.check and blow.check.success)
    ):
        blow.pierce = ALL


@Ability("quality", "Subtle").on(hooks.TARGETED)
def subtle(me: Held, check: Check) -> None:
    """Checks to learn about its wearer are 1 TN harder."""
    if (check.skill == "sentiment" or "investigate" in check.tags) and first_with(me, in_use):
        check.tn.add("Subtle", 1)


async def _corrupt(me: Held, victim: Character) -> None:
    await inflict(me.game, victim, "afflicted", me.owner, ring=victim.stance or victim.best_ring)


@Ability("quality", "Unholy").when(hooks.BLOW_DEALT)
async def unholy(me: Held, blow: Blow) -> None:
    """Whoever it wounds is Afflicted. After a scene in which you used it, pass TN 4 Meditation or be Afflicted yourself."""
    if blow.weapon is me.item and blow.wounds:
        await _corrupt(me, blow.target)


@unholy.when(hooks.CRITICAL_DEALT)
async def _(me: Held, critical: Critical) -> None:
    if critical.check and critical.check.attempt.item is me.item and not critical.check.attempt.resisting:
        await _corrupt(me, critical.target)


@unholy.when(hooks.CHECKED)
async def _(me: Held, check: Check) -> None:
    if check.attempt.item is me.item:
        me.owner.used[me.id] = "scene"


@unholy.when(hooks.SCENE_END)
async def _(me: Held, _: None) -> None:
    if not me.fresh and first_with(me):
        check = await resist(
            me.game, me.owner, "Put the thing out of your mind", "meditation", 4, tags=("shadowlands",)
        )
        if not check.success:
            await inflict(me.game, me.owner, "afflicted", ring=check.ring)


@Ability("quality", "Wargear").on(hooks.CAUSING_STRIFE)
def wargear(me: Held, strain: Strain) -> None:
    """While you wear or wield it, your actions cause 1 more strife, to you as to anyone."""
    if first_with(me, in_use):
        strain.amount.add("Wargear", 1)
