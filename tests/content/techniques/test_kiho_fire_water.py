import pytest

from engine.character.harm import blow, deal
from engine.checks.moves import perform
from engine.story.script import Ground
from tests.content.techniques.dojo import activate, asked, dice, monk, obstacle, severities, suffer, tns
from tests.kit import narrative, rival, samurai, skirmish
from tests.stories import choices, choose

ARMORED = ("katana", "lacquered-armor")


@pytest.mark.parametrize("item", ARMORED)
def test_breaking_blow_deals_fire_and_damages_the_chosen_gear(item):
    fight = skirmish(monk("breaking-blow", fire=5), rival("foe", gear=ARMORED)).draw("foe")
    fight.act("monk", "breaking-blow:foe", "fire", dice(3), shatter=item)
    assert fight["foe"].wounds == 5 - 4
    assert [held.kind for held in fight["foe"].gear if "damaged" in held.qualities] == [item]


@pytest.mark.parametrize(("successes", "damaged"), [(2, True), (1, False)])
def test_breaking_blow_damages_gear_on_a_later_hit_for_a_void_point(successes, damaged):
    fight = skirmish(monk("breaking-blow", void_points=1), rival("foe")).draw("foe")
    activate(fight, "monk", "breaking-blow").act("monk", "strike:foe", roll=dice(successes), reaction="yes")
    assert ("damaged" in fight["foe"].item("katana").qualities, fight["monk"].void_points) == (
        damaged,
        1 - damaged,
    )


@pytest.mark.parametrize(
    ("stance", "tn", "burning"), [("void", 3, True), ("air", 4, True), ("water", 2, False)]
)
def test_channel_the_fire_dragon_sets_a_foe_and_dry_ground_alight(stance, tn, burning):
    ground = (Ground("dry reeds", "obscuring", (2, 2)), Ground("mud", "entangling", (2, 2)))
    fight = skirmish(monk("channel-the-fire-dragon", fire=5), rival("foe"), range=2, terrain=ground)
    fight["foe"].stance = stance
    fight.act(
        "monk", "channel-the-fire-dragon:foe", "fire", dice(4) + " explosive", then=["success", dice(2)]
    )
    assert (tns(fight, "foe"), fight.has("foe", "burning"), fight["foe"].wounds) == ([tn], burning, 0)
    assert ["dangerous" in ground.qualities for ground in fight.game.conflict.terrain] == [True, False]


def test_channel_the_fire_dragon_resists_fire_and_nothing_else():
    fight = skirmish(monk("channel-the-fire-dragon"), rival("foe", "flame-fist", fire=5))
    activate(fight, "monk", "channel-the-fire-dragon").act("foe", "flame-fist:monk", "fire", dice(3))
    assert fight["monk"].wounds == 5 - 3
    fight.run(deal(fight.game, blow(fight["monk"], "the burning stable", 4, 3)))
    assert fight["monk"].wounds == 2 + 1
    fight.act("foe", "strike:monk", "fire", dice(2))
    assert fight["monk"].wounds == 3 + 4


def test_channel_the_fire_dragon_passes_any_weather_with_fire_bonus_successes():
    scene = narrative(
        monk("channel-the-fire-dragon", fire=4), choices=(obstacle("endurance", "wilds", tn=6),)
    )
    choose(scene, "channel-the-fire-dragon")
    assert choices(scene)["try"].check("earth").likelihood == 1
    assert choose(scene, "try").check.bonus == 4
    assert not scene.check("monk", "fitness", "earth", 2, tags=("endurance",)).success


@pytest.mark.parametrize(
    ("stance", "tn", "dazed"), [("void", 3, True), ("air", 4, True), ("water", 1, False)]
)
def test_flame_fist_deals_fire_and_dazes(stance, tn, dazed):
    fight = skirmish(monk("flame-fist", fire=4), rival("foe"))
    fight["foe"].stance = stance
    fight.act("monk", "flame-fist:foe", "fire", dice(4), then=[dice(1)])
    assert (fight["foe"].wounds, tns(fight, "foe"), fight.has("foe", "dazed")) == (4, [tn], dazed)


