"""Asking one's lord for equipment, and choosing what to wear."""

from engine.catalogue import Gear
from engine.character import honor
from engine.character.gear import ZENI_IN, give
from engine.character.sheet import Item
from engine.checks.check import Attempt
from engine.checks.moves import Deed, Move
from engine.words import listed
from scenes.downtime.market import aisle, lacks
from scenes.downtime.pastimes import GOODS, IDLE, Pastimes, Shelf

PETITION = frozenset({"persuade", "etiquette", "speech"})
REQUEST = Shelf("petition", "Ask your lord's agent for equipment", "One thing may be asked for each chapter.")
WARDROBE = Shelf("wardrobe", "Change your clothes", "Into what?")


def activities(menu: Pastimes) -> None:
    game, hero = menu.game, menu.actor
    if menu.venue.agent and hero.lord and "petitioned" not in hero.used:
        for kind, gear in game.catalogue.gear.items():
            # Nobody troubles a lord for what costs less than a koku, or for what is meant to be hidden.
            if gear.price >= ZENI_IN["koku"] and "concealable" not in gear.qualities:
                _request(menu, kind, gear)
    for item in hero.gear:
        if (
            item.kind
            and game.catalogue.gear[item.kind].physical is not None
            and item.usable
            and not item.worn
        ):
            _change_into(menu, item)


def _request(menu: Pastimes, kind: str, gear: Gear) -> None:
    game, hero = menu.game, menu.actor

    async def effect(deed: Deed) -> None:
        hero.used["petitioned"] = "chapter"
        game.tell(
            "narration", game.phrase("petition" if deed.success else "petition.miss"), a=hero, item=gear.name
        )
        if deed.success:
            game.tell(
                "rule", "{a} now {a:have}: {item}.", a=hero, item=give(game.catalogue.gear, hero, kind).name
            )

    shifts = [
        ("Glory rank", -honor.rank(hero, "glory")),
        *[("the lord's own seat", -menu.venue.court)] * menu.venue.court,
    ]
    attempt = Attempt(game, hero, "courtesy", gear.rarity, tags=PETITION, basis="Rarity", shifts=shifts)
    worth = 2.0 if lacks(game, hero, kind) else IDLE
    move = Move(f"petition:{kind}", f"Ask for: {gear.name}", gear.text, worth, attempt=attempt)
    move.action, move.effect = "petition", effect
    menu.put(move, GOODS, REQUEST, aisle(gear, REQUEST))


def _change_into(menu: Pastimes, armor: Item) -> None:
    game, hero = menu.game, menu.actor

    async def effect(deed: Deed) -> None:
        for item in hero.gear:
            item.worn = item is armor
        game.tell("rule", "{a} {a:change} into the {item}.", a=hero, item=armor.name)

    facts = [
        f"physical resistance {game.catalogue.gear[armor.kind].physical}",
        *map(str.title, armor.qualities),
    ]
    note, worth = f"takes no time; {listed(facts)}", IDLE if hero.armor else 9.0
    move = Move(
        f"wear:{armor.id}", f"Wear the {armor.name}", note, worth, action="wear", effect=effect, free=True
    )
    menu.put(move, GOODS, WARDROBE)
