"""Opposition to suit a party: NPCs whose conflict ranks add up to the heroes' school ranks."""

from collections.abc import Sequence

from msgspec.structs import replace

from engine.catalogue import Catalogue, Profile
from engine.character.npcs import conflict_rank, from_part
from engine.character.outburst import SAMURAI_STATUS
from engine.character.sheet import Character
from engine.flow.streams import Streams
from engine.story.script import Part
from engine.terms import ConflictKind

MOST_FOES = 12
# A hero of school rank 2 is far short of two of rank 1 in a brawl, and not every school is made for one.
EACH_SCHOOL_RANK = 0.3
IN_A_SKIRMISH = {"bushi": 1.0, "monk": 0.8, "ninja": 0.8, "shugenja": 0.7, "courtier": 0.6}
TALKERS = ("courtiers", "priests", "peasants")  # Matched by their intrigue rank.
OFFICERS = "officers"
DUELISTS = "duelists"  # Not a group of profiles, but any samurai with a sword and the skill for it.


def groups(catalogue: Catalogue) -> list[str]:
    return [DUELISTS, *dict.fromkeys(profile.group for profile in catalogue.profiles.values())]


def budget_in(wanted: str) -> tuple[str, float]:
    """Reads "@bandits", or "@bandits*1.5" for a harder fight."""
    group, _, factor = wanted[1:].partition("*")
    return group, float(factor or 1)


def _members(catalogue: Catalogue, group: str) -> dict[str, Profile]:
    if group == DUELISTS:
        return {
            name: p
            for name, p in catalogue.profiles.items()
            if p.kind == "adversary"
            and not p.nature
            and "katana" in p.gear
            and p.standing[2] >= SAMURAI_STATUS
            and p.group in ("soldiers", "bandits")
        }
    return {name: profile for name, profile in catalogue.profiles.items() if profile.group == group}


def champion(catalogue: Catalogue, streams: Streams, group: str, budget: float, kind: ConflictKind) -> str:
    """One adversary, as near the budget as the group allows."""
    members = _members(catalogue, group)
    names = [name for name, profile in members.items() if profile.kind == "adversary"] or list(members)
    gaps = {name: abs(conflict_rank(catalogue, kind, name) - budget) for name in names}
    return streams.pick("story", [name for name in names if gaps[name] <= min(gaps.values())])


def encounter(
    catalogue: Catalogue, streams: Streams, group: str, budget: float, kind: ConflictKind
) -> list[str]:
    """A leader more often than not, and followers of one or two sorts."""
    ranks = {name: max(0.25, conflict_rank(catalogue, kind, name)) for name in _members(catalogue, group)}
    if kind == "intrigue":  # Minions have little to say.
        speakers = {
            name: rank for name, rank in ranks.items() if catalogue.profiles[name].kind == "adversary"
        }
        ranks = speakers or ranks
    found: list[str] = []

    def fitting(names: Sequence[str], least: float = 0.0) -> list[str]:
        return [name for name in names if least <= ranks[name] <= budget + 0.01]

    leaders = fitting([name for name in ranks if catalogue.profiles[name].kind == "adversary"], budget / 4)
    rabble = fitting(
        [name for name in ranks if catalogue.profiles[name].kind == "minion"], budget / MOST_FOES
    )
    if leaders and (not rabble or streams.draw("story") % 3):
        found.append(streams.pick("story", leaders))
        budget -= ranks[found[0]]
    followers: list[str] = []
    while len(found) < MOST_FOES and (
        open_to := fitting(followers if len(followers) > 1 else rabble) or fitting(list(ranks))
    ):
        found.append(streams.pick("story", open_to))
        followers.append(found[-1])
        budget -= ranks[found[-1]]
    return found


def rank_of(catalogue: Catalogue, who: Character, kind: ConflictKind) -> float:
    if who.profile:
        return conflict_rank(catalogue, kind, who.profile, who.templates)
    if kind != "skirmish":
        return who.rank
    role = catalogue.schools[who.school].role if who.school in catalogue.schools else "bushi"
    return (1 + EACH_SCHOOL_RANK * (who.rank - 1)) * IN_A_SKIRMISH[role]


def cast(
    catalogue: Catalogue, streams: Streams, part_id: str, part: Part, heroes: Sequence[Character]
) -> Character:
    """A part whose profile is "@group" gets the numbers of whoever in that group best matches the heroes."""
    if part.profile.startswith("@"):
        group, factor = budget_in(part.profile)
        kind: ConflictKind = "intrigue" if group in TALKERS else "duel"
        # A fighter may face the whole party. A duelist, an officer or a talker is one hero's match.
        ranks = (max if group in (DUELISTS, OFFICERS, *TALKERS) else sum)(hero.rank for hero in heroes)
        part = replace(part, profile=champion(catalogue, streams, group, factor * ranks, kind))
    return from_part(catalogue, part_id, part, heroes[0])
