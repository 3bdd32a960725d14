"""Who fights a duel, when there is a choice."""

from engine.character.sheet import Character
from engine.flow.decision import Option
from engine.game import Game
from engine.story import party
from engine.story.lives import calling_of

CHAMPIONED = ("courtier", "shugenja")  # Nobody expects these to draw a sword themselves.


async def champion(game: Game) -> Character | None:
    """None unless this scene is a duel."""
    scene, hero = game.scene, game.hero
    if scene.kind != "duel":
        return None
    if scene.champion and not game.role(scene.champion).dead:
        return game.role(scene.champion)
    foes = game.cast(scene.foes)
    seconds = [
        game[name]
        for name in game.world.companions
        if calling_of(game, hero) in CHAMPIONED and name not in foes
    ]
    willing = [
        hero,
        *(who for who in (*game.heroes, *seconds) if who is not hero and who.able and who.kind != "minion"),
    ]
    options = [
        Option(
            who.id,
            "Fight it yourself" if who.you else f"{who.name} fights",
            f"Martial Arts [Melee] {who.skill('melee')}, {who.wounds} wounds",
            who.skill("melee") - who.wounds / 4 + (who is hero) / 10,
        )
        for who in willing
    ]
    chosen = game[(await game.choose(hero, "champion", "Who will fight?", options)).option.id]
    if chosen is not hero:
        game.tell("action", game.phrase("champion"), a=chosen, b=hero)
        if chosen in game.heroes:  # What comes of the duel comes to the one who fought it.
            party.give_lead(game, chosen)
    return chosen
