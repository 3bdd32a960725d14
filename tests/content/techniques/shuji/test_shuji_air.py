import pytest

from engine.character import honor
from engine.character.sheet import Stake
from engine.story.script import Aim, Outcome
from tests.content.techniques.shuji.court import (
    TALK,
    battle,
    do,
    dull,
    hits,
    intrigue,
    master,
    menu,
    preview,
    tn,
)
from tests.kit import downtime, narrative, rival, samurai, skirmish

RUMOR = Aim("rumor", "to spread it", points=30)


def test_cadence_costs_one_for_a_friend_who_knows_it():
    play = intrigue([samurai("aki", "cadence"), samurai("ben", "cadence")], rival("foe"))
    play.act("aki", TALK, "air", hits(0, 1), spend={"cadence": "ben"})
    assert "cadence-stranger" not in play.offered()
    assert preview(play, "ben").keep.total == 3 + 1


def test_cadence_costs_two_for_anyone_else():
    play = intrigue(samurai("aki", "cadence"), rival("foe"))
    play.act("aki", TALK, "air", hits(0, 2), spend={"cadence-stranger": "foe"})
    assert tn(play) == 4 - 1


def test_artisans_appraisal_reads_a_ring_but_not_its_curses():
    foe = rival("foe", "bluntness", "shadowlands-taint-air", "greed", air=4, demeanor="gruff")
    play = narrative(samurai("aki", "artisans-appraisal"), foe)
    play.check(
        "aki", "aesthetics", "air", 1, hits(1, 2), spend={"appraise-foe": "air", "appraise-demeanor": "foe"}
    )
    assert "Air 4" in play.told
    assert {"bluntness", "demeanor"} <= set(foe.known)
    assert not {"shadowlands-taint-air", "greed"} & set(foe.known)


def test_feigned_opening_eases_one_attack_on_each_target():
    fight = skirmish(master("feigned-opening"), [dull(), dull("two"), rival("sharp")])
    fight.act("aki", "feigned-opening:foe", "air", hits(2, 1), spend={"feigned-opening-more": "two"})
    assert [way.id for way in fight.asked[-1].option("feigned-opening-more").ways] == ["two"]
    assert [tn(fight, targets=[name], tags=["attack"]) for name in ("foe", "two", "sharp")] == [2, 2, 4]
    fight.act("aki", "strike:foe")
    assert [tn(fight, targets=[name], tags=["attack"]) for name in ("foe", "two")] == [4, 4]


def test_feigned_opening_hides_a_cohort_in_battle():
    field = battle(master("feigned-opening"), dull(status=99))
    move = next(name for name in field.moves("aki") if name.startswith("feigned-opening"))
    field.act("aki", move, "air", hits(0, 2), spend={"elusive": 2})
    assert tn(field, "foe", "tactics", targets=["aki"], tags=["attack"]) == 4 + 2 + 1  # And Air stance.


def test_the_wind_blows_both_ways_swells_the_next_gain_only():
    play = intrigue(samurai("aki", "the-wind-blows-both-ways"), rival("foe"))
    play.act("aki", TALK, "air", hits(0, 2), spend={"talk-up": 2})
    for _ in range(2):
        play.run(honor.change(play.game, play["foe"], "glory", 3, "a deed"))
    assert play["foe"].glory == 40 + 5 + 3


def test_the_wind_blows_both_ways_swells_a_forfeit_or_a_stake():
    play = intrigue(samurai("aki", "the-wind-blows-both-ways"), rival("foe"))
    play.act("aki", TALK, "air", hits(0, 2), spend={"talk-down": 2})
    play.run(honor.change(play.game, play["foe"], "glory", -1, "a slip"))
    assert play["foe"].glory == 40 - 3
    play.act("aki", TALK, "air", hits(0, 1), spend={"talk-down": 1})
    honor.stake(play.game, play["foe"], Stake("boast", "a boast", glory=5))
    play.run(honor.settle(play.game, play["foe"], "boast", kept=False))
    assert play["foe"].glory == 37 - 6


def test_bend_with_the_storm_lends_a_false_distinction():
    play = intrigue(samurai("aki", "bend-with-the-storm"), [rival("foe"), rival("two")])
    play.act("aki", TALK, "air", hits(0, 1), spend={"bend-with-the-storm": "famously-wealthy"})
    assert preview(play, tags=["money"]).pool.reroll == 2
    assert preview(play, targets=["two"], tags=["money"]).pool.reroll == 0


