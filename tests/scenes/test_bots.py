"""Bots, and the invariants that their games are held to."""

import pytest

from engine.flow.decision import Decision, Option
from engine.flow.event import Event
from engine.terms import CONFLICT_KINDS
from game.setup import Setup, build
from scenes.bots import invariants, play, random_bot, striker
from scenes.invariants import Broken
from tests.kit import rival, samurai, skirmish

PARTIES = (("kakita-ren",), ("hida-tetsu",), ("doji-sayuri",), ("hida-tetsu", "doji-sayuri", "kakita-ren"))


@pytest.mark.parametrize("kind", CONFLICT_KINDS)
def test_random_conflicts_end_and_break_no_invariant(kind):
    for seed in range(8):
        game = build(Setup(arena=kind, heroes=PARTIES[seed % 4], seed=seed))
        play(game, random_bot(seed, stubborn=True), random_bot(-seed, stubborn=seed < 6), checked=True)
        assert game.world.progress.ending in game.script.endings


@pytest.mark.parametrize(
    ("field", "value", "fault"),
    [
        ("wounds", -1, "wounds -1"),
        ("wounds", 99, "wounds 99"),
        ("strife", -2, "strife -2"),
        ("void_points", 4, "Void points 4"),
        ("honor", 101, "Honor 101"),
        ("position", 11, "off the field"),
        ("abilities", ["no-such"], "unknown ability"),
        ("dead", True, "who is dead"),
        ("out", "fled", "out of the fight"),
    ],
)
def test_an_impossible_character_is_named(field, value, fault):
    fight = skirmish(samurai("ren"), rival("jun"))
    asked = Decision("action", fight["jun"], "What now?", [Option("hold", "Hold")])
    invariants(fight.game, asked)
    setattr(fight["jun"], field, value)
    with pytest.raises(Broken, match=fault):
        invariants(fight.game, asked)


def test_three_hands_and_an_unfilled_slot_are_both_named():
    fight = skirmish(samurai("ren", gear=("katana", "wakizashi")), rival("jun")).draw("ren")
    fight["ren"].item("wakizashi").grip = 1
    with pytest.raises(Broken, match=r"hands in use 3.*unfilled slot"):
        invariants(fight.game, events=[Event("action", "{a} bows.")])


def test_the_striker_strikes_the_most_hurt_foe_with_its_best_ring():
    fight = skirmish(samurai("ren", water=4), [rival("jun"), rival("aki", wounds=2)])
    given = striker(fight.game, Decision("action", fight["ren"], "", list(fight.moves("ren").values())))
    assert (given.choose, given.way) == (("strike:aki",), "water")


def test_a_clash_at_the_edge_of_the_field_stays_on_it():
    fight = skirmish(samurai("ren"), rival("jun"))
    fight["ren"].position, fight["jun"].position = -4, -3
    fight.act("ren", "challenge:jun", roll="success", challenge="accept")
    fight.end_round()
    assert (fight["ren"].position, fight["jun"].position) == (-4, -2)
