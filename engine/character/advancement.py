"""Spending XP, and the school ranks that it leads to."""

from typing import NamedTuple

from engine import hooks
from engine.ability import TECHNIQUES, Ability
from engine.catalogue import Catalogue
from engine.character import honor
from engine.character.advantages import MOST, Trait
from engine.character.creation.records import Chart
from engine.character.sheet import Character
from engine.game import Game
from engine.terms import GROUP_OF, RINGS, SKILLS_IN, skill_name
from engine.words import listed

HIGHEST = 5
RANK_XP = (16, 20, 24, 32, 48)  # To leave each rank.
LAST_RANK = 6
PASSION_XP = 3
PLURAL = {
    "kata": "kata", "kiho": "kiho", "invocation": "invocations", "ritual": "rituals", "shuji": "shūji", "maho": "maho",
}  # fmt: skip


class Advance(NamedTuple):
    id: str
    label: str
    cost: int
    shelf: tuple[str, ...]  # Where a menu files it.
    charted: bool  # It is on the chart for their rank.
    text: str = ""

    @property
    def price(self) -> str:
        return f"{self.cost} XP" if self.cost >= 0 else f"gives {-self.cost} XP"

    barred: str = ""  # Why XP alone will not buy it.


def chart_of(catalogue: Catalogue, who: Character) -> Chart | None:
    school = catalogue.schools.get(who.school)
    return school.charts[who.rank - 1] if school and who.rank < LAST_RANK else None


def chart_words(catalogue: Catalogue, chart: Chart, rank: int) -> str:
    skills = [f"{name.title()} skills" if name in SKILLS_IN else skill_name(name) for name in chart.skills]
    kinds = [
        f"{ring.title()} {PLURAL[kind]}".strip() for ring, _, kind in (k.rpartition(" ") for k in chart.kinds)
    ]
    ranks = f"up to rank {rank}" if rank > 1 else "of rank 1"
    named = [catalogue.abilities[name].name for name in chart.techniques]
    return "; ".join(["any ring", listed(skills), f"{listed(kinds)} {ranks}", *named])


def progress(who: Character) -> str:
    if who.rank >= LAST_RANK:
        return "the highest rank"
    return f"{who.xp_toward_rank} of {RANK_XP[who.rank - 1]} XP toward rank {who.rank + 1}"


def technique_cost(technique: Ability) -> int:
    """One that only adds opportunity spends is cheaper than one that adds an action."""
    used = [hook for hook, _ in technique.handlers]
    # One that begins as a spend may offer a move as well, only to set that spend up.
    return 2 if used[:1] == [hooks.SPENDS] or (hooks.SPENDS in used and hooks.MOVES not in used) else 3


def open_to_heroes(trait: Ability) -> bool:
    """Can a hero choose this advantage, or must it come from play?"""
    return isinstance(trait, Trait) and not (trait.record.npc or trait.personal or "earned" in trait.types)


def advances(catalogue: Catalogue, who: Character, highest: int = HIGHEST) -> list[Advance]:
    """Everything that they qualify for, whether or not they have the XP."""
    chart = chart_of(catalogue, who)
    found = [
        Advance(ring, f"{ring.title()} {value + 1}", 3 * (value + 1), ("Rings",), bool(chart))
        for ring in RINGS
        if (value := who.rings[ring]) < highest
    ]
    for skill, group in GROUP_OF.items():
        if (value := who.skill(skill) + 1) <= highest:
            charted = bool(chart and (skill in chart.skills or group in chart.skills))
            shelf = ("Skills", f"{group.title()} skills")
            found.append(Advance(skill, f"{skill_name(skill)} {value}", 2 * value, shelf, charted))
    school = catalogue.schools.get(who.school)
    taught = school.kinds if school else ()
    known = set(who.abilities)
    passions = sum(catalogue.abilities[name].kind == "passion" for name in who.abilities)
    for ability in catalogue.abilities.values():
        lesson = ability.lesson
        if ability.id in known and not (lesson and lesson.again):
            continue
        if lesson:
            if (cost := lesson.price(catalogue, who)) is not None:
                charted = _covers(chart, ability)
                found.append(Advance(ability.id, ability.name, cost, lesson.shelf, charted, ability.text))
        elif ability.kind in TECHNIQUES:
            named = bool(chart and ability.id in chart.techniques)
            if named or (
                ability.kind in taught and ability.rank <= who.rank and ability.clan in ("", who.clan)
            ):
                found.append(_technique(ability, named or _covers(chart, ability)))
        elif ability.kind == "passion" and passions < MOST["passion"] and open_to_heroes(ability):
            shelf = ("Passions", f"{str(ability.ring).title()} passions")
            found.append(Advance(ability.id, ability.name, PASSION_XP, shelf, False, ability.text))
    return found


