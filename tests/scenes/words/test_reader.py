import json
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from content.catalogue import catalogue
from engine.terms import APPROACHES, GROUP_OF, Tag
from game.cli import main
from scenes.words.lexicon import lexicon_of
from scenes.words.reader import read
from scenes.words.sentence import Sentence
from tests.scenes.words.accuracy import accuracy, skills_for

HERE = Path(__file__).parent


def readings(text):
    return read(Sentence(lexicon_of(catalogue()), text))


@pytest.mark.parametrize("name", ["tuning", "kept-back", "held-out"])
def test_the_reader_meets_its_goal(name):
    found = accuracy(HERE / f"{name}.toml")
    assert found.first >= 0.75
    assert found.top_three >= 0.92


@pytest.mark.parametrize(
    ("text", "skill"),
    [
        ("I bow and ask after her father's health", "courtesy"),
        ("I string my bow", "ranged"),
        ("how long has he been dead?", "medicine"),
        ("I presuade the stewrad", "courtesy"),
        ("meditaet", "meditation"),
        ("we swam the moat", "fitness"),
        ("order the men to dig a ditch", "command"),
        ("forge a sword", "smithing"),
        ("forge a permit", "skulduggery"),
        ("PLAY SHŌGI", "games"),
    ],
)
def test_words_are_read_in_their_setting_and_however_they_are_spelled(text, skill):
    assert skills_for(text)[0] == skill


@pytest.mark.parametrize(
    ("text", "approach"),
    [
        ("repair the armor", "Restore"),
        ("compose a new poem", "Invent"),
        ("lie to the guard", "Trick"),
        ("remind him of his oath", "Reason"),
        ("recall the law on tolls", "Recall"),
        ("smash the door", "Overwhelm"),
        ("lift the beam", "Withstand"),
        ("pick his pocket", "Con"),
        ("barter for rice", "Exchange"),
        ("live off the land", "Subsist"),
    ],
)
def test_the_approach_is_the_one_that_the_source_gives_the_deed(text, approach):
    assert readings(text)[0].approach == approach


def test_every_tag_in_the_lexicon_is_one_of_the_games():
    assert set(catalogue().words["tags"]) <= set(Tag.__args__)


def test_suggest_prints_a_list_best_first(capsys):
    assert main(["suggest", "slip past the guards", "--json"]) == 0
    found = json.loads(capsys.readouterr().out)
    assert {found[0]["skill"], found[1]["skill"]} == {"fitness", "skulduggery"}
    for each in found:
        assert list(each) == ["skill", "ring", "approach"]
        assert each["approach"] == APPROACHES[GROUP_OF[each["skill"]]][each["ring"]]


def test_suggest_guesses_nothing_from_nonsense_and_refuses_silence(capsys):
    assert main(["suggest", "qqq zzz", "--json"]) == 0
    assert capsys.readouterr().out == "[]\n"
    assert main(["suggest", " "]) == 1


@settings(max_examples=100, derandomize=True, deadline=None)
@given(st.text(max_size=60))
def test_any_text_can_be_read(text):
    scores = [reading.score for reading in readings(text)]
    assert scores == sorted(scores, reverse=True)


def test_every_word_in_the_lists_is_found_by_its_stem():
    lexicon = lexicon_of(catalogue())
    assert [word for word in lexicon._firsts if not lexicon.terms(lexicon.stem(word))] == []
