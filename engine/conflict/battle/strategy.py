"""The five strategic objectives."""

from engine.character import honor
from engine.character.effects import drop
from engine.character.knowledge import believed
from engine.character.sheet import Character
from engine.conflict.battle.armies import (
    army,
    called,
    enemy,
    fallen,
    frighten,
    leaders,
    occupant,
    position_of,
    steady,
    vacate,
)
from engine.conflict.state import Army, Strategy, Terrain
from engine.flow.decision import Extra, Option, Way
from engine.game import Game
from engine.names import slug
from engine.words import count

ATTRITION = {"capture": 8, "grind": 10, "seize": 10}  # To be dealt in one round.
LURE = 5  # The most that an Assault can deal, and spring the trap.
SWING, LEADER_PANIC, COMMANDER_PANIC = 5, 10, 20
GLORY = 3
NAMES: dict[Strategy, str] = {
    "capture": "Capture",
    "behead": "Cut off the head:",
    "lure": "Draw them in to",
    "grind": "Grind them down",
    "seize": "Seize victory",
}
SECOND = Extra("second", "let them move first")


async def choose_strategy(game: Game, commander: Character, *, has_initiative: bool) -> bool:
    """Returns whether this commander wants to move first."""
    ours, options = army(game, commander), _options(game, commander)
    for option in options if has_initiative else ():
        option.extras = (SECOND,)
    picked = await game.choose(commander, "strategy", "What is the army's objective this round?", options)
    ours.strategy = next(name for name in NAMES if name == picked.option.id)
    ours.mark, ours.fulfilled, ours.dealt = picked.way, False, 0
    if commander.side == "heroes":
        stop = "!" if ours.strategy == "seize" else "."
        game.tell(
            "objective", "{order}: {plan}{stop}", order=game.phrase("order"), plan=plan(game, ours), stop=stop
        )
    return SECOND.id not in picked.extras


def _options(game: Game, commander: Character) -> list[Option]:
    ours, foe_side = army(game, commander), "foes" if commander.side == "heroes" else "heroes"
    to_take, to_hold = [], []
    for ground in game.conflict.terrain:
        if (holder := occupant(game, ground)) and holder.side == foe_side:
            to_take.append(Way(_mark(game, ground), ground.name, 0.1 * _value(ground)))
        elif not ground.hidden:
            to_hold.append(Way(_mark(game, ground), ground.name, _bait(game, commander, ground)))
    heads = [Way(who.id, who.called, 6.0 * _failing(game, commander, who)) for who in leaders(game, foe_side)]
    swing, short = f"{SWING} Panic to them, {SWING} less for you", game.scene.objectives - ours.objectives_met
    seize = Option(
        "seize",
        NAMES["seize"],
        f"deal {_called_for(ours, 'seize')} Attrition this round, and the battle is won",
        9.0,
    )
    aimed = [
        Option(
            "capture",
            NAMES["capture"],
            f"deal {_called_for(ours, 'capture')} Attrition this round, or Reinforce it once they leave",
            2.4,
            ways=to_take,
        ),
        Option("lure", NAMES["lure"], f"have an Assault there deal {LURE} or less: {swing}", ways=to_hold),
        Option(
            "behead",
            NAMES["behead"],
            f"bring that leader down: {LEADER_PANIC} Panic, or {COMMANDER_PANIC} for their commander",
            ways=heads,
        ),
    ]
    grind = Option(
        "grind", NAMES["grind"], f"deal {_called_for(ours, 'grind')} Attrition this round: {swing}", 2.0
    )
    options = [grind, *(option for option in aimed if option.ways)]
    if short <= 0:
        return [seize, *options]
    seize.disabled = f"it takes {count(short, 'more objective')} first"
    return [*options, seize]


def _value(ground: Terrain) -> float:
    """What holding a position is worth. Nobody can Assault out of a thicket."""
    return (
        0.1
        + ground.fortification
        - 2 * ("dangerous" in ground.qualities)
        - 6 * ("entangling" in ground.qualities)
    )


