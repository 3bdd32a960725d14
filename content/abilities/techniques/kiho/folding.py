"""Keeps a master's menu short: the likeliest kiho stay on it, and the rest go one menu deeper."""

from engine import hooks
from engine.ability import Held
from engine.checks.forecast import net_damage
from engine.checks.moves import Menu, Move

SHOWN = 4
FOLDED_FROM = 7
MORE = "more-kiho"


def _kiho_on(menu: Menu) -> list[Move]:
    known = menu.game.catalogue.abilities
    return [move for move in menu.moves if move.action in known and known[move.action].kind == "kiho"]


def _promise(move: Move) -> float:
    if move.disabled or not move.attempt:
        return -99.0
    odds = move.attempt.work_out(move.rings[0]).likelihood
    return move.worth + odds * max(0, net_damage(move)) if move.blow else move.worth * odds


def _every_kiho(menu: Menu) -> None:
    menu.game.ask(hooks.MOVES, menu.actor, menu)
    menu.moves = _kiho_on(menu)


def fold(me: Held, menu: Menu) -> None:
    who = me.owner
    if not who.player or not who.side or menu.reaction or len(menu.moves) < FOLDED_FROM:
        return
    if any(move.id == MORE for move in reversed(menu.moves)):
        return
    offered = _kiho_on(menu)
    if not FOLDED_FROM <= len(offered) < len(menu.moves):  # The second menu has nothing else.
        return
    folded = sorted(offered, key=_promise, reverse=True)[SHOWN:]
    menu.moves = [move for move in menu.moves if move not in folded]
    menu.branch(MORE, "Another kiho…", "Which kiho?", _every_kiho, f"{len(folded)} more")
