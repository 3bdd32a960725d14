"""Every kind of conflict is the same game when it is reloaded after every answer."""

import pytest

from engine.terms import CONFLICT_KINDS
from game.setup import Setup
from tests.game.test_table import HEROES, at_random, play_twice


@pytest.mark.parametrize("kind", CONFLICT_KINDS)
def test_an_arena_played_at_random_survives_reloading(kind):
    assert play_twice(Setup(arena=kind, heroes=HEROES[:2], seed=2), at_random(2)).ending


@pytest.mark.parametrize("kind", CONFLICT_KINDS)
def test_an_arena_played_by_the_suggestions_survives_reloading(kind):
    assert play_twice(
        Setup(arena=kind, heroes=HEROES[1:2], seed=5), lambda table: table.prompt.suggested
    ).ending


@pytest.mark.parametrize(("move", "becomes"), [("signal", "battle"), ("draw-steel", "skirmish")])
def test_a_conflict_that_changes_kind_survives_reloading(move, becomes):
    def escalate(table):
        offered = [option.id for option in table.decision.options]
        return table.answer_for([move]) if move in offered else table.prompt.suggested

    table = play_twice(Setup(arena="intrigue/tent", seed=1), escalate)
    assert table.ending and becomes in [event.scene for event in table.journal.events]
