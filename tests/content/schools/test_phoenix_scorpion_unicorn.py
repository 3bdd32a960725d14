import pytest

from engine.checks.check import Attempt
from engine.conflict.field import stride
from engine.flow.record import Answer
from tests.content.techniques.dojo import asked, dice, obstacle, severities, tns
from tests.kit import duel, narrative, npc, rival, samurai, skirmish
from tests.stories import choices

STRAINED = "success+strife success+strife opportunity+strife"
SILENCE, SADDLE, RETURN = "the-final-silence", "born-in-the-saddle", "i-will-always-return"
FOUR = {"roll": "success success explosive", "then": ["success"]}


def guardian(**numbers):
    return samurai("shiba", "way-of-the-phoenix", "stand-of-honor", **numbers)


def test_way_of_the_phoenix_negates_strife_up_to_the_rank_once_a_scene():
    scene = narrative([guardian(rank=2), samurai("ward")])
    assert scene.check("ward", "courtesy", "air", 2, STRAINED, reaction="yes").strife == 3 - 2
    scene.check("ward", "courtesy", "air", 2, STRAINED)
    assert (scene["ward"].strife, asked(scene, "reaction")) == (1 + 3, [])


@pytest.mark.parametrize(("gap", "strife"), [(3, 2), (4, 3)])
def test_way_of_the_phoenix_reaches_range_3(gap, strife):
    fight = skirmish([guardian(), samurai("ward")], rival("foe"))
    fight["ward"].position = -gap
    assert fight.check("ward", "melee", "air", 2, STRAINED, reaction="yes").strife == strife


def test_way_of_the_phoenix_can_take_the_fire_out_of_a_foes_blow():
    fight = skirmish(guardian(rank=2), rival("foe"))
    fight.act("foe", "strike:shiba", "fire", STRAINED, reaction="yes")
    assert fight["shiba"].wounds == 4 + (3 - 2)


def test_stand_of_honor_strikes_and_stops_each_foe_who_comes_in_reach():
    fight = skirmish(guardian(void_points=1), [rival("foe"), rival("other")], range=3)
    fight.act("shiba", "stand-of-honor", "earth")
    fight.run(stride(fight.game, fight["foe"], 2))
    assert not asked(fight, "interrupt")
    fight.run(stride(fight.game, fight["foe"], 1), FOUR["roll"], "success")
    fight.run(stride(fight.game, fight["other"], 1), dice(2))
    assert (tns(fight, "shiba"), fight["shiba"].void_points) == ([3, 3], 0)
    assert [(fight[n].wounds, fight.has(n, "immobilized")) for n in ("foe", "other")] == [
        (4 + 1, True),
        (0, False),
    ]
    fight.act("shiba", "hold")
    assert not fight.has("shiba", "holding-the-line")


@pytest.mark.parametrize(
    ("flaw", "tags", "rerolls"),
    [
        ("bluntness", ("scheme",), 2 + 3),
        ("unfinished-grief", ("scheme", "family"), 3),
        ("bluntness", ("attack",), 2),
    ],
)
def test_weakness_is_my_strength_rerolls_a_further_die_for_each_rank(flaw, tags, rerolls):
    bayushi = samurai("bayushi", "weakness-is-my-strength", rank=3, void_points=1)
    scene = narrative(bayushi, rival("foe", flaw, known=[flaw]))
    again = Answer(tuple(str(number + 1) for number in range(rerolls)))
    check = scene.check(
        "bayushi", "courtesy", "air", 2, targets=["foe"], tags=tags, extras=[f"exploit-{flaw}"],
        reroll=again, then=[dice(2)],
    )  # fmt: skip
    assert (asked(scene, "reroll")[0].max, check.success, bayushi.void_points) == (rerolls, True, 0)


def test_weakness_is_my_strength_notices_a_weakness_first():
    scene = narrative(samurai("bayushi", "weakness-is-my-strength"), rival("foe", "keen-sight", "greed"))
    scene.check("bayushi", "courtesy", "air", 2, dice(0, 1), targets=["foe"], spend={"observe": "foe"})
    assert scene["foe"].known == ["greed"]


def liar():
    scene = narrative(samurai("bayushi", "little-truths", "bluntness"), rival("foe", void_points=1))
    scene.check("bayushi", "courtesy", "air", 2, targets=["foe"], tags=["deceit"])
    return scene, scene.game.catalogue.abilities[scene["bayushi"].effect("false-trait").detail]


