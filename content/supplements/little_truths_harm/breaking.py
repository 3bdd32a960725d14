"""Breaking things: doors in stories, and weapons in fights."""

from functools import partial

from engine import hooks
from engine.ability import Ability, Held
from engine.character.effects import drop, place
from engine.character.gear import add_quality, unbreakable
from engine.character.sheet import Effect, Item
from engine.character.weapons import in_hand, weapons
from engine.checks.d10 import Roll, prepare, throw
from engine.checks.spending import Spending
from engine.ledger import Ledger
from engine.terms import half

CONSTRUCTION = {
    "fragile": 0, "flimsy": 5, "fairly-durable": 10, "tough": 15, "sturdy": 20, "durable": 25,
    "extremely-durable": 30, "unbreakable": 35,
}  # fmt: skip
TO_DESTROY = 10
HAFTED = ("polearm", "staff", "bow", "club", "axe")

broke = Ability("effect", "Broke It", unlisted=True)


@Ability("rule", "Breaking Objects").on(hooks.SPENDS)
def breaking_objects(me: Held, spending: Spending) -> None:
    """Roll Water, with one more die for each 2 damage of your weapon, against the thing's make: 5 for thin panels, 10 for a pot or a rope, 15 for soft leather, 20 for a heavy door or a haft, 25 for an iron box, 30 for a steel blade, 35 for an iron door. 10 more destroys it. After a Melee Attack, 2 opportunities try it on the weapon in your target's hand, which is Damaged if it breaks. Minions cannot."""
    check = spending.check
    tool = check.attempt.item
    if not (tool and check.skill == "melee" and "attack" in check.tags and check.opportunities >= 2):
        return
    foe = next(iter(spending.exposed), None)
    if (
        me.owner.kind == "minion"
        or not foe
        or not (
            theirs := next(
                (item for item in in_hand(foe) if item.weapon and "natural" not in item.qualities), None
            )
        )
    ):
        return
    if unbreakable(me.game, theirs):
        return
    hafted = me.game.catalogue.gear[theirs.kind].family in HAFTED
    roll = _blow(me, f"Break the {theirs.name}", "sturdy" if hafted else "extremely-durable", tool)

    async def strike() -> None:
        result = await throw(me.game, roll)
        if result.total >= roll.tn.total + TO_DESTROY:
            theirs.qualities = [*(name for name in theirs.qualities if name != "durable"), "damaged"]
            theirs.qualities = list(dict.fromkeys(theirs.qualities))
        if result.success:
            add_quality(me.game, foe, theirs, "damaged")

    label = f"Try to break their {theirs.name} ({roll.chance():.0%})"
    spending.once("break-weapon", label, strike, 5.0 * roll.chance(), 2)


def _blow(me: Held, name: str, make: str, tool: Item | None, *, destroy: bool = False) -> Roll:
    tn = Ledger("TN", [(make.replace("-", " "), CONSTRUCTION[make])])
    if destroy:
        tn.add("to destroy it", TO_DESTROY)
    roll = prepare(me.game, me.owner, name, "water", tn=tn, tags=("strength",))
    if tool:
        roll.rolled.add(tool.name, half(me.game.catalogue.gear[tool.kind].damage))
    return roll


async def _break(make: str, me: Held, degree: int) -> None:
    """A story gives 1 to break the thing, and 2 to destroy it."""
    gear = me.game.catalogue.gear
    tools = [item for item in weapons(me.owner) if gear[item.kind].skill == "melee"]
    tool = max(tools, key=lambda item: gear[item.kind].damage, default=None)
    roll = _blow(me, "Destroy it" if degree > 1 else "Break it", make, tool, destroy=degree > 1)
    drop(me.owner, broke.id)
    if not roll.tn.total or (await throw(me.game, roll)).success:
        place(me.game, me.owner, Effect(broke.id))


for _make in CONSTRUCTION:
    breaking_objects.cue(_make)(partial(_break, _make))
breaking_objects.measure("broken")(lambda me: int(bool(me.owner.effect(broke.id))))
