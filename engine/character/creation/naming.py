"""Names for heroes and for anyone a story needs."""

from collections.abc import Collection

from engine.catalogue import Catalogue
from engine.terms import Pronouns


def given_names(catalogue: Catalogue, group: str, pronouns: Pronouns) -> tuple[str, ...]:
    """`group` is a clan, or commoner, monk or ronin."""
    names = catalogue.names[group]
    return {"she": names.she, "he": names.he}.get(pronouns, ()) + names.any


def draw_name(
    catalogue: Catalogue,
    draw: int,
    group: str,
    pronouns: Pronouns,
    family: str = "",
    taken: Collection[str] = (),
) -> str:
    """A whole name, from any large random number. Its given name is in none of `taken`, while any is left."""
    names = given_names(catalogue, group, pronouns)
    used = {word for name in taken for word in name.split()}
    free = [name for name in names if name not in used] or names
    draw, place = divmod(draw, len(free))
    families = [
        each.name
        for name, each in catalogue.families.items()
        if (name == family if family else each.clan == group)
    ]
    return f"{families[draw % len(families)]} {free[place]}" if families else free[place]
