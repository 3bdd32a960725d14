"""A taste of `make soak`."""

import pytest

from tests.soak import decisions, garbage


@pytest.mark.parametrize("seed", [0, 1, 2, 3, 5, 7])
def test_undo_reloads_typing_and_failed_writes_break_nothing(home, seed):
    assert decisions.shake(seed, answers=100)["decisions"]


@pytest.mark.parametrize("seed", range(4 * len(garbage.READERS)))
def test_garbage_is_understood_or_refused(seed):
    assert garbage.feed(seed) == garbage.READERS[seed % len(garbage.READERS)].__name__
