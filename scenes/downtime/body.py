"""Rest, and the care of injuries."""

from engine.character.conditions import cure
from engine.character.harm import heal
from engine.character.sheet import Character, Effect
from engine.character.strife import remove_strife
from engine.checks.check import Attempt
from engine.checks.moves import Deed, Menu, Move
from engine.terms import RINGS

HEALING = frozenset({"healing", "support", "hands"})
RECOVERY_TN, WEEK = 5, 7


def activities(menu: Menu) -> None:
    hero = menu.actor
    if hero.strife or hero.wounds:
        note = f"sheds all strife, and heals {2 * hero.rings['water']} wounds more than sleep alone"
        menu.add(
            Move("rest", "Rest", note, 0.8 * hero.wounds + 0.4 * hero.strife, action="rest", effect=_rest)
        )
    for patient in (hero, *menu.friends):
        for injury in patient.effects:
            if injury.id == "injured":
                _treat(menu, patient, injury)


async def _rest(deed: Deed) -> None:
    game, hero = deed.game, deed.actor
    game.tell("narration", game.phrase("rest"), a=hero)
    remove_strife(game, hero, hero.strife, "rest")
    heal(game, hero, 2 * hero.rings["water"], "rest")
    cure(game, hero, "intoxicated")


def _treat(menu: Menu, patient: Character, injury: Effect) -> None:
    game, hero = menu.game, menu.actor
    name = f"{patient.id}-{injury.detail}"

    async def effect(deed: Deed) -> None:
        hero.used[deed.move.id] = "scene"
        if deed.success:
            cure(game, patient, "injured", injury.detail)
            return
        game.tell("narration", "The injury is no better for it.")
        if deed.move.action == "recover":
            injury.amount, injury.turns = injury.amount + 1, game.world.progress.day + WEEK

    if f"treat:{name}" not in hero.used:
        helpers = [friend for friend in menu.friends if friend is not patient and friend.able][:1]
        attempt = Attempt(
            game, hero, "medicine", 4, targets=(patient,), tags=HEALING, basis="an injury", helpers=helpers
        )
        label = f"Treat your {injury.name}" if patient is hero else f"Treat {patient.called}'s {injury.name}"
        menu.add(
            Move(
                f"treat:{name}",
                label,
                worth=1.0,
                attempt=attempt,
                action="treat",
                effect=effect,
                rings=("water",),
            )
        )
    # For an injury, `amount` counts the weeks that failed, and `turns` is the day of the next try.
    if patient is hero and game.world.progress.day >= injury.turns:
        attempt = Attempt(
            game,
            hero,
            "fitness",
            RECOVERY_TN - injury.amount,
            tags=frozenset({"endurance"}),
            basis="recovery",
            about=injury,
        )
        rings = tuple(ring for ring in RINGS if ring == injury.detail)
        menu.add(
            Move(
                f"recover:{name}",
                f"Work the {injury.name} back into use",
                "once a week, and easier each time",
                1.0,
                attempt=attempt,
                action="recover",
                effect=effect,
                rings=rings,
            )
        )
