"""The paths, styles, kiho and spells of Little Truths."""

import pytest

from content.supplements.little_truths_characters.shapes import reveal
from engine.character.conditions import inflict
from engine.conflict.assessment import assess
from engine.story.time import pass_nights
from tests.content.supplements.test_little_truths_characters import PART, costs, preview, take
from tests.kit import downtime, duel, narrative, rival, samurai, skirmish

pytestmark = pytest.mark.supplements(PART)
HIT = "success success"
SECRETS = {"secret": "debts", "fear": "dogs", "desire": "sleep", "ninjo": "the sea"}


def fight(*abilities, range=1, **numbers):
    return skirmish(samurai("aki", *abilities, **numbers), rival("foe"), range=range)


def ground(play):
    return [quality for terrain in play.game.conflict.terrain for quality in terrain.qualities]


def test_a_path_has_its_requirements_and_shuts_out_the_others():
    crab = {"clan": "crab", "school": "hida-defender", "xp": 6}
    paths = {"crab-taskmaster", "kenku-duelist", "weapon-specialist"}
    assert not paths & costs(samurai("aki", rank=1, command=3, melee=5, **crab)).keys()
    assert paths & costs(samurai("aki", rank=2, command=3, **crab)).keys() == {"crab-taskmaster"}
    master = samurai("aki", rank=3, command=3, melee=5, **crab)
    assert paths <= costs(master).keys()
    assert not paths & costs(take(master, "kenku-duelist")).keys()


def test_weapon_specialist():
    aki = samurai("aki", gear=["tetsubo"], school="hida-defender", rank=3, melee=5, xp=6)
    play = skirmish(take(aki, "weapon-specialist"), rival("foe")).draw("aki")
    assert play.moves("aki")["strike:foe"].check("air").ring_dice.total == 4
    aki.stance = "earth"
    assert play.tn("foe", "strike:aki") == 3


def test_a_taskmasters_fear_is_the_size_of_the_party_up_to_twice_the_rank():
    crabs = [samurai("aki", "crab-taskmaster", rank=2), *(samurai(name) for name in "bcde")]
    play = skirmish(crabs, [rival(name, honor=0) for name in ("bold", "shaken", "gone")])
    play.act("aki", "crab-taskmaster", d10=[[8, 6, 6], [8, 6, 6], [2, 2, 2], [2, 2, 1]])
    assert [play.has(name, "browbeaten") for name in ("bold", "shaken")] == [False, True]
    assert play["gone"].out == "fled"
    check = preview(play, "melee", "air", who="shaken")
    assert (check.skill_dice.total, check.ring_dice.total) == (0, 1)
    assert "crab-taskmaster" not in play.moves("aki")


def test_a_kenku_duelist_is_hard_to_read():
    play = duel(samurai("aki", "kenku-duelist"), rival("foe"))
    play.run(assess(play.game, play["foe"], "meditation"), HIT, assess="fire")
    assert play.check("aki", "melee", "air", 2).keep.total == 4
    assert play.check("aki", "melee", "air", 2).keep.total == 3


def test_the_tiger_and_kobo_ichi_kai_add_to_a_punch():
    play = fight("tiger-tattoo", "kobo-ichi-kai", gear=(), rank=5, range=0)
    punch = play.moves("aki")["strike:foe"].blow(None)
    assert (punch.damage.lines[-1], punch.pierce) == (("Claws of the Tiger", 2), 1)


def test_kinenhi_and_tasaii_do_spend_void():
    plain, play = (fight(gear=(), range=0), fight("kinenhi", "tasaii-do", gear=(), range=0, void_points=2))
    plain.act("aki", "strike:foe", roll=HIT)
    play.act("aki", "strike:foe", then=[HIT], reaction=["yes", "yes"], d10=[[9]])
    assert (play["foe"].wounds - plain["foe"].wounds, play["aki"].void_points) == (3, 0)


def test_kaze_do_throws_only_someone_who_has_attacked():
    play = fight("kaze-do", gear=["bo"])
    play.act("aki", "strike:foe", roll=f"{HIT} opportunity")
    assert "kaze-do" not in play.offered()
    play.act("foe", "strike:aki")
    play.act("aki", "strike:foe", roll=f"{HIT} opportunity", spend={"kaze-do": 1})
    assert play.has("foe", "prone")


def test_a_drunken_mantis_starts_the_turn_upright():
    play = fight("drunken-mantis-style")
    play.run(inflict(play.game, play["aki"], "prone"))
    play.act("aki", "strike:foe")
    assert "upright" in play.told


