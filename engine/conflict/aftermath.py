"""When the fighting stops: who lives, and who is put back on their feet."""

from engine.character import honor
from engine.character.conditions import cure, kill
from engine.character.sheet import Character
from engine.character.stats import stat
from engine.conflict.procedure import fighters
from engine.flow.decision import Option
from engine.game import Game

PASSING = ("dying", "unconscious", "incapacitated", "bleeding", "burning", "suffocating")


async def aftermath(game: Game) -> None:
    conflict = game.conflict
    lost = conflict.result in ("defeat", "yielded", "fled")
    for who in fighters(game):
        on_lost_field = (who.side == "heroes") == lost and who.out != "fled"
        abandoned = conflict.lethal and conflict.kind != "duel" and on_lost_field
        if who.effect("dying") and (abandoned or who.id == conflict.doomed):
            await kill(game, who)
        if who.id == conflict.doomed and not who.dead:
            await _outlive_a_death_duel(game, who)
        tend(game, who)


def tend(game: Game, who: Character) -> None:
    """Out of a fight there is time to bind a wound until it holds, so no check is made."""
    if who.dead or not any(who.effect(condition) for condition in PASSING):
        return
    if who.kind == "hero" or who.id in game.world.companions:
        down = who.effect("incapacitated") or who.effect("unconscious")
        key = "tended.dying" if who.effect("dying") else "tended" if down else "tended.bleeding"
        game.tell("harm", game.phrase(key), a=who)
    for condition in PASSING:
        cure(game, who, condition, quiet=True)
    who.wounds = min(who.wounds, stat(game, who, "resilience"))


async def _outlive_a_death_duel(game: Game, who: Character) -> None:
    price = (
        honor.award(game, who, "honor", -20, "outliving a duel to the death"),
        honor.award(game, who, "glory", -30, "outliving a duel to the death"),
    )
    options = [
        Option("live", "Live, and bear it", "costs 20 Honor and 30 Glory", 1),
        Option("die", "Keep the terms", "the hero dies"),
    ]
    if who.kind != "hero":
        game.tell("action", "{a} {a:have} lost a duel to the death, and must now live with that.", a=who)
    elif (
        await game.choose(who, "aftermath", "The duel was to the death, and you have lost it alive.", options)
    ).option.id == "die":
        await kill(game, who)
        return
    for forfeit in price:
        await honor.grant(game, forfeit)
