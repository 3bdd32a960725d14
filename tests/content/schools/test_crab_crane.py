import pytest

from engine.character.conditions import kill
from engine.character.critical import Critical, critical_strike
from engine.character.effects import shift_tn
from engine.character.strife import gain_strife
from engine.flow.record import Answer
from engine.ledger import Ledger
from tests.content.techniques.dojo import asked, dice, obstacle, severities, suffer
from tests.kit import duel, narrative, npc, rival, samurai, skirmish
from tests.stories import choices, choose

MOUNTAIN = "the-mountain-does-not-fall"


def strike(play, name, severity, by=None):
    return critical_strike(
        play.game, Critical(play[name], Ledger("Severity", [("a test", severity)]), by and play[by])
    )


def test_way_of_the_crab_takes_armor_and_rank_off_one_critical_strike_a_scene():
    fight = skirmish(samurai("hida", "way-of-the-crab", gear=("ashigaru-armor",), rank=2), rival("foe"))
    brace = Answer(("resist",), "void", ("way-of-the-crab",))
    fight.run(strike(fight, "hida", 9), critical=brace)
    assert f"(severity {9 - 3 - 2})" in fight.told
    fight.run(strike(fight, "hida", 9))
    assert not any(option.all_extras("void") for one in asked(fight, "critical") for option in one.options)
    assert "(severity 9)" in fight.told


@pytest.mark.parametrize(("abilities", "tn"), [((), 3), (("way-of-the-crab",), 2)])
def test_way_of_the_crab_wears_armor_that_is_never_cumbersome(abilities, tn):
    hida = samurai("hida", *abilities, gear=("tetsubo", "plated-armor"))
    assert all("cumbersome" in item.qualities for item in hida.gear[:2])
    assert narrative(hida).check("hida", "fitness", "earth", 2, tags=("movement",)).tn.total == tn


def mountain(**numbers):
    return skirmish(samurai("hida", MOUNTAIN, **{"void_points": 1} | numbers), rival("foe")).draw(
        "hida", "foe"
    )


def test_the_mountain_does_not_fall_until_the_end_of_the_next_turn():
    fight = mountain(wounds=14)
    suffer(fight, "hida", "incapacitated", until="never")
    suffer(fight, "hida", "injured", detail="void", until="never")
    shift_tn(fight.game, fight["hida"], "A feint", 2, by=fight["foe"], once=False)
    fight.act("hida", "strike:foe", roll=dice(2), reaction="yes")
    assert (fight["foe"].wounds, fight["hida"].void_points) == (4, 0)
    assert (fight.stat("hida", "resilience"), fight.stat("hida", "composure")) == (12 + 3, 12 + 3)
    fight.act("hida", "strike:foe", roll=dice(2))
    assert (fight["foe"].wounds, fight["hida"].able, fight.stat("hida", "resilience")) == (8, False, 12)


def test_the_mountain_does_not_fall_dead_before_it_ends():
    fight = mountain(wounds=11)
    fight.act("hida", "hold", reaction="yes")
    fight.run(kill(fight.game, fight["hida"], fight["foe"]))
    assert not fight["hida"].dead
    fight.act("hida", "strike:foe", roll=dice(2))
    assert (fight["foe"].wounds, fight["hida"].dead) == (4, True)


def test_the_mountain_does_not_fall_can_be_renewed_but_not_past_the_scene():
    fight = mountain(wounds=11, void_points=2)
    fight.act("hida", "hold", reaction="yes")
    fight.run(kill(fight.game, fight["hida"], fight["foe"]))
    fight.act("hida", "hold")  # The suggestion is to live.
    assert (fight["hida"].dead, fight["hida"].void_points) == (False, 0)
    fight.end_scene()
    assert fight["hida"].dead


def test_the_mountain_does_not_fall_is_not_offered_to_the_unhurt():
    fight = mountain()
    fight.act("hida", "hold")
    assert not asked(fight, "reaction")


def test_the_mountain_does_not_fall_sets_an_injury_aside_for_one_action_of_a_story():
    scene = narrative(samurai("hida", MOUNTAIN, void_points=1), choices=(obstacle("climbing"),))
    suffer(scene, "hida", "injured", detail="earth", until="never")
    assert choices(scene)["try"].check("earth").tns == [2 + 2]
    scene.act("hida", MOUNTAIN)
    choose(scene, "try", dice(2))
    assert ("past" in scene.game.world.progress.flags, scene["hida"].suffers("injured")) == (True, True)


