"""What a story leaves behind in people and places, and how a later scene shows it."""

from collections.abc import Sequence
from typing import get_args

from engine.character.sheet import Character
from engine.flow.event import Event
from engine.game import Game
from engine.record import each
from engine.story.lives import attitude, bounded, life_of, remember, sway
from engine.story.province import Province
from engine.story.script import Fate, Outcome
from engine.story.speech import worded
from engine.words import fill, sentence

LEGACIES_KEPT = 3
MOST_ESTRANGED = 60
AT_LEISURE = ("situation", "visit", "downtime")


def leave_traces(game: Game, hero: Character, outcome: Outcome, others: Sequence[Character]) -> None:
    """`others` are thought of as the hero is."""
    for part, amount in outcome.attitude.items():
        sway(game, game.role(part), hero, amount, others=others)
    for part, text in outcome.remember.items():
        remember(game, game.role(part), hero, worded(game, " ".join(text.split())), outcome.mark.get(part))
    for part, name in outcome.becomes.items():
        game.role(part).role = game.catalogue.callings[name].role
        take_up(game, game.role(part), name)
    for part in each(outcome.departs):
        life_of(game.role(part)).away = True
    if game.landed:
        _change_province(game, outcome)


def take_up(game: Game, who: Character, calling_id: str) -> None:
    life, calling = life_of(who), game.catalogue.callings[calling_id]
    life.calling = calling_id
    if game.world.province:
        life.home, life.faction = calling.home, calling.faction


def _change_province(game: Game, outcome: Outcome) -> None:
    province = game.province
    for trouble, amount in outcome.trouble.items():
        shift_trouble(game, trouble, amount)
    for kind, amount in outcome.standing.items():
        shift_favor(game, kind, amount)
    province.saga += [flag for flag in each(outcome.saga) if flag not in province.saga]
    if outcome.legacy:
        place = province.places[province.here]
        place.sight = worded(game, " ".join(outcome.legacy.split()))
        place.legacies = [*place.legacies[1 - LEGACIES_KEPT :], place.sight]
    if outcome.title:
        province.titles.append(worded(game, outcome.title))
        game.tell("standing", "A new title: {title}.", title=province.titles[-1])
    if outcome.fate:
        province.owed = [outcome.fate, *(use for use in province.owed if use not in get_args(Fate))]


def shift_trouble(game: Game, trouble: str, amount: int) -> None:
    troubles = game.province.troubles
    before = troubles.get(trouble, 0)
    troubles[trouble] = max(0, bounded(before + amount))
    if troubles[trouble] != before:
        game.tell(
            "province",
            "{trouble} in {name} {way} ({n} of 3).",
            trouble=trouble,
            name=game.province.name,
            way="grows" if amount > 0 else "eases",
            n=troubles[trouble],
        )


def shift_favor(game: Game, kind: str, amount: int) -> None:
    faction = game.province.factions[kind]
    before, faction.favor = faction.favor, bounded(faction.favor + amount)
    if faction.favor != before:
        game.tell(
            "province",
            "Your standing with {name} {way} (now {n}).",
            name=faction.name,
            way="rises" if amount > 0 else "falls",
            n=f"{faction.favor:+}".replace("+0", "0"),
        )


def arrive(game: Game) -> None:
    """Shows a place for the first time, or what has changed there since an earlier story."""
    province, progress = game.world.province, game.world.progress
    if province and len(progress.visited) == 1 and (place := province.places[province.here]).sight:
        game.events.append(Event("narration", place.sight))
        place.sight = ""


def _count_faces(game: Game, province: Province) -> None:
    band = (*game.world.party, *game.world.companions)
    began = game.world.progress.began
    familiar = any(who.id not in band and who.life and 0 < who.life.met <= began for who in game.present)
    province.estranged = max(0, min(MOST_ESTRANGED, province.estranged + (-3 if familiar else 2)))


def meet(game: Game) -> None:
    """Notes who is here. One of them may bring up what happened the last time."""
    progress, cue = game.world.progress, game.script.cue
    if game.world.province:
        _count_faces(game, game.province)
    # A story that comes unbidden has no time for reminiscence, and neither has one that is under way.
    spoken = bool(cue and cue.use not in AT_LEISURE) or len(progress.visited) > 1
    for who in game.present:
        if who.kind == "hero" or who.common:
            continue
        life = life_of(who)
        if not life.met:
            game.tell("person", "{a}, {role}.", quiet=True, a=who, role=who.role)
        # Someone from an earlier adventure is the last person whom the player expects here.
        reunion = bool(life.origin) and life.seen <= game.world.past.scenes
        if reunion and who.id not in game.world.companions:
            game.tell("narration", game.phrase("reunion"), a=who, tale=life.origin)
        life.met, life.seen = life.met or progress.scenes, progress.scenes
        quoted = any(memory.recalled for memory in life.memories[-1:])
        spoken = spoken and not (reunion and not quoted)
        for memory in reversed(life.memories):
            old = memory.scene <= progress.began and not memory.recalled and memory.hero in game.world.party
            if old and not spoken and who.id not in game.world.companions:
                felt = attitude(game, who, game[memory.hero])
                key = "recall.warm" if felt > 0 else "recall.cold" if felt < 0 else "recall"
                game.speak(who, sentence(fill(game.phrase(key), {"memory": memory.text})))
                memory.recalled = spoken = True