def test_heaven_and_earth_goes_to_the_attack_or_the_damage():
    strike = fight("heaven-and-earth").moves("aki")["strike:foe"]
    assert [strike.check(ring).tn.total for ring in ("air", "fire")] == [1, 2]
    assert strike.blow(strike.check("fire")).damage.total - strike.blow(strike.check("air")).damage.total == 2


def test_taijutsu_trades_a_raise_for_a_guard():
    play = fight("taijutsu", gear=["knife"], range=0)
    conflict = play.game.conflict
    conflict.ambushed, conflict.round, conflict.queue = "foes", 1, ["foe"]
    assert play.tn("aki", "strike:foe", extras=["taijutsu"]) == 3
    play.act("aki", "strike:foe", roll=f"{HIT} success", extras=["taijutsu"])
    assert play.tn("foe", "strike:aki") == 3


def test_way_of_the_sword_needs_a_free_hand():
    play = fight("way-of-the-sword")
    play["aki"].item("katana").grip = 1
    play.act("aki", "strike:foe", roll="opportunity", spend={"way-of-the-sword": 1})
    assert play["foe"].wounds == play.game.catalogue.gear["punch"].damage
    play.draw("aki").act("aki", "strike:foe", roll="opportunity")
    assert "way-of-the-sword" not in play.offered()


def test_a_fan_disarms():
    play = fight("subduing-fan-style", gear=["war-fan"], range=0, void=4).draw("aki", "foe")
    play.act(
        "aki", "strike:foe", roll=f"{HIT} opportunity opportunity", spend={"subduing-fan-style-disarm": 1}
    )
    assert play["foe"].item("katana").dropped is not None


def test_the_dead_answer_as_many_questions_as_the_void_ring():
    play = narrative(samurai("aki", "ancestral-guidance"), rival("foe", facts=SECRETS))
    play.act("aki", "ancestral-guidance", roll=f"{HIT} success")
    assert len(play["foe"].known) == 3


def test_a_diviner_sees_the_unknown_and_favors_water_over_fire():
    aki = samurai("aki", "seeing-the-unknown", "the-oracles-pool", "bend-water", "bend-fire")
    play = narrative(aki, rival("foe", facts=SECRETS))
    play.act("aki", "seeing-the-unknown", "water", f"{HIT} success")
    assert len(play["foe"].known) == 1
    assert preview(play, "games", "water", extras=["the-oracles-pool"]).keep.total == 6
    moves = skirmish(aki, rival("foe")).moves("aki")
    assert [moves[f"bend-{ring}:foe"].check(ring).ring_dice.total for ring in ("water", "fire")] == [4, 2]


@pytest.mark.parametrize(("spend", "wounds"), [({}, 3), ({"harder": 1}, 5)])
def test_bend_deals_ring_k_one(spend, wounds):
    play = fight("bend-earth", earth=4)
    play.act(
        "aki", "bend-earth:foe", "earth", f"{HIT} opportunity opportunity", spend=spend, d10=[[9, 8, 2, 1]]
    )
    assert play["foe"].wounds == wounds


def test_growth_thickens_and_ash_clears_it_at_a_price():
    play = fight("speed-growth", "divide-into-ash", earth=5)
    for _ in range(2):
        play.act("aki", "speed-growth:foe", "earth", HIT)
    assert ground(play) == ["entangling", "obscuring"]
    play.act("aki", "divide-into-ash:foe", "earth", f"{HIT} {HIT} success")
    assert ground(play) == ["dangerous"]
    assert play.tn("aki", "speed-growth:foe", "earth") == 3
    play.run(pass_nights(play.game, 1))
    assert play.tn("aki", "speed-growth:foe", "earth") == 2


def test_the_raging_forge_mends():
    play = downtime(samurai("aki", "the-raging-forge"))
    (katana := play["aki"].item("katana")).qualities.append("destroyed")
    play.act("aki", "the-raging-forge:aki", "fire", HIT)
    assert katana.usable


@pytest.mark.parametrize(("theirs", "hurt"), [([5, 5, 5], "foe"), ([6, 5, 5], "aki")])
def test_castle_of_water_is_a_contest(theirs, hurt):
    play = fight("castle-of-water")
    play.act("aki", "castle-of-water", "water", HIT)
    play.act("foe", "strike:aki", roll=HIT * (hurt == "aki"), d10=[[5, 5, 5, 1], theirs, [7]])
    assert [name for name in ("aki", "foe") if play[name].wounds] == [hurt]
    play.act("aki", "strike:foe")
    assert not play.has("aki", "castle-of-water")


