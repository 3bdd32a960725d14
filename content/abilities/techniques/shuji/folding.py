"""Keeps a menu short for a player who knows many shūji."""

from engine import hooks
from engine.ability import Ability, Held
from engine.checks.moves import Menu

MOST_OPEN, MOST_KEPT = 4, 3
WORTH_SHOWING = 1.0


@Ability("rule", "Many Shūji", ours=True).on(hooks.MOVES)
def many_shuji(me: Held, menu: Menu) -> None:
    """When more than four shūji could be used, the most promising stay on the menu, and the rest are under one entry."""
    if not me.owner.player or menu.reaction or not me.owner.able or len(menu.moves) <= MOST_OPEN:
        return
    abilities = me.game.catalogue.abilities
    known = [
        move for move in menu.moves if (ability := abilities.get(move.action)) and ability.kind == "shuji"
    ]
    if len(known) <= MOST_OPEN:
        return
    promising = [move for move in known if not move.disabled and move.worth >= WORTH_SHOWING]
    kept = sorted(promising, key=lambda move: -move.worth)[:MOST_KEPT]
    folded = sorted((move for move in known if move not in kept), key=lambda move: bool(move.disabled))
    menu.moves[:] = [move for move in menu.moves if move not in folded]
    menu.branch(
        "shuji", "Use a shūji", "Which shūji?", lambda more: more.moves.extend(folded), f"{len(folded)} more"
    )
