"""The side panels: the heroes, and who and what is here."""

from collections.abc import Sequence

from textual.content import Content

from engine.conflict.procedure import Gauge
from game.tui.ink import (
    BLANK,
    HEADING,
    MUTED,
    Part,
    bar,
    capital,
    figure,
    fit,
    flow,
    ink,
    joined,
    pips,
    ring_style,
    spread,
    wrap,
)
from game.views import Here, Person, Sheet

_THREAD_MARKS = (("■", "$water"), ("▲", "$fire"), ("●", "$earth"), ("▼", "$air"))


def meters(who: Person, width: int) -> list[Content]:
    return [
        ink((f"{name} ", MUTED), bar(value, limit, width - 14, style), figure(value, limit).right(7))
        for name, value, limit, style in (
            ("Strife", who.strife, who.composure, "$strife"),
            ("Wounds", who.wounds, who.resilience, "$accent"),
        )
    ]


def ring_rows(sheet: Sheet, width: int) -> list[Content]:
    return [
        spread(
            (ring.title(), ring_style(ring)),
            ink(pips(value, 5, ring_style(ring)), (f" {value}", "bold")),
            width,
        )
        for ring, value in sheet.rings.items()
    ]


def effects(who: Person, width: int, most: int) -> list[Content]:
    """Conditions come first, and are never left out."""
    weighty = sorted(who.effects, key=lambda entry: (entry.kind != "condition", not entry.name.endswith(")")))
    detailed = {entry.name.partition(" (")[0] for entry in weighty if entry.name.endswith(")")}
    names = {
        entry.name: "bold $error" if entry.kind == "condition" else MUTED
        for entry in weighty
        if entry.name not in detailed or entry.kind == "condition"
    }
    parts = [(who.state.title(), "bold $error")] * bool(who.state) + list(names.items())
    grave = sum(style != MUTED for _, style in parts)
    for shown in range(len(parts), grave - 1, -1):
        rest = [(f"+{len(parts) - shown}" + (" more" if shown else " effects (F2)"), MUTED)] * (
            shown < len(parts)
        )
        lines = flow([*parts[:shown], *rest], width, ", ")
        if len(lines) <= most:
            break
    return lines


def party(sheets: Sequence[Sheet], width: int, *, tall: bool) -> list[Content]:
    first, *others = sheets
    standing = [
        ink((f"{name} ", MUTED), (str(value), f"bold {style}"))
        for name, value, style in (
            ("Void points" if width >= 38 else "Void", first.void_points, "$void"),
            ("Honor", first.honor, ""),
            ("Glory", first.glory, ""),
        )
    ]
    lines = [
        *meters(first.person, width),
        *flow(standing, width),
        *effects(first.person, width, 4 if tall else 1),
    ]
    if tall and width >= 38:
        rings = [
            ink((f"{ring.title()} ", ring_style(ring)), str(value)) for ring, value in first.rings.items()
        ]
        lines = [ink((f"{first.school}, rank {first.rank}", MUTED)), *flow(rings, width), BLANK, *lines]
    for sheet in others:
        who = sheet.person
        if tall and len(sheets) <= 3:
            heading = spread((who.name, HEADING), (f"Void {sheet.void_points}", MUTED), width)
            lines += [BLANK, heading, *meters(who, width), *effects(who, width, 1)]
        else:
            lines.append(roll_call("", (who.name, ""), brief(who), width))
    return lines


def roll_call(lead: Part, name: tuple[str, str], figures: Content, width: int) -> Content:
    """Where a whole name would be cut short, the given name stands for it."""
    words, style = name
    if ink(lead, words, figures).cell_length >= width and words.istitle() and words[-1].isalpha():
        words = words.split()[-1]
    return spread(ink(lead, (words, style)), figures, width)


def brief(who: Person) -> Content:
    """Strife and wounds, in a few columns."""
    if who.state:
        return ink((who.state, "italic $error"))
    ailing = any(entry.kind == "condition" for entry in who.effects)
    return ink(
        ("! " * ailing, "bold $error"),
        ("s", "$strife"),
        figure(who.strife, who.composure),
        (" w", "$accent"),
        figure(who.wounds, who.resilience),
    )


def _counted(label: Part, count: Content, width: int, lead: Part = "") -> list[Content]:
    """A name that is too long for the room beside its count takes another line."""
    first, *rest = wrap(label, width - count.cell_length - 1, lead)
    return [spread(first.rstrip(), count, width), *rest]


def clock(gauge: Gauge, width: int, beside: Sequence[Gauge] = ()) -> list[Content]:
    """In pips, unless they would crowd out its name or that of a clock `beside` it."""
    small = all(
        each.limit and each.limit <= min(10, width - len(each.label) - 1) for each in (gauge, *beside)
    )
    count = pips(gauge.value, gauge.limit or 0, "$warning") if small else figure(gauge.value, gauge.limit)
    first, *rest = _counted(capital(gauge.label), count, width)
    return [first, *(ink(" ", line) for line in rest)]


def thread_mark(names: Sequence[str], name: str) -> Content:
    """Ties a lead in the menu to its thread in the panel."""
    return ink(_THREAD_MARKS[names.index(name) % len(_THREAD_MARKS)], " ")


def threads(gauges: Sequence[Gauge], width: int, *, tall: bool) -> list[Content]:
    names, lines = [gauge.group for gauge in gauges], []
    for gauge in gauges:
        mark, title = thread_mark(names, gauge.group), (gauge.group, "bold")
        if tall or len(gauges) == 1:
            lines += [*wrap(title, width, mark), *(ink("  ", line) for line in clock(gauge, width - 2))]
        else:
            lines += _counted(title, figure(gauge.value, gauge.limit), width, mark)
    return lines


def here(view: Here, width: int, *, tall: bool) -> list[Content]:
    groups = [
        _people(view.people, width, tall),
        [line for gauge in view.clocks for line in clock(gauge, width, view.clocks)],
        [
            line
            for name, text, style in (("Duty", view.duty, "$primary"), ("Desire", view.desire, "$strife"))
            if text
            for line in wrap(ink((f"{name} ", f"bold {style}"), text), width)
        ],
    ]
    if tall and view.clues:
        groups.append(
            [
                fit(ink(("Clues ", "bold $water"), ("latest first", MUTED)), width),
                *(
                    line
                    for clue in reversed(view.clues)
                    for line in wrap((clue, MUTED), width, ("• ", "$water"))
                ),
            ]
        )
    return [line for group in groups if group for line in (*[BLANK] * tall, *group)][tall:]


def _people(people: Sequence[Person], width: int, tall: bool) -> list[Content]:
    def known(who: Person) -> str:
        return who.state or who.demeanor

    if not tall:
        names = [ink((who.name, "$air"), (f" ({known(who)})" * bool(known(who)), MUTED)) for who in people]
        return flow(names, width, ", ")
    return [
        line
        for who in people
        for line in wrap(joined([(who.name, "bold $air"), (who.role, MUTED), (known(who), "italic")]), width)
    ]