def test_a_life_buys_twice_the_rank_in_raises_and_dice_and_doubles_the_spell():
    play = skirmish([samurai("aki", "grasp-of-earth", rank=2), samurai("ren")], rival("foe"))
    steps = [("sacrificial-magic", ""), "grasp-of-earth:foe"]
    play.act("aki", steps, "earth", "success", sacrifice="yes")
    why = [str(ledger) for event in play.game.events for ledger in event.why]
    assert "Ring dice 7: 3 Earth, +4 Sacrificial Magic" in why
    assert "Dice kept 7: 3 Earth, +4 Sacrificial Magic" in why
    assert any(line.startswith("TN 1") and "-4 Sacrificial Magic" in line for line in why)
    assert (play["foe"].wounds, play["aki"].dead) == (6, True)


def test_a_life_is_not_given_by_a_slip_of_the_finger():
    play = fight("grasp-of-earth")
    play.act("aki", [("sacrificial-magic", ""), "grasp-of-earth:foe"], "earth", HIT)
    assert not play["aki"].dead


def lose_control(die, roll="success+strife success+strife"):
    play = skirmish(samurai("aki", "grasp-of-earth", "earth-imbalance"), [rival("foe"), rival("other")])
    play.act("aki", "grasp-of-earth:foe", "earth", roll, d10=[[die]])
    return play


@pytest.mark.parametrize(
    ("die", "wounds"),
    [(1, [0, 0, 0]), (2, [0, 0, 0]), (7, [0, 6, 6]), (8, [0, 9, 9]), (9, [3, 0, 0]), (10, [4, 7, 4])],
)
def test_the_imbalance_table(die, wounds):
    play = lose_control(die)
    assert [play[name].wounds for name in ("aki", "foe", "other")] == wounds


@pytest.mark.parametrize(("die", "tn"), [(3, 3), (4, 1), (5, 3), (6, 1)])
def test_an_imbalance_drains_or_floods_its_element(die, tn):
    assert lose_control(die).tn("aki", "grasp-of-earth:foe", "earth") == tn


def test_a_calm_caster_keeps_control():
    assert lose_control(1, "success+strife success")["foe"].wounds == 3


@pytest.mark.supplements("little-truths-things", PART)
@pytest.mark.parametrize(("second", "awake"), [([7, 7, 5], False), ([7, 7, 6], True)])
def test_a_kuni_wakes_a_crystal_with_two_rolls_at_tn_20(second, awake):
    kuni = samurai("aki", gear=["crystal-2"], family="kuni", school="kuni-purifier", rank=3, xp=3)
    assert "crystals-awakening" not in costs(samurai("ren", family="hida", school="kuni-purifier", rank=3))
    play = downtime(take(kuni, "crystals-awakening"))
    play.act("aki", "crystals-awakening", "earth", f"{HIT} success", d10=[[7, 7, 6], second])
    assert ("kuni-awakened" in kuni.item("crystal-2").qualities) is awake


def test_wrestling_is_not_taught_where_there_is_no_grappling():
    assert not {"mizu-do", "bariqu-wrestling"} & costs(samurai("aki", clan="crane")).keys()


@pytest.mark.supplements("little-truths-fighting", PART)
def test_three_styles_tell_in_a_grapple():
    assert costs(samurai("aki", clan="crane"))["mizu-do"] == 3
    play = fight("mizu-do", "bariqu-wrestling", "kobo-ichi-kai", gear=(), range=0, water=5)
    play.act("aki", "grapple:foe", roll=HIT)
    hit = play.moves("aki")["strike:foe"].blow(None)
    assert (hit.damage.lines[-1], hit.pierce) == (("Bariqu Wrestling", 2), 2)
    play.act("aki", "throw", d10=[[3, 3, 3], [1, 1, 1, 1, 1]])
    assert play.has("foe", "prone")


def test_a_vision_finds_someone_whose_id_is_the_name_of_anothers_part():
    play = narrative(samurai("aki"), [rival("nui", facts={"fear": "the snow"}), rival("girl")])
    play.game.world.progress.cast = {"hunter": "nui", "nui": "girl"}
    play.run(reveal(play.game))
    assert "fear" in play["nui"].known


def test_the_index_gives_kinenhi_to_the_phoenix_at_void_4_and_heaven_and_earth_to_the_imperials_at_earth_4():
    def prices(**rings):
        offered = costs(samurai("aki", clan="phoenix", school="shiba-guardian", **rings))
        return offered.get("kinenhi"), offered.get("heaven-and-earth")

    assert (prices(void=4), prices(earth=4)) == ((4, None), (None, 8))


@pytest.mark.supplements("taint", PART)
def test_a_life_that_is_given_cannot_be_kept_by_any_power():
    play = skirmish([samurai("aki", "grasp-of-earth", "not-yet"), samurai("ren")], rival("foe"))
    steps = [("sacrificial-magic", ""), "grasp-of-earth:foe"]
    play.act("aki", steps, "earth", "success", sacrifice="yes", reaction="yes")
    assert play["aki"].dead
