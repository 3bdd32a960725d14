"""Entries made from the definitions that the engine runs."""

from collections.abc import Iterable, Iterator

from engine.ability import TECHNIQUES, Ability
from engine.catalogue import Catalogue, Gear, Profile
from engine.character.advancement import PLURAL, chart_words, technique_cost
from engine.character.advantages import Trait
from engine.character.creation.records import School
from engine.character.creation.wording import RING_USES, SKILL_USES
from engine.character.gear import money
from engine.character.npcs import DERIVED
from engine.conflict.stances import STANCES
from engine.terms import APPROACHES, GROUP_OF, RINGS, skill_name
from engine.words import listed, sentence
from game.compendium.entry import Entry

# The general rule for each kind of ability, where it does not go by the kind's own name.
RULE_FOR = {"school-ability": "school-rank", "capstone": "school-rank", "power": "npc", "effect": "modifiers"}


def catalogued(known: Catalogue) -> Iterator[Entry]:
    yield from _vocabulary()
    abilities = [
        ability for ability in known.abilities.values() if ability.text and ability.id not in known.gear
    ]
    yield from (of_ability(ability) for ability in abilities if ability.kind not in ("effect", "power"))
    yield from _origins(known)
    yield from (_gear(known, name, gear) for name, gear in known.gear.items())
    yield from _opposition(known)
    yield from (of_ability(ability) for ability in abilities if ability.kind in ("effect", "power"))


def _line(*facts: str) -> str:
    return " · ".join(fact for fact in facts if fact)


def _table(**rows: str) -> list[tuple[str, str]]:
    return [(heading.replace("_", " "), text) for heading, text in rows.items() if text]


def _skills(names: Iterable[str], last: str = "and") -> str:
    return listed([skill_name(name) for name in names], last)


def _vocabulary() -> Iterator[Entry]:
    for ring in RINGS:
        rows = [(group.title(), by_ring[ring]) for group, by_ring in APPROACHES.items()]
        see = [f"stance/{ring}", *(f"approach/{name.lower()}" for _, name in rows), "rule/ring"]
        yield Entry(ring, ring.title(), "ring", RING_USES[ring], rows=rows, aliases=[f"{ring} ring"], see=see)
        text = f"Until your next turn, {STANCES[ring]}."
        yield Entry(ring, f"{ring.title()} stance", "stance", text, see=["rule/stance", f"ring/{ring}"])
    for skill, group in GROUP_OF.items():
        rows = [(ring.title(), APPROACHES[group][ring]) for ring in RINGS]
        see = [f"skill-group/{group}", *(f"approach/{name.lower()}" for _, name in rows)]
        yield Entry(skill, skill_name(skill), "skill", SKILL_USES[skill], group.title(), rows, see=see)


def of_ability(ability: Ability) -> Entry:
    kind, technique = ability.kind, ability.kind in TECHNIQUES
    facts = _line(
        f"rank {ability.rank}" * bool(ability.rank),
        (ability.ring or "").title(),
        f"{ability.clan.title()} Clan only" * bool(ability.clan and technique),
        f"{technique_cost(ability)} XP" * (technique and bool(ability.rank or not ability.lesson)),
        ", ".join(ability.types) * (kind != "outburst"),
        "a reaction" * ability.reaction,
    )
    entry = Entry(ability.id, ability.name, kind, ability.text, facts, ours=ability.ours)
    entry.aliases, entry.see = [*ability.aliases], [f"?rule/{RULE_FOR.get(kind, kind)}"]
    if isinstance(ability, Trait):
        record = ability.record
        entry.rows = _table(
            Bears_on=listed([*record.tags, *map(skill_name, record.skills), *filter(None, [record.person])]),
            Reversed_by=listed(record.turns),
        )
    return entry


def _origins(known: Catalogue) -> Iterator[Entry]:
    for name, clan in known.clans.items():
        families = {key: family.name for key, family in known.families.items() if family.clan == name}
        schools = {key: school.name for key, school in known.schools.items() if school.clan == name}
        rows = _table(
            Prizes=clan.prized.title(), Slights=listed([tenet.title() for tenet in clan.slighted]),
            Families=listed([*families.values()]), Schools=listed([*schools.values()]),
        )  # fmt: skip
        facts = _line(f"+1 {clan.ring.title()}", f"+1 {skill_name(clan.skill)}", f"Status {clan.status}")
        see = [f"?{clan.lore}", *(f"school/{key}" for key in schools), *(f"family/{key}" for key in families)]
        yield Entry(name, clan.name, "clan", clan.text, facts, rows, see=[*see, "bushido"])
    for name, family in known.families.items():
        raises = (f"+1 {skill_name(each)}" for each in (family.ring, *family.skills))
        facts = _line(f"{family.clan.title()} Clan", *raises, f"Glory {family.glory}")
        see = [f"clan/{family.clan}", *(f"school/{school}" for school in family.schools)]
        yield Entry(name, family.name, "family", family.text, facts, see=see)
    yield from (_school(known, name, school) for name, school in known.schools.items())
    for name, heritage in known.heritage.items():
        changes = {"Honor": heritage.honor, "Glory": heritage.glory, "Status": heritage.status}
        facts = _line(f"roll {heritage.roll}", *(f"{what} {n:+}" for what, n in changes.items() if n))
        yield Entry(name, heritage.name, "heritage", heritage.text, facts, see=["creation"])


def _names(known: Catalogue, abilities: Iterable[str]) -> list[str]:
    return [known.abilities[name].name for name in abilities if name in known.abilities]


