import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine.checks import d10
from engine.dice.roll_keep import Dice, chance, contest, dice_in, thrown, values_in
from engine.flow.decision import Refusal
from engine.flow.streams import noise
from tests.kit import narrative, samurai
from tests.oracles import icepool_roll_keep


def test_5k3_keeps_the_best_three():
    assert Dice(5, 3).total(values_in("5, 14, 1, 15, 8", Dice(5, 3))) == 37


@pytest.mark.parametrize(
    ("typed", "pool"),
    [
        ("12k4", "10k5"),
        ("13k4", "10k5"),
        ("10k12", "10k10+4"),
        ("13k9", "10k10+2"),
        ("14k12", "10k10+12"),
        (" 6K3 + 2", "6k3+2"),
    ],
)
def test_the_ten_dice_rule(typed, pool):
    assert str(dice_in(typed).limited()) == pool


def test_the_spare_die_adds_two():
    assert str(Dice(13, 4).limited(spare_die=True)) == "10k5+2"


@pytest.mark.parametrize("typed", ["", "k", "5d10", "0k0", "3k5", "101k1", "5k3+999", "9" * 5000 + "k1"])
def test_a_bad_expression_is_refused(typed):
    with pytest.raises(Refusal):
        dice_in(typed)


@pytest.mark.parametrize("typed", ["1 2", "1 2 10", "1 2 0", "1 2 x"])
def test_real_dice_that_cannot_be_are_refused(typed):
    with pytest.raises(Refusal):
        values_in(typed, Dice(3, 2))


@given(st.integers(1, 6), st.integers(1, 6), st.integers(1, 50), st.booleans(), st.booleans())
def test_the_odds_agree_with_icepool(rolled, kept, tn, emphasis, unskilled):
    dice = Dice(rolled, min(kept, rolled), 0, emphasis, unskilled)
    assert chance(dice, tn) == pytest.approx(icepool_roll_keep(dice, [tn])[0], abs=1e-9)


@pytest.mark.parametrize("dice", [Dice(6, 3, 2), Dice(4, 2, emphasis=True), Dice(3, 3, unskilled=True)])
def test_the_odds_agree_with_the_rolls(dice):
    totals = [dice.total(thrown(noise(str(seed)), dice)) for seed in range(6000)]
    assert sum(total >= 20 for total in totals) / 6000 == pytest.approx(chance(dice, 20), abs=0.02)
    wins = sum(one > other for one, other in zip(totals[::2], totals[1::2], strict=True))
    assert wins / 3000 == pytest.approx(contest(dice, dice), abs=0.03)


def test_in_play_a_skill_adds_rolled_dice_and_a_raise_adds_five():
    play = narrative(samurai("aki", earth=2, fitness=3))
    roll = d10.prepare(play.game, play["aki"], "Climb", "earth", "fitness", 15)
    assert str(roll.dice) == "5k2"
    result = play.run(d10.throw(play.game, roll, raises=1), d10=[[9, 1, 2, 3, 11]])
    assert (result.total, result.success, result.raises) == (20, True, 1)
    assert "against TN 20" in play.told
