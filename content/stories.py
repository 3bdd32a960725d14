"""Finding and loading adventures."""

from collections.abc import Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

from content import supplements
from content.files import ROOT, ContentError, convert, read
from content.scripts import completed
from engine.catalogue import Catalogue
from engine.names import match
from engine.story.script import Script
from engine.story.stories import Story
from engine.story.validation import mistakes

if TYPE_CHECKING:
    from content.drafts import Draft
    from engine.story.faults import Fault

INTRODUCTION = "ferry-at-kawabe"
MOST_TOLD = 20  # Mistakes, when a story is refused. `check` lists them all.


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
    """One of the game's own, read quickly. Only a mistake pays for the reader that explains it."""
    try:
        return convert(completed(read(path), path), Script, str(path))
    except ContentError:
        return _script_of(_draft(path))


def parts_for(
    id_or_path: str, wanted: Sequence[str] = (), own: Mapping[str, Path] | None = None
) -> tuple[str, ...]:
    """The supplements that a story is played with: its own, and any others that are wanted."""
    path = story_at(id_or_path, supplements.parts_named(wanted), own or {})
    needed = _shipped(path).supplements if ROOT in path.parents else _draft(path).parts
    parts = supplements.parts_named((*wanted, *needed))
    return supplements.parts_named((*parts, *supplements.holding(str(path), parts)))


def load_adventure(catalogue: Catalogue, id_or_path: str, own: Mapping[str, Path] | None = None) -> Script:
    """`own` are the player's stories, by id."""
    path = story_at(id_or_path, catalogue.supplements, own or {})
    if ROOT in path.parents and _sound(path, catalogue):
        return _shipped(path)
    from content.drafts import story_faults

    draft = _draft(path)
    return _script_of(draft, story_faults(draft, catalogue) if draft.script else [])


def story_at(id_or_path: str, parts: Sequence[str], own: Mapping[str, Path]) -> Path:
    path = Path(id_or_path)
    if path.suffix or len(path.parts) > 1:
        return path
    if id_or_path in (written := adventures()):
        return written[id_or_path]
    stems = {path.stem: path for path in story_files(ROOT, *supplements.folders(parts))}
    written = {**own, **written}
    return stems.get(id_or_path) or written[match(id_or_path, written, "adventure")]


# A simulation asks for one adventure thousands of times.
_shipped = cache(script_at)


@cache
def _sound(path: Path, catalogue: Catalogue) -> bool:
    return not mistakes(_shipped(path), catalogue)


def _draft(path: Path) -> "Draft":
    from content.drafts import draft_of

    return draft_of(path)


def _script_of(draft: "Draft", deeper: Sequence["Fault"] = ()) -> Script:
    if told := draft.told([fault for fault in (*draft.faults, *deeper) if not fault.warning]):
        more = [f"`fiverings check` lists the other {len(told) - MOST_TOLD:,}."] * (len(told) > MOST_TOLD)
        raise ContentError(
            "\n  ".join([f"{draft.path.name} cannot be played:", *map(str, told[:MOST_TOLD]), *more])
        )
    if not draft.script:
        raise ContentError(f"{draft.path} is not a story: it has no scenes.")
    return draft.script
