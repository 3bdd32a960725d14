"""The deeds that the game sees for itself, repute, and changes of ninjō and giri."""

import pytest

from content.catalogue import catalogue
from content.hero_files import load_hero
from engine import hooks
from engine.character import honor
from engine.character.advancement import RANK_XP, advance, advances
from engine.character.conditions import inflict, kill
from engine.character.gear import add_quality
from engine.character.knowledge import traits
from engine.story.script import Aim, Choice, Cost, Deed, NewGiri, NewNinjo, Outcome, Promise, Trial
from engine.story.time import close_chapter
from scenes.downtime import market
from tests.kit import Play, downtime, duel, narrative, npc, rival, samurai, skirmish
from tests.pastimes import pass_time
from tests.stories import choices, choose, happen, story

MOTIVES = {"ninjo": "to see the sea", "giri": "to keep the gate"}


def standing(play, name="aki"):
    return play[name].honor, play[name].glory


def ends(play, result="victory"):
    play.game.conflict.result = result
    play.run(play.game.announce(hooks.CONFLICT_END, None))
    return standing(play)


@pytest.mark.parametrize(
    ("size", "won", "lost"), [("trifling", 1, 1), ("minor", 3, 4), ("major", 6, 8), ("massive", 9, 16)]
)
def test_a_story_gives_and_takes_glory_by_size(size, won, lost):
    for outcome, change in (
        (Outcome(acclaim=size, why="the bridge"), won),
        (Outcome(disgrace=size, why="the bridge"), -lost),
    ):
        play = story()
        happen(play, outcome)
        (line,) = play["aki"].history
        assert (play["aki"].glory, line.amount, line.reason, line.scene) == (
            40 + change,
            change,
            "the bridge",
            "Here",
        )


def test_the_history_names_the_deed_the_stake_and_the_station():
    play = story()
    happen(
        play,
        Outcome(
            breach=Deed("duty", "minor", "leaving the gate"),
            status=5,
            promise=Promise("back", "to return", 2),
        ),
    )
    happen(play, Outcome(broken="back"))
    assert [(line.standing, line.amount, line.reason) for line in play["aki"].history] == [
        ("honor", -5, "Duty: leaving the gate"),
        ("status", 5, "a change of station"),
        ("honor", -2, "a lost stake: to return"),
    ]


@pytest.mark.parametrize(("friends", "glory"), [(0, 9), (1, 6)])
def test_facing_and_defeating_an_ogre(friends, glory):
    fight = skirmish([samurai("aki"), samurai("ben")][: 1 + friends], npc("ogre"))
    assert ends(fight) == (50 + 6, 40 + glory)


def test_a_deed_counts_once_a_chapter_doubled_by_clan_and_not_for_one_who_ran():
    fight = skirmish([samurai("aki", clan="crab"), samurai("ben", out="fled")], npc("ogre"))
    assert ends(fight, "defeat") == ends(fight, "defeat") == (50 + 12, 40)
    close_chapter(fight.game)
    assert ends(fight, "defeat") == (50 + 24, 40)
    assert standing(fight, "ben") == (50, 40)


@pytest.mark.parametrize(("public", "glory"), [(False, 40), (True, 41)])
def test_standing_against_numbers_and_routing_bandits(public, glory):
    fight = skirmish(samurai("aki"), [npc("bandit", f"bandit-{n}") for n in range(5)], public=public)
    assert ends(fight) == (50 + 1, glory)


def test_facing_a_sword_unarmed():
    assert ends(skirmish(samurai("aki", gear=(), unarmed=0), rival("foe")), "defeat") == (50 + 3, 40)
    assert ends(skirmish(samurai("aki"), rival("foe")), "defeat") == (50, 40)


@pytest.mark.parametrize(("fame", "glory"), [(39, 0), (40, 3), (60, 6), (80, 9)])
def test_beating_a_famous_duelist_once(fame, glory):
    fight = duel(samurai("aki"), rival("foe", glory=fame))
    ends(fight)
    close_chapter(fight.game)
    assert ends(fight) == (50, 40 + glory)


