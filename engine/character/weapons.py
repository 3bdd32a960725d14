"""Weapons in the hand: readying, grips and reach."""

from msgspec import Struct

from engine import hooks
from engine.character.sheet import Character, Item
from engine.game import Game

HANDLESS = ("lost-hand", "lost-arm")


class Reach(Struct, gc=False):
    weapon: Item
    near: int
    far: int


def reach(game: Game, who: Character, weapon: Item) -> tuple[int, int]:
    found = game.ask(hooks.REACH, who, Reach(weapon, *game.catalogue.gear[weapon.kind].range))
    return found.near, found.far


def hands(who: Character) -> int:
    maimed = who.effect("injured", "fire") or any(scar in who.abilities for scar in HANDLESS)
    return 1 if maimed else 2


def weapons(who: Character) -> list[Item]:
    return [item for item in who.gear if item.weapon and item.usable]


def in_hand(who: Character) -> list[Item]:
    return [item for item in who.gear if item.grip]


def best_grip(game: Game, who: Character, weapon: Item) -> int:
    """The fullest grip their hands allow, or 0 if they cannot wield it."""
    free = hands(who)
    return max((grip for grip in game.catalogue.gear[weapon.kind].grips if grip <= free), default=0)


def in_the_way(who: Character, weapon: Item, grip: int) -> list[Item]:
    """What would have to leave their hands for them to take this grip."""
    free, found = hands(who) - grip, []
    for other in in_hand(who):
        if other is weapon:
            continue
        if other.grip <= free:
            free -= other.grip
        else:
            found.append(other)
    return found


def ready(who: Character, weapon: Item, grip: int) -> list[Item]:
    """One item can be readied a turn, so whatever is in the way is dropped, not stowed. Returns that."""
    dropped = in_the_way(who, weapon, grip)
    for other in dropped:
        let_fall(other, who.position)
    weapon.grip, weapon.dropped = grip, None
    return dropped


def let_fall(weapon: Item, position: int) -> None:
    weapon.grip, weapon.dropped = 0, position
