"""The event that tells how a check went."""

from engine.checks.check import Check
from engine.flow.event import Event
from engine.ledger import Ledger
from engine.words import count


def ledgers(check: Check) -> tuple[Ledger, ...]:
    """The reasons for a check's numbers, as far as its maker may know them."""
    found = (check.ring_dice, check.skill_dice, check.keep)
    if check.traits:
        signs = [
            (f"{name} ({kind})", 1 if kind in ("distinction", "passion") else -1)
            for kind, name in check.traits
        ]
        return (*ledgers_of_tn(check), *found, Ledger("Advantages", signs))
    return (*ledgers_of_tn(check), *found)


def ledgers_of_tn(check: Check) -> tuple[Ledger, ...]:
    return () if check.attempt.concealed else (check.tn,)


def report(check: Check) -> None:
    actor, attempt = check.actor, check.attempt
    if attempt.rival:
        verdict = "ahead of the rival" if check.success else "not enough to win"
    elif not check.success:
        verdict = "failure" if attempt.concealed else f"failure, {check.shortfall} short"
    else:
        verdict = f"success, {check.bonus} bonus" if check.bonus and not attempt.concealed else "success"
    dropped = list(check.faces)
    for face in check.kept:
        if face in dropped:
            dropped.remove(face)
    who = "" if actor.you else f"{actor.name}: "
    tn = "TN concealed" if attempt.concealed else f"TN {check.tn.total}"
    text = f"{who}{check.name}, {tn}, {count(check.successes, 'success', 'successes')}: {verdict}."
    why = (*ledgers(check), check.bonuses.copy()) if check.bonus and not attempt.concealed else ledgers(check)
    check.game.events.append(
        Event(
            "check",
            text,
            actor=actor.name,
            skill=check.skill,
            ring=check.ring,
            tn=None if attempt.concealed else check.tn.total,
            success=check.success,
            kept=tuple([face.id for face in check.kept]),
            dropped=tuple([face.id for face in dropped]),
            why=why,
            quiet=not actor.player and bool(actor.side),
        )
    )
