"""The Challenge action, and the clash that follows it."""

import pytest

from engine.character.conditions import inflict
from engine.character.strife import gain_strife
from scenes import conflict
from tests.kit import npc, rival, samurai, skirmish

HIT = "success success "


def challenged(answer="accept", roll="success", **foe):
    fight = skirmish([samurai("aki"), samurai("ben")], [rival("foe", **foe), rival("aide")])
    fight.act("aki", "challenge:foe", roll=roll, challenge=answer)
    return fight


def clashing(**foe):
    fight = challenged(**foe)
    fight.end_round()
    return fight


def standing(who):
    return who.honor, who.glory, who.stakes


@pytest.mark.parametrize(("range", "offered"), [(5, True), (6, False)])
def test_a_challenge_is_command_at_tn_one_out_to_range_five(range, offered):
    moves = skirmish(samurai("aki"), [rival("foe"), npc("bandit")], range=range).moves("aki")
    assert ("challenge:foe" in moves, "challenge:bandit" in moves) == (offered, False)
    if offered:
        check = moves["challenge:foe"].check()
        assert (check.skill, check.tns, "scheme" in check.tags) == ("command", [1], True)


def test_declining_costs_command_plus_bonus_successes_in_glory_and_gives_a_void_point():
    fight = challenged("decline", HIT)
    assert (fight["foe"].glory, fight["aki"].void_points, fight["aki"].stakes) == (40 - 2 - 1, 1, [])


def test_a_failed_challenge_needs_no_answer():
    fight = challenged(roll="")
    assert "challenge" not in [asked.kind for asked in fight.asked]
    assert standing(fight["aki"]) == standing(fight["foe"]) == (50, 40, [])


@pytest.mark.parametrize(
    ("move", "after"), [("strike:ben", (40, 35)), ("strike:aki", (40, 35)), ("guard:foe", (50, 40))]
)
def test_one_who_accepts_loses_the_stake_by_attacking_before_the_round_ends(move, after):
    fight = challenged()
    fight.act("foe", move)
    assert standing(fight["foe"])[:2] == after


def test_a_challenger_who_then_gives_up_loses_the_stake():
    fight = challenged()
    fight.act("aki", "yield")
    fight.end_round()
    assert standing(fight["aki"]) == (50 - 5 - 10, 40 - 5, [])
    assert standing(fight["foe"]) == (50, 40, [])


def test_the_clash_is_a_duel_with_staredowns_and_finishing_blows_while_the_fight_goes_on():
    fight = clashing()
    assert {"center", "provoke", "strike:foe"} <= set(fight.moves("aki"))
    assert not {"strike:aide", "flee", "move"} & set(fight.moves("aki"))
    fight.begin_round(staredown=[("bid", "2")])
    assert (fight.game.conflict.queue[0], len(fight.game.conflict.queue)) == ("aki", 4)
    fight.run(gain_strife(fight.game, fight["foe"], 13, "nerves"), interrupt="pass")
    assert [(asked.source, asked.owner.id) for asked in fight.asked] == [("finishing-blow", "aki")]


def test_winning_the_clash_gives_the_losers_allies_three_strife():
    fight = clashing(wounds=12)
    fight.act("aki", "strike:foe", roll=HIT)
    assert (fight["aide"].strife, fight["ben"].strife, fight.game.conflict.duels) == (3, 0, [])
    assert fight["aki"].stakes == fight["foe"].stakes == []
    assert "strike:aide" in fight.moves("aki")


def test_a_clash_is_lost_by_one_who_is_dying_though_still_on_their_feet():
    fight = clashing()
    fight.run(inflict(fight.game, fight["foe"], "dying", rounds=3))
    fight.end_round()
    assert (fight["aide"].strife, fight.game.conflict.duels) == (3, [])


def test_conceding_a_clash_leaves_the_fight():
    fight = clashing()
    fight.act("foe", "yield")
    assert (fight["foe"].out, fight["aide"].strife, fight.game.conflict.result) == ("yielded", 3, "")


def test_breaking_in_ends_the_clash_with_no_winner_at_a_price_shown_first():
    fight = clashing()
    assert [forfeit.amount.total for forfeit in fight.moves("ben")["strike:foe"].forfeits] == [-5]
    fight.act("ben", "strike:foe")
    assert (fight.game.conflict.duels, fight["aide"].strife, fight["ben"].honor) == ([], 0, 45)
    assert standing(fight["aki"]) == (50, 40, [])


def test_no_stake_outlasts_the_skirmish():
    fight = clashing()
    fight.game.conflict.result = "draw"
    fight.run(conflict.resolution(fight.game))
    assert standing(fight["aki"]) == (50, 40, [])
