"""Heroes as TOML files."""

from pathlib import Path
from typing import Annotated

from msgspec import Meta

from content.files import ROOT, ContentError, convert, read
from engine.catalogue import Catalogue
from engine.character.gear import give
from engine.character.npcs import BODY
from engine.character.outburst import OUTBURSTS
from engine.character.sheet import Character, Dear
from engine.flow.decision import Refusal
from engine.names import match, slug
from engine.record import Record
from engine.terms import RINGS, Pronouns, Ring, Skill

Standing = Annotated[int, Meta(ge=0, le=100)]


class HeroFile(Record):
    name: Annotated[str, Meta(min_length=1, max_length=60)]
    school: str
    family: str
    rings: dict[Ring, Annotated[int, Meta(ge=1, le=5)]]
    honor: Standing
    glory: Standing
    status: Standing
    blurb: str = ""
    pronouns: Pronouns = "they"
    rank: Annotated[int, Meta(ge=1, le=6)] = 1
    skills: dict[Skill, Annotated[int, Meta(ge=0, le=5)]] = {}
    techniques: tuple[str, ...] = ()
    advantages: tuple[str, ...] = ()
    gear: tuple[str, ...] = ()
    zeni: Annotated[int, Meta(ge=0)] = 0
    xp: Annotated[int, Meta(ge=0)] = 0
    ninjo: str = ""
    giri: str = ""
    lord: str = "your lord"
    dear: Dear | None = None
    outburst: str = "shut-down"
    tell: str = ""


def ready_made() -> dict[str, Path]:
    return {path.stem: path for path in sorted((ROOT / "heroes").glob("*.toml"))}


def hero_file(id_or_path: str) -> tuple[HeroFile, Path]:
    path = Path(id_or_path)
    if not (path.suffix or len(path.parts) > 1):
        path = ready_made()[match(id_or_path, ready_made(), "hero")]
    return convert(read(path), HeroFile, str(path)), path


def load_hero(catalogue: Catalogue, id_or_path: str) -> Character:
    file, path = hero_file(id_or_path)
    try:
        return _build(catalogue, file)
    except Refusal as error:
        raise ContentError(f"{path}: {error}") from error


def _build(catalogue: Catalogue, file: HeroFile) -> Character:
    if missing := [ring for ring in RINGS if ring not in file.rings]:
        raise Refusal(f"[rings] lacks {', '.join(missing)}.")
    school_id = match(file.school, catalogue.schools, "school")
    school = catalogue.schools[school_id]
    held = [
        match(name, catalogue.abilities, "technique or advantage")
        for name in (*file.techniques, *file.advantages)
    ]
    hero = Character(
        slug(file.name) or "hero",
        file.name,
        "hero",
        {ring: file.rings[ring] for ring in RINGS},
        {str(skill): ranks for skill, ranks in file.skills.items()},
        pronouns=file.pronouns,
        role=school.name,
        clan=school.clan,
        family=file.family,
        school=school_id,
        rank=file.rank,
        abilities=list(dict.fromkeys((school.ability, *held))),
        zeni=file.zeni,
        honor=file.honor,
        glory=file.glory,
        status=file.status,
        xp=file.xp,
        outburst=match(file.outburst, OUTBURSTS, "outburst"),
        tell=file.tell,
        lord=file.lord,
        dear=file.dear,
        facts={fact: text for fact, text in (("ninjo", file.ninjo), ("giri", file.giri)) if text},
    )
    for kind in (*file.gear, *BODY):
        give(catalogue.gear, hero, match(kind, catalogue.gear, "item"))
    return hero
