"""The mind games of a duel."""

from typing import Any

from engine.character.sheet import Character
from engine.conflict.dueling import duel_of, opponent
from engine.flow.decision import Decision
from engine.flow.record import Answer
from engine.game import Game
from engine.terms import RINGS, Ring
from scenes.tactics.nerves import Nerves
from scenes.tactics.sizing import FELLING, FIRST_STRIKE, Sizing
from scenes.tactics.weighing import BOLDNESS, whim

HIGHEST_BID = 6
BID = 2.0  # Strife that is bid is shown to the foe, who will work on it.
# How much the better of a challenger each demeanor must think itself, to accept.
PRIDE = {"assertive": 0.5, "gruff": 0.8, "shrewd": 1.5}


def bid(game: Game, decision: Decision[Any]) -> Answer:
    """Weighs each bid against every bid that the foe can afford, and wavers enough to be hard to read."""
    who = decision.owner
    foe = opponent(game, who)
    if not foe.able or len(decision.options) < 2:
        return Answer(("still",))
    sizing = Sizing(game, who)
    edge = _going_first(sizing, foe) * BOLDNESS.get(who.demeanor, 1.0) * (0.7 + 0.15 * whim(game, who, 5))
    if edge < 0.3:
        return Answer(("still",))
    mine, theirs = Nerves(game, who, who), Nerves(game, who, foe)
    affordable = [0, 0, *(n for n in range(1, HIGHEST_BID + 1) if theirs.cost(n + theirs.more) < 0.6 * edge)]
    behind = foe.initiative - who.initiative + (foe.honor <= who.honor)

    def worth(amount: int) -> float:
        first = sum(amount >= behind + other for other in affordable) / len(affordable)
        if not amount:
            return edge * first
        # What is bid cannot be kept on the dice, so the blow itself is less sure.
        blunted = (
            sizing.blow_on(foe, mine.spare).wounding
            - sizing.blow_on(foe, max(0, mine.spare - amount - mine.more)).wounding
        )
        return (
            edge * first
            - BID * mine.cost(amount + mine.more)
            - blunted * (2 * FIRST_STRIKE if sizing.sudden else 3.0)
        )

    amount = max(range(min(HIGHEST_BID, len(decision.options[-1].ways)) + 1), key=worth)
    return Answer(("bid",), str(amount)) if amount else Answer(("still",))


def _going_first(sizing: Sizing, foe: Character) -> float:
    """Order matters when each could fell the other, and while the first wound still scores."""
    assert sizing.duel
    mine, theirs = sizing.blow_on(foe), sizing.blow_from(foe)
    edge = (
        FELLING * mine.felling * theirs.felling + mine.felling * theirs.wounds + theirs.felling * mine.wounds
    )
    if not any(score.wounds for score in sizing.duel.scores.values()):
        edge += (1.5 * FIRST_STRIKE if sizing.sudden else 1.0) * mine.wounding * theirs.wounding
    return edge


def habit(game: Game, who: Character) -> tuple[Ring, float]:
    """The ring that a duelist will most likely use next, and how likely. Anyone watching could work it out."""
    if who.stance and (
        (game.conflict.round == 1 and who.id in game.conflict.queue) or who.suffers("immobilized")
    ):
        return who.stance, 1.0
    seen = duel_of(game, who).scores[who.id].rings[-5:] or [who.stance or who.best_ring]
    ring = max(reversed(seen), key=seen.count)
    return ring, (seen.count(ring) + 0.2) / (len(seen) + 1.4)


def predict(game: Game, decision: Decision[Any]) -> Answer:
    who = decision.owner
    foe = opponent(game, who)
    ring, odds = habit(game, foe)
    if whim(game, who, 100) > 140 * odds:  # Or the foe could always dodge it.
        others = sorted((other for other in RINGS if other != ring), key=lambda other: -foe.rings[other])
        ring = others[0]
    return Answer((ring,))


def answer_challenge(game: Game, decision: Decision[Any]) -> Answer:
    who, foe = decision.owner, game[decision.source]
    sizing = Sizing(game, who)
    outnumbered = len(sizing.foes) > 1 + len(sizing.friends)
    pride = PRIDE.get(who.demeanor, 1.0) * (0.6 if outnumbered else 1.0)
    return Answer(("accept" if sizing.outmatches(foe) >= pride else "decline",))
