"""What a scene's written choices are for, and how much of that a deed of the player's own can have.

A choice's prose describes its own deed, so it is kept only where the deed is the same: looking into the same thing,
or putting the same plea to the same person. Otherwise what carries over is what no later text could contradict.
"""

import re
from collections.abc import Iterator

from engine.character.sheet import Character
from engine.checks.moves import Move
from engine.flow.decision import Option
from engine.game import Game
from engine.record import each
from engine.story.conditions import holds, open_choices
from engine.story.script import AWAY, Choice, Outcome, Scene
from engine.story.speech import worded
from engine.terms import GROUP_OF
from scenes.words.contrary import contradicts
from scenes.words.said import Said

# An outcome with any of these tells of something particular, which only its own prose explains.
_PARTICULAR = (
    *(
        "when",
        "ending",
        "then",
        "dies",
        "joins",
        "leaves",
        "enters",
        "exits",
        "promise",
        "kept",
        "broken",
        "give",
        "take",
    ),
    *(
        "becomes",
        "departs",
        "title",
        "fate",
        "resist",
        "chapter",
        "saga",
        "ninjo",
        "giri",
        "gains",
        "loses",
        "mark",
    ),
)


def part_of(game: Game, who: Character) -> str:
    """How an outcome names them."""
    return next((part for part in game.script.cast if game.role(part) is who), who.id)


def choice_of(game: Game, option: Option) -> Choice | None:
    written = isinstance(option, Move) and option.action == "story"
    return (
        next((choice for choice in game.scene.choices if choice.id == option.id), None) if written else None
    )


def destination(game: Game, choice: Choice) -> Scene | None:
    outcome = choice.success or choice.result
    return game.script.scenes.get(outcome.goto) if outcome else None


def _branches(game: Game, outcome: Outcome) -> Iterator[Outcome]:
    if holds(game, outcome.when):
        yield outcome
        for sequel in outcome.then:
            yield from _branches(game, sequel)


def wording(game: Game, outcome: Outcome) -> str:
    """Everything that an outcome would tell."""
    return " ".join(
        worded(game, text)
        for branch in _branches(game, outcome)
        for text in (
            branch.text,
            *branch.say.values(),
            *(game.script.clues[clue] for clue in each(branch.clue)),
        )
    )


def checks(game: Game) -> list[Choice]:
    return [choice for choice in open_choices(game) if choice.check and holds(game, choice.needs)]


def wanted(said: Said) -> list[Choice]:
    """The checks that the words do not speak against."""
    return [choice for choice in checks(said.game) if not contradicts(said, worded(said.game, choice.label))]


def aimed_at(game: Game, choice: Choice, who: Character) -> bool:
    assert choice.check
    named = [choice.check.target, choice.check.rival, *(choice.success.say if choice.success else ())]
    return who.id in game.cast(tuple(named))


def harder(choice: Choice, who: Character | None = None) -> int | None:
    """The author's way is the one that fits, so any other is 1 TN harder."""
    assert choice.check
    return min(8, choice.check.tn + 1) if choice.check.tn else None if who else 3


def clues_of(game: Game, who: Character, among: list[Choice] | None = None) -> dict[str, Choice]:
    """The clues that they would tell in some written choice, and which the heroes lack."""
    return {
        clue: choice
        for choice in (checks(game) if among is None else among)
        if choice.success and aimed_at(game, choice, who)
        for branch in _branches(game, choice.success)
        if who.id in game.cast(tuple(branch.say))
        for clue in each(branch.clue)
        if clue not in game.world.progress.clues
    }


def clue_asked_for(said: Said, who: Character, *, anything: bool) -> tuple[str, Choice] | None:
    game = said.game

    def bearing(clue: str, choice: Choice) -> int:
        assert choice.success
        text = f"{worded(game, choice.label)} {wording(game, choice.success)}"
        about = said.subject and said.subject is not who and said.mentions(text, said.subject)
        return said.shared(text) + said.shared(worded(game, game.script.clues[clue])) + bool(about) + anything

    return max(
        (pair for pair in clues_of(game, who).items() if bearing(*pair)),
        key=lambda pair: bearing(*pair),
        default=None,
    )


def witness(said: Said, besides: Character, *, anything: bool) -> Character | None:
    """Someone else in this story who could say more. A choice that depends on the truth would give it away."""
    game = said.game
    plain = [
        choice
        for name, scene in game.script.scenes.items()
        if name == game.world.progress.scene or name not in game.world.progress.visited
        for choice in scene.choices
        if choice.check
        and choice.success
        and not (scene.climax or scene.when or choice.when or choice.success.then)
    ]
    for who in map(game.role, game.script.cast):
        known = who.life and who.life.met and not who.dead and who is not besides
        for clue in clues_of(game, who, plain) if known else ():
            if anything or said.shared(worded(game, game.script.clues[clue])):
                return who
    return None


