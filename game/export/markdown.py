"""A hero's sheet as Markdown."""

import re
from collections.abc import Mapping

from game.export.dossier import Dossier
from game.text import clean
from game.views import Entry

_MARKUP = re.compile(r"[\\`*_\[\]<>|#&~$!]|(?<=\w):(?=//)|(?<=www)\.|@")


def text(words: str) -> str:
    """Nothing in it can become a link, a tag or a new block."""
    return _MARKUP.sub(r"\\\g<0>", " ".join(clean(words).split()))


def _table(figures: Mapping[str, object]) -> str:
    rows = (figures, [":-:"] * len(figures), [str(value) for value in figures.values()])
    return "\n".join(f"| {' | '.join(row)} |" for row in rows)


def _section(title: str, entries: list[Entry]) -> list[str]:
    lines = [
        f"- **{text(entry.name)}**"
        + f" ({text(entry.kind)})" * (entry.kind not in ("", "item"))
        + f": {text(entry.text)}" * bool(entry.text)
        for entry in entries
    ]
    return [f"## {title}", "\n".join(lines)] if lines else []


def markdown(hero: Dossier) -> str:
    sheet = hero.sheet
    standing = {"Honor": sheet.honor, "Glory": sheet.glory, "Status": sheet.status}
    blocks = [
        f"# {text(sheet.person.name)}",
        f"{sheet.clan} Clan · {sheet.school} · rank {sheet.rank}",
        f"*{text(hero.blurb)}*" * bool(hero.blurb),
        _table({ring.title(): value for ring, value in sheet.rings.items()}),
        _table(hero.derived | standing),
        "## Skills",
        ", ".join(f"{text(skill)} {ranks}" for skill, ranks in sheet.skills.items()) or "None.",
        *_section("Duty and desire", hero.heart),
        *_section("Abilities and techniques", hero.techniques),
        *_section("Advantages and disadvantages", hero.advantages),
        *_section("Gear", [*sheet.gear, Entry("money", sheet.money)]),
        *_section("Experience", hero.experience),
        *_section("Past", hero.past),
        *_section("Reputation", [Entry(*change.split(": ", 1)) for change in sheet.history]),
    ]
    return "\n\n".join(block for block in blocks if block) + "\n"
