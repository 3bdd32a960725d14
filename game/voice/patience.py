"""When to mention a fault, and when to stop asking a model that keeps failing."""

from threading import Lock
from time import monotonic

TRIES = 3
FIRST_REST = 60.0  # Seconds.
LONGEST_REST = 600.0


class Patience:
    def __init__(self) -> None:
        self._lock = Lock()
        self._causes: set[str] = set()
        self.succeeded()

    @property
    def resting(self) -> bool:
        return monotonic() < self._rests_until

    @property
    def failing(self) -> bool:
        return self._failures > 0

    def succeeded(self) -> None:
        with self._lock:
            self._failures = 0
            self._rest = FIRST_REST
            self._rests_until = float("-inf")

    def failed(self, cause: str) -> bool:
        """Count a failure. Is its cause a new one?"""
        with self._lock:
            self._failures += 1
            if self._failures >= TRIES and not self.resting:
                self._rests_until = monotonic() + self._rest
                self._rest = min(2 * self._rest, LONGEST_REST)
            new = cause not in self._causes
            self._causes.add(cause)
            return new
