"""Buying, selling and working for pay."""

from collections.abc import Callable
from functools import cache

from engine.catalogue import Gear
from engine.character.gear import give, money, use_up
from engine.character.sheet import Character, Item
from engine.checks.check import Attempt
from engine.checks.moves import Deed, Move
from engine.game import Game
from engine.story.stay import LONG, SHORT
from engine.terms import Ring, Skill
from scenes.downtime.pastimes import GOODS, IDLE, Pastimes, Shelf
from scenes.downtime.venues import whereabouts

WAGE = 5  # Zeni for each success.
DEALINGS = 3  # How many purchases and sales one trip to market covers.
HAGGLING_TN = 2
POOR = 30  # Zeni. With less than a physician's fee, work is suggested.
AISLES = {
    "Swords and knives": ("sword", "knife"),
    "Spears and staves": ("polearm", "staff"),
    "Arrows and poisons": ("arrow", "poison"),
    "Offerings": ("offering",),
    "Crystal and nemuranai": ("nemuranai",),
}
BUY = Shelf("buy", "Buy something", "What is wanted?")
SELL = Shelf("sell", "Sell something", "What is for sale?")


def activities(menu: Pastimes) -> None:
    game, hero = menu.game, menu.actor
    if not menu.venue.rarest:
        if not game.scene.confined:
            _work(menu, "forage", "Live off the land", "survival", "void", "wilds")
        return
    spare, stall = _spare(game, hero), _stall(menu)
    counter = BUY._replace(prompt=f"The purse holds {money(hero.zeni)}.")
    for kind, gear in game.catalogue.gear.items():
        if 0 < gear.price <= hero.zeni and gear.rarity <= menu.venue.rarest:
            stall(_buy(menu, kind, gear, spare), counter, aisle(gear, BUY))
    for item in spare:
        stall(_sell(menu, item), SELL)
    _work(menu, "work", "Put your back into some work", "labor", "earth", "strength")


def aisle(gear: Gear, within: Shelf) -> Shelf:
    """A long list of gear is divided by what it is."""
    return _aisle(gear.skill, gear.physical is not None, gear.family, within)


@cache
def _aisle(skill: str | None, armor: bool, family: str, within: Shelf) -> Shelf:
    if skill:
        label = "Bows and thrown weapons" if skill == "ranged" else "Other weapons"
    else:
        label = "Armor and clothing" if armor else "Supplies and gifts"
    label = next((name for name, families in AISLES.items() if family in families), label)
    return Shelf(f"{within.id}:{label.split()[0].lower()}", label, within.prompt)


def lacks(game: Game, hero: Character, kind: str) -> bool:
    """Is it plainly wanted: a healer's kit, or a weapon in place of one that is beyond use?"""
    if any(item.kind == kind and item.usable for item in hero.gear):
        return False
    return hero.skill("medicine") > 1 if kind == "medicine-kit" else bool(hero.item(kind))


def _spare(game: Game, hero: Character) -> list[Item]:
    """A samurai's swords, heirlooms and the clothes they stand in are not for sale."""
    return [
        item
        for item in hero.gear
        if item.kind
        and _value(game, item)
        and not (item.worn or item.ancestral or "ceremonial" in item.qualities)
    ]


def _value(game: Game, item: Item) -> int:
    price = game.catalogue.gear[item.kind].price
    return 0 if not item.usable else price // 2 if "damaged" in item.qualities else price


def _market(menu: Pastimes) -> str:
    return f"market:{whereabouts(menu.game, menu.actor) or 'here'}"


def _stall(menu: Pastimes) -> Callable[..., None]:
    """What puts a dealing on the menu, with its shelves."""
    hero, market = menu.actor, _market(menu)
    done = sum(name.startswith(f"{market}/dealing") for name in hero.used)

    async def count() -> None:
        hero.used[f"{market}/dealing-{done}"] = "scene"

    def offer(move: Move, *shelves: Shelf) -> None:
        move.days, move.before = 0 if done % DEALINGS else SHORT, count
        menu.put(move, GOODS, *shelves)

    return offer


def _buy(menu: Pastimes, kind: str, gear: Gear, spare: list[Item]) -> Move:
    game, hero, sold_out = menu.game, menu.actor, f"{_market(menu)}/no-{kind}"

    async def effect(deed: Deed) -> None:
        game.tell("narration", game.phrase("buy" if deed.success else "buy.miss"), a=hero, item=gear.name)
        if not deed.success:
            hero.used[sold_out] = "scene"
            return
        price = gear.price
        if "barter" in deed.check.spent:
            trade_in = min(spare, key=lambda item: abs(_value(game, item) - gear.price))
            price = max(0, price - _value(game, trade_in))
            use_up(hero, trade_in)
            game.tell("rule", "{a} {a:trade} in the {item}.", a=hero, item=trade_in.name)
        hero.zeni -= price
        give(game.catalogue.gear, hero, kind)
        game.tell("rule", "{a} {a:buy} the {item} for {n}.", a=hero, item=gear.name, n=money(price))

    tags = frozenset({"money", "buying"} if spare else {"money"})
    plenty = [("a great market", -menu.venue.plenty)] if menu.venue.plenty else []
    attempt = Attempt(game, hero, "commerce", gear.rarity, tags=tags, basis="Rarity", shifts=plenty)
    move = Move(f"buy:{kind}", f"Buy: {gear.name}, {money(gear.price)}", gear.text, attempt=attempt)
    move.action, move.effect, move.rings = "buy", effect, ("water",)
    move.worth = 1.5 if lacks(game, hero, kind) else IDLE
    move.disabled = "there is none to be had here" * (sold_out in hero.used)
    return move


def _sell(menu: Pastimes, item: Item) -> Move:
    game, hero, value = menu.game, menu.actor, _value(menu.game, item)

    async def effect(deed: Deed) -> None:
        tenths = 10 + deed.check.spent.get("haggle", 0) if deed.success else 5
        price = max(1, value * tenths // 20)
        use_up(hero, item)
        hero.zeni += price
        game.tell("narration", game.phrase("sell" if deed.success else "sell.miss"), a=hero, item=item.name)
        game.tell("rule", "{a} {a:sell} the {item} for {n}.", a=hero, item=item.name, n=money(price))

    attempt = Attempt(
        game, hero, "commerce", HAGGLING_TN, tags=frozenset({"money", "selling"}), basis="haggling"
    )
    note = f"fetches {money(max(1, value // 2))}, or half that if it goes badly"
    move = Move(f"sell:{item.id}", f"Sell the {item.name}", note, IDLE, attempt=attempt)
    move.action, move.effect, move.rings = "sell", effect, ("air",)
    return move


def _work(menu: Pastimes, name: str, label: str, skill: Skill, ring: Ring, tag: str) -> None:
    game, hero = menu.game, menu.actor
    wage = WAGE * menu.budget.cost(LONG)

    async def effect(deed: Deed) -> None:
        pay = wage * deed.check.successes * (1 + ("double" in deed.check.spent)) * deed.success
        hero.zeni += pay
        game.tell("narration", game.phrase(name if pay else f"{name}.miss"), a=hero, n=money(pay))

    attempt = Attempt(
        game, hero, skill, 1, tags=frozenset({"work", tag}), basis="plain work", bonus_worth=0.3
    )
    move = Move(
        name, label, f"{money(wage)} for each success", -1.0 if hero.zeni < POOR else IDLE, attempt=attempt
    )
    move.action, move.effect, move.rings, move.days = "work", effect, (ring,), LONG
    menu.once(move, GOODS)
