from engine import hooks
from engine.character.advancement import advances
from scenes.downtime.training import ranked
from tests.content.techniques.dojo import severities, suffer, tns
from tests.content.techniques.invocations.shrine import cast, facing, ground, offers, priest
from tests.kit import downtime, known, narrative, rival, samurai

VOID = "shadowlands-taint-void"


def haunted(play, *names):
    for name in names:
        suffer(play, name, "afflicted", detail="air")
    return play


def graveyard(*spells, **numbers):
    fight = facing(*spells, foes=[rival("foe"), rival("one"), rival("two")], **numbers)
    fight["one"].dead = fight["two"].dead = True
    return fight


def zombies(fight):
    return [who for who in fight.game.present if who.profile == "zombie-peasant"]


def test_incite_haunting_afflicts_and_costs_blood_honor_and_taint():
    fight = facing("incite-haunting", foes=[rival("foe"), rival("far")])
    fight["far"].position = 2
    assert fight.tn("isawa", "incite-haunting:foe") == 3
    cast(fight, "incite-haunting:foe", 0, 2, ring="fire", spend={"reach": 1, "more": "far"})
    assert [fight[name].effect("afflicted").detail for name in ("foe", "far")] == ["fire", "fire"]
    witch = fight["isawa"]
    assert (witch.wounds, witch.honor, witch.abilities[1:]) == (1, 50 - 10, ["shadowlands-taint-fire"])


def test_incite_haunting_is_noticed_only_when_it_falls_two_short():
    for roll, noticed in (("success success", False), ("success", True)):
        scene = narrative(priest("incite-haunting"), rival("goro"))
        scene.act("isawa", "incite-haunting:goro", "air", roll)
        assert ("incite-haunting" in scene["isawa"].known) == noticed
        assert scene["isawa"].abilities == ["incite-haunting"]


def test_incite_haunting_takes_a_corpse_at_tn_one():
    fight = graveyard("incite-haunting")
    assert fight.tn("isawa", "incite-haunting:one") == 1
    cast(fight, "incite-haunting:one", ring="earth")
    assert fight.has("one", "afflicted")


def test_grip_of_anguish_adds_the_taints_and_needs_an_affliction():
    fight = facing("grip-of-anguish", VOID)
    assert not offers(fight, "grip-of-anguish")
    cast(haunted(fight, "foe"), "grip-of-anguish:foe", 1, 2, spend={"agony": 2})
    assert (fight["foe"].wounds, fight["foe"].strife, tns(fight, "foe")) == (4, 4, [3])
    assert [effect.id for effect in fight["foe"].effects] == ["afflicted", "dazed", "immobilized"]
    assert "shadowlands-taint-water" in fight["isawa"].abilities


def test_grip_of_anguish_can_incapacitate():
    fight = haunted(facing("grip-of-anguish"), "foe")
    cast(fight, "grip-of-anguish:foe", 0, 2, spend={"ruin": 1})
    assert not fight["foe"].able


def test_mark_of_desecration_raises_each_afflicted_corpse_once():
    fight = haunted(graveyard("mark-of-desecration", unarmed=4), "one", "two")
    cast(fight, "mark-of-desecration:one", 0, 3, spend={"tough": 1, "skilled": 1})
    assert [(who.side, fight.stat(who.id, "resilience"), who.skill("unarmed")) for who in zombies(fight)] == [
        ("heroes", 7, 4)
    ] * 2
    assert (ground(fight, 2), offers(fight, "mark-of-desecration")) == (["defiled"], [])


def test_mark_of_desecration_defiles_the_ground_even_when_it_fails():
    fight = haunted(graveyard("mark-of-desecration"), "one")
    cast(fight, "mark-of-desecration:one", roll="opportunity")
    assert (zombies(fight), ground(fight, 0), ground(fight, 3)) == ([], ["defiled"], [])


def test_sinful_whispers_gets_true_answers_that_can_be_forgotten():
    for spend in (None, {"forget": 1}):
        goro = rival("goro", facts={"secret": "a debt", "fear": "dogs"})
        scene = haunted(narrative(priest("sinful-whispers"), goro), "goro")
        cast(scene, "sinful-whispers:goro", 0, bool(spend), spend=spend)
        assert {"secret", "fear"} <= set(goro.known)
        assert ("sinful-whispers" in scene["isawa"].known) == (not spend)


def test_sinful_whispers_leaves_an_order_that_gnaws_until_an_outburst():
    fight = haunted(facing("sinful-whispers", foes=rival("foe", water=1)), "foe")
    cast(fight, "sinful-whispers:foe", 0, 3, spend={"order": 1})
    fight.end_scene()
    assert fight["foe"].strife == 2 - 1
    fight.run(fight.game.fire(hooks.OUTBURST, fight["foe"], fight["foe"]))
    assert "strike:isawa" not in fight.moves("foe")


def test_unholy_fervor_turns_a_taint_into_an_advantage():
    fight = facing("unholy-fervor", friends=[samurai("ally", "shadowlands-taint-earth")])
    assert fight.check("ally", "labor", "void", 2, tags=("touch",)).pool.reroll == -2
    cast(fight, "unholy-fervor:ally", 0, 1, spend={"rage": 1})
    assert fight.check("ally", "labor", "void", 2, tags=("touch",)).pool.reroll == 2
    assert fight.has("ally", "enraged")


def test_backlash_is_a_critical_strike_of_twice_the_taints_and_one_more():
    fight = facing("incite-haunting", "shadowlands-taint-air", "shadowlands-taint-earth")
    cast(fight, "incite-haunting:foe", strife=3, ring="air")
    assert severities(fight) == [4]
    assert sum(name.startswith("shadowlands-taint") for name in fight["isawa"].abilities) == 3


def test_a_human_sacrifice_counts_as_a_distinction():
    fight = facing("incite-haunting", foes=[rival("foe"), rival("fallen")])
    suffer(fight, "fallen", "incapacitated")
    assert fight.moves("isawa")["incite-haunting:foe"].check("air", ("sacrifice",)).pool.reroll == 2
    cast(fight, "incite-haunting:foe", ring="air", extras=("sacrifice",))
    assert fight["fallen"].dead


def test_a_killing_buys_an_unknown_maho_at_its_usual_tn():
    fight = haunted(facing("incite-haunting", foes=[rival("foe"), rival("fallen")]), "foe")
    assert "beg-the-kansen" not in fight.moves("isawa")
    suffer(fight, "fallen", "incapacitated")
    fight.act("isawa", [("beg-the-kansen", ""), "grip-of-anguish:foe"], "water", "success success success")
    assert (fight["fallen"].dead, fight["foe"].wounds, tns(fight, "isawa")) == (True, 3, [3])


def test_backlash_does_not_count_the_taint_that_success_is_about_to_bring():
    fight = facing("incite-haunting", "shadowlands-taint-earth")
    cast(fight, "incite-haunting:foe", strife=3, ring="air")
    assert severities(fight) == [2]


def test_anyone_with_the_taint_and_nobody_else_can_buy_maho_for_3_xp():
    def on_sale(*traits):
        steps = advances(known(), samurai("aki", *traits, school="doji-diplomat"))
        return [step.cost for step in steps if step.shelf == ("Maho",)]

    assert (on_sale(), on_sale(VOID), on_sale(VOID, "incite-haunting")) == ([], [3] * 5, [3] * 4)


def test_maho_is_on_a_shelf_in_training_and_is_the_last_thing_suggested():
    stay = downtime(aki := samurai("aki", VOID, school="doji-diplomat", xp=3))
    assert max(merit for merit, step in ranked(stay.game, aki) if step.shelf == ("Maho",)) == 0
