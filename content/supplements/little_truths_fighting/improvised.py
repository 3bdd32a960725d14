"""Fighting with the furniture."""

from functools import partial

from content.supplements.d10s import quarter, roll_damage
from content.supplements.little_truths_fighting.hands import may_ready, readying
from engine import hooks
from engine.ability import Ability, Held
from engine.character.gear import give
from engine.character.harm import Blow
from engine.character.weapons import best_grip, hands, in_hand, ready, weapons
from engine.checks.check import Check
from engine.checks.moves import Menu

# Dice rolled, for its size; and dice kept, 2 if it is sharp.
THINGS = {
    "improvised-stone": (1, 1), "improvised-edged": (1, 2), "improvised-blunt": (2, 1), "improvised-stake": (2, 2),
    "improvised-bench": (3, 1), "improvised-beam": (4, 1),
}  # fmt: skip
WIELDY = 2


@Ability("rule", "Improvised Weapons").on(hooks.MOVES)
def improvised_weapons(me: Held, menu: Menu) -> None:
    """Once in a skirmish, with empty hands, you can snatch something up. It rolls your Water in d10s, and 1 to 4 more for its size; it keeps one if blunt and two if sharp; and a quarter of the total is its damage. Something of your own size costs a die to attack with, and anything larger two. It breaks if any damage die shows 10."""
    who = me.owner
    if who.player and menu.kind == "skirmish" and me.fresh and may_ready(menu) and not in_hand(who):
        carried = [
            me.game.catalogue.gear[item.kind] for item in weapons(who) if "natural" not in item.qualities
        ]
        armed = any(
            gear.damage >= 4 or who.skill(gear.skill or "unarmed") > who.skill("unarmed") for gear in carried
        )
        note, worth = "not an action; once a fight", -99.0 if armed else 9.0
        menu.branch("snatch", "Snatch something up", "What comes to hand?", partial(_things, me), note, worth)


def _things(me: Held, menu: Menu) -> None:
    game, who = me.game, me.owner

    def snatch(kind: str) -> str:
        who.used[me.id] = "scene"
        item = give(game.catalogue.gear, who, kind)
        item.lent = True
        ready(who, item, best_grip(game, who, item))
        return f"a {item.name}"

    for kind, (size, kept) in THINGS.items():
        gear, clumsy = game.catalogue.gear[kind], max(0, size - WIELDY)
        if min(gear.grips) <= hands(who):
            note = (
                f"damage is a quarter of {size + who.rings['water']}k{kept}"
                + f"; -{clumsy} to attack dice" * bool(clumsy)
            )
            readying(
                menu, kind, f"A {gear.name}", note, 2.0 * kept + 0.2 * size - clumsy, partial(snatch, kind)
            )


@improvised_weapons.on(hooks.MAKING)
def _(me: Held, check: Check) -> None:
    item = check.attempt.item
    if (
        item
        and item.kind in THINGS
        and "attack" in check.tags
        and (clumsy := THINGS[item.kind][0] - WIELDY) > 0
    ):
        check.ring_dice.add(f"an unwieldy {item.name}", -clumsy)
        check.ring_dice.clamp(1)


@improvised_weapons.when(hooks.BLOW_COMING)
async def _(me: Held, hit: Blow) -> None:
    who, item = hit.attacker, hit.weapon
    if not (who and item and item.kind in THINGS):
        return
    size, kept = THINGS[item.kind]
    rolled = [("its size", size), ("Water", who.rings["water"])]
    result = await roll_damage(
        me.game, who, f"The {item.name}", rolled, [("sharp" if kept > 1 else "blunt", kept)]
    )
    others = [line for line in hit.damage.lines[1:] if line[0] != "two hands"]
    hit.damage.lines = [(f"{item.name}, a quarter of {result.total}", quarter(result.total)), *others]
    if max(result.values) >= 10 and item.usable:
        item.qualities.append("destroyed")
        item.grip = 0
        me.game.tell("action", "The {w} will not survive this.", w=item.name)
