"""The examples in the tables of Honor and Glory that turn on circumstance. Everyone has Honor 50 and Glory 40."""

import pytest

from engine import hooks
from engine.character.conditions import inflict
from engine.character.critical import Critical
from engine.checks.moves import perform
from engine.ledger import Ledger
from engine.story.lives import sway
from engine.story.script import Choice, Outcome
from engine.story.time import pass_nights
from scenes.words.violence import reckon
from tests.content.test_narrative_effects import begin, trial
from tests.content.test_shortcomings import menu_of
from tests.kit import narrative, rival, samurai, skirmish


def take(play, name, roll=""):
    move = menu_of(play)[name]
    play.run(perform(play.game, play["aki"], move, "air" if move.attempt else ""), roll)


def finish(play):
    play.run(play.game.announce(hooks.CONFLICT_END, None))


@pytest.mark.parametrize(
    ("status", "roll", "honor"), [(31, "", 49), (30, "", 50), (31, "success success", 50)]
)
def test_a_slip_of_etiquette_before_a_superior_is_a_trifling_breach(status, roll, honor):
    choices = (trial("bow", "courtesy", "etiquette"), trial("pour", "culture", "tea"))
    play = begin(narrative(samurai("aki"), rival("host", status=status), choices=choices))
    assert ("1 Honor if it fails" in menu_of(play)["bow"].note) is (status > 30)
    take(play, "bow", roll)
    take(play, "pour", roll)
    assert play["aki"].honor == honor


@pytest.mark.parametrize(("strife", "more", "honor"), [(12, True, 51), (11, True, 50), (12, False, 50)])
def test_leaving_with_strife_equal_to_composure_is_a_trifling_sacrifice(strife, more, honor):
    choices = (Choice("go", "Go", result=Outcome(goto="here")), *[trial("look", "survival")] * more)
    play = narrative(samurai("aki", strife=strife), choices=choices)
    take(play, "go")
    assert play["aki"].honor == honor


@pytest.mark.parametrize(("severity", "ward", "honor"), [(8, "lord", 56), (9, "lord", 59), (9, "aki", 50)])
def test_a_critical_strike_in_a_lords_defense(severity, ward, honor):
    play = skirmish([samurai("aki", lord="Lord"), rival("lord")], rival("foe")).draw("aki")
    play["lord"].wounds = 9
    play.act("aki", f"guard:{ward}", "earth", "success")
    critical = Critical(play["aki"], Ledger("Severity", [("a blow", severity)]), play["foe"])
    play.run(play.game.fire(hooks.CRITICAL_COMING, play["aki"], critical))
    assert play["aki"].honor == honor


@pytest.mark.parametrize(("theirs", "unarmed", "honor"), [((), 1, 56), (("katana",), 1, 50), ((), 2, 50)])
def test_putting_weapons_aside_is_a_major_sacrifice(theirs, unarmed, honor):
    play = skirmish(samurai("aki", unarmed=unarmed), rival("foe", gear=theirs), range=0)
    punch = next(move for move in play.moves("aki").values() if move.blow and move.attempt.skill == "unarmed")
    play.act("aki", punch.id, "earth", "success success")
    finish(play)
    assert play["aki"].honor == honor


@pytest.mark.parametrize(("felt", "honor"), [(-1, 56), (0, 50)])
def test_saving_someone_who_dislikes_you_is_a_major_sacrifice(felt, honor):
    play = skirmish([samurai("aki"), rival("ben")], rival("foe"))
    sway(play.game, play["ben"], play["aki"], felt)
    play.run(inflict(play.game, play["ben"], "dying", rounds=3))
    play.act("aki", "cure-dying:ben", "air", "success success success")
    assert play["aki"].honor == honor


def after_a_fight():
    fight = skirmish(samurai("aki"), rival("foe", wounds=5))
    finish(fight)
    for name in ("aki", "foe"):
        fight[name].side, fight[name].stance = "", None
    return narrative(fight["aki"], fight["foe"])


def test_treating_a_foes_wounds_after_battle_is_a_minor_sacrifice():
    play = after_a_fight()
    play.act("aki", "bind:foe", "earth", "success success")
    assert (play["aki"].honor, play["foe"].wounds) == (53, 3) and "bind:foe" not in play.moves("aki")
    play = after_a_fight()
    play.run(pass_nights(play.game, 1))
    play["foe"].wounds = 5
    assert "bind:foe" not in play.moves("aki")


@pytest.mark.parametrize(
    ("kind", "status", "dead", "after"),
    [
        ("duel", 30, True, (50 - 2 * 5, 40)),
        ("skirmish", 10, True, (50 - 4 * 5, 40 - 2 * 4)),
        ("skirmish", 30, True, (50 - 4 * 5, 40 - 4 * 4)),
        ("skirmish", 30, False, (50, 40)),
    ],
)
def test_a_death_in_a_fight_that_the_hero_picked(kind, status, dead, after):
    play = narrative(samurai("aki"), rival("foe", status=status, dead=dead), public=True)
    play.run(reckon(play.game, play["foe"], kind, won=True))
    assert (play["aki"].honor, play["aki"].glory) == after
