"""The invocations of Air: wind, illusion and the mind."""

from content.abilities.techniques.invocations.ground import ground_with, lay, throw_back
from content.abilities.techniques.invocations.shapes import (
    TOPPLE,
    ahead,
    at_close_quarters,
    calls_for,
    hides,
    invocation,
    leave_the_ground,
    person,
    raises,
    rider,
    shelter,
)  # fmt: skip
from content.abilities.techniques.invocations.spell import FIELD, FIGHT, TALK, UNASKED, Casting, Spend
from engine import hooks
from engine.ability import Held
from engine.character import honor
from engine.character.conditions import cure
from engine.character.effects import drop, shield, shift_tn
from engine.character.harm import Blow
from engine.character.knowledge import learn, note, unknown
from engine.character.sheet import Character, Fit
from engine.checks.check import Check
from engine.checks.moves import Deed, Menu
from engine.conflict.field import distance, heading, nearest_foe, stride, uncover_terrain
from engine.flow.decision import Extra
from engine.story.details import unfound, unveil_tns
from engine.story.outcomes import apply

ILLUSIONS = ("cloak-of-night", "mask-of-wind", "token-of-memory")
THOUGHTS = ("secret", "goal", "fear", "desire", "ninjo", "giri")


def _archers(cast: Casting, who: Character) -> float:
    gear = cast.game.catalogue.gear
    archers = sum(
        any(
            item.weapon
            and item.usable
            and gear[item.kind].skill == "ranged"
            and "concealable" not in item.qualities
            for item in foe.gear
        )
        for foe in cast.menu.foes
    )
    return cast.lacks(who) * min(2.0, archers / (1 + len(cast.menu.friends))) * 1.6 * ahead(cast)


@invocation(
    "Blessed Wind", "air", 1, 2, "friend", "support", "ranged Attacks on them are 2 TN harder", _archers,
    span=(0, 2), more=1, battle="screen",
    spends=(Spend("gale", "Melee Attacks are 1 TN harder as well", 2.0, 2),),
).does  # fmt: skip
async def blessed_wind(cast: Casting, who: Character) -> None:
    """For the scene, a wind knocks missiles aside: ranged Attacks on them are 2 TN harder."""
    cast.lay_on(who)
    if cast.spent("gale"):
        shield(cast.game, who, "A gale", 1, Fit(skill="melee", tags=("attack",)), by=cast.caster)


hides(blessed_wind, 2, lambda check: check.skill == "ranged")


def _anything_hidden(cast: Casting, who: Character) -> float:
    if any(foe.effect(name) for foe in cast.menu.foes for name in ("cloak-of-night", "token-of-memory")):
        return 4.0
    if not who.player or "moonlit" in who.used:
        return 0.0
    return 2.5 if not who.side and calls_for(cast, "investigate") else UNASKED


@invocation(
    "By the Light of the Moon", "air", 1, 2, "self", "scheme", "shows something that is hidden here", _anything_hidden,
    scenes=(*TALK, *FIGHT), passes=("sight", "tracking"),
    spends=(Spend("deeper", "Find a second hidden thing", 2.0, 2, when=lambda cast: cast.caster.player),),
).does  # fmt: skip
async def by_the_light_of_the_moon(cast: Casting, who: Character) -> None:
    """Moonlight picks out one hidden thing in the scene, every concealed TN and all hidden terrain, and strips your opponents of their illusions."""
    game, told = cast.game, len(cast.game.events)
    for foe in cast.menu.foes:
        if [name for name in ILLUSIONS if drop(foe, name)]:
            cast.tell("unmasks", foe)
    if who.player and "moonlit" not in who.used:
        who.used["moonlit"] = "scene"
        for _ in game.conflict.terrain if who.side else ():
            uncover_terrain(game, who)
        if any(choice.check and choice.check.concealed for choice in game.scene.choices):
            unveil_tns(game)
        for key, detail in unfound(game)[: 1 + cast.spent("deeper")]:
            game.world.progress.found.append(key)
            await apply(game, detail)
    if len(game.events) == told:
        cast.tell("nothing")


@invocation(
    "Mask of Wind", "air", 1, 2, "self", "scheme", "deceit and stealth are 2 TN easier, and Schemes on you 1 harder",
    lambda cast, who: cast.lacks(who) * (1.2 if who.side else 3.5 * calls_for(cast, "deceit", "stealth") or UNASKED * calls_for(cast, "authority")),
    scenes=TALK, passes=("appearance",),
    forms=(Extra("superior", "wear a superior's face (1 Honor): authority is 2 TN easier", worth=-1.0),),
    spends=(Spend("lingers", "The face lasts for the chapter", 1.0, 2),),
).does  # fmt: skip
async def mask_of_wind(cast: Casting, who: Character) -> None:
    """For the scene you look like someone else. Your checks of deceit or stealth are 2 TN easier, and Schemes on you 1 TN harder. Forfeit 1 Honor to wear the face of someone of higher Status, and checks of authority are 2 TN easier too."""
    superior = cast.formed("superior")
    cast.lay_on(who, detail="authority" * superior, until="chapter" if cast.spent("lingers") else "scene")
    await honor.change(cast.game, who, "honor", -superior, "posing as a superior")


