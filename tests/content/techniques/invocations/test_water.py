from engine.character.conditions import inflict
from engine.story.script import Ground, Scene
from tests.content.techniques.dojo import suffer
from tests.content.techniques.invocations.shrine import cast, facing, ground, offers, priest
from tests.kit import downtime, narrative, rival, samurai


def test_path_to_inner_peace_heals_each_person_once_a_scene():
    fight = facing("path-to-inner-peace", friends=[samurai("ally", wounds=13)])
    for condition in ("incapacitated", "bleeding", "dying"):
        suffer(fight, "ally", condition, amount=2)
    assert offers(fight, "path-to-inner-peace") == ["path-to-inner-peace:ally"]
    cast(fight, "path-to-inner-peace:ally", 1, 3, spend={"bleeding": 1, "dying": 1})
    assert (fight["ally"].wounds, fight["ally"].effects) == (13 - 6, [])
    assert not offers(fight, "path-to-inner-peace")


def test_reflections_of_pan_ku_shows_a_taint_first():
    spy = rival(
        "spy", "bluntness", "shadowlands-taint-air", demeanor="gruff", facts={"fear": "jade", "secret": "it"}
    )
    scene = narrative(priest("reflections-of-pan-ku"), spy)
    cast(scene, "reflections-of-pan-ku:spy", 0, 2, spend={"wish": 1})
    assert {"demeanor", "composure", "shadowlands-taint-air", "fear"} <= set(spy.known)
    assert not {"bluntness", "secret"} & set(spy.known)


def test_stride_the_waves_frees_the_mired_and_the_drowning():
    fight = facing(
        "stride-the-waves", friends=[samurai("ally")], terrain=[Ground("Paddy", "entangling", (0, 0))]
    )
    suffer(fight, "ally", "suffocating")
    cast(fight, "stride-the-waves:ally")
    fight.run(inflict(fight.game, fight["ally"], "suffocating"))
    assert (fight.has("ally", "suffocating"), fight.stat("ally", "pace")) == (False, 3)
    assert fight.check("ally", "fitness", "void", 2, tags=("movement",)).tn.total == 2


def test_the_rushing_wave_carries_its_rider_over_foes():
    fight = facing("the-rushing-wave", foes=[rival("foe"), rival("far")], range=2)
    fight["far"].position = 6
    cast(fight, "the-rushing-wave", 1, 1, spend={"swell": 1}, ride=("ride", "on-5"))
    assert (fight["isawa"].position, fight.stat("isawa", "pace")) == (5, 4)
    assert (fight.has("foe", "prone"), fight.has("far", "prone")) == (True, False)


def test_dance_of_seasons_freezes_thaws_and_steams():
    fight = facing("dance-of-seasons", range=3, friends=[samurai("ally")])
    cast(fight, "dance-of-seasons:foe", 0, 1, spend={"steam": 1})
    assert (fight["foe"].wounds, fight.has("foe", "prone")) == (5, True)
    assert (ground(fight, 3), ground(fight, 0)) == (["entangling"], ["obscuring"])
    fight["ally"].position = 3
    cast(fight, "dance-of-seasons:ally")
    assert (ground(fight, 3), fight["ally"].wounds) == ([], 0)


def test_dominion_of_suitengu_watches_someone_who_has_been_met():
    goro, stranger = (
        rival("goro", facts={"desire": "tea", "secret": "a debt", "fear": "dogs"}),
        rival("stranger"),
    )
    scene = narrative(priest("dominion-of-suitengu"), [goro, stranger])
    scene.game.world.present = ["isawa"]
    assert not offers(scene, "dominion-of-suitengu")
    scene.game.script.scenes["before"] = Scene("narrative", "Before", "", cast=("goro",))
    scene.game.world.progress.visited.append("before")
    cast(scene, "dominion-of-suitengu", 0, 2, spend={"listen": 1})
    assert [fact for fact in goro.facts if fact in goro.known] == ["secret", "fear"]


def test_dominion_of_suitengu_forewarns_of_the_next_conflict():
    rest = downtime(priest("dominion-of-suitengu"))
    cast(rest, "dominion-of-suitengu")
    rest.end_scene()
    fight = facing(terrain=[Ground("Pit", "dangerous", (3, 3), hidden=True)])
    fight["isawa"].effects = rest["isawa"].effects
    for _ in range(2):
        fight.begin_round()
    assert (fight["isawa"].initiative, fight.game.conflict.terrain[0].hidden) == (3, False)


def test_hands_of_the_tides_swaps_any_two():
    fight = facing("hands-of-the-tides", range=4, friends=[samurai("ally")])
    cast(fight, "hands-of-the-tides:foe", swap="ally")
    assert [fight[name].position for name in ("isawa", "ally", "foe")] == [0, 4, 0]
    assert (fight.has("foe", "disoriented"), fight.has("ally", "assisted")) == (True, True)
    cast(fight, "hands-of-the-tides:foe", 0, 2, spend={"dizzy": 1})
    assert fight.has("foe", "dazed")


def test_inaris_blessing_feeds_the_band_for_a_chapter():
    scene = narrative([priest("inaris-blessing"), samurai("ally", strife=3)])
    suffer(scene, "ally", "fatigued")
    cast(scene, "inaris-blessing", 0, 1, spend={"plenty": 1})
    assert (scene["ally"].strife, scene.has("ally", "fatigued")) == (1, False)
    scene.end_scene()
    assert scene.stat("ally", "resilience") == scene.stat("isawa", "resilience") == 14
    assert scene.check("isawa", "courtesy", "air", 3, tags=("peasants",)).tn.total == 2
    assert not offers(scene, "inaris-blessing")


def test_sympathetic_energies_shares_the_best_blessing_or_all():
    for spend, shared in ((None, 1), ({"all": 1}, 2)):
        fight = facing("sympathetic-energies", "armor-of-earth", "token-of-memory", friends=[samurai("ally")])
        assert not offers(fight, "sympathetic-energies")
        cast(fight, "armor-of-earth")
        cast(fight, "token-of-memory")
        cast(fight, "sympathetic-energies:ally", 0, 2 * bool(spend), spend=spend)
        assert (fight.stat("ally", "physical"), len(fight["ally"].effects)) == (4, shared)


def test_heart_of_the_water_dragon_heals_each_turn_and_wards():
    fight = facing("heart-of-the-water-dragon", wounds=7)
    cast(fight, "heart-of-the-water-dragon:isawa")
    for _ in range(2):
        fight.act("isawa", "hold")
    assert (fight["isawa"].wounds, fight.stat("isawa", "supernatural")) == (3, 3)


def test_strike_the_tsunami_sweeps_back_and_douses():
    fight = facing(
        "strike-the-tsunami", foes=[rival("foe", gear=("ashigaru-armor",)), rival("other")], range=2
    )
    suffer(fight, "foe", "burning")
    cast(fight, "strike-the-tsunami:foe", 0, 2, spend={"topple": 1})
    assert [(fight[name].wounds, fight[name].position) for name in ("foe", "other")] == [(3, 4), (6, 4)]
    assert [effect.id for effect in fight["foe"].effects] == ["prone", "disoriented"]


def test_suitengus_embrace_drowns_for_rounds_equal_to_water():
    fight = facing("suitengus-embrace")
    cast(fight, "suitengus-embrace:foe")
    assert fight["foe"].wounds == 6
    for _ in range(3):
        assert fight.has("foe", "suffocating")
        fight.act("isawa", "hold")
    assert not fight.has("foe", "suffocating")
