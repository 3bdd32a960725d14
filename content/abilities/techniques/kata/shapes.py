"""What several kata share."""

from engine.ability import Held
from engine.character.harm import weapon_blow
from engine.character.sheet import Character, Fit, Item
from engine.checks.check import Check
from engine.terms import Skill

ATTACKS = Fit(tags=("attack",))


def narrate(me: Held, other: Character | None = None, outcome: str = "", weapon: Item | None = None) -> None:
    """Tells the kata's own phrase, with {a} its user, {b} the other and {w} the weapon."""
    template = me.game.phrase(f"kata.{me.id}{outcome}")
    me.game.tell("action", template, a=me.owner, b=other or me.owner, w=weapon.name if weapon else "")


def attacking_with(check: Check, skills: tuple[Skill, ...], *families: str) -> Item | None:
    """The weapon, if this is an Attack in a fight with one of these skills and, if any are named, families."""
    weapon = check.attempt.item
    if not (
        weapon and check.skill in skills and "attack" in check.tags and check.actor.side and check.targets
    ):
        return None
    return weapon if not families or check.game.catalogue.gear[weapon.kind].family in families else None


def base_damage(me: Held, target: Character, weapon: Item) -> int:
    return weapon_blow(me.game, me.owner, target, weapon).damage.total
