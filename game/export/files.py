"""Choosing a format, and writing a file without ever losing another."""

from collections.abc import Collection
from itertools import count
from pathlib import Path

from content.catalogue import catalogue
from content.hero_files import ready_made
from content.hero_writing import hero_toml
from engine.character.sheet import Character
from engine.flow.decision import Refusal
from engine.names import match, slug
from game import settings
from game.export.dossier import dossier
from game.export.markdown import markdown
from game.export.page import page
from game.setup import own_heroes

SUFFIXES = {"markdown": ".md", "html": ".html", "toml": ".toml"}


def format_named(typed: str) -> str:
    short = {"md": "markdown", "htm": "html"}
    return short.get(typed.lower()) or match(typed, SUFFIXES, "format")


def rendered(hero: Character, form: str) -> str:
    if form == "toml":
        return hero_toml(catalogue(), hero)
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


def _unused(folder: Path, hero: Character, suffix: str, taken: Collection[str] = ()) -> Path:
    stem = slug(hero.name) or "hero"
    paths = (folder / f"{stem}{f'-{number}' * (number > 1)}{suffix}" for number in count(1))
    return next(path for path in paths if path.stem not in taken and not path.exists())


def keep(hero: Character) -> Path:
    """Among the player's own heroes, under an id that no other hero has."""
    return write(_unused(own_heroes(), hero, ".toml", ready_made()), rendered(hero, "toml"))


def file_away(hero: Character, form: str) -> Path:
    return write(_unused(settings.home() / "exports", hero, SUFFIXES[form]), rendered(hero, form))
