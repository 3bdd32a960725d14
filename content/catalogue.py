"""Gathers everything the game knows into the catalogue that the engine is handed."""

import gc
import pkgutil
from functools import cache
from importlib import import_module

import content.abilities
from content.files import ROOT, Shelf, entries, read
from content.stories import stories
from engine.catalogue import Calling, Catalogue, Clan, Demeanor, Gear, Levy, Profile, Template, abilities_in
from engine.character.advantages import as_ability
from engine.character.creation.records import Family, GivenNames, Heritage, Line, School
from engine.character.sheet import Advantage
from engine.conflict.kinds import OWN_ABILITIES

FACTS = ROOT / "facts"


@cache
def catalogue() -> Catalogue:
    names = sorted(
        found.name for found in pkgutil.walk_packages(content.abilities.__path__, "content.abilities.")
    )
    abilities = abilities_in([*OWN_ABILITIES, *map(import_module, names)])
    for name, advantage in entries(Advantage, *sorted((ROOT / "advantages").glob("*.toml"))).items():
        if name in abilities:
            raise ValueError(f"An advantage and another ability both have the id {name!r}.")
        abilities[name] = as_ability(name, advantage)
    # Everything loaded by now lasts as long as the program. Walking it again would stall a prompt for 30 ms.
    gc.freeze()
    return Catalogue(
        abilities,
        gear=entries(Gear, *sorted((ROOT / "gear").glob("*.toml"))),
        demeanors=entries(Demeanor, FACTS / "demeanors.toml"),
        clans=entries(Clan, FACTS / "clans.toml"),
        schools=Shelf(lambda: entries(School, FACTS / "schools.toml")),
        profiles=Shelf(lambda: entries(Profile, *sorted((ROOT / "profiles").glob("*.toml")))),
        templates=Shelf(lambda: entries(Template, FACTS / "templates.toml")),
        callings=Shelf(lambda: entries(Calling, *sorted((ROOT / "callings").glob("*.toml")))),
        tables=Shelf(lambda: entries(tuple[str, ...], *sorted((ROOT / "tables").glob("*.toml")))),
        stories=Shelf(stories),
        armies=Shelf(lambda: entries(Levy, FACTS / "armies.toml")),
        families=Shelf(lambda: entries(Family, FACTS / "families.toml")),
        heritage=Shelf(lambda: entries(Heritage, FACTS / "heritage.toml")),
        names=Shelf(lambda: entries(GivenNames, FACTS / "names.toml")),
        lives=Shelf(lambda: entries(tuple[Line, ...], FACTS / "lives.toml")),
        words=Shelf(lambda: entries(dict[str, str], *sorted((ROOT / "words").glob("*.toml")))),
        phrases=Shelf(
            lambda: {
                key: lines
                for path in sorted((ROOT / "phrases").glob("*.toml"))
                for key, lines in read(path).items()
            }
        ),
    )
