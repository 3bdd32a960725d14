"""Critical strikes: parrying, resisting, and the table."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from engine import hooks
from engine.character.conditions import BODY_PARTS, inflict, kill
from engine.character.gear import add_quality
from engine.character.sheet import Character, Item
from engine.character.stats import stat
from engine.character.strife import spend_void
from engine.character.weapons import best_grip, hands, in_hand, let_fall
from engine.checks.contests import resistance_option
from engine.checks.steps import make
from engine.flow.decision import Option
from engine.game import Game
from engine.ledger import Ledger
from engine.terms import RINGS, Condition, Ring
from engine.words import count

if TYPE_CHECKING:
    from engine.checks.check import Check

PARRIED, PARRIED_BAREHANDED = 4, 9
STAGGERED: dict[Ring, Condition] = {
    "air": "dazed",
    "earth": "disoriented",
    "fire": "immobilized",
    "water": "prone",
    "void": "bleeding",
}
DEVASTATED: dict[Ring, tuple[str, ...]] = {
    "air": ("maimed-visage", "nerve-damage"), "earth": ("fractured-spine",), "fire": ("lost-fingers", "maimed-arm"),
    "water": ("lost-eye", "maimed-foot"), "void": ("lost-memories",),
}  # fmt: skip
MAIMED: dict[Ring, tuple[str, ...]] = {
    "air": ("deafness", "muteness"), "earth": ("damaged-heart", "damaged-organ"), "fire": ("lost-hand", "lost-arm"),
    "water": ("blindness", "lost-leg"), "void": ("cognitive-lapses",),
}  # fmt: skip
# The least severity of each band, its name, and what it threatens.
BANDS = (
    (16, "an instant death", "death"), (14, "a swift death", "death within a round"),
    (12, "an agonizing death", "death within three rounds"), (10, "a maiming blow", "maiming for life"),
    (8, "a devastating strike", "a scar for life"), (5, "a crippling blow", "an injury for weeks"),
    (1, "a staggering strike", "a passing condition"), (0, "a glancing blow", "damaged armor"),
)  # fmt: skip


@dataclass(slots=True)
class Critical:
    target: Character
    severity: Ledger
    attacker: Character | None = None
    check: Check | None = None
    tn: int = 1  # To resist it.
    tn_by_ring: dict[Ring, int] = field(default_factory=dict)
    settled: bool = False  # Its modifiers are already counted, as when it was put off.
    averted: bool = False


def band(severity: int) -> tuple[int, str, str]:
    return next(row for row in BANDS if severity >= row[0])


async def severity_of(game: Game, critical: Critical) -> None:
    if critical.settled:
        return
    critical.settled = True
    attacker = critical.attacker
    game.ask(hooks.SEVERITY, critical.target, critical)
    if attacker and attacker is not critical.target:
        game.ask(hooks.SEVERITY, attacker, critical)
        await game.fire(hooks.INFLICTING, attacker, critical)
    critical.severity.clamp(0)


async def critical_strike(game: Game, critical: Critical) -> None:
    target, severity = critical.target, critical.severity
    if target.dead:
        return
    await severity_of(game, critical)
    await game.fire(hooks.CRITICAL_COMING, target, critical)
    if critical.averted:
        return
    if target.kind == "minion":
        await _wound_minion(game, critical)
    else:
        game.tell(
            "harm",
            "A critical strike falls on {a}, at severity {n}.",
            (severity,),
            not target.player,
            a=target,
            n=severity.total,
        )
        ring = await _defend(game, critical)
        severity.clamp(0)
        if not target.dead:
            await _suffer(game, critical, ring)
    if critical.attacker:
        await game.fire(hooks.CRITICAL_DEALT, critical.attacker, critical)


async def _wound_minion(game: Game, critical: Critical) -> None:
    # Harm and critical strikes cause each other.
    from engine.character.harm import WOUNDS_PAST_RESILIENCE, fell

    minion, severity = critical.target, critical.severity.total
    resilience = stat(game, minion, "resilience")
    minion.wounds = min(minion.wounds + severity, resilience + WOUNDS_PAST_RESILIENCE)
    game.tell(
        "harm",
        "The critical strike gives {a} {n}.",
        (critical.severity,),
        a=minion,
        n=count(severity, "wound"),
    )
    if minion.wounds > resilience:
        await fell(game, minion, severity, critical.attacker)


async def _defend(game: Game, critical: Critical) -> Ring:
    target, severity = critical.target, critical.severity
    options = [
        resistance_option(
            game, target, "Roll with it", "fitness", critical.tn, critical.tn_by_ring, ("blood",), critical
        )
    ]
    options[0].note = "success lowers the severity by 1, and 1 more for each bonus success"
    weapon = next(iter(in_hand(target)), None)
    least = PARRIED if weapon else PARRIED_BAREHANDED
    if target.void_points and target.awake and critical.attacker and severity.total > least:
        label = f"Parry with the {weapon.name}" if weapon else "Block it with your body"
        options.append(
            Option(
                "parry",
                label,
                f"costs a Void point; severity falls to {least}" + ("; damages the weapon" if weapon else ""),
            )
        )
    prompt = f"A critical strike of severity {severity.total} threatens {band(severity.total)[2]}."
    picked = await game.choose(target, "critical", prompt, options)
    if picked.option.attempt is None:
        _parry(game, critical, weapon, least)
        return target.stance or target.best_ring
    check = await make(picked.option.attempt, picked.way, picked.extras)
    if check.success:
        severity.add("resisted", -1 - check.bonus)
    return check.ring


def _parry(game: Game, critical: Critical, weapon: Item | None, severity: int) -> None:
    who = critical.target
    spend_void(game, who, "a parry")
    game.tell(
        "action",
        game.phrase("parry" if weapon else "parry.barehanded"),
        a=who,
        w=weapon.name if weapon else "",
    )
    critical.severity.set("parried", severity)
    if weapon:
        add_quality(game, who, weapon, "damaged")


async def _suffer(game: Game, critical: Critical, ring: Ring) -> None:
    who, by, severity = critical.target, critical.attacker, critical.severity.total
    chooser = who
    if by and critical.check and "precise" in critical.check.spent and 1 <= severity <= 11:
        chooser = by
        options = [Option(r, _result(game, r, severity), worth=r == "air") for r in RINGS]
        ring = RINGS[
            options.index((await game.choose(by, "precise", "Where does the strike fall?", options)).option)
        ]
    if 5 <= severity <= 7 and who.effect("injured", ring):
        critical.severity.set(f"{BODY_PARTS[ring].lower()} already injured", severity := 8)
    # A passing condition or an injury is told in the same breath as the strike.
    template, result = "{a} {a:suffer} {what} (severity {n}).", ""
    if 1 <= severity <= 7:
        result = _result(game, ring, severity)
        lead = game.phrase(f"{'staggered' if severity <= 4 else 'injured'}.{ring}")
        template = lead[:-1] + ": {what} (severity {n}) leaves {a.them} {result}."
        result = result if severity <= 4 else f"with an {result}"
    game.tell(
        "harm", template, (critical.severity,), a=who, what=band(severity)[1], n=severity, result=result
    )
    if severity >= 16:
        await kill(game, who, by)
    elif severity >= 12:
        await inflict(game, who, "bleeding", by)
        await inflict(game, who, "dying", by, rounds=1 if severity >= 14 else 3)
    elif severity >= 8:
        await _scar(game, who, chooser, (MAIMED if severity >= 10 else DEVASTATED)[ring], by)
        await inflict(game, who, "bleeding", by)
        if severity >= 10:
            await inflict(game, who, "unconscious", by)
    elif severity >= 5:
        await inflict(game, who, "injured", by, ring=ring, quiet=True)
    elif severity:
        await inflict(game, who, STAGGERED[ring], by, quiet=True)
    elif who.armor:
        add_quality(game, who, who.armor, "damaged")
    loosen_grip(game, who)


def _result(game: Game, ring: Ring, severity: int) -> str:
    if severity <= 7:
        return STAGGERED[ring].title() if severity <= 4 else f"Injured {BODY_PARTS[ring]}"
    return " or ".join(
        game.catalogue.abilities[scar].name for scar in (MAIMED if severity >= 10 else DEVASTATED)[ring]
    )


async def _scar(
    game: Game, who: Character, chooser: Character, scars: tuple[str, ...], by: Character | None
) -> None:
    fresh = [game.catalogue.abilities[scar] for scar in scars if scar not in who.abilities]
    if not fresh:
        await inflict(game, who, "dying", by, rounds=10)
        return
    options = [Option(scar.id, scar.name, scar.text) for scar in fresh]
    scar = (await game.choose(chooser, "scar", "Which scar does it leave?", options)).option
    who.abilities.append(scar.id)
    who.known.append(scar.id)
    game.tell("harm", "{a} will carry it for life: {name}.", a=who, name=scar.label)


def loosen_grip(game: Game, who: Character) -> None:
    while sum(item.grip for item in who.gear) > hands(who):
        weapon = in_hand(who)[-1]
        if weapon.grip == 2 and best_grip(game, who, weapon):
            weapon.grip = 1
        else:
            let_fall(weapon, who.position)
            game.tell("harm", "{a} can no longer hold the {w}.", a=who, w=weapon.name)
