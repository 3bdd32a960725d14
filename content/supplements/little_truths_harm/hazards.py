"""Burns and falls."""

from functools import partial

from content.supplements.d10s import quarter, roll_damage
from engine import hooks
from engine.ability import Ability, Held
from engine.character.harm import ALL, Blow, Fall, blow, deal
from engine.checks.d10 import prepare, throw
from engine.flow.decision import Option
from engine.ledger import Ledger

# By dice rolled, and by dice kept.
BURNED = ("a hand or foot", "a whole limb", "a quarter of the body", "half the body", "the whole body")
HEATS = {
    "torch": "a torch",
    "oil": "open flame",
    "bonfire": "a bonfire",
    "blaze": "a blaze",
    "inferno": "an inferno",
}
BURN_DEADLINESS = 5
# Dice kept, and the TN to land well.
SURFACES = {"grass": (1, 10), "earth": (2, 15), "stone": (3, 20), "rocks": (4, 30)}
WATER = ((30, "grass"), (50, "earth"), (70, "stone"))  # Down to so many feet, it is as hard as this.
FEET = (0, 5, 10, 30, 50, 70, 100)  # By range bands fallen.
GROUND = {
    "village": "grass", "forest": "grass", "castle": "stone", "temple": "stone", "mountain": "rocks",
    "river": "water", "harbor": "water",
}  # fmt: skip


@Ability("rule", "Burns").when(hooks.BLOW_COMING)
async def burns(me: Held, hit: Blow) -> None:
    """A burn rolls from one d10 for a hand to five for the whole body, and keeps from one for a torch to five for an inferno. A quarter of the total is wounds. Burning starts at 2k2 in place of its 3 wounds, and spreads by one die with each action."""
    if hit.damage.lines[0][0] == "Burning" and (alight := me.owner.effect("burning")):
        extent = min(len(BURNED), 2 + alight.amount)
        alight.amount += 1
        hit.damage.set("as the burn was rolled", await _scorch(me, extent, "oil"))


async def _scorch(me: Held, extent: int, heat: str) -> int:
    kept = [(HEATS[heat], list(HEATS).index(heat) + 1)]
    burn = await roll_damage(me.game, me.owner, "A burn", [(BURNED[extent - 1], extent)], kept)
    return quarter(burn.total)


async def _burn(heat: str, me: Held, extent: int) -> None:
    wounds = await _scorch(me, max(1, min(len(BURNED), extent)), heat)
    await deal(me.game, blow(me.owner, "a burn", wounds, BURN_DEADLINESS, pierce=ALL))


@Ability("rule", "Long Falls").when(hooks.FALLING)
async def long_falls(me: Held, fall: Fall) -> None:
    """A fall rolls one d10 for 5 feet, two for 10, and one more for each further 10. It keeps one on grass, two on hard earth, three on stone and four on jagged rocks, and a quarter of the total is wounds. Air + Fitness at TN 10, 15, 20 or 30 takes a die off, and another for each raise. Water is as grass to 30 feet, earth to 50, stone to 70, and rocks beyond."""
    province, fall.settled = me.game.world.province, True
    surface = GROUND.get(province.here, "earth") if province else "earth"
    await _drop(surface, me, FEET[max(0, min(fall.bands, len(FEET) - 1))])


async def _drop(surface: str, me: Held, feet: int) -> None:
    game, who = me.game, me.owner
    if feet < 5:
        game.tell("action", "{a} {a:land} unhurt.", a=who)
        return
    name = f"landing on {surface}"
    if surface == "water":
        surface = next((like for depth, like in WATER if feet <= depth), "rocks")
    kept, tn = SURFACES[surface]
    rolled = Ledger("Dice rolled", [(f"{feet} feet", 1 + feet // 10)])
    if rolled.total > 1 and who.awake:
        roll = prepare(
            game, who, "Break the fall", "air", "fitness", Ledger("TN", [(name, tn)]), ("balance", "heights")
        )
        roll.unskilled = False  # Anyone may try to land on their feet.
        ways = roll.raises()[: rolled.total - 1]
        option = Option(
            "land", "Break the fall", "success takes off a die, and each raise another", ways=ways
        )
        picked = await game.choose(who, "raises", f"A fall of {feet} feet, {name}.", [option], me.id)
        result = await throw(game, roll, [way.id for way in ways].index(picked.way))
        if result.success:
            rolled.add("broke the fall", -1 - result.raises)
            rolled.clamp(1)
    landing = await roll_damage(game, who, "The fall", rolled.lines, [(name, kept)])
    await deal(game, blow(who, "the fall", quarter(landing.total), 2 * kept, pierce=ALL))


for _heat in HEATS:
    burns.cue(_heat)(partial(_burn, _heat))
for _surface in (*SURFACES, "water"):
    long_falls.cue(_surface)(partial(_drop, _surface))
