"""The tables that written entries ask for, each drawn from the engine's own."""

from collections.abc import Callable, Iterable
from itertools import groupby
from typing import get_args

from engine.character import critical
from engine.character.advancement import RANK_XP
from engine.character.conditions import BODY_PARTS
from engine.character.harm import FALLS
from engine.character.honor import AWARDS, RANKS_LOST
from engine.conflict.assessment import LOOKS
from engine.conflict.field import BANDS
from engine.dice.faces import SIDES
from engine.story import calendar
from engine.terms import RINGS, Tag
from scenes.downtime.venues import VENUES

Rows = Iterable[tuple[str, str]]


def _faces() -> Rows:
    for die, sides in SIDES.items():
        for symbols, alike in groupby(enumerate(sides, 1), key=lambda side: side[1].symbols):
            numbers = [number for number, _ in alike]
            span = "–".join(map(str, dict.fromkeys((numbers[0], numbers[-1]))))
            yield f"{die.title()} {span}", symbols.replace("+", " and ")


def _criticals() -> Rows:
    def scars(names: tuple[str, ...]) -> str:
        return " or ".join(name.replace("-", " ").title() for name in names)

    by_ring = [
        {ring: condition.title() for ring, condition in critical.STAGGERED.items()},
        {ring: f"Injured {part}" for ring, part in BODY_PARTS.items()},
        {ring: scars(names) for ring, names in critical.DEVASTATED.items()},
        {ring: scars(names) for ring, names in critical.MAIMED.items()},
    ]
    bands = critical.BANDS[::-1]
    for place, (least, _, threat) in enumerate(bands):
        most = bands[place + 1][0] - 1 if place + 1 < len(bands) else None
        text = threat.capitalize()
        if 0 < place <= len(by_ring):
            text += ". " + "; ".join(f"{ring.title()}: {by_ring[place - 1][ring]}" for ring in RINGS)
        yield f"{least}+" if most is None else f"{least}–{most}" if most > least else str(least), text


def _sizes() -> Rows:
    for size, award in AWARDS.items():
        ranks = RANKS_LOST.get(size, 0)
        loss = f"{ranks} × your rank" if ranks > 1 else "your rank" if ranks else "1"
        yield size.title(), f"a sacrifice earns {award}, and a breach costs {loss}"


def _falls() -> Rows:
    for bands, (damage, severity) in enumerate(FALLS):
        harm = f"a critical strike of severity {severity}" if severity else f"{damage or 'no'} damage"
        yield f"Range {bands}", harm


def _months() -> Rows:
    for place, (month, festival) in enumerate(zip(calendar.MONTHS, calendar.FESTIVALS, strict=True)):
        yield month, f"{calendar.season(1 + place * calendar.MONTH)}; the {festival} Festival"


TABLES: dict[str, Callable[[], Rows]] = {
    "faces": _faces,
    "criticals": _criticals,
    "sizes": _sizes,
    "falls": _falls,
    "months": _months,
    "tags": lambda: [("Tags", ", ".join(get_args(Tag)))],
    "ranks": lambda: ((f"Rank {rank}", f"{xp} XP on the chart") for rank, xp in enumerate(RANK_XP, 2)),
    "looks": lambda: ((ring.title(), look) for ring, look in LOOKS.items()),
    "bands": lambda: ((f"Range {band}", name) for band, name in enumerate(BANDS)),
    "venues": lambda: ((kind.title(), venue.offers) for kind, venue in VENUES.items()),
}
