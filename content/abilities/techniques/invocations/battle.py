"""Invocations in a mass battle, where each works on an army until the kami tire of it."""

from content.abilities.techniques.invocations.spell import Casting, Tactic
from engine.character.effects import shield, shift_tn
from engine.character.sheet import Fit
from engine.conflict.battle.armies import army, enemy, frighten, leaders, steady, wear_down

SCREENED = 2  # Rounds.
TIRING = "each success makes the next 1 TN harder"
NOTES: dict[Tactic, str] = {
    "attrition": "{n} Attrition to the enemy",
    "panic": "{n} Panic to the enemy",
    "steady": "{n} less Panic for your army",
    "screen": f"Assaults on your army are 1 TN harder for {SCREENED} rounds",
}


def force(cast: Casting) -> int:
    return cast.spell.rank + cast.power + cast.bonus


def battle_worth(cast: Casting) -> float:
    ours = army(cast.game, cast.caster)
    match cast.spell.battle:
        case "attrition" | "panic":
            return force(cast)
        case "steady":
            return min(ours.panic, force(cast)) * (0.4 + ours.panic / ours.discipline)
    return 0.0 if _screened(cast) else 0.9 * len(cast.menu.foes)


def _screened(cast: Casting) -> bool:
    return any(effect.id == "tn-against" and effect.name == cast.spell.name for effect in cast.caster.effects)


def fall_on_army(cast: Casting) -> None:
    game, caster, name = cast.game, cast.caster, cast.spell.name
    cast.tell("battle")
    shift_tn(game, caster, "The kami tire", 1, Fit(action=cast.spell.id), once=False)
    match cast.spell.battle:
        case "attrition":
            wear_down(game, enemy(game, caster), force(cast), name)
        case "panic":
            frighten(game, enemy(game, caster), force(cast), name)
        case "steady":
            steady(game, army(game, caster), force(cast), name)
        case "screen":
            for leader in leaders(game, caster.side):
                shield(
                    game,
                    leader,
                    name,
                    1,
                    Fit(action="assault"),
                    until="turn-start",
                    by=caster,
                    turns=SCREENED,
                )
