"""Gathers everything the game knows into the catalogue that the engine is handed."""

import gc
import pkgutil
from collections.abc import Iterable, Mapping
from functools import cache
from importlib import import_module
from pathlib import Path

from content import supplements
from content.files import ROOT, Shelf, entries, read
from content.stories import stories
from engine.catalogue import Calling, Catalogue, Clan, Demeanor, Gear, Levy, Profile, Template, abilities_in
from engine.character.advantages import as_ability
from engine.character.creation.records import Family, GivenNames, Heritage, Line, School
from engine.character.sheet import Advantage, Character
from engine.conflict.kinds import OWN_ABILITIES


@cache
def catalogue(*parts: str) -> Catalogue:
    """`parts` are the supplements that are on, as `parts_named` gives them."""
    roots = [ROOT, *supplements.folders(parts)]

    def files(pattern: str) -> list[Path]:
        return [path for root in roots for path in sorted(root.glob(pattern))]

    packages = [
        ("content.abilities.", ROOT / "abilities"),
        *((f"content.supplements.{root.name}.", root) for root in roots[1:]),
    ]
    names = [
        name
        for prefix, root in packages
        for name in sorted(found.name for found in pkgutil.walk_packages([str(root)], prefix))
    ]
    abilities = abilities_in([*OWN_ABILITIES, *map(import_module, names)])
    for name, advantage in entries(Advantage, *files("advantages/*.toml")).items():
        if name in abilities:
            raise ValueError(f"An advantage and another ability both have the id {name!r}.")
        abilities[name] = as_ability(name, advantage)
    # Everything loaded by now lasts as long as the program. Walking it again would stall a prompt for 30 ms.
    gc.freeze()
    gc.set_threshold(10_000)  # A menu makes thousands of previews, nearly all freed by the time it is built.
    return Catalogue(
        abilities,
        supplements=parts,
        gear=entries(Gear, *files("gear/*.toml")),
        demeanors=entries(Demeanor, *files("facts/demeanors.toml")),
        clans=entries(Clan, *files("facts/clans.toml")),
        schools=Shelf(lambda: entries(School, *files("facts/schools.toml"))),
        profiles=Shelf(lambda: entries(Profile, *files("profiles/*.toml"))),
        templates=Shelf(lambda: entries(Template, *files("facts/templates.toml"))),
        callings=Shelf(lambda: entries(Calling, *files("callings/*.toml"))),
        tables=Shelf(lambda: tables_in(entries(tuple[str, ...], path) for path in files("tables/*.toml"))),
        stories=Shelf(lambda: stories(*roots)),
        armies=Shelf(lambda: entries(Levy, *files("facts/armies.toml"))),
        families=Shelf(lambda: entries(Family, *files("facts/families.toml"))),
        heritage=Shelf(lambda: entries(Heritage, *files("facts/heritage.toml"))),
        names=Shelf(lambda: entries(GivenNames, *files("facts/names.toml"))),
        lives=Shelf(lambda: entries(tuple[Line, ...], *files("facts/lives.toml"))),
        words=Shelf(lambda: entries(dict[str, str], *files("words/*.toml"))),
        phrases=Shelf(
            lambda: {key: lines for path in files("phrases/*.toml") for key, lines in read(path).items()}
        ),
    )


def tables_in(files: Iterable[Mapping[str, tuple[str, ...]]]) -> dict[str, tuple[str, ...]]:
    """A table called more-NAME lengthens the table NAME."""
    tables: dict[str, tuple[str, ...]] = {}
    for file in files:
        for name, rows in file.items():
            short = name.removeprefix("more-")
            tables[short] = rows if short == name else tables[short] + rows
    return tables


def knowing(hero: Character) -> Catalogue:
    """With whichever supplements it takes to make sense of a hero who is met outside their game."""
    names = {hero.school, *hero.abilities, *(effect.id for effect in hero.effects)}
    names.update(name for item in hero.gear for name in (item.kind, *item.qualities))

    def among(known: Catalogue) -> set[str]:
        return names & {*known.abilities, *known.gear, *known.schools}

    strange = names - among(catalogue()) - {"", *hero.own}
    return catalogue(
        *(part for part in supplements.SUPPLEMENTS if strange and strange & among(catalogue(part)))
    )
