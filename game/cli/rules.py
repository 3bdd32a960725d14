"""`fiverings rules`: looking a rule up, and listing them."""

import shutil
import sys
import textwrap
from argparse import Namespace

from engine.flow.decision import Refusal
from game.cli.output import show
from game.compendium import compendium, reading
from game.text import clean

WIDEST = 100


def rules(options: Namespace) -> None:
    book, topic = compendium(), " ".join(options.topic)
    if topic and options.list is not None:
        raise Refusal("give a topic or --list KIND, not both.")
    if options.list:
        members = book.listing(options.list)
        span = max(len(entry.id) for entry in members)
        show(
            options, members, (f"{each.id:{span}}  {each.name} ({reading.heading(each)})" for each in members)
        )
    elif not topic:
        names = ", ".join(f"{entry.id} ({len(entry.see)})" for entry in book.lists)
        usage = "`fiverings rules TOPIC` explains anything; try `fiverings rules basics`."
        show(options, book.lists, _wrapped([usage, f"`fiverings rules --list KIND` lists: {names}."]))
    else:
        entry = book.look_up(topic)
        if not book.named(topic):
            print(clean(f"fiverings: taking {topic[:80]!r} for {entry.name}."), file=sys.stderr)
        show(options, entry, _wrapped(list(reading.lines(book, entry))))


def _wrapped(lines: list[str]) -> list[str]:
    """Paragraphs stand apart, and the rows of a table together."""
    width, wrapped = min(WIDEST, shutil.get_terminal_size().columns), []
    for before, line in zip(["", *lines], lines, strict=False):
        row = line.startswith("  ")
        wrapped += [""] * bool(before and not (row and before.startswith("  ")))
        wrapped.append(
            textwrap.fill(line, max(20, width), subsequent_indent="    " * row, break_on_hyphens=False)
        )
    return wrapped
