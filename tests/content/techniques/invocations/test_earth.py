from engine.character.conditions import inflict
from engine.story.script import Ground
from tests.content.techniques.dojo import severities, suffer, tns
from tests.content.techniques.invocations.shrine import cast, facing, ground, offers, oni, priest, strike
from tests.kit import narrative, rival, samurai


def test_armor_of_earth_replaces_what_is_worn():
    fight = facing("armor-of-earth", gear=("sanctified-robes",))
    cast(fight, "armor-of-earth", 0, 3, spend={"thicker": 2, "veined": 1})
    assert (fight.stat("isawa", "physical"), fight.stat("isawa", "supernatural")) == (3 + 1 + 2, 3 + 2)
    assert not offers(facing("armor-of-earth", gear=("lacquered-armor",)), "armor-of-earth")


def test_courage_of_seven_thunders_steadies_friends_in_range():
    fight = facing("courage-of-seven-thunders", friends=[samurai("ally", strife=5), samurai("far")])
    fight["far"].position = -3
    cast(fight, "courage-of-seven-thunders", 0, 1, spend={"hearten": 1})
    assert [fight.stat(name, "composure") for name in ("isawa", "ally", "far", "foe")] == [15, 15, 12, 12]
    assert fight["ally"].strife == 3


def test_grasp_of_earth_goes_through_armor_and_holds_whoever_fails_to_resist():
    fight = facing("grasp-of-earth", foes=[rival("foe", gear=("lacquered-armor",)), rival("other")], range=3)
    cast(fight, "grasp-of-earth:foe", 1, 2, spend={"more": "other"}, then=["", "success success success"])
    assert [(fight[name].wounds, fight.has(name, "immobilized")) for name in ("foe", "other")] == [
        (4, True),
        (4, False),
    ]


def test_grasp_of_earth_cannot_topple_someone_in_earth_stance():
    for stance, offered in (("void", True), ("earth", False)):
        fight = facing("grasp-of-earth")
        fight["foe"].stance = stance
        cast(fight, "grasp-of-earth:foe", 0, 2, spend={"topple": 1} if offered else None)
        assert ("topple" in fight.offered()) == fight.has("foe", "prone") == offered


def test_jurojins_balm_cures_and_then_protects():
    scene = narrative(priest("jurojins-balm"))
    assert not offers(scene, "jurojins-balm")
    for condition in ("intoxicated", "dazed", "bleeding"):
        suffer(scene, "isawa", condition)
    cast(scene, "jurojins-balm:isawa", 0, 1, spend={"stanch": 1})
    scene.run(inflict(scene.game, scene["isawa"], "intoxicated"))
    assert [effect.id for effect in scene["isawa"].effects] == ["jurojins-balm"]
    assert scene.check("isawa", "fitness", "earth", 3, tags=("poison",)).tn.total == 2


def test_embrace_of_kenro_ji_jin_keeps_its_feet_and_can_sink():
    fight = facing("embrace-of-kenro-ji-jin", terrain=[Ground("Mud", "entangling", (0, 0))])
    cast(fight, "embrace-of-kenro-ji-jin", 0, 1, spend={"sink": 1})
    fight.run(inflict(fight.game, fight["isawa"], "prone"))
    assert (fight.has("isawa", "prone"), fight.tn("foe", "strike:isawa")) == (False, 6)
    assert fight.check("isawa", "fitness", "void", 2, tags=("movement",)).tn.total == 2


def test_earth_becomes_sky_is_physical_and_knocks_down():
    fight = facing("earth-becomes-sky", foes=rival("foe", gear=("ashigaru-armor",)))
    cast(fight, "earth-becomes-sky:foe", 0, 2, spend={"grit": 1})
    assert (fight["foe"].wounds, fight.has("foe", "prone"), fight.has("foe", "dazed")) == (8 - 3, True, True)


def test_power_of_the_earth_dragon_raises_the_fallen_for_a_scene():
    fight = facing("power-of-the-earth-dragon", friends=[samurai("ally", wounds=15)])
    suffer(fight, "ally", "incapacitated")
    cast(fight, "power-of-the-earth-dragon:ally", 1)
    assert (fight.stat("ally", "resilience"), fight["ally"].able) == (12 + 6 + 1, True)
    fight.end_scene()
    assert fight["ally"].wounds == fight.stat("ally", "resilience") == 12


