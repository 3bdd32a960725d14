"""The player's own content folder. While it is empty or absent, nothing here reads or imports anything more."""

import os
from collections.abc import Mapping
from functools import lru_cache
from pathlib import Path
from typing import TYPE_CHECKING

from content.catalogue import catalogue
from engine.catalogue import Catalogue, Profile
from engine.story.script import Script
from engine.words import count
from game import settings

if TYPE_CHECKING:
    from content.drafts import Draft
    from content.homebrew import Homebrew

MOST_NOTICES = 5


def folder() -> Path:
    return settings.home() / "content"


def homebrew() -> "Homebrew | None":
    """As the files are now, so that a game which is already open sees an edit."""
    try:
        if not os.listdir(folder()):  # noqa: PTH208 (it raises at once, in every version)
            return None
    except (FileNotFoundError, NotADirectoryError):
        return None
    except OSError:
        pass  # Reading it will say what is wrong.
    from content.homebrew import drafts_in

    return _gathered(tuple(drafts_in(folder())))


@lru_cache(maxsize=1)
def _gathered(drafts: tuple["Draft", ...]) -> "Homebrew":
    from content.homebrew import Homebrew

    return Homebrew(drafts)


def known(*parts: str, kept: Mapping[str, Profile] | None = None) -> Catalogue:
    """The catalogue with these supplements, the player's own content, and any profiles that a campaign has `kept`."""
    found = homebrew() or (_gathered(()) if kept else None)
    return found.widen(catalogue(*parts), kept) if found else catalogue(*parts)


def stories() -> dict[str, Path]:
    return found.paths if (found := homebrew()) else {}


def adventures() -> list[Script]:
    return found.adventures if (found := homebrew()) else []


def complaints() -> list[str]:
    """A few words on each file that is left out."""
    if not (found := homebrew()):
        return []
    broken, lines = [draft for draft in found.faults if not found.sound(draft)], []
    for draft in broken[:MOST_NOTICES]:
        first, *others = found.told(draft)
        more = f" `fiverings check` lists {count(len(others), 'more mistake')} in it." * bool(others)
        lines.append(f"Left out of the game: {first}{more}")
    if beyond := len(broken) - len(lines):
        lines.append(f"Also left out: {count(beyond, 'more file')}. `fiverings check` says why.")
    return lines
