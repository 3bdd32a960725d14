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
from engine.words import count

# Each file's `start` is a bare scene for chosen foes, in which this part is the first of them.
OPPONENT = "opponent"


@cache
def arenas(kind: str) -> Script:
    """Every scene of this kind. No scene leads to another."""
    return script_at(ROOT / "arenas" / f"{kind}.toml")


def written(script: Script) -> list[str]:
    return [name for name in script.scenes if name != script.start]


def can_stand_in(kind: str, profile: Profile) -> bool:
    if kind == "intrigue":
        return profile.intrigue > 0
    return kind == "skirmish" or (profile.kind == "adversary" and "animal" not in profile.nature)


def arena_script(catalogue: Catalogue, arena: str, foes: Sequence[str], seed: int) -> Script:
    """`arena` is a kind of conflict, or one scene of it, such as "duel/bridge"."""
    kind, _, scene = arena.partition("/")
    script = arenas(match(kind, CONFLICT_KINDS, "kind of conflict"))
    if foes and scene:
        raise Refusal(f"A named scene has its own foes. Leave out --foe, or use --arena {script.id}.")
    if foes:
        return _against(catalogue, script, foes)
    scenes = written(script)
    return only(script, match(scene, scenes, script.id) if scene else Streams(seed).pick("flavour", scenes))


def only(script: Script, scene_id: str, scene: Scene | None = None) -> Script:
    """One scene as a whole story. The bare scene supplies any way of ending that it leaves out."""
    scene, bare = scene or script.scenes[scene_id], script.scenes[script.start]
    scene = replace(
        scene,
        draw=scene.draw or bare.draw,
        fled=scene.fled or bare.fled,
        yielded=scene.yielded or bare.yielded,
    )
    cast = {
        name: part for name, part in script.cast.items() if name in (*scene.cast, *scene.foes, *scene.allies)
    }
    return replace(script, start=scene_id, scenes={scene_id: scene}, cast=cast)


def _against(catalogue: Catalogue, script: Script, typed: Sequence[str]) -> Script:
    scene = script.scenes[script.start]
    armies = [army for name in typed if scene.kind == "battle" and (army := find(name, catalogue.armies))]
    foes = [
        _foe(catalogue, scene.kind, name) for name in typed if not (armies and find(name, catalogue.armies))
    ]
    most = 1 if scene.kind == "duel" else MOST_FOES
    if len(foes) > most:
        raise Refusal(f"There is room in this {scene.kind} for {count(most, 'foe')}, not {len(foes)}.")
    if len(armies) > 1:
        raise Refusal(f"A battle has one enemy army, not {len(armies)}. Name its leaders as further foes.")
    if armies:
        scene = replace(scene, armies=(scene.armies[0], replace(scene.armies[1], kind=armies[0])))
        foes = foes or [catalogue.armies[armies[0]].officer]
    if OPPONENT in scene.foes:
        name, *templates = foes[0].split("+")
        profile = catalogue.profiles[name]
        part = replace(
            script.cast[OPPONENT], name=profile.name, profile=name, templates=tuple(templates),
            pronouns=profile.pronouns or "they",
        )  # fmt: skip
        script, foes[0] = replace(script, cast={OPPONENT: part}), OPPONENT
    return only(script, script.start, replace(scene, foes=tuple(foes)))


def _foe(catalogue: Catalogue, kind: str, typed: str) -> str:
    name, *templates = typed.split("+")
    name = match(name, [*catalogue.profiles, *(catalogue.armies if kind == "battle" else ())], "foe")
    if name not in catalogue.profiles:
        raise Refusal(f"{name!r} is an army, which takes no template.")
    if not can_stand_in(kind, catalogue.profiles[name]):
        raise Refusal(
            f"{name!r} has no place in this kind of conflict. `fiverings foes {kind}` lists those who do."
        )
    return "+".join([name, *(match(template, catalogue.templates, "template") for template in templates)])
