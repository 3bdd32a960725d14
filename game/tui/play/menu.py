"""A menu of options: a row for each, and the particulars of the one that is marked."""

import re
from collections.abc import Hashable

from textual.content import Content

from game.prompts import Outlook, WayView
from game.tui.ink import (
    HEADING,
    MUTED,
    bar,
    capital,
    clickable,
    fit,
    ink,
    joined,
    key,
    ring_style,
    spread,
    wrap,
)
from game.tui.play import secrecy
from game.tui.play.dice import SYMBOLS, chip
from game.tui.play.panels import thread_mark
from game.tui.play.selection import Selection

_ROOMY = 100  # From this width, skills have their full names and odds have a bar.
_TRAITS = {
    "distinction": "reroll",
    "adversity": "forced reroll",
    "passion": "less strife",
    "anxiety": "more strife",
}


class Rows:
    """A key changes a row or two, so the rest are kept as they were drawn."""

    def __init__(self, selection: Selection) -> None:
        self.selection = selection
        self._cells: dict[Hashable, list[Content]] = {}
        self._drawn: dict[Hashable, list[Content]] = {}

    def at(self, places: list[int], width: int) -> list[list[Content]]:
        """Columns are sized to the whole menu, so that they hold still as it scrolls."""
        selection, rows = self.selection, []
        answers = [(place, selection.ways[place], width, *selection.extras[place]) for place in places]
        for place, answer in zip(places, answers, strict=True):
            if answer not in self._cells:
                self._cells[answer] = _figures(selection, place, width >= _ROOMY)
        columns = zip(*(self._cells[answer] for answer in answers), strict=True)
        spans = [max(cell.cell_length for cell in column) for column in columns]
        for place, answer in zip(places, answers, strict=True):
            state = (
                answer,
                place == selection.cursor,
                place in selection.picked,
                selection.folded(place),
                *spans,
            )
            if state not in self._drawn:
                self._drawn[state] = _row(selection, place, self._cells[answer], spans, width)
            rows.append(self._drawn[state])
        return rows


def _row(
    selection: Selection, place: int, cells: list[Content], spans: list[int], width: int
) -> list[Content]:
    option, current = selection.options[place], place == selection.cursor
    figures = _columns(cells, spans)
    digits = len(str(len(selection.options)))
    lead = ink(
        ("▸" if current else " ", HEADING),
        (f"{place + 1:>{digits}}", MUTED if option.disabled else HEADING),
        ("*" if place in selection.suggested else " ", "$primary"),
        f"[{'x' if place in selection.picked else ' '}] " if selection.prompt.many else " ",
    )
    if option.thread:
        lead = ink(lead, thread_mark([gauge.group for gauge in selection.threads], option.thread))
    room = width - lead.cell_length - figures.cell_length - 1
    tags = ink(
        (f" +{selection.folded(place)}" + " more" * (room > 44), "$water") if selection.folded(place) else "",
        (" (!)", "bold $warning") if option.costly and not option.disabled else "",
        (" (climax)" * option.climax, "bold $warning"),
    )
    label, rest = ink(_label(selection, place), tags), []
    # A label is never cut, since its last words often name the target or the weapon.
    if (over := label.cell_length - room) > 0:
        if over <= figures.cell_length - (close := _closed_up(cells, spans)).cell_length:
            figures, room = close, label.cell_length
        else:
            label, tail = _broken(label, room)
            rest = wrap(tail, width, " " * (lead.cell_length + 2))
            room = label.cell_length
    note = f"not now: {option.disabled}" if option.disabled else option.note
    spare = room - label.cell_length - 2
    rumored = ink(_label(selection, place), tags, (f"  {note}", MUTED)) if option.rumor else None
    if option.costly and len(note) > spare:
        note = re.sub(r" \(.*?\)", "", note)  # The price matters more than what it is for.
    # The marked row's note is given below, unless all of it fits here.
    least = len(note) if current else min(len(note), 12 if option.costly or option.disabled else 32)
    if note and not option.thread and spare >= least:
        label = ink(label, (f"  {note}", "$warning" if option.costly and not option.disabled else MUTED))
    lines = wrap(rumored, width, lead) if rumored else [spread(ink(lead, label), figures, width), *rest]
    return [
        clickable(row.stylize_before("on $chosen") if current else row, f"pick({place})")
        for row in (fit(line, width) for line in lines)
    ]


def _broken(label: Content, room: int) -> tuple[Content, Content]:
    """The words that fit, and the rest."""
    end = len(wrap(label, room)[0].plain.rstrip())
    return label[:end], label[len(label) - len(label.plain[end:].lstrip()) :]


def _columns(cells: list[Content], spans: list[int]) -> Content:
    padded = [
        cell.right(span) if column > 1 else fit(cell, span)
        for column, (cell, span) in enumerate(zip(cells, spans, strict=True))
        if span
    ]
    return ink(joined(padded, "  "), " ") if any(cells) else ink()


def _closed_up(cells: list[Content], spans: list[int]) -> Content:
    """The same figures with less air. The odds and the harm keep their columns."""
    check = joined(cells[:-1], " ")
    return _columns([check, ink(), ink(), cells[-1]], [check.cell_length, 0, 0, spans[-1]])


def _label(selection: Selection, place: int) -> Content:
    option, way = selection.options[place], selection.way(place)
    open_way = not selection.prompt.secret or place == selection.cursor
    named = f" {way.label}" if way and open_way and not (way.check or way.note) else ""
    style = MUTED if option.disabled else "bold" if place == selection.cursor else ""
    return ink((option.label + named, style), ink(" ", chip(option.face)) if option.face else "")


