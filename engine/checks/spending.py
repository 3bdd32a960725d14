"""The menu of ways to spend opportunity, as abilities and actions add to it."""

from __future__ import annotations

from collections.abc import Awaitable, Callable, Sequence
from typing import TypeVar

from engine.character.sheet import Character
from engine.checks.check import Check
from engine.flow.decision import Option, Way

T = TypeVar("T")
Done = Awaitable[None] | object  # A spend may pause, or not.


class Offer(Option):
    cost: int = 1  # For each time it is taken.
    repeated: bool = False  # Its ways are how many times to take it.
    # Given the way, says what to record as spent, how many times it is taken, and what that does.
    take: Callable[[str], tuple[str, int, Callable[[], Done]]] | None = None

    def pay(self, check: Check, way: str) -> Callable[[], Done]:
        """Takes its price from the check, and returns what it does."""
        assert self.take
        name, times, apply = self.take(way)
        check.opportunities -= times * self.cost
        check.spent[name] = times
        return apply


class Spending:
    """Nothing that cannot be afforded or has been done already gets onto the menu."""

    def __init__(self, check: Check) -> None:
        self.check = check
        self.game = check.game
        self.actor = check.actor
        self.offers: list[Offer] = []
        self._named: set[str] = set()
        self.rate = 1  # Another ring's spends cost double.

    def once(self, name: str, label: str, apply: Callable[[], Done], worth: float, cost: int = 1) -> None:
        if self._open(name, cost):
            self.offers.append(
                Offer(name, label, worth=worth, cost=cost * self.rate, take=lambda _: (name, 1, apply))
            )

    def each(
        self, name: str, label: str, apply: Callable[[int], Done], worth: float, most: int = 9, cost: int = 1
    ) -> None:
        """A spend that can be taken several times over; `worth` is for each."""
        if most <= 0 or not self._open(name, cost):
            return
        most = min(most, self.check.opportunities // (cost * self.rate))
        ways = (
            [Way(f"x{times}", f"×{times}", worth * (times - 1)) for times in range(1, most + 1)]
            if most > 1
            else []
        )

        def take(way: str) -> tuple[str, int, Callable[[], Done]]:
            times = int(way[1:] or 1)
            return name, times, lambda: apply(times)

        self.offers.append(
            Offer(name, label, worth=worth, ways=ways, cost=cost * self.rate, take=take, repeated=True)
        )

    def among(
        self,
        name: str,
        label: str,
        choices: Sequence[tuple[str, str, T]],
        apply: Callable[[T], Done],
        worth: float | Callable[[T], float],
        cost: int = 1,
        again: bool = True,
    ) -> None:
        """One of several things, each as (id, words, value), whose words finish the label.

        With `again`, each can be had in turn.
        """
        if not self._open(name, cost):
            return
        values = {way: value for way, _, value in choices}
        ways = [
            Way(way, words, worth(value) if callable(worth) else worth)
            for way, words, value in choices
            if f"{name}:{way}" not in self.check.spent
        ]

        def take(way: str) -> tuple[str, int, Callable[[], Done]]:
            return f"{name}:{way}" if again else name, 1, lambda: apply(values[way])

        if ways:
            self.offers.append(Offer(name, label, ways=ways, cost=cost * self.rate, take=take))

    def _open(self, name: str, cost: int) -> bool:
        """Two rules that offer the same effect share its name, and the first to offer it stands."""
        if cost * self.rate > self.check.opportunities or name in self.check.spent or name in self._named:
            return False
        self._named.add(name)
        return True

    def aim(
        self, name: str, label: str, targets: Sequence[Character], apply: Callable[[Character], Done],
        worth: float | Callable[[Character], float], cost: int = 1, again: bool = True,
    ) -> None:  # fmt: skip
        if targets:
            self.among(
                name,
                label,
                [(who.id, "yourself" if who is self.actor else who.called, who) for who in targets],
                apply,
                worth,
                cost,
                again,
            )

    @property
    def exposed(self) -> list[Character]:
        """The check's targets that opportunity can inflict something on."""
        return [target for target in self.check.targets if self.check.can_afflict(target)]
