"""The ten ways to spend opportunity in a mass battle."""

from engine.character.sheet import Effect
from scenes.conflict import resolution
from tests.engine.conflict.battlefield import MILL, TWO, field, hits, order


def test_earth_removes_panic():
    war = field()
    war.ours.panic = 5
    war.act("aki", "assault:pai", "earth", TWO, spend={"hold-the-line": 2})
    assert war.ours.panic == 3


def test_earth_screens_another_cohort_until_the_next_turn():
    war = field()
    war.act("aki", "assault:pai", "earth", TWO, spend={"screen": "ben"})
    assert [name for name in war.moves("pai") if name.startswith("assault")] == ["assault:aki", "assault:cho"]
    war.act("aki", "hold")
    assert "assault:ben" in war.moves("pai")


def test_fire_deals_panic():
    war = field()
    war.act("aki", "rally:ben", "fire", TWO, spend={"terrify": 2})
    assert war.theirs.panic == 2
    assert "reach-leader" not in war.offered()


def test_fire_on_an_attack_reaches_the_leader_at_the_weapons_deadliness_unless_they_stand_in_earth():
    war = field()
    war.act("aki", "assault:pai", "fire", TWO, spend={"reach-leader": 1})
    assert "severity 7" in war.told, "a katana in both hands"
    war["ryu"].stance = "earth"
    war.act("aki", "assault:ryu", "fire", TWO)
    assert "reach-leader" not in war.offered()


def test_water_lowers_an_allys_next_movement_tn_by_1_for_each():
    war = field("conscripts")
    war.act(
        "aki", "assault:pai", "water", TWO, spend=[("ease-movement-2", "ben"), ("ease-movement-1", "ben")]
    )
    assert war.tn("ben", "assault:pai") == 3 - 2
    war.act("ben", "assault:pai")
    assert war.tn("ben", "assault:pai") == 3


def test_water_bars_an_enemys_movement_until_the_next_turn():
    war = field()
    war.act("aki", "rally:ben", "water", TWO, spend={"pin": "pai"})
    assert not {move.action for move in war.moves("pai").values()} & {"assault", "reinforce"}
    war.act("aki", "hold")
    assert "assault:aki" in war.moves("pai")


def test_air_lowers_an_allys_next_scheme_tn():
    war = field()
    war["pai"].stance = "air"
    war.act("aki", "assault:ryu", "air", "opportunity", spend={"ease-scheme-1": "ben"})
    assert war.tn("ben", "challenge:pai") == 1 + 1 - 1


def test_air_takes_away_a_fortification_until_the_next_turn():
    war = field(terrain=(MILL,))
    war.act("aki", "rally:cho", "air", TWO, spend={"outflank": "pai"})
    war.act("ben", "assault:pai", roll=hits(4))
    war.act("aki", "assault:pai", roll=hits(4))
    assert war.theirs.attrition == 4 + (4 - 2)


def test_void_deals_attrition_to_both_armies_which_can_meet_the_enemys_objective():
    war = order(field())
    war.act("pai", "assault:ben", roll=hits(6))
    war.act("aki", "assault:pai", "void", TWO, spend={"no-quarter": 2})
    assert (war.ours.attrition, war.theirs.attrition, war.theirs.objectives_met) == (10, 2, 1)


def test_void_on_a_support_action_issues_a_challenge_at_once():
    war = field()
    war.act("aki", "assault:pai", "void", TWO)
    assert "call-out" not in war.offered()
    war.act(
        "aki",
        "rally:ben",
        "void",
        TWO,
        spend={"call-out": 1},
        then=[hits(1)],
        interrupt="challenge:pai",
        challenge="accept",
    )
    assert war.has("pai", "challenged")


def test_a_check_after_the_battle_has_none_of_its_spends():
    war = field()
    war["aki"].effects.append(Effect("befouled"))
    war.game.conflict.result = "draw"
    war.run(resolution(war.game), hits(2, TWO), resist=("resist", "fire"))
    assert war.offered() and "terrify" not in war.offered()
