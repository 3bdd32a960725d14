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
# One to a month, each on the day of the full moon.
FESTIVALS = (
    "Cherry Blossom", "Rice Planting", "Iris", "Chrysanthemum", "Star", "Bon",
    "Moon Viewing", "Harvest", "Maple", "First Snow", "Longest Night", "Bean Throwing",
)  # fmt: skip
FULL_MOON = 15
WEEK, MONTH = 7, 28
YEAR = MONTH * len(MONTHS)


def season(day: int) -> Season:
    return SEASONS[(day - 1) % YEAR // (3 * MONTH)]


def festival_within(day: int, nights: int) -> str:
    """The one that falls on this day or in so many nights after it, if any does."""
    wait = (FULL_MOON - day) % MONTH
    return f"{FESTIVALS[(day + wait - 1) % YEAR // MONTH]} Festival" if wait <= nights else ""


def date(day: int) -> str:
    month, days = divmod((day - 1) % YEAR, MONTH)
    return f"day {days + 1} of the {MONTHS[month]}, {season(day)}"
