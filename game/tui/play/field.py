"""A view for each kind of conflict, and the order of turns."""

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
    ring_style,
    spread,
    wrap,
)
from game.tui.play.panels import brief, effects, roll_call
from game.tui.play.range_map import legend, range_map, token, tokens
from game.views import Field, Person

Measure = tuple[int, int | None]
_SHORT_FIELD = 4  # Lines. Past this, a short screen shows only the objectives of an intrigue.


def view(field: Field, eye: str, aimed: Sequence[str], width: int, *, tall: bool) -> list[Content]:
    """`eye` is the hero being asked, and `aimed` is whom the marked choice would fall on."""
    match field.kind:
        case "skirmish":
            ground = flow(legend(field, named=True), width) if tall else []
            return range_map(field, eye, aimed, width, tall=tall) + ground + _terms(field.terms, width)
        case "duel":
            return _duel(field, width, tall)
        case "battle":
            return _battle(field, width, tall)
    return _intrigue(field, width, tall)


def _terms(terms: Sequence[str], width: int) -> list[Content]:
    return wrap(joined((capital(term), MUTED) for term in terms), width) if terms else []


def _facing(name: str, ours: Measure, theirs: Measure, style: str, width: int) -> Content:
    """Two bars that grow toward each other."""
    span = (width - 25) // 2
    return ink(
        fit(figure(*ours), 7),
        bar(*ours, span, style),
        (name.center(width - 14 - 2 * span), MUTED),
        bar(*theirs, span, style, mirrored=True),
        figure(*theirs).right(7),
    )


def _ends(left: Content, right: Content, width: int) -> Content:
    return spread(left, right.truncate(max(width // 2, width - left.cell_length - 2), ellipsis=True), width)


def _stance(who: Person) -> Content:
    return ink((who.state, "italic $error") if who.state else (who.stance.title(), ring_style(who.stance)))


def _duel(field: Field, width: int, tall: bool) -> list[Content]:
    sides = [[who for who in field.fighters if who.side == side] for side in ("heroes", "foes")]
    if not all(sides):
        return _terms(field.terms, width)
    ours, theirs = sides[0][0], sides[1][0]
    half = width // 2 - 1
    lines = [
        _ends(
            joined([(ours.name, HEADING), _stance(ours)]),
            joined([_stance(theirs), (theirs.name, "bold $accent")]),
            width,
        ),
        _facing("strife", (ours.strife, ours.composure), (theirs.strife, theirs.composure), "$strife", width),
        _facing(
            "wounds", (ours.wounds, ours.resilience), (theirs.wounds, theirs.resilience), "$accent", width
        ),
    ]
    if tall:
        lines.insert(1, BLANK)
        left, right = ([*effects(who, half, 1), BLANK][0] for who in (ours, theirs))
        lines.append(_ends(left, right, width))
    return lines


def _battle(field: Field, width: int, tall: bool) -> list[Content]:
    armies: dict[str, dict[str, Gauge]] = {}
    for gauge in field.gauges:
        armies.setdefault(gauge.group, {})[gauge.label] = gauge
    if len(armies) != 2:
        return _intrigue(field, width, tall)
    (our_name, ours), (their_name, theirs) = armies.items()
    lines = [_ends(ink((our_name, HEADING)), ink((their_name, "bold $accent")), width), *[BLANK] * tall]
    for (label, gauge), style in zip(theirs.items(), ("$accent", "$strife"), strict=False):
        lines.append(_facing(label.lower(), ours[label][2:], gauge[2:], style, width))
    progress = [
        ink((f"{label} ", MUTED), figure(*gauge[2:])) for label, gauge in ours.items() if label not in theirs
    ]
    places = [
        f"{capital(ground.name)} is empty"
        for ground in field.terrain
        if not any(ground.name in term for term in field.terms if " holds " in term)
    ]
    if not tall:  # Who holds what is told in the order of turns.
        return [
            *lines,
            fit(joined([*progress, *((term.partition(";")[0], MUTED) for term in field.terms[1:2])]), width),
        ]
    rest: list[Part] = [*progress, *((term, MUTED) for term in (*field.terms[1:], *places))]
    return [*lines, BLANK, *flow(rest, width, " · ")]


def _intrigue(field: Field, width: int, tall: bool) -> list[Content]:
    span = max(8, width // 4) if tall else 6
    lines = []
    for gauge in field.gauges:
        ours = gauge.group == "You" or any(who.name == gauge.group and who.friendly for who in field.fighters)
        if not (tall or ours) and gauge.limit and gauge.value >= gauge.limit:
            continue  # The story has told of it, and needs the room.
        meter = ink(
            bar(gauge.value, gauge.limit, span, "$primary" if ours else "$accent"),
            figure(*gauge[2:]).right(7),
        )
        words = ink((f"{gauge.group} ", HEADING if ours else "bold $accent"), gauge.label)
        first, *rest = wrap(words, width - meter.cell_length - 1)
        lines += [
            spread(first, meter, width),
            *(wrap(words[len(first) :].plain.lstrip(), width) if rest else ()),
        ]
    terms = _terms(field.terms[1:], width)
    return lines + terms if tall or len(lines + terms) <= _SHORT_FIELD else lines


def caption(field: Field, *, tall: bool) -> Part:
    """For the border. In every kind but a skirmish, the first of the terms says what it is for."""
    if field.kind != "skirmish":
        return capital(field.terms[0]) if field.terms else field.kind.title()
    return "Ranges" if tall else joined(legend(field, named=len(field.terrain) == 1), "  ")


def order(field: Field, aimed: Sequence[str], width: int, *, tall: bool) -> list[Content]:
    """Those still standing come first, beginning with whoever acts now."""
    letters = tokens(field)
    start = next((place for place, who in enumerate(field.fighters) if who.id == field.acting), 0)
    turns = field.fighters[start:] + field.fighters[:start] if len(field.fighters) > 6 else field.fighters
    lines = []
    for who in sorted(turns, key=lambda who: bool(who.state)):
        lead = ("▸" if who.id == field.acting else "»" if who.id in aimed else " ", HEADING)
        side = ("+" if who.friendly else "×", MUTED)
        letter = ink(token(who, letters, aimed) if field.kind == "skirmish" else "", side, " ")
        name = (who.name, MUTED if who.state else "$primary" if who.friendly else "$accent")
        stance = ink(_stance(who), " ") if width >= 38 and who.stance and not who.state else ""
        lines.append(roll_call(ink(lead, letter), name, ink(stance, brief(who)), width))
        if field.kind == "battle" and not tall:
            held = (
                term.removeprefix(who.name) for term in field.terms if term.startswith(f"{who.name} holds")
            )
            lines += [line for words in held for line in wrap((words.strip(), MUTED), width, "   ")]
        elif len(field.fighters) <= (8 if tall else 3) and not who.state and who.id != field.acting:
            lines += [ink("   ", line) for line in effects(who, width - 3, 2)]
    return lines