def test_flame_fist_makes_kicks_deadly_and_burns_the_dazed_for_a_void_point():
    fight = activate(skirmish(monk("flame-fist", void=4, void_points=1), rival("foe")), "monk", "flame-fist")
    suffer(fight, "foe", "dazed")
    fight.act("monk", "strike:foe", roll=dice(2, 2), spend={"critical": 1}, reaction="yes")
    assert (severities(fight), fight["foe"].wounds, fight["monk"].void_points) == ([2 + 3], 3 + 3, 0)


def test_way_of_the_falling_star_burns_through_armor_from_range_two():
    fight = skirmish(monk("way-of-the-falling-star", fire=5), rival("foe", gear=ARMORED), range=2)
    fight.act("monk", "way-of-the-falling-star:foe", "fire", dice(5))
    assert (fight["monk"].position, fight["foe"].wounds, fight.has("foe", "burning")) == (0, 5, True)


@pytest.mark.parametrize(("condition", "strikes"), [("burning", [3 + 5]), ("dazed", [3 + 5]), ("prone", [])])
def test_way_of_the_falling_star_strikes_the_burning_or_dazed_even_on_a_miss(condition, strikes):
    fight = skirmish(monk("way-of-the-falling-star", void_points=1, gear=("wakizashi",)), rival("foe"))
    suffer(fight, "foe", condition)
    activate(fight, "monk", "way-of-the-falling-star").draw("monk").act("monk", "strike:foe", reaction="yes")
    assert severities(fight) == strikes


def test_freezing_the_lifeblood_immobilizes_through_armor():
    fight = skirmish(monk("freezing-the-lifeblood", water=4), rival("foe", gear=ARMORED))
    fight.act("monk", "freezing-the-lifeblood:foe", "water", dice(4))
    assert (fight["foe"].wounds, fight.has("foe", "immobilized")) == (4, True)


@pytest.mark.parametrize(
    ("stance", "tn", "bleeding"), [("void", 3, True), ("fire", 4, True), ("earth", 2, False)]
)
def test_freezing_the_lifeblood_locks_and_bleeds_on_a_later_hit(stance, tn, bleeding):
    fight = skirmish(monk("freezing-the-lifeblood", void_points=1), rival("foe"))
    fight["foe"].stance = stance
    activate(fight, "monk", "freezing-the-lifeblood")
    fight.act("monk", "strike:foe", roll=dice(2), reaction="yes", then=[dice(2)])
    assert (fight.has("foe", "immobilized"), tns(fight, "foe"), fight.has("foe", "bleeding")) == (
        True,
        [tn],
        bleeding,
    )


@pytest.mark.parametrize(
    ("choice", "ended"), [("bleeding", "bleeding"), ("dying", "dying"), ("injured-fire", "injured")]
)
def test_ki_protection_heals_water_and_ends_one_condition(choice, ended):
    fight = skirmish([monk("ki-protection"), samurai("friend", wounds=5)], rival("foe"))
    suffer(fight, "friend", "bleeding")
    suffer(fight, "friend", "dying", amount=3)
    suffer(fight, "friend", "injured", detail="fire")
    fight.act("monk", "ki-protection:friend", "water", dice(3), mend=choice)
    assert fight["friend"].wounds == 5 - 3
    assert {effect.id for effect in fight["friend"].effects} == {"bleeding", "dying", "injured"} - {ended}


def test_ki_protection_works_once_a_scene_for_each_and_only_on_the_hurt():
    party = [monk("ki-protection", "water-fist", wounds=1), samurai("friend", wounds=9), samurai("whole")]
    fight = skirmish(party, rival("foe"))
    fight.act("monk", "ki-protection:friend", "water", dice(3))
    fight.act("monk", "water-fist:foe", "water")
    assert [name for name in fight.moves("monk") if name.startswith("ki-")] == ["ki-protection:monk"]


