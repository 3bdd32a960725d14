"""Questions 9 to 13: advantages and disadvantages, from the catalogue or of the player's own."""

from typing import Literal, get_args

from engine.character.advancement import open_to_heroes
from engine.character.advantages import Trait, define
from engine.character.creation import life
from engine.character.creation.advice import at_odds, trait_merit
from engine.character.creation.interview import Choice, Interview, by_weight
from engine.character.creation.wording import RING_USES
from engine.character.sheet import Advantage
from engine.terms import GROUP_OF, RINGS, Tag

Kind = Literal["distinction", "passion", "adversity", "anxiety"]
TYPES = ("physical", "mental", "interpersonal", "spiritual")
# The four types of action are tags too, and far too broad for one advantage.
TAGS: tuple[Tag, ...] = tuple(
    tag for tag in get_args(Tag) if tag not in ("attack", "scheme", "support", "movement")
)
OWN_TAGS = 2


def held(desk: Interview) -> list[Trait]:
    abilities = desk.catalogue.including([desk.hero]).abilities
    return [trait for name in desk.hero.abilities if isinstance(trait := abilities[name], Trait)]


async def choose(desk: Interview, question: str, *kinds: Kind) -> None:
    hero, already, choices = desk.hero, held(desk), []
    # What the heritage table gives is on top of these, so it cannot be taken here.
    inherited = [entry.advantage for entry in desk.catalogue.heritage.values()]
    for trait in desk.catalogue.abilities.values():
        if trait.kind in kinds and isinstance(trait, Trait) and open_to_heroes(trait):
            if trait.id in hero.abilities or trait.id in inherited:
                continue
            other = at_odds(trait, already)
            effect = f"{trait.kind}: " * (len(kinds) > 1) + ", ".join(trait.matters)
            text = f"{trait.text} It pulls against your {other.name}." if other else trait.text
            choices.append(
                Choice(trait.id, trait.name, effect, text, 0 if other else trait_merit(desk.school, trait))
            )
    typed = f"a name for your own {kinds[0]}"
    reply = await desk.ask(question, by_weight(choices), typed, longest=life.LONGEST_NAME)
    if reply.words:
        define(hero, await _invent(desk, reply.words, kinds[0]))
    else:
        desk.learn(reply.choice)


async def _invent(desk: Interview, name: str, kind: Kind) -> Advantage:
    rings = [Choice(ring, ring.title(), "", RING_USES[ring].partition(" It ")[0]) for ring in RINGS]
    ring = await desk.pick_among("own-ring", rings, RINGS, name)
    sort = await desk.pick("own-type", [Choice(sort, sort.title()) for sort in TYPES], name=name)
    tags: list[Tag] = []
    for left in range(OWN_TAGS, 0, -1):
        choices = [Choice(tag, tag.replace("-", " ").capitalize()) for tag in sorted(TAGS) if tag not in tags]
        chosen = await desk.pick("own-tag", choices, left, name)
        tags += [tag for tag in TAGS if tag == chosen]
    return Advantage(name, kind, ring, (sort,), tags=tuple(tags))


async def mentor(desk: Interview) -> None:
    relations = [line.person for line in desk.catalogue.lives["mentor"] if line.person]
    teacher = desk.hero.mentor = await life.person(desk, "mentor", desk.shuffled("mentor", relations))
    choices = [
        Choice("gift", "A gift", "an advantage"),
        Choice("burden", "A burden, and the strength to carry it", "a disadvantage, +1 to any skill"),
    ]
    if await desk.pick("legacy", choices, name=teacher.name) == "gift":
        await choose(desk, "mentor-advantage", "distinction", "passion")
    else:
        await choose(desk, "mentor-disadvantage", "adversity", "anxiety")
        await desk.raise_skill(await desk.pick("mentor-skill", by_weight(map(desk.skill_choice, GROUP_OF))))
