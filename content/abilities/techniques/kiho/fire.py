"""The kiho of Fire."""

import re

from content.abilities.shapes import resist_or_suffer
from content.abilities.techniques.aiming import aim, menace, whom
from content.abilities.techniques.kiho.shapes import (
    activation,
    brawler,
    kiho,
    limb,
    narrate,
    obstacles,
    own_attack,
    pay_void,
    power,
    strike,
    surmount,
    unarmed_hit,
)
from engine import hooks
from engine.ability import Held
from engine.character.conditions import inflict
from engine.character.critical import critical_strike
from engine.character.gear import add_quality
from engine.character.harm import ALL, Blow, weapon_blow
from engine.character.sheet import Character, Item
from engine.character.weapons import in_hand
from engine.checks.check import Check
from engine.checks.moves import Deed, Menu, Move
from engine.dice.faces import face
from engine.flow.decision import Option

FIRE_RESISTANCE = 3
# Terrain has a name and qualities but no substance, so the name has to tell what burns.
TINDER = r"bamboo|bale|bramble|briar|brush|cart|grass|hay|leaves|paper|pine|plank|reed|screen|stall|straw|tatami|thatch|thicket|timber"
FLAMES = r"(?i)\b(blaz|bonfire|brazier|burning|coals|ember|fire|flame)"


def _ignite(me: Held, target: Character) -> None:
    for ground in me.game.conflict.terrain:
        catches = re.search(rf"(?i)\b({TINDER})", ground.name) and not re.search(FLAMES, ground.name)
        if catches and ground.start <= target.position <= ground.end:
            me.game.tell(
                "action",
                "The fire takes hold of the ground ({name}), which is now Dangerous.",
                name=ground.name,
            )
            ground.name, ground.hidden = f"{ground.name}, burning", False
            ground.qualities = list(dict.fromkeys([*ground.qualities, "dangerous"]))


def _breakable(who: Character) -> list[Item]:
    return [item for item in (*in_hand(who), who.armor) if item]


async def _shatter(me: Held, check: Check, foe: Character) -> None:
    items = _breakable(foe)
    options = [
        Option(
            item.id,
            item.name,
            "it is Damaged already" * ("damaged" in item.qualities),
            1.0 + item.weapon + 2 * ("damaged" in item.qualities) - 2 * ("durable" in item.qualities),
        )
        for item in items
    ]
    if options:
        picked = await me.game.choose(me.owner, "shatter", "What do you break?", options, me.id)
        add_quality(me.game, foe, items[options.index(picked.option)], "damaged")


@kiho("Breaking Blow", 1, "fire", "unarmed", 3, "attack", reaction=True, benefit=lambda me, menu: 0.3).offers
def breaking_blow(me: Held, menu: Menu) -> None:
    """An Attack with Unarmed/Fire at range 0–1, TN 3. Success: damage equal to your Fire, and the target's armor or a weapon in their hand is Damaged. In a story, it breaks what strength would have to move. While active: when an Unarmed Attack hits, a Void point Damages another such thing."""
    armed = any(foe.kind != "minion" and _breakable(foe) for foe in menu.foes)
    strike(me, menu, 1, "Damages their weapon or armor", _shatter, 3.0 * armed)
    surmount(me, menu, [move for move in obstacles(menu, "strength") if not move.targets])


@breaking_blow.while_when(hooks.ACTED)
async def _(me: Held, deed: Deed) -> None:
    foes = [foe for foe in unarmed_hit(me, deed) if foe.able and _breakable(foe)]
    worth = 3.5 if any(foe.kind != "minion" for foe in foes) else 0.5
    if foes and await pay_void(me, "the blow has not finished.", "Damage their weapon or armor", worth):
        foe = await whom(me, "whose?", foes, menace)
        narrate(me, foe, ".again")
        await _shatter(me, deed.check, foe)


def _weather(tags: frozenset[str]) -> bool:
    return "endurance" in tags and not tags.isdisjoint(("wilds", "fire"))


@kiho("Channel the Fire Dragon", 2, "fire", "unarmed", 4, "attack", benefit=lambda me, menu: 0.0).offers
def channel_the_fire_dragon(me: Held, menu: Menu) -> None:
    """Breathe fire: an Attack with Unarmed/Fire at range 0–2, TN 4. Success: the target passes Fitness (TN 3, Air 4, Water 2) or is Burning, and dry ground under them catches. While active: you pass any check to endure heat, cold or storm, with bonus successes equal to your Fire, and have resistance 3 against fire."""

    async def breathe(deed: Deed) -> None:
        narrate(me, deed.target)
        await resist_or_suffer(me.game, deed.target, "burning", deed.check, 3, air=4, water=2)
        _ignite(me, deed.target)

    def offer(foe: Character) -> Move | None:
        note = "may set them Burning; resistance 3 against fire"
        return activation(
            me, menu, breathe, note, 0.0 if foe.effect("burning") else 4.0, targets=(foe,), span=(0, 2)
        )

    aim(menu, offer)
    if (
        not me.owner.side
        and not me.owner.effect(me.id)
        and any(_weather(m.tags) for m in obstacles(menu, "endurance"))
    ):
        note = "whatever you roll, heat, cold and storm cannot then stop you"
        activation(me, menu, None, note, 6.0, label=f"{me.name}: kindle the fire within")


