import pytest

from engine.character.harm import blow, deal, fall
from engine.story.script import Detail, Ground, Outcome
from tests.content.techniques.dojo import activate, asked, dice, monk, obstacle, suffer, tns
from tests.kit import narrative, rival, samurai, skirmish
from tests.stories import choices, choose


def test_earth_needs_no_eyes_finds_ground_within_earth_plus_bonus_bands():
    hidden = tuple(Ground(f"pit {at}", "dangerous", (at, at), hidden=True) for at in (4, 5))
    fight = skirmish(monk("earth-needs-no-eyes"), rival("foe", gear=("katana", "knife")), terrain=hidden)
    fight.act("monk", "earth-needs-no-eyes", "earth", "explosive success success", then=["success"])
    assert [ground.hidden for ground in fight.game.conflict.terrain] == [False, True]
    assert "a hidden knife" in fight.told


def test_earth_needs_no_eyes_adds_to_vigilance_and_sees_through_cover():
    smoke = (Ground("smoke", "obscuring", (4, 4)),)
    archer = monk("earth-needs-no-eyes", earth=4, gear=("yumi",))
    fight = skirmish(archer, rival("foe"), range=4, terrain=smoke)
    assert (fight.moves("monk")["strike:foe"].step, fight.tn("monk", "strike:foe")) == (2, 3)
    fight.act("monk", "earth-needs-no-eyes", "earth", dice(2))
    assert (fight.moves("monk")["strike:foe"].step, fight.tn("monk", "strike:foe")) == (None, 2)
    assert fight.stat("monk", "vigilance") == 3 + 4


def test_earth_needs_no_eyes_stands_in_for_blind_eyes_but_cannot_read():
    scene = activate(narrative(monk("earth-needs-no-eyes", "blindness")), "monk", "earth-needs-no-eyes")
    assert scene.check("monk", "survival", "water", 2, tags=("sight",)).pool.reroll == 0
    assert scene.check("monk", "culture", "water", 2, tags=("reading",)).pool.reroll == -2


def test_earth_needs_no_eyes_finds_what_a_scene_hides_once():
    hollow = Detail(by="water", text="The floor is hollow.")
    scene = narrative(monk("earth-needs-no-eyes"), details=(hollow, hollow))
    scene.act("monk", "earth-needs-no-eyes", "earth", dice(3))
    assert scene.game.world.progress.found == ["here/0"]
    assert "The floor is hollow." in scene.told
    assert "earth-needs-no-eyes" not in scene.moves("monk")


@pytest.mark.parametrize(
    ("stance", "tn", "prone"), [("void", 3, True), ("water", 4, True), ("air", 2, False)]
)
def test_earthen_fist_deals_earth_and_knocks_down(stance, tn, prone):
    fight = skirmish(monk("earthen-fist", earth=4), rival("foe"))
    fight["foe"].stance = stance
    fight.act("monk", "earthen-fist:foe", "earth", dice(4), then=[dice(2)])
    assert (fight["foe"].wounds, tns(fight, "foe"), fight.has("foe", "prone")) == (4, [tn], prone)


def test_earthen_fist_hardens_kicks_and_doubles_bonus_successes_on_the_prone():
    fight = skirmish(monk("earthen-fist", void=4, void_points=1), rival("foe", earth=9))
    activate(fight, "monk", "earthen-fist").act("monk", "strike:foe", roll=dice(4))
    assert (fight["foe"].wounds, asked(fight, "reaction")) == (3 + 3 + 2, [])
    suffer(fight, "foe", "prone")
    fight.act("monk", "strike:foe", roll=dice(4), reaction="yes")
    assert (fight["foe"].wounds, fight["monk"].void_points) == (8 + 3 + 3 + 2 * 2, 0)


