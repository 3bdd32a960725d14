"""Attacks with weapons: the Strike action, and the parts that techniques build theirs from."""

from collections.abc import Awaitable, Callable, Iterator

from engine.character.critical import critical_strike, severity_of
from engine.character.harm import Blow, deal, weapon_blow
from engine.character.sheet import Character, Item
from engine.character.weapons import best_grip, hands, in_hand, let_fall, reach, weapons
from engine.checks.check import Attempt, Check
from engine.checks.moves import Deed, Menu, Move
from engine.checks.spending import Spending
from engine.game import Game
from engine.story.speech import remark
from engine.terms import RINGS, Ring, Skill

STRIKE_TN = 2
ATTACK = frozenset({"attack", "battle", "weapons"})
SHOT = ATTACK | {"sight"}


def arsenal(menu: Menu) -> list[tuple[Item, int]]:
    """What the actor could attack with now, each with its grip: what is in hand, then the best of the rest."""
    if menu.arsenal is None:
        game, actor = menu.game, menu.actor
        may_draw = not (game.turn and game.turn.actor is actor and game.turn.readied)
        if menu.reaction and not menu.opponent:
            may_draw = False
        agreed = (
            next((duel.weapon for duel in game.conflict.duels if actor.id in duel.scores), "")
            if menu.opponent
            else ""
        )
        found = []
        for weapon in weapons(actor):
            gear = game.catalogue.gear[weapon.kind]
            # A finishing blow leaves time to draw, but not to bring the second hand to it.
            grip = weapon.grip or (min(gear.grips) if menu.reaction else best_grip(game, actor, weapon))
            if grip == 2 and not weapon.grip and "deadliness" in gear.two_hands and _holds_back(menu):
                grip = min(gear.grips)
            if weapon.readied or (may_draw and 0 < grip <= hands(actor)):
                strength = gear.damage + gear.deadliness / 4 + 1.5 * actor.skill(gear.skill or "unarmed")
                strength -= 0.1 * ("natural" in weapon.qualities)  # Who kicks, holding as good a stick?
                found.append((weapon.grip > 0, weapon.kind == agreed, strength, weapon, grip))
        found.sort(key=lambda row: row[:3], reverse=True)
        menu.arsenal = [row[3:] for row in found]
    return menu.arsenal


def spares(game: Game, who: Character, foe: Character) -> bool:
    """Would they rather not kill this foe? The heroes' side kills people only in a fight for lives."""
    conflict = game.conflict
    deadly = conflict.lethal or any(
        duel.objective == "death" and who.id in duel.scores for duel in conflict.duels
    )
    return who.side == "heroes" and not deadly and not foe.nature


def _holds_back(menu: Menu) -> bool:
    """An ally leaves off the second hand that would make a blow a killing one."""
    actor = menu.actor
    return (
        not actor.player
        and menu.kind == "skirmish"
        and any(spares(menu.game, actor, foe) for foe in menu.foes)
    )


def skill_for(game: Game, weapon: Item) -> Skill:
    return game.catalogue.gear[weapon.kind].skill or "unarmed"


def attack(
    menu: Menu, action: str, label: str, target: Character, weapon: Item, grip: int, *,
    tn: int = STRIKE_TN, span: tuple[int, int] | None = None, rings: tuple[Ring, ...] = RINGS,
    skill: Skill | None = None, tags: frozenset[str] | None = None,
    effect: Callable[[Deed], Awaitable[None]] | None = None, spends: Callable[[Spending], None] | None = None,
) -> Move | None:  # fmt: skip
    """Adds an attack to the menu, with whatever step and draw it takes, if the target can be reached."""
    game, actor = menu.game, menu.actor
    place = menu.place_for(target, *(span or reach(game, actor, weapon)))
    if place is None:
        return None
    skill = skill or skill_for(game, weapon)
    tags = tags or (SHOT if skill == "ranged" else ATTACK)
    if menu.opponent:
        tags |= {"duel"}
    attempt = Attempt(
        game,
        actor,
        skill,
        tn,
        targets=(target,),
        tags=tags,
        item=weapon,
        basis=action.replace("-", " ").title(),
        spends=spends,
        bonus_worth=1.0,
    )
    move = Move(
        f"{action}:{target.id}",
        label,
        attempt=attempt,
        action=action,
        effect=effect or land,
        rings=rings,
        step=place,
        draw=None if weapon.readied else (weapon, grip),
        blow=lambda check: weapon_blow(game, actor, target, weapon, check, grip),
    )
    return menu.add(move)


