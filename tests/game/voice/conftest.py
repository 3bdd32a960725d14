import pytest

from game.voice.cue import Cue
from tests.game.voice.server import ModelServer


@pytest.fixture
def server():
    with ModelServer() as server:
        yield server


@pytest.fixture
def cue():
    return Cue(
        "Goro", "toll captain", "curt", "gruff", "Kakita Ren", "The toll house", ("Rain.",), "No ferry."
    )
