import pytest

from engine.character.strife import gain_strife
from engine.conflict.skirmish_moves import skirmish_moves
from engine.conflict.turn import Turn, take_turn
from engine.story.outcomes import apply
from engine.story.script import Outcome
from game.setup import Setup
from game.table import Table
from tests.kit import duel, npc, rival, samurai, skirmish

pytestmark = pytest.mark.supplements("little-truths-fighting")
HIT, THREE = "success success", "success success success"
WIN, TIE = [[2, 2, 2], [3, 2, 2]], [[2, 2, 2], [2, 2, 2]]  # The foe rolls first.


def test_a_push_takes_two_raises_or_four_against_a_beast():
    fight = skirmish(samurai("aki"), [rival("foe"), npc("wolf")])
    assert fight.tn("aki", "strike:foe", extras=("push",)) == 4
    assert fight.tn("aki", "strike:wolf", extras=("push",)) == fight.tn("aki", "strike:wolf") + 4


@pytest.mark.parametrize(
    ("dice", "follow", "places"), [(WIN, "follow", (1, 2)), (WIN, "stay", (0, 2)), (TIE, "follow", (0, 1))]
)
def test_a_push_does_its_damage_and_may_drive_the_foe_back(dice, follow, places):
    fight = skirmish(samurai("aki", void=4), rival("foe"))
    fight.act("aki", "strike:foe", roll=f"{HIT} {HIT}", extras=["push"], d10=dice, follow=follow)
    assert (fight["aki"].position, fight["foe"].position) == places
    assert fight["foe"].wounds == 4


def test_an_off_hand_hit_opens_the_way_for_the_main_hand():
    fight = skirmish(samurai("aki", gear=("katana", "wakizashi")), rival("foe"))
    fight.act("aki", [("draw-both", ""), "hold"])
    assert (fight.tn("aki", "strike:foe"), fight.tn("foe", "strike:aki")) == (3, 3)
    fight.act("aki", "strike:foe:wakizashi", roll=THREE)
    assert fight.tn("aki", "strike:foe") == 1
    fight.act("aki", "strike:foe", roll="success")
    assert fight.tn("aki", "strike:foe") == 3


def test_the_ends_of_a_staff_take_turns():
    fight = skirmish(samurai("aki", gear=("bo",)), rival("foe"))
    fight.act("aki", [("both-ends", ""), "strike:foe"], roll=THREE)
    assert fight.tn("aki", "strike:foe") == 1
    fight.act("aki", "strike:foe", roll="success")
    assert fight.tn("aki", "strike:foe") == 3


def test_a_spear_in_one_hand_is_harder_and_has_no_reach():
    fight = skirmish(samurai("aki", "lost-hand", gear=("yari",)), rival("foe"), range=2)
    fight.act("aki", [("heft:yari", ""), "hold"])
    assert (fight.tn("aki", "strike:foe"), fight.tn("foe", "strike:aki")) == (4, 2)


def test_reach_passes_to_whoever_gets_inside_and_comes_back():
    fight = skirmish(samurai("aki"), rival("foe", gear=("bo",))).draw("aki", "foe")

    def tns():
        return fight.tn("aki", "strike:foe"), fight.tn("foe", "strike:aki")

    assert tns() == (3, 2)
    fight.act("aki", "strike:foe", roll=THREE)
    assert tns() == (2, 3)
    fight.act("foe", "strike:aki", roll=THREE)
    assert tns() == (3, 2)
    fight.act("aki", "strike:foe", roll=THREE)
    fight["foe"].position = 2
    fight.begin_round()
    fight.end_round()
    assert tns() == (3, 2)


@pytest.mark.parametrize(
    ("thing", "dice", "attack", "wounds", "breaks"),
    [("stone", [9, 8], 3, 3, False), ("stake", [9, 8], 3, 5, False), ("bench", [13, 8], 2, 4, True), ("beam", [4], 1, 1, False)],
)  # fmt: skip
def test_an_improvised_weapon_rolls_its_size_and_breaks_on_a_ten(thing, dice, attack, wounds, breaks):
    fight = skirmish(samurai("aki", gear=()), rival("foe"))
    fight.act("aki", [("snatch", ""), (f"improvised-{thing}", ""), "hold"])
    assert fight.moves("aki")["strike:foe"].check("void").ring_dice.total == attack
    fight.act("aki", "strike:foe", roll=HIT, d10=[dice])
    assert fight["foe"].wounds == wounds
    assert fight["aki"].item(f"improvised-{thing}").usable != breaks


def held():
    fight = skirmish(samurai("aki"), rival("foe")).draw("foe")
    fight.act("aki", "grapple:foe", roll=THREE)
    return fight


