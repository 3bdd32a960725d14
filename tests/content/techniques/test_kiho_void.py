import pytest

from tests.content.techniques.dojo import activate, asked, dice, monk, severities, tns
from tests.kit import narrative, rival, samurai, skirmish

SIX = dice(4) + " explosive"  # With one more success from the bonus die.


def test_death_touch_deals_void_plus_bonus_through_armor():
    fight = skirmish(monk("death-touch", void=5), rival("foe", gear=("lacquered-armor",)))
    fight.act("monk", "death-touch:foe", roll=SIX, then=["success"])
    assert (tns(fight, "monk"), fight["foe"].wounds) == ([5], 5 + 1)


@pytest.mark.parametrize(("successes", "strikes"), [(2, [9]), (1, [])])
def test_death_touch_turns_strife_into_a_critical_strike_on_any_hit(successes, strikes):
    fight = skirmish(monk("death-touch", void_points=1, gear=("katana",)), rival("foe", strife=9))
    activate(fight, "monk", "death-touch").act("monk", "strike:foe", roll=dice(successes), reaction="yes")
    assert severities(fight) == strikes


def test_still_the_elements_stops_magic_within_a_band_for_void_rounds():
    fight = skirmish(
        monk("still-the-elements", void=4), [rival("near", "flame-fist"), rival("far", "flame-fist")]
    )
    fight["far"].position = 2
    fight.act("monk", "still-the-elements", roll=dice(4))
    for _ in range(4):
        assert {"flame-fist:monk", "strike:monk"} & set(fight.moves("near")) == {"strike:monk"}
        assert "flame-fist:monk" in fight.moves("far")
        fight.act("monk", "hold")
    assert "flame-fist:monk" in fight.moves("near")


@pytest.mark.parametrize(("meditation", "wounds"), [(2, 0), (1, 4)])
def test_still_the_elements_blanks_kept_dice_for_a_void_point(meditation, wounds):
    fight = skirmish(
        monk("still-the-elements", void_points=1, meditation=meditation), rival("foe", "flame-fist", fire=4)
    )
    activate(fight, "monk", "still-the-elements").act("foe", "strike:monk", roll=dice(1))
    assert not asked(fight, "reaction")
    fight.act("foe", "flame-fist:monk", "fire", dice(4), reaction="yes")
    assert (fight["monk"].wounds, fight["monk"].void_points) == (wounds, 0)


def test_touch_the_void_dragon_gives_one_void_point_a_scene():
    fight = skirmish(monk("touch-the-void-dragon", "flame-fist", void=5), rival("foe"))
    for _ in range(2):
        fight.act("monk", "touch-the-void-dragon", roll=SIX, then=["success"])
        fight.act("monk", "flame-fist:foe", "fire")
        assert fight["monk"].void_points == 1
    assert tns(fight, "monk")[0] == 6


def test_touch_the_void_dragon_spends_void_opportunity_as_any_ring():
    fight = skirmish(monk("touch-the-void-dragon", "striking-as-earth", strife=4), rival("foe"))
    fight.act("monk", "strike:foe", roll=dice(0, 1))
    assert not {"calm", "hasten", "striking-as-earth"} & set(fight.offered())
    activate(fight, "monk", "touch-the-void-dragon")
    fight.act("monk", "strike:foe", roll=dice(0, 3), spend={"calm": 1, "hasten": 1, "striking-as-earth": 1})
    assert (fight["monk"].strife, fight["monk"].initiative, fight.stat("monk", "physical")) == (2, 1, 1)
    fight.act("monk", "strike:foe", "air", dice(0, 1))
    assert "calm" not in fight.offered()


def test_touch_the_void_dragon_works_in_a_story_scene_once():
    scene = narrative(monk("touch-the-void-dragon", void=5))
    scene.act("monk", "touch-the-void-dragon", roll=SIX, then=["success"])
    assert (scene["monk"].void_points, scene.moves("monk")) == (1, {})


def test_way_of_the_edgeless_blade_cuts_three_chosen_foes_within_two_bands():
    names = ("a", "b", "c", "d", "far")
    foes = [rival(name, gear=("lacquered-armor",)) for name in names]
    fight = skirmish([monk("way-of-the-edgeless-blade", void=5), samurai("friend")], foes, range=2)
    fight["far"].position = 3
    fight.act(
        "monk", "way-of-the-edgeless-blade", roll=SIX, then=["explosive", "success"], whom=["d", "b", "c"]
    )
    assert [fight[name].wounds for name in (*names, "friend")] == [0, *[5 + 2 + 1] * 3, 0, 0]


@pytest.mark.parametrize(
    ("gear", "damage", "deadliness"),
    [
        ((), 3 + 5, 2 + 5),
        (("bo",), 5 + 5, 2 + 5),
        (("improvised-blunt",), 4 + 5, 2 + 5),
        (("wakizashi",), 3, 5),
    ],
)
def test_way_of_the_edgeless_blade_sharpens_limbs_staves_and_stools(gear, damage, deadliness):
    fight = skirmish(monk("way-of-the-edgeless-blade", gear=gear), rival("foe"))
    activate(fight, "monk", "way-of-the-edgeless-blade")
    if gear:
        fight.draw("monk")
    hit = fight.moves("monk")["strike:foe"].blow(None)
    assert (hit.damage.total, hit.deadliness.total) == (damage, deadliness)
