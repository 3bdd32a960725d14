"""Why the game suggests what it does, from the same numbers that the player sees.

The next best is what the tactics would suggest if the suggestion were not on the menu.
"""

from collections.abc import Callable
from copy import copy

from engine.character.stats import stat
from engine.checks.check import Check
from engine.checks.forecast import needs, promise
from engine.checks.moves import Move
from engine.conflict.dueling import opponent
from engine.conflict.stances import STANCES
from engine.flow.record import Answer
from engine.terms import RINGS
from engine.words import count, sentence
from game.prompts import OptionView, Outlook, Prompt
from game.table import Table
from game.teaching import dice_reasons, rule_reasons
from game.text import percent
from scenes import tactics
from scenes.tactics.duel import habit

# For options whose own notes do not say what they are good for.
_PURPOSES = {
    "hold": "Any check may bring strife. Holding still rolls no dice, and so brings none.",
    "pass": "Nothing on offer is worth a check, which may bring strife.",
}


class _Pick:
    """An answer that names one option, with its figures."""

    def __init__(self, table: Table, prompt: Prompt, answer: Answer) -> None:
        self.answer, self.resting = answer, table.game.scene.kind == "downtime"
        self.option = table.decision.option(answer.choose[0])
        self.view = next(view for view in prompt.options if view.id == self.option.id)
        self.outlook = table.outlook(self.option.id, answer.way)
        self.check = self.option.check(answer.way)
        way = next((way.label for way in self.view.ways if way.id == answer.way and way.id not in RINGS), "")
        self.name = f"“{f'{self.view.label} {way}'.strip()}”"
        # A shelf's note lists what is on it, which is no reason.
        self.does = (
            "" if self.view.label.endswith("…") else self.view.note.partition("; readies")[0].rstrip(".")
        )

    @property
    def ends_scene(self) -> bool:
        return bool(self.option.attempt and self.option.attempt.risks[1].leaving)

    @property
    def downtime_story(self) -> bool:
        """Is it an activity that was written for this stretch of downtime?"""
        return self.resting and isinstance(self.option, Move) and self.option.action == "story"


def reason(table: Table) -> str:
    prompt = table.prompt
    assert prompt, "the story has ended"
    return _BY_KIND.get(prompt.kind, _choice)(table, prompt).replace("–", " to ")  # In a range of odds.


def _next_best(table: Table, prompt: Prompt, chosen: OptionView) -> _Pick | None:
    def twin(view: OptionView) -> bool:
        return view is chosen or bool(view.family and _figures(view) == _figures(chosen))

    gone = {view.id for view in prompt.options if view.disabled or twin(view)}
    if not (rest := [option for option in table.decision.options if option.id not in gone]):
        return None
    without = copy(table.decision)
    without.options = rest
    return _Pick(table, prompt, tactics.answer(table.game, without))


def _figures(view: OptionView) -> tuple[object, ...]:
    return view.family, view.label.partition(" ")[0], view.check, view.odds_text, view.harm


def _likelihood(outlook: Outlook) -> float:
    return sum(outlook.odds_range) / 2 if outlook.odds_range else outlook.odds or 0.0


def _choice(table: Table, prompt: Prompt) -> str:
    ours = _Pick(table, prompt, prompt.suggested)
    other = _next_best(table, prompt, ours.view)
    said = _against(ours, other) if other else f"{ours.name} is all that can be done."
    return " ".join(filter(None, [said, _no_attack(table, prompt, ours), _ring(ours), _extras(table, ours)]))


def _against(ours: _Pick, other: _Pick) -> str:
    mine, theirs, rival = ours.outlook, other.outlook, f"the next best, {other.name}"
    if mine.harm is not None:
        deals = f"This hits {mine.odds_text} of the time, for {mine.harm} wounds on average"
        return f"{deals}; {rival}, deals {theirs.harm or 'none'}."
    if mine.odds_text and other.ends_scene and not ours.ends_scene:
        return f"This has {mine.odds_text} odds and comes first, since {rival}, would end the scene."
    if (
        mine.odds_text
        and theirs.odds_text
        and _likelihood(mine) > _likelihood(theirs)
        and ours.does == other.does
    ):
        return f"This is the surer way: {mine.odds_text}, against {theirs.odds_text} for {rival}."
    if ours.check and ours.does[:1].isdecimal() and ours.check.attempt.bonus_worth:
        gives = f"This gives {ours.does}; expect {_bonus(ours.check)} bonus successes"
        if other.check and other.does == ours.does:
            return f"{gives}, against {_bonus(other.check)} from {rival}."
        return f"{gives}. {sentence(rival)}{_aside(other)}, does less to win."
    both = f"{ours.name}{_aside(ours)}", f"{other.name}{_aside(other)}"
    if not (ours.check or other.check):
        if isinstance(ours.option, Move) and ours.option.action == "story":
            return f"No dice settle this, only character: {both[0]}, or {both[1]}."
        if ours.option.worth == other.option.worth and not ours.does:
            return f"There is nothing to choose between {both[0]} and {both[1]}."
        if ours.does.startswith("costs") and other.does:
            return f"Each has its price, and {both[0]} does less harm here than {both[1]}."
    if ours.downtime_story and not other.downtime_story:
        return f"Only this scene offers {both[0]}. {sentence(rival)}, will keep for any downtime."
    if ours.option.id in _PURPOSES:
        return _PURPOSES[ours.option.id]
    if ours.does:
        odds = f", with {mine.odds_text} odds" * bool(mine.odds_text)
        return f"This is taken for what it does{odds}: {ours.does}."
    return f"Weighing what each would win against what it risks, {both[0]} comes out ahead of {both[1]}."


