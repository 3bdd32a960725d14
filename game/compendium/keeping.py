"""Keeps the bound compendium in a file, so that looking something up need not load the game."""

import os
import zlib
from contextlib import suppress
from pathlib import Path

import msgspec

from game.compendium.entry import Pages
from game.settings import home

ROOT = Path(__file__).parents[2]
SOURCES = ("content", "engine", "scenes/downtime", "game/compendium")
UNREAD = ("__pycache__", "situations", "plots", "adventures", "arenas", "phrases")


def pages() -> Pages:
    """The file is only ever a copy: one that is stale, damaged or cannot be written does no harm."""
    path, stamp = home() / "compendium.cache", _stamp()
    with suppress(OSError, ValueError):
        if (kept := msgspec.json.decode(path.read_bytes(), type=Pages)).stamp == stamp:
            return kept
    from game.compendium.binding import bind

    bound = bind()
    bound.stamp = stamp
    with suppress(OSError):
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(msgspec.json.encode(bound))
    return bound


def _stamp() -> str:
    """Changes with any file that an entry could be made from."""
    files = []
    for source in SOURCES:
        for folder, folders, names in os.walk(ROOT / source):
            folders[:] = [name for name in folders if name not in UNREAD]
            for name in names:
                found = Path(folder, name).stat()
                files.append(f"{folder}/{name} {found.st_size} {found.st_mtime_ns}")
    return f"{zlib.crc32(os.fsencode(' '.join(sorted(files)))):08x}"
