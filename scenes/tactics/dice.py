"""Which dice to reroll and keep, and what to spend opportunity on."""

from typing import Any

from engine.character.critical import Critical
from engine.character.harm import MINION_DEATH
from engine.checks import forecast
from engine.checks.check import Check
from engine.checks.spending import Offer
from engine.conflict.attacks import deadliness, spares
from engine.dice.keeping import Weights, best_hand, worth_keeping
from engine.dice.odds import best_reroll
from engine.flow.decision import Decision
from engine.flow.record import Answer
from engine.game import Game
from scenes.tactics.nerves import Nerves

FINISHING_BLOW = 40.0
DYING = 12  # The least severity that can kill.


def weights(game: Game, check: Check) -> Weights:
    actor, attempt = check.actor, check.attempt
    needs = (
        (check.goal - sum(face.success for face in check.added),) if attempt.rival else forecast.needs(check)
    )
    minion, attack = actor.kind == "minion", "attack" in check.tags
    pair = (
        2.0
        if attack and not minion and attempt.spends and check.targets and check.can_afflict(check.targets[0])
        else 0.0
    )
    success = 3.0 if attempt.action == "assess" else 7.0
    bonus = 1.2 if isinstance(attempt.about, Critical) else attempt.bonus_worth
    if minion or check.in_stance("void"):
        return Weights(needs, success, bonus, 0.05 if minion else 0.6, pair, 0.02 * minion, 9, 0.0, False)
    nerves = Nerves(game, actor, actor)
    room, dueling = nerves.calm, nerves.dueling
    breaking = 0.0 if room < 0 else FINISHING_BLOW if dueling else 1.5 * nerves.breaking
    strife = (
        (0.7 if dueling and room >= 0 else 0.25)
        + (1.0 if actor.suffers("bleeding") else 0.0)
        + attempt.strife_cost
    )
    room, fire = min(9, room - nerves.more), check.in_stance("fire")
    return Weights(needs, success, bonus, 0.6, pair, strife, room, breaking, fire, attempt.backlash[1])


def keep(game: Game, decision: Decision[Any]) -> Answer:
    check = decision.check
    assert check
    faces = [option.face for option in decision.options]
    if check.attempt.action == "compete":  # A rival's odds are worked out for this way of keeping.
        ranked = sorted(
            range(len(faces)),
            key=lambda at: (faces[at].explosive, faces[at].success, faces[at].die),
            reverse=True,
        )
        places = ranked[: decision.max]
    else:
        places = best_hand(weights(game, check), faces, decision.max)
    return Answer(tuple([decision.options[place].id for place in places]))


def reroll(game: Game, decision: Decision[Any]) -> Answer:
    check = decision.check
    assert check
    pool = check.pool
    places = best_reroll(check.faces, pool.reroll, pool.keep, max(weights(game, check).needs))
    if pool.reroll > 0 and sum(face.success for face in check.faces) >= max(check.tns):
        # The check is won already, so opportunities are worth more than another try at success.
        places = [place for place in places if check.faces[place].symbols == "blank"]
    return Answer(tuple(decision.options[place].id for place in places))


def explode(game: Game, decision: Decision[Any]) -> Answer:
    check = decision.check
    assert check
    own = check.kept[:]
    for face in check.added:
        own.remove(face)
    wanted = check.attempt.action == "compete" or worth_keeping(
        weights(game, check), own, decision.options[0].face
    )
    return Answer(("keep" if wanted else "drop",))


def spend(game: Game, decision: Decision[Offer]) -> Answer:
    """Takes whatever gives the most for each opportunity, as many times over as it can."""
    best, choice = 0.0, Answer(("done",))
    for offer in decision.options:
        if not offer.cost:
            continue
        worth, way = rate(game, decision, offer)
        if worth > best:
            best, choice = worth, Answer((offer.id,), way)
    return choice


def rate(game: Game, decision: Decision[Offer], offer: Offer) -> tuple[float, str]:
    """A spend's worth for each opportunity, and its best way."""
    way = max(offer.ways, key=lambda way: way.worth) if offer.ways else None
    worth = offer.worth + (way.worth if way and not offer.repeated else 0.0)
    worth = _in_context(game, decision.check, offer, worth) if decision.check else worth
    return worth / offer.cost, way.id if way else ""


def _in_context(game: Game, check: Check, offer: Offer, worth: float) -> float:
    """A few of the common spends can be a mistake that their own worth does not foresee."""
    actor, weapon = check.actor, check.attempt.item
    if offer.id == "calm" and actor.effect("dueling") and Nerves(game, actor, actor).cost(-2) > 0:
        return 0.0  # They would only be open to a second finishing blow.
    if offer.id == "critical" and weapon and check.target and spares(game, actor, check.target):
        kills = MINION_DEATH if check.target.kind == "minion" else DYING
        return 0.0 if deadliness(check, weapon) >= kills else worth
    return worth
