"""What a place has to offer someone with time on their hands."""

from typing import NamedTuple

from engine.character.sheet import Character
from engine.game import Game
from engine.terms import PlaceKind

RAREST_FOR_SALE = 6


class Venue(NamedTuple):
    offers: str = ""
    rarest: int = 0  # The highest Rarity on sale. With 0 there is no market.
    plenty: int = 0  # How much easier things are to find.
    agent: bool = False  # Someone who speaks for the hero's lord.
    court: int = 0  # How much easier it is to ask them.
    physician: bool = False
    holy: bool = False


MARKET = Venue("", RAREST_FOR_SALE, agent=True, physician=True)
VENUES: dict[PlaceKind, Venue] = {
    "town": MARKET._replace(offers="a great market, 1 TN easier, and a physician", plenty=1),
    "harbor": MARKET._replace(offers="a market with goods up to Rarity 8, and a physician", rarest=8),
    "castle": Venue(
        "your lord's storehouse, 1 TN easier, and a physician", agent=True, court=1, physician=True
    ),
    "temple": Venue("purification, meditation and a physician", physician=True, holy=True),
    "shrine": Venue("purification and meditation", holy=True),
}


def whereabouts(game: Game, hero: Character) -> PlaceKind | None:
    """The place that a hero has made a journey to, if they have."""
    return game.world.progress.stay.away.get(hero.id)


def venue(game: Game, hero: Character) -> Venue:
    """Where the scene is set, its author says whether there is a market to be had."""
    if place := whereabouts(game, hero):
        return VENUES[place]
    province = game.world.province
    local = VENUES.get(province.here, Venue()) if province else Venue()
    if not game.scene.market:
        return Venue() if local.rarest or game.scene.confined else local
    return local if local.rarest else MARKET._replace(court=local.court, holy=local.holy)
