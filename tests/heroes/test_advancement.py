import pytest

from content.catalogue import catalogue
from engine.ability import TECHNIQUES
from engine.character.advancement import advances, buy, technique_cost
from engine.character.creation.draft import random_hero
from engine.character.sheet import Item
from engine.flow.decision import Refusal
from engine.story.time import pass_nights
from game.setup import Setup
from game.table import Table
from tests.heroes.source import SCHOOLS, SPENDS_ONLY
from tests.kit import downtime, narrative, rival, samurai, skirmish
from tests.pastimes import pass_time


def hida(*abilities, **numbers):
    return samurai("hida", *abilities, school="hida-defender", clan="crab", **numbers)


def steps(who):
    return {step.id: step for step in advances(catalogue(), who)}


def test_costs():
    offered = steps(hida(earth=4, melee=0, fire=5, fitness=5))
    assert [offered[name].cost for name in ("earth", "air", "melee", "games", "tea")] == [15, 12, 2, 6, 3]
    assert "fire" not in offered and "fitness" not in offered
    techniques = [each for each in catalogue().abilities.values() if each.kind in TECHNIQUES]
    assert {each.id for each in techniques if technique_cost(each) == 2} == SPENDS_ONLY


def test_the_hida_chart_is_the_books():
    assert {name for name, step in steps(hida()).items() if step.charted} == {
        "air", "earth", "fire", "water", "void",
        "fitness", "melee", "ranged", "unarmed", "meditation", "tactics", "command", "medicine", "survival",
        "iaijutsu", "soaring-slice", "warriors-resolve",
        "striking-as-air", "striking-as-earth", "striking-as-fire", "striking-as-water",
        "rushing-avalanche-style", "honest-assessment",
    }  # fmt: skip


def test_prerequisites():
    first, second = steps(hida()), steps(hida(rank=2))
    assert "iron-forest-style" not in first and "iron-forest-style" in second
    assert "lord-hidas-grip" in second and "lord-shibas-selflessness" not in second
    assert not {"earthen-fist", "jade-strike", "incite-haunting", "keen-sight"} & set(second)
    assert "gossip" not in steps(hida("tea", "secrets", "wordplay"))


def test_every_technique_on_a_chart_exists():
    for school in catalogue().schools.values():
        assert all(
            catalogue().abilities[name].kind in TECHNIQUES
            for chart in school.charts
            for name in chart.techniques
        )


@pytest.mark.parametrize(("rank", "needed"), [(1, 16), (2, 20), (3, 24), (4, 32), (5, 48)])
def test_each_rank_takes_its_xp_from_the_chart(rank, needed):
    hero = hida(rank=rank, xp=30, xp_toward_rank=needed - 3, melee=0, games=0)
    buy(catalogue(), hero, steps(hero)["games"])
    buy(catalogue(), hero, steps(hero)["melee"])
    assert (hero.rank, hero.xp_toward_rank, hero.xp) == (rank, needed - 1, 26)
    buy(catalogue(), hero, steps(hero)["melee"])
    assert (hero.rank, hero.xp_toward_rank) == (rank + 1, 0)
    assert ("the-mountain-does-not-fall" in hero.abilities) == (rank == 5)


def test_starting_xp_never_counts_and_goes_first_on_what_would_not():
    hero = hida(xp=12, starting_xp=8, games=0)
    buy(catalogue(), hero, steps(hero)["games"])
    assert (hero.xp, hero.starting_xp) == (10, 6)
    buy(catalogue(), hero, steps(hero)["melee"])
    assert (hero.xp, hero.starting_xp, hero.xp_toward_rank) == (4, 4, 4)


def train(hero, *answers):
    rest = downtime(hero, activities=3, nights=6)
    pass_time(rest, "train", advance=list(answers))
    rest.asked = [asked for asked in rest.asked if asked.kind == "advance"]
    return rest


