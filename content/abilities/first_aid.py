"""The actions that end conditions."""

from engine import hooks
from engine.ability import Ability, Held
from engine.character.conditions import cure
from engine.character.sheet import Character
from engine.checks.check import Attempt
from engine.checks.moves import Deed, Menu, Move
from engine.terms import RINGS, Ring

TENDING = frozenset({"support", "healing", "blood", "hands"})
# The Medicine check for each condition: ring, TN, the deed, and its worth.
REMEDIES: dict[str, tuple[Ring, int, str, float]] = {
    "dying": ("air", 3, "Keep {who} alive", 14.0),
    "suffocating": ("air", 3, "Clear {whose} airway", 7.0),
    "bleeding": ("earth", 2, "Stop {whose} bleeding", 2.5),
    "unconscious": ("fire", 2, "Bring {who} round", 0.5),
}


@Ability("rule", "First aid").on(hooks.MOVES)
def first_aid(me: Held, menu: Menu) -> None:
    """Anyone within a sword's length can treat Bleeding, Dying, Suffocating or Unconsciousness with a Medicine check."""
    actor = me.owner
    if actor.kind == "minion" or actor.nature:
        return
    for patient in (actor, *menu.friends):
        for effect in patient.effects:
            if effect.id in REMEDIES and patient.kind != "minion":
                _remedy(menu, patient, effect.id)
    if actor.effect("burning"):
        attempt = Attempt(
            me.game,
            actor,
            "fitness",
            2,
            tags=frozenset({"movement", "support", "fire"}),
            basis="the flames",
            tn_by_ring={"water": 1, "air": 4},
        )
        _offer(menu, actor, "burning", "Smother the flames", 8.0, attempt, RINGS, None)
    if actor.effect("enraged") and actor.player:
        attempt = Attempt(
            me.game, actor, "meditation", 3, tags=frozenset({"support", "patience"}), basis="the rage"
        )
        _offer(menu, actor, "enraged", "Master your rage", 0.3, attempt, ("void",), None)


def _remedy(menu: Menu, patient: Character, condition: str) -> None:
    ring, tn, deed, worth = REMEDIES[condition]
    if (place := menu.place_for(patient, 0, 1)) is not None:
        if patient is menu.actor:
            label = deed.format(who="yourself", whose="your own")
        else:
            label = deed.format(who=patient.called, whose=f"{patient.called}'s")
        attempt = Attempt(
            menu.game, menu.actor, "medicine", tn, targets=(patient,), tags=TENDING, basis=condition.title()
        )
        _offer(
            menu,
            patient,
            condition,
            label,
            worth if patient.able or condition != "bleeding" else 0.3,
            attempt,
            (ring,),
            place,
        )


def _offer(
    menu: Menu,
    patient: Character,
    condition: str,
    label: str,
    worth: float,
    attempt: Attempt,
    rings: tuple[Ring, ...],
    place: int | None,
) -> None:
    name = f"cure-{condition}:{patient.id}"

    async def effect(deed: Deed) -> None:
        if deed.success:
            cure(deed.game, patient, condition)
            return
        deed.game.tell("action", "{a} {a:try}, but it does no good.", a=deed.actor)
        if not deed.actor.side:
            deed.actor.used[name] = "scene"

    if name not in menu.actor.used:
        menu.add(
            Move(
                name,
                label,
                worth=worth,
                attempt=attempt,
                action="cure",
                effect=effect,
                rings=rings,
                step=place,
            )
        )
