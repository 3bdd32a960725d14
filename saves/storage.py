"""A TinyDB storage that a kill or a full disk cannot leave half written."""

import os
from contextlib import suppress
from pathlib import Path
from typing import Any

import msgspec
from tinydb.storages import Storage

from saves.errors import Damaged, SaveError

MEGABYTE = 2**20
LIMIT = 16 * MEGABYTE

# Fields stay as raw JSON, so that a large one is parsed once, straight into its struct.
_tables = msgspec.json.Decoder(dict[str, dict[str, dict[str, msgspec.Raw]]])


class SafeStorage(Storage):
    """With `afresh` the old contents are never read. With `keep` the old file is moved there."""

    def __init__(self, path: Path, afresh: bool = False, keep: Path | None = None) -> None:
        self.path = path
        self.afresh = afresh
        self.keep = keep

    def read(self) -> dict[str, dict[str, Any]] | None:
        if self.afresh:
            return None
        if self.path.stat().st_size > LIMIT:
            raise Damaged(f"{self.path} is damaged: it is over the limit of {LIMIT // MEGABYTE} MB.")
        return _tables.decode(self.path.read_bytes())

    def write(self, data: dict[str, dict[str, Any]]) -> None:
        encoded = msgspec.json.encode(data)
        if len(encoded) > LIMIT:
            raise SaveError(f"Could not save {self.path}: it would pass the limit of {LIMIT // MEGABYTE} MB.")
        new = pending(self.path)
        try:
            write_through(new, encoded)
            self._swap(new)
        except OSError:
            with suppress(OSError):
                new.unlink()
            raise
        sync_folder(self.path.parent)

    def _swap(self, new: Path) -> None:
        if self.keep is None or not self.path.exists():
            new.replace(self.path)
            return
        # A rename keeps the old copy for free. Between the two, readers take the pending file.
        self.path.replace(self.keep)
        try:
            new.replace(self.path)
        except OSError:
            self.keep.replace(self.path)
            raise


def pending(path: Path) -> Path:
    return path.with_suffix(".new")


def write_through(path: Path, data: bytes) -> None:
    with path.open("wb") as file:
        file.write(data)
        file.flush()
        os.fsync(file.fileno())


def sync_folder(folder: Path) -> None:
    """Make a rename outlast a power cut. Windows and some network drives cannot sync a folder."""
    with suppress(OSError):
        handle = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(handle)
        finally:
            os.close(handle)
