import pytest

from content.supplements.little_truths_harm.head import head_wound
from engine.character.conditions import cure, inflict
from engine.character.harm import blow, deal, fall
from engine.checks.d10 import prepare
from engine.conflict.field import stride
from engine.story.conditions import holds
from engine.story.outcomes import apply
from engine.story.script import Outcome
from engine.story.time import pass_nights
from tests.kit import narrative, npc, rival, samurai, skirmish

pytestmark = pytest.mark.supplements("little-truths-harm")
ARM, LEG, OTHER_LEG, CHEST, HEAD = [7, 7], [1, 1], [2, 3], [5, 5], [10, 10]


def struck(wounds, *d10, fight=None, **numbers):
    """Aki's Resilience is 4, so a Wound Level is 2. The katana is made too dull for a critical strike to matter."""
    fight = fight or skirmish(samurai("aki", derived={"resilience": 4}, **numbers), rival("foe"))
    fight["aki"].wounds = -wounds
    hit = blow(fight["aki"], "test", wounds, 0, fight["foe"])
    hit.weapon = fight["foe"].item("katana")
    fight.run(deal(fight.game, hit), d10=d10)
    return fight


def cued(play, rule, word, number, *d10, **answers):
    play.run(apply(play.game, Outcome(rule={rule: {word: number}})), d10=d10, **answers)
    return play["aki"]


@pytest.mark.parametrize(
    ("dice", "wounds", "state"),
    [
        (ARM, 1, []), (ARM, 2, ["Disabled left arm"]), (ARM, 4, ["Destroyed left arm"]), ([8, 9], 2, ["Disabled right arm"]),
        (LEG, 3, []), (LEG, 4, ["Disabled left leg"]), (OTHER_LEG, 6, ["Destroyed right leg"]),
        (CHEST, 7, []), (CHEST, 8, ["Disabled torso"]),
    ],
)  # fmt: skip
def test_wound_levels_disable_and_destroy(dice, wounds, state):
    aki = struck(wounds, dice)["aki"]
    assert [effect.name for effect in aki.effects if effect.id.endswith("-part")] == state


@pytest.mark.parametrize(("dice", "wounds"), [(HEAD, 6), ([9, 9], 6), (CHEST, 10)])
def test_a_destroyed_head_or_torso_kills_unless_a_void_point_is_spent(dice, wounds):
    assert struck(wounds, dice)["aki"].dead
    assert not struck(wounds - 1, dice)["aki"].dead
    saved = struck(wounds, dice, void_points=1)["aki"]
    assert (saved.dead, saved.void_points) == (False, 0)


def test_a_die_above_earth_leaves_a_permanent_wound():
    assert "maimed-arm" in struck(2, ARM, [5], [4])["aki"].abilities
    assert "maimed-arm" not in struck(2, ARM, [5], [3])["aki"].abilities


def test_a_disabled_part_hinders_until_its_injury_heals():
    fight = struck(2, ARM)
    assert fight.tn("foe", "strike:aki") == 1
    cure(fight.game, fight["aki"], "injured", "fire")
    assert fight.tn("foe", "strike:aki") == 2
    fight.end_scene()
    assert not fight.has("aki", "disabled-part")


def test_one_bad_leg_halves_pace_and_two_bring_you_down():
    fight = struck(4, LEG)
    assert (fight.stat("aki", "pace"), fight.has("aki", "prone")) == (1, False)
    struck(4, OTHER_LEG, fight=fight)
    assert fight.has("aki", "prone")
    assert fight.has("aki", "bleeding")
    assert ("the target can only crawl", -2) in fight.moves("foe")["strike:aki"].check("void").tn.lines


@pytest.mark.parametrize(
    ("die", "mark"),
    [(1, "attractive-scar"), (3, "disfiguring-scar"), (4, "concussion"), (7, "broken-teeth"), (8, "destroyed-ear"), (9, "lost-eye")],
)  # fmt: skip
def test_the_head_table(die, mark):
    fight = struck(4, HEAD, [die])
    assert fight.has("aki", "unconscious")
    assert fight.has("aki", mark) or mark in fight["aki"].abilities


