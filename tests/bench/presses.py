"""The keys that a check and a turn take on the full screen, for a player who follows each suggestion.

A check costs one press to choose it, and one for every question put to any hero until it has been made: its dice, its
spends, reactions, its effects and Water stance. A check within a check is counted by itself. A turn costs every question
put while it lasts, and a duelist's bid before it. With real dice, one key for each die is counted apart, and any other key is a press.
Keys that only turn the pages of a long passage are not counted.
"""

import random
import sys
from collections import Counter, defaultdict
from typing import NamedTuple
from unittest.mock import patch

from content.hero_files import ready_made
from engine.checks import steps
from engine.dice.faces import SIDES
from engine.terms import CONFLICT_KINDS
from game.setup import Setup
from game.table import Table
from game.tui.play.handful import PAST_NINE, Handful

ADVENTURES = ("ferry-at-kawabe", "mugwort-ford", "night-nobody-slept", "evergreen")
GOALS = {"story checks": 3, "conflict checks": 3, "combat turns": 5}
LONGEST_GAME = 250  # Answers.


class Cost(NamedTuple):
    presses: list[str]  # The kind of question that each answered.
    faces: list[int]


def under_way(table):
    """The innermost check that a hero is making, read from the paused rules."""
    flow, found = table.driver._flow, None
    while frame := getattr(flow, "cr_frame", None):
        if frame.f_code is steps.make.__code__ and frame.f_locals["check"].actor.player:
            found = frame.f_locals["check"]
        flow = flow.cr_await
    return found


def answer(table, chance):
    """Takes the suggestion, or keys in real dice. Returns their numbers, and how many other keys it took."""
    listener = table.decision.listener
    if not (listener and listener.dice):
        table.say("")
        return [], 1
    numbers = [chance.randint(1, len(SIDES[die])) for die in listener.dice]
    handful = Handful(listener.dice)
    keys = keyed(handful, numbers)
    table.following = True  # As the screen has it, until the plan is unticked.
    table.say(handful.text)
    return numbers, len(keys) - len(numbers)


def keyed(handful, numbers):
    """Presses the key for each die, and Space after a 1 that would otherwise run on. Returns the keys."""
    names, keys = {number: key for key, number in PAST_NINE.items()}, []
    for key in (*(names.get(number, str(number)) for number in numbers), ""):
        for each in " " * (handful.undecided and key in "012") + key:
            handful.press(each)
            keys.append(each)
    assert handful.whole
    return keys


def play(setup, found):
    """Adds each check and turn of one game to `found`."""
    checks, turns, chance = defaultdict(lambda: Cost(["choose"], [])), {}, random.Random(setup.seed)
    report, bids = steps.report, {}

    def reported(check):  # Some checks ask nothing, and would otherwise go unseen.
        if check.actor.player:
            found["conflict checks" if check.game.world.conflict else "story checks"].append(checks[check])
        report(check)

    with patch.object(steps, "report", reported):
        table = Table.new(None, setup)
        for _ in range(LONGEST_GAME):
            if not (prompt := table.prompt):
                break
            check, turn = under_way(table), table.game.turn
            costs = [checks[check]] if check else []
            if turn and turn.actor.player and table.game.conflict.kind != "intrigue":
                # The turn is kept too, so that no other can take its id.
                costs.append(turns.setdefault(id(turn), (turn, Cost(bids.pop(turn.actor.id, []), [])))[1])
            elif prompt.kind == "staredown":
                bids[table.decision.owner.id] = [prompt.kind]
            faces, presses = answer(table, chance)
            for cost in costs:
                cost.presses.extend([prompt.kind] * presses)
                cost.faces.extend(faces)
    found["combat turns"] += [cost for _, cost in turns.values()]


def games(rounds, real_dice):
    heroes, chance = sorted(ready_made()), random.Random(1)
    arenas = [{"arena": kind} for kind in (*CONFLICT_KINDS, "skirmish")]
    for number in range(rounds):
        for size in (1, 3):
            for where in (*arenas, {"adventure": ADVENTURES[number % len(ADVENTURES)]}):
                party = tuple(chance.sample(heroes, size))
                yield Setup(heroes=party, seed=chance.randrange(10**6), real_dice=real_dice, **where)


def main(rounds=16, causes=0):
    """`causes` is how many of the commonest ways of going over to list."""
    for real_dice in (False, True):
        found = defaultdict(list)
        for setup in games(rounds, real_dice):
            play(setup, found)
        print(
            f"{'Real dice' if real_dice else 'The dice of the game':28}  count  within  mean"
            + "  faces" * real_dice
        )
        for name, goal in GOALS.items():
            all_of = found[name]
            over = [presses for presses, _ in all_of if len(presses) > goal]
            mean = sum(len(presses) for presses, _ in all_of) / len(all_of)
            dice = f"{sum(len(cost.faces) for cost in all_of) / len(all_of):7.1f}" * real_dice
            print(
                f"  {f'{name}, within {goal}':26} {len(all_of):6} {1 - len(over) / len(all_of):7.1%} {mean:5.2f}{dice}"
            )
            for presses, times in Counter(map(" ".join, over)).most_common(causes):
                print(f"    {times:4}  {presses}")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
