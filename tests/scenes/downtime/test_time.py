import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.character.conditions import inflict
from engine.story.calendar import date, festival_within
from engine.story.script import Choice, Outcome
from engine.story.stay import budget, time_left
from engine.story.time import pass_nights
from scenes import downtime as scene
from tests.kit import downtime, narrative, rival, samurai
from tests.pastimes import on_offer, pass_time


def day(play):
    return play.game.world.progress.day


@pytest.mark.parametrize(
    ("things", "nights", "free"),
    [
        (2, 1, "4 hours"),
        (3, 0, "6 hours"),
        (3, 2, "1½ days"),
        (3, 3, "3 days"),
        (3, 6, "6 days"),
        (2, 30, "4 days"),
    ],
)
def test_a_scenes_keys_give_its_budget(things, nights, free):
    whole = budget(downtime(samurai("aki"), activities=things, nights=nights).game)
    assert whole.words(whole.parts) == free


def test_an_activity_shows_its_days_and_they_pass():
    play = downtime(samurai("aki", strife=2), activities=3, nights=6)
    assert [on_offer(play)[name].note.split(";")[0] for name in ("rest", "train")] == ["1 day", "2 days"]
    pass_time(play, "rest")
    assert day(play) == 2
    pass_time(play, "train", advance="done")
    assert (day(play), time_left(play.game, play["aki"])) == (4, 3)


def test_one_night_holds_two_things_of_any_length_and_passes_at_the_end():
    play = downtime(samurai("aki", strife=2))
    assert (pass_time(play, "air:katana"), day(play)) == ("stay", 1)
    assert (pass_time(play, "rest"), day(play)) == ("leave", 2)


def test_what_there_is_no_time_for_cannot_be_begun():
    play = downtime(samurai("aki"), activities=2, nights=3)
    pass_time(play, "forage")
    assert on_offer(play)["air:katana"].disabled == "it takes 2 days"
    assert not on_offer(play)["water:katana"].disabled


def test_moving_on_still_lets_the_whole_stay_pass():
    play = downtime(samurai("aki", wounds=12), nights=30)
    pass_time(play, "move-on")
    assert (day(play), play["aki"].wounds, play.game.world.progress.ending) == (31, 0, "over")


def test_a_choice_that_leads_out_ends_the_stay_early():
    flight = Choice("flee", "Slip away", result=Outcome(ending="over"))
    play = downtime(samurai("aki"), nights=4, choices=(flight,))
    assert (pass_time(play, "flee"), day(play)) == ("leave", 1)


def test_each_hero_has_their_own_budget_and_the_calendar_waits_for_the_slowest():
    play = downtime([samurai("aki"), samurai("bo", strife=1)], activities=2, nights=4)
    turns = []
    for activity in ("forage", "rest", "void:katana", "move-on", "move-on"):
        turns.append((play.game.hero.id, day(play)))
        pass_time(play, activity)
    assert turns == [("aki", 1), ("bo", 1), ("bo", 2), ("aki", 3), ("bo", 3)]
    assert day(play) == 5


def test_backing_out_of_a_second_menu_is_free():
    play = downtime(samurai("aki", zeni=500, strife=1), market=True, nights=4)
    play.run(
        scene.ask(play.game), action=["goods", "buy", "buy:swords", "back", "back", "back", "care", "rest"]
    )
    assert (len(play.asked), time_left(play.game, play["aki"])) == (8, 3)


def test_going_without_sleep_buys_a_day_and_the_fatigue_outlasts_the_stay():
    play = downtime(samurai("aki"), nights=2)
    pass_time(play, "stay-up")
    assert (time_left(play.game, play["aki"]), "stay-up" in on_offer(play)) == (3, False)
    pass_time(play, "move-on")
    assert (day(play), play.has("aki", "fatigued")) == (3, True)
    play.run(pass_nights(play.game, 1))
    assert not play.has("aki", "fatigued")


def test_an_injury_is_checked_each_week_on_the_road_and_more_easily():
    play = narrative(samurai("aki", earth=4))
    play.run(inflict(play.game, play["aki"], "injured", ring="earth"))
    play.run(pass_nights(play.game, 6))
    assert not [event for event in play.game.events if event.kind == "check"]
    play.run(pass_nights(play.game, 9), "", "success " * 4)
    assert [(e.skill, e.tn) for e in play.game.events if e.kind == "check"] == [
        ("fitness", 5),
        ("fitness", 4),
    ]
    assert not play.has("aki", "injured")


def test_those_left_behind_mend_in_three_weeks():
    play = narrative(samurai("aki"), rival("goro"))
    play.run(inflict(play.game, play["goro"], "injured", ring="air"))
    play.run(pass_nights(play.game, 14))
    assert play.has("goro", "injured")
    play.run(pass_nights(play.game, 7))
    assert not play.has("goro", "injured")


def test_an_affliction_comes_to_its_check_in_the_middle_of_a_stay():
    play = downtime(samurai("aki"), nights=14)
    play.run(inflict(play.game, play["aki"], "afflicted", ring="fire"))
    pass_time(play, "move-on")
    assert "shadowlands-taint-fire" in play["aki"].abilities


def test_the_calendar():
    assert [date(day) for day in (1, 85, 337)] == [
        "day 1 of the Hare, spring",
        "day 1 of the Horse, summer",
        "day 1 of the Hare, spring",
    ]
    found = [festival_within(*stay) for stay in ((15, 0), (9, 6), (8, 6), (16, 6), (330, 21))]
    assert found == ["Cherry Blossom Festival"] * 2 + ["", "", "Cherry Blossom Festival"]


@settings(max_examples=25, deadline=None, derandomize=True)
@given(st.integers(1, 5), st.integers(0, 20), st.integers(1, 3), st.booleans(), st.integers(0, 14))
def test_the_suggestions_end_any_stay_on_its_last_day_and_never_go_back(things, nights, heroes, market, hurt):
    party = [
        samurai(f"hero{n}", "tea", lord="Lord Ota", zeni=90, strife=hurt, wounds=min(hurt, 12))
        for n in range(heroes)
    ]
    play = downtime(party, activities=things, nights=nights, market=market)
    for _ in range(heroes * (2 * things + 4)):
        trigger = play.run(scene.ask(play.game))
        prompts = [asked.prompt for asked in play.asked if asked.kind == "action"]
        assert len(prompts) <= 4
        if trigger == "leave":
            break
    assert (trigger, day(play)) == ("leave", 1 + nights)
