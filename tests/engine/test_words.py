import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from content.files import ROOT, read
from engine.record import each
from engine.words import count, fill, listed, paragraphs, parse
from tests.kit import samurai

LINE = "{a} {a:draw} {a.their} {a.weapon}. {a.s} foe sees {a.them} steady {a.themself}, and {a.they} knew it."


def person(name="Doji Aki", **fields):
    who = samurai("aki", **fields)
    who.name = name
    return who


@pytest.mark.parametrize(
    ("who", "line"),
    [
        (person(you=True), "You draw your katana. Your foe sees you steady yourself, and you knew it."),
        (
            person(pronouns="she"),
            "Doji Aki draws her katana. Doji Aki's foe sees her steady herself, and she knew it.",
        ),
        (
            person("Bandit", common=True, pronouns="he"),
            "The bandit draws his katana. The bandit's foe sees him steady himself, and he knew it.",
        ),
    ],
)
def test_a_line_reads_for_you_for_a_name_and_for_a_description(who, line):
    assert fill(LINE, {"a": who}) == line


def test_in_speech_a_lone_hero_is_named():
    assert fill("{a} {a:are} late.", {"a": person(you=True)}, address=False) == "Doji Aki is late."


@pytest.mark.parametrize(
    ("verb", "third"),
    [
        ("are", "is"),
        ("have", "has"),
        ("do", "does"),
        ("go", "goes"),
        ("miss", "misses"),
        ("catch", "catches"),
        ("try", "tries"),
        ("stay", "stays"),
    ],
)
def test_verbs_agree(verb, third):
    assert fill(f"so {{a:{verb}}}", {"a": person()}) == f"so {third}"


def test_a_slot_is_capitalised_where_a_sentence_opens_or_where_it_asks_to_be():
    assert (
        fill("{w}, {w}? {w}! {w}\n{w}: “{a.Their}”", {"w": "no", "a": person()})
        == "No, no? No! No\nNo: “Their”"
    )


def test_the_parts_of_a_name():
    assert fill("of {a.family}, {a.given}, {a.clan}", {"a": person(clan="crane")}) == "of Doji, Aki, Crane"


@given(st.text(min_size=1) | st.sampled_from(["{b}", "{a:run}", "[/]", "\\1", "Shinjō Françoise 鶴"]))
def test_a_name_is_never_read_as_a_template(name):
    assert fill("to {a} and {w}", {"a": person(name), "w": name}) == f"to {name} and {name}"


def test_counts_lists_and_paragraphs():
    assert [count(1, "wound"), count(0, "wound"), count(2, "die", "dice")] == [
        "1 wound",
        "0 wounds",
        "2 dice",
    ]
    assert [listed(list("abc"[:size])) for size in range(4)] == ["", "a", "a and b", "a, b and c"]
    assert paragraphs("\nOne\n  line.\n \nTwo.\n") == ["One line.", "Two."]


@pytest.mark.parametrize("table", ["blows", "conflict"])
def test_the_lines_of_a_fight_read_with_you_on_either_side(table):
    you, other = person(you=True), person("Bandit", common=True)
    for key, lines in read(ROOT / "phrases" / f"{table}.toml").items():
        for line in each(lines):
            for a, b in ((you, other), (other, you)):
                text = fill(line, {slot.name: "word" for slot in parse(line)[0]} | {"a": a, "b": b})
                assert not re.search(
                    r"[{}]|\b[Yy]ou (is|has|was|does)\b|bandit (are|have|were|do)\b", text
                ), text
            if key.startswith(("hit", "staggered", "injured")):
                assert line.endswith(".") and ":" not in re.sub(r"\{.*?\}", "", line), (
                    "its result follows a colon"
                )
