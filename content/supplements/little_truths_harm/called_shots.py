"""Choosing where a heavy blow lands."""

from content.supplements.little_truths_harm.locations import (
    CALLED,
    PARTS,
    PLACES,
    destroyed,
    disabled,
    has_parts,
)
from content.supplements.maneuvers import allowed
from engine import hooks
from engine.ability import Ability, Held
from engine.character.harm import resistance, weapon_blow
from engine.character.knowledge import believed
from engine.checks.spending import Spending
from engine.terms import half

COST = 2
AIMS = ("right arm", "left arm", "right leg", "left leg", "chest", "head")
PART_OF = {where: name for _, where, name in PLACES}


@Ability("rule", "Called Shot", id=CALLED, ours=True).on(hooks.SPENDS)
def called_shot(me: Held, spending: Spending) -> None:
    """When a Strike hits hard enough to disable some part of your target, 2 opportunities put it there, in place of the roll for Hit Locations. Until you know their Resilience, you go by the look of them."""
    game, who, check = me.game, me.owner, spending.check
    weapon = check.attempt.item
    if not (weapon and check.success and check.attempt.action == "strike" and check.opportunities >= COST):
        return
    foe = next(iter(spending.exposed), None)
    if not (foe and has_parts(foe) and allowed(check, me.id)) or who.kind == "minion":
        return
    if any(name.startswith(me.id) for name in check.spent):
        return
    hit = weapon_blow(game, who, foe, weapon, check)
    armor = resistance(game, hit).total
    levels = (hit.damage.total + check.bonus - armor) // max(1, half(believed(game, who, foe, "resilience")))
    aims: dict[str, tuple[str, str, float]] = {}
    for where in AIMS:
        part = PARTS[name := PART_OF[where]]
        spoiled = foe.effect(destroyed.id, where) or (
            foe.effect(disabled.id, where) and levels < part.destroy
        )
        if levels < part.disable or spoiled:
            continue
        if levels < part.destroy:
            outcome, worth = "disable", 6.0 if name == "head" else 3.0
        else:  # Nobody maims for choice but in a fight for lives, and the game master never does.
            outcome, worth = "destroy", 7.0 if game.conflict.lethal and foe.kind != "hero" else -1.0
        aims.setdefault(name, (where.replace(" ", "-"), f"the {where}, to {outcome} it", worth))
    spending.among(
        me.id, "Called shot: strike", list(aims.values()), lambda _: None, lambda worth: worth, COST
    )
