"""Those whom a technique might kill and should not: what that weighs, how it is shown, and what it costs."""

from collections.abc import Sequence

from engine.character import honor
from engine.character.harm import MINION_DEATH
from engine.character.sheet import Character
from engine.conflict.attacks import spares
from engine.game import Game
from engine.words import listed

A_LIFE = 12.0  # In wounds: more than felling a minion gains.
RECKLESS = "a needless death"


def _innocent(game: Game, actor: Character, who: Character) -> bool:
    """A person on the heroes' own side, or a peasant in a fight that is not for lives."""
    if actor.side != "heroes" or who.nature:
        return False
    if who.side == actor.side:
        return True
    peasant = bool(who.profile) and game.catalogue.profiles[who.profile].group == "peasants"
    return peasant and spares(game, actor, who)


def _wanted_alive(game: Game, actor: Character, who: Character) -> bool:
    return bool(game.scene.slain and spares(game, actor, who) and game.part_of(who))


def _answers_for(game: Game, actor: Character, who: Character) -> bool:
    """The death of someone whom the hero set upon is charged afterward, as murder."""
    unpaid = actor.kind == "hero" and RECKLESS not in actor.used
    return unpaid and _innocent(game, actor, who) and who.id != game.conflict.victim


def _price(game: Game, hero: Character) -> honor.Award:
    return honor.breach(game, hero, "compassion", "major", RECKLESS)


def scruple(
    game: Game, actor: Character, caught: Sequence[Character], deadliness: int, rising: int = 0
) -> tuple[float, str]:
    """What the risk to life takes from a move's worth, and a warning to lead its note.

    The roll may add as much as `rising` to the deadliness. Only a minion dies of one blow at such a severity.
    """
    short = max(0, MINION_DEATH - deadliness)
    if short > rising or actor.side != "heroes":
        return 0.0, ""
    lives = [
        who
        for who in caught
        if who.kind == "minion" and (_innocent(game, actor, who) or _wanted_alive(game, actor, who))
    ]
    if not lives:
        return 0.0, ""
    warning = (
        f"may kill {listed([who.called for who in lives]) if len(lives) < 3 else f'{len(lives)} people'}"
    )
    if any(_answers_for(game, actor, who) for who in lives):
        warning += f", which would cost {-_price(game, actor).amount.total} Honor"
    return A_LIFE * len(lives) * (1 - short / (rising + 1)), f"{warning}; "


async def answer_for(game: Game, actor: Character, who: Character) -> None:
    """After a technique's blow on someone who was alive."""
    if who.dead and _answers_for(game, actor, who) and f"paid-for:{who.id}" not in actor.used:
        actor.used[RECKLESS] = "scene"
        await honor.grant(game, _price(game, actor))
