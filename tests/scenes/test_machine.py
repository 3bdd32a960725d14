from itertools import pairwise

import pytest
from transitions import MachineError

from engine.flow.driver import Driver
from engine.terms import CONFLICT_KINDS
from game.setup import Setup, build
from scenes import loop, machine, tactics


def reach(start, arrows):
    found = {start}
    while more := {dest for source, dest in arrows if source in found} - found:
        found |= more
    return found


def walk(position, *triggers):
    for trigger in triggers:
        position = machine.advance(position, trigger)
    return position


def test_every_state_can_be_reached_and_can_reach_the_end():
    arrows = [(source, dest) for _, source, dest in machine.table()]
    assert (
        reach("between", arrows) == reach("ended", [arrow[::-1] for arrow in arrows]) == set(machine.STATES)
    )


def test_every_state_but_the_end_has_a_flow_and_no_trigger_is_ambiguous():
    assert {state.rpartition(".")[2] for state in machine.STATES} == {*loop.FLOWS, "ended"}
    assert len({row[:2] for row in machine.table()}) == len(machine.table())


@pytest.mark.parametrize("kind", CONFLICT_KINDS)
def test_a_conflict_is_assessed_then_fought_in_rounds_and_changes_kind_with_no_new_assessment(kind):
    assert walk("between", kind) == f"{kind}.assessment"
    assert walk("between", kind, "next", "next", "stay", "next", "next") == f"{kind}.round"
    for other in CONFLICT_KINDS:
        if other != kind:
            assert walk(f"{kind}.turns", "settle", other) == f"{other}.round"


@pytest.mark.parametrize(
    ("position", "trigger"),
    [("ended", "stay"), ("duel.turns", "leave"), ("downtime", "battle"), ("duel.resolution", "duel")],
)
def test_a_change_that_the_table_lacks_is_refused(position, trigger):
    with pytest.raises(MachineError):
        machine.advance(position, trigger)


def test_an_adventure_moves_only_along_the_table():
    positions = []

    async def step(game):
        positions.append(game.world.position)
        await loop.step(game)

    driver = Driver(build(Setup(seed=7)), step, tactics.answer, depth=0)
    driver.start()
    while driver.decision:
        driver.answer(tactics.answer(driver.game, driver.decision))
    assert set(pairwise([*positions, "ended"])) <= {row[1:] for row in machine.table()}
    assert {"narrative", "downtime"} <= set(positions)