def strikes(menu: Menu, targets: list[Character] | None = None) -> None:
    """One Strike at each foe in reach, and a second where another hand or a trained body offers one."""
    actor = menu.actor
    trained = actor.player and actor.skill("unarmed") > 0
    for target in menu.foes if targets is None else targets:
        first = True
        for weapon, grip in arsenal(menu):
            natural = "natural" in weapon.qualities
            if not (first or weapon.grip or (natural and trained)):
                continue
            if move := attack(
                menu,
                "strike",
                f"Strike {target.called} ({weapon.name})",
                target,
                weapon,
                grip,
                spends=critical_spend,
            ):
                if not first:
                    move.id += f":{weapon.id}"
                first = False
                if natural or not actor.player:
                    break
        if menu.kind == "skirmish":
            _throws(menu, target)


def _throws(menu: Menu, target: Character) -> None:
    for weapon, grip in arsenal(menu):
        span = menu.game.catalogue.gear[weapon.kind].thrown
        # Worth offering only from a distance, and with a hand free for it.
        if (
            span
            and abs(menu.actor.position - target.position) >= span[0]
            and (weapon.grip or sum(w.grip for w in in_hand(menu.actor)) < 2)
        ):
            label = f"Throw the {weapon.name} at {target.called}"
            if move := attack(
                menu,
                "strike",
                label,
                target,
                weapon,
                min(grip, 1),
                span=span,
                skill="ranged",
                effect=hurl,
                spends=critical_spend,
            ):
                move.id, move.worth = f"throw:{target.id}", -1.5
                return


def usable(menu: Menu, *families: str) -> Iterator[tuple[Item, int]]:
    """The actor's weapons of these families, best first."""
    return (
        (w, grip)
        for w, grip in arsenal(menu)
        if not families or menu.game.catalogue.gear[w.kind].family in families
    )


def blow_of(deed: Deed) -> Blow:
    assert deed.move.blow
    return deed.move.blow(deed.check)


def describe(deed: Deed, outcome: str) -> str:
    """A sentence for a hit or a miss, with {a} and {b} still to be filled."""
    game, weapon = deed.game, deed.check.attempt.item
    family = game.catalogue.gear[weapon.kind].family if weapon else ""
    if weapon and deed.check.skill == "ranged" and skill_for(game, weapon) != "ranged":
        family = "hurled"
    return game.phrase(f"{outcome}.{deed.move.action}", f"{outcome}.{family}", outcome)


def missed(deed: Deed) -> None:
    weapon = deed.check.attempt.item
    deed.game.tell(
        "action", describe(deed, "miss"), a=deed.actor, b=deed.target, w=weapon.name if weapon else "blow"
    )


async def land(deed: Deed) -> None:
    """The usual end of an attack: its blow, plus bonus successes."""
    game, check = deed.game, deed.check
    if not check.success:
        missed(deed)
        return
    blow = blow_of(deed)
    if check.bonus:
        blow.damage.add("bonus successes", check.bonus)
    # The opportunity's strike is part of the same blow, so being Incapacitated by it adds nothing.
    critical = blow.critical() if "critical" in check.spent else None
    if critical:
        await severity_of(game, critical)
    if await deal(game, blow, describe(deed, "hit")):
        remark(game, deed.actor, "strike")
        remark(game, blow.target, "hurt")
    if critical and (blow.target.kind != "minion" or blow.target.able):
        critical.target = blow.target
        await critical_strike(game, critical)


async def hurl(deed: Deed) -> None:
    await land(deed)
    if weapon := deed.check.attempt.item:
        let_fall(weapon, deed.target.position)


def critical_spend(spending: Spending) -> None:
    check = spending.check
    if check.success and spending.exposed and (weapon := check.attempt.item):
        severity = deadliness(check, weapon)
        worth = severity if spending.exposed[0].kind == "minion" else 1.0 + 0.55 * severity
        spending.once("critical", f"Inflict a critical strike (severity {severity})", lambda: None, worth, 2)


def deadliness(check: Check, weapon: Item) -> int:
    return weapon_blow(check.game, check.actor, check.targets[0], weapon, check).deadliness.total
