"""The entries in content/rules, with the engine's numbers filled in."""

from collections.abc import Iterator
from importlib import import_module
from pathlib import Path

from content.files import ROOT, convert, read
from engine.record import Record
from engine.words import paragraphs
from game.compendium.entry import Entry
from game.compendium.tables import TABLES

COVERED = ROOT / "rules" / "covered.toml"


class Written(Record):
    name: str
    text: str
    kind: str = ""  # Left out, it is the file's.
    facts: str = ""
    table: str = ""
    lists: str = ""  # A list whose members are all related to it.
    see: tuple[str, ...] = ()
    aliases: tuple[str, ...] = ()
    covers: tuple[str, ...] = ()
    ours: bool = False


def written(root: Path = ROOT) -> Iterator[tuple[Entry, Written]]:
    for path in sorted(set(root.glob("rules/*.toml")) - {COVERED}):
        data = read(path)
        kind = data.pop("kind")
        modules = {name.rpartition(".")[2]: import_module(name) for name in data.pop("modules", ())}
        for name, table in data.items():
            source = convert(table, Written, f"{path}, [{name}]")
            text = "\n\n".join(paragraphs(source.text.format_map(modules)))
            entry = Entry(name, source.name, source.kind or kind, text, source.facts.format_map(modules))
            entry.rows = list(TABLES[source.table]()) if source.table else []
            entry.ours, entry.aliases, entry.see = source.ours, [*source.aliases], [*source.see]
            yield entry, source
