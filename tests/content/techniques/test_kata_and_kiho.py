"""What holds for the two families as a whole."""

from collections import Counter
from random import Random

import pytest

from engine.character.strife import gain_strife
from engine.story.time import pass_nights
from game.setup import Setup, build
from scenes import tactics
from scenes.bots import play, random_bot
from tests.content.techniques.dojo import activate, asked, dice, monk, obstacle, one_fight, severities
from tests.kit import Part, catalogue, duel, narrative, rival, samurai, skirmish
from tests.reloading import reloading_changes_nothing
from tests.stories import choices, choose

KATA, KIHO = ([a.id for a in catalogue().abilities.values() if a.kind == kind] for kind in ("kata", "kiho"))
# Rank, TN and skill, from the book.
BOOK = {
    "earth": {"earth-needs-no-eyes": (1, 3, "meditation"), "earthen-fist": (1, 3, "unarmed"), "grasp-the-earth-dragon": (3, 5, "meditation"), "way-of-the-earthquake": (2, 4, "unarmed")},
    "air": {"air-fist": (1, 3, "unarmed"), "riding-the-clouds": (2, 4, "meditation"), "the-great-silence": (1, 3, "command"), "way-of-the-willow": (3, 5, "unarmed")},
    "fire": {"breaking-blow": (1, 3, "unarmed"), "channel-the-fire-dragon": (2, 4, "unarmed"), "flame-fist": (1, 3, "unarmed"), "way-of-the-falling-star": (3, 5, "unarmed")},
    "water": {"freezing-the-lifeblood": (2, 4, "unarmed"), "ki-protection": (1, 3, "medicine"), "ride-the-water-dragon": (3, 5, "meditation"), "water-fist": (1, 3, "unarmed")},
    "void": {"death-touch": (4, 5, "unarmed"), "still-the-elements": (3, 4, "meditation"), "touch-the-void-dragon": (5, 6, "meditation"), "way-of-the-edgeless-blade": (5, 6, "unarmed")},
}  # fmt: skip


def test_there_are_as_many_of_each_rank_as_the_book_has():
    assert Counter(catalogue().abilities[name].rank for name in KATA) == {1: 7, 2: 9, 3: 4, 4: 3, 5: 1}
    assert set(KIHO) == {name for names in BOOK.values() for name in names}


@pytest.mark.parametrize(("ring", "name"), [(ring, name) for ring, names in BOOK.items() for name in names])
def test_a_failed_kiho_has_no_burst_but_is_active_and_cannot_be_activated_again(ring, name):
    fight = skirmish(monk(name, wounds=1), rival("foe"))
    (move,) = (move for move in fight.moves("monk").values() if move.action == name)
    check = move.check(ring)
    assert (catalogue().abilities[name].rank, check.tns[0], check.skill) == BOOK[ring][name]
    assert [way.id for way in move.ways] == [ring]
    fight.act("monk", move.id, ring, dice(2))
    assert [effect.id for effect in fight["monk"].effects] == [name]
    assert (fight["foe"].effects, fight["foe"].wounds, fight["monk"].wounds) == ([], 0, 1)
    assert all(move.action != name for move in fight.moves("monk").values())


def test_one_kiho_ends_another():
    fight = skirmish(monk("earthen-fist", "flame-fist"), rival("foe"))
    fight.act("monk", "earthen-fist:foe", "earth")
    assert "ends Earthen Fist" in fight.moves("monk")["flame-fist:foe"].note
    fight.act("monk", "flame-fist:foe", "fire")
    assert [effect.id for effect in fight["monk"].effects] == ["flame-fist"]
    assert fight.moves("monk")["strike:foe"].blow(None).damage.total == 3
    assert "earthen-fist:foe" in fight.moves("monk")


def test_a_kiho_outlasts_the_scene_but_not_a_nights_sleep():
    scene = narrative(monk("earth-needs-no-eyes"))
    scene.act("monk", "earth-needs-no-eyes", "earth")
    scene.end_scene()
    assert scene.stat("monk", "vigilance") == 3 + 3
    scene.run(pass_nights(scene.game, 1))
    assert scene.stat("monk", "vigilance") == 3


def test_a_kiho_has_deadliness_eight():
    fight = skirmish(monk("air-fist"), rival("foe", wounds=12))
    fight.act("monk", "air-fist:foe", "air", dice(3))
    assert severities(fight) == [8]


def test_an_enhancement_can_be_set_to_always_or_never():
    for habit, wounds in ((True, 0), (False, 3)):
        hurt = monk("ki-protection", void_points=1, wounds=3, habits={"ki-protection": habit})
        fight = activate(skirmish(hurt, rival("foe")), "monk", "ki-protection")
        fight.act("monk", "hold")
        assert (fight["monk"].wounds, asked(fight, "reaction")) == (wounds, [])