def _bait(game: Game, commander: Character, ground: Terrain) -> float:
    """The enemy goes for the softest cohort, so a trap needs every other to be at least as hard."""
    places = [position_of(game, who) for who in leaders(game, commander.side)]
    softest = ground in places and all(
        place and place.fortification >= ground.fortification for place in places
    )
    return 3.0 if softest else 0.2


def _failing(game: Game, viewer: Character, who: Character) -> bool:
    return bool(who.effect("dueling")) and 3 * who.wounds >= believed(game, viewer, who, "resilience")


def _mark(game: Game, ground: Terrain) -> str:
    """What a player types for a position: its name, unless another has the same."""
    twins = sum(other.name == ground.name for other in game.conflict.terrain) > 1
    return slug(ground.name.removeprefix("the ") + f" {ground.start}" * twins) or str(ground.start)


def marked_ground(game: Game, host: Army) -> Terrain | None:
    if host.strategy not in ("capture", "lure"):
        return None
    return next((ground for ground in game.conflict.terrain if _mark(game, ground) == host.mark), None)


def plan(game: Game, host: Army) -> str:
    ground = marked_ground(game, host)
    mark = ground.name if ground else game[host.mark].called if host.mark else ""
    return f"{NAMES[host.strategy]} {mark}".strip()


def _called_for(host: Army, strategy: str) -> int:
    return round(host.scale * ATTRITION.get(strategy, 0))


def goal(host: Army) -> int:
    """The Attrition that this round's objective still calls for, if any."""
    return 0 if host.fulfilled else _called_for(host, host.strategy)


async def review(game: Game, leader: Character) -> None:
    """Gives `leader` the credit if their army's objective is now met."""
    ours = army(game, leader)
    ground = marked_ground(game, ours)
    taken = ours.strategy == "capture" and ground and occupant(game, ground) is leader
    beheaded = ours.strategy == "behead" and fallen(game[ours.mark])
    if 0 < goal(ours) <= ours.dealt or taken or beheaded:
        await fulfil(game, leader)


async def fulfil(game: Game, leader: Character) -> None:
    ours, theirs = army(game, leader), enemy(game, leader)
    if ours.fulfilled or game.conflict.result:
        return
    ours.fulfilled = True
    ours.objectives_met += 1
    ground = marked_ground(game, ours)
    template = game.phrase(f"met.{ours.strategy}")
    if ours.strategy != "seize":
        template += " " + game.phrase(
            f"met.{leader.side}" + ".enough" * (ours.objectives_met == game.scene.objectives)
        )
    game.tell(
        "objective",
        template,
        a=leader,
        ours=called(ours),
        theirs=called(theirs),
        place=ground.name if ground else "",
    )
    await honor.change(game, leader, "glory", GLORY, "an objective met")
    if ours.strategy in ("grind", "lure"):
        frighten(game, theirs, SWING, "ground down" if ours.strategy == "grind" else "the trap")
        steady(game, ours, SWING, "the plan is working")
    elif ours.strategy == "behead":
        frighten(
            game,
            theirs,
            COMMANDER_PANIC if theirs.commander == ours.mark else LEADER_PANIC,
            "a leader has fallen",
        )
    elif ours.strategy == "seize":
        game.conflict.result = "victory" if leader.side == "heroes" else "defeat"
    elif ground:
        await _take(game, leader, ground)


async def _take(game: Game, leader: Character, ground: Terrain) -> None:
    holder = occupant(game, ground)
    if holder is leader:
        drop(leader, "dug-in")  # What is captured is held until it is taken back.
        return
    if holder:
        vacate(holder)
    held = position_of(game, leader)
    note = ", ".join(
        [f"fortification {ground.fortification}"] * bool(ground.fortification) + ground.qualities
    )
    options = [
        Option("occupy", f"Occupy {ground.name}", note, _value(ground)),
        Option(
            "leave", f"Stay in {held.name}" if held else "Leave it empty", worth=_value(held) if held else 0.0
        ),
    ]
    if (await game.choose(leader, "occupy", "The position is yours to take.", options)).option.id == "occupy":
        vacate(leader)
        leader.position = ground.start
