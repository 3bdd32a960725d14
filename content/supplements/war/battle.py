"""A war's battle in one step: the generals roll until one has won enough rounds in a row."""

from content.supplements.war import forces
from content.supplements.war.forces import Field, Side, Toll
from engine.checks import d10
from engine.flow.decision import Option
from engine.game import Game
from engine.ledger import Ledger
from engine.story.calendar import MONTH

MOST_FOR_NUMBERS = 3
LONGEST = 30  # Rounds.


def rounds_needed(troops: int) -> int:
    return max(1, len(str(troops)) - 1)


def generalship(game: Game, side: Side, other: Side) -> d10.Roll:
    roll = d10.prepare(game, side.general, "Generalship", "water", "tactics", tags=("battle",))
    ours, theirs = (max(1, each.force.troops) for each in (side, other))
    if (quarters := min(MOST_FOR_NUMBERS, 4 * (ours - theirs) // theirs)) > 0:
        roll.rolled.add("numbers", quarters)
    if side.edge:
        roll.rolled.add("preparations", side.edge)
    return roll


async def fight(game: Game, field: Field) -> None:
    ours, theirs = field.ours, field.theirs
    needed = rounds_needed(ours.force.troops + theirs.force.troops)
    for side in (ours, theirs):
        game.tell(
            "army", "{a} {a:command} {name}: {state}.", a=side.general, name=side.force.name,
            state=forces.described(game, side.force),
        )  # fmt: skip
    game.tell("rule", "The first to win {n} rounds in a row takes the field.", n=needed)
    for number in range(1, LONGEST + 1):
        await game.fire(forces.ROUND_OPENS, game.hero, field)
        await _round(game, field, f"Round {number}")
        if ours.broken and theirs.broken:
            break
        if won := [side for side, other in field.pairs if other.broken] or [
            side for side in (ours, theirs) if side.run >= needed
        ]:
            _decide(field, won[0])
            break
        if theirs.run and await _withdraws(game, ours, last=theirs.run == needed - 1):
            game.tell("narration", game.phrase("war.withdraw"))
            field.winner = theirs
            break
    await _count(game, field)


async def conclude(game: Game, field: Field, winner: Side | None) -> None:
    """A battle that the heroes led in person has its winner already. One round says what it cost."""
    field.settled = True
    await _round(game, field, "")
    if winner:
        _decide(field, winner)
    await _count(game, field)


def _decide(field: Field, winner: Side) -> None:
    loser = field.theirs if winner is field.ours else field.ours
    field.winner, field.margin = winner, max(0, winner.total - loser.total)


async def _round(game: Game, field: Field, title: str) -> None:
    why = []
    for side, other in field.pairs:
        roll = generalship(game, side, other)
        side.total = (await d10.throw(game, roll, quiet=not game.rolls_for_real(side.general))).total
        why.append(Ledger(f"Dice rolled for {side.force.name}", roll.rolled.lines))
    for side, other in field.pairs:
        side.run = side.run + 1 if side.total > other.total else 0
    ours, theirs = field.ours, field.theirs
    key = "war.gain" if ours.run else "war.loss" if theirs.run else "war.level"
    run = max(ours.run, theirs.run)
    lead = f"{title}: {game.phrase(key)}" if title else "The generals' last rolls"
    game.tell(
        "army", lead + " ({ours} to {theirs}{run}).", why, ours=ours.total, theirs=theirs.total,
        run=f"; {run} in a row" * (run > 1),
    )  # fmt: skip
    await game.fire(forces.GENERALS_ROLLED, game.hero, field)


async def _withdraws(game: Game, side: Side, *, last: bool) -> bool:
    mauled = 2 * side.fallen >= side.force.troops
    if not (side.general.player and (last or mauled)):
        return False
    options = [
        Option("stand", "Stand", "a round won ends their run, and a round lost may be a rout", 1.0),
        Option(
            "withdraw",
            "Withdraw in good order",
            "the battle is lost, but it is no rout",
            2.0 * (last and mauled),
        ),
    ]
    prompt = "One more round, and the field is theirs." if last else "Half of your army is down."
    picked = await game.choose(side.general, "withdraw", prompt, options)
    return picked.option.id == "withdraw"


async def _count(game: Game, field: Field) -> None:
    for side, other in field.pairs:
        force = side.force
        killed, wounded = Ledger("Killed", []), Ledger("Wounded", [])
        if side.fallen:
            killed.add("a third of the casualties", side.fallen // 3)
            wounded.add("the rest of the casualties", side.fallen - side.fallen // 3)
        beaten_by = field.margin * (field.winner is other)
        game.ask(forces.COUNTING, game.hero, Toll(force.troops, beaten_by, killed, wounded))
        killed.clamp(0, force.troops)
        wounded.clamp(0, force.troops - killed.total)
        force.troops -= killed.total + wounded.total
        if wounded.total:
            force.wounded.append((game.world.progress.day + MONTH, wounded.total))
        game.tell(
            "army", "{name} has {k} killed and {w} wounded.", (killed, wounded), name=force.name,
            k=f"{killed.total:,}", w=f"{wounded.total:,}",
        )  # fmt: skip
    await game.fire(forces.FOUGHT, game.hero, field)