@mask_of_wind.while_on(hooks.MAKING)
def _(me: Held, check: Check) -> None:
    if not check.tags.isdisjoint(("deceit", "stealth", me.effect.detail)):
        check.tn.add(me.name, -2)


@mask_of_wind.while_on(hooks.TARGETED)
def _(me: Held, check: Check) -> None:
    if "scheme" in check.tags:
        check.tn.add(me.name, 1)


@invocation(
    "Summon Fog", "air", 1, 2, "friend", "support", "Obscuring ground where they stand",
    lambda cast, who: (not ground_with(cast.game, who.position, 0, "obscuring")) * shelter(0.9)(cast, who),
    span=(0, 3), scenes=FIELD, passes=("stealth", "running"), battle="screen",
    spends=(Spend("bank", "The fog spreads a band each way", 0.2, most=2),),
).does  # fmt: skip
async def summon_fog(cast: Casting, who: Character) -> None:
    """The place where they stand is Obscuring for the scene: Attacks on anyone there are 1 TN harder, and cannot be made from beyond range 2."""
    lay(cast.game, "A bank of fog", "obscuring", who.position, cast.spent("bank"))


@invocation(
    "Tempest of Air", "air", 1, 3, "around", "attack", "{r} damage to everyone near, and throws them back", rider(0.5),
    span=(0, 2), damage=lambda ring: ring, battle="panic", spends=(TOPPLE,),
).does  # fmt: skip
async def tempest_of_air(cast: Casting, who: Character) -> None:
    """Each takes supernatural damage of your Air plus bonus successes, and is thrown back two range bands."""
    await throw_back(cast, who, 2)


@invocation(
    "Token of Memory", "air", 1, 2, "self", "scheme", "Attacks on you are 2 TN harder until one wounds you", shelter(1.2),
    passes=("deceit", "gift"), spends=(Spend("solid", "Make it solid, so that it outlasts one wound", 2.0, 2),),
).does  # fmt: skip
async def token_of_memory(cast: Casting, who: Character) -> None:
    """You conjure the image of something you have seen. In a fight it is your double: Attacks on you are 2 TN harder, until one wounds you and shows which is which."""
    cast.lay_on(who, 1 + cast.spent("solid"))


hides(token_of_memory, 2)


@token_of_memory.while_when(hooks.BLOW_TAKEN)
async def _(me: Held, hit: Blow) -> None:
    me.effect.amount -= bool(hit.wounds and hit.attacker)
    if not me.effect.amount:
        me.end()
        me.game.tell("action", me.game.phrase("invocation.token-of-memory.ends"), a=me.owner)


@invocation(
    "Call upon the Wind", "air", 2, 3, "friend", "movement", "flight: a band farther, and 1 TN harder to reach",
    shelter(1.1), span=(0, 1), more=2, passes=("climbing", "heights", "balance"),
).does  # fmt: skip
async def call_upon_the_wind(cast: Casting, who: Character) -> None:
    """They fly, for the scene. They move one more range band a turn and ignore Dangerous, Defiled and Entangling ground. Melee and unarmed Attacks on them are 1 TN harder."""
    cast.lay_on(who)
    leave_the_ground(cast, who)


raises(call_upon_the_wind, "pace", 1)
hides(call_upon_the_wind, 1, at_close_quarters)


@invocation(
    "Cloak of Night", "air", 2, 3, "friend", "support", "unseen until they Attack, which is then 1 TN easier",
    lambda cast, who: cast.lacks(who) * (2.0 + 0.2 * who.wounds), span=(0, 1), more=2, passes=("stealth",),
    spends=(Spend("clings", "It outlasts their first Attack", 2.0, 2),),
).does  # fmt: skip
async def cloak_of_night(cast: Casting, who: Character) -> None:
    """They are invisible for the scene, or until they have Attacked. Attacks on them are 3 TN harder, and their own are 1 TN easier."""
    cast.lay_on(who, 1 + cast.spent("clings"))


hides(cloak_of_night, 3)


@cloak_of_night.while_on(hooks.MAKING)
def _(me: Held, check: Check) -> None:
    if "attack" in check.tags:
        check.tn.add(me.name, -1)


@cloak_of_night.while_when(hooks.ACTED)
async def _(me: Held, deed: Deed) -> None:
    me.effect.amount -= deed.actor is me.owner and "attack" in deed.move.tags
    if not me.effect.amount:
        me.end()
        me.game.tell("action", me.game.phrase("invocation.cloak-of-night.ends"), a=me.owner)


