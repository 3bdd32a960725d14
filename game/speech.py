"""Between a table and the voice: what a model may be told, and what is done with its words."""

import re

from engine.character.outburst import SAMURAI_STATUS
from engine.character.sheet import Character
from engine.flow.event import Event
from engine.story.lives import attitude_in_words
from game.table import LOOK_BACK, Table
from game.voice.cue import Cue
from saves.errors import SaveError

RECENT = 20  # Lines, if the budget has room for them.
MEMORIES = 3
_OCCASIONS = {
    "intrigue": "a contest of words",
    "duel": "in the middle of a duel",
    "skirmish": "in the middle of a fight",
    "battle": "in the middle of a battle",
}


def cue_for(table: Table, event: Event) -> Cue | None:
    """None unless an NPC speaks. Nothing here reads an NPC's facts, a plot's truth or a clue."""
    game = table.game
    if event.kind != "speech":
        return None
    # Someone who spoke as their story ended may have been forgotten since, all but their name.
    who = game.world.characters.get(event.source or "") or Character(
        event.source or "", event.speaker or "", "minion", {}
    )
    if who.player:
        return None
    events = table.recent()
    place = next((place for place in reversed(range(len(events))) if events[place] is event), 0)
    before = events[max(0, place - LOOK_BACK) : place]
    # The game may have moved on since the line was spoken.
    scene = next((each for each in reversed(before) if each.kind == "scene"), None)
    title, kind = (scene.text, scene.scene) if scene else (table.here().title, game.scene.kind)
    exchange = event.exchange
    hero = game.world.characters.get(exchange.by if exchange else "", game.hero)
    return Cue(
        who.name,
        who.role,
        who.voice,
        who.demeanor if "demeanor" in who.known else "",
        hero.name,
        ", ".join(filter(None, (title, _OCCASIONS.get(kind or "")))),
        _recent(table, before, who),
        event.text,
        _standing(who),
        _standing(hero),
        attitude_in_words(game, who, hero),
        _memories(who, hero, f"{exchange.said if exchange else ''} {event.text}"),
        exchange,
    )


def _standing(who: Character) -> str:
    if who.nature or not who.rings:
        return ""
    clan = f" of the {who.clan.title()} Clan" if who.clan else ""
    return f"a samurai{clan}" if who.player or who.status >= SAMURAI_STATUS else "lower than a samurai"


def _recent(table: Table, before: list[Event], who: Character) -> tuple[str, ...]:
    """What was told in this scene, and before that only this speaker's own talk."""
    lines: list[str] = []
    here, characters = True, table.game.world.characters
    for event in reversed(before):
        here &= event.kind != "scene"
        if event.kind == "speech" and (here or event.source == who.id):
            lines.append(f"{event.speaker}: {event.text}")
            if exchange := event.exchange:
                lines.append(f"{characters.get(exchange.by, table.game.hero).name}: {exchange.said}")
        elif here and event.kind == "narration":
            lines.append(f"Narrator, to the player: {event.text}")
    return tuple(reversed(lines[:RECENT]))


def _memories(who: Character, hero: Character, talk: str) -> tuple[str, ...]:
    """Those that the talk touches on, then those that left a mark, then the latest."""
    if not who.life:
        return ()
    topics = _stems(talk)
    theirs = [memory for memory in reversed(who.life.memories) if memory.hero == hero.id]
    theirs.sort(key=lambda memory: (-len(topics & _stems(memory.text)), memory.mark is None))
    return tuple(f"“{memory.text}”" for memory in theirs[:MEMORIES])


def _stems(text: str) -> set[str]:
    return {word[:5] for word in re.findall(r"\w{4,}", text.casefold())} - {"your", "that", "what", "with"}


def voiced(table: Table, event: Event) -> list[Event]:
    """For the modes that print line by line, and so can wait for a whole reply."""
    if not table.voice or not (cue := cue_for(table, event)):
        return [event]
    worded = table.voice.word(cue)
    try:
        table.reword(event, worded.text)
    except SaveError as error:  # The answer that led here is safe, so the story must go on.
        return [event, Event("notice", str(error))]
    return [event, Event("notice", worded.notice)] if worded.notice else [event]
