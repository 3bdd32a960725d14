import pytest

from game.voice.cue import Cue
from tests.game.voice.server import ModelServer


@pytest.fixture(autouse=True)
def no_endpoint_of_the_developers(monkeypatch):
    for name in ("URL", "MODEL", "KEY"):
        monkeypatch.delenv(f"FIVERINGS_LLM_{name}", raising=False)


@pytest.fixture
def server():
    with ModelServer() as server:
        yield server


@pytest.fixture
def cue():
    return Cue(
        "Goro", "toll captain", "curt", "gruff", "Kakita Ren", "The toll house", ("Rain.",), "No ferry."
    )
