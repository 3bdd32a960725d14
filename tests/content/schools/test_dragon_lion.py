import pytest

from engine.character.effects import lapse
from engine.checks.moves import perform
from engine.flow.record import Answer
from tests.content.techniques.dojo import asked, dice, obstacle, suffer, tns
from tests.kit import duel, narrative, rival, samurai, skirmish
from tests.stories import choices, choose

EYES = "eyes-betray-the-heart"


@pytest.mark.parametrize(
    ("skill", "tags", "skill_dice", "opportunities"),
    [(1, ("investigate",), 3, 0), (4, ("investigate",), 4, 1), (1, ("art",), 1, 0)],
)
def test_kitsukis_method_raises_the_skill_or_adds_an_opportunity(skill, tags, skill_dice, opportunities):
    scene = narrative(samurai("kitsuki", "kitsukis-method", rank=3, medicine=skill))
    check = scene.check("kitsuki", "medicine", "air", 2, dice(2), tags=tags)
    assert (check.pool.skill, sum(die.opportunity for die in check.kept)) == (skill_dice, opportunities)


def study(scene, **how):
    roll = "opportunity opportunity success success success+strife"
    keep = Answer(("1", "2", "3"))
    return scene.check(
        "kitsuki", "sentiment", "air", 1, roll, targets=["foe"], tags=["investigate"], keep=keep, **how
    )


def test_eyes_betray_the_heart_saves_unkept_dice_for_the_next_check_with_that_person():
    scene = narrative(samurai("kitsuki", EYES), [rival("foe"), rival("other")])
    study(scene, spend=[(EYES, "4"), (EYES, "5")])
    assert scene.check("kitsuki", "courtesy", "air", 2, targets=["other"]).successes == 0
    check = scene.check("kitsuki", "courtesy", "air", 2, targets=["foe"], extras=["reserved-1"])
    assert (check.successes, scene["kitsuki"].strife) == (2, 1)
    assert scene.check("kitsuki", "courtesy", "air", 2, targets=["foe"]).successes == 0
    study(scene)
    assert EYES not in scene.offered()


def test_eyes_betray_the_heart_discards_a_die_that_is_not_used():
    scene = narrative(samurai("kitsuki", EYES), rival("foe"))
    study(scene, spend={EYES: "5"})
    assert scene.check("kitsuki", "courtesy", "air", 2, targets=["foe"]).successes == 0
    assert not scene.has("kitsuki", "reserved-die")


def choose_tattoo(scene, tattoo):
    move = scene.moves("monk")["blood-of-the-kami"]
    scene.run(perform(scene.game, scene["monk"], move, tattoo))


def test_blood_of_the_kami_gives_a_tattoo_for_each_rank():
    scene = narrative(samurai("monk", "blood-of-the-kami", rank=2))
    choose_tattoo(scene, "tiger-tattoo")
    choose_tattoo(scene, "vine-tattoo")
    assert (scene["monk"].abilities[1:], scene.moves("monk")) == (["tiger-tattoo", "vine-tattoo"], {})
    scene["monk"].rank = 3
    assert len(scene.moves("monk")["blood-of-the-kami"].ways) == 8 - 2


@pytest.mark.parametrize(
    ("tattoo", "skill"),
    [("mountain", "fitness"), ("river", "survival"), ("cloud", "skulduggery"), ("volcano", "command"),
     ("bat", "sentiment"), ("tiger", "unarmed"), ("lotus", "meditation"), ("vine", "medicine")],
)  # fmt: skip
def test_blood_of_the_kami_adds_a_rolled_opportunity_to_the_tattoos_skill(tattoo, skill):
    scene = narrative(samurai("monk", f"{tattoo}-tattoo"))
    check = scene.check("monk", skill, "air", 2, dice(2))
    assert ([die.id for die in check.faces[5:]], check.pool.keep) == (["ring:opportunity"], 3)
    assert len(scene.check("monk", "labor", "air", 2, dice(2)).faces) == 5


def test_blood_of_the_dragon_adds_two_chosen_faces_for_a_scene_once_a_chapter():
    fight = skirmish(samurai("monk", "blood-of-the-dragon", "tiger-tattoo", gear=()), rival("foe"))
    fight.act("monk", "blood-of-the-dragon")
    check = fight.check("monk", "unarmed", "air", 1, faces="success/opportunity")
    assert [die.id for die in check.faces[5:]] == ["ring:success", "ring:opportunity"]
    assert fight.check("monk", "unarmed", "air", 2).success  # The suggested faces make the TN.
    fight.end_scene()
    assert len(fight.check("monk", "unarmed", "air", 1).faces) == 5 + 1
    assert "blood-of-the-dragon" not in fight.moves("monk")


