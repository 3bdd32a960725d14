"""Views as sentences, for the /commands and for anyone who reads the game line by line."""

from engine.conflict.procedure import Gauge
from game.prompts import Outlook
from game.views import Entry, Field, Here, Person, Sheet


def _of(value: int, limit: int | None) -> str:
    return str(value) if limit is None else f"{value} of {limit}"


def gauge(figure: Gauge) -> str:
    return f"{figure.group + ', ' if figure.group else ''}{figure.label}: {_of(figure.value, figure.limit)}."


def condition(who: Person) -> str:
    parts = (
        [who.state]
        if who.state
        else [f"strife {_of(who.strife, who.composure)}", f"wounds {_of(who.wounds, who.resilience)}"]
    )
    return ", ".join(parts + [effect.name for effect in who.effects if not who.state])


def outlook(view: Outlook) -> str:
    parts = [
        view.check,
        "TN concealed" if view.concealed else view.tn_text.replace("–", " to "),
        view.odds_text.replace("–", " to "),
    ]
    if view.harm is not None:
        parts.append(f"about {view.harm:g} wounds")
    return ", ".join(part for part in (*parts, *view.traits) if part)


def _entries(entries: list[Entry]) -> list[str]:
    return [
        f"{entry.name}{f' ({entry.kind})' if entry.kind not in ('', 'item') else ''}{': ' + entry.text if entry.text else ''}"
        for entry in entries
    ]


def sheet(view: Sheet) -> list[str]:
    lines = [
        f"{view.person.name}, {view.clan} Clan, {view.school}, rank {view.rank}: {condition(view.person)}.",
        ", ".join(f"{ring.title()} {value}" for ring, value in view.rings.items())
        + f". Void points {view.void_points}.",
        ", ".join(f"{skill} {ranks}" for skill, ranks in view.skills.items()) + ".",
        f"Focus {view.focus}, Vigilance {view.vigilance}, physical resistance {view.physical}. "
        f"Honor {view.honor}, Glory {view.glory}, Status {view.status}. {view.xp} XP to spend; {view.progress}. Money: {view.money}.",
    ]
    lines += [f"{name}: {text}." for name, text in view.heart]
    return (
        lines
        + _entries(view.records + view.techniques + view.advantages + view.gear)
        + [f"Staked: {stake}." for stake in view.stakes]
    )


def notebook(book: dict[str, list[Entry]]) -> list[str]:
    return [
        "\n  ".join(
            [
                f"{title}:",
                *(
                    ": ".join(part for part in (entry.name, entry.text) if part).replace("\n", "\n    ")
                    for entry in entries
                ),
            ]
        )
        for title, entries in book.items()
        if entries
    ]


def here(view: Here) -> list[str]:
    lines = [", ".join(part for part in (view.title, view.time) if part) + "."]
    for who in view.people:
        lines.append(
            " ".join(
                [", ".join(part for part in (who.name, who.role, who.demeanor) if part) + ".", *who.learned]
            )
        )
    return (
        lines
        + [gauge(clock) for clock in view.clocks]
        + [f"{name}: {text}." for name, text in (("Duty", view.duty), ("Desire", view.desire)) if text]
    )


def field(view: Field) -> list[str]:
    lines = [f"{term}." for term in view.terms]
    for who in view.fighters:
        where = [f"range {who.range}"] if view.kind == "skirmish" and who.range and not who.state else []
        stance = [f"{who.stance.title()} stance"] if who.stance and not who.state else []
        lines.append(f"{who.name}: {', '.join([*where, *stance, condition(who)])}.")
    lines += [
        f"{ground.name}, from {ground.start} to {ground.end}: {', '.join(ground.qualities)}."
        if view.kind != "battle"
        else f"{ground.name}: {', '.join(ground.qualities)}."
        for ground in view.terrain
        if ground.qualities or view.kind != "battle"
    ]
    return lines + [gauge(figure) for figure in view.gauges]
