from pathlib import Path

from scenes.machine import diagram


def test_the_manual_draws_the_machine_as_it_is():
    assert diagram() in (Path(__file__).parents[2] / "docs" / "architecture.md").read_text("utf-8")
