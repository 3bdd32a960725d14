"""Catching the Taint, living with it, and being found out. A d10 that is not written shows 1."""

import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

from content.abilities.shapes import taint as core_taint
from content.abilities.shapes import tainted
from content.supplements.taint import kuni, living
from content.supplements.taint.exposure import jade_days
from content.supplements.taint.points import counter, degree, gain, marks, points, rank, shed
from engine import hooks
from engine.character.conditions import inflict
from engine.character.gear import give
from engine.character.strife import gain_strife
from engine.checks import d10
from engine.checks.check import Attempt
from engine.checks.steps import make
from engine.story.conditions import holds
from engine.story.script import Outcome
from engine.story.time import pass_nights
from game import views
from game.export.dossier import dossier
from game.setup import Setup, build
from tests.kit import downtime, narrative, npc, rival, samurai, skirmish
from tests.stories import happen

pytestmark = pytest.mark.supplements("taint")
PASS = [31, 31, 31]
TEA, SLIVER = "tea-of-jade-petals", "corrupted-jade"


def carrier(amount=0, *abilities, scene=narrative, **numbers):
    play = scene(samurai("aki", *abilities, **numbers), rival("foe"))
    gain(play.game, play["aki"], "test", amount)
    return play


def cue(play, rule, rolls=(), **words):
    happen(play, Outcome(rule={rule: words}), d10=rolls)


def nights(play, number, *rolls):
    play.run(pass_nights(play.game, number), d10=rolls)


def tns(play):
    return [event.why[0].total for event in play.game.events if event.kind == "roll"]


def hand(play, kind, number=1):
    for _ in range(number):
        give(play.game.catalogue.gear, play["aki"], kind)


def test_exposure_begins_at_tn_5_rises_by_5_and_costs_a_die():
    play = carrier()
    cue(play, "exposure", enter=1)
    nights(play, 3, [2, 2, 1], [4, 3, 3], [5, 5, 4], [7])
    assert (tns(play), points(play["aki"])) == ([5, 10, 15], 7)


def test_an_open_wound_raises_it_by_15_and_leaving_resets_it():
    play = carrier(medicine=0)
    play["aki"].wounds = 4
    cue(play, "exposure", enter=1)
    nights(play, 2, PASS, PASS)
    cue(play, "exposure", enter=0, days=1)
    cue(play, "exposure", [PASS], enter=1, days=1)
    assert tns(play) == [5, 20, 5]


def test_a_finger_of_jade_lasts_a_week_against_a_tainted_artifact():
    play = carrier(gear=("obsidian-blade", "jade-finger"))
    nights(play, 7)
    assert not tns(play) and not play["aki"].item("jade-finger")
    nights(play, 1, PASS)
    assert tns(play) == [5]


def test_clean_ground_spares_the_jade_until_it_is_left():
    play = carrier()
    cue(play, "exposure", jade=3, enter=1, shelter=1, days=5)
    assert jade_days(play["aki"]) == 3
    cue(play, "exposure", shelter=0, days=1)
    assert jade_days(play["aki"]) == 2


@given(st.integers(1, 7), st.integers(0, 2), st.integers(1, 30))
def test_spoiled_jade_loses_its_days_and_no_more_than_it_had(issued, more, spoiled):
    play = carrier()
    cue(play, "exposure", jade=issued)
    hand(play, "jade-finger", more)
    cue(play, "exposure", spoil=spoiled)
    left = max(0, issued + 7 * more - spoiled)
    assert jade_days(play["aki"]) == left and bool(play["aki"].item("jade-finger")) == bool(left)
    cue(play, "exposure", bare=1, jade=2)
    assert jade_days(play["aki"]) == 2


@given(st.lists(st.integers(0, 2), min_size=3, max_size=3), st.integers(0, 6))
def test_pooled_jade_is_even_and_none_is_lost(fingers, spoiled):
    play = narrative([samurai("aki"), samurai("ben"), samurai("cho")], rival("foe"))
    for hero, number in zip(play.game.heroes, fingers, strict=True):
        for _ in range(number):
            give(play.game.catalogue.gear, hero, "jade-finger")
    cue(play, "exposure", spoil=spoiled, pool=1)
    days = [jade_days(hero) for hero in play.game.heroes]
    assert sum(days) == sum(7 * number - spoiled for number in fingers if number)
    assert max(days) - min(days) <= 1


def test_a_drenching_costs_each_a_day_of_jade_or_a_roll_at_tn_20():
    play = narrative([samurai("aki"), samurai("ben")], rival("foe"))
    hand(play, "jade-finger")
    cue(play, "exposure", [[1, 1, 1], [4]], drench=1)
    assert (jade_days(play["aki"]), points(play["aki"]), points(play["ben"]), tns(play)) == (6, 0, 4, [20])


