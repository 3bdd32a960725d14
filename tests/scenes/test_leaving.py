"""A scene that has only its way out left is left unasked."""

import pytest

from engine.story.script import Choice, Cost, Deed, Detail, Outcome
from scenes import narrative
from tests.kit import rival, samurai
from tests.stories import story

OUT = Choice("go", "Go", result=Outcome(ending="over"))


def after_looking(look=None, out=OUT, hero=None, **scene):
    looking = Choice("look", "Look", result=look or Outcome(text="Dust."))
    play = story(hero, [rival("foe"), rival("late")], choices=(looking, out), clues={"ash": "Ash."}, **scene)
    play.game.world.present.remove("late")
    trigger = play.run(narrative.ask(play.game), action="look")
    assert len(play.asked) == 1
    return trigger, play


def test_a_lone_way_out_is_taken_and_told():
    trigger, play = after_looking()
    assert (trigger, play.game.world.progress.ending, play.told) == (
        "leave",
        "over",
        "Aki: Look Dust. Aki: Go",
    )


@pytest.mark.parametrize(
    "reason",
    [
        {"look": Outcome(say={"foe": "And what did you hope to find?"})},
        {"look": Outcome(enters="late")},
        {"details": (Detail(clue="ash"),)},
        {"out": Choice("go", "Go", cost=Cost(Deed("courtesy", "minor")), result=Outcome(ending="over"))},
    ],
    ids=["a question", "a newcomer", "a clue", "a price"],
)
def test_the_player_is_still_asked_when_there_is(reason):
    assert after_looking(**reason)[0] == "stay"


@pytest.mark.parametrize(("wounds", "trigger"), [(0, "leave"), (6, "stay")])
def test_a_technique_keeps_the_scene_open_only_if_it_would_do_good(wounds, trigger):
    healer = samurai("aki", "path-to-inner-peace")
    healer.wounds = wounds
    assert after_looking(hero=healer)[0] == trigger


def test_a_scene_that_opens_with_only_a_way_out_waits_to_be_read():
    play = story(choices=(OUT,))
    play.run(narrative.ask(play.game), action="go")
    assert [decision.kind for decision in play.asked] == ["action"]
