"""Fills the slots in a line of prose, with the right pronouns, verbs and capitals.

{a} is a name or "you"; {a.s} its possessive; {a.they}, {a.them}, {a.their} and {a.themself} pronouns;
{a:swing} a verb that agrees with {a}. Values are never read as templates, so a name can hold anything.
"""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from engine.character.sheet import Character

_SLOT = re.compile(r"\{([\w-]+)(?:([.:])(\w+))?\}")
_OPENS_SENTENCE = re.compile(r"(^|[.!?]\s+|\n)$")
_CASES = ("they", "them", "their", "themself")
_PRONOUNS = {
    "she": ("she", "her", "her", "herself"),
    "he": ("he", "him", "his", "himself"),
    "they": ("they", "them", "their", "themself"),
    "it": ("it", "it", "its", "itself"),
    "you": ("you", "you", "your", "yourself"),
}
_FACTS = {
    "ninjo": "to be left in peace",
    "giri": "to serve",
    "desire": "a quiet hour",
    "fear": "disgrace",
    "secret": "There is nothing to tell.",
}
FIELDS = ("", "s", "name", "given", "family", "role", "clan", "lord", "weapon", "memory", *_FACTS, *_CASES)


class Slot(NamedTuple):
    before: str
    name: str
    field: str
    verb: str
    capital: bool


@lru_cache(maxsize=4096)
def parse(template: str) -> tuple[tuple[Slot, ...], str]:
    """The slots, and the text after the last."""
    slots, end = [], 0
    for found in _SLOT.finditer(template):
        name, mark, word = found[1], found[2], found[3] or ""
        capital = word[:1].isupper() or bool(_OPENS_SENTENCE.search(template, 0, found.start()))
        field, verb = ("", word) if mark == ":" else (word.lower(), "")
        slots.append(Slot(template[end : found.start()], name, field, verb, capital))
        end = found.end()
    return tuple(slots), template[end:]


def fill(
    template: str, values: Mapping[str, Character | str | int | dict[str, str]], *, address: bool = True
) -> str:
    """With `address` off, a lone hero is named like anyone else, as they are in speech."""
    slots, tail = parse(template)
    parts = []
    for before, name, field, verb, capital in slots:
        value = values[name]
        if isinstance(value, (str, int)):
            word = str(value)
        elif isinstance(value, dict):
            word = value[field]
        elif verb:
            word = verb if address and value.you else _third_person(verb)
        else:
            word = _field(value, field, address and value.you)
        parts.append(before)
        parts.append(word[:1].upper() + word[1:] if capital else word)
    parts.append(tail)
    return "".join(parts)


def _field(who: Character, field: str, you: bool) -> str:
    if not field:
        return "you" if you else who.called
    if field == "s":
        return "your" if you else f"{who.called}'s"
    if field in _CASES:
        return _PRONOUNS["you" if you else who.pronouns][_CASES.index(field)]
    if field in _FACTS:
        return who.facts.get(field, _FACTS[field])
    if field == "memory":
        return who.life.memories[-1].text if who.life and who.life.memories else "we have met before"
    if field in ("given", "family"):
        return who.name.split()[-1 if field == "given" else 0]
    if field == "weapon":
        return next((item.name for item in who.gear if item.weapon), "hands")
    return who.clan.title() if field == "clan" else str(getattr(who, field))


@lru_cache(maxsize=1024)
def _third_person(verb: str) -> str:
    if verb in ("are", "have"):
        return "is" if verb == "are" else "has"
    if verb.endswith(("s", "sh", "ch", "x", "z", "o")):
        return verb + "es"
    return verb[:-1] + "ies" if verb[-1] == "y" and verb[-2] not in "aeiou" else verb + "s"


def count(number: int, noun: str, plural: str = "") -> str:
    return f"{number} {noun if number == 1 else plural or noun + 's'}"


def listed(words: Sequence[str], last: str = "and") -> str:
    return f"{', '.join(words[:-1])} {last} {words[-1]}" if len(words) > 1 else "".join(words)


def sentence(text: str) -> str:
    return text[:1].upper() + text[1:]


def paragraphs(text: str) -> list[str]:
    """Authors wrap their lines where they like; only a blank line ends a paragraph."""
    return [" ".join(part.split()) for part in re.split(r"\n\s*\n", text) if part.strip()]
