"""What is saved about a province's armies and estates, for the optional rules that use them."""

from typing import Literal

from msgspec import Struct

Tenure = Literal["held", "contested", "occupied", "razed"]


class Force(Struct, omit_defaults=True, eq=False):
    name: str
    garrison: int  # Its full strength.
    troops: int  # Those who are fit to fight.
    wounded: list[tuple[int, int]] = []  # The day on which they will be well, and how many they are.
    traits: dict[str, int] = {}  # Whatever else a rule knows about it.


class War(Struct, omit_defaults=True):
    enemy: Force
    general: str  # The name of the enemy's.
    profile: str
    since: int  # The day of its beginning, or of its last battle.
    stage: Literal["invasion", "occupation", "expedition", "truce"] = "invasion"
    leader: str = ""  # The enemy's general, if a story has cast one.


class Holding(Struct, omit_defaults=True):
    name: str
    income: int  # Koku a month.
    treasury: int = 0
    streak: int = 0  # Booms in a row, or below 0, busts.
    omen: int = 0  # Above 0 a story has made next month a boom, and below 0 a bust.
    ruined: int = 0  # Months until it recovers from being razed.
    tribute: int = 0  # Months for which it still occupies a district of the neighbours'.


class Realm(Struct, omit_defaults=True):
    army: Force
    holding: Holding | None = None
    war: War | None = None
    truce: int = 0  # The day until which there will be no invasion.
    won: bool = False  # The last battle.
    margin: int = 0  # By how much it was won or lost.
    captain: str = ""  # The garrison's, if a story has cast one.
