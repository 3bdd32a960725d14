"""Every point at which an ability can take part in a rule.

A hook is run for one character, and reaches whatever they hold: abilities, effects, the qualities of
their gear, the terrain they stand in and the campaign's rules, in that order.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Generic, TypeVar

if TYPE_CHECKING:
    from engine.character.advancement import Advance
    from engine.character.conditions import Affliction
    from engine.character.critical import Critical
    from engine.character.harm import Blow, Fall
    from engine.character.honor import Award
    from engine.character.sheet import Character
    from engine.character.stats import Figure
    from engine.character.strife import Strain
    from engine.character.weapons import Reach
    from engine.checks.check import Check
    from engine.checks.d10 import Result, Roll
    from engine.checks.moves import Deed, Menu, Move
    from engine.checks.spending import Spending
    from engine.conflict.field import Stride
    from engine.conflict.turn import Turn
    from engine.ledger import Ledger

S = TypeVar("S")


class Query(Generic[S]):
    """Pure. A handler may change its subject and nothing else, since previews run it freely."""


class Trigger(Generic[S]):
    """A handler may pause and change the world."""


# A check, in order. All but TARGETED and SYMBOLS are run for the one who makes it.
MAKING: Query[Check] = Query()
TARGETED: Query[Check] = Query()
ROLLED: Trigger[Check] = Trigger()  # After rerolls, before dice are kept.
KEPT: Trigger[Check] = Trigger()  # Before explosions.
SYMBOLS: Trigger[Check] = Trigger()  # For everyone present, before symbols are counted.
SPENDS: Query[Spending] = Query()
SUCCEEDING: Trigger[Check] = Trigger()  # Bonus successes can still be added.
FAILING: Trigger[Check] = Trigger()  # It can still be given a `retry`.
CHECKED: Trigger[Check] = Trigger()  # Its effects are resolved.

# Roll & Keep, for the one who rolls.
ROLLING_D10: Query[Roll] = Query()
ROLLED_D10: Trigger[Result] = Trigger()

# Actions.
MOVES: Query[Menu] = Query()  # Add to the menu.
LIMITS: Query[Menu] = Query()  # Disable or price what is on it.
COMPELLING: Query[Menu] = Query()  # Insist on some of what the limits have left.
TALKING: Query[tuple[Character, list[Move]]] = Query()  # Add to what can be said to this person.
DECLARED: Trigger[Deed] = Trigger()  # For everyone present, before any check.
ACTED: Trigger[Deed] = Trigger()  # For everyone present.
MOVING: Trigger[Stride] = Trigger()  # For the mover, who can be stopped.
MOVED: Trigger[Stride] = Trigger()  # For everyone present.

# Numbers.
STAT: Query[Figure] = Query()
INITIATIVE: Query[Ledger] = Query()  # Any line in it takes the place of what assessment would give.
QUICKNESS: Query[Ledger] = Query()  # Adds to initiative, however that is set.
ADVANCING: Query[list[Advance]] = Query()  # What XP could buy, any of which can be barred.
REACH: Query[Reach] = Query()
STANDING: Query[Award] = Query()
STANDING_CHANGED: Trigger[Award] = Trigger()

# What a rule keeps track of, as headings and words for a hero's sheet.
SHEET: Query[list[tuple[str, str]]] = Query()

# Strife.
CAUSING_STRIFE: Query[Strain] = Query()
FEELING_STRIFE: Query[Strain] = Query()  # Removal too, as a negative amount.
STRAINED: Trigger[Strain] = Trigger()
COMPOSURE_BROKEN: Trigger[Character] = Trigger()
OUTBURST: Trigger[Character] = Trigger()

# Harm.
HITTING: Query[Blow] = Query()  # For the attacker.
HIT: Query[Blow] = Query()  # For the target.
BLOW_COMING: Trigger[Blow] = Trigger()  # For the target, who may pass it on.
BLOW_DEALT: Trigger[Blow] = Trigger()  # For the attacker.
BLOW_TAKEN: Trigger[Blow] = Trigger()
FALLING: Trigger[Fall] = Trigger()
SEVERITY: Query[Critical] = Query()  # For attacker and target.
INFLICTING: Trigger[Critical] = Trigger()
CRITICAL_COMING: Trigger[Critical] = Trigger()  # For the target, who may put it off.
CRITICAL_DEALT: Trigger[Critical] = Trigger()
CONDITION_COMING: Trigger[Affliction] = Trigger()
CONDITION_GAINED: Trigger[Affliction] = Trigger()
DEATH_COMING: Trigger[Affliction] = Trigger()
KILLED: Trigger[Character] = Trigger()  # For the killer.

# Armies.
RALLYING: Query[Ledger] = Query()  # For a commander whose army sheds Panic.

# Time.
TURN_START: Trigger[Turn] = Trigger()
TURN_END: Trigger[Turn] = Trigger()
ROUND_START: Trigger[None] = Trigger()
ROUND_END: Trigger[None] = Trigger()
CONFLICT_END: Trigger[None] = Trigger()  # Everyone still stands where they stood.
SCENE_START: Trigger[None] = Trigger()  # Its opening has been told.
SCENE_END: Trigger[None] = Trigger()
NIGHT: Trigger[None] = Trigger()
CHAPTER_XP: Query[Ledger] = Query()  # For each hero, as a chapter closes.
