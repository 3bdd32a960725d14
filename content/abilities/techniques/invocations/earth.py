"""The invocations of Earth: stone, and those who lean on it."""

from content.abilities.techniques.invocations.ground import ground_with, lay
from content.abilities.techniques.invocations.shapes import (
    TOPPLE,
    ahead,
    invocation,
    lasting,
    leave_the_ground,
    raises,
    rider,
    shelter,
)  # fmt: skip
from content.abilities.techniques.invocations.spell import FIELD, FIGHT, QUIET, Casting, Spend
from engine import hooks
from engine.ability import Held
from engine.character.conditions import Affliction, cure
from engine.character.effects import bolster, shield
from engine.character.harm import heal
from engine.character.sheet import Character, Fit
from engine.character.stats import Figure, stat
from engine.character.strife import remove_strife
from engine.checks.check import Check

AILMENTS = {"intoxicated": 2.5, "fatigued": 3.0, "dazed": 2.5, "disoriented": 1.0}
SUNK = 4  # What being under the ground adds to the TN of an Attack.


def _armor_gained(cast: Casting, who: Character) -> float:
    gain = cast.power + 1 - stat(cast.game, who, "physical")
    return shelter(0.7 * gain)(cast, who) if gain > 0 else 0.0


@invocation(
    "Armor of Earth", "earth", 1, 2, "self", "support", "physical resistance 1 + {r}, for the scene", _armor_gained,
    spends=(Spend("thicker", "Thicker plates: resistance +1", 1.5, most=2), Spend("veined", "Veins of crystal: supernatural resistance +2", 0.5)),
).does  # fmt: skip
async def armor_of_earth(cast: Casting, who: Character) -> None:
    """Stones fly to you and lock into armor. For the scene your physical resistance is your Earth plus 1, in place of what you wear."""
    cast.lay_on(who, cast.power + 1 + cast.spent("thicker"))
    if cast.spent("veined"):
        bolster(cast.game, who, "Veins of crystal", "supernatural", 2)


@armor_of_earth.while_on(hooks.STAT)
def _(me: Held, figure: Figure) -> None:
    # It is armor and not a bonus to armor, so what raises resistance still adds to it.
    if figure.stat == "physical" and me.effect.amount > figure.ledger.total:
        figure.ledger.set(me.name, me.effect.amount)


def _nerve(cast: Casting, who: Character) -> float:
    if not cast.lacks(who) or who.kind == "minion":
        return 0.0
    room = stat(cast.game, who, "composure") - who.strife
    if not who.side:
        return 3.0 * (room < 3)
    return 0.3 if room > 4 else 6.0 if cast.menu.opponent and room >= 0 else 2.2


@invocation(
    "Courage of Seven Thunders", "earth", 1, 2, "band", "support", "Composure +{r} for you and your friends", _nerve,
    span=(0, 2), scenes=(*FIGHT, "intrigue", "narrative"), battle="steady",
    spends=(Spend("hearten", "Each sheds 2 strife", 1.0, when=lambda cast: any(who.strife for who in cast.targets)),),
).does  # fmt: skip
async def courage_of_seven_thunders(cast: Casting, who: Character) -> None:
    """For the scene, each adds your Earth to their Composure."""
    cast.lay_on(who, cast.power)
    remove_strife(cast.game, who, 2 * cast.spent("hearten"), cast.spell.name)


raises(courage_of_seven_thunders, "composure")

grasp_of_earth = invocation(
    "Grasp of Earth", "earth", 1, 2, "foe", "attack", "may leave them Immobilized", rider(0.6),
    "The ground closes on their legs, for supernatural damage of your Earth plus bonus successes.",
    span=(0, 3), damage=lambda ring: ring, resisted=("immobilized", 3), more=2, spends=(TOPPLE,), battle="attrition",
)  # fmt: skip


@invocation(
    "Jurojin's Balm", "earth", 1, 2, "friend", "support", "cures Dazed, Disoriented, Fatigued and Intoxicated",
    lambda cast, who: sum(worth for name, worth in AILMENTS.items() if who.effect(name)) or 0.3 * (cast.menu.kind == "downtime" and cast.lacks(who) and who is cast.caster),
    span=(0, 1), scenes=(*FIGHT, *QUIET, "intrigue"), more=1, passes=("poison", "drink", "endurance"),
    spends=(Spend("stanch", "It stops Bleeding too", 3.0, when=lambda cast: any(who.effect("bleeding") for who in cast.targets)),),
).does  # fmt: skip
async def jurojins_balm(cast: Casting, who: Character) -> None:
    """They are no longer Dazed, Disoriented, Fatigued or Intoxicated. For the chapter, drink cannot touch them, and their checks about poison or endurance are 1 TN easier."""
    for condition in (*AILMENTS, *["bleeding"] * cast.spent("stanch")):
        cure(cast.game, who, condition)
    cast.lay_on(who, until="chapter")


@jurojins_balm.while_on(hooks.MAKING)
def _(me: Held, check: Check) -> None:
    if not check.tags.isdisjoint(("poison", "endurance")):
        check.tn.add(me.name, -1)


