"""The five actions of a mass battle."""

from engine import hooks
from engine.ability import Ability, Held
from engine.character import honor
from engine.character.critical import Critical, critical_strike
from engine.character.effects import assist, place, shield
from engine.character.sheet import Character, Effect, Fit
from engine.checks.check import Attempt
from engine.checks.moves import Deed, Menu, Move
from engine.conflict.battle.armies import (
    army,
    cover,
    enemy,
    frighten,
    in_battle,
    position_of,
    steady,
    vacant,
    vacate,
    wear_down,
)
from engine.conflict.battle.strategy import LURE, fulfil, goal, marked_ground
from engine.conflict.clash import challenges, engaged
from engine.conflict.common import hold
from engine.conflict.escalation import escalations
from engine.conflict.order import deferring
from engine.conflict.procedure import fighters
from engine.conflict.state import Terrain
from engine.conflict.turn import Turn
from engine.ledger import Ledger

ASSAULT = frozenset({"attack", "movement", "battle"})
RALLY = frozenset({"support", "battle", "speech"})
REINFORCE = frozenset({"movement", "support", "battle", "patience"})
LEADERLESS, RETREAT = 10, 10


def battle_moves(menu: Menu) -> None:
    actor = menu.actor
    targets = [foe for foe in menu.foes if not foe.effect("screened")]
    for foe in targets:
        assault(menu, foe)
    for friend in menu.friends:
        if friend.able:
            _rally(menu, friend)
    held = position_of(menu.game, actor)
    # Open ground is worth going back to only from a position that has drawbacks.
    for ground in (held, *vacant(menu.game), *[None] * bool(held and held.qualities)):
        _reinforce(menu, ground)
    challenges(menu, menu.foes)
    hold(menu, "Hold the cohort back")
    deferring(menu, to_anyone=False)
    escalations(menu)
    if actor.player:
        _retreat(menu)


def assault(menu: Menu, foe: Character) -> Move:
    game, actor = menu.game, menu.actor
    ours, fort, ground = army(game, actor), cover(game, foe), position_of(game, foe)
    # Attrition that may also meet the objective is worth the more.
    per_bonus = 2.8 if goal(ours) else 2.0
    attempt = Attempt(
        game, actor, "tactics", 2, targets=(foe,), tags=ASSAULT, basis="Assault", bonus_worth=per_bonus
    )
    note = "2 Attrition for each bonus success" + (
        f", less {fort} for {ground.name}" if fort and ground else ""
    )
    # A cohort in a position may be bait. Of equal targets, each leader takes the one opposite.
    opposite = fighters(game, actor.side).index(actor) == fighters(game, foe.side).index(foe)
    worth = -0.4 * per_bonus * fort - 0.3 * bool(ground) + 0.05 * opposite - 3.0 * engaged(foe)
    return menu.add(
        Move(
            f"assault:{foe.id}",
            f"Assault {foe.called}'s cohort",
            note,
            worth,
            attempt=attempt,
            action="assault",
            effect=_assault,
        )
    )


async def _assault(deed: Deed) -> None:
    game, actor, foe = deed.game, deed.actor, deed.target
    theirs = enemy(game, actor)
    attrition = Ledger("Attrition", [("2 for each bonus success", 2 * deed.check.bonus)])
    if fort := cover(game, foe):
        attrition.add("fortified", -fort)
    attrition.clamp(0)
    dealt = attrition.total
    size = "miss" if not deed.success else "stall" if not dealt else "hard" if dealt >= 6 else "hit"
    ground = position_of(game, foe)
    manner = ".beast" if actor.nature else ".at-beast" if foe.nature else ".fort" if fort else ""
    game.tell(
        "army", game.phrase(f"assault{manner}.{size}") + " {n} Attrition to {host}." * bool(dealt), (attrition,),
        a=actor, b=foe, n=dealt, place=ground.name if ground else "", host="the enemy" if foe.side == "foes" else "your side",
    )  # fmt: skip
    wear_down(game, theirs, dealt)
    if theirs.strategy == "lure" and dealt <= LURE and marked_ground(game, theirs) is ground:
        await fulfil(game, foe)
    if 4 * dealt >= theirs.strength:
        game.tell("army", game.phrase("cohort.destroyed"), b=foe)
        await critical_strike(game, Critical(foe, Ledger("Severity", [("a cohort destroyed", 10)])))
        foe.out = foe.out or "fled"


