"""All of a player's campaigns: one folder each, under one root."""

import shutil
from collections.abc import Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager
from itertools import count
from pathlib import Path

from filelock import BaseFileLock, FileLock, Timeout
from msgspec import Struct

from engine.flow.event import Event
from engine.story.script import Script
from saves import names
from saves.campaign import Campaign
from saves.errors import Damaged, SaveError, explained
from saves.folder import Folder
from saves.records import Present, Summary
from saves.storage import sync_folder


class Listing(Struct, frozen=True):
    id: str  # The folder's name. `open`, `copy` and `delete` take it in place of the name.
    name: str
    played: float  # Seconds since the epoch.
    summary: Summary | None
    problem: str = ""  # Why there is no summary.


class Store:
    def __init__(self, root: Path) -> None:
        self.root = root

    def listings(self) -> list[Listing]:
        """Most recently played first."""
        return sorted(map(_listing, self._folders()), key=lambda listing: (-listing.played, listing.name))

    def exists(self, name: str) -> bool:
        return self._named(names.checked(name)) is not None

    def unused_name(self, base: str) -> str:
        endings = (f" {number}" if number > 1 else "" for number in count(1))
        candidates = (names.checked(base[: names.LONGEST - len(ending)] + ending) for ending in endings)
        return next(name for name in candidates if not self.exists(name))

    def create(
        self, name: str, script: Script, present: Present, stories: Mapping[str, Script] | None = None,
        chapters: Sequence[list[Event]] = (),
    ) -> Campaign:  # fmt: skip
        name = names.checked(name)
        folder = self._vacant(name)
        with ExitStack() as on_failure:
            lock = self._lock(folder, name)
            on_failure.callback(lock.release)
            with self._draft(name) as draft:
                draft.write_script(script)
                for key, story in (stories or {}).items():
                    draft.write_story(key, story)
                for number, events in enumerate(chapters, 1):
                    draft.write_chapter(number, events)
                draft.write_present(present)
            on_failure.pop_all()
        return Campaign(folder, lock, script, present)

    def open(self, name: str, recover: bool = False) -> Campaign:
        """With `recover`, a damaged present is moved aside and the last good copy takes its place."""
        folder = self._find(name)
        with ExitStack() as on_failure:
            lock = self._lock(folder, folder.name())
            on_failure.callback(lock.release)
            script = folder.script()
            try:
                present = folder.present()
            except Damaged as damage:
                if not (recover and damage.recoverable):
                    raise
                present = folder.recover()
            folder.settle()
            on_failure.pop_all()
        return Campaign(folder, lock, script, present)

    def copy(self, name: str, new_name: str) -> None:
        """The original may be open: every chapter that its present counts is already on disk."""
        original = self._find(name)
        new_name = names.checked(new_name)
        with ExitStack() as held:
            held.callback(self._lock(self._vacant(new_name), new_name).release)
            with self._draft(new_name) as draft:
                present = original.present()
                draft.write_script(original.script())
                if profiles := original.profiles():
                    draft.write_profiles(profiles)
                for key in original.stories():
                    draft.write_story(key, original.story(key))
                for number in range(1, present.chapters + 1):
                    draft.write_chapter(number, original.chapter(number))
                draft.write_present(present)

    def delete(self, name: str) -> None:
        folder = self._find(name)
        with ExitStack() as held, explained("delete", folder.path):
            held.callback(self._lock(folder, folder.name()).release)
            # The rename comes first, so that a kill cannot leave half a campaign in the list.
            scrap = self._scrap(folder)
            folder.path.rename(scrap)
            sync_folder(self.root)
            shutil.rmtree(scrap)

    def _folders(self) -> list[Folder]:
        with explained("read", self.root):
            paths = self.root.iterdir() if self.root.exists() else ()
            return [Folder(path) for path in paths if not path.name.startswith(".") and path.is_dir()]

    def _named(self, name: str) -> Folder | None:
        with explained("read", self.root):
            if (path := self.root / names.folder_name(name)).is_dir():
                return Folder(path)
        return next((each for each in self._folders() if each.path.name == name == each.name()), None)

    def _find(self, name: str) -> Folder:
        name = names.checked(name)
        if folder := self._named(name) or next((f for f in self._folders() if f.path.name == name), None):
            return folder
        near = names.nearest(name, [folder.name() for folder in self._folders()])
        raise SaveError(
            f"There is no campaign named '{name}'." + (f" Did you mean '{near}'?" if near else "")
        )

    def _vacant(self, name: str) -> Folder:
        if self._named(name):
            raise SaveError(f"There is already a campaign named '{name}'.")
        return Folder(self.root / names.folder_name(name))

    def _lock(self, folder: Folder, name: str) -> BaseFileLock:
        # Locks live apart, because Windows cannot rename a folder that holds an open file.
        path = self.root / ".locks" / f"{folder.path.name}.lock"
        with explained("write to", self.root):
            path.parent.mkdir(parents=True, exist_ok=True)
            lock = FileLock(path, thread_local=False)
            try:
                lock.acquire(blocking=False)
            except Timeout:
                raise SaveError(
                    f"The campaign '{name}' is already open, perhaps in another copy of the game. "
                    "Close it there first."
                ) from None
        return lock

    @contextmanager
    def _draft(self, name: str) -> Iterator[Folder]:
        """A hidden folder to fill, which becomes the campaign in one rename or not at all."""
        folder = self._vacant(name)  # Again, now that the lock is held.
        draft = Folder(self._scrap(folder))
        try:
            with explained("create", folder.path):
                draft.path.mkdir()
                draft.write_name(name)
                yield draft
                draft.path.rename(folder.path)
                sync_folder(self.root)
        finally:
            shutil.rmtree(draft.path, ignore_errors=True)

    def _scrap(self, folder: Folder) -> Path:
        """A hidden path beside the folder, cleared of whatever a kill left there."""
        path = self.root / f".{folder.path.name}"
        shutil.rmtree(path, ignore_errors=True)
        return path


def _listing(folder: Folder) -> Listing:
    try:
        return Listing(folder.path.name, folder.name(), folder.played(), folder.summary())
    except SaveError as error:
        return Listing(folder.path.name, folder.name(), folder.played(), None, str(error))
