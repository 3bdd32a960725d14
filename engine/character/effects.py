"""Lasting effects: putting them on, letting them lapse, and the plain ones that many rules share."""

from __future__ import annotations

from typing import TYPE_CHECKING

from engine import hooks
from engine.ability import Ability, Held
from engine.character.sheet import Character, Effect, Expiry, Fit, Period
from engine.terms import Stat

if TYPE_CHECKING:
    from engine.character.critical import Critical
    from engine.character.stats import Figure
    from engine.checks.check import Check
    from engine.checks.moves import Menu
    from engine.game import Game


def place(game: Game, who: Character, effect: Effect) -> Effect:
    """With "turn-end", an effect lasts through its source's next turn, not merely this one."""
    effect.source = effect.source or who.id
    effect.cause = effect.cause or game.cause
    if effect.until == "turn-end" and game.turn and game.turn.actor.id == effect.source:
        effect.turns += 1
    who.effects.append(effect)
    return effect


def drop(who: Character, effect_id: str, detail: str | None = None) -> bool:
    before = len(who.effects)
    who.effects = [e for e in who.effects if e.id != effect_id or detail not in (None, e.detail)]
    return len(who.effects) < before


def lapse(game: Game, moment: Expiry, actor: Character | None = None) -> None:
    """Counts down what expires at this moment: for a turn's start or end, only the actor's effects."""
    for name in game.world.present:
        who = game[name]
        for effect in who.effects[:]:
            if effect.until == moment and (actor is None or effect.source == actor.id):
                effect.turns -= 1
                if effect.turns <= 0:
                    who.effects.remove(effect)
            elif moment == "round" and effect.until.startswith("turn") and _has_no_turns(game, effect.source):
                who.effects.remove(effect)
        if moment == "round" and who.used:
            refresh(who, "round")


def _has_no_turns(game: Game, name: str) -> bool:
    source = game.world.characters.get(name)
    return not source or source.dead or bool(source.out)


def refresh(who: Character, *periods: Period) -> None:
    who.used = {name: period for name, period in who.used.items() if period not in periods}


def shift_tn(
    game: Game, who: Character, name: str, amount: int, fit: Fit | None = None, *,
    until: Expiry = "scene", by: Character | None = None, once: bool = True, turns: int = 1,
) -> None:  # fmt: skip
    """Changes the TN of checks that `who` makes."""
    place(game, who, Effect("own-tn", name, (by or who).id, "", amount, "", until, turns, fit, once))


def shield(
    game: Game, who: Character, name: str, amount: int, fit: Fit | None = None, *,
    until: Expiry = "scene", by: Character | None = None, once: bool = False, turns: int = 1,
) -> None:  # fmt: skip
    """Changes the TN of checks that target `who`."""
    place(game, who, Effect("tn-against", name, (by or who).id, "", amount, "", until, turns, fit, once))


def bolster(
    game: Game, who: Character, name: str, stat: Stat, amount: int, *,
    until: Expiry = "scene", by: Character | None = None, turns: int = 1,
) -> None:  # fmt: skip
    place(game, who, Effect("bonus", name, (by or who).id, "", amount, stat, until, turns))


def bar(
    game: Game, who: Character, name: str, fit: Fit, *,
    until: Expiry = "scene", by: Character | None = None, turns: int = 1,
) -> None:  # fmt: skip
    """Forbids `who` the actions that fit."""
    place(game, who, Effect("barred", name, (by or who).id, until=until, turns=turns, fit=fit))


def ignore(game: Game, who: Character, ability: Ability, until: Expiry = "scene") -> None:
    place(game, who, Effect("ignoring", f"Ignoring {ability.name}", detail=ability.id, until=until))


def assist(game: Game, who: Character, helper: Character, fit: Fit | None = None) -> None:
    name = "Prepared (+1 die)" if helper is who else f"Assisted by {helper.name}"
    place(game, who, Effect("assisted", name, helper.id, fit=fit, once=True))


ignoring = Ability("effect", "Ignoring", "A condition, disadvantage or terrain does nothing for now.")


@Ability("effect", "Own TN").on(hooks.MAKING)
def own_tn(me: Held, check: Check) -> None:
    if check.uses(me, check.targets):
        check.tn.add(me.name, me.effect.amount)


@Ability("effect", "TN against").on(hooks.TARGETED)
def tn_against(me: Held, check: Check) -> None:
    if check.uses(me, (check.actor,)):
        check.tn.add(me.name, me.effect.amount)


@Ability("effect", "Assisted").on(hooks.MAKING)
def assisted(me: Held, check: Check) -> None:
    helper = me.game.world.characters.get(me.effect.source)
    if (
        helper
        and helper not in check.helpers
        and not check.attempt.resisting
        and check.uses(me, check.targets)
    ):
        check.helpers.append(helper)


@Ability("effect", "Bonus").on(hooks.STAT)
def bonus(me: Held, figure: Figure) -> None:
    if figure.stat == me.effect.detail:
        figure.add(me.name, me.effect.amount)


@Ability("effect", "Barred").on(hooks.LIMITS)
def barred(me: Held, menu: Menu) -> None:
    for move in menu.moves:
        if me.effect.fit and move.fits(me.effect.fit):
            move.disabled = f"{me.name} forbids it"


@Ability("effect", "Exposed").on(hooks.SEVERITY)
def exposed(me: Held, critical: Critical) -> None:
    if critical.target is me.owner:
        critical.severity.add(me.name, me.effect.amount)


@exposed.when(hooks.CRITICAL_COMING)
async def _(me: Held, critical: Critical) -> None:
    me.end()
