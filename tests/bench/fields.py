"""Bare conflicts for bots to fight, with nothing in them but the two sides."""

from copy import deepcopy
from functools import cache

import msgspec

from content.catalogue import catalogue
from content.hero_files import load_hero
from engine.character.sheet import Character
from engine.story.script import Ending, Outcome, Part, Scene, Script
from scenes.loop import new_game

HEROES = ("kakita-ren", "hida-tetsu", "doji-sayuri")
TWIN = "twin"
XP_FOR_RANK = (16, 20, 24, 32, 48)
_RESULTS = ("victory", "defeat", "draw")


@cache
def _sheet(name, rank):
    """Above rank 1, all the XP that the rank takes goes on the cheapest step in what they fight with."""
    who, xp = load_hero(catalogue(), name), sum(XP_FOR_RANK[: rank - 1])
    who.rank = rank
    weapon = max(("melee", "ranged"), key=who.skill)
    while True:
        steps = [
            (3 * (who.rings[ring] + 1), 1, who.rings, ring)
            for ring in ("earth", "water", "fire", "air", "void")
        ]
        steps += [(2 * (who.skill(skill) + 1), 2, who.skills, skill) for skill in ("fitness", "tactics")]
        steps.append((2 * (who.skill(weapon) + 1), 0.7, who.skills, weapon))
        steps = [step for step in steps if step[0] <= xp and step[2].get(step[3], 0) < 5]
        if not steps:
            return msgspec.json.encode(who)
        cost, _, numbers, key = min(
            steps, key=lambda step: step[0] * step[1] * (0.6 if step[3] == who.best_ring else 1)
        )
        numbers[key], xp = numbers.get(key, 0) + 1, xp - cost


def hero(name, rank=1):
    return msgspec.json.decode(_sheet(name, rank), type=Character)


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
