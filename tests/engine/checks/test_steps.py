"""The steps of a check, Void points, assistance, and resistance, competitive and concealed checks."""

import pytest

from engine.character.advantages import define
from engine.character.effects import shift_tn
from engine.character.sheet import Advantage
from engine.character.strife import gain_void
from engine.checks.check import Attempt
from engine.checks.contests import resist
from engine.checks.forecast import odds
from engine.checks.steps import make
from engine.conflict.state import Terrain
from engine.flow.decision import Refusal
from engine.flow.record import Answer
from engine.terms import APPROACHES, GROUP_OF
from tests.kit import narrative, rival, samurai, skirmish

LAW = frozenset({"law"})


def having(*kinds, name="aki", **numbers):
    """A samurai with one advantage of each kind given, all bearing on the law."""
    who = samurai(name, **numbers)
    for place, kind in enumerate(kinds):
        define(who, Advantage(f"{kind} {place}", kind, "air", ("mental",), "", tags=("law",)))
    return who


def attempt(play, tn=2, **fields):
    return Attempt(play.game, play["aki"], "government", tn, "earth", **fields)


def test_there_are_24_skills_and_25_approaches():
    assert len(GROUP_OF) == 24
    assert len({approach for group in APPROACHES.values() for approach in group.values()}) == 25


def test_the_pool_is_ring_dice_and_skill_dice_and_the_ring_says_how_many_are_kept():
    pool = attempt(narrative(samurai("aki", earth=2, government=4))).work_out().pool
    assert (pool.dice, pool.keep) == (("ring",) * 2 + ("skill",) * 4, 2)


@pytest.mark.parametrize(
    ("successes", "success", "bonus", "shortfall"),
    [(0, False, 0, 2), (1, False, 0, 1), (2, True, 0, 0), (3, True, 1, 0)],
)
def test_successes_meet_the_tn_or_fall_short(successes, success, bonus, shortfall):
    check = narrative(samurai("aki")).check("aki", "culture", "air", 2, "success " * successes)
    assert (check.success, check.bonus, check.shortfall) == (success, bonus, shortfall)


@pytest.mark.parametrize(("shift", "tn"), [(-5, 1), (3, 5), (9, 8)])
def test_a_tn_stays_between_one_and_eight(shift, tn):
    play = narrative(samurai("aki"))
    shift_tn(play.game, play["aki"], "a shift", shift)
    assert attempt(play).work_out().tns == [tn]
    assert play.check("aki", "culture", "air", 2).tn.total == tn


@pytest.mark.parametrize("kept", [(), ("1", "2", "3", "4")])
def test_one_die_must_be_kept_and_no_more_than_the_ring(kept):
    with pytest.raises(Refusal, match="from 1 to 3"):
        narrative(samurai("aki")).check("aki", "culture", "air", 2, "success " * 5, keep=Answer(kept))


def test_only_kept_dice_count():
    play = narrative(samurai("aki"))
    roll = "success+strife success explosive+strife opportunity"
    check = play.check("aki", "culture", "air", 2, roll, keep=Answer(("1", "2")))
    assert (check.successes, check.opportunities, play["aki"].strife, len(check.faces)) == (2, 0, 1, 5)


def test_a_kept_explosion_adds_a_die_of_its_own_kind_past_the_limit_and_that_can_explode_too():
    play = narrative(samurai("aki", air=1))
    check = play.check("aki", "culture", "air", 3, "blank explosive", then=["explosive", "success"])
    assert [face.die for face in check.kept] == ["skill"] * 3
    assert check.success


@pytest.mark.parametrize(("answer", "gained"), [("keep", 1), ("drop", 0)])
def test_a_bonus_die_may_be_dropped(answer, gained):
    play = narrative(samurai("aki"))
    check = play.check("aki", "culture", "air", 2, "explosive", then=["success+strife"], explode=answer)
    assert (check.successes, play["aki"].strife) == (1 + gained, gained)


def test_strife_is_suffered_before_opportunity_is_spent_and_on_a_failure_too():
    play = narrative(samurai("aki"))
    check = play.check("aki", "culture", "water", 2, "opportunity+strife", spend={"calm": 1})
    assert (check.success, play["aki"].strife) == (False, 0)