def _rally(menu: Menu, friend: Character) -> None:
    game, actor = menu.game, menu.actor
    ours = army(game, actor)
    danger = ours.panic / ours.discipline

    async def effect(deed: Deed) -> None:
        key = "rally.beast" if actor.nature or friend.nature else "rally" if deed.success else "rally.miss"
        game.tell("army", game.phrase(key), a=actor, b=friend)
        steady(game, ours, deed.check.bonus, "rallied")
        assist(game, friend, actor)

    attempt = Attempt(
        game,
        actor,
        "command",
        1,
        targets=(friend,),
        tags=RALLY,
        basis="Rally",
        bonus_worth=min(ours.panic, 3) * 0.75 * danger,
    )
    # One more die does most for a skilled leader who has yet to move.
    worth = (1.6 if friend.id in game.conflict.queue else 1.0) + 0.1 * friend.skill("tactics")
    if engaged(friend) or any(
        effect.id == "assisted" and effect.source == actor.id for effect in friend.effects
    ):
        worth = 0.0
    menu.add(
        Move(
            f"rally:{friend.id}",
            f"Rally {friend.called}'s cohort",
            "1 less Panic for each bonus success; assists their next check",
            worth,
            attempt=attempt,
            action="rally",
            effect=effect,
        )
    )


def _reinforce(menu: Menu, ground: Terrain | None) -> None:
    game, actor = menu.game, menu.actor
    ours = army(game, actor)

    async def effect(deed: Deed) -> None:
        game.tell(
            "army",
            game.phrase("reinforce" if deed.success else "reinforce.miss"),
            a=actor,
            place=ground.name if ground else "the open field",
        )
        if not deed.success:
            return
        if deed.check.bonus:
            shield(game, actor, "Reinforced", deed.check.bonus, Fit(action="assault"), until="turn-start")
        if not ground:
            vacate(actor)
        elif actor.position != ground.start:
            actor.position = ground.start
            place(game, actor, Effect(dug_in.id, f"In {ground.name}"))

    marked = (
        ground
        and not ours.fulfilled
        and marked_ground(game, ours) is ground
        and actor.position != ground.start
    )
    attempt = Attempt(game, actor, "tactics", 2, tags=REINFORCE, basis="Reinforce", bonus_worth=0.3)
    about = (
        [f"{ground.fortification} less Attrition from each Assault"] * bool(ground.fortification)
        + ground.qualities
        if ground
        else []
    )
    note = "; ".join(["Assaults on you are 1 TN harder for each bonus success", *about])
    label = f"Reinforce {ground.name}" if ground else "Dig in on open ground"
    menu.add(
        Move(
            f"reinforce:{ground.start if ground else 0}",
            label,
            note,
            (12.0 if ours.strategy == "capture" else 3.0)
            if marked
            else 0.1 * (ground.fortification if ground else 0),
            attempt=attempt,
            action="reinforce",
            effect=effect,
        )
    )


@Ability("effect", "Dug in").when(hooks.TURN_START)
async def dug_in(me: Held, turn: Turn) -> None:
    """A position taken by Reinforcing is yours until your next turn."""
    if in_battle(me.game, me.owner):
        vacate(me.owner)


def _retreat(menu: Menu) -> None:
    game, actor = menu.game, menu.actor

    async def effect(deed: Deed) -> None:
        game.tell("action", "{a} {a:turn} {a.their} back on the field.", a=actor)
        actor.out, actor.used["retreated"] = "fled", "scene"
        frighten(game, army(game, actor), LEADERLESS, "a cohort left leaderless")

    move = menu.add(
        Move(
            "flee", "Retreat", f"your army takes {LEADERLESS} Panic", action="flee", effect=effect, free=True
        )
    )
    move.cost(
        honor.award(game, actor, "honor", -RETREAT, "leaving a battle"),
        honor.award(game, actor, "glory", -RETREAT, "leaving a battle"),
    )
