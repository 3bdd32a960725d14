"""Running a script: its conditions, outcomes, clocks and choices."""

import pytest

from engine.story.conditions import holds
from engine.story.script import Choice, Clock, Cost, Deed, Detail, Outcome, Promise, Resistance, Trial
from tests.kit import rival, samurai
from tests.stories import choices, choose, happen, story

NOTHING = Outcome()


def underway():
    play = story(
        samurai("aki", clan="crane", wounds=2),
        [rival("foe"), rival("ally"), rival("late")],
        clues={"rope": "It is cut."},
        clocks={"tide": Clock("Tide", 4)},
        choices=(Choice("ask", "Ask", result=NOTHING),),
    )
    choose(play, "ask")
    happen(
        play,
        Outcome(
            set="warned",
            clue="rope",
            clock=("tide", "tide"),
            joins="ally",
            dies="late",
            exits="foe",
            promise=Promise("oath", "to return", 1),
        ),
    )
    play.game.world.progress.visited.append("here")
    return play


@pytest.mark.parametrize(
    ("true", "false"),
    [
        ("warned", "calm"),
        ("!calm", "!warned"),
        ("clue:rope", "clue:knife"),
        ("clues>=1", "clues>=2"),
        ("clock:tide>=2", "clock:tide>=3"),
        ("!clock:tide>=3", "!clock:tide"),
        ("took:here/ask", "took:here/beg"),
        ("visited:here", "visited:there"),
        ("has:katana", "has:yumi"),
        ("with:ally", "with:foe"),
        ("here:ally", "here:foe|here:late"),
        ("dead:late", "dead:foe"),
        ("hero:crane", "hero:crab"),
        ("promised:oath", "promised:vow"),
        ("honor>=50", "honor>=51"),
        ("glory >= 40", "glory>=41"),
        ("wounds", "wounds>=3"),
        ("calm | warned", "calm | !warned"),
        (("warned", "clue:rope"), ("warned", "calm")),
    ],
)
def test_conditions(true, false):
    game = underway().game
    assert (holds(game, true), holds(game, false)) == (True, False)


def test_text_comes_first_then_speech_then_changes_then_sequels():
    play = story(clues={"rope": "{foe} cut it."})
    happen(
        play,
        Outcome(
            text="{foe.s} door\nopens.\n\nRain.",
            say={"foe": "Come in, {hero}."},
            clue=("rope", "rope"),
            then=(Outcome(text="Later."),),
        ),
    )
    assert [event.text for event in play.game.events] == [
        "Foe's door opens.",
        "Rain.",
        "Come in, Aki.",
        "Clue: Foe cut it.",
        "Later.",
    ]


def test_the_first_sequel_that_leaves_stops_the_rest_and_overrides_the_outcomes_own_way_out():
    play = story()
    sequels = (Outcome(when="calm", goto="never"), Outcome(when="warned", goto="gate"), Outcome(set="late"))
    assert happen(play, Outcome(set="warned", then=sequels, ending="over"))
    progress = play.game.world.progress
    assert (progress.next, progress.ending, progress.flags) == ("gate", "", ["warned"])


def test_an_outcome_whose_condition_fails_does_nothing():
    play = story()
    assert not happen(play, Outcome(when="warned", text="No.", goto="gate"))
    assert (play.game.events, play.game.world.progress.next) == ([], "")


def test_a_clock_fills_once_and_can_take_the_story_elsewhere():
    play = story(clocks={"tide": Clock("Tide", 2, full=Outcome(text="Water.", goto="flood"))})
    assert not happen(play, Outcome(clock="tide"))
    assert happen(play, Outcome(clock=("tide", "tide"), goto="gate"))
    progress = play.game.world.progress
    assert (progress.next, progress.clocks, play.told.count("Water.")) == ("flood", {"tide": 2}, 1)


def test_goods_money_and_experience():
    play = story(samurai("aki", zeni=5), items={"letter": "{foe.s} letter"})
    happen(play, Outcome(give=("letter", "knife"), take="katana", zeni=-9, xp=2))
    aki = play["aki"]
    assert (aki.item("letter").name, aki.item("knife").weapon, aki.item("katana")) == (
        "Foe's letter",
        True,
        None,
    )
    assert (aki.zeni, aki.xp) == (0, 2)


def test_standing():
    play = story()
    happen(play, Outcome(sacrifice=Deed("duty", "major"), glory=-3, status=5))
    assert (play["aki"].honor, play["aki"].glory, play["aki"].status) == (56, 37, 35)


def test_strife_and_wounds_go_both_ways_and_armor_is_no_help():
    play = story(samurai("aki", gear=("plated-armor",)))
    happen(play, Outcome(strife=5, wounds=4, condition="fatigued"))
    happen(play, Outcome(strife=-2, wounds=-1))
    assert (play["aki"].strife, play["aki"].wounds, play.has("aki", "fatigued")) == (3, 3, True)


