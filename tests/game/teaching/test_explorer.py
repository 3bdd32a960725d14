import pytest

from engine.flow.decision import Refusal
from game.commands import trial_for
from game.setup import Setup
from game.table import Table
from game.teaching.explorer import Trial, trial_in, trial_of


@pytest.mark.parametrize("setup", [{}, {"arena": "skirmish", "heroes": ("hida-tetsu", "doji-sayuri")}])
def test_it_opens_on_the_very_odds_that_the_menu_shows(setup):
    table, seen = Table.new(None, Setup(seed=3, **setup)), 0
    for _ in range(30):
        for option in table.decision.options if table.prompt else ():
            for way in [way.id for way in option.ways] if option.attempt and not option.attempt.rival else ():
                for extras in ((), ("void-point",)):
                    trial, about = trial_of(
                        option.check(way, extras) if table.decision.owner.void_points else option.check(way)
                    )
                    outlook = table.outlook(option.id, way, extras)
                    if outlook.concealed:
                        assert (trial.tn, "concealed" in about) == (2, True)
                    else:
                        assert trial.chance == (outlook.odds_range[1] if outlook.odds_range else outlook.odds)
                        seen += 1
        if table.prompt:
            table.say("")
    assert seen > 20


def test_a_void_point_is_a_ring_die_and_feelings_move_only_the_strife():
    plain = Trial(3, 2, 3)
    assert plain.chance == pytest.approx(0.6546, abs=5e-5)
    assert plain.turned("void", 1).pool == Trial(4, 2, 3).pool
    assert plain.turned("feeling", -1).chance == plain.chance
    assert plain.turned("feeling", -1).strife == plain.strife + 3
    assert plain.turned("feeling", 1).strife == plain.strife - 3


def test_a_check_can_be_typed_out():
    assert trial_in("Ring 4, skill 1 TN3 void adversity") == Trial(4, 1, 3, 1, -1)
    table = Table.new(None, Setup(seed=3))
    assert trial_for(table, "2 water void-point")[0].void == 1
    told = table.say("/odds ring 3 skill 2 tn 3").events[0].text.splitlines()
    assert "65% to succeed" in told[0]
    assert sum(line.endswith("now") and " 65% #############......." in line for line in told) == 6


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("ring 9", "from 1 to 5"),
        ("tn 2 luck", "'luck'"),
        ("5", "no check"),
        ("99", "no option"),
        ("eh", "Name an"),
    ],
)
def test_what_is_no_check_is_refused(words, cause):
    with pytest.raises(Refusal, match=cause):
        Table.new(None, Setup(seed=3)).say(f"/odds {words}")
