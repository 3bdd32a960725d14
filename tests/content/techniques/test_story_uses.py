"""Outside a conflict, a technique is an advantage, and is suggested only where the player has reason to try it."""

import pytest

from engine.checks.opportunity import offers
from engine.flow.decision import Decision
from engine.story.script import Choice, Detail, Outcome, Trial
from scenes import tactics
from tests.content.techniques.dojo import dice, monk, obstacle
from tests.content.techniques.invocations.shrine import priest
from tests.kit import narrative, rival, samurai
from tests.stories import choices, choose

EYES = "earth-needs-no-eyes"
OUT = Choice("go", "Go", advice=-1, result=Outcome(ending="over"))


@pytest.mark.parametrize(("own", "with_it"), [(1, 1), (2, 1), (3, 2), (5, 4)])
def test_extinguish_is_only_one_tn_easier_than_the_obstacle(own, with_it):
    scene = narrative(priest("extinguish"), choices=(obstacle("stealth", tn=own),))
    assert choices(scene)["extinguish:try"].check("fire").tn.total == with_it


@pytest.mark.parametrize(("own", "with_it"), [(2, 3), (5, 4)])
def test_a_kiho_is_never_easier_than_its_own_tn(own, with_it):
    scene = narrative(monk(EYES), choices=(obstacle("darkness", tn=own),))
    assert choices(scene)[f"{EYES}:try"].check("earth").tn.total == with_it


def test_a_technique_does_not_give_away_a_concealed_tn():
    trial = Trial("fitness", "air", 4, tags=("stealth",), concealed=True)
    hidden = Choice("try", "Try it", check=trial, success=Outcome(), failure=Outcome())
    assert choices(narrative(priest("extinguish"), choices=(hidden,)))["extinguish:try"].attempt.concealed


def all_but_over(tag, **scene):
    play = narrative(monk(EYES, earth=4, meditation=3), choices=(obstacle(tag), OUT), **scene)
    play.game.world.progress.taken.append("here/try")
    return play


def suggested(play):
    asked = Decision("action", play["monk"], "", [*choices(play).values()])
    return tactics.answer(play.game, asked).choose[0]


@pytest.mark.parametrize("details", [(), (Detail(text="A trapdoor.", by="water"),)])
def test_feeling_the_ground_is_suggested_for_a_search_whatever_is_really_there(details):
    assert suggested(all_but_over("investigate", details=details)) == EYES
    assert suggested(all_but_over("etiquette", details=details)) == "go"


def test_feeling_the_ground_is_not_suggested_again_after_finding_nothing():
    play = all_but_over("investigate")
    choose(play, EYES, dice(3))
    play.end_scene()
    assert EYES in choices(play)
    assert suggested(play) == "go"


@pytest.mark.parametrize(("weapon", "reported"), [("knife", False), ("shuriken", True)])
def test_an_innkeepers_knife_is_no_clue(weapon, reported):
    play = narrative(monk(EYES), rival("host", gear=(weapon,)))
    choose(play, EYES, dice(3))
    assert ("a hidden" in play.told) == reported


@pytest.mark.parametrize(("tag", "wanted"), [("spirits", True), ("money", False)])
def test_feeling_for_the_supernatural_is_suggested_only_where_it_is_hinted_at(tag, wanted):
    check = narrative(samurai("aki"), choices=(obstacle(tag),)).check("aki", "meditation", "void", 1)
    check.opportunities = 1
    assert (next(offer for offer in offers(check) if offer.id == "sense").worth > 0) == wanted
