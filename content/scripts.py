"""What a story's file leaves unsaid, and its record must have."""

from pathlib import Path
from typing import Any


def completed(data: dict[str, Any], path: Path) -> dict[str, Any]:
    data.setdefault("id", path.stem)
    if isinstance(data.get("scenes"), dict):
        data.setdefault("start", next(iter(data["scenes"]), ""))
    for table in ("scenes", "clocks", "endings", "conclusions"):
        for entry in data[table].values() if isinstance(data.get(table), dict) else ():
            _note_order(list(entry.values()) if isinstance(entry, dict) else entry)
    return data


def _note_order(data: object) -> None:
    """An outcome's speech comes before its text if it is written first, which a record cannot tell."""
    if isinstance(data, dict):
        if (
            isinstance(data.get("say"), dict)
            and "text" in data
            and next(key for key in data if key in ("say", "text")) == "say"
        ):
            data["say_first"] = True
        data = list(data.values())
    for value in data if isinstance(data, list) else ():
        if not isinstance(value, str):
            _note_order(value)