@pytest.mark.parametrize(
    ("name", "tag"),
    [
        ("earth-needs-no-eyes", "darkness"), ("earth-needs-no-eyes", "tracking"), ("riding-the-clouds", "climbing"),
        ("the-great-silence", "stealth"), ("breaking-blow", "strength"), ("ki-protection", "healing"),
        ("ride-the-water-dragon", "spirits"),
    ],
)  # fmt: skip
def test_a_kiho_passes_an_obstacle_in_a_story(name, tag):
    master = monk(name, earth=5, air=5, fire=5, water=5)
    assert f"{name}:try" not in choices(narrative(master, choices=(obstacle("poetry"),)))
    scene = narrative(master, choices=(obstacle(tag, tn=6),))
    choose(scene, f"{name}:try", dice(5))
    assert "past" in scene.game.world.progress.flags
    assert scene.has("monk", name)
    assert choices(scene) == {}


def master_in_a_crowd():
    return skirmish(
        monk(*KATA, *KIHO, gear=("katana", "wakizashi"), rank=6), [rival(name) for name in "abcde"]
    )


def test_a_masters_menu_lists_each_technique_once_and_can_be_aimed():
    fight = master_in_a_crowd()
    used = Counter(move.action for move in fight.moves("monk").values() if move.action in (*KATA, *KIHO))
    assert set(used.values()) == {1}
    assert len([name for name in used if name in KIHO]) == 4
    fight.act("monk", [("aim", "d"), "iaijutsu:d"], roll=dice(2))
    assert fight["d"].wounds == 5


def test_a_masters_other_kiho_are_one_menu_deeper():
    fight = master_in_a_crowd()
    fight.act("monk", [("more-kiho", ""), "way-of-the-willow"], "air")
    assert {option.action for option in asked(fight, "action")[1].options} == {*KIHO, "back"} - {
        "ki-protection"
    }
    assert fight.has("monk", "way-of-the-willow")


def test_a_few_techniques_are_listed_against_every_foe():
    moves = skirmish(monk("flame-fist", "air-fist"), [rival(name) for name in "abc"]).moves("monk")
    assert {f"{name}:{foe}" for name in ("flame-fist", "air-fist") for foe in "abc"} <= set(moves)
    assert "aim" not in moves


ARMS = (("katana", "wakizashi"), ("naginata",), ("tetsubo",), ("yumi", "knife"), ("bo",), ())


def bout(kind, seed):
    """Two heroes and two adversaries, each with a handful of techniques, and minions besides."""
    random = Random(seed)

    def techniques():
        return random.sample(KATA, 7) + random.sample(KIHO, random.choice((2, 9)))

    heroes = [
        samurai(name, *techniques(), gear=random.choice(ARMS), rank=4, earth=4, void=4, unarmed=4)
        for name in ("ren", "jun")
    ]
    cast = {
        name: Part(name.title(), "ronin", templates=("veteran",), abilities=tuple(techniques()))
        for name in ("goro", "saya")
    }
    foes = (*cast, "bandit", "ashigaru")[: 1 if kind == "duel" else 4]
    game = one_fight(kind, heroes, cast, foes, seed)
    for who in game.world.characters.values():
        who.void_points = who.rings["void"]
    return game


@pytest.mark.parametrize("kind", ["skirmish", "duel"])
@pytest.mark.parametrize("seed", range(6))
def test_fights_between_holders_end_and_break_no_invariant(kind, seed):
    for bots in ((tactics.answer,) * 2, (random_bot(seed, stubborn=True), random_bot(-seed, stubborn=True))):
        game = bout(kind, seed)
        play(game, *bots, checked=True)
        assert game.world.ended


@pytest.mark.parametrize("seed", range(2))
def test_a_fight_reloaded_after_every_answer_goes_the_same_way(seed):
    reloading_changes_nothing(lambda: bout("skirmish", seed), seed)


@pytest.mark.parametrize(
    "setup", [Setup(seed=1), Setup(arena="intrigue", seed=2), Setup(arena="battle", seed=3)]
)
def test_a_master_plays_a_story_an_intrigue_and_a_battle_to_the_end(setup):
    for bot in (tactics.answer, random_bot(4, stubborn=True)):
        game = build(setup)
        game.hero.abilities += [name for name in (*KATA, *KIHO) if name not in game.hero.abilities]
        play(game, bot, checked=True)
        assert game.world.ended


def test_a_kiho_can_be_the_finishing_blow():
    fight = duel(monk("air-fist"), rival("foe", strife=12), weapon="")
    fight["monk"].stance = "air"
    fight.run(gain_strife(fight.game, fight["foe"], 1, "doubt"), dice(3), interrupt="air-fist:foe")
    assert (severities(fight), fight.has("monk", "air-fist")) == ([2 * 8], True)
