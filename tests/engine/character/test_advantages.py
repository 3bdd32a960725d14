import msgspec
import pytest

from content.catalogue import catalogue
from engine.character import advantages
from engine.character.sheet import Advantage
from engine.checks.check import Attempt
from engine.flow.driver import Driver
from engine.story.conditions import holds
from engine.story.script import Choice, Cost, Outcome, Trial
from engine.terms import RINGS
from game.setup import Setup, build
from scenes import tactics
from scenes.loop import step
from tests.kit import narrative, rival, samurai
from tests.stories import choices, choose, happen, story

KINDS = ("distinction", "passion", "adversity", "anxiety")
TRAITS = {name: each for name, each in catalogue().abilities.items() if each.kind in KINDS}
NAMED = (
    "ally ambidexterity blissful-betrothal famously-wealthy seasoned animal-bond enlightenment provocation wordplay"
    " sake-tasting blindness haunting momoku battle-trauma delusions-of-grandeur meekness perfectionism blessed-lineage"
)
KITES = Advantage("Kite Flying", "distinction", "air", tags=("heights",), skills=("design",))


def preview(play, name="aki", skill="courtesy", ring="water", tags=(), targets=(), extras=()):
    attempt = Attempt(
        play.game, play[name], skill, 3, ring, [play[each] for each in targets], frozenset(tags)
    )
    return attempt.work_out(ring, extras)


def test_heroes_have_over_eighty_in_every_kind_and_ring_with_all_that_the_source_names():
    held = [trait for trait in TRAITS.values() if not trait.record.npc]
    assert len(held) > 80
    assert {(trait.kind, trait.ring) for trait in held} == {(kind, ring) for kind in KINDS for ring in RINGS}
    assert {*NAMED.split(), *(f"shadowlands-taint-{ring}" for ring in RINGS)} <= set(TRAITS)


def test_every_one_reaches_a_check():
    for name, trait in TRAITS.items():
        record, play = trait.record, narrative(samurai("aki", name))
        check = preview(play, skill=(*record.skills, "labor")[0], tags=record.tags[:1])
        assert check.traits == [(trait.kind, trait.name)], name
        assert not set(record.tags) & set(record.turns), name


def test_an_advantage_is_inverted_once_a_scene_for_a_void_point():
    play = narrative(samurai("aki", "large-stature"))
    check = play.check("aki", "fitness", "air", 1, "success success", tags=["stealth"], then=["success"])
    assert (check.pool.reroll, check.successes, play["aki"].void_points) == (-2, 1, 1)
    assert preview(play, tags=["stealth"]).pool.reroll == 0


def test_a_disadvantage_is_leveraged_for_a_void_point_where_it_is_of_use():
    play = narrative(samurai("aki"), rival("foe", "bluntness", void_points=1))
    assert "leverage-bluntness" not in [boost.id for boost in preview(play, "foe", ring="air").boosts]
    check = play.check("foe", "command", "fire", 1, tags=["threat"], extras=["leverage-bluntness"])
    assert (check.pool.reroll, play["foe"].void_points) == (2, 0)


def test_an_advantage_is_seized_only_once_it_is_known():
    play = narrative(samurai("aki", void_points=1), rival("foe", "famously-wealthy"))
    seize = {"ring": "air", "tags": ["criminals"], "targets": ["foe"], "extras": ["exploit-famously-wealthy"]}
    assert preview(play, **seize).pool.reroll == 0
    play["foe"].known.append("famously-wealthy")
    assert preview(play, **seize).pool.reroll == 2


def test_an_npc_exploits_a_heros_known_anxiety_as_a_passion():
    play = narrative(samurai("aki", "meekness", known=["meekness"]), rival("foe", void_points=1, strife=5))
    play.check("foe", "command", "fire", 1, targets=["aki"], extras=["exploit-meekness"])
    assert (play["foe"].strife, play["foe"].void_points) == (5 - 3, 0)
    assert "Meekness" in play.told


def test_nobody_has_more_than_three_passions():
    play = narrative(samurai("aki", "tea", "sake-tasting", "gossip"))
    assert not advantages.gain(play.game, play["aki"], "wordplay")
    assert advantages.gain(play.game, play["aki"], "seasoned")


def test_an_own_advantage_works_and_stays_in_its_own_game():
    aki = samurai("aki")
    name = advantages.define(aki, KITES)
    play = narrative(aki, rival("foe", void_points=1))
    assert [preview(play, **how).pool.reroll for how in ({"tags": ["heights"]}, {"skill": "design"}, {})] == [
        2,
        2,
        0,
    ]
    aki.known.append(name)
    assert preview(play, "foe", ring="air", targets=["aki"], extras=[f"exploit-{name}"]).pool.reroll == 2
    assert name not in catalogue().abilities
    assert name not in narrative(samurai("aki")).game.catalogue.abilities


def test_two_own_advantages_can_share_a_name():
    aki, ben = samurai("aki"), samurai("ben")
    advantages.define(aki, KITES)
    advantages.define(ben, msgspec.structs.replace(KITES, kind="adversity"))
    play = narrative([aki, ben])
    assert [preview(play, name, tags=["heights"]).pool.reroll for name in ("aki", "ben")] == [2, -2]


def test_an_ally_by_name_applies_to_checks_on_that_person():
    aki = samurai("aki")
    advantages.define(aki, Advantage("Ally: Foe", "distinction", "water", person="FOE"))
    play = narrative(aki, [rival("foe"), rival("two")])
    assert [preview(play, targets=[name]).pool.reroll for name in ("foe", "two")] == [2, 0]


def test_an_own_advantage_comes_back_with_a_save():
    game = build(Setup(seed=1))
    advantages.gain(game, game.hero, KITES)
    driver = Driver(game, step, tactics.answer)
    driver.start()
    loaded = Driver(build(Setup(seed=1)), step, tactics.answer)
    loaded.restore(driver.checkpoints, driver.told)
    check = Attempt(loaded.game, loaded.game.hero, "design", 2).work_out()
    assert ("distinction", "Kite Flying") in check.traits


def _owed(**scene):
    play = story(**scene)
    happen(play, Outcome(owes="foe"))
    return play


def test_a_favor_rerolls_once():
    play = _owed()
    extras = [f"call-in-{advantages.favors(play['aki'])['foe']}"]
    assert holds(play.game, "owes:foe")
    assert preview(play, skill="melee", extras=extras).pool.reroll == 0
    assert play.check("aki", "courtesy", "air", 3, extras=extras).pool.reroll == 2
    assert not holds(play.game, "owes:foe") and not play["aki"].abilities


@pytest.mark.parametrize("taken", ["ask", "again"])
def test_a_story_can_charge_a_favor(taken):
    asks = tuple(
        Choice(name, "Ask", cost=Cost(favor="foe"), result=Outcome(set=name)) for name in ("ask", "again")
    )
    play = _owed(choices=asks)
    choose(play, taken)
    assert [move.disabled for move in choices(play).values()] == ["Foe owes you nothing"]


def test_a_favor_buys_a_true_clue():
    search = Choice(
        "search", "Search", check=Trial("labor", "air", 2), success=Outcome(clue="rope"), failure=Outcome()
    )
    play = _owed(choices=(search,), clues={"rope": "It was cut."})
    choose(play, "favor")
    assert play.game.world.progress.clues == ["rope"]
    assert not play["aki"].own


def test_a_story_gives_and_takes_advantages():
    play = story(samurai("aki", "debts"))
    happen(play, Outcome(gains="famously-wealthy", loses="debts"))
    assert play["aki"].abilities == play["aki"].known == ["famously-wealthy"]