def test_a_fall():
    play = story()
    happen(play, Outcome(fall=2))
    assert play["aki"].wounds == 8


def test_learning_about_someone():
    play = story(others=rival("foe", demeanor="shrewd", facts={"secret": "a second ledger"}))
    happen(play, Outcome(learn={"foe": ("demeanor", "secret")}))
    assert play["foe"].known == ["demeanor", "secret"]
    assert "a second ledger" in play.told


def test_people_come_and_go_and_the_dead_do_not_speak():
    play = underway()
    happen(play, Outcome(enters="foe", leaves="ally", say={"late": "Boo."}))
    assert (play.game.world.companions, [who.id for who in play.game.present]) == ([], ["aki", "ally", "foe"])
    assert "Boo." not in play.told
    assert "no longer travels with you" in play.told


@pytest.mark.parametrize(("roll", "goes"), [("success success", "bank"), ("success", "river")])
def test_a_forced_check_decides_where_the_story_goes(roll, goes):
    play = story()
    hold_on = Resistance(
        "Hold on", Trial("fitness", ("air", "earth"), 2), Outcome(goto="bank"), Outcome(goto="river")
    )
    assert happen(play, Outcome(resist=hold_on), roll, resist=("resist", "earth"))
    assert play.game.world.progress.next == goes


def test_closing_a_chapter_waits_for_the_end_of_the_scene():
    play = story()
    happen(play, Outcome(chapter=True))
    assert play.game.world.progress.chapter == 1
    play.end_scene()
    assert (play.game.world.progress.chapter, play["aki"].xp, play["aki"].void_points) == (2, 6, 1)


def test_a_choice_is_taken_once_pass_or_fail_and_closes_its_topic():
    pry = Choice(
        "pry",
        "Pry",
        topic="door",
        check=Trial("labor", "air", 2),
        success=NOTHING,
        failure=Outcome(set="loud"),
    )
    rest = (
        Choice("knock", "Knock", topic="door", result=NOTHING),
        Choice("run", "Run", when="loud", result=NOTHING),
    )
    play = story(choices=(pry, *rest))
    assert list(choices(play)) == ["pry", "knock"]
    choose(play, "pry")
    assert list(choices(play)) == ["run"]


def test_a_choice_that_cannot_be_afforded_stays_listed_with_the_reason():
    play = story(
        choices=(
            Choice("pay", "Pay", cost=Cost(zeni=10), result=NOTHING),
            Choice("give", "Give", cost=Cost(item="yumi"), result=NOTHING),
            Choice("accuse", "Accuse", needs="proof", lacking="You have no proof.", result=NOTHING),
        )
    )
    assert [move.disabled for move in choices(play).values()] == [
        "you have no money",
        "you do not have it to give",
        "You have no proof",
    ]


def test_a_choices_costs_are_shown_and_paid():
    pay = Choice("pay", "Pay", cost=Cost(zeni=10, item="katana", clock="tide"), result=NOTHING)
    play = story(samurai("aki", zeni=12), choices=(pay,), clocks={"tide": Clock("Tide", 4)})
    assert choices(play)["pay"].note == "costs 1 bu; gives up: katana; takes time (Tide +1)"
    choose(play, "pay")
    assert (play["aki"].zeni, play["aki"].item("katana"), play.game.world.progress.clocks) == (
        2,
        None,
        {"tide": 1},
    )


def test_a_check_with_no_tn_takes_its_targets_vigilance_and_a_helper_who_is_there():
    lie = Choice(
        "lie",
        "Lie",
        check=Trial("courtesy", "air", target="foe", helper="ally"),
        success=NOTHING,
        failure=NOTHING,
    )
    play = story(others=[rival("foe", air=5, water=2), rival("ally")], choices=(lie,))
    check = choices(play)["lie"].check("air")
    assert (check.tns, check.pool.keep, "scheme" in check.tags) == ([4], 4, True)
    happen(play, Outcome(exits="ally"))
    assert choices(play)["lie"].check("air").pool.keep == 3


def test_a_detail_waits_for_its_condition_and_is_told_after_the_deed():
    look = Choice(
        "look", "Look", check=Trial("culture", "air", 2), success=NOTHING, failure=Outcome(text="Dust.")
    )
    play = story(choices=(look,), details=(Detail(when="lit", text="A hair.", set="found"),))
    play.check("aki", "culture", "air", 2, "opportunity")
    assert "notice-luck" not in play.offered()
    happen(play, Outcome(set="lit"))
    choose(play, "look", "opportunity", spend={"notice-luck": 1})
    assert play.told.endswith("Dust. A hair.")
    assert "found" in play.game.world.progress.flags
