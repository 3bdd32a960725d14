"""Asking one's lord for equipment, and choosing what to wear."""

from engine.character import honor
from engine.character.gear import give
from engine.character.sheet import Item
from engine.checks.check import Attempt
from engine.checks.moves import Deed, Menu, Move
from engine.words import listed

PETITION = frozenset({"persuade", "etiquette", "speech"})


def activities(menu: Menu) -> None:
    game, hero = menu.game, menu.actor
    if game.scene.market and hero.lord and "petitioned" not in hero.used:
        menu.branch(
            "petition",
            "Ask your lord's agent for equipment",
            "What do you ask for?",
            _requests,
            "once a chapter",
        )
    for item in hero.gear:
        if (
            item.kind
            and game.catalogue.gear[item.kind].physical is not None
            and item.usable
            and not item.worn
        ):
            _change_into(menu, item)


def _requests(menu: Menu) -> None:
    game, hero = menu.game, menu.actor

    async def effect(deed: Deed) -> None:
        hero.used["petitioned"] = "chapter"
        name = game.catalogue.gear[deed.move.id].name
        if deed.success:
            give(game.catalogue.gear, hero, deed.move.id)
            template = "The agent enters it in a ledger under {a.s} name, and by evening the {item} has come."
        else:
            template = "The agent is desolated: the last {item} went to somebody's nephew."
        game.tell("narration", template, a=hero, item=name)

    glory = [("Glory rank", -honor.rank(hero, "glory"))]
    for kind, gear in game.catalogue.gear.items():
        # Nobody troubles a lord for what costs less than a koku.
        if gear.price >= 50 and "concealable" not in gear.qualities:
            attempt = Attempt(
                game, hero, "courtesy", gear.rarity, tags=PETITION, basis="Rarity", shifts=glory
            )
            menu.add(Move(kind, gear.name, gear.text, attempt=attempt, action="petition", effect=effect))


def _change_into(menu: Menu, armor: Item) -> None:
    game, hero = menu.game, menu.actor

    async def effect(deed: Deed) -> None:
        for item in hero.gear:
            item.worn = item is armor
        game.tell("rule", "{a} {a:change} into the {item}.", a=hero, item=armor.name)

    facts = [
        f"physical resistance {game.catalogue.gear[armor.kind].physical}",
        *map(str.title, armor.qualities),
    ]
    note = f"takes no time; {listed(facts)}"
    worth = -1.0 if hero.armor else 1.0
    menu.add(
        Move(
            f"wear:{armor.id}", f"Wear the {armor.name}", note, worth, action="wear", effect=effect, free=True
        )
    )
