"""What disadvantages cost in the story, and what they rule out."""

import pytest

from content.abilities.compulsions import HELD_AS
from content.abilities.narrative_effects import DUNS, NAMES
from content.abilities.shortcomings import COSTS
from content.catalogue import catalogue
from engine.ability import DISADVANTAGES
from engine.character.conditions import kill
from engine.character.effects import ignore
from engine.checks.moves import Menu
from engine.story.lives import attitude, sway
from engine.story.script import Choice, Clock, Cost, Deed, Detail, Outcome, Step, Trial
from engine.story.time import close_chapter
from scenes.choices import offer_choices
from tests.content.test_narrative_effects import NOTHING, begin, trial
from tests.kit import narrative, npc, rival, samurai, skirmish


def menu_of(play):
    menu = Menu(play.game, play["aki"])
    offer_choices(menu)
    return {move.id: move for move in menu.finish()}


def fail(play, *tags):
    play.check("aki", "labor", "void", 2, tags=tags)


def test_every_disadvantage_that_a_hero_can_have_acts_on_the_story():
    others = ("haunting", "momoku", "battle-trauma", "meekness", "blindness")
    taints = ("shadowlands-taint-earth", "shadowlands-taint-fire")
    abilities = catalogue().abilities.values()
    held = {each.id for each in abilities if each.kind in DISADVANTAGES and not each.record.npc}
    assert held - {*COSTS, *HELD_AS, *NAMES, *DUNS, *others, *taints} == set()


@pytest.mark.parametrize("name", COSTS)
def test_each_shortcoming_has_its_price_once_a_chapter(name):
    trait = catalogue().abilities[name]
    play = begin(narrative(samurai("aki", name, zeni=25), rival("foe")))
    for _ in range(2):
        fail(play, trait.record.tags[0])
    paid = (15, 0) if COSTS[name] == "money" else (25, -1)
    assert (play["aki"].zeni, attitude(play.game, play["foe"], play["aki"])) == paid
    assert play.told.count(f"({trait.name}.)") == 1
    lines = catalogue().phrases[f"shortcoming.{name}"]
    assert all(("{b" in line) == (COSTS[name] == "offence") for line in lines)


def test_a_shortcoming_is_warned_of_and_spares_success_and_comes_back_next_chapter():
    choices = (trial("haggle", "commerce", "money"), trial("look", "survival", "sight"))
    play = begin(narrative(samurai("aki", "thirst", "horror-of-trade", zeni=14), choices=choices))
    assert [move.note for move in menu_of(play).values()] == ["failing may cost 1 bu (Horror of Trade)", ""]
    play.check("aki", "labor", "void", 1, "success", tags=("money",))
    assert play["aki"].zeni == 14
    fail(play, "money")
    assert (play["aki"].zeni, menu_of(play)["haggle"].note) == (4, "")
    play.end_scene()
    close_chapter(play.game)
    fail(begin(play), "money")
    assert play["aki"].zeni == 0


@pytest.mark.parametrize(("before", "after"), [(2, 2), (1, 0), (-1, -1)])
def test_a_slight_never_moves_a_tn(before, after):
    play = begin(narrative(samurai("aki", "bluntness"), rival("foe")))
    sway(play.game, play["foe"], play["aki"], before)
    fail(play, "etiquette")
    assert attitude(play.game, play["foe"], play["aki"]) == after


@pytest.mark.parametrize(("before", "after"), [(0, 1), (1, 1), (3, 3)])
def test_lost_time_advances_the_clock_but_sets_nothing_off(before, after):
    slow = Choice(
        "run", "Run", check=Trial("fitness", "air", 2), success=NOTHING, failure=Outcome(clock="dawn")
    )
    play = begin(narrative(samurai("aki", "old-wound"), choices=(slow,)))
    play.game.script.clocks["dawn"] = Clock("Dawn", 4, (Step(at=2),))
    play.game.world.progress.clocks["dawn"] = before
    fail(play, "running")
    assert play.game.world.progress.clocks["dawn"] == after


def test_a_shortcoming_costs_nothing_in_a_conflict_or_when_cancelled():
    for play in (
        skirmish(samurai("aki", "greed", zeni=20), rival("foe")),
        narrative(samurai("aki", "greed", "head-for-figures", zeni=20)),
    ):
        fail(begin(play), "money")
        assert play["aki"].zeni == 20


