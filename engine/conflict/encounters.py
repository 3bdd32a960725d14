"""Opposition to suit a party: NPCs whose conflict ranks add up to the heroes' own."""

from collections.abc import Iterable, Sequence

from msgspec.structs import replace

from engine.catalogue import Catalogue, Profile
from engine.character.npcs import conflict_rank, from_part
from engine.character.sheet import Character
from engine.flow.streams import Streams
from engine.story.script import Part
from engine.terms import ConflictKind

MOST_FOES = 12
# A hero of school rank 2 is far short of two of rank 1 in a brawl, and not every school is made for one.
EACH_SCHOOL_RANK = 0.16
IN_A_SKIRMISH = {"bushi": 1.0, "monk": 0.7, "ninja": 0.95, "shugenja": 0.95, "courtier": 0.9}
EACH_RESISTANCE = 0.18  # Past that of travelling clothes. It is worth more, so armor is still worth wearing.
CLOSE_ENOUGH = 0.06  # As a share of the budget.
TRIES = 8
TALKERS = ("courtiers", "priests", "peasants")  # Matched by their intrigue rank.
OFFICERS = "officers"
DUELISTS = "duelists"  # Not a group of profiles, but whoever has a katana and a rank for single combat.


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
            if p.single and "katana" in p.gear and p.group != OFFICERS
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
    """The first band drawn that comes close to the budget, or else the closest. It may be nobody."""
    members = _members(catalogue, group)
    if kind == "intrigue":  # Minions have little to say.
        members = {
            name: profile for name, profile in members.items() if profile.kind == "adversary"
        } or members
    ranks = {name: max(0.1, conflict_rank(catalogue, kind, name)) for name in members}
    leaders = [name for name, profile in members.items() if profile.kind == "adversary"]
    best: list[str] = []
    gap = budget
    for _ in range(TRIES):
        if gap <= CLOSE_ENOUGH * budget:
            break
        band = _band(streams, ranks, leaders, budget)
        if (missed := abs(budget - sum(ranks[name] for name in band))) < gap:
            best, gap = band, missed
    return best


def _band(streams: Streams, ranks: dict[str, float], leaders: list[str], budget: float) -> list[str]:
    """A leader more often than not, and squads of one or two sorts of follower."""
    found: list[str] = []
    left = budget * (1 + CLOSE_ENOUGH)

    def fitting(names: Iterable[str], least: float = 0.0) -> list[str]:
        return [name for name in names if least <= ranks[name] <= left]

    rabble = fitting([name for name in ranks if name not in leaders], budget / MOST_FOES)
    if (chiefs := fitting(leaders, budget / 4)) and (not rabble or streams.draw("story") % 3):
        found.append(streams.pick("story", chiefs))
        left -= ranks[found[0]]
    followers: list[str] = []
    while len(found) < MOST_FOES:
        share = left / (MOST_FOES - len(found))  # With less than this each, the places would run out.
        open_to = fitting(followers if len(followers) > 1 else rabble, share) or fitting(rabble, share)
        if not (
            open_to := open_to or fitting(ranks, share) or sorted(fitting(ranks), key=ranks.__getitem__)[-1:]
        ):
            break
        found.append(streams.pick("story", open_to))
        followers.append(found[-1])
        left -= ranks[found[-1]]
    return found


def rank_of(catalogue: Catalogue, who: Character, kind: ConflictKind) -> float:
    if who.profile:
        return conflict_rank(catalogue, kind, who.profile, who.templates)
    if kind != "skirmish":
        return who.rank
    role = catalogue.schools[who.school].role if who.school in catalogue.schools else "bushi"
    armor = (catalogue.gear[who.armor.kind].physical or 0) if who.armor else 0
    might = max([0.0, *(catalogue.abilities[name].might for name in who.abilities)])
    trained = (1 + EACH_SCHOOL_RANK * (who.rank - 1)) * IN_A_SKIRMISH[role]
    return trained * (1 + EACH_RESISTANCE * (armor - 2)) * (1 + might)


def cast(
    catalogue: Catalogue, streams: Streams, part_id: str, part: Part, heroes: Sequence[Character]
) -> Character:
    """A part whose profile is "@group" gets the numbers of whoever in that group best matches the heroes."""
    if part.profile.startswith("@"):
        group, factor = budget_in(part.profile)
        alone = group in (DUELISTS, OFFICERS)
        kind: ConflictKind = "intrigue" if group in TALKERS else "duel" if alone else "skirmish"
        # A fighter may face the whole party. A duelist, an officer or a talker is one hero's match.
        ranks = (sum if kind == "skirmish" else max)(rank_of(catalogue, hero, kind) for hero in heroes)
        part = replace(part, profile=champion(catalogue, streams, group, factor * ranks, kind))
    return from_part(catalogue, part_id, part, heroes[0])
