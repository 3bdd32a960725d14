"""What counts as an ability being offered, and the tour that tries them all."""

import json

import msgspec
import pytest

from engine.flow.record import Answer
from engine.story.script import Choice, Outcome, Trial
from game import tour
from game.cli import main
from scenes import tactics
from scenes.bots import explorer, play
from scenes.loop import new_game
from scenes.offers import KINDS
from scenes.simulation import Tally
from tests.kit import OVER, Ending, Part, Scene, Script, catalogue, samurai


def never_offered(ability, *tags, choose="try", roll=(), target="", **numbers):
    """One story choice with a check, and one without."""
    trial = Trial("courtesy", "water", 2, target, tags)
    choices = (
        Choice("try", "Try", check=trial, success=OVER, failure=Outcome(ending="over")),
        Choice("go", "Go", result=OVER),
    )
    script = Script(
        "test", "Test", "", "here", {"here": Scene("narrative", "Here", "", cast=("goro",), choices=choices)},
        {"over": Ending("Over", "")}, cast={"goro": Part("Goro", "toll-captain", desire="tea")},
    )  # fmt: skip
    game = new_game(catalogue(), script, [samurai("aki", ability, **numbers)], seed=1)
    game.world.staged = [*roll, *["blank"] * 9]

    def bot(game, decision):
        if decision.kind == "action":
            return Answer((choose,), "water" if choose == "try" else "")
        return tactics.answer(game, decision)

    tally = Tally()
    tally.play(game, bot)
    return tally.report().never_offered


@pytest.mark.parametrize(
    ("ability", "tags", "occasion", "without"),
    [
        ("the-ladys-grace", (), {"strife": 5}, {}),  # An option,
        ("shallow-waters", (), {"roll": ["opportunity"], "target": "goro"}, {"target": "goro"}),  # a spend,
        ("speaking-in-silence", (), {"target": "goro", "choose": "go"}, {}),  # an extra, even if not taken,
        (
            "way-of-the-phoenix",
            (),
            {"roll": ["success", "success+strife"]},
            {"roll": ["success"] * 2},
        ),  # a question,
        (
            "kitsukis-method",
            ("investigate",),
            {},
            {"choose": "go"},
        ),  # and a number, but not in a mere preview.
    ],
)
def test_an_ability_is_offered_only_on_its_occasion(ability, tags, occasion, without):
    assert never_offered(ability, *tags, **occasion) == []
    assert never_offered(ability, *tags, **without) == [ability]


def test_watching_changes_neither_the_game_nor_the_shared_catalogue():
    handlers, plain, watched = catalogue().handlers, tour.stop(0), tour.stop(0)
    play(plain, explorer(0))
    Tally().play(watched, explorer(0))
    assert msgspec.json.encode(plain.world) == msgspec.json.encode(watched.world)
    assert catalogue().handlers is handlers is not watched.catalogue.handlers


def test_a_short_tour_sees_every_kind_of_conflict_and_accounts_for_every_ability(capsys):
    assert main(["simulate", "--tour", "--seed", "0", "--runs", "9", "--json"]) == 0
    report = json.loads(capsys.readouterr().out)
    assert sorted(report["conflicts"]) == ["battle", "duel", "intrigue", "skirmish"]
    assert report["offered"] + len(report["never_offered"]) == sum(
        ability.kind in KINDS for ability in catalogue().abilities.values()
    )
    assert report["offered"] > 30


def test_a_tour_takes_no_heroes(capsys):
    assert main(["simulate", "--tour", "--hero", "kakita-ren"]) == 1
    assert "--hero" in capsys.readouterr().err
