"""Staying alive: when to parry, and when to run."""

from typing import Any

from engine.character.critical import Critical
from engine.character.stats import stat
from engine.character.weapons import in_hand
from engine.flow.decision import Decision
from engine.flow.record import Answer
from engine.game import Game
from scenes.tactics.sizing import Sizing
from scenes.tactics.weighing import by_worth

# How bad things must be before each demeanor gives up, where 1 is all but beaten.
NERVE = {"ambitious": 0.62, "shrewd": 0.58, "gruff": 0.74, "assertive": 0.82, "detached": 0.78}
MINDLESS = ("undead", "construct", "fearless")
PARRY_FROM = 9  # Below this, resisting will most likely leave nothing that lasts.
BLOCK_FROM = 13  # A block with the body leaves a scar, so it is only for a blow that would kill.
HOPELESS = 0.35  # Prospects.


def losing_heart(sizing: Sizing) -> bool:
    """Heroes and their companions leave that to the player."""
    game, who = sizing.game, sizing.who
    if who.side == "heroes" or who.player or any(nature in MINDLESS for nature in who.nature):
        return False
    if who.effect("shut-down"):  # They have no more fight in them.
        return True
    if sizing.duel:
        pliant = who.demeanor in ("ambitious", "shrewd")
        return pliant and sizing.duel.objective == "death" and sizing.room <= 1 and sizing.prospects < 1
    side = [other for name in game.conflict.fighters if (other := game[name]).side == who.side]
    fallen = sum((1 if other.kind == "minion" else 3) for other in side if not other.able)
    if not (who.wounds or fallen) or all(sizing.room_of(foe) <= 2 and foe.wounds for foe in sizing.foes):
        return False
    losses = fallen / sum(1 if other.kind == "minion" else 3 for other in side)
    despair = 0.5 * who.wounds / max(1, stat(game, who, "resilience")) + 0.75 * losses
    despair += (
        0.25 * bool(who.effect("compromise")) + 0.1 * (who.kind == "minion") + 0.15 * ("animal" in who.nature)
    )
    nerve = NERVE.get(who.demeanor, 0.7) + 0.15 * game.conflict.lethal + who.honor / 500
    return despair >= nerve or (despair + 0.3 >= nerve and sizing.prospects < HOPELESS)


def meet_critical(game: Game, decision: Decision[Any]) -> Answer:
    resist = decision.options[0]
    critical = resist.attempt.about if resist.attempt else None
    if isinstance(critical, Critical) and any(option.id == "parry" for option in decision.options):
        relief = sum(max(0, boost.worth) for boost in resist.all_extras(resist.ways[0].id))
        if critical.severity.total - relief >= (PARRY_FROM if in_hand(decision.owner) else BLOCK_FROM):
            return Answer(("parry",))
    others = [option for option in decision.options if option.id != "parry"]
    return by_worth(game, Decision(decision.kind, decision.owner, "", others or decision.options))
