import pytest
from msgspec.structs import replace

from engine.character.conditions import inflict
from engine.character.gear import give
from engine.names import slug
from engine.record import each
from engine.story.calendar import FESTIVALS
from engine.story.lives import life_of
from engine.story.province import Thread
from engine.story.stay import time_left
from scenes import downtime as scene
from scenes.campaign import people, stage
from scenes.campaign.founding import found_campaign
from scenes.downtime.pastimes import Shelved
from tests.kit import catalogue, downtime, samurai
from tests.pastimes import on_offer, pass_time

HIT = "success "


def campaign(here="road", day=1, hero=None, **keys):
    hero = hero or samurai("aki", clan="crane", school="kakita-duelist", zeni=100, lord="Lord Ota", you=True)
    play = downtime(hero, **{"activities": 3, "nights": 6} | keys)
    game = play.game
    game.adventure = replace(game.adventure, cast={})
    found_campaign(game)
    plot = catalogue().stories["the-bell-founder"]
    stage.begin(game, plot)
    game.province.threads.append(Thread(stage.clear(game), 0))
    game.world.progress.scene, game.world.progress.day, game.province.here = "here", day, here
    return play


def test_a_journey_takes_two_days_and_opens_that_places_market():
    play = campaign()
    assert "buy:yari" not in on_offer(play)
    pass_time(play, "journey:town")
    assert play.game.world.progress.day == 3
    assert on_offer(play)["buy:yari"].check("water").tns == [3 - 1]
    pass_time(play, "come-back")
    assert ("buy:yari" in on_offer(play), time_left(play.game, play["aki"])) == (False, 4)


def test_a_mount_halves_a_journey_and_none_is_made_with_no_time_to_spare():
    play = campaign(nights=2, activities=2)
    assert on_offer(play)["journey:town"].disabled
    give(catalogue().gear, play["aki"], "pony")
    pass_time(play, "journey:town")
    assert time_left(play.game, play["aki"]) == 1


@pytest.mark.parametrize("keys", [{"confined": True}, {"nights": 1}])
def test_nobody_travels_in_an_evening_or_when_shut_in(keys):
    assert not [name for name in on_offer(campaign(**keys)) if name.startswith("journey")]


def test_the_suggestions_take_the_afflicted_to_a_temple():
    play = campaign()
    play.run(inflict(play.game, play["aki"], "afflicted", ring="air"))
    for _ in range(2):
        play.run(scene.ask(play.game))
    assert (play.has("aki", "afflicted"), play["aki"].zeni) == (False, 80)


def test_meditation_at_a_shrine_regains_a_void_point():
    play = campaign("shrine")
    pass_time(play, "meditate", HIT * 2)
    assert play["aki"].void_points == 1


def test_a_festival_is_kept_if_it_falls_within_the_stay():
    assert "festival" not in on_offer(campaign(day=8))
    play = campaign(day=9)
    play["aki"].strife = 9
    pass_time(play, "festival")
    assert (play["aki"].strife, play["aki"].void_points) == (0, 1)
    assert all(f"festival.{slug(name)}-festival" in catalogue().phrases for name in FESTIVALS)


@pytest.mark.parametrize(
    ("successes", "learned"), [(1, []), (2, ["demeanor", "desire"]), (3, ["demeanor", "desire", "giri"])]
)
def test_asking_about_someone_met(successes, learned):
    play = campaign()
    who = next(who for who in people.living(play.game) if not life_of(who).met)
    assert f"about:{who.id}" not in on_offer(play)
    life_of(who).met = 1
    pass_time(play, f"about:{who.id}", HIT * successes)
    assert who.known == learned


def test_looking_into_a_thread_gives_one_true_clue_and_only_ever_one():
    play = campaign()
    plot, script = play.game.province.threads[0].progress, catalogue().stories["the-bell-founder"].script
    pass_time(play, "thread:the-bell-founder", HIT * 2)
    assert (plot.clues, "thread:the-bell-founder" in on_offer(play)) == ([], False)
    play.end_scene()
    pass_time(play, "thread:the-bell-founder", HIT * 3)
    true = [
        found for found in script.conclusions.values() if plot.truth in each(found.truth) or not found.truth
    ]
    assert len(plot.clues) == 1
    assert any(plot.clues[0] in found.clues for found in true)
    play.end_scene()
    assert "thread:the-bell-founder" not in on_offer(play)


def test_no_menu_is_long_however_much_there_is_to_do():
    play = campaign(market=True, day=12)
    play["aki"].zeni, play["aki"].wounds = 9999, 5
    for who in people.living(play.game):
        life_of(who).met = 1
    menu = scene.pastimes(play.game)
    moves = menu.finish()

    def lengths(opened):
        shown = menu.entries(moves, opened)
        yield len(shown)
        for entry in shown:
            yield from lengths((*opened, entry.shelf)) if isinstance(entry, Shelved) else ()

    top, *rest = lengths(())
    assert (len(moves) > 150, top <= 8, max(rest) <= 16) == (True, True, True)
