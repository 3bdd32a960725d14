"""A situation or a plot, with what the director needs to know of it at a glance."""

from dataclasses import dataclass
from functools import cached_property
from hashlib import blake2b

import msgspec

from engine.flow.streams import noise
from engine.record import each
from engine.story.script import Cue, Outcome, Script
from engine.story.walking import every_outcome


@dataclass(eq=False)
class Story:
    script: Script

    @cached_property
    def cue(self) -> Cue:
        assert self.script.cue, "a story is checked for its cue when it loads"
        return self.script.cue

    @cached_property
    def key(self) -> str:
        """Changes with any word of it, so that a campaign can keep the version that it began."""
        return blake2b(msgspec.json.encode(self.script), digest_size=8).hexdigest()

    @cached_property
    def number(self) -> int:
        return noise(self.script.id)

    @cached_property
    def kinds(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(scene.kind for scene in self.script.scenes.values()))

    @cached_property
    def tags(self) -> frozenset[str]:
        scenes = self.script.scenes.values()
        return frozenset(
            tag for scene in scenes for choice in scene.choices if choice.check for tag in choice.check.tags
        )

    @cached_property
    def enemies(self) -> frozenset[str]:
        """The parts that may fight the heroes."""
        return frozenset(
            name
            for scene in self.script.scenes.values()
            if scene.kind in ("skirmish", "duel")
            for name in scene.foes
        )

    @cached_property
    def removes(self) -> frozenset[str]:
        """The parts that it may kill, send away or change for good."""
        outcomes: list[Outcome] = list(every_outcome(self.script))
        slain = [name for scene in self.script.scenes.values() if scene.slain for name in scene.foes]
        return frozenset(
            [
                *slain,
                *(
                    name
                    for outcome in outcomes
                    for name in (*each(outcome.dies), *each(outcome.departs), *outcome.becomes)
                ),
            ]
        )
