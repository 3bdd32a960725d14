"""Finding and loading adventures."""

from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path

from content import supplements
from content.files import ROOT, ContentError, convert, read
from engine.catalogue import Catalogue
from engine.flow.decision import Refusal
from engine.names import match
from engine.story.script import Clock, Conclusion, Ending, Part, Scene, Script
from engine.story.stories import Story
from engine.story.validation import mistakes

INTRODUCTION = "ferry-at-kawabe"
_TABLES = (
    ("scenes", Scene),
    ("cast", Part),
    ("clocks", Clock),
    ("endings", Ending),
    ("conclusions", Conclusion),
)


def adventures() -> dict[str, Path]:
    found = {path.stem: path for path in sorted((ROOT / "adventures").glob("*.toml"))}
    return {INTRODUCTION: found.pop(INTRODUCTION), **found}


def backdrop() -> Script:
    return script_at(ROOT / "campaign.toml")


def story_files(*roots: Path) -> list[Path]:
    return sorted(
        path
        for root in roots or [ROOT]
        for folder in ("situations", "plots")
        for path in (root / folder).rglob("*.toml")
    )


def stories(*roots: Path) -> dict[str, Story]:
    """Every situation and plot."""
    return {path.stem: Story(script_at(path)) for path in story_files(*roots)}


def script_at(path: Path) -> Script:
    data = read(path)
    data.setdefault("id", path.stem)
    if isinstance(data.get("scenes"), dict):
        data.setdefault("start", next(iter(data["scenes"]), ""))
    _note_order(data)
    try:
        return convert(data, Script, str(path))
    except ContentError:
        # msgspec does not say which table was at fault, so try them one by one.
        for table, kind in _TABLES:
            for name, entry in data[table].items() if isinstance(data.get(table), dict) else ():
                convert(entry, kind, f"{path}, [{table}.{name}]")
        raise


def _note_order(data: object) -> None:
    """An outcome's speech comes before its text if it is written first, which a record cannot tell."""
    if isinstance(data, dict):
        if (
            "say" in data
            and "text" in data
            and "kind" not in data
            and next(key for key in data if key in ("say", "text")) == "say"
        ):
            data["say_first"] = True
        data = list(data.values())
    for value in data if isinstance(data, list) else ():
        if not isinstance(value, str):
            _note_order(value)


def parts_for(id_or_path: str, wanted: Sequence[str] = ()) -> tuple[str, ...]:
    """The supplements that a story is played with: its own, and any others that are wanted."""
    path = _found(id_or_path, supplements.parts_named(wanted))
    try:
        own = supplements.parts_named(_read(path, _stamp(path)).supplements)
    except ContentError:
        raise
    except Refusal as refusal:
        raise ContentError(f"{path}, supplements: {refusal}") from refusal
    return supplements.parts_named((*wanted, *own, *supplements.holding(str(path))))


def load_adventure(catalogue: Catalogue, id_or_path: str) -> Script:
    path = _found(id_or_path, catalogue.supplements)
    return _checked(catalogue, path, _stamp(path))


def _found(id_or_path: str, parts: Sequence[str]) -> Path:
    path = Path(id_or_path)
    if path.suffix or len(path.parts) > 1:
        return path
    if id_or_path in (written := adventures()):
        return written[id_or_path]
    stems = {path.stem: path for path in story_files(ROOT, *supplements.folders(parts))}
    return stems.get(id_or_path) or written[match(id_or_path, written, "adventure")]


def _stamp(path: Path) -> int:
    try:
        return path.stat().st_mtime_ns
    except OSError:
        return 0  # Reading it will say what is wrong.


@lru_cache(maxsize=8)
def _read(path: Path, _stamp: int) -> Script:
    return script_at(path)


@lru_cache(maxsize=8)
def _checked(catalogue: Catalogue, path: Path, stamp: int) -> Script:
    """A simulation asks for one adventure thousands of times."""
    script = _read(path, stamp)
    if found := mistakes(script, catalogue):
        raise ContentError("\n".join([f"{path} cannot be played:", *(f"  {mistake}" for mistake in found)]))
    return script
