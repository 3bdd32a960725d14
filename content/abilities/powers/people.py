"""The tricks of bandits, soldiers and rōnin."""

from content.abilities.shapes import action
from engine import hooks
from engine.ability import Ability, Held
from engine.character.harm import Blow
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
    """Each comrade in the same ranks who assists an Attack adds two dice to it, not one."""
    comrades = sum(
        e.id == "assisted" and e.source != me.owner.id and me.id in me.game[e.source].abilities
        for e in me.owner.effects
    )
    if comrades and "attack" in check.tags:
        check.skill_dice.add(me.name, comrades)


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
                await react(game, minion, strikes, "Strike!", me.id, allow=lambda move: "attack" in move.tags)

    if gang and menu.kind == "skirmish" and not menu.reaction:
        close = sum(distance(minion, nearest_foe(game, minion)) <= 2 for minion in gang)
        action(me, menu, order, "support", "authority", worth=1.6 * close)


@Ability("power", "Hard Lessons", ours=True).when(hooks.BLOW_COMING)
async def hard_lessons(me: Held, blow: Blow) -> None:
    """Once a round, lets a blow that was meant for them fall on a minion or a foe within a sword's length."""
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
    shields = [
        who for who in near if who.kind == "minion" and (ronin.side == "foes" or who.side != ronin.side)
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