def test_a_scar_rules_a_choice_out_unless_it_is_ignored():
    choices = (trial("listen", "survival", "hearing"), trial("look", "survival", "sight"))
    play = begin(narrative(samurai("aki", "deafness"), choices=choices))
    assert [name for name, move in menu_of(play).items() if move.disabled] == ["listen"]
    ignore(play.game, play["aki"], catalogue().abilities["deafness"])
    assert not menu_of(play)["listen"].disabled


def test_delusions_of_grandeur_must_take_a_chance_of_glory():
    choices = (
        Choice("boast", "Boast", topic="credit", result=Outcome(acclaim="trifling")),
        Choice("demur", "Demur", topic="credit", result=NOTHING),
        Choice("look", "Look", result=NOTHING),
        Choice("go", "Go", result=Outcome(ending="over")),
    )
    play = begin(narrative(samurai("aki", "delusions-of-grandeur"), choices=choices))
    assert [name for name, move in menu_of(play).items() if move.disabled] == ["demur", "go"]
    play.game.world.progress.taken.append("here/boast")
    assert not menu_of(play)["go"].disabled


def test_perfectionism_corrects_even_a_superior():
    details = (Detail(text="The seal is upside down."), Detail(text="The mat is wet."))
    company = [rival("peer"), rival("lord", status=60)]
    play = begin(narrative(samurai("aki", "perfectionism"), company, details=details))
    for _ in range(2):
        fail(play, "art")
    assert "upside down" in play.told and "wet" not in play.told
    assert [attitude(play.game, who, play["aki"]) for who in company] == [0, -1]


@pytest.mark.supplements("taint")
@pytest.mark.parametrize(("held", "yielded"), [((), 1), (("enlightenment",), 0)])
def test_enlightenment_cannot_be_tempted_by_power(held, yielded):
    play = begin(narrative(samurai("aki", *held)))
    rule = play.game.catalogue.abilities["shadowlands-points"]
    me = rule.held_by(play.game, play["aki"])
    play.run(rule.cues["tempt"](me, 30))
    assert rule.measures["yielded"](me) == yielded


def test_the_taint_of_fire_knows_a_shadowlands_creature_and_its_powers():
    play = begin(
        skirmish(samurai("aki", "shadowlands-taint-fire"), [npc("zombie-peasant", "foe"), rival("man")])
    )
    play.begin_round()
    assert play.told.count("a thing of the Shadowlands") == 1
    assert "shambling" in play["foe"].known and "recognized" not in play["man"].known


def test_the_taint_of_earth_rises_as_a_zombie_once():
    play = skirmish([samurai("aki", "shadowlands-taint-earth"), samurai("ben")], rival("foe"))
    play.run(kill(play.game, play["aki"]))
    play.end_round()
    play.end_round()
    assert play["risen-aki"].side == "foes" and play.game.conflict.fighters.count("risen-aki") == 1


def test_outside_a_skirmish_the_body_walks_off():
    play = narrative(samurai("aki", "shadowlands-taint-earth"), [rival("foe"), rival("other")])
    play.run(kill(play.game, play["aki"]))
    play.end_scene()
    assert play.told.count("gets to its knees") == 1


def test_delusions_of_grandeur_force_no_atrocity_and_no_deed_that_a_scar_rules_out():
    climb = Trial("fitness", "air", 2, tags=("climbing",))
    choices = (
        Choice("sack", "Sack it", cost=Cost(Deed("compassion", "major")), result=Outcome(glory=5)),
        Choice("climb", "Climb", check=climb, success=Outcome(glory=1), failure=NOTHING),
        Choice("go", "Go", result=Outcome(ending="over")),
    )
    play = begin(narrative(samurai("aki", "delusions-of-grandeur", "lost-arm"), choices=choices))
    assert [name for name, move in menu_of(play).items() if move.disabled] == ["climb"]


def test_a_warning_is_given_once_and_names_no_bystander():
    play = begin(
        narrative(samurai("aki", "bluntness"), rival("foe"), choices=(trial("bow", "courtesy", "etiquette"),))
    )
    menu = Menu(play.game, play["aki"])
    offer_choices(menu)
    menu.finish()
    assert (
        next(move for move in menu.finish() if move.id == "bow").note
        == "failing may annoy someone (Bluntness)"
    )
