"""The powers of fighters and beasts do what their texts say."""

import pytest

from engine.character.conditions import inflict
from engine.character.effects import place
from engine.character.sheet import Effect
from tests.content.powers.kit import HIT, STRIKE, facing, successes
from tests.kit import duel, npc, rival, samurai, skirmish


@pytest.mark.parametrize(
    ("power", "condition", "tn"),
    [
        ("dirty-trick", "dazed", 2),
        ("bowl-over", "prone", 3),
        ("temple-shout", "dazed", 3),
        ("crushing-grip", "suffocating", 3),
        ("rend", "bleeding", 3),
    ],
)
@pytest.mark.parametrize("resisted", [False, True])
def test_a_trick_takes_one_opportunity_and_is_resisted_at_its_tn(power, condition, tn, resisted):
    fight = facing(power)
    fight.act("foe", STRIKE, roll=f"{HIT} opportunity", spend={power: 1}, then=[successes(tn - 1 + resisted)])
    assert fight.has("ren", condition) is not resisted


def test_only_a_dirty_trick_works_on_a_miss_and_none_on_earth_stance():
    fight = facing("dirty-trick", "rend")
    fight.act("foe", STRIKE, roll="opportunity")
    assert "dirty-trick" in fight.offered() and "rend" not in fight.offered()
    fight["ren"].stance = "earth"
    fight.act("foe", STRIKE, roll=f"{HIT} opportunity")
    assert "dirty-trick" not in fight.offered()


def test_hedge_of_spears_pins_even_on_a_miss():
    fight = facing("hedge-of-spears", gear=("yari",), range=2)
    fight.act("foe", STRIKE, roll="opportunity", spend={"hedge-of-spears": "ren"})
    assert fight.has("ren", "pinned")


@pytest.mark.parametrize(("weapon", "held"), [("kusarigama", True), ("katana", False)])
def test_catch_and_hold_needs_a_snaring_weapon(weapon, held):
    fight = facing("catch-and-hold", gear=(weapon,))
    fight.act("foe", STRIKE, roll=HIT, then=[HIT] * held)
    assert fight.has("ren", "immobilized") is held


def test_red_mist_comes_with_the_first_wound_and_adds_2():
    fight = facing("red-mist")
    fight.act("ren", "strike:foe", roll=HIT)
    fight.act("foe", STRIKE, roll=HIT)
    assert fight.has("foe", "enraged") and fight["ren"].wounds == 4 + 2


def test_a_living_shield_takes_one_blow_a_round():
    fight = skirmish(samurai("ren"), [rival("lord", status=60), rival("guard", "living-shield")])
    fight.begin_round()
    for _ in range(2):
        fight.act("ren", "strike:lord", roll=HIT)
    assert (fight["guard"].wounds, fight["lord"].wounds) == (4, 4)


def test_close_ranks_gives_minions_2_resistance():
    fight = skirmish(samurai("ren"), [rival("foe", "close-ranks"), npc("ashigaru")])
    fight.act("foe", STRIKE, roll="opportunity", spend={"close-ranks": 1})
    assert fight.stat("ashigaru", "physical") == 3 + 2


def test_three_moves_ahead_assists_two_friends():
    fight = skirmish(samurai("ren"), [rival("foe", "three-moves-ahead"), *map(rival, "abc")])
    fight.begin_round()
    assert [fight.moves(name)[STRIKE].check("void").pool.keep for name in "abc"] == [4, 4, 3]


@pytest.mark.parametrize(("drawn", "wounds"), [(True, 4 + 1), (False, 0)])
def test_an_answering_cut_deals_4_and_the_shortfall(drawn, wounds):
    fight = facing("answering-cut").draw(*["foe"] * drawn)
    fight.act("ren", "strike:foe", roll="success")
    assert fight["ren"].wounds == wounds


def test_killing_intent_tells_only_in_single_combat():
    for fight, strife in (
        (duel(samurai("ren"), rival("foe", "killing-intent")), 1),
        (facing("killing-intent"), 0),
    ):
        fight.end_round()
        assert fight["ren"].strife == strife


def test_relentless_strikes_again_as_the_round_ends():
    fight = facing("relentless").draw("foe")
    fight.end_round(HIT)
    assert fight["ren"].wounds == 4


def test_an_ambusher_adds_2_against_the_unhurt():
    fight = facing("ambusher")
    for total in (6, 6 + 4):
        fight.act("foe", STRIKE, roll=HIT)
        assert fight["ren"].wounds == total


