"""Rest, medical care and purification."""

from functools import partial

from engine.character.conditions import cure
from engine.character.gear import money
from engine.character.harm import heal
from engine.character.recovery import body_part, check_is_due, recovery, settle_recovery
from engine.character.sheet import Character, Effect
from engine.character.stats import stat
from engine.character.strife import remove_strife
from engine.checks.check import Attempt
from engine.checks.moves import Deed, Move
from engine.words import fill
from scenes.downtime.pastimes import CARE, IDLE, Pastimes
from scenes.downtime.venues import whereabouts

HEALING = frozenset({"healing", "support", "hands"})
TREATMENT_TN = 4
PHYSICIANS_FEE, PHYSICIANS_HELP = 30, 2  # In zeni, and in TN.
OFFERING = 20


def activities(menu: Pastimes) -> None:
    game, hero = menu.game, menu.actor
    if hero.strife or hero.wounds:
        note = f"sheds all strife, and heals {_nightly(hero)} wounds more than sleep alone"
        worth = 0.8 * min(_lasting_wounds(menu), _nightly(hero)) + relief(menu, hero.strife)
        menu.put(Move("rest", "Rest", note, worth, action="rest", effect=_rest), CARE)
    here = whereabouts(game, hero)
    for patient in (hero, *(friend for friend in menu.friends if whereabouts(game, friend) == here)):
        injuries = [effect for effect in patient.effects if effect.id == "injured"]
        for injury in injuries:
            _treat(menu, patient, injury)
        if menu.venue.physician and (injuries or patient.wounds):
            _physician(menu, patient, injuries[0] if injuries else None)
        if menu.venue.holy and patient.effect("afflicted"):
            _purification(menu, patient)
    for injury in hero.effects:
        if injury.id == "injured" and check_is_due(game, injury):
            _exercise(menu, injury)


def relief(menu: Pastimes, strife: int) -> float:
    """What shedding strife is worth. Other activities bring more, so it is best left to the last."""
    hero = menu.actor
    lasting = min(strife, max(0, hero.strife - hero.rings["water"]))
    pressing = menu.left == 1 or hero.strife >= stat(menu.game, hero, "composure") - 2
    return lasting * (0.6 if pressing else 0.1)


def _nightly(who: Character) -> int:
    return 2 * who.rings["water"]


def _lasting_wounds(menu: Pastimes) -> int:
    """Those that the nights still to come will not heal."""
    nights = menu.budget.nights - menu.game.world.progress.stay.nights
    return max(0, menu.actor.wounds - nights * _nightly(menu.actor))


async def _rest(deed: Deed) -> None:
    game, hero = deed.game, deed.actor
    game.tell("narration", game.phrase("rest"), a=hero)
    remove_strife(game, hero, hero.strife, "rest")
    heal(game, hero, _nightly(hero), "rest")
    cure(game, hero, "intoxicated")


def _treat(menu: Pastimes, patient: Character, injury: Effect) -> None:
    game, hero = menu.game, menu.actor

    async def effect(deed: Deed) -> None:
        key = "treat" if deed.success else "treat.miss"
        game.tell("narration", game.phrase(key), a=hero, part=body_part(injury))
        if deed.success:
            cure(game, patient, "injured", injury.detail)

    helpers = [friend for friend in menu.friends if friend is not patient and friend.able][:1]
    attempt = Attempt(
        game, hero, "medicine", TREATMENT_TN, targets=(patient,), tags=HEALING, basis="an injury", helpers=helpers
    )  # fmt: skip
    label = f"Treat your {injury.name}" if patient is hero else f"Treat {patient.called}'s {injury.name}"
    move = Move(f"treat:{patient.id}-{injury.detail}", label, "one try", 2.2, attempt=attempt, action="treat")
    move.effect, move.rings = effect, ("water",)
    menu.once(move, CARE)


def _exercise(menu: Pastimes, injury: Effect) -> None:
    game, hero = menu.game, menu.actor

    async def effect(deed: Deed) -> None:
        settle_recovery(game, hero, injury, mended=deed.success)

    attempt = recovery(game, hero, injury)
    label, note = f"Work the {injury.name} back into use", "once a week, and easier each time"
    move = Move(f"recover:{hero.id}-{injury.detail}", label, note, 3.0, attempt=attempt, action="recover")
    move.effect, move.rings = effect, (attempt.ring,)
    menu.put(move, CARE)


def _paid(menu: Pastimes, move: Move, fee: int) -> None:
    move.note = f"costs {money(fee)}; {move.note}"
    if menu.actor.zeni < fee:
        move.disabled = f"it costs {money(fee)}"
    menu.once(move, CARE)


def _physician(menu: Pastimes, patient: Character, injury: Effect | None) -> None:
    game, hero = menu.game, menu.actor

    async def effect(deed: Deed) -> None:
        hero.zeni -= PHYSICIANS_FEE
        game.tell("narration", game.phrase("physician"), a=patient)
        heal(game, patient, patient.wounds, "a physician")
        if injury and deed.rolled:
            settle_recovery(game, patient, injury, mended=deed.success)
        elif injury:
            injury.amount += PHYSICIANS_HELP

    label = "See a physician" if patient is hero else fill("Send for a physician for {a}", {"a": patient})
    move = Move(f"physician:{patient.id}", label, "heals every wound", action="physician", effect=effect)
    if injury and patient is hero:
        move.attempt = recovery(game, hero, injury)
        move.attempt.shifts = [*move.attempt.shifts, ("a physician's care", -PHYSICIANS_HELP)]
        move.note, move.worth = f"heals every wound, and may cure the {injury.name}", 4.0
        move.rings = (move.attempt.ring,)
    elif injury:
        move.note, move.worth = f"heals every wound, and saves the {injury.name} {PHYSICIANS_HELP} weeks", 0.5
    else:
        move.worth = 0.8 * _lasting_wounds(menu) - 2.0 if patient is hero else IDLE
    _paid(menu, move, PHYSICIANS_FEE)


def _purification(menu: Pastimes, patient: Character) -> None:
    label = "Be purified" if patient is menu.actor else fill("Have {a} purified", {"a": patient})
    move = Move(f"purify:{patient.id}", label, "ends every affliction", 7.0, action="purify")
    move.effect = partial(_purify, patient)
    _paid(menu, move, OFFERING)


async def _purify(patient: Character, deed: Deed) -> None:
    deed.actor.zeni -= OFFERING
    deed.game.tell("narration", deed.game.phrase("purify"), a=patient)
    while patient.effect("afflicted"):
        cure(deed.game, patient, "afflicted")
