"""Games for seeing every ability in play: each seed gives other heroes, in another kind of scene."""

from random import Random

from content.arenas import can_stand_in
from content.catalogue import catalogue
from content.stories import adventures
from engine.ability import TECHNIQUES
from engine.character.advancement import LAST_RANK, advances
from engine.game import Game
from game.setup import Setup, build
from scenes.bots import bot_named
from scenes.offers import KINDS
from scenes.simulation import Tally

STOPS = (
    "skirmish",
    "intrigue",
    "endless",
    "duel",
    "skirmish",
    "adventure",
    "battle",
    "intrigue",
    "endless",
    "taint",
    "ambush",
)
PARTIES = (1, 1, 2, 3)
SCENES = 25  # An endless campaign is left after this many.


def visit(tally: Tally, seed: int, bot: str = "explorer") -> None:
    """Plays one stop. A tour answers for every ability, held or not, and checks the invariants as it goes."""
    tally.wanted.update(name for name, ability in catalogue().abilities.items() if ability.kind in KINDS)
    tally.play(stop(seed), bot_named(bot, seed), checked=True, scenes=SCENES)


def stop(seed: int) -> Game:
    random, kind = Random(seed), STOPS[seed % len(STOPS)]
    # The higher ranks have more to show.
    rank = random.choice((*range(1, LAST_RANK + 1), LAST_RANK, LAST_RANK))
    heroes = (f"random:{rank}",) * random.choice(PARTIES)
    # Each hero's seed follows the game's, so neighbouring seeds would share heroes.
    seed *= max(PARTIES)
    if kind == "endless":
        game = build(Setup(heroes=heroes, seed=seed, endless=True))
    elif kind == "taint":  # Much is of use only against the Shadowlands, or only to those who serve it.
        heroes = (f"random:kuni-purifier:{rank}", *heroes[1:])
        foes = ("maho-tsukai", *_kin(random, "skirmish", "shadowlands"), *["peasant"] * random.choice((0, 3)))
        game = build(Setup(heroes=heroes, seed=seed, arena="skirmish", foes=foes))
    elif kind == "ambush":
        heroes = (f"random:shosuro-infiltrator:{rank}", *heroes[1:])
        game = build(Setup(heroes=heroes, seed=seed, arena="skirmish/postern"))
    elif kind == "adventure":
        game = build(Setup(random.choice(sorted(adventures())), heroes, seed))
    else:
        game = build(Setup(heroes=heroes, seed=seed, arena=kind, foes=_foes(random, kind)))
    for hero in game.heroes:
        hero.void_points = random.randint(1, hero.rings["void"])
        # Creation favors some techniques, and a player need not.
        legal = [step.id for step in advances(game.catalogue, hero) if step.id in game.catalogue.abilities]
        legal = [name for name in legal if game.catalogue.abilities[name].kind in TECHNIQUES]
        hero.abilities += random.sample(legal, min(len(legal), 2 * rank))
    return game


def _foes(random: Random, kind: str) -> tuple[str, ...]:
    """Half the time, anyone at all in place of a written scene's own."""
    if random.random() < 0.5:
        return ()
    profiles = catalogue().profiles
    group = profiles[random.choice([name for name in profiles if can_stand_in(kind, profiles[name])])].group
    return _kin(random, kind, group)


def _kin(random: Random, kind: str, group: str) -> tuple[str, ...]:
    profiles = catalogue().profiles
    kin = [
        name for name, profile in profiles.items() if profile.group == group and can_stand_in(kind, profile)
    ]
    return tuple(random.choices(kin, k=random.randint(1, 4) if kind == "skirmish" else 1))
