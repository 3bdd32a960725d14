"""Who plays a story's parts."""

import pytest

from engine.story.lives import life_of, sway
from game.setup import Setup, build
from scenes.campaign import people
from scenes.campaign.casting import Troupe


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
