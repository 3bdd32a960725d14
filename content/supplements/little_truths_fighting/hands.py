"""A weapon in each hand, both ends of one, and a long one in one hand."""

from collections.abc import Callable
from functools import partial

from content.supplements.little_truths_fighting.contests import at_close_quarters
from engine import hooks
from engine.ability import Ability, Held
from engine.character.effects import drop, place
from engine.character.sheet import Character, Effect, Item
from engine.character.weapons import hands, in_hand, ready, weapons
from engine.checks.check import Check
from engine.checks.moves import Deed, Menu, Move
from engine.conflict.attacks import attack, critical_spend
from engine.game import Game

DUAL_HEADED = (
    "chijiriki",
    "kusarigama",
    "kyoketsu-shogi",
    "manrikikusari",
    "lajatang",
    "bo",
    "sang-kauw",
    "sansetsukon",
)

ADEPT = 3  # The Melee rank at which a second weapon is worth its penalty.
FIRST = 20.0  # Drawing takes no action, so it must be worth more than any, to come before it.
OPENING = 1.5  # What the off hand's opening is worth.

both_ends = Ability("effect", "Both Ends", "You fight with both ends of your weapon, as if it were two.")
opened = Ability(
    "effect",
    "Off-Hand Opening",
    "Your next Attack, if it is with the main hand, is 1 TN easier and has no penalty for the second weapon.",
)


def may_ready(menu: Menu) -> bool:
    turn = menu.game.turn
    return bool(
        menu.fighting and not menu.reaction and turn and turn.actor is menu.actor and not turn.readied
    )


def readying(menu: Menu, name: str, label: str, note: str, worth: float, take: Callable[[], str]) -> None:
    """Offers something that uses up the turn's readying. `take` does it, and names what was taken up."""

    async def effect(deed: Deed) -> None:
        assert deed.game.turn
        deed.game.turn.readied = True
        deed.game.tell("action", "{a} {a:take} up {what}.", a=deed.actor, what=take())

    menu.add(
        Move(name, label, f"not an action; {note}", worth, action="ready-" + name, effect=effect, free=True)
    )


def _melee(game: Game, items: list[Item]) -> list[Item]:
    """The one for the main hand first."""
    gear = game.catalogue.gear
    found = [
        item
        for item in items
        if item.weapon and gear[item.kind].skill == "melee" and "natural" not in item.qualities
    ]
    return sorted(found, key=lambda item: -gear[item.kind].damage)


def one_handed(game: Game, weapon: Item) -> bool:
    return weapon.grip == 1 and 1 not in game.catalogue.gear[weapon.kind].grips


def _pair(game: Game, who: Character) -> list[Item]:
    """What is in the main hand and the off hand, or nothing."""
    held = _melee(game, in_hand(who))
    if len(held) == 1 and held[0].grip == 2 and held[0].kind in DUAL_HEADED and who.effect(both_ends.id):
        return held * 2
    return held if len(held) == 2 else []


def _off_hand(menu: Menu) -> None:
    """An NPC's Strikes are otherwise all with their best weapon."""
    who = menu.actor
    if not (pair := _pair(menu.game, who)) or pair[0] is pair[1] or who.effect(opened.id):
        return
    for foe in () if who.player or menu.reaction else menu.foes:
        label = f"Strike {foe.called} ({pair[1].name})"
        if move := attack(menu, "strike", label, foe, pair[1], 1, spends=critical_spend):
            move.id += f":{pair[1].id}"
    for move in menu.moves:
        if move.action == "strike" and move.attempt and move.attempt.item is pair[1]:
            move.worth += OPENING


