"""Drawing the armies up: their size, their leaders, and the ground that they begin on."""

from engine.character.effects import place
from engine.character.sheet import Character, Effect
from engine.conflict.battle.armies import leaders
from engine.conflict.battle.spends import leading
from engine.conflict.procedure import fighters
from engine.conflict.state import Army, Terrain
from engine.flow.decision import Option
from engine.game import Game
from engine.record import each
from engine.story.conditions import holds
from engine.story.script import Ground, Host
from engine.story.speech import worded
from engine.terms import GROUP_OF
from engine.words import listed

SIDES = ("heroes", "foes")
# The book's numbers suit six leaders, each with a best ring and Tactics of 3.
USUAL_WEIGHT = 24


def deploy(game: Game) -> None:
    conflict = game.conflict
    conflict.terrain = [
        Terrain(
            ground.name, list(each(ground.qualities)), number, number, ground.hidden, ground.fortification
        )
        for number, ground in enumerate(_positions(game), 1)
    ]
    hosts = dict(zip(SIDES, game.scene.armies, strict=True))
    weight = sum(_weight(game, who, hosts[who.side]) for who in fighters(game))
    for side, host in hosts.items():
        _raise_army(game, side, host, max(1.0, weight / USUAL_WEIGHT))


def _positions(game: Game) -> list[Ground]:
    return [ground for ground in game.scene.terrain if holds(game, ground.when)]


def _weight(game: Game, leader: Character, host: Host) -> int:
    """About the Attrition that a leader deals in a round. Elite troops add 2 for each rank of Command."""
    elite = bool(game.catalogue.armies[host.kind].cohorts)
    return leader.rings[leader.best_ring] + leader.skill("tactics") - 2 + 2 * elite * leader.skill("command")


def _raise_army(game: Game, side: str, host: Host, scale: float) -> None:
    levy, officers = game.catalogue.armies[host.kind], fighters(game, side)
    commander = max(officers, key=lambda who: (who.kind == "hero", bool(game.part_of(who)), who.status))
    strength, discipline = (
        round(usual * scale * host.size / 100) for usual in (levy.strength, levy.discipline)
    )
    ours = game.conflict.armies[side] = Army(
        worded(game, host.name), strength, discipline, commander.id, levy.tireless, scale=scale
    )
    for who in officers:
        who.position = 0
        for name in (leading.id, *levy.abilities):
            place(game, who, Effect(name))
    posts = [number for number, ground in enumerate(_positions(game), 1) if ground.held == side]
    for who, post in zip(
        sorted(officers, key=lambda who: who is commander or who.player), posts, strict=False
    ):
        who.position = post
    game.tell(
        "army", "{name} ({levy}): Strength {s}, Discipline {d}. {a} {a:command}, with {others}.", a=commander, name=ours.name,
        levy=levy.name, s=strength, d=discipline, others=listed([who.called for who in officers if who is not commander]),
    )  # fmt: skip


async def choose_cohorts(game: Game) -> None:
    for side, host in zip(SIDES, game.scene.armies, strict=True):
        cohorts = [game.catalogue.abilities[name] for name in game.catalogue.armies[host.kind].cohorts]
        for who in leaders(game, side) if cohorts else ():
            # Each is as good as one skill, and bonus successes on an Assault are worth the most.
            options = [
                Option(
                    kind.id,
                    kind.name,
                    kind.text,
                    _ranks(who, kind.types[0]) * (2.5 if kind.id == "infantry" else 1),
                )
                for kind in cohorts
            ]
            picked = await game.choose(who, "cohort", "What troops do you lead?", options)
            place(game, who, Effect(picked.option.id))


def _ranks(who: Character, skill: str) -> int:
    return next(who.skill(name) for name in GROUP_OF if name == skill)
