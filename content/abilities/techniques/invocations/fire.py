"""The invocations of Fire: flame, lightning and fury."""

import re

from content.abilities.shapes import resist_or_suffer
from content.abilities.techniques.invocations.ground import clear, ground_with, lay, strip
from content.abilities.techniques.invocations.shapes import (
    ahead,
    at_close_quarters,
    hides,
    invocation,
    lasting,
    leave_the_ground,
    person,
    raises,
    rider,
    sear,
    shelter,
)  # fmt: skip
from content.abilities.techniques.invocations.spell import FIELD, FIGHT, Casting, Spend
from content.abilities.techniques.invocations.targets import near
from engine import hooks
from engine.ability import Held
from engine.character.conditions import Affliction, cure, inflict
from engine.character.harm import Blow
from engine.character.knowledge import believed
from engine.character.sheet import Character, Item
from engine.character.strife import gain_strife, remove_strife
from engine.checks.check import Check
from engine.conflict.field import Stride, heading, within
from engine.conflict.state import Terrain
from engine.conflict.turn import Turn

IGNITE = Spend("ignite", "They are Burning", 4.0, 3, inflicts="burning")
_AFLAME = re.compile(r"fire|flame|burn|blaz|ember|coals|smok|brazier", re.IGNORECASE)


def _beside(me: Held) -> list[Character]:
    """The foes within range 1, where blows are traded."""
    game, who = me.game, me.owner
    if dueling := who.effect("dueling"):
        return [game[dueling.target]]
    foes = game.others(who) if game.conflict.kind == "skirmish" and who.able else []
    return [foe for foe in foes if foe.able and not foe.effect("dueling") and within(game, who, foe, 0, 1)]


def _steel(who: Character) -> Item | None:
    arms = [item for item in who.gear if item.weapon and item.usable and "natural" not in item.qualities]
    return max(arms, key=lambda item: item.grip, default=None)


def _whetting(cast: Casting, who: Character) -> float:
    if not _steel(who):
        return 0.0
    skilled = max(who.skill("melee"), who.skill("ranged")) >= 2
    return lasting(cast.power * (0.6 if who is not cast.caster else 0.4 if skilled else 0.2))(cast, who)


@invocation(
    "Biting Steel", "fire", 1, 2, "friend", "support", "their weapon deals {r} more damage, for the scene", _whetting,
    span=(0, 2), more=2, spends=(Spend("keener", "Keener: deadliness +1", 0.6, most=3),),
).does  # fmt: skip
async def biting_steel(cast: Casting, who: Character) -> None:
    """For the scene, the weapon in their hand, or else the first that they carry, adds your Fire to its damage."""
    if weapon := _steel(who):
        cast.lay_on(who, cast.power, detail=str(cast.spent("keener"))).target = weapon.id


@biting_steel.while_on(hooks.HITTING)
def _(me: Held, hit: Blow) -> None:
    if hit.weapon and hit.weapon.id == me.effect.target:
        hit.damage.add(me.name, me.effect.amount)
        if keener := int(me.effect.detail):
            hit.deadliness.add(me.name, keener)


def _fires(cast: Casting, who: Character) -> list[Terrain]:
    ground = ground_with(cast.game, who.position, 3, "dangerous", "obscuring")
    return [terrain for terrain in ground if _AFLAME.search(terrain.name)]


def _flames(cast: Casting, who: Character) -> list[Character]:
    return [foe for foe in near(cast, who.position, 3) if foe.item("living-flame") and not cast.friendly(foe)]


def _kindled(cast: Casting, who: Character) -> list[tuple[Character, str]]:
    """The Fire invocations that foes in range are keeping up."""
    abilities = cast.game.catalogue.abilities
    return [
        (foe, effect.id)
        for foe in near(cast, who.position, 3)
        for effect in foe.effects
        if abilities[effect.id].kind == "invocation"
        and abilities[effect.id].ring == "fire"
        and not cast.friendly(foe)
    ]


def _to_put_out(cast: Casting, who: Character) -> float:
    friends = [friend for friend in near(cast, who.position, 3) if cast.friendly(friend)]
    burning = sum(
        6.0 * bool(friend.effect("burning")) + 0.8 * bool(friend.effect("enraged")) for friend in friends
    )
    return (
        burning
        + 0.8 * len(_fires(cast, who))
        + 2 * cast.power * len(_flames(cast, who))
        + 3.0 * len(_kindled(cast, who))
    )


