"""Improvised moves. One with a check is a story's choice like any other, made up on the spot and taken at most once."""

from collections.abc import Callable
from typing import NamedTuple, cast

from msgspec.structs import replace

from engine.character.effects import shift_tn
from engine.character.sheet import Character, Fit
from engine.character.stats import stat
from engine.checks.moves import Deed, Menu, Move
from engine.flow.decision import Refusal
from engine.flow.event import Event
from engine.story.details import lost_time, promising_choices
from engine.story.lives import attitude
from engine.story.script import Choice, Cost, Outcome, Trial
from engine.story.speech import worded
from engine.terms import Ring, Skill, Tag
from engine.words import listed
from scenes.choices import offer_choice
from scenes.words import ends
from scenes.words.said import Said

MOST_CHECKS = 5  # In one scene, since even a failed check brings opportunity.
FONDEST = 2  # Devotion takes more than talk.
AT_ONCE = "remark"  # The action of a move that risks nothing, and so needs no confirming.
SHRUG = "shrug"  # The id of a remark that has nothing to tell.
GROUNDWORK = "groundwork:"  # Begins the id of a move that only makes something easier, and is followed by which choice.
_RISKY = frozenset({"climbing", "heights", "swimming", "strength", "balance", "fire"})


class Result(NamedTuple):
    stakes: str  # As shown beforehand.
    outcome: Outcome = Outcome()
    tell: Callable[[], None] | None = None  # The prose, and whatever an outcome cannot say.
    eases: str | None = None  # The choice, if it wins no more than an easier check; or "" for no listed one.

    def told(self, prose: Callable[[], None]) -> "Result":
        def tell() -> None:
            prose()
            if self.tell:
                self.tell()

        return self._replace(tell=tell)


def remark(said: Said, tell: Callable[[], None], label: str = "") -> Move:
    async def effect(_: Deed) -> None:
        tell()

    return Move("answer", label or said.label, action=AT_ONCE, effect=effect, free=True)


def shrug(said: Said, tell: Callable[[], None]) -> Move:
    """A remark that gets nowhere. The first in a scene also says what might."""

    def tell_and_point() -> None:
        tell()
        if SHRUG not in said.hero.used and (line := pointer(said)):
            said.hero.used[SHRUG] = "scene"
            said.game.events.append(Event("notice", line))

    move = remark(said, tell_and_point)
    move.id = SHRUG
    return move


def pointer(said: Said) -> str:
    game = said.game
    inquiries = [each for each in ends.checks(game) if each.check and "investigate" in each.check.tags]
    leads = [
        f"“{label}”" for label in promising_choices(game) or [worded(game, each.label) for each in inquiries]
    ]
    return f"There may be more to learn here: {listed(leads, 'or')}." * bool(leads)


def trial_of(
    said: Said,
    skill: Skill,
    rings: tuple[Ring, ...],
    tn: int | None,
    who: Character | None = None,
    *tags: str,
) -> Trial:
    found = sorted({*said.sentence.keys("tags"), *tags})
    return Trial(
        skill, rings, tn, ends.part_of(said.game, who) if who else "", cast(tuple[Tag, ...], tuple(found))
    )


def _taken(said: Said) -> list[str]:
    progress = said.game.world.progress
    return [key.partition("/")[2] for key in progress.taken if key.startswith(f"{progress.scene}/own:")]


def tried(said: Said, key: str) -> bool:
    return f"own:{key}" in _taken(said)


def venture(
    said: Said, key: str, trial: Trial | None, won: Result, lost: Result | None = None, cost: Cost | None = None, label: str = ""
) -> Move:  # fmt: skip
    """`key` names what it is for, so that other words for the same thing are no second try."""
    if tried(said, key):
        raise Refusal(
            "That has had its chance here. It would take something quite different, or another day."
        )
    if trial and sum(not name.startswith("own:free") for name in _taken(said)) >= MOST_CHECKS:
        raise Refusal(
            "There has been time for only so much here. You can still talk, or take one of the listed choices."
        )
    choice = Choice(f"own:{key}", "", cost=cost, result=won.outcome)
    if trial and lost:
        choice.check, choice.success, choice.failure, choice.result = trial, won.outcome, lost.outcome, None
    move = offer_choice(Menu(said.game, said.hero, said.menu.stances), choice)
    written = move.effect

    async def effect(deed: Deed) -> None:
        result = lost if lost and not deed.success else won
        if result.tell:
            result.tell()
        assert written
        await written(deed)

    stakes = f"success: {won.stakes}; failure: {lost.stakes}" if lost else won.stakes
    move.label, move.effect, move.days = label or said.label, effect, 0
    move.note = "; ".join(filter(None, (move.note, stakes)))
    if won.eases is not None:
        move.id = GROUNDWORK + won.eases
    if move.attempt:
        move.action = move.attempt.action = "improvised"
    return move


