import pytest

from engine.character.conditions import inflict
from tests.kit import rival, samurai, skirmish

HIT = "success success "


def riding(mount="pony", range=1, **numbers):
    fight = skirmish(samurai("aki", gear=("katana", mount), **numbers), rival("foe"), range=range)
    fight.act("aki", mount)
    return fight


def test_mounting_and_dismounting_are_actions_within_one_band_of_the_mount():
    fight = riding(range=4)
    assert fight.has("aki", "riding")
    fight.act("aki", [("move", "on-2"), "pony"])
    assert not fight.has("aki", "riding")
    near = []
    for fight["aki"].position in (0, 1, 3, 4):
        near.append("pony" in fight.moves("aki"))
    assert near == [False, True, True, False]


@pytest.mark.parametrize(
    ("mount", "roll", "bands"), [("pony", HIT, 1 + 2), ("warhorse", HIT, 1 + 3), ("pony", "success", 0)]
)
def test_a_mounts_water_adds_bonus_successes_to_movement(mount, roll, bands):
    fight = riding(mount)
    fight["foe"].position = 9
    fight.act("aki", "charge", roll=roll)
    assert fight["aki"].position == 2 + bands


def test_a_mount_adds_nothing_to_a_strike():
    fight = riding()
    fight.act("aki", "strike:foe", roll=HIT)
    assert fight["foe"].wounds == 4


@pytest.mark.parametrize(("survival", "dice"), [(4, 4), (1, 2)])
def test_a_rider_may_use_survival_for_fitness(survival, dice):
    assert riding(survival=survival).moves("aki")["flee"].check().pool.skill == dice


@pytest.mark.parametrize(("mount", "pool"), [("pony", (3, 2, 3)), ("warhorse", (3, 3, 4))])
def test_a_warhorse_assists_melee_only(mount, pool):
    moves = riding(mount).moves("aki")
    assert (moves["strike:foe"].check().pool[:3], moves["guard:aki"].check().pool[:3]) == (pool, (3, 2, 3))


def test_a_rider_knocked_prone_falls_one_band():
    fight = riding()
    fight.run(inflict(fight.game, fight["aki"], "prone"))
    assert (fight.has("aki", "riding"), fight["aki"].wounds, fight.has("aki", "disoriented")) == (
        False,
        4,
        True,
    )


def test_cavalry_begin_in_the_saddle():
    fight = skirmish(samurai("aki"), rival("foe", "mounted", gear=("katana", "pony")))
    fight.game.conflict.round = 0
    fight.begin_round()
    assert fight.has("foe", "riding")
