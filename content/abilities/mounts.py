"""Riding. A mount is an item until someone is on it."""

from content.abilities.shapes import action
from engine import hooks
from engine.ability import Ability, Held
from engine.character.conditions import Affliction
from engine.character.effects import drop, place
from engine.character.harm import fall
from engine.character.sheet import Character, Effect
from engine.checks.check import Check
from engine.checks.moves import Deed, Menu
from engine.game import Game

# Each mount's Water ring.
WATER = {"pony": 2, "warhorse": 3}
UNSEATING = ("prone", "unconscious", "incapacitated")


def steed(who: Character) -> str:
    return next((item.kind for item in who.gear if item.kind in WATER), "")


def mount(game: Game, rider: Character) -> None:
    drop(rider, waiting_steed.id)
    place(game, rider, Effect(riding.id, amount=WATER[steed(rider)], detail=steed(rider)))


def dismount(game: Game, rider: Character) -> None:
    drop(rider, riding.id)
    place(game, rider, Effect(waiting_steed.id, amount=rider.position))


def _offer_saddle(me: Held, menu: Menu) -> None:
    game, rider = me.game, me.owner
    if menu.kind != "skirmish" or not me.item or me.id != steed(rider):
        return
    name = me.item.name

    async def effect(deed: Deed) -> None:
        mounting = not rider.effect(riding.id)
        (mount if mounting else dismount)(game, rider)
        game.tell(
            "action",
            "{a} {a:swing} up onto the {m}." if mounting else "{a} {a:slide} down from the {m}.",
            a=rider,
            m=name,
        )

    left = rider.effect(waiting_steed.id)
    if rider.effect(riding.id):
        action(me, menu, effect, "support", label="Dismount", worth=-1.0)
    elif abs(rider.position - (left.amount if left else 0)) <= 1:
        action(me, menu, effect, "support", label=f"Mount the {name}", note=riding.text, worth=0.5)


MOUNTS = tuple(Ability("item", kind.title()).on(hooks.MOVES)(_offer_saddle) for kind in WATER)
waiting_steed = Ability("effect", "On foot", "Your mount stands where you left it.")


@Ability("effect", "Riding").on(hooks.MAKING)
def riding(me: Held, check: Check) -> None:
    """Survival stands in for Fitness, and your mount's Water adds bonus successes to Movement."""
    rider = me.owner
    if check.skill == "fitness" and rider.skill("survival") > rider.skill("fitness"):
        check.skill_dice.set("Survival, in the saddle", rider.skill("survival"))
    if me.effect.detail == "warhorse" and check.skill == "melee":
        check.skill_dice.add("help from the warhorse", 1)
        check.keep.add("help from the warhorse", 1)


@riding.when(hooks.KEPT)
async def _(me: Held, check: Check) -> None:
    # Counted before opportunity is spent, so that a charge knows how far it will carry.
    if "movement" in check.tags:
        check.bonuses.add("the mount", me.effect.amount)


@riding.when(hooks.CONDITION_GAINED)
async def _(me: Held, affliction: Affliction) -> None:
    if affliction.condition in UNSEATING:
        me.game.tell("harm", "{a} {a:are} thrown from the saddle.", a=me.owner)
        dismount(me.game, me.owner)
        await fall(me.game, me.owner, 1)


@Ability("power", "Mounted").when(hooks.ROUND_START)
async def mounted(me: Held, _: None) -> None:
    """Begins a skirmish in the saddle."""
    if me.game.conflict.kind == "skirmish" and me.game.conflict.round == 1 and steed(me.owner):
        mount(me.game, me.owner)
