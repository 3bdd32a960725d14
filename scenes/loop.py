"""The flat loop: read the position, run one short flow, and move on."""

from collections.abc import Callable, Coroutine, Sequence
from typing import Any

from engine.catalogue import Catalogue
from engine.character.sheet import Character
from engine.conflict.encounters import cast
from engine.flow.streams import Streams
from engine.game import Game
from engine.story.province import Faction, Province
from engine.story.script import Script
from engine.terms import FACTION_KINDS
from engine.world import World
from scenes import between, conflict, downtime, free_table, machine, narrative, sensei
from scenes.campaign import crossroads, director

FLOWS: dict[str, Callable[[Game], Coroutine[Any, Any, str]]] = {
    "between": between.next_scene,
    "director": director.direct,
    "crossroads": crossroads.ask,
    "table": free_table.ask,
    "narrative": narrative.ask,
    "downtime": downtime.ask,
    "assessment": conflict.assessment,
    "round": conflict.begin_round,
    "turns": conflict.turn,
    "round-end": conflict.end_round,
    "resolution": conflict.resolution,
}


async def step(game: Game) -> None:
    position = game.world.position
    flow = FLOWS[position.rpartition(".")[2]](game)
    trigger = await (sensei.watch(game, flow) if game.adventure.lesson else flow)
    game.world.position = machine.advance(position, trigger)
    game.world.by_clause = True


def new_game(catalogue: Catalogue, script: Script, heroes: Sequence[Character], seed: int) -> Game:
    streams = Streams(seed)
    characters = {name: cast(catalogue, streams, name, part, heroes) for name, part in script.cast.items()}
    party = []
    for hero in heroes:
        while hero.id in characters:
            hero.id += "-2"
        hero.player, hero.you, hero.void_points = True, len(heroes) == 1, 1
        characters[hero.id] = hero
        party.append(hero.id)
    world = World(streams, characters, party, by_clause=True)
    world.progress.next = script.start
    if march := script.province:
        factions = {str(kind): Faction(march.factions.get(kind, f"the {kind}")) for kind in FACTION_KINDS}
        world.march = Province(march.name, heroes[0].clan, march.neighbours, {}, factions)
    return Game(world, catalogue, script)
