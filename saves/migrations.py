"""Numbered steps that bring an older file up to today's format, in memory."""

from collections.abc import Callable
from typing import Any

FORMAT = 2

# STEPS[n] takes a file's kind ("present", "script" or "chapter") and its body in format n, as plain
# JSON values, and returns the body in format n + 1. Raise FORMAT with each step added.
STEPS: dict[int, Callable[[str, Any], Any]] = {
    # Format 2 files events that an undo can still reach, which a game that reads only format 1 cannot take back.
    1: lambda kind, body: body
}


def migrate(kind: str, body: Any, written_in: int) -> Any:
    for number in range(written_in, FORMAT):
        body = STEPS[number](kind, body)
    return body
