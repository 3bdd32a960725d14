"""School abilities."""

from engine import hooks
from engine.ability import Ability, Held
from engine.character.critical import Critical, band
from engine.character.stats import stat
from engine.checks.check import Check
from engine.dice.faces import face
from engine.flow.decision import Option

OPPORTUNITY = face("ring", "opportunity")


@Ability("school-ability", "Way of the Crab").on(hooks.MAKING)
def way_of_the_crab(me: Held, check: Check) -> None:
    """Your armor is never Cumbersome. Once a scene, as you resist a critical strike, lower its severity by your physical resistance plus your school rank."""
    crab, critical = me.owner, check.attempt.about
    burdens = [item for item in crab.gear if "cumbersome" in item.qualities and item.usable]
    if "movement" in check.tags and len(burdens) > 1 and crab.armor in burdens:
        check.tn.add(me.name, -1)
    if isinstance(critical, Critical):
        relief = stat(me.game, crab, "physical") + crab.rank
        worth = relief if critical.severity.total > 5 else -1
        if check.boost(me.id, f"{me.name} (severity −{relief})", per="scene", worth=worth):
            check.costs.append(lambda: critical.severity.add(me.name, -relief))


@Ability("school-ability", "Way of the Crane").when(hooks.INFLICTING)
async def way_of_the_crane(me: Held, critical: Critical) -> None:
    """When you inflict a critical strike, you may raise or lower its severity by up to your school rank."""
    severity, rank = critical.severity.total, me.owner.rank
    minion = critical.target.kind == "minion"
    deadly = me.game.world.conflict is not None and (
        me.game.conflict.lethal or any(duel.objective == "death" for duel in me.game.conflict.duels)
    )

    def option(change: int) -> Option:
        result = severity + change
        label = (
            f"Cut deeper: severity {result}"
            if change > 0
            else f"Turn the edge: severity {result}"
            if change
            else f"Leave it at {result}"
        )
        note = "7 or more kills a minion who falls to it" if minion else f"unresisted, {band(result)[2]}"
        lethal = result >= (7 if minion else 12)
        return Option(
            f"{'deeper' if change > 0 else 'lighter'}-{abs(change)}" if change else "leave",
            label,
            note,
            -result if lethal and not deadly else result,
        )

    # On a minion already past their limit, all that matters is whether it kills.
    if (
        minion
        and critical.target.wounds > stat(me.game, critical.target, "resilience")
        and not severity - rank < 7 <= severity + rank
    ):
        return
    options = [option(change) for change in range(rank, -min(rank, severity) - 1, -1)]
    picked = await me.game.choose(
        me.owner, "severity", f"{me.name}: how deep do you cut {critical.target.called}?", options, me.id
    )
    if picked.option.id != "leave":
        critical.severity.add(me.name, rank - options.index(picked.option))


@Ability("school-ability", "Speaking in Silence").on(hooks.MAKING)
def speaking_in_silence(me: Held, check: Check) -> None:
    """Once a scene, on a check to persuade or influence someone, add a kept opportunity for each school rank."""
    if check.group == "social" and check.targets and check.boost(me.id, me.name, per="scene", worth=0.5):
        check.added += (OPPORTUNITY,) * me.owner.rank
