"""A spell's deadliness is ring plus strife, 7 kills a minion, and a major breach costs twice the Honor rank."""

import pytest

from engine.character.sheet import Charge, Item
from engine.conflict.kinds import PROCEDURES
from engine.conflict.turn import take_turn
from scenes import tactics
from tests.content.techniques.invocations.shrine import cast, priest
from tests.kit import OVER, npc, rival, samurai, skirmish

TEMPEST = "tempest-of-air"


def crowd(profile="peasant", size=2):
    people = [npc(profile, f"p{n}") for n in range(size)]
    for who in people:
        who.wounds = 3
    return people


def mob(foes, strife=4, spell=TEMPEST, friends=(), **scene):
    return skirmish([priest(spell, strife=strife), *friends], foes, **scene)


def suggested(fight):
    """What the tactics do with the shugenja's turn."""
    game = fight.game
    turn = take_turn(game, fight["isawa"], PROCEDURES["skirmish"].moves)
    return tactics.answer(game, turn.send(None)).choose[0]


@pytest.mark.parametrize(
    ("strife", "lethal", "chosen"), [(0, False, True), (4, False, False), (4, True, True)]
)
def test_an_area_is_not_suggested_where_it_would_kill_peasants(strife, lethal, chosen):
    assert (suggested(mob(crowd(size=3), strife, lethal=lethal)) == TEMPEST) == chosen


def test_the_option_says_who_is_caught_and_what_a_death_would_cost():
    note = mob(crowd(size=3), friends=[samurai("ally")]).moves("isawa")[TEMPEST].note
    assert note.startswith(
        "may kill 3 people, which would cost 10 Honor; falls on 3 foes; catches Ally too; "
    )


@pytest.mark.parametrize(("strife", "warned"), [(0, False), (1, True)])
def test_the_warning_allows_for_the_strife_of_three_kept_dice(strife, warned):
    assert ("may kill" in mob(crowd(), strife).moves("isawa")[TEMPEST].note) == warned


@pytest.mark.parametrize(
    ("profile", "strife", "lethal", "dead", "honor"),
    [("peasant", 4, False, True, 40), ("peasant", 3, False, False, 50), ("peasant", 4, True, True, 50), ("bandit", 4, False, True, 50)],
)  # fmt: skip
def test_killing_peasants_needlessly_is_one_major_breach(profile, strife, lethal, dead, honor):
    fight = mob(crowd(profile), strife, lethal=lethal)
    cast(fight, TEMPEST, 2)
    assert (fight["p0"].dead, fight["p1"].dead, fight["isawa"].honor) == (dead, dead, honor)


def test_killing_a_friend_is_a_breach_even_in_a_fight_for_lives():
    fight = mob(rival("foe"), friends=crowd(size=1), lethal=True)
    cast(fight, TEMPEST, 2)
    assert (fight["p0"].dead, fight["isawa"].honor) == (True, 40)


def test_someone_set_upon_is_left_to_be_charged_as_murder():
    fight = mob(crowd(size=1))
    fight.game.conflict.victim = "p0"
    cast(fight, TEMPEST, 2)
    assert (fight["p0"].dead, fight["isawa"].honor) == (True, 50)


def test_a_foe_whom_the_story_wants_alive_is_weighed_but_has_no_price():
    fight = mob(crowd("bandit"), slain=OVER)
    note = fight.moves("isawa")[TEMPEST].note
    assert "may kill" in note
    assert "Honor" not in note
    assert suggested(fight) != TEMPEST
    assert suggested(mob(crowd("bandit"))) == TEMPEST


def test_fire_is_not_extended_to_a_peasant_or_left_to_stray_to_one():
    fight = mob([rival("foe"), *crowd(size=1)], spell="the-fires-from-within")
    assert fight.moves("isawa")["the-fires-from-within:foe"].attempt.backlash[1] > 0
    cast(fight, "the-fires-from-within:foe", 0, 2)
    spends = next(asked for asked in fight.asked if asked.kind == "spend")
    assert tactics.dice.rate(fight.game, spends, spends.option("more"))[0] < 0


def test_way_of_the_earthquake_warns_and_is_charged_alike():
    fight = skirmish(priest("way-of-the-earthquake"), crowd())
    move = fight.moves("isawa")["way-of-the-earthquake"]
    assert "would cost 10 Honor" in move.note
    assert move.worth < 0
    cast(fight, "way-of-the-earthquake")
    assert (fight["p0"].dead, fight["isawa"].honor) == (True, 40)


@pytest.mark.parametrize(("profile", "warned"), [("peasant", True), ("bandit", False)])
@pytest.mark.parametrize(("kind", "option"), [("ward", "ward"), ("potion", "potion:p0")])
def test_a_ward_or_a_potion_warns_before_it_is_used(kind, option, profile, warned):
    fight = mob(crowd(profile, size=1), range=2)
    fight["isawa"].gear.append(Item(kind, kind, kind, charge=Charge("grasp-of-earth", "isawa", 3, 0)))
    move = fight.moves("isawa")[option]
    assert ("would cost 10 Honor" in move.note, move.worth < 0) == (warned, warned)
