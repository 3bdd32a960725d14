"""Steps rules by hand, commits between flows, and replays answers to load or undo."""

from collections.abc import Callable, Coroutine, Mapping
from typing import Any

import msgspec

from engine.flow import snapshots
from engine.flow.decision import Decision, Refusal
from engine.flow.event import Event
from engine.flow.record import Answer, Checkpoint, Reply
from engine.game import Game
from engine.world import World

Flow = Coroutine[Decision[Any], Answer, None]
Step = Callable[[Game], Coroutine[Any, Any, None]]
Tactics = Callable[[Game, Decision[Any]], Answer]

Asides = Mapping[str, Callable[[Game, str], None]]  # Each raises Refusal before it changes anything.
UNDO_DEPTH = 30  # Snapshots kept. Each holds at least one of the player's answers.

_encode = msgspec.json.Encoder().encode
_decode = msgspec.json.Decoder(World).decode


class Driver:
    """Runs `step` again and again, until a player must answer or the story has ended."""

    def __init__(
        self,
        game: Game,
        step: Step,
        tactics: Tactics,
        *,
        depth: int = UNDO_DEPTH,
        asides: Asides | None = None,
    ) -> None:
        """`depth` is 1 for a game that is saved but has no undo, and 0 for one that is never saved."""
        self.game = game
        self.step = step
        self.tactics = tactics
        self.depth = depth
        self.asides = asides or {}
        self.decision: Decision[Any] | None = None
        self.checkpoints: list[Checkpoint] = []
        self.answered = 0
        self._flow: Flow | None = None
        self._snapshot = b""
        self._replies: list[Reply] = []
        self._earlier = 0  # Events handed out so far.

    @property
    def told(self) -> int:
        return self._earlier + len(self.game.events)

    def start(self) -> list[Event]:
        self._run(None)
        return self._hand_out()

    def answer(self, answer: Answer, *, planned: bool = False) -> list[Event]:
        """A `planned` answer was agreed to along with the last one, and is undone with it."""
        if self.decision is None:
            raise Refusal("The story has ended.")
        if answer.aside:
            asked, told = self.decision, self.told
            self.asides[answer.aside](self.game, answer.words)
            self._replies.append(Reply(asked.kind, asked.owner.id, asked.source, answer, True, told))
        else:
            self.decision.validate(answer)
            self._run(answer, planned)
        return self._hand_out()

    def restore(self, checkpoints: list[Checkpoint], told: int) -> tuple[int, bool]:
        """Returns how many told events still stand, and whether every answer still fitted.

        Call `resume` next.
        """
        if self._flow:
            self._flow.close()
        last = checkpoints[-1]
        self.game.enter(_decode(snapshots.whole([last], 0)))
        self.checkpoints = snapshots.up_to(checkpoints, len(checkpoints) - 1)
        self._flow = self.decision = None
        self._begin()
        self._send(None)
        faithful = True
        for reply in last.replies:
            if not self._replay(reply):
                told, faithful = reply.told, False
                break
            self._replies.append(reply)
        self.game.events.clear()
        self._earlier = told
        return told, faithful

    def resume(self) -> list[Event]:
        self._run(None)
        return self._hand_out()

    def undo(self) -> int:
        """Takes back the players' last answer, and returns how many told events still stand."""
        if self.depth > 1:
            for place in reversed(range(len(self.checkpoints))):
                replies = self.checkpoints[place].replies
                for last in reversed(range(len(replies))):
                    if replies[last].by_player:
                        *earlier, kept = snapshots.up_to(self.checkpoints, place + 1)
                        shorter = [*earlier, Checkpoint(kept.snapshot, replies[:last])]
                        return self.restore(shorter, replies[last].told)[0]
        raise Refusal(
            "There is nothing to undo." if self.depth > 1 else "This campaign is played without undo."
        )

    def _replay(self, reply: Reply) -> bool:
        asked = self.decision
        if not asked or (asked.kind, asked.owner.id, asked.source) != (reply.kind, reply.owner, reply.source):
            return False
        try:
            if reply.answer.aside:
                self.asides[reply.answer.aside](self.game, reply.answer.words)
                return True
            asked.validate(reply.answer)
        except Refusal:
            return False
        self._send(reply.answer)
        return True

    def _run(self, answer: Answer | None, planned: bool = False) -> None:
        while True:
            asked = self.decision
            if asked is None:
                self._begin()
                if self.game.world.ended:
                    break
            else:
                if answer is None:
                    if asked.owner.player:
                        break
                    answer = self.tactics(self.game, asked)
                self.answered += 1
                if self.depth:
                    owner = asked.owner
                    self._replies.append(
                        Reply(
                            asked.kind,
                            owner.id,
                            asked.source,
                            answer,
                            owner.player and not planned,
                            self.told,
                        )
                    )
            self._send(answer)
            answer = None
        self._keep()

    def _begin(self) -> None:
        self._flow = None if self.game.world.ended else self.step(self.game)
        if self.depth:
            self._snapshot = _encode(self.game.world)
            self._replies = []

    def _send(self, answer: Answer | None) -> None:
        try:
            self.decision = self._flow.send(answer) if self._flow else None  # type: ignore[arg-type]
        except StopIteration:
            self.decision = self._flow = None

    def _keep(self) -> None:
        """Only a flow that stops for a player is worth compressing and keeping."""
        if self.depth and not (self.checkpoints and self.checkpoints[-1].replies is self._replies):
            if self.checkpoints and self.depth > 1:
                self.checkpoints[-1] = snapshots.as_difference(self.checkpoints[-1], self._snapshot)
            self.checkpoints.append(Checkpoint(snapshots.packed(self._snapshot), self._replies))
            del self.checkpoints[: -self.depth]

    def _hand_out(self) -> list[Event]:
        events, self.game.events = self.game.events, []
        self._earlier += len(events)
        return events
