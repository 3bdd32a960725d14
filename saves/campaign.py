"""An open campaign, which no other copy of the game can touch until it is closed."""

from collections.abc import Iterable, Mapping
from typing import Self

from filelock import BaseFileLock

from engine.catalogue import Profile
from engine.flow.event import Event
from engine.story.script import Script
from saves.errors import SaveError
from saves.folder import Folder
from saves.records import Present


class _Stories(dict[str, Script]):
    """Each is read when it is first needed."""

    def __init__(self, folder: Folder) -> None:
        self._folder = folder

    def __missing__(self, key: str) -> Script:
        return self.setdefault(key, self._folder.story(key))


class Campaign:
    def __init__(self, folder: Folder, lock: BaseFileLock, script: Script, present: Present) -> None:
        self.name = folder.name()
        self.script = script
        self.present = present  # As loaded. Writing does not change it.
        # A campaign keeps its own copy of each story that it draws on, so no change to the content can strand it.
        self.stories: dict[str, Script] = _Stories(folder)
        self._kept = set(folder.stories())
        self._folder = folder
        self._lock = lock

    def write(self, present: Present) -> None:
        """On disk when this returns. If it raises, the save before it still stands."""
        self._still_open()
        for key in [key for key in self.stories if key not in self._kept]:
            self._folder.write_story(key, self.stories[key])
            self._kept.add(key)
        self._folder.write_present(present)

    def profiles(self) -> dict[str, Profile]:
        """Its own copy of the NPCs that the player has written."""
        return self._folder.profiles()

    def keep(self, profiles: Mapping[str, Profile]) -> None:
        self._still_open()
        if profiles and profiles != self.profiles():
            self._folder.write_profiles(profiles)

    def write_chapter(self, number: int, events: Iterable[Event]) -> None:
        """Call this before writing the present that counts the chapter, so a crash loses nothing."""
        self._still_open()
        self._folder.write_chapter(number, list(events))

    def chapter(self, number: int) -> list[Event]:
        return self._folder.chapter(number)

    def close(self) -> None:
        self._lock.release()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def _still_open(self) -> None:
        if not self._lock.is_locked:
            raise SaveError(f"The campaign '{self.name}' has been closed, so it was not saved.")
