"""The journal, a page for each of its parts."""

from functools import partial

from msgspec.structs import replace
from textual.content import Content

from game.notebook import Notebook
from game.tui.dialogs import Reader
from game.tui.ink import BLANK, MUTED, ink, wrap
from game.tui.sheet import entry_lines
from game.views import Entry

HINT = "/note WORDS adds a note, /journal WORDS searches everything, and /chronicle writes the story out."


def journal(book: Notebook) -> Reader:
    pages = [(f"Journal: {title}", partial(_page, entries)) for title, entries in book.items() if entries]
    return Reader(
        *pages or [("Journal", partial(_page, [Entry("", "Nothing in it has those words.")]))], id="journal"
    )


def _page(entries: list[Entry], width: int) -> list[Content]:
    lines = []
    for entry in entries:
        about, *points = entry.text.split("\n")
        lines += entry_lines([replace(entry, text=about)], width)
        lines += [line for point in points for line in wrap(point, width, ("  – ", MUTED))]
    return [*lines, BLANK, *wrap(ink((HINT, MUTED)), width)]
