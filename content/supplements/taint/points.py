"""Shadowlands Points, and what follows from their number: Taint Rank and the degree of infection."""

from content.abilities.shapes import DORMANT, taint
from engine.ability import Ability
from engine.character import advantages
from engine.character.effects import place
from engine.character.sheet import Character, Effect
from engine.game import Game
from engine.ledger import Ledger
from engine.terms import RINGS
from engine.words import count

POINTS_TO_A_RANK = 10
DEGREE_BY_RINGS_BELOW = (0, 1, 2, 2, 3, 4)
DEGREES = ("", "passive infection", "active infection", "deadly infection", "the embrace of the dark")
SLIVER = "corrupted-jade"
FEW_SLIVERS = 3

tally = Ability("effect", "Taint tally", unlisted=True)


def counter(game: Game, who: Character, name: str) -> Effect:
    """One of the numbers that these rules keep about someone."""
    return who.effect(tally.id, name) or place(game, who, Effect(tally.id, detail=name, until="never"))


def counted(who: Character, name: str) -> int:
    return kept.amount if (kept := who.effect(tally.id, name)) else 0


def due(game: Game, who: Character, name: str, days: int) -> bool:
    """Counts a day, and says whether it completes the interval."""
    waited = counter(game, who, name)
    waited.amount = (waited.amount + 1) * (waited.amount + 1 < days)
    return not waited.amount


def marks(who: Character) -> list[str]:
    return [name for name in who.abilities if name.startswith("shadowlands-taint")]


def points(who: Character) -> int:
    """A core rule that gives the disadvantage has raised the points to the next rank."""
    return max(counted(who, "points"), POINTS_TO_A_RANK * len(marks(who)))


def rank(who: Character) -> int:
    return points(who) // POINTS_TO_A_RANK


def degree(who: Character) -> int:
    level = rank(who)
    return DEGREE_BY_RINGS_BELOW[sum(ring < level for ring in who.rings.values())]


def in_remission(who: Character) -> bool:
    return bool(who.effect(DORMANT, "tea"))


def symptoms(who: Character) -> int:
    """The degree that shows. The Shadowlands' own creatures are past suffering from it."""
    return 0 if in_remission(who) or "shadowlands" in who.nature else degree(who)


def carried(who: Character, kind: str) -> int:
    return sum(item.count for item in who.gear if item.kind == kind and item.usable)


def gain(game: Game, who: Character, reason: str, amount: int, *more: tuple[str, int]) -> None:
    ledger = Ledger("Shadowlands Points", [line for line in ((reason, amount), *more) if line[1]])
    if ledger.total <= 0:
        return
    if slivers := carried(who, SLIVER):
        ledger.add("corrupted jade", 1 + (slivers > FEW_SLIVERS))
    total = points(who) + ledger.total
    counter(game, who, "points").amount = total
    game.tell(
        "harm", "{a} {a:gain} {n} ({reason}), and now {a:have} {total}.", (ledger,), not who.player,
        a=who, n=count(ledger.total, "Shadowlands Point"), reason=reason, total=total,
    )  # fmt: skip
    while len(marks(who)) < min(len(RINGS), total // POINTS_TO_A_RANK):
        taint(game, who, min(RINGS, key=who.rings.__getitem__))


def shed(game: Game, who: Character, reason: str, amount: int) -> int:
    """Returns how many there were to lose."""
    if amount := min(amount, points(who)):
        left = points(who) - amount
        counter(game, who, "points").amount = left
        told = count(amount, "Shadowlands Point")
        game.tell("rule", "{a} {a:shed} {n} ({reason}).", a=who, n=told, reason=reason)
        for name in marks(who)[left // POINTS_TO_A_RANK :]:
            advantages.lose(game, who, name)
    return amount


def band(game: Game) -> list[Character]:
    return [who for name in game.world.party + game.world.companions if not (who := game[name]).dead]