def test_stagnation_slows_everyone_around_its_target():
    fight = facing("stagnation", foes=[rival("foe"), rival("other")], range=3)
    fight["foe"].initiative, fight["other"].position = 7, 5
    cast(fight, "stagnation:foe", 0, 1, spend={"wider": 1})
    assert (fight["foe"].initiative, fight.stat("foe", "pace"), fight.stat("other", "pace")) == (4, 1, 1)
    assert [
        fight.check("foe", "fitness", "void", 2, tags=(tag,)).tn.total for tag in ("attack", "movement")
    ] == [3, 4]


def test_earthquake_batters_all_around_and_breaks_the_ground():
    fight = facing("earthquake", range=3)
    cast(fight, "earthquake", 0, 2, spend={"aftershock": 1})
    assert (fight["foe"].wounds, fight.has("foe", "prone"), fight.has("foe", "disoriented")) == (
        8,
        True,
        True,
    )
    assert [ground(fight, at) for at in (-3, 3, 4)] == [["entangling"], ["entangling"], []]


def test_jade_strike_wounds_and_inflicts_a_critical_strike():
    fight = facing("jade-strike", foes=oni())
    cast(fight, "jade-strike:oni", 1, 2, spend={"purer": 2})
    assert (fight["oni"].wounds, severities(fight)) == (4, [6 + 2])


def test_jade_strike_is_not_offered_against_a_taint_that_is_still_secret():
    fight = facing("jade-strike", foes=rival("foe", "shadowlands-taint-air"))
    assert not offers(fight, "jade-strike")
    fight["foe"].known.append("shadowlands-taint-air")
    assert offers(fight, "jade-strike") == ["jade-strike:foe"]


def test_bind_the_shadow_holds_until_they_break_free_and_only_once():
    fight = facing("bind-the-shadow", foes=oni(void=4))
    cast(fight, "bind-the-shadow:oni", 0, 1, spend={"tighter": 1})
    fight.act("oni", "hold", then=["success success success"])
    assert ("strike:isawa" in fight.moves("oni"), fight.stat("oni", "pace"), tns(fight, "oni")) == (
        False,
        0,
        [4],
    )
    fight.act("oni", "hold", then=["success success success success"])
    assert "strike:isawa" in fight.moves("oni")
    assert not offers(fight, "bind-the-shadow")


def test_symbol_of_earth_burns_the_tainted_each_round_and_finds_them_out():
    foes = [oni(), oni("far"), rival("man"), rival("spy", "shadowlands-taint-air")]
    fight = facing("symbol-of-earth", foes=foes, range=2)
    fight["far"].position = 3
    cast(fight, "symbol-of-earth", 0, 2, spend={"deeper": 1})
    fight.end_round()
    assert [foe.wounds for foe in foes] == [4, 0, 0, 4]
    assert "shadowlands-taint-air" in fight["spy"].known


def test_essence_of_jade_needs_jade_and_cleans_ground_people_and_blades():
    foe, foul = oni(gear=("katana", "lacquered-armor")), Ground("Midden", "defiled", (1, 1))
    assert not offers(facing("essence-of-jade", foes=oni(), terrain=[foul]), "essence-of-jade")
    fight = facing("essence-of-jade", foes=foe, terrain=[foul], gear=("katana", "jade-dust"))
    suffer(fight, "isawa", "afflicted", detail="air")
    cast(fight, "essence-of-jade", 0, 1, spend={"bless": 1})
    strike(fight, "isawa", "oni")
    assert (fight.has("isawa", "afflicted"), ground(fight, 1), foe.wounds) == (False, ["hallowed:earth"], 4)


def test_tomb_of_jade_makes_a_statue_of_what_cannot_break_out():
    fight = facing("tomb-of-jade", foes=[oni(derived={"resilience": 10}), rival("other")])
    cast(fight, "tomb-of-jade:oni", 0, 1, spend={"tighter": 1})
    fight.act("oni", "hold")
    assert (fight["oni"].wounds, fight.tn("oni", "strike:isawa"), tns(fight, "oni")) == (6 + 3, 4, [6])
    fight.act("oni", "hold")
    assert fight["oni"].dead
