import pytest

from engine.checks.check import Attempt
from engine.checks.forecast import odds
from engine.checks.report import ledgers
from engine.checks.steps import make
from engine.terms import RINGS
from tests.kit import narrative, rival, samurai

SHIFTS = {
    "assertive": {"earth": 2, "water": -2},
    "shrewd": {"water": 2, "fire": -2},
    "ambitious": {"fire": 2, "earth": -2},
    "gruff": {"air": 2, "earth": -2},
    "detached": {"air": 1, "earth": 1, "fire": 1, "water": 1, "void": -2},
}


def meeting(demeanor, skill="courtesy", **fields):
    play = narrative(samurai("aki"), rival("foe", demeanor=demeanor))
    return play, Attempt(play.game, play["aki"], skill, 3, targets=[play["foe"]], **fields)


@pytest.mark.parametrize("demeanor", SHIFTS)
def test_a_demeanor_shifts_social_tns_and_no_others(demeanor):
    for ring in RINGS:
        play, social = meeting(demeanor)
        assert play.run(make(social, ring)).tn.total == 3 + SHIFTS[demeanor].get(ring, 0)
        play, scholarly = meeting(demeanor, "sentiment")
        assert play.run(make(scholarly, ring)).tn.total == 3


@pytest.mark.parametrize("ring", RINGS)
def test_nothing_shown_before_the_roll_tells_one_unread_demeanor_from_another(ring):
    previews = [meeting(demeanor)[1].work_out(ring) for demeanor in SHIFTS]
    assert len({(odds(check), check.likelihood, str(ledgers(check))) for check in previews}) == 1
    shifts = [by_ring.get(ring, 0) for by_ring in SHIFTS.values()]
    assert odds(previews[0]).tn == (3 + min(shifts), 3 + max(shifts))


def test_trying_an_approach_settles_its_tn_and_narrows_the_rest():
    play, attempt = meeting("gruff")
    play.run(make(attempt, "earth"))
    assert odds(attempt.work_out("earth")).tn == (1, 1)
    assert odds(attempt.work_out("air")).tn == (3, 5)  # Ambitious or gruff.
    assert "gruff" not in play.told + str([event.why for event in play.game.events])
    play.run(make(attempt, "air"))
    assert "Foe is gruff" in play.told


def test_a_concealed_check_teaches_nothing_about_a_demeanor():
    play, attempt = meeting("assertive", concealed=True)
    play.run(make(attempt, "earth"))
    assert play["foe"].known == []


def test_an_unread_demeanor_is_not_a_concealed_tn():
    play, attempt = meeting("gruff")
    play.run(make(attempt, "air"))
    assert play["aki"].void_points == 0