def _school(known: Catalogue, name: str, school: School) -> Entry:
    picks = [
        listed(names) if pick.count >= len(names) else f"{pick.count} of {listed(names, 'or')}"
        for pick in school.techniques
        if (names := _names(known, pick.among))
    ]
    extra = listed([known.gear[kind].name for kind in school.extras], "or")
    rows = _table(
        Ability=listed(_names(known, [school.ability])),
        Skills=f"{school.skill_count} of {_skills(school.skills, 'or')}",
        Teaches=listed([PLURAL[kind] for kind in school.kinds]),
        Begins_with="; ".join(picks),
        Outfit=f"{', '.join(known.gear[kind].name for kind in school.outfit)}; {extra}; {school.koku} koku",
    )
    rows += [(f"Rank {rank}", chart_words(known, chart, rank)) for rank, chart in enumerate(school.charts, 1)]
    rows += _table(Capstone=listed(_names(known, [school.capstone])))
    raises = (f"+1 {ring.title()}" for ring in school.rings)
    facts = _line(f"{school.clan.title()} {school.role}", *raises, f"Honor {school.honor}")
    taught = [school.ability, school.capstone, *(each for pick in school.techniques for each in pick.among)]
    see = [*(known.abilities[each].kind + "/" + each for each in taught if each in known.abilities)]
    text = f"{school.text}\n\nIts outfit and charts are largely our own design."
    return Entry(
        name, school.name, "school", text, facts, rows, see=[*see, f"clan/{school.clan}", "school-rank"]
    )


def _span(bands: tuple[int, int]) -> str:
    return "–".join(map(str, dict.fromkeys(bands)))


def _gear(known: Catalogue, name: str, gear: Gear) -> Entry:
    kind, numbers, see = "item", [], [f"quality/{quality}" for quality in gear.qualities]
    if gear.skill:
        kind, see = "weapon", [*see, "deadliness", "range"]
        numbers = [f"range {_span(gear.range)}", f"damage {gear.damage}", f"Deadliness {gear.deadliness}"]
    elif gear.physical is not None:
        kind, see = "armor", [*see, "resistance"]
        numbers = [
            f"physical resistance {gear.physical}",
            f"supernatural {gear.supernatural}" * bool(gear.supernatural),
        ]
    wielded = bool(gear.skill) and "natural" not in gear.qualities
    rows = _table(
        Skill=skill_name(gear.skill or ""),
        Hands=listed([str(hands) for hands in gear.grips], "or") * wielded,
        In_two=listed([f"{number} +{more}" for number, more in gear.two_hands.items()]),
        Thrown=f"range {_span(gear.thrown)}" if gear.thrown else "",
        Qualities=", ".join(_names(known, gear.qualities)),
        Rarity=str(gear.rarity or ""),
        Price=money(gear.price) * bool(gear.price),
    )
    ability = known.abilities.get(name)
    text = "\n\n".join(dict.fromkeys(filter(None, (gear.text, ability.text if ability else ""))))
    return Entry(name, sentence(gear.name), kind, text, _line(*numbers), rows, gear.ours, see=see)


def _links(known: Catalogue, abilities: Iterable[str]) -> list[str]:
    return [f"?{known.abilities[name].kind}/{name}" for name in abilities]


def _opposition(known: Catalogue) -> Iterator[Entry]:
    for name, manner in known.demeanors.items():
        facts = _line(*(f"{ring.title()} TN {shift:+}" for ring, shift in manner.tn.items()))
        rows = _table(Outburst=listed(_names(known, [manner.outburst])))
        see = ["rule/demeanor", f"outburst/{manner.outburst}"]
        yield Entry(name, manner.name, "demeanor", manner.text, facts, rows, see=see)
    yield from (_profile(known, name, profile) for name, profile in known.profiles.items())
    for name, laid in known.templates.items():
        facts = _line(f"+1 {laid.ring.title()}", *(f"+1 {skill_name(skill)}" for skill in laid.skills))
        rows, see = _table(Abilities=listed(_names(known, laid.abilities))), _links(known, laid.abilities)
        yield Entry(name, laid.name, "template", laid.text, facts, rows, True, see=[*see, "npc"])
    for name, levy in known.armies.items():
        facts = _line(
            f"Strength {levy.strength}", f"Discipline {levy.discipline}", "tireless" * levy.tireless
        )
        rows = _table(
            Abilities=listed(_names(known, levy.abilities)), Cohorts=listed(_names(known, levy.cohorts), "or")
        )
        see = [*_links(known, (*levy.abilities, *levy.cohorts)), "mass-battle"]
        yield Entry(name, sentence(levy.name), "army", levy.text, facts, rows, see=see)


def _profile(known: Catalogue, name: str, profile: Profile) -> Entry:
    def numbers(names: Iterable[str], values: Iterable[int]) -> str:
        return ", ".join(f"{skill_name(what)} {value}" for what, value in zip(names, values, strict=True))

    rows = _table(
        Rings=numbers(RINGS, profile.rings),
        Limits=numbers(DERIVED, profile.derived),
        Skills=numbers(profile.skills, profile.skills.values()),
        Standing=numbers(("honor", "glory", "status"), profile.standing) * any(profile.standing),
        Demeanor=profile.demeanor.title(),
        Gear=", ".join(known.gear[kind].name for kind in profile.gear),
        Abilities=", ".join(_names(known, profile.abilities)),
    )
    facts = _line(
        profile.kind, f"combat rank {profile.combat:g}", f"intrigue rank {profile.intrigue:g}",
        f"silhouette {profile.silhouette}" * (profile.silhouette != 2), ", ".join(profile.nature),
    )  # fmt: skip
    see = [*_links(known, profile.abilities), f"demeanor/{profile.demeanor}", "npc"]
    return Entry(name, sentence(profile.name), "profile", profile.text, facts, rows, True, see=see)
