"""The kata of rank 1."""

from content.abilities.shapes import martial_arts
from content.abilities.techniques.aiming import aim
from content.abilities.techniques.kata.shapes import ATTACKS, narrate
from engine import hooks
from engine.ability import Ability, Held
from engine.character import honor
from engine.character.conditions import Affliction
from engine.character.effects import bolster, exposed, place, shield
from engine.character.harm import WOUNDS_PAST_RESILIENCE, Blow, heal, weapon_blow
from engine.character.sheet import Character, Effect, Item
from engine.character.stats import stat
from engine.character.strife import spend_void
from engine.character.weapons import hands, let_fall, weapons
from engine.checks.check import Check
from engine.checks.moves import Deed, Menu, Move
from engine.checks.spending import Spending
from engine.conflict.attacks import arsenal, attack, hurl
from engine.conflict.field import FARTHEST, heading
from engine.conflict.turn import Turn
from engine.ledger import Ledger
from engine.words import count

THROW = (2, 3)


def _free_hands(who: Character) -> int:
    return hands(who) - sum(item.grip for item in who.gear)


def _one_handed(me: Held, weapon: Item) -> bool:
    return "natural" not in weapon.qualities and 1 in me.game.catalogue.gear[weapon.kind].grips


@Ability("kata", "Iaijutsu", rank=1).on(hooks.MOVES)
def iaijutsu(me: Held, menu: Menu) -> None:
    """Draw a sheathed Razor-Edged weapon and cut in one motion: an Attack at range 1–2, TN 2, that deals its deadliness as damage. One opportunity draws a second blade; two sheathe this one again."""
    if not menu.fighting or _free_hands(me.owner) < 1:
        return
    # The draw is part of the cut, so it can be made even when nothing more may be readied.
    best_first = dict.fromkeys([*(weapon for weapon, _ in arsenal(menu)), *weapons(me.owner)])
    sheathed = [w for w in best_first if "razor-edged" in w.qualities and not w.grip and _one_handed(me, w)]
    if sheathed:
        aim(menu, lambda target: _draw_and_cut(me, menu, target, sheathed))


def _draw_and_cut(me: Held, menu: Menu, target: Character, sheathed: list[Item]) -> Move | None:
    weapon = sheathed[0]

    def cut(check: Check | None) -> Blow:
        blow = weapon_blow(me.game, me.owner, target, weapon, check, grip=1)
        blow.damage = Ledger("Damage", [*blow.deadliness.lines])
        return blow

    def spends(spending: Spending) -> None:
        async def sheathe() -> None:
            weapon.grip = 0

        def draw() -> None:
            sheathed[1].grip = 1

        if len(sheathed) > 1 and _free_hands(me.owner):
            worth = 1.5 if "spinning-blades-style" in me.owner.abilities else -0.1
            spending.once("second-blade", f"Draw the {sheathed[1].name} too", draw, worth)
        label = f"Sheathe the {weapon.name} again"
        spending.once("resheathe", label, lambda: spending.check.later.append(sheathe), 0.8, 2)

    label = f"Iaijutsu: cut {target.called} on the draw"
    if move := attack(menu, me.id, label, target, weapon, 1, span=(1, 2), spends=spends):
        move.blow = cut
    return move


@Ability("kata", "Soaring Slice", rank=1).on(hooks.MOVES)
def soaring_slice(me: Held, menu: Menu) -> None:
    """Throw a weapon from one hand: an Attack with its own skill at range 2–3, TN 2, for its damage plus bonus successes. Each opportunity carries it one range band farther; one makes the next Attack on the target 1 TN easier, until the end of your next turn."""
    if not menu.fighting:
        return
    ready = [weapon for weapon, _ in arsenal(menu) if _one_handed(me, weapon)]
    # A spare is thrown before the weapon that the fight depends on.
    missiles = [w for w in ready if w.grip == 1][::-1]
    if _free_hands(me.owner) > 0:
        stowed = [w for w in ready if not w.grip]
        missiles = (stowed[:1] if missiles else stowed[1:2] or stowed) + missiles
    if missiles:
        aim(menu, lambda target: _throw(me, menu, target, missiles[0]))


