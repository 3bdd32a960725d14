"""The journal as a player reads it: threads, clues, people, places, promises and notes."""

from collections.abc import Iterable, Sequence

from engine.character import honor
from engine.character.sheet import Character
from engine.flow.event import Event
from engine.game import Game
from engine.names import slug
from engine.story.lives import attitude_in_words, life_of
from engine.story.speech import worded
from engine.words import listed, sentence
from game.views import Entry, person
from scenes.campaign import stage, threads

Notebook = dict[str, list[Entry]]
MOST_FOUND = 20
MOST_LISTED = 60
TOLD = ("narration", "speech", "choice", "clue", "thread", "summary", "epilogue", "oracle", "note")


def noted(events: Iterable[Event]) -> list[Event]:
    return [event for event in events if event.kind in ("thread", "person", "memory", "note")]


def abridged(book: Notebook) -> Notebook:
    """Threads and people gather without end, and the oldest come last."""
    for title in ("Threads", "People"):
        if (more := len(book[title]) - MOST_LISTED) > 0:
            book[title][MOST_LISTED:] = [
                Entry("", f"/journal {title.lower()} lists these and {more:,} older.")
            ]
    return book


def notebook(game: Game, events: Sequence[Event]) -> Notebook:
    """`events` has all that was ever `noted`, which is where whatever the world has let go of is kept."""
    ended = [Entry("", event.text) for event in events if event.kind == "thread" and event.source]
    gone = [Entry("", event.text) for event in events if event.kind == "person" and event.source == "gone"]
    opened, clues = _threads(game)
    return {
        "Threads": opened + ended[::-1],
        "Clues": clues,
        "People": _people(game, events) + gone[::-1],
        "Places": _places(game),
        "Promises": [
            Entry(hero.name, f"{sentence(stake.text.rstrip('.'))} ({honor.staked(stake)}).")
            for hero in game.heroes
            for stake in hero.stakes
        ],
        "Notes": [Entry("", event.text) for event in events if event.kind == "note"],
    }


def _threads(game: Game) -> tuple[list[Entry], list[Entry]]:
    world, opened, clues = game.world, [], []
    waiting = [thread.progress for thread in world.province.threads] if world.province else []
    for progress in (*[world.progress] * bool(world.progress.story or not world.province), *waiting):
        with stage.looking_at(game, progress):
            script = game.script
            facts = [worded(game, script.blurb)]
            facts += [
                f"{worded(game, clock.name)}: {progress.clocks.get(name, 0)} of {clock.size}."
                for name, clock in script.clocks.items()
            ]
            if progress is not world.progress and any(progress is other for other in waiting):
                facts += [f"Still to do: {lead.label}." for lead in threads.leads(game) if not lead.early]
            opened.append(Entry(script.name, "\n".join(facts)))
            clues += [Entry(script.name, worded(game, script.clues[clue])) for clue in progress.clues]
    opened += (
        [Entry("Your own", "\n".join([pursuit.text, *pursuit.found])) for pursuit in world.province.pursuits]
        if world.province
        else []
    )
    return opened, clues


def _people(game: Game, events: Sequence[Event]) -> list[Entry]:
    memories: dict[str | None, list[str]] = {}
    for event in events:
        if event.kind == "memory":
            memories.setdefault(event.source or event.speaker, []).append(event.text.partition(": ")[2])
    met = [who for who in game.world.characters.values() if who.life and who.life.met]
    return [
        Entry(who.name, _about(game, who, memories.get(who.name, []) + memories.get(who.id, [])))
        for who in sorted(met, key=lambda who: -life_of(who).seen)
    ]


def _about(game: Game, who: Character, memories: list[str]) -> str:
    life, seen, province = life_of(who), person(game, who), game.world.province
    home = f"of {province.places[life.home].name}" if province and life.home else ""
    feelings = [
        attitude_in_words(game, who, hero) + f" to {hero.name}" * (not hero.you) for hero in game.heroes
    ]
    facts = [
        sentence(", ".join(part for part in (who.role, home, seen.demeanor) if part)),
        "Dead" if who.dead else sentence(listed(feelings)),
    ]
    facts += [f"Met in “{life.origin}”"] * bool(life.origin)
    facts += ["Travels with you"] * (who.id in game.world.companions)
    return " ".join([*(f"{fact}." for fact in facts if fact), *seen.learned, *memories])


def _places(game: Game) -> list[Entry]:
    if not (province := game.world.province):
        return [Entry(worded(game, game.script.scenes[name].title)) for name in game.world.progress.visited]
    troubles = [f"{trouble} {level} of 3" for trouble, level in province.troubles.items() if level]
    about = f"Held by the {province.clan.title()}, with the {province.neighbours.title()} across the border. Its troubles: {listed(troubles) or 'none'}."
    found = [
        Entry(
            f"{province.name} Province",
            about + f" Your titles: {listed(province.titles)}." * bool(province.titles),
        )
    ]
    found += [
        Entry(sentence(place.name), " ".join([f"The {kind}.", *place.legacies]))
        for kind, place in province.places.items()
    ]
    return found + [
        Entry(sentence(faction.name), f"Your standing is {faction.favor:+}.")
        for faction in province.factions.values()
        if faction.favor
    ]


def search(book: Notebook, events: Sequence[Event], words: str) -> Notebook:
    """Whatever holds every word, whatever its case or accents. Of the story, the latest comes first."""
    wanted = slug(words).split("-")

    def holds(name: str, text: str) -> bool:
        plain = slug(f"{name} {text}")
        return all(word in plain for word in wanted)

    hits, scene = [], ""
    for event in events:
        scene = event.text if event.kind == "scene" else scene
        if event.kind in TOLD and holds(event.speaker or "", text := event.gloss or event.text):
            hits.append(Entry(scene, f"{event.speaker}: “{text}”" if event.speaker else text))
    found = {title: [one for one in entries if holds(one.name, one.text)] for title, entries in book.items()}
    title = "The story" + f" (the latest {MOST_FOUND} of {len(hits)})" * (len(hits) > MOST_FOUND)
    return found | {title: hits[::-1][:MOST_FOUND]}