def _covers(chart: Chart | None, technique: Ability) -> bool:
    return bool(
        chart and (technique.kind in chart.kinds or f"{technique.ring} {technique.kind}" in chart.kinds)
    )


def _technique(technique: Ability, charted: bool) -> Advance:
    kind = PLURAL[technique.kind]
    by_ring = technique.ring and technique.kind != "kata"
    shelf = (
        kind.title(),
        f"{str(technique.ring).title()} {kind}" if by_ring else f"Rank {technique.rank} {kind}",
    )
    return Advance(technique.id, technique.name, technique_cost(technique), shelf, charted, technique.text)


def toward_rank(who: Character, step: Advance) -> int:
    """How much of its cost would count. Earned XP pays for what is on the chart, and starting XP for the rest."""
    if not step.charted:
        return 0
    return step.cost if step.cost > who.xp else min(step.cost, who.xp - who.starting_xp)


def buy(catalogue: Catalogue, who: Character, step: Advance) -> None:
    counted = toward_rank(who, step)
    who.xp -= step.cost
    who.starting_xp = max(0, who.starting_xp - (step.cost - counted))
    who.xp_toward_rank += counted
    if step.id in who.rings:
        who.rings[next(ring for ring in RINGS if ring == step.id)] += 1
    elif step.id in GROUP_OF:
        who.skills[step.id] = who.skills.get(step.id, 0) + 1
    else:
        if step.id not in who.abilities:
            who.abilities.append(step.id)
        if (lesson := catalogue.abilities[step.id].lesson) and lesson.taken:
            lesson.taken(catalogue, who)
    if counted and who.xp_toward_rank >= RANK_XP[who.rank - 1]:
        who.rank, who.xp_toward_rank = who.rank + 1, 0
        if who.rank == LAST_RANK:
            who.abilities.append(catalogue.schools[who.school].capstone)


def advance(game: Game, who: Character, step: Advance) -> None:
    rank, catalogue = who.rank, game.catalogue
    buy(catalogue, who, step)
    verb = "{a:take} up" if step.shelf[0] == "Passions" else "{a:learn}" if step.text else "{a:reach}"
    if (ability := catalogue.abilities.get(step.id)) and ability.lesson and ability.kind not in TECHNIQUES:
        verb = "{a:join}" if ability.kind == "dojo" else "{a:take} on"
    price = ", for {n} XP." if step.cost > 0 else ", and {a:gain} {n} XP." if step.cost else "."
    game.tell("rule", "{a} " + verb + " {label}" + price, a=who, label=step.label, n=abs(step.cost))
    if who.rank == rank:
        return
    school = catalogue.schools[who.school]
    game.tell("narration", game.phrase("new-rank" if who.rank < LAST_RANK else "last-rank"), a=who)
    game.tell(
        "standing", "{a} {a:are} now rank {n} in the {school} school.", a=who, n=who.rank, school=school.name
    )
    honor.mark_rank(game, who)
    if chart := chart_of(catalogue, who):
        words = chart_words(catalogue, chart, who.rank)
        game.tell("rule", "Toward rank {n}, these count: {chart}.", n=who.rank + 1, chart=words)
    else:
        capstone = catalogue.abilities[school.capstone]
        game.tell("standing", "{name}: {text}", name=capstone.name, text=capstone.text)
