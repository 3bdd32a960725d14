"""A question that a rule waits on. Players, bots and NPC tactics all answer these."""

from __future__ import annotations

from collections.abc import Callable, Generator, Sequence
from typing import TYPE_CHECKING, Any, Generic, NamedTuple, TypeVar

from msgspec import Struct

from engine.flow.record import Answer

if TYPE_CHECKING:
    from engine.character.sheet import Character
    from engine.checks.check import Attempt, Check
    from engine.dice.faces import Die, Face


class Refusal(Exception):
    """Something a player asked for cannot be done. The message says why, and nothing has changed."""


class Way(NamedTuple):
    """One way to take an option: a stance, an amount or a target."""

    id: str
    label: str
    worth: float = 0.0
    odds: float | None = None  # For a roll that is no check.


class Extra(Struct, frozen=True, gc=False):
    """Something that can go with an option, chosen in the same breath."""

    id: str
    label: str
    void_points: int = 0
    worth: float = 0.0


class Option(Struct):
    id: str
    label: str
    note: str = ""
    # A rough value to its owner, in wounds, for tactics that know nothing else about it.
    worth: float = 0.0
    disabled: str = ""
    ways: Sequence[Way] = ()
    extras: Sequence[Extra] = ()
    attempt: Attempt | None = None  # The check it leads to. Its ways, if any, are rings.
    odds: float | None = None  # For a roll that is no check.
    face: Face | None = None
    void_points: int = 0  # Its price.
    negates: int = 0  # Strife that it takes off the check under way.

    def check(self, way: str = "", extras: Sequence[str] = ()) -> Check | None:
        return self.attempt.work_out(way, extras) if self.attempt else None

    def all_extras(self, way: str = "") -> list[Extra]:
        check = self.check(way)
        return [*(check.boosts if check else ()), *self.extras]


OptionT = TypeVar("OptionT", bound=Option)


class Listener(NamedTuple):
    """Lets a decision be answered in the player's own words, in place of an option."""

    hint: str
    read: Callable[[str], object] = str  # Raises Refusal for words that will not do. It changes nothing.
    numbers: bool = False  # Typed numbers are words too, and never an option's number.
    # For words that it is unsure of, the labels of all that is legal; otherwise none.
    doubt: Callable[[str], Sequence[str]] | None = None
    dice: Sequence[Die] = ()  # Those whose faces it wants, in order.


class Decision(Struct, Generic[OptionT]):
    kind: str
    owner: Character
    prompt: str
    options: Sequence[OptionT]
    min: int = 1
    max: int = 1
    source: str = ""  # The rule or scene that asks.
    check: Check | None = None  # The check under way, if any.
    warning: str = ""
    listener: Listener | None = None
    secret: bool = False  # Another player at the same keyboard must not see the answer.
    advice: Answer | None = None  # Takes the place of whatever tactics would answer.

    def __await__(self) -> Generator[Decision[Any], Answer, Answer]:
        return self.only_answer() or (yield self)

    def only_answer(self) -> Answer | None:
        legal = []
        for option in self.options:
            if not option.disabled:
                legal.append(option)
                if len(legal) > self.min:
                    return None
        if self.listener and self.listener.numbers:
            return None
        if len(legal) != 1:
            return Answer(tuple(option.id for option in legal))
        option = legal[0]
        way = option.ways[0].id if option.ways else ""
        return None if len(option.ways) > 1 or option.all_extras(way) else Answer((option.id,), way)

    def option(self, option_id: str) -> OptionT:
        for option in self.options:
            if option.id == option_id:
                return option
        raise Refusal(f"There is no option {option_id!r}.")

    def validate(self, answer: Answer) -> None:
        if answer.words:
            if not self.listener or answer.choose:
                raise Refusal("This cannot be answered in words.")
            self.listener.read(answer.proposal or answer.words)
            return
        chosen = [self.option(option_id) for option_id in answer.choose]
        for option in chosen:
            if option.disabled:
                raise Refusal(f"“{option.label}” is not possible: {option.disabled}.")
        if len(chosen) > 1 and len(set(answer.choose)) < len(chosen):
            raise Refusal("Each option can be chosen only once.")
        if not self.min <= len(chosen) <= self.max:
            wanted = f"exactly {self.min}" if self.min == self.max else f"from {self.min} to {self.max}"
            raise Refusal(f"Choose {wanted}, not {len(chosen)}.")
        if len(chosen) == 1:
            self._validate_manner(chosen[0], answer)
        elif answer.way or answer.extras:
            raise Refusal("Nothing more can go with this answer.")

    def _validate_manner(self, option: Option, answer: Answer) -> None:
        ways = [way.id for way in option.ways] or [""]
        if answer.way not in ways:
            raise Refusal(f"“{option.label}” cannot be done with {answer.way!r}.")
        if not answer.extras:
            return
        offered = {extra.id: extra for extra in option.all_extras(answer.way)}
        for place, extra in enumerate(answer.extras):
            if extra not in offered or extra in answer.extras[:place]:
                raise Refusal(f"{extra!r} cannot go with “{option.label}”.")
        if (
            option.void_points + sum(offered[extra].void_points for extra in answer.extras)
            > self.owner.void_points
        ):
            raise Refusal(f"That takes more Void points than the {self.owner.void_points} left.")
