import pytest

from engine.character.conditions import inflict
from engine.character.strife import gain_strife
from engine.conflict.judging import judge, points
from engine.conflict.turn import take_turn
from scenes import conflict
from tests.kit import duel, rival, samurai

HIT = "success success "
CRITICAL = "success+opportunity success+opportunity"


def bout(objective="first-blood", aki=None, foe=None, **scene):
    return duel(samurai("aki", **aki or {}), rival("foe", **foe or {}), objective=objective, **scene)


def tally(fight, name):
    return points(fight.game, fight.game.conflict.duels[0], fight[name]).total


def opening(fight):
    fight.game.conflict.round = 1
    return fight


def test_duelists_stand_at_range_two_and_reach_each_other_with_anything():
    fight = bout(aki={"gear": ("jitte",)}, weapon="jitte")
    assert abs(fight["aki"].position - fight["foe"].position) == 2
    fight.act("aki", "strike:foe", roll=HIT)
    assert (fight["foe"].wounds, fight["aki"].position) == (1, 0)


def test_the_staredown_buys_initiative_with_strife_for_one_round():
    fight = bout(aki={"initiative": 5}, foe={"initiative": 7})
    fight.begin_round(staredown=[("bid", "4"), ("bid", "1")])
    assert (fight.game.conflict.queue, fight["aki"].strife, fight["foe"].strife) == (["aki", "foe"], 4, 1)
    assert [way.id for way in fight.asked[0].option("bid").ways] == [str(bid) for bid in range(1, 13)]
    fight.begin_round()
    assert fight.game.conflict.queue == ["foe", "aki"]


def test_the_second_bidder_cannot_tell_what_the_first_has_bid():
    prompts = set()
    for bid in ("still", ("bid", "9")):
        fight = bout()
        fight.begin_round(staredown=bid)
        prompts.add((fight.asked[1].prompt, str(fight.asked[1].options)))
    assert len(prompts) == 1


def test_tied_initiative_goes_to_the_lower_honor():
    fight = bout(foe={"honor": 49})
    fight.begin_round()
    assert fight.game.conflict.queue == ["foe", "aki"]


def test_center_hardens_the_next_attack_only():
    fight = bout()
    assert fight.tn("aki", "center") == 1
    fight.act("aki", "center", roll=HIT, predict="air")
    assert fight.tn("foe", "strike:aki") == 2 + 2 + 1
    fight.act("foe", "strike:aki")
    assert fight.tn("foe", "strike:aki") == 2


def test_center_ends_at_the_start_of_the_next_turn():
    fight = bout()
    fight.act("aki", "center", roll="success", predict="air")
    fight.act("aki", "hold")
    assert fight.tn("foe", "strike:aki") == 2
    fight.act("foe", "strike:aki", "air")
    assert fight["foe"].strife == 0


@pytest.mark.parametrize(
    ("roll", "ring", "strife"), [("success", "fire", 3), ("success", "earth", 0), ("", "fire", 0)]
)
def test_center_gives_three_strife_for_a_ring_guessed(roll, ring, strife):
    fight = bout()
    fight.act("aki", "center", roll=roll, predict="fire")
    fight.act("foe", "provoke", ring)
    assert fight["foe"].strife == strife


def test_provoke_eases_one_attack_until_the_end_of_the_next_turn():
    fight = bout(aki={"void": 4})
    assert fight.tn("aki", "provoke") == 3
    fight.act("aki", "provoke", roll="success " * 4)
    fight.act("foe", "center", roll="success", predict="air")
    assert fight.tn("aki", "strike:foe") == 2 + 2 - 2
    fight.act("aki", "hold")
    assert fight.tn("aki", "strike:foe") == 2 + 2


def test_a_finishing_blow_comes_after_strife_and_before_opportunity_and_the_action_then_goes_on():
    fight = bout(aki={"strife": 12})
    fight.act("aki", "strike:foe", "air", "success+strife success opportunity", interrupt="strike:aki")
    kinds = [asked.kind for asked in fight.asked]
    assert kinds.index("interrupt") < kinds.index("spend")
    assert fight["foe"].wounds == 4


@pytest.mark.parametrize(("drawn", "severity"), [((), 2 * 5 + 1), (("foe",), 2 * 7 + 1)])
def test_a_finishing_blow_is_twice_deadliness_plus_bonus_successes_and_its_damage_too(drawn, severity):
    fight = bout("death").draw(*drawn)
    fight.run(gain_strife(fight.game, fight["aki"], 13, "nerves"), HIT + "success", interrupt="strike:aki")
    assert fight["aki"].wounds == 4 + 1
    assert f"(severity {severity})" in fight.told


