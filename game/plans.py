"""What would follow a suggested answer within its check, so that it can be shown and taken in the same breath."""

from collections.abc import Iterator
from copy import copy
from typing import Any, NamedTuple

from engine.character.strife import strain_of
from engine.checks.check import Check
from engine.checks.opportunity import offers, spend_decision
from engine.checks.steps import count_symbols
from engine.flow.decision import Decision, Refusal
from engine.flow.driver import Driver
from engine.flow.event import Event
from engine.flow.record import Answer
from engine.game import Game
from engine.ledger import Ledger
from scenes import tactics

PLAN = "plan"  # What it is called among an answer's extras.


class Step(NamedTuple):
    opportunities: int  # In hand beforehand. With any other number, the step is not what was agreed to.
    answer: Answer
    words: str


class Plan(NamedTuple):
    bonus_dice: bool = False
    spends: tuple[Step, ...] = ()

    @property
    def text(self) -> str:
        return " · ".join(["Keep bonus dice that help"] * self.bonus_dice + [s.words for s in self.spends])


def plan_after(game: Game, decision: Decision[Any], answer: Answer) -> Plan:
    if not decision.check or decision.kind not in ("keep", "spend") or game.scene.beats:
        return Plan()
    check = copy(decision.check)
    check.spent = dict(check.spent)
    if decision.kind == "spend":
        return Plan(False, tuple(_spends(game, check)) if _note(check, decision, answer) else ())
    kept = [decision.option(name).face for name in answer.choose]
    check.kept, check.bonuses = [*kept, *check.added], Ledger("", [*check.bonuses.lines])
    count_symbols(check)
    bursts = any(face.explosive for face in check.kept)
    if bursts and game.rolls_for_real(check.actor):  # The player has more to roll before anything else.
        return Plan()
    if check.attempt.concealed or (bursts and not check.success):  # The spends depend on how it comes out.
        return Plan(bursts)
    actor, before = check.actor, check.actor.strife
    try:
        # Strife comes before spending, and is often what the spending is for.
        if check.strife and not check.in_stance("void"):
            actor.strife += strain_of(game, actor, check.strife, "", actor).amount.total
        return Plan(bursts, tuple(_spends(game, check)))
    finally:
        actor.strife = before


def _spends(game: Game, check: Check) -> Iterator[Step]:
    while (held := check.opportunities) and (menu := offers(check)):
        decision = spend_decision(check, menu)
        answer = tactics.answer(game, decision)
        offer = decision.option(answer.choose[0])
        way = next((way.label for way in offer.ways if way.id == answer.way and way.id != "x1"), "")
        yield Step(held, answer, f"{offer.label} {way}".strip() if offer.take else "Spend nothing more")
        if not _note(check, decision, answer):
            return


def _note(check: Check, decision: Decision[Any], answer: Answer) -> bool:
    """Counts a spend as made, without its effect. Can there be another?"""
    offer = decision.option(answer.choose[0])
    if offer.take:
        offer.pay(check, answer.way)
    return bool(offer.take)


def follow(driver: Driver, answer: Answer) -> list[Event]:
    """Gives the answer and then its plan, and stops to ask as soon as things are not as they were shown."""
    assert driver.decision
    game, check = driver.game, driver.decision.check
    driver.decision.validate(answer)
    plan = plan_after(game, driver.decision, answer)
    events, steps = driver.answer(answer), list(plan.spends)
    while check and (asked := driver.decision) and asked.check is check and asked.owner is check.actor:
        if asked.kind == "explode" and plan.bonus_dice:
            answer = tactics.answer(game, asked)
        elif asked.kind == "spend" and steps and _stands(game, asked, steps[0]):
            answer = steps.pop(0).answer
        else:
            break
        events += driver.answer(answer, planned=True)
    return events


def _stands(game: Game, asked: Decision[Any], step: Step) -> bool:
    try:
        asked.validate(step.answer)
    except Refusal:
        return False
    if not asked.option(step.answer.choose[0]).take and tactics.answer(game, asked) != step.answer:
        return False  # Something worth having has come up since.
    return bool(asked.check and asked.check.opportunities == step.opportunities)
