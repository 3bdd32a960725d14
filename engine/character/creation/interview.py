"""What the questions are asked with: the hero so far, and the means to ask and to raise a number."""

from __future__ import annotations

from collections.abc import Generator, Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple, TypeVar

from engine.catalogue import Catalogue
from engine.character.creation.advice import ring_merit, skill_merit
from engine.character.creation.records import School
from engine.character.creation.wording import RING_USES, SKILL_USES, TITLES, WORDING
from engine.character.sheet import Character
from engine.flow.streams import noise
from engine.terms import GROUP_OF, RINGS, Ring, skill_name
from engine.words import fill

T = TypeVar("T")
CAP = 3
STARTING_XP = 24


class Terms(NamedTuple):
    """What is settled before the first question."""

    seed: int
    school: str = ""
    rank: int = 1
    xp: int = STARTING_XP


class Choice(NamedTuple):
    id: str
    label: str
    effect: str = ""  # What it does, in a few words.
    text: str = ""
    weight: float = 1.0  # How likely a random answer is to take it.


class Reply(NamedTuple):
    """A choice's id, or else the player's own words."""

    choice: str = ""
    words: str = ""


@dataclass(slots=True)
class Question:
    id: str
    number: int
    prompt: str
    explanation: str
    choices: Sequence[Choice]
    typed: str = ""  # What may be typed in place of a choice, if anything.
    longest: int = 0
    left: int = 1  # How many are still to be picked from this list.

    def __await__(self) -> Generator[Question, Reply, Reply]:
        if len(self.choices) <= self.left and not self.typed:
            return Reply(self.choices[0].id)
        return (yield self)

    @property
    def title(self) -> str:
        return TITLES.get(self.number) or f"Question {self.number} of 20"


def by_weight(choices: Iterable[Choice]) -> list[Choice]:
    return sorted(choices, key=lambda choice: -choice.weight)


class Interview:
    def __init__(self, catalogue: Catalogue, terms: Terms) -> None:
        self.catalogue = catalogue
        self.terms = terms
        self.hero = Character("hero", "", "hero", dict.fromkeys(RINGS, 1))
        self.number = 1
        self.named: list[str] = []  # So that no two people in one life share a name.

    @property
    def school(self) -> School:
        return self.catalogue.schools[self.hero.school]

    def draw(self, key: str) -> int:
        return noise(f"{self.terms.seed}/creation/{key}")

    def shuffled(self, key: str, among: Sequence[T]) -> list[T]:
        left, draw, found = list(among), self.draw(key), []
        while left:
            draw, place = divmod(draw, len(left))
            found.append(left.pop(place))
        return found

    def ask(
        self,
        question: str,
        choices: Sequence[Choice],
        typed: str = "",
        *,
        longest: int = 200,
        left: int = 1,
        **slots: str,
    ) -> Question:
        number, prompt, explanation = WORDING[question]
        self.number = number or self.number
        return Question(
            question,
            self.number,
            fill(prompt, slots),
            fill(explanation, slots),
            choices,
            typed,
            longest,
            left,
        )

    async def pick(self, question: str, choices: Sequence[Choice], left: int = 1, name: str = "") -> str:
        return (await self.ask(question, choices, left=left, name=name)).choice

    async def pick_among(
        self, question: str, choices: Sequence[Choice], among: Iterable[T], name: str = ""
    ) -> T:
        """For an answer that must keep its own type, such as a ring."""
        chosen = await self.pick(question, choices, name=name)
        return next(each for each in among if each == chosen)

    def ring_choice(self, ring: Ring) -> Choice:
        value = self.hero.rings[ring]
        if value >= CAP:
            return Choice(ring, ring.title(), "already 3, so the point moves", RING_USES[ring], 0)
        merit = ring_merit(self.school, self.hero, ring) if self.hero.school else 1
        return Choice(ring, ring.title(), f"{ring.title()} {value} to {value + 1}", RING_USES[ring], merit**4)

    def skill_choice(self, skill: str) -> Choice:
        value = self.hero.skills.get(skill, 0)
        if value >= CAP:
            return Choice(skill, skill_name(skill), "already 3, so the point moves", SKILL_USES[skill], 0)
        merit = skill_merit(self.school, self.hero, skill)
        return Choice(skill, skill_name(skill), f"{value} to {value + 1}", SKILL_USES[skill], merit**5)

    async def raise_ring(self, ring: Ring) -> None:
        rings = self.hero.rings
        if rings[ring] >= CAP:
            choices = [self.ring_choice(other) for other in RINGS if rings[other] < CAP]
            ring = await self.pick_among("ring-overflow", choices, RINGS, ring.title())
        rings[ring] += 1

    async def raise_skill(self, skill: str) -> None:
        skills = self.hero.skills
        if skills.get(skill, 0) >= CAP:
            choices = by_weight(self.skill_choice(other) for other in GROUP_OF if skills.get(other, 0) < CAP)
            skill = await self.pick("skill-overflow", choices, name=skill_name(skill))
        skills[skill] = skills.get(skill, 0) + 1

    def learn(self, ability: str) -> None:
        self.hero.abilities.append(ability)
