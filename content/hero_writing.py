"""Writes a hero as the TOML that `hero_files` reads, laid out for someone to edit."""

import json
from typing import Any

import msgspec

from content.hero_files import HeroFile, Lasting, Possession, birthrights
from engine.ability import ADVANTAGES, DISADVANTAGES, TECHNIQUES
from engine.catalogue import Catalogue
from engine.character.sheet import Character, Item

_WIDTH = 110
_TABLES = ("skills", "past")


def _possession(catalogue: Catalogue, item: Item) -> Possession:
    gear = catalogue.gear.get(item.kind)
    qualities = tuple(item.qualities)
    fields = {
        "kind": item.kind,
        "name": "" if gear and item.name == gear.name else item.name,
        "qualities": None if qualities == (gear.qualities if gear else ()) else qualities,
        "count": item.count,
        "refined": item.refined or None,
    }
    thing = msgspec.convert(fields, Possession)
    thing.charge = item.charge
    return thing


def _gear(catalogue: Catalogue, hero: Character) -> tuple[str | Possession, ...]:
    kept = [item for item in hero.gear if "natural" not in item.qualities and not item.lent]
    armor = [item for item in kept if item.kind and catalogue.gear[item.kind].physical is not None]
    if hero.armor in armor:  # The first armor listed is the one worn.
        kept.insert(kept.index(armor[0]), kept.pop(kept.index(hero.armor)))
    things = [_possession(catalogue, item) for item in kept]
    return tuple(thing.kind if thing == Possession(thing.kind) else thing for thing in things)


def _as_file(catalogue: Catalogue, hero: Character) -> HeroFile:
    given = birthrights(catalogue, hero)
    kinds = {
        name: catalogue.abilities[name].kind for name in hero.abilities if name not in (*given, *hero.own)
    }
    traits = ADVANTAGES + DISADVANTAGES
    past: dict[Any, str] = {key: text for key, text in hero.past.items() if key != "blurb"}
    skills: dict[Any, int] = {skill: ranks for skill, ranks in sorted(hero.skills.items()) if ranks}
    return HeroFile(
        name=hero.name, blurb=hero.past.get("blurb", ""), pronouns=hero.pronouns, family=hero.family,
        school=hero.school, rank=hero.rank, honor=hero.honor, glory=hero.glory, status=hero.status,
        xp=hero.xp, starting_xp=min(hero.starting_xp, hero.xp), xp_toward_rank=hero.xp_toward_rank, zeni=hero.zeni,
        techniques=tuple(name for name, kind in kinds.items() if kind in TECHNIQUES),
        advantages=tuple(name for name, kind in kinds.items() if kind in traits),
        powers=tuple(name for name, kind in kinds.items() if kind not in TECHNIQUES + traits),
        gear=_gear(catalogue, hero), lost_heirloom=_possession(catalogue, hero.heirloom) if hero.heirloom else None,
        lord=hero.lord, giri=hero.facts.get("giri", ""), cover=hero.cover, duty=hero.duty,
        ninjo=hero.facts.get("ninjo", ""), longing=hero.longing, dear=hero.dear, mentor=hero.mentor,
        outburst=hero.outburst, own_outburst=hero.own_outburst, tell=hero.tell,
        own_advantages=tuple(hero.own.values()),
        lasting=tuple(
            Lasting(effect.id, effect.name, effect.detail, effect.amount)
            for effect in hero.effects
            if effect.until == "never" and catalogue.abilities[effect.id].kind == "effect"
            and not (effect.fit or effect.target or effect.once)
        ),
        rings=hero.rings, skills=skills, past=past,
    )  # fmt: skip


def _inline(value: object) -> str:
    if isinstance(value, dict):
        return "{ " + ", ".join(f"{key} = {_inline(each)}" for key, each in value.items()) + " }"
    if isinstance(value, list | tuple):
        return "[" + ", ".join(map(_inline, value)) + "]"
    # JSON's strings, numbers and booleans are TOML's too, but for one character.
    return json.dumps(value, ensure_ascii=False).replace("\x7f", "\\u007f")


def _line(key: str, value: object) -> str:
    line = f"{key} = {_inline(value)}\n"
    if len(line) > _WIDTH and isinstance(value, list | tuple):
        return f"{key} = [\n" + "".join(f"  {_inline(each)},\n" for each in value) + "]\n"
    return line


def hero_toml(catalogue: Catalogue, hero: Character) -> str:
    """Strife, wounds, conditions and stakes stay behind: a hero comes out of a file rested."""
    file = _as_file(catalogue, hero)
    written = msgspec.to_builtins(file) | {
        key: getattr(file, key) for key in ("pronouns", "rank", "xp", "zeni", "outburst")
    }
    fields = {
        key: written[key] for key in file.__struct_fields__ if written.get(key) not in (None, (), [], {})
    }
    tables = [
        f"\n[{name}]\n" + "".join(_line(*entry) for entry in fields.pop(name).items())
        for name in _TABLES
        if name in fields
    ]
    return "".join([*(_line(*entry) for entry in fields.items()), *tables])
