import pytest

from engine.checks.d10 import prepare, throw
from tests.kit import narrative, rival, samurai, skirmish

pytestmark = pytest.mark.supplements("little-truths-dice")


def rolled(values, tn, raises=0, **how):
    play = narrative(samurai("aki"))
    roll = prepare(play.game, play["aki"], "Test", "fire", "melee", tn)
    return play, play.run(throw(play.game, roll, raises, **how), d10=[values])


def test_the_spare_die_adds_two():
    play = narrative(samurai("aki", fire=4, melee=9))
    assert str(prepare(play.game, play["aki"], "Test", "fire", "melee").dice) == "10k5+2"


@pytest.mark.parametrize(("best", "called", "raises"), [(18, 0, 2), (16, 0, 1), (6, 0, 0), (18, 1, 2)])
def test_each_ten_over_the_tn_is_a_free_raise(best, called, raises):
    assert (
        rolled([best, 9, 9, 2, 2], 15, called)[1].raises == raises
    )  # 36 against 15 is the source's example.


def test_two_successes_past_the_tn_are_an_opportunity():
    play = narrative(samurai("aki"))
    assert play.check("aki", "labor", "earth", 1, "success success success").opportunities == 1
    assert play.check("aki", "labor", "earth", 2, "success success success").opportunities == 0


def test_more_than_half_ones_is_a_mishap_even_on_a_success():
    play, result = rolled([9, 9, 1, 1, 1], 15)
    assert result.success
    assert play.check("aki", "labor", "earth", 1, "success success success").tn.total == 2
    assert "mishap" not in rolled([9, 9, 2, 1, 1], 15)[0].told
    assert "mishap" not in rolled([1] * 5, 15, quiet=True)[0].told


def test_a_social_mishap_brings_strife():
    play = narrative(samurai("aki"))
    play.check("aki", "courtesy", "earth", 2, "success success")
    assert play["aki"].strife == 2


def test_a_mishap_in_a_fight_strikes_a_friend_or_leaves_you_open():
    fight = skirmish([samurai("aki"), samurai("ben")], rival("foe"))
    fight.act("aki", "strike:foe", roll="success success")
    assert (fight["foe"].wounds, fight["ben"].wounds) == (4, 3)
    alone = skirmish(samurai("aki"), rival("foe"))
    alone.act("aki", "strike:foe", roll="success success")
    assert alone.tn("foe", "strike:aki") == 1
