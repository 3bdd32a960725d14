from engine.character.conditions import inflict
from engine.conflict.field import stride
from engine.story.script import Ground
from tests.content.techniques.dojo import obstacle, suffer
from tests.content.techniques.invocations.shrine import cast, facing, ground, offers, priest, strike
from tests.kit import intrigue, narrative, npc, rival, samurai, skirmish
from tests.stories import choices


def test_biting_steel_sharpens_one_weapon():
    fight = facing("biting-steel", friends=[samurai("ally")])
    assert offers(fight, "biting-steel") == ["biting-steel:ally"]
    cast(fight, "biting-steel:ally", 0, 2, spend={"keener": 2})
    blow = fight.moves("ally")["strike:foe"].blow(None)
    assert (blow.damage.total, blow.deadliness.total) == (4 + 3, 7 + 2)


def test_extinguish_puts_out_friends_ground_and_foes_fires():
    assert not offers(facing("extinguish"), "extinguish")
    terrain = [Ground("Burning thatch", "dangerous", (2, 2)), Ground("Stakes", "dangerous", (3, 3))]
    fight = facing(
        "extinguish",
        friends=[samurai("ally", strife=3)],
        foes=[rival("foe"), npc("fire-kami")],
        terrain=terrain,
    )
    for name, condition in (("ally", "burning"), ("ally", "enraged"), ("foe", "fires-of-purity")):
        suffer(fight, name, condition)
    cast(fight, "extinguish", 0, 1, spend={"cool": 1})
    assert (fight["ally"].effects, fight["ally"].strife, fight["foe"].effects) == ([], 1, [])
    assert (ground(fight, 2), ground(fight, 3), fight["fire-kami"].wounds) == ([], ["dangerous"], 6)


def test_the_fires_from_within_burns_one_or_several():
    fight = facing("the-fires-from-within", foes=[rival("foe"), rival("other")], range=4)
    cast(fight, "the-fires-from-within:foe", 1, 2, spend={"more": "other"})
    assert (fight["foe"].wounds, fight["other"].wounds) == (5, 5)
    cast(fight, "the-fires-from-within:foe", 0, 3, spend={"ignite": 1})
    assert (fight.has("foe", "burning"), fight.has("other", "burning")) == (True, False)


def test_armor_of_radiance_dazzles_and_burns_an_attacker():
    assert not offers(facing("armor-of-radiance"), "armor-of-radiance")
    fight = facing("armor-of-radiance", gear=("sanctified-robes",))
    cast(fight, "armor-of-radiance:isawa", 0, 1, spend={"hotter": 1})
    assert fight.tn("foe", "strike:isawa") == 3
    strike(fight, roll="success success success")
    assert fight["foe"].wounds == 3


def test_haze_of_battle_enrages_even_in_an_intrigue():
    talk = intrigue(priest("haze-of-battle"), rival("foe"))
    cast(talk, "haze-of-battle:foe", 1)
    assert (talk["foe"].strife, talk.has("foe", "enraged")) == (6, True)


def test_the_fires_that_cleanse_daze_and_can_burn_defilement_away():
    fight = facing("the-fires-that-cleanse", range=2, terrain=[Ground("Midden", "defiled", (2, 2))])
    cast(fight, "the-fires-that-cleanse", 0, 1, spend={"cleanse": 1})
    assert (fight["foe"].wounds, fight.has("foe", "dazed"), ground(fight, 2)) == (3, True, [])


def test_breath_of_the_fire_dragon_catches_everyone_to_one_side():
    foes = [rival("foe"), rival("beyond"), rival("behind")]
    fight = facing("breath-of-the-fire-dragon", foes=foes, friends=[samurai("ally")])
    fight["beyond"].position, fight["behind"].position = 3, -1
    cast(fight, "breath-of-the-fire-dragon:foe")
    assert [(who.wounds, bool(who.effect("burning"))) for who in (*foes, fight["ally"])] == [
        (3, True)
    ] * 2 + [(0, False)] * 2


def test_fires_of_purity_burn_whoever_is_close_and_keep_out_affliction():
    fight = facing("fires-of-purity", foes=[rival("foe"), rival("far")])
    fight["far"].position = 2
    cast(fight, "fires-of-purity:isawa")
    fight.act("isawa", "hold")
    fight.run(inflict(fight.game, fight["isawa"], "afflicted", ring="air"))
    assert (fight["foe"].wounds, fight["far"].wounds, fight.has("isawa", "afflicted")) == (6, 0, False)


def test_wall_of_fire_burns_a_foe_who_crosses_it():
    fight = facing("wall-of-fire", range=4, friends=[samurai("ally")])
    cast(fight, "wall-of-fire:foe", 1, 1, spend={"smoke": 1})
    assert ground(fight, 3) == ["dangerous", "obscuring"]
    for name, place, wounds in (("foe", 5, 0), ("foe", 2, 7), ("ally", 4, 0)):
        fight.run(stride(fight.game, fight[name], place))
        assert fight[name].wounds == wounds
    assert not offers(fight, "wall-of-fire")


def test_fury_of_osano_wo_strikes_from_afar():
    fight = facing("fury-of-osano-wo", range=6)
    cast(fight, "fury-of-osano-wo:foe", 2, 3, spend={"ignite": 1})
    assert (fight["foe"].wounds, fight.has("foe", "dazed"), fight.has("foe", "burning")) == (8, True, True)


def test_ravenous_swarms_follow_each_attack_that_lands():
    fight = facing("ravenous-swarms", gear=("katana",))
    cast(fight, "ravenous-swarms", 0, 2, spend={"hungrier": 1})
    strike(fight, "isawa", "foe", "")
    assert fight["foe"].wounds == 0
    strike(fight, "isawa", "foe")
    assert (fight["foe"].wounds, fight.has("foe", "burning")) == (4 + 4, True)


def test_wings_of_the_phoenix_fly_and_scorch_what_is_below():
    fight = facing("wings-of-the-phoenix", strife=5)
    cast(fight, "wings-of-the-phoenix", 0, 1, spend={"reborn": 1})
    assert (fight.stat("isawa", "pace"), fight.tn("foe", "strike:isawa"), fight["isawa"].strife) == (4, 4, 1)
    assert (ground(fight, 0), fight["foe"].wounds) == (["dangerous"], 2)


def test_armor_of_radiance_can_kill_an_attacker_who_is_then_asked_nothing():
    crane = samurai("kakita", "way-of-the-crane", wounds=12)
    fight = skirmish(crane, rival("foe", wounds=12, strife=11))
    suffer(fight, "foe", "armor-of-radiance", amount=9)
    strike(fight, "kakita", "foe", "success success success")
    assert crane.dead
    assert "reaction" not in [decision.kind for decision in fight.asked]


def test_extinguish_covers_a_stealthy_deed_but_does_not_light_a_fire():
    for tag, offered in (("stealth", True), ("fire", False)):
        scene = narrative(priest("extinguish"), choices=(obstacle(tag),))
        assert ("extinguish:try" in choices(scene)) == offered