def test_blood_of_the_dragon_is_offered_in_a_story_only_for_a_check_at_hand():
    scene = narrative(
        samurai("monk", "blood-of-the-dragon", "mountain-tattoo", "bat-tattoo"), choices=(obstacle(),)
    )
    scene.run(perform(scene.game, scene["monk"], choices(scene)["blood-of-the-dragon"], ""))
    assert (choices(scene)["try"].check("earth").likelihood, list(choices(scene))) == (1.0, ["try"])
    choose(scene, "try")
    assert "past" in scene.game.world.progress.flags


@pytest.mark.parametrize(("strife", "bonus"), [(5, 3), (2, 2), (0, 0)])
def test_way_of_the_lion_turns_strife_into_bonus_successes(strife, bonus):
    fight = skirmish(samurai("akodo", "way-of-the-lion", rank=3, strife=strife), rival("foe"))
    fight.act("akodo", "strike:foe", roll=dice(2))
    assert (fight["foe"].wounds, fight["akodo"].strife) == (4 + bonus, strife - bonus)


def test_way_of_the_lion_does_nothing_on_a_miss_or_in_a_duel():
    for arena, roll in ((skirmish, dice(1)), (duel, dice(2))):
        fight = arena(samurai("akodo", "way-of-the-lion", strife=4), rival("foe"))
        fight.act("akodo", "strike:foe", roll=roll)
        assert fight["akodo"].strife == 4


def test_akodos_final_lesson_tries_again_at_tn_2_once_a_round():
    fight = skirmish(samurai("akodo", "akodos-final-lesson", void_points=3), rival("foe"))
    suffer(fight, "akodo", "dazed")
    fight.act("akodo", "strike:foe", roll=dice(3), then=[dice(3)], reaction="yes")
    assert (tns(fight, "akodo"), fight["foe"].wounds, fight["akodo"].void_points) == ([4, 2], 4 + 1, 2)
    fight.act("akodo", "strike:foe", roll=dice(1))
    assert not asked(fight, "reaction")
    lapse(fight.game, "round")
    fight.act("akodo", "strike:foe", roll=dice(1), then=[dice(1)], reaction="always")
    assert (fight["akodo"].void_points, fight["foe"].wounds) == (1, 5)


def bard(**numbers):
    return samurai("ikoma", "heart-of-the-lion", "lions-pride", rank=3, **numbers)


def test_heart_of_the_lion_gives_strife_divided_among_the_targets():
    scene = narrative(bard(strife=5), [rival("foe"), rival("other")])
    shares = [("give:foe", "2"), ("give:other", "1")]
    scene.check("ikoma", "performance", "fire", 2, targets=["foe", "other"], reaction=shares)
    assert [who.strife for who in scene.game.present] == [5 - 3, 2, 1]


def test_heart_of_the_lion_takes_a_friends_strife_and_is_suggested_before_they_break():
    scene = narrative([bard(), samurai("ally", strife=14)])
    scene.check("ikoma", "courtesy", "water", 2, targets=["ally"])
    assert [who.strife for who in scene.game.present] == [3, 14 - 3]
    scene.check("ikoma", "medicine", "water", 2, targets=["ally"])
    assert not asked(scene, "reaction")


def test_lions_pride_eases_social_checks_by_3_and_others_by_1():
    scene = narrative(
        [bard(clan="lion"), samurai("akodo", clan="lion"), samurai("hida", clan="crab")], rival("foe")
    )
    assert [scene.tn("ikoma", f"lions-pride:{who}", "fire") for who in ("ikoma", "akodo", "hida")] == [
        6,
        4,
        5,
    ]
    scene.act("ikoma", "lions-pride:akodo", "fire", "success success explosive", then=["success"])
    assert [scene.check("akodo", skill, "air", 5).tn.total for skill in ("command", "melee", "games")] == [
        2,
        4,
        2,
    ]
    scene.end_scene()
    assert (scene.check("akodo", "melee", "air", 5).tn.total, scene.moves("ikoma")) == (5, {})
