"""Damage that is rolled on d10s, and what it comes to here."""

from engine import hooks
from engine.character.sheet import Character
from engine.checks.d10 import Result, Roll, throw
from engine.game import Game
from engine.ledger import Ledger

Lines = list[tuple[str, int]]


async def roll_damage(game: Game, who: Character, name: str, rolled: Lines, kept: Lines) -> Result:
    roll = Roll(who, name, Ledger("Dice rolled", rolled), Ledger("Dice kept", kept), Ledger("TN", []))
    return await throw(game, game.ask(hooks.ROLLING_D10, who, roll), quiet=not who.player)


def quarter(result: Result) -> int:
    return -(-result.total // 4)


def of_a_trait(roll: Roll) -> bool:
    """Is it a ring or skill roll, as opposed to damage?"""
    return bool(roll.kept.lines) and roll.kept.lines[0][0].lower() in roll.who.rings
