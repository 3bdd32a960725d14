"""Things that are used up: arrows, poisons, gifts and sake. Each ability has the id of its item."""

from collections.abc import Callable

from content.abilities.shapes import action
from engine import hooks
from engine.ability import Ability, Held
from engine.character import honor
from engine.character.conditions import inflict
from engine.character.gear import use_up
from engine.character.harm import Blow
from engine.character.strife import gain_strife, remove_strife
from engine.checks.check import Check
from engine.checks.moves import Deed, Menu
from engine.conflict.attacks import usable
from engine.conflict.dueling import duel_of
from engine.terms import Condition

EDGED = ("sword", "knife", "axe", "polearm", "bow", "thrown", "chain")


def _use_afterward(me: Held, check: Check) -> None:
    async def use() -> None:
        assert me.item
        use_up(me.owner, me.item)

    check.later.append(use)


def _arrow(
    name: str, alter: Callable[[Blow], None], condition: Condition | None = None, harder: int = 0
) -> Ability:
    @Ability("item", name).on(hooks.MAKING)
    def arrow(me: Held, check: Check) -> None:
        bow = check.attempt.item
        if not (
            bow and me.item and "attack" in check.tags and me.game.catalogue.gear[bow.kind].family == "bow"
        ):
            return
        # One arrow to a string: the first that was chosen.
        if check.boost(
            me.id, f"{me.item.name} ({me.item.count})", worth=0 if me.owner.player else 0.5
        ) and _nocked(me, check):
            _use_afterward(me, check)
            if harder:
                check.tn.add(me.item.name, harder)

    @arrow.on(hooks.HITTING)
    def _(me: Held, blow: Blow) -> None:
        if blow.check and _nocked(me, blow.check):
            alter(blow)

    @arrow.when(hooks.BLOW_DEALT)
    async def _(me: Held, blow: Blow) -> None:
        if condition and blow.check and _nocked(me, blow.check):
            await inflict(me.game, blow.target, condition, me.owner)

    return arrow


def _nocked(me: Held, check: Check) -> bool:
    return next((name for name in check.extras if name in ARROW_IDS), None) == me.id


def _pierce(blow: Blow) -> None:
    blow.pierce += 3
    blow.deadliness.add("a narrow head", -1)


def _cut(blow: Blow) -> None:
    blow.deadliness.add("a broad head", 3)
    if blow.target.armor and "wargear" in blow.target.armor.qualities:
        blow.damage.add("a broad head on armor", -2)


ARROWS = (
    _arrow("Piercing arrow", _pierce),
    _arrow("Flesh-cutter", _cut),
    _arrow("Humming arrow", lambda blow: blow.damage.add("a hollow bulb", -3), "disoriented"),
    _arrow("Fire arrow", lambda blow: None, "burning", harder=1),
)
ARROW_IDS = [arrow.id for arrow in ARROWS]


def _poison(
    name: str, poison_id: str, *conditions: Condition, damage: int = 0, deadliness: int = 0, strife: int = 0
) -> Ability:
    """Held as the vial, it offers to coat a weapon. Held as that weapon's quality, it does the harm."""

    @Ability("item", name, id=poison_id).on(hooks.MOVES)
    def poison(me: Held, menu: Menu) -> None:
        vial = me.item
        weapon = (
            next((w for w, _ in usable(menu, *EDGED) if me.id not in w.qualities), None)
            if menu.fighting
            else None
        )
        judged = menu.opponent and me.game.conflict.kind == "duel"
        if not (weapon and vial and vial.kind == me.id) or (judged and not me.owner.player):
            return

        async def coat(deed: Deed) -> None:
            use_up(me.owner, vial)
            weapon.qualities.append(me.id)
            me.game.tell("action", "{a} {a:draw} a wet cloth along the {w}.", a=me.owner, w=weapon.name)
            if judged:
                duel_of(me.game, me.owner).scores[me.owner.id].cheated = True

        note = "the judges will see it, and you will lose" if judged else me.game.catalogue.gear[me.id].text
        if move := action(
            me,
            menu,
            coat,
            "support",
            "poison",
            label=f"Put {vial.name} on the {weapon.name}",
            note=note,
            worth=-50 if judged else 1.7,
        ):
            move.cost(honor.breach(me.game, me.owner, "honor", "minor"))

    @poison.on(hooks.HITTING)
    def _(me: Held, blow: Blow) -> None:
        if blow.weapon is me.item:
            for ledger, amount in ((blow.damage, damage), (blow.deadliness, deadliness)):
                if amount:
                    ledger.add(name.lower(), amount)

    @poison.when(hooks.BLOW_DEALT)
    async def _(me: Held, blow: Blow) -> None:
        if me.item and blow.weapon is me.item:
            me.item.qualities.remove(me.id)
            for condition in conditions if blow.wounds else ():
                await inflict(me.game, blow.target, condition, me.owner)
            await gain_strife(me.game, blow.target, strife * bool(blow.wounds), name.lower())

    return poison


POISONS = (
    _poison("Fire biter", "fire-biter", deadliness=3, strife=2),
    _poison("Night milk", "night-milk", "dazed", "disoriented"),
    _poison("Adder's gall", "adder-gall", "fatigued", damage=3),
)


def _give(me: Held, check: Check) -> None:
    item, target = me.item, check.target
    if not (item and target) or item.ancestral or me.game.friendly(me.owner, target):
        return

    async def accept() -> None:
        if check.success:
            await honor.mark_gift(me.game, me.owner, item, target)

    fitting = check.group == "social" and "battle" not in check.tags
    if fitting and check.boost(f"give-{me.id}", f"give the {item.name}", worth=-1):
        check.tn.add(f"the gift of a {item.name}", -1)
        check.later.append(accept)
        _use_afterward(me, check)


GIFTS = tuple(Ability("item", name).on(hooks.MAKING)(_give) for name in ("Ink painting", "Poem", "Fan"))


@Ability("item", "Medicine kit").on(hooks.MAKING)
def medicine_kit(me: Held, check: Check) -> None:
    if check.skill == "medicine" and "healing" in check.tags and me.item and me.item.usable:
        check.tn.add("medicine kit", -1)


@Ability("item", "Sake").on(hooks.MOVES)
def sake(me: Held, menu: Menu) -> None:
    async def drink(deed: Deed) -> None:
        assert me.item
        use_up(me.owner, me.item)
        remove_strife(me.game, me.owner, 4, "sake")
        await inflict(me.game, me.owner, "intoxicated")

    if not me.owner.side and me.owner.strife >= 4:
        action(
            me,
            menu,
            drink,
            "drink",
            label="Drink the sake",
            note="sheds 4 strife, and leaves you Intoxicated",
            worth=-3.0,
        )
