"""What holds for invocations, rituals and maho as a whole."""

import re
from collections import Counter
from pathlib import Path
from random import Random

import msgspec
import pytest

from content.abilities.techniques.invocations.spell import Spell
from engine.checks.moves import perform
from engine.record import each
from engine.words import fill
from game.setup import Setup, build
from scenes import tactics
from scenes.bots import play, random_bot
from tests.content.techniques.dojo import obstacle, one_fight
from tests.content.techniques.invocations.shrine import cast, facing, offers, priest
from tests.kit import Part, battle, catalogue, intrigue, narrative, rival, samurai
from tests.reloading import reloading_changes_nothing
from tests.stories import choices

SPELLS = [ability for ability in catalogue().abilities.values() if isinstance(ability, Spell)]
IDS = [spell.id for spell in SPELLS]
INVOCATIONS = [spell.id for spell in SPELLS if spell.kind == "invocation"]
KIT = ("wakizashi", "sanctified-robes", "salt", "incense", "jade-dust", "pearl")


def those(having):
    return pytest.mark.parametrize(
        "spell", [spell for spell in SPELLS if having(spell)], ids=lambda spell: spell.id
    )


def test_there_are_as_many_as_the_book_names():
    assert Counter(spell.kind for spell in SPELLS) == {"invocation": 59, "ritual": 4, "maho": 5}
    rings = Counter(spell.ring for spell in SPELLS if spell.kind == "invocation")
    assert rings == {"air": 13, "earth": 16, "fire": 15, "water": 15}


def test_each_has_a_test_of_its_own_a_line_of_prose_and_a_full_text():
    tests = "".join(path.read_text(encoding="utf-8") for path in Path(__file__).parent.glob("test_*.py"))
    for spell in SPELLS:
        assert f"def test_{spell.id.replace('-', '_')}_" in tests
        assert f"{spell.kind}.{spell.id}" in catalogue().phrases
        assert re.match(r"[^*]+: Theology[^*]+, TN [^*]{40,}$", spell.text)


def test_every_phrase_can_be_filled():
    slots = {"a": samurai("one"), "b": samurai("two"), "c": samurai("three"), "w": "thing", "name": "It"}
    for key, lines in catalogue().phrases.items():
        if key.partition(".")[0] in (
            "invocation",
            "ritual",
            "maho",
            "backlash",
            "importune",
            "ward",
            "potion",
        ):
            assert all("{" not in fill(line, slots) for line in each(lines))


@those(lambda spell: spell.passes)
def test_it_passes_an_obstacle_that_is_tagged_for_it(spell):
    for roll, flags in (("success", ["past"]), ("", [])):
        scene = narrative(priest(spell.id), choices=(obstacle(spell.passes[-1], tn=spell.tn + 1),))
        assert choices(scene)[f"{spell.id}:try"].check(spell.ring).tns == [spell.tn]
        cast(scene, f"{spell.id}:try", roll=roll)
        assert (scene.game.world.progress.flags, offers(scene, spell.id)) == (flags, [])
        assert "try" not in choices(scene)
    assert f"{spell.id}:try" not in choices(narrative(priest(spell.id), choices=(obstacle("tea"),)))


@those(lambda spell: spell.battle)
def test_it_works_on_an_army_and_is_then_harder(spell):
    war = battle(priest(spell.id), rival("foe"))
    ours, theirs = war.game.conflict.armies.values()
    ours.panic, force = 12, spell.rank + 3 + 1
    cast(war, spell.id, 1)
    changes = {
        "attrition": theirs.attrition, "panic": theirs.panic, "steady": 12 - ours.panic,
        "screen": force * (war.tn("foe", "assault:isawa") - 2),
    }  # fmt: skip
    assert changes == dict.fromkeys(changes, 0) | {spell.battle: force}
    assert [effect.amount for effect in war["isawa"].effects if effect.name == "The kami tire"] == [1]
    assert bool(offers(war, spell.id)) == (spell.battle != "screen")  # One screen stands already.


def test_a_gentle_invocation_is_a_sign_once_in_an_intrigue():
    talk = intrigue(priest("armor-of-radiance", "grasp-of-earth"), rival("foe"))
    assert offers(talk, "sign") == ["sign:fire"]
    argument = next(move for move in talk.moves("isawa").values() if move.action == "persuade")
    before = {ring: argument.check(ring).tn.total for ring in ("fire", "air")}
    talk.act("isawa", "sign:fire", "fire", "success success success")
    assert talk.game.conflict.objectives[0].points == 2
    assert {ring: argument.check(ring).tn.total - tn for ring, tn in before.items()} == {"fire": -1, "air": 0}
    assert not offers(talk, "sign")


def crowded():
    return facing(
        *INVOCATIONS, foes=[rival(f"foe{n}") for n in range(8)], friends=[samurai("ally", wounds=4)], gear=KIT
    )


def test_a_master_is_shown_six_and_can_reach_any_other_on_any_target():
    fight = crowded()
    moves = fight.moves("isawa")
    assert sum(move.action in INVOCATIONS for move in moves.values()) == 6
    assert len({move.action for move in moves.values() if move.action in INVOCATIONS}) == 6
    cast(fight, [("more-invocation", ""), ("grasp-of-earth", ""), "grasp-of-earth:foe7"])
    assert fight["foe7"].wounds == 3


def test_a_menu_changes_nothing():
    fight = crowded()
    before = msgspec.json.encode(fight.game.world)
    for entry in ("more-invocation", "importune"):
        if move := fight.moves("isawa").get(entry):
            fight.run(perform(fight.game, fight["isawa"], move, ""), action="back")
    assert msgspec.json.encode(fight.game.world) == before


def bout(kind, seed):
    random = Random(seed)
    heroes = [
        samurai(
            name, *random.sample(IDS, random.choice((5, 30))), gear=KIT, rank=4, theology=5, air=4, water=4
        )
        for name in ("ren", "jun")
    ]
    cast = {"goro": Part("Goro", "battle-shugenja", abilities=tuple(random.sample(IDS, 14)))}
    foes = ("goro", "maho-tsukai", "goblin", "bandit")[: 1 if kind == "duel" else 4]
    return one_fight(kind, heroes, cast, foes, seed)


@pytest.mark.parametrize("seed", range(12))
def test_a_fight_between_shugenja_ends(seed):
    for bot in (tactics.answer, random_bot(seed, stubborn=True)):
        game = bout("duel" if seed % 4 == 0 else "skirmish", seed)
        play(game, bot, checked=True)
        assert game.world.ended


@pytest.mark.parametrize("seed", range(2))
def test_a_fight_reloaded_after_every_answer_goes_the_same_way(seed):
    reloading_changes_nothing(lambda: bout("skirmish", seed), seed)


@pytest.mark.parametrize(
    "setup", [Setup(seed=1), Setup(arena="intrigue", seed=2), Setup(arena="battle", seed=3)]
)
def test_one_who_knows_them_all_plays_a_story_an_intrigue_and_a_battle_to_the_end(setup):
    for bot in (tactics.answer, random_bot(4, stubborn=True)):
        game = build(setup)
        game.hero.abilities += IDS
        play(game, bot, checked=True)
        assert game.world.ended
