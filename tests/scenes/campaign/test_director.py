"""What keeps a long campaign from repeating itself, and its suggestions honest."""

import pytest

from content.catalogue import catalogue
from engine.flow.decision import Refusal
from engine.record import each
from engine.story.lives import life_of
from engine.story.walking import turns_on_the_truth
from game.setup import Setup, build
from game.table import Table
from scenes.campaign import chapters, director, stage, threads
from scenes.campaign.choosing import Chooser

PLOTS = [name for name, story in catalogue().stories.items() if story.cue.use == "plot"]
# Where the choice that acts on a truth is not named for it.
ANSWERS = {
    "nine-sips": {"groom": "plover", "spears": "alarm"},
    "the-latch": {"dead": "in", "living": "fetch", "hollow": "rite"},
}
PROPS = {"nine-sips": ["verses"]}  # It proves nothing, but one answer cannot be given without it.


def at_the_climax(plot, truth, clues):
    game = build(Setup(plot, seed=1))
    progress = game.world.progress
    progress.truth, progress.clues = truth, list(clues)
    progress.next = next(
        name for name, scene in game.script.scenes.items() if scene.climax and turns_on_the_truth(scene)
    )
    return Table.around(None, game).prompt


@pytest.mark.parametrize("plot", PLOTS)
def test_the_suggestion_at_a_climax_follows_the_clues_and_never_the_truth(plot):
    script = catalogue().stories[plot].script
    for conclusion in script.conclusions.values():
        (shown,) = each(conclusion.truth)
        other = next(truth for truth in script.truths if truth != shown)
        for truth in (shown, other):
            prompt = at_the_climax(plot, truth, (*conclusion.clues, *PROPS.get(plot, ())))
            assert prompt.suggested.choose == (ANSWERS.get(plot, {}).get(shown, shown),)
            assert "goes by the clues" in prompt.warning
    blind = [at_the_climax(plot, truth, ()) for truth in script.truths]
    assert len({prompt.suggested.choose for prompt in blind}) == 1
    assert "settle nothing" in blind[0].warning


@pytest.mark.parametrize("hero", ["kakita-ren", "hida-tetsu", "doji-sayuri"])
def test_a_lone_hero_has_a_new_discord_for_eighteen_chapters_and_their_own_come_first(hero):
    game, told = build(Setup(endless=True, heroes=(hero,), seed=2)), []
    for _ in range(18):
        chapters.open_next(game)
        game.world.progress.scenes += chapters.LENGTH
        told.append(chapters.discord(game, Chooser(game)))
        stage.begin(game, told[-1])
        stage.clear(game)
    assert len({story.script.id for story in told}) == 18
    assert all(story.cue.theme in (game.hero.duty, game.hero.longing) for story in told[:2])


def test_someone_hostile_refuses_once_and_the_talk_is_over():
    table = Table.new(None, Setup(seed=1))
    goro = table.game["goro"]
    life_of(goro).attitudes[table.game.hero.id] = -3
    table.choose(["talk-to-someone"], ["goro"])
    assert [event.kind for event in table.choose(["rumor"]).events].count("speech") == 1
    assert table.prompt.kind == "action"
    with pytest.raises(Refusal):
        table.choose(["talk-to-someone"], ["goro"])
    again = table.say("Goro, what is the news?").events
    assert "speech" not in [event.kind for event in again] and "no questions" in again[-1].text


@pytest.mark.parametrize("merit", [-1, 2])
def test_a_thread_that_ends_well_is_a_service_to_the_giri(merit):
    game = build(Setup(endless=True, seed=1))
    story = catalogue().stories["nine-sips"]
    stage.begin(game, story)
    game.world.progress.ending = next(
        name for name, end in story.script.endings.items() if end.merit == merit
    )
    with pytest.raises(StopIteration):  # It asks nothing.
        threads.set_aside(game).send(None)
    assert game.hero.services == (merit > 0)


def test_a_rumor_that_is_ignored_dies_down_within_a_chapter():
    game, heard = build(Setup(endless=True, seed=2)), {}
    for scene in range(1, 40):
        game.world.progress.scenes = scene
        director._gather_word(game, Chooser(game))
        assert len(game.province.rumors) == 2
        for rumor in game.province.rumors:
            heard.setdefault(rumor.story, []).append(scene)
    assert max(scenes[-1] - scenes[0] for scenes in heard.values()) == 7


def first_crossroads(plot, clues):
    """With so many of its clues in hand, and those that its climax speaks of first."""
    game = build(Setup(plot, seed=1))
    script, progress = game.script, game.world.progress
    climax = next(scene for scene in script.scenes.values() if scene.climax and scene.lead)
    progress.clues = sorted(script.clues, key=lambda clue: f"clue:{clue}" not in each(climax.when))[:clues]
    progress.visited, progress.next = [script.start], "away"
    return Table.around(None, game)


@pytest.mark.parametrize("plot", PLOTS)
def test_a_climax_can_be_forced_with_three_clues_but_is_not_suggested(plot):
    assert not any(road.climax for road in first_crossroads(plot, 2).prompt.options)
    table = first_crossroads(plot, 3)
    (forced,) = (road for road in table.prompt.options if road.climax)
    assert table.prompt.suggested.choose != (forced.id,)
    table.choose([forced.id])
    assert table.game.scene.climax
    while table.prompt:
        table.answer(table.prompt.suggested)
    assert table.game.province.plots_ended == 1