def test_a_finishing_blow_that_meets_the_objective_ends_the_duel_at_once():
    fight = bout("first-strike", aki={"strife": 12})
    fight.act("aki", "strike:foe", "earth", "success+strife success", then=[HIT], interrupt="strike:aki")
    assert (fight["foe"].wounds, fight.game.conflict.result) == (0, "defeat")


def test_a_finishing_blow_can_interrupt_a_finishing_blow():
    fight = bout("first-strike", aki={"strife": 12}, foe={"strife": 12})
    fight["foe"].stance = "earth"
    rolls = ["success+strife success", HIT]
    fight.act(
        "aki", "strike:foe", "earth", "success+strife", then=rolls, interrupt=["strike:aki", "strike:foe"]
    )
    assert (fight["aki"].wounds, fight["foe"].wounds, fight.game.conflict.result) == (0, 4, "victory")


def test_there_is_one_finishing_blow_for_each_crossing_of_composure():
    fight = bout(aki={"strife": 13})
    fight.run(gain_strife(fight.game, fight["aki"], 2, "more"))
    assert fight.asked == []


def test_when_both_break_in_the_staredown_the_quicker_strikes_first():
    fight = bout(aki={"strife": 12, "initiative": 5}, foe={"strife": 12, "initiative": 6})
    fight.begin_round(staredown=[("bid", "1"), ("bid", "1")], interrupt=["pass", "pass"])
    assert [asked.owner.id for asked in fight.asked if asked.kind == "interrupt"] == ["foe", "aki"]


def test_first_strike_ends_with_the_round_so_the_other_may_answer():
    fight = bout("first-strike")
    fight.act("aki", "strike:foe", roll=HIT)
    assert not fight.game.conflict.result
    fight.act("foe", "strike:aki", roll=HIT + "success")
    fight.end_round()
    assert (tally(fight, "aki"), tally(fight, "foe"), fight.game.conflict.result) == (
        3 + 3 + 4,
        3 + 5,
        "victory",
    )


def test_a_hit_that_armor_stops_is_no_first_strike():
    fight = bout("first-strike", foe={"gear": ("katana", "lacquered-armor")})
    fight.act("aki", "strike:foe", roll=HIT)
    fight.end_round()
    assert not fight.game.conflict.result


@pytest.mark.parametrize(
    ("objective", "wounds", "result"),
    [("first-blood", 8, ""), ("first-blood", 9, "victory"), ("death", 9, "")],
)
def test_first_blood_needs_incapacitation_and_death_needs_more(objective, wounds, result):
    fight = bout(objective, foe={"wounds": wounds})
    fight.act("aki", "strike:foe", roll=HIT)
    fight.end_round()
    assert fight.game.conflict.result == result


@pytest.mark.parametrize(("objective", "asked"), [("first-blood", False), ("death", True)])
def test_a_fallen_duelist_can_concede_only_where_the_duel_would_go_on(objective, asked):
    fight = bout(objective, foe={"wounds": 9})
    fight.act("aki", "strike:foe", roll=HIT)
    fight.run(take_turn(fight.game, fight["foe"], conflict.PROCEDURES["duel"].moves), action="yield")
    assert bool(fight["foe"].out) == asked


def test_a_kill_in_a_duel_to_the_death_is_fourteen_points():
    fight = bout("death")
    fight.run(inflict(fight.game, fight["foe"], "dying", rounds=3))
    fight.end_round()
    assert (tally(fight, "aki"), fight.game.conflict.result) == (3 + 14, "victory")
    fight.run(conflict.resolution(fight.game))
    assert fight["foe"].dead


def test_the_judges_count_the_worst_critical_strike_after_reductions_and_dock_an_outburst():
    fight = bout(aki={"strife": 13})
    fight.act("aki", "strike:foe", roll=CRITICAL, then=[HIT], spend={"critical": 1}, outburst="remark")
    assert tally(fight, "aki") == 3 + 4 + (7 - 2) - 2


@pytest.mark.parametrize(
    ("margin", "verdict", "glory"),
    [
        (0, "no victor", 0),
        (1, "narrow", 0),
        (2, "clear", 0),
        (3, "absolute", 1),
        (4, "absolute", 1),
        (5, "no contest", 7),
    ],
)
def test_the_margin_of_victory_and_its_glory(margin, verdict, glory):
    fight = bout(foe={"glory": 75})
    (held,) = fight.game.conflict.duels
    held.scores["aki"].wounds, held.scores["foe"].wounds = 2 + margin, 2
    assert fight.run(judge(fight.game, held)) is (fight["aki"] if margin else None)
    assert verdict in fight.told
    assert fight["aki"].glory == 40 + glory


