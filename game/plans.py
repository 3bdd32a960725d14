"""What would follow a suggested answer within its check, so that it can be shown and taken in the same breath."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from copy import copy
from typing import Any, NamedTuple

from engine.character.sheet import Character
from engine.character.strife import strain_of
from engine.checks.check import Check
from engine.checks.opportunity import offers, spend_decision
from engine.checks.steps import count_symbols, steady_decision
from engine.checks.throw import keep_decision, obvious_keep, places_in
from engine.conflict.stances import can_adjust
from engine.dice.faces import Face
from engine.flow.decision import Decision, Option, Refusal
from engine.flow.driver import Driver
from engine.flow.event import Event
from engine.flow.record import Answer
from engine.game import Game
from engine.ledger import Ledger
from engine.story.details import NOTICE, unfound
from engine.words import listed
from scenes import tactics

PLAN = "plan"  # What it is called among an answer's extras.
_PLANNED = ("reroll", "keep", "roll", "explode", "reaction", "steady", "spend")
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
    on_failure: tuple[Step, ...] | None = None  # In place of `spends`, where the result is not yet known.
    keep: tuple[Decision[Option], Answer] | None = None  # Where a reroll is passed up.
    water: bool = False  # Water stance is used to shed strife, and not to move or change weapons.

    @property
    def text(self) -> str:
        """All but the dice to keep, which the prompt tells with their tally."""
        steps = ["Keep bonus dice that help"] * self.bonus_dice
        if willing := [who.name for who, takes in self.helpers if takes]:
            steps.append(f"{listed(willing)} {'take 1 strife each' if willing[1:] else 'takes 1 strife'}")
        elif self.helpers:
            steps.append(f"No strife for {listed([who.name for who, _ in self.helpers], 'or')}")
        if self.on_failure is None:
            steps += [step.words for step in self.spends]
        else:
            for result, spends in (("succeeds", self.spends), ("fails", self.on_failure)):
                steps += [f"If it {result}: {', '.join(step.words for step in spends)}"] * bool(spends)
        if self.open_ended:
            rest = self.spends or self.on_failure
            steps.append(f"Spend {'the rest' if rest else 'any opportunities'} as suggested")
        return " · ".join(steps + ["Water stance: stay, and shed any strife"] * self.water)


def plan_after(game: Game, decision: Decision[Any], answer: Answer) -> Plan:
    check = decision.check
    if not check or decision.kind not in _PLANNED or game.scene.beats or not check.actor.player:
        return Plan()
    if (decision.kind == "reroll" and answer.choose) or (
        decision.kind == "roll" and not hasattr(check, "kept")
    ):
        return Plan()  # Everything hangs on dice that are still to be rolled.
    with _unnoticed(game):
        plan = _plan(game, decision, _copy(check), answer)
    return plan._replace(water=check.actor.in_stance("water") and can_adjust(game, check.actor))


@contextmanager
def _unnoticed(game: Game) -> Iterator[None]:
    """Takes back the details that were counted as found in the planning."""
    found = game.world.progress.found
    known = len(found)
    try:
        yield
    finally:
        del found[known:]


def _copy(check: Check) -> Check:
    check = copy(check)
    check.spent, check.bonuses = dict(check.spent), Ledger("", [*check.bonuses.lines])
    return check


def _plan(game: Game, decision: Decision[Any], check: Check, answer: Answer) -> Plan:
    if decision.kind == "spend":
        return Plan(False, tuple(_spends(game, check)) if _note(check, decision, answer) else ())
    if decision.kind == "steady":
        check.borne += "yes" in answer.choose
        return _once_counted(game, check, check.helpers[check.helpers.index(decision.owner) + 1 :], False)
    if decision.kind == "reaction":
        check.strife -= decision.option(answer.choose[0]).negates
        return _once_kept(game, check, check.kept, False)
    if decision.kind == "roll":
        return _once_kept(game, check, check.kept, True)
    if decision.kind == "explode":
        kept = [*check.kept, *[decision.options[0].face] * ("keep" in answer.choose)]
        rolled = len(check.faces) - len(check.pool.dice) - len(check.placed)
        return _once_kept(game, check, kept, sum(face.explosive for face in kept) > rolled)
    places, keep = places_in(answer), None
    if decision.kind == "reroll" and not (places := obvious_keep(check.faces, check.pool.keep)):
        assert decision.check
        asked = keep_decision(decision.check, check.pool.keep)
        keep = asked, tactics.answer(game, asked)
        places = places_in(keep[1])
    kept = [*(check.faces[place] for place in places), *check.added]
    return _once_kept(game, check, kept, any(face.explosive for face in kept))._replace(keep=keep)


def _once_kept(game: Game, check: Check, kept: list[Face], bursts: bool) -> Plan:
    check.kept = kept
    count_symbols(check)
    unforeseen = bursts or (check.attempt.concealed and check.opportunities)
    # With a reroll this is the third press already, and a routine check should take no more.
    open_ended = bool(unforeseen and check.pool.reroll and not check.actor.side)
    return _once_counted(game, check, check.helpers, bursts, open_ended)


def _once_counted(
    game: Game, check: Check, helpers: Sequence[Character], bursts: bool, open_ended: bool = False
) -> Plan:
    actor, calm = check.actor, check.in_stance("void")
    before = [(who, who.strife) for who in (actor, *helpers)]
    answers: list[tuple[Character, bool]] = []

    def spends(success: bool) -> tuple[Step, ...]:
        supposed = _copy(check)
        supposed.success = success
        if check.attempt.concealed:  # Its bonus successes would give the TN away.
            supposed.bonuses = Ledger("", [])
        with _unnoticed(game):
            return tuple(step for step in _spends(game, supposed) if not open_ended or step.words != NO_MORE)

    try:
        # Strife comes before spending, and is often what the spending is for.
        for helper in () if calm else helpers:
            if asked := steady_decision(check, helper):
                takes = "yes" in tactics.answer(game, asked).choose
                answers += [(helper, takes)] * helper.player
                check.borne, helper.strife = check.borne + takes, helper.strife + takes
        if check.strife > check.borne and not calm:
            actor.strife += strain_of(game, actor, check.strife - check.borne, "", actor).amount.total
        unsure = not check.doomed and (check.attempt.concealed or (bursts and not check.success))
        hoped = spends(unsure or check.success)
        feared = spends(False) if unsure else hoped
        return Plan(bursts, hoped, tuple(answers), open_ended, None if feared == hoped else feared)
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
    events = driver.answer(answer)
    helpers = {who.id: takes for who, takes in plan.helpers}
    hoped = list(plan.spends)
    feared = hoped if plan.on_failure is None else list(plan.on_failure)
    while check and (asked := driver.decision) and (asked.check is check or asked.kind == "water"):
        steps = hoped if check.success else feared
        if asked.kind == "steady" and asked.owner.id in helpers:
            answer = Answer(("yes" if helpers.pop(asked.owner.id) else "no",))
        elif asked.owner is not check.actor:
            break
        elif asked.kind == "keep" and plan.keep and asked == plan.keep[0]:
            answer = plan.keep[1]
        elif asked.kind == "explode" and plan.bonus_dice:
            answer = tactics.answer(game, asked)
        elif asked.kind == "spend" and steps and _stands(game, asked, steps[0]):
            answer = steps.pop(0).answer
        elif asked.kind == "spend" and plan.open_ended:
            answer = _despite_the_dice(game, asked, steps)
        elif asked.kind == "water" and plan.water:
            return events + driver.answer(Answer(("calm" if asked.owner.strife else "stay",)), planned=True)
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