@pytest.mark.parametrize(("public", "glory"), [(False, 40), (True, 43)])
def test_winning_a_debate_in_public(public, glory):
    play = Play(
        "intrigue", [samurai("aki")], [rival("foe")], aims=(Aim("appeal", "to", "foe"),), public=public
    )
    assert ends(play) == (50, glory)


@pytest.mark.parametrize(("status", "gain"), [(29, 0), (30, 9)])
def test_taking_an_equal_captive(status, gain):
    assert ends(skirmish(samurai("aki"), rival("foe", status=status, out="yielded"))) == (50 + gain, 40)


@pytest.mark.parametrize(("rank", "gain"), [(1, 1), (2, 3)])
def test_accepting_a_challenge(rank, gain):
    fight = skirmish(samurai("aki"), rival("foe", rank=rank))
    fight.act("foe", "challenge:aki", roll="success", challenge="accept")
    assert standing(fight) == (50 + gain, 40)


def test_a_public_challenge_and_a_clash_won():
    fight = skirmish(samurai("aki"), [rival("foe", glory=60), rival("two")], public=True)
    fight.act("aki", "challenge:foe", roll="success", challenge="accept")
    assert standing(fight) == (50, 41)
    fight.end_round()
    fight.run(inflict(fight.game, fight["foe"], "incapacitated"))
    fight.act("two", "hold")
    assert standing(fight) == (50, 41 + 6)


@pytest.mark.parametrize(("status", "glory", "tenet"), [(29, 8, "Compassion"), (30, 16, "Righteousness")])
def test_killing_one_who_has_yielded_is_priced_first_and_charged_once(status, glory, tenet):
    fight = skirmish(samurai("aki"), [rival("foe", status=status, out="yielded"), rival("two")])
    assert [each.amount.total for each in fight.moves("aki")["murder:foe"].forfeits] == [-20, -glory]
    fight.act("aki", "murder:foe")
    assert fight["foe"].dead and standing(fight) == (50 - 20, 40 - glory)
    assert fight["aki"].history[0].reason.startswith(tenet)


def test_a_killing_that_nobody_sees_costs_no_glory():
    fight = skirmish(samurai("aki"), rival("foe", out="yielded"))
    fight.run(kill(fight.game, fight["foe"], fight["aki"]))
    assert standing(fight) == (50 - 20, 40)


def test_striking_the_helpless():
    fight = duel(samurai("aki"), rival("foe"), objective="death")
    fight.run(inflict(fight.game, fight["foe"], "incapacitated"))
    fight.act("aki", "strike:foe")
    assert standing(fight) == (50, 39)


def _check(name, tags, **more):
    trial = Trial("courtesy", "air", 1, more.pop("target", ""), tags)
    return Choice(name, name, check=trial, success=Outcome(), failure=Outcome(), **more)


@pytest.mark.parametrize("cost", [None, Cost(Deed("honor", "minor"))])
def test_touching_the_dead_is_charged_once_whoever_asks(cost):
    play = story(choices=(_check("look", ("death", "touch"), cost=cost),))
    choose(play, "look")
    assert standing(play) == (45, 40)


def test_touching_the_dead_in_battle_is_trifling_and_once_a_scene():
    fight = skirmish(samurai("aki", gear=()), rival("foe", nature=("undead",)), range=0)
    for _ in range(2):
        fight.act("aki", "strike:foe")
    assert standing(fight) == (49, 40)


@pytest.mark.parametrize(("status", "after"), [(30, 50), (31, 45)])
def test_addressing_a_superior_while_drunk(status, after):
    play = story(others=rival("foe", status=status), choices=(_check("ask", (), target="foe"),))
    play.run(inflict(play.game, play["aki"], "intoxicated"))
    choose(play, "ask")
    assert standing(play) == (after, 40)


