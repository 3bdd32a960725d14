"""Damage, wounds, healing and falls."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING

from engine import hooks
from engine.character.conditions import cure, inflict, kill
from engine.character.critical import Critical, critical_strike, severity_of
from engine.character.sheet import Character, Item
from engine.character.stats import account, stat
from engine.checks.contests import resist
from engine.game import Game
from engine.ledger import Ledger
from engine.terms import DamageKind
from engine.words import count

if TYPE_CHECKING:
    from engine.checks.check import Check

MINION_DEATH = 7  # The severity that kills a minion outright.
WOUNDS_PAST_RESILIENCE = 10
# By range bands fallen: damage, then the severity of a critical strike.
FALLS = ((0, 0), (4, 0), (8, 0), (12, 0), (0, 10), (0, 12), (0, 16))


@dataclass(slots=True)
class Blow:
    target: Character
    damage: Ledger
    deadliness: Ledger
    attacker: Character | None = None
    kind: DamageKind = "physical"
    weapon: Item | None = None
    check: Check | None = None
    pierce: int = 0  # Resistance ignored.
    most: tuple[str, int] | None = None  # A limit on the wounds it can cause.
    harmless: bool = False  # It cannot cause a critical strike.
    wounds: int = 0  # Once dealt.

    def critical(self, bonus: int = 0) -> Critical:
        severity = Ledger("Severity", [*self.deadliness.lines])
        if bonus:
            severity.add("bonus successes", bonus)
        return Critical(self.target, severity, self.attacker, self.check)


ALL = 99  # For `pierce`.


def blow(
    target: Character, source: str, damage: int, deadliness: int, attacker: Character | None = None,
    kind: DamageKind = "physical", *, check: Check | None = None, pierce: int = 0,
) -> Blow:  # fmt: skip
    """A blow from anything but a weapon."""
    return Blow(
        target,
        Ledger("Damage", [(source, damage)]),
        Ledger("Deadliness", [(source, deadliness)]),
        attacker,
        kind,
        None,
        check,
        pierce,
    )


def weapon_blow(
    game: Game,
    attacker: Character,
    target: Character,
    weapon: Item,
    check: Check | None = None,
    grip: int = 0,
) -> Blow:
    """The weapon's own numbers, before bonus successes and armor."""
    gear = game.catalogue.gear[weapon.kind]
    hit = blow(target, weapon.name, gear.damage, gear.deadliness, attacker, check=check)
    hit.weapon = weapon
    for name, ledger in (("damage", hit.damage), ("deadliness", hit.deadliness)):
        if (grip or weapon.grip) == 2 and name in gear.two_hands:
            ledger.add("two hands", gear.two_hands[name])
        if weapon.refined == name:
            ledger.add("refined", 1)
    game.ask(hooks.HITTING, attacker, hit)
    hit.damage.clamp(0)
    hit.deadliness.clamp(0)
    return hit


def resistance(game: Game, hit: Blow) -> Ledger:
    """Pure, but for the blow itself, which the target's abilities may alter."""
    game.ask(hooks.HIT, hit.target, hit)
    ledger = account(game, hit.target, hit.kind, hit.attacker)
    if hit.pierce and ledger.total:
        ledger.add("ignored", -min(hit.pierce, ledger.total))
    return ledger


async def deal(game: Game, hit: Blow, lead: str = "") -> int:
    """`lead` is the sentence that describes the blow, with {a} the attacker and {b} the target."""
    aimed_at = hit.target
    await game.fire(hooks.BLOW_COMING, aimed_at, hit)
    target, damage = hit.target, hit.damage
    if target.dead:
        return 0
    armor = resistance(game, hit)
    if armor.total:
        damage.add(armor.title.lower(), -armor.total)
    damage.clamp(0)
    if hit.most and damage.total > hit.most[1]:
        damage.set(*hit.most)
    hit.wounds = damage.total
    _report(game, hit, lead if target is aimed_at else "", armor)
    resilience = stat(game, target, "resilience")
    target.wounds = min(target.wounds + hit.wounds, resilience + WOUNDS_PAST_RESILIENCE)
    if hit.attacker:
        await game.fire(hooks.BLOW_DEALT, hit.attacker, hit)
    await game.fire(hooks.BLOW_TAKEN, target, hit)
    if hit.wounds and target.wounds > resilience:
        await _overwhelm(game, hit)
    return hit.wounds


def _report(game: Game, hit: Blow, lead: str, armor: Ledger) -> None:
    if lead:
        unhurt = "but the armor holds" if armor.total and hit.target.armor else "but it does no harm"
        template = f"{lead[:-1]}: {{n}}." if hit.wounds else f"{lead[:-1]}, {unhurt}."
    else:
        template = "{b} {b:take} {n} ({w})." if hit.wounds else "{b} {b:take} no harm ({w})."
    cause = hit.weapon.name if hit.weapon else hit.damage.lines[0][0]
    why = (hit.damage, armor) if armor.total else (hit.damage,)
    game.tell(
        "harm",
        template,
        why,
        a=hit.attacker or hit.target,
        b=hit.target,
        w=cause,
        n=count(hit.wounds, "wound"),
    )


async def _overwhelm(game: Game, hit: Blow) -> None:
    target = hit.target
    if target.kind == "minion":
        critical = hit.critical()
        if not hit.harmless:
            await severity_of(game, critical)
        await fell(game, target, 0 if hit.harmless else critical.severity.total, hit.attacker)
        return
    if not hit.harmless:
        await critical_strike(game, hit.critical())
    # Resisting the strike can change wounds and Resilience alike.
    resilience = stat(game, target, "resilience")
    if target.wounds > resilience:
        await inflict(game, target, "incapacitated", hit.attacker)
    if target.wounds >= resilience + WOUNDS_PAST_RESILIENCE:
        await inflict(game, target, "unconscious", hit.attacker)


async def fell(game: Game, minion: Character, severity: int, by: Character | None) -> None:
    if severity >= MINION_DEATH:
        await kill(game, minion, by)
    elif not minion.effect("unconscious"):
        game.tell("harm", game.phrase("felled"), a=minion)
        await inflict(game, minion, "incapacitated", by, quiet=True)
        await inflict(game, minion, "unconscious", by, quiet=True)


def heal(game: Game, who: Character, wounds: int, reason: str) -> None:
    if (healed := min(who.wounds, wounds)) > 0:
        who.wounds -= healed
        game.tell("harm", "{a} {a:heal} {n} ({reason}).", a=who, n=count(healed, "wound"), reason=reason)
        game.events[-1].source = "healing"
    if who.wounds <= stat(game, who, "resilience"):
        cure(game, who, "incapacitated")


@dataclass(slots=True)
class Fall:
    bands: int
    settled: bool = False  # Another rule has dealt with it.


async def fall(game: Game, who: Character, bands: int) -> None:
    await game.fire(hooks.FALLING, who, falling := Fall(bands))
    if falling.settled:
        return
    check = await resist(
        game, who, "Break the fall", "fitness", 3, {"air": 1, "earth": 5}, ("balance", "heights")
    )
    if check.success:
        bands -= 1 + check.bonus
    if bands < 0:
        game.tell("action", "{a} {a:land} unhurt.", a=who)
        return
    damage, severity = FALLS[min(bands, 6)]
    if damage:
        await deal(game, blow(who, "the fall", damage, 2 * bands))
    if severity:
        await critical_strike(game, Critical(who, Ledger("Severity", [("the fall", severity)])))
    await inflict(game, who, "disoriented" if bands < 3 else "unconscious")
