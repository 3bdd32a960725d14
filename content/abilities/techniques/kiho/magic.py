"""Telling invocations, maho and kiho from everything else, for the kiho that oppose them."""

from collections.abc import Collection

from engine.ability import Ability
from engine.character.sheet import Character, Effect
from engine.checks.check import Attempt
from engine.game import Game
from engine.story.details import UNCANNY

SPELLS = ("invocation", "maho")
MAGIC = (*SPELLS, "kiho")
BODILY = ("dying", "incapacitated", "injured", "unconscious")  # These belong to the wound, whatever dealt it.


def is_magic(game: Game, attempt: Attempt, kinds: Collection[str] = MAGIC) -> bool:
    """A priest's or a sorcerer's power counts as a spell, and is known by its Theology check."""
    ability = game.catalogue.abilities.get(attempt.action)
    if not ability and isinstance(attempt.about, Ability) and not attempt.resisting:
        ability = attempt.about
    return bool(
        ability and (ability.kind in kinds or (ability.kind == "power" and attempt.skill == "theology"))
    )


def works_magic(game: Game, who: Character, kinds: Collection[str] = MAGIC) -> bool:
    """As far as anyone can see. A shugenja dresses the part, but kiho and maho show only once they are used."""
    abilities = game.catalogue.abilities
    return any(
        (kind := abilities[name].kind) in kinds
        and (kind == "invocation" or name in who.known or who.effect(name))
        for name in who.abilities
    )


def enchantments(game: Game, who: Character) -> list[Effect]:
    """What magic, or a supernatural creature's power, has left on someone, apart from their own active kiho."""
    abilities = game.catalogue.abilities

    def uncanny(effect: Effect) -> bool:
        own, cause = abilities[effect.id], abilities.get(effect.cause)
        if own.kind == "kiho" or effect.id in BODILY:
            return False
        if effect.id == "afflicted" or own.kind in SPELLS:
            return True
        source = game.world.characters.get(effect.source)
        if not cause or not source or (source is who and own.kind == "effect" and effect.name != cause.name):
            return False
        return cause.kind in MAGIC or (
            cause.kind == "power" and any(kind in UNCANNY for kind in source.nature)
        )

    return [effect for effect in who.effects if uncanny(effect)]