@pytest.mark.parametrize(("rank", "glory"), [(2, 3), (4, 3), (5, 6), (6, 9)])
def test_the_glory_of_each_school_rank(rank, glory):
    play = downtime(samurai("aki", rank=rank))
    honor.mark_rank(play.game, play["aki"])
    assert standing(play) == (50, 40 + glory)


def test_buying_the_advance_that_makes_a_rank_brings_its_glory():
    hero = load_hero(catalogue(), "kakita-ren")
    hero.rank, hero.xp, hero.xp_toward_rank, hero.glory, hero.gear = 1, 99, RANK_XP[0] - 1, 40, []
    advance(downtime(hero).game, hero, next(step for step in advances(catalogue(), hero) if step.charted))
    assert (hero.rank, hero.glory) == (2, 40 + 3)


def _earned(play):
    return sorted(trait.types[0] for trait in traits(play.game, play["aki"]) if "earned" in trait.types)


@pytest.mark.parametrize(
    ("value", "high", "low"),
    [(0, 0, 4), (1, 0, 3), (9, 0, 3), (10, 0, 2), (19, 0, 2), (20, 0, 1), (29, 0, 1), (30, 0, 0), (64, 0, 0),
     (65, 1, 0), (79, 1, 0), (80, 2, 0), (90, 3, 0), (99, 3, 0), (100, 4, 0)],
)  # fmt: skip
def test_repute_follows_the_thresholds(value, high, low):
    play = narrative(samurai("aki", honor=value, glory=value))
    play.end_scene()
    assert _earned(play) == sorted(["virtue", "fame"] * high + ["flaw", "infamy"] * low)


def test_the_player_picks_what_comes_and_what_goes_and_keeps_what_they_began_with():
    play = narrative(samurai("aki", "famously-wealthy", honor=80))
    play.end_scene(repute=["paragon-of-duty", "paragon-of-courage"])
    play["aki"].honor = 79
    play.end_scene(repute="paragon-of-duty")
    assert play["aki"].abilities == ["famously-wealthy", "paragon-of-courage"]


def test_a_taint_costs_status_once_it_is_known():
    play = narrative(samurai("aki", "shadowlands-taint-air"))
    play.end_scene()
    assert play["aki"].status == 30
    play["aki"].known.append("shadowlands-taint-air")
    play.end_scene()
    play.end_scene()
    assert play["aki"].status == 20


def test_a_story_changes_ninjo_and_giri():
    play = story(samurai("aki", facts=dict(MOTIVES), duty="war"))
    happen(play, Outcome(ninjo=NewNinjo(-7, "to forget", "freedom"), giri=NewGiri(-10, lordless=True)))
    assert play["aki"].facts == {"ninjo": "to forget", "giri": "to find a new lord to serve"}
    assert (standing(play), play["aki"].longing, play["aki"].duty) == ((43, 30), "freedom", None)


def test_a_fulfilled_giri_is_replaced_by_one_that_the_player_picks():
    play = story(samurai("aki", facts=dict(MOTIVES), lord="Lord Ao"))
    happen(play, Outcome(giri=NewGiri(8)), theme="justice", giri="1")
    line = next(line for line in catalogue().lives["giri"] if line.duty == "justice")
    assert (play["aki"].facts["giri"], play["aki"].duty) == (
        line.text.replace("{lord}", "Lord Ao"),
        "justice",
    )
    assert standing(play) == (50, 48)


@pytest.mark.parametrize(("denials", "gain"), [(0, 0), (1, 5), (3, 7), (9, 10)])
def test_laying_a_ninjo_to_rest_is_worth_what_it_has_cost(denials, gain):
    play = downtime(samurai("aki", facts={"ninjo": "to see the sea"}))
    for _ in range(denials):
        happen(play, Outcome(defy="ninjo"))
    assert play["aki"].strife == 5 * denials
    choose(play, "a-change-of-heart", action="lay-to-rest", theme="mercy")
    assert (standing(play), play["aki"].longing) == ((50 + gain, 40), "mercy")
    assert "a-change-of-heart" not in choices(play)


