"""Putting a story on stage, and taking it off. Each has its own flags, clues and clocks; the calendar is common."""

from collections.abc import Iterator
from contextlib import contextmanager
from copy import copy

from engine.character.sheet import Character
from engine.game import Game
from engine.record import each
from engine.story.progress import Progress
from engine.story.stories import Story
from engine.terms import PlaceKind
from scenes.campaign.casting import Troupe

CROSSROADS = "crossroads"
_COMMON = ("time", "day", "chapter", "scenes", "chapter_ends", "spotlight", "led")


def put_on(game: Game, progress: Progress) -> Progress:
    """Returns what was on before."""
    before, game.world.progress = game.world.progress, progress
    for field in _COMMON:
        setattr(progress, field, copy(getattr(before, field)))  # What is shared would not be after a reload.
    return before


def clear(game: Game) -> Progress:
    return put_on(game, Progress(scene=CROSSROADS))


@contextmanager
def looking_at(game: Game, progress: Progress) -> Iterator[None]:
    """For reading a thread's conditions and words. It changes nothing."""
    before = game.world.progress
    game.world.progress = Progress(
        **{
            field: getattr(before if field in _COMMON else progress, field)
            for field in Progress.__struct_fields__
        }
    )
    try:
        yield
    finally:
        game.world.progress = before


def begin(
    game: Game,
    story: Story,
    place: PlaceKind | None = None,
    sought: Character | None = None,
    cast: dict[str, str] | None = None,
) -> None:
    province, script, streams = game.province, story.script, game.world.streams
    now = game.world.progress.scenes
    cast = cast or Troupe(game).cast(story, sought)
    game.stories[story.key] = script
    truth = streams.pick("story", script.truths) if script.truths else ""
    put_on(game, Progress(story.key, cast, truth, now, CROSSROADS, script.start))
    game.world.progress.scene = script.start
    places = each(story.cue.place)
    province.here = place or (
        province.here if not places or province.here in places else streams.pick("story", places)
    )
    province.used[script.id] = province.moments[story.cue.use] = province.wound = now