def test_a_concussion_lasts_a_week():
    fight = struck(4, HEAD, [5])
    fight.run(pass_nights(fight.game, 6))
    assert fight.check("aki", "fitness", "air", 1).pool.keep == 2
    fight.run(pass_nights(fight.game, 1))
    assert not fight.has("aki", "concussion")


def test_destiny_rank_scales_resilience():
    play = narrative(samurai("aki"), [rival("foe"), rival("lord", status=80), npc("wrestler")])
    assert [play.stat(name, "resilience") for name in ("aki", "foe", "lord", "wrestler")] == [12, 8, 16, 4]
    assert skirmish(samurai("aki"), npc("wrestler")).stat("wrestler", "resilience") == 8


def test_a_burn_rolls_its_extent_and_keeps_its_heat():
    play = narrative(samurai("aki"))
    assert cued(play, "burns", "bonfire", 4, [9, 8, 4, 2]).wounds == 6
    assert "4k3" in play.told


def test_burning_spreads():
    fight = skirmish(samurai("aki"), rival("foe"))
    fight.run(inflict(fight.game, fight["aki"], "burning"))
    fight.act("aki", "hold", d10=[[2, 2]])
    fight.act("aki", "hold", d10=[[9, 9, 9]])
    assert fight["aki"].wounds == 1 + 5


@pytest.mark.parametrize(
    ("surface", "feet", "pool", "tn"),
    [("grass", 20, "3k1", 10), ("stone", 30, "4k3", 20), ("water", 30, "4k1", 10), ("water", 50, "6k2", 15), ("water", 80, "9k4", 30)],
)  # fmt: skip
def test_a_fall_rolls_its_height_and_keeps_its_landing(surface, feet, pool, tn):
    play = narrative(samurai("aki"))
    cued(play, "long-falls", surface, feet, raises=("land", "raise-0"))
    assert f"The fall, {pool}" in play.told
    assert f"TN {tn}" in play.told


def test_landing_well_takes_off_a_die_and_one_for_each_raise():
    play = narrative(samurai("aki"))
    play.run(fall(play.game, play["aki"], 3), d10=[[9, 9, 2], [8, 5]], raises=("land", "raise-1"))
    assert "The fall, 2k2" in play.told
    assert play["aki"].wounds == 4


def test_each_drink_is_harder_and_failures_cost_dice():
    play = narrative(samurai("aki"))
    cued(play, "inebriation", "drinks", 3, [2, 2, 1], [4, 4, 2], [6, 6, 2])
    assert play.check("aki", "courtesy", "air", 1).ring_dice.total == 2
    assert play.check("aki", "labor", "air", 1).ring_dice.total == 3
    cued(play, "inebriation", "drinks", 2)
    assert play.check("aki", "labor", "air", 1).ring_dice.total == 1
    play.end_scene()
    assert play.check("aki", "labor", "air", 1).ring_dice.total == 2
    play.end_scene()
    assert play.check("aki", "labor", "air", 1).ring_dice.total == 3


def test_a_strong_head_is_not_intoxicated_and_a_weak_one_passes_out():
    play = skirmish(samurai("aki"), rival("foe"))
    play.run(inflict(play.game, play["aki"], "intoxicated"), d10=[[5, 5, 5]] * 3)
    assert not play.has("aki", "intoxicated")
    assert not cued(play, "inebriation", "drinks", 4).awake


@pytest.mark.parametrize(
    ("degree", "dice", "broken"),
    [(1, [7, 7, 6], True), (1, [7, 6, 6], False), (2, [11, 9, 9], False), (2, [12, 9, 9], True)],
)
def test_a_heavy_door_breaks_at_twenty_and_is_destroyed_at_thirty(degree, dice, broken):
    play = narrative(samurai("aki"))
    cued(play, "breaking-objects", "sturdy", degree, dice)
    assert holds(play.game, "rule:breaking-objects/broken") == broken


@pytest.mark.parametrize(("best", "state"), [(11, []), (12, ["damaged"]), (22, ["destroyed"])])
def test_a_steel_sword_breaks_at_thirty(best, state):
    fight = skirmish(samurai("aki"), rival("foe")).draw("aki", "foe")
    fight.act(
        "aki", "strike:foe", roll="opportunity opportunity", spend={"break-weapon": 1}, d10=[[best, 9, 9]]
    )
    assert [
        name for name in fight["foe"].item("katana").qualities if name in ("damaged", "destroyed")
    ] == state


