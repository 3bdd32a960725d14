"""The abilities that bear on invocations. Grasp of Earth is TN 2, and deals Earth plus bonus successes."""

import pytest

from engine.character.effects import shift_tn
from engine.character.sheet import Charge, Item
from engine.checks.moves import perform
from tests.content.techniques.dojo import asked, dice, tns
from tests.kit import downtime, narrative, npc, rival, samurai, skirmish

GRASP, FIRES = "grasp-of-earth", "the-fires-from-within"
NAMES, UNBOUND, PURGE = "the-way-of-names", "the-spirits-unbound", "purge-the-darkness"


def with_talismans(who, *invocations):
    who.gear += [
        Item(name, "talisman", f"talisman of {name}", charge=Charge(name, who.id)) for name in invocations
    ]
    return who


def bound(who):
    return [item.charge.technique for item in who.gear if item.charge]


def test_purge_the_darkness_strikes_everything_known_to_be_tainted_in_range_once_a_chapter():
    goblins = [npc("goblin", name) for name in ("one", "two", "far")]
    secret = rival("secret", "shadowlands-taint-air")
    fight = skirmish(samurai("kuni", PURGE, GRASP, void_points=2), [*goblins, rival("pure"), secret], range=2)
    fight["far"].position = 4
    for goblin in goblins:
        goblin.derived["resilience"] = 20
    fight.act("kuni", f"{GRASP}:pure", "earth", dice(2), reaction="yes")
    assert [who.wounds for who in fight.game.present[1:]] == [3, 3, 0, 0, 0]
    fight.act("kuni", f"{GRASP}:one", "earth", dice(2))
    assert (asked(fight, "reaction"), fight["kuni"].void_points, fight["kuni"].used[PURGE]) == (
        [],
        1,
        "chapter",
    )


def test_one_with_the_elements_lowers_one_invocation_a_scene_by_the_rank():
    ease = ["one-with-the-elements"]
    fight = skirmish(samurai("isawa", *ease, FIRES, rank=2), rival("foe"))
    assert fight.tn("isawa", "strike:foe", "fire", ease) == 2
    fight.act("isawa", f"{FIRES}:foe", "fire", dice(1), extras=ease)
    assert (tns(fight, "isawa"), fight["foe"].wounds) == ([3 - 2], 3 + 1)
    assert fight.tn("isawa", f"{FIRES}:foe", "fire", ease) == 3


def test_master_of_elements_resists_and_borrows_an_invocation_for_the_scene():
    fight = skirmish(samurai("isawa", "master-of-elements", void_points=1), rival("foe", FIRES, GRASP))
    assert f"{FIRES}:foe" not in fight.moves("isawa")
    fight.act("foe", f"{FIRES}:isawa", "fire", dice(3), reaction="yes")
    assert (fight["isawa"].wounds, fight["isawa"].void_points) == (4 - 2, 0)
    fight.act("isawa", f"{FIRES}:foe", "fire", dice(3))
    fight.act("foe", f"{GRASP}:isawa", "earth", dice(2))
    assert (fight["foe"].wounds, fight["isawa"].wounds) == (4, 2 + 3)
    fight.end_scene()
    assert not fight.has("isawa", "mastered-kami")


def bind(scene, invocation, roll, **answers):
    move = scene.moves("iuchi")[NAMES]
    return scene.run(perform(scene.game, scene["iuchi"], move, ""), roll, action=invocation, **answers)


@pytest.mark.parametrize(("successes", "made"), [(2, [GRASP]), (1, [])])
def test_the_way_of_names_binds_a_talisman_with_design_at_tn_2(successes, made):
    scene = downtime(samurai("iuchi", NAMES, GRASP, FIRES))
    deed = bind(scene, GRASP, dice(successes))
    assert (deed.check.name, deed.move.free, bound(scene["iuchi"])) == ("Design/Earth", False, made)


def test_the_way_of_names_keeps_one_talisman_for_each_rank_and_invocation():
    scene = downtime(with_talismans(samurai("iuchi", NAMES, GRASP, FIRES), GRASP))
    bind(scene, FIRES, dice(2))
    assert [option.id for option in asked(scene, "action")[0].options] == [FIRES, "back"]
    assert bound(scene["iuchi"]) == [FIRES]


def test_the_way_of_names_eases_the_invocation_and_never_wears_out_for_its_maker():
    fight = skirmish(samurai("iuchi", NAMES, FIRES, gear=("talisman",)), rival("foe"))
    fight.act("iuchi", [(f"{NAMES}:first", FIRES), f"{FIRES}:foe"], "fire", dice(2))
    fight.act("iuchi", f"{FIRES}:foe", "fire", dice(2))
    assert (tns(fight, "iuchi"), bound(fight["iuchi"])) == ([3 - 1, 3 - 1], [FIRES])


def test_the_way_of_names_lends_an_invocation_to_a_shugenja_for_as_many_uses_as_the_rank():
    iuchi, isawa = with_talismans(samurai("iuchi", NAMES, FIRES, rank=2), FIRES), samurai("isawa", GRASP)
    scene = narrative([iuchi, isawa, samurai("bushi")])
    assert f"{NAMES}:bushi" not in scene.moves("iuchi")
    scene.act("iuchi", f"{NAMES}:isawa", FIRES)
    fight = skirmish([isawa, iuchi], rival("foe", water=5))
    for _ in range(2):
        fight.act("isawa", f"{FIRES}:foe", "fire", dice(2))
    assert (tns(fight, "isawa"), fight["foe"].wounds, bound(iuchi), bound(isawa)) == ([2, 2], 8, [], [])
    assert f"{FIRES}:foe" not in fight.moves("isawa")


def test_the_spirits_unbound_breaks_a_talisman_for_each_void_point():
    iuchi = with_talismans(
        samurai("iuchi", UNBOUND, GRASP, FIRES, "tempest-of-air", void_points=2),
        GRASP,
        FIRES,
        "tempest-of-air",
    )
    fight = skirmish(iuchi, rival("foe"))
    shift_tn(fight.game, iuchi, "A headwind", 2, once=False)
    freed = [(f"{FIRES}:foe", "fire"), (f"{GRASP}:foe", "earth")]
    fight.act("iuchi", "hold", "water", then=[dice(2), dice(1)], interrupt=freed)
    assert (tns(fight, "iuchi"), fight["foe"].wounds) == ([3 + 2 - 3, 2 + 2 - 3], 4 + 3)
    assert (bound(iuchi), iuchi.void_points, iuchi.stance) == (["tempest-of-air"], 0, "water")
