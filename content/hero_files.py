"""Heroes as TOML files: their shape, finding one, and reading it."""

from pathlib import Path
from typing import Annotated, Literal

from msgspec import Meta

from content.files import ROOT, ContentError, convert, read
from content.lenient import named, straighten
from engine.ability import ADVANTAGES, DISADVANTAGES, TECHNIQUES
from engine.catalogue import Catalogue
from engine.character.advancement import LAST_RANK, RANK_XP
from engine.character.advantages import define
from engine.character.creation.heritage import LOST
from engine.character.creation.outfit import put_in_order
from engine.character.gear import give
from engine.character.npcs import BODY
from engine.character.outburst import OUTBURSTS
from engine.character.sheet import Advantage, Character, Charge, Dear, Effect, Item, OwnOutburst
from engine.flow.decision import Refusal
from engine.names import find, match, slug
from engine.record import Record
from engine.terms import RINGS, Duty, Longing, Pronouns, Ring, Skill

Standing = Annotated[int, Meta(ge=0, le=100)]
Amount = Annotated[int, Meta(ge=0, le=10**9)]
Words = Annotated[str, Meta(max_length=2000)]
Past = Literal[
    "lord", "clan", "bushido", "deed", "detail", "ties", "parents", "heritage", "namesake", "death"
]


class Possession(Record):
    """An item that is not just as the catalogue has it. With no kind, it is a keepsake from a story."""

    kind: str = ""
    name: Words = ""
    qualities: tuple[str, ...] | None = None
    count: Annotated[int, Meta(ge=1, le=10**6)] = 1
    refined: Literal["damage", "deadliness", "physical", "supernatural"] | None = None
    charge: Charge | None = None


class Lasting(Record):
    """An effect that never ends."""

    id: str
    name: Words = ""
    detail: Words = ""
    amount: int = 0


class HeroFile(Record, kw_only=True):
    name: Annotated[str, Meta(min_length=1, max_length=60)]
    blurb: Words = ""
    pronouns: Pronouns = "they"
    family: str
    school: str
    rank: Annotated[int, Meta(ge=1, le=LAST_RANK)] = 1
    honor: Standing
    glory: Standing
    status: Standing
    xp: Amount = 0
    starting_xp: Amount = 0
    xp_toward_rank: Amount = 0
    zeni: Amount = 0
    techniques: tuple[str, ...] = ()
    advantages: tuple[str, ...] = ()
    powers: tuple[str, ...] = ()  # Any other ability that play has given.
    gear: tuple[str | Possession, ...] = ()
    lost_heirloom: Possession | None = None
    lord: Words = "your lord"
    giri: Words = ""
    cover: Words = ""
    duty: Duty | None = None
    ninjo: Words = ""
    longing: Longing | None = None
    dear: Dear | None = None
    mentor: Dear | None = None
    outburst: str = "shut-down"
    own_outburst: OwnOutburst | None = None
    tell: Words = ""
    own_advantages: tuple[Advantage, ...] = ()
    lasting: tuple[Lasting, ...] = ()
    rings: dict[Ring, Annotated[int, Meta(ge=1, le=5)]]
    skills: dict[Skill, Annotated[int, Meta(ge=0, le=5)]] = {}
    past: dict[Past, Words] = {}


def heroes_in(folder: Path) -> dict[str, Path]:
    return {path.stem: path for path in sorted(folder.glob("*.[tT][oO][mM][lL]"))}


def ready_made() -> dict[str, Path]:
    return heroes_in(ROOT / "heroes")


def hero_path(id_or_path: str, own: Path | None = None) -> Path:
    """`own` is the player's folder of heroes."""
    path = Path(id_or_path)
    if path.suffix or len(path.parts) > 1:
        return path
    known = ready_made() | (heroes_in(own) if own else {})
    return known[match(id_or_path, known, "hero")]


def load_hero(catalogue: Catalogue, id_or_path: str, own: Path | None = None) -> Character:
    path = hero_path(id_or_path, own)
    data = read(path)
    try:
        return _build(catalogue, convert(straighten(data, HeroFile), HeroFile, "a field is wrong"))
    except Refusal as error:
        raise ContentError(f"{path}: {error}") from error


def birthrights(catalogue: Catalogue, hero: Character) -> list[str]:
    """The abilities that follow from the rest of the sheet, which a file therefore leaves out."""
    school = catalogue.schools[hero.school]
    found = [school.ability, *[school.capstone] * (hero.rank == LAST_RANK), catalogue.clans[hero.clan].lore]
    return found + [LOST] * bool(hero.heirloom)


def _entry(typed: str, names: dict[str, str], field: str, what: str) -> str:
    """By its id or by its name."""
    if typed in names:
        return typed
    ids = {name: key for key, name in names.items()}
    return ids[found] if (found := find(typed, ids)) else named(typed, names, field, what)


