"""One story must not contradict the one before it."""

from content.catalogue import catalogue
from engine.story.lives import life_of, remember, sway
from game.setup import Setup, build
from scenes.campaign import casting, chapters, people, stage
from scenes.campaign.casting import Troupe
from tests.scenes.campaign.test_campaign import at_once

STORIES = catalogue().stories


def province(seed=1):
    game = build(Setup(endless=True, seed=seed))
    game.world.progress.scenes = 20
    return game


def test_someone_spared_does_not_come_back_in_the_next_scene():
    game = province()
    bandit = people.born(game, "bandit")
    life_of(bandit).met = 20
    remember(game, bandit, game.hero, "you let me live", "spared")
    assert not Troupe(game).can_cast(STORIES["an-account-of-the-days"])
    game.world.progress.scenes += casting.RIPE
    assert Troupe(game).can_cast(STORIES["an-account-of-the-days"])


def test_the_imperial_chronicler_is_not_the_forts_quartermaster():
    game = province()
    stage.begin(game, STORIES["the-chroniclers-brush"])
    chronicler = game.role("scribe")
    life_of(chronicler).met = life_of(chronicler).seen = 1
    assert Troupe(game).cast(STORIES["the-goat-path"])["clerk"] != chronicler.id


def test_a_physician_who_was_just_seen_at_home_has_not_spent_five_weeks_under_siege():
    game = province()
    physicians = [who for who in people.living(game) if life_of(who).calling == "physician"]
    for who in physicians:
        life_of(who).met = life_of(who).seen = 15
    assert physicians and game[Troupe(game).cast(STORIES["the-goat-path"])["physician"]] not in physicians


def test_a_chapter_is_summed_up_by_those_it_moved_most():
    game = province()
    chapters.open_next(game)
    game.world.progress.scenes += 1
    for number, who in enumerate(Troupe(game).free[:5]):
        life_of(who).attitudes[game.hero.id] = 0
        sway(game, who, game.hero, 3 if number == 4 else 1)
        remember(game, who, game.hero, f"you did thing {number}")
    at_once(chapters.close(game))
    (summary,) = [event.text for event in game.events if event.kind == "summary"]
    assert summary.count("will remember") == 3 and "“You did thing 4.”" in summary
