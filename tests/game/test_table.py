"""Saving, loading and undo, through the facade that every interface uses."""

import errno
import os
import random

import msgspec
import pytest

from engine.flow.decision import Refusal
from engine.flow.record import Answer, Reply
from game.setup import Setup, store
from game.table import DRIFTED, Table
from saves.errors import SaveError
from scenes.bots import random_bot
from scenes.loop import new_game
from tests.kit import OVER, Ending, Part, Scene, Script, catalogue, samurai

HEROES = ("kakita-ren", "hida-tetsu", "doji-sayuri")


def state(table):
    return msgspec.json.encode([table.game.world, table.prompt, table.history(), len(table.journal)])


def reloaded(table):
    table.close()
    return Table.open(store(), table.campaign.name)


def play_twice(setup, bot, most=400):
    """One game is played straight through. The other is reloaded after every answer."""
    steady, restless = Table.new(None, setup), Table.new(store(), setup)
    while steady.prompt and most:
        answer = bot(steady)
        assert msgspec.json.encode(steady.answer(answer)) == msgspec.json.encode(restless.answer(answer))
        restless = reloaded(restless)
        assert msgspec.json.encode([steady.game.world, steady.prompt]) == msgspec.json.encode(
            [restless.game.world, restless.prompt]
        )
        most -= 1
    assert restless.history() == steady.journal.events
    restless.close()
    return steady


def at_random(seed):
    bot = random_bot(seed, stubborn=True)
    return lambda table: bot(table.game, table.decision)


@pytest.mark.parametrize("seed", range(3))
def test_a_game_reloaded_after_every_answer_is_the_same_game(seed):
    assert play_twice(Setup(heroes=(HEROES[seed],), seed=seed), at_random(seed)).ending


def test_following_the_suggestions_finishes_the_adventure():
    assert play_twice(Setup(seed=7), lambda table: table.prompt.suggested).ending


def duel_on_the_brink():
    """One more strife breaks the hero, and the dice are staged to give it."""
    scene = Scene("duel", "Duel", "", foes=("jun",), objective="first-blood", victory=OVER, defeat=OVER)
    endings = {"over": Ending("Over", ""), "death": Ending("Death", "")}
    script = Script(
        "duel", "Duel", "", "duel", {"duel": scene}, endings, cast={"jun": Part("Jun", "young-duelist")}
    )
    game = new_game(catalogue(), script, [samurai("ren", fire=5, air=5, strife=16)], seed=5)
    assessments, strike = ["blank"] * (7 + 5), ["success+strife"] * 2 + ["blank"] * 5
    game.world.staged = assessments + strike + ["success"] * 2 + ["blank"] * 3
    table = Table.around(store(), game)
    table.choose(["fire"])
    table.choose(["still"])
    return table


def test_a_finishing_blow_interrupts_a_check_and_survives_reload_and_undo_at_every_prompt():
    table = duel_on_the_brink()
    first = len(table.journal)
    kinds = []
    while table.prompt:
        prompt = table.prompt
        kinds.append(prompt.kind)
        answer = prompt.suggested
        if kinds == ["action"]:
            answer = table.answer_for(["strike:jun"])
        elif kinds == ["action", "keep"]:
            rash = sorted(prompt.options, key=lambda die: "strife" not in die.face)
            answer = Answer(tuple(die.id for die in rash[: prompt.max]))
        before = state(table)
        table.answer(answer)
        after = state(table)
        table = reloaded(table)
        assert state(table) == after
        table.undo()
        assert state(table) == before
        table = reloaded(table)
        assert state(table) == before
        table.answer(answer)
        assert state(table) == after, "the same action meets the same dice"
    events = table.journal.events[first:]
    texts = [event.text for event in events]
    broke = texts.index("Your strife passes your Composure.")
    assert [event.actor for event in events[:broke] if event.kind == "check"] == ["Ren"]
    assert next(event.actor for event in events[broke:] if event.kind == "check") == "Jun"
    assert not any("Jun" in text and "wound" in text for text in texts[:broke]), (
        "the blow comes before the Strike lands"
    )
    assert "critical" in kinds
    table.close()


def test_undo_reaches_back_through_scenes_and_then_says_it_cannot():
    with Table.new(store(), Setup(seed=2)) as table:
        states = []
        for _ in range(25):
            states.append(state(table))
            table.say("")
        for earlier in reversed(states):
            table.say("/undo")
            assert state(table) == earlier
        with pytest.raises(Refusal, match="nothing to undo"):
            table.undo()


def test_a_campaign_without_undo_stays_without_it():
    table = Table.new(store(), Setup(seed=2, undo=False))
    table.say("")
    with reloaded(table) as table, pytest.raises(Refusal, match="without undo"):
        table.undo()


def test_an_answer_that_no_longer_fits_is_asked_again():
    table = Table.new(store(), Setup(seed=3))
    table.say("1")
    before = state(table)
    table.say("")
    replies = table.driver.checkpoints[-1].replies
    replies[1] = Reply("no-such-kind", *msgspec.structs.astuple(replies[1])[1:])
    table.campaign.write(table._present())
    with reloaded(table) as table:
        assert DRIFTED in [event.text for event in table.opening]
        assert state(table) == before


@pytest.mark.parametrize(
    "typed",
    [
        "99",
        "0",
        "1 earth",
        "1 air water",
        "1 void-point void-point",
        "/undoo",
        "fly to the moon",
        "x" * 3000,
        "[/]",
    ],
)
def test_a_wrong_answer_changes_nothing(typed):
    with Table.new(store(), Setup(seed=1)) as table:
        before = state(table)
        with pytest.raises(Refusal):
            table.say(typed)
        assert state(table) == before


@pytest.mark.parametrize(
    "typed", ["5", " 5. ", "WHISTLE", "whistle the rest of the tune", "I wistle the rest of the tune"]
)
def test_a_choice_can_be_typed_in_several_ways(typed):
    with Table.new(None, Setup(seed=1)) as table:
        table.say(typed)
        assert table.game.world.progress.taken == ["landing/whistle"]


def test_a_full_disk_refuses_the_answer_and_play_goes_on_afterward(monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    table = Table.new(store(), Setup(seed=1))
    table.say("")
    before = state(table)
    with monkeypatch.context() as patch, pytest.raises(SaveError):
        patch.setattr(os, "fsync", full)
        table.say("")
    assert state(table) == before
    table.say("")
    after = state(table)
    with reloaded(table) as table:
        assert state(table) == after


def test_advice_and_explanations_move_no_dice():
    curious, plain = Table.new(None, Setup(seed=4)), Table.new(None, Setup(seed=4))
    pick = random.Random(4)
    while plain.prompt:
        curious.say(pick.choice(["/why", "/look", "/sheet", "/recap", "/clues", "/help"]))
        assert curious.say("").events == plain.say("").events


def test_undoing_into_the_staredown_leaves_no_turn_under_way():
    table = Table.new(None, Setup(arena="duel/bridge", seed=2))
    while table.prompt.kind != "action":
        table.say("")
    assert table.game.turn
    while table.prompt.kind != "staredown":
        table.undo()
    assert table.game.turn is None
