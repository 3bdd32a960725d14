import errno
import os
import random
import subprocess
import sys
import time
from contextlib import contextmanager
from pathlib import Path

import pytest

from saves import storage
from saves.errors import SaveError
from tests.saves.samples import SCRIPT, contents, present

PLAYER = """
import itertools, pathlib, sys
from saves.store import Store
from tests.saves.samples import present
campaign = Store(pathlib.Path(sys.argv[1])).open("Ren")
for turn in itertools.count(campaign.present.archived + 1):
    campaign.write(present(turn, events=2000))
    print(turn, flush=True)
"""


@contextmanager
def another_game(store):
    command = [sys.executable, "-c", PLAYER, str(store.root)]
    with subprocess.Popen(command, stdout=subprocess.PIPE, cwd=Path(__file__).parents[2]) as game:
        try:
            yield game
        finally:
            game.kill()


class Killed(BaseException):
    """Passes every handler for OSError, as a kill does."""


def fail(monkeypatch, owner, name, error, on_call=1):
    real = getattr(owner, name)
    calls = []

    def failing(*arguments):
        calls.append(arguments)
        if len(calls) == on_call:
            raise error
        return real(*arguments)

    monkeypatch.setattr(owner, name, failing)


def test_a_kill_at_a_random_moment_loses_no_finished_write(store, folder):
    chance = random.Random(1)
    for _ in range(4):
        with another_game(store) as game:
            first = game.stdout.readline()
            time.sleep(chance.uniform(0, 0.02))
            game.kill()
            game.wait()
            finished = int((first + game.stdout.read()).split()[-1])
        with store.open("Ren") as campaign:
            assert campaign.present.archived in (finished, finished + 1)


def test_a_second_process_is_turned_away_but_may_list_and_copy(store, folder):
    with another_game(store) as game:
        game.stdout.readline()
        for deed in (store.open, store.delete):
            with pytest.raises(SaveError, match="another copy of the game"):
                deed("Ren")
        assert [store.listings()[0].problem for _ in range(300)] == [""] * 300
        store.copy("Ren", "Aki")
    assert store.exists("Aki")


@pytest.mark.parametrize(("rename", "turn"), [(1, 2), (2, 3)])
def test_a_kill_at_either_rename_leaves_a_present(store, folder, monkeypatch, rename, turn):
    with store.open("Ren") as campaign, pytest.raises(Killed):
        fail(monkeypatch, Path, "replace", Killed, rename)
        campaign.write(present(3))
    assert store.listings()[0].summary == present(turn).summary
    with store.open("Ren") as campaign, pytest.raises(SaveError):
        fail(monkeypatch, os, "fsync", OSError(errno.EIO, "I/O error"))
        campaign.write(present(4))
    with store.open("Ren") as campaign:
        assert campaign.present == present(turn)


def test_a_refused_rename_puts_the_present_back(store, folder, monkeypatch):
    with store.open("Ren") as campaign, pytest.raises(SaveError, match="Access is denied"):
        fail(monkeypatch, Path, "replace", OSError(errno.EACCES, "Access is denied"), 2)
        campaign.write(present(3))
    assert store.listings()[0].summary == present(2).summary


@pytest.mark.parametrize(
    "deed",
    [
        lambda store, campaign: campaign.write(present(3)),
        lambda store, campaign: campaign.write_chapter(1, []),
        lambda store, campaign: store.create("Aki", SCRIPT, present()),
        lambda store, campaign: store.copy("Ren", "Aki"),
    ],
)
def test_a_full_disk_changes_nothing_and_can_be_tried_again(store, folder, monkeypatch, deed):
    before = contents(store.root)
    with store.open("Ren") as campaign:
        fail(monkeypatch, os, "fsync", OSError(errno.ENOSPC, "No space left on device"))
        with pytest.raises(SaveError, match="No space left"):
            deed(store, campaign)
        assert contents(store.root) == before
        if made := deed(store, campaign):
            made.close()
    assert contents(store.root) != before


def test_a_draft_left_by_a_kill_is_not_a_campaign(store, folder):
    folder.rename(folder.with_name(f".{folder.name}"))
    assert store.listings() == []
    with store.create("Ren", SCRIPT, present(9)):
        assert store.listings()[0].summary == present(9).summary


@pytest.mark.parametrize(
    ("scene", "cause"), [("x" * storage.LIMIT, "16 MB"), ("\udcff", "Unicode")], ids=["big", "bad"]
)
def test_what_could_not_be_loaded_is_not_written(store, folder, scene, cause):
    before = contents(folder)
    unfit = present()
    unfit.summary.scene = scene
    with store.open("Ren") as campaign, pytest.raises(SaveError, match=cause):
        campaign.write(unfit)
    assert contents(folder) == before


def test_a_root_that_is_a_file_is_explained(store):
    store.root.write_text("")
    with pytest.raises(SaveError, match="campaigns"):
        store.create("Ren", SCRIPT, present())
