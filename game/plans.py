"""What would follow a suggested answer within its check, so that it can be shown and taken in the same breath."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from copy import copy
from typing import Any, NamedTuple

from engine.character.sheet import Character
from engine.character.strife import strain_of
from engine.checks.check import Check
from engine.checks.opportunity import offers, spend_decision
from engine.checks.steps import count_symbols, steady_decision
from engine.flow.decision import Decision, Refusal
from engine.flow.driver import Driver
from engine.flow.event import Event
from engine.flow.record import Answer
from engine.game import Game
from engine.ledger import Ledger
from engine.story.details import NOTICE, unfound
from engine.words import listed
from scenes import tactics

PLAN = "plan"  # What it is called among an answer's extras.
NO_MORE = "Spend nothing more"


class Step(NamedTuple):
    opportunities: int  # In hand beforehand. With any other number, the step is not what was agreed to.
    answer: Answer
    words: str


class Plan(NamedTuple):
    bonus_dice: bool = False
    spends: tuple[Step, ...] = ()
    helpers: tuple[tuple[Character, bool], ...] = ()  # Whether each player who assists takes 1 strife.
    open_ended: bool = False  # Whatever opportunities the steps leave are spent as suggested.

    @property
    def text(self) -> str:
        steps = ["Keep bonus dice that help"] * self.bonus_dice
        if willing := [who.name for who, takes in self.helpers if takes]:
            steps.append(f"{listed(willing)} {'take 1 strife each' if willing[1:] else 'takes 1 strife'}")
        elif self.helpers:
            steps.append(f"No strife for {listed([who.name for who, _ in self.helpers], 'or')}")
        steps += [step.words for step in self.spends]
        if self.open_ended:
            steps.append(f"Spend {'the rest' if self.spends else 'any opportunities'} as suggested")
        return " · ".join(steps)


def plan_after(game: Game, decision: Decision[Any], answer: Answer) -> Plan:
    if not decision.check or decision.kind not in ("keep", "steady", "spend") or game.scene.beats:
        return Plan()
    found = game.world.progress.found
    known = len(found)
    try:
        return _plan(game, decision, copy(decision.check), answer)
    finally:
        del found[known:]


def _plan(game: Game, decision: Decision[Any], check: Check, answer: Answer) -> Plan:
    check.spent = dict(check.spent)
    if decision.kind == "spend":
        return Plan(False, tuple(_spends(game, check)) if _note(check, decision, answer) else ())
    if decision.kind == "steady":
        check.borne += "yes" in answer.choose
        later = check.helpers[check.helpers.index(decision.owner) + 1 :]
        return _once_counted(game, check, later, False) if check.actor.player else Plan()
    kept = [decision.option(name).face for name in answer.choose]
    check.kept, check.bonuses = [*kept, *check.added], Ledger("", [*check.bonuses.lines])
    count_symbols(check)
    bursts = any(face.explosive for face in check.kept)
    if bursts and game.rolls_for_real(check.actor):  # The player has more to roll before anything else.
        return Plan()
    plan = _once_counted(game, check, check.helpers, bursts)
    unforeseen = bursts or (check.attempt.concealed and check.opportunities)
    if unforeseen and check.pool.reroll and not check.actor.side:
        # With a reroll this is the third press already, and a routine check should take no more.
        spends = tuple(step for step in plan.spends if step.words != NO_MORE)
        return plan._replace(spends=spends, open_ended=True)
    return plan


def _once_counted(game: Game, check: Check, helpers: Sequence[Character], bursts: bool) -> Plan:
    actor, calm = check.actor, check.in_stance("void")
    before = [(who, who.strife) for who in (actor, *helpers)]
    answers: list[tuple[Character, bool]] = []
    try:
        # Strife comes before spending, and is often what the spending is for.
        for helper in () if calm else helpers:
            if asked := steady_decision(check, helper):
                takes = "yes" in tactics.answer(game, asked).choose
                answers += [(helper, takes)] * helper.player
                check.borne, helper.strife = check.borne + takes, helper.strife + takes
        if check.strife > check.borne and not calm:
            actor.strife += strain_of(game, actor, check.strife - check.borne, "", actor).amount.total
        unsure = check.attempt.concealed or (bursts and not check.success)  # The spends depend on the result.
        return Plan(bursts, () if unsure else tuple(_spends(game, check)), tuple(answers))
    finally:
        for who, strife in before:
            who.strife = strife


def _spends(game: Game, check: Check) -> Iterator[Step]:
    while (held := check.opportunities) and (menu := offers(check)):
        decision = spend_decision(check, menu)
        answer = tactics.answer(game, decision)
        offer = decision.option(answer.choose[0])
        way = next((way.label for way in offer.ways if way.id == answer.way and way.id != "x1"), "")
        yield Step(held, answer, f"{offer.label} {way}".strip() if offer.take else NO_MORE)
        if not _note(check, decision, answer):
            return


def _note(check: Check, decision: Decision[Any], answer: Answer) -> bool:
    """Counts a spend as made, without its effect. Can there be another?"""
    offer = decision.option(answer.choose[0])
    if offer.take:
        offer.pay(check, answer.way)
    if offer.id.startswith(NOTICE):  # One detail can be noticed in several ways, but only once.
        check.game.world.progress.found.append(unfound(check.game, offer.id.removeprefix(NOTICE))[0][0])
    return bool(offer.take)


def follow(driver: Driver, answer: Answer) -> list[Event]:
    """Gives the answer and then its plan, and stops to ask as soon as things are not as they were shown."""
    assert driver.decision
    game, check = driver.game, driver.decision.check
    driver.decision.validate(answer)
    plan = plan_after(game, driver.decision, answer)
    events, steps = driver.answer(answer), list(plan.spends)
    helpers = {who.id: takes for who, takes in plan.helpers}
    while check and (asked := driver.decision) and asked.check is check:
        if asked.kind == "steady" and asked.owner.id in helpers:
            answer = Answer(("yes" if helpers.pop(asked.owner.id) else "no",))
        elif asked.owner is not check.actor:
            break
        elif asked.kind == "explode" and plan.bonus_dice:
            answer = tactics.answer(game, asked)
        elif asked.kind == "spend" and steps and _stands(game, asked, steps[0]):
            answer = steps.pop(0).answer
        elif asked.kind == "spend" and plan.open_ended:
            answer = _despite_the_dice(game, asked, steps)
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


def _despite_the_dice(game: Game, asked: Decision[Any], steps: list[Step]) -> Answer:
    """Bonus dice only add opportunities, so what was shown comes first while it is still on offer."""
    while steps:
        with suppress(Refusal):
            asked.validate(answer := steps.pop(0).answer)
            return answer
    return tactics.answer(game, asked)
