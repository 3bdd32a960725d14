"""Assessment, initiative and the five stances."""

import pytest

from engine.conflict.assessment import assess
from engine.conflict.kinds import PROCEDURES
from engine.story.script import Ground
from scenes import conflict
from tests.kit import duel, npc, rival, samurai, skirmish


def size_up(fight, ring, roll="success", *then, **answers):
    fight.game.conflict.round = 0
    fight.run(
        assess(fight.game, fight["aki"], PROCEDURES[fight.game.conflict.kind].assessment),
        roll,
        *then,
        assess=ring,
        **answers,
    )
    return fight


def checks(fight):
    return [event for event in fight.game.events if event.kind == "check"]


def test_each_kind_of_conflict_is_assessed_with_its_own_skill():
    skills = {kind: procedure.assessment for kind, procedure in PROCEDURES.items()}
    assert skills == {
        "intrigue": "sentiment",
        "duel": "meditation",
        "skirmish": "tactics",
        "battle": "command",
    }


def test_assessment_is_tn_one_in_descending_honor_and_minions_make_none():
    fight = skirmish(samurai("aki", honor=40), [rival("foe", honor=60), npc("bandit")])
    fight.run(conflict.assessment(fight.game))
    assert [(event.actor, event.tn) for event in checks(fight)] == [("Foe", 1), ("Aki", 1)]
    assert fight["bandit"].initiative == fight.stat("bandit", "focus")


@pytest.mark.parametrize(
    ("ambushed", "roll", "initiative"),
    [(None, "", 6), (None, "success " * 3, 8), ("foes", "success", 6), ("heroes", "success " * 3, 5)],
)
def test_initiative_is_focus_or_in_an_ambush_vigilance_plus_bonus_successes(ambushed, roll, initiative):
    fight = size_up(skirmish(samurai("aki"), rival("foe"), ambushed=ambushed), "earth", roll)
    assert fight["aki"].initiative == initiative


def test_the_assessments_ring_is_the_stance_for_the_first_round_only():
    fight = size_up(skirmish(samurai("aki"), rival("foe")), "fire")
    fight.begin_round()
    assert [way.id for way in fight.moves("aki")["strike:foe"].ways] == ["fire"]
    fight.begin_round()
    assert len(fight.moves("aki")["strike:foe"].ways) == 5


def test_forgoing_assessment_sheds_three_strife_in_void_stance():
    fight = skirmish(samurai("aki", strife=5), rival("foe"))
    fight["aki"].stance = None
    size_up(fight, "breathe", "")
    assert (fight["aki"].strife, fight["aki"].stance, fight["aki"].initiative, checks(fight)) == (
        2,
        "void",
        6,
        [],
    )


@pytest.mark.parametrize(
    ("ring", "learned"),
    [
        ("fire", "the strongbox"),
        ("water", "loose scree (Dangerous)"),
        ("air", "gruff"),
        ("air", "4 strife"),
        ("air", "2 wounds"),
        ("void", "air is wrong"),
    ],
)
def test_what_each_ring_learns_from_a_successful_assessment(ring, learned):
    def field():
        foe = rival(
            "foe", demeanor="gruff", strife=4, wounds=2, nature=("spirit",), facts={"goal": "the strongbox"}
        )
        return skirmish(samurai("aki"), foe, terrain=(Ground("loose scree", "dangerous", (2, 2), True),))

    assert learned in size_up(field(), ring).told
    assert learned not in size_up(field(), ring, "").told


def test_an_earth_assessment_lets_someone_ignore_a_known_disadvantage():
    fight = skirmish([samurai("aki", "bluntness"), samurai("ben", "old-wound")], rival("foe"))
    size_up(fight, "earth", disadvantage="ben:old-wound")
    assert fight.check("ben", "fitness", "air", 2, tags=["running"]).traits == []


def test_an_assessment_survives_killing_the_one_assessed():
    fight = duel(samurai("aki", gear=("naginata",)), rival("foe", strife=12), objective="death")
    fight.game.conflict.duels[0].weapon = ""
    size_up(
        fight,
        "fire",
        "success opportunity",
        "explosive explosive explosive",
        "success",
        "success",
        "success",
        spend={"inflame": "foe"},
        interrupt="strike:foe",
    )
    assert fight["foe"].dead


def test_turns_go_by_initiative_and_ties_to_the_lowest_honor():
    fight = skirmish(
        [samurai("aki", initiative=5, honor=60), samurai("ben", initiative=7)], rival("foe", initiative=5)
    )
    fight.begin_round()
    assert fight.game.conflict.queue == ["ben", "foe", "aki"]


def test_air_stance_hardens_attacks_and_schemes_but_not_support():
    fight = skirmish([samurai("aki"), samurai("ben")], rival("foe"))
    fight.act("aki", "hold", "air")
    assert [
        fight.tn("foe", "strike:aki"),
        fight.tn("foe", "challenge:aki"),
        fight.tn("ben", "guard:aki"),
    ] == [3, 2, 1]


def test_earth_stance_stops_what_opportunity_would_inflict_but_not_what_wounds_do():
    fight = skirmish(samurai("aki", wounds=12), rival("foe"))
    fight.act("aki", "hold", "earth")
    fight.act("foe", "strike:aki", roll="success+opportunity success+opportunity")
    assert "attune" in fight.offered()
    assert "critical" not in fight.offered()
    assert fight.has("aki", "injured")


@pytest.mark.parametrize(
    ("roll", "wounds"),
    [("success+strife success+strife opportunity+strife", 4 + 3), ("success+strife opportunity+strife", 0)],
)
def test_fire_stance_adds_a_bonus_success_for_each_strife_but_never_makes_a_success(roll, wounds):
    fight = skirmish(samurai("aki"), rival("foe"))
    fight.act("aki", "strike:foe", "fire", roll)
    assert (fight["foe"].wounds, fight["aki"].strife) == (wounds, roll.count("strife"))


@pytest.mark.parametrize(
    ("choice", "after"),
    [
        ("calm", (3, 0, 2, 0)),
        (("move", "back-1"), (5, -1, 2, 0)),
        (("stow", "katana"), (5, 0, 0, 0)),
        (("ready", "knife"), (5, 0, 0, 1)),
    ],
)
def test_water_stance_sheds_strife_moves_or_readies_after_a_check(choice, after):
    aki = samurai("aki", gear=("katana", "knife"), strife=5)
    skirmish(aki, rival("foe")).act("aki", "strike:foe", "water", water=choice)
    assert (aki.strife, aki.position, aki.item("katana").grip, aki.item("knife").grip) == after


def test_void_stance_takes_no_strife_from_dice_but_does_from_anything_else():
    fight = skirmish(samurai("aki"), rival("foe"))
    fight.act("aki", "strike:foe", "void", "success+strife success+strife")
    assert fight["aki"].strife == 0
    fight.act("foe", "strike:aki", "fire", "opportunity", spend={"inflame": "aki"})
    assert fight["aki"].strife == 2
