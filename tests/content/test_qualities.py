import pytest

from engine.character import honor
from engine.character.conditions import inflict
from engine.character.gear import add_quality, give
from engine.conflict.assessment import assess
from tests.kit import catalogue, narrative, rival, samurai, skirmish

HIT = "success success "
CRITICAL = "success+opportunity success+opportunity"
BOOK = {
    "katana": "ceremonial razor-edged", "jian": "", "jitte": "concealable snaring", "tetsubo": "cumbersome durable wargear",
    "naginata": "cumbersome razor-edged wargear", "punch": "natural snaring", "kick": "natural", "bite": "natural",
    "yumi": "", "crossbow": "wargear", "improvised-blunt": "mundane", "improvised-edged": "concealable mundane razor-edged",
    "sleeping-garb": "", "common-clothes": "mundane", "sanctified-robes": "ceremonial", "inconspicuous-garb": "mundane subtle",
    "ashigaru-armor": "wargear", "lacquered-armor": "ceremonial wargear", "plated-armor": "cumbersome durable wargear",
}  # fmt: skip


def fight_with(mine, theirs=("katana",), **foe):
    return skirmish(samurai("aki", gear=mine), rival("foe", gear=theirs, **foe))


def marked(play, kind, *qualities, owner="aki"):
    item = play[owner].item(kind)
    for quality in qualities:
        add_quality(play.game, play[owner], item, quality)
    return item.qualities


def test_all_fifteen_qualities_are_explained_and_the_books_gear_has_the_books():
    named = {
        name for name, ability in catalogue().abilities.items() if ability.kind == "quality" and ability.text
    }
    assert named >= {
        *" ".join(BOOK.values()).split(),
        "damaged",
        "destroyed",
        "resplendent",
        "sacred",
        "unholy",
    }
    assert {kind: " ".join(sorted(catalogue().gear[kind].qualities)) for kind in BOOK} == BOOK


@pytest.mark.parametrize(
    "pair", [("concealable", "cumbersome"), ("resplendent", "subtle"), ("sacred", "unholy")]
)
def test_opposite_qualities_cancel(pair):
    assert marked(fight_with(("jian",)), "jian", *pair) == []
    assert marked(fight_with(("jian",)), "jian", *pair[::-1]) == []


@pytest.mark.parametrize(
    ("times", "left"), [(1, []), (2, ["damaged"]), (3, ["destroyed"]), (4, ["destroyed"])]
)
def test_durable_then_damaged_then_destroyed(times, left):
    assert marked(fight_with(("jian",)), "jian", "durable", *["damaged"] * times) == left


@pytest.mark.parametrize(("gear", "tn"), [((), 3), (("katana",), 2), (("katana", "lacquered-armor"), 2)])
def test_ceremonial_gear_vouches_for_you_once(gear, tn):
    play = narrative(samurai("aki", gear=gear))
    assert play.check("aki", "command", "air", 3, tags=["authority"]).tn.total == tn
    assert play.check("aki", "command", "air", 3).tn.total == 3


@pytest.mark.parametrize(("successes", "drawn", "seen"), [(2, (), False), (3, (), True), (1, ("foe",), True)])
def test_a_concealable_item_is_hidden_until_readied_or_found_at_tn_three(successes, drawn, seen):
    fight = fight_with((), ("jitte",)).draw(*drawn)
    fight.run(assess(fight.game, fight["aki"], "tactics"), "success " * successes, assess="water")
    assert ("jitte" in fight.told) == seen


@pytest.mark.parametrize(
    ("gear", "tn"),
    [(("tetsubo",), 2), (("tetsubo", "plated-armor"), 3), (("tetsubo", "naginata", "plated-armor"), 4)],
)
def test_each_cumbersome_item_past_the_first_hinders_movement(gear, tn):
    fight = fight_with(gear)
    assert (fight.tn("aki", "flee"), fight.tn("aki", "strike:foe")) == (tn, 2)


@pytest.mark.parametrize(("kind", "wounds", "severity"), [("katana", 2, 5), ("jitte", 0, 0)])
def test_a_damaged_weapon_loses_two_damage_and_two_deadliness(kind, wounds, severity):
    fight = fight_with((kind,)).draw("aki")
    marked(fight, kind, "damaged")
    fight.act("aki", "strike:foe", roll=CRITICAL, spend={"critical": 1})
    assert (fight["foe"].wounds, f"(severity {severity})" in fight.told) == (wounds, True)


def test_damaged_armor_loses_two_of_each_resistance_and_destroyed_armor_all():
    fight = fight_with(("sanctified-robes",))
    for resistances in ((0, 1), (0, 0)):
        marked(fight, "sanctified-robes", "damaged")
        assert (fight.stat("aki", "physical"), fight.stat("aki", "supernatural")) == resistances


def test_a_damaged_tool_adds_one_to_the_tn():
    play = narrative(samurai("aki", gear=("medicine-kit",)))
    whole = play.check("aki", "medicine", "air", 3, tags=["healing"]).tn.total
    marked(play, "medicine-kit", "damaged")
    assert play.check("aki", "medicine", "air", 3, tags=["healing"]).tn.total == whole + 1


