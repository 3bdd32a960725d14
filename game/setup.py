"""What a new campaign is made from, and what there is to choose among."""

from argparse import Namespace
from collections.abc import Iterable, Mapping
from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace

from content.arenas import arena_script, arenas, can_stand_in
from content.catalogue import catalogue, knowing
from content.files import ContentError
from content.hero_files import heroes_in, load_hero, ready_made
from content.stories import INTRODUCTION, adventures, backdrop, load_adventure, parts_for, script_at
from content.supplements import SUPPLEMENTS, parts_named
from engine.catalogue import Catalogue, Profile
from engine.character.npcs import conflict_rank
from engine.character.sheet import Character
from engine.flow.decision import Refusal
from engine.game import Game
from engine.names import match
from engine.story.script import Script
from engine.story.stories import Story
from engine.terms import CONFLICT_KINDS, VEILS
from engine.words import count, listed
from game import own, settings
from game.seeds import seed_from
from saves.store import Store
from scenes.campaign.founding import found_campaign, open_table
from scenes.campaign.onward import Crossing
from scenes.loop import new_game

LARGEST_PARTY = 5
DEFAULT_HERO = "kakita-ren"


class Setup(Struct, frozen=True):
    adventure: str = INTRODUCTION  # An id or a path.
    heroes: tuple[str, ...] = ()  # Ids or paths. With none, the adventure's own.
    seed: int | None = None
    name: str = ""
    undo: bool = True
    endless: bool = False  # A generated campaign, in place of an adventure.
    table: bool = False  # A province with no director, in which the players tell the story.
    real_dice: bool = False
    supplements: tuple[str, ...] = ()
    veils: tuple[str, ...] = ()  # Themes that the director keeps out of it.
    arena: str = ""  # A kind of conflict, in place of an adventure.
    foes: tuple[str, ...] = ()  # For an arena. With none, they are chosen to suit the heroes.
    alone: bool = False  # When heroes carry on from an adventure, their companions stay behind.


class Offering(Struct):
    id: str
    name: str
    text: str
    detail: str = ""


ENDLESS = Offering(
    "endless", "An endless campaign", "The game makes up the story, for as long as you like.", "generated"
)


def store() -> Store:
    return Store(settings.home() / "campaigns")


def build(setup: Setup) -> Game:
    if len(setup.heroes) > LARGEST_PARTY:
        raise Refusal(f"A party has at most {LARGEST_PARTY} heroes.")
    if setup.alone:
        raise Refusal("Companions are left behind only when heroes carry on. Add --after.")
    known, script, seed = _makings(setup)
    heroes = [
        hero_named(name, seed + place, known)
        for place, name in enumerate(setup.heroes or (script.hero or DEFAULT_HERO,))
    ]
    game = new_game(known, backdrop() if script.cue else script, heroes, seed)
    game.world.past.rank = game.hero.rank
    return _furnished(game, setup, script)


def build_after(finished: Game, setup: Setup) -> tuple[Game, Crossing]:
    """With the heroes of a finished adventure, whose supplements stay on."""
    if setup.heroes or setup.arena:
        raise Refusal(
            "The same heroes carry on, into an adventure or a campaign. Leave out --hero and --arena."
        )
    setup = replace(setup, supplements=(*finished.catalogue.supplements, *setup.supplements))
    known, script, seed = _makings(setup, finished.stock.own_profiles)
    crossing = Crossing(finished, known, seed)
    game = new_game(known, backdrop() if script.cue else script, list(crossing.heroes.values()), seed)
    crossing.arrive(game, alone=setup.alone)
    return _furnished(game, setup, script), crossing


def _makings(setup: Setup, kept: Mapping[str, Profile] | None = None) -> tuple[Catalogue, Script, int]:
    if setup.foes and not setup.arena:
        raise Refusal("Foes can be chosen only for an arena. Add --arena.")
    if setup.veils and not setup.endless:
        raise Refusal("Themes can be veiled only in an endless campaign. Add --endless.")
    seed = seed_from(setup.seed)
    written = not (setup.arena or setup.endless or setup.table)
    parts = parts_named(setup.supplements)
    known = own.known(*(parts_for(setup.adventure, parts, own.stories()) if written else parts), kept=kept)
    return known, _script(known, setup, seed), seed


def _furnished(game: Game, setup: Setup, script: Script) -> Game:
    game.world.real_dice = "heroes" if setup.real_dice else ""
    if not (setup.endless or setup.table or script.cue):
        return game
    found_campaign(
        game, [match(veil, VEILS, "theme") for veil in setup.veils], Story(script) if script.cue else None
    )
    if setup.table:
        open_table(game)
    game.adventure = replace(
        game.adventure, name=script.name if script.cue else f"{game.province.name} Province"
    )
    return game


