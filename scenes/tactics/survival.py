"""Staying alive: how much danger someone is in, when to parry, and when to run."""

from typing import Any

from engine.character.critical import PARRIED, Critical
from engine.character.knowledge import believed
from engine.character.sheet import Character
from engine.character.stats import stat
from engine.checks.forecast import plain_harm
from engine.conflict.field import distance
from engine.flow.decision import Decision
from engine.flow.record import Answer
from engine.game import Game
from scenes.tactics.weighing import by_worth

# How bad things must be before each demeanor gives up, where 1 is all but beaten.
NERVE = {"ambitious": 0.62, "shrewd": 0.58, "gruff": 0.74, "assertive": 0.82, "detached": 0.78}
MINDLESS = ("undead", "construct", "fearless")
PARRY_FROM = 9  # Below this, resisting will most likely leave nothing that lasts.


def arms(game: Game, who: Character) -> tuple[int, int, int, int]:
    """Ring, skill, damage and reach of someone's best attack. Dice are rolled openly, so anyone can tell."""
    best = (0.0, 0, 0, 1)
    for item in who.gear:
        if item.weapon and item.usable:
            gear = game.catalogue.gear[item.kind]
            skill = who.skill(gear.skill or "unarmed")
            best = max(
                best, (gear.damage + 1.5 * skill + 9 * (item.grip > 0), skill, gear.damage, gear.range[1])
            )
    return max(who.rings.values()), best[1], best[2], best[3]


def threat(game: Game, foe: Character, armor: int, tn: int = 2) -> float:
    """The wounds that one attack from this foe deals through such armor, on average."""
    ring, skill, damage, _ = arms(game, foe)
    return plain_harm(ring, skill, tn + 2 * foe.suffers("dazed"), damage - armor).wounds


def incoming(game: Game, who: Character) -> list[float]:
    """The wounds to expect before the next turn, for each amount by which the TN might be raised."""
    armor, totals = stat(game, who, "physical"), [0.0, 0.0, 0.0]
    dueling = who.effect("dueling")
    share = 1.0 if dueling else 1 / (1 + 0.7 * sum(friend.able for friend in game.friends(who)))
    for foe in [game[dueling.target]] if dueling else game.others(who):
        if foe.able and (dueling or not foe.effect("dueling")):
            ring, skill, damage, far = arms(game, foe)
            if dueling or distance(who, foe) <= far + 3:
                tn = 2 + 2 * foe.suffers("dazed")
                for harder in range(3):
                    totals[harder] += share * plain_harm(ring, skill, tn + harder, damage - armor).wounds
    return totals


def room(game: Game, viewer: Character, who: Character) -> int:
    """The wounds that someone can still take, as far as the viewer knows."""
    return max(0, believed(game, viewer, who, "resilience") - who.wounds)


def losing_heart(game: Game, who: Character) -> bool:
    """Heroes and their companions leave that to the player."""
    if who.side == "heroes" or who.player or any(nature in MINDLESS for nature in who.nature):
        return False
    side = [other for name in game.conflict.fighters if (other := game[name]).side == who.side]
    fallen = sum((1 if other.kind == "minion" else 3) for other in side if not other.able)
    losses = fallen / sum(1 if other.kind == "minion" else 3 for other in side)
    hurt = who.wounds / max(1, stat(game, who, "resilience"))
    foes = [foe for foe in game.others(who) if foe.able]
    winning = all(room(game, who, foe) <= 2 for foe in foes)
    if winning or not (hurt or losses):
        return False
    despair = (
        0.5 * hurt + 0.75 * losses + 0.25 * bool(who.effect("compromise")) + 0.1 * (who.kind == "minion")
    )
    return despair >= NERVE.get(who.demeanor, 0.7) + 0.15 * game.conflict.lethal + who.honor / 500


def meet_critical(game: Game, decision: Decision[Any]) -> Answer:
    critical = decision.options[0].attempt.about if decision.options[0].attempt else None
    if isinstance(critical, Critical) and len(decision.options) > 1:
        parry = decision.options[-1]
        boosts = [
            boost
            for boost in decision.options[0].all_extras(decision.options[0].ways[0].id)
            if boost.worth > 0
        ]
        armed = f"falls to {PARRIED};" in parry.note
        if critical.severity.total - sum(boost.worth for boost in boosts) >= (PARRY_FROM if armed else 13):
            return Answer((parry.id,))
    return by_worth(game, Decision(decision.kind, decision.owner, "", decision.options[:1]))
