import re
from pathlib import Path

import pytest

from content.catalogue import catalogue
from content.supplements import SUPPLEMENTS
from engine.ability import TECHNIQUES
from engine.character.sheet import Effect
from engine.flow.decision import Refusal
from engine.terms import CONFLICT_KINDS
from game import dojo, settings
from game.compendium import compendium
from game.setup import Setup
from game.table import Table
from game.teaching.coach import explained, tips
from game.tui.play.coaching import lines

ROOT = Path(__file__).parents[3]
CUES = {cue for tip in tips().values() for moment in tip.moments for cue in moment}


def coached(**setup):
    table = Table.new(None, Setup(seed=3, **setup))
    table.coach.on = True
    return table


def played(table, answers):
    """The kind of each prompt, and the names of its tips."""
    names, events, prompts = {tip: name for name, tip in tips().items()}, table.opening, []
    while table.prompt and len(prompts) < answers:
        prompts.append((table.prompt.kind, [names[tip] for tip in table.coach.advise(table, events)]))
        events = table.say("").events
    return prompts


def waited_for(family):
    return {cue.partition(":")[2] for cue in CUES if cue.startswith(f"{family}:")}


def test_every_tip_opens_a_real_entry_and_fits_two_lines():
    for name, tip in tips().items():
        assert compendium().named(tip.rule), name
        assert len(lines([tip], 78)) <= 2, name


def test_every_condition_terrain_technique_and_supplement_has_a_tip():
    abilities = catalogue().abilities.values()
    for kind, family in (("condition", "effect"), ("terrain", "terrain")):
        for name in (ability.id for ability in abilities if ability.kind == kind):
            assert tips()[name].when == (f"{family}:{name}",)
            assert compendium().named(tips()[name].rule).key == f"{kind}/{name}"
    assert waited_for("ability") >= {*TECHNIQUES, "distinction", "adversity", "passion", "anxiety"}
    assert waited_for("with") == set(SUPPLEMENTS)
    assert waited_for("scene") >= {*CONFLICT_KINDS, "downtime"}


def test_no_tip_waits_for_something_that_the_game_never_says():
    folders = ("engine", "scenes", "content")
    source = "".join(path.read_text("utf-8") for folder in folders for path in (ROOT / folder).rglob("*.py"))
    reader = (ROOT / "game/teaching/cues.py").read_text("utf-8")
    assert waited_for("effect") <= catalogue(*SUPPLEMENTS).abilities.keys()
    assert {f"decision:{kind}" for kind in waited_for("asked") - {"action"}} <= compendium().covers.keys()
    assert [words for words in waited_for("says") if words not in source] == []
    for name in waited_for("action") | waited_for("told"):
        assert f'"{name}"' in source or f"action:{name}" in compendium().covers, name
    for name in waited_for("check") | waited_for("hero"):
        assert re.search(f'[":]{name}"', reader), name


def test_rules_are_explained_once_as_they_come_up_and_two_at_most():
    prompts = played(coached(), 40)
    told = [name for _, names in prompts for name in names]
    assert told[0] == "check"
    assert "keeping" in next(names for kind, names in prompts if kind == "keep")
    assert {"success", "opportunity", "strife-symbol", "distinction", "clock"} <= set(told)
    assert len(told) == len(set(told))
    assert max(len(names) for _, names in prompts) == 2
    assert not {"duel", "bleeding", "fear"} & set(told[:10])


@pytest.mark.parametrize(
    ("kind", "idea"),
    [("intrigue", "points"), ("duel", "staredown"), ("skirmish", "range"), ("battle", "attrition")],
)
def test_a_conflict_is_explained_as_it_opens(kind, idea):
    prompts = played(coached(arena=kind, heroes=("hida-tetsu",)), 25)
    assert kind in prompts[0][1]
    assert any(idea in names for _, names in prompts)


def test_a_crowded_out_tip_waits_until_it_comes_up_again():
    table = coached()
    table.game.hero.effects += [Effect("prone"), Effect("dazed"), Effect("bleeding")]
    assert [tip.rule for tip in table.coach.advise(table, [])] == ["check", "bleeding"]
    assert [tip.rule for tip in table.coach.advise(table, [])] == ["dazed", "prone"]


def test_it_remembers_across_campaigns_until_it_is_reset():
    first = played(coached(), 1)
    table = coached()
    assert explained() == set(first[0][1])
    assert not set(first[0][1]) & set(played(table, 1)[0][1])
    assert "explained 0 of" in (table := coached()).say("/coach reset").events[0].text
    assert played(table, 1) == first


def test_switching_it_off_lasts_and_a_wrong_word_is_refused():
    table = coached()
    table.say("/coach off")
    assert table.coach.advise(table, table.opening) == []
    assert (settings.load().coach, explained()) == (False, set())
    with pytest.raises(Refusal, match="loudly"):
        table.say("/coach loudly")


def test_it_changes_nothing_in_the_game():
    loud, quiet = coached(arena="skirmish"), Table.new(None, Setup(seed=3, arena="skirmish"))
    assert any(names for _, names in played(loud, 20))
    assert not any(names for _, names in played(quiet, 20))
    assert loud.journal.events == quiet.journal.events
    assert loud.driver.checkpoints == quiet.driver.checkpoints


def test_a_memory_that_cannot_be_read_or_written_does_not_stop_the_game(home):
    (home / "coached.txt").mkdir(parents=True)
    table = coached()
    told = [name for _, names in played(table, 5) for name in names]
    assert told.count("check") == 1
    with pytest.raises(Refusal, match="Could not delete"):
        table.say("/coach reset")


def test_what_the_sensei_has_taught_is_not_explained_again():
    assert {tip.lesson for tip in tips().values()} == {"", *(each.id for each in dojo.lesson_list())}
    lesson = Table.around(None, dojo.lesson_game("checks", 1))
    lesson.coach.on = True
    assert not any(names for _, names in played(lesson, 20))
    assert explained() == {"check", "keeping", "success", "explosive", "rings"}
    later = {name for _, names in played(coached(), 12) for name in names}
    assert "strife-symbol" in later
    assert not later & {"check", "keeping"}
