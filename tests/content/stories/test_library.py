"""Every situation and plot that ships is sound, and holds to the pattern."""

import pytest

from content.catalogue import catalogue
from content.files import ROOT
from content.stories import story_files
from content.supplements import SUPPLEMENTS, folders
from engine.story.validation import mistakes
from engine.story.walking import every_outcome
from game.setup import Setup, build
from scenes.bots import play, random_bot

PARTS = {path.stem: (part,) for part in SUPPLEMENTS for path in story_files(*folders([part]))}
STORIES = {**catalogue().stories, **{name: catalogue(*parts).stories[name] for name, parts in PARTS.items()}}
HEROES = ("kakita-ren", "hida-tetsu", "doji-sayuri")
TRACES = ("attitude", "remember", "trouble", "standing", "saga", "legacy", "becomes", "title")


def test_no_two_stories_share_an_id_or_a_name():
    assert (
        len(story_files(ROOT, *folders(SUPPLEMENTS)))
        == len(STORIES)
        == len({story.script.name for story in STORIES.values()})
    )


@pytest.mark.parametrize("name", STORIES)
def test_a_story_has_a_person_three_ways_through_and_consequences(name):
    script = STORIES[name].script
    assert mistakes(script, catalogue(*PARTS.get(name, ()))) == []
    assert script.cast
    choices = [choice for scene in script.scenes.values() for choice in scene.choices]
    ways = {choice.check.skill if choice.check else choice.id for choice in choices}
    assert len(ways) >= (2 if script.cue.use == "downtime" else 3)
    assert any(getattr(outcome, trace) for outcome in every_outcome(script) for trace in TRACES)


@pytest.mark.parametrize("name", STORIES)
def test_a_story_plays_to_its_end(name):
    game = build(Setup(name, (HEROES[len(name) % 3],), seed=len(name), supplements=PARTS.get(name, ())))
    play(game, random_bot(len(name)), checked=True)
    assert game.world.progress.ending in ("over", "death")
