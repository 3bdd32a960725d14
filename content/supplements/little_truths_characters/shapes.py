"""How the d10 game's bonuses reach a check, and what many of these rules share."""

from collections.abc import Callable

from content.supplements.d10s import quarter, roll_damage
from engine import hooks
from engine.ability import Ability, Held
from engine.catalogue import Catalogue
from engine.character.sheet import Character
from engine.checks.check import Check
from engine.game import Game
from engine.story.details import truth_at_hand
from engine.story.outcomes import apply

Applies = Callable[[Check], object]
Open = Callable[[Catalogue, Character], object]


def role(catalogue: Catalogue, who: Character) -> str:
    return catalogue.schools[who.school].role if who.school else ""


def add_dice(check: Check, source: str, rolled: int, kept: int = 0) -> None:
    check.ring_dice.add(source, rolled)
    if kept:
        check.keep.add(source, kept)


def with_dice(ability: Ability, applies: Applies, rolled: int, kept: int = 0) -> Ability:
    return ability.on(hooks.MAKING)(
        lambda me, check: add_dice(check, me.name, rolled, kept) if applies(check) else None
    )


def with_tn(ability: Ability, applies: Applies, amount: int) -> Ability:
    return ability.on(hooks.MAKING)(
        lambda me, check: check.tn.add(me.name, amount) if applies(check) else None
    )


def tests_nerve(check: Check) -> bool:
    return check.attempt.resisting and check.skill == "meditation"


def helped(check: Check) -> bool:
    """An ability is asked before most helpers have been counted."""
    if check.helpers or any(extra.startswith("help-") for extra in check.extras):
        return True
    help_given = (effect for effect in check.actor.effects if effect.id == "assisted")
    return not check.attempt.resisting and any(
        not effect.fit or check.fits(effect.fit, check.targets) for effect in help_given
    )


async def wounds_rolled(game: Game, who: Character, name: str, rolled: int, kept: int) -> int:
    result = await roll_damage(game, who, name, [(name, rolled)], [(name, min(kept, rolled))])
    return quarter(result.total)


def say(me: Held, moment: str = "", other: Character | None = None) -> None:
    key = f"little-truths.{me.id}{moment and '.'}{moment}"
    me.game.tell("narration", me.game.phrase(key), a=me.owner, b=other or me.owner)


async def reveal(game: Game, truths: int = 1) -> None:
    for _ in range(truths):
        if truth := truth_at_hand(game):
            await apply(game, truth)
