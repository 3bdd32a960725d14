"""A Roll & Keep roll in play, with its odds, its ledgers and its event."""

from dataclasses import dataclass, field
from typing import NamedTuple

from engine import hooks
from engine.character.sheet import Character
from engine.dice import roll_keep
from engine.dice.roll_keep import RAISE, Dice
from engine.flow.decision import Decision, Listener, Option, Way
from engine.game import Game
from engine.ledger import Ledger
from engine.terms import Ring, Skill, skill_name
from engine.words import count


@dataclass(slots=True)
class Roll:
    """Making one changes nothing, so it is also the preview."""

    who: Character
    name: str
    rolled: Ledger
    kept: Ledger
    tn: Ledger  # Empty for a roll that has no TN.
    tags: frozenset[str] = frozenset()
    bonus: Ledger = field(default_factory=lambda: Ledger("Bonus", []))
    emphasis: bool = False
    unskilled: bool = False
    spare_die: bool = False
    free_raises: int = 0
    raise_every: int = 0  # Passing the TN by this much earns a free raise.

    @property
    def dice(self) -> Dice:
        dice = Dice(
            max(1, self.rolled.total),
            max(1, self.kept.total),
            self.bonus.total,
            self.emphasis,
            self.unskilled,
        )
        return dice.limited(spare_die=self.spare_die)

    def chance(self, raises: int = 0) -> float:
        return roll_keep.chance(self.dice, self.tn.total + RAISE * raises)

    def raises(self) -> list[Way]:
        """As many can be called as the roller's Void Ring."""
        return [
            Way(
                f"raise-{n}",
                f"{n or 'no'} raise{'s' * (n != 1)}",
                self.chance(n) * (1 + n / 2),
                self.chance(n),
            )
            for n in range(self.who.rings["void"] + 1)
        ]


class Result(NamedTuple):
    roll: Roll
    values: list[int]
    total: int
    success: bool
    raises: int  # Called and free, if it succeeded.
    quiet: bool = False


def prepare(
    game: Game,
    who: Character,
    name: str,
    ring: Ring,
    skill: Skill | None = None,
    tn: Ledger | int | None = None,
    tags: tuple[str, ...] = (),
) -> Roll:
    """Ring k ring, or (ring + skill) k ring. A distinction that bears on it is an emphasis."""
    own = (ring.title(), who.rings[ring])
    rolled = Ledger("Dice rolled", [own, (skill_name(skill), who.skill(skill))] if skill else [own])
    target = tn if isinstance(tn, Ledger) else Ledger("TN", [] if tn is None else [(name, tn)])
    roll = Roll(
        who,
        name,
        rolled,
        Ledger("Dice kept", [own]),
        target,
        frozenset(tags),
        unskilled=bool(skill and not who.skill(skill)),
    )
    held = (game.catalogue.abilities[ability] for ability in who.abilities)
    roll.emphasis = any(trait.kind == "distinction" and not trait.tags.isdisjoint(tags) for trait in held)
    return game.ask(hooks.ROLLING_D10, who, roll)


async def throw(game: Game, roll: Roll, raises: int = 0, *, quiet: bool = False) -> Result:
    who, dice, tn = roll.who, roll.dice, roll.tn.copy()
    if raises:
        tn.add("raises", RAISE * raises)
    values = game.roll_d10s(dice)
    if game.rolls_for_real(who) and not quiet:
        listener = Listener(
            "each die's total, such as 5 14 1", lambda words: roll_keep.values_in(words, dice), numbers=True
        )
        answer = await Decision(
            "roll",
            who if who.player else game.hero,
            f"{roll.name} ({dice}): roll {dice.rolled}d10{'' if who.player else f' for {who.called}'}."
            + " Reroll a 1 once." * dice.emphasis
            + " A 10 rolls again and adds." * (not dice.unskilled),
            [Option("roll", "Let the game roll")],
            listener=listener,
        )
        values = roll_keep.values_in(answer.words, dice) if answer.words else values
    total = dice.total(values)
    success = total >= tn.total
    verdict = (
        f" against TN {tn.total} ({roll.chance(raises):.0%}): {'success' if success else 'failure'}"
        if tn.lines
        else ""
    )
    earned = (total - tn.total) // roll.raise_every if success and roll.raise_every and roll.tn.lines else 0
    if earned:
        verdict += f", with {count(earned, 'free raise')}"
    game.tell(
        "roll", ("" if who.you else "{a.name}: ") + "{name}, {dice} showing {values}, makes {total}{verdict}.",
        [ledger for ledger in (tn, roll.rolled, roll.kept, roll.bonus) if ledger.lines], quiet,
        a=who, name=roll.name, dice=str(dice), values=", ".join(map(str, values)), total=total, verdict=verdict,
    )  # fmt: skip
    result = Result(roll, values, total, success, (raises + roll.free_raises + earned) * success, quiet)
    await game.fire(hooks.ROLLED_D10, who, result)
    return result
