"""Ids, and matching what people type to them."""

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache

from engine.flow.decision import Refusal

_NOT_ASCII = re.compile(r"[^\x00-\x7f]+")
_WORD = re.compile(r"[^\W_]+")


@lru_cache(maxsize=4096)
def slug(name: str) -> str:
    """Turns "Lady Doji's Decree" into lady-dojis-decree."""
    plain = _NOT_ASCII.sub(_unaccented, name).casefold()
    return "-".join(_WORD.findall(plain.replace("'", "").replace("’", "")))


def _unaccented(run: re.Match[str]) -> str:
    return "".join(char for char in unicodedata.normalize("NFKD", run[0]) if not unicodedata.combining(char))


def fold(name: str) -> str:
    """Letter case, accents and spacing make no difference to an id."""
    return slug(name).replace("-", "")


def find(typed: str, ids: Iterable[str]) -> str | None:
    known = list(ids)
    if typed in known:
        return typed
    wanted = fold(typed)
    return next((name for name in known if fold(name) == wanted), None) if wanted else None


def slip(typed: str, ids: Iterable[str]) -> str | None:
    """The id that is one slip of the finger away, if any is."""
    from rapidfuzz import distance, process  # Only a mistake pays for the import.

    near = process.extractOne(
        typed[:80], list(ids), scorer=distance.OSA.distance, processor=slug, score_cutoff=1
    )
    return near[0] if near else None


def guess(typed: str, ids: Iterable[str]) -> str | None:
    from rapidfuzz import fuzz, process

    known = list(ids)
    if (slipped := slip(typed, known)) is not None:
        return slipped
    near = process.extractOne(typed[:80], known, scorer=fuzz.WRatio, processor=slug, score_cutoff=70)
    return near[0] if near else None


def hint(typed: str, ids: Iterable[str]) -> str:
    """What was probably meant, as a sentence to follow an error."""
    known = list(ids)
    if (near := guess(typed, known)) is not None:
        return f" Did you mean {near!r}?"
    return f" The choices are: {', '.join(known)}." if 0 < len(known) <= 12 else ""


def match(typed: str, ids: Iterable[str], what: str) -> str:
    known = list(ids)
    if (found := find(typed, known)) is None:
        raise Refusal(f"There is no {what} {typed[:80]!r}.{hint(typed, known)}")
    return found
