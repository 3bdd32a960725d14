"""Intrigues. Unless a test says otherwise, Status is 30, Focus 6, Vigilance 3 and Composure 12."""

import pytest

from engine.conflict.kinds import PROCEDURES
from engine.story.script import Aim
from scenes.conflict import assessment
from tests.kit import intrigue, npc, rival, samurai

APPEAL = "appeal:lord:games"


def hits(number):
    return " ".join(["success"] * number)


def master(name, kind=samurai, **numbers):
    """Keeps five dice."""
    return kind(name, void=5, **numbers)


def appeal(target="lord", **fields):
    return Aim("appeal", "to be heard", target, **fields)


def test_assessment_is_a_tn_1_sentiment_check():
    talk = intrigue(samurai("aki"), rival("lord"))
    talk.run(assessment(talk.game), assess=["water", "earth"])
    check = next(event for event in talk.game.events if event.kind == "check")
    assert (check.skill, check.tn) == ("sentiment", 1)


@pytest.mark.parametrize(("status", "suited"), [(20, "command"), (40, "courtesy"), (30, "games")])
def test_persuade_is_against_vigilance_less_1_for_the_skill_that_suits_their_status(status, suited):
    talk = intrigue(samurai("aki", performance=0), rival("lord", status=status))
    tns = {skill: talk.tn("aki", f"appeal:lord:{skill}") for skill in ("command", "courtesy", "games")}
    assert tns == {skill: 3 - (skill == suited) for skill in tns}


def court(*aims, hero=None, foe=None, **scene):
    return intrigue(
        hero or master("aki", performance=0), foe or master("lord", rival, performance=0), *aims, **scene
    )


def test_persuade_is_a_scheme_so_air_stance_makes_it_harder():
    talk = court()
    talk["lord"].stance = "air"
    assert talk.tn("aki", APPEAL) == 3


def test_a_skill_with_fewer_ranks_and_no_better_tn_is_not_offered():
    talk = intrigue(samurai("aki", courtesy=3, command=1, games=0, performance=0), rival("lord", status=50))
    assert [name for name in talk.moves("aki") if name.startswith("appeal")] == ["appeal:lord:courtesy"]


@pytest.mark.parametrize(("successes", "points"), [(1, 0), (2, 1), (5, 4)])
def test_a_success_gives_1_point_and_1_for_each_bonus_success(successes, points):
    talk = court()
    talk.act("aki", APPEAL, roll=hits(successes))
    assert talk.game.conflict.objectives[0].points == points


def test_friends_pool_their_points_and_assist_each_other():
    talk = intrigue([master("aki", performance=0), master("ben", performance=0)], rival("lord"))
    talk.act("ben", "assist:aki")
    assert talk.moves("aki")[APPEAL].check("void").pool.keep == 6
    talk.act("aki", APPEAL, roll=hits(3))
    talk.act("ben", APPEAL, roll=hits(2))
    assert talk.game.conflict.objectives[0].points == 2 + 1


@pytest.mark.parametrize(
    ("aim", "heroes", "needed"),
    [
        (appeal(), 1, 12),
        (appeal(stubbornness=3), 1, 18),
        (appeal(points=8), 3, 16),
        (Aim("discern", "to know", "lord"), 1, 6),
        (Aim("rumor", "to gossip"), 1, 8),
        (Aim("rumor", "to gossip", points=5), 3, 5),
    ],
)
def test_the_points_needed_come_from_focus_or_the_vigilance_of_the_highest_in_status(aim, heroes, needed):
    party = [samurai(f"hero{number}") for number in range(heroes)]
    talk = intrigue(party, rival("lord"), aim, onlookers=rival("prince", status=80, air=4, water=4))
    assert talk.game.conflict.objectives[0].needed == needed


def test_an_appeal_is_won_only_when_the_round_ends():
    talk = court(appeal(points=3))
    talk.act("aki", APPEAL, roll=hits(4))
    assert not talk.game.conflict.result
    talk.end_round()
    assert talk.game.conflict.result == "victory"


@pytest.mark.parametrize(
    ("ours", "theirs", "status", "result"),
    [(5, 4, 50, "victory"), (4, 5, 20, "defeat"), (4, 4, 20, "victory"), (4, 4, 50, "defeat")],
)
def test_of_two_appeals_the_one_with_more_points_wins_and_a_tie_goes_to_status(ours, theirs, status, result):
    aims = appeal(points=4), appeal(by="foe", points=9)
    talk = intrigue(samurai("aki"), rival("foe", status=status), *aims, onlookers=rival("lord"))
    mine, other = talk.game.conflict.objectives
    mine.points, other.points = ours, theirs
    talk.end_round()
    assert talk.game.conflict.result == result