def test_a_grapple_takes_the_sword_out_of_the_fight_until_it_is_broken():
    fight = held()
    assert not any(move.attempt and move.attempt.skill == "melee" for move in fight.moves("foe").values())
    assert fight.stat("foe", "pace") == 0
    fight.act("foe", "break-free", d10=TIE)
    assert fight.has("foe", "grappled")
    fight.act("foe", "break-free", d10=WIN)
    assert not fight.has("aki", "grappled")


def test_whoever_has_control_can_throw():
    fight = held()
    fight.act("foe", "take-control", d10=WIN)
    assert "throw" not in fight.moves("aki")
    fight.act("foe", "throw", d10=WIN)
    assert (fight["aki"].wounds, fight.has("aki", "prone")) == (3, True)


def test_bonds_are_as_hard_to_slip_as_the_roll_that_tied_them():
    fight = held()
    fight.act("aki", "bind", d10=[[2, 2, 2], [6, 6, 6]])
    assert not fight["foe"].item("katana").usable
    fight.act("foe", "slip", d10=[[6, 6, 5]])
    assert fight.has("foe", "bound")
    fight.act("foe", "slip", d10=[[6, 6, 6]])
    assert not fight.has("foe", "bound")


@pytest.mark.parametrize(("last", "result"), [(5, "victory"), (4, "")])
def test_two_raises_bind_the_feet_and_take_a_prisoner(last, result):
    fight = held()
    fight.act("aki", "bind-feet", d10=[[2, 2, 2], [6, 6, last]])
    assert fight.game.conflict.result == result


def bout():
    return duel(samurai("aki"), rival("foe"), form="sumai")


def test_sumai_allows_only_its_own_moves():
    assert set(bout().moves("aki")) == {"push", "knockdown", "grapple:foe", "hold", "yield"}


def test_two_pushes_running_win_a_bout():
    play = bout()
    play.act("foe", "push", roll=THREE, d10=WIN)
    for _ in range(3):
        assert not play.game.conflict.result
        play.act("aki", "push", roll=THREE, d10=WIN)
    assert (play.game.conflict.result, play["foe"].wounds) == ("victory", 0)


def test_a_knockdown_must_beat_a_braced_foe():
    play = bout()
    play.act("foe", "knockdown", roll=THREE, d10=[[2, 2, 2, 2], [3, 3, 2]])
    assert not play.game.conflict.result
    play.act("foe", "knockdown", roll=THREE, d10=[[2, 2, 2, 2], [3, 3, 3]])
    assert play.game.conflict.result == "defeat"


def test_a_throw_wins_a_bout():
    play = bout()
    play.act("aki", "grapple:foe", roll=HIT)
    assert set(play.moves("aki")) == {"throw", "hold", "yield"}
    play.act("aki", "throw", d10=WIN)
    assert play.game.conflict.result == "victory"


def test_breaking_in_a_bout_loses_ground_and_brings_no_finishing_blow():
    play = bout()
    play.run(gain_strife(play.game, play["aki"], 13, "test"))
    assert (play.has("aki", "at-the-straw"), play["aki"].wounds) == (True, 0)


@pytest.mark.supplements("little-truths-dice", "little-truths-fighting")
def test_free_raises_bind_the_feet_as_called_ones_do():
    fight = held()
    fight.act("aki", "bind", d10=[[2, 2, 2], [9, 9, 9]])
    assert fight["foe"].out == "yielded"


def test_a_story_can_put_someone_in_your_grip():
    fight = skirmish(samurai("aki"), rival("foe"), range=3)
    fight.game.turn = Turn(fight["aki"], lambda menu: None)
    fight.run(apply(fight.game, Outcome(rule={"grappling": {"seized": "foe"}})))
    assert "bind" in fight.moves("aki")


@pytest.mark.parametrize(("dice", "prone"), [(WIN, True), (TIE, False)])
def test_a_knockdown_takes_two_raises_and_a_contest(dice, prone):
    fight = skirmish(samurai("aki", void=4), rival("foe"))
    assert fight.tn("aki", "strike:foe", extras=("knockdown",)) == 4
    fight.act("aki", "strike:foe", roll=f"{HIT} {HIT}", extras=["knockdown"], d10=dice)
    assert (fight["foe"].wounds, fight.has("foe", "prone")) == (4, prone)


@pytest.mark.supplements("honor-and-steel", "little-truths-fighting")
def test_honor_and_steel_allows_only_one_of_them_and_no_kata():
    fight = skirmish(samurai("aki", "striking-as-earth", earth=5), rival("foe"))
    assert fight.tn("aki", "strike:foe", extras=("push", "knockdown")) == 4
    fight.act("aki", "strike:foe", "earth", "opportunity", extras=["push"])
    assert "striking-as-earth" not in fight.offered()
    fight.act("aki", "strike:foe", "earth", "opportunity")
    assert "striking-as-earth" in fight.offered()


