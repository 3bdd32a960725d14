"""An entry as plain lines."""

from collections.abc import Iterator

from game.compendium import Compendium
from game.compendium.entry import Entry

OURS = "our own design"


def heading(entry: Entry) -> str:
    return " · ".join(part for part in (entry.sort, entry.facts, OURS * entry.ours) if part)


def link_names(book: Compendium, entry: Entry) -> list[str]:
    """Each as it would have to be typed to be found."""
    return [
        other.name
        if book.named(other.name) is other or other.sort in other.name
        else f"{other.name} ({other.sort})"
        for other in book.related(entry)
    ]


def lines(book: Compendium, entry: Entry) -> Iterator[str]:
    yield f"{entry.name} ({heading(entry)})"
    yield from entry.text.split("\n\n")
    yield from (f"  {name}: {text}" for name, text in entry.rows)
    if entry.see:
        yield f"See also: {', '.join(link_names(book, entry))}."