@pytest.mark.parametrize(
    ("resilience", "aims"), [(10, []), (8, ["right-arm"]), (4, ["right-arm", "right-leg", "head"])]
)
def test_a_shot_can_be_called_at_whatever_the_blow_would_disable(resilience, aims):
    foe = rival("foe", derived={"resilience": resilience}, status=50, known=["resilience"])
    fight = skirmish(samurai("aki", void=4), foe)
    spend = {"called-shot": "right-arm"} if resilience == 8 else None
    fight.act("aki", "strike:foe", roll="success success opportunity opportunity", spend=spend)
    menu = next(asked for asked in fight.asked if asked.kind == "spend")
    assert [way.id for option in menu.options if option.id == "called-shot" for way in option.ways] == aims
    assert bool(foe.effect("disabled-part", "right arm")) == bool(spend)


def test_one_failed_drink_tells_on_a_social_roll_of_d10s():
    play = narrative(samurai("aki"))
    aki = cued(play, "inebriation", "drinks", 1)
    assert [str(prepare(play.game, aki, "", "air", skill).dice) for skill in ("courtesy", "fitness")] == [
        "4k3",
        "5k3",
    ]


@pytest.mark.parametrize(
    ("die", "skill", "tag", "tn"), [(1, "courtesy", "romance", 2), (2, "courtesy", "persuade", 5), (6, "command", "speech", 4), (8, "survival", "hearing", 5)]
)  # fmt: skip
def test_what_a_head_wound_does_to_a_check(die, skill, tag, tn):
    play = narrative(samurai("aki"))
    head_wound(play.game, play["aki"], die)
    assert play.check("aki", skill, "air", 3, tags=(tag,)).tn.total == tn


def test_a_lost_arm_a_limp_and_a_lost_leg_each_open_your_guard():
    assert ("the target's destroyed arm", -2) in struck(4, ARM).moves("foe")["strike:aki"].check(
        "void"
    ).tn.lines
    fight = struck(4, LEG)
    fight.run(stride(fight.game, fight["aki"], 1))
    assert ("the target moved on a disabled leg", -2) in fight.moves("foe")["strike:aki"].check(
        "void"
    ).tn.lines
    fight = struck(6, LEG)
    assert ("you cannot stand", 5) in fight.moves("aki")["guard:aki"].check("void").tn.lines
    assert fight.stat("aki", "pace") <= 1


def test_a_social_check_over_the_cups_is_a_drink_and_a_short_drop_is_nothing():
    play = narrative(samurai("aki"))
    play.check("aki", "courtesy", "air", 1, tags=("drink",))
    assert "against TN 5" in play.told and play.has("aki", "inebriated")
    assert cued(play, "long-falls", "rocks", 4).wounds == 0


def test_a_minion_breaks_no_weapons():
    fight = skirmish(samurai("aki"), samurai("foe", kind="minion")).draw("aki", "foe")
    fight.act("foe", "strike:aki", fight["foe"].best_ring, "opportunity opportunity")
    assert "break-weapon" not in fight.offered()


def test_whoever_cannot_walk_stays_prone_in_this_fight_and_the_next():
    fight = struck(6, LEG)
    fight.act("aki", "hold")
    assert fight.has("aki", "prone")
    fight.end_scene()
    again = skirmish(fight["aki"], rival("foe"), range=5)
    again.begin_round()
    assert again.moves("aki")["charge"].disabled == "you are Prone"


def test_prone_passes_as_usual_once_the_legs_have_mended():
    fight = struck(4, OTHER_LEG, fight=struck(4, LEG))
    cure(fight.game, fight["aki"], "injured", "water")
    fight.begin_round()
    fight.act("aki", "hold")
    assert not fight.has("aki", "prone")


@pytest.mark.supplements("little-truths-harm", "little-truths-things")
def test_nobody_is_offered_the_breaking_of_an_unbreakable_sword():
    fight = skirmish(samurai("aki"), rival("foe")).draw("aki", "foe")
    fight["foe"].item("katana").qualities.append("unbreakable-quality")
    fight.act("aki", "strike:foe", roll="opportunity opportunity")
    assert "break-weapon" not in fight.offered()
