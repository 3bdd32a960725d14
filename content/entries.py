"""The mistakes that an NPC's profile or a table can have."""

import re

from engine.catalogue import Catalogue, Profile
from engine.conflict.encounters import DUELISTS
from engine.story import oracle
from engine.story.faults import Finder
from engine.story.validation import holdable
from engine.terms import GROUP_OF, SKILLS_IN

NATURES = ("animal", "construct", "fearless", "shadowlands", "spirit", "undead")
_BOUNDS = {
    "rings": (1, 10), "derived": (1, 200), "standing": (0, 100), "combat": (0.05, 50), "intrigue": (0, 50),
    "single": (0, 50), "silhouette": (0, 10), "rank": (1, 6), "skills": (0, 10),
}  # fmt: skip
_SLOT = re.compile(r"\{[^{}]{0,30}\}?")


def inspect_profile(name: str, profile: Profile, catalogue: Catalogue, finder: Finder) -> None:
    finder.ids(name, "an NPC")
    finder.ids(profile.group, "a group")
    if profile.group == DUELISTS:
        fix = "Choose another group. Whoever has a katana and a `single` rank is among them."
        finder.fault(f"{DUELISTS!r} is no group to join.", fix, DUELISTS)
    if not profile.name:
        finder.fault("its `name` is empty.", "Write something between the quotes.", "name")
    for key, (low, high) in _BOUNDS.items():
        value = getattr(profile, key)
        numbers = (
            value.values() if isinstance(value, dict) else value if isinstance(value, tuple) else [value]
        )
        if odd := [number for number in numbers if not low <= number <= high]:
            finder.fault(f"`{key}` cannot have {odd[0]:g}.", f"Keep it from {low} to {high}.", key)
    finder.listed(tuple(profile.skills), [*SKILLS_IN, *GROUP_OF], "skill or group of skills", "skills")
    finder.known(profile.demeanor, catalogue.demeanors, "demeanor")
    finder.known(profile.nature, NATURES, "nature")
    finder.listed(profile.gear, catalogue.gear, "item", "gear")
    finder.listed(profile.abilities, holdable(catalogue), "ability", "abilities")


def inspect_table(name: str, rows: tuple[str, ...], catalogue: Catalogue, finder: Finder) -> None:
    finder.ids(name, "a table")
    short = name.removeprefix("more-")
    if short != name and short not in catalogue.tables:
        fix = f"{finder.hint(short, catalogue.tables)} `fiverings ids tables` lists them."
        finder.fault(f"the game has no table {short!r} to add to.", fix, name)
    elif name not in catalogue.tables and (
        name in oracle.tables(catalogue) or name.endswith(("-people", "-sights"))
    ):
        finder.fault(f"the oracle has its own use for a name like {name!r}.", "Rename the table.", name)
    if not (rows and all(rows)):
        finder.fault(
            f"the table {name!r} {'has an empty row' if rows else 'is empty'}.", "Give it rows of text.", name
        )
    slots = sorted({slot for row in catalogue.tables.get(short, ()) for slot in _SLOT.findall(row)})
    for slot in dict.fromkeys(slot for row in rows for slot in _SLOT.findall(row) if slot not in slots):
        fix = f"It can have {', '.join(slots)}." if slots else "Write the words out."
        finder.fault(f"{slot!r} is left unfilled in the table {name!r}.", fix, slot)
