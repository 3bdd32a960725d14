"""Owning things: getting, losing and changing them, and money."""

from collections.abc import Mapping
from functools import lru_cache

from engine.catalogue import Gear
from engine.character import honor
from engine.character.sheet import Character, Item
from engine.game import Game

ZENI_IN = {"koku": 50, "bu": 10, "zeni": 1}
_OPPOSED = (("concealable", "cumbersome"), ("resplendent", "subtle"), ("sacred", "unholy"))
OPPOSITE = {one: other for pair in _OPPOSED for one, other in (pair, pair[::-1])}


@lru_cache(maxsize=1 << 10)
def money(zeni: int) -> str:
    parts = []
    for coin, worth in ZENI_IN.items():
        coins, zeni = divmod(zeni, worth)
        if coins:
            parts.append(f"{coins} {coin}")
    return " ".join(parts) or "nothing"


def spare_id(who: Character, kind: str) -> str:
    item_id, number = kind, 1
    while any(item.id == item_id for item in who.gear):
        number += 1
        item_id = f"{kind}-{number}"
    return item_id


def give(catalogue: Mapping[str, Gear], who: Character, kind: str) -> Item:
    """The first armor given is worn. Supplies stack, but for Sacred ones, which wear out one at a time."""
    gear = catalogue[kind]
    supply = gear.skill is None and gear.physical is None and "sacred" not in gear.qualities
    stack = next((item for item in who.gear if item.kind == kind and not item.ancestral), None)
    if supply and stack and not stack.charge:
        stack.count += 1
        return stack
    item_id = spare_id(who, kind)
    worn = gear.physical is not None and not who.armor
    who.gear.append(Item(item_id, kind, gear.name, gear.skill is not None, list(gear.qualities), worn=worn))
    return who.gear[-1]


def craft(game: Game, who: Character, kind: str) -> Item:
    item = give(game.catalogue.gear, who, kind)
    item.own_work = True
    game.tell("rule", "{a} now {a:have}: {item}.", a=who, item=item.name)
    return item


def use_up(who: Character, item: Item) -> None:
    item.count -= 1
    if item.count <= 0 and item in who.gear:
        who.gear.remove(item)


def unbreakable(game: Game, item: Item) -> bool:
    return any("unbreakable" in game.catalogue.abilities[name].types for name in item.qualities)


def add_quality(game: Game, who: Character, item: Item, quality: str) -> None:
    qualities = item.qualities
    if quality == "damaged" and (unbreakable(game, item) or "destroyed" in qualities):
        return
    if quality == "damaged" and "durable" in qualities:
        qualities.remove("durable")
        outcome = "holds, but is no longer Durable"
    elif quality == "damaged" and "damaged" in qualities:
        qualities[qualities.index("damaged")] = "destroyed"
        item.grip = 0
        outcome = "Destroyed"
    elif OPPOSITE.get(quality) in qualities:
        qualities.remove(OPPOSITE[quality])
        outcome = f"no longer {OPPOSITE[quality].title()}"
    elif quality not in qualities:
        qualities.append(quality)
        outcome = f"now {quality.title()}"
    else:
        return
    game.tell(
        "harm" if quality == "damaged" else "rule",
        "{a.s} {item} {be} {outcome}.",
        be="are" if item.name.endswith("es") else "is",  # Clothes and robes.
        a=who,
        item=item.name,
        outcome=outcome,
    )
    if outcome == "Destroyed":
        honor.mark_ruin(game, who, item)
