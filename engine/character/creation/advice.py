"""What suits a hero's school. It guides suggestions and random answers, and is no rule."""

from engine.ability import Ability
from engine.catalogue import Catalogue
from engine.character.advancement import Advance, toward_rank
from engine.character.advantages import OPPOSITE, Trait
from engine.character.creation.records import School
from engine.character.sheet import Character
from engine.terms import GROUP_OF

# Out of 10, by the value to be reached.
BEST_RING, OTHER_RING = (0, 0, 10, 9, 7.5, 6), (0, 0, 10, 5.5, 3.5, 1.5)
BEST_SKILL, SCHOOL_SKILL, OTHER_SKILL = (
    (0, 12, 11, 8.5, 7, 5.5),
    (0, 5, 4.5, 3, 2, 1),
    (0, 3, 1.5, 1, 0.5, 0.5),
)
EVERYDAY = ("fitness", "courtesy", "sentiment")  # Any story asks for these.


def ring_merit(school: School, who: Character, ring: str) -> float:
    value = next(value for name, value in who.rings.items() if name == ring)
    return (BEST_RING if ring in school.best_rings else OTHER_RING)[value + 1]


def skill_merit(school: School, who: Character, skill: str) -> float:
    value = who.skills.get(skill, 0) + 1
    if skill in school.best_skills:
        return BEST_SKILL[value] - school.best_skills.index(skill) * 1.2
    return (SCHOOL_SKILL if skill in school.skills or skill in EVERYDAY else OTHER_SKILL)[value]


def technique_merit(school: School, who: Character, technique: Ability, known: int) -> float:
    """`known` is how many they have. Only a shugenja has a use for a great many."""
    if any(technique.id in chart.techniques for chart in school.charts):
        merit = 7.0
    elif technique.kind == "kata" and not technique.ring:
        merit = 2.0  # It may need a weapon that this school never touches.
    else:
        merit = 6.0 if technique.kind == school.kinds[0] else 4.0
    if technique.ring:
        merit += (who.rings[technique.ring] - 3) * 0.8
    wanted = (6 if school.role == "shugenja" else 2) + 2 * who.rank
    return max(0.5, merit - 0.4 * max(0, who.rank - technique.rank) - 0.8 * max(0, known - wanted))


def merits(catalogue: Catalogue, who: Character, steps: list[Advance]) -> list[tuple[float, Advance]]:
    """The best first."""
    school = catalogue.schools.get(who.school)
    known = sum(catalogue.abilities[name].rank > 0 for name in who.abilities)

    def merit(step: Advance) -> float:
        if not school:
            return step.cost
        if step.id in who.rings:
            return ring_merit(school, who, step.id)
        if step.id in GROUP_OF:
            return skill_merit(school, who, step.id)
        ability = catalogue.abilities[step.id]
        if ability.lesson:
            return ability.lesson.merit
        return 1.0 if ability.kind == "passion" else technique_merit(school, who, ability, known)

    return sorted(
        ((merit(step) + 2 * bool(toward_rank(who, step)), step) for step in steps), key=lambda pair: -pair[0]
    )


def at_odds(trait: Trait, held: list[Trait]) -> Trait | None:
    """One already held that pulls the other way on the same checks."""
    boon = trait.kind in ("distinction", "passion")
    for other in held:
        opposed = (other.kind in ("distinction", "passion")) != boon
        same_skill = other.kind == OPPOSITE[trait.kind] and set(trait.record.skills) & set(
            other.record.skills
        )
        if opposed and (same_skill or not trait.tags.isdisjoint(other.tags)):
            return other
    return None


def trait_merit(school: School, trait: Trait) -> float:
    """Chance never maims or taints a hero, nor spoils the very thing that their school does."""
    if "scar" in trait.types or trait.id.startswith("shadowlands-taint"):
        return 0.0
    close = not trait.tags.isdisjoint(school.tags) or any(
        s in school.best_skills for s in trait.record.skills
    )
    if trait.kind in ("distinction", "passion"):
        return 4.0 if close else 1.0
    return 0.0 if close else 1.0