def test_a_chain_takes_hold_from_its_range_and_wrestles_with_melee():
    fight = skirmish(samurai("aki", gear=("kusarigama",), melee=4, unarmed=0), rival("foe"), range=2)
    fight.act("aki", "entangle:foe", roll=HIT)
    assert (fight["foe"].position, fight.has("foe", "grappled")) == (1, True)
    assert "drops your kusarigama" in fight.moves("aki")["bind"].note
    fight.act("aki", "throw", d10=WIN)
    assert "Throw, 7k3" in fight.told
    assert "entangle:foe" not in skirmish(samurai("aki"), rival("foe")).moves("aki")


@pytest.mark.supplements("little-truths-fighting", "little-truths-things")
@pytest.mark.parametrize(
    ("melee", "damage", "grapple", "knockdown"),
    [(1, 1, 2, 4), (2, 2, 2, 4), (3, 2, 1, 4), (4, 2, 1, 3), (5, 4, 1, 3)],
)
def test_mastery_of_the_whip(melee, damage, grapple, knockdown):
    fight = skirmish(samurai("aki", gear=("whip",), melee=melee, void=4), rival("foe")).draw("aki")
    assert fight.tn("aki", "entangle:foe") == grapple
    assert fight.tn("aki", "strike:foe", extras=("knockdown",)) == knockdown
    fight.act("aki", "strike:foe", roll="success " * knockdown, extras=["knockdown"])
    assert fight["foe"].wounds == damage
    assert "Knockdown, 4k3" in fight.told


def test_a_kusarigama_is_no_harder_to_use_at_close_quarters():
    fight = skirmish(samurai("aki"), rival("foe", gear=("kusarigama",))).draw("aki", "foe")
    fight.act("aki", "strike:foe", roll=THREE)
    assert (fight.tn("aki", "strike:foe"), fight.tn("foe", "strike:aki")) == (2, 2)


def test_an_adept_who_is_outnumbered_draws_a_second_weapon_and_leads_with_it():
    foe = rival("foe", gear=("katana", "wakizashi"), melee=3)
    fight = skirmish([samurai("aki"), samurai("ben")], foe)
    fight.run(take_turn(fight.game, foe, skirmish_moves), THREE)
    assert [item.kind for item in foe.gear if item.grip] == ["katana", "wakizashi"]
    assert fight.has("foe", "off-hand-opening")
    assert "draw-both" not in skirmish(samurai("aki"), rival("foe", gear=("katana", "wakizashi"))).moves(
        "foe"
    )


def test_an_extra_attack_is_one_more_maneuver_and_no_third():
    play = duel(samurai("aki", void=5), rival("foe"), form="sumai")
    roll = f"{THREE} opportunity opportunity"
    play.act("aki", "push", roll=roll, spend={"extra-attack": 1}, action=["push"], then=[roll], d10=WIN * 2)
    assert play.game.conflict.result == "victory"
    assert sum(any(option.id == "extra-attack" for option in asked.options) for asked in play.asked) == 1


def test_two_in_a_grapple_are_easier_for_a_third_to_hit():
    fight = skirmish([samurai("aki"), samurai("ben")], rival("foe"))
    fight.act("aki", "grapple:foe", roll=THREE)
    assert fight.tn("ben", "strike:foe") == 1


def test_a_hero_bound_hand_and_foot_can_only_work_at_the_cord():
    fight = held()
    fight["foe"].item("katana").grip = 0
    fight.act("foe", "take-control", d10=WIN)
    fight.act("foe", "bind-feet", d10=[[2, 2, 2], [6, 6, 5]])
    assert (set(fight.moves("aki")), fight.stat("aki", "pace")) == ({"slip", "hold", "yield"}, 0)


def test_binding_takes_both_hands():
    fight = skirmish(samurai("aki", gear=("sasumata",)), rival("foe"), range=2)
    fight.act("aki", "entangle:foe", roll=HIT)
    fight.act("aki", "bind", d10=[[2, 2, 2], [6, 6, 6]])
    assert fight.has("foe", "bound") and not fight["aki"].item("sasumata").usable


def test_a_bout_warns_of_no_finishing_blow():
    table = Table.new(None, Setup("the-boundary-bout", seed=3, supplements=("little-truths-fighting",)))
    while table.prompt.kind != "assess":
        table.say("1")
    assert table.game.hero.void_points == 1 and not table.prompt.warning
