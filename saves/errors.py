"""What can go wrong with a save. Each message is whole, and written for the player."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path


class SaveError(Exception):
    pass


class Damaged(SaveError):
    def __init__(self, message: str, recoverable: bool = False) -> None:
        super().__init__(message)
        self.recoverable = recoverable  # A last good copy exists, and loads.


@contextmanager
def explained(deed: str, path: Path) -> Iterator[None]:
    """Turn the system's refusal into a sentence."""
    try:
        yield
    except OSError as error:
        raise SaveError(f"Could not {deed} {path}: {error.strerror or error}.") from error
