"""Derived attributes, strife and the five outbursts."""

import pytest

from engine.character.outburst import break_if_overcome
from engine.character.sheet import Effect
from engine.character.strife import gain_strife
from engine.checks.check import Attempt
from engine.story.time import close_chapter
from tests.kit import narrative, rival, samurai, skirmish

# Interpersonal; physical; mental and physical.
BURDENS = ("bluntness", "old-wound", "squeamishness")


def snap(outburst, *abilities, **answers):
    play = narrative(samurai("aki", *abilities, strife=13), rival("foe"))
    play.run(break_if_overcome(play.game, play["aki"], play["foe"]), outburst=outburst, **answers)
    return play


def scheme_tn(play, actor, target):
    return (
        Attempt(play.game, play[actor], "command", 3, "air", [play[target]], frozenset({"scheme"}))
        .work_out()
        .tn.total
    )


def ignorable(play):
    return [option.id for option in play.asked[-1].options]


def test_derived_attributes():
    play = narrative(samurai("aki", air=1, earth=2, fire=5, water=4))
    assert [play.stat("aki", name) for name in ("resilience", "composure", "focus", "vigilance")] == [
        12,
        14,
        6,
        3,
    ]


@pytest.mark.parametrize(("strife", "breaks"), [(12, False), (13, True)])
def test_an_outburst_needs_more_strife_than_composure(strife, breaks):
    play = narrative(samurai("aki", strife=strife))
    play.run(break_if_overcome(play.game, play["aki"]))
    assert any(event.kind == "outburst" for event in play.game.events) == breaks


def test_there_is_one_outburst_a_scene():
    play = snap("compromise")
    play.run(break_if_overcome(play.game, play["aki"]), outburst="compromise")
    assert play["aki"].honor == 50 - 3
    play.end_scene()
    play["aki"].strife = 13
    play.run(break_if_overcome(play.game, play["aki"]), outburst="compromise")
    assert play["aki"].honor == 50 - 6


def test_in_a_conflict_the_outburst_waits_for_the_start_of_the_next_turn():
    fight = skirmish(samurai("aki", strife=12), rival("foe"))
    fight.act("aki", "strike:foe", "air", "success+strife")
    assert (fight["aki"].strife, fight["aki"].glory) == (13, 40)
    fight.act("aki", "strike:foe", outburst="remark")
    assert [asked.kind for asked in fight.asked[:2]] == ["outburst", "action"]
    assert fight["aki"].glory == 37


@pytest.mark.parametrize(("outburst", "standing"), [("compromise", (47, 40)), ("remark", (50, 37))])
def test_compromise_and_remark_cost_three_and_set_aside_an_interpersonal_or_mental_disadvantage(
    outburst, standing
):
    play = snap(outburst, *BURDENS, disadvantage="bluntness")
    assert (play["aki"].honor, play["aki"].glory) == standing
    assert "costs 3" in play.asked[0].option(outburst).note
    assert ignorable(play) == ["bluntness", "squeamishness"]
    assert play.check("aki", "courtesy", "air", 2, tags=["deceit"]).traits == []
    play.end_scene()
    assert play.check("aki", "courtesy", "air", 2, tags=["deceit"]).pool.reroll == -2


def test_exposing_a_weakness_reveals_it_and_eases_schemes():
    play = snap("expose", *BURDENS, disadvantage="old-wound")
    assert play["aki"].known == ["old-wound"]
    assert scheme_tn(play, "aki", "foe") == 2


def test_a_weakness_can_be_exposed_once_a_chapter():
    play = snap("expose", "bluntness")

    def may_expose():
        play.end_scene()
        play["aki"].strife = 13
        play.run(break_if_overcome(play.game, play["aki"]), outburst="remark")
        return not play.asked[0].option("expose").disabled

    assert not may_expose()
    close_chapter(play.game)
    assert may_expose()


def test_rage_challenges_someone_and_sets_aside_a_mental_or_physical_disadvantage():
    play = snap("rage", *BURDENS)
    assert play.has("aki", "enraged")
    assert play.game.world.progress.quarrel == ("aki", "foe")
    assert ignorable(play) == ["old-wound", "squeamishness"]


def test_rage_in_a_fight_must_attack_or_challenge_that_turn_only():
    fight = skirmish(samurai("aki", strife=13), rival("foe"))
    fight.act("aki", "strike:foe", outburst="rage")
    actions = {move.action for move in fight.asked[1].options if not move.disabled and not move.free}
    assert actions == {"strike", "challenge"}
    assert not fight.moves("aki")["hold"].disabled


def test_a_rage_that_came_first_leaves_someone_who_shuts_down_their_other_actions():
    fight = skirmish(samurai("aki", strife=13), rival("foe"))
    fight.act("aki", "hold", outburst="shut-down")
    fight["aki"].effects.insert(0, Effect("lashing-out"))
    moves = fight.moves("aki")
    assert moves["strike:foe"].disabled and not moves["hold"].disabled


def test_shutting_down_bars_attacks_and_schemes_and_hardens_you_to_schemes():
    fight = skirmish(samurai("aki", strife=13), rival("foe"))
    fight.act("aki", "hold", outburst="shut-down")
    moves = fight.moves("aki")
    assert [bool(moves[name].disabled) for name in ("strike:foe", "challenge:foe", "guard:aki")] == [
        True,
        True,
        False,
    ]
    assert (scheme_tn(fight, "foe", "aki"), fight.tn("foe", "strike:aki")) == (4, 2)
    assert (fight["aki"].honor, fight["aki"].glory) == (50, 40)


@pytest.mark.parametrize(
    ("demeanor", "name"),
    [
        ("assertive", "Become Enraged"),
        ("shrewd", "Expose a Weakness"),
        ("ambitious", "Compromise or Flee"),
        ("gruff", "Inappropriate Remark"),
        ("detached", "Shut Down"),
    ],
)
def test_an_npc_has_the_outburst_of_their_demeanor(demeanor, name):
    play = narrative(samurai("aki"), rival("foe", strife=13, demeanor=demeanor, outburst=""))
    play.run(break_if_overcome(play.game, play["foe"], play["aki"]))
    assert name in play.told


@pytest.mark.parametrize(("before", "gained"), [(10, 1), (9, 0), (13, 0)])
def test_an_outburst_that_an_anxiety_caused_gives_a_void_point(before, gained):
    play = narrative(samurai("aki", "squeamishness", strife=before))
    play.check("aki", "medicine", "air", 2, tags=["blood"])
    assert play["aki"].void_points == 0
    play.run(break_if_overcome(play.game, play["aki"]), outburst="remark")
    assert play["aki"].void_points == gained


def test_a_scenes_end_sheds_the_water_ring():
    play = narrative(samurai("aki", water=2, strife=9))
    play.end_scene()
    assert play["aki"].strife == 7


def test_after_an_outburst_strife_first_falls_to_half_composure():
    play = snap("remark")
    play.run(gain_strife(play.game, play["aki"], 9, "more"))
    play.end_scene()
    assert play["aki"].strife == 12 // 2 - 3


@pytest.mark.parametrize("held", [0, 3])
def test_a_chapter_begins_with_one_void_point(held):
    play = narrative(samurai("aki", void_points=held))
    close_chapter(play.game)
    assert play["aki"].void_points == 1
