"""Movement, weapons and the actions of a skirmish."""

import pytest

from engine.character.conditions import inflict
from engine.character.harm import blow, deal
from engine.story.script import Choice, Outcome, Trial
from scenes import conflict
from tests.kit import npc, rival, samurai, skirmish

HIT = "success success "
CRITICAL = "success+opportunity success+opportunity"


def armed(*gear, range=1, **scene):
    return skirmish(samurai("aki", gear=gear), rival("foe"), range=range, **scene)


def pair(range=1, **ben):
    return skirmish([samurai("aki"), samurai("ben", **ben)], rival("foe"), range=range, lethal=True)


@pytest.mark.parametrize(
    ("weapon", "grip", "skill", "span", "damage", "deadliness"),
    [
        ("katana", 1, "melee", (1, 1), 4, 5),
        ("katana", 2, "melee", (1, 1), 4, 7),
        ("jian", 1, "melee", (0, 1), 4, 4),
        ("jian", 2, "melee", (0, 1), 4, 5),
        ("jitte", 1, "melee", (0, 0), 1, 2),
        ("tetsubo", 2, "melee", (1, 1), 8, 3),
        ("naginata", 2, "melee", (2, 2), 6, 6),
        ("yumi", 2, "ranged", (2, 5), 5, 3),
        ("crossbow", 2, "ranged", (2, 5), 7, 3),
        ("punch", 0, "unarmed", (0, 1), 1, 2),
        ("kick", 0, "unarmed", (1, 1), 3, 2),
        ("bite", 0, "unarmed", (0, 0), 1, 4),
        ("improvised-blunt", 1, "unarmed", (0, 1), 2, 2),
        ("improvised-blunt", 2, "unarmed", (0, 1), 4, 2),
        ("improvised-edged", 1, "unarmed", (0, 1), 1, 3),
        ("improvised-edged", 2, "unarmed", (0, 1), 1, 5),
    ],
)
def test_a_strike_with_each_weapon_in_the_book(weapon, grip, skill, span, damage, deadliness):
    aki = samurai("aki", gear=(weapon,), derived={"pace": 0})
    aki.gear = aki.gear[:1]
    aki.gear[0].grip = grip
    fight = skirmish(aki, rival("foe"))
    reached = []
    for fight["foe"].position in range(7):
        reached += [fight["foe"].position] * ("strike:foe" in fight.moves("aki"))
    assert reached == list(range(span[0], span[1] + 1))
    fight["foe"].position = span[0]
    check = fight.moves("aki")["strike:foe"].check()
    assert (check.skill, check.tns) == (skill, [2])
    fight.act("aki", "strike:foe", roll=CRITICAL + " success", spend={"critical": 1})
    assert fight["foe"].wounds == damage + 1
    assert f"(severity {deadliness})" in fight.told


def test_a_miss_does_nothing_and_buys_no_critical_strike():
    fight = armed("katana")
    fight.act("aki", "strike:foe", roll="success+opportunity opportunity")
    assert (fight["foe"].wounds, "critical" in fight.offered()) == (0, False)


def test_two_bands_can_be_crossed_before_acting():
    assert "strike:foe" not in armed("katana", range=4).moves("aki")
    fight = armed("katana", range=3)
    assert [way.id for way in fight.moves("aki")["move"].ways] == ["on-1", "on-2", "back-1", "back-2"]
    fight.act("aki", "strike:foe", roll=HIT)
    assert (fight["aki"].position, fight["foe"].wounds) == (2, 4)


def test_one_band_can_be_crossed_after_any_action_by_one_who_has_not_moved():
    fight = armed("katana")
    fight.run(inflict(fight.game, fight["aki"], "bleeding"))
    fight.act("aki", "cure-bleeding:aki", "earth", extras=["step-back"])
    assert fight["aki"].position == -1
    fight.act("aki", [("move", "on-1"), "strike:foe"])
    assert not any(move.extras or move.id == "move" for move in fight.asked[1].options)


