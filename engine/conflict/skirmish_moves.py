"""The actions of a skirmish."""

from engine import hooks
from engine.ability import Ability, Held
from engine.character import honor
from engine.character.effects import place
from engine.character.harm import deal, weapon_blow
from engine.character.sheet import Character, Effect, Fit, Item
from engine.character.weapons import reach
from engine.checks.check import Attempt
from engine.checks.moves import Deed, Menu, Move
from engine.checks.spending import Spending
from engine.conflict.attacks import arsenal, strikes
from engine.conflict.clash import challenges, engaged
from engine.conflict.common import assists, hold, readying, yielding
from engine.conflict.escalation import escalations
from engine.conflict.field import (
    FARTHEST,
    approach,
    distance,
    heading,
    nearest_foe,
    place_for,
    steps,
    stride,
    within,
)
from engine.conflict.waiting import waits
from engine.flow.decision import Extra
from engine.story.speech import remark

GUARD = frozenset({"support", "battle", "patience"})
RUN = frozenset({"movement", "battle", "running"})
CLEAR_AWAY = 4  # From this range nobody can stop a retreat.
LAST_STEPS = (Extra("step-back", "then step back"), Extra("step-on", "then step on"))


def skirmish_moves(menu: Menu) -> None:
    actor = menu.actor
    strikes(menu)
    in_reach = bool(menu.moves)
    _charge(menu, in_reach)
    _guards(menu)
    assists(menu)
    challenges(menu, menu.foes)
    waits(menu)
    hold(menu)
    if actor.player:
        _free_move(menu)
        readying(menu)
    escalations(menu)
    _retreat(menu)
    for friend in menu.friends if actor.player else ():
        if not friend.able and distance(actor, friend) <= 1:
            _retreat(menu, friend)
    yielding(menu, "Surrender", shameful=True)


@Ability("rule", "On the field").on(hooks.LIMITS)
def on_the_field(me: Held, menu: Menu) -> None:
    """In a skirmish, you may step one band after any action if you have not moved. Attacking someone who is in a single combat is a minor breach of Honor."""
    if menu.kind != "skirmish":
        return
    may_step = me.owner.player and menu.pace
    for move in menu.moves:
        if may_step and not move.free and move.step is None and move.action not in ("charge", "flee"):
            move.extras = (*move.extras, *LAST_STEPS)
        if "attack" in move.tags and any(map(engaged, move.targets)) and not engaged(me.owner):
            move.note = "breaks in on a single combat"
            move.cost(honor.breach(me.game, me.owner, "honor", "minor"))


def _free_move(menu: Menu) -> None:
    async def effect(deed: Deed) -> None:
        await stride(deed.game, deed.actor, place_for(deed.game, deed.actor, deed.way))

    if ways := steps(menu.game, menu.actor, menu.pace):
        menu.add(
            Move("move", "Move", "not an action", -99, ways=ways, action="move", effect=effect, free=True)
        )


def _charge(menu: Menu, in_reach: bool) -> None:
    """Aimed at the nearest foe still out of reach. The free move comes first, and the check carries on from it."""
    game, actor = menu.game, menu.actor
    if in_reach and not actor.player:
        return
    weapon, grip = arsenal(menu)[0]
    near, far = reach(game, actor, weapon)
    beyond = [
        foe
        for foe in menu.foes
        if distance(actor, foe) > far + menu.pace or (not in_reach and menu.place_for(foe, near, far) is None)
    ]
    if not beyond:
        return
    target = min(beyond, key=lambda foe: distance(actor, foe))

    def spends(spending: Spending) -> None:
        if (
            spending.check.success
            and approach(game, actor, target, near, far, 1 + spending.check.bonus) is not None
        ):
            damage = weapon_blow(game, actor, target, weapon).damage.total
            spending.once(
                "ride-down", f"Hit {target.called} as you arrive ({damage} damage)", lambda: None, damage, 2
            )

    async def effect(deed: Deed) -> None:
        bands = min(FARTHEST, 1 + deed.check.bonus) if deed.success else 0
        game.tell("action", game.phrase("charge" if bands else "charge.miss"), a=actor, b=target)
        goal = approach(game, actor, target, near, far, bands)
        if goal is None:
            goal = actor.position + heading(actor, target) * min(bands, distance(actor, target))
        if (
            await stride(game, actor, goal)
            and "ride-down" in deed.check.spent
            and within(game, actor, target, near, far)
        ):
            await deal(game, weapon_blow(game, actor, target, weapon, deed.check))

    attempt = Attempt(game, actor, "fitness", 2, tags=RUN, basis="Charge", spends=spends, bonus_worth=0.5)
    start = actor.position + heading(actor, target) * min(menu.pace, distance(actor, target))
    note = "your free move, then 1 more range band and 1 for each bonus success"
    menu.add(
        Move(
            "charge",
            f"Charge {target.called}",
            note,
            attempt=attempt,
            action="charge",
            effect=effect,
            step=start,
            draw=None if weapon.readied else (weapon, grip),
        )
    )


