"""Changing the order of turns, where no initiative fixes it."""

from engine.checks.moves import Deed, Menu, Move
from engine.flow.decision import Way


def deferring(menu: Menu, *, to_anyone: bool) -> None:
    """Lets a player have someone who has yet to act go first. They take the rest of this turn afterward."""
    game, actor = menu.game, menu.actor
    queue = game.conflict.queue
    later = [game[name] for name in queue if game[name].able and (to_anyone or game[name].side == actor.side)]
    if not (actor.player and later and game.turn and not game.turn.done) or "deferred" in actor.used:
        return

    async def effect(deed: Deed) -> None:
        actor.used["deferred"] = "round"
        place = queue.index(deed.way)
        queue[place] = actor.id
        queue.insert(0, deed.way)
        order = game.conflict.order
        mine, theirs = order.index(actor.id), order.index(deed.way)
        order[mine], order[theirs] = order[theirs], order[mine]
        assert game.turn
        game.turn.postponed = True

    ways = [Way(who.id, who.called) for who in later]
    menu.add(
        Move(
            "defer",
            "Change places with",
            "they act now, and you when they would have",
            -99,
            ways=ways,
            action="defer",
            effect=effect,
            free=True,
        )
    )
