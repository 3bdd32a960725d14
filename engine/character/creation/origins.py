"""Questions 1 to 4, 7 and 8: clan, family and school, and what the hero makes of them."""

from engine.ability import Ability
from engine.catalogue import Catalogue, Clan
from engine.character.advancement import PLURAL
from engine.character.creation.advice import technique_merit
from engine.character.creation.interview import Choice, Interview
from engine.character.creation.records import Role, School
from engine.terms import RINGS, Ring, Skill, skill_name
from engine.words import listed

ROLES: dict[Role, str] = {
    "bushi": "a warrior", "courtier": "a talker", "monk": "a monk", "ninja": "a spy", "shugenja": "a priest whom the spirits answer",
}  # fmt: skip
STANDOUTS: dict[Ring, str] = {
    "air": "Nothing you did looked like work",
    "earth": "You were still there when the others had gone to bed",
    "fire": "You had ideas, and some of them were allowed",
    "water": "You got on with everyone, and missed nothing",
    "void": "You answered questions before they were asked",
}
UNBEFITTING: tuple[Skill, ...] = ("commerce", "labor", "medicine", "seafaring", "skulduggery", "survival")
LOYAL_GLORY, ORTHODOX_HONOR = 5, 10


def _raises(*names: str) -> str:
    return ", ".join(f"+1 {skill_name(name)}" for name in names)


def _about(catalogue: Catalogue, name: str) -> str:
    ability = catalogue.abilities[name]
    return f"{ability.name}: {ability.text}"


def _clan_choice(catalogue: Catalogue, name: str, clan: Clan) -> Choice:
    slighted = listed([tenet.title() for tenet in clan.slighted])
    code = f"Honor won for {clan.prized.title()} is doubled; won or lost for {slighted}, halved."
    effect = f"{_raises(clan.ring, clan.skill)}, Status {clan.status}"
    return Choice(name, clan.name, effect, f"{clan.text} {code} {_about(catalogue, clan.lore)}")


async def clan(desk: Interview) -> None:
    catalogue, hero = desk.catalogue, desk.hero
    fixed = desk.terms.school and catalogue.schools[desk.terms.school].clan
    choices = [_clan_choice(catalogue, name, each) for name, each in catalogue.clans.items()]
    hero.clan = fixed or await desk.pick("clan", choices)
    chosen = catalogue.clans[hero.clan]
    hero.status = chosen.status
    desk.learn(chosen.lore)
    await desk.raise_ring(chosen.ring)
    await desk.raise_skill(chosen.skill)


async def family(desk: Interview) -> None:
    catalogue, hero, wanted = desk.catalogue, desk.hero, desk.terms.school
    choices = [
        Choice(
            name,
            each.name,
            f"{_raises(each.ring, *each.skills)}, Glory {each.glory}",
            each.text,
            # A school is mostly filled by the family that it is named for.
            (not wanted or wanted in each.schools)
            * (3 if any(school.startswith(name) for school in each.schools) else 1),
        )
        for name, each in catalogue.families.items()
        if each.clan == hero.clan
    ]
    hero.family = (await desk.ask("family", choices, clan=catalogue.clans[hero.clan].name)).choice
    chosen = catalogue.families[hero.family]
    hero.name, hero.glory = chosen.name, chosen.glory
    await desk.raise_ring(chosen.ring)
    for skill in chosen.skills:
        await desk.raise_skill(skill)


def _school_choice(desk: Interview, name: str, school: School) -> Choice:
    kinds = listed([PLURAL[kind] for kind in school.kinds])
    text = f"{school.text} It makes you {ROLES[school.role]}, and teaches {kinds}. {_about(desk.catalogue, school.ability)}"
    usual = name in desk.catalogue.families[desk.hero.family].schools
    effect = f"{school.role}, {_raises(*school.rings)}, Honor {school.honor}"
    return Choice(name, school.name, effect, text, usual)


def technique_choice(desk: Interview, technique: Ability) -> Choice:
    kind = "shūji" if technique.kind == "shuji" else technique.kind
    merit = technique_merit(desk.school, desk.hero, technique, 0)
    return Choice(
        technique.id,
        technique.name,
        f"{(technique.ring or '').title()} {kind}".strip(),
        technique.text,
        merit**3,
    )


async def school(desk: Interview) -> None:
    catalogue, hero = desk.catalogue, desk.hero
    choices = [
        _school_choice(desk, name, each) for name, each in catalogue.schools.items() if each.clan == hero.clan
    ]
    hero.school = desk.terms.school or await desk.pick("school", choices)
    chosen = desk.school
    hero.role, hero.honor, desk.number = chosen.name, chosen.honor, 3
    desk.learn(chosen.ability)
    for ring in chosen.rings:
        await desk.raise_ring(ring)
    untaught: list[str] = list(chosen.skills)
    for left in range(chosen.skill_count, 0, -1):
        skill = await desk.pick("school-skill", [desk.skill_choice(each) for each in untaught], left)
        untaught.remove(skill)
        await desk.raise_skill(skill)
    for pick in chosen.techniques:
        for left in range(pick.count, 0, -1):
            unknown = [catalogue.abilities[name] for name in pick.among if name not in hero.abilities]
            desk.learn(
                await desk.pick("school-technique", [technique_choice(desk, each) for each in unknown], left)
            )


async def standout(desk: Interview) -> None:
    choices = [desk.ring_choice(ring)._replace(label=label) for ring, label in STANDOUTS.items()]
    await desk.raise_ring(await desk.pick_among("standout", choices, RINGS))


async def clan_view(desk: Interview) -> None:
    hero = desk.hero
    choices = [
        Choice("loyal", "Its ways are yours", f"+{LOYAL_GLORY} Glory", "You uphold them, and are seen to.")
    ]
    dissent = desk.catalogue.clans[hero.clan].dissent
    effect = " or ".join(_raises(skill) for skill in dissent)
    choices.append(Choice("defiant", "You have defied it before", effect, "You would again.", 0.6))
    if await desk.pick("clan-view", choices) == "loyal":
        hero.glory += LOYAL_GLORY
        hero.past["clan"] = "Upholds its ways."
    else:
        hero.past["clan"] = "Has defied it before."
        await desk.raise_skill(await desk.pick("lapse", [desk.skill_choice(skill) for skill in dissent]))


async def bushido(desk: Interview) -> None:
    hero = desk.hero
    skills = listed([skill_name(skill) for skill in UNBEFITTING], "or")
    choices = [
        Choice(
            "orthodox",
            "You believe every word",
            f"+{ORTHODOX_HONOR} Honor",
            "Even the inconvenient ones.",
            (hero.honor / 40) ** 4,
        ),
        Choice("divergent", "You have done what samurai do not", "+1 to a low skill", f"One of {skills}."),
    ]
    if await desk.pick("bushido", choices) == "orthodox":
        hero.honor += ORTHODOX_HONOR
        hero.past["bushido"] = "Believes every word."
    else:
        hero.past["bushido"] = "Has done what samurai do not."
        await desk.raise_skill(await desk.pick("lapse", [desk.skill_choice(skill) for skill in UNBEFITTING]))
