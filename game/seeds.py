"""Where the seed of a game, a hero or a roll comes from."""

import secrets


def seed_from(given: int | None) -> int:
    """The one that was given, or else a fresh one, short enough to type again."""
    return secrets.randbelow(10**9) if given is None else given
