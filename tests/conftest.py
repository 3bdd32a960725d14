import pytest
from hypothesis import settings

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
