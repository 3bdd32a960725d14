import pytest

from engine.character import honor
from engine.character.stats import stat
from engine.story.script import Outcome
from tests.content.techniques.shuji.court import TALK, battle, hits, intrigue, master, menu, preview, task
from tests.kit import narrative, rival, samurai, skirmish


def test_sensational_distraction_moves_vigilance_both_ways():
    play = intrigue([samurai("aki", "sensational-distraction"), samurai("ben")], rival("foe"))
    play.act("aki", TALK, "fire", hits(0, 2), spend={"sensational-distraction": 2})
    assert [stat(play.game, play["foe"], "vigilance", play[name]) for name in ("aki", "ben")] == [
        3 + 2,
        3 - 2,
    ]


def test_sensational_distraction_is_not_offered_to_someone_alone():
    play = intrigue(samurai("aki", "sensational-distraction"), rival("foe"))
    play.act("aki", TALK, "fire", hits(0, 2))
    assert "sensational-distraction" not in play.offered()


def test_stirring_the_embers_rerolls_three_for_each_stirred_distinction():
    play = intrigue(samurai("aki", "stirring-the-embers", "keen-sight", "seasoned", "ally"), rival("foe"))
    spend = [("stirring-the-embers", "aki-keen-sight"), ("stirring-the-embers", "aki-seasoned")]
    play.act("aki", TALK, "fire", hits(0, 2), spend=spend)
    rerolls = [preview(play, tags=tags).pool.reroll for tags in (["sight"], ["sight", "memory"], ["gift"])]
    assert rerolls == [3, 6, 2]


def test_truth_burns_through_lies_names_the_test_and_eases_it():
    choices = (task("idle"), task("ledger", "commerce", success=Outcome(clue="short")))
    play = narrative(samurai("aki", "truth-burns-through-lies"), rival("foe"), choices=choices)
    play.check(
        "aki", "sentiment", "fire", 1, hits(1, 1), targets=["foe"], spend={"truth-burns-through-lies": 1}
    )
    assert "“Ledger”" in play.told
    assert [move.check("water").tn.total for move in menu(play).values()] == [3, 3 - 1]


def test_truth_burns_through_lies_finds_the_teller_out_when_nothing_can_be_tested():
    play = narrative(samurai("aki", "truth-burns-through-lies"), rival("foe", facts={"secret": "Was there"}))
    play.check(
        "aki", "sentiment", "fire", 1, hits(1, 1), targets=["foe"], spend={"truth-burns-through-lies": 1}
    )
    assert "secret" in play["foe"].known


def test_fanning_the_flames_dazes_for_one_and_enrages_for_two():
    play = intrigue(samurai("aki", "fanning-the-flames"), rival("foe"))
    play.act("aki", TALK, "fire", hits(0, 3), spend={"fan-dazed": "foe", "fan-enraged": "foe"})
    assert play.has("foe", "dazed") and play.has("foe", "enraged")


def test_fanning_the_flames_breaks_on_earth_stance():
    play = intrigue(samurai("aki", "fanning-the-flames"), rival("foe"))
    play["foe"].stance = "earth"
    play.act("aki", TALK, "fire", hits(0, 3))
    assert "fan-dazed" not in play.offered()


def test_lightning_raid_quickens_the_next_round_and_strikes():
    fight = skirmish([master("lightning-raid", gear=("katana",)), samurai("ben")], rival("foe")).draw("aki")
    fight.act(
        "aki", "lightning-raid", "fire", hits(4, 1), spend={"raid": 1}, interrupt="strike:foe", then=[hits(2)]
    )
    assert (fight["foe"].wounds, fight["ben"].initiative) == (4, 0)
    fight.begin_round()
    assert [fight[name].initiative for name in ("aki", "ben", "foe")] == [5 + 1, 5 + 1, 0]
    assert "lightning-raid" not in fight.moves("aki")


def test_lightning_raid_panics_an_army_and_assaults():
    field = battle(master("lightning-raid"), rival("foe"))
    field.act(
        "aki",
        "lightning-raid",
        "fire",
        hits(4, 1),
        spend={"raid": 1},
        interrupt="assault:foe",
        then=[hits(4)],
    )
    theirs = field.game.conflict.armies["foes"]
    assert theirs.panic == 5 + 1
    assert theirs.attrition > 0


@pytest.mark.parametrize(("status", "extra"), [(30, 1), (31, 3)])
def test_dazzling_performance_is_worth_more_before_a_superior(status, extra):
    play = narrative(samurai("aki", "dazzling-performance"), rival("foe", status=status))
    check = play.check("aki", "performance", "fire", 1, hits(0, 3), spend={"dazzling-performance": extra})
    assert check.opportunities == 3 - extra
    assert len(play.asked[-1 if extra == 3 else -2].option("dazzling-performance").ways) == (
        3 if extra == 3 else 0
    )
    play.run(honor.change(play.game, play["aki"], "glory", 3, "applause"))
    assert play["aki"].glory == 40 + 3 + extra


def test_rallying_cry_adds_a_kept_die_once_and_daunts_the_enemy():
    fight = skirmish([master("rallying-cry"), samurai("ben")], [rival("foe"), rival("two")])
    fight.act("aki", "rallying-cry", "fire", hits(2, 2), spend={"daunt": 2})
    assert (fight["foe"].strife, fight["two"].strife) == (2, 2)
    check = fight.check("ben", "fitness", "earth", 1)
    assert (check.opportunities, check.strife) == (1, 1)
    assert fight.check("ben", "fitness", "earth", 1).opportunities == 0


def test_rallying_cry_rouses_one_cohort_and_panics_the_enemy():
    field = battle([master("rallying-cry"), samurai("ben")], rival("foe"))
    field.act("aki", "rallying-cry:aki", "fire", hits(2, 2), spend={"daunt": 2}, whom="ben")
    assert field.game.conflict.armies["foes"].panic == 2
    assert (field.has("ben", "roused"), field.has("aki", "roused")) == (True, False)


def test_sear_the_wound_makes_a_known_disadvantage_apply_to_everything():
    play = intrigue(samurai("aki", "sear-the-wound"), rival("foe", "greed", "aloof", known=["greed"]))
    play.act("aki", TALK, "fire", hits(0, 1), spend={"sear-the-wound": "foe-greed"})
    assert [way.id for way in play.asked[-1].option("sear-the-wound").ways] == ["foe-greed"]
    assert preview(play, "foe", "melee", targets=()).pool.reroll == -2


def test_sensational_distraction_takes_as_many_opportunities_as_are_rolled():
    play = intrigue([samurai("aki", "sensational-distraction", fire=4), samurai("ben")], rival("foe"))
    play.act("aki", TALK, "fire", hits(0, 4), spend={"sensational-distraction": 4})
    assert stat(play.game, play["foe"], "vigilance", play["aki"]) == 3 + 4
