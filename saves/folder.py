"""The files of one campaign. Callers hold its lock before they change any."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import TypeVar

from msgspec import Struct

from engine.catalogue import Profile
from engine.flow import snapshots
from engine.flow.event import Event
from engine.story.script import Script
from saves import files, names
from saves.errors import Damaged, SaveError, explained
from saves.records import Present, Summary
from saves.storage import LIMIT, pending, write_through

T = TypeVar("T")

RETRIES = 10  # Enough to get past a bot that saves without a pause.


class _Glance(Struct):
    """The one field of a Present that a list needs. The rest is skipped unparsed."""

    summary: Summary


class Folder:
    def __init__(self, path: Path) -> None:
        self.path = path
        self._name = path / "name.txt"
        self._script = path / "script.json"
        self._profiles = path / "profiles.json"
        self._present = path / "present.json"
        self._last_good = path / "last-good.json"

    def name(self) -> str:
        """A folder that was renamed by hand, or has lost its label, goes by its own name."""
        with suppress(OSError, UnicodeDecodeError), self._name.open(encoding="utf-8") as file:
            name = file.read(names.LONGEST)
            if names.folder_name(name) == self.path.name:
                return name
        return self.path.name

    def write_name(self, name: str) -> None:
        write_through(self._name, name.encode())

    def script(self) -> Script:
        return files.read(self._script, "script", Script)

    def write_script(self, script: Script) -> None:
        files.write(self._script, "script", script)

    def story(self, key: str) -> Script:
        return files.read(self._story(key), "script", Script)

    def write_story(self, key: str, script: Script) -> None:
        files.write(self._story(key), "script", script)

    def stories(self) -> list[str]:
        with explained("read", self.path):
            return [path.stem.removeprefix("story-") for path in self.path.glob("story-*.json")]

    def profiles(self) -> dict[str, Profile]:
        return files.read(self._profiles, "profiles", dict[str, Profile]) if self._profiles.exists() else {}

    def write_profiles(self, profiles: Mapping[str, Profile]) -> None:
        files.write(self._profiles, "profiles", profiles)

    def chapter(self, number: int) -> list[Event]:
        return files.read(self._chapter(number), "chapter", list[Event])

    def write_chapter(self, number: int, events: list[Event]) -> None:
        files.write(self._chapter(number), "chapter", events)

    def played(self) -> float:
        with suppress(OSError, SaveError):
            return self._latest().stat().st_mtime
        return 0.0

    def summary(self) -> Summary:
        return self._read_latest(lambda path: files.read(path, "present", _Glance)).summary

    def present(self) -> Present:
        try:
            return self._read_latest(_whole)
        except Damaged as damage:
            try:
                _whole(self._last_good)
            except SaveError:
                raise Damaged(f"{damage} There is no good copy to go back to.") from damage
            raise Damaged(f"{damage} The last good copy can be opened instead.", recoverable=True) from damage

    def write_present(self, present: Present) -> None:
        files.write(self._present, "present", present, keep=self._last_good)

    def settle(self) -> None:
        """Finish a write that was killed between its renames, before another reuses its file."""
        with explained("save", self._present):
            if self._latest() != self._present:
                pending(self._present).replace(self._present)

    def recover(self) -> Present:
        """Go back to the last good copy, and keep the damaged file under a name of its own."""
        present = _whole(self._last_good)
        self.settle()
        places = (self.path / f"damaged-{number}.json" for number in count(1))
        aside = next(place for place in places if not place.exists())
        files.write(self._present, "present", present, keep=aside)
        return present

    def _story(self, key: str) -> Path:
        if not (key.isascii() and key.isalnum()):
            raise Damaged(f"{self._present} is damaged: it names a story that cannot exist.")
        return self.path / f"story-{key}.json"

    def _chapter(self, number: int) -> Path:
        if number < 1:
            raise SaveError(f"There is no chapter {number}. Chapters are numbered from 1.")
        return self.path / f"chapter-{number:04}.json"

    def _read_latest(self, read: Callable[[Path], T]) -> T:
        """A list or a copy takes no lock, so another game may rename the file as it is being opened."""
        for _ in range(RETRIES):
            with suppress(Damaged):
                return read(self._latest())
        return read(self._latest())

    def _latest(self) -> Path:
        new = pending(self._present)
        with explained("read", self._present):
            return new if not self._present.exists() and new.exists() else self._present


def _whole(path: Path) -> Present:
    present = files.read(path, "present", Present)
    if not snapshots.sound(present.checkpoints, LIMIT):
        raise Damaged(f"{path} is damaged: one of its snapshots cannot be unpacked.")
    return present
