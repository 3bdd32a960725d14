"""Honor and Steel: battles, holdings and money."""

import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from content.supplements.honor_and_steel.holdings import grant, tenure
from content.supplements.war import battle, wars
from engine.story.outcomes import apply
from engine.story.script import Outcome
from engine.story.time import pass_nights
from engine.world import World
from game.views import sheet
from scenes import downtime
from tests import kit
from tests.realms import BOOM, BUST, PEACE, QUIET, field, fight, in_a_province, invade, makes, month

pytestmark = pytest.mark.supplements("honor-and-steel")
WIN, LOSE, TIE = [makes(25), makes(20)], [makes(20), makes(25)], [makes(20), makes(20)]


def governor(treasury=0, **numbers):
    play = in_a_province(**numbers)
    grant(play.game, treasury)
    play.land = play.realm.holding
    return play


@pytest.mark.parametrize(("troops", "rounds"), [(2000, 3), (120_000, 5), (999, 2), (10_000, 4)])
def test_a_battle_takes_the_order_of_magnitude_in_rounds(troops, rounds):
    play = in_a_province()
    armies = fight(play, field(play, troops // 2, troops - troops // 2), *WIN * rounds)
    assert armies.winner is armies.ours
    assert f"Round {rounds}:" in play.told
    assert f"Round {rounds + 1}:" not in play.told


def test_a_loss_or_a_tie_ends_the_run():
    play = in_a_province()
    armies = fight(play, field(play, 1000, 1000), *WIN * 2, *TIE, *WIN * 2, *LOSE * 3)
    assert armies.winner is armies.theirs
    assert "Round 8:" in play.told


@pytest.mark.parametrize(
    ("last", "killed", "wounded"), [(65, 130, 260), (68, 100, 200), (77, 100, 200), (38, 400, 600)]
)
def test_losses_follow_the_last_rolls(last, killed, wounded):
    play = in_a_province()
    armies = fight(play, field(play, 1000, 1000), *WIN * 2, makes(78), makes(last))
    ours, theirs = armies.ours.force, armies.theirs.force
    assert (ours.troops, ours.wounded) == (700, [(29, 200)])
    assert (theirs.troops, theirs.wounded) == (1000 - killed - wounded, [(29, wounded)])


@settings(max_examples=25, deadline=None, derandomize=True)
@given(st.integers(1, 200_000), st.integers(1, 200_000), st.lists(st.integers(3, 130), max_size=20))
def test_no_battle_makes_troops_or_loses_more_than_there_are(ours, theirs, totals):
    play = in_a_province()
    armies = fight(play, field(play, ours, theirs), *map(makes, totals))
    for force in (armies.ours.force, armies.theirs.force):
        assert 0 <= force.troops <= force.garrison - force.garrison // 10 - sum(n for _, n in force.wounded)


def test_numbers_add_dice():
    play = in_a_province()
    armies = field(play, 3000, 2000)
    assert [str(battle.generalship(play.game, *pair).dice) for pair in armies.pairs] == ["7k3", "5k3"]


def test_withdrawing_spares_a_rout():
    play = in_a_province()
    armies = field(play, 1000, 1000)
    armies.ours.general = play["aki"]
    fight(play, armies, *[makes(5), makes(45)] * 2, withdraw="withdraw")
    assert (armies.winner, armies.ours.force.troops) == (armies.theirs, 700)


def test_the_wounded_return_after_a_month():
    play = in_a_province()
    play.realm.truce, play.realm.army.troops, play.realm.army.wounded = 99, 3200, [(29, 800)]
    play.run(pass_nights(play.game, 27))
    assert play.realm.army.troops == 3200
    play.run(pass_nights(play.game, 1))
    assert (play.realm.army.troops, play.realm.army.wounded) == (4000, [])


@pytest.mark.parametrize(("left", "then"), [(0, 600), (3000, 3600), (5800, 6000)])
def test_a_garrison_of_6000_regains_600_a_month(left, then):
    play = governor()
    play.realm.army.garrison, play.realm.army.troops = 6000, left
    month(play, PEACE, QUIET)
    assert play.realm.army.troops == then


def test_the_stipend_is_the_status_rank_in_koku():
    play = in_a_province(status=39)
    month(play, PEACE)
    assert play["aki"].zeni == 3 * 50


@pytest.mark.parametrize(("fortune", "koku"), [(QUIET, 10), (BUST, 0), (BOOM, 20)])
def test_income_belongs_to_the_estate(fortune, koku):
    play = governor(status=0)
    month(play, PEACE, fortune)
    assert (play.land.treasury, play["aki"].zeni) == (koku, 0)


@pytest.mark.parametrize(("fortune", "income"), [(BOOM, 12), (BUST, 8)])
def test_a_long_run_alters_the_income(fortune, income):
    play = governor()
    for _ in range(3):
        assert play.land.income == 10
        month(play, PEACE, fortune)
    assert play.land.income == income


@pytest.mark.parametrize(
    ("trouble", "favor", "die", "invaded"),
    [(0, 0, 2, True), (0, 0, 3, False), (2, -1, 7, True), (1, 2, 3, False)],
)
def test_war_comes_of_trouble_and_bad_neighbours(trouble, favor, die, invaded):
    play = in_a_province()
    play.game.province.troubles["war"], play.game.province.factions["neighbours"].favor = trouble, favor
    month(play, [die])
    assert bool(play.realm.war) == invaded


def test_a_contested_holding_gives_half():
    play = governor()
    play.game.world.progress.day = 20
    invade(play)
    play.realm.army.troops = 1000
    month(play, QUIET)
    assert (tenure(play.realm), play.land.treasury, play.realm.army.troops) == ("contested", 5, 1200)


def test_a_defeat_brings_occupation_and_a_victory_ends_it():
    play = governor()
    invade(play)
    play.run(wars.give_battle(play.game), general="aki", d10=LOSE * 3)
    month(play)
    assert (tenure(play.realm), play.land.treasury) == ("occupied", 0)
    play.act("aki", "give-battle", general="aki", d10=WIN * 3)
    assert (tenure(play.realm), play.realm.war, play["aki"].glory) == ("held", None, 44)


def test_a_rout_razes_the_holding_and_koku_rebuild_it():
    play = governor(50, zeni=1000)
    invade(play)
    play.run(wars.give_battle(play.game), general="aki", d10=[makes(10), makes(26)] * 3)
    assert (tenure(play.realm), play.land.treasury) == ("razed", 0)
    play.act("aki", "domain", domain=[("endow", "koku-20"), "rebuild", "back"])
    assert (tenure(play.realm), play.land.treasury, play["aki"].zeni) == ("held", 2, 0)


def test_an_invasion_that_is_ignored_is_fought_by_the_captain():
    play = governor()
    invade(play)
    month(play, *WIN * 3, QUIET)
    assert "The garrison's captain commands" in play.told
    assert (play.realm.war, play["aki"].glory) == (None, 40)


def test_losses_follow_a_battle_led_in_person():
    play = governor()
    invade(play)
    play.run(apply(play.game, Outcome(rule={"war": {"led": 1}})), d10=[makes(78), makes(65)])
    assert "400 killed and 800 wounded" in play.told
    assert "520 killed and 1,040 wounded" in play.told
    assert play.realm.war is None


def test_numbers_tell_in_a_battle_led_in_person():
    play = in_a_province(kit.battle(kit.samurai("aki"), kit.rival("foe")))
    invade(play)
    play.realm.army.troops, host = 2000, play.game.conflict.armies["heroes"]
    strength, discipline = host.strength, host.discipline
    play.game.province.factions["garrison"].favor, play.game.province.troubles["hunger"] = 3, 1
    play.game.world.progress.flags.append(wars.LED)
    play.begin_round()
    assert host.strength == strength // 2
    assert host.discipline == discipline * 12 // 10


def test_orders_spend_the_treasury_and_taking_it_costs_honor():
    play = governor(40)
    play.act("aki", "domain", domain=["levy", "fields", ("embezzle", "koku-5"), "back"])
    assert "Garrison: 4,000 of 4,000 fit. Border: peace with" in play.told
    assert (play.realm.army.garrison, play.land.income, play.land.treasury) == (5000, 12, 0)
    assert play["aki"].zeni == 250
    assert play["aki"].honor < 50


@pytest.mark.parametrize(("spoils", "treasury", "tribute"), [("occupy", 0, 6), ("raze", 20, 0)])
def test_a_district_of_the_neighbours_is_occupied_or_razed(spoils, treasury, tribute):
    play = governor()
    play.act("aki", "domain", domain=["march", "back"], general="aki", spoils=spoils, d10=[[1], *WIN * 3])
    assert (play.land.treasury, play.land.tribute, play["aki"].honor < 50) == (
        treasury,
        tribute,
        spoils == "raze",
    )


def test_informers_and_workshops_are_lost_with_the_land():
    play = governor()

    def tns():
        return [
            play.check("aki", skill, "air", 3, tags=tags).tn.total
            for skill, tags in (("courtesy", ["rumor"]), ("smithing", []))
        ]

    assert tns() == [2, 2]
    invade(play)
    assert tns() == [2, 3]
    play.realm.war.stage = "occupation"
    assert tns() == [3, 3]


@pytest.mark.parametrize(("total", "granted"), [(15, True), (14, False)])
def test_a_holding_can_be_petitioned_for(total, granted):
    play = in_a_province()
    play.act("aki", "petition-land", d10=[makes(total)])
    assert bool(play.realm.holding) == granted


def test_the_domain_is_on_the_first_menu_the_sheet_and_the_save():
    play = governor(7)
    invade(play)
    menu = downtime.pastimes(play.game)
    assert "domain" in [move.id for move in menu.entries(menu.finish(), ())]
    assert {"Holding", "Garrison", "War"} <= {entry.name for entry in sheet(play.game, play["aki"]).records}
    saved = msgspec.json.decode(msgspec.json.encode(play.game.world), type=World)
    assert saved.province.realm.holding == play.land
