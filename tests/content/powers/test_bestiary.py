import pytest

from content.supplements import SUPPLEMENTS
from engine.ability import ADVANTAGES, DISADVANTAGES
from engine.character.npcs import conflict_rank
from engine.terms import GROUP_OF, SKILLS_IN
from scenes import tactics
from scenes.bots import play, random_bot
from tests.bench.fields import HEROES, field, hero
from tests.kit import catalogue, npc

PROFILES, TEMPLATES = catalogue().profiles, catalogue().templates


def fights_to_the_end(kind, heroes, foes, bot):
    game = field(kind, [hero(name) for name in heroes], foes, 1)
    play(game, bot, checked=True)
    return game.world.progress.ending in game.script.endings


@pytest.mark.parametrize("foe", [*PROFILES, *(f"bandit+{name}" for name in TEMPLATES)])
def test_everyone_fights_a_skirmish_to_its_end(foe):
    assert fights_to_the_end("skirmish", HEROES[:1], (foe, "goblin"), tactics.answer)


@pytest.mark.parametrize("foe", [name for name, profile in PROFILES.items() if profile.single])
def test_every_duelist_fights_a_duel_to_its_end(foe):
    assert fights_to_the_end("duel", HEROES[:1], (foe,), random_bot(1, stubborn=True))


@pytest.mark.parametrize("name", catalogue(*SUPPLEMENTS).profiles)
def test_a_profile_keeps_the_rules_for_npcs(name):
    profile = catalogue(*SUPPLEMENTS).profiles[name]
    kinds = {catalogue(*SUPPLEMENTS).abilities[ability].kind for ability in profile.abilities}
    assert kinds & {*ADVANTAGES, *DISADVANTAGES}
    assert profile.demeanor in catalogue().demeanors
    assert set(profile.skills) <= {*SKILLS_IN, *(GROUP_OF if profile.kind == "adversary" else ())}
    assert profile.kind == "adversary" or not kinds & {"passion", "anxiety"}


def test_every_power_and_silhouette_can_be_met():
    held = {ability for profile in PROFILES.values() for ability in profile.abilities}
    abilities = catalogue().abilities.values()
    assert {ability.id for ability in abilities if ability.kind == "power" and ability.ours} <= held
    assert {profile.silhouette for profile in PROFILES.values()} == set(range(6))


def test_artistic_raises_fire_two_skill_groups_and_the_intrigue_rank():
    plain, artist = npc("courtier"), npc("courtier", "artist", "artistic")
    assert artist.rings == plain.rings | {"fire": plain.rings["fire"] + 1}
    assert artist.skills == plain.skills | {group: plain.skills[group] + 1 for group in ("artisan", "social")}
    assert (
        conflict_rank(catalogue(), "intrigue", "courtier", ["artistic"]) == PROFILES["courtier"].intrigue + 1
    )
    assert conflict_rank(catalogue(), "duel", "courtier", ["artistic"]) == PROFILES["courtier"].combat


@pytest.mark.parametrize(
    ("template", "gains"),
    [
        ("scheming", [0, 0, 1, 1]),
        ("veteran", [2, 2, 0, 0]),
        ("artistic", [0, 2, 1, 0]),
        ("worldly", [2, 0, 0, 1]),
        ("devout", [0, 0, 0, 0]),
    ],
)
def test_a_template_raises_what_depends_on_its_ring(template, gains):
    plain, better = npc("ronin"), npc("ronin", "better", template)
    assert [better.derived[name] - plain.derived[name] for name in plain.derived] == gains


def test_a_template_raises_a_skill_that_is_listed_by_itself():
    assert npc("gunso", "gunso", "veteran").skill("tactics") == npc("gunso").skill("tactics") + 1


def test_a_template_gives_a_minion_no_passion_and_at_most_doubles_its_rank():
    assert "wordplay" not in npc("goblin", "goblin", "artistic").abilities
    assert conflict_rank(catalogue(), "duel", "goblin", ["veteran"]) == 2 * PROFILES["goblin"].combat


def test_silhouettes_are_those_that_the_book_names():
    named = {"goblin": 1, "ratling": 1, "bandit": 2, "troll": 3, "ogre": 4, "storm-dragon": 5}
    assert {name: catalogue("taint").profiles[name].silhouette for name in named} == named
