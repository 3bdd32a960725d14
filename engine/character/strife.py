"""Strife and Void points."""

from msgspec import Struct

from engine import hooks
from engine.character.sheet import Character
from engine.character.stats import stat
from engine.game import Game
from engine.ledger import Ledger


class Strain(Struct, gc=False):
    who: Character
    amount: Ledger
    by: Character | None = None  # Whose action causes it.


async def gain_strife(
    game: Game, who: Character, amount: int, reason: str, by: Character | None = None, *, quiet: bool = False
) -> None:
    if await add_strife(game, who, amount, reason, by, quiet=quiet):
        await game.fire(hooks.COMPOSURE_BROKEN, who, who)


async def add_strife(
    game: Game, who: Character, amount: int, reason: str, by: Character | None = None, *, quiet: bool = False
) -> bool:
    """Returns whether it took them past their Composure, which the caller must then announce."""
    if amount <= 0 or who.dead:
        return False
    strain = strain_of(game, who, amount, reason, by)
    before, composure = who.strife, stat(game, who, "composure")
    _set_strife(game, who, before + strain.amount.total)
    broken = before <= composure < who.strife
    template = "{a} {a:gain} {n} strife ({reason})."
    game.tell("strife", template, (strain.amount,), quiet, a=who, n=who.strife - before, reason=reason)
    if broken and (who.player or who.kind != "minion"):
        game.tell("strife", "{a.s} strife passes {a.their} Composure.", a=who)
    await game.fire(hooks.STRAINED, who, strain)
    return broken


def _set_strife(game: Game, who: Character, strife: int) -> None:
    who.strife = strife
    for name in who.squad:
        game[name].strife = strife


def strain_of(game: Game, who: Character, amount: int, reason: str, by: Character | None) -> Strain:
    strain = Strain(who, Ledger("Strife", [(reason, amount)]), by)
    if by:
        game.ask(hooks.CAUSING_STRIFE, by, strain)
    return game.ask(hooks.FEELING_STRIFE, who, strain)


def remove_strife(game: Game, who: Character, amount: int, reason: str, *, quiet: bool = False) -> int:
    if amount <= 0 or not who.strife:
        return 0
    strain = strain_of(game, who, -amount, reason, None)
    removed = min(who.strife, -strain.amount.total)
    _set_strife(game, who, who.strife - removed)
    if (anxious := who.effect("anxious")) and who.strife <= stat(game, who, "composure"):
        who.effects.remove(anxious)  # Whatever brings the outburst now, it is not the anxiety.
    template = "{a} {a:shed} {n} strife ({reason})."
    game.tell("strife", template, (strain.amount,), quiet or not who.player, a=who, n=removed, reason=reason)
    return removed


def gain_void(game: Game, who: Character, reason: str) -> None:
    if who.kind != "minion" and who.void_points < who.rings["void"]:
        who.void_points += 1
        game.tell("rule", "{a} {a:gain} a Void point ({reason}).", quiet=not who.player, a=who, reason=reason)


def spend_void(game: Game, who: Character, reason: str, points: int = 1) -> None:
    assert who.void_points >= points, "it should not have been offered"
    who.void_points -= points
    spent = "a Void point" if points == 1 else f"{points} Void points"
    game.tell("rule", "{a} {a:spend} {n} ({reason}).", quiet=not who.player, a=who, n=spent, reason=reason)