def test_the_kuni_single_out_the_worst_of_a_party_and_inspect_them_all():
    play = narrative([samurai("aki"), samurai("ben"), samurai("cho")], rival("foe"))
    gain(play.game, play["ben"], "test", 2)
    gain(play.game, play["cho"], "test", 5)
    assert holds(play.game, ("rule:shadowlands-points/worst>=5", "!rule:shadowlands-points/points"))
    cue(play, "kuni", **{"single-out": 1, "inspect": "foe"})
    assert play.game.hero is play["cho"]
    assert [counter(play.game, hero, "found").amount for hero in play.game.heroes] == [0, 1, 1]


def test_a_pardon_strikes_out_the_lie_and_leaves_the_taint():
    play = carrier(3)
    cue(play, "kuni", lie=1, test="foe")
    assert holds(play.game, ("rule:kuni/accused", "rule:kuni/verdict>=3"))
    cue(play, "kuni", pardon=1)
    assert holds(play.game, ("!rule:kuni/accused", "rule:kuni/found", "!rule:kuni/verdict>=2"))


def test_issued_jade_adds_up():
    play = carrier()
    cue(play, "exposure", jade=1)
    cue(play, "exposure", jade=3)
    assert holds(play.game, ("rule:exposure/jade>=4", "!rule:exposure/jade>=5"))
    assert "4 days" in views.sheet(play.game, play["aki"]).records[0].text


@pytest.mark.parametrize(("roll", "gained"), [([7, 7, 6], 0), ([7, 6, 6], 4)])
def test_a_tainted_blade_and_tainted_food_are_tn_20(roll, gained):
    fight = skirmish(samurai("aki"), rival("foe", gear=("obsidian-blade",))).draw("foe")
    fight.act("foe", "strike:aki", roll="success success", d10=[roll, [4]])
    meal = carrier()
    cue(meal, "exposure", [roll, [4]], food=1)
    assert points(fight["aki"]) == points(meal["aki"]) == gained


def test_strife_on_an_invocation_in_the_shadowlands_brings_a_kansen():
    play = carrier()
    cue(play, "exposure", enter=1)
    attempt = Attempt(
        play.game, play["aki"], "theology", 1, about=play.game.catalogue.abilities["jade-strike"]
    )
    play.run(make(attempt), "success")
    play.run(make(attempt), "success+strife", d10=[[1], [6]])
    assert (tns(play), points(play["aki"])) == ([15], 6)


