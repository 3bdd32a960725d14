"""Armies: their losses and their nerve, and the positions that cohorts hold."""

from engine import hooks
from engine.character.effects import drop
from engine.character.sheet import Character
from engine.conflict.procedure import fighters
from engine.conflict.state import Army, Terrain
from engine.game import Game
from engine.ledger import Ledger


def army(game: Game, leader: Character) -> Army:
    return game.conflict.armies[leader.side]


def enemy(game: Game, leader: Character) -> Army:
    return game.conflict.armies["foes" if leader.side == "heroes" else "heroes"]


def called(host: Army) -> str:
    """Its name in the middle of a sentence."""
    first, space, rest = host.name.partition(" ")
    return first.lower() + space + rest if first in ("The", "Your", "A", "An") else host.name


def fallen(who: Character) -> bool:
    """Killed, struck down, taken or left without a cohort: anything but having chosen to go."""
    return not who.able and "retreated" not in who.used


def leaders(game: Game, side: str) -> list[Character]:
    return [who for who in fighters(game, side) if who.able]


def in_battle(game: Game, who: Character) -> bool:
    """A leader's effects last until the scene ends, which is after the battle does."""
    return bool(who.side) and game.conflict.kind == "battle"


def commands(game: Game, who: Character) -> bool:
    return bool(
        game.world.conflict and who.side in game.conflict.armies and army(game, who).commander == who.id
    )


def frighten(game: Game, host: Army, panic: int, reason: str) -> None:
    if panic > 0:
        host.panic += panic
        game.tell("army", "{name}: {n} Panic ({reason}).", name=host.name, n=f"+{panic}", reason=reason)


def steady(game: Game, host: Army, panic: int, reason: str) -> None:
    if panic > 0 and host.panic:
        ledger = game.ask(hooks.RALLYING, game[host.commander], Ledger("Panic removed", [(reason, panic)]))
        removed = min(host.panic, ledger.total)
        host.panic -= removed
        game.tell(
            "army", "{name}: {n} Panic ({reason}).", (ledger,), name=host.name, n=f"−{removed}", reason=reason
        )


def wear_down(game: Game, host: Army, attrition: int, reason: str = "") -> None:
    """Without a reason, the caller tells of it."""
    host.attrition += attrition
    for other in game.conflict.armies.values():
        other.dealt += attrition * (other is not host)
    if attrition and reason:
        game.tell(
            "army", "{name}: {n} Attrition ({reason}).", name=host.name, n=f"+{attrition}", reason=reason
        )


def position_of(game: Game, leader: Character) -> Terrain | None:
    """Each position has a place of its own on the line. Open ground is 0."""
    return next((ground for ground in game.conflict.terrain if ground.start == leader.position), None)


def occupant(game: Game, ground: Terrain) -> Character | None:
    return next((who for who in fighters(game) if who.position == ground.start and who.able), None)


def vacant(game: Game) -> list[Terrain]:
    return [ground for ground in game.conflict.terrain if not ground.hidden and not occupant(game, ground)]


def vacate(leader: Character) -> None:
    leader.position = 0
    drop(leader, "dug-in")


def cover(game: Game, leader: Character) -> int:
    ground = position_of(game, leader)
    return ground.fortification if ground and not leader.effect("outflanked") else 0
