"""When a hero dies or retires: an epilogue, and an heir to the province's troubles."""

from engine.catalogue import Catalogue
from engine.character.sheet import Character
from engine.flow.decision import Option
from engine.flow.event import Event
from engine.flow.streams import Streams
from engine.game import Game, Slot
from engine.story import party
from engine.story.lives import attitude, life_of
from engine.words import fill, listed
from scenes.campaign import founding, people

HEIRS = 3  # To choose among.


async def fill_places(game: Game) -> bool:
    """Returns False if the story is over, because no hero is left and no heir was wanted."""
    for hero in [game[name] for name in game.world.party if game[name].dead]:
        _epilogue(game, hero, "dead")
        if not await _succeed(game, hero, "death"):
            return False
    return True


async def retire(game: Game) -> str:
    options = [
        Option(
            hero.id,
            f"{hero.name} shaves {'her' if hero.pronouns == 'she' else 'his' if hero.pronouns == 'he' else 'their'} head",
            "for good",
            -9.0,
        )
        for hero in game.heroes
    ]
    picked = await game.choose(
        game.hero, "retire", "There is a cell waiting at the temple.", [Option("back", "Not yet"), *options]
    )
    if picked.option.id == "back":
        return "stay"
    hero = game[picked.option.id]
    _epilogue(game, hero, "retired")
    return "direct" if await _succeed(game, hero, "retired") else "begin"


def _epilogue(game: Game, hero: Character, how: str) -> None:
    province = game.province
    known = sorted(
        (who for who in people.living(game) if life_of(who).met), key=lambda who: attitude(game, who, hero)
    )
    worst = max(province.troubles, key=lambda trouble: province.troubles[trouble])
    keys: list[tuple[str, Character]] = [
        (f"{how}.{'honored' if hero.honor >= 50 else 'doubted'}", hero),
        ("famous" if hero.glory >= 60 else "obscure", hero),
    ]
    keys += [(f"{how}.friend", who) for who in known[-1:] if attitude(game, who, hero) > 0]
    keys += [(f"{how}.enemy", who) for who in known[:1] if attitude(game, who, hero) < 0]
    keys += [("titled", hero)] * bool(province.titles) + [
        (worst if province.troubles[worst] > 1 else "peace", hero)
    ]
    slots: dict[str, Slot] = {
        "a": hero,
        "province": province.name,
        "titles": listed(province.titles),
        "temple": province.places["temple"].name,
    }
    game.events.append(
        Event(
            "epilogue",
            " ".join(
                fill(game.phrase(f"epilogue.{key}"), {**slots, "b": who}, address=False) for key, who in keys
            ),
        )
    )


async def _succeed(game: Game, hero: Character, ending: str) -> bool:
    world = game.world
    heirs = {heir.id: heir for heir in _candidates(game, hero)}
    others = [other for other in game.heroes if other is not hero]
    options = [
        Option(
            heir.id,
            heir.name,
            f"{heir.role}, rank {heir.rank}; longs {heir.facts.get('ninjo', 'for nothing')}",
            1.0,
        )
        for heir in heirs.values()
    ]
    options.append(
        Option("none", "Go on without an heir" if others else "Let the story end here", worth=-9.0)
    )
    # The old hero's player is the one who is asked, so for this one question they are not dead.
    dead, hero.dead = hero.dead, False
    heir = heirs.get(
        (await game.choose(hero, "heir", f"Who takes up what {hero.name} leaves?", options)).option.id
    )
    hero.dead = dead
    if not heir and not others:
        world.progress.ending = ending
        return False
    place = world.party.index(hero.id)
    world.party[place : place + 1] = [heir.id] if heir else []
    if heir:
        heir.player, heir.void_points = True, 1
        world.characters[heir.id] = heir
        game.province.owed = ["heir"]
        game.tell("rule", "{a} has {n} XP to spend: /advance.", a=heir.name, n=heir.xp)
    del world.characters[hero.id]
    for bond in party.OWN_BONDS:
        game.province.bonds.pop(f"{bond}:{hero.id}", None)
    led = world.progress.led.pop(hero.id, 0)
    if heir:
        world.progress.led[heir.id] = led
        party.give_lead(game, heir)
    game.province.graves.append(hero.name)
    for who in people.living(game):
        felt = life_of(who).attitudes.pop(hero.id, 0)
        if heir and int(felt / 2):
            life_of(who).attitudes[heir.id] = int(felt / 2)
    for each in game.heroes:
        each.you = len(world.party) == 1
    party.gather(game)
    founding.fill_bonds(game)
    return True


def _candidates(game: Game, hero: Character) -> list[Character]:
    heirs = heirs_to(game.stock, game.world.streams, hero, game.province.founded_at)
    for heir in heirs:
        while heir.id in game.world.characters:
            heir.id += "-2"
    return heirs


def heirs_to(catalogue: Catalogue, streams: Streams, hero: Character, rank: int) -> list[Character]:
    """Of the hero's clan's schools first, and with all the XP that the hero had earned since that rank."""
    from engine.character.creation.draft import random_hero  # Most sittings have no need of it.

    schools = sorted(
        catalogue.schools, key=lambda name: (catalogue.schools[name].clan != hero.clan, streams.draw("story"))
    )
    heirs = [
        random_hero(catalogue, streams.draw("story") % 10**9, rank, school) for school in schools[:HEIRS]
    ]
    for heir in heirs:
        heir.xp, heir.xp_earned = heir.xp + hero.xp_earned, hero.xp_earned
    return heirs
