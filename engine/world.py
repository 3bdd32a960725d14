"""The whole saved state of a game."""

from typing import Literal

from msgspec import Struct, field

from engine.character.sheet import Character
from engine.conflict.state import Conflict
from engine.flow.streams import Streams
from engine.story.past import Past
from engine.story.progress import Progress
from engine.story.province import Omen, Province


class World(Struct, omit_defaults=True):
    streams: Streams
    characters: dict[str, Character]
    party: list[str]  # The heroes.
    position: str = "between"  # The state of the scene machine.
    companions: list[str] = []
    present: list[str] = []  # Everyone in this scene, the heroes first.
    progress: Progress = field(default_factory=Progress)
    conflict: Conflict | None = None
    province: Province | None = None  # Only an endless campaign has one.
    # An adventure's own: it has troubles, factions and armies, but no director.
    march: Province | None = None
    past: Past = field(default_factory=Past)
    rules: list[str] = []  # Abilities that everyone has.
    real_dice: Literal["", "heroes", "all"] = ""  # Whose rolls are made on the table and typed in.
    omen: Omen | None = None  # The oracle's last answer, until it is kept.
    heard: list[int] = []  # A mark for each line lately used in reply to plain words.
    # Typed lines are read clause by clause. Without this, a flow saved by an older version replays as it was played.
    by_clause: bool = False
    staged: list[str] = []  # What the next dice will show: "success", or for one kind of die "ring:success".

    @property
    def ended(self) -> bool:
        return self.position == "ended"
