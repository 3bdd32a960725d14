"""Who plays a story's parts."""

import pytest

from engine.story.lives import life_of, sway
from engine.story.traces import meet
from game.setup import Setup, build
from scenes.campaign import people
from scenes.campaign.casting import Troupe
from scenes.campaign.choosing import Chooser


@pytest.mark.parametrize(("feeling", "cast"), [(1, True), (2, False)])
def test_a_friend_is_not_cast_as_a_hired_killer(feeling, cast):
    game = build(Setup(endless=True, seed=1))
    game.world.progress.scenes = 50
    ronin = [who for who in people.living(game) if life_of(who).calling == "ronin"]
    for who in ronin:
        life_of(who).met = life_of(who).seen = 1
        sway(game, who, game.hero, feeling)
    blade = Troupe(game).cast(game.catalogue.stories["paid-in-advance"])["blade"]
    assert (game[blade] in ronin) == cast


def test_scenes_among_strangers_make_the_director_long_for_a_known_face_until_one_is_met():
    game = build(Setup(endless=True, seed=1))
    progress = game.world.progress
    progress.scenes, progress.began = 50, 49
    longings = [Chooser(game).longing]
    for _ in range(3):
        meet(game)
    longings.append(Chooser(game).longing)
    friend = people.living(game)[0]
    life_of(friend).met = 1
    game.world.present.append(friend.id)
    meet(game)
    assert longings[0] < longings[1] > Chooser(game).longing
    assert game.province.estranged == 3 * 2 - 3
