"""Wars and holdings through the facade that every interface uses."""

import pytest

from game.setup import Setup
from game.table import Table
from scenes import tactics
from tests.game.test_table import play_twice

BOTH = ("honor-and-steel", "little-truths-armies")


def suggested(table):
    return tactics.answer(table.game, table.decision)


@pytest.mark.parametrize("parts", [BOTH[:1], BOTH[1:], BOTH])
def test_a_war_is_the_same_when_reloaded_after_every_answer(parts):
    def commands(table):
        offered = [option.id for option in table.decision.options]
        return table.answer_for(["command"]) if "command" in offered else suggested(table)

    table = play_twice(Setup("smoke-on-the-border", seed=2, supplements=parts), commands)
    told = " ".join(event.text for event in table.journal.events)
    assert "rounds in a row" in told
    assert ("Discipline" in told) == ("little-truths-armies" in parts)


def test_a_holding_comes_early():
    table = Table.new(None, Setup(endless=True, seed=4, supplements=BOTH[:1]))
    while table.game.world.progress.scenes < 12:
        table.answer(suggested(table))
    assert table.game.province.realm.holding
