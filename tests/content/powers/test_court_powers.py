"""The powers of courtiers do what their texts say."""

import pytest

from engine import hooks
from engine.checks.moves import Deed, Move
from tests.content.powers.kit import HIT, facing, successes


def persuade(room, name, other, roll, **more):
    return room.check(name, "courtesy", "void", 2, roll, targets=[other], tags=["persuade", "scheme"], **more)


def test_a_barbed_compliment_gives_3_strife():
    room = facing("barbed-compliment")
    persuade(room, "foe", "ren", "opportunity", spend={"barbed-compliment": "ren"})
    assert room["ren"].strife == 3


def test_a_point_of_order_tangles_one_social_check():
    room = facing("point-of-order")
    persuade(room, "foe", "ren", "opportunity", spend={"point-of-order": "ren"})
    assert [persuade(room, "ren", "foe", HIT).tn.total for _ in range(2)] == [3, 2]


@pytest.mark.parametrize(
    ("power", "cost", "condition"), [("another-cup", 1, "intoxicated"), ("unanswerable-question", 2, "dazed")]
)
@pytest.mark.parametrize("resisted", [False, True])
def test_an_aside_is_resisted_at_tn_3(power, cost, condition, resisted):
    room = facing(power)
    check = persuade(
        room, "foe", "ren", "opportunity " * cost, spend={power: "ren"}, then=[successes(2 + resisted)]
    )
    assert not check.opportunities and room.has("ren", condition) is not resisted


@pytest.mark.parametrize(("status", "dice"), [(31, 3), (30, 2)])
def test_weight_of_office_needs_the_highest_status(status, dice):
    assert persuade(facing("weight-of-office", status=status), "foe", "ren", HIT).pool.skill == dice


@pytest.mark.parametrize(("strife", "tn"), [(3, 3), (4, 2)])
def test_a_lacquered_smile_cracks_at_4_strife(strife, tn):
    assert persuade(facing("lacquered-smile", strife=strife), "ren", "foe", HIT).tn.total == tn


def test_favors_are_owed_only_once():
    room = facing("favors-owed")
    assert [persuade(room, "foe", "ren", HIT).bonus for _ in range(2)] == [2, 0]


@pytest.mark.parametrize(("strife", "bonus"), [(6, 0), (7, 1)])
def test_scent_of_weakness_needs_strife_over_half_composure(strife, bonus):
    room = facing("scent-of-weakness")
    room["ren"].strife = strife
    assert persuade(room, "foe", "ren", HIT).bonus == bonus


@pytest.mark.parametrize(("roll", "moved"), [("success", 2), (HIT, 0)])
def test_the_last_word_passes_2_strife_to_a_rival_who_fails(roll, moved):
    room = facing("last-word", strife=3)
    deed = Deed(
        room.game, room["ren"], Move("plead", "Plead"), "void", rolled=persuade(room, "ren", "foe", roll)
    )
    room.run(room.game.announce(hooks.ACTED, deed))
    assert (room["ren"].strife, room["foe"].strife) == (moved, 3 - moved)
