"""Letters, and what their answers bring."""

from typing import Literal, NamedTuple

from engine.character import honor
from engine.character.effects import place, shift_tn
from engine.character.knowledge import learn
from engine.character.sheet import Character, Effect
from engine.character.strife import gain_strife, gain_void
from engine.game import Game
from engine.story.lives import attitude, life_of, sway
from engine.story.party import bonded

Bond = Literal["lord", "dear", "mentor", "other"]
AWAITED = "letter-in-the-post"
POST = 3  # The nights or scenes, in any mixture, that an answer takes.
FINE = 2  # The bonus successes of a letter that will be kept.
REBUKE = 2  # Strife.
POOR, GOOD, TREASURED = 0, 1, 2


class Correspondent(NamedTuple):
    bond: Bond
    name: str
    who: Character | None = None  # In a written adventure, a lord or a sweetheart may be only a name.

    @property
    def id(self) -> str:
        return self.who.id if self.who and self.bond == "other" else self.bond


def correspondents(game: Game, hero: Character) -> list[Correspondent]:
    """Those with a claim on the hero first, then everyone met, the latest first. Nobody writes across a room."""
    world, characters = game.world, game.world.characters
    # A story that has cast the one who is dear knows better than we do where they are.
    dear = None if any(part.dear for part in game.adventure.cast.values()) else hero.dear
    close: tuple[tuple[Bond, str], ...] = (
        ("lord", hero.lord),
        ("dear", dear.name if dear else ""),
        ("mentor", hero.mentor.name if hero.mentor else ""),
    )
    found = []
    for bond, name in close:
        if who := characters.get(bonded(game, hero, bond)):
            found.append(Correspondent(bond, who.name, who))
        elif name and not world.province:
            found.append(Correspondent(bond, name))
    met = [who for who in characters.values() if who.life and who.life.met and _can_read(who)]
    found += [
        Correspondent("other", who.name, who)
        for who in sorted(met, key=lambda who: -life_of(who).seen)
        if all(who is not each.who for each in found)
    ]
    return [each for each in found if not (each.who and (each.who.dead or each.who.id in world.present))]


def _can_read(who: Character) -> bool:
    return who.kind != "hero" and not who.nature


def awaits(hero: Character, reader: Correspondent) -> bool:
    return any(letter.id == AWAITED and letter.target == reader.id for letter in hero.effects)


def post(game: Game, hero: Character, reader: Correspondent, quality: int) -> None:
    name = f"Letter to {reader.name}"
    place(game, hero, Effect(AWAITED, name, "", reader.id, quality, until="never", turns=POST))


async def deliver(game: Game, hero: Character, letter: Effect) -> None:
    """An answer from someone who has died, or has turned up in person, is never sent."""
    reader = next((each for each in correspondents(game, hero) if each.id == letter.target), None)
    if not reader:
        return
    who, well = reader.who, letter.amount > POOR
    cold = bool(who and attitude(game, who, hero) < 0)
    tone = "cold" if reader.bond == "other" and cold else reader.bond
    words = game.phrase(f"reply.{tone}" if well else f"reply.{tone}.miss")
    game.tell("narration", f"{game.phrase('reply')} “{words}”", a=hero, name=reader.name)
    if who and (well or cold):
        sway(game, who, hero, 1 if well else -1)
    if not well:
        if reader.bond == "lord":
            await gain_strife(game, hero, REBUKE, "a lord's displeasure")
    elif reader.bond == "lord":
        await honor.change(game, hero, "glory", letter.amount, "a report well made")
    elif reader.bond == "dear":
        gain_void(game, hero, f"word from {reader.name}")
    elif reader.bond == "mentor":
        shift_tn(game, hero, "A teacher's advice", -letter.amount, until="chapter")
        game.tell("rule", "{a.s} next check is {n} TN easier (a teacher's advice).", a=hero, n=letter.amount)
    elif who and letter.amount == TREASURED and "desire" in who.facts:
        learn(game, hero, who, "desire")