@given(st.lists(st.integers(-15, 15), max_size=8))
def test_there_is_one_disadvantage_for_each_rank(changes):
    play = carrier()
    aki, total = play["aki"], 0
    for change in changes:
        (gain if change > 0 else shed)(play.game, aki, "test", abs(change))
        total = max(0, total + change)
        assert (points(aki), rank(aki), len(marks(aki))) == (total, total // 10, min(5, total // 10))


def test_a_core_rule_raises_the_points_to_the_next_rank():
    play = carrier(13)
    core_taint(play.game, play["aki"], "void")
    assert points(play["aki"]) == 20


@pytest.mark.parametrize(("amount", "days", "tn"), [(1, 30, 5), (10, 30, 10), (20, 14, 15), (40, 7, 25)])
def test_the_taint_grows(amount, days, tn):
    play = carrier(amount, void=5)
    nights(play, days - 1)
    assert not tns(play)
    nights(play, 1)
    assert (tns(play), points(play["aki"])) == ([tn], amount + 1)


def test_powers_add_one_two_and_three_and_the_monastic_life_one_less_each():
    play = carrier(1, "honeyed-rot", "black-bile", "not-yet", scene=downtime)
    nights(play, 30, PASS)
    assert points(play["aki"]) == 7
    play.act("aki", "calming")
    nights(play, 30, [*PASS, 1])
    assert points(play["aki"]) == 10 and "4k3" in play.told
    play.check("aki", "courtesy", "air", 3, tags=["deceit"], extras=["honeyed-rot"])
    assert not play.has("aki", "monastic-life")


def test_the_tea_stops_the_clock_hides_the_taint_and_bars_its_gifts():
    play = carrier(20, "honeyed-rot")
    hand(play, TEA, 2)
    play.act("aki", "taking-the-tea")
    check = play.check("aki", "courtesy", "air", 2, tags=["deceit", "etiquette"])
    assert (check.ring_dice.total, check.boosts, check.traits) == (3, [], [])
    assert not tainted(play["aki"])
    assert not play.run(kuni.detects(play.game, play["foe"], play["aki"], sure=True))
    nights(play, 28 + 13)
    assert not tns(play) and tainted(play["aki"])
    nights(play, 1)
    assert tns(play) == [15]


def test_each_rank_costs_a_social_die_and_buys_a_bodily_one_for_a_point():
    play = carrier(20)
    assert play.check("aki", "courtesy", "air", 2).pool[:2] == (1, 2)
    assert play.check("aki", "fitness", "earth", 2, extras=["strength-of-the-taint"]).pool[:3] == (5, 2, 3)
    assert points(play["aki"]) == 21
    assert not play.check("aki", "fitness", "void", 2).boosts


@pytest.mark.parametrize(("slivers", "gained"), [(0, 1), (1, 2), (3, 2), (4, 3)])
def test_corrupted_jade_feeds_the_taint(slivers, gained):
    play = carrier()
    hand(play, SLIVER, slivers)
    gain(play.game, play["aki"], "test", 1)
    assert points(play["aki"]) == gained


def test_corrupted_jade_hides_it_and_crumbles_one_sliver_at_a_time():
    play = carrier(10, scene=downtime, gear=("jade-finger",))
    game, aki = play.game, play["aki"]
    assert play.run(kuni.detects(game, play["foe"], aki, sure=True))
    play.act("aki", "hiding-the-taint")
    assert not play.run(kuni.detects(game, play["foe"], aki, sure=True))
    assert not play.run(kuni.detects(game, play["foe"], aki, sure=False))
    assert tns(play) == [15 + 2 * 5, 20 + 3 * 10]
    nights(play, 9)
    assert aki.item(SLIVER).count == 2


def test_corrupted_jade_can_blind_a_foes_magic():
    fight = skirmish(samurai("aki", "shadowlands-taint-air", gear=(SLIVER,)), npc("witch-hunter"))
    fight.game.conflict.round = 0
    fight.begin_round(d10=[[5, 5, 4]])
    assert not tainted(fight["aki"])


@pytest.mark.parametrize(("amount", "expected"), [(19, 0), (20, 1), (30, 2), (40, 2), (50, 3), (60, 4)])
def test_the_degree_counts_the_rings_below_the_rank(amount, expected):
    assert degree(carrier(amount, air=1, earth=2, fire=3, water=4, void=5)["aki"]) == expected


@pytest.mark.parametrize(("amount", "honor", "will"), [(10, 0, 0), (20, 5, 0), (30, 10, 10), (50, 15, 10)])
def test_degrees_make_honor_and_willpower_harder(amount, honor, will):
    play = carrier(amount, air=1, earth=2, fire=3, water=4, void=5)
    cue(play, "shadowlands-points", tempt=15)
    assert tns(play) == [15 + will, 15 + honor]
    assert holds(play.game, "rule:shadowlands-points/yielded")


def test_the_first_degree_is_brash_and_a_new_rank_offers_a_power():
    play = carrier(20, air=1)
    play.end_scene(gift="black-bile")
    assert {"brash", "black-bile"} <= {*play["aki"].abilities}
    assert "Taint Rank 2: passive infection" in views.sheet(play.game, play["aki"]).records[0].text
    assert dossier(play["aki"]).sheet.records


def test_an_outburst_can_draw_on_the_taint_unasked():
    play = carrier(10)
    play.run(play.game.fire(hooks.OUTBURST, play["aki"], play["aki"]))
    assert [play.check("aki", "fitness", "air", 2).ring_dice.total for _ in range(2)] == [4, 3]


@pytest.mark.parametrize(("roll", "enraged"), [([9, 8, 8], False), ([8, 8, 8], True)])
def test_the_third_degree_is_violent_at_tn_25(roll, enraged):
    play = carrier(40, void=5)
    play.run(gain_strife(play.game, play["aki"], 13, "test"), d10=[roll])
    assert play.has("aki", "enraged") == enraged


def test_the_fourth_degree_loses_control_at_tn_40():
    fight = carrier(40, scene=skirmish)
    fight.game.conflict.round = 0
    fight.begin_round(d10=[[13, 13, 13]])
    assert tns(fight) == [40] and fight.has("aki", living.ridden.id)
    assert fight.moves("aki")["flee"].disabled


def test_dojis_tears_cure_and_kill():
    play = carrier(25)
    cue(play, "cures", tears=1)
    assert (points(play["aki"]), play["aki"].dead) == (0, True)


def test_the_unbroken_kill_their_way_clean_and_pay_in_years():
    fight = skirmish(samurai("aki"), [npc("goblin"), npc("ogre")])
    gain(fight.game, fight["aki"], "test", 13)
    cue(fight, "cures", unbroken=1)
    fight["goblin"].dead = fight["ogre"].dead = True
    fight.game.conflict.result = "victory"
    for _ in range(3):
        fight.run(fight.game.announce(hooks.CONFLICT_END, None))
    assert (points(fight["aki"]), fight.stat("aki", "resilience")) == (1, 11)


@pytest.mark.parametrize(
    ("amount", "conduct", "verdict"), [(5, "", 1), (30, "", 2), (5, "concealed", 3), (5, "sorcery", 4)]
)
def test_the_kuni_watch_the_first_degree_and_come_for_the_rest(amount, conduct, verdict):
    play = narrative(samurai("aki"))
    play.game = game = build(Setup(endless=True, seed=1, supplements=("taint",)))
    hero = game.hero
    hero.rings = {"air": 2, "earth": 2, "fire": 5, "water": 5, "void": 5}
    gain(game, hero, "test", amount)
    counter(game, hero, "found").amount = counter(game, hero, "listed").amount = 1
    counter(game, hero, conduct).amount = 1
    nights(play, 30)
    play.run(game.fire(hooks.SCENE_END, hero, None))
    assert kuni.verdict(game, hero) == verdict
    assert (kuni.VERDICT in game.province.owed) == (verdict > 1)


def test_the_damned_are_sent_for_each_month():
    play = narrative(samurai("aki"))
    play.game = game = build(Setup(endless=True, seed=1, supplements=("taint",)))
    cue(play, "kuni", damn=1)
    nights(play, 30)
    play.run(game.fire(hooks.SCENE_END, game.hero, None))
    assert kuni.SORTIE in game.province.owed


def test_an_untainted_hero_rolls_as_usual():
    play = carrier()
    assert d10.prepare(play.game, play["aki"], "Test", "earth", tn=10, tags=("honor-test",)).tn.total == 10
    assert views.sheet(play.game, play["aki"]).records == []


def test_each_rank_costs_a_die_on_a_lie_told_with_d10s():
    play = carrier(20)
    rolls = [
        d10.prepare(play.game, play["aki"], "", "air", "skulduggery", tags=tags) for tags in (("deceit",), ())
    ]
    assert [str(roll.dice) for roll in rolls] == ["3k3", "5k3"]


def examined(amount, *words, d10=()):
    """The foe is the Kuni, with Water 3 and Sentiment 2."""
    play = carrier(amount)
    for word in words:
        happen(play, Outcome(rule={"kuni": {word: "foe" if word in ("scrutiny", "test") else 1}}), d10=d10)
    return play


@pytest.mark.parametrize(("last", "verdict"), [(6, 3), (5, 1)])
def test_a_lie_that_a_kuni_sees_through_is_the_third_degree(last, verdict):
    play = examined(10, "lie", "scrutiny", d10=[[7, 7, last]])
    assert tns(play) == [20]
    assert kuni.verdict(play.game, play["aki"]) == verdict
    assert holds(play.game, "rule:kuni/accused") == (verdict == 3)


def test_the_kunis_sentences():
    assert holds(examined(5, "test").game, "rule:kuni/found")
    assert not holds(examined(0, "test").game, "rule:kuni/found")
    assert examined(40, "confess", "arraign", "execute")["aki"].dead
    fugitive = examined(40, "confess", "escape")
    assert not holds(fugitive.game, "rule:kuni/accused")
    assert ("The Kuni", "They want you dead, and will find you in about 84 days.") in fugitive.game.ask(
        hooks.SHEET, fugitive["aki"], []
    )


def test_a_week_at_the_fourth_degree_can_lose_a_night():
    play = carrier(40)
    play.run(pass_nights(play.game, 7), d10=[PASS, [13, 13, 13]])
    assert tns(play)[-1] == 40 and play["aki"].honor < 50


def test_drink_breaks_the_monastic_life():
    play = carrier(10, scene=downtime)
    play.act("aki", "calming")
    assert play.has("aki", "monastic-life")
    play.run(inflict(play.game, play["aki"], "intoxicated"))
    assert not play.has("aki", "monastic-life")


def test_a_bad_march_home_is_made_with_an_open_wound():
    play = narrative(samurai("aki", medicine=0))
    tower = play.game.catalogue.stories["three-days-of-jade"].script.scenes["tower"]
    cue(play, "exposure", enter=1)
    happen(play, replace(next(choice for choice in tower.choices if choice.id == "march").failure, goto=""))
    assert tns(play) == [5, 20, 35, 50]
