"""Leaning the suggestion at a climax toward whatever the heroes' clues point to. It never reads the truth."""

from engine.checks.moves import Menu
from engine.game import Game
from engine.record import each
from engine.story.conditions import tests_in
from engine.story.script import Choice
from engine.story.walking import turns_on_the_truth

# Less than a choice that stays in the scene is worth, so that whatever can still be found out is tried first.
FAVORED, DOUBTED = 2.5, -1.0
BLIND = "This one is yours to judge. Your clues settle nothing, and the suggestion does not know the truth; /clues has what you do."
GUIDED = "This one is yours to judge. The suggestion goes by the clues that you hold, and no more; /clues has them."


def likeliest(game: Game) -> list[str]:
    """The truths that the most clues in hand point to. With none in hand, that is all of them."""
    held, conclusions = game.world.progress.clues, game.script.conclusions.values()
    support = {
        truth: len(
            {clue for it in conclusions if truth in each(it.truth) for clue in it.clues if clue in held}
        )
        for truth in game.script.truths
    }
    return [truth for truth, clues in support.items() if clues == max(support.values())]


def staked_on(choice: Choice) -> list[str]:
    """The truths under which a choice is the right one: those of the first way on that it has."""
    outcome = choice.success or choice.result
    first = (
        next((sequel for sequel in outcome.then if sequel.goto or sequel.ending), None) if outcome else None
    )
    tests = (
        [test for condition in each(first.when) for test in tests_in(condition)]
        if first and first.goto
        else []
    )
    return [test.name for test in tests if test.subject == "truth" and not test.negated]


def weigh(menu: Menu) -> None:
    game = menu.game
    if not (game.scene.climax and turns_on_the_truth(game.scene)):
        return
    truths = likeliest(game)
    if len(truths) == len(game.script.truths):
        menu.warning = BLIND
        return
    menu.warning = GUIDED
    stakes = {choice.id: staked_on(choice) for choice in game.scene.choices}
    for move in menu.moves:
        if staked := stakes.get(move.id):
            move.worth += FAVORED if any(truth in truths for truth in staked) else DOUBTED
