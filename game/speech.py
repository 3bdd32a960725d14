"""Handing a table's spoken lines to the voice."""

from engine.flow.event import Event
from game.table import Table
from game.voice.cue import RECENT, Cue
from game.voice.voice import Voice


def cue_for(table: Table, event: Event) -> Cue | None:
    """None unless an NPC speaks. It holds nothing that the players have not been told."""
    speaker = table.game.world.characters.get(event.source or "")
    if event.kind != "speech" or not speaker:
        return None
    events = table.journal.events
    place = next((place for place in reversed(range(len(events))) if events[place] is event), 0)
    before = [
        each for each in events[max(0, place - 30) : place] if each.kind in ("narration", "speech", "choice")
    ]
    recent = tuple(f"{each.speaker}: {each.text}" if each.speaker else each.text for each in before[-RECENT:])
    return Cue(
        speaker.name,
        speaker.role,
        speaker.voice,
        speaker.demeanor,
        table.game.hero.name,
        table.here().title,
        recent,
        event.text,
    )


def voiced(table: Table, voice: Voice | None, event: Event) -> list[Event]:
    """For the modes that print line by line, and so can wait for a whole reply."""
    if not voice or not (cue := cue_for(table, event)):
        return [event]
    worded = voice.word(cue)
    table.reword(event, worded.text)
    return [event, Event("notice", worded.notice)] if worded.notice else [event]