def variant(said: Said, choice: Choice, skill: Skill, who: Character | None = None) -> Move:
    """A listed choice, with all its outcomes, by another skill."""
    assert choice.check
    tn = (
        ends.harder(choice)
        if choice.check.tn or not who
        else stat(said.game, who, "vigilance", said.hero) + 1
    )
    move = offer_choice(
        Menu(said.game, said.hero), replace(choice, check=replace(choice.check, skill=skill, tn=tn))
    )
    move.note = "; ".join(filter(None, (move.note, f"in place of “{move.label}”")))
    move.label = said.label
    return move


def once_a_chapter(move: Move, who: Character, key: str) -> Move:
    """For what a new scene should not make new."""
    pay = move.before

    async def before() -> None:
        who.used[key] = "chapter"
        if pay:
            await pay()

    move.before = before
    return move


def setback(said: Said, tags: frozenset[str] = frozenset()) -> Result:
    game = said.game
    if tags & _RISKY:
        return Result("2 wounds", Outcome(wounds=2))
    if clock := lost_time(game):
        return Result(f"time lost ({worded(game, game.script.clocks[clock].name)} +1)", Outcome(clock=clock))
    return Result("2 strife", Outcome(strife=2))


def edge(said: Said, choice: Choice, amount: int = -1) -> Result:
    assert choice.check
    game, trial = said.game, choice.check
    fit = Fit(skill=trial.skill, action="story", other=game.role(trial.target).id if trial.target else "")
    name = "groundwork" if amount < 0 else "a false start"
    return Result(
        f"“{worded(game, choice.label)}” is 1 TN {'easier' if amount < 0 else 'harder'}",
        tell=lambda: _shift(said, name, amount, fit, worded(game, choice.label)),
        eases=choice.id,
    )


def _shift(said: Said, name: str, amount: int, fit: Fit, label: str) -> None:
    shift_tn(said.game, said.hero, name, amount, fit)
    said.game.tell(
        "rule", "“{label}” is now 1 TN {way}.", label=label, way="easier" if amount < 0 else "harder"
    )


def winning(said: Said) -> str:
    return f"won-over:{said.hero.id}"


def can_be_won(said: Said, who: Character) -> bool:
    return winning(said) not in who.used and attitude(said.game, who, said.hero) < FONDEST and not who.nature


def feeling(said: Said, who: Character, amount: int, memory: str = "") -> Result:
    part = ends.part_of(said.game, who)
    outcome = Outcome(attitude={part: amount}, remember={part: memory} if memory else {})
    return Result(f"{who.called} thinks {'better' if amount > 0 else 'worse'} of you", outcome)


def way_on(said: Said, choice: Choice, won: Outcome, lost: Outcome | None) -> tuple[Result, Result]:
    """Winning and losing another choice's end. Where its failure cannot be borrowed, the choice is left, but harder."""
    end = Result(f"moves the story on, in place of “{worded(said.game, choice.label)}”", won)
    return end, Result("the story moves on, the worse for it", lost) if lost else edge(said, choice, 1)


def limited(said: Said, moves: list[Move]) -> list[Move]:
    """An outburst or an injury forbids an improvised deed as it does any other."""
    menu = Menu(said.game, said.hero, said.menu.stances)
    menu.moves = [
        move for move in moves if move.attempt and not any(move is option for option in said.options)
    ]
    if menu.moves:
        menu.limit()
    for move in moves if not said.hero.able else ():
        move.disabled = move.disabled if move.action == AT_ONCE else "you are Incapacitated"
    # Between stories there is nothing for a deed to win or lose.
    return [move for move in moves if move.action == AT_ONCE or said.game.world.position != "crossroads"]
