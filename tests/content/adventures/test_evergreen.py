"""Evergreen, the sortie beyond the Wall."""

from contextlib import suppress
from typing import get_args

import pytest

from content.hero_files import ready_made
from content.supplements.taint.exposure import in_the_shadowlands, jade_days
from content.supplements.taint.kuni import the_damned
from content.supplements.taint.points import counted, points, rank
from content.supplements.taint.powers import HUNGER
from engine.character.conditions import kill
from engine.flow.decision import Refusal
from engine.flow.driver import Driver
from engine.flow.record import Answer
from engine.story.outcomes import apply
from engine.story.script import Outcome
from engine.terms import Duty, Longing
from game.setup import Setup, build
from scenes import tactics
from scenes.bots import play
from scenes.downtime import pastimes
from scenes.loop import step

PARTY = ("doji-sayuri", "hida-tetsu", "isawa-haruaki", "shosuro-oboro", "togashi-unsui")


def new(heroes=("kakita-ren",), seed=1):
    return build(Setup("evergreen", heroes, seed))


class Line:
    """Takes the named choices as soon as they are open, and the suggestion otherwise. A "!" makes its check fail."""

    def __init__(self, wanted="", heroes=("kakita-ren",), seed=1):
        self.game, self.wanted = new(heroes, seed), wanted.split()
        self.driver = Driver(self.game, step, tactics.answer, depth=0)
        self.events = self.driver.start()

    def answer(self, decision):
        world = self.game.world
        if decision.kind == "action":
            world.staged = []
            ready = {
                f"{world.progress.scene}/{each.id}": each for each in decision.options if not each.disabled
            }
            for name in self.wanted:
                if option := ready.get(name.lstrip("!")):
                    world.staged = ["blank" if name[0] == "!" else "success"] * 12 * bool(option.attempt)
                    best = max(option.ways, key=lambda way: decision.owner.rings[way.id], default=None)
                    return Answer((option.id,), best.id if best else "")
        return tactics.answer(self.game, decision)

    def until(self, scene=None):
        while (decision := self.driver.decision) and self.game.world.progress.scene != scene:
            self.events += self.driver.answer(self.answer(decision))
        assert scene in (None, self.game.world.progress.scene)
        return self.game

    @property
    def text(self):
        return " ".join(event.text for event in self.events)


@pytest.mark.parametrize("hero", ready_made())
def test_each_hero_alone_can_follow_the_suggestions_to_a_good_ending(hero):
    def merit(seed):
        play(game := new((hero,), seed), tactics.answer)
        progress = game.world.progress
        assert len(progress.visited) >= 20 and (progress.chapter == 4 or progress.ending == "death")
        return game.script.endings[progress.ending].merit

    assert any(merit(seed) >= 1 for seed in range(3))


@pytest.mark.parametrize("size", [3, 5])
def test_a_party_plays_through_and_the_voice_calls_the_first_hero(size):
    line = Line(heroes=PARTY[:size])
    game = line.until()
    assert game.world.progress.ending != "death"
    assert "Sayuri? Is that you?" in line.text and "Poor Sayuri." in line.text
    assert not any(hero.effect(in_the_shadowlands.id) for hero in game.heroes)


def test_a_pastime_in_the_buried_city_stays_indoors_and_no_letter_leaves_it():
    game = Line().until("burrow")
    assert game.phrase("rest") in game.catalogue.phrases["confined.rest"]
    letters = [move for move in pastimes(game).finish() if move.action == "letter"]
    assert letters and all(move.disabled for move in letters)


def test_a_companion_who_is_needed_survives_a_killing_blow():
    game = Line("kilns/fight").until("kiln-fight")
    with pytest.raises(StopIteration):
        kill(game, game["banzo"]).send(None)
    assert not game["banzo"].dead


@pytest.mark.parametrize(
    ("wanted", "ending"),
    [
        ("temple/bow jizo/first calling/stay sledge/tomoe", "everyone"),
        ("sledge/people", "seven"),
        ("sledge/people visit/deal", "cooks"),
        ("sledge/stone visit/quiet", "full-weight"),
        ("sledge/neither", "nothing-found"),
        ("sledge/people inquiry/yield trench/witness", "lime"),
        ("sledge/back", "strong-back"),
        ("sledge/back strong-back/rule", "death"),
    ],
)
def test_the_ending_follows_from_the_load_and_from_what_is_told(wanted, ending):
    assert Line(f"{wanted} gate/silence").until().world.progress.ending == ending


def test_a_lie_to_the_kuni_is_either_believed_or_death():
    wanted = "rope/accept sledge/people post/leave gate/silence drain/lie twelfth/kneel"
    endings = set()
    for seed in range(12):
        game = Line(wanted, seed=seed).until()
        endings.add(ending := game.world.progress.ending)
        assert (ending == "death") == bool(counted(game.hero, "found"))
        if {"death", "evergreen"} <= endings:
            return
    pytest.fail(f"only {endings}")


@pytest.mark.parametrize(("choice", "days"), [("keep", 6), ("sergeant", 6), ("share", 3), ("own", 0)])
def test_what_covering_the_porter_costs_in_jade(choice, days):
    """Seven were issued, and one night has passed."""
    game = Line(f"kilns/study kilns/sluice spring/dry green/{choice}").until("burrow")
    assert jade_days(game.hero) == days


def test_the_strong_back_brings_both_loads_home_and_damns_its_bearer():
    game = Line("sledge/back gate/silence").until()
    assert {"people", "stone"} <= {*game.world.progress.flags}
    assert rank(game.hero) >= 1 and HUNGER.keys() & {*game.hero.abilities} and game.hero.effect(the_damned.id)


def test_a_little_taint_honestly_told_is_only_tea():
    game = Line("rope/accept sledge/people gate/silence drain/tell").until("quarantine")
    assert points(game.hero) and counted(game.hero, "found") and not counted(game.hero, "accused")
    assert game.hero.item("tea-of-jade-petals")


def test_the_dead_who_are_left_whole_come_after_the_company():
    wanted = "paddy/pass !vigil/wrist sledge/people fever/sit wake/whole"
    assert {"followed", "sergeant"} <= {*Line(wanted).until("gate").world.progress.visited}


def test_the_voice_is_weighed_against_every_longing_and_every_duty():
    script = new().script
    asked = {outcome.when for outcome in script.scenes["calling"].then}
    assert {f"hero:{theme}" for theme in (*get_args(Longing), *get_args(Duty))} <= asked
    for ending in script.endings.values():
        remembered = str([outcome.when for outcome in ending.then])
        assert "went" in remembered and "stayed" in remembered


@pytest.mark.parametrize(
    ("words", "offered"), [("I stay silent", True), ("keep very quiet", True), ("be not silent", False)]
)
def test_a_choice_answers_to_its_other_phrases(words, offered):
    line = Line()
    line.until("night")
    with suppress(Refusal):
        line.driver.answer(Answer(words=words))
    asked = line.driver.decision
    assert (asked.kind == "reading" and asked.options[0].id == "still") == offered


def test_there_is_only_one_copy_of_the_commanders_order():
    game = new()
    for _ in range(2):
        with pytest.raises(StopIteration):
            apply(game, Outcome(give="order")).send(None)
    assert [item.id for item in game.hero.gear].count("order") == 1
