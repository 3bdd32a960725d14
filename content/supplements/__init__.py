"""Optional rules. Each is a package laid out like `content`, and is loaded only by a game that has it on."""

from collections.abc import Collection, Iterable
from pathlib import Path

from engine.names import match

LITTLE_TRUTHS = "little-truths"
SUPPLEMENTS = {
    "taint": (
        "The Taint",
        "Shadowlands Points, jade, and creatures with Carapace, Fear and Invulnerability.",
    ),
    "honor-and-steel": (
        "Honor and Steel",
        "A province to hold, wars, a stipend, teachers, lies and the quick draw.",
    ),
    "little-truths-dice": ("Little Truths: dice", "The spare die, free raises and mishaps."),
    "little-truths-harm": (
        "Little Truths: harm",
        "Hit locations, Destiny Rank, burns, falls, drink and breaking things.",
    ),
    "little-truths-fighting": (
        "Little Truths: fighting",
        "Push, two weapons, reach, improvised weapons, grappling and sumai.",
    ),
    "little-truths-armies": ("Little Truths: armies", "Warfare, Tactics, Discipline and Size."),
    "little-truths-things": (
        "Little Truths: things",
        "Item qualities, crafting with raises, more weapons, crystal and nemuranai.",
    ),
    "little-truths-characters": (
        "Little Truths: characters",
        "More advantages, paths, techniques and awards, and the Usagi Diviner.",
    ),
    "little-truths-world": (
        "Little Truths: the world",
        "The minor clans, places and history of the year 1144, the monkey and the nian.",
    ),
}
# Packages that come with any of several supplements.
SHARED = {"war": ("honor-and-steel", "little-truths-armies")}


def parts_named(typed: Iterable[str]) -> tuple[str, ...]:
    """In one fixed order, with "little-truths" standing for all of its parts."""
    wanted = [match(name, (LITTLE_TRUTHS, *SUPPLEMENTS), "supplement") for name in typed]
    return tuple(
        part
        for part in SUPPLEMENTS
        if part in wanted or (part.startswith(LITTLE_TRUTHS) and LITTLE_TRUTHS in wanted)
    )


def holding(path: str, among: Collection[str] = ()) -> tuple[str, ...]:
    """The supplement that a file belongs to, if any. Of several that share it, one `among` these is enough."""
    parents = Path(path).absolute().parents
    owners = [part for part in SUPPLEMENTS if any(root in parents for root in folders([part]))]
    return tuple([part for part in owners if part in among] or owners)


def folder(part: str) -> Path:
    return Path(__file__).parent / part.replace("-", "_")


def folders(parts: Collection[str]) -> list[Path]:
    """Those that these supplements share, and then their own."""
    shared = [name for name, users in SHARED.items() if any(user in parts for user in users)]
    return [folder(name) for name in (*shared, *parts)]
