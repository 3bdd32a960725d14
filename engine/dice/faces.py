"""The faces of the Ring die and the Skill die."""

from collections.abc import Sequence
from functools import cache
from typing import Literal

from msgspec import Struct

Die = Literal["ring", "skill"]
SYMBOLS = ("explosive", "success", "opportunity", "strife")


class Face(Struct, frozen=True, gc=False, cache_hash=True):
    die: Die
    symbols: str  # Such as "success+strife" or "blank".
    success: int  # An explosive success counts here too.
    explosive: bool
    opportunity: int
    strife: int

    @property
    def id(self) -> str:
        return f"{self.die}:{self.symbols}"

    @property
    def words(self) -> str:
        return self.symbols.replace("explosive", "explosive success").replace("+", " and ")


@cache
def face(die: Die, symbols: str) -> Face:
    shown = symbols.split("+")
    if symbols != "blank" and any(symbol not in SYMBOLS for symbol in shown):
        raise ValueError(f"A die cannot show {symbols!r}.")
    explosive = "explosive" in shown
    success = explosive or "success" in shown
    return Face(die, symbols, int(success), explosive, int("opportunity" in shown), int("strife" in shown))


def face_by_id(face_id: str) -> Face:
    die, symbols = face_id.split(":")
    return face("ring" if die == "ring" else "skill", symbols)


_RING = "blank opportunity+strife opportunity success+strife success explosive+strife"
_SKILL = """blank blank opportunity opportunity opportunity success+strife success+strife success success
success+opportunity explosive+strife explosive"""
SIDES: dict[Die, tuple[Face, ...]] = {
    "ring": tuple(face("ring", symbols) for symbols in _RING.split()),
    "skill": tuple(face("skill", symbols) for symbols in _SKILL.split()),
}


def thrown(number: int, dice: Sequence[Die]) -> list[Face]:
    """The faces that one huge random number gives."""
    faces = []
    for die in dice:
        number, side = divmod(number, len(SIDES[die]))
        faces.append(SIDES[die][side])
    return faces
