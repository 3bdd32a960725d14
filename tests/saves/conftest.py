import pytest

from saves.store import Store
from tests.saves.samples import SCRIPT, present


@pytest.fixture
def store(tmp_path):
    return Store(tmp_path / "campaigns")


@pytest.fixture
def folder(store):
    """The folder of "Ren", whose present is turn 2 and whose last good copy is turn 1."""
    with store.create("Ren", SCRIPT, present(1)) as campaign:
        campaign.write(present(2))
    return store.root / store.listings()[0].id
