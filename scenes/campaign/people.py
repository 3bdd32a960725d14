"""The people of a province: making them, fitting their numbers to the heroes, and losing them."""

from collections.abc import Sequence

from msgspec.structs import replace

from engine.character.creation.naming import draw_name
from engine.character.npcs import conflict_rank, from_part, from_profile
from engine.character.sheet import Character, Life
from engine.conflict.procedure import fighters
from engine.game import Game
from engine.names import slug
from engine.story.lives import life_of, remember, sway
from engine.story.script import Part
from engine.terms import ConflictKind, Pronouns
from engine.words import fill

MOST_PEOPLE = 56
GRAVES_KEPT = 40
INHUMAN = ("animals", "spirits", "shadowlands", "ratlings")  # Groups of profiles.
FACTS = ("ninjo", "giri", "desire", "fear", "secret")
KIN = (
    "father",
    "mother",
    "son",
    "daughter",
    "brother",
    "sister",
    "husband",
    "wife",
    "cousin",
    "uncle",
    "aunt",
    "nephew",
    "niece",
    "grandfather",
    "grandmother",
    "grandson",
    "granddaughter",
)


def living(game: Game) -> list[Character]:
    return [who for name in game.province.people if not (who := game[name]).dead and not life_of(who).away]


def human(game: Game, who: Character) -> bool:
    return not who.nature and game.catalogue.profiles[who.profile].group not in INHUMAN


def station(game: Game, who: Character) -> str:
    return game.catalogue.callings[life_of(who).calling].station


def born(
    game: Game, calling_id: str, part: Part | None = None, name: str = "", family: str = ""
) -> Character:
    """Someone new. Whatever `part` leaves unsaid is drawn from the calling."""
    catalogue, province, streams = game.catalogue, game.province, game.world.streams
    calling, part = catalogue.callings[calling_id], part or Part()
    sexes: tuple[Pronouns, ...] = ("she", "he")
    pronouns = (
        part.pronouns if part.pronouns != "they" or name else calling.pronouns or streams.pick("story", sexes)
    )
    clan = (
        ""
        if calling.station != "samurai" or not calling.faction
        else province.neighbours
        if calling.faction == "neighbours"
        else province.clan
    )
    group = clan or calling.namesakes
    taken = [*province.graves, *(who.name for who in game.world.characters.values())]
    taken += [own.name for hero in game.heroes for own in (hero.mentor, hero.dear) if own]  # Born later.
    name = name or draw_name(catalogue, streams.draw("story"), group, pronouns, family, taken)
    person_id = slug(name) or "someone"
    while person_id in game.world.characters:
        person_id += "-2"
    part = replace(
        part, name=name, pronouns=pronouns, role=part.role or calling.role, profile=part.profile or _suitable(game, calling.profiles),
        demeanor=part.demeanor or streams.pick("story", list(catalogue.demeanors)), voice=part.voice or _drawn(game, calling_id, "voices"),
    )  # fmt: skip
    who = from_part(catalogue, person_id, part, game.hero)
    who.clan, who.life = clan, Life(calling_id, calling.home, calling.faction)
    fill_in(game, who)
    game.world.characters[who.id] = who
    province.people.append(who.id)
    return who


def fill_in(game: Game, who: Character) -> None:
    """Any story may ask what someone wants or hides."""
    for fact in FACTS:
        who.facts.setdefault(fact, fill(_drawn(game, life_of(who).calling, fact), {"a": who}))


def _drawn(game: Game, calling_id: str, what: str) -> str:
    own: tuple[str, ...] = getattr(game.catalogue.callings[calling_id], what)
    key = f"{calling_id}.{what}" if own else f"person-{what}"
    return (
        game.world.streams.pick("story", own)
        if own
        else game.world.streams.vary(key, game.catalogue.tables[key])
    )


def _suitable(game: Game, profiles: Sequence[str]) -> str:
    """A calling's profiles are the steps of one career. This is the step nearest the heroes' rank."""
    rank = max(game[hero].rank for hero in game.world.party)
    first = game.catalogue.profiles[profiles[0]]
    kind: ConflictKind = "intrigue" if first.intrigue > first.combat else "duel"
    return min(profiles, key=lambda name: abs(conflict_rank(game.catalogue, kind, name) - rank))


