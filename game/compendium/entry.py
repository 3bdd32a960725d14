"""One entry of the compendium, and the lists that entries are filed under."""

from collections.abc import Iterable

from msgspec import Struct

TECHNIQUES = ("kata", "kiho", "invocation", "ritual", "shuji", "maho")
CONTENTS = "contents"
# Each list's title, and the kinds on it. A kind that is on none gets a list of its own.
LISTS: dict[str, tuple[str, ...]] = {
    "Rules": ("rule",), "Terms": ("term",), "Rings": ("ring",), "Skills": ("skill",), "Skill groups": ("skill group",),
    "Approaches": ("approach",), "Stances": ("stance",), "Actions": ("action",), "Spends": ("spend",),
    "Activities": ("activity",), "Conditions": ("condition",), "Outbursts": ("outburst",), "Tenets": ("tenet",),
    "Clans": ("clan",), "Families": ("family",), "Schools": ("school",),
    "School abilities": ("school-ability", "capstone"), "Heritages": ("heritage",), "Techniques": TECHNIQUES,
    "Kata": ("kata",), "Kiho": ("kiho",), "Invocations": ("invocation",), "Rituals": ("ritual",),
    "Shūji": ("shuji",), "Maho": ("maho",),
    "Advantages": ("distinction", "passion", "adversity", "anxiety"), "Disadvantages": ("adversity", "anxiety"),
    "Distinctions": ("distinction",), "Passions": ("passion",), "Adversities": ("adversity",),
    "Anxieties": ("anxiety",), "Items": ("weapon", "armor", "item"), "Weapons": ("weapon",), "Armor": ("armor",),
    "Qualities": ("quality",), "Terrain": ("terrain",), "Demeanors": ("demeanor",), "Profiles": ("profile",),
    "Templates": ("template",), "Powers": ("power",), "Armies": ("army",), "Effects": ("effect",),
}  # fmt: skip


class Entry(Struct):
    id: str  # Unique within its kind. What the catalogue has keeps the catalogue's id.
    name: str
    kind: str
    text: str  # Paragraphs, with a blank line between.
    facts: str = ""  # Its numbers, in a line.
    rows: list[tuple[str, str]] = []  # A table, as headings and what stands beside them.
    ours: bool = False  # Our own design, not the beta's.
    aliases: list[str] = []
    see: list[str] = []  # The keys of related entries.
    supplement: str = ""  # The name of the one that it comes from.

    @property
    def key(self) -> str:
        return f"{self.kind.replace(' ', '-')}/{self.id}"

    @property
    def sort(self) -> str:
        """Its kind, as it is written."""
        return "shūji" if self.kind == "shuji" else self.kind.replace("-", " ")


class Pages(Struct):
    """All that is built, and kept between runs."""

    entries: list[Entry]  # Where two share a name, the first is what the name means.
    covers: dict[str, str]  # The key of the entry for a thing in play, such as "action:flee".
    stamp: str = ""


def distinct(entries: Iterable[Entry | None]) -> list[Entry]:
    return list({entry.key: entry for entry in entries if entry}.values())
