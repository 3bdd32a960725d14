"""Buying, selling and working for pay."""

from engine.character.gear import give, money, use_up
from engine.character.sheet import Character, Item
from engine.checks.check import Attempt
from engine.checks.moves import Deed, Menu, Move, perform
from engine.flow.decision import Option
from engine.game import Game
from engine.terms import Ring, Skill

RAREST_FOR_SALE = 6
WAGE = 5  # Zeni for each success.


def activities(menu: Menu) -> None:
    game, hero = menu.game, menu.actor
    if not game.scene.market:
        _work(menu, "forage", "Live off the land", "survival", "void", "wilds")
        return
    if _wares(game, hero):
        menu.add(
            Move(
                "buy",
                "Look for something to buy",
                f"you have {money(hero.zeni)}",
                0.05,
                action="buy",
                effect=_buy,
            )
        )
    if _spare(game, hero):
        menu.add(Move("sell", "Sell something", worth=-1.0, action="sell", effect=_sell))
    _work(menu, "work", "Put your back into some work", "labor", "earth", "strength")


def _wares(game: Game, hero: Character) -> list[str]:
    return [
        kind
        for kind, gear in game.catalogue.gear.items()
        if 0 < gear.price <= hero.zeni and gear.rarity <= RAREST_FOR_SALE
    ]


def _spare(game: Game, hero: Character) -> list[Item]:
    """A samurai's swords and the clothes they stand in are not for sale."""
    return [
        item
        for item in hero.gear
        if item.kind
        and game.catalogue.gear[item.kind].price
        and not item.worn
        and "ceremonial" not in item.qualities
    ]


async def _buy(deed: Deed) -> None:
    game, hero = deed.game, deed.actor

    async def effect(search: Deed) -> None:
        gear = game.catalogue.gear[search.move.id]
        if not search.success:
            game.tell(
                "narration",
                "Every stall sends {a} to another. There is no {item} to be had today.",
                a=hero,
                item=gear.name,
            )
            return
        trade_in = min(
            _spare(game, hero),
            key=lambda item: abs(game.catalogue.gear[item.kind].price - gear.price),
            default=None,
        )
        price = gear.price
        if "barter" in search.check.spent and trade_in:
            price = max(0, price - game.catalogue.gear[trade_in.kind].price)
            use_up(hero, trade_in)
            game.tell("rule", "{a} {a:trade} in the {item}.", a=hero, item=trade_in.name)
        hero.zeni -= price
        give(game.catalogue.gear, hero, search.move.id)
        game.tell("rule", "{a} {a:buy} the {item} for {n}.", a=hero, item=gear.name, n=money(price))

    menu = Menu(game, hero)
    tags = frozenset({"money", "buying"} if _spare(game, hero) else {"money"})
    for kind in _wares(game, hero):
        gear = game.catalogue.gear[kind]
        attempt = Attempt(game, hero, "commerce", gear.rarity, tags=tags, basis="Rarity")
        menu.add(
            Move(
                kind,
                f"{gear.name}, {money(gear.price)}",
                gear.text,
                attempt=attempt,
                action="buy",
                effect=effect,
                rings=("water",),
            )
        )
    picked = await game.choose(hero, "buy", "What are you looking for?", menu.moves)
    await perform(game, hero, picked.option, picked.way, picked.extras)


async def _sell(deed: Deed) -> None:
    game, hero = deed.game, deed.actor
    spare = {item.id: item for item in _spare(game, hero)}
    options = [
        Option(item.id, item.name, f"worth {money(game.catalogue.gear[item.kind].price)} new")
        for item in spare.values()
    ]
    item = spare[(await game.choose(hero, "sell", "What do you part with?", options)).option.id]

    async def effect(sale: Deed) -> None:
        tenths = 10 + sale.check.spent.get("haggle", 0) if sale.success else 5
        price = max(1, game.catalogue.gear[item.kind].price * tenths // 20)
        use_up(hero, item)
        hero.zeni += price
        game.tell("rule", "{a} {a:sell} the {item} for {n}.", a=hero, item=item.name, n=money(price))

    menu = Menu(game, hero)
    attempt = Attempt(game, hero, "commerce", 2, tags=frozenset({"money", "selling"}), basis="haggling")
    menu.add(
        Move(
            "haggle",
            f"Haggle over the {item.name}",
            "half its price, or a quarter if it goes badly",
            attempt=attempt,
            action="sell",
            effect=effect,
            rings=("air",),
        )
    )
    picked = await game.choose(hero, "haggle", "A dealer turns it over in her hands.", menu.moves)
    await perform(game, hero, picked.option, picked.way, picked.extras)


def _work(menu: Menu, name: str, label: str, skill: Skill, ring: Ring, tag: str) -> None:
    game, hero = menu.game, menu.actor

    async def effect(deed: Deed) -> None:
        hero.used[name] = "scene"
        pay = WAGE * deed.check.successes * (1 + ("double" in deed.check.spent)) * deed.success
        hero.zeni += pay
        game.tell("narration", game.phrase(name if pay else f"{name}.miss"), a=hero, n=money(pay))

    if name not in hero.used:
        attempt = Attempt(
            game, hero, skill, 1, tags=frozenset({"work", tag}), basis="a day's work", bonus_worth=0.3
        )
        menu.add(
            Move(
                name,
                label,
                f"{WAGE} zeni for each success",
                -2.0,
                attempt=attempt,
                action="work",
                effect=effect,
                rings=(ring,),
            )
        )
