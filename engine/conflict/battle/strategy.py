"""The five strategic objectives."""

from engine.character import honor
from engine.character.sheet import Character
from engine.character.stats import stat
from engine.conflict.battle.armies import army, enemy, frighten, leaders, occupant, steady, vacate
from engine.conflict.state import Army, Strategy, Terrain
from engine.flow.decision import Extra, Option, Way
from engine.game import Game

CAPTURE, GRIND, LURE = 8, 10, 5  # Attrition.
BEFORE_SEIZING = 3  # The book's usual four would leave few battles decided in a day.
GLORY = 3
NAMES: dict[Strategy, str] = {
    "capture": "Capture",
    "behead": "Cut off the head:",
    "lure": "Draw them in to",
    "grind": "Grind them down",
    "seize": "Seize victory!",
}
SECOND = Extra("second", "let them move first")


async def choose_strategy(game: Game, commander: Character, *, has_initiative: bool) -> bool:
    """Returns whether this commander wants to move first."""
    ours, foe_side = army(game, commander), "foes" if commander.side == "heroes" else "heroes"
    held = {
        ground.name: who
        for ground in game.conflict.terrain
        if not ground.hidden and (who := occupant(game, ground))
    }
    theirs = [
        Way(str(ground.start), ground.name, 0.2 * ground.fortification)
        for ground in game.conflict.terrain
        if ground.name in held and held[ground.name].side == foe_side
    ]
    ours_held = [
        Way(str(ground.start), ground.name, 0.3 * ground.fortification)
        for ground in game.conflict.terrain
        if ground.name in held and held[ground.name].side != foe_side
    ]
    heads = [Way(who.id, who.called, 6.0 * _failing(game, who)) for who in leaders(game, foe_side)]
    options = [
        Option(
            "seize",
            NAMES["seize"],
            f"deal {GRIND} Attrition this round, and the battle is won",
            9.0,
            ""
            if ours.objectives_met >= BEFORE_SEIZING
            else f"it takes {BEFORE_SEIZING} objectives first; you have {ours.objectives_met}",
        ),
        Option(
            "grind",
            NAMES["grind"],
            f"deal {GRIND} Attrition this round: 5 Panic to them, 5 less for you",
            2.0,
        ),
        Option(
            "capture",
            NAMES["capture"],
            f"deal {CAPTURE} Attrition this round, or Reinforce it once they leave",
            1.9,
            ways=theirs,
        ),
        Option(
            "lure",
            NAMES["lure"],
            f"have an Assault there deal {LURE} or less: 5 Panic to them, 5 less for you",
            0.6,
            ways=ours_held,
        ),
        Option(
            "behead",
            NAMES["behead"],
            "bring that leader down: 10 Panic, or 20 for their commander",
            ways=heads,
        ),
    ]
    options = [option for option in options[::-1] if option.ways or option.id in ("seize", "grind")][::-1]
    for option in options if has_initiative else ():
        option.extras = (SECOND,)
    picked = await game.choose(
        commander,
        "strategy",
        "What is the army's objective this round?",
        sorted(options, key=lambda option: bool(option.disabled)),
    )
    ours.strategy = next(name for name in NAMES if name == picked.option.id)
    ours.mark, ours.fulfilled, ours.dealt = picked.way, False, 0
    if commander.side == "heroes":
        game.tell(
            "objective",
            "The order goes down the line: {plan}",
            plan=plan(game, ours).rstrip("!") + ("!" if ours.strategy == "seize" else "."),
        )
    return SECOND.id not in picked.extras


def _failing(game: Game, who: Character) -> bool:
    return bool(who.effect("dueling")) and 2 * who.wounds >= stat(game, who, "resilience")


def marked_ground(game: Game, host: Army) -> Terrain | None:
    return next((ground for ground in game.conflict.terrain if str(ground.start) == host.mark), None)


def plan(game: Game, host: Army) -> str:
    ground = marked_ground(game, host)
    mark = ground.name if ground else game[host.mark].called if host.mark else ""
    return f"{NAMES[host.strategy]} {mark}".strip()


def goal(host: Army) -> int:
    """The Attrition that this round's objective calls for, if any."""
    return 0 if host.fulfilled else {"capture": CAPTURE, "grind": GRIND, "seize": GRIND}.get(host.strategy, 0)


async def review(game: Game, leader: Character) -> None:
    """After something that `leader` did."""
    ours = army(game, leader)
    ground = marked_ground(game, ours)
    taken = ours.strategy == "capture" and ground and occupant(game, ground) is leader
    beheaded = ours.strategy == "behead" and not game[ours.mark].able
    if 0 < goal(ours) <= ours.dealt or taken or beheaded:
        await fulfil(game, leader)


async def fulfil(game: Game, leader: Character) -> None:
    ours, theirs = army(game, leader), enemy(game, leader)
    if ours.fulfilled:
        return
    ours.fulfilled = True
    ours.objectives_met += 1
    ground = marked_ground(game, ours)
    game.tell(
        "objective",
        game.phrase(f"met.{ours.strategy}"),
        a=leader,
        ours=ours.name,
        theirs=theirs.name,
        place=ground.name if ground else "",
    )
    await honor.change(game, leader, "glory", GLORY, "an objective met")
    if ours.strategy in ("grind", "lure"):
        frighten(game, theirs, 5, "the enemy's plan")
        steady(game, ours, 5, "the plan is working")
    elif ours.strategy == "behead":
        frighten(game, theirs, 20 if theirs.commander == ours.mark else 10, "a leader has fallen")
    elif ours.strategy == "seize":
        game.conflict.result = "victory" if leader.side == "heroes" else "defeat"
    elif ground and (holder := occupant(game, ground)) is not leader:
        if holder:
            vacate(holder)
        options = [
            Option(
                "occupy",
                f"Occupy {ground.name}",
                worth=ground.fortification + 0.1 - ("dangerous" in ground.qualities),
            ),
            Option("leave", "Leave it empty"),
        ]
        if (
            await game.choose(leader, "occupy", "The position is yours to take.", options)
        ).option.id == "occupy":
            leader.position = ground.start
