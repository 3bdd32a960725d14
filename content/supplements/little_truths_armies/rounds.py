"""What an army's traits add to each round of a war's battle."""

from content.supplements.little_truths_armies.units import RANK, TRAITS, men_to_a_point, ranked
from content.supplements.war import forces
from content.supplements.war.forces import Field, Side
from engine.ability import Ability, Held
from engine.dice.roll_keep import RAISE, Dice
from engine.flow.decision import Option
from engine.game import Game
from engine.ledger import Ledger

ANSWERED = 6
MENDED = 2  # Points of Size.
GIFTS = {
    "warfare": "a die more, rolled and kept",
    "tactics": "their TN is 5 higher",
    "discipline": "a die more, and ten points further from breaking",
}


def points(side: Side, trait: str) -> int:
    return max(0, side.force.traits[trait] + side.shifts.get(trait, 0) + side.boosts.get(trait, 0))


def _point(field: Field) -> int:
    return men_to_a_point(field.ours.force, field.theirs.force)


@Ability("rule", "Army Shugenja").when(forces.ROUND_OPENS)
async def army_shugenja(me: Held, field: Field) -> None:
    """As each round of a war's battle begins, roll a d10 for each level of Shugenja. Each 6 or more raises a trait by a rank for the round, or restores 2 points of Size that were lost in this battle."""
    game = me.game
    for side, _ in field.pairs:
        side.boosts = {}
        if level := side.force.traits["shugenja"]:
            dice = game.roll_d10s(Dice(level, level, unskilled=True))
            gifts = [await _gift(game, side, _point(field)) for die in dice if die >= ANSWERED]
            game.tell(
                "army", "The shugenja of {name} roll {dice}: {gifts}.", quiet=not gifts, name=side.force.name,
                dice=", ".join(map(str, dice)), gifts=", ".join(gifts) or "no answer",
            )  # fmt: skip


async def _gift(game: Game, side: Side, point: int) -> str:
    worths = {"warfare": 2.0, "tactics": 1.5, "discipline": 3.0 * (points(side, "discipline") <= RANK)}
    options = [
        Option(name, f"{name.title()} +1", GIFTS[name], worths[name] - side.boosts.get(name, 0) / RANK)
        for name in TRAITS
    ]
    if side.fallen:
        options.append(
            Option("mend", f"Size +0.{MENDED}", f"up to {MENDED * point:,} of the fallen get up", 1.2)
        )
    gift = max(options, key=lambda option: option.worth)
    if side.general.player:
        gift = (await game.choose(side.general, "kami", "The kami answer your shugenja.", options)).option
    if gift.id == "mend":
        side.fallen = max(0, side.fallen - MENDED * point)
    else:
        side.boosts[gift.id] = side.boosts.get(gift.id, 0) + RANK
    return gift.label


@Ability("rule", "Discipline and Casualties", aliases=("superior weapons", "superior armor")).when(
    forces.GENERALS_ROLLED
)
async def casualties(me: Held, field: Field) -> None:
    """Each round of a war's battle, the margin between the generals' rolls is added to the winner's points of Discipline and taken from the loser's. Then each army rolls (Discipline + Warfare) k Warfare, with a die more for each level of Superior Weapons, against 5 times the other's Tactics. Success takes a die's worth of points from their Size, and 1 more for each 5 over, less their Superior Armor. An army breaks when it has no Discipline or no Size left."""
    game = me.game
    for side, other in field.pairs:
        side.shifts["discipline"] = side.shifts.get("discipline", 0) + side.total - other.total
    why: list[Ledger] = []
    for side, other in field.pairs:
        lost = _attack(game, side, other, why) if points(side, "discipline") else 0
        other.fallen = min(other.force.troops, other.fallen + lost * _point(field))
    states = [
        f"{side.force.name} has {side.force.troops - side.fallen:,} standing, Discipline {ranked(points(side, 'discipline'))}"
        for side, _ in field.pairs
    ]
    game.tell("rule", "{states}.", why, states="; ".join(states))
    for side, _ in field.pairs:
        side.broken = not points(side, "discipline") or side.fallen >= side.force.troops
        if side.broken and not field.settled:
            game.tell("army", game.phrase("army.breaks"), name=side.force.name)


def _attack(game: Game, side: Side, other: Side, why: list[Ledger]) -> int:
    warfare, name = max(1, points(side, "warfare") // RANK), side.force.name
    rolled = Ledger(
        f"Warfare dice of {name}", [("Warfare", warfare), ("Discipline", points(side, "discipline") // RANK)]
    )
    if weapons := side.force.traits["weapons"]:
        rolled.add("Superior Weapons", weapons)
    dice, tn = Dice(rolled.total, warfare).limited(), RAISE * (points(other, "tactics") // RANK)
    total = dice.total(game.roll_d10s(dice))
    lost = Ledger(f"Points of Size lost by {other.force.name}", [])
    if total < tn:
        lost.add(f"for {dice} making {total} against TN {tn}", 0)
    else:
        lost.add("on one die", game.roll_d10s(Dice(1, 1))[0])
        lost.add(f"for {dice} making {total} against TN {tn}", (total - tn) // RAISE)
        if armor := other.force.traits["armor"]:
            lost.add("Superior Armor", -min(armor, lost.total))
    why += [rolled, lost]
    return lost.total