def test_a_rival_appeal_needs_as_many_points_and_stays_hidden_until_it_is_read():
    talk = intrigue(
        samurai("aki"),
        rival("foe"),
        appeal(points=7),
        Aim("appeal", "to buy it", "lord", by="foe"),
        onlookers=rival("lord"),
    )
    gauges = PROCEDURES["intrigue"].gauges
    assert [gauge.label for gauge in gauges(talk.game)] == ["To be heard"]
    assert "to buy it" not in talk.told
    talk.act("aki", "watch:foe", roll=hits(2))
    assert [(gauge.label, gauge.limit) for gauge in gauges(talk.game)] == [
        ("To be heard", 7),
        ("To buy it", 7),
    ]


@pytest.mark.parametrize(("who", "outburst"), [("lord", "rage"), ("aki", "rage"), ("aki", "shut-down")])
def test_some_outbursts_make_an_appeal_impossible(who, outburst):
    talk = court(escalates=())
    talk.act("aki", "discredit:lord:games")
    talk[who].strife, talk[who].outburst = 13, outburst
    talk.act(who, "hold", outburst=outburst)
    assert talk.game.conflict.result == "defeat"


def test_the_rage_of_a_listener_whom_nobody_baited_does_not():
    talk = court(escalates=())
    talk["lord"].strife, talk["lord"].outburst = 13, "rage"
    talk.act("lord", "hold")
    assert talk.has("lord", "rage") and not talk.game.conflict.result


def test_a_milder_outburst_does_not():
    talk = court()
    talk["aki"].strife = 13
    talk.act("aki", "hold", outburst="remark")
    assert not talk.game.conflict.result


@pytest.mark.parametrize("kind", ["appeal", "discern", "discredit"])
def test_an_objective_is_lost_when_its_target_leaves(kind):
    talk = court(Aim(kind, "to try", "lord"))
    talk["lord"].out = "fled"
    talk.act("aki", "hold")
    assert talk.game.conflict.result == "defeat"


def test_discerning_someone_teaches_three_different_things():
    facts = {"ninjo": "to fish", "giri": "to rule", "goal": "to nap"}
    talk = court(
        Aim("discern", "to know him", "lord"), foe=rival("lord", "bluntness", "keen-sight", facts=facts)
    )
    talk.game.conflict.objectives[0].points = 6
    talk.end_round(discern=["ninjo", "disadvantage", "resilience"])
    menus = [[option.id for option in asked.options] for asked in talk.asked]
    assert sorted(menus[0]) == [
        "advantage",
        "composure",
        "disadvantage",
        "giri",
        "goal",
        "ninjo",
        "resilience",
    ]
    assert [len(menu) for menu in menus] == [7, 6, 5]
    assert talk["lord"].known == ["ninjo", "bluntness", "resilience"]
    assert talk.game.conflict.result == "victory"


def test_anyone_can_be_discerned_on_the_side_without_ending_the_intrigue():
    talk = court()
    for _ in range(2):
        talk.act("aki", "discern:lord:games", roll=hits(4))
    talk.end_round()
    assert {"composure", "resilience"} <= set(talk["lord"].known)
    assert not talk.game.conflict.result
    assert "discern:lord:games" not in talk.moves("aki")


@pytest.mark.parametrize(("choice", "glory", "out"), [("stay", 57 - 5, ""), ("leave", 57, "fled")])
def test_discrediting_gives_strife_until_an_outburst_costs_glory_rank_or_the_room(choice, glory, out):
    talk = court(Aim("discredit", "to shame him", "lord"), foe=rival("lord", strife=10, glory=57))
    talk.act("aki", "discredit:lord:games", roll=hits(4))
    assert talk["lord"].strife == 13
    talk.act("lord", "hold", shamed=choice)
    assert (talk["lord"].glory, talk["lord"].out, talk.game.conflict.result) == (glory, out, "victory")


def test_someone_past_their_composure_as_time_runs_out_is_still_discredited():
    talk = court(Aim("discredit", "to shame him", "lord"), foe=rival("lord", strife=13), rounds=2)
    talk.end_round()
    assert talk.game.conflict.result == "victory"


def test_a_hero_who_is_baited_into_leaving_has_lost():
    talk = court(appeal(), Aim("discredit", "to shame you", "hero", by="lord"))
    assert not talk["aki"].effects, "the plot does not show until it is acted on"
    talk["aki"].strife = 12
    talk.act("lord", "discredit:aki:games", roll=hits(2))
    talk.act("aki", "hold", outburst="remark", shamed="leave")
    assert talk.game.conflict.result == "defeat"


def test_needling_a_rival_on_the_side_can_drive_them_and_their_appeal_out():
    aims = appeal(), appeal(by="foe")
    talk = intrigue(master("aki", performance=0), rival("foe", strife=12), *aims, onlookers=rival("lord"))
    talk.act("aki", "discredit:foe:games", roll=hits(2))
    talk.act("foe", "hold", shamed="leave")
    assert [each.state for each in talk.game.conflict.objectives] == ["open", "lost", "won"]


def gossip(points=5):
    guests = [rival(name) for name in ("ann", "bo", "cho", "dai")]
    return court(Aim("rumor", "to spread it", "lord", points=points), onlookers=guests)


