"""What is saved about the adventures that the heroes finished before this story began."""

from msgspec import Struct

from engine.story.realm import Realm


class Tale(Struct):
    id: str
    name: str
    ending: str  # Its name.
    merit: int = 0


class Past(Struct, omit_defaults=True):
    tales: list[Tale] = []
    scenes: int = 0  # How many they took. The count runs on, so that "met before" stays true.
    rank: int = 1  # At which the heroes first set out, and an heir does.
    realm: Realm | None = None  # A holding, while there is no province for it to be in.