@channel_the_fire_dragon.while_on(hooks.MAKING)
def _(me: Held, check: Check) -> None:
    if _weather(check.tags) and not check.attempt.rival:
        check.tn.set(me.name, 1)
        check.added += (face("ring", "success"),)


@channel_the_fire_dragon.while_when(hooks.SUCCEEDING)
async def _(me: Held, check: Check) -> None:
    if _weather(check.tags) and not check.attempt.rival:
        check.bonuses.set(me.name, power(me))


def _fiery(me: Held, hit: Blow) -> bool:
    if hit.weapon:
        return bool(re.search(FLAMES, hit.weapon.name))
    technique = me.game.catalogue.abilities.get(hit.check.attempt.action) if hit.check else None
    if hit.check and technique and technique.kind in ("invocation", "kiho", "power"):
        return hit.check.ring == "fire"
    return bool(re.search(FLAMES, hit.damage.lines[0][0]))


@channel_the_fire_dragon.while_on(hooks.HIT)
def _(me: Held, hit: Blow) -> None:
    if hit.pierce < ALL and _fiery(me, hit):
        hit.damage.add(me.name, -FIRE_RESISTANCE)


async def _dazzle(me: Held, check: Check, foe: Character) -> None:
    await resist_or_suffer(me.game, foe, "dazed", check, 3, air=4, water=1)


@kiho(
    "Flame Fist", 1, "fire", "unarmed", 3, "attack", reaction=True,
    benefit=lambda me, menu: 0.5 * power(me) * brawler(me, menu),
).offers  # fmt: skip
def flame_fist(me: Held, menu: Menu) -> None:
    """An Attack with Unarmed/Fire at range 0–1, TN 3. Success: damage equal to your Fire, and the target passes Fitness (TN 3, Air 4, Water 1) or is Dazed. While active: add your Fire to the deadliness of punches and kicks, and when one hits someone Dazed, a Void point adds your Fire to its damage."""
    strike(me, menu, 1, f"may Daze; punches and kicks +{power(me)} deadliness", _dazzle, 1.8)


@flame_fist.while_on(hooks.HITTING)
def _(me: Held, hit: Blow) -> None:
    if limb(hit.weapon):
        hit.deadliness.add(me.name, power(me))
        if hit.check and me.id in hit.check.spent and hit.weapon is hit.check.attempt.item:
            hit.damage.add(me.name, power(me))


@flame_fist.while_when(hooks.SUCCEEDING)
async def _(me: Held, check: Check) -> None:
    foe = check.target
    if not (foe and "attack" in check.tags and limb(check.attempt.item) and foe.effect("dazed")):
        return
    if await pay_void(me, f"{foe.called} is Dazed.", f"+{power(me)} damage", 1.2 * power(me)):
        check.spent[me.id] = 1


async def _set_alight(me: Held, check: Check, foe: Character) -> None:
    await inflict(me.game, foe, "burning", me.owner)
    _ignite(me, foe)


@kiho(
    "Way of the Falling Star", 3, "fire", "unarmed", 5, "attack", reaction=True,
    benefit=lambda me, menu: 1.5 * (me.owner.void_points > 0 and any(map(_reeling, menu.foes))),
).offers  # fmt: skip
def way_of_the_falling_star(me: Held, menu: Menu) -> None:
    """An Attack with Unarmed/Fire at range 0–2, TN 5. Success: supernatural damage equal to your Fire, the target is Burning, and dry ground under them catches. While active: after any Attack, hit or miss, a Void point gives each Burning or Dazed target a critical strike, at your Fire plus your weapon's deadliness."""
    strike(me, menu, 2, "supernatural; sets them Burning", _set_alight, 5.0, kind="supernatural")


def _reeling(foe: Character) -> bool:
    return bool(foe.effect("burning") or foe.effect("dazed"))


@way_of_the_falling_star.while_when(hooks.ACTED)
async def _(me: Held, deed: Deed) -> None:
    foes = [foe for foe in own_attack(me, deed) if _reeling(foe)]
    if not foes or not (weapon := deed.check.attempt.item or me.owner.item("punch")):
        return
    criticals = [weapon_blow(me.game, me.owner, foe, weapon, deed.check).critical() for foe in foes]
    for critical in criticals:
        critical.severity.add(me.name, power(me))
    severity = criticals[0].severity.total
    worth = sum(foe.able * (0.6 if foe.kind == "minion" else 0.8) * severity for foe in foes)
    if await pay_void(me, "they are open to it.", f"a critical strike of severity {severity}", worth):
        for critical in criticals:
            narrate(me, critical.target, ".again")
            await critical_strike(me.game, critical)