@Ability("rule", "Two Weapons", ours=True, aliases=("dual-headed", "off hand")).on(hooks.MOVES)
def two_weapons(me: Held, menu: Menu) -> None:
    """You can ready two one-handed weapons at once, or use both ends of a bō or a chain. While you do, your Attacks and close Attacks on you are 1 TN harder. After a hit with the off hand, which holds the lighter weapon, your next Attack has no penalty and is 1 TN easier if it is with the main hand."""
    game, who = me.game, me.owner
    if menu.fighting and who.kind != "minion":
        _off_hand(menu)
    willing = who.player or (who.kind != "minion" and menu.kind == "skirmish" and who.skill("melee") >= ADEPT)
    if not (willing and may_ready(menu)) or hands(who) < 2:
        return
    note = "Attacks by you and on you are 1 TN harder; an off-hand hit opens the way"
    light = [item for item in _melee(game, weapons(who)) if 1 in game.catalogue.gear[item.kind].grips][:2]
    # It pays when the foes' blows are many and one's own are sure.
    worth = (
        FIRST
        if who.skill("melee") >= ADEPT and len(menu.foes) > 1 + len(menu.friends) and not in_hand(who)
        else -99.0
    )

    def draw() -> str:
        for item in light:
            item.grip = 0
        for item in light:
            ready(who, item, 1)
        return f"the {light[0].name} and the {light[1].name} together"

    def spin(staff: Item) -> str:
        ready(who, staff, 2)
        place(game, who, Effect(both_ends.id))
        return f"the {staff.name} by the middle"

    def settle() -> str:
        drop(who, both_ends.id)
        return "the usual grip"

    if len(light) == 2 and not _pair(game, who):
        readying(menu, "draw-both", f"Draw {light[0].name} and {light[1].name}", note, worth, draw)
    if who.effect(both_ends.id):
        readying(menu, "one-end", "Go back to one end", "no penalty, and no cover", -99, settle)
    elif staff := next((item for item in weapons(who) if item.kind in DUAL_HEADED), None):
        readying(menu, "both-ends", f"Use both ends of the {staff.name}", note, worth, partial(spin, staff))


@two_weapons.on(hooks.MAKING)
def _(me: Held, check: Check) -> None:
    if at_close_quarters(check) and (pair := _pair(me.game, me.owner)) and check.attempt.item in pair:
        if check.attempt.item is pair[0] and me.owner.effect(opened.id):
            check.tn.add("the off hand's opening", -1)
        else:
            check.tn.add("two weapons", 1)


@two_weapons.on(hooks.TARGETED)
def _(me: Held, check: Check) -> None:
    if at_close_quarters(check) and _pair(me.game, me.owner):
        check.tn.add("the target's two weapons", 1)


@two_weapons.when(hooks.CHECKED)
async def _(me: Held, check: Check) -> None:
    if "attack" not in check.tags or check.attempt.resisting:
        return
    followed, pair = drop(me.owner, opened.id), _pair(me.game, me.owner)
    # The two ends of one weapon take turns.
    if pair and check.success and check.attempt.item is pair[1] and not (followed and pair[0] is pair[1]):
        place(me.game, me.owner, Effect(opened.id))


@Ability("rule", "One Hand for Two").on(hooks.MOVES)
def one_hand_for_two(me: Held, menu: Menu) -> None:
    """If you have only one hand to spare, you can still wield a two-handed Melee weapon. Its Attacks are 2 TN harder, and it has no reach and only one end."""
    game, who = me.game, me.owner
    if not (who.player and may_ready(menu)) or hands(who) - sum(item.grip for item in in_hand(who)) != 1:
        return

    def heft(weapon: Item) -> str:
        ready(who, weapon, 1)
        return f"the {weapon.name} in one hand"

    for weapon in _melee(game, weapons(who)):
        if not weapon.grip and 1 not in game.catalogue.gear[weapon.kind].grips:
            label = f"Take the {weapon.name} in one hand"
            readying(
                menu, f"heft:{weapon.id}", label, "its Attacks are 2 TN harder", -99, partial(heft, weapon)
            )


@one_hand_for_two.on(hooks.MAKING)
def _(me: Held, check: Check) -> None:
    if (
        "attack" in check.tags
        and (weapon := check.attempt.item)
        and weapon.weapon
        and one_handed(me.game, weapon)
    ):
        check.tn.add("a two-handed weapon in one hand", 2)
