"""Deeds of the player's own that settle a scene's matter, by way of the ideas that its author left open."""

from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from typing import NamedTuple

from msgspec.structs import replace

from engine.character.sheet import Character
from engine.checks.moves import Move
from engine.flow.decision import Refusal
from engine.game import Game
from engine.record import each
from engine.story.conditions import holds
from engine.story.script import UNDERHAND, Idea, Trial
from engine.story.speech import worded
from engine.terms import GROUP_OF, Skill
from scenes.words import talk
from scenes.words.deeds import LOOKING
from scenes.words.reader import CLEAR, rings_for
from scenes.words.said import TALK, Said
from scenes.words.ventures import Result, trial_of, venture

# Words of these kinds are not meant to settle anything, or are past what any author allowed for.
_IDLE = (*LOOKING, "talk", "greet", "farewell", "thank", "insult", "flirt", "unwelcome", "despair")
# To kill the hawk is no way of saving it, unless its author says so.
_VIOLENT = ("attack", "challenge", "wreck")
FAIR, SURE = 2, 3


class Fit(NamedTuple):
    bearing: int  # One for each word that points to it, and one for a skill that suits it.
    move: Move


def open_ideas(game: Game) -> list[Idea]:
    progress = game.world.progress
    came_to_blows = any(key.startswith(f"{progress.scene}/") for key in progress.closed)
    if game.world.position != "narrative" or came_to_blows:
        return []
    return [
        idea
        for idea in game.scene.ideas
        if f"{progress.scene}/own:idea:{idea.id}" not in progress.taken
        and holds(game, idea.when)
        and (not idea.target or ((who := game.role(idea.target)) in game.present and who.awake))
    ]


def fitting(said: Said) -> Fit | None:
    """The idea that the words bear on most."""
    request = said.sentence.has("to", "for") and not said.sentence.has("about")
    if said.intent in _IDLE or said.sentence.asks or (said.intent == "ask" and not request):
        return None
    return max(_fits(said), key=lambda fit: fit.bearing, default=None)


def _fits(said: Said) -> Iterator[Fit]:
    for idea in open_ideas(said.game):
        who = said.game.role(idea.target) if idea.target else None
        if said.intent in _VIOLENT and not said.shared(idea.about, filter(None, [said.verb])):
            continue
        words = [*said.objects, *filter(None, [said.verb] * (said.verb not in said.objects))]
        bearing = said.shared(idea.about, words)
        if who and who is (said.listener if said.intent in TALK else said.target):
            bearing += 1 if said.objects else FAIR
        if bearing and (way := _way(said, idea, who)):
            trial, apt = way
            if not apt and said.reading and bearing < FAIR:  # Plainly some other sort of deed.
                continue
            with suppress(Refusal):  # The scene has had its fill of checks.
                yield Fit(bearing + apt, _move(said, idea, trial, who))


def _skills(idea: Idea) -> list[Skill]:
    """The first is used where the words call for none of them."""
    return [skill for way in each(idea.by) for skill in GROUP_OF if way in (skill, GROUP_OF[skill])]


def _way(said: Said, idea: Idea, who: Character | None) -> tuple[Trial, bool] | None:
    """The check, and whether the words themselves call for its skill."""
    skills, spoken = _skills(idea), said.intent in TALK
    if said.intent in UNDERHAND:
        allowed = who and said.intent in each(idea.by) and said.listener is who
        return (talk.trial_for(said, who, said.intent, idea.tn), True) if who and allowed else None
    if said.intent in _VIOLENT and said.target and said.target is not who:
        return None
    if spoken and who and said.listener is not who:
        return None
    if spoken and who and said.intent in talk.WAYS and talk.WAYS[said.intent][0] in skills:
        return talk.trial_for(said, who, said.intent, idea.tn), True
    likely = [reading for reading in said.readings[:3] if spoken or reading.score >= CLEAR / 2]
    read = [reading for reading in likely if reading.skill in skills]
    if not skills or (spoken and not read and not any(GROUP_OF[skill] == "social" for skill in skills)):
        return None
    social = [skill for skill in skills if GROUP_OF[skill] == "social"] if spoken else []
    skill = read[0].skill if read else (social or skills)[0]
    aimed = who if GROUP_OF[skill] == "social" else None
    trial = trial_of(said, skill, rings_for(said.sentence, skill), idea.tn, aimed, *idea.tags)
    return trial, bool(read and (spoken or read[0].score >= CLEAR))


def _move(said: Said, idea: Idea, trial: Trial, who: Character | None) -> Move:
    words = partial(worded, said.game)
    cost = talk.price_of(said, who, said.intent) if who and said.intent in TALK else None
    if cost and idea.cost:
        cost = replace(idea.cost, breach=idea.cost.breach or cost.breach, zeni=max(idea.cost.zeni, cost.zeni))
    won, lost = Result(words(idea.aim), idea.success), Result(words(idea.risk), idea.failure)
    return venture(said, f"idea:{idea.id}", trial, won, lost, cost or idea.cost)
