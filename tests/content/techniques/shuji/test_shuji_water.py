from engine.story.script import Choice, Cost, Deed, Ground, Outcome
from tests.content.techniques.shuji.court import (
    TALK,
    battle,
    do,
    dull,
    hits,
    intrigue,
    master,
    menu,
    preview,
    task,
    tn,
)
from tests.kit import narrative, rival, samurai, skirmish

GIFTS = ("katana", "fan")  # A fan is Rarity 3.


def test_shallow_waters_learns_a_wish_for_one_and_the_ninjo_for_two():
    foe = rival("foe", facts={"desire": "a plum", "ninjo": "to go home"})
    play = narrative(samurai("aki", "shallow-waters"), foe)
    spend = {"shallow-waters-desire": "foe", "shallow-waters-ninjo": "foe"}
    check = play.check("aki", "courtesy", "water", 1, hits(0, 3), targets=["foe"], spend=spend)
    assert "a plum" in play.told and "to go home" in play.told
    assert check.opportunities == 0


def test_all_in_jest_wins_back_honor_forfeited_for_this_check_only():
    choices = (task(cost=Cost(Deed("courtesy", "minor"))), task("next"))
    play = narrative(samurai("aki", "all-in-jest"), choices=choices)
    do(play, "task", hits(0, 3), spend={"all-in-jest": 3})
    assert play["aki"].honor == 50 - 5 + 3
    do(play, "next", hits(0, 3))
    assert "all-in-jest" not in play.offered()


def test_all_in_jest_does_not_excuse_a_lie():
    play = narrative(
        samurai("aki", "all-in-jest"), choices=(task(cost=Cost(Deed("righteousness", "minor"))),)
    )
    do(play, "task", hits(0, 3))
    assert "all-in-jest" not in play.offered()


def test_all_in_jest_makes_one_rude_argument_in_an_intrigue():
    play = intrigue(samurai("aki", "all-in-jest"), rival("foe"))
    assert play.tn("aki", "all-in-jest:foe", "water") == play.tn("aki", TALK, "water") - 1
    play.act("aki", "all-in-jest:foe", "water", hits(2, 1), spend={"all-in-jest": 1})
    assert [change.amount for change in play["aki"].history] == [-1, 1]
    assert "all-in-jest:foe" not in play.moves("aki")


def test_well_of_desire_eases_the_next_check_by_the_gifts_rarity():
    play = intrigue(samurai("aki", "well-of-desire", gear=GIFTS), dull())
    play.act("aki", "well-of-desire:foe", "water", hits(1, 1), spend={"well-of-desire": 1})
    assert tn(play) == 4 - 3
    assert play["foe"].item("fan") and not play["aki"].item("fan")


def test_well_of_desire_makes_refusal_cost_glory_and_strife():
    play = intrigue(samurai("aki", "well-of-desire", gear=GIFTS, water=4), rival("foe", known=["desire"]))
    play.act("aki", "well-of-desire:foe", "water", hits(0, 1), spend={"well-of-desire": 1}, gift="refuse")
    assert (play["foe"].glory, play["foe"].strife) == (40 - 4, 3)
    assert play["aki"].item("fan")
    assert "well-of-desire:foe" not in play.moves("aki")


def test_slippery_maneuvers_moves_friends_into_cover():
    reeds = Ground("the reeds", span=(-1, -1))
    fight = skirmish([samurai("aki", "slippery-maneuvers"), samurai("ben")], rival("foe"), terrain=(reeds,))
    fight.act(
        "aki", "slippery-maneuvers", "water", hits(2, 1), spend={"deep-cover": 1}, slip=["move", "stay"]
    )
    assert (fight["aki"].position, fight["ben"].position) == (-1, 0)
    assert [tn(fight, "foe", targets=[name], tags=["attack"]) for name in ("aki", "ben")] == [4 + 2, 4]


def test_slippery_maneuvers_occupies_a_position_in_battle():
    field = battle(
        samurai("aki", "slippery-maneuvers"), rival("foe"), terrain=(Ground("the fort", fortification=2),)
    )
    field.act("aki", "slippery-maneuvers", "water", hits(2))
    assert field["aki"].position == field.game.conflict.terrain[0].start
    assert tn(field, "foe", targets=["aki"], tags=["attack"]) == 4 + 1


def test_tributaries_of_trade_produces_an_item_at_a_discount():
    play = narrative(master("tributaries-of-trade", zeni=100))
    do(
        play, "tributaries-of-trade", hits(3, 2), spend={"discount": 2}, buy="medicine-kit"
    )  # Rarity 3, 50 zeni.
    assert play["aki"].item("medicine-kit") and play["aki"].zeni == 100 - 25
    assert "jade-finger" not in [option.id for option in play.asked[-1].options]  # Rarity 5.
    assert "tributaries-of-trade" not in menu(play)


def test_ebb_and_flow_turns_advantages_against_their_holders():
    foe = dull("foe", "silver-tongue", "provocation", known=["silver-tongue", "provocation"])
    two = dull("two", "silver-tongue", known=["silver-tongue"])
    play = intrigue(samurai("aki", "ebb-and-flow"), [foe, two])
    play.act(
        "aki", "ebb-and-flow:foe", "water", hits(1, 2), spend={"second-trait": 1, "ebb-and-flow-more": "two"}
    )
    assert [preview(play, name, targets=(), tags=["persuade"]).pool.reroll for name in ("foe", "two")] == [
        -2,
        -2,
    ]
    play.check("foe", "command", "fire", 1, tags=["provoke"])
    assert foe.strife == 3


def test_ebb_and_flow_turns_your_own_disadvantage_to_use():
    play = narrative(samurai("aki", "ebb-and-flow", "bluntness"), choices=(task(tags=("deceit",)),))
    do(play, "ebb-and-flow:aki", hits(3))
    assert menu(play)["task"].check("water").pool.reroll == 2


def test_buoyant_arrival_lets_you_leave_at_no_cost():
    leave = Choice(
        "leave", "Leave", cost=Cost(Deed("courtesy", "minor"), "minor"), result=Outcome(goto="here")
    )
    hosts = [dull(status=60), rival("two")]
    play = narrative(samurai("aki", "buoyant-arrival"), hosts, choices=(leave,))
    assert len(menu(play)["leave"].forfeits) == 2
    do(play, "buoyant-arrival", hits(1))  # The Vigilance of the highest in Status.
    do(play, "leave")
    assert (play["aki"].honor, play["aki"].glory) == (50, 40)


def test_buoyant_arrival_lets_you_cut_in_on_a_superior():
    play = intrigue(samurai("aki", "buoyant-arrival"), dull(status=60))
    play.act("aki", "buoyant-arrival:foe", "water", hits(1))
    play["aki"].strife = 11  # Cutting in is offered only when someone is about to break.
    play.begin_round(pre_empt="cut-in")
    assert (play.game.conflict.order[0], play["aki"].honor) == ("aki", 50)


def test_buoyant_arrival_passes_an_obstacle_of_etiquette():
    play = narrative(samurai("aki", "buoyant-arrival"), dull(), choices=(task(tn=2, tags=("etiquette",)),))
    do(play, "buoyant-arrival:task", hits(1))
    assert play.game.world.progress.flags == ["done"]
    assert not menu(play)
