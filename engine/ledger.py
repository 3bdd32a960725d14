"""A number, kept as the list of reasons for it."""

from msgspec import Struct


class Ledger(Struct, array_like=True, gc=False):
    title: str
    lines: list[tuple[str, int]]

    def add(self, source: str, amount: int) -> None:
        self.lines.append((source, amount))

    def clamp(self, low: int, high: int | None = None) -> None:
        """Limits go in as lines too, so the lines always add up."""
        total = self.total
        if total < low:
            self.lines.append((f"never below {low}", low - total))
        elif high is not None and total > high:
            self.lines.append((f"never above {high}", high - total))

    def set(self, source: str, total: int) -> None:
        self.lines.append((source, total - self.total))

    def copy(self) -> "Ledger":
        return Ledger(self.title, self.lines[:])

    @property
    def total(self) -> int:
        if len(self.lines) == 1:
            return self.lines[0][1]
        total = 0
        for _, amount in self.lines:
            total += amount
        return total

    def __str__(self) -> str:
        parts = [
            f"{amount if not place else format(amount, '+')} {source}"
            for place, (source, amount) in enumerate(self.lines)
        ]
        return f"{self.title} {self.total}: " + (", ".join(parts) or "nothing adds to it")