def test_a_rumor_is_told_to_nobody_twice_and_never_to_its_subject():
    talk = gossip()
    talk.act("aki", "rumor:ann:games", roll=hits(4))
    assert [name.split(":")[1] for name in talk.moves("aki") if name.startswith("rumor")] == [
        "bo",
        "cho",
        "dai",
    ]
    talk.act("aki", "rumor:bo:games", roll=hits(3))
    assert not talk.game.conflict.result
    talk.end_round()
    assert talk.game.conflict.result == "victory"


@pytest.mark.parametrize(("rolls", "result"), [((0, 0), "defeat"), ((0, 2, 0), ""), ((2, 2, 2, 2), "defeat")])
def test_a_rumor_dies_of_two_failures_running_or_of_having_nobody_left_to_tell(rolls, result):
    talk = gossip()
    for guest, successes in zip(("ann", "bo", "cho", "dai"), rolls, strict=False):
        talk.act("aki", f"rumor:{guest}:games", roll=hits(successes))
    assert talk.game.conflict.result == result


def test_a_precedent_lowers_the_next_persuade_once_a_scene():
    talk = court(foe=rival("lord", derived={"vigilance": 6}))
    talk.act("aki", "cite", roll=hits(3))
    assert talk.tn("aki", APPEAL) == 6 - 1 - 2
    assert "cite" not in talk.moves("aki")


def test_running_out_of_time_is_a_draw_unless_an_opponent_got_what_they_came_for():
    for points, result in ((0, "draw"), (6, "defeat")):
        talk = court(appeal(), Aim("discern", "to know you", "hero", by="lord"), rounds=2)
        talk.game.conflict.objectives[1].points = points
        talk.end_round()
        assert talk.game.conflict.result == result


def test_the_heroes_can_let_the_matter_drop_without_shame():
    talk = court()
    talk.act("aki", "yield")
    assert (talk.game.conflict.result, talk["aki"].honor) == ("yielded", 50)


def test_people_speak_in_order_of_status_and_beasts_and_minions_not_at_all():
    talk = intrigue(
        samurai("aki", air=5), [rival("lord", status=50), rival("page", status=25), npc("bear"), npc("clerk")]
    )
    talk.begin_round()
    assert talk.game.conflict.order == ["lord", "aki", "page"]
    assert not talk.asked, "with nobody near breaking, speaking first would change nothing"


@pytest.mark.parametrize(
    ("air", "status", "order", "honor"), [(4, 50, ["aki", "lord"], 49), (3, 50, ["lord", "aki"], 50)]
)
def test_higher_focus_can_pre_empt_higher_status_for_1_honor(air, status, order, honor):
    talk = intrigue(samurai("aki", air=air, strife=11), rival("lord", status=status))
    talk.begin_round(pre_empt="cut-in")
    assert (talk.game.conflict.order, talk["aki"].honor) == (order, honor)


def test_pre_empting_an_equal_costs_nothing():
    talk = intrigue(samurai("aki", strife=8), rival("lord", air=4))
    talk.begin_round(pre_empt="cut-in")
    assert (talk.game.conflict.order, talk["lord"].honor) == (["lord", "aki"], 50)


def speech(talk):
    return [event.text for event in talk.game.events if event.kind == "speech"]


def test_a_written_reply_answers_the_argument_in_the_same_place():
    aim = appeal(
        lines=("{hero} {hero:open}.", "{hero} {hero:close}."),
        swayed=("Yes 1", "Yes 2"),
        unmoved=("No 1", "No 2"),
    )
    talk = court(aim)
    talk.act("aki", APPEAL, roll=hits(0))
    talk.act("aki", APPEAL, roll=hits(2))
    assert speech(talk) == ["No 1", "Yes 2"]
    assert talk.told.index("Aki opens.") < talk.told.index("No 1") < talk.told.index("Aki closes.")


def test_a_rival_takes_up_the_last_argument_by_its_ring_and_outcome():
    talk = intrigue(
        master("aki", performance=0),
        rival("foe", performance=0),
        appeal(),
        appeal(by="foe"),
        onlookers=rival("lord"),
    )
    talk.act("aki", APPEAL, "fire", hits(0))
    talk.act("foe", APPEAL, roll=hits(0))
    assert speech(talk)[1].startswith(tuple(talk.game.catalogue.phrases["retort.fire.unmoved"]))


@pytest.mark.parametrize("demeanor", ["assertive", "shrewd", "ambitious", "gruff", "detached"])
def test_nobody_says_the_same_thing_twice_however_long_it_goes_on(demeanor):
    foe, lord = (rival(name, demeanor=demeanor, performance=0) for name in ("foe", "lord"))
    talk = intrigue(master("aki", performance=0), foe, appeal(points=99), appeal(by="foe"), onlookers=lord)
    for turn in range(14):
        talk.act("aki", APPEAL, roll=hits(turn % 6))
        talk.act("foe", APPEAL, roll=hits(turn % 4))
    assert len(set(speech(talk))) == len(speech(talk)) > 20