def test_little_truths_ruins_whoever_exploits_the_false_trait():
    scene, false = liar()
    assert "interpersonal" in false.types
    bait = {"targets": ["bayushi"], "extras": [f"exploit-{false.id}"]}
    preview = Attempt(scene.game, scene["foe"], "courtesy", 1, false.ring, [scene["bayushi"]]).work_out(
        "", bait["extras"]
    )
    assert not preview.doomed
    check = scene.check("foe", "courtesy", false.ring, 1, dice(3), **bait)
    assert (check.success, check.shortfall, scene.has("foe", "disoriented")) == (False, 3, True)
    assert (scene["foe"].strife, scene["foe"].void_points) == (3, 0)


def test_little_truths_does_not_survive_clear_evidence():
    scene, false = liar()
    scene["bayushi"].known.append("bluntness")
    assert scene.check(
        "foe", "courtesy", false.ring, 1, dice(1), targets=["bayushi"], extras=[f"exploit-{false.id}"]
    ).success


@pytest.mark.parametrize(("ambushed", "more"), [("foes", 2), (None, 0)])
def test_the_path_of_shadows_adds_the_rank_against_the_unaware(ambushed, more):
    fight = skirmish(samurai("shosuro", "the-path-of-shadows", rank=2), rival("foe"), ambushed=ambushed)
    fight.game.conflict.round, fight.game.conflict.queue = 1, ["foe"]
    fight.act("shosuro", "strike:foe", roll="success success+opportunity opportunity", spend={"critical": 1})
    assert (fight["foe"].wounds, severities(fight)) == (4 + more, [7 + more])


def test_the_final_silence_kills_a_minion_within_range_2_as_each_turn_ends():
    foes = [npc("bandit", name) for name in ("near", "next", "far", "beyond")]
    fight = skirmish(samurai("shosuro", SILENCE), [*foes, rival("chief")], range=2, lethal=True)
    fight["far"].position, fight["beyond"].position = 4, 5
    assert fight.tn("shosuro", SILENCE, "air") == 4
    fight.act("shosuro", SILENCE, "air", **FOUR, reaction="near")
    assert [fight.has(foe.id, "marked-for-silence") for foe in foes] == [True, True, True, False]
    fight.act("shosuro", "hold")
    fight.act("shosuro", "hold")
    assert [who.id for who in fight.game.present] == ["shosuro", "far", "beyond", "chief"]


def test_the_final_silence_kills_every_guard_in_a_story():
    guards = [npc("ashigaru", "one"), npc("ashigaru", "two")]
    scene = narrative(
        samurai("shosuro", SILENCE), [*guards, rival("lord")], choices=(obstacle("stealth", tn=3),)
    )
    scene.act("shosuro", SILENCE, "air", **FOUR)
    assert ([who.id for who in scene.game.present], scene["shosuro"].honor) == (
        ["shosuro", "lord"],
        50 - 2 * 5,
    )
    assert choices(scene)["try"].check("earth").tns == [3 - 2]


def outrider(*gear, **numbers):
    return samurai("shinjo", SADDLE, RETURN, gear=("katana", *gear), rank=2, **numbers)


def test_born_in_the_saddle_lowers_one_tn_a_scene_by_the_rank():
    scene = narrative(outrider("warhorse"))
    tried = [("poetry",), ("running",), ("running",)]
    assert [
        scene.check("shinjo", "fitness", "air", 4, tags=tags, extras=[SADDLE]).tn.total for tags in tried
    ] == [4, 2, 4]


def test_born_in_the_saddle_needs_the_horse_to_be_there():
    for arena, gear, tn in ((skirmish, ("pony",), 1), (skirmish, (), 2), (duel, ("pony",), 2)):
        assert arena(outrider(*gear), rival("foe")).tn("shinjo", "strike:foe", extras=[SADDLE]) == tn


@pytest.mark.parametrize("gear", [("warhorse",), ()])
def test_i_will_always_return_brings_the_steed_next_round_even_if_it_was_lost(gear):
    fight = skirmish(outrider(*gear), rival("foe"))
    fight.act("shinjo", [(RETURN, ""), "hold"])
    assert not fight.has("shinjo", "riding")
    fight.begin_round()
    assert (fight["shinjo"].effect("riding").detail, fight["shinjo"].item("warhorse").count) == (
        "warhorse",
        1,
    )
    fight.end_scene()
    assert RETURN not in fight.moves("shinjo")


def test_i_will_always_return_brings_the_horse_into_a_duel():
    fight = duel(outrider("pony"), rival("foe"))
    fight.act("shinjo", [(RETURN, ""), "hold"])
    fight.begin_round()
    assert fight.tn("shinjo", "strike:foe", extras=[SADDLE]) == 1
