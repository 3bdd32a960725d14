"""The ancestors, at the prices and with the dice of the source's index."""

import pytest

from content.supplements.d10s import against_fear
from engine.character.harm import weapon_blow
from engine.checks import d10
from engine.checks.moves import Menu, perform
from tests.content.supplements.test_little_truths_characters import costs, numbers, preview, take
from tests.kit import battle, downtime, duel, known, narrative, rival, samurai, skirmish

pytestmark = pytest.mark.supplements("little-truths-characters")
PRICES = {
    "crab": {"hida": 14, "hiruma": 11, "kaiu": 9, "kuni": 8},
    "crane": {"asahina": 9, "doji": 8, "doji-hayaku": 7, "kakita": 12},
    "dragon": {"agasha": 6, "agasha-kitsuki": 11, "mirumoto": 9, "togashi-yamatsu": 7},
    "lion": {"akodo": 12, "ikoma": 9, "kitsu": 6, "matsu-hitomi": 7},
    "phoenix": {"asako": 5, "isawa": 12, "naka-kaeteru": 10, "shiba": 9},
    "scorpion": {"bayushi": 12, "soshi-saibankan": 5, "yogo": 6},
    "unicorn": {"iuchi": 8, "moto": 10, "otaku": 7},
}
SCHOOLS = {"dragon": "togashi-tattooed-order", "scorpion": "bayushi-manipulator"}
VOID = {"extras": ("void-point",)}


def named(name):
    return name if "-" in name else f"guidance-of-{name}"


def heir(name, **numbers):
    return samurai("aki", named(name), **numbers)


@pytest.mark.parametrize("clan", PRICES)
def test_each_clan_has_its_own_and_a_hero_only_one(clan):
    aki = samurai("aki", clan=clan, school=SCHOOLS.get(clan, ""), xp=30)

    def offered():
        return {
            name: cost
            for name, cost in costs(aki).items()
            if name in known().abilities and known().abilities[name].kind == "ancestor"
        }

    assert offered() == {named(name): cost for name, cost in PRICES[clan].items()}
    take(aki, next(iter(offered())))
    assert offered() == {}


@pytest.mark.parametrize(
    ("name", "skill", "ring", "tag", "how", "dice"),
    [
        ("hiruma", "fitness", "air", "stealth", {}, (5, 3)), ("hiruma", "fitness", "air", "running", {}, (3, 3)),
        ("kaiu", "smithing", "fire", "art", VOID, (6, 4)), ("kaiu", "smithing", "fire", "art", {}, (3, 3)),
        ("asahina", "meditation", "void", "patience", {}, (4, 3)), ("doji", "courtesy", "air", "persuade", {}, (4, 3)),
        ("doji-hayaku", "theology", "earth", "shadowlands", {}, (4, 4)), ("agasha", "theology", "air", "spirits", {}, (4, 4)),
        ("agasha-kitsuki", "sentiment", "air", "lie-detection", VOID, (5, 5)), ("mirumoto", "melee", "fire", "weapons", {}, (4, 4)),
        ("togashi-yamatsu", "meditation", "earth", "spirits", {"resisting": True}, (5, 5)),
        ("akodo", "tactics", "air", "battle", {}, (4, 3)), ("ikoma", "culture", "fire", "memory", {}, (4, 3)),
        ("kitsu", "theology", "void", "spirits", {}, (4, 4)), ("matsu-hitomi", "meditation", "earth", "threat", {"resisting": True}, (4, 4)),
        ("asako", "courtesy", "water", "persuade", {"at": "ben"}, (4, 3)), ("asako", "courtesy", "water", "persuade", {"at": "foe"}, (3, 3)),
        ("isawa", "theology", "fire", "reading", {}, (4, 4)), ("shiba", "culture", "fire", "memory", {}, (4, 4)),
        ("bayushi", "courtesy", "air", "deceit", {}, (4, 3)), ("bayushi", "courtesy", "air", "deceit", VOID, (6, 5)),
        ("soshi-saibankan", "government", "earth", "law", VOID, (6, 4)), ("moto", "meditation", "earth", "threat", {"resisting": True}, (5, 5)),
        ("otaku", "survival", "water", "riding", {}, (4, 4)),
    ],
)  # fmt: skip
def test_dice_on_a_check(name, skill, ring, tag, how, dice):
    play = narrative([heir(name, void_points=1, school="bayushi-manipulator"), samurai("ben")], rival("foe"))
    assert numbers(preview(play, skill, ring, tag, **how))[:2] == dice


@pytest.mark.parametrize(
    ("name", "spell", "extras", "dice"),
    [
        ("agasha", "armor-of-earth", (), (4, 3)), ("asahina", "armor-of-earth", (), (4, 4)), ("iuchi", "armor-of-earth", (), (4, 3)),
        ("yogo", "symbol-of-earth", (), (4, 4)), ("yogo", "armor-of-earth", (), (3, 3)), ("kuni", "armor-of-earth", (named("kuni"),), (3, 6)),
    ],
)  # fmt: skip
def test_dice_on_an_invocation(name, spell, extras, dice):
    play = narrative(heir(name, void_points=1, fire=4))
    check = preview(play, "theology", "earth", "support", about=known().abilities[spell], extras=extras)
    assert numbers(check)[:2] == dice