def test_a_wet_blade_uses_up_one_dose():
    fight = facing("wet-blade", gear=("katana", "night-milk"))
    fight.begin_round()
    assert "night-milk" in fight["foe"].item("katana").qualities and not fight["foe"].item("night-milk")


def test_a_smoke_pot_dazes_and_obscures_once_a_scene():
    fight = facing("smoke-pot")
    fight.act("foe", "smoke-pot")
    assert fight.tn("ren", "strike:foe") == 2 + 2 + 1
    assert "smoke-pot" not in fight.moves("foe")


@pytest.mark.parametrize(("riders", "wounds"), [((), 4), (("foe",), 6), (("foe", "ren"), 4)])
def test_from_the_saddle_adds_2_against_someone_on_foot(riders, wounds):
    fight = facing("from-the-saddle")
    for name in riders:
        place(fight.game, fight[name], Effect("riding", detail="pony"))
    fight.act("foe", STRIKE, roll=HIT)
    assert fight["ren"].wounds == wounds


def test_a_spoiling_cut_takes_4_off_the_first_blow_of_a_round():
    fight = facing("spoiling-cut").draw("foe")
    for total in (1, 1 + 5):
        fight.act("ren", "strike:foe", roll=successes(3))
        assert fight["foe"].wounds == total


@pytest.mark.parametrize("condition", ["dazed", "disoriented"])
def test_an_opportunist_adds_2_against_the_dazed_or_disoriented(condition):
    fight = facing("opportunist")
    fight.run(inflict(fight.game, fight["ren"], condition))
    fight.act("foe", STRIKE, roll=HIT)
    assert fight["ren"].wounds == 4 + 2


def test_a_comrade_in_the_ranks_adds_two_dice_and_a_stranger_one():
    fight = skirmish(samurai("ren"), [npc("ashigaru", "a"), npc("ashigaru", "b"), npc("bandit")], range=2)
    for helper, dice, kept in (("b", 3 + 2, 2 + 2), ("bandit", 3 + 3, 2 + 3)):
        fight.act(helper, "assist:a", fight[helper].best_ring)
        pool = fight.moves("a")[STRIKE].check("earth").pool
        assert (len(pool.dice), pool.keep) == (dice, kept)


def test_get_them_sends_in_two_minions():
    fight = skirmish(
        samurai("ren"), [rival("foe", "get-them"), *(npc("bandit", name) for name in "abc")], range=2
    )
    fight["a"].stance = fight["b"].stance = "earth"
    fight.act("foe", "get-them", then=[HIT, HIT])
    assert [fight[name].position for name in "abc"] == [1, 1, 2]
    assert fight["ren"].wounds == 2 * (4 + 1), "two clubs, each in both hands"


def test_hard_lessons_passes_on_one_blow_a_round_to_a_foe_before_a_friend():
    fight = skirmish([samurai("ren"), samurai("aki")], [rival("foe", "hard-lessons"), npc("bandit")])
    for _ in range(2):
        fight.act("ren", "strike:foe", roll=HIT)
    assert [fight[name].wounds for name in ("aki", "foe", "bandit")] == [4, 4, 0]


@pytest.mark.parametrize(("position", "tn"), [(1, 1), (3, 2)])
def test_a_pack_hunter_needs_a_packmate_beside_the_prey(position, tn):
    fight = skirmish(samurai("ren"), [rival(name, "pack-hunter") for name in "ab"])
    fight["b"].position = position
    assert fight.tn("a", STRIKE) == tn


def test_a_dying_lunge_gores_whoever_fells_it():
    fight = skirmish(samurai("ren"), npc("boar"))
    fight["boar"].wounds = fight.stat("boar", "resilience")
    fight.act("ren", "strike:boar", roll=HIT)
    assert fight["ren"].wounds == 5 and not fight["boar"].able


@pytest.mark.parametrize("resisted", [False, True])
def test_venom_fatigues(resisted):
    fight = facing("venomous")
    fight.act("foe", STRIKE, roll=HIT, then=[successes(2 + resisted)])
    assert fight.has("ren", "fatigued") is not resisted


def test_darting_is_no_use_once_prone():
    fight = facing("darting")
    assert fight.tn("ren", "strike:foe") == 3
    fight.run(inflict(fight.game, fight["foe"], "prone"))
    assert fight.tn("ren", "strike:foe") == 2


def test_a_swarm_takes_at_most_3():
    fight = facing("swarming")
    fight.act("ren", "strike:foe", roll=successes(3))
    assert fight["foe"].wounds == 3


def test_a_ground_eater_strikes_from_a_band_farther():
    assert STRIKE in facing("ground-eater", range=4).moves("foe")
    assert STRIKE not in facing(range=4).moves("foe")
