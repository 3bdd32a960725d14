"""Honor and Steel: teachers, lies, medicine and fighting."""

import pytest

from content.supplements.honor_and_steel.fighting import static
from engine.character.conditions import inflict
from engine.character.weapons import in_hand
from engine.checks.moves import Menu, perform
from engine.conflict.assessment import assess
from engine.dice.roll_keep import Dice
from engine.flow.decision import Refusal
from engine.story.script import Choice, Outcome, Trial
from engine.story.time import pass_nights
from scenes.choices import offer_choices
from scenes.downtime.training import spend
from scenes.words.hearing import offer_talk
from tests.kit import downtime, duel, narrative, rival, samurai, skirmish
from tests.realms import makes

pytestmark = pytest.mark.supplements("honor-and-steel")
THREE = "success success success"


def test_6k3_plus_2_is_initiative_23():
    assert static(Dice(6, 3, 2)).total == 23


def test_initiative_is_the_same_whatever_is_rolled():
    play = skirmish(samurai("aki", rank=3), rival("foe"))
    play.run(assess(play.game, play["aki"], "tactics"), THREE, assess="air")
    assert play["aki"].initiative == 5 * 3 + 6


def test_the_tide_rises_for_whoever_is_not_struck():
    play = skirmish(samurai("aki"), rival("foe")).draw("aki")
    play.act("aki", "strike:foe", roll="success success")
    play.end_round()
    assert (play["aki"].initiative, play["foe"].initiative) == (6, 0)
    play.end_round()
    assert (play["aki"].initiative, play["foe"].initiative) == (12, 6)
    assert [event.text for event in play.game.events if "Untouched" in event.text and not event.quiet] == [
        "Untouched: Aki's initiative rises to 6, past Foe's."
    ]


def swordsman(**numbers):
    return samurai("aki", gear=("katana", "wakizashi"), **{"melee": 3} | numbers)


def test_the_quick_draw_readies_both_swords():
    play = skirmish(swordsman(), rival("foe"))
    play.act("aki", [("quick-draw", "both"), "strike:foe"], roll="success success")
    assert [item.kind for item in in_hand(play["aki"])] == ["katana", "wakizashi"]


def test_the_quick_draw_takes_rank_3_no_penalty_and_no_duel():
    assert "quick-draw" not in skirmish(swordsman(melee=2), rival("foe")).moves("aki")
    assert "quick-draw" not in duel(swordsman(), rival("foe")).moves("aki")
    play = skirmish(swordsman(), rival("foe"))
    play.run(inflict(play.game, play["aki"], "dazed"))
    assert "quick-draw" not in play.moves("aki")


def test_the_quick_draw_comes_in_time_to_parry():
    play = skirmish(swordsman(void_points=1), rival("foe", void=4)).draw("foe")
    roll = "success success opportunity opportunity"
    play.act("foe", "strike:aki", roll=roll, spend={"critical": 1}, reaction="yes", critical="parry")
    assert "damaged" in play["aki"].item("katana").qualities


def spends(play):
    return [[option.id for option in asked.options] for asked in play.asked if asked.kind == "spend"]


def test_only_one_kata_goes_with_an_attack():
    aki = samurai(
        "aki", "striking-as-earth", "spinning-blades-style", gear=("katana", "wakizashi"), earth=4, melee=3
    )
    play = skirmish(aki, rival("foe"))
    roll = "opportunity opportunity opportunity opportunity"
    play.act("aki", [("quick-draw", "both"), "strike:foe"], "earth", roll, spend={"striking-as-earth": 1})
    assert [any(name.startswith("spinning") for name in menu) for menu in spends(play)] == [True, False]


def test_a_feint_stops_at_five():
    play = skirmish(samurai("aki", "striking-as-air", air=7), rival("foe")).draw("aki")
    play.act("aki", "strike:foe", "air", " ".join(["opportunity"] * 7))
    menu = next(asked for asked in play.asked if asked.kind == "spend")
    assert menu.option("striking-as-air").ways[-1].id == "x5"


def pupil(*friends, **scene):
    return downtime([samurai("aki", melee=3, xp=30, zeni=100), *friends], nights=10, **scene)


def test_rank_4_cannot_simply_be_bought():
    play = pupil()
    spend(play.game, "fitness")
    with pytest.raises(Refusal, match="teacher or a quest"):
        spend(play.game, "melee")


