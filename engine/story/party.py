"""Who is with a party, its turns in the lead, and whose story this is."""

from engine.character.sheet import Character
from engine.game import Game

OWN_BONDS = ("mentor", "rival", "dear")  # Each hero has their own. The lord is everyone's.


def bonded(game: Game, hero: Character, bond: str) -> str:
    """The id of this hero's lord, mentor, rival or dear one, if the province has them."""
    bonds = game.world.province.bonds if game.world.province else {}
    common = bond == "lord" or hero.id == game.world.party[0]
    return bonds.get(f"{bond}:{hero.id}") or (bonds.get(bond, "") if common else "")


def gather(game: Game, *others: str) -> None:
    """Only the living heroes and their companions are present, and these others."""
    world = game.world
    world.present = [
        name for name in dict.fromkeys((*world.party, *world.companions, *others)) if not game[name].dead
    ]


def give_lead(game: Game, hero: Character) -> None:
    game.world.progress.spotlight = game.heroes.index(hero)


def count_choice(game: Game, hero: Character) -> None:
    led = game.world.progress.led
    if not hero.you:
        led[hero.id] = led.get(hero.id, 0) + 1


def pass_lead(game: Game) -> None:
    """To whoever has had least say, so that a long scene or one hero's own story is made up to the others."""
    if heroes := game.heroes:
        give_lead(game, min(heroes, key=lambda hero: game.world.progress.led.get(hero.id, 0)))


def whose_story(game: Game) -> Character | None:
    """The hero whose mentor, rival or dear one is cast in the story on stage."""
    cast = game.world.progress.cast
    for name, part in game.script.cast.items():
        for hero in game.heroes if part.who in OWN_BONDS else ():
            if cast.get(name) == bonded(game, hero, part.who):
                return hero
    return None


def in_common(game: Game) -> bool:
    """Is the story on stage the whole party's?"""
    cue = game.script.cue
    return not (cue and cue.use in ("discord", "heir")) and not whose_story(game)
