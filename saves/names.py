"""Campaign names, and the folders they map to."""

import hashlib
import re
import unicodedata

from saves.errors import SaveError

LONGEST = 80
# Line separators and the overrides of text direction would garble a list as surely as ESC does.
CONTROL = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069]")
SURROGATE = re.compile("[\ud800-\udfff]")


def checked(name: str) -> str:
    """The name in its one spelling (NFC), or an error that says what is wrong with it."""
    name = unicodedata.normalize("NFC", name)
    if not name.strip():
        raise SaveError("A campaign's name cannot be empty.")
    if found := CONTROL.search(name):
        raise SaveError(f"A campaign's name cannot hold a control character (U+{ord(found[0]):04X}).")
    if SURROGATE.search(name):
        raise SaveError("That name is not valid Unicode. Check that your terminal is set to UTF-8.")
    if len(name) > LONGEST:
        raise SaveError(f"A campaign's name can have at most {LONGEST} characters; that one has {len(name)}.")
    return name


def folder_name(name: str) -> str:
    """A slug for people, then a hash that keeps names apart on any file system.

    The hash also keeps the folder clear of the names that Windows reserves.
    """
    plain = unicodedata.normalize("NFKD", name).encode("ascii", "ignore").decode().lower()
    slug = "-".join(re.findall("[a-z0-9]+", plain))[:24].rstrip("-") or "campaign"
    return f"{slug}-{hashlib.sha256(name.encode()).hexdigest()[:20]}"


def nearest(name: str, names: list[str]) -> str | None:
    from rapidfuzz import process  # Slow to import, and only a mistake needs it.

    found = process.extractOne(name, names, processor=_loosely, score_cutoff=70)
    return found[0] if found else None


def _loosely(name: str) -> str:
    letters = unicodedata.normalize("NFKD", name.casefold())
    return "".join(letter for letter in letters if not unicodedata.combining(letter))
