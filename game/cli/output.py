"""What a command prints."""

import sys
from argparse import Namespace
from collections.abc import Iterable

import msgspec

from game.text import clean


def show(options: Namespace, data: object, lines: Iterable[str]) -> None:
    print(msgspec.json.encode(data).decode() if options.json else clean("\n".join(lines)))


def complain(lines: Iterable[str]) -> None:
    """Beside the output, so that JSON stays JSON."""
    for line in lines:
        print(clean(f"fiverings: {line}"), file=sys.stderr)


def bar(share: float, width: int = 20) -> str:
    filled = round(share * width)
    return "#" * filled + "." * (width - filled)
