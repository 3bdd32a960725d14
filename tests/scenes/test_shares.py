"""Each hero of a party has their share of the story, of its people and of what befalls them all."""

from collections import Counter

import pytest

from content.catalogue import catalogue
from engine.story import party
from engine.story.conditions import holds
from engine.story.letters import correspondents
from engine.story.lives import attitude, life_of
from engine.story.outcomes import apply, tick
from engine.story.script import Clock, Outcome
from game.setup import Setup, build
from game.table import Table
from scenes.campaign import people, stage, threads
from tests.kit import rival, samurai
from tests.stories import story

TRIO = ("doji-sayuri", "hida-tetsu", "kuni-sugi")
BLOW = Outcome(wounds=2, strife=1, glory=3, zeni=5, attitude={"goro": 1})


def three(**script):
    play = story(samurai("aki"), [rival("goro")], **script)
    world = play.game.world
    for who in (samurai("ben"), samurai("cho")):
        world.characters[who.id] = who
        world.party.append(who.id)
        world.present.append(who.id)
    play["aki"].you = False
    return play


def marks(play):
    game = play.game
    return [
        (hero.wounds, hero.strife, hero.glory, attitude(game, play["goro"], hero)) for hero in game.heroes
    ]


def test_what_nobody_did_befalls_everyone_but_money_is_paid_once():
    play = three()
    play.run(apply(play.game, BLOW, shared=True))
    assert marks(play) == [(2, 1, 43, 1)] * 3
    assert sum(hero.zeni for hero in play.game.heroes) == 5
    assert [event.text for event in play.game.events if event.kind == "attitude"] == [
        "Goro thinks better of you all."
    ]


def test_a_clock_runs_out_on_the_whole_party():
    play = three(clocks={"tide": Clock("Tide", 1, full=BLOW)})
    play.run(tick(play.game, "tide"))
    assert marks(play) == [(2, 1, 43, 1)] * 3


def test_a_deed_is_its_doers_but_the_story_remembers_it_when_the_lead_has_passed():
    play = three()
    play.run(apply(play.game, BLOW))
    assert marks(play) == [(2, 1, 43, 1), (0, 0, 40, 0), (0, 0, 40, 0)]
    party.give_lead(play.game, play["ben"])
    assert holds(play.game, "likes:goro")
    life_of(play["goro"]).attitudes["ben"] = -1
    assert holds(play.game, ("hates:goro", "!likes:goro"))


def test_everyone_is_nursed_after_a_defeat():
    game = build(Setup("the-wrong-cart", heroes=TRIO, seed=1))
    for hero in game.heroes:
        hero.wounds = 9
    Table.around(None, game)
    assert [hero.wounds for hero in game.heroes] == [1, 1, 1]


@pytest.mark.parametrize("seed", range(4))
def test_each_hero_has_a_mentor_and_a_rival_whose_names_nobody_else_has(seed):
    game = build(Setup(endless=True, heroes=TRIO, seed=seed))
    assert max(Counter(who.name for who in people.living(game)).values()) == 1
    for hero in game.heroes:
        assert game[party.bonded(game, hero, "mentor")].name == hero.mentor.name
        assert game[party.bonded(game, hero, "rival")].role == f"{hero.name}'s rival"
        assert [each.name for each in correspondents(game, hero) if each.bond == "mentor"] == [
            hero.mentor.name
        ]


def test_a_plot_about_a_heros_teacher_is_led_by_that_hero():
    game = build(Setup(endless=True, heroes=TRIO, seed=1))
    party.give_lead(game, game["hida-tetsu"])
    stage.begin(game, catalogue().stories["the-open-circle"])
    assert not party.in_common(game)
    thread = threads.Thread(stage.clear(game), 0)
    party.give_lead(game, game["kuni-sugi"])
    threads.resume(game, thread)
    assert game.hero.id == "hida-tetsu"


def test_one_hero_sees_a_campaigns_story_through_and_the_next_goes_to_whoever_has_had_least_say():
    table = Table.new(None, Setup(endless=True, heroes=TRIO, seed=2))
    leads, outings = [], 0
    while len(leads) < 3:
        progress = table.game.world.progress
        outings += table.prompt.kind == "crossroads"
        if table.game.world.position == "narrative" and table.prompt.kind == "action":
            assert table.here().duty.startswith(f"{table.prompt.actor}: to ")
            if (lead := ((progress.began, outings), table.game.hero.id)) not in leads:
                leads.append(lead)
        table.say("")
    assert len({outing for outing, _ in leads}) == 3
    assert tuple(hero for _, hero in leads) == TRIO


def test_a_champion_takes_the_lead_and_so_what_comes_of_the_duel():
    table = Table.new(None, Setup(arena="duel", heroes=TRIO, seed=1))
    table.choose(["hida-tetsu"])
    assert table.game.hero.id == "hida-tetsu"
