"""Something that a holding's treasury can pay for."""

from collections.abc import Callable

from engine.checks.moves import Deed, Move
from engine.story.realm import Holding

RESERVE = 5  # Koku that a suggestion leaves in hand, unless the need is pressing.
PRESSING = 4.0


def order(
    land: Holding, name: str, label: str, note: str, koku: int, worth: float, done: Callable[[], object]
) -> Move:
    async def effect(deed: Deed) -> None:
        land.treasury -= koku
        deed.game.tell("narration", deed.game.phrase(f"order.{name}"), land=land.name)
        deed.game.tell("province", "{label}, for {n} koku: {note}.", label=label, n=koku, note=note)
        done()

    prudent = worth >= PRESSING or land.treasury >= koku + RESERVE
    disabled = f"it costs {koku} koku" * (koku > land.treasury)
    return Move(
        name, label, f"{koku} koku; {note}", worth if prudent else -1.0, disabled, effect=effect, free=True
    )
