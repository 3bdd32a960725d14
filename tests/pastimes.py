"""Plays downtime activities by their ids, opening whichever second menus they are on."""

from scenes import downtime
from scenes.downtime.pastimes import Shelved


def on_offer(play):
    """Every activity of the hero whose turn it is, by id."""
    return {move.id: move for move in downtime.pastimes(play.game).finish()}


def pass_time(play, activity, *rolls, ring="", **answers):
    menu = downtime.pastimes(play.game)
    moves = menu.finish()
    move = next(move for move in moves if move.id == activity)
    opened = ()
    while move not in (shown := menu.entries(moves, opened)):
        opened += tuple(e.shelf for e in shown if isinstance(e, Shelved) and e.shelf in menu.path(move))
    steps = [*(shelf.id for shelf in opened), (activity, ring), *answers.pop("action", ())]
    return play.run(downtime.ask(play.game), *rolls, action=steps, **answers)
