"""The tricks of bandits, soldiers and rōnin."""

from content.abilities.shapes import action
from engine import hooks
from engine.ability import Ability, Held
from engine.character.harm import Blow
from engine.character.weapons import best_grip, in_hand, weapons
from engine.checks.check import Check
from engine.checks.moves import Deed, Menu
from engine.conflict.attacks import strikes
from engine.conflict.field import approach, distance, nearest_foe, stride
from engine.conflict.turn import react


@Ability("power", "Opportunist", ours=True).on(hooks.HITTING)
def opportunist(me: Held, blow: Blow) -> None:
    """Deals 2 more damage to someone who is Dazed or Disoriented."""
    if blow.target.suffers("dazed") or blow.target.suffers("disoriented"):
        blow.damage.add(me.name, 2)


@Ability("power", "Rank and File", ours=True).on(hooks.MAKING)
def rank_and_file(me: Held, check: Check) -> None:
    """Each comrade in the same ranks who assists an Attack adds two dice to it, rolled and kept, not one."""
    if "attack" not in check.tags:
        return
    characters = me.game.world.characters
    promised = [characters.get(effect.source) for effect in me.owner.effects if effect.id == "assisted"]
    helpers = dict.fromkeys((*check.helpers, *promised))
    if comrades := sum(me.id in who.abilities for who in helpers if who and who is not me.owner):
        check.skill_dice.add(me.name, comrades)
        check.keep.add(me.name, comrades)


@Ability("power", "Get Them!", ours=True).on(hooks.MOVES)
def get_them(me: Held, menu: Menu) -> None:
    """As an action, has two minions close in and Strike."""
    game = me.game
    gang = [friend for friend in menu.friends if friend.kind == "minion" and friend.able][:2]

    async def order(deed: Deed) -> None:
        game.tell("action", "{a} {a:point}, and the gang goes in.", a=me.owner)
        for minion in gang:
            place = approach(game, minion, nearest_foe(game, minion), 1, 1, 1)
            if minion.able and (place is None or await stride(game, minion, place)):
                if not in_hand(minion) and (grip := best_grip(game, minion, weapon := weapons(minion)[0])):
                    weapon.grip = 0 if weapon.readied else grip
                await react(game, minion, strikes, "Strike!", me.id, allow=lambda move: "attack" in move.tags)

    if gang and menu.kind == "skirmish" and not menu.reaction:
        close = sum(distance(minion, nearest_foe(game, minion)) <= 2 for minion in gang)
        action(me, menu, order, "support", "authority", worth=1.6 * close)


@Ability("power", "Hard Lessons", ours=True).when(hooks.BLOW_COMING)
async def hard_lessons(me: Held, blow: Blow) -> None:
    """Once a round, lets a blow that was meant for them fall on another foe, or a minion of their own, within a sword's length."""
    game, ronin, attacker = me.game, me.owner, blow.attacker
    if not (me.fresh and attacker and blow.weapon and ronin.able and blow.target is ronin) or ronin.effect(
        "dueling"
    ):
        return
    near = [
        who
        for who in game.present
        if who.side and who.able and who not in (ronin, attacker) and distance(ronin, who) <= 1
    ]
    # Only the heroes' foes are callous enough to use one of their own.
    shields = [
        who
        for who in near
        if (who.side != ronin.side or (who.kind == "minion" and who.side == "foes"))
        and not who.effect("dueling")
    ]
    if shields:
        ronin.used[me.id] = "round"
        blow.target = min(shields, key=lambda who: who.side == ronin.side)
        game.tell(
            "action",
            "{a} {a:step} aside as {b} {b:strike}, and {c} {c:are} in the way.",
            a=ronin,
            b=attacker,
            c=blow.target,
        )
