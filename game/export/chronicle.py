"""A campaign as something to read: the story without its dice, and then the journal."""

import re
from collections.abc import Iterator, Sequence
from pathlib import Path

from engine.flow.event import Event
from engine.words import listed
from game.export import markdown, page
from game.notebook import Notebook

_STYLE = Path(__file__).with_name("chronicle.css")
# Each kind of event that belongs in it, and what sort of block it makes.
_BLOCKS = {
    **dict.fromkeys(("narration", "speech", "outburst", "epilogue", "action"), "p"),
    **dict.fromkeys(("clue", "thread", "summary", "oracle", "note"), "blockquote"),
    **dict.fromkeys(("choice", "result"), "em"),
    **dict.fromkeys(("scene", "ending"), "h3"),
}
_MARKDOWN = {
    "h1": "# {}",
    "h2": "## {}",
    "h3": "### {}",
    "p": "{}",
    "blockquote": "> {}",
    "em": "*{}*",
    "li": "- {}",
}
_HTML = {"em": "<p><em>{}</em></p>", "li": '<p class="entry">{}</p>'}
Block = tuple[str, str]


def blocks(title: str, heroes: Sequence[str], events: Sequence[Event], book: Notebook) -> Iterator[Block]:
    yield "h1", title
    yield from [("em", f"The story of {listed(heroes)}")] * bool(heroes)
    chapter, fight = 1, list[str]()
    yield "h2", "Chapter 1"
    for event in (event for event in events if not event.quiet):
        # The blows of a fight read better run together than one to a paragraph.
        if event.kind in ("action", "harm", "army"):
            fight.append(event.text)
        elif event.kind in (*_BLOCKS, "chapter"):
            yield from [("p", " ".join(fight))] * bool(fight)
            fight = []
            if event.kind == "chapter":
                yield "h2", f"Chapter {(chapter := chapter + 1)}"
            else:
                yield (
                    _BLOCKS[event.kind],
                    f"{event.speaker}: “{event.text}”" if event.kind == "speech" else event.text,
                )
    yield from [("p", " ".join(fight))] * bool(fight)
    for heading, entries in book.items():
        yield from [("h2", heading)] * bool(entries)
        yield from (
            ("li", ": ".join(part for part in (entry.name, entry.text) if part).replace("\n", " "))
            for entry in entries
        )


def as_markdown(chronicle: Iterator[Block]) -> str:
    def text(words: str) -> str:
        """These marks make a list or a rule only at the start of a line."""
        return re.sub(r"^(\d*)([-+=.)])", r"\1\\\2", markdown.text(words))

    return "\n\n".join(_MARKDOWN[kind].format(text(words)) for kind, words in chronicle) + "\n"


def as_html(chronicle: Iterator[Block]) -> str:
    found = [(kind, page.text(words)) for kind, words in chronicle]
    body = "\n".join(_HTML.get(kind, f"<{kind}>{{}}</{kind}>").format(words) for kind, words in found)
    return page.document(found[0][1], _STYLE, body)
