from tests.soak.games import ending


def test_random_bots_finish_the_introductory_adventure_in_many_ways():
    assert len({ending(seed) for seed in range(40)} - {"death"}) >= 4