def test_earthen_fist_does_nothing_for_a_sword():
    fight = activate(skirmish(monk("earthen-fist", gear=("katana",)), rival("foe")), "monk", "earthen-fist")
    fight.draw("monk").act("monk", "strike:foe", roll=dice(2))
    assert fight["foe"].wounds == 4


def test_grasp_the_earth_dragon_cuts_physical_damage_to_one_for_a_turn():
    fight = skirmish(monk("grasp-the-earth-dragon", earth=5), rival("foe", gear=("tetsubo",)))
    fight.act("monk", "grasp-the-earth-dragon", "earth", dice(5))
    fight.act("foe", "strike:monk", roll=dice(3))
    fight.run(deal(fight.game, blow(fight["monk"], "a curse", 3, 0, kind="supernatural")))
    assert fight["monk"].wounds == 1 + 3
    fight.act("monk", "hold")
    fight.act("foe", "strike:monk", roll=dice(3))
    assert fight["monk"].wounds == 4 + (8 + 1 - 5)


def test_grasp_the_earth_dragon_replaces_worn_armor():
    fight = skirmish(monk("grasp-the-earth-dragon", gear=("lacquered-armor",)), rival("foe"))
    fight["monk"].armor.qualities.append("damaged")
    fight.act("monk", "grasp-the-earth-dragon", "earth", dice(3))
    assert (fight.stat("monk", "physical"), fight.has("monk", "stone-skin")) == (3, False)


def test_grasp_the_earth_dragon_sees_a_hero_through_one_mishap():
    risky = obstacle("climbing", failure=Outcome(wounds=5))
    scene = narrative(monk("grasp-the-earth-dragon", earth=5), choices=(risky,))
    choose(scene, "grasp-the-earth-dragon", dice(5))
    choose(scene, "try")
    assert (scene["monk"].wounds, scene.has("monk", "stone-skin")) == (1, False)


def crowd(**numbers):
    fight = skirmish(
        [monk("way-of-the-earthquake", **numbers), samurai("friend")],
        [rival("one"), rival("two"), rival("three")],
    )
    fight["two"].position, fight["three"].position = 2, 3
    return fight


def test_way_of_the_earthquake_floors_everyone_within_a_band():
    fight = crowd(earth=4)
    assert "also hits Friend" in fight.moves("monk")["way-of-the-earthquake"].note
    fight.act("monk", "way-of-the-earthquake", "earth", dice(4))
    hit = {name: (fight[name].wounds, fight.has(name, "prone")) for name in ("monk", "friend", "one", "two")}
    assert hit == {"monk": (0, False), "friend": (4, True), "one": (4, True), "two": (0, False)}


@pytest.mark.parametrize("move", ["strike:one", "assist:friend"])
def test_way_of_the_earthquake_shakes_two_bands_after_an_attack_or_support(move):
    fight = activate(crowd(void_points=1), "monk", "way-of-the-earthquake")
    fight["one"].stance, fight["two"].stance = "air", "water"
    fight.act("monk", move, reaction="yes")
    assert [tns(fight, name) for name in ("one", "two", "friend", "three")] == [[2], [4], [3], []]
    assert [fight.has(name, "prone") for name in ("monk", "one", "two", "three")] == [
        False,
        True,
        True,
        False,
    ]


def test_air_fist_hits_from_air_bands_away_and_pushes():
    fight = skirmish(monk("air-fist"), rival("foe"), range=3)
    fight.act("monk", "air-fist:foe", "air", dice(3))
    assert (fight["monk"].position, fight["foe"].position, fight["foe"].wounds) == (0, 4, 3)


@pytest.mark.parametrize(("stance", "tn", "position"), [("void", 3, 5), ("earth", 4, 5), ("fire", 1, 3)])
def test_air_fist_lengthens_kicks_and_hurls_for_a_void_point(stance, tn, position):
    fight = activate(skirmish(monk("air-fist", void_points=1), rival("foe"), range=3), "monk", "air-fist")
    fight["foe"].stance = stance
    fight.act("monk", "strike:foe", roll=dice(2), reaction="yes", then=[dice(1)])
    assert (fight["monk"].position, fight["foe"].wounds) == (0, 3)
    assert (tns(fight, "foe"), fight["foe"].position) == ([tn], position)


