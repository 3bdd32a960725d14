"""Deeds of the player's own that settle a scene's matter, by way of the ideas that its author left open."""

from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from msgspec.structs import replace

from engine.character.sheet import Character
from engine.checks.moves import Move
from engine.flow.decision import Refusal
from engine.game import Game
from engine.record import each
from engine.story.conditions import holds
from engine.story.script import UNDERHAND, Cost, Idea, Trial
from engine.story.speech import worded
from engine.terms import GROUP_OF, SIZES, Skill
from scenes.words import contrary, ends, talk
from scenes.words.deeds import LOOKING
from scenes.words.reader import CLEAR, keeps_company, rings_for
from scenes.words.said import TALK, Said
from scenes.words.ventures import Result, trial_of, venture
from scenes.words.violence import CIVILITY

# Words of these kinds are seldom meant to settle anything, and need more to show that they are.
_IDLE = (*LOOKING, "ask", "talk", "greet", "farewell", "thank", "insult", "flirt")
# To kill the hawk is no way of saving it, unless its author says so.
_VIOLENT = ("attack", "challenge", "wreck")
FAINT, FAIR, SURE = 1.0, 2.0, 3.0
ECHO = 0.5  # What a word counts for that is only in the scene, or in what follows from the idea.


class Fit(NamedTuple):
    bearing: float  # One for each word that points to it, and one for a skill that suits it.
    move: Move


def open_ideas(game: Game) -> list[Idea]:
    progress = game.world.progress
    if game.world.position != "narrative" or f"{progress.scene}/{CIVILITY}" in progress.closed:
        return []
    return [
        idea
        for idea in game.scene.ideas
        if f"{progress.scene}/own:idea:{idea.id}" not in progress.taken
        and holds(game, idea.when)
        and (not idea.target or ((who := game.role(idea.target)) in game.present and who.awake))
    ]


def fitting(said: Said) -> list[Fit]:
    """The idea that the words bear on most, and any other that they fit nearly as well."""
    if said.reports or (said.sentence.asks and not said.quoted):
        return []
    fits = sorted(_fits(said), key=lambda fit: -fit.bearing)
    return [fit for fit in fits[:2] if fit.bearing >= max(FAINT, fits[0].bearing - 1)]


def _fits(said: Said) -> Iterator[Fit]:
    for idea in open_ideas(said.game):
        who = said.game.role(idea.target) if idea.target else None
        if (bearing := _bearing(said, idea, who)) >= FAINT and (way := _way(said, idea, who)):
            trial, apt = way
            otherwise = said.reading and said.intent not in TALK  # It is plainly some other sort of deed.
            with suppress(Refusal):  # The scene has had its fill of checks.
                yield Fit(bearing + (1 if apt else -ECHO if otherwise else 0), _move(said, idea, trial, who))


def _bearing(said: Said, idea: Idea, who: Character | None) -> float:
    if (support := contrary.support(said, idea)) is None:
        return 0.0
    # A gesture on the way to a deed is itself something done. To mark time is not.
    gestured = 0 if said.sentence.gist.marks_time else said.led_up_to(idea.about)
    doing = gestured + said.shared(idea.about, filter(None, [said.verb]))
    victim = said.named if said.objects else said.target
    if said.intent in _VIOLENT and (victim not in (None, who) or not (doing or _hunts(said, idea))):
        return 0.0
    objects = [word for word in support if word is not said.verb]
    keen = said.shared(f"{idea.about} {worded(said.game, idea.aim)}", objects)
    echoes = said.shared(f"{idea.about} {ends.wording(said.game, idea.success)} {said.scenery}", objects)
    bearing = doing + keen + min(1.0, ECHO * max(0, echoes - keen))
    if who and who is (said.listener if said.intent in TALK else said.target):
        # To press them is enough, but not merely to say or do something to them.
        bearing += (1 if said.objects else FAIR) if said.intent in talk.PRESSING else min(1.0, bearing)
    elif who and said.intent in TALK and said.named:
        bearing -= 1
    if bearing > 0 and said.sentence.gist.marks_time:
        bearing += said.led_up_to(f"{idea.about} {worded(said.game, idea.aim)}")
    request = said.intent == "ask" and said.sentence.has("to") and not said.sentence.has("about")
    idle = said.intent in _IDLE and not keeps_company(said.sentence)
    return bearing - FAIR * (idle and not request and not (doing and said.intent != "ask"))


def _hunts(said: Said, idea: Idea) -> bool:
    """Whether a blow at something that is none of the cast is one that the idea allows for."""
    martial = (
        said.reading and GROUP_OF[said.reading.skill] == "martial" and said.reading.skill in _skills(idea)
    )
    return bool(martial and len(said.objects) > 2)


def _skills(idea: Idea) -> list[Skill]:
    """The first is used where the words call for none of them."""
    return [skill for way in each(idea.by) for skill in GROUP_OF if way in (skill, GROUP_OF[skill])]


def _way(said: Said, idea: Idea, who: Character | None) -> tuple[Trial, bool] | None:
    """The check, and whether the words themselves call for its skill."""
    skills, spoken = _skills(idea), said.intent in TALK
    if who and said.invokes and said.readings[0].skill not in skills:
        return None
    if who and said.intent in talk.WAYS and not said.invokes:
        means = said.intent if said.intent in UNDERHAND else talk.WAYS[said.intent][0]
        if means in (*each(idea.by), *skills):
            return talk.trial_for(said, who, said.intent, idea.tn), True
        if said.intent in UNDERHAND:
            return None
    likely = [reading for reading in said.readings[:3] if spoken or reading.score >= CLEAR / 2]
    read = [reading for reading in likely if reading.skill in skills]
    social = [skill for skill in skills if GROUP_OF[skill] == "social" and spoken]
    if not (among := [*(reading.skill for reading in read), *social, *skills]):
        return None
    aimed = who if GROUP_OF[among[0]] == "social" else None
    trial = trial_of(said, among[0], rings_for(said.sentence, among[0]), idea.tn, aimed, *idea.tags)
    return trial, bool(read and (spoken or read[0].score >= CLEAR))


def _move(said: Said, idea: Idea, trial: Trial, who: Character | None) -> Move:
    won = Result(worded(said.game, idea.aim), idea.success)
    lost = Result(worded(said.game, idea.risk), idea.failure)
    return venture(said, f"idea:{idea.id}", trial, won, lost, _cost(said, idea, who))


def _cost(said: Said, idea: Idea, who: Character | None) -> Cost | None:
    """The idea's own price, and that of the means. Of two breaches, the graver is paid."""
    hearer = who or (said.named if said.named in said.people else Character("", "", "minion", {}))
    means = talk.price_of(said, hearer, said.intent) if said.intent in TALK else None
    if not (means and idea.cost):
        return means or idea.cost
    breach = max(
        filter(None, (means.breach, idea.cost.breach)), key=lambda deed: SIZES.index(deed.size), default=None
    )
    return replace(idea.cost, breach=breach, zeni=max(idea.cost.zeni, means.zeni))
