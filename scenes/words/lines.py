"""Choosing a written line, so that it suits whoever says it and has not been heard lately."""

from collections.abc import Sequence

from engine.character.outburst import SAMURAI_STATUS
from engine.character.sheet import Character
from engine.flow.event import Event, Exchange
from engine.flow.streams import noise
from engine.game import Game, Slot
from engine.record import each
from engine.story.lives import attitude
from engine.words import fill, sentence
from scenes.words.said import Said

REMEMBERED = 160  # Lines.
_STATIONS = {"priests": "monk", "bandits": "outlaw", "outlaws": "outlaw"}


def fresh(game: Game, *ranks: Sequence[str]) -> str:
    """A line from the first rank of tables that has one unheard, or else the one heard longest ago."""
    heard, phrases = game.world.heard, game.catalogue.phrases
    pools = [
        {noise(line) % 10**6: line for key in keys for line in each(phrases.get(key, ()))} for keys in ranks
    ]
    lines = {mark: line for pool in pools for mark, line in pool.items()}
    unheard = next((new for pool in pools if (new := [mark for mark in pool if mark not in heard])), None)
    mark = game.world.streams.pick("flavour", unheard) if unheard else min(lines, key=heard.index)
    game.world.heard = [*(old for old in heard if old != mark), mark][-REMEMBERED:]
    return lines[mark]


def describe(said: Said, *keys: str, **slots: Slot) -> None:
    """Narrates from the first of these tables that exists."""
    key = next(key for key in keys if key in said.game.catalogue.phrases)
    said.game.tell("narration", fresh(said.game, [key]), (), False, a=said.hero, **slots)


def station(game: Game, who: Character) -> str:
    if who.life and who.life.calling:
        return game.catalogue.callings[who.life.calling].station
    group = game.catalogue.profiles[who.profile].group if who.profile else ""
    return "samurai" if who.status >= SAMURAI_STATUS else _STATIONS.get(group, "commoner")


def role_of(who: Character) -> str:
    """With its article, if it takes one."""
    role = who.role.partition(",")[0] or who.name.lower()
    bare = role.startswith(("your ", "the ", "a ", "an ")) or (role[:1].isupper() and "'s " in role)
    return role if bare else f"the {role}"


def reply(
    said: Said, who: Character, key: str, outcome: str = "answered", facts: Sequence[str] = (), *,
    particular: str = "", **slots: Slot,
) -> None:  # fmt: skip
    """`key` is the kind of exchange, and then any variant of it. `facts` are all that the line may give away."""
    game, hero, table = said.game, said.hero, f"talk.{key}"
    if table not in game.catalogue.phrases:  # Giving way sounds much the same, however it was brought about.
        table = f"talk.{key.rpartition('.')[2]}"
    felt, rank = attitude(game, who, hero), station(game, who)
    if felt < 0 and f"{table}.cold" in game.catalogue.phrases:
        line = fresh(game, [f"{table}.cold"])
    else:
        own = [f"{table}.{who.demeanor}", f"{table}.{rank}"]
        line = fresh(game, [f"{table}.{particular}"], [f"{table}.warm"] * (felt > 0), own, [table])
    familiar = who.id in game.world.companions or who.role.startswith("your ") or felt > 1
    names = hero.name.split()
    sir = "samurai" if rank != "samurai" else names[-1] if familiar else f"{names[0]}-san"
    text = fill(line, {"sir": sir, "me": who, "role": role_of(who), **slots}, address=False)
    utter(said, who, text, key.partition(".")[0], outcome, facts)


def utter(
    said: Said, who: Character, text: str, kind: str, outcome: str = "answered", facts: Sequence[str] = ()
) -> None:
    game = said.game
    exchange = Exchange(said.sentence.text, kind, outcome, tuple(facts), said.hero.id)
    # What is won or confided follows as a clue, in the game's own words.
    banter = not facts or outcome == "success" or exchange.kind == "confide"
    game.events.append(
        Event("speech", sentence(text), speaker=who.name, source=who.id, exchange=exchange, banter=banter)
    )
    game.world.progress.addressed = who.id
