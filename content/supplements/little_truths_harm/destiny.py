"""How much fate cares whether someone stays on their feet."""

from engine import hooks
from engine.ability import Ability, Held
from engine.character.sheet import Character
from engine.character.stats import Figure
from engine.game import Game

HEROIC = 3
# A rank, and the combat rank or the Status that earns it.
GREATNESS = ((5, 6.5, 101), (4, 4.0, 80), (3, 1.5, 50))
SAMURAI = 20  # Status.


def destiny(game: Game, who: Character) -> int:
    if who.kind == "hero":
        return HEROIC
    profile = game.catalogue.profiles.get(who.profile)
    combat = profile.combat if profile else 0.0
    for rank, least_combat, least_status in GREATNESS:
        if combat >= least_combat or who.status >= least_status:
            return rank
    common = profile and profile.group == "peasants" and who.status < SAMURAI
    willing = who.side and game.conflict.kind != "intrigue" and game.conflict.victim != who.id
    return 1 if common and not willing else 2


@Ability("rule", "Destiny Rank").on(hooks.STAT)
def destiny_rank(me: Held, figure: Figure) -> None:
    """Resilience is multiplied by a third of Destiny Rank, rounded up. A peasant is rank 1 until they choose to fight, most others are 2, heroes and major villains are 3, champions and great lords 4, and dragons and the lords of the oni 5."""
    if figure.stat == "resilience" and (rank := destiny(me.game, me.owner)) != HEROIC:
        base = figure.ledger.lines[0][1]
        figure.add(f"Destiny Rank {rank}", -(-base * rank // HEROIC) - base)
