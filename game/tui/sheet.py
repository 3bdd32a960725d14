"""The whole character sheet, a page for each hero."""

from collections.abc import Iterable, Sequence
from functools import partial

from textual.content import Content

from engine.game import Game
from game.compendium.pointers import for_term
from game.tui.glossed import Glossed, term
from game.tui.ink import BLANK, HEADING, MUTED, beside, capital, flow, ink, joined, pips, spread, wrap
from game.tui.play.panels import meters, ring_rows
from game.views import Entry, Sheet

_TWO_COLUMNS = 100


def sheets(party: Sequence[Sheet], game: Game | None = None) -> Glossed:
    pages = ((sheet.person.name, partial(_page, sheet)) for sheet in party)
    return Glossed(*pages, explain=partial(for_term, game), id="sheet")


def _page(sheet: Sheet, width: int) -> list[Content]:
    third = min(24, (width - 6) // 3)  # Any wider, and a figure is nearer the next name than its own.
    derived = {
        "Focus": sheet.focus,
        "Vigilance": sheet.vigilance,
        "Resistance": sheet.physical,
        "Supernatural": sheet.supernatural,
        "Void points": sheet.void_points,
    }
    standing = {
        "Honor": sheet.honor,
        "Glory": sheet.glory,
        "Status": sheet.status,
        "XP": sheet.xp,
        "Money": sheet.money,
    }
    numbers = [
        [spread(term((name, MUTED)), (str(value), "bold"), third) for name, value in column.items()]
        for column in (derived, standing)
    ]
    skills = [
        ink(term(name, f"skill {name}"), " ", pips(ranks, ranks, "$primary"), (f" {ranks}", "bold"))
        for name, ranks in sheet.skills.items()
    ]
    rings = [term(row, ring) for ring, row in zip(sheet.rings, ring_rows(sheet, third), strict=True)]
    gauges = zip(("strife", "wounds"), meters(sheet.person, (width - 3) // 2), strict=True)
    who = [
        term((f"{sheet.clan} Clan", "bold")),
        term(sheet.school),
        term(f"rank {sheet.rank}", "school-rank"),
    ]
    return [
        joined([*who, (sheet.progress, MUTED)]),
        BLANK,
        *beside([rings, *numbers], third, min(12, (width - 3 * third) // 2)),
        BLANK,
        *beside([[term(line, name)] for name, line in gauges], (width - 3) // 2, 3),
        *_section("Skills", flow(skills, width, "   "), width),
        *_particulars(sheet, width),
    ]


def _particulars(sheet: Sheet, width: int) -> list[Content]:
    two = width >= _TWO_COLUMNS
    span = (width - 4) // 2 if two else width
    heart = [Entry(name, capital(text)) for name, text in sheet.heart]
    left = {"Just now": sheet.person.effects, "Duty and desire": heart, "Techniques": sheet.techniques}
    right = {
        "Supplements": sheet.records,
        "Advantages and disadvantages": sheet.advantages,
        "Gear": sheet.gear,
        "Staked": [Entry("", stake) for stake in sheet.stakes],
        "Reputation": [Entry("", change) for change in sheet.history[:12]],
    }
    columns = [
        [
            line
            for name, entries in column.items()
            for line in _section(name, entry_lines(entries, span), span)
        ]
        for column in (left, right)
    ]
    return beside(columns, span, 4) if two else columns[0] + columns[1]


def _section(name: str, lines: list[Content], width: int) -> list[Content]:
    return (
        [BLANK, ink((f"{name} ", HEADING), ("─" * (width - len(name) - 1), "$line")), *lines] if lines else []
    )


def entry_lines(entries: Iterable[Entry], width: int) -> list[Content]:
    lines = []
    for entry in entries:
        kind = f"({entry.kind.replace('-', ' ')})" if entry.kind not in ("", "item") else ""
        known_as = f"{'item' if entry.kind == 'item' else 'ability'}:{entry.id}" if entry.id else ""
        name = term((entry.name, "bold"), known_as) if entry.name else ""
        words = joined(
            [joined([name, (kind, MUTED)], " "), " ".join(entry.text.split())], " " if kind else ": "
        )
        lines += wrap(words, width, ("• ", MUTED))
    return lines