def _ability(catalogue: Catalogue, typed: str, field: str, what: str, kinds: tuple[str, ...] = ()) -> str:
    abilities = catalogue.abilities
    if typed in abilities and (not kinds or abilities[typed].kind in kinds):
        return typed
    fitting = {key: each for key, each in abilities.items() if not kinds or each.kind in kinds}
    aliases = {alias: key for key, each in fitting.items() for alias in each.aliases}
    if alias := find(typed, aliases):
        return aliases[alias]
    if (other := find(typed, abilities)) and other not in fitting:
        kind = abilities[other].kind
        home = (
            "techniques" if kind in TECHNIQUES else "advantages" if kind in ADVANTAGES + DISADVANTAGES else ""
        )
        fix = f"Move it to `{home}`." if home else "Remove it."
        raise Refusal(f"in `{field}`, {abilities[other].name} is no {what}. {fix}")
    return _entry(typed, {key: each.name for key, each in fitting.items()}, field, what)


def _give(catalogue: Catalogue, hero: Character, entry: str | Possession, field: str) -> Item:
    thing = Possession(entry) if isinstance(entry, str) else entry
    if thing.kind:
        kind = _entry(thing.kind, {key: gear.name for key, gear in catalogue.gear.items()}, field, "item")
        item = give(catalogue.gear, hero, kind)
    elif thing.name:
        hero.gear.append(item := Item(f"{slug(thing.name)}-{len(hero.gear)}", "", thing.name))
    else:
        raise Refusal(f'in `{field}`, an item has no kind. Add one, such as `kind = "katana"`.')
    item.name, item.refined = thing.name or item.name, thing.refined or ""
    item.count += thing.count - 1
    if thing.qualities is not None:
        item.qualities = [
            _ability(catalogue, name, f"{field}.qualities", "quality", ("quality",))
            for name in thing.qualities
        ]
    if charge := thing.charge:
        charge.technique = _ability(catalogue, charge.technique, f"{field}.charge", "technique", TECHNIQUES)
        item.charge = charge
    return item


def _check_numbers(file: HeroFile) -> None:
    if missing := [ring for ring in RINGS if ring not in file.rings]:
        raise Refusal(f"`rings.{missing[0]}` is missing. Add `{missing[0]} = 1` to the rings.")
    if file.starting_xp > file.xp:
        raise Refusal(f"`starting_xp` is a part of `xp`. Lower it to {file.xp}, or raise `xp`.")
    if file.rank < LAST_RANK and file.xp_toward_rank >= (needed := RANK_XP[file.rank - 1]):
        raise Refusal(
            f"`xp_toward_rank` is enough for the next rank. Raise `rank`, or make it less than {needed}."
        )


def _build(catalogue: Catalogue, file: HeroFile) -> Character:
    _check_numbers(file)
    school = _entry(
        file.school, {key: each.name for key, each in catalogue.schools.items()}, "school", "school"
    )
    family = named(file.family, catalogue.families, "family", "family")
    outbursts = {key: each.name for key, each in OUTBURSTS.items()}
    hero = Character(
        slug(file.name) or "hero", file.name, "hero",
        {ring: file.rings[ring] for ring in RINGS}, {str(skill): ranks for skill, ranks in file.skills.items() if ranks},
        pronouns=file.pronouns, role=catalogue.schools[school].name, clan=catalogue.families[family].clan,
        family=family, school=school, rank=file.rank, zeni=file.zeni,
        honor=file.honor, glory=file.glory, status=file.status,
        xp=file.xp, starting_xp=file.starting_xp, xp_toward_rank=file.xp_toward_rank,
        outburst=_entry(file.outburst, outbursts, "outburst", "outburst"), tell=file.tell,
        own_outburst=file.own_outburst, cover=file.cover,
        lord=file.lord or "your lord", dear=file.dear, mentor=file.mentor, duty=file.duty, longing=file.longing,
        facts={fact: text for fact, text in (("giri", file.giri), ("ninjo", file.ninjo)) if text},
        past={str(key): text for key, text in (*file.past.items(), ("blurb", file.blurb)) if text},
    )  # fmt: skip
    if file.lost_heirloom:
        hero.heirloom = _give(catalogue, hero, file.lost_heirloom, "lost_heirloom")
        hero.heirloom.worn, hero.gear = False, []
    for entry in (*file.gear, *BODY):
        _give(catalogue, hero, entry, "gear")
    held = [
        *birthrights(catalogue, hero),
        *(_ability(catalogue, name, "techniques", "technique", TECHNIQUES) for name in file.techniques),
        *(
            _ability(catalogue, name, "advantages", "advantage", ADVANTAGES + DISADVANTAGES)
            for name in file.advantages
        ),
        *(_ability(catalogue, name, "powers", "ability") for name in file.powers),
    ]
    hero.abilities = list(dict.fromkeys(held))
    for record in file.own_advantages:
        define(hero, record)
    for each in file.lasting:
        name = _ability(catalogue, each.id, "lasting", "effect", ("effect",))
        hero.effects.append(Effect(name, each.name, amount=each.amount, detail=each.detail, until="never"))
    put_in_order(catalogue, hero)
    return hero
