"""Reading content files, with errors that name the file and the entry."""

import tomllib
from collections.abc import Callable, ItemsView, Iterator, Mapping, ValuesView
from pathlib import Path
from threading import Lock
from typing import Any, TypeVar

import msgspec

from engine.flow.decision import Refusal

T = TypeVar("T")
ROOT = Path(__file__).parent
LARGEST = 16_000_000  # Bytes.


class ContentError(Refusal):
    pass


def read(path: Path) -> dict[str, Any]:
    try:
        if path.stat().st_size > LARGEST:
            raise ContentError(f"{path} is larger than the limit of {LARGEST // 1_000_000} MB.")
        return tomllib.loads(path.read_text("utf-8-sig"))
    except OSError as error:
        raise ContentError(f"Could not read {path}: {error.strerror}.") from error
    except UnicodeDecodeError as error:
        raise ContentError(f"{path} is not UTF-8 text. Save it again as UTF-8.") from error
    except (tomllib.TOMLDecodeError, RecursionError) as error:
        raise ContentError(f"{path} is not valid TOML: {error}.") from error


def convert(data: object, kind: type[T], where: str) -> T:
    try:
        return msgspec.convert(data, kind)
    except (msgspec.ValidationError, RecursionError) as error:
        raise ContentError(f"{where}: {error}.") from error


def entries(kind: type[T], *paths: Path) -> dict[str, T]:
    """Each table of these files, by its name."""
    return {
        name: convert(entry, kind, f"{path}, [{name}]")
        for path in paths
        for name, entry in read(path).items()
    }


class Shelf(Mapping[str, T]):
    """Entries that are read when first needed, so that start-up pays for none of them."""

    def __init__(self, load: Callable[[], dict[str, T]]) -> None:
        self._load = load
        self._loaded: dict[str, T] | None = None
        self._lock = Lock()  # A screen may be reading ahead on another thread.

    @property
    def _entries(self) -> dict[str, T]:
        if self._loaded is None:
            with self._lock:
                if self._loaded is None:
                    self._loaded = self._load()
        return self._loaded

    def __getitem__(self, name: str) -> T:
        return self._entries[name]

    def get(self, name: str, default: Any = None) -> Any:
        return self._entries.get(name, default)

    def values(self) -> ValuesView[T]:
        return self._entries.values()

    def items(self) -> ItemsView[str, T]:
        return self._entries.items()

    def __iter__(self) -> Iterator[str]:
        return iter(self._entries)

    def __len__(self) -> int:
        return len(self._entries)