def test_one_item_is_readied_a_turn_in_either_grip():
    fight = armed("katana", "knife")
    fight.act("aki", [("ready", "katana-1"), "hold"])
    assert "ready" not in [move.id for move in fight.asked[1].options]
    fight.act("aki", [("ready", "knife-1"), "hold"])
    assert [fight["aki"].item(kind).grip for kind in ("katana", "knife")] == [1, 1]


def test_what_is_in_the_way_is_dropped_and_must_be_fetched():
    fight = armed("katana", "yumi", range=5).draw("aki")
    assert "drops the katana" in fight.moves("aki")["strike:foe"].note
    fight.act("aki", "strike:foe", roll=HIT)
    assert (fight["foe"].wounds, fight["aki"].item("katana").dropped) == (5, 0)
    within_reach = []
    for fight["aki"].position in (1, 2):
        within_reach.append("katana-2" in [way.id for way in fight.moves("aki")["ready"].ways])
    assert within_reach == [True, False]


def test_a_thrown_weapon_uses_the_ranged_skill_and_lands_by_its_target():
    fight = armed("hatchet", range=3)
    assert fight.moves("aki")["throw:foe"].check().skill == "ranged"
    fight.act("aki", "throw:foe", roll=HIT)
    assert (fight["foe"].wounds, fight["aki"].item("hatchet").dropped) == (3, 3)
    assert "throw:foe" not in fight.moves("aki")


@pytest.mark.parametrize(("roll", "bands"), [("", 0), (HIT, 1), (HIT + "success", 2)])
def test_a_charge_adds_a_band_and_one_for_each_bonus_success(roll, bands):
    fight = armed("katana", range=6)
    check = fight.moves("aki")["charge"].check()
    assert (check.skill, check.tns, "movement" in check.tags) == ("fitness", [2], True)
    fight.act("aki", "charge", roll=roll)
    assert fight["aki"].position == 2 + bands


def test_a_charge_that_arrives_deals_bare_damage_for_two_opportunities():
    fight = armed("katana", range=5)
    fight.act("aki", "charge", roll=CRITICAL)
    assert "ride-down" not in fight.offered()
    fight["aki"].position = 0
    fight.act("aki", "charge", roll=CRITICAL + " success", spend={"ride-down": 1})
    assert (fight["aki"].position, fight["foe"].wounds) == (4, 4)


@pytest.mark.parametrize("ward", ["aki", "ben"])
def test_guard_hardens_every_attack_on_its_ward_until_the_guards_next_turn(ward):
    fight = pair()
    check = fight.moves("aki")[f"guard:{ward}"].check()
    assert (check.skill, check.tns) == ("tactics", [1])
    fight.act("aki", f"guard:{ward}", roll=HIT)
    fight.act("foe", f"strike:{ward}")
    fight.act("ben", "hold")
    assert {name: fight.tn("foe", f"strike:{name}") for name in ("aki", "ben")} == {
        "aki": 2,
        "ben": 2,
        ward: 4,
    }
    fight.act("aki", "hold")
    assert fight.tn("foe", f"strike:{ward}") == 2


def test_assist_adds_a_die_to_a_friends_next_check_from_two_bands():
    fight = pair()
    fight["ben"].position = 5
    assert "assist:ben" not in fight.moves("aki")
    fight["ben"].position = 2
    fight.act("aki", "assist:ben")
    assert fight["aki"].position == 0
    assert fight.moves("ben")["strike:foe"].check().pool[:3] == (3, 3, 4)
    fight.act("ben", "strike:foe")
    assert fight.moves("ben")["strike:foe"].check().pool[:3] == (3, 2, 3)


def test_a_scenes_own_choice_is_the_use_skill_action():
    cut = Choice(
        "cut", "Cut the rope", check=Trial("labor", "fire", 1), success=Outcome(set="cut"), failure=Outcome()
    )
    fight = armed("katana", choices=(cut,))
    fight.game.conflict.queue = ["aki"]
    fight.run(conflict.turn(fight.game), "success", action="cut")
    assert (fight.game.world.progress.flags, fight["aki"].stance) == (["cut"], "fire")