def test_ki_protection_heals_after_any_action_for_a_void_point():
    party = [
        monk("ki-protection", void_points=1, wounds=1),
        samurai("friend", wounds=5),
        samurai("far", wounds=5),
    ]
    fight = activate(skirmish(party, rival("foe")), "monk", "ki-protection")
    fight["far"].position = -2
    fight.act("monk", "hold", reaction="yes", whom="friend")
    assert [option.id for option in asked(fight, "whom")[0].options] == ["monk", "friend"]
    assert (fight["friend"].wounds, fight["monk"].void_points) == (5 - 3, 0)


def test_ki_protection_cannot_be_retried_in_a_story_scene():
    scene = narrative(monk("ki-protection", wounds=6))
    scene.act("monk", "ki-protection:monk", "water", dice(2))
    assert (scene["monk"].wounds, scene.moves("monk")) == (6, {})
    scene.end_scene()
    scene.act("monk", "ki-protection:monk", "water", dice(3))
    assert scene["monk"].wounds == 6 - 3


def test_ride_the_water_dragon_washes_off_only_the_supernatural():
    foes = [rival("adept", "flame-fist"), rival("bushi", "iron-in-the-mountains-style")]
    fight = skirmish(monk("ride-the-water-dragon", water=5), foes)
    fight.act("adept", "flame-fist:monk", "fire", dice(3))
    fight.act("bushi", "strike:monk", "earth", dice(0, 1), spend={"iron-in-the-mountains-style": 1})
    suffer(fight, "monk", "afflicted", detail="air")
    assert "washes away Dazed and Afflicted;" in fight.moves("monk")["ride-the-water-dragon"].note
    move = fight.moves("monk")["ride-the-water-dragon"]
    fight.run(perform(fight.game, fight["monk"], move, "water"), dice(5))
    assert [effect.id for effect in fight["monk"].effects] == ["prone", "ride-the-water-dragon"]


def test_ride_the_water_dragon_hinders_magic_but_not_steel():
    fight = skirmish(monk("ride-the-water-dragon"), rival("foe", "flame-fist", "blood-calls-blood"))
    activate(fight, "monk", "ride-the-water-dragon")
    moves = ("flame-fist:monk", "blood-calls-blood:monk", "strike:monk")
    assert [fight.tn("foe", move, "fire") for move in moves] == [3 + 3, 2 + 3, 2]


def test_ride_the_water_dragon_passes_a_ward_but_does_not_argue_with_a_ghost():
    talk = narrative(monk("ride-the-water-dragon"), choices=(obstacle("spirits", skill="courtesy"),))
    assert list(choices(talk)) == ["try"]


def test_water_fist_hits_through_the_ground_and_through_armor():
    fight = skirmish(monk("water-fist"), [rival("foe", gear=ARMORED), rival("ghost", "bodiless")], range=3)
    assert "water-fist:ghost" not in fight.moves("monk")
    fight.act("monk", "water-fist:foe", "water", dice(3))
    assert (fight["monk"].position, fight["foe"].wounds) == (0, 3)


def test_water_fist_ignores_resistance_up_to_twice_water():
    fight = activate(skirmish(monk("water-fist", water=1), rival("foe", gear=ARMORED)), "monk", "water-fist")
    fight.act("monk", "strike:foe", roll=dice(2))
    assert fight["foe"].wounds == 3 - (4 - 2)


def test_water_fist_strikes_at_any_range_for_a_void_point():
    fight = activate(skirmish(monk("water-fist", void_points=1), rival("foe"), range=6), "monk", "water-fist")
    fight.act("monk", "ripple:foe", roll=dice(3))
    assert (fight["monk"].position, fight["foe"].wounds, fight["monk"].void_points) == (0, 3 + 1, 0)
    assert "ripple:foe" not in fight.moves("monk")
