"""A scene from the kit, set in a province that has an army."""

from content.supplements.war import battle, wars
from content.supplements.war.forces import Field, Side, keep_realm, raise_force
from engine.story.calendar import MONTH
from engine.story.province import Faction, Place, Province
from engine.story.time import pass_nights
from engine.terms import FACTION_KINDS, PLACE_KINDS
from tests.kit import downtime, rival, samurai

QUIET, BUST, BOOM = [5], [1], [10]  # A month's fortune.
PEACE = [10]  # The neighbours' die.


def in_a_province(play=None, **numbers):
    play = play or downtime(samurai("aki", **numbers), nights=10)
    places = {kind: Place(kind, "") for kind in PLACE_KINDS}
    factions = {kind: Faction(kind) for kind in FACTION_KINDS}
    play.game.world.province = Province("Home", "ronin", "mantis", places, factions)
    play.realm = keep_realm(play.game)
    return play


def month(play, *d10):
    """To the first of the next, under a truce that ends then. With no war, the neighbours' die comes first."""
    progress = play.game.world.progress
    nights = MONTH - (progress.day - 1) % MONTH
    play.realm.truce = max(play.realm.truce, progress.day + nights)
    play.run(pass_nights(play.game, nights), d10=d10)


def field(play, ours, theirs):
    """Both generals roll 5k3, and neither is a player."""
    return Field(
        *(
            Side(raise_force(play.game, name, troops, ""), rival(name))
            for name, troops in (("ours", ours), ("theirs", theirs))
        )
    )


def makes(total):
    """Dice that come to this total when three are kept."""
    return [total - 2]


def fight(play, armies, *d10, **answers):
    play.run(battle.fight(play.game, armies), d10=d10, **answers)
    return armies


def invade(play):
    """As many as the garrison."""

    async def declare():
        state = wars.declare(play.game)
        state.enemy.troops = state.enemy.garrison = play.realm.army.garrison

    play.run(declare())
