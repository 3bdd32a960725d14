"""Actions that more than one kind of conflict offers."""

from engine.character import honor
from engine.character.effects import assist
from engine.character.sheet import Character
from engine.character.weapons import best_grip, hands, in_hand, ready
from engine.checks.moves import Deed, Menu, Move
from engine.conflict.state import Conflict
from engine.flow.decision import Way
from engine.story.speech import remark
from engine.terms import ConflictKind

SUPPORT = frozenset({"support"})
LARGEST_SQUAD = 6  # One who acts, and five who assist.


def hold(menu: Menu, label: str = "Hold your ground") -> None:
    """Always there, so that no turn is without a legal answer."""

    async def effect(deed: Deed) -> None:
        deed.game.tell("action", deed.game.phrase(f"hold.{menu.kind}", "hold"), a=deed.actor)

    menu.add(Move("hold", label, "takes a stance and no action", action="hold", effect=effect))


def assists(menu: Menu) -> None:
    for friend in menu.friends:
        if (
            friend.able
            and not friend.effect("dueling")
            and sum(effect.id == "assisted" for effect in friend.effects) < LARGEST_SQUAD - 1
            and (place := menu.place_for(friend, 0, 2)) is not None
        ):
            note = "they roll and keep one more die"
            menu.add(
                Move(
                    f"assist:{friend.id}",
                    f"Assist {friend.called}",
                    note,
                    action="assist",
                    effect=_assist,
                    tags=SUPPORT,
                    targets=(friend,),
                    step=place,
                )
            )


async def _assist(deed: Deed) -> None:
    game = deed.game
    assist(game, deed.target, deed.actor)
    game.tell("action", game.phrase(f"assist.{game.conflict.kind}", "assist"), a=deed.actor, b=deed.target)


def readying(menu: Menu) -> None:
    game, actor, turn = menu.game, menu.actor, menu.game.turn
    if not actor.player or not turn or turn.readied:
        return
    ways = []
    for weapon in actor.gear:
        near = weapon.dropped is None or abs(weapon.dropped - actor.position) <= (2 if menu.opponent else 1)
        if (
            weapon.weapon
            and near
            and "natural" not in weapon.qualities
            and "destroyed" not in weapon.qualities
            and best_grip(game, actor, weapon)
        ):
            grips = [
                grip
                for grip in game.catalogue.gear[weapon.kind].grips[::-1]
                if grip <= hands(actor) and grip != weapon.grip
            ]
            ways += [
                Way(f"{weapon.id}-{grip}", f"{weapon.name}, {'both hands' if grip == 2 else 'one hand'}")
                for grip in grips
            ]
    ways += [Way(f"{weapon.id}-0", f"{weapon.name}, put away") for weapon in in_hand(actor)]

    async def effect(deed: Deed) -> None:
        weapon_id, grip = deed.way.rsplit("-", 1)
        weapon = actor.item(weapon_id)
        assert weapon and turn
        turn.readied = True
        ready(actor, weapon, int(grip))
        game.tell(
            "action",
            "{a} {a:ready} the {w}." if weapon.grip else "{a} {a:put} the {w} away.",
            a=actor,
            w=weapon.name,
        )

    if ways:
        menu.add(
            Move(
                "ready",
                "Ready",
                "not an action; what is in the way is dropped",
                -99,
                ways=ways,
                action="ready",
                effect=effect,
                free=True,
            )
        )


def yielding(menu: Menu, label: str, *, shameful: bool) -> Move:
    async def effect(deed: Deed) -> None:
        give_up(deed, deed.actor)

    move = menu.add(Move("yield", label, action="yield", effect=effect, free=True))
    if shameful and menu.actor.player:
        move.cost(honor.breach(menu.game, menu.actor, "courage", "minor"))
    return move


def give_up(deed: Deed, who: Character) -> None:
    game = deed.game
    game.tell("action", game.phrase(f"yield.{game.conflict.kind}", "yield"), a=who)
    remark(game, who, "yield")
    who.out = "yielded"
    for duel in game.conflict.duels:
        if who.id in duel.scores:
            duel.conceded, duel.over = who.id, True


def turn_into(conflict: Conflict, kind: ConflictKind, principals: tuple[str, str] | None = None) -> None:
    """Escalates or calms the conflict once this turn ends. A duel needs its two principals."""
    conflict.becomes, conflict.principals = kind, principals