def test_in_a_fight():
    def strike(name, gear="katana", who="aki", **how):
        fight = skirmish(heir(name, gear=(gear,)), rival("foe", pronouns="he"), range=2)
        return numbers(fight.moves(who)["strike:foe" if who == "aki" else "strike:aki"].check("void"))

    assert [strike("hiruma"), strike("otaku"), strike("doji-hayaku", "yari")] == [
        (5, 3, 2),
        (4, 3, 2),
        (3, 3, 1),
    ]
    assert strike("shiba", who="foe") == (3, 3, 3)
    assert numbers(preview(battle(heir("akodo"), rival("foe")), "tactics", "air"))[:2] == (4, 4)
    assert numbers(preview(duel(heir("akodo"), rival("foe")), "melee", "air"))[:2] == (3, 3)


@pytest.mark.parametrize(
    ("name", "weapon", "more", "pierce"), [("hida", "katana", 1, 1), ("ikoma", "punch", 2, 0)]
)
def test_damage(name, weapon, more, pierce):
    play = skirmish(aki := heir(name), foe := rival("foe"))
    hit = weapon_blow(play.game, aki, foe, aki.item(weapon))
    assert (hit.damage.total - known().gear[weapon].damage, hit.pierce) == (more, pierce)


@pytest.mark.parametrize(
    ("name", "friend", "points"),
    [("hida", {"clan": "crab"}, [0, 1]), ("akodo", {"clan": "lion"}, [1, 0]), ("shiba", {"family": "isawa"}, [1, 0]), ("akodo", {}, [0, 0])],
)  # fmt: skip
def test_a_void_point_beside_a_comrade(name, friend, points):
    fight = skirmish(party := [heir(name), samurai("ben", **friend)], rival("foe"))
    fight.game.conflict.round = 0
    fight.begin_round()
    assert [who.void_points for who in party] == points


def test_on_d10s():
    def dice(name, tag):
        play = narrative(aki := heir(name))
        return str(d10.prepare(play.game, aki, "", "earth", tags=(tag,)).dice)

    assert [dice("kuni", "shadowlands"), dice("moto", "escape"), dice("moto", "fear")] == [
        "6k3",
        "5k5",
        "3k3",
    ]
    play = narrative(aki := heir("matsu-hitomi", honor=0))
    assert str(against_fear(play.game, aki, 2).dice) == "4k4"


def test_kakita_buys_a_second_try_and_the_matsus_hatred():
    play = narrative(heir("kakita", void_points=1), rival("foe", family="matsu"))
    check = play.check("aki", "design", "air", 2, "success", then=["success success"], reaction="yes")
    assert (check.success, check.pool.keep, play["aki"].void_points) == (True, 4, 0)
    assert preview(play, "courtesy", "air", at="foe").pool.reroll == -2


def test_kitsuki_sees_what_others_feel_and_yamatsu_turns_maho():
    assert numbers(preview(narrative(heir("agasha-kitsuki", water=5)), "courtesy", "air"))[:2] == (5, 5)
    curse = next(each for each in known().abilities.values() if each.kind == "maho" and hasattr(each, "aim"))
    play = narrative(heir("togashi-yamatsu"), rival("foe"))
    assert preview(play, "theology", "fire", who="foe", at="aki", about=curse).tn.total == 4


def test_isawa_pays_for_an_invocation_at_each_new_rank():
    play = narrative(aki := heir("isawa"))
    play.end_scene()
    aki.rank = 2
    play.end_scene()
    play.end_scene()
    assert aki.xp == 3


@pytest.mark.supplements("little-truths-things", "little-truths-characters")
@pytest.mark.parametrize(("best", "made"), [(32, 1), (31, 0)])
def test_kaiu_wakes_a_thing_once_a_year_at_tn_50(best, made, monkeypatch):
    monkeypatch.setattr(Menu, "market", 6)
    play = downtime(aki := heir("kaiu"))
    before = len(aki.gear)
    play.run(perform(play.game, aki, play.moves("aki")[named("kaiu")], ""), d10=[[best, 9, 9]])
    assert len(aki.gear) - before == made
    assert named("kaiu") not in play.moves("aki")


@pytest.mark.parametrize(("best", "seen"), [(6, False), (7, True)])
def test_kitsu_finds_a_spirit_with_water_at_tn_25(best, seen):
    play = narrative(heir("kitsu"), rival("fox", nature=("spirit",)))
    play.act("aki", named("kitsu"), d10=[[best, 9, 9]])
    assert ("wrong around Fox" in play.told, named("kitsu") in play.moves("aki")) == (seen, False)
