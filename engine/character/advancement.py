"""Spending XP."""

from typing import NamedTuple

from engine.character.sheet import Character
from engine.game import Game
from engine.terms import GROUP_OF, RINGS, skill_name

HIGHEST = 5


class Advance(NamedTuple):
    id: str
    label: str
    cost: int


def advances(who: Character) -> list[Advance]:
    rings = [
        Advance(ring, f"{ring.title()} {who.rings[ring] + 1}", 3 * (who.rings[ring] + 1))
        for ring in RINGS
        if who.rings[ring] < HIGHEST
    ]
    skills = [
        Advance(skill, f"{skill_name(skill)} {who.skill(skill) + 1}", 2 * (who.skill(skill) + 1))
        for skill in GROUP_OF
        if who.skill(skill) < HIGHEST
    ]
    return rings + skills


def advance(game: Game, who: Character, step: Advance) -> None:
    who.xp -= step.cost
    for ring in RINGS:
        if ring == step.id:
            who.rings[ring] += 1
    if step.id in GROUP_OF:
        who.skills[step.id] = who.skills.get(step.id, 0) + 1
    game.tell("rule", "{a} {a:reach} {label}, for {n} XP.", a=who, label=step.label, n=step.cost)