def test_a_distinction_rerolls_up_to_two_dice():
    play = narrative(having("distinction"))
    check = play.check(
        "aki", "culture", "air", 2, tags=LAW, then=["success success"], reroll=Answer(("1", "4"))
    )
    assert (play.asked[0].min, play.asked[0].max) == (0, 2)
    assert [face.die for face in check.kept] == ["ring", "skill"]
    assert check.success


def test_an_advantage_that_does_not_bear_on_the_check_does_nothing():
    assert attempt(narrative(having("distinction", "anxiety"))).work_out().traits == []


def test_an_adversity_rerolls_two_successes_and_failing_gives_a_void_point():
    play = narrative(having("adversity"))
    check = play.check("aki", "culture", "air", 2, "success success success", tags=LAW)
    assert (check.successes, play["aki"].void_points) == (1, 1)


def test_an_adversity_lets_the_player_choose_among_successes_only():
    play = narrative(having("adversity"))
    roll = "success explosive success+strife opportunity"
    with pytest.raises(Refusal, match="no success"):
        play.check("aki", "culture", "air", 2, roll, tags=LAW, reroll=Answer(("1", "4")))
    check = play.check("aki", "culture", "air", 1, roll, tags=LAW, reroll=Answer(("1", "3")))
    assert [face.symbols for face in check.kept] == ["explosive", "opportunity"]


def test_an_adversity_rerolls_a_lone_success_and_succeeding_gives_no_void_point():
    play = narrative(having("adversity"))
    check = play.check("aki", "culture", "air", 1, "success", tags=LAW, then=["success+strife"])
    assert (check.success, play["aki"].strife, play["aki"].void_points) == (True, 1, 0)


@pytest.mark.parametrize(
    ("kinds", "reroll", "strife"),
    [
        (("passion",), 0, -3),
        (("anxiety",), 0, 3),
        (("passion", "anxiety"), 0, 0),
        (("passion", "passion"), 0, -6),
        (("anxiety", "anxiety"), 0, 6),
        (("distinction", "distinction"), 4, 0),
        (("adversity", "adversity"), -4, 0),
        (("passion", "anxiety", "anxiety"), 0, 3),
        (("distinction", "adversity"), 0, 0),
        (("distinction", "distinction", "adversity"), 2, 0),
        (("distinction", "adversity", "adversity"), -2, 0),
        (("distinction", "anxiety"), 2, 3),
        (("adversity", "passion"), -2, -3),
    ],
)
def test_advantages_cancel_their_own_opposites_one_for_one(kinds, reroll, strife):
    play = narrative(having(*kinds, strife=6))
    check = play.check("aki", "culture", "air", 2, tags=LAW)
    assert (check.pool.reroll, play["aki"].strife - 6) == (reroll, strife)
    assert play["aki"].void_points == (reroll < 0)


def test_a_void_point_rolls_and_keeps_one_more_ring_die():
    play = narrative(samurai("aki", void_points=1))
    check = play.check("aki", "culture", "air", 4, "success " * 4, extras=["void-point"])
    assert (check.pool[:3], check.success, play["aki"].void_points) == ((4, 2, 4), True, 0)
    assert attempt(play).work_out().boosts == []


def test_void_points_stop_at_the_void_ring():
    play = narrative(samurai("aki", void=2))
    for _ in range(3):
        gain_void(play.game, play["aki"], "struggle")
    assert play["aki"].void_points == 2


def test_a_void_point_turns_a_known_weakness_on_its_owner():
    foe = having("adversity", name="foe", kind="adversary")
    (weakness,) = foe.abilities
    play = narrative(samurai("aki", void_points=1), foe)
    aimed = attempt(play, targets=[foe], tags=LAW)
    assert [boost.id for boost in aimed.work_out().boosts] == ["void-point"]
    foe.known.append(weakness)
    check = play.run(make(aimed, extras=[f"exploit-{weakness}"]))
    assert (check.pool.reroll, play["aki"].void_points) == (2, 0)


@pytest.mark.parametrize(("ranks", "pool"), [((1,), (3, 3, 4)), ((0,), (4, 2, 4)), ((0, 3), (4, 3, 5))])
def test_each_assistant_adds_a_die_by_their_skill_and_one_more_kept(ranks, pool):
    helpers = [samurai(f"helper{rank}", government=rank) for rank in ranks]
    assert attempt(narrative([samurai("aki"), *helpers]), helpers=helpers).work_out().pool[:3] == pool


