"""The year of Rokugan: twelve months of 28 days, beginning with spring."""

from engine.terms import SEASONS, Season

MONTHS = (
    "Hare",
    "Dragon",
    "Serpent",
    "Horse",
    "Goat",
    "Monkey",
    "Rooster",
    "Dog",
    "Boar",
    "Rat",
    "Ox",
    "Tiger",
)
MONTH = 28
YEAR = MONTH * len(MONTHS)


def season(day: int) -> Season:
    return SEASONS[(day - 1) % YEAR // (3 * MONTH)]


def date(day: int) -> str:
    month, days = divmod((day - 1) % YEAR, MONTH)
    return f"day {days + 1} of the {MONTHS[month]}, {season(day)}"
