"""The journal, and the chronicle that is made from it."""

from html.parser import HTMLParser

import pytest

from engine.flow.decision import Refusal
from engine.flow.event import Event
from game.export import files
from game.setup import Setup, store
from game.table import Table
from tests.game.test_table import reloaded

HOSTILE = "<script>x</script> [link](http://a) {b} \x1b[31m # Françoise"


def played(table, scenes):
    while table.game.world.progress.scenes < scenes or table.prompt.kind != "crossroads":
        table.say("")
    return table


def said(table, words):
    return "\n".join(event.text for event in table.say(words).events)


def test_the_journal_shows_an_open_thread_with_its_clues_and_people_and_hides_its_truth():
    table = Table.new(None, Setup("the-bell-founder", seed=2))
    played(table, 1)
    book, progress = table.notebook(), table.game.province.threads[0].progress
    assert book["Threads"][0].name == "The Bell Founder"
    assert "Still to do: Visit" in book["Threads"][0].text
    assert len(book["Clues"]) == len(progress.clues)
    assert table.game[progress.cast["boy"]].name in [entry.name for entry in book["People"]]
    secrets = [
        who.facts["secret"]
        for who in table.game.world.characters.values()
        if "secret" in who.facts and "secret" not in who.known
    ]
    assert not any(secret in said(table, "/journal") for secret in secrets)


def test_a_note_is_saved_at_once_found_years_later_and_can_be_undone():
    table = Table.new(store(), Setup(endless=True, seed=3, undo=False))
    asked = table.prompt
    table.say("/note Françoise owes me a radish")
    table = reloaded(table)
    assert table.prompt == asked
    with reloaded(played(table, 30)) as table:
        assert table.journal.chapters
        assert "owes me a radish" in said(table, "/journal FRANCOISE radish")
        assert "Nothing" in said(table, "/journal francoise turnip")
    table = Table.new(None, Setup(seed=1))
    table.say("/note a slip")
    table.undo()
    assert table.notebook("notes") == {"Notes": []}
    with pytest.raises(Refusal, match="after it"):
        table.say("/note")


def test_the_chronicle_has_the_story_without_its_dice_and_text_stays_text():
    table = Table.new(None, Setup(table=True, seed=1))
    table.say(HOSTILE)
    table.say("1. is a list, unless it is escaped")
    table.say(f"/note {HOSTILE}")
    markdown, html = (files.chronicle_of(table, form) for form in ("markdown", "html"))
    assert "\\<script\\>x\\</script\\> \\[link\\](http\\://a) {b}" in markdown
    assert "\n1\\. is a list" in markdown
    assert "\x1b" not in markdown + html
    tags = []
    parser = HTMLParser()
    parser.handle_starttag = lambda tag, _: tags.append(tag)
    parser.feed(html)
    assert not {"script", "a"} & set(tags)
    assert "&lt;script&gt;" in html


def test_the_chronicle_of_an_adventure_is_written_beside_the_saves(home):
    table = Table.new(None, Setup(seed=1))
    for _ in range(12):
        table.say("")
    table.say("/chronicle")
    text = (home / "exports" / "the-ferry-at-kawabe.md").read_text("utf-8")
    assert "### The Landing" in text
    assert "Goro: “No boat. No visitors. No exceptions.”" in text
    assert "TN 1" not in text
    assert (home / "exports" / "the-ferry-at-kawabe.html").exists()


def test_a_long_journal_lists_the_latest_threads_and_says_how_to_see_the_rest():
    table = Table.new(None, Setup())
    table.journal.events += [Event("thread", f"Matter {number} ended.", source="x") for number in range(100)]
    listed = [entry.text for entry in table.notebook()["Threads"]]
    assert listed[1] == "Matter 99 ended." and listed[-2] == "Matter 41 ended."  # After the open adventure.
    assert listed[-1] == "/journal threads lists these and 41 older."
    assert table.notebook("threads")["Threads"][-1].text == "Matter 0 ended."


def test_a_note_stays_in_the_journal_once_as_its_chapter_is_filed():
    with Table.new(store(), Setup(endless=True, seed=3, undo=False)) as table:
        table.say("/note buy rope")
        while table.journal.chapters < 3:
            table.say("")
            assert [entry.text for entry in table.notebook("notes")["Notes"]] == ["buy rope"]
