"""What a story can do to a war, and ask about it."""

from content.supplements.war import battle, forces
from content.supplements.war.forces import keep_realm, realm
from content.supplements.war.wars import (
    LED,
    drawn_up,
    give_battle,
    make_peace,
    numbers,
    settle,
    under_way,
    war,
)
from engine.ability import Held
from engine.game import Game
from engine.story.realm import Force, War
from engine.words import count

EDGE = "edge"  # Among an army's traits: the dice that a story has won for its next battle.


@war.cue("declare")
async def _(me: Held, troops: int) -> None:
    """With a number, the story has named the enemy's strength and will tell of their coming itself."""
    game, ours = me.game, keep_realm(me.game)
    if troops > 0 and not ours.war:
        name, clan = f"the {game.province.neighbours.title()} army", game.province.neighbours
        ours.war = War(
            forces.raise_force(game, name, troops, clan), "their general", "captain", game.world.progress.day
        )
        game.tell("province", "War: {name} is in the field, {n} strong.", name=name, n=f"{troops:,}")
    if (state := under_way(game)).stage == "truce":
        state.stage = "invasion"


@war.cue("general")
async def _(me: Held, _: int) -> None:
    state = under_way(me.game)
    state.leader, state.general = me.owner.id, me.owner.called


@war.cue("captain")
async def _(me: Held, _: int) -> None:
    keep_realm(me.game).captain = me.owner.id


def _reinforce(game: Game, force: Force, troops: int) -> None:
    if change := max(troops, -force.troops):
        force.troops += change
        force.garrison = max(force.garrison, force.troops + sum(number for _, number in force.wounded))
        game.tell(
            "army", "{name} {way} {n}, and has {all} fit to fight.", name=force.name,
            way="gains" if change > 0 else "loses", n=f"{abs(change):,}", all=f"{force.troops:,}",
        )  # fmt: skip


@war.cue("troops")
async def _(me: Held, troops: int) -> None:
    _reinforce(me.game, keep_realm(me.game).army, troops)


@war.cue("enemy")
async def _(me: Held, troops: int) -> None:
    _reinforce(me.game, under_way(me.game).enemy, troops)


@war.cue("truce")
async def _(me: Held, _: int) -> None:
    under_way(me.game).stage = "truce"


@war.cue("occupied")
async def _(me: Held, _: int) -> None:
    state = under_way(me.game)
    state.stage, state.since = "occupation", me.game.world.progress.day


@war.cue("edge")
async def _(me: Held, dice: int) -> None:
    traits = keep_realm(me.game).army.traits
    traits[EDGE] = traits.get(EDGE, 0) + dice
    me.game.tell(
        "army",
        "Preparations: {n} for your general in the coming battle.",
        n=count(traits[EDGE], "more die", "more dice"),
    )


@war.cue("fight")
async def _(me: Held, edge: int) -> None:
    await give_battle(me.game, edge + keep_realm(me.game).army.traits.pop(EDGE, 0))


@war.cue("lead")
async def _(me: Held, _: int) -> None:
    me.game.world.progress.flags.append(LED)


@war.cue("led")
async def _(me: Held, result: int) -> None:
    field = drawn_up(me.game, me.owner)
    await battle.conclude(me.game, field, field.ours if result > 0 else field.theirs if result else None)
    settle(me.game, field)


@war.cue("peace")
async def _(me: Held, _: int) -> None:
    make_peace(me.game)


def _at(game: Game, stage: str) -> bool:
    state = game.province.realm and game.province.realm.war
    return bool(state and state.stage == stage)


war.measure("invasion")(lambda me: _at(me.game, "invasion"))
war.measure("occupation")(lambda me: _at(me.game, "occupation"))
war.measure("won")(lambda me: realm(me.game).won)
war.measure("margin")(lambda me: realm(me.game).margin)
war.measure("odds")(lambda me: numbers(me.game) if realm(me.game).war else 0)
war.measure("troops")(lambda me: realm(me.game).army.troops)