@jurojins_balm.while_when(hooks.CONDITION_COMING)
async def _(me: Held, affliction: Affliction) -> None:
    affliction.prevented |= affliction.condition == "intoxicated"


def _footing(cast: Casting, who: Character) -> float:
    poor = ground_with(cast.game, who.position, 1, "dangerous", "entangling") or who.effect("prone")
    return lasting(1.2 if poor else 0.3)(cast, who)


@invocation(
    "Embrace of Kenro-Ji-Jin", "earth", 2, 2, "self", "movement", "no ground hinders you, and nothing knocks you down",
    _footing, passes=("climbing", "balance"),
    spends=(Spend("sink", f"Swim down into the earth: Attacks on you are {SUNK} TN harder until your next turn", 2.5),),
).does  # fmt: skip
async def embrace_of_kenro_ji_jin(cast: Casting, who: Character) -> None:
    """For the scene you cling to earth and stone like a spider. You ignore Dangerous, Defiled and Entangling ground, and cannot be Immobilized or Prone."""
    cast.lay_on(who)
    leave_the_ground(cast, who)
    for condition in ("immobilized", "prone"):
        cure(cast.game, who, condition)
    if cast.spent("sink"):
        shield(cast.game, who, "Under the earth", SUNK, Fit(tags=("attack",)), until="turn-start")


@embrace_of_kenro_ji_jin.while_when(hooks.CONDITION_COMING)
async def _(me: Held, affliction: Affliction) -> None:
    affliction.prevented |= affliction.condition in ("immobilized", "prone")


earth_becomes_sky = invocation(
    "Earth Becomes Sky", "earth", 3, 4, "foe", "attack", "the ground explodes under them", rider(0.6),
    "The ground explodes under them, for physical damage of twice your Earth plus 2, plus bonus successes.",
    span=(1, 4), damage=lambda ring: 2 * ring + 2, harm="physical", resisted=("prone", 4), more=2, battle="attrition",
    spends=(Spend("grit", "Grit in the eyes: they are Dazed", 2.4, 2, inflicts="dazed"),),
)  # fmt: skip


@invocation(
    "Power of the Earth Dragon", "earth", 3, 3, "friend", "support", "Resilience +{rr}, for the scene",
    lambda cast, who: (who.awake and not who.effect(cast.spell.id)) * (min(2 * cast.power, 1 + who.wounds) * 0.25 * ahead(cast) + 5 * (not who.able)),
    span=(0, 2), more=2, battle="steady",
).does  # fmt: skip
async def power_of_the_earth_dragon(cast: Casting, who: Character) -> None:
    """For the scene, they add twice your Earth and your bonus successes to their Resilience, which can put the Incapacitated back on their feet. Wounds beyond their own Resilience leave with it."""
    cast.lay_on(who, 2 * cast.power + cast.bonus)
    heal(cast.game, who, 0, cast.spell.name)


raises(power_of_the_earth_dragon, "resilience")


@power_of_the_earth_dragon.while_when(hooks.SCENE_END)
async def _(me: Held, _: None) -> None:
    me.end()
    me.owner.wounds = min(me.owner.wounds, stat(me.game, me.owner, "resilience"))


@invocation(
    "Stagnation", "earth", 3, 3, "foe", "scheme", "for {r} rounds they crawl, act late, and Attack at +1 TN", lasting(1.2),
    span=(0, 4), spread=1, scenes=FIELD, battle="screen", passes=("running",),
    spends=(Spend("wider", "It spreads a band farther", 0.3, most=2),),
).does  # fmt: skip
async def stagnation(cast: Casting, who: Character) -> None:
    """Time thickens, and each loses initiative equal to your Earth. For that many rounds they move only one range band a turn, their Movement actions are 2 TN harder, and their Attacks 1 TN harder."""
    if not who.effect(cast.spell.id):
        who.initiative = max(1, who.initiative - cast.power)
    cast.lay_on(who, until="turn-start", turns=cast.power)


@stagnation.while_on(hooks.STAT)
def _(me: Held, figure: Figure) -> None:
    if figure.stat == "pace":
        figure.limit(me.name, 1)


@stagnation.while_on(hooks.MAKING)
def _(me: Held, check: Check) -> None:
    if harder := 2 if "movement" in check.tags else "attack" in check.tags:
        check.tn.add(me.name, int(harder))


@invocation(
    "Earthquake", "earth", 4, 5, "around", "attack", "everyone near is battered and may fall; the ground is Entangling", rider(1.0),
    span=(0, 3), damage=lambda ring: 2 * ring + 2, harm="physical", resisted=("prone", 4), battle="attrition",
    spends=(Spend("aftershock", "An aftershock: they are Disoriented", 1.5, 2, inflicts="disoriented"),),
).does  # fmt: skip
async def earthquake(cast: Casting, who: Character) -> None:
    """Each takes physical damage of twice your Earth plus 2, plus bonus successes. All the ground in range is left Entangling."""
    if who is cast.targets[0]:
        lay(cast.game, "Broken ground", "entangling", cast.caster.position, 3)
