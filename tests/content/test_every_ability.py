"""Nothing can be added to the lists of techniques and school abilities without a test of its own."""

import re
from collections import Counter
from pathlib import Path

from content.catalogue import catalogue
from scenes.offers import KINDS

COUNTS = {
    "school-ability": 14, "capstone": 14, "kata": 24, "kiho": 20, "invocation": 59, "ritual": 4, "shuji": 42, "maho": 5,
}  # fmt: skip
ABILITIES = [ability for ability in catalogue().abilities.values() if ability.kind in KINDS]


def untested(ids, tests):
    """A test belongs to the longest id that it is named for, so "rise-air" cannot vouch for a "rise"."""
    prefixes = {f"test_{name.replace('-', '_')}_": name for name in sorted(ids, key=len, reverse=True)}
    tested = {
        next((name for prefix, name in prefixes.items() if test.startswith(prefix)), None) for test in tests
    }
    return sorted(set(ids) - tested)


def test_there_are_as_many_of_each_kind_as_in_the_book():
    assert Counter(ability.kind for ability in ABILITIES) == COUNTS


def test_every_school_has_an_ability_and_a_capstone_of_its_own():
    schools = catalogue().schools.values()
    for kind, named in (
        ("school-ability", [s.ability for s in schools]),
        ("capstone", [s.capstone for s in schools]),
    ):
        assert sorted(named) == sorted(ability.id for ability in ABILITIES if ability.kind == kind)


def test_every_ability_has_a_test_named_for_it():
    sources = (path.read_text("utf-8") for path in Path(__file__).parents[1].rglob("test_*.py"))
    tests = [name for source in sources for name in re.findall(r"^def (test_\w+)", source, re.MULTILINE)]
    assert untested([ability.id for ability in ABILITIES], tests) == []


def test_a_longer_name_does_not_vouch_for_a_shorter():
    assert untested(["rise", "rise-air", "fall"], ["test_rise_air_summons", "test_fallen_leaves"]) == [
        "fall",
        "rise",
    ]
