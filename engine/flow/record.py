"""What must be kept to return to any prompt: a snapshot, and the answers given since."""

from msgspec import Struct


class Answer(Struct, frozen=True, omit_defaults=True, gc=False):
    choose: tuple[str, ...] = ()
    way: str = ""  # How: a stance, an amount or a target, where the option has ways.
    extras: tuple[str, ...] = ()  # What goes with it, such as a Void point.
    words: str = ""  # What was typed, for an option or an aside that takes words.
    proposal: str = ""  # What a model took the words to mean.
    aside: str = ""  # Not an answer, but a change made in passing. The same question then stands.


class Reply(Struct, frozen=True, array_like=True, gc=False):
    """An answer, with enough of its question to tell that a replay has not drifted."""

    kind: str
    owner: str
    source: str
    answer: Answer
    by_player: bool
    told: int  # How many events had been told when the question was asked.


class Checkpoint(Struct):
    snapshot: bytes  # The world at a commit, as JSON packed by `snapshots`.
    replies: list[Reply]
