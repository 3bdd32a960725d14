from engine.story.script import Choice, Detail, Ground, Outcome, Trial
from tests.content.techniques.dojo import obstacle, suffer
from tests.content.techniques.invocations.shrine import cast, facing, ground, offers, priest, strike
from tests.kit import intrigue, narrative, rival, samurai
from tests.stories import choices


def test_blessed_wind_hinders_arrows_and_with_a_gale_swords():
    assert not offers(facing("blessed-wind"), "blessed-wind")
    fight = facing("blessed-wind", foes=[rival("archer", gear=("yumi",)), rival("foe")], range=2)
    cast(fight, "blessed-wind:isawa")
    assert (fight.tn("archer", "strike:isawa"), fight.tn("foe", "strike:isawa")) == (4, 2)
    fight = facing("blessed-wind", foes=[rival("archer", gear=("yumi",)), rival("foe")], range=2)
    cast(fight, "blessed-wind:isawa", 0, 2, spend={"gale": 1})
    assert fight.tn("foe", "strike:isawa") == 3


def test_by_the_light_of_the_moon_finds_hidden_things_once_a_scene():
    secret = Choice(
        "pry", "Pry", check=Trial("labor", "earth", 3, concealed=True), success=Outcome(), failure=Outcome()
    )
    details = tuple(Detail(set=name, by="earth") for name in ("one", "two", "three"))
    scene = narrative(priest("by-the-light-of-the-moon"), details=details, choices=(secret,))
    cast(scene, "by-the-light-of-the-moon", 0, 2, spend={"deeper": 1})
    assert (scene.game.world.progress.flags, scene.game.world.progress.unveiled) == (["one", "two"], True)
    assert not offers(scene, "by-the-light-of-the-moon")


def test_by_the_light_of_the_moon_strips_an_illusion_and_shows_the_ground():
    fight = facing("by-the-light-of-the-moon", terrain=[Ground("Pit", "dangerous", (3, 3), hidden=True)])
    suffer(fight, "foe", "cloak-of-night", amount=1)
    cast(fight, "by-the-light-of-the-moon")
    assert not fight.has("foe", "cloak-of-night")
    assert not fight.game.conflict.terrain[0].hidden


def test_mask_of_wind_eases_deceit_and_for_honor_authority():
    for extras, honor, tn in (((), 50, 4), (("superior",), 49, 2)):
        scene = narrative(priest("mask-of-wind"), choices=(obstacle("deceit", tn=4),))
        cast(scene, "mask-of-wind", extras=extras)
        assert choices(scene)["try"].check("earth").tns == [2]
        assert scene.check("isawa", "command", "earth", 4, tags=("authority",)).tn.total == tn
        assert scene["isawa"].honor == honor


def test_mask_of_wind_hinders_schemes_and_can_outlast_the_scene():
    talk = intrigue(priest("mask-of-wind"), rival("foe"))
    cast(talk, "mask-of-wind", 0, 2, spend={"lingers": 1})
    assert talk.check("foe", "courtesy", "void", 2, targets=("isawa",), tags=("scheme",)).tn.total == 3
    talk.end_scene()
    assert talk.has("isawa", "mask-of-wind")


def test_summon_fog_obscures_the_place_and_can_spread():
    fight = facing("summon-fog", range=3)
    cast(fight, "summon-fog:isawa", 0, 1, spend={"bank": 1})
    assert [ground(fight, at) for at in (-1, 0, 1, 2)] == [["obscuring"]] * 3 + [[]]
    assert not offers(fight, "summon-fog")


def test_tempest_of_air_hurts_and_scatters_everyone_near():
    fight = facing("tempest-of-air", foes=[rival("foe"), rival("far")], friends=[samurai("ally")])
    fight["far"].position = 3
    assert "catches Ally too" in fight.moves("isawa")["tempest-of-air"].note
    cast(fight, "tempest-of-air", 1, 2, spend={"topple": 1})
    assert [fight[name].wounds for name in ("foe", "ally", "far", "isawa")] == [4, 4, 0, 0]
    assert (fight["foe"].position, fight.has("foe", "prone"), fight.has("ally", "prone")) == (3, True, False)


