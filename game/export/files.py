"""Choosing a format, and writing a file without ever losing another."""

from collections.abc import Collection
from itertools import count
from pathlib import Path

from content.catalogue import knowing
from content.hero_files import ready_made
from content.hero_writing import hero_toml
from engine.character.sheet import Character
from engine.flow.decision import Refusal
from engine.names import match, slug
from game import settings
from game.export import chronicle
from game.export.dossier import dossier
from game.export.markdown import markdown
from game.export.page import page
from game.notebook import notebook
from game.setup import own_heroes
from game.table import Table

SUFFIXES = {"markdown": ".md", "html": ".html", "toml": ".toml"}


def format_named(typed: str) -> str:
    short = {"md": "markdown", "htm": "html"}
    return short.get(typed.lower()) or match(typed, SUFFIXES, "format")


def rendered(hero: Character, form: str) -> str:
    if form == "toml":
        return hero_toml(knowing(hero), hero)
    return (markdown if form == "markdown" else page)(dossier(hero))


def check_free(path: Path, *, force: bool) -> None:
    if path.is_dir():
        raise Refusal(f"{path} is a folder. Name a file in it.")
    if path.exists() and not force:
        raise Refusal(f"{path} already exists. Choose another name, or add --force to replace it.")


def write(path: Path, text: str, *, force: bool = False) -> Path:
    data = text.encode("utf-8", "replace")
    try:
        check_free(path, force=force)
        path.parent.mkdir(parents=True, exist_ok=True)
        with path.open("wb" if force else "xb") as file:
            file.write(data)
    except OSError as error:
        raise Refusal(f"Could not write {path}: {error.strerror}.") from error
    return path


def _unused(folder: Path, name: str, suffix: str, taken: Collection[str] = ()) -> Path:
    stem = slug(name)[:60] or "unnamed"
    paths = (folder / f"{stem}{f'-{number}' * (number > 1)}{suffix}" for number in count(1))
    return next(path for path in paths if path.stem not in taken and not path.exists())


def keep(hero: Character) -> Path:
    """Among the player's own heroes, under an id that no other hero has."""
    return write(_unused(own_heroes(), hero.name, ".toml", ready_made()), rendered(hero, "toml"))


def chronicle_of(table: Table, form: str) -> str:
    if form == "toml":
        raise Refusal("A chronicle can be written as markdown or html.")
    events = table.history()
    heroes = [f"{hero.name} ({hero.role})" for hero in map(table.game.__getitem__, table.game.world.party)]
    blocks = chronicle.blocks(table.game.adventure.name, heroes, events, notebook(table.game, events))
    return chronicle.as_markdown(blocks) if form == "markdown" else chronicle.as_html(blocks)


def file_away(name: str, form: str, text: str) -> Path:
    return write(_unused(settings.home() / "exports", name, SUFFIXES[form]), text)