def waiting(cue, range, held="attack"):
    fight = skirmish(samurai("aki"), rival("foe", wounds=12), range=range)
    fight.game.conflict.queue = ["foe"]
    fight.act("aki", "wait", "fire", cue=cue, held=held)
    return fight


@pytest.mark.parametrize(("cue", "range"), [("reach", 3), ("attack", 1)])
def test_wait_strikes_on_its_cue_in_its_stance_before_the_foe_can(cue, range):
    fight = waiting(cue, range)
    fight.act("foe", "strike:aki", roll=HIT, interrupt="strike:foe")
    first, *rest = [event for event in fight.game.events if event.kind == "check"]
    assert (first.actor, first.ring, [event.skill for event in rest]) == ("Aki", "fire", ["fitness"])
    assert (fight["aki"].wounds, fight.has("aki", "waiting"), fight.game.conflict.result) == (
        0,
        False,
        "victory",
    )


def test_wait_can_hold_a_guard_for_the_attack_that_comes():
    fight = waiting("attack", 1, "support")
    fight.act("foe", "strike:aki", roll="success", then=[HIT], interrupt="guard:aki")
    guard, strike = [event for event in fight.game.events if event.kind == "check"]
    assert (guard.skill, strike.tn, fight["aki"].wounds) == ("tactics", 3, 0)
    held = next(asked for asked in fight.asked if asked.kind == "interrupt")
    assert {move.action for move in held.options} == {"guard", "pass"}


def test_wait_can_hold_a_retreat_and_the_attack_then_has_no_target():
    fight = waiting("attack", 1, "movement")
    fight.act("foe", "strike:aki", roll=HIT, interrupt="flee")
    assert (fight["aki"].out, fight["aki"].wounds, fight.game.conflict.result) == ("fled", 0, "fled")


@pytest.mark.parametrize(("roll", "sprung"), [(HIT, True), ("", False)])
def test_wait_can_answer_only_an_attack_that_succeeds(roll, sprung):
    fight = waiting("hit", 1)
    fight.act("foe", "strike:aki", roll=roll)
    assert any(asked.kind == "interrupt" for asked in fight.asked) == sprung


def test_a_cue_that_never_comes_leaves_any_action_but_wait_at_the_end_of_the_round():
    fight = waiting("attack", 1)
    fight.act("foe", "hold")
    fight.end_round("success", action="guard:aki")
    moves = {move.id: move for move in fight.asked[0].options}
    assert ("wait" in moves, [way.id for way in moves["strike:foe"].ways]) == (False, ["fire"])
    assert fight.tn("foe", "strike:aki") == 3


def test_surrender_is_a_minor_breach_of_courage():
    fight = armed("katana")
    fight.act("aki", "yield")
    assert (fight.game.conflict.result, fight["aki"].honor) == ("yielded", 45)


def test_retreat_is_a_major_breach_paid_once_and_from_close_by_takes_a_check():
    fight = armed("katana", public=True)
    fight.act("aki", "flee", roll="success")
    assert not fight.game.conflict.result
    fight.act("aki", "flee", roll=HIT)
    assert (fight.game.conflict.result, fight["aki"].honor, fight["aki"].glory) == ("fled", 40, 36)
    assert armed("katana", range=2).moves("aki")["flee"].attempt is None


def fallen(**ben):
    fight = pair(range=4, **ben)
    fight.run(inflict(fight.game, fight["ben"], "dying", rounds=3))
    fight.run(inflict(fight.game, fight["ben"], "unconscious"))
    return fight


@pytest.mark.parametrize(("move", "dead"), [("carry:ben", False), ("flee", True)])
def test_a_dying_friend_who_is_carried_off_is_not_left_to_killers(move, dead):
    fight = fallen()
    assert fight.moves("aki")[move].attempt is None
    fight.act("aki", move)
    fight.run(conflict.resolution(fight.game))
    assert fight["ben"].dead == dead


