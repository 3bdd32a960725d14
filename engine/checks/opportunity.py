"""Spending a check's opportunities, one menu at a time."""

from collections.abc import Awaitable

from engine import hooks
from engine.checks.check import Check
from engine.checks.spending import Offer, Spending
from engine.checks.spends.groups import GROUP_SPENDS
from engine.checks.spends.rings import BORROWS, RING_SPENDS, any_ring
from engine.flow.decision import Decision
from engine.words import count


def offers(check: Check) -> list[Offer]:
    spending = Spending(check)
    _gather(spending)
    found, spending.offers = spending.offers, []  # They refer back to it, and are freed sooner for this.
    return found


def _gather(spending: Spending) -> None:
    check, actor = spending.check, spending.actor
    check.game.ask(hooks.SPENDS, actor, spending)
    if actor.kind == "minion":  # Minions have only the spends in their own profile.
        return
    if check.attempt.spends:
        check.attempt.spends(spending)
    RING_SPENDS[check.ring](spending)
    GROUP_SPENDS[check.group](spending)
    any_ring(spending)
    if check.opportunities >= check.borrowing:
        spending.rate = check.borrowing
        for ring in BORROWS[check.ring]:
            RING_SPENDS[ring](spending)


def spend_decision(check: Check, menu: list[Offer]) -> Decision[Offer]:
    done = Offer("done", "Let the rest go" if check.spent else "Let it go", cost=0)
    prompt = f"Spend {count(check.opportunities, 'opportunity', 'opportunities')}."
    return Decision("spend", check.actor, prompt, [*menu, done], source=check.attempt.action, check=check)


async def spend_opportunities(check: Check) -> None:
    # A spend can break an opponent, and the finishing blows that follow can kill the spender.
    while check.opportunities and not check.actor.dead and (menu := offers(check)):
        decision = spend_decision(check, menu)
        answer = await decision
        offer = decision.option(answer.choose[0])
        if not offer.take:
            return
        if (result := offer.pay(check, answer.way)()) is not None and isinstance(result, Awaitable):
            await result
