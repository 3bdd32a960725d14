import pytest

from engine.character import advantages
from scenes import conflict
from tests.content.techniques.shuji.court import battle, do, dull, hits, master, menu, preview, task, tn
from tests.kit import duel, narrative, rival, samurai, skirmish


def test_weight_of_duty_learns_a_fear_for_one_and_the_giri_for_two():
    foe = rival("foe", facts={"fear": "being late", "giri": "to keep the gate"})
    play = narrative(samurai("aki", "weight-of-duty"), foe)
    spend = {"weight-of-duty-fear": "foe", "weight-of-duty-giri": "foe"}
    check = play.check("aki", "command", "earth", 1, hits(0, 3), targets=["foe"], spend=spend)
    assert "being late" in play.told and "to keep the gate" in play.told
    assert check.opportunities == 0


@pytest.mark.parametrize(("lore", "cost"), [("oath", 1), ("secret", 2)])
def test_ancestry_unearthed_gives_a_hold_on_them_once(lore, cost):
    play = narrative(samurai("aki", "ancestry-unearthed"), rival("foe", facts={"secret": "Was adopted"}))
    check = play.check(
        "aki", "culture", "earth", 1, hits(0, 2), targets=["foe"], spend={f"ancestry-{lore}": 1}
    )
    assert (check.opportunities, tn(play)) == (2 - cost, 4 - cost)
    assert ("Was adopted" in play.told) == (lore == "secret")
    play.check("aki", "culture", "earth", 1, hits(0, 2), targets=["foe"])
    assert f"ancestry-{lore}" not in play.offered()


def test_ancestry_unearthed_earns_a_favor_for_three():
    play = narrative(samurai("aki", "ancestry-unearthed"), rival("foe"))
    play.check("aki", "courtesy", "earth", 1, hits(0, 3), targets=["foe"], spend={"ancestry-origin": 1})
    assert list(advantages.favors(play["aki"])) == ["foe"]


def test_honest_assessment_sets_disadvantages_aside():
    aki = master("honest-assessment", "bluntness", "aloof")
    play = narrative(aki, rival("foe"), choices=(task(tags=("deceit",)),))
    do(play, "honest-assessment:aki", hits(2, 3), spend={"another-flaw": 1, "advice": 1})
    assert preview(play, tags=["deceit", "peasants"]).pool.reroll == 0
    assert (tn(play, ring="air"), tn(play, ring="fire")) == (4 - 2, 4)


def test_honest_assessment_is_offered_only_where_it_helps_and_only_once():
    play = narrative(samurai("aki", "honest-assessment", "bluntness"), choices=(task(),))
    assert list(menu(play)) == ["task"]
    play = narrative(samurai("aki", "honest-assessment", "bluntness"), choices=(task(tags=("deceit",)),))
    do(play, "honest-assessment:aki", hits(1))
    assert list(menu(play)) == ["task"]
    assert menu(play)["task"].check("water").pool.reroll == -2


def test_stonewall_tactics_hinders_whatever_is_not_aimed_at_you():
    fight = skirmish([samurai("aki", "stonewall-tactics"), samurai("ben")], rival("foe"))
    fight.act("aki", "strike:foe", "earth", hits(0, 2), spend={"stonewall-tactics": 2})
    assert (fight.tn("foe", "strike:ben"), fight.tn("foe", "strike:aki")) == (2 + 2, 2)
    fight.act("aki", "hold")
    assert fight.tn("foe", "strike:ben") == 2


def test_civility_foremost_prices_an_attack_on_the_ward():
    fight = skirmish([master("civility-foremost"), samurai("ben")], [dull(), dull("two")])
    fight.act(
        "aki",
        "civility-foremost:foe",
        "earth",
        hits(2, 1),
        whom="ben",
        spend={"civility-foremost-more": "two"},
    )
    fight.act("foe", "strike:aki")
    assert (fight["foe"].honor, fight["foe"].strife) == (50, 0)
    fight.act("two", "strike:ben")
    assert (fight["two"].honor, fight["two"].strife) == (50 - 6, 5 + 1)
    fight.act("ben", "strike:foe")
    assert not fight.moves("foe")["strike:ben"].forfeits


def test_touchstone_of_courage_raises_composure_and_eases_strife():
    aki = master("touchstone-of-courage", command=3, earth=6)
    fight = skirmish([aki, samurai("ben", strife=8)], rival("foe"))
    fight.act("aki", "touchstone-of-courage", "earth", hits(4, 2), spend={"relief": 1})
    assert (fight.stat("ben", "composure"), fight["ben"].strife) == (12 + 6, 8 - 6)
    assert "touchstone-of-courage" not in fight.moves("aki")


def test_touchstone_of_courage_steadies_an_army():
    field = battle(master("touchstone-of-courage", earth=7), rival("foe"))
    ours = field.game.conflict.armies["heroes"]
    ours.panic, discipline = 10, ours.discipline
    field.act("aki", "touchstone-of-courage:aki", "earth", hits(5, 2), spend={"relief": 1})
    assert (ours.discipline, ours.panic) == (discipline + 7 + 1, 10 - 7)


@pytest.mark.parametrize(("spend", "kind"), [({}, "duel"), ({"calmer": 1}, "intrigue")])
def test_pillar_of_calm_calms_a_skirmish_at_the_highest_strife(spend, kind):
    fight = skirmish(master("pillar-of-calm"), [rival("foe", strife=3), rival("two", strife=1)])
    assert fight.tn("aki", "pillar-of-calm", "earth") == 3
    fight.act("aki", "pillar-of-calm", "earth", hits(3, 2), spend=spend)
    assert fight.run(conflict.resolution(fight.game)) == kind


def test_pillar_of_calm_must_reach_every_leader():
    foes = [rival(f"foe{n}") for n in range(4)]
    assert "pillar-of-calm" not in skirmish(samurai("aki", "pillar-of-calm"), foes).moves("aki")
    field = battle(samurai("aki", "pillar-of-calm", rank=4), rival("foe"))
    field.act("aki", next(m for m in field.moves("aki") if m.startswith("pillar")), "earth", hits(1))
    assert field.run(conflict.resolution(field.game)) == "skirmish"


def test_the_immovable_hand_of_peace_halts_a_duel_which_then_resumes():
    fight = duel(master("the-immovable-hand-of-peace", earth=6), rival("foe"), weapon="bokken")
    fight.act("aki", "the-immovable-hand-of-peace:foe", "earth", hits(6))
    assert fight.run(conflict.resolution(fight.game)) == "intrigue"
    for _ in range(1 + 1):
        assert not fight.game.conflict.becomes
        fight.begin_round()
        fight.end_round()
    assert fight.run(conflict.resolution(fight.game)) == "duel"
    assert "the-immovable-hand-of-peace:foe" not in fight.moves("aki")


@pytest.mark.parametrize(("spend", "becomes"), [({}, None), ({"halt-armies": 1}, "intrigue")])
def test_the_immovable_hand_of_peace_needs_an_opportunity_in_battle(spend, becomes):
    field = battle(master("the-immovable-hand-of-peace", earth=6), rival("foe"))
    move = next(name for name in field.moves("aki") if name.startswith("the-immovable"))
    field.act("aki", move, "earth", hits(5, 1), spend=spend)
    assert field.game.conflict.becomes == becomes
