"""Making NPCs from profiles, templates and a script's cast."""

from collections.abc import Sequence

from engine.catalogue import Catalogue
from engine.character.gear import give
from engine.character.sheet import Character
from engine.story.script import Part
from engine.terms import RINGS

DERIVED = ("resilience", "composure", "focus", "vigilance")
BODY = ("punch", "kick")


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
    for name in templates:
        _lay_over(catalogue, npc, name)
    return npc


def _lay_over(catalogue: Catalogue, npc: Character, template_id: str) -> None:
    template = catalogue.templates[template_id]
    npc.rings[template.ring] = min(6, npc.rings[template.ring] + 1)
    for group in template.skills:
        npc.skills[group] = min(5, npc.skills.get(group, 0) + 1)
    npc.abilities += [name for name in template.abilities if name not in npc.abilities]
    if npc.demeanor not in template.demeanors:
        npc.demeanor = template.demeanors[0]


def from_part(catalogue: Catalogue, part_id: str, part: Part, hero: Character) -> Character:
    npc = from_profile(catalogue, part.profile, part_id, part.templates)
    npc.name, npc.role, npc.pronouns, npc.voice, npc.common = (
        part.name,
        part.role,
        part.pronouns,
        part.voice,
        False,
    )
    if part.dear and hero.dear:
        npc.name, npc.role, npc.pronouns = hero.dear.name, hero.dear.role, hero.dear.pronouns
    npc.demeanor = part.demeanor or npc.demeanor
    npc.status = npc.status if part.status is None else part.status
    npc.abilities += [name for name in part.abilities if name not in npc.abilities]
    npc.facts = {
        fact: text
        for fact in ("ninjo", "giri", "desire", "fear", "secret", "goal")
        if (text := getattr(part, fact))
    }
    return npc
