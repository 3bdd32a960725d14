import pytest

from scenes import downtime as activities
from tests.kit import downtime, samurai


def pass_time(play, actions, *rolls):
    play.game.world.progress.activities = 2
    play.run(activities.ask(play.game), *rolls, action=actions)


@pytest.mark.parametrize(("successes", "granted"), [(2, False), (3, True)])
def test_a_lord_grants_equipment_on_courtesy_at_rarity_less_glory_rank_once_a_chapter(successes, granted):
    play = downtime(samurai("aki", lord="Doji Hotaru", glory=45), market=True)
    pass_time(play, ["petition", "plated-armor"], "success " * successes)
    assert [(event.skill, event.tn) for event in play.game.events if event.kind == "check"] == [
        ("courtesy", 7 - 4)
    ]
    assert (bool(play["aki"].item("plated-armor")), play.game.world.progress.activities) == (granted, 1)
    play.end_scene()
    pass_time(play, "move-on")
    assert "petition" not in [move.id for move in play.asked[0].options]


def test_changing_armor_takes_no_time():
    play = downtime(samurai("aki", gear=("common-clothes", "ashigaru-armor")))
    pass_time(play, "wear:ashigaru-armor")
    assert (play.stat("aki", "physical"), play.game.world.progress.activities) == (3, 2)
    assert [item.kind for item in play["aki"].gear if item.worn] == ["ashigaru-armor"]
