"""The odds explorer's sums: one check, and what turning each of its dials would do to it."""

import re
from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from engine.checks.check import HIGHEST_TN, REROLLS, Check
from engine.checks.steps import PASSION_STRIFE
from engine.dice.odds import Pool, chance
from engine.dice.strife_odds import expected_strife
from engine.flow.decision import Decision, Refusal
from engine.flow.record import Answer
from engine.words import count, listed
from game.cli.output import bar
from game.text import percent

MOST_STRIFE = 3.0  # A full bar.


class Dial(NamedTuple):
    title: str
    values: Mapping[int, str]
    text: str


def _numbers(least: int, most: int) -> dict[int, str]:
    return {number: str(number) for number in range(least, most + 1)}


# Each is named for the field of a Trial that it turns.
DIALS = {
    "ring": Dial("Ring", _numbers(1, 5), "Each point of a ring is one more die rolled and one more kept, so it matters most when the TN is high."),
    "skill": Dial("Skill", _numbers(0, 5), "Each rank is one more die rolled, but none kept. More to choose among also means less strife."),
    "void": Dial("Void point", {0: "Saved", 1: "Spent"}, "A Void point rolls and keeps one more Ring die, as if your ring were 1 higher."),
    "tn": Dial("TN", _numbers(1, HIGHEST_TN), "The successes that you need. Only explosive successes can reach a TN above the dice that you keep."),
    "rerolls": Dial("Rerolls", {-1: "Adversity", 0: "None", 1: "Distinction"}, "A distinction rerolls up to two dice of your choice. An adversity rerolls two successes."),
    "feeling": Dial("Feeling", {-1: "Anxiety", 0: "None", 1: "Passion"}, "These leave the chance alone. Afterward, an anxiety gives 3 strife and a passion sheds up to 3."),
}  # fmt: skip


class Trial(Struct, frozen=True):
    ring: int = 3
    skill: int = 2
    tn: int = 2
    void: int = 0
    rerolls: int = 0
    feeling: int = 0
    # What else a check in play may have, such as assistance: Ring dice, Skill dice and dice kept.
    more: tuple[int, int, int] = (0, 0, 0)
    more_rerolls: tuple[int, int] = (0, 0)  # With a distinction, and regardless of one.
    serene: bool = False  # In Void stance, the dice give no strife.

    @property
    def pool(self) -> Pool:
        ring, (rings, skills, kept) = self.ring + self.void, self.more
        distinguished, granted = self.more_rerolls
        reroll = (
            REROLLS * self.rerolls + granted * (self.rerolls >= 0) + min(distinguished, max(0, self.rerolls))
        )
        return Pool(max(1, ring + rings), max(0, self.skill + skills), max(1, ring + kept), reroll)

    @property
    def chance(self) -> float:
        return chance(self.pool, self.tn)

    @property
    def strife(self) -> float:
        return (0.0 if self.serene else expected_strife(self.pool, self.tn)) - PASSION_STRIFE * self.feeling

    @property
    def strife_verb(self) -> str:
        return "shed" if self.strife < 0 else "expect"

    @property
    def strain(self) -> float:
        """The strife, as a share of its bar."""
        return max(0.0, min(1.0, self.strife / MOST_STRIFE))

    @property
    def dice(self) -> str:
        pool = self.pool
        rerolls = (
            f", reroll up to {pool.reroll}"
            if pool.reroll > 0
            else f", reroll {-pool.reroll} successes" * (pool.reroll < 0)
        )
        rolled = (
            f"{count(pool.ring, 'Ring die', 'Ring dice')} and {count(pool.skill, 'Skill die', 'Skill dice')}"
        )
        return f"Roll {rolled}{rerolls}, keep {pool.keep}, need {self.tn}"

    def turned(self, dial: str, value: int) -> "Trial":
        return replace(self, **{dial: value})

    def rows(self, dial: str) -> Iterator[tuple[int, str, "Trial"]]:
        """Each setting of a dial. A ring past the usual limit is shown too, as are several advantages."""
        now: int = getattr(self, dial)
        label = f"{abs(now)} at once" if dial in ("rerolls", "feeling") else str(now)
        for value, name in sorted({now: label, **DIALS[dial].values}.items()):
            yield value, name, self.turned(dial, value)


def check_behind(decision: Decision[Any], answer: Answer) -> Check | None:
    """The one that this answer would make, or else the one under way."""
    option = decision.option(answer.choose[0]) if answer.choose else None
    return (option and option.check(answer.way, answer.extras)) or decision.check


def trial_of(check: Check) -> tuple[Trial, str]:
    """A check in play as far as its maker knows it, and a line that says what it is."""
    actor, pool, tns = check.actor, check.pool, check.tns
    ring, skill, void = actor.rings[check.ring], actor.skill(check.skill), int("void-point" in check.extras)
    rerolls, feeling = check.net("distinction", "adversity"), check.net("passion", "anxiety")
    more = pool.ring - ring - void, pool.skill - skill, pool.keep - ring - void
    serene = check.in_stance("void")
    trial = Trial(
        ring, skill, min(tns), void, rerolls, feeling, more, (check.rerolls, check.granted[1]), serene
    )
    notes = [f"{check.name} for {actor.name}"]
    if check.attempt.concealed:
        notes.append(f"The TN is concealed, so {trial.tn} is a guess")
    elif max(tns) > trial.tn:
        notes.append(f"The TN may be from {trial.tn} to {max(tns)}")
    notes += ["In Void stance the dice give no strife"] * serene
    notes += ["The rival's roll is left out"] * bool(check.attempt.rival)
    notes += ["Dice that are set beforehand are left out"] * bool(check.placed or check.added)
    return trial, ". ".join(notes) + "."


def trial_in(words: str) -> Trial | None:
    """Reads “ring 3 skill 2 tn 3 void distinction”. None if the words do not begin like that."""
    if not re.match(r"(ring|skill|tn)\s*-?\d", words := words.lower()):
        return None
    flags = {
        name.lower(): (dial, value)
        for dial in ("rerolls", "feeling")
        for value, name in DIALS[dial].values.items()
        if value
    }
    flags["void"] = ("void", 1)
    trial = Trial()
    for dial, number, word in re.findall(r"(ring|skill|tn)\s*(-?\d{1,6})|([^\s,]+)", words):
        if word in flags:
            trial = trial.turned(*flags[word])
        elif word:
            raise Refusal(f"{word[:30]!r} is not ring N, skill N, tn N, {listed(list(flags), 'or')}.")
        elif int(number) in (values := DIALS[dial].values):
            trial = trial.turned(dial, int(number))
        else:
            raise Refusal(f"{DIALS[dial].title} runs from {min(values)} to {max(values)}.")
    return trial


def lines(trial: Trial) -> Iterator[str]:
    """Figures come before their bars, for a screen reader's sake."""
    yield f"{trial.dice}: {percent(trial.chance)} to succeed, with {abs(trial.strife):.1f} strife to {trial.strife_verb}."
    for name, dial in DIALS.items():
        yield f"{dial.title}:"
        for _, label, other in trial.rows(name):
            figures = f"{percent(other.chance):>4} {bar(other.chance)}  {other.strife:>4.1f} strife"
            yield f"  {label:<11} {figures} {bar(other.strain, 10)}" + "  now" * (other == trial)
