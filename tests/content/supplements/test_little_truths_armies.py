"""Little Truths: armies, alone and with Honor and Steel."""

import pytest

from content.supplements.war import forces
from engine.ledger import Ledger
from tests.realms import field, fight, in_a_province, invade, makes

pytestmark = pytest.mark.supplements("little-truths-armies")
MISS = [1]
# The enemy general loses by all 30 points of Discipline, so only our army rolls.
BREAK = [makes(35), makes(5)]


def clash(*d10, ours=(), theirs=(), **answers):
    play = in_a_province()
    armies = field(play, 4000, 4000)
    armies.ours.general = play["aki"]
    armies.ours.force.traits.update(ours)
    armies.theirs.force.traits.update(theirs)
    return play, fight(play, armies, *d10, **answers)


def why(play):
    return " ".join(str(ledger) for event in play.game.events for ledger in event.why)


def test_36000_troops_are_size_3_6():
    play = in_a_province()
    assert "Size 3.6" in forces.described(play.game, field(play, 36_000, 1).ours.force)
    assert "Size 2.5" in forces.described(play.game, field(play, 2500, 1).ours.force)


def test_the_margin_moves_discipline_and_at_0_an_army_breaks():
    play, armies = clash(makes(25), makes(13), MISS, MISS, makes(25), makes(7), MISS)
    assert (
        "ours has 4,000 standing, Discipline 4.2; theirs has 4,000 standing, Discipline 1.8"
        in play.told.lower().replace("discipline", "Discipline")
    )
    assert (armies.winner, armies.theirs.broken, armies.ours.run) == (armies.ours, True, 2)
    assert armies.theirs.force.traits["discipline"] == 30


@pytest.mark.parametrize(("dice", "fallen"), [([7, 7], 0), ([8, 7], 400), ([9, 15], 500), ([12, 13], 600)])
def test_casualties_are_a_die_and_1_for_each_5_over_five_times_tactics(dice, fallen):
    play, armies = clash(*BREAK, dice, [4])
    assert "8k2" in why(play)
    assert (armies.theirs.fallen, armies.theirs.force.troops) == (fallen, 4000 - fallen)


def test_an_army_with_no_size_left_is_beaten():
    _, armies = clash(makes(20), makes(21), [8, 7], [41], MISS)
    assert (armies.winner, armies.theirs.force.troops) == (armies.ours, 0)


def test_superior_weapons_are_rolled_and_not_kept():
    play, _ = clash(*BREAK, MISS, ours={"weapons": 2})
    assert "10k2" in why(play)


def test_superior_armor_ignores_casualties():
    _, armies = clash(*BREAK, [8, 7], [4], theirs={"armor": 3})
    assert armies.theirs.fallen == 100


def test_each_6_from_the_shugenja_raises_a_trait_for_the_round():
    play, armies = clash(
        [6, 5], makes(20), makes(20), MISS, MISS, [5, 5], *BREAK, MISS, ours={"shugenja": 2}, kami="warfare"
    )
    assert why(play).index("6k3") < why(play).index("8k2")
    assert armies.ours.boosts == {}


def test_shugenja_restore_size_but_never_past_what_it_was():
    first = [[1, 1], makes(20), makes(20), MISS, [8, 7], [3]]
    _, armies = clash(*first, [6, 1], *BREAK, MISS, ours={"shugenja": 2}, kami="mend")
    assert armies.ours.fallen == 100
    _, armies = clash(*first, [6, 6], *BREAK, MISS, ours={"shugenja": 2}, kami=["mend", "mend"])
    assert armies.ours.fallen == 0


def test_ten_points_make_a_rank():
    play = in_a_province()
    play.realm.army.traits["warfare"] = 27
    play.act("aki", "drill", "raise-1", d10=[makes(20)])
    assert "Warfare rises to 3.3" in play.told


def test_traits_tell_in_a_battle_led_in_person():
    play = in_a_province()
    invade(play)
    ours, theirs = play.realm.army, play.realm.war.enemy
    ours.traits |= {"warfare": 40, "armor": 1, "discipline": 20}
    balance = play.game.ask(
        forces.DRAWN_UP, play["aki"], forces.Balance(ours, theirs, Ledger("", []), Ledger("", []))
    )
    assert (balance.strength.total, balance.discipline.total) == (15, -10)


@pytest.mark.supplements("honor-and-steel")
def test_with_honor_and_steel_its_losses_are_the_least():
    _, armies = clash(makes(20), makes(20), MISS, [8, 7], [15], *BREAK, MISS)
    ours, theirs = armies.ours.force, armies.theirs.force
    assert (ours.troops, ours.wounded) == (2500, [(29, 1000)])
    assert (theirs.troops, theirs.wounded) == (400, [(29, 2400)])
