"""What a battle costs, and how the ranks are filled again."""

from content.supplements.honor_and_steel.holdings import SHARES, tenure
from content.supplements.war import forces
from content.supplements.war.forces import Toll, keep_realm
from engine import hooks
from engine.ability import Ability, Held
from engine.ledger import Ledger

LEAST_KILLED = 10  # In a hundred.


@Ability("rule", "Troop Losses").on(forces.COUNTING)
def troop_losses(me: Held, toll: Toll) -> None:
    """In a war's battle each army has at least 10% killed and 20% wounded. If the loser's last roll fell short by more than 10, that is the percentage killed, and twice as many are wounded. The wounded return after a month."""
    percent = max(LEAST_KILLED, toll.beaten_by)
    for ledger, share in ((toll.killed, percent), (toll.wounded, 2 * percent)):
        if ledger.total < (least := toll.troops * share // 100):
            ledger.set(f"to make {share}% of {toll.troops:,}", least)


@Ability("rule", "Replenishment").when(hooks.NIGHT)
async def replenishment(me: Held, _: None) -> None:
    """Each month recruits replace the dead, up to a tenth of the garrison's full strength, however few are left. A holding that is contested or razed finds half as many, and one that is occupied a quarter."""
    game = me.game
    if not (forces.for_the_province(me) and forces.new_month(game)):
        return
    ours = keep_realm(game)
    army, state = ours.army, tenure(ours)
    recruits = Ledger("Recruits", [(f"a tenth of {army.garrison:,}", army.garrison // 10)])
    if state != "held":
        recruits.set(state, recruits.total * SHARES[state].recruits // 100)
    recruits.clamp(0, army.garrison - army.troops - sum(number for _, number in army.wounded))
    if recruits.total:
        army.troops += recruits.total
        game.tell("army", "{n} recruits join the garrison.", (recruits,), n=f"{recruits.total:,}")