def test_bend_with_the_storm_draws_their_aim_until_they_see_through_it():
    play = intrigue(samurai("aki", "bend-with-the-storm"), rival("foe"))
    play.act("aki", TALK, "air", hits(0, 1), spend={"bend-with-the-storm": "greed"})
    play["aki"].stance = "void"
    assert tn(play, "foe", targets=["aki"], tags=["scheme"]) == 4 + 1
    needle = next(name for name in play.moves("foe") if name.startswith("discredit:aki"))
    play.act("foe", needle, "fire", then=[hits(2)])
    assert play.has("aki", "feigning")
    play.act("foe", needle, "fire", then=[hits(3)])
    assert not play.has("aki", "feigning")


def test_whispers_of_court_scores_air_and_bonus_at_the_lowest_vigilance():
    play = intrigue(samurai("aki", "whispers-of-court"), [rival("sharp"), dull()], RUMOR)
    play.act("aki", next(m for m in play.moves("aki") if m.startswith("whispers")), "air", hits(3))
    assert play.game.conflict.objectives[0].points == 3 + 2
    assert (tn(play), tn(play, targets=["sharp"])) == (4 - 1, 4)


def test_whispers_of_court_hears_the_storys_rumor_once_a_scene():
    play = downtime(samurai("aki", "whispers-of-court"), rumors=(Outcome(set="one"), Outcome(set="two")))
    do(play, "whispers-of-court", hits(2, 1), spend={"another-rumor": 1})
    assert play.game.world.progress.flags == ["one"]
    assert "whispers-of-court" not in menu(play)


@pytest.mark.parametrize(("spend", "glory"), [({}, 39), ({"rustling-of-leaves": 1}, 40)])
def test_rustling_of_leaves_adds_two_to_the_tn_to_trace(spend, glory):
    play = narrative(samurai("aki", "rustling-of-leaves"), rival("foe", water=4))
    play.check(
        "aki", "courtesy", "air", 1, hits(1, 1), targets=["foe"], tags=["rumor", "scheme"], spend=spend
    )
    play.end_scene(hits(4))  # Vigilance 3, or 5 with the trail covered.
    assert play["aki"].glory == glory
    assert tn(play) == 4 + (not spend)


@pytest.mark.parametrize(
    ("name", "ring", "way", "seeming", "eased", "other"),
    [
        ("wolfs-proposal", "air", "lower", "Honor 20", "threat", "persuade"),
        ("bravado", "fire", "lower", "Glory 10", "deceit", "persuade"),
        ("regal-bearing", "water", "lower", "Status 0", "rumor", "authority"),
    ],
)
def test_a_pose_can_be_of_someone_lesser(name, ring, way, seeming, eased, other):
    play = intrigue(samurai("aki", name, gear=()), dull())
    play.act("aki", f"{name}:foe", ring, hits(3), seem=way)
    assert seeming in play.told
    assert (tn(play, tags=[eased]), tn(play, tags=[other])) == (4 - 2, 4)


def _posed(name, ring, standing, tag, doubt, needed):
    play = intrigue(master(name), [dull(**{standing: 90, doubt: 3}), dull("two", air=3)])
    move = play.moves("aki")[name]
    assert move.check(ring).tn.total == max(play.stat(who, "vigilance") for who in ("foe", "two"))
    play.act(
        "aki",
        name,
        ring,
        hits(move.check(ring).tn.total + 1, 1),
        seem="higher",
        spend={f"{name}-compare": "foe"},
    )
    assert f"{standing.title()} {getattr(play['aki'], standing) + 20}" in play.told
    assert f"{standing.title()} is higher than" in play.told
    assert tn(play, tags=[tag]) == tn(play, targets=["two"], tags=[tag]) == 4 - 1
    assert name not in play.moves("aki")
    play["foe"].stance = doubt
    play.act("aki", "appeal:foe:command", then=[hits(needed - 1)])
    assert play.has("foe", "taken-in")
    play.act("aki", "appeal:foe:command", then=[hits(needed)])
    assert (tn(play, tags=[tag]), tn(play, targets=["two"], tags=[tag])) == (4, 3)


def test_wolfs_proposal_feigns_honor_until_seen_through():
    _posed("wolfs-proposal", "air", "honor", "persuade", "fire", 2)


def test_bravado_feigns_glory_until_seen_through():
    _posed("bravado", "fire", "glory", "persuade", "water", 3)


def test_regal_bearing_feigns_status_until_seen_through():
    _posed("regal-bearing", "water", "status", "authority", "earth", 2)
