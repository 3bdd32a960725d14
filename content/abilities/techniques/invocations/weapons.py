"""The invocations that put a weapon in the hand, or make one of the body."""

from collections.abc import Awaitable, Callable

from content.abilities.shapes import resist_or_suffer
from content.abilities.techniques.invocations.shapes import (
    ahead,
    at_close_quarters,
    hides,
    invocation,
    leave_the_ground,
    raises,
)
from content.abilities.techniques.invocations.spell import Casting, Spell, Spend, Worth
from content.abilities.techniques.invocations.targets import near
from engine import hooks
from engine.ability import Ability, Held
from engine.character.conditions import inflict
from engine.character.gear import give
from engine.character.harm import ALL, Blow
from engine.character.sheet import Character, Item
from engine.character.stats import Figure
from engine.character.weapons import best_grip, in_hand
from engine.checks.check import Check
from engine.checks.moves import Deed, Menu, Move
from engine.conflict.attacks import strikes
from engine.conflict.turn import react
from engine.flow.decision import Extra, Way

WATER_FORMS = ("water-bo", "water-sword", "water-bow")
AT_ONCE = Spend(
    "at-once", "Strike with it at once", 4.0, 2,
    when=lambda cast: any(not cast.friendly(who) for who in near(cast, cast.caster.position, 1)),
)  # fmt: skip


def _conjured(who: Character) -> Item | None:
    return next((item for item in who.gear if "conjured" in item.qualities and item.usable), None)


def _arming(each_round: float) -> Worth:
    return lambda cast, who: (who.able and not _conjured(who)) * each_round * ahead(cast)


async def _conjure(cast: Casting, who: Character, kind: str) -> None:
    game = cast.game
    who.gear = [item for item in who.gear if "conjured" not in item.qualities]
    for item in in_hand(who):
        item.grip = 0
    weapon = give(game.catalogue.gear, who, kind)
    weapon.lent = True
    if "natural" not in weapon.qualities:
        weapon.grip = best_grip(game, who, weapon)
    cast.lay_on(who, cast.power).target = weapon.id
    if cast.spent(AT_ONCE.id):
        prompt = f"The {weapon.name} is in your hands."
        await react(
            game,
            who,
            strikes,
            prompt,
            cast.spell.id,
            allow=lambda move: bool(move.attempt and move.attempt.item is weapon),
        )


@Ability("quality", "Conjured", ours=True).on(hooks.MAKING)
def conjured(me: Held, check: Check) -> None:
    """The kami guide it: you roll your Theology with it, if that is better than its own skill. It is gone when the fight ends."""
    better = me.owner.skill("theology") - me.owner.skill(check.skill)
    if check.attempt.item is me.item and "attack" in check.tags and better > 0:
        check.skill_dice.add("Theology, for a conjured weapon", better)


def _its(me: Held, hit: Blow) -> bool:
    return bool(hit.weapon and hit.weapon.id == me.effect.target)


def _afterward(hit: Blow, sequel: Callable[[Check], Awaitable[object]]) -> None:
    """Only once the blow has done its work is it known whether they are still standing."""

    async def follow() -> None:
        if hit.check and hit.target.able:
            await sequel(hit.check)

    if hit.check:
        hit.check.later.append(follow)


@invocation(
    "Tetsubo of Earth", "earth", 1, 2, "self", "support", "a stone club, damage 8, that knocks down", _arming(1.5), spends=(AT_ONCE,)
).does  # fmt: skip
async def tetsubo_of_earth(cast: Casting, who: Character) -> None:
    """A Conjured stone club is in your hands: range 1, damage 8, deadliness 3. Whoever it wounds passes Fitness, TN 3, or falls Prone."""
    await _conjure(cast, who, "stone-tetsubo")


@tetsubo_of_earth.while_when(hooks.BLOW_DEALT)
async def _(me: Held, hit: Blow) -> None:
    if _its(me, hit) and hit.wounds:
        _afterward(hit, lambda check: resist_or_suffer(me.game, hit.target, "prone", check, 3))


@invocation(
    "Katana of Fire", "fire", 1, 2, "self", "support", "a sword of flame, which armor does not stop", _arming(1.5), spends=(AT_ONCE,)
).does  # fmt: skip
async def katana_of_fire(cast: Casting, who: Character) -> None:
    """A Conjured sword of flame is in your hands: range 1, damage 4, deadliness 5. Its damage is supernatural, and a hit with three or more bonus successes leaves them Burning."""
    await _conjure(cast, who, "flame-katana")


@katana_of_fire.while_on(hooks.HITTING)
def _(me: Held, hit: Blow) -> None:
    if _its(me, hit):
        hit.kind = "supernatural"


@katana_of_fire.while_when(hooks.BLOW_DEALT)
async def _(me: Held, hit: Blow) -> None:
    if _its(me, hit) and hit.check and hit.check.bonus >= 3:
        _afterward(hit, lambda _: inflict(me.game, hit.target, "burning", me.owner))


