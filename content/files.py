"""Reading content files, with errors that name the file and the entry."""

import re
from collections.abc import Callable, ItemsView, Iterator, Mapping, ValuesView
from pathlib import Path
from threading import Lock
from typing import Any, TypeVar

import msgspec
import tomli  # The source of tomllib, compiled, and so three times as fast.

from engine.flow.decision import Refusal

T = TypeVar("T")
ROOT = Path(__file__).parent
LARGEST = 8_000_000  # Bytes.
DEEPEST = 40  # Tables and lists, one within another.
# The parser takes time by the square of a dotted key's length, so a long one is caught before it is parsed.
_LONG_KEY = re.compile(r"""(?:\.[ \t]*+(?:[\w-]++|"(?:[^"\\\n]|\\.)*+"|'[^'\n]*+')[ \t]*+){100}""")
_SAY_HOW = 'Write each field once, as key = "text" or key = 3, with straight quotes and plain spaces.'
# By what the parser says, and then by what is on the line.
_TOML_FIXES = (
    ("", "^```", "Remove the lines that begin with ```."),
    ("", r"^[^\"]*[\xa0\u3000\u200b]", "It has an unusual space, as pasted text may. Type its spaces again."),
    ("", r"=\s*[“”‘’]", "Use straight quotes, \", round text. A word processor curls them."),
    ("Cannot declare", r"choices\s*\]", "Each choice begins with [[scenes.ID.choices]], in double brackets."),
    ("Cannot declare", "", "That heading has been used already. Rename one of the two."),
    ("mutate", "", "A table in { braces } is complete. Put this key inside them too."),
    ("overwrite|Duplicate|redefine", "", "That key has been given already. Remove one, or add the [heading] that should come between them."),
    ("Illegal character '.n'", "", 'Close the quotes. Text of several lines goes between """ and """.'),
    ("Unescaped|Invalid hex", "", r"Write a backslash twice, as \\."),
    ("initial character|Unclosed inline", r"\{", "A { table } has commas between its keys, and } after the last."),
    ("Unclosed array", "", "Put a comma after each entry of the list, and ] after the last."),
    ("Expected newline|Unclosed inline", r'".*".*".*"', 'Quotes within text need a backslash, as \\", or put the text between """ and """.'),
    ("Invalid value", r"(?i)=\s*(true|false|yes|no)\s*$", "Write true or false, in small letters."),
    ("Invalid value", r"=\s*[^\W\d]", 'Put text between straight quotes, as "text".'),
    ("Expected '\\]", "", "An id in a heading has only a to z, digits and hyphens, and the brackets must be closed."),
    ("end of document", "", 'Some quotes or brackets were opened and never closed. Look for an odd """.'),
)  # fmt: skip


class ContentError(Refusal):
    pass


class Unreadable(ContentError):
    """A file that cannot be taken in at all."""

    def __init__(self, path: Path, problem: str, fix: str = "", line: int = 0) -> None:
        super().__init__(path, problem, fix, line)
        self.path, self.problem, self.fix, self.line = path, problem, fix, line

    def __str__(self) -> str:
        return f"{self.path} {self.problem} {self.fix}".strip()


def text_of(path: Path) -> str:
    try:
        with path.open("rb") as file:
            raw = file.read(LARGEST + 1)
        if len(raw) > LARGEST:
            raise Unreadable(path, f"is larger than the limit of {LARGEST // 1_000_000} MB.", "Split it.")
        return raw.decode("utf-8-sig").replace("\r\n", "\n").replace("\r", "\n")
    except OSError as error:
        raise Unreadable(path, f"could not be read: {error.strerror}.") from error
    except UnicodeDecodeError as error:
        line = raw.count(b"\n", 0, error.start) + 1
        raise Unreadable(path, "is not UTF-8 text.", "Save it again as UTF-8.", line) from error


def read(path: Path) -> dict[str, Any]:
    return parsed(path, text_of(path))


def parsed(path: Path, text: str) -> dict[str, Any]:
    too_deep = Unreadable(
        path, f"is nested deeper than the limit of {DEEPEST}.", "Move some of it to another scene."
    )
    foreign = ROOT not in path.parents
    if foreign and _LONG_KEY.search(text):
        raise too_deep
    try:
        data = tomli.loads(text)
    except RecursionError:
        raise too_deep from None
    except tomli.TOMLDecodeError as error:
        raise _not_toml(path, text, str(error)) from error
    except ValueError as error:
        raise Unreadable(path, "has a number with thousands of digits.", "Shorten it.") from error
    level: list[Any] = [data] * foreign
    for _ in range(DEEPEST):
        inner = (each for outer in level for each in (outer.values() if isinstance(outer, dict) else outer))
        level = [each for each in inner if isinstance(each, (dict, list))]
    if level:
        raise too_deep
    return data


def _not_toml(path: Path, text: str, said: str) -> Unreadable:
    """TOML's own complaints give a place and no fix, so the line is quoted."""
    place = re.search(r"\(at line (\d+), column \d+\)$", said)
    number = int(place[1]) if place else 0
    line = text.split("\n", number)[number - 1].strip(" \t")[:200] if place else ""
    fix = next(
        (fix for error, look, fix in _TOML_FIXES if re.search(error, said) and re.search(look, line)),
        _SAY_HOW,
    )
    said = said if len(said) < 200 else f"{said[:150]}…{said[-40:]}"
    return Unreadable(
        path, f"is not valid TOML: {said}." + f" That line is {line[:80]!r}." * bool(line), fix, number
    )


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
