"""Filing events into chapters, and taking them back, beside a game that keeps them all in memory."""

from contextlib import contextmanager
from random import Random

import pytest

from game.journal import FILED_FROM
from game.setup import Setup, store
from game.table import Table
from saves.errors import Damaged


@contextmanager
def twins(seed, chapters=2):
    setup = Setup(endless=True, seed=seed)
    with Table.new(store(), setup) as saved:
        unsaved = Table.new(None, setup)
        while saved.journal.chapters < chapters:
            saved.say(""), unsaved.say("")
        yield saved, unsaved


@pytest.mark.parametrize("seed", range(3))
def test_undo_reaches_into_filed_chapters_and_another_story_replaces_them(seed):
    chance = Random(seed)
    with twins(seed) as (saved, unsaved):
        for _ in range(3):
            for table in (saved, unsaved):
                table.say(f"/note heron {len(table.journal)}")
            filed, answers = saved.journal.chapters, 0
            while saved.journal.chapters == filed:
                saved.say(""), unsaved.say("")
                answers += 1
            assert saved.notebook() == unsaved.notebook()
            for _ in range(min(20, answers + chance.randint(1, 5))):
                saved.undo(), unsaved.undo()
                assert saved.history() == unsaved.history()
            assert saved.journal.chapters <= filed
            saved.close()
            saved = Table.open(store(), saved.campaign.name)
            assert saved.history() == unsaved.history()
            assert saved.notebook() == unsaved.notebook()
        saved.close()


def test_a_note_that_is_undone_after_it_was_filed_leaves_the_notebook():
    with twins(1, chapters=1) as (table, _):
        table.say("/note buy rope")
        told = len(table.journal)
        while table.journal.archived < told:
            table.say("")
        assert table.notebook("notes")["Notes"]
        while len(table.journal) >= told:
            table.undo()
        while table.journal.archived < told:
            table.say("")
        assert not table.notebook().get("Notes")


def test_a_save_holds_little_more_than_the_scene_in_hand():
    with twins(2, chapters=4) as (saved, _):
        assert len(saved.journal.events) < 2 * FILED_FROM < saved.journal.archived


def test_the_recap_and_why_look_back_into_what_is_filed():
    with twins(3, chapters=0) as (saved, unsaved):
        while saved.journal.chapters < 3:
            saved.say(""), unsaved.say("")
            assert saved.recap() == unsaved.recap()
            assert saved.say("/why") == unsaved.say("/why")


def test_a_damaged_chapter_stops_only_the_undo_that_needs_it():
    with twins(1) as (table, unsaved):
        chapter = max(store().root.rglob("chapter-*.json"))
        chapter.write_text("{")
    with Table.open(store(), table.campaign.name) as table:
        with pytest.raises(Damaged, match=chapter.name):
            for _ in range(10):
                table.undo(), unsaved.undo()
        assert (table.prompt, len(table.journal)) == (unsaved.prompt, len(unsaved.journal))
        assert table.say("").events == unsaved.say("").events