def _no_attack(table: Table, prompt: Prompt, ours: _Pick) -> str:
    """Someone watching will want to know why a fighter does not strike."""
    attacks = [view for view in prompt.options if view.harm is not None and not view.disabled]
    if ours.outlook.harm is not None or not attacks:
        return ""
    best, who = max(attacks, key=lambda view: view.harm or 0), table.decision.owner
    room = stat(table.game, who, "composure") - who.strife
    risk = f", with room for {room} strife before a finishing blow" * (
        bool(who.effect("dueling")) and room >= 0
    )
    return f"An attack would hit {best.odds_text} of the time{risk}."


def _bonus(check: Check) -> str:
    return f"{promise(check.pool, needs(check), check.in_stance('fire'))[1]:.1f}"


def _aside(pick: _Pick) -> str:
    note = pick.outlook.odds_text or pick.does.replace(" (", ", for ").replace(")", "")
    return f" ({note})" if note else ""


def _ring(pick: _Pick) -> str:
    ways = [way for way in pick.view.ways if way.id in RINGS and way.odds_text]
    ours = next((way for way in ways if way.id == pick.answer.way), None)
    if not ours or len(ways) < 2:
        return ""
    other = max((way for way in ways if way is not ours), key=_likelihood)
    if ours.odds_text != other.odds_text and _likelihood(ours) > _likelihood(other):
        return f"{ours.label} is the best ring for it: {other.label} would give {other.odds_text}."
    even = "as good" if ours.odds_text == other.odds_text else f"surer, at {other.odds_text}"
    stance = f", but in {ours.label} stance {ours.note}" if ours.note else ""
    return f"{other.label} would be {even}{stance}."


def _extras(table: Table, pick: _Pick) -> str:
    if not (extras := pick.answer.extras):
        return ""
    names = " and ".join(extra.label for extra in pick.view.extras if extra.id in extras)
    before, after = pick.outlook, table.outlook(pick.option.id, pick.answer.way, extras)
    gain = f"{after.harm} wounds" if after.harm != before.harm else after.odds_text
    return f"Adding {names.replace('Void point', 'a Void point')}" + (
        f" makes it {gain}." if gain and after != before else " costs little."
    )


def _assess(table: Table, prompt: Prompt) -> str:
    ours = _Pick(table, prompt, prompt.suggested)
    if not ours.check:
        return (
            f"With {table.decision.owner.strife} strife already, shedding some matters more than going first."
        )
    other, ring, kept = _next_best(table, prompt, ours.view), ours.check.ring, ours.check.pool.keep
    said = f"This opens in {ring.title()} stance: {STANCES[ring]}."
    if not (other and other.check):
        return said
    theirs, name = other.check.pool.keep, other.check.ring.title()
    if theirs > kept:
        return f"{said} That is worth keeping {count(kept, 'die', 'dice')} where {name} would keep {theirs}."
    return f"{said} It keeps {count(kept, 'die', 'dice')}; the next best, {name}, keeps {'as many' if theirs == kept else theirs}."


def _staredown(table: Table, prompt: Prompt) -> str:
    who, answer = table.decision.owner, prompt.suggested
    foe, room = opponent(table.game, who), stat(table.game, who, "composure") - who.strife
    if answer.choose == ("bid",):
        return f"Bidding {answer.way} lifts initiative from {who.initiative} to {who.initiative + int(answer.way)}, against {foe.initiative} and a secret bid. It leaves room for {room - int(answer.way)} more strife."
    if room <= 0:
        return f"No bid. With {who.strife} strife against a Composure of {who.strife + room}, there is none to spare."
    return f"No bid. Initiative is {who.initiative} against {foe.initiative}, and there is room for {room} strife before a finishing blow, which is better spent on the dice."


def _predict(table: Table, prompt: Prompt) -> str:
    foe = opponent(table.game, table.decision.owner)
    ring, odds = habit(table.game, foe)
    guess = (
        "that is the guess"
        if prompt.suggested.choose == (ring,)
        else "the guess is another, so as not to be easy to dodge"
    )
    return f"By habit {foe.name} is about {percent(odds)} likely to use {ring.title()}, and {guess}."


_BY_KIND: dict[str, Callable[[Table, Prompt], str]] = {
    "reroll": dice_reasons.reroll,
    "keep": dice_reasons.keep,
    "explode": dice_reasons.explode,
    "spend": dice_reasons.spend,
    "assess": _assess,
    "staredown": _staredown,
    "predict": _predict,
    "outburst": rule_reasons.outburst,
    "disadvantage": rule_reasons.weakness,
    "scar": rule_reasons.scar,
    "strategy": rule_reasons.strategy,
    "water": rule_reasons.water,
}