@pytest.mark.parametrize(
    ("change", "after"), [("give-in", (45, 40)), ("be-released", (49, 35)), ("back", (50, 40))]
)
def test_the_price_of_other_changes_of_heart(change, after):
    play = downtime(samurai("aki", facts=dict(MOTIVES)))
    choose(play, "a-change-of-heart", action=change)
    assert standing(play) == after
    assert (play["aki"].facts == MOTIVES) == (change == "back")


@pytest.mark.parametrize(("served", "neglected", "gain"), [(3, 0, 5), (5, 1, 6), (12, 0, 10)])
def test_a_giri_that_has_been_served_is_fulfilled_for_five_to_ten_glory(served, neglected, gain):
    play = downtime(samurai("aki", facts=dict(MOTIVES)))
    for motive in ["ninjo"] * served + ["giri"] * neglected:
        happen(play, Outcome(defy=motive))
    assert "report their giri fulfilled" in play.told
    choose(play, "a-change-of-heart", action="fulfil", theme="justice")
    assert (standing(play), play["aki"].duty, play["aki"].services) == ((50, 40 + gain), "justice", 0)


def test_a_giri_cannot_be_reported_fulfilled_too_soon():
    play = downtime(samurai("aki", facts=dict(MOTIVES), services=2))
    choose(play, "a-change-of-heart", action="back")
    assert "2 of the 3" in play.asked[0].option("fulfil").disabled


@pytest.mark.parametrize(("name", "glory"), [("ancestral yari", 36), ("yari", 40)])
def test_an_ancestral_weapon_destroyed_costs_the_glory_rank(name, glory):
    play = narrative(samurai("aki", gear=("yari",)))
    yari = play["aki"].item("yari")
    yari.name = name
    for after in (40, glory, glory):
        add_quality(play.game, play["aki"], yari, "damaged")
        assert play["aki"].glory == after


def test_an_heirloom_is_neither_sold_nor_mixed_up_with_a_new_piece():
    play = downtime(samurai("aki", gear=("fan", "yari")))
    heirloom = play["aki"].item("fan")
    heirloom.name, heirloom.qualities = "ancestral fan", ["durable"]
    assert [item.kind for item in market._spare(play.game, play["aki"])] == ["yari"]
    pass_time(play, "make:fan", "success success")
    assert (heirloom.count, heirloom.qualities, heirloom.own_work) == (1, ["durable"], False)


@pytest.mark.parametrize(("made", "status", "gain"), [(True, 30, 1), (True, 29, 0), (False, 30, 0)])
def test_a_gift_of_your_own_making_earns_glory_from_an_equal_once_a_chapter(made, status, gain):
    play = downtime(samurai("aki", gear=() if made else ("poem", "poem")), rival("foe", status=status))
    if made:
        pass_time(play, "make:poem", "success success opportunity", spend={"more-pieces": 1})
    for _ in range(2):
        play.check("aki", "courtesy", "air", 2, "success", targets=["foe"], extras=["give-poem"])
    assert (play["aki"].glory, play["aki"].item("poem")) == (40 + gain, None)


def test_a_choice_says_what_glory_and_status_it_would_forfeit():
    sure = Choice("confess", "Confess", result=Outcome(disgrace="major", status=-5))
    trial = Trial("courtesy", "air", 2)
    risky = Choice("beg", "Beg", check=trial, success=Outcome(glory=-1), failure=Outcome(glory=-3))
    notes = [move.note for move in choices(story(choices=(sure, risky))).values()]
    assert notes[:2] == ["costs 8 Glory; costs 5 Status", "costs 1 Glory if it works"]


def test_an_item_that_a_choice_costs_comes_from_the_hero_who_takes_it():
    offer = Choice("offer", "Offer it", cost=Cost(item="poem"), result=Outcome())
    play = story([samurai("aki", gear=("poem",)), samurai("ben", gear=("poem",))], choices=(offer,))
    play.game.world.progress.spotlight = 1
    choose(play, "offer")
    assert [bool(play[name].item("poem")) for name in ("aki", "ben")] == [True, False]
