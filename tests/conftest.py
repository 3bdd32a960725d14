import pytest
from hypothesis import settings

from content.supplements import parts_named

pytest.register_assert_rewrite("tests.kit")
settings.register_profile("quick", derandomize=True, deadline=None, max_examples=60, database=None)
settings.load_profile("quick")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test touches the player's own campaigns, settings or model."""
    monkeypatch.setenv("FIVERINGS_HOME", str(tmp_path / "home"))
    for name in ("URL", "MODEL", "KEY"):
        monkeypatch.delenv(f"FIVERINGS_LLM_{name}", raising=False)
    return tmp_path / "home"


@pytest.fixture(autouse=True)
def supplements(request, monkeypatch):
    """The kit sets its scenes with the supplements that a test is marked with."""
    if names := [name for mark in request.node.iter_markers("supplements") for name in mark.args]:
        monkeypatch.setattr("tests.kit.SUPPLEMENTS", parts_named(names))
