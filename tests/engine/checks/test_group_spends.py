"""The opportunity spends of each skill group."""

import pytest

from engine.character.conditions import inflict
from engine.checks.check import Attempt
from engine.story.script import Choice, Clock, Detail, Ground, Outcome, Trial
from engine.story.stay import time_left
from tests.kit import downtime, narrative, rival, samurai, skirmish
from tests.pastimes import pass_time
from tests.stories import choices, choose, story

ONE, TWO = "opportunity ", "opportunity opportunity "
HIT = "success success "


def court(**foe):
    return narrative([samurai("aki"), samurai("ben")], [rival("foe", **foe), rival("aide")])


def tn(play, name, skill, ring, target=None, item=None):
    targets = [play[target]] if target else ()
    return Attempt(play.game, play[name], skill, 3, ring, targets, item=item).work_out().tn.total


def work_on(kind, ring, roll, spend):
    play = narrative(samurai("aki", gear=(kind,)))
    play.check("aki", "smithing", ring, 1, roll, item=play["aki"].item(kind), spend=spend)
    return play, play["aki"].item(kind)


def test_an_artisan_handles_one_more_piece_for_each():
    play = downtime(samurai("aki", composition=3))
    pass_time(play, "make:poem", "success+opportunity success+opportunity", spend={"more-pieces": 2})
    assert play["aki"].item("poem").count == 3


def test_an_artisan_learns_from_the_piece():
    play, katana = work_on("katana", "earth", TWO, {"study": 2})
    assert [tn(play, "aki", "smithing", "air", item=item) for item in (katana, None)] == [1, 3]
    assert tn(play, "aki", "melee", "air", item=katana) == 3


@pytest.mark.parametrize(
    ("kind", "ring", "spend", "qualities"),
    [
        ("jian", "earth", {"durable": 1}, ["durable"]),
        ("jian", "fire", {"style": "resplendent"}, ["resplendent"]),
        ("jian", "fire", {"style": "subtle"}, ["subtle"]),
        ("jian", "water", {"add-quality": "razor-edged"}, ["razor-edged"]),
        ("jian", "water", {"add-quality": "cumbersome"}, ["cumbersome"]),
        ("naginata", "water", {"remove-quality": "cumbersome"}, ["razor-edged", "wargear"]),
    ],
)
def test_an_artisan_changes_an_items_qualities(kind, ring, spend, qualities):
    assert work_on(kind, ring, "success " + ONE, spend)[1].qualities == qualities


def test_air_refines_a_number_once_for_each_item():
    play, armor = work_on("ashigaru-armor", "air", "success " + ONE, {"refine": "physical"})
    assert play.stat("aki", "physical") == 3 + 1
    play.check("aki", "smithing", "air", 1, "success " + ONE, item=armor)
    assert "refine" not in play.offered()
    fight = skirmish(work_on("katana", "air", "success " + ONE, {"refine": "damage"})[0]["aki"], rival("foe"))
    fight.act("aki", "strike:foe", roll=HIT)
    assert fight["foe"].wounds == 4 + 1


def test_void_attunes_to_an_item():
    play, katana = work_on("katana", "void", TWO, {"attune-item": 2})
    assert [tn(play, "aki", "melee", "air", item=item) for item in (katana, None)] == [1, 3]


def test_a_speaker_carries_another_listener():
    plea = Choice(
        "plead", "Plead", check=Trial("courtesy", "water", 1, "foe"), success=Outcome(), failure=Outcome()
    )
    play = story(others=[rival("foe"), rival("aide")], choices=(plea,))
    choose(play, "plead", "success " + ONE, spend={"widen": "aide"})
    assert [tn(play, "aki", "command", "air", name) for name in ("aide", "foe")] == [2, 3]


def test_social_earth_hardens_you_against_someone():
    fight = skirmish([samurai("aki"), samurai("ben")], rival("foe"))
    fight.check("aki", "command", "earth", 2, ONE, spend={"stand-firm": "foe"})
    assert [tn(fight, "foe", "command", "air", name) for name in ("aki", "ben")] == [4, 3]


def test_social_earth_learns_composure_for_two():
    play = court(earth=4)
    assert not play.check("aki", "courtesy", "earth", 2, TWO, spend={"composure": "foe"}).opportunities
    assert "Foe's Composure is 14." in play.told


