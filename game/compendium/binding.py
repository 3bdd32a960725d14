"""Gathers every entry, and ties them to each other."""

import re
from collections.abc import Iterator

from content import supplements
from content.catalogue import catalogue
from content.files import ContentError, read
from engine.catalogue import Catalogue
from engine.names import slug
from engine.terms import APPROACHES, SKILLS_IN
from engine.words import sentence
from game.compendium.catalogued import catalogued
from game.compendium.entry import CONTENTS, LISTS, Entry, Pages
from game.compendium.written import COVERED, Written, written

# A word of these kinds that another entry's text uses as a name becomes a link.
NAMED = ("condition", "quality", "terrain", "action", "term", "stance")


def bind() -> Pages:
    """A link is a key or a bare id. One that begins with ? is dropped if it leads nowhere."""
    known, sources = catalogue(), list(written())
    general = [entry for entry, _ in sources if entry.kind in ("rule", "term")]
    entries = _distinct([*general, *catalogued(known)], [entry for entry, _ in sources])
    lists, abilities, gear = _lists(entries), dict(known.abilities), {*known.gear}
    for part, wider, own in _supplements():
        title, blurb = supplements.SUPPLEMENTS[part]
        added = _added(title, entries, [*(entry for entry, _ in own), *catalogued(wider)])
        name = f"{part}-supplement"
        lists[name] = Entry(name, f"{title} (supplement)", CONTENTS, blurb, see=[each.key for each in added])
        entries, sources = entries + added, sources + own
        abilities, gear = wider.abilities | abilities, {*gear, *wider.gear}
    keys = {entry.id: entry.key for entry in reversed(entries)} | {
        each.key: each.key for each in (*entries, *lists.values())
    }
    covers = {f"{entry.kind}:{entry.id}": entry.key for entry in entries if entry.kind in ("action", "spend")}
    for entry, source in sources:
        covers |= dict.fromkeys(source.covers, entry.key)
        if entry.kind == "activity":
            covers[f"action:{entry.id}"] = entry.key
        entry.see += lists[source.lists].see if source.lists in lists else []
    for entry in entries:
        if entry.id in gear and entry.kind in LISTS["Items"]:
            covers[f"item:{entry.id}"] = entry.key
        if (ability := abilities.get(entry.id)) and entry.kind in (ability.kind, *LISTS["Items"]):
            covers[f"ability:{entry.id}"] = entry.key
    covers |= {thing: keys[name] for name, things in read(COVERED).items() for thing in things}
    for group, skills in SKILLS_IN.items():
        entry = next(entry for entry in entries if entry.key == f"skill-group/{group}")
        entry.see += [f"skill/{skill}" for skill in skills]
        entry.see += [f"approach/{name.lower()}" for name in APPROACHES[group].values()]
    _link(entries, keys)
    return Pages([*entries, *lists.values()], covers)


def _supplements() -> Iterator[tuple[str, Catalogue, list[tuple[Entry, Written]]]]:
    for part in supplements.SUPPLEMENTS:
        if (root := supplements.folder(part)).is_dir():
            yield part, catalogue(part), list(written(root))


def _added(title: str, earlier: list[Entry], entries: list[Entry]) -> list[Entry]:
    """What a supplement has that is new, marked as its own. A written entry outranks its ability's text."""
    taken, added = {entry.key for entry in earlier}, []
    for entry in entries:
        if entry.key not in taken:
            taken.add(entry.key)
            entry.supplement = title
            entry.facts = " · ".join(filter(None, (entry.facts, f"supplement: {title}")))
            added.append(entry)
    return added


def _distinct(first: list[Entry], written: list[Entry]) -> list[Entry]:
    """Actions and tenets give way to a skill or a condition of the same name, but not to an NPC's."""
    cut = next(place for place, entry in enumerate(first) if entry.kind == "demeanor")
    lesser = [entry for entry in written if entry.kind == "spend"]
    ordered = [*first[:cut], *(entry for entry in written if entry.kind != "spend"), *first[cut:], *lesser]
    found: dict[str, Entry] = {}
    for entry in ordered:
        if (kept := found.setdefault(entry.key, entry)) is not entry:  # A rule that is also an ability.
            kept.text += f"\n\n{entry.text}"
    return list(found.values())


def _lists(entries: list[Entry]) -> dict[str, Entry]:
    filed = {kind for kinds in LISTS.values() for kind in kinds}
    others = {sentence(f"{entry.sort}s"): (entry.kind,) for entry in entries if entry.kind not in filed}
    lists = {}
    for title, kinds in (LISTS | others).items():
        members = sorted(
            (entry for entry in entries if entry.kind in kinds), key=lambda entry: slug(entry.name)
        )
        if members:
            see = [member.key for member in members]
            lists[slug(title)] = Entry(slug(title), title, CONTENTS, f"{len(members)} in all.", see=see)
    return lists


def _link(entries: list[Entry], keys: dict[str, str]) -> None:
    named = {
        entry.name: entry.key for entry in reversed(entries) if entry.kind in NAMED and not entry.supplement
    }
    # Not where it only opens a sentence.
    mention = re.compile(
        rf"(?<=[\w,;:] )({'|'.join(map(re.escape, sorted(named, key=len, reverse=True)))})\b"
    )
    namesakes: dict[str, list[str]] = {}
    for entry in entries:
        namesakes.setdefault(slug(entry.name), []).append(entry.key)
    for entry in entries:
        for link in entry.see:
            if link not in keys and not link.startswith("?"):
                raise ContentError(
                    f"The compendium's entry {entry.key} points to {link!r}, which it does not have."
                )
        links = [keys.get(link.removeprefix("?")) for link in entry.see]
        links += [*namesakes[slug(entry.name)], *(named[name] for name in mention.findall(entry.text))]
        entry.see = [key for key in dict.fromkeys(links) if key and key != entry.key]
