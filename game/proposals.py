"""Letting a model propose what some typed words mean. The rules check it, and the player confirms it."""

from contextlib import suppress

from engine.flow.decision import Refusal
from engine.flow.event import Event
from engine.flow.record import Answer
from game.table import Table, Update
from game.typed import LONGEST, answer_in
from game.voice.cue import Doubt
from game.voice.voice import Worded


def doubt_in(table: Table, text: str) -> Doubt | None:
    """None unless the player lets a model read their words, and the game's own reader is unsure of these."""
    decision, text = table.driver.decision, text.strip()
    if not (table.voice and table.voice.reads and decision and table.prompt):
        return None
    if text.startswith("/") or len(text) > LONGEST or not (decision.listener and decision.listener.doubt):
        return None
    with suppress(Refusal):
        if answer_in(table, table.prompt, text).words and (choices := decision.listener.doubt(text)):
            return Doubt(text, tuple(who.name for who in table.here().people), tuple(choices))
    return None


def settle(table: Table, doubt: Doubt, proposal: Worded) -> Update:
    """A proposal that is not legal is dropped, and the words are read as if there were no model."""
    if proposal.text:
        with suppress(Refusal):
            return table.answer(Answer(words=doubt.words, proposal=proposal.text))
    try:
        update = table.say(doubt.words)
    except Refusal as refusal:
        raise Refusal(f"{refusal} {proposal.notice}".strip()) from None
    if proposal.notice:
        update.events = [Event("notice", proposal.notice), *update.events]
    return update


def say(table: Table, text: str) -> Update:
    """For the modes that can wait."""
    if table.voice and (doubt := doubt_in(table, text)):
        return settle(table, doubt, table.voice.read(doubt))
    return table.say(text)
