"""The Night Nobody Slept: a mystery that is fair, and needs neither swords nor luck."""

from typing import get_args

import pytest

from content.catalogue import catalogue
from content.hero_files import ready_made
from content.stories import load_adventure
from engine.flow.record import Answer
from engine.record import each
from engine.story.walking import outcomes_in
from engine.terms import Duty, Longing
from game.setup import Setup, build
from scenes import tactics
from scenes.bots import play

ID = "night-nobody-slept"
SUSPECTS = ("lady", "doctor", "general", "envoy", "clerk")
REASONING = "monkeys/corpse why/seal doors/general north-room/oath"
CAREFUL = f"{REASONING} naming/general daughter/death"


@pytest.fixture(scope="module")
def script():
    return load_adventure(catalogue(), ID)


class Line:
    """A game in which these choices are taken as soon as they are open, and the suggestion otherwise."""

    def __init__(self, choices="", heroes=("kitsuki-noboru",), seed=1, *, rolls=True):
        self.wanted, self.rolls, self.events = choices.split(), rolls, []
        self.game = build(Setup(adventure=ID, heroes=tuple(heroes), seed=seed))
        play(self.game, self.answer, watch=self.events.extend)
        self.progress = self.game.world.progress
        self.told = " ".join(event.text for event in self.events)
        self.kinds = {event.scene for event in self.events if event.kind == "scene"}
        self.merit = self.game.script.endings[self.progress.ending].merit

    def answer(self, game, decision):
        legal = {option.id: option for option in decision.options if not option.disabled}
        names = [
            name.partition("/")[2] for name in self.wanted if name.startswith(f"{game.world.progress.scene}/")
        ]
        if not self.rolls:
            free = [choice for choice in game.scene.choices if choice.result]
            free.sort(key=lambda choice: -choice.advice)
            names += ["yield", *(choice.id for choice in free)]
            if game.scene.kind == "downtime":
                names += [name for name, option in legal.items() if not option.attempt][::-1]
        for name in names if decision.kind == "action" else ():
            if name in legal:
                return Answer((name,), tactics.advise(game, decision)[1].get(name, ""))
        return tactics.answer(game, decision)


def reaching(ending, choices, hero="doji-sayuri"):
    """The last argument turns on dice, so a line may take a few seeds."""
    lines = (Line(choices, [hero], seed) for seed in range(6))
    line = next((line for line in lines if line.progress.ending == ending), None)
    assert line, f"{choices!r} does not lead to {ending}"
    return line


def test_careful_play_solves_it_with_no_sword_drawn():
    line = reaching("own-hands", CAREFUL)
    assert line.kinds == {"narrative", "intrigue", "downtime"}
    assert line.game.role("general").dead
    assert not line.game.role("sute").dead
    assert len(line.progress.visited) >= 20
    assert sum(event.kind == "chapter" for event in line.events) == 3


def test_it_can_be_solved_without_winning_one_check_or_argument():
    line = Line(f"gallery/enough yard/fetch overruled/stake {CAREFUL}", rolls=False)
    rolled = {
        f"{name}/{choice.id}"
        for name, scene in line.game.script.scenes.items()
        for choice in scene.choices
        if choice.check
    }
    assert not rolled & set(line.progress.taken)
    assert not any(event.kind == "result" and event.source == "victory" for event in line.events)
    assert "exposed" in line.progress.flags
    assert not line.game.role("sute").dead


@pytest.mark.parametrize("proof", ["verse", "oath", "graves", "hour"])
def test_each_of_four_contradictions_brings_a_confession(proof):
    line = Line(f"doors/general north-room/{proof}")
    assert [name for name in line.progress.taken if name.startswith("north-room/")] == [f"north-room/{proof}"]
    assert "confession" in line.progress.clues


def test_the_right_door_with_two_bad_reasons_gets_nothing():
    line = Line("doors/general north-room/strength north-room/escort")
    assert "north-room" in line.progress.visited
    assert "confession" not in line.progress.clues


@pytest.mark.parametrize(
    "clues",
    [("ice", "scraped", "still"), ("two", "ash"), ("flower", "bare"), ("alone",), ("sons",)],
    ids=["how", "why", "the-verse", "the-alibi", "the-motive"],
)
def test_each_conclusion_can_be_reached_in_three_scenes(script, clues):
    scenes = {
        name
        for name, scene in script.scenes.items()
        for outcome, _ in outcomes_in(scene)
        if set(each(outcome.clue)) & set(clues)
    }
    assert len(scenes) >= 3


def test_the_suggestion_leans_toward_no_suspect(script):
    for scene in ("doors", "naming", "gallery"):
        advice = [choice.advice for choice in script.scenes[scene].choices if choice.id in SUSPECTS]
        assert len(advice) == len(SUSPECTS)
        assert len(set(advice)) == 1
    assert "confession" not in Line().progress.clues


@pytest.mark.parametrize(
    ("choices", "ending", "dead"),
    [
        ("", "no-name", set()),
        (f"{REASONING} confession/ridge", "over-the-ridge", {"general"}),
        ("prescription/sign hearing/heart", "old-heart", set()),
        (f"{CAREFUL} table/yield", "thaw", {"general"}),
        ("hearing/nothing", "clean-snow", {"sute"}),
        ("doors/lady naming/lady", "wrong-name", {"lady"}),
        ("naming/doctor", "wrong-name", {"doctor"}),
        ("naming/clerk", "wrong-name", {"clerk"}),
        ("naming/envoy", "grass", {"envoy"}),
    ],
)
def test_what_is_said_at_the_hearing_decides_who_dies(script, choices, ending, dead):
    line = reaching(ending, choices)
    assert {name for name in script.cast if line.game.role(name).dead} == {"arbiter", *dead}


@pytest.mark.parametrize(("choice", "scene"), [("yard", "duel"), ("champion", "duel-captain")])
def test_the_daughter_can_be_answered_with_steel(choice, scene):
    line = Line(f"naming/general daughter/{choice}", ["kakita-ren"])
    assert scene in line.progress.visited
    assert {"exposed", "withdrew"} & set(line.progress.flags)


def test_every_giri_and_ninjo_has_its_own_page(script):
    themes = [outcome.when for outcome in script.scenes["pages"].then if outcome.when]
    assert sorted(themes) == sorted(f"hero:{theme}" for theme in (*get_args(Duty), *get_args(Longing)))


def test_the_ending_remembers_which_page_was_taken():
    mine, lords = (Line(f"pages/{page}", ["kakita-ren"]) for page in ("mine", "lord"))
    assert "paper-maker" in mine.progress.visited
    assert "Kakita Haru is standing at the vat" in mine.told
    assert "paper-maker" not in lords.progress.visited
    assert "will never know that there was a page" in lords.told


@pytest.mark.parametrize("hero", ready_made())
def test_every_hero_can_reach_a_good_ending_alone(hero):
    assert any(Line(CAREFUL, [hero], seed).merit >= 1 for seed in range(6))


@pytest.mark.parametrize("size", [3, 5])
def test_a_party_plays_through_and_the_pages_are_its_first_heros(size):
    line = Line(CAREFUL, ["kakita-ren", "hida-tetsu", "doji-sayuri", "isawa-haruaki", "togashi-unsui"][:size])
    assert "exposed" in line.progress.flags
    assert "The other is headed Kakita Ren" in line.told
