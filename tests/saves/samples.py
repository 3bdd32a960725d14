"""Small campaigns for the tests of saves."""

from engine.flow import snapshots
from engine.flow.event import Event
from engine.flow.record import Answer, Checkpoint, Reply
from engine.story.script import Ending, Outcome, Scene, Script
from saves.records import Present, Summary

SCRIPT = Script(
    id="ferry",
    name="The Ferry",
    blurb="A crossing.",
    start="toll",
    scenes={
        "toll": Scene("narrative", "The toll house", "Rain.", then=(Outcome(when="wet", ending="over"),))
    },
    endings={"over": Ending("Over", "You cross.")},
)


def present(turn=0, chapters=0, events=1):
    reply = Reply("action", "ren", "toll", Answer(("remind",)), True, turn)
    return Present(
        Summary("The Ferry", ["Shinjō 鶴"], f"Turn {turn}"),
        [Checkpoint(snapshots.packed(b'{"turn": %d}' % turn), [reply])],
        [Event("narration", "Rain drums on the roof.")] * events,
        archived=turn,
        chapters=chapters,
    )


def contents(root):
    return {path: path.read_bytes() for path in root.rglob("*") if path.is_file() and path.suffix != ".lock"}
