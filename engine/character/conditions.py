"""Gaining and losing conditions, and death. What each condition does is content."""

from msgspec import Struct

from engine import hooks
from engine.character.effects import drop, place
from engine.character.sheet import Character, Effect, Expiry
from engine.game import Game
from engine.terms import Condition, Ring
from engine.words import count

BODY_PARTS: dict[Ring, str] = {"air": "Face", "earth": "Torso", "fire": "Arm", "water": "Leg", "void": "Head"}
# The rest pass with the scene.
LASTING = (
    "afflicted",
    "bleeding",
    "dying",
    "fatigued",
    "incapacitated",
    "injured",
    "intoxicated",
    "unconscious",
)


class Affliction(Struct, gc=False):
    who: Character
    condition: str
    by: Character | None = None
    prevented: bool = False


async def inflict(
    game: Game, who: Character, condition: Condition, by: Character | None = None, *,
    ring: Ring | None = None, rounds: int = 0, until: Expiry | None = None, quiet: bool = False,
) -> None:  # fmt: skip
    """`ring` says which affliction or injury it is; `rounds` how long the dying have."""
    if who.dead:
        return
    if held := who.effect(condition, ring):
        if condition == "dying":
            held.amount = min(held.amount, rounds)
        return
    affliction = Affliction(who, condition, by)
    await game.fire(hooks.CONDITION_COMING, who, affliction)
    if affliction.prevented:
        return
    name = condition.title()
    if ring:
        name = f"Injured {BODY_PARTS[ring]}" if condition == "injured" else f"{name} ({ring.title()})"
    until = until or ("never" if condition in LASTING else "scene")
    place(game, who, Effect(condition, name, (by or who).id, amount=rounds, detail=ring or "", until=until))
    if condition == "dying":
        game.tell(
            "harm",
            "{a} {a:are} Dying, with {n} to live unless someone helps.",
            a=who,
            n=count(rounds, "round"),
        )
    else:
        template = "{a} {a:have} an {name}." if condition == "injured" else "{a} {a:are} {name}."
        game.tell("harm", template, quiet=quiet, a=who, name=name)
    await game.fire(hooks.CONDITION_GAINED, who, affliction)


def cure(game: Game, who: Character, condition: str, ring: str | None = None, *, quiet: bool = False) -> None:
    if held := who.effect(condition, ring):
        drop(who, condition, held.detail)
        template = "{a.s} {name} has healed." if condition == "injured" else "{a} {a:are} no longer {name}."
        game.tell("harm", template, quiet=quiet, a=who, name=held.name)


def conditions(game: Game, who: Character) -> list[Effect]:
    return [effect for effect in who.effects if game.catalogue.abilities[effect.id].kind == "condition"]


async def kill(game: Game, who: Character, by: Character | None = None, *, certain: bool = False) -> None:
    """Nothing is asked whether it would prevent a `certain` death."""
    if who.dead:
        return
    fate = Affliction(who, "dead", by)
    if not certain:
        await game.fire(hooks.DEATH_COMING, who, fate)
    if who.dead or fate.prevented:
        return
    who.dead = True
    game.tell("harm", game.phrase("death.hero" if who.you else "death"), a=who)
    if by and by is not who:
        await game.fire(hooks.KILLED, by, who)