def test_social_fire_trades_a_strife_for_an_easier_check():
    play = court()
    play.check("aki", "courtesy", "fire", 2, ONE, spend={"goad": "ben"})
    assert (play["ben"].strife, tn(play, "ben", "labor", "air")) == (1, 2)


def test_social_water_eases_the_next_check_of_another_ring():
    play = court()
    play.check("aki", "courtesy", "water", 2, ONE, spend={"rapport": "foe"})
    tries = [("air", "foe"), ("water", "foe"), ("air", "aide")]
    assert [tn(play, "aki", "command", *each) for each in tries] == [2, 3, 3]


@pytest.mark.parametrize(
    ("ring", "told"),
    [("air", "Honor is lower"), ("fire", "Glory is higher"), ("water", "Status is the same")],
)
def test_two_opportunities_compare_standing(ring, told):
    play = court(honor=49, glory=41, status=30)
    assert not play.check("aki", "courtesy", ring, 2, TWO, spend={"compare": "foe"}).opportunities
    assert told in play.told


def test_social_air_learns_a_skill():
    play = court(games=4)
    play.check("aki", "courtesy", "air", 2, ONE, spend={"skills": "foe"})
    assert "Games, with 4 ranks" in play.told


@pytest.mark.parametrize(("facts", "told"), [({"secret": "a debt"}, "two minds"), ({}, "no doubts")])
def test_social_void_learns_whether_someone_is_conflicted(facts, told):
    play = court(facts=facts)
    play.check("aki", "courtesy", "void", 2, ONE, spend={"torn": "foe"})
    assert told in play.told


def test_a_scholar_lowers_a_friends_next_tn_by_one_for_each():
    play = court()
    play.check("aki", "culture", "earth", 2, TWO, spend={"share": 2})
    assert [play.check("ben", "labor", "air", 3).tn.total for _ in range(2)] == [1, 3]


@pytest.mark.parametrize(("details", "told"), [((Detail(text="Ash."),), "1 thing"), ((), "nothing more")])
def test_scholar_earth_says_whether_anything_is_left(details, told):
    play = story(details=details)
    play.check("aki", "culture", "earth", 2, ONE, spend={"review": 1})
    assert told in play.told


def test_scholar_air_discerns_a_fact():
    play = court(facts={"desire": "a warm bath"})
    play.check("aki", "sentiment", "air", 2, ONE, targets=["foe"], spend={"discern": 1})
    assert "a warm bath" in play.told


def test_scholar_void_says_which_line_is_worthwhile():
    lines = (
        Choice("well", "Try the well", result=Outcome(clue="rope")),
        Choice("barn", "Try the barn", result=Outcome()),
    )
    play = story(choices=lines, clues={"rope": "It is cut."})
    play.check("aki", "culture", "void", 2, ONE, spend={"weigh": 1})
    assert "Try the well" in play.told
    assert "barn" not in play.told


def test_a_fighter_sheathes_after_the_blow_has_landed():
    fight = skirmish(samurai("aki"), rival("foe"))
    fight.act("aki", "strike:foe", roll=HIT + ONE, spend={"sheathe": "katana"})
    assert (fight["foe"].wounds, fight["aki"].item("katana").grip) == (4, 0)


def test_martial_earth_ignores_entangling_ground_until_the_end_of_the_next_turn():
    fight = skirmish(samurai("aki"), rival("foe"), terrain=(Ground("mud", "entangling", (0, 0)),))
    fight.act("aki", "strike:foe", "earth", ONE, spend={"footing": 1})
    assert fight.tn("aki", "flee") == 2
    fight.act("aki", "hold")
    assert fight.tn("aki", "flee") == 4


def test_martial_fire_raises_initiative_by_one_for_each():
    fight = skirmish(samurai("aki", initiative=6), rival("foe"))
    fight.act("aki", "strike:foe", "fire", TWO, spend={"hasten": 2})
    assert fight["aki"].initiative == 8


def test_martial_water_moves_one_band_for_each():
    fight = skirmish(samurai("aki"), rival("foe"))
    fight.act("aki", "strike:foe", "water", TWO, spend={"slip-2": "back-1", "slip-1": "back-1"})
    assert fight["aki"].position == -2


def test_martial_air_chooses_what_a_critical_strike_does():
    fight = skirmish(samurai("aki"), rival("foe"))
    roll = "success+opportunity success+opportunity opportunity"
    fight.act("aki", "strike:foe", "air", roll, spend={"critical": 1, "precise": 1}, precise="water")
    assert fight["foe"].effect("injured").name == "Injured Leg"


