"""The chance shown before a check is the rate at which the engine's own dice then make it."""

from math import sqrt

import pytest

from engine.character.conditions import inflict
from engine.checks.check import Attempt
from engine.checks.forecast import odds
from engine.checks.steps import make
from engine.dice.odds import best_reroll
from engine.flow.record import Answer
from engine.game import Game
from scenes import tactics
from tests.kit import narrative, rival, samurai

CHECKS = 1500


def to_succeed(game, decision):
    """What the odds assume of a player. Rivals play as they do in the game."""
    check, options = decision.check, decision.options
    if not decision.owner.player:
        return tactics.answer(game, decision)
    if decision.kind == "reroll":
        places = best_reroll(check.faces, check.pool.reroll, check.pool.keep, check.goal or check.tn.total)
        return Answer(tuple(options[place].id for place in places))
    if decision.kind == "keep":
        best = sorted(
            options, key=lambda die: (die.face.explosive, die.face.success, die.face.die), reverse=True
        )
        return Answer(tuple(die.id for die in best[: decision.max]))
    return Answer(({"explode": "keep", "spend": "done", "steady": "no"}[decision.kind],))


def run(game, rule):
    answer = None
    try:
        while True:
            answer = to_succeed(game, rule.send(answer))
    except StopIteration as stop:
        return stop.value


@pytest.mark.parametrize(
    ("tn", "twists"),
    [
        (3, ""),
        (5, ""),
        (3, "keen-sight"),
        (2, "night-blindness"),
        (4, "void-point"),
        (5, "void-point keen-sight helper"),
        (2, "afflicted"),
        (3, "demeanor"),
        (2, "rival"),
        (1, "rival void-point keen-sight"),
    ],
)
def test_the_shown_odds_agree_with_the_rolls(tn, twists):
    twists = twists.split()
    aki = samurai("aki", *(name for name in twists if name in ("keen-sight", "night-blindness")))
    helper, foe = samurai("helper", games=0), rival("foe", games=3, demeanor="gruff", known=["demeanor"])
    play = narrative([aki, helper], foe)
    game = Game(play.game.world, play.game.catalogue, play.game.script)
    attempt = Attempt(game, aki, "games", tn, "air", tags=frozenset({"sight", "darkness"}))
    attempt.helpers = [helper] * ("helper" in twists)
    attempt.targets = [foe] * ("demeanor" in twists)
    if "rival" in twists:
        attempt.rival = Attempt(game, foe, "games", tn, "air", action="compete")
    if "afflicted" in twists:
        run(game, inflict(game, aki, "afflicted", ring="air"))
    extras, lasting, wins = [name for name in twists if name == "void-point"], aki.effects[:], 0
    aki.void_points = 1
    low, shown = odds(attempt.work_out(extras=extras)).chance
    for _ in range(CHECKS):
        wins += run(game, make(attempt, extras=extras)).success
        aki.void_points, aki.strife, aki.effects, foe.strife, foe.effects = 1, 0, lasting[:], 0, []
    assert low == shown
    assert abs(wins / CHECKS - shown) < 3 * sqrt(shown * (1 - shown) / CHECKS)
