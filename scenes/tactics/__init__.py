"""Answers decisions for NPCs, and suggests answers to players.

Tactics read only what the decision's owner could know, and change nothing.
"""

from collections.abc import Callable
from typing import Any

from engine.flow.decision import Decision
from engine.flow.record import Answer
from engine.game import Game
from scenes.tactics import actions, dice, duel, survival
from scenes.tactics.weighing import by_worth, weigh

_BY_KIND: dict[str, Callable[[Game, Decision[Any]], Answer]] = {
    "keep": dice.keep,
    "reroll": dice.reroll,
    "explode": dice.explode,
    "spend": dice.spend,
    "action": actions.act,
    "interrupt": actions.act,
    "assess": actions.assess,
    "staredown": duel.bid,
    "predict": duel.predict,
    "challenge": duel.answer_challenge,
    "critical": survival.meet_critical,
}


def answer(game: Game, decision: Decision[Any]) -> Answer:
    return decision.advice or game.pondering(_BY_KIND.get(decision.kind, by_worth), decision)


def advise(game: Game, decision: Decision[Any]) -> tuple[Answer, dict[str, str]]:
    """The suggestion, and for a player who names an option and nothing more, the way to take each."""
    ways: dict[str, str] = {}
    weighs_moves = _BY_KIND.get(decision.kind) is actions.act
    suggestion = game.pondering(actions.act, decision, ways) if weighs_moves else answer(game, decision)
    for option in decision.options:
        if option.ways and option.id not in ways:
            ways[option.id] = weigh(option)[1]
    suggestion = decision.advice or suggestion
    if suggestion.way:
        ways[suggestion.choose[0]] = suggestion.way
    return suggestion, ways