def test_conceding_loses_without_shame():
    fight = bout()
    fight.act("aki", "strike:foe", roll=HIT)
    fight.act("aki", "yield")
    assert (fight.game.conflict.result, fight["aki"].honor, fight["aki"].glory) == ("yielded", 50, 40)


@pytest.mark.parametrize(("choice", "after"), [("live", (False, 30, 10)), ("die", (True, 50, 40))])
def test_outliving_a_duel_to_the_death_costs_twenty_honor_and_thirty_glory(choice, after):
    fight = bout("death")
    fight.act("aki", "yield")
    fight.run(conflict.resolution(fight.game), aftermath=choice)
    assert (fight["aki"].dead, fight["aki"].honor, fight["aki"].glory) == after


def test_a_hero_left_dying_by_a_lesser_duel_is_saved():
    fight = bout()
    fight.run(inflict(fight.game, fight["aki"], "dying", rounds=1))
    fight.end_round()
    fight.run(conflict.resolution(fight.game))
    assert fight["aki"].able
    assert not fight.has("aki", "dying")


@pytest.mark.parametrize(("public", "glory"), [(False, 40), (True, 36)])
def test_the_wrong_weapon_costs_honor_rank_and_in_public_glory_rank_once(public, glory):
    fight = bout(public=public)
    moves = fight.moves("aki")
    assert (len(moves["strike:foe"].forfeits), len(moves["strike:foe:kick"].forfeits)) == (0, 1 + public)
    for _ in range(2):
        fight.act("aki", "strike:foe:kick")
    assert (fight["aki"].honor, fight["aki"].glory) == (45, glory)


def test_the_agreed_weapon_is_lent_to_one_who_lacks_it():
    fight = bout(weapon="yumi")
    fight.act("aki", "strike:foe", roll=HIT)
    assert (fight["foe"].wounds, fight["aki"].honor) == (5, 50)
    fight.act("foe", "yield")
    fight.run(conflict.resolution(fight.game))
    assert not fight["aki"].item("yumi")


def test_a_secret_purpose_forfeits_twice_honor_rank_and_fighting_on_for_it_loses_the_duel():
    fight = opening(bout("first-strike"))
    fight.act("aki", [("intend-death", ""), "strike:foe"], roll=HIT)
    assert fight["aki"].honor == 50 - 10
    fight.end_round(press_on="press")
    assert not fight.game.conflict.result
    fight.run(inflict(fight.game, fight["foe"], "dying", rounds=3))
    fight.end_round()
    assert fight.game.conflict.result == "defeat"


def test_a_foe_with_a_secret_purpose_fights_on_past_the_terms():
    fight = bout("first-strike", intent="death")
    fight.act("foe", "strike:aki", roll=HIT)
    fight.end_round()
    assert (fight.game.conflict.result, fight.game.conflict.duels[0].objective) == ("", "death")


def test_talking_a_foe_down_keeps_the_honor_staked_on_it():
    fight = opening(bout(foe={"air": 1, "fire": 1, "water": 1}))
    fight.act("aki", [("intend-mercy", ""), "hold"])
    assert [stake.honor for stake in fight["aki"].stakes] == [10]
    for _ in range(2):
        fight.act("aki", "talk-down", roll=HIT)
    assert (fight.game.conflict.result, fight["aki"].honor, fight["aki"].stakes) == ("victory", 50, [])


def test_wounding_the_foe_loses_the_honor_staked_on_mercy():
    fight = opening(bout("first-strike"))
    fight.act("aki", [("intend-mercy", ""), "strike:foe"], roll=HIT)
    fight.end_round()
    assert fight["aki"].honor == 40


def test_from_round_four_each_round_without_an_attack_strains_both_more():
    fight = bout()
    strife = []
    for number in (3, 4, 5, 6):
        fight.game.conflict.round = number
        fight.act("aki", "strike:foe" if number == 5 else "hold")
        fight.end_round()
        strife.append((fight["aki"].strife, fight["foe"].strife))
    assert strife == [(0, 0), (1, 1), (1, 1), (3, 3)]


def test_an_action_is_lost_if_its_own_opportunity_brings_on_the_blow_that_fells_you():
    fight = bout("death", aki={"strife": 12, "wounds": 10}, foe={"strife": 12})
    fight["foe"].stance = "earth"
    fight.act(
        "aki", "center", "fire", "success opportunity", then=["success+strife", HIT],
        spend={"inflame": "foe"}, interrupt=["strike:foe", "strike:aki"],
    )  # fmt: skip
    assert not fight["aki"].able
    assert "predict" not in [asked.kind for asked in fight.asked]