@pytest.mark.parametrize(("rank", "successes", "strife"), [(1, 2, 1), (2, 2, 0)])
def test_gaze_into_shadow_turns_a_die_for_each_rank(rank, successes, strife):
    scene = narrative(samurai("kuni", "gaze-into-shadow", rank=rank), npc("goblin"))
    check = scene.check(
        "kuni", "theology", "earth", 2, "opportunity+strife success+strife", targets=["goblin"]
    )
    assert (check.successes, check.success, scene["kuni"].strife) == (successes, True, strife)


@pytest.mark.parametrize("known", [False, True])
def test_gaze_into_shadow_needs_the_taint_to_be_known(known):
    foe = rival("foe", "shadowlands-taint-air", known=["shadowlands-taint-air"] * known)
    scene = narrative(samurai("kuni", "gaze-into-shadow"), foe)
    assert scene.check("kuni", "medicine", "earth", 1, "opportunity+strife", targets=["foe"]).success == known
    assert bool(asked(scene, "reaction")) == known


def test_speaking_in_silence_adds_a_kept_opportunity_for_each_rank_once_a_scene():
    scene = narrative(samurai("doji", "speaking-in-silence", rank=3), rival("foe"))
    for opportunities in (3, 0):
        check = scene.check(
            "doji", "courtesy", "air", 2, dice(2), targets=["foe"], extras=["speaking-in-silence"]
        )
        assert sum(die.opportunity for die in check.kept) == opportunities


def test_the_ladys_grace_clears_her_strife_and_half_her_honor_rank_from_friends():
    doji = samurai("doji", "the-ladys-grace", strife=9, honor=55, void_points=2)
    scene = narrative([doji, samurai("ally", strife=5)], rival("foe", strife=5))
    scene.act("doji", "the-ladys-grace")
    assert [who.strife for who in scene.game.present] == [0, 5 - 3, 5]
    doji.strife = 9
    assert (doji.void_points, "the-ladys-grace" in scene.moves("doji")) == (1, False)


def test_the_ladys_grace_forestalls_a_finishing_blow():
    fight = duel(samurai("doji", "the-ladys-grace", strife=12, void_points=1), rival("foe")).draw("foe")
    fight.run(gain_strife(fight.game, fight["doji"], 1, "a taunt"))
    assert (fight["doji"].strife, asked(fight, "interrupt")) == (0, [])


@pytest.mark.parametrize(
    ("answer", "severity"), [("deeper-2", 7), ("lighter-2", 3), ("no", 5), ("always", 7)]
)
def test_way_of_the_crane_moves_severity_by_up_to_the_rank(answer, severity):
    fight = skirmish(samurai("kakita", "way-of-the-crane", rank=2), rival("foe"))
    fight.run(strike(fight, "foe", 5, "kakita"), reaction=answer)
    assert severities(fight) == [severity]
    assert "deeper-3" not in [option.id for option in asked(fight, "reaction")[0].options]


@pytest.mark.parametrize(("lethal", "severity"), [(False, 11), (True, 14)])
def test_way_of_the_crane_is_suggested_short_of_killing_unless_it_is_for_lives(lethal, severity):
    fight = skirmish(samurai("kakita", "way-of-the-crane", rank=2), rival("foe"), lethal=lethal)
    fight.run(strike(fight, "foe", 12, "kakita"))
    assert severities(fight) == [severity]


def test_strike_with_no_thought_crosses_the_ground_and_is_a_critical_strike():
    fight = skirmish(samurai("kakita", "strike-with-no-thought"), [rival("foe"), rival("second")], range=4)
    move = "strike-with-no-thought:foe"
    assert fight.tn("kakita", move) == 3
    fight.act(
        "kakita",
        move,
        roll="success explosive success+opportunity",
        then=["success"],
        spend={"stun": "second"},
    )
    assert (fight["kakita"].position, severities(fight), fight["foe"].wounds) == (3, [5 + 1], 0)
    assert fight.has("second", "dazed") and fight.has("second", "disoriented")
    fight["kakita"].gear[0].grip = fight["kakita"].position = 0
    assert move not in fight.moves("kakita")


def test_strike_with_no_thought_needs_a_sheathed_blade():
    fight = skirmish(samurai("kakita", "strike-with-no-thought"), rival("foe"), range=3).draw("kakita")
    assert "strike-with-no-thought:foe" not in fight.moves("kakita")