@invocation(
    "Extinguish", "fire", 1, 1, "self", "support", "puts out every fire within range 3, and tempers too", _to_put_out,
    scenes=(*FIGHT, "intrigue"), passes=("stealth",),
    spends=(Spend("cool", "You and your friends in range shed 2 strife", 1.0),),
).does  # fmt: skip
async def extinguish(cast: Casting, who: Character) -> None:
    """Within range 3, no friend is Burning or Enraged any longer, burning ground goes out, and your foes' lasting Fire invocations end. A foe made of flame takes supernatural damage of twice your Fire plus bonus successes."""
    game = cast.game
    for friend in filter(cast.friendly, near(cast, who.position, 3)):
        cure(game, friend, "burning")
        cure(game, friend, "enraged")
        remove_strife(game, friend, 2 * cast.spent("cool"), cast.spell.name)
    for terrain in _fires(cast, who):
        strip(game, terrain, "dangerous", "obscuring")
    for foe, name in _kindled(cast, who):
        cure(game, foe, name, quiet=True)
    for foe in _flames(cast, who):
        await cast.strike(foe, 2 * cast.power)


the_fires_from_within = invocation(
    "The Fires from Within", "fire", 1, 3, "foe", "attack", "a ball of fire", rider(0.1),
    "A ball of fire deals supernatural damage of your Fire plus 1, plus bonus successes.",
    span=(1, 4), damage=lambda ring: ring + 1, more=2, spends=(IGNITE,), battle="attrition", aliases=("Fires from Within",),
    might=0.3,
)  # fmt: skip


@invocation(
    "Armor of Radiance", "fire", 2, 3, "friend", "support", "Attacks on them are 1 TN harder, and burn whoever lands one",
    lambda cast, who: shelter(1.8)(cast, who) if who.armor else 0.0, span=(0, 1), more=2, battle="steady",
    spends=(Spend("hotter", "Hotter: it burns for 1 more", 0.9, most=2),),
).does  # fmt: skip
async def armor_of_radiance(cast: Casting, who: Character) -> None:
    """For the scene, whatever they wear glows like a forge, and does them no harm. Attacks on them are 1 TN harder, and whoever lands a melee or unarmed blow takes 2 supernatural damage."""
    cast.lay_on(who, 2 + cast.spent("hotter"))


hides(armor_of_radiance, 1)


@armor_of_radiance.while_when(hooks.BLOW_TAKEN)
async def _(me: Held, hit: Blow) -> None:
    if hit.attacker and hit.attacker.able and hit.weapon and hit.check and at_close_quarters(hit.check):
        await sear(me, hit.attacker, me.effect.amount)


def _to_madden(cast: Casting, who: Character) -> float:
    if not person(who) or who.kind == "minion" or who.effect("enraged"):
        return 0.0
    breaks = 0 <= believed(cast.game, cast.caster, who, "composure") - who.strife < cast.power + 2
    return 0.3 * cast.power + breaks * (12.0 if cast.menu.opponent else 3.0)


@invocation(
    "Haze of Battle", "fire", 2, 3, "foe", "scheme", "2 + {r} strife, and Enraged", _to_madden,
    span=(0, 4), scenes=(*FIGHT, "intrigue"), more=2, battle="panic",
).does  # fmt: skip
async def haze_of_battle(cast: Casting, who: Character) -> None:
    """They are Enraged, and gain strife of your Fire plus 2, plus bonus successes."""
    await inflict(cast.game, who, "enraged", cast.caster)
    await gain_strife(cast.game, who, cast.power + 2 + cast.bonus, cast.spell.name, cast.caster)


@invocation(
    "The Fires that Cleanse", "fire", 2, 3, "around", "attack", "{r} damage to everyone near, who may be Dazed", rider(1.2),
    span=(0, 2), damage=lambda ring: ring, resisted=("dazed", 3), battle="panic", aliases=("Fires that Cleanse",),
    spends=(Spend("cleanse", "The ground in range is no longer Defiled", 1.5, when=lambda cast: ground_with(cast.game, cast.caster.position, 2, "defiled")),),
).does  # fmt: skip
async def the_fires_that_cleanse(cast: Casting, who: Character) -> None:
    """A ring of white fire rolls outward. Each takes supernatural damage of your Fire plus bonus successes."""
    if cast.spent("cleanse"):
        clear(cast.game, cast.caster.position, 2, "defiled")


breath_of_the_fire_dragon = invocation(
    "Breath of the Fire Dragon", "fire", 3, 5, "line", "attack", "everyone that way may be left Burning", rider(3.0),
    "You breathe fire. Each takes supernatural damage of your Fire plus bonus successes.",
    span=(0, 3), damage=lambda ring: ring, resisted=("burning", 3), battle="attrition",
)  # fmt: skip


@invocation(
    "Fires of Purity", "fire", 3, 4, "friend", "support", "each turn, {r} damage to foes within range 1",
    lambda cast, who: shelter(0.8 * cast.power)(cast, who), span=(0, 1), more=2,
).does  # fmt: skip
async def fires_of_purity(cast: Casting, who: Character) -> None:
    """For the scene they are wrapped in flame, and cannot become Afflicted or Burning. As each of their turns ends, every foe within range 1 takes supernatural damage equal to your Fire."""
    cast.lay_on(who, cast.power)
    cure(cast.game, who, "burning")


