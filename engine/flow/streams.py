"""Seeded random streams. Each is a counter, so it saves as one number and never disturbs another."""

from collections.abc import Sequence
from hashlib import blake2b
from typing import Literal, TypeVar

from msgspec import Struct

T = TypeVar("T")
Stream = Literal["dice", "story", "flavour", "oracle"]


def noise(key: str) -> int:
    """A huge number that depends only on the key, in any process and any version of Python."""
    return int.from_bytes(blake2b(key.encode()).digest())


class Streams(Struct):
    seed: int
    drawn: dict[Stream, int] = {}
    turns: dict[str, int] = {}  # How far through each table of phrases the prose has come.

    def draw(self, stream: Stream) -> int:
        count = self.drawn[stream] = self.drawn.get(stream, 0) + 1
        return noise(f"{self.seed}/{stream}/{count}")

    def pick(self, stream: Stream, among: Sequence[T]) -> T:
        return among[self.draw(stream) % len(among)]

    def vary(self, key: str, among: Sequence[T]) -> T:
        """Goes round a table from a random start, so nothing recurs until all has been used."""
        place = self.turns[key] + 1 if key in self.turns else self.draw("flavour")
        place = self.turns[key] = place % len(among)
        return among[place]
