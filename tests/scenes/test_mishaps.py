"""Crashes that a tour of the abilities has found."""

from content.abilities.techniques.invocations.ground import has_ground
from engine.conflict.field import stride
from engine.story.script import Host
from scenes import muster
from tests.content.techniques.dojo import suffer
from tests.kit import Play, catalogue, npc, rival, samurai, skirmish


def test_a_nameless_member_of_the_cast_outlasts_the_fight_whoever_plays_the_part():
    fight = skirmish(samurai("aki"), npc("kappa"))
    world = fight.game.world
    world.characters["kappa-3"] = kappa = world.characters.pop("kappa")
    kappa.id, world.present, world.progress.cast = "kappa-3", ["aki", "kappa-3"], {"kappa": "kappa-3"}
    muster.dismiss(fight.game)
    assert fight.game.role("kappa") is kappa


def battle():
    return Play(
        "battle",
        [samurai("aki", status=90)],
        [rival("foe", air=5, status=90)],
        armies=(Host("Ours"), Host("Theirs")),
    )


def test_no_new_ground_is_laid_during_a_parley():
    fight = battle()
    fight.game.conflict.kind = "intrigue"
    assert not has_ground(fight.game)


def test_a_commander_who_dies_of_a_long_day_is_asked_nothing_more():
    fight = battle()
    for host in fight.game.conflict.armies.values():
        host.rounds = 20
    foe = fight["foe"]
    assert fight.game.conflict.armies["foes"].commander == "foe"
    foe.stance, foe.initiative, foe.wounds, foe.strife = "air", 9, 16, 30
    suffer(fight, "foe", "bleeding")
    fight.begin_round("success+strife")
    assert foe.dead and fight.game.conflict.armies["foes"].commander != "foe"


def test_a_part_named_like_a_profile_does_not_stand_in_for_an_armys_officers():
    officer = catalogue().armies["ashigaru"].officer
    fight = Play("battle", [samurai("aki")], [rival(officer)], armies=(Host("Ours"), Host("Theirs")))
    assert len(set(fight.game.conflict.fighters)) == 3 + 3


def test_the_dead_take_no_step():
    fight = skirmish(samurai("aki"), rival("foe"))
    fight["foe"].dead = True
    assert (fight.run(stride(fight.game, fight["foe"], 3)), fight["foe"].position) == (False, 1)