def same_search(said: Said) -> Choice | None:
    """A choice that looks into the same thing. Its prose tells what is found, which is true for any skill."""
    game = said.game
    fitting = [
        choice
        for choice in wanted(said)
        if choice.check and "investigate" in choice.check.tags and GROUP_OF[choice.check.skill] != "social"
        and said.shared(worded(game, choice.label))
    ]  # fmt: skip
    return max(fitting, key=lambda choice: said.shared(worded(game, choice.label)), default=None)


def same_plea(said: Said, who: Character) -> Choice | None:
    """A choice that asks the same of them, in good faith, and whose prose tells only how they take it."""
    game = said.game
    for choice in wanted(said):
        assert choice.check and choice.success and choice.failure
        trial = choice.check
        frank = trial.skill in ("command", "courtesy") and not {"deceit", "threat", "gift"} & {*trial.tags}
        told = [
            branch.text for outcome in (choice.success, choice.failure) for branch in _branches(game, outcome)
        ]
        if (
            frank and trial.target and game.role(trial.target) is who and said.shared(worded(game, choice.label)) > 1
            and not re.search(r"\byour?\b", " ".join(told), re.I)
        ):  # fmt: skip
            return choice
    return None


def _ways_to(game: Game, goto: str) -> int:
    outcomes = [
        each for choice in game.scene.choices for each in (choice.success, choice.failure, choice.result)
    ]
    return sum(bool(outcome and outcome.goto == goto) for outcome in outcomes)


def _bare(game: Game, outcome: Outcome) -> Outcome | None:
    """An outcome without its prose, if it can do without. A scene that several outcomes lead to assumes none of them."""
    particular = [field for field in _PARTICULAR if getattr(outcome, field)]
    # How a story comes out is all in its prose.
    if outcome.goto in ("", AWAY) or particular or _ways_to(game, outcome.goto) < 2:
        return None
    return Outcome(
        clock=outcome.clock, strife=outcome.strife, attitude=outcome.attitude, trouble=outcome.trouble,
        standing=outcome.standing, goto=outcome.goto,
    )  # fmt: skip


def same_end(said: Said, who: Character | None) -> tuple[Choice, Outcome, Outcome | None] | None:
    """A choice that ends the scene as the words mean to, with what winning and losing it come to.

    `who` is whoever is being talked round; with nobody, the deed is one of stealth or strength.
    """
    game, found = said.game, []
    wants_by = said.sentence.found("passage")
    for choice in wanted(said):
        assert choice.check and choice.success and choice.failure
        there, social = destination(game, choice), GROUP_OF[choice.check.skill] == "social"
        if choice.cost or not (won := _bare(game, choice.success)):
            continue
        # Words can stand in for words, and a feat for a feat. A door can be talked or crept through alike.
        door = bool(there and there.kind == "narrative")
        if (who and not (social and (not choice.check.target or aimed_at(game, choice, who)))) or (
            not who and social and not door
        ):
            continue
        purpose = f"{worded(game, choice.label)} {worded(game, there.title) if there else ''}"
        sought = bool(
            there
            and said.subject
            and said.subject not in said.here
            and said.subject.id in game.cast(there.cast)
        )
        if bearing := said.shared(purpose) + sought + bool(wants_by and door):
            found.append((bearing, choice, won, _bare(game, choice.failure)))
    return max(found, key=lambda row: row[0])[1:] if found else None


def helped_by(said: Said, skill: str, tags: frozenset[str], who: Character | None) -> Choice | None:
    """The listed check that a deed would prepare the way for. One that is as easy as can be needs only doing."""
    game = said.game

    def bearing(choice: Choice) -> float:
        assert choice.check
        trial = choice.check
        aimed = bool(who and trial.target and game.role(trial.target) is who)
        alike = len(tags & {*trial.tags} - {"investigate", "sight"})
        return 2 * said.shared(worded(game, choice.label)) + 2 * aimed + alike + 1.5 * (trial.skill == skill)

    fitting = [
        choice
        for choice in wanted(said)
        if choice.check and bearing(choice) >= 1 and (choice.check.tn != 1 or choice.check.skill == skill)
    ]
    return max(fitting, key=bearing, default=None)
