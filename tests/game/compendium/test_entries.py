import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from content.catalogue import catalogue
from engine.checks.moves import Move
from engine.flow.decision import Refusal
from engine.terms import APPROACHES, CONDITIONS, GROUP_OF, RINGS
from game import tour
from game.compendium import compendium, keeping, pointers, reading
from game.compendium.binding import bind
from game.compendium.written import written
from scenes import bots


def found(topic):
    return compendium().look_up(topic).key


def test_everything_in_the_catalogue_has_an_entry():
    known, book = catalogue(), compendium()
    assert [name for name in known.abilities if f"ability:{name}" not in book.covers] == []
    assert [name for name in known.gear if f"item:{name}" not in book.covers] == []
    shelves = {
        "school": known.schools, "clan": known.clans, "family": known.families, "demeanor": known.demeanors,
        "profile": known.profiles, "template": known.templates, "army": known.armies, "heritage": known.heritage,
        "skill": GROUP_OF, "ring": RINGS, "stance": RINGS, "condition": CONDITIONS,
        "approach": [name.lower() for by_ring in APPROACHES.values() for name in by_ring.values()],
    }  # fmt: skip
    assert [
        (kind, name)
        for kind, names in shelves.items()
        for name in names
        if f"{kind}/{name}" not in book.entries
    ] == []


@pytest.mark.parametrize(
    ("kind", "number"),
    [
        ("techniques", 154), ("kata", 24), ("Kiho", 20), ("invocation", 59), ("rituals", 4), ("shūji", 42), ("maho", 5),
        ("schools", 14), ("school abilities", 28), ("clans", 7), ("families", 29), ("skills", 24), ("approaches", 25),
    ],
)  # fmt: skip
def test_the_lists_are_as_long_as_the_books(kind, number):
    assert len(compendium().listing(kind)) == number


def test_every_entry_has_words_and_can_be_reached_by_what_a_link_calls_it():
    book = compendium()
    for entry in book.entries.values():
        assert entry.text.strip() and not re.search(r"[{}]", entry.text + entry.facts), entry.key
        assert book.named(f"{entry.id} {entry.kind}") is entry or book.named(entry.key) is entry
    for entry in book.lists:
        for name, other in zip(reading.link_names(book, entry), book.related(entry), strict=True):
            assert book.named(name).name == other.name


def test_every_list_that_a_written_entry_names_exists():
    lists = {entry.id for entry in compendium().lists}
    assert {source.lists for _, source in written()} - lists == {""}


@pytest.mark.parametrize(
    ("topic", "key"),
    [
        ("ninjo", "rule/ninjo"), ("NINJŌ", "rule/ninjo"), ("void points", "rule/void-point"), ("stress", "rule/strife"),
        ("Chi Protection", "kiho/ki-protection"), ("lord hidas grip", "kata/lord-hidas-grip"), ("crit", "rule/critical-strike"),
        ("iajutsu", "kata/iaijutsu"), ("compsoure", "term/composure"), ("razor edged", "quality/razor-edged"),
        ("Martial Arts [Melee]", "skill/melee"), ("courtesy", "skill/courtesy"), ("Courtesy (tenet)", "tenet/courtesy"),
        ("fire", "ring/fire"), ("fire stance", "stance/fire"), ("pony", "item/pony"), ("crimson leaves", "kata/crimson-leaves-strike"),
        ("honour", "rule/honor"), ("strike", "action/strike"), ("the crab clan", "clan/crab"),
    ],
)  # fmt: skip
def test_a_topic_is_found_however_it_is_typed(topic, key):
    assert found(topic) == key


def test_a_topic_that_could_be_several_is_refused_with_suggestions():
    with pytest.raises(Refusal, match=r"Did you mean .*'Striking as (Air|Earth|Fire)'"):
        found("striking as")


@settings(max_examples=40, deadline=None, derandomize=True)
@given(st.text(max_size=200))
def test_any_topic_is_answered_or_refused(topic):
    book = compendium()
    assert all(entry.key in book.entries for entry in book.search(topic))
    try:
        assert book.look_up(topic).key in book.entries
    except Refusal as refusal:
        assert "There is no rule" in str(refusal)


def test_a_search_puts_names_before_mentions():
    keys = [entry.key for entry in compendium().search("parry")]
    assert keys[0] == "rule/parry"
    assert "rule/critical-strike" in keys


def test_numbers_come_from_the_engine(monkeypatch):
    assert "from 1 to 8" in compendium().look_up("tn").text
    monkeypatch.setattr("engine.checks.check.HIGHEST_TN", 11)
    assert "from 1 to 11" in next(entry.text for entry in bind().entries if entry.key == "rule/tn")


def test_what_is_ours_is_marked():
    book = compendium()
    assert [book.look_up(name).ours for name in ("katana", "strike", "medicine kit", "ogre")] == [
        False,
        False,
        True,
        True,
    ]


def test_the_kept_copy_is_used_only_while_it_is_whole_and_current(tmp_path, monkeypatch):
    monkeypatch.setenv("FIVERINGS_HOME", str(tmp_path))
    whole, path = keeping.pages(), tmp_path / "compendium.cache"
    kept = path.read_bytes()
    path.write_bytes(kept.replace(b"The long sword", b"The kept sword"))
    assert keeping.pages() != whole
    for spoiled in (kept[:999], kept.replace(whole.stamp.encode(), b"old").replace(b"The long", b"The old")):
        path.write_bytes(spoiled)
        assert keeping.pages() == whole
    monkeypatch.setenv("FIVERINGS_HOME", str(path / "not-a-folder"))
    assert keeping.pages() == whole


class Enough(Exception):
    pass


def unexplained(seed, most=250):
    """What one game offers that has no entry, or whose entry has another TN."""
    game, bot, missing, asked = tour.stop(seed), bots.random_bot(seed), set(), 0

    def answer(game, decision):
        nonlocal asked
        for option in decision.options:
            entry = pointers.for_option_itself(game, decision, option)
            if not entry and (isinstance(option, Move) or decision.kind == "spend"):
                missing.add(f"{decision.kind}: {option.id}")
            elif not pointers.for_option(game, decision, option, option.ways[0].id if option.ways else ""):
                missing.add(f"a {decision.kind} decision")
            tn = entry and entry.kind == "action" and re.search(r"TN (\d)", entry.facts)
            if tn and option.attempt and option.attempt.tn != int(tn[1]):
                missing.add(f"{option.id} is TN {option.attempt.tn}")
        if (asked := asked + 1) > most:
            raise Enough
        return bot(game, decision)

    with pytest.raises(Enough):
        bots.play(game, answer)
        raise Enough
    return missing


@pytest.mark.parametrize("seed", range(len(tour.STOPS)))
def test_every_ability_item_action_and_spend_that_bots_are_offered_has_an_entry(seed):
    assert unexplained(seed) == set()
