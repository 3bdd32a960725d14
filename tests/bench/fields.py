"""Bare conflicts for bots to fight, with nothing in them but the two sides."""

from copy import deepcopy
from functools import cache

from content.catalogue import catalogue
from content.hero_files import load_hero
from engine.story.script import Ending, Outcome, Part, Scene, Script
from scenes.loop import new_game

HEROES = ("kakita-ren", "hida-tetsu", "doji-sayuri")
TWIN = "twin"
_RESULTS = ("victory", "defeat", "draw")


@cache
def _sheet(name):
    return load_hero(catalogue(), name)


def hero(name):
    return deepcopy(_sheet(name))


def field(kind, heroes, foes, seed, cast=None, **scene):
    """The game's ending is the conflict's result."""
    outcomes = {name: Outcome(ending=name) for name in _RESULTS}
    scenes = {"field": Scene(kind, "Field", "", foes=tuple(foes), **outcomes, **scene)}
    endings = {name: Ending(name, "") for name in (*_RESULTS, "death")}
    return new_game(
        catalogue(), Script("field", "Field", "", "field", scenes, endings, cast=cast or {}), heroes, seed
    )


def mirror(kind, name, seed, **scene):
    """A hero against their exact twin. Both have a player's whole menu."""
    game = field(kind, [hero(name)], [TWIN], seed, {TWIN: Part("Twin", "peasant")}, **scene)
    twin = game.world.characters[TWIN] = deepcopy(game.hero)
    twin.id, twin.name, twin.you = TWIN, "Twin", False
    return game