def test_carrying_a_larger_silhouette_takes_a_check():
    fight = fallen(silhouette=3)
    assert fight.tn("aki", "carry:ben") == 3
    fight.act("aki", "carry:ben", roll=HIT)
    assert not fight["ben"].out


def test_the_fallen_are_put_back_on_their_feet_when_a_fight_ends():
    fight = armed("katana")
    fight.run(deal(fight.game, blow(fight["aki"], "a blow", 30, 12)))
    fight.end_round()
    assert fight.game.conflict.result == "defeat"
    fight.run(conflict.resolution(fight.game))
    assert (fight["aki"].able, fight["aki"].wounds, fight["aki"].effects) == (True, 12, [])


def mob(count=1, gear=("katana",), **numbers):
    return skirmish(
        samurai("aki", gear=gear), [samurai(f"m{n}", kind="minion", **numbers) for n in range(count)]
    )


@pytest.mark.parametrize(("grip", "dead"), [(1, False), (2, True)])
def test_a_minion_past_resilience_falls_or_at_severity_seven_dies(grip, dead):
    fight = mob(wounds=9)
    fight["aki"].item("katana").grip = grip
    fight.act("aki", "strike:m0", roll=HIT)
    assert fight["m0"].dead == dead
    assert {effect.id for effect in fight["m0"].effects} == (
        set() if dead else {"incapacitated", "unconscious"}
    )
    assert fight.game.conflict.result == "victory"


def test_a_minion_takes_any_other_critical_strike_as_wounds():
    fight = mob()
    fight.act("aki", "strike:m0", roll=CRITICAL, spend={"critical": 1})
    assert (fight["m0"].wounds, fight["m0"].effects) == (4 + 7, [])


@pytest.mark.parametrize("ring", ["air", "earth", "fire", "water", "void"])
def test_a_minion_gets_nothing_from_a_stance_and_has_no_common_spends(ring):
    fight = mob(**{ring: 4})
    fight.act("m0", "strike:aki", ring, "success+strife success+opportunity opportunity")
    assert (fight["aki"].wounds, fight["m0"].strife, fight.offered()) == (4, 1, [])
    assert fight.tn("aki", "strike:m0") == 2
    fight.act("aki", "strike:m0", roll=CRITICAL)
    assert "critical" in fight.offered()


def test_a_minion_has_skill_groups_and_never_a_void_point():
    fight = skirmish(samurai("aki"), npc("bandit"))
    bandit = fight["bandit"]
    assert bandit.skill("melee") == bandit.skill("meditation") == bandit.skills["martial"]
    assert not fight.check("bandit", "commerce", "earth", 2, tags=["money"]).success
    assert bandit.void_points == 0


def test_a_squad_shares_an_initiative_and_a_stance():
    fight = skirmish(samurai("aki"), [npc("bandit", f"m{n}") for n in range(3)])
    fight.run(conflict.assessment(fight.game))
    fight.begin_round()
    fight.begin_round()
    assert len({(fight[f"m{n}"].initiative, *fight.moves(f"m{n}")["strike:aki"].ways) for n in range(3)}) == 1
    assert len(fight.moves("m0")["strike:aki"].ways) == 1


def test_reading_one_of_a_squad_reads_them_all():
    fight = skirmish(samurai("aki"), [npc("bandit", "one"), npc("bandit", "two"), npc("bandit-archer")])
    fight.act("aki", "strike:one", "air", "opportunity", spend={"read": "one"})
    assert ["demeanor" in fight[name].known for name in ("one", "two", "bandit-archer")] == [
        True,
        True,
        False,
    ]


def test_a_squad_of_up_to_six_can_put_everyone_behind_one_attack():
    fight = mob(7)
    for n in range(1, 6):
        fight.act(f"m{n}", "assist:m0", "air")
    assert "assist:m0" not in fight.moves("m6")
    assert fight.moves("m0")["strike:aki"].check("air").pool[:3] == (3, 2 + 5, 3 + 5)