def _to_throw(cast: Casting, who: Character) -> float:
    if not cast.friendly(who):
        return who.able * (2 * cast.power + 1.0)
    pressed = cast.menu.kind == "skirmish" and distance(who, nearest_foe(cast.game, who)) <= 2
    return pressed * (0.2 + 0.25 * who.wounds)


@invocation(
    "Grasp of the Air Dragon", "air", 2, 3, "anyone", "attack", "hurls a foe for {rr} damage, or lifts a friend clear",
    _to_throw, span=(0, 4), harm="physical", passes=("strength",), battle="attrition", spends=(TOPPLE._replace(cost=1),),
).does  # fmt: skip
async def grasp_of_the_air_dragon(cast: Casting, who: Character) -> None:
    """A foe is hurled three range bands, for physical damage of twice your Air plus bonus successes. On a friend it is a Support action, which sets them down unhurt and on their feet, three bands farther from the nearest foe."""
    game = cast.game
    if cast.friendly(who):
        cure(game, who, "prone")
        if cast.menu.kind == "skirmish":
            await stride(game, who, who.position - 3 * heading(who, nearest_foe(game, who)), forced=True)
        return
    await cast.strike(who, 2 * cast.power)
    await throw_back(cast, who, 3)


@invocation(
    "Know the Mind", "air", 3, 4, "foe", "scheme", "their secret, and more with bonus successes",
    lambda cast, who: 3.0 * (person(who) and who.kind != "minion" and "mind" not in who.known and not cast.friendly(who)),
    span=(0, 2), scenes=TALK,
    forfeits=lambda cast: [honor.award(cast.game, cast.caster, "honor", -3, "entering a mind unasked")],
    spends=(Spend("rewrite", "Alter a memory: your Social checks on them are 2 TN easier this chapter", 3.0, 2),),
).does  # fmt: skip
async def know_the_mind(cast: Casting, who: Character) -> None:
    """Forfeit 3 Honor to read their memories. You learn two things that you did not know, and one more for each bonus success, in this order: their secret, objective, fear, wish, ninjō and giri."""
    game, caster = cast.game, cast.caster
    note(who, "mind")
    facts = [fact for fact in THOUGHTS if unknown(game, caster, [who], fact)][: 2 + cast.bonus]
    for fact in facts:
        learn(game, caster, who, fact)
    if not facts:
        cast.tell("nothing", who)
    if cast.spent("rewrite"):
        shift_tn(
            game,
            caster,
            "An altered memory",
            -2,
            Fit(skill="social", other=who.id),
            until="chapter",
            once=False,
        )


@invocation(
    "Essence of Air", "air", 4, 4, "self", "support", "mist for {r} rounds: no physical blow deals more than 1", shelter(2.6),
    passes=("stealth", "climbing", "strength"), spends=(Spend("lingers", "It lasts another round", 1.0, most=3),),
).does  # fmt: skip
async def essence_of_air(cast: Casting, who: Character) -> None:
    """You are mist, for rounds equal to your Air. No physical blow deals you more than 1 wound, you slip out of being Immobilized, Pinned or Prone, and you cannot Attack with a weapon."""
    cast.lay_on(who, until="turn-start", turns=cast.power + cast.spent("lingers"))
    for condition in ("immobilized", "pinned", "prone"):
        cure(cast.game, who, condition)


@essence_of_air.while_on(hooks.HIT)
def _(me: Held, hit: Blow) -> None:
    if hit.kind == "physical":
        hit.most = (me.name, 1)


@essence_of_air.while_on(hooks.LIMITS)
def _(me: Held, menu: Menu) -> None:
    for move in menu.moves:
        if "attack" in move.tags and move.attempt and move.attempt.item:
            move.disabled = "mist cannot hold a weapon"


@invocation(
    "Wrath of Kaze-no-Kami", "air", 5, 6, "foe", "attack", "a tornado: {rr} damage, Dazed, and Dangerous ground", rider(2.5),
    span=(2, 6), spread=1, damage=lambda ring: 2 * ring, resisted=("dazed", 4), battle="attrition",
    spends=(Spend("wider", "A hurricane: it spreads a band farther", 0.5, 2, 2), TOPPLE),
).does  # fmt: skip
async def wrath_of_kaze_no_kami(cast: Casting, who: Character) -> None:
    """Each takes supernatural damage of twice your Air plus bonus successes. The ground that the tornado crossed is Dangerous, and the place where you stand is left Imbalanced (Air)."""
    if who is cast.targets[0]:
        lay(cast.game, "The tornado's wreckage", "dangerous", who.position, 1 + cast.spent("wider"))
        lay(cast.game, "Dead air", "imbalanced:air", cast.caster.position)
