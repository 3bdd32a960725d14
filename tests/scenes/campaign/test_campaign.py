"""The endless campaign: what persists, what the director owes, and what follows a death."""

import pytest

from content.catalogue import catalogue
from engine.character.conditions import kill
from engine.record import each
from engine.story.lives import attitude, life_of, remember, sway
from game.setup import Setup, build, store
from game.table import Table
from scenes import tactics
from scenes.bots import play
from scenes.campaign import people
from scenes.campaign.choosing import Chooser
from tests.game.test_table import at_random, play_twice, reloaded, state
from tests.soak.campaigns import KINDS, campaign


def until(table, kind="crossroads", scenes=0):
    while table.prompt.kind != kind or table.game.world.progress.scenes < scenes:
        table.say("")
    return table


def endless(seed=1, **more):
    return until(Table.new(None, Setup(endless=True, seed=seed, **more)))


def at_once(rule):
    with pytest.raises(StopIteration):
        rule.send(None)


def texts(table, kind):
    return [event.text for event in table.history() if event.kind == kind]


def test_everyone_in_a_new_province_is_a_whole_person():
    game = build(Setup(endless=True, seed=5))
    everyone = people.living(game)
    assert {life_of(who).calling for who in everyone} == set(catalogue().callings)
    assert len({who.name for who in everyone}) == len(everyone)
    assert all(who.voice and who.demeanor and set(people.FACTS) <= set(who.facts) for who in everyone)
    assert all(life_of(who).ties for who in everyone if who.id not in game.province.bonds.values())
    assert game[game.province.bonds["lord"]].name == "Lady Doji Akane"
    assert {"mentor", "rival"} <= set(game.province.bonds)


@pytest.mark.parametrize("seed", [0, 1, 3])
def test_a_hundred_scenes_neither_repeat_nor_forget(seed):
    run = campaign(seed)
    assert run.soonest_repeat > 25
    assert run.repeated < 0.1
    assert run.offered == KINDS
    assert run.plots >= 4
    assert run.returning >= 1 / 3


def test_a_campaign_reloaded_after_every_answer_is_the_same_campaign():
    assert play_twice(Setup(endless=True, seed=6), at_random(6), most=120).game.world.progress.scenes > 5


def test_a_campaign_opens_whatever_has_become_of_its_stories(monkeypatch):
    table = until(Table.new(store(), Setup(endless=True, seed=1)))
    table.say("1")
    before = state(table)
    monkeypatch.setattr(catalogue(), "stories", {})
    with reloaded(table) as table:
        assert state(table) == before
        assert until(table).game.province.threads or table.game.province.plots_ended


def test_a_plots_clock_runs_out_if_the_hero_never_follows_it():
    table = endless()
    (first, *_), game = table.game.province.threads, table.game
    name = game.stories[first.progress.story].name
    while not any(text.startswith(f"{name} ends") for text in texts(table, "thread")):
        elsewhere = [option.id for option in table.prompt.options if option.id.startswith("go:")]
        table.choose(elsewhere[:1]) if elsewhere else table.say("")
    assert game.world.progress.scenes < 55
    assert any(text.startswith(f"Meanwhile ({name})") for text in texts(table, "clock"))


def test_the_wrong_person_can_be_accused():
    table = Table.new(None, Setup("the-bell-founder", seed=2))
    while "abbot" not in (ids := [option.id for option in table.prompt.options]) or "smith" not in ids:
        table.say("")
    table.choose(["smith" if table.game.world.progress.truth != "smith" else "abbot"])
    assert "The Bell Founder ends: A Confession." in texts(table, "thread")


def test_someone_spared_comes_back_and_says_why():
    table = endless(2)
    game = table.game
    bandit = people.born(game, "bandit")
    life_of(bandit).met = 1
    remember(game, bandit, game.hero, "you let me keep my ears", "spared")
    until(table, scenes=40)
    assert any(
        "you let me keep my ears" in event.text.lower()
        for event in table.history()
        if event.speaker == bandit.name
    )


def test_a_friend_can_be_recruited_and_tends_wounds_on_the_road():
    table = Table.new(None, Setup(endless=True, seed=1))
    game = table.game
    friend = next(who for who in Chooser(game).troupe.free if life_of(who).calling == "poet")
    life_of(friend).met = 1
    sway(game, friend, game.hero, 2)
    until(table).choose(["seek"])
    table.choose([f"recruit:{friend.id}"])
    until(table)
    game.hero.wounds = 7
    assert f"{friend.name}'s care" in " ".join(event.text for event in table.say("1").events)
    assert friend.id in game.world.present


def test_a_companion_stands_champion_for_a_courtier():
    game = build(Setup("the-bell-founder", ("doji-sayuri",), seed=1))
    second = people.born(game, "ronin")
    game.world.companions.append(second.id)
    game.world.progress.next = "merchant-pays"
    asked = []
    play(
        game,
        lambda game, decision: (
            asked.append((decision.kind, decision.owner.id)) or tactics.answer(game, decision)
        ),
    )
    assert asked[0] == ("champion", "doji-sayuri")
    assert ("assess", second.id) in asked


def test_a_twist_of_fate_saves_someone_a_story_needs_and_pays_the_heroes():
    table = Table.new(None, Setup("a-hat-on-a-stick", seed=1))
    table.choose(["on"])
    game = table.game
    ally, xp, game.hero.void_points = game.role("spared"), game.hero.xp, 0
    at_once(kill(game, ally))
    assert not ally.dead
    assert (game.hero.xp, game.hero.void_points) == (xp + 1, 1)


def test_each_chapter_has_a_discord_and_closes_with_a_summary_and_xp():
    table = until(endless(3), scenes=45)
    closed = len(texts(table, "chapter"))
    assert closed == len(texts(table, "summary")) >= 2
    assert sum(text.startswith("Discord:") for text in texts(table, "rule")) in (closed, closed + 1)
    assert table.game.hero.xp_earned >= 6 * closed


def test_death_brings_an_heir_with_the_same_xp_and_half_the_friends():
    table = until(endless(), scenes=20)
    game, old = table.game, table.game.hero
    lord = game[game.province.bonds["lord"]]
    life_of(lord).attitudes[old.id] = 2
    table.choose(["retire"])
    table.choose([old.id])
    assert table.prompt.kind == "heir"
    assert texts(table, "epilogue")
    table.say("1")
    assert old.id not in game.world.characters
    assert game.hero.xp_earned == old.xp_earned <= game.hero.xp
    assert life_of(lord).attitudes[game.hero.id] == 1
    assert game.script.cue.use == "heir"
    assert attitude(game, lord, old) <= 1


def test_a_hero_who_dies_is_followed_or_the_story_ends():
    table = endless()
    table.say("1")
    table.game.hero.dead = True
    until(table, "heir").choose(["none"])
    assert table.ending == "death"


def test_a_veiled_theme_never_comes():
    veiled = [story for story in catalogue().stories.values() if "gore" in each(story.cue.veils)]
    uses = {story.cue.use for story in veiled}
    plain, gentle = (
        Chooser(build(Setup(endless=True, seed=1, veils=veils))).ranked(*uses) for veils in ((), ("Gore",))
    )
    assert {*plain} & {*veiled}
    assert not {*gentle} & {*veiled}


def test_there_are_enough_stories():
    uses = [story.cue.use for story in catalogue().stories.values()]
    assert uses.count("plot") >= 12
    assert len(uses) - uses.count("plot") >= 200
