"""The compendium: every rule, and finding one from what somebody typed."""

from functools import cache, cached_property

from engine.flow.decision import Refusal
from engine.names import fold, hint, slug
from engine.words import listed
from game.compendium.entry import CONTENTS, Entry, Pages, distinct
from game.compendium.keeping import pages

LONGEST = 80  # Letters of a topic that are read.
SUGGESTED = 4
LIST_ALIASES = {
    "npcs": "profiles", "creatures": "profiles", "gear": "items", "equipment": "items", "armour": "armor",
    "opportunities": "spends", "opportunity spends": "spends", "spells": "invocations", "downtime": "activities",
}  # fmt: skip


@cache
def compendium() -> "Compendium":
    return Compendium(pages())


def _singular(word: str) -> str:
    if word.endswith("ies"):
        return word[:-3] + "y"
    return word[:-2] if word.endswith(("ches", "sses")) else word.removesuffix("s")


def _plain(name: str) -> str:
    """Case, accents, spacing, a leading article and a plural make no difference."""
    return _singular(slug(name).removeprefix("the-").replace("-", ""))


class Compendium:
    def __init__(self, bound: Pages) -> None:
        self.entries = {entry.key: entry for entry in bound.entries}
        self.covers = bound.covers

    @cached_property
    def lists(self) -> list[Entry]:
        return [entry for entry in self.entries.values() if entry.kind == CONTENTS]

    def related(self, entry: Entry) -> list[Entry]:
        return [self.entries[key] for key in entry.see]

    def listing(self, kind: str) -> list[Entry]:
        if fold(kind) == "all":
            return [entry for entry in self.entries.values() if entry.kind != CONTENTS]
        names = {_plain(entry.id): entry for entry in self.lists}
        names |= {
            _plain(alias): names[_plain(name)]
            for alias, name in LIST_ALIASES.items()
            if _plain(name) in names
        }
        wanted = _plain(kind[:LONGEST])
        if found := names.get(wanted):
            return self.related(found)
        if alike := [entry for entry in self.entries.values() if _plain(entry.kind) == wanted]:
            return alike
        meant = hint(kind, [entry.id for entry in self.lists]) or " `fiverings rules --list` names them."
        raise Refusal(f"There is no list of {kind[:LONGEST]!r}.{meant}")

    @cached_property
    def _names(self) -> dict[str, Entry]:
        """A name or an id outranks an alias, and either outranks the same with its kind beside it."""
        names: dict[str, Entry] = {}
        entries = [entry for entry in self.entries.values() if entry.kind != CONTENTS]
        minor = ("spend", "effect")
        for entry in entries:
            if entry.kind not in minor:
                names.setdefault(_plain(entry.name), entry)
                names.setdefault(_plain(entry.id), entry)
        for entry in (*entries, *self.lists):
            for name in (
                *entry.aliases,
                *((entry.name, entry.id) if entry.kind in (*minor, CONTENTS) else ()),
            ):
                names.setdefault(_plain(name), entry)
        return names

    def named(self, topic: str) -> Entry | None:
        """By its key, id, name or alias. "Courtesy (tenet)" or "tenet courtesy" picks among namesakes."""
        if found := self.entries.get(topic) or self._names.get(_plain(topic)):
            return found
        words = slug(topic)
        for entry in self.entries.values():
            kind = entry.kind.replace(" ", "-")
            rest = (
                words.removeprefix(f"{kind}-") if words.startswith(kind) else words.removesuffix(f"-{kind}")
            )
            if rest != words and _plain(rest) in (_plain(entry.name), _plain(entry.id)):
                return entry
        return None

    def look_up(self, topic: str) -> Entry:
        """Takes a slip of the fingers, or words of a name, for the one entry that they can mean."""
        topic = topic[:LONGEST]
        if found := self.named(topic):
            return found
        for near in (self._slips(topic), self._with_words(topic)):
            if len(near) == 1:
                return near[0]
            if near:
                break
        near = near or self.search(topic)
        names = [f"{entry.name!r}" for entry in near[:SUGGESTED]]
        meant = f" Did you mean {listed(list(dict.fromkeys(names)), 'or')}?" if near else ""
        raise Refusal(f"There is no rule called {topic!r}.{meant}")

    def _slips(self, topic: str) -> list[Entry]:
        from rapidfuzz import distance, process  # Only a mistake pays for the import.

        typed = _plain(topic)
        most = 2 if len(typed) > 6 else 1 if len(typed) > 3 else 0
        near = process.extract(
            typed, list(self._names), scorer=distance.OSA.distance, score_cutoff=most, limit=9
        )
        return distinct(self._names[name] for name, slips, _ in near if slips == near[0][1])

    def _with_words(self, topic: str) -> list[Entry]:
        words = set(slug(topic).split("-"))
        return [entry for entry in self.entries.values() if words <= set(self._slugs[entry.key].split("-"))]

    @cached_property
    def _slugs(self) -> dict[str, str]:
        return {key: slug(entry.name) for key, entry in self.entries.items()}

    @cached_property
    def _texts(self) -> dict[str, str]:
        return {
            key: " ".join([entry.text, entry.facts, *(text for _, text in entry.rows)]).casefold().replace("ō", "o").replace("ū", "u")
            for key, entry in self.entries.items()
        }  # fmt: skip

    def search(self, typed: str) -> list[Entry]:
        """The best first: what it names, names that begin with it or hold it, near misses, and then any text."""
        from rapidfuzz import fuzz, process

        typed = typed[:LONGEST]
        if not (wanted := slug(typed)):
            return []
        words, entries, squeezed = wanted.split("-"), self.entries, wanted.replace("-", "")
        exact = self.named(typed)
        found = [exact] if exact else []
        found += [entries[key] for key, name in self._slugs.items() if name.startswith(wanted)]
        found += [
            entries[key]
            for key, name in self._slugs.items()
            if all(f"-{word}" in f"-{name}" for word in words)
        ]
        found += [entry for name, entry in self._names.items() if name.startswith(squeezed)]
        if not found:
            found += self._slips(typed)
            near = process.extract(wanted, self._slugs, scorer=fuzz.ratio, score_cutoff=70, limit=6)
            found += [entries[key] for _, _, key in near]
            if len(wanted) > 4:
                long = {key: name for key, name in self._slugs.items() if len(name) > len(wanted)}
                near = process.extract(wanted, long, scorer=fuzz.partial_ratio, score_cutoff=82, limit=6)
                found += [entries[key] for _, _, key in near]
        if len(wanted) > 2:
            found += [
                entries[key] for key, text in self._texts.items() if all(word in text for word in words)
            ]
        return distinct(found)
