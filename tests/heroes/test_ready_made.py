import tomllib
from pathlib import Path

import pytest

from content.catalogue import catalogue
from content.hero_files import load_hero, ready_made
from content.hero_writing import hero_toml
from tests.heroes.kit import check_draft, draft_of
from tests.heroes.source import SCHOOLS

ANSWERS = tomllib.loads(Path(__file__).with_name("ready_made.toml").read_text("utf-8"))


def test_there_is_one_for_each_school():
    assert sorted(load_hero(catalogue(), name).school for name in ready_made()) == sorted(SCHOOLS)


@pytest.mark.parametrize("name", ready_made())
def test_each_is_built_by_the_twenty_questions(name):
    hero = load_hero(catalogue(), name)
    check_draft(draft_of(terms={"school": hero.school}, family=hero.family, **ANSWERS[name]), hero)
    assert hero.id == name and len(hero.past) == 11
    assert hero_toml(catalogue(), hero) == ready_made()[name].read_text("utf-8")