def keep_pace(game: Game, who: Character) -> None:
    """People rise in their callings as the heroes do, and keep their scars."""
    profiles = game.catalogue.callings[life_of(who).calling].profiles
    if who.profile in profiles and (wanted := _suitable(game, profiles)) != who.profile:
        old, new = (
            game.catalogue.profiles[who.profile],
            from_profile(game.catalogue, wanted, who.id, who.templates),
        )
        new.abilities += [name for name in who.abilities if name not in (*old.abilities, *new.abilities)]
        for field in ("profile", "kind", "rings", "skills", "derived", "rank", "abilities", "gear", "glory"):
            setattr(who, field, getattr(new, field))


def tie(who: Character, other: Character, what: str, converse: str = "") -> None:
    """`other` is `who`'s `what`."""
    life_of(who).ties[other.id] = what
    life_of(other).ties[who.id] = converse or ("kin" if what in KIN else "acquaintance")


def remember_fight(game: Game) -> None:
    """The dead are mourned, and one of the nameless who were let live may be heard of again."""
    if not game.world.province or not game.heroes:
        return
    conflict, hero, foes = game.conflict, game.hero, fighters(game, "foes")
    for dead in (foe for foe in foes if foe.dead and foe.life):
        for mourner in (game[name] for name in life_of(dead).ties if name in game.world.characters):
            if life_of(mourner).ties.get(dead.id) not in ("enemy", "creditor"):
                sway(game, mourner, hero, -2, quiet=True)
                remember(game, mourner, hero, f"you killed {dead.name}", "bereaved")
    if conflict.result in ("defeat", "yielded") and conflict.kind != "intrigue" and not conflict.aside:
        game.province.owed = ["debt" if conflict.kind == "skirmish" else "shame"]
    spared = [
        foe
        for foe in foes
        if foe.common and not foe.dead and game.catalogue.profiles[foe.profile].group == "bandits"
    ]
    waiting = any(memory.mark == "spared" for who in living(game) for memory in life_of(who).memories)
    if conflict.result == "victory" and spared and not waiting:
        who = born(game, "bandit", Part(pronouns=spared[0].pronouns))
        life_of(who).met = life_of(who).seen = game.world.progress.scenes
        game.tell("action", game.phrase("spared"), a=who, b=spared[0])
        sway(game, who, hero, 1, quiet=True)
        remember(
            game, who, hero, f"you let me live, at {game.province.places[game.province.here].name}", "spared"
        )


def _remembered(who: Character) -> tuple[bool, bool, int]:
    life = life_of(who)
    return bool(life.origin), any(memory.mark for memory in life.memories), life.seen


def thin_out(game: Game, needed: Sequence[str]) -> None:
    """The dead and departed pass into the journal, and so do the least remembered when there are too many."""
    world, province = game.world, game.province
    spare = [game[name] for name in province.people if name not in needed]
    gone = [who for who in spare if who.dead or life_of(who).away]
    callings = [life_of(who).calling for who in living(game)]
    doubled = [
        who
        for who in spare
        if who not in gone
        and who.id not in (*province.bonds.values(), *world.companions)
        and callings.count(life_of(who).calling) > 1
    ]
    doubled.sort(key=_remembered)
    for who in (*gone, *doubled[: max(0, len(province.people) - len(gone) - MOST_PEOPLE)]):
        if life_of(who).met:
            game.tell(
                "person",
                "{a}, {role}, " + ("is dead." if who.dead else "has left {here}."),
                quiet=True,
                a=who,
                role=who.role,
                here=province.name,
            )
            game.events[-1].source = "gone"
        province.graves = [*province.graves[1 - GRAVES_KEPT :], who.name]
        province.people.remove(who.id)
        province.bonds = {bond: name for bond, name in province.bonds.items() if name != who.id}
        world.companions = [name for name in world.companions if name != who.id]
        del world.characters[who.id]
        for other in (game[name] for name in life_of(who).ties if name in world.characters):
            life_of(other).ties.pop(who.id, None)
