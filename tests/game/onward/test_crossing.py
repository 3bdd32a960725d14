"""What heroes, and the people they met, bring from one story into the next."""

import msgspec
import pytest

from content.catalogue import catalogue
from content.stories import adventures, script_at
from content.supplements import SUPPLEMENTS
from content.supplements.taint.points import tally
from engine.character.advantages import favors
from engine.character.npcs import from_part
from engine.character.sheet import Effect
from engine.flow.decision import Refusal
from engine.story.lives import attitude, life_of, old_acquaintances
from engine.story.province import Province
from engine.story.realm import Force, Holding, Realm
from game.onward import Finished, ways_on
from game.setup import Setup, build_after, hero_named, store
from game.table import Table
from scenes.bots import play, random_bot
from scenes.campaign import people
from scenes.campaign.onward import PASSING
from scenes.campaign.settling import calling_for
from tests.game.onward.tales import begun, on_disk, played, tale
from tests.soak.onward import returns


@pytest.fixture
def first(tmp_path):
    with played(begun(tmp_path)) as table:
        yield table


def after(table, *adventure, **setup):
    with Finished(table).carry_on(store(), Setup(*adventure, seed=2, **setup)) as sequel:
        name = sequel.campaign.name
    return Table.open(store(), name)  # Whatever is tested has been through a save.


def known(table, name, origin="First"):
    return next(who for who in old_acquaintances(table.game) if (who.name, who.life.origin) == (name, origin))


def test_a_hero_comes_whole_and_mended_and_the_finished_campaign_is_untouched(first, tmp_path):
    old, files, world = first.game.hero, on_disk(), msgspec.json.encode(first.game.world)
    assert old.wounds and old.effect("injured")
    with after(first, tale(tmp_path, "second")) as table:
        new = table.game.hero
        for field in (
            "name",
            "xp",
            "xp_earned",
            "zeni",
            "honor",
            "glory",
            "history",
            "facts",
            "rings",
            "skills",
        ):
            assert getattr(new, field) == getattr(old, field), field
        assert [item.name for item in new.gear] == [item.name for item in old.gear]
        assert "lost-eye" in new.abilities and [stake.text for stake in new.stakes] == ["Come back"]
        assert list(favors(new)) == [known(table, "Goro").id]
        assert (new.wounds, new.strife, new.void_points) == (0, 0, 1)
        # Only what the new story's first scene has put there.
        assert [(effect.id, effect.detail) for effect in new.effects] == [
            ("liable", name) for name in ("aloof", "unfinished-grief", "lost-eye")
        ]
        assert table.journal.events[0].text == "It is a month since Goro opened the gate."
        played(table)
    assert (on_disk(), msgspec.json.encode(first.game.world)) == (files, world)


def test_ids_and_names_that_clash_do_no_harm_and_people_pass_on_again(first, tmp_path):
    with after(first, tale(tmp_path, "second")) as table:
        game = table.game
        assert "clash" not in [option.id for option in table.prompt.options]
        assert [attitude(game, who, game.hero) for who in (known(table, "Goro"), game["goro"])] == [2, 0]
        assert not game["kakita-ren"].dead and known(table, "Manzo").dead
        with after(played(table), endless=True) as third:
            captain, cook = (known(third, "Goro", origin) for origin in ("First", "Second"))
            assert [attitude(third.game, who, third.game.hero) for who in (captain, cook)] == [2, -1]
            assert [who.life.memories[-1].mark for who in (captain, cook)] == ["indebted", "wronged"]
            about = [entry.text for entry in third.notebook()["People"] if entry.name == "Goro"]
            assert sorted(("arm" in text, "blind" in text, "soup" in text) for text in about) == [
                (False, False, True),
                (True, True, False),
            ]
            assert any("heron" in entry.text for entry in third.notebook("heron")["The story"])
            assert [entry.text for entry in third.notebook()["Threads"]][-2:] == [
                "Second ends: Out.",
                "First ends: Through.",
            ]


def test_someone_from_an_earlier_adventure_can_be_asked_about(first, tmp_path):
    with after(first, tale(tmp_path, "second")) as table:
        (line,) = [event for event in table.say("ask Ume about Manzo").events if event.kind == "speech"]
        assert (
            line.speaker == "Ume" and "Manzo" in line.exchange.facts[0] and "First" in line.exchange.facts[0]
        )


