"""What a command prints."""

from argparse import Namespace
from collections.abc import Iterable

import msgspec

from game.text import clean


def show(options: Namespace, data: object, lines: Iterable[str]) -> None:
    print(msgspec.json.encode(data).decode() if options.json else clean("\n".join(lines)))


def bar(share: float, width: int = 20) -> str:
    filled = round(share * width)
    return "#" * filled + "." * (width - filled)
