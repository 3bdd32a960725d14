from collections import Counter
from typing import get_args

import pytest

from content.catalogue import catalogue
from engine.character.creation.draft import Draft, random_hero
from engine.character.creation.interview import Reply, Terms
from engine.character.creation.naming import draw_name, given_names
from engine.flow.decision import Refusal
from engine.terms import Duty, Longing
from tests.heroes import source
from tests.heroes.kit import check_draft, draft_of, prove, reread, same, seed_rolling

HIDA = {"clan": "crab", "family": "hida", "school": "hida-defender"}


def test_random_heroes_are_legal_and_survive_a_file(tmp_path):
    heroes = [prove(seed, tmp_path) for seed in range(240)]
    assert {hero.school for hero in heroes} == set(source.SCHOOLS)
    assert {hero.rank for hero in heroes} == {1, 2, 3, 4, 5, 6}
    assert len({hero.past["heritage"] for hero in heroes}) == 10


@pytest.mark.parametrize("family", source.FAMILIES)
def test_each_family_gives_what_the_book_says(family):
    check_draft(draft_of(clan=source.FAMILIES[family][0], family=family))


@pytest.mark.parametrize("name", source.HERITAGE)
def test_each_result_of_the_heritage_table(name):
    roll, *_, table = source.HERITAGE[name]
    for second in {1, *table, *(highest + 1 for highest in table if highest < 10)}:
        check_draft(draft_of(seed_rolling(roll, second), heritage=name))


@pytest.mark.parametrize(
    "cheat",
    [
        lambda hero: hero.rings.update(void=hero.rings["void"] + 1),
        lambda hero: hero.skills.update(games=3),
        lambda hero: hero.abilities.append("heartpiercing-strike"),
        lambda hero: hero.gear.pop(0),
        lambda hero: setattr(hero, "honor", hero.honor + 1),
        lambda hero: setattr(hero, "rank", 2),
    ],
)
def test_the_independent_check_catches_a_cheat(cheat):
    draft = draft_of(**HIDA)
    cheat(draft.hero)
    with pytest.raises(AssertionError):
        check_draft(draft)


def test_a_ring_past_three_moves_to_another():
    draft = draft_of(until="ring-overflow", **HIDA)  # Crab, Hida and the school each give Earth.
    assert [choice.id for choice in draft.question.choices] == ["air", "fire", "water", "void"]
    draft.answer(Reply("void"))
    assert draft.hero.rings == {"air": 1, "earth": 3, "fire": 1, "water": 2, "void": 2}


def test_a_skill_past_three_moves_to_another():
    draft = draft_of(
        until="skill-overflow", clan="phoenix", family="isawa", school="isawa-elementalist",
        school_skill="theology", legacy="burden", mentor_skill="theology",
    )  # fmt: skip
    draft.answer(Reply("games"))
    assert (draft.hero.skills["theology"], draft.hero.skills["games"]) == (3, 1)


def test_going_back_restores_each_sheet_and_a_preview_changes_nothing():
    draft, sheets = Draft(catalogue(), Terms(5)), []
    while draft.question:
        sheets.append((draft.question.prompt, repr(draft.hero)))
        foreseen = draft.preview(reply := draft.suggested)
        assert repr(draft.hero) == sheets[-1][1]
        draft.answer(reply)
        same(draft.hero, foreseen)
    assert {question.number for question, _ in draft.answers} == set(range(1, 23))
    for sheet in reversed(sheets):
        draft.back()
        assert (draft.question.prompt, repr(draft.hero)) == sheet
    with pytest.raises(Refusal, match="first question"):
        draft.back()


def test_typed_answers_are_kept_as_typed(tmp_path):
    hero = draft_of(
        **HIDA, lord="Lady {a} [b]", giri="To mind the {lord} eels.", duty="stewardship", ninjo="to see the sea",
        longing="freedom", dear="Mo", role="your accountant", their_pronouns="he", tell='He says "oh".',
        distinction="Eel Sense", own_ring="water", own_type="spiritual", own_tag=["water", "animals"],
        pronouns="they", name="Hida Ünagi",
    ).hero  # fmt: skip
    assert (hero.name, hero.id, hero.lord, hero.tell) == (
        "Hida Ünagi",
        "hida-unagi",
        "Lady {a} [b]",
        'He says "oh".',
    )
    assert (hero.facts["giri"], hero.duty, hero.longing) == (
        "to mind the {lord} eels",
        "stewardship",
        "freedom",
    )
    assert (hero.dear.name, hero.dear.role, hero.dear.pronouns) == ("Mo", "your accountant", "he")
    (own,) = hero.own.values()
    assert (own.name, own.kind, own.ring, own.tags) == (
        "Eel Sense",
        "distinction",
        "water",
        ("water", "animals"),
    )
    same(hero, reread(hero, tmp_path))


@pytest.mark.parametrize(
    ("question", "typed", "message"),
    [
        ("clan", "8", "1 to 7"),
        ("clan", "scorpoin", "Did you mean 'Scorpion'"),
        ("name", "x" * 41, "room for 40"),
    ],
)
def test_a_bad_answer_is_refused_and_changes_nothing(question, typed, message):
    draft = draft_of(until=question)
    before = draft.replies
    with pytest.raises(Refusal, match=message):
        draft.answer(draft.read(typed))
    assert (draft.replies, draft.question.id) == (before, question)


@pytest.mark.parametrize("school", source.SCHOOLS)
def test_a_random_hero_is_coherent(school):
    abilities, chief = catalogue().abilities, catalogue().schools[school].best_skills[0]
    for seed in range(6):
        hero = random_hero(catalogue(), seed, school=school)
        group = "monk" if hero.family == "togashi" else hero.clan
        assert hero.name.split()[1] in given_names(catalogue(), group, hero.pronouns)
        assert (
            len({name.split()[-1] for name in (hero.name, hero.lord, hero.dear.name, hero.mentor.name)}) == 4
        )
        traits = [abilities[name] for name in hero.abilities if name != "blessed-lineage"]
        boons = {tag for each in traits if each.kind in ("distinction", "passion") for tag in each.tags}
        assert not any(each.tags & boons for each in traits if each.kind in ("adversity", "anxiety"))
        assert not any("scar" in each.types or each.kind == "maho" for each in traits)
        assert hero.skills[chief] >= 1 and hero.xp <= 2


def test_the_same_seed_makes_the_same_hero():
    same(random_hero(catalogue(), 7, 3), random_hero(catalogue(), 7, 3))
    assert len({random_hero(catalogue(), seed).name for seed in range(20)}) > 17


def test_every_theme_has_at_least_three_lines():
    lives = catalogue().lives
    duties, longings = (
        Counter(line.duty for line in lives["giri"]),
        Counter(line.longing for line in lives["ninjo"]),
    )
    assert min(duties[duty] for duty in get_args(Duty)) >= 3
    assert min(longings[longing] for longing in get_args(Longing)) >= 3


def test_names_for_a_story():
    assert " " not in draw_name(catalogue(), 5, "commoner", "she")
    assert draw_name(catalogue(), 5, "lion", "he").split()[0] in ("Akodo", "Ikoma", "Kitsu", "Matsu")
    *taken, last = given_names(catalogue(), "monk", "she")
    assert draw_name(catalogue(), 0, "monk", "she", taken=taken) == last
