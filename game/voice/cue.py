"""All that a model is told about one line. What is not here is never sent."""

from msgspec import Struct

from engine.flow.event import Exchange


class Cue(Struct, frozen=True):
    speaker: str
    role: str
    voice: str
    demeanor: str  # Empty until the players have read it.
    hero: str
    scene: str
    recent: tuple[str, ...]  # Oldest first.
    line: str  # As the game wrote it.
    standing: str = ""  # The speaker's clan and station.
    hero_standing: str = ""
    attitude: str = ""
    memories: tuple[str, ...] = ()  # The most telling first.
    exchange: Exchange | None = None  # What the line replies to, if the player said something.


class Doubt(Struct, frozen=True):
    """Typed words that the game's own reader is unsure of."""

    words: str
    people: tuple[str, ...]
    choices: tuple[str, ...]  # The labels of what is legal now.
