"""In a campaign, going to another place of the province for what it has, and coming back."""

from functools import partial

from engine.character.sheet import Character
from engine.checks.moves import Deed, Move
from engine.flow.event import Event
from engine.game import Game
from engine.story.stay import LONG
from engine.terms import PlaceKind
from scenes.downtime.body import OFFERING, PHYSICIANS_FEE
from scenes.downtime.pastimes import IDLE, ROAD, Pastimes
from scenes.downtime.venues import VENUES, Venue, whereabouts


def activities(menu: Pastimes) -> None:
    game, hero, province = menu.game, menu.actor, menu.game.world.province
    if not province or menu.budget.brief or game.scene.confined:
        return
    if whereabouts(game, hero):

        async def effect(_: Deed) -> None:
            come_back(game, hero)

        label, note = f"Go back to {province.places[province.here].name}", "the time is already counted"
        # Whatever was worth the journey comes first, and then anything that was left undone.
        menu.put(Move("come-back", label, note, 0.05, action="journey", effect=effect, free=True))
        return
    for kind, there in VENUES.items():
        if kind != province.here:
            label, note = f"Go to {province.places[kind].name} and back", there.offers
            move = Move(f"journey:{kind}", label, note, _need(menu, there), action="journey", days=LONG)
            move.effect = partial(_go, kind)
            menu.once(move, ROAD)


def _need(menu: Pastimes, there: Venue) -> float:
    hero, here = menu.actor, menu.venue
    if there.holy and not here.holy and hero.effect("afflicted") and hero.zeni >= OFFERING:
        return 6.0 + 0.1 * there.physician
    unseen = f"physician:{hero.id}" not in hero.used and hero.zeni >= PHYSICIANS_FEE
    return 1.5 if there.physician and not here.physician and hero.effect("injured") and unseen else IDLE


async def _go(kind: PlaceKind, deed: Deed) -> None:
    game, place = deed.game, deed.game.province.places[kind]
    game.world.progress.stay.away[deed.actor.id] = kind
    game.tell("narration", game.phrase("journey"), a=deed.actor, place=place.name)
    if place.sight:
        game.events.append(Event("narration", place.sight))
        place.sight = ""


def come_back(game: Game, hero: Character) -> None:
    if game.world.progress.stay.away.pop(hero.id, None):
        home = game.province.places[game.province.here].name
        game.tell("narration", game.phrase("journey.back"), a=hero, place=home)