def _throw(me: Held, menu: Menu, target: Character, weapon: Item) -> Move | None:
    game, thrower = me.game, me.owner
    near, usual = THROW
    reaches = (far for far in range(usual, FARTHEST + 1) if menu.place_for(target, near, far) is not None)
    if (far := next(reaches, None)) is None:
        return None
    short = far - usual

    def spends(spending: Spending) -> None:
        if short and spending.check.success:
            spending.once("soar", f"Carry it to range {far}, and hit", lambda: None, 9.0, short)

        def distract() -> None:
            shield(game, target, me.name, -1, ATTACKS, until="turn-end", by=thrower, once=True)

        if spending.exposed:
            spending.once("distract", f"Distract {target.called}: next Attack on them −1 TN", distract, 1.0)

    async def effect(deed: Deed) -> None:
        if short and deed.success and "soar" not in deed.check.spent:
            narrate(me, target, ".short", weapon)
            let_fall(weapon, thrower.position + heading(thrower, target) * usual)
        else:
            await hurl(deed)

    label = f"{me.name}: throw the {weapon.name} at {target.called}"
    move = attack(menu, me.id, label, target, weapon, 1, span=(near, far), effect=effect, spends=spends)
    if move:
        last = all(other is weapon or "natural" in other.qualities for other in weapons(thrower))
        loss = 4.0 if last else 2.5 if weapon is arsenal(menu)[0][0] else 0.8
        move.worth = -loss - 3.0 * short
        if short:
            move.note = f"falls short unless you spend {count(short, 'opportunity', 'opportunities')}"
    return move


@Ability("kata", "Striking as Air", rank=1, ring="air").on(hooks.SPENDS)
def striking_as_air(me: Held, spending: Spending) -> None:
    """On a Martial Arts/Air check, each opportunity makes the first Attack on you before your next turn 1 TN harder."""
    if martial_arts(spending.check, "air"):
        spending.each(
            me.id,
            f"{me.name}: next Attack on you +1 TN",
            lambda n: shield(me.game, me.owner, me.name, n, ATTACKS, until="turn-start", once=True),
            1.3,
        )


@Ability("kata", "Striking as Earth", rank=1, ring="earth").on(hooks.SPENDS)
def striking_as_earth(me: Held, spending: Spending) -> None:
    """On a Martial Arts/Earth check, each opportunity adds 1 to your armor's physical resistance until your next turn."""
    if martial_arts(spending.check, "earth"):
        spending.each(
            me.id,
            f"{me.name}: resistance +1",
            lambda n: bolster(me.game, me.owner, me.name, "physical", n, until="turn-start"),
            1.0,
        )


@Ability("kata", "Striking as Fire", rank=1, ring="fire").on(hooks.SPENDS)
def striking_as_fire(me: Held, spending: Spending) -> None:
    """On a Martial Arts/Fire check, each opportunity adds 1 to the severity of the next critical strike that the target suffers before the end of your next turn."""
    if martial_arts(spending.check, "fire") and spending.exposed:
        target = spending.exposed[0]
        spending.each(
            me.id,
            f"{me.name}: their next critical strike +1",
            lambda n: place(
                me.game, target, Effect(exposed.id, me.name, me.owner.id, amount=n, until="turn-end")
            ),
            1.0 if "critical" in spending.check.spent else 0.15 if target.kind == "minion" else 0.45,
        )


@Ability("kata", "Striking as Water", rank=1, ring="water").on(hooks.SPENDS)
def striking_as_water(me: Held, spending: Spending) -> None:
    """On a Martial Arts/Water check, each opportunity lowers the target's physical resistance by 2 until the end of your next turn."""
    if martial_arts(spending.check, "water") and spending.exposed:
        target = spending.exposed[0]
        armor = stat(me.game, target, "physical")
        worth = min(2, armor) * (1.4 if spending.check.success else 0.6)
        spending.each(
            me.id,
            f"{me.name}: their resistance −2",
            lambda n: bolster(me.game, target, me.name, "physical", -2 * n, until="turn-end", by=me.owner),
            worth,
            (armor + 1) // 2,
        )


@Ability("kata", "Warrior's Resolve", rank=1, reaction=True, reserve=6.0).when(hooks.CONDITION_GAINED)
async def warriors_resolve(me: Held, affliction: Affliction) -> None:
    """Once a scene, when you are Incapacitated, spend a Void point to get up again: your wounds fall to your Resilience less your Honor rank."""
    if affliction.condition == "incapacitated":
        await _stand_again(me)


@warriors_resolve.when(hooks.TURN_START)
async def _(me: Held, turn: Turn) -> None:
    if me.owner.effect("incapacitated"):
        await _stand_again(me)


async def _stand_again(me: Held) -> None:
    game, who = me.game, me.owner
    resilience = stat(game, who, "resilience")
    if not (me.fresh and who.void_points and who.awake) or who.wounds >= resilience + WOUNDS_PAST_RESILIENCE:
        return
    left = max(0, resilience - honor.rank(who, "honor"))
    yes = f"Spend a Void point: stand again, with {count(left, 'wound')}"
    if await game.confirm(
        me, f"{me.name}: you are down, but need not stay down.", yes, 6.0 if who.side else -1.0
    ):
        who.used[me.id] = "scene"
        spend_void(game, who, me.name)
        narrate(me)
        heal(game, who, who.wounds - left, me.name)