@fires_of_purity.while_when(hooks.TURN_END)
async def _(me: Held, turn: Turn) -> None:
    for foe in _beside(me):
        await sear(me, foe, me.effect.amount)


@fires_of_purity.while_when(hooks.CONDITION_COMING)
async def _(me: Held, affliction: Affliction) -> None:
    affliction.prevented |= affliction.condition in ("afflicted", "burning")


def _to_wall_off(cast: Casting, who: Character) -> float:
    if (
        cast.caster.effect(cast.spell.id)
        or cast.friendly(who)
        or abs(who.position - cast.caster.position) < 2
    ):
        return 0.0
    return min(3, sum(foe.position == who.position for foe in cast.menu.foes)) * 0.7 * (cast.power + 3)


@invocation(
    "Wall of Fire", "fire", 3, 3, "foe", "support", "in front of them; 3 + {r} damage to a foe who crosses", _to_wall_off,
    span=(2, 5), scenes=FIELD, battle="screen", spends=(Spend("smoke", "Smoke: the wall is Obscuring too", 0.7),),
).does  # fmt: skip
async def wall_of_fire(cast: Casting, who: Character) -> None:
    """A wall of flame stands for the scene, one range band in front of them, and that ground is Dangerous. A foe who moves into or through it takes supernatural damage of your Fire plus 3, plus bonus successes. You can keep up one wall."""
    if who is cast.targets[0]:
        at = who.position + heading(who, cast.caster)
        cast.lay_on(cast.caster, cast.power + 3 + cast.bonus, detail=str(at))
        for quality in ("dangerous", *["obscuring"] * cast.spent("smoke")):
            lay(cast.game, "A wall of fire", quality, at)


@wall_of_fire.while_when(hooks.MOVED)
async def _(me: Held, stride: Stride) -> None:
    at, who = int(me.effect.detail), stride.who
    crossed = at != stride.start and min(stride.start, stride.end) <= at <= max(stride.start, stride.end)
    if crossed and who.able and not me.game.friendly(me.owner, who):
        await sear(me, who, me.effect.amount)


fury_of_osano_wo = invocation(
    "Fury of Osano-Wo", "fire", 4, 5, "foe", "attack", "lightning, which may leave them Dazed", rider(1.5),
    "A bolt of lightning deals supernatural damage of twice your Fire, plus bonus successes.",
    span=(0, 6), damage=lambda ring: 2 * ring, resisted=("dazed", 4), more=2, spends=(IGNITE,), battle="attrition",
)  # fmt: skip


@invocation(
    "Ravenous Swarms", "fire", 4, 4, "self", "support", "each Attack you land deals {r} more, and may set them Burning",
    lambda cast, who: lasting(0.7 * cast.power + 1.5)(cast, who), battle="panic",
    spends=(Spend("hungrier", "Hungrier: damage +1", 1.5, 2, 2),),
).does  # fmt: skip
async def ravenous_swarms(cast: Casting, who: Character) -> None:
    """Living sparks follow you for the scene. Whenever an Attack of yours succeeds, its first target takes supernatural damage equal to your Fire, and passes Fitness, TN 2, or is Burning."""
    cast.lay_on(who, cast.power + cast.spent("hungrier"))


@ravenous_swarms.while_when(hooks.CHECKED)
async def _(me: Held, check: Check) -> None:
    foe = check.target
    if check.success and "attack" in check.tags and foe and foe.able and me.game.conflict.kind in FIGHT:
        await sear(me, foe, me.effect.amount)
        if foe.able:
            await resist_or_suffer(me.game, foe, "burning", check, 2)


@invocation(
    "Wings of the Phoenix", "fire", 4, 5, "self", "movement", "flight, which sets the ground and those on it alight",
    lambda cast, who: shelter(2.0)(cast, who) + cast.lacks(who) * ahead(cast), passes=("climbing", "heights", "running"),
    spends=(Spend("reborn", "Rise renewed: shed 4 strife", 1.5, when=lambda cast: cast.caster.strife),),
).does  # fmt: skip
async def wings_of_the_phoenix(cast: Casting, who: Character) -> None:
    """You fly, for the scene. You move two more range bands a turn and ignore Dangerous, Defiled and Entangling ground, and melee and unarmed Attacks on you are 2 TN harder. As each of your turns ends, the ground beneath you becomes Dangerous, and foes within range 1 take 2 supernatural damage."""
    cast.lay_on(who)
    leave_the_ground(cast, who)
    remove_strife(cast.game, who, 4 * cast.spent("reborn"), cast.spell.name)


raises(wings_of_the_phoenix, "pace", 2)
hides(wings_of_the_phoenix, 2, at_close_quarters)


@wings_of_the_phoenix.while_when(hooks.TURN_END)
async def _(me: Held, turn: Turn) -> None:
    if me.game.conflict.kind in FIGHT and me.owner.able:
        lay(me.game, "Burning ground", "dangerous", me.owner.position)
    for foe in _beside(me):
        await sear(me, foe, 2)
