"""Faults that a newcomer met at 80×24."""

from content.catalogue import catalogue
from game.setup import Setup
from game.table import Table
from game.tui.heroes.chooser import Row, _row
from scenes.words import lexicon
from tests.game.tui.pilot import piloted, playing


def test_a_long_answer_to_a_question_shows_whole_with_what_it_raises():
    row = Row("earth", "You were still there when the others had gone home to bed", "Earth 1 to 2")
    lines = [line.plain for line in _row(row, False, 49)]
    assert " ".join(lines).split() == f"{row.label} {row.effect}".split()
    assert max(map(len, lines)) <= 49


@piloted
async def test_the_stories_and_the_reader_are_loaded_while_the_player_reads(monkeypatch):
    table = Table.new(None, Setup(seed=1, endless=True))
    monkeypatch.setattr(lexicon, "_built", {})
    stories, loads = dict(catalogue().stories), []
    monkeypatch.setattr(catalogue().stories, "_loaded", None)
    monkeypatch.setattr(catalogue().stories, "_load", lambda: loads.append(1) or stories)
    async with playing(table) as player:
        await player.pilot.pause()
        await player.app.workers.wait_for_complete()
        assert loads == [1]
        assert lexicon._built
