"""Long weapons keep short ones off, until they get inside."""

from content.supplements.little_truths_fighting.contests import at_close_quarters
from content.supplements.little_truths_fighting.hands import one_handed
from engine import hooks
from engine.ability import Ability, Held
from engine.character.effects import drop, place
from engine.character.sheet import Character, Effect
from engine.character.weapons import in_hand
from engine.checks.check import Check
from engine.conflict.field import Stride, distance
from engine.game import Game

FAMILIES = ("polearm", "chain", "whip")
OTHERS = ("bo", "nodachi", "shikomizue", "ogre-club", "sansetsukon")
HANDY = ("kusarigama", "shikomizue", "sansetsukon")  # They have a short end as well.
MAN_SIZED, TEN_FEET = 2, 2

# `detail` is whose reach, and `amount` says that the two have been apart all this round.
inside = Ability(
    "effect",
    "Inside Their Reach",
    "Their close Attacks on you are 1 TN harder, and yours on them no longer are.",
)


def _long(game: Game, who: Character) -> bool:
    return who.silhouette > MAN_SIZED or any(
        item.weapon
        and (item.kind in OTHERS or game.catalogue.gear[item.kind].family in FAMILIES)
        and not one_handed(game, item)
        for item in in_hand(who)
    )


def _outreaches(game: Game, who: Character, other: Character) -> bool:
    return who.able and _long(game, who) and not _long(game, other)


@Ability("rule", "Reach").on(hooks.TARGETED)
def reach(me: Held, check: Check) -> None:
    """While you hold a polearm, chain, whip, bō or nodachi, or are larger than a person, close Attacks on you by anyone without reach are 1 TN harder. Once they hit you they are inside it, and it is your Attacks on them that are harder. That ends when you hit them, or after a whole round at range 2 or more. A kusarigama, a shikomizue or a sansetsukon loses its advantage so, but is no harder to use."""
    if not at_close_quarters(check):
        return
    who, foe = me.owner, check.actor
    handy = check.attempt.item and check.attempt.item.kind in HANDY
    if _outreaches(me.game, who, foe) and not foe.effect(inside.id, who.id):
        check.tn.add("the target's reach", 1)
    elif who.effect(inside.id, foe.id) and _outreaches(me.game, foe, who) and not handy:
        check.tn.add("the target is inside your reach", 1)


@reach.when(hooks.CHECKED)
async def _(me: Held, check: Check) -> None:
    if not (check.success and at_close_quarters(check)):
        return
    game, who, foe = me.game, me.owner, check.targets[0]
    if drop(foe, inside.id, who.id):
        game.tell("action", game.phrase("reach.regained"), quiet=not foe.able, a=who, b=foe)
    elif held := who.effect(inside.id, foe.id):
        held.amount = 0
    elif _outreaches(game, foe, who):
        place(game, who, Effect(inside.id, detail=foe.id))
        game.tell("action", game.phrase("reach.inside"), a=who, b=foe)


def _apart(me: Held) -> bool:
    other = me.game.world.characters.get(me.effect.detail)
    return not other or distance(me.owner, other) >= TEN_FEET


@inside.when(hooks.ROUND_START)
async def _(me: Held, _: None) -> None:
    # Duelists have places on the line, but are always within a step of each other.
    me.effect.amount = int(_apart(me) and not me.owner.effect("dueling"))


@inside.when(hooks.MOVED)
async def _(me: Held, stride: Stride) -> None:
    me.effect.amount *= _apart(me)


@inside.when(hooks.ROUND_END)
async def _(me: Held, _: None) -> None:
    if me.effect.amount:
        me.end()


@inside.when(hooks.CONFLICT_END)
async def _(me: Held, _: None) -> None:
    me.end()
