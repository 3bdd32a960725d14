"""Arenas: one conflict, against chosen opponents or suitable ones."""

from collections.abc import Sequence
from functools import cache

from msgspec.structs import replace

from content.files import ROOT
from content.stories import script_at
from engine.catalogue import Catalogue, Profile
from engine.conflict.encounters import MOST_FOES
from engine.flow.decision import Refusal
from engine.flow.streams import Streams
from engine.names import find, match
from engine.story.script import Scene, Script
from engine.terms import CONFLICT_KINDS

# Each file's `start` is a bare scene for chosen foes, in which this part is the first of them.
OPPONENT = "opponent"


@cache
def arenas(kind: str) -> Script:
    """Every scene of this kind. No scene leads to another."""
    return script_at(ROOT / "arenas" / f"{kind}.toml")


def can_stand_in(kind: str, profile: Profile) -> bool:
    if kind == "intrigue":
        return profile.intrigue > 0
    return kind == "skirmish" or (profile.kind == "adversary" and "animal" not in profile.nature)


def arena_script(catalogue: Catalogue, kind: str, foes: Sequence[str], seed: int) -> Script:
    kind = match(kind, CONFLICT_KINDS, "kind of conflict")
    script = arenas(kind)
    if foes:
        return _against(catalogue, script, foes)
    return only(
        script, Streams(seed).pick("flavour", [name for name in script.scenes if name != script.start])
    )


def only(script: Script, scene_id: str, scene: Scene | None = None) -> Script:
    scene = scene or script.scenes[scene_id]
    cast = {
        name: part for name, part in script.cast.items() if name in (*scene.cast, *scene.foes, *scene.allies)
    }
    return replace(script, start=scene_id, scenes={scene_id: scene}, cast=cast)


def _against(catalogue: Catalogue, script: Script, typed: Sequence[str]) -> Script:
    scene = script.scenes[script.start]
    most = 1 if scene.kind == "duel" else MOST_FOES
    if len(typed) > most:
        raise Refusal(
            f"A {scene.kind} has room for {most} {'foe' if most == 1 else 'foes'}, not {len(typed)}."
        )
    foes = []
    for name in typed:
        if scene.kind == "battle" and (army := find(name, catalogue.armies)):
            scene = replace(scene, armies=(scene.armies[0], replace(scene.armies[1], kind=army)))
        else:
            foes.append(_foe(catalogue, scene.kind, name))
    if OPPONENT in scene.foes:
        profile, *templates = foes[0].split("+")
        part = replace(script.cast[OPPONENT], profile=profile, templates=tuple(templates))
        script, foes[0] = replace(script, cast={OPPONENT: part}), OPPONENT
    return only(
        script,
        script.start,
        replace(scene, foes=tuple(foes) or (catalogue.armies[scene.armies[1].kind].officer,)),
    )


def _foe(catalogue: Catalogue, kind: str, typed: str) -> str:
    name, *templates = typed.split("+")
    name = match(name, catalogue.profiles, "foe")
    if not can_stand_in(kind, catalogue.profiles[name]):
        raise Refusal(
            f"{name!r} has no place in this kind of conflict. `fiverings foes {kind}` lists those who do."
        )
    return "+".join([name, *(match(template, catalogue.templates, "template") for template in templates)])
