"""`new-adventure` and `ids`: somewhere for an author to start, and the words that a file can use."""

import shlex
from argparse import Namespace
from collections.abc import Callable, Iterable, Mapping
from itertools import count
from pathlib import Path
from typing import get_args

import msgspec

from content.entries import NATURES
from content.files import ROOT
from content.hero_files import ready_made
from content.homebrew import shipped_ids
from content.supplements import SUPPLEMENTS, parts_named
from engine import terms
from engine.catalogue import Catalogue
from engine.character.advantages import Trait
from engine.conflict import encounters
from engine.flow.decision import Refusal
from engine.names import find, match, slug
from engine.story.conditions import SUBJECTS
from engine.story.references import hero_words
from engine.story.validation import holdable
from engine.words import FIELDS
from game import own
from game.cli.output import complain, show
from game.text import clean

EXAMPLE = ROOT / "example.toml"
TITLE = "The Magistrate's Goose"
LONGEST_TITLE = 60


def new_adventure(options: Namespace) -> None:
    title, out = " ".join(clean(" ".join(options.name)).split()), options.out
    if title.lower().endswith(".toml") and not out:
        title, out = "", " ".join(options.name)
    if options.name and not out and not slug(title):
        raise Refusal("An adventure's name needs a letter or a digit.")
    if len(title) > LONGEST_TITLE or "{" in title or "}" in title:
        raise Refusal(f"An adventure's name has at most {LONGEST_TITLE} characters, and no braces.")
    path = Path(out) if out and out.lower().endswith(".toml") else _vacant(title, Path(out) if out else None)
    text = EXAMPLE.read_text("utf-8").replace(f'"{TITLE}"', msgspec.json.encode(title or TITLE).decode(), 1)
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        if path.exists():
            raise Refusal(f"{path} is already there, and is left as it is. Choose another name.")
        with path.open("x", encoding="utf-8") as file:
            file.write(text)
    except OSError as error:
        raise Refusal(f"Could not write {path}: {error.strerror}.") from error
    name = shlex.quote(str(path)) if out else path.stem
    steps = {
        f"play --adventure {name}": "play it; it takes five minutes",
        f"check {name}": "after each edit, list every mistake",
        f"check {name} --graph": "draw its scenes",
        f"simulate --adventure {name}": "see what bots never reach",
        "ids": "list the skills, tags, profiles and gear",
    }
    width = max(map(len, steps))
    lines = [
        f"Wrote {path}",
        "Open it in any text editor. Its comments explain each part, and docs/authoring.md has the rest.",
        *["It is already among the adventures under New game."] * (not out),
        "",
        *(f"  fiverings {command:<{width}}  # {why}" for command, why in steps.items()),
    ]
    show(options, {"id": slug(path.stem), "name": title or TITLE, "path": str(path)}, lines)


def _vacant(title: str, folder: Path | None) -> Path:
    """With no title, the first free name. With one, that name or a refusal."""
    others = {} if folder else own.stories()
    folder = folder or own.folder() / "adventures"
    if not title:
        names = ("my-adventure" + f"-{number}" * (number > 1) for number in count(1))
        return folder / next(
            f"{name}.toml" for name in names if name not in others and not (folder / f"{name}.toml").exists()
        )
    if (name := slug(title)) in shipped_ids("story"):
        raise Refusal(f"The game has its own story called {name!r}. Choose another name.")
    return others.get(name) or folder / f"{name}.toml"


def _bare(names: Iterable[str]) -> dict[str, str]:
    return dict.fromkeys(filter(None, names), "")


def _gear(known: Catalogue, *, weapons: bool = False) -> dict[str, str]:
    return {name: gear.name for name, gear in known.gear.items() if gear.skill or not weapons}


def _abilities(known: Catalogue, names: Iterable[str]) -> dict[str, str]:
    return {name: f"{known.abilities[name].name} ({known.abilities[name].kind})" for name in names}


def _rules(known: Catalogue) -> dict[str, str]:
    return {
        name: f"outcomes: {', '.join(rule.cues) or 'none'}; conditions: {', '.join(rule.measures) or 'none'}"
        for name, rule in known.abilities.items()
        if rule.cues or rule.measures
    }


# Each id, with a few words on it.
LISTS: dict[str, Callable[[Catalogue], Mapping[str, str]]] = {
    "skills": lambda _: {
        skill: f"{group}: " + ", ".join(f"{ring} to {way.lower()}" for ring, way in terms.APPROACHES[group].items())
        for skill, group in terms.GROUP_OF.items()
    },
    "rings": lambda _: _bare(terms.RINGS),
    "tags": lambda _: _bare(get_args(terms.Tag)),
    "tenets": lambda _: _bare(terms.TENETS),
    "conditions": lambda _: _bare(terms.CONDITIONS),
    "themes": lambda _: dict.fromkeys(get_args(terms.Longing), "ninjō") | dict.fromkeys(get_args(terms.Duty), "giri"),
    "profiles": lambda known: {
        name: f"{each.group}, {each.kind}, combat {each.combat:g}, intrigue {each.intrigue:g}. {each.text}"
        for name, each in known.profiles.items()
    },
    "groups": lambda known: _bare(encounters.groups(known)),
    "templates": lambda known: {name: each.text for name, each in known.templates.items()},
    "demeanors": lambda known: {name: each.text for name, each in known.demeanors.items()},
    "natures": lambda _: _bare(NATURES),
    "callings": lambda known: {name: f"{each.role} ({each.station})" for name, each in known.callings.items()},
    "gear": _gear,
    "weapons": lambda known: _gear(known, weapons=True),
    "abilities": lambda known: _abilities(known, holdable(known)),
    "advantages": lambda known: _abilities(known, (name for name, each in known.abilities.items() if isinstance(each, Trait))),
    "terrain": lambda known: {name: each.text for name, each in known.abilities.items() if each.kind == "terrain"},
    "armies": lambda known: {name: each.text for name, each in known.armies.items()},
    "heroes": lambda _: _bare(ready_made()),
    "hero-words": lambda known: _bare(hero_words(known)),
    "tests": lambda _: _bare(SUBJECTS),
    "slots": lambda _: _bare(FIELDS),
    "tables": lambda known: {name: f"{len(rows)} rows" for name, rows in known.tables.items()},
    "supplements": lambda _: {name: text for name, (_, text) in SUPPLEMENTS.items()},
    "rules": _rules,
}  # fmt: skip


def ids(options: Namespace) -> None:
    if not options.kind:
        show(options, list(LISTS), [f"`fiverings ids KIND` lists: {', '.join(LISTS)}."])
        return
    kind = find(f"{options.kind}s", LISTS) or match(options.kind, LISTS, "list called")
    complain(own.complaints())
    found = LISTS[kind](own.known(*parts_named(options.supplements)))
    width = max(map(len, found), default=0)
    lines = [f"{name:<{width}}  {' '.join(about.split())}".rstrip() for name, about in found.items()]
    data = [{"id": name, "about": about} for name, about in found.items()]
    show(options, data, lines or ["There are none without a supplement. Add --with NAME."])