def test_martial_void_ignores_a_condition_until_the_end_of_the_next_turn():
    fight = skirmish(samurai("aki"), rival("foe"))
    fight.run(inflict(fight.game, fight["aki"], "dazed"))
    fight.act("aki", "strike:foe", roll=ONE, spend={"transcend": "dazed"})
    assert fight.tn("aki", "strike:foe") == 2
    fight.act("aki", "strike:foe")
    assert fight.tn("aki", "strike:foe") == 4


@pytest.mark.parametrize(
    ("ring", "spend", "left"),
    [
        ("earth", "safely", (1, 1, 1)),
        ("fire", "efficient", (6, 0, 1)),
        ("water", "efficient", (6, 0, 1)),
        ("air", "subtle", (6, 1, 0)),
    ],
)
def test_outside_a_conflict_a_martial_spend_spares_harm_time_or_notice(ring, spend, left):
    slip = Outcome(wounds=6, clock="tide", seen=Outcome(set="noticed"))
    climb = Choice("climb", "Climb", check=Trial("fitness", ring, 3), success=Outcome(), failure=slip)
    play = story(choices=(climb,), clocks={"tide": Clock("Tide", 6)})
    choose(play, "climb", ONE, spend={spend: 1})
    progress = play.game.world.progress
    assert (play["aki"].wounds, progress.clocks.get("tide", 0), len(progress.flags)) == left


@pytest.mark.parametrize(
    ("status", "roll", "spend", "lost"),
    [(31, "", {}, 4), (31, TWO, {"excuse": 2}, 2), (31, HIT, {}, 0), (30, "", {}, 0)],
)
def test_trade_before_a_superior_stakes_glory_rank_less_one_for_each(status, roll, spend, lost):
    dig = Choice("dig", "Dig", check=Trial("labor", "earth", 2), success=Outcome(), failure=Outcome())
    play = story(others=rival("foe", status=status), choices=(dig,))
    assert ("stakes 4 Glory" in choices(play)["dig"].note) == (status > 30)
    choose(play, "dig", roll, spend=spend)
    assert play["aki"].glory == 40 - lost


def test_trade_earth_doubles_the_work():
    plain, doubled = (downtime(samurai("aki"), market=True) for _ in range(2))
    pass_time(plain, "work", HIT)
    pass_time(doubled, "work", HIT + ONE, spend={"double": 1})
    assert doubled["aki"].zeni == 2 * plain["aki"].zeni > 0


def test_trade_fire_eases_the_next_check_of_a_skill_in_a_later_scene_too():
    play = court()
    play.check("aki", "labor", "fire", 2, ONE, spend={"idea": "games"})
    play.end_scene()
    assert [tn(play, "aki", skill, "air") for skill in ("games", "culture")] == [2, 3]


def test_trade_water_barters():
    play = downtime(samurai("aki", gear=("knife",), zeni=50), market=True)
    pass_time(play, "buy:kama", "success " + ONE, spend={"barter": 1})
    assert [bool(play["aki"].item(kind)) for kind in ("kama", "knife")] == [True, False]
    assert play["aki"].zeni == 50


def test_trade_air_raises_a_price_by_a_tenth_for_each_up_to_half():
    play = downtime(samurai("aki", gear=("yumi",), air=6), market=True)
    pass_time(play, "sell:yumi", "success+opportunity " * 6, spend={"haggle": 5})
    haggle = next(asked for asked in play.asked if asked.kind == "spend").option("haggle")
    assert (len(haggle.ways), play["aki"].zeni) == (5, 750)


def test_trade_void_saves_time():
    play = downtime(samurai("aki"))
    pass_time(play, "forage", "success " + ONE, spend={"frugal": 1})
    assert time_left(play.game, play["aki"]) == 2


def test_an_artisans_spends_go_as_far_as_the_opportunities_do():
    play = downtime(samurai("aki", fire=5, composition=3))
    pass_time(play, "make:poem", TWO + ONE + "success blank success+opportunity", spend={"more-pieces": 4})
    assert play["aki"].item("poem").count == 5


def test_trade_stakes_nothing_at_glory_rank_zero():
    dig = Choice("dig", "Dig", check=Trial("labor", "earth", 2), success=Outcome(), failure=Outcome())
    play = story(samurai("aki", glory=9), rival("foe", status=60), choices=(dig,))
    assert choices(play)["dig"].note == ""
