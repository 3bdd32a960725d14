"""Derived attributes and resistances."""

from msgspec import Struct

from engine import hooks
from engine.character.sheet import Character
from engine.game import Game
from engine.ledger import Ledger
from engine.terms import Stat, half

TITLES: dict[Stat, str] = {
    "resilience": "Resilience", "composure": "Composure", "focus": "Focus", "vigilance": "Vigilance",
    "physical": "Physical resistance", "supernatural": "Supernatural resistance", "pace": "Range bands a turn",
    "sight": "Range of sight through cover",
}  # fmt: skip
LARGE_SQUAD = 4


class Figure(Struct, gc=False):
    stat: Stat
    ledger: Ledger
    facing: Character | None = None  # Who it is being tested against, if anyone.
    boost: tuple[str, int] | None = None
    most: tuple[str, int] | None = None

    def add(self, source: str, amount: int) -> None:
        # Only the best effect that raises a resistance counts.
        if amount > 0 and self.stat in ("physical", "supernatural"):
            if not self.boost or amount > self.boost[1]:
                self.boost = (source, amount)
        else:
            self.ledger.add(source, amount)

    def limit(self, source: str, most: int) -> None:
        if not self.most or most < self.most[1]:
            self.most = (source, most)


def account(game: Game, who: Character, name: Stat, facing: Character | None = None) -> Ledger:
    ledger = Ledger(TITLES[name], [_base(game, who, name)])
    figure = game.ask(hooks.STAT, who, Figure(name, ledger, facing))
    if figure.boost:
        ledger.add(*figure.boost)
    if figure.most and ledger.total > figure.most[1]:
        ledger.set(*figure.most)
    if len(ledger.lines) > 1:
        ledger.clamp(0)
    return ledger


def stat(game: Game, who: Character, name: Stat, facing: Character | None = None) -> int:
    if not game.reaches(hooks.STAT, who):
        return _base(game, who, name)[1]
    return game.recall(account, who, name, facing).total


def _base(game: Game, who: Character, name: Stat) -> tuple[str, int]:
    if name in who.derived:
        if who.squad and name == "composure":
            return "as a squad", who.derived[name] * (3 if len(who.squad) >= LARGE_SQUAD else 2)
        return "by nature", who.derived[name]
    rings = who.rings
    match name:
        case "composure":
            return "(Earth + Fire) × 2", (rings["earth"] + rings["fire"]) * 2
        case "resilience":
            return "(Earth + Water) × 2", (rings["earth"] + rings["water"]) * 2
        case "focus":
            return "Air + Fire", rings["air"] + rings["fire"]
        case "vigilance":
            return "(Air + Water) ÷ 2", half(rings["air"] + rings["water"])
        case "pace":
            return "on foot", 2
        case "sight":
            return "by eye", 2
    if not (armor := who.armor):
        return "no armor", 0
    gear = game.catalogue.gear[armor.kind]
    return armor.name, ((gear.physical or 0) if name == "physical" else gear.supernatural) + (
        armor.refined == name
    )