def _script(known: Catalogue, setup: Setup, seed: int) -> Script:
    if setup.arena:
        return arena_script(known, setup.arena, setup.foes, seed)
    return (
        backdrop() if setup.endless or setup.table else load_adventure(known, setup.adventure, own.stories())
    )


def own_heroes() -> Path:
    return settings.home() / "heroes"


def _hero_from_file(name: str, known: Catalogue | None = None) -> Character:
    """Outside a game, a hero may be of any supplement. In one, they need theirs to be on."""
    try:
        return load_hero(known or catalogue(), name, own_heroes())
    except ContentError as error:
        try:
            hero = load_hero(catalogue(*SUPPLEMENTS), name, own_heroes())
        except ContentError:
            raise error from None
        if not known:
            return hero
        needed = " ".join(f"--with {part}" for part in knowing(hero).supplements)
        raise Refusal(
            f"{hero.name} was made with a supplement that is off. Switch it on: {needed}"
        ) from error


def needed_by(heroes: Iterable[str]) -> tuple[str, ...]:
    """The supplements that these heroes cannot be played without."""
    return parts_named(
        part for name in heroes if name != "random" for part in knowing(_hero_from_file(name)).supplements
    )


def hero_named(name: str, seed: int, known: Catalogue | None = None) -> Character:
    """An id, a path, or random:SCHOOL:RANK, of which the school and the rank may be left out."""
    word, *parts = (part.strip().lower() for part in name.split(":"))
    if word != "random":
        return _hero_from_file(name, known)
    from engine.character.creation.draft import random_hero  # Most games begin without it.

    rank = parts.pop() if parts and parts[-1].isdecimal() and len(parts[-1]) < 9 else "1"
    if len(parts) > 1:
        raise Refusal(f"{name[:80]!r} should be like random, random:hida-defender or random:hida-defender:3.")
    return random_hero(
        known or catalogue(), seed, int(rank), parts[0] if parts and parts[0] != "any" else None
    )


def hero_list() -> list[Offering]:
    """The default hero, the player's own, and then the other ready-made ones."""
    found = []
    for name in dict.fromkeys((DEFAULT_HERO, *heroes_in(own_heroes()), *ready_made())):
        try:
            hero = _hero_from_file(name)
        except Refusal as error:
            found.append(Offering(name, name, str(error), "cannot be read"))
        else:
            detail = hero.role + f", rank {hero.rank}" * (hero.rank > 1)
            needs = listed([SUPPLEMENTS[part][0] for part in knowing(hero).supplements])
            blurb = f"Brings {needs} into the game. " * bool(needs) + hero.past.get("blurb", "")
            found.append(Offering(name, hero.name, blurb, detail))
    return found


def adventure_list() -> list[Offering]:
    """The game's, and then the player's own."""
    shipped = [script_at(path) for path in adventures().values()]
    return [
        Offering(script.id, script.name, script.blurb, whose + count(len(script.scenes), "scene"))
        for whose, scripts in (("", shipped), ("your own, ", own.adventures()))
        for script in scripts
    ]


def arena_list() -> list[Offering]:
    return [Offering(kind, (script := arenas(kind)).name, script.blurb) for kind in CONFLICT_KINDS]


def foe_list(kind: str) -> list[Offering]:
    """Whoever can be chosen for this kind of arena, with their group and conflict rank."""
    known = own.known()
    found = [
        Offering(name, levy.name, levy.text, "army")
        for name, levy in known.armies.items()
        if kind == "battle"
    ]
    for name, profile in known.profiles.items():
        if can_stand_in(kind, profile) and not any(name == army.id for army in found):
            rank = conflict_rank(known, next(each for each in CONFLICT_KINDS if each == kind), name)
            found.append(
                Offering(name, profile.name, profile.text, f"{profile.group}, {profile.kind}, rank {rank:g}")
            )
    return found


def setup_from(options: Namespace) -> Setup:
    name, undo = getattr(options, "name", None) or "", not getattr(options, "no_undo", False)
    return Setup(
        INTRODUCTION if options.adventure is None else options.adventure,
        tuple(options.hero),
        options.seed,
        name,
        undo,
        endless=options.endless,
        supplements=tuple(options.supplements),
        table=getattr(options, "table", False),
        real_dice=getattr(options, "real_dice", False),
        veils=tuple(options.veil),
        arena=options.arena or "",
        foes=tuple(options.foe),
        alone=getattr(options, "alone", False),
    )
