from engine.story.script import Detail, Ground
from tests.content.techniques.dojo import suffer, tns
from tests.content.techniques.invocations.shrine import cast, facing, ground, offers, oni, priest
from tests.kit import downtime, narrative, rival, samurai

COMMUNE = "commune-with-the-spirits"


def test_cleansing_rite_lifts_affliction_but_not_the_taint():
    rest = downtime([priest("cleansing-rite"), samurai("ally", "shadowlands-taint-air", strife=4)])
    assert not offers(rest, "cleansing-rite")
    for ring in ("air", "fire"):
        suffer(rest, "ally", "afflicted", detail=ring)
    cast(rest, "cleansing-rite", 0, 1, spend={"peace": 1})
    assert (rest["ally"].effects, rest["ally"].strife, rest["ally"].abilities) == (
        [],
        1,
        ["shadowlands-taint-air"],
    )


def test_cleansing_rite_in_a_skirmish_cleans_only_the_ground():
    fight = facing(
        "cleansing-rite", terrain=[Ground("Midden", ("defiled", "imbalanced:air", "entangling"), (0, 1))]
    )
    suffer(fight, "isawa", "afflicted", detail="air")
    cast(fight, "cleansing-rite")
    assert (ground(fight, 0), [effect.id for effect in fight["isawa"].effects]) == (
        ["entangling"],
        ["afflicted"],
    )


def test_commune_with_the_spirits_gives_a_true_clue_once_a_scene():
    scene = narrative(priest(COMMUNE), details=(Detail(clue="rope"), Detail(clue="knife")))
    scene.game.script.clues.update(rope="The rope was cut.", knife="A knife is gone.")
    cast(scene, COMMUNE, ring="fire")
    assert (scene.game.world.progress.clues, offers(scene, COMMUNE)) == (["rope"], [])


def test_commune_with_the_spirits_is_offered_alike_whether_or_not_anything_is_hidden():
    bare, rich = (narrative(priest(COMMUNE), details=details) for details in ((), (Detail(clue="rope"),)))
    assert bare.moves("isawa")[COMMUNE].worth == rich.moves("isawa")[COMMUNE].worth
    cast(bare, COMMUNE, ring="air")
    assert "nothing more to be known" in bare.told


def test_commune_with_the_spirits_gives_a_gift_and_senses_a_presence():
    scene = narrative(priest(COMMUNE), oni())
    cast(scene, COMMUNE, 0, 2, ring="earth", spend={"again": 1}, ritual=["gift", "presence"])
    assert scene["isawa"].item("salt")
    assert scene.check("isawa", "labor", "earth", 3).tn.total == 2
    assert "wrong around Oni" in scene.told


def test_divination_adds_a_kept_die_to_the_next_check_of_each_group():
    rest = downtime(priest("divination"))
    cast(rest, "divination:isawa", 0, 1, spend={"again": 1}, ritual=["social", "trade"])
    rest.end_scene()
    strife = [
        rest.check("isawa", skill, "air", 1).strife for skill in ("melee", "courtesy", "games", "labor")
    ]
    assert strife == [0, 1, 0, 1]


def test_divination_that_fails_leaves_the_choice_to_fate():
    rest = downtime(priest("divination"))
    cast(rest, "divination:isawa", roll="")
    assert rest.has("isawa", "divination")
    assert not [decision for decision in rest.asked if decision.kind == "ritual"]


def test_threshold_barrier_dazes_the_next_foes_of_its_kinds():
    rest = downtime(priest("threshold-barrier"))
    cast(rest, "threshold-barrier", 0, 2, spend={"again": 1, "stronger": 1}, ritual=["shadowlands", "animal"])
    rest.end_scene()
    foes = [oni(), rival("wolf", nature=("animal",)), rival("man")]
    fight = facing(foes=foes)
    fight["isawa"].effects = rest["isawa"].effects
    fight.begin_round()
    assert [bool(foe.effect("dazed")) for foe in foes] == [True, True, False]
    assert (tns(fight, "oni"), fight.has("isawa", "threshold-barrier")) == ([4], False)