def test_token_of_memory_misleads_until_a_wound_or_if_solid_two():
    fight = facing("token-of-memory")
    cast(fight, "token-of-memory", 0, 2, spend={"solid": 1})
    for tn in (4, 4):
        assert fight.tn("foe", "strike:isawa") == tn
        strike(fight, roll="explosive success success", then=["success"])
    assert fight.tn("foe", "strike:isawa") == 2


def test_call_upon_the_wind_flies_over_bad_ground_and_out_of_reach():
    fight = facing("call-upon-the-wind", terrain=[Ground("Mud", "entangling", (0, 0))])
    cast(fight, "call-upon-the-wind:isawa")
    assert (fight.stat("isawa", "pace"), fight.tn("foe", "strike:isawa")) == (3, 3)
    assert fight.check("isawa", "fitness", "void", 2, tags=("movement",)).tn.total == 2


def test_cloak_of_night_hides_until_an_attack_or_if_it_clings_two():
    fight = facing("cloak-of-night")
    cast(fight, "cloak-of-night:isawa", 0, 2, spend={"clings": 1})
    for _ in range(2):
        assert (fight.tn("foe", "strike:isawa"), fight.tn("isawa", "strike:foe")) == (5, 1)
        strike(fight, "isawa", "foe", "")
    assert fight.tn("foe", "strike:isawa") == 2


def test_grasp_of_the_air_dragon_hurls_a_foe_and_lifts_a_friend():
    fight = facing("grasp-of-the-air-dragon", friends=[samurai("ally")], foes=[rival("foe"), rival("other")])
    cast(fight, "grasp-of-the-air-dragon:foe", 1, 1, spend={"topple": 1})
    assert (fight["foe"].wounds, fight["foe"].position, fight.has("foe", "prone")) == (7, 4, True)
    assert "attack" not in fight.moves("isawa")["grasp-of-the-air-dragon:ally"].tags
    cast(fight, "grasp-of-the-air-dragon:ally")
    assert (fight["ally"].wounds, fight["ally"].position) == (0, -3)


def test_know_the_mind_costs_honor_and_can_alter_a_memory():
    facts = {"secret": "a debt", "fear": "dogs", "desire": "tea", "giri": "the toll"}
    scene = narrative(priest("know-the-mind"), rival("goro", facts=facts))
    cast(scene, "know-the-mind:goro", 1, 2, spend={"rewrite": 1})
    assert [fact for fact in facts if fact in scene["goro"].known] == ["secret", "fear", "desire"]
    assert scene["isawa"].honor == 47
    assert scene.check("isawa", "courtesy", "void", 4, targets=("goro",)).tn.total == 2


def test_essence_of_air_turns_blows_to_one_wound_and_holds_no_weapon():
    fight = facing("essence-of-air")
    suffer(fight, "isawa", "prone")
    cast(fight, "essence-of-air", 0, 1, spend={"lingers": 1})
    strike(fight)
    assert (fight["isawa"].wounds, fight["isawa"].effect("essence-of-air").turns) == (1, 4)
    assert fight.moves("isawa")["strike:foe"].disabled
    assert not fight.has("isawa", "prone")


def test_wrath_of_kaze_no_kami_wrecks_a_place_and_as_a_hurricane_more():
    for spend, far in (({"topple": 1}, 0), ({"wider": 1}, 6)):
        fight = facing("wrath-of-kaze-no-kami", foes=[rival("foe"), rival("near"), rival("far")], range=4)
        fight["near"].position, fight["far"].position = 5, 6
        cast(fight, "wrath-of-kaze-no-kami:foe", 0, 2, spend=spend)
        assert [fight[name].wounds for name in ("foe", "near", "far")] == [6, 6, far]
        assert (fight.has("near", "dazed"), fight.has("near", "prone")) == (True, not far)
        assert (ground(fight, 4), ground(fight, 0)) == (["dangerous"], ["imbalanced:air"])
