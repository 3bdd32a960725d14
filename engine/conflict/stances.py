"""Stances. Air, Earth, Fire and Void act within a check; Water acts after one."""

from engine.character.sheet import Character
from engine.character.stats import stat
from engine.character.strife import remove_strife
from engine.character.weapons import best_grip, in_hand, ready, weapons
from engine.conflict.field import place_for, steps, stride
from engine.flow.decision import Option, Way
from engine.game import Game
from engine.terms import RINGS, Ring

STANCES: dict[Ring, str] = {
    "air": "Attacks and Schemes against you are 1 TN harder",
    "earth": "opportunity cannot inflict critical strikes or conditions on you",
    "fire": "each strife you keep adds a bonus success",
    "water": "after a check, shed 2 strife, ready an item or move a band",
    "void": "your dice give you no strife",
}


def open_stances(game: Game, who: Character) -> tuple[Ring, ...]:
    if who.stance and (game.conflict.round <= 1 or who.suffers("immobilized") or "waited" in who.used):
        return (who.stance,)
    if who.kind == "minion":
        return (who.best_ring,)  # A squad shares one stance, and gains nothing from any other.
    return RINGS


def can_adjust(game: Game, who: Character) -> bool:
    """Has Water stance more to offer than shedding strife?"""
    on_turn = game.turn is not None and game.turn.actor is who
    return on_turn and who.player and game.conflict.kind == "skirmish" and not game.conflict.result


async def flow_like_water(game: Game, who: Character) -> None:
    options = [Option("calm", "Shed 2 strife", worth=1.0)] if who.strife else []
    if can_adjust(game, who):
        if stat(game, who, "pace") and (ways := steps(game, who, 1)):
            options.append(Option("move", "Move", worth=-0.1, ways=ways))
        stowed = [Way(w.id, w.name) for w in weapons(who) if not w.readied and best_grip(game, who, w)]
        if stowed:
            options.append(Option("ready", "Ready", worth=-0.2, ways=stowed))
        if held := [Way(w.id, w.name) for w in in_hand(who)]:
            options.append(Option("stow", "Stow", worth=-0.3, ways=held))
        if not who.strife:
            options.insert(0, Option("stay", "Stay as you are"))
    if not options:
        return
    picked = await game.choose(who, "water", "Water stance lets you adjust.", options)
    if picked.option.id == "calm":
        remove_strife(game, who, 2, "Water stance")
    elif picked.option.id == "move":
        await stride(game, who, place_for(game, who, picked.way))
    elif item := who.item(picked.way) if picked.way else None:
        if picked.option.id == "ready":
            ready(who, item, best_grip(game, who, item))
        else:
            item.grip = 0
