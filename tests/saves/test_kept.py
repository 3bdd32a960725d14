"""Real saves of each format, stopped in the middle of a check in a conflict. They are never regenerated."""

import shutil
from pathlib import Path

import pytest

from game.setup import store
from game.table import DRIFTED, Table
from saves.migrations import FORMAT

KEPT = Path(__file__).parent / "kept"


@pytest.mark.parametrize("name", ["adventure", "campaign"])
@pytest.mark.parametrize("number", range(1, FORMAT + 1))
def test_a_save_of_each_format_opens_whole_and_plays_on(home, number, name):
    shutil.unpack_archive(KEPT / f"format-{number}.zip", home / "campaigns")
    with Table.open(store(), name) as table:
        assert table.game.world.conflict
        assert DRIFTED not in [event.text for event in table.opening]
        assert len(table.history()) == len(table.journal) > 50
        for _ in range(20):
            table.undo()
        scenes = table.game.world.progress.scenes
        while table.prompt and table.game.world.progress.scenes < scenes + 4:
            table.say("")
        assert table.ending or table.game.world.progress.scenes == scenes + 4
