"""A hero's sheet as one HTML file, made to be printed. It loads nothing and runs nothing."""

from collections.abc import Mapping
from html import escape
from pathlib import Path

from engine.terms import SKILLS_IN, skill_name
from game.export.dossier import Dossier
from game.text import clean
from game.views import Entry, Sheet

_STYLE = Path(__file__).with_name("page.css")


def text(words: str) -> str:
    return escape(clean(words))


def _marks(filled: int, total: int, shape: str) -> str:
    marks = '<i class="on"></i>' * filled + "<i></i>" * (total - filled)
    return f'<span class="{shape}" role="img" aria-label="{filled} of {total}">{marks}</span>'


def _figures(figures: Mapping[str, int]) -> str:
    cells = "".join(f"<div><b>{value}</b><span>{name}</span></div>" for name, value in figures.items())
    return f'<div class="figures">{cells}</div>'


def _section(title: str, entries: list[Entry]) -> str:
    lines = "".join(
        f"<p><b>{text(entry.name[:1].upper() + entry.name[1:])}</b>"
        + f" <small>({text(entry.kind)})</small>" * (entry.kind not in ("", "item"))
        + f": {text(entry.text)}" * bool(entry.text)
        + "</p>\n"
        for entry in entries
    )
    return f"<section><h2>{title}</h2>\n{lines}</section>\n" if lines else ""


def _skills(sheet: Sheet) -> str:
    groups = []
    for group, skills in SKILLS_IN.items():
        rows = ""
        for skill in skills:
            ranks = sheet.skills.get(skill_name(skill), 0)
            rows += f'<li class="ranks-{ranks}"><span>{skill.title()}</span>{_marks(ranks, 5, "pips")}</li>'
        groups.append(f"<div><h3>{group.title()}</h3><ul>{rows}</ul></div>")
    return f'<div class="skills">{"".join(groups)}</div>'


def page(hero: Dossier) -> str:
    sheet, name = hero.sheet, text(hero.sheet.person.name)
    rings = "".join(
        f'<div class="{ring}"><b>{value}</b><span>{ring.title()}</span></div>'
        for ring, value in sheet.rings.items()
    )
    limits = {
        "Wounds": hero.derived["Resilience"],
        "Strife": hero.derived["Composure"],
        "Void points": sheet.rings["void"],
    }
    tracks = "".join(
        f"<div><h3>{title}</h3>{_marks(0, limit, 'boxes')}</div>" for title, limit in limits.items()
    )
    standing = {"Honor": sheet.honor, "Glory": sheet.glory, "Status": sheet.status}
    sections = (
        _section("Duty and desire", hero.heart),
        _section("Abilities and techniques", hero.techniques),
        _section("Advantages and disadvantages", hero.advantages),
        _section("Gear", [*sheet.gear, Entry("Money", sheet.money)]),
        _section("Experience", hero.experience),
        _section("Past", hero.past),
    )
    body = f"""<header>
<div><h1>{name}</h1>
<p class="school">{text(sheet.clan)} Clan · {text(sheet.school)} · Rank {sheet.rank}</p>
<p class="blurb">{text(hero.blurb)}</p></div>
<div class="rings">{rings}</div>
</header>
{_figures(hero.derived | {"Resistance": sheet.physical} | standing)}
<div class="tracks">{tracks}</div>
{_skills(sheet)}
<main>
{"".join(sections)}</main>"""
    return document(name, _STYLE, body, text(sheet.clan.lower()))


def document(title: str, style: Path, body: str, body_class: str = "") -> str:
    return f"""<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{title}</title>
<style>
{style.read_text("utf-8")}</style>
</head>
<body class="{body_class}">
{body}
</body>
</html>
"""