def _figures(selection: Selection, place: int, roomy: bool) -> list[Content]:
    """The check, its TN, its odds and the harm to expect."""
    option, way = selection.options[place], selection.way(place)
    if option.disabled:
        return [ink()] * 4
    view, check = selection.outlook(place), ink()
    if view.check:
        skill, _, ring = view.check.rpartition("/")
        skill = skill if roomy else re.sub(r".*\[(.*)\]", r"\1", skill)
        check = ink((f"{skill}/", MUTED), (ring, ring_style(ring)))
    elif way and way.note:  # A stance.
        check = ink((way.label, ring_style(way.id)))
    elif option.cost:
        sign = SYMBOLS["opportunity"]
        each = " each" if way and re.fullmatch(r"x\d+", way.id) else ""
        check = ink((f"{sign.sign} {option.cost}", sign.style), (each, MUTED))
    odds = _odds(view)
    if roomy and odds:
        odds = ink(odds, " ", bar(_chance(view), 1, 8, _tone(view)))
    harm = "" if view.harm is None else f"{view.harm:.1f} {'wounds' if roomy else 'wd'}"
    return [check, ink(view.tn_text), odds, ink((harm, "$accent"))]


def _chance(view: Outlook) -> float:
    return sum(view.odds_range) / 2 if view.odds_range else view.odds or 0


def _tone(view: Outlook) -> str:
    return "$success" if _chance(view) >= 0.7 else "$warning" if _chance(view) >= 0.4 else "$error"


def _odds(view: Outlook) -> Content:
    return ink((view.odds_text, f"bold {_tone(view)}"))


def particulars(selection: Selection, row: Content, width: int) -> list[Content]:
    """`row` is the marked option's own. A note that it had no room for is given here."""
    if selection.prompt.secret:
        return wrap((secrecy.directions(selection.prompt), "italic"), width)
    option, way, view = selection.option, selection.way(selection.cursor), selection.outlook(selection.cursor)
    if option.disabled:
        return wrap((f"Not now: {option.disabled}.", "$warning"), width)
    unsaid = not option.rumor and f"  {option.note}" not in row.plain
    notes = [
        ink((capital(option.note) * unsaid, "bold $warning" if option.costly else "italic")),
        ink((f"{way.label}: ", ring_style(way.id)), (way.note, MUTED)) if way and way.note else ink(),
        ink((_traits(selection) if view.traits else "", "italic")),
    ]
    lines = wrap(joined(notes), width) if any(notes) else []
    ways, extras = _ways(selection, width), _extras(selection, width)
    if ways and extras and ways.cell_length + extras.cell_length + 3 <= width:
        return [*lines, ink(ways, "   ", extras)]
    return [*lines, *filter(None, (ways, extras))]


def _traits(selection: Selection) -> str:
    """The advantages and disadvantages that apply, under what they will do."""
    answer = selection.answer()
    check = selection.table.decision.option(selection.option.id).check(answer.way, answer.extras)
    named = {
        does: [name for sort, name in (check.traits if check else ()) if sort == kind]
        for kind, does in _TRAITS.items()
    }
    return ", ".join(f"{', '.join(names)} ({does})" for does, names in named.items() if names)


def _ways(selection: Selection, width: int) -> Content:
    ways = selection.option.ways
    if len(ways) < 2:
        return ink()
    chosen = selection.way(selection.cursor)

    def one(place: int, way: WayView) -> Content:
        words = joined(
            [(way.label, ring_style(way.id)), selection.outlook(selection.cursor, way).odds_text], " "
        )
        marked = (
            ink("[", words, "]").stylize_before("bold on $chosen") if way is chosen else ink(" ", words, " ")
        )
        return clickable(marked, f"way({place})")

    drawn = [one(place, way) for place, way in enumerate(ways)]
    return _strip(ink(("←→ ", HEADING)), drawn, ways.index(chosen) if chosen else 0, width, "")


def _extras(selection: Selection, width: int) -> Content:
    offered, held = selection.offered(), selection.extras[selection.cursor]
    if not offered:
        return ink()
    drawn = [
        clickable(
            ink(
                ("Tab " if place == selection.pointed else "", HEADING),
                (f"[{'x' if extra.id in held else ' '}] ", "bold" if extra.id in held else MUTED),
                (capital(extra.label), "bold $void" if extra.id in held else ""),
            ),
            f"extra({place})",
        )
        for place, extra in enumerate(offered)
    ]
    if len(drawn) == 1:
        return drawn[0]
    hint = key("Shift+Tab", f"next of {len(drawn)}" + f", {len(held)} on" * bool(held), "point")
    return ink(_strip(ink(), drawn, selection.pointed, width - hint.cell_length - 2, "  "), "  ", hint)


def _strip(lead: Content, parts: list[Content], shown: int, width: int, between: str) -> Content:
    """As many as fit, with the one at `shown` among them."""
    first, last = 0, len(parts)
    while True:
        line = ink(
            lead,
            ("… " * (first > 0), MUTED),
            joined(parts[first:last], between),
            (" …" * (last < len(parts)), MUTED),
        )
        if line.cell_length <= width or last - first == 1:
            return line.truncate(max(1, width), ellipsis=True)
        first, last = (first + 1, last) if shown - first > last - 1 - shown else (first, last - 1)