def test_a_teacher_must_know_more_than_is_taught():
    assert "study:melee" not in pupil(rival("ito", melee=4)).moves("aki")
    assert "Ito" in pupil(rival("ito", melee=5)).moves("aki")["study:melee"].label


def test_a_failed_lesson_is_tried_again_in_a_month_at_the_same_tn():
    play = pupil(rival("ito", melee=5))
    play.act("aki", "study:melee", d10=[makes(19)])
    play.run(pass_nights(play.game, 27), d10=[makes(20)])
    assert not play.has("aki", "ready-to-learn")
    play.run(pass_nights(play.game, 1), d10=[makes(20)])
    spend(play.game, "melee")
    assert play["aki"].skill("melee") == 4
    with pytest.raises(Refusal, match="teacher or a quest"):
        spend(play.game, "melee")


def test_a_teacher_without_command_is_unskilled():
    play = pupil(rival("ito", melee=5, command=0))
    # Of the thousand rolls of three dice that do not explode, 283 make 20 or more.
    assert play.moves("aki")["study:melee"].odds == pytest.approx(0.283)


def test_a_master_can_be_hired():
    play = pupil(market=True)
    play.act("aki", "study:melee", d10=[[9, 9, 1, 1]])
    assert (play["aki"].zeni, play.has("aki", "ready-to-learn")) == (0, True)


def test_one_quest_at_a_time_and_three_feats_end_it():
    aki = samurai("aki", melee=3, fitness=3)
    rest = downtime(aki, nights=10)
    rest.act("aki", "quest:fitness")
    rest.act("aki", "quest:melee")
    play = narrative(aki)
    for _ in range(3):
        assert not aki.effect("ready-to-learn")
        for skill in ("fitness", "melee", "melee"):
            play.check("aki", skill, "fire", 2, THREE)
        play.end_scene()
    assert [(effect.id, effect.detail) for effect in aki.effects] == [("ready-to-learn", "melee")]


def with_a_choice(trial, hero, *others):
    choice = Choice("try", "Try", check=trial, success=Outcome(set="worked"), failure=Outcome(set="failed"))
    play = narrative(hero, others, choices=(choice,))
    menu = Menu(play.game, hero)
    offer_choices(menu)
    return play, {move.id: move for move in menu.finish()}


@pytest.mark.parametrize(("way", "ours", "theirs"), [("deceit", "4k3", "8k4"), ("sincerity", "5k3", "6k3")])
@pytest.mark.parametrize(("total", "flag"), [(21, "worked"), (20, "failed")])
def test_the_two_ways_to_lie(way, ours, theirs, total, flag):
    trial = Trial("courtesy", "air", target="foe", tags=("deceit",))
    foe = rival("foe", water=4, sentiment=4, courtesy=3)
    play, moves = with_a_choice(trial, samurai("aki", skulduggery=1), foe)
    assert [way.odds for way in moves["lie:try"].ways] == [None, None]
    doubt = [17] if way == "deceit" else [18]
    play.run(perform(play.game, play["aki"], moves["lie:try"], way), d10=[makes(total), doubt])
    assert play.game.world.progress.flags == [flag]
    assert play.told.index(ours) < play.told.index(theirs)


def listen(total, **facts):
    play = narrative(samurai("aki"), rival("foe", facts=facts))
    menu = Menu(play.game, play["aki"])
    offer_talk(menu)
    talk = perform(play.game, play["aki"], menu.moves[0], "foe")
    play.run(talk, talk="weigh-word", d10=[makes(23), makes(total)])
    return play


def test_a_failed_detection_looks_the_same_whether_or_not_there_is_a_lie():
    assert listen(23, secret="Owes money").told == listen(23).told
    assert "makes 23" not in listen(12).told


def test_a_detection_finds_the_secret():
    assert "secret" in listen(24, secret="Owes money")["foe"].known


@pytest.mark.parametrize("abilities", [(), ("antidotes",)])
def test_curing_poison_takes_antidotes(abilities):
    _, moves = with_a_choice(Trial("medicine", "air", tags=("healing", "poison")), samurai("aki", *abilities))
    assert bool(moves["try"].disabled) != bool(abilities)


def test_antidotes_can_be_studied():
    play = pupil(market=True)
    play.act("aki", "study:antidotes", d10=[[12]])
    assert "antidotes" in play["aki"].abilities