def test_a_destroyed_weapon_leaves_only_natural_ones_which_are_always_readied():
    fight = fight_with(("katana",)).draw("aki")
    marked(fight, "katana", "damaged", "damaged")
    moves = fight.moves("aki")
    assert (moves["strike:foe"].attempt.item.kind, moves["strike:foe"].draw, "ready" in moves) == (
        "kick",
        None,
        False,
    )


@pytest.mark.parametrize(
    ("weapon", "roll", "damaged"),
    [("katana", HIT, True), ("katana", HIT + "success", False), ("katana", "", False), ("jian", HIT, False)],
)
def test_a_razor_edge_is_damaged_when_armor_stops_it_dead(weapon, roll, damaged):
    fight = fight_with((weapon,), ("lacquered-armor",))
    fight.act("aki", "strike:foe", roll=roll)
    assert ("damaged" in fight["aki"].item(weapon).qualities) == damaged


@pytest.mark.parametrize(
    ("standing", "amount", "after"), [("glory", 3, 44), ("glory", -3, 37), ("honor", 3, 53)]
)
def test_resplendent_gear_adds_one_to_glory_gained_however_much_is_worn(standing, amount, after):
    play = narrative(samurai("aki", gear=("jian", "court-robes")))
    marked(play, "jian", "resplendent")
    play.run(honor.change(play.game, play["aki"], standing, amount, "a deed"))
    assert getattr(play["aki"], standing) == after


@pytest.mark.parametrize(("foe", "tn"), [({}, 2), ({"nature": ("shadowlands",)}, 3)])
def test_sacred_items_hinder_the_shadowlands_once(foe, tn):
    assert fight_with(("jade-finger", "jade-tetsubo"), **foe).tn("foe", "strike:aki") == tn


def test_a_sacred_item_is_damaged_in_place_of_an_affliction_until_it_is_used_up():
    play = narrative(samurai("aki", gear=("jade-finger",)))

    def afflict(ring):
        play.run(inflict(play.game, play["aki"], "afflicted", ring=ring))
        return bool(play["aki"].effect("afflicted", ring))

    assert [afflict("air") for _ in range(3)] == [False, False, True]
    give(catalogue().gear, play["aki"], "jade-finger")
    assert not afflict("fire")


@pytest.mark.parametrize(("taint", "wounds"), [([], 8 - 4), (["shadowlands-taint-air"], 8)])
def test_a_sacred_weapon_ignores_the_armor_of_the_tainted_but_no_preview_gives_them_away(taint, wounds):
    fight = fight_with(("jade-tetsubo",), ("lacquered-armor",))
    fight["foe"].abilities += taint
    move = fight.moves("aki")["strike:foe"]
    assert move.blow(move.check()).pierce == 0
    fight.act("aki", "strike:foe", roll=HIT)
    assert fight["foe"].wounds == wounds


def test_subtle_gear_makes_its_wearer_harder_to_read():
    play = narrative(samurai("aki"), rival("foe", gear=("inconspicuous-garb",)))
    assert [
        play.check("aki", skill, "air", 2, targets=["foe"]).tn.total for skill in ("sentiment", "courtesy")
    ] == [3, 2]


@pytest.mark.parametrize(
    ("armor", "spend", "afflicted"),
    [((), {}, True), (("plated-armor",), {}, False), (("plated-armor",), {"critical": 1}, True)],
)
def test_damage_or_a_critical_strike_from_an_unholy_weapon_afflicts_the_ring_of_the_stance(
    armor, spend, afflicted
):
    fight = fight_with(("obsidian-blade",), armor)
    fight["foe"].stance = "fire"
    fight.act("aki", "strike:foe", roll=CRITICAL, spend=spend)
    assert bool(fight["foe"].effect("afflicted", "fire")) == afflicted


@pytest.mark.parametrize(
    ("used", "roll", "afflicted"),
    [(False, "", False), (True, "success " * 3, True), (True, "success " * 4, False)],
)
def test_using_an_unholy_item_takes_tn_four_meditation_when_the_scene_ends(used, roll, afflicted):
    play = narrative(samurai("aki", gear=("obsidian-blade",), water=4))
    play.check("aki", "melee", "air", 2, item=play["aki"].item("obsidian-blade") if used else None)
    play.end_scene(roll, resist=("resist", "water"))
    assert bool(play["aki"].effect("afflicted", "water")) == afflicted


def test_wargear_adds_one_to_any_strife_that_your_actions_cause():
    fight = fight_with(("tetsubo", "ashigaru-armor"))
    fight.act("aki", "strike:foe", "fire", "opportunity", spend={"inflame": "foe"})
    assert (fight["aki"].strife, fight["foe"].strife) == (0, 2 + 1)
    fight.act("aki", "strike:foe", "earth", "success+strife success+strife")
    fight.act("foe", "strike:aki", "fire", "opportunity", spend={"inflame": "aki"})
    assert fight["aki"].strife == (2 + 1) + 2