def test_training_goes_by_shelves_and_tells_of_a_new_rank():
    rest = train(
        hida(xp=5, xp_toward_rank=10),
        "shelf:skills",
        "shelf:trade-skills",
        "back",
        "shelf:social-skills",
        "command",
    )
    assert (rest["hida"].skills["command"], rest["hida"].rank, rest["hida"].xp) == (3, 2, 0)
    assert "now rank 2" in rest.told and "Crimson Leaves Strike" in rest.told
    notes = {option.id: option.note for option in rest.asked[-1].options}
    assert (notes["command"], notes["games"]) == ("6 XP, counts toward rank 2", "6 XP")


@pytest.mark.parametrize("school", SCHOOLS)
def test_the_suggestions_climb_to_rank_six_through_short_menus(school):
    hero = random_hero(catalogue(), 1, school=school)
    hero.player, earned = True, 0
    while hero.rank < 6:
        hero.xp, earned = hero.xp + 6, earned + 7
        hero.used.clear()
        assert all(len(asked.options) <= 11 for asked in train(hero).asked)
        assert earned <= 1.5 * (16 + 20 + 24 + 32 + 48)
    assert hero.skills[catalogue().schools[school].best_skills[0]] >= 4
    assert SCHOOLS[school][7] in hero.abilities


def test_the_advance_command_buys_only_in_downtime_and_can_be_undone():
    table = Table.new(None, Setup(seed=3))
    assert "0 of 16 XP toward rank 2" in table.say("/advance").events[0].text
    with pytest.raises(Refusal, match="in downtime"):
        table.say("/advance fitness")
    while table.game.scene.kind != "downtime" or table.prompt.kind != "action":
        table.say("")
    with pytest.raises(Refusal, match="Air 4 costs 12 XP"):
        table.say("/advance air")
    with pytest.raises(Refusal, match="Did you mean 'fitness'"):
        table.say("/advance fitnes")
    table.say("/advance Fitness")
    assert table.sheets()[0].progress == "4 of 16 XP toward rank 2"
    table.undo()
    assert table.game.hero.skills["fitness"] == 1


@pytest.mark.parametrize(
    ("clan", "tag"),
    [("crab", "shadowlands"), ("crane", "etiquette"), ("dragon", "wilds"), ("lion", "weapons"),
     ("phoenix", "spirits"), ("scorpion", "criminals"), ("unicorn", "riding")],
)  # fmt: skip
def test_what_a_clan_knows_adds_a_die_outside_conflict(clan, tag):
    def hero():
        return samurai("hero", catalogue().clans[clan].lore)

    scene = narrative(hero(), rival("kin", clan=clan))
    assert scene.check("hero", "culture", "earth", 2, tags=[tag]).skill_dice.lines[1:] == [
        (f"what every {clan.title()} knows", 1)
    ]
    assert scene.check("hero", "government", "earth", 2, targets=["kin"]).skill_dice.total == 3
    assert scene.check("hero", "culture", "earth", 2, tags=["drink"]).skill_dice.total == 2
    assert (
        skirmish(hero(), rival("foe")).check("hero", "culture", "earth", 2, tags=[tag]).skill_dice.total == 2
    )


def test_a_lost_heirloom_can_be_traced_once_a_chapter():
    lost = Item("yari", "yari", "ancestral yari", True, ["sacred", "durable"])
    rest = downtime(samurai("hero", "lost-heirloom", heirloom=lost))
    rest.act("hero", "lost-heirloom", "earth", "success")
    assert not rest["hero"].item("yari") and "lost-heirloom" not in rest.moves("hero")
    rest["hero"].used.clear()
    rest.act("hero", "lost-heirloom", "earth", "explosive+strife success success", then=["success"])
    assert rest["hero"].item("yari").qualities == ["sacred", "durable"]
    assert not rest["hero"].heirloom and "lost-heirloom" not in rest["hero"].abilities


def test_holdings_earn():
    rest = downtime(samurai("hero", gear=("family-boat", "family-estate")))
    rest.run(pass_nights(rest.game, 2))
    assert rest["hero"].zeni == 2 * (5 + 10)
    assert rest.check("hero", "seafaring", "water", 3).tn.total == 2
