"""What the schools' abilities share."""

from engine import hooks
from engine.ability import Ability, Held
from engine.character.sheet import Effect
from engine.checks.check import LOWEST_TN, Check
from engine.checks.moves import Menu
from engine.dice.faces import face
from engine.game import Slot

OPPORTUNITY = face("ring", "opportunity")
UNASKED = -3.0  # A worth that is never suggested outside a conflict.


def school_ability(name: str, *, reaction: bool = False) -> Ability:
    return Ability("school-ability", name, reaction=reaction)


def capstone(name: str, *, reaction: bool = False) -> Ability:
    return Ability("capstone", name, rank=6, reaction=reaction)


def tell(me: Held, moment: str = "", **slots: Slot) -> None:
    """The ability's own line, in which {a} is its user."""
    key = f"school.{me.id}.{moment}" if moment else f"school.{me.id}"
    me.game.tell("action", me.game.phrase(key), (), False, a=me.owner, **slots)


def void_price(me: Held) -> float:
    """In wounds. The last point is the parry."""
    return 1.5 if me.owner.void_points > 1 else 3.0


def ease_once(me: Held, check: Check, how: str = "") -> bool:
    """Offers to lower the TN by the school rank, once a scene, and returns whether that is taken."""
    rank = me.owner.rank
    # Effects and targets have yet to add to the TN.
    if check.tn.total <= LOWEST_TN and not (me.owner.effects or check.targets or check.attempt.concealed):
        return False
    if taken := check.boost(me.id, f"{me.name}{how and ': '}{how} (TN −{rank})", per="scene"):
        check.tn.add(me.name, -rank)
    return taken


def invoke(me: Held, menu: Menu, name: str) -> None:
    """Offers an invocation to someone who does not know it, unless something else has."""
    invocation = me.game.catalogue.abilities[name]
    if (
        invocation.kind != "invocation"
        or name in me.owner.abilities
        or any(move.action == name for move in menu.moves)
    ):
        return
    for hook, handler in invocation.handlers:
        if hook is hooks.MOVES:
            handler(Held(me.game, me.owner, invocation, Effect("")), menu)
