"""Asking the oracle in the middle of play, and keeping what it says."""

from engine.flow.decision import Refusal
from engine.flow.event import Event
from engine.game import Game
from engine.names import match
from engine.story import oracle
from engine.story.calendar import season
from engine.story.lives import life_of
from engine.story.province import Pursuit
from engine.story.script import Part
from engine.words import listed, sentence
from scenes.campaign import people

MOST_PURSUITS = 3
HOW = f"Ask a question, after {listed(list(oracle.LIKELIHOODS), 'or')} if you like: /oracle likely is the gate open? Or name a table, such as person, names, places, rumors, omens, complications, gifts, motives, weather or prompt. `fiverings oracle --list` has them all."


def consult(game: Game, words: str) -> None:
    if not words:
        raise Refusal(HOW)
    catalogue, world = game.catalogue, game.world
    first, _, rest = words.partition(" ")
    if oracle.table_named(catalogue, words) or not (
        rest or words.endswith("?") or first.lower() in oracle.LIKELIHOODS
    ):
        world.omen = oracle.draw(
            catalogue, world.streams, words, season(world.progress.day) if world.province else None
        )
    elif (likelihood := first.lower().strip(",:")) in oracle.LIKELIHOODS:
        world.omen = oracle.yes_or_no(catalogue, world.streams, likelihood, rest.strip())
    else:
        world.omen = oracle.yes_or_no(catalogue, world.streams, question=words)
    game.events.append(Event("oracle", sentence(world.omen.text)))


def keep(game: Game, words: str) -> None:
    """Words after the kind are kept in place of the oracle's own."""
    first, _, rest = words.partition(" ")
    kind, omen, province = (
        match(first or "fact", ("fact", "npc", "thread"), "way to keep it called"),
        game.world.omen,
        game.world.province,
    )
    text = sentence(" ".join(rest.split()) or (omen.text if omen else ""))
    if not text:
        raise Refusal("There is nothing to keep yet. Ask /oracle first.")
    if kind == "fact":
        game.events.append(Event("note", f"It is so: {text}"))
    elif not province:
        raise Refusal(
            "A written adventure has its own people and threads. /keep fact puts it in the journal."
        )
    elif kind == "thread":
        if len(province.pursuits) >= MOST_PURSUITS and not province.free:
            raise Refusal(f"You have {MOST_PURSUITS} threads of your own open. See one through first.")
        province.pursuits = [*province.pursuits[-20:], Pursuit(text)]
        game.tell("thread", "A thread of your own: {text}", text=text)
    elif not (omen and omen.calling):
        raise Refusal("Ask /oracle person first, and then /keep npc, with another name after it if you like.")
    else:
        part = Part(pronouns=omen.pronouns, voice=omen.voice, desire=omen.desire)
        who = people.born(game, omen.calling, part, " ".join(rest.split())[:60] or omen.name)
        life_of(who).met = life_of(who).seen = max(1, game.world.progress.scenes)
        game.tell(
            "notice", "{a} now lives in {province}, and can be sought out.", a=who, province=province.name
        )
    game.world.omen = None
