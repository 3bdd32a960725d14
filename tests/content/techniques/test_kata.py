from tests.kit import rival, samurai, skirmish


def test_iaijutsu_draws_and_deals_deadliness_from_range_two():
    fight = skirmish(samurai("kakita", "iaijutsu"), rival("foe"), range=2)
    fight.act("kakita", "iaijutsu:foe", roll="success success success")
    assert fight["foe"].wounds == 5 + 1
    assert (fight["kakita"].position, fight["kakita"].item("katana").grip) == (0, 1)
    assert "iaijutsu:foe" not in fight.moves("kakita")


def test_iaijutsu_can_end_with_the_blade_sheathed():
    fight = skirmish(samurai("kakita", "iaijutsu"), rival("foe"))
    fight.act(
        "kakita", "iaijutsu:foe", roll="success+opportunity success+opportunity", spend={"resheathe": 1}
    )
    assert "iaijutsu:foe" in fight.moves("kakita")


def test_striking_as_air_hinders_only_the_first_attack():
    fight = skirmish(samurai("kakita", "striking-as-air"), rival("foe"))
    fight.act("kakita", "strike:foe", "air", "opportunity opportunity", spend={"striking-as-air": 2})
    assert fight.tn("foe", "strike:kakita") == 2 + 1 + 2
    fight.act("foe", "strike:kakita")
    assert fight.tn("foe", "strike:kakita") == 2 + 1


def test_striking_as_earth_blunts_the_next_blow():
    hida = samurai("hida", "striking-as-earth", gear=("katana", "ashigaru-armor"))
    fight = skirmish(hida, rival("foe", gear=("tetsubo",)))
    fight.act("hida", "strike:foe", "earth", "opportunity opportunity", spend={"striking-as-earth": 2})
    fight.act("foe", "strike:hida", roll="success success")
    assert fight["hida"].wounds == 8 - 3 - 2


def test_striking_as_water_opens_armor_until_the_end_of_the_next_turn():
    fight = skirmish(samurai("hida", "striking-as-water"), rival("foe", gear=("katana", "lacquered-armor")))
    fight.act("hida", "strike:foe", "water", "success success opportunity", spend={"striking-as-water": 1})
    assert fight["foe"].wounds == 4 - (4 - 2)
    assert fight.stat("foe", "physical") == 2
    fight.act("hida", "hold")
    assert fight.stat("foe", "physical") == 4


def test_lord_hidas_grip_holds_a_giant_for_the_others():
    fight = skirmish(
        [samurai("hida", "lord-hidas-grip"), samurai("friend")],
        [rival("ogre", silhouette=4, void=5), rival("man")],
    )
    assert "lord-hidas-grip:man" not in fight.moves("hida")
    assert fight.tn("hida", "lord-hidas-grip:ogre") == 4
    fight.act("hida", "lord-hidas-grip:ogre", roll="explosive success success", then=["success"])
    assert fight.has("ogre", "immobilized")
    assert fight.moves("friend")["strike:ogre"].check("fire").pool.keep == 4