@invocation(
    "Bo of Water", "water", 1, 2, "self", "support", "a staff that flows into a sword or a bow", _arming(1.3), spends=(AT_ONCE,)
).does  # fmt: skip
async def bo_of_water(cast: Casting, who: Character) -> None:
    """A Conjured staff of water is in your hands: range 1–2, damage 6, deadliness 2. Once a round, with no action, it flows into a sword (range 0–1, damage 5, deadliness 6), a bow (range 2–5, damage 5, deadliness 3) or back."""
    await _conjure(cast, who, WATER_FORMS[0])


@bo_of_water.while_on(hooks.MOVES)
def _(me: Held, menu: Menu) -> None:
    who, gear = me.owner, me.game.catalogue.gear
    weapon = who.item(me.effect.target)
    if (
        not (weapon and weapon.grip and who.player and menu.fighting)
        or menu.reaction
        or "reshaped" in who.used
    ):
        return

    async def reshape(deed: Deed) -> None:
        who.used["reshaped"] = "round"
        weapon.kind, weapon.name = deed.way, gear[deed.way].name
        me.game.tell("action", me.game.phrase("invocation.bo-of-water.flows"), a=who, w=weapon.name)

    ways = [Way(kind, gear[kind].name) for kind in WATER_FORMS if kind != weapon.kind]
    menu.add(
        Move(
            "reshape",
            "Let the water flow into a",
            "not an action",
            -99,
            ways=ways,
            action="reshape",
            effect=reshape,
            free=True,
        )
    )


@invocation(
    "The Soul's Blade", "fire", 5, 5, "self", "support", "a blade of lightning, damage 4 + {r}, that ignores all armor", _arming(3.5),
    forms=(Extra("naginata", "as a naginata, with range 2", worth=-1.0),), spends=(AT_ONCE._replace(cost=1, worth=8.0),),
    aliases=("Soul's Blade",),
).does  # fmt: skip
async def the_souls_blade(cast: Casting, who: Character) -> None:
    """A Conjured blade of lightning is in your hands: a katana (range 1, deadliness 7) or a naginata (range 1–2, deadliness 6). Its damage is your Fire plus 4, and it ignores every resistance."""
    await _conjure(cast, who, "lightning-naginata" if cast.formed("naginata") else "lightning-katana")


@the_souls_blade.while_on(hooks.HITTING)
def _(me: Held, hit: Blow) -> None:
    if _its(me, hit):
        hit.kind, hit.pierce = "supernatural", ALL
        hit.damage.add("Fire", me.effect.amount)


@invocation(
    "Ever-Changing Waves", "water", 4, 4, "self", "support", "a tiger's shape: claws, speed and resistance 3", _arming(2.6),
    passes=("tracking", "swimming", "climbing", "stealth", "animals"),
    forms=(Extra("eagle", "as an eagle: flight, and lighter talons", worth=-1.0),), spends=(AT_ONCE._replace(cost=1),),
).does  # fmt: skip
async def ever_changing_waves(cast: Casting, who: Character) -> None:
    """You are an animal for the scene, or until you choose not to be. You move one more range band a turn, and cannot speak, use an invocation or hold a weapon. A tiger has Conjured claws (damage 8, deadliness 6) and 3 more physical resistance. An eagle has Conjured talons (damage 6, deadliness 5), ignores bad ground, and is 2 TN harder to hit from close by."""
    eagle = cast.formed("eagle")
    await _conjure(cast, who, "eagle-talons" if eagle else "tiger-claws")
    if eagle:
        leave_the_ground(cast, who)


def _shaped(who: Character, kind: str) -> bool:
    return who.item(kind) is not None


raises(ever_changing_waves, "pace", 1)
hides(
    ever_changing_waves,
    2,
    lambda check: at_close_quarters(check) and _shaped(check.targets[0], "eagle-talons"),
)


@ever_changing_waves.while_on(hooks.STAT)
def _(me: Held, figure: Figure) -> None:
    if figure.stat == "physical" and _shaped(me.owner, "tiger-claws"):
        figure.add(me.name, 3)


@ever_changing_waves.while_on(hooks.MOVES)
def _(me: Held, menu: Menu) -> None:
    async def revert(deed: Deed) -> None:
        me.end()
        me.owner.gear = [item for item in me.owner.gear if item.id != me.effect.target]
        me.game.tell("action", me.game.phrase("invocation.ever-changing-waves.ends"), a=me.owner)

    if not menu.reaction:
        worth = -99.0 if menu.fighting else 20.0
        menu.add(
            Move(
                "revert",
                "Take your own shape again",
                "not an action",
                worth,
                action="revert",
                effect=revert,
                free=True,
            )
        )


@ever_changing_waves.while_on(hooks.LIMITS)
def _(me: Held, menu: Menu) -> None:
    claws = me.owner.item(me.effect.target)
    for move in menu.moves:
        attempt = move.attempt
        armed = (
            move.draw
            or move.action == "ready"
            or (attempt and attempt.item and attempt.item is not claws and "attack" in move.tags)
        )
        if armed or "speech" in move.tags or (attempt and isinstance(attempt.about, Spell)):
            move.disabled = "you are an animal"