def test_an_assistant_lends_one_advantage():
    helper = having("distinction", "distinction", name="helper")
    alone = attempt(narrative([samurai("aki"), helper]), helpers=[helper], tags=LAW)
    hindered = attempt(narrative([having("adversity"), helper]), helpers=[helper], tags=LAW)
    assert (alone.work_out().pool.reroll, hindered.work_out().pool.reroll) == (2, 0)


@pytest.mark.parametrize(("answer", "strife"), [("yes", (1, 1)), ("no", (2, 0))])
def test_an_assistant_may_take_one_strife_symbol(answer, strife):
    helper = samurai("helper")
    play = narrative([samurai("aki"), helper])
    play.run(make(attempt(play, helpers=[helper])), "success+strife success+strife", steady=answer)
    assert (play["aki"].strife, helper.strife) == strife


def test_resisting_takes_any_ring_in_a_story_and_the_stance_in_a_conflict():
    play = narrative(samurai("aki"))
    assert (
        play.run(resist(play.game, play["aki"], "Hold on", "fitness", 2), resist=("resist", "fire")).ring
        == "fire"
    )
    fight = skirmish(samurai("aki"), rival("foe"))
    fight["aki"].stance = "earth"
    assert fight.run(resist(fight.game, fight["aki"], "Hold on", "fitness", 2)).ring == "earth"


def test_resisting_with_a_named_ring_keeps_the_benefit_of_the_real_stance():
    fight = skirmish(samurai("aki"), rival("foe"))
    check = fight.run(
        resist(fight.game, fight["aki"], "Hold on", "fitness", 1, rings=("fire",)), "success+strife"
    )
    assert (fight["aki"].stance, fight["aki"].strife, check.bonus) == ("void", 0, 0)


@pytest.mark.parametrize(
    ("mine", "theirs", "won"), [(3, 2, True), (2, 2, False), (2, 3, False), (1, 0, True), (0, 0, False)]
)
def test_a_contest_goes_to_more_bonus_successes_or_the_smaller_shortfall(mine, theirs, won):
    play = narrative(samurai("aki"), rival("foe"))
    contest = attempt(play, rival=Attempt(play.game, play["foe"], "government", 2, "earth", action="compete"))
    assert play.run(make(contest), "success " * theirs, "success " * mine).success == won


def test_a_concealed_tn_gives_a_void_point_and_shows_nowhere():
    play = narrative(samurai("aki"))
    hidden = attempt(play, 7, concealed=True)
    assert odds(hidden.work_out()) is None
    assert hidden.work_out().likelihood == attempt(play, 1, concealed=True).work_out().likelihood
    play.run(make(hidden), "success")
    (event,) = [event for event in play.game.events if event.kind == "check"]
    assert (play["aki"].void_points, event.tn, event.success) == (1, None, False)
    assert "TN" not in [ledger.title for ledger in event.why]
    assert not {"6", "7"} & set(event.text)


def test_two_adversities_take_back_four_successes_and_are_both_named():
    play = narrative(having("adversity", "adversity"))
    check = play.check(
        "aki", "culture", "air", 2, "success " * 5, tags=LAW, reroll=Answer(("1", "2", "3", "4"))
    )
    assert (check.successes, play["aki"].void_points) == (1, 1)
    (_, one), (_, other) = check.traits
    assert f"{one} and {other} make Aki reroll 4 successes".lower() in play.told.lower()


@pytest.mark.parametrize(("ground", "kept"), [((), 2), (("dangerous",), 1)])
def test_in_void_stance_a_bonus_die_with_strife_can_be_dropped_where_the_ground_would_punish_it(ground, kept):
    play = skirmish(samurai("aki"), rival("foe"))
    play.game.conflict.terrain = [Terrain("Scree", list(ground), 0, 14)]
    roll = "blank blank blank explosive"
    check = play.check("aki", "fitness", "void", 1, roll, then=["success+strife"], explode="drop")
    assert (check.successes, play["aki"].wounds) == (kept, 0)
