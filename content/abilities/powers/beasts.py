"""How animals hunt, and how they avoid being eaten."""

from content.abilities.powers.shapes import fighting, narrate, power, suffer, trick
from engine import hooks
from engine.ability import Held
from engine.character.harm import Blow, deal, weapon_blow
from engine.character.stats import Figure, stat
from engine.character.weapons import weapons
from engine.checks.check import Check
from engine.conflict.field import within

crushing_grip = trick(
    "Crushing Grip",
    "One opportunity on a hit: the target passes TN 3 Fitness or is Suffocating until its next turn.",
    "suffocating", 3, 3.0,
)  # fmt: skip
rend = trick(
    "Rend", "One opportunity on a hit: the target passes TN 3 Fitness or is Bleeding.", "bleeding", 3, 2.2
)


@power("Pack Hunter").on(hooks.MAKING)
def pack_hunter(me: Held, check: Check) -> None:
    """Attacks are 1 TN easier when another of the pack is within range 1 of the prey."""
    prey = check.target
    if (
        prey
        and "attack" in check.tags
        and any(
            mate.able and me.id in mate.abilities and within(me.game, mate, prey, 0, 1)
            for mate in me.game.friends(me.owner)
        )
    ):
        check.tn.add(me.name, -1)


@power("Dying Lunge").when(hooks.BLOW_TAKEN)
async def dying_lunge(me: Held, hit: Blow) -> None:
    """Whoever brings it down from range 0–1 takes its weapon's damage, with no check."""
    game, beast, hunter = me.game, me.owner, hit.attacker
    if not (hunter and me.fresh and beast.able and fighting(me) and within(game, beast, hunter, 0, 1)):
        return
    if beast.wounds > stat(game, beast, "resilience"):
        beast.used[me.id] = "scene"
        narrate(me, hunter)
        await deal(game, weapon_blow(game, beast, hunter, weapons(beast)[0]))


@power("Venomous").when(hooks.BLOW_DEALT)
async def venomous(me: Held, hit: Blow) -> None:
    """Whoever it wounds passes TN 3 Fitness or is Fatigued."""
    if hit.wounds and hit.weapon and hit.check and not hit.target.effect("fatigued"):
        narrate(me, hit.target)
        await suffer("fatigued", 3)(me, hit.check, hit.target)


@power("Darting").on(hooks.TARGETED)
def darting(me: Held, check: Check) -> None:
    """Attacks on it are 1 TN harder, unless it is Immobilized or Prone."""
    who = me.owner
    if "attack" in check.tags and who.able and not (who.suffers("immobilized") or who.suffers("prone")):
        check.tn.add(me.name, 1)


@power("Swarming").on(hooks.HIT)
def swarming(me: Held, hit: Blow) -> None:
    """No blow from a weapon gives it more than 3 wounds."""
    if hit.weapon:
        hit.most = ("too many to hit", 3)


@power("Ground-Eater").on(hooks.STAT)
def ground_eater(me: Held, figure: Figure) -> None:
    """Moves one more range band each turn."""
    if figure.stat == "pace":
        figure.add(me.name, 1)
