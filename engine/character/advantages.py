"""Advantages and disadvantages, which reach a check through its tags."""

from typing import Literal

from engine import hooks
from engine.ability import Ability, Held
from engine.checks.check import Check
from engine.record import Record
from engine.terms import Ring, Skill, Tag


class Advantage(Record):
    name: str
    kind: Literal["distinction", "passion", "adversity", "anxiety"]
    ring: Ring
    types: tuple[str, ...]
    text: str
    tags: tuple[Tag, ...] = ()  # It applies to a check with any of these,
    skills: tuple[Skill, ...] = ()  # and to any check of these skills.
    ours: bool = False


def as_ability(advantage_id: str, advantage: Advantage) -> Ability:
    tags = frozenset(advantage.tags)

    def apply(me: Held, check: Check) -> None:
        if check.skill in advantage.skills or not tags.isdisjoint(check.tags):
            check.traits.append((advantage.kind, advantage.name))

    ability = Ability(
        advantage.kind,
        advantage.name,
        advantage.text,
        ring=advantage.ring,
        types=advantage.types,
        tags=tags,
        ours=advantage.ours,
        id=advantage_id,
    )
    return ability.on(hooks.MAKING)(apply)