def test_riding_the_clouds_moves_a_band_and_one_for_each_bonus_and_one_more():
    mud = (Ground("mud", "entangling", (0, 0)),)
    fight = skirmish(monk("riding-the-clouds", air=5), rival("foe"), range=6, terrain=mud)
    fight.act("monk", "riding-the-clouds", "air", dice(5), ride="on-2", reaction="yes")
    assert "on-3" not in [option.id for option in asked(fight, "ride")[0].options]
    assert (tns(fight, "monk"), fight["monk"].position) == ([4], 2 + 1)


def test_riding_the_clouds_quickens_and_clears_bad_ground_until_it_ends():
    coals = (Ground("coals", ("dangerous", "entangling"), (0, 3)),)
    fight = skirmish(monk("riding-the-clouds", "air-fist"), rival("foe"), range=4, terrain=coals)
    fight.act("monk", "riding-the-clouds", "air", "success+strife")
    fight.act("monk", "strike:foe", "air", "success+strife")
    assert (fight["monk"].position, fight["monk"].wounds) == (3, 0)
    fight.act("monk", "air-fist:foe", "air", "success+strife")
    assert (fight.stat("monk", "pace"), fight["monk"].wounds) == (2, 1)


def test_riding_the_clouds_eases_a_climb_and_a_fall():
    scene = narrative(monk("riding-the-clouds"), choices=(obstacle("climbing", tn=4),))
    choose(scene, "riding-the-clouds")
    assert choices(scene)["try"].check("earth").tns == [4 - 2]
    scene.run(fall(scene.game, scene["monk"], 1), dice(2), resist=("resist", "void"))
    assert (tns(scene, "monk")[-1], scene["monk"].wounds) == (3 - 2, 0)


def test_the_great_silence_stops_speech_and_spells_within_four_bands_for_a_turn():
    priests = [rival(name, "murmured-blessing", wounds=1) for name in ("near", "far")]
    fight = skirmish(monk("the-great-silence"), priests, range=4)
    fight["far"].position = 5
    fight.act("monk", "the-great-silence", "air", dice(3))
    assert not {"murmured-blessing:near", "challenge:monk"} & set(fight.moves("near"))
    assert {"murmured-blessing:far", "challenge:monk"} <= set(fight.moves("far"))
    fight.act("monk", "hold")
    assert "murmured-blessing:near" in fight.moves("near")


def test_the_great_silence_hinders_schemes_while_active():
    fight = activate(skirmish(monk("the-great-silence"), rival("foe")), "monk", "the-great-silence")
    assert (fight.tn("foe", "challenge:monk"), fight.tn("foe", "strike:monk")) == (1 + 3, 2)


def test_way_of_the_willow_raises_attack_tns_by_the_unarmed_skill_for_a_turn():
    fight = skirmish(monk("way-of-the-willow", air=5, unarmed=3), rival("foe"))
    fight.act("monk", "way-of-the-willow", "air", dice(5))
    fight.act("foe", "strike:monk")
    assert fight.tn("foe", "strike:monk") == 2 + 1 + 3
    fight.act("monk", "hold")
    assert fight.tn("foe", "strike:monk") == 2


def test_way_of_the_willow_bends_from_one_attack_for_a_void_point():
    fight = skirmish(monk("way-of-the-willow", unarmed=3, void_points=1), rival("foe"))
    activate(fight, "monk", "way-of-the-willow").act("foe", "strike:monk", roll=dice(3), reaction="yes")
    fight.act("foe", "strike:monk")
    assert (tns(fight, "foe"), fight["monk"].wounds, fight["monk"].void_points) == ([2 + 3, 2], 0, 0)
