import pytest

from engine.checks.contests import resist
from engine.story.script import Ground
from scenes import conflict
from tests.kit import rival, samurai, skirmish

STRAINED = "success+strife success+strife "


def on(quality, span=(0, 0), aki=None, range=1):
    return skirmish(
        aki or samurai("aki"), rival("foe"), range=range, terrain=(Ground("the ground", quality, span),)
    )


@pytest.mark.parametrize(
    ("span", "gear", "ring", "spend", "wounds"),
    [
        ((0, 0), (), "air", {}, 3),
        ((0, 0), (), "void", {}, 3),
        ((0, 0), ("common-clothes",), "air", {}, 2),
        ((0, 0), (), "earth", {"careful": 1}, 1),
        ((1, 1), (), "air", {}, 0),
    ],
)
def test_dangerous_ground_deals_physical_damage_for_each_strife_symbol(span, gear, ring, spend, wounds):
    fight = on("dangerous", span, samurai("aki", gear=gear))
    fight.act("aki", "strike:foe", ring, STRAINED + "opportunity+strife", spend=spend)
    assert fight["aki"].wounds == wounds


@pytest.mark.parametrize(
    ("step", "roll", "afflicted"),
    [("back-1", "success", True), ("back-1", "success success", False), ("on-1", "", False)],
)
def test_whoever_entered_defiled_ground_resists_at_tn_two_when_the_scene_ends(step, roll, afflicted):
    fight = on("defiled", (-1, -1))
    fight.act("aki", [("move", step), "hold"])
    fight.act("aki", [("move", "on-1"), "hold"])
    fight.act("foe", "yield")
    fight.run(conflict.resolution(fight.game), roll, resist=("resist", "fire"))
    assert bool(fight["aki"].effect("afflicted", "fire")) == afflicted


def test_entangling_ground_adds_two_to_movement_only():
    fight = on("entangling")
    assert [fight.tn("aki", "flee"), fight.tn("aki", "strike:foe"), fight.tn("foe", "flee")] == [4, 2, 2]


def test_the_odds_are_for_the_ground_that_the_move_ends_on():
    assert on("entangling", (2, 2), range=6).tn("aki", "charge") == 4
    assert on("entangling", (0, 0), range=6).tn("aki", "charge") == 2


@pytest.mark.parametrize(("quality", "shift"), [("hallowed:fire", -1), ("imbalanced:fire", 1)])
def test_aligned_ground_shifts_meditation_and_theology_of_its_ring(quality, shift):
    fight = on(quality)
    tries = [("meditation", "fire"), ("theology", "fire"), ("theology", "air"), ("fitness", "fire")]
    assert [fight.check("aki", skill, ring, 3).tn.total - 3 for skill, ring in tries] == [shift, shift, 0, 0]


@pytest.mark.parametrize(("quality", "shift"), [("hallowed:fire", 2), ("imbalanced:fire", -2)])
@pytest.mark.parametrize(
    ("taint", "ring", "applies"),
    [(("shadowlands",), "fire", 1), (("shadowlands",), "air", 0), ((), "fire", 0)],
)
def test_aligned_ground_shifts_how_the_tainted_resist_its_ring(quality, shift, taint, ring, applies):
    fight = on(quality, aki=samurai("aki", nature=taint))
    prayer = fight.check("foe", "theology", ring, 1)
    assert (
        fight.run(resist(fight.game, fight["aki"], "Resist", "fitness", 4, about=prayer)).tn.total
        == 4 + shift * applies
    )


def test_obscuring_ground_adds_one_to_attacks_on_those_in_it():
    fight = on("obscuring")
    assert [
        fight.tn("foe", "strike:aki"),
        fight.tn("foe", "challenge:aki"),
        fight.tn("aki", "strike:foe"),
    ] == [3, 1, 2]


@pytest.mark.parametrize(
    ("span", "range", "seen"), [((0, 9), 2, True), ((0, 9), 3, False), ((0, 2), 5, True), ((0, 3), 5, False)]
)
def test_sight_reaches_two_bands_into_obscuring_ground_and_out_of_it_from_near_its_edge(span, range, seen):
    archer = samurai("aki", gear=("yumi",), derived={"pace": 0})
    assert ("strike:foe" in on("obscuring", span, archer, range).moves("aki")) == seen


def test_defiled_ground_clings_to_someone_who_is_tainted_already():
    fight = on("defiled", aki=samurai("aki", "shadowlands-taint-air"))
    fight.act("aki", "hold")
    assert fight.has("aki", "befouled")