def test_the_one_who_is_dear_is_one_person_throughout_and_stays_dead(first, tmp_path):
    name = first.game.hero.dear.name
    with after(first, tale(tmp_path, "second")) as table:
        (dear,) = [who for who in table.game.world.characters.values() if who.name == name]
        assert dear.id == "love" and attitude(table.game, dear, table.game.hero) == 1
    with after(first, endless=True) as table:
        (dear,) = [who for who in table.game.world.characters.values() if who.name == name]
        assert table.game.province.bonds[f"dear:{table.game.hero.id}"] == dear.id
    life_of(first.game["dear"]).away = True
    game, _ = build_after(first.game, Setup(tale(tmp_path, "second")))
    assert (game["love"].name, game.hero.dear.name) == ("Kiku", name)
    first.undo()
    for setup in (Setup(tale(tmp_path, "second")), Setup(endless=True)):
        game, _ = build_after(played(first, "mourn" * bool(first.prompt)).game, setup)
        assert [who.dead for who in game.world.characters.values() if who.name == name] == [True]


@pytest.mark.parametrize("alone", [False, True])
def test_the_living_join_the_province_and_a_companion_may_come_along(first, alone):
    with after(first, endless=True, alone=alone) as table:
        game, goro = table.game, known(table, "Goro")
        settled = [who.name for who in people.living(game) if who.life.origin]
        assert sorted(settled) == sorted(["Goro", "Shino", game.hero.dear.name])
        assert {who.name for who in old_acquaintances(game)} == {*settled, "Manzo", "Old Red"}
        assert (goro.life.calling, goro.voice, "secret" in goro.known) == ("soldier", "Counts carts.", True)
        assert [who.name for who in game.present if who.life and who.life.origin] == ["Shino"] * (not alone)
        assert game.province.merit == 2


def test_a_dead_hero_brings_an_heir_with_the_same_xp(tmp_path):
    with played(begun(tmp_path, heroes=("hida-tetsu", "doji-sayuri"))) as first:
        dead, living = first.game.heroes
        dead.dead = True
        with after(first, endless=True) as table:
            heir, other = table.game.heroes
            assert (heir.clan, heir.xp_earned, heir.rank) == ("crab", 7, 1) and heir.xp >= 7
            assert heir.name != dead.name and other.name == living.name
            goro = known(table, "Goro")
            assert attitude(table.game, goro, heir) == 1 and dead.name in goro.life.memories[-1].text
            assert f"{dead.name} did not come back" in table.journal.events[0].text


def test_taint_and_a_holding_come_with_their_supplements(tmp_path):
    with played(begun(tmp_path, supplements=("taint", "honor-and-steel"))) as first:
        first.game.hero.effects += [
            Effect(tally.id, amount=12, detail="points", until="never"),
            Effect("in-the-shadowlands", until="never"),
        ]
        realm = Realm(Force("the garrison", 100, 60, [(9, 30)]), Holding("Sugi", 10, 44))
        first.game.world.march = Province("March", "crane", "lion", {}, {}, realm=realm)
        with after(first, tale(tmp_path, "second")) as second, after(played(second), endless=True) as third:
            assert third.game.catalogue.supplements == ("taint", "honor-and-steel")
            assert third.game.hero.effect(tally.id, "points").amount == 12
            assert not third.game.hero.effect("in-the-shadowlands")
            realm = third.game.province.realm
            assert (realm.holding.name, realm.holding.treasury, realm.army.troops) == ("Sugi", 44, 90)
    assert all(name in catalogue(*SUPPLEMENTS).abilities for name in PASSING)


def test_only_a_finished_adventure_can_be_carried_on_from(tmp_path):
    for setup, reason in (
        (Setup(), "not ended"),
        (Setup(arena="duel"), "arena"),
        (Setup(endless=True), "heir"),
    ):
        with pytest.raises(Refusal, match=reason):
            Finished(Table.new(None, setup))


def test_the_ferrys_people_find_fitting_callings():
    cast, hero = script_at(adventures()["ferry-at-kawabe"]).cast, hero_named("kakita-ren", 0)
    assert {name: calling_for(catalogue(), from_part(catalogue(), name, part, hero)) for name, part in cast.items()} == {
        "dear": "ronin", "goro": "soldier", "tane": "headman", "manzo": "merchant", "mame": "ferryman",
        "jun": "deputy", "shino": "ronin", "kuma": "bandit", "magistrate": "magistrate",
    }  # fmt: skip


@pytest.mark.parametrize("name", adventures())
def test_every_adventure_can_be_carried_into_and_is_then_marked_as_played(first, name):
    game, _ = build_after(first.game, Setup(name, seed=1))
    play(game, random_bot(1), checked=True, scenes=game.world.progress.scenes + 3)
    assert [
        way.id
        for way in ways_on(Table.around(None, build_after(first.game, Setup(name))[0]))
        if "played" in way.detail
    ] == [name]


def test_people_from_the_ferry_come_back_and_say_why():
    run = returns("ferry-at-kawabe", seed=0, scenes=25)
    assert run.said >= 2 and run.first <= 20