def _guards(menu: Menu) -> None:
    game, actor = menu.game, menu.actor
    if actor.kind == "minion":
        return
    weapon, grip = arsenal(menu)[0]
    for ward in (actor, *(friend for friend in menu.friends if not friend.effect("dueling"))):
        if (place := menu.place_for(ward, 0, reach(game, actor, weapon)[1])) is not None:
            _guard(menu, ward, weapon, grip, place)


def _guard(menu: Menu, ward: Character, weapon: Item, grip: int, step: int) -> None:
    game, actor = menu.game, menu.actor

    async def effect(deed: Deed) -> None:
        key = "guard.miss" if not deed.success else "guard" if ward is actor else "guard.other"
        game.tell("action", game.phrase(key), a=actor, b=ward)
        if deed.success:
            place(
                game,
                ward,
                Effect(
                    "tn-against",
                    "Guarded",
                    actor.id,
                    amount=1 + deed.check.bonus,
                    until="turn-start",
                    fit=Fit(tags=("attack",)),
                ),
            )

    attempt = Attempt(
        game, actor, "tactics", 1, targets=(ward,), tags=GUARD, item=weapon, basis="Guard", bonus_worth=0.8
    )
    label = "Guard yourself" if ward is actor else f"Guard {ward.called}"
    note = "Attacks are 1 TN harder, more with bonus successes"
    menu.add(
        Move(
            f"guard:{ward.id}",
            label,
            note,
            attempt=attempt,
            action="guard",
            effect=effect,
            step=step,
            draw=None if weapon.readied else (weapon, grip),
        )
    )


def _retreat(menu: Menu, burden: Character | None = None) -> None:
    """A fallen friend can be carried off. One of a larger silhouette always takes a check, and a harder one."""
    game, actor = menu.game, menu.actor

    async def effect(deed: Deed) -> None:
        if deed.rolled and not deed.success:
            game.tell("action", game.phrase("flee.miss"), a=actor, b=nearest_foe(game, actor))
            return
        game.tell("action", game.phrase("flee.beast" if actor.nature else "flee"), a=actor)
        remark(game, actor, "flee")
        actor.out = "fled"
        if burden:
            game.tell("action", game.phrase("carry"), a=actor, b=burden)
            burden.out = "fled"

    clear = distance(actor, nearest_foe(game, actor)) + menu.pace >= CLEAR_AWAY
    excess = max(0, burden.silhouette - actor.silhouette) if burden else 0
    attempt = None
    if excess or not clear:
        attempt = Attempt(game, actor, "fitness", 2, tags=RUN, basis="Retreat")
        if excess:
            attempt.tags, attempt.shifts = RUN | {"strength"}, [("a larger silhouette to carry", excess)]
    name, label = (
        (f"carry:{burden.id}", f"Retreat, carrying {burden.called}") if burden else ("flee", "Retreat")
    )
    move = menu.add(Move(name, label, attempt=attempt, action="flee", effect=effect, tags=RUN))
    if actor.player and "retreated" not in actor.used:

        async def once() -> None:
            actor.used["retreated"] = "scene"

        move.before = once
        move.cost(honor.breach(game, actor, "courage", "minor" if burden else "major"))
        if game.scene.public:
            move.cost(honor.disgrace(game, actor, "minor", "seen to retreat"))
