"""Making NPCs from profiles, templates and a script's cast."""

from collections.abc import Sequence

from engine.catalogue import Catalogue
from engine.character.gear import give
from engine.character.sheet import Character
from engine.story.script import Part
from engine.terms import RINGS, SKILLS_IN, ConflictKind, Ring

DERIVED = ("resilience", "composure", "focus", "vigilance")
BODY = ("punch", "kick")
# What one more rank in a ring adds, as it would for a hero. Vigilance's half rounds up.
RAISES: dict[Ring, dict[str, int]] = {
    "air": {"focus": 1, "vigilance": 1},
    "earth": {"resilience": 2, "composure": 2},
    "fire": {"composure": 2, "focus": 1},
    "water": {"resilience": 2, "vigilance": 1},
    "void": {},
}
TEMPLATE_ADDS, TEMPLATE_SHARE = 0.25, 0.22  # In a skirmish: so much, and this share of the profile's rank.
HIGHEST_RING, HIGHEST_SKILL = 6, 5


def from_profile(
    catalogue: Catalogue, profile_id: str, npc_id: str, templates: Sequence[str] = ()
) -> Character:
    profile = catalogue.profiles[profile_id]
    npc = Character(
        npc_id, profile.name, profile.kind, dict(zip(RINGS, profile.rings, strict=True)), dict(profile.skills),
        dict(zip(DERIVED, profile.derived, strict=True)), profile.pronouns or "they", common=True, profile=profile_id,
        rank=profile.rank, silhouette=profile.silhouette, nature=profile.nature, abilities=list(profile.abilities),
        demeanor=profile.demeanor, void_points=int(profile.kind != "minion"),
    )  # fmt: skip
    npc.honor, npc.glory, npc.status = profile.standing
    for kind in profile.gear:
        give(catalogue.gear, npc, kind)
    if not any("natural" in item.qualities and item.weapon for item in npc.gear):
        for kind in BODY:
            give(catalogue.gear, npc, kind)
    npc.templates = tuple(templates)
    for name in templates:
        _lay_over(catalogue, npc, name)
    return npc


def _lay_over(catalogue: Catalogue, npc: Character, template_id: str) -> None:
    template = catalogue.templates[template_id]
    if npc.rings[template.ring] < HIGHEST_RING:
        npc.rings[template.ring] += 1
        for name, amount in RAISES[template.ring].items():
            npc.derived[name] += amount
    for group, skills in SKILLS_IN.items():
        if group in template.skills:
            # A skill listed by itself overrides its group, so it must rise too.
            for name in (group, *(skill for skill in skills if skill in npc.skills)):
                npc.skills[name] = min(HIGHEST_SKILL, npc.skills.get(name, 0) + 1)
    barred = ("passion", "anxiety") if npc.kind == "minion" else ()
    npc.abilities += [
        name
        for name in template.abilities
        if name not in npc.abilities and catalogue.abilities[name].kind not in barred
    ]
    if npc.demeanor not in template.demeanors:
        npc.demeanor = template.demeanors[0]


def conflict_rank(
    catalogue: Catalogue, kind: ConflictKind, profile_id: str, templates: Sequence[str] = ()
) -> float:
    """What an NPC counts for against the party."""
    profile, layers = catalogue.profiles[profile_id], [catalogue.templates[name] for name in templates]
    if kind == "intrigue":
        return profile.intrigue + sum(min(profile.intrigue, layer.intrigue) for layer in layers)
    if kind == "skirmish":
        return profile.combat + (TEMPLATE_ADDS + TEMPLATE_SHARE * profile.combat) * sum(
            layer.combat for layer in layers
        )
    own = profile.single or profile.combat
    return own + sum(min(own, layer.combat) for layer in layers)


def from_part(catalogue: Catalogue, part_id: str, part: Part, hero: Character) -> Character:
    npc = from_profile(catalogue, part.profile, part_id, part.templates)
    npc.name, npc.role, npc.pronouns, npc.voice, npc.common = (
        part.name,
        part.role,
        part.pronouns,
        part.voice,
        part.common,
    )
    if part.dear and hero.dear:
        npc.name, npc.role, npc.pronouns = hero.dear.name, hero.dear.role, hero.dear.pronouns
    npc.demeanor = part.demeanor or npc.demeanor
    npc.status = npc.status if part.status is None else part.status
    npc.abilities += [name for name in part.abilities if name not in npc.abilities]
    if part.gear:
        npc.gear = [item for item in npc.gear if "natural" in item.qualities]
        for kind in part.gear:
            give(catalogue.gear, npc, kind)
    npc.facts = {
        fact: text
        for fact in ("ninjo", "giri", "desire", "fear", "secret", "goal")
        if (text := getattr(part, fact))
    }
    return npc
