"""Making and training a character with Little Truths. The numbers are the source's, through docs/supplements.md."""

import pytest

from content.catalogue import catalogue
from content.hero_files import load_hero
from content.hero_writing import hero_toml
from content.supplements.d10s import against_fear
from content.supplements.little_truths_characters.points import ranks
from engine import hooks
from engine.character import honor
from engine.character.advancement import advances, buy
from engine.character.creation.draft import Draft, random_hero
from engine.character.creation.interview import Terms
from engine.character.effects import assist
from engine.character.harm import weapon_blow
from engine.character.sheet import Effect
from engine.checks.check import Attempt
from engine.checks.moves import perform
from engine.flow.decision import Refusal
from engine.story.calendar import MONTH, YEAR
from engine.story.time import close_chapter, pass_nights
from game.setup import hero_named
from scenes.downtime import pastimes
from tests.kit import downtime, known, narrative, npc, rival, samurai, skirmish

PART = "little-truths-characters"
pytestmark = pytest.mark.supplements(PART)


def costs(who):
    return {step.id: step.cost for step in advances(known(), who)}


def take(who, *names):
    for name in names:
        buy(known(), who, next(step for step in advances(known(), who) if step.id == name))
    return who


def preview(play, skill, ring, *tags, who="aki", at=None, extras=(), **more):
    targets = [play[at]] if at else []
    attempt = Attempt(play.game, play[who], skill, 3, ring, targets, frozenset(tags), **more)
    return attempt.work_out(ring, extras)


def numbers(check):
    """Ring dice, dice kept and TN, which are 3, 3 and 3 if nothing applies."""
    return check.ring_dice.total, check.keep.total, check.tn.total


@pytest.mark.parametrize(
    ("name", "cost"),
    {
        "acute-sight": 2, "fame": 3, "virtuous": 3, "social-position": 6, "wealthy": 1, "animal-ken": 7,
        "lesser-prophecy": 7, "shadow-brand": 8, "touch-of-uragiri-do": 5, "cursed-by-uragiri-do": -4,
        "illiterate": -1, "mute": -4, "nightmares": -3, "romantic": -2, "shame": -2, "unsung": -1,
        "wretched": -2, "social-disadvantage": -3,
    }.items(),
)  # fmt: skip
def test_points_are_xp(name, cost):
    assert take(samurai("aki", clan="scorpion", xp=10), name).xp == 10 - cost


def test_each_rank_moves_a_standing_by_ten_and_never_below_nothing():
    aki = take(samurai("aki", xp=20, status=15), "fame", "fame", "wretched", "social-disadvantage")
    assert (aki.glory, aki.honor, aki.status, aki.abilities.count("fame")) == (60, 40, 5, 1)
    assert "social-disadvantage" not in costs(aki)


def test_disadvantages_give_ten_xp_at_most_and_none_of_it_counts_toward_a_rank():
    aki = take(samurai("aki"), "mute", "nightmares", "nightmares")
    assert (aki.xp, aki.starting_xp) == (9, 9)
    assert {name for name, cost in costs(aki).items() if cost < 0} == {"illiterate", "unsung"}


def test_some_are_closed_to_some():
    priest = samurai("aki", "bend-fire", school="isawa-elementalist", clan="phoenix")
    assert costs(priest)["naka-kaeteru"] == 10
    assert costs(priest)["fire-imbalance"] == -2
    assert not {"mute", "shadow-brand", "air-imbalance"} & costs(priest).keys()
    assert "naka-kaeteru" not in costs(samurai("aki", clan="lion"))


@pytest.mark.parametrize(
    ("name", "skill", "ring", "tag", "expected"),
    [
        ("acute-hearing", "sentiment", "air", "hearing", (4, 3, 3)),
        ("acute-hearing", "sentiment", "fire", "hearing", (3, 3, 3)),
        ("animal-ken", "survival", "earth", "riding", (4, 3, 3)),
        ("shadow-brand", "fitness", "air", "stealth", (4, 4, 3)),
        ("touch-of-uragiri-do", "sentiment", "water", "sight", (5, 3, 3)),
        ("mute", "courtesy", "air", "", (3, 3, 5)),
        ("illiterate", "government", "air", "reading", (3, 3, 6)),
        ("cursed-by-uragiri-do", "labor", "air", "", (3, 3, 3)),
        ("iron-crane-dojo", "courtesy", "air", "persuade", (4, 3, 3)),
        ("katogama-dojo", "courtesy", "air", "", (3, 3, 2)),
        ("dojo-of-the-center", "fitness", "earth", "endurance", (4, 4, 3)),
        ("kyuden-suzume", "command", "earth", "peasants", (3, 3, 2)),
        ("dojo-of-the-final-coin", "courtesy", "water", "money", (4, 3, 3)),
        ("sharp-eye-dojo", "ranged", "air", "attack", (4, 3, 3)),
    ],
)
def test_what_it_does_to_a_check(name, skill, ring, tag, expected):
    play = narrative(samurai("aki", name), rival("foe", clan="crane"))
    assert numbers(preview(play, skill, ring, tag, at="foe")) == expected


@pytest.mark.parametrize(
    ("name", "skill", "tag"),
    [
        ("kaiu-battle-dojo", "tactics", ""), ("kaiu-engineering-academy", "labor", ""),
        ("mountains-shadow-dojo", "tactics", ""), ("honors-lesson-dojo", "courtesy", ""),
        ("gatherer-of-winds-temple", "survival", "riding"), ("kyuden-kitsune", "survival", "tracking"),
        ("shiro-usagi", "theology", "shadowlands"), ("humility-dojo", "melee", ""), ("dedicated-sensei", "theology", ""),
    ],
)  # fmt: skip
def test_an_emphasis_is_a_distinction(name, skill, tag):
    play = narrative(samurai("aki", name, school="usagi-diviner"), rival("foe", clan="scorpion"))
    assert preview(play, skill, "air", tag, at="foe").pool.reroll == 2
    assert preview(play, "games", "air").pool.reroll == 0


def test_help_is_a_curse_to_one_and_a_gift_to_another():
    play = narrative([samurai("aki", "cursed-by-uragiri-do"), samurai("ren", "steady-heart-dojo")])
    assist(play.game, play["aki"], play["ren"])
    assert preview(play, "labor", "air").tn.total == 5
    assert preview(play, "courtesy", "air", who="ren", extras=["help-aki"]).ring_dice.total == 4


def test_a_romantic_is_easier_to_sway_by_the_rank():
    aki = take(samurai("aki", pronouns="she"), "romantic", "romantic")
    play = narrative(aki, [rival("man", pronouns="he"), rival("woman", pronouns="she")])
    assert [preview(play, "courtesy", "air", who=who, at="aki").tn.total for who in ("man", "woman")] == [
        1,
        3,
    ]


def test_shame_forfeits_a_free_raise_unless_it_is_paid_for():
    play = narrative(samurai("aki", "shame", "kyuden-suzume", void_points=1))
    assert preview(play, "command", "air", "peasants").tn.total == 3
    assert preview(play, "command", "air", "peasants", extras=["void-point"]).tn.total == 2


@pytest.mark.parametrize(("taken", "die", "tn"), [(1, 5, 4), (1, 6, 3), (2, 9, 4), (2, 10, 3)])
def test_nightmares(taken, die, tn):
    play = narrative(take(samurai("aki"), *["nightmares"] * taken))
    play.run(pass_nights(play.game, 1), d10=[[die]])
    assert preview(play, "meditation", "void").tn.total == tn


def test_wealth_is_two_koku_a_rank_each_month():
    play = narrative(take(samurai("aki", xp=2), "wealthy", "wealthy"))
    play.run(pass_nights(play.game, 2 * MONTH))
    assert play["aki"].zeni == 2 * 4 * 50


def test_status_of_four_and_a_half_draws_45_koku_a_year():
    play = narrative(samurai("aki", status=45))
    play.run(pass_nights(play.game, YEAR - 1))
    assert play["aki"].zeni == 0
    play.run(pass_nights(play.game, 1))
    assert play["aki"].zeni == 45 * 50


@pytest.mark.supplements("honor-and-steel", PART)
def test_the_yearly_stipend_gives_way_to_the_monthly():
    play = narrative(samurai("aki", status=45))
    play.game.world.progress.day = YEAR
    play.run(pass_nights(play.game, 1))
    assert "Yearly stipend" not in play.told


@pytest.mark.parametrize(("die", "learned"), [(7, []), (8, ["secret"])])
def test_a_dream_is_prophetic_on_eight(die, learned):
    play = narrative(samurai("aki", "lesser-prophecy"), rival("foe", facts={"secret": "debts"}))
    play.act("aki", "lesser-prophecy", d10=[[die]])
    assert play["foe"].known == learned
    assert "lesser-prophecy" not in play.moves("aki")


@pytest.mark.parametrize(("dice", "points"), [([10, 10, 9], 0), ([12, 9, 9], 3)])
def test_naka_kaeteru_answers_at_tn_30(dice, points):
    play = downtime(samurai("aki", "naka-kaeteru", used={"luck": "chapter"}))
    play.act("aki", "naka-kaeteru", d10=[dice])
    assert (play["aki"].void_points, "luck" in play["aki"].used) == (points, not points)


def test_one_dojo_for_life_and_guests_pay():
    aki = samurai("aki", clan="lion")
    assert (costs(aki)["crossroads-dojo"], costs(aki)["kyuden-suzume"]) == (0, 3)
    assert "katogama-dojo" not in costs(aki)
    assert take(aki, "crossroads-dojo").status == 35
    assert not {"dedicated-sensei", "kyuden-suzume"} & costs(aki).keys()


def test_the_training_menu_teaches_them():
    play = downtime(samurai("aki", clan="lion", school="akodo-commander", xp=6))
    train = next(move for move in pastimes(play.game).moves if move.id == "train")
    answers = ["shelf:dojo", "humility-dojo", "shelf:advantages", "fame", "done"]
    play.run(perform(play.game, play["aki"], train, ""), advance=answers)
    assert (play["aki"].abilities, play["aki"].xp) == (["humility-dojo", "fame"], 4)


def test_a_dojos_void_point_comes_once_a_day():
    play = narrative(samurai("aki", "kyuden-ikoma"))
    spare = ["kyuden-ikoma-day-1"]
    assert play.check("aki", "culture", "earth", 1, extras=spare).keep.total == 4
    assert not preview(play, "culture", "earth").boosts
    play.run(pass_nights(play.game, 1))
    assert preview(play, "culture", "earth").boosts


def test_dojo_against_fear():
    play = narrative([samurai("aki", "razors-edge-dojo"), samurai("ren", "fallen-mountain-dojo")])
    rolls = [against_fear(play.game, play[who], 3) for who in ("aki", "ren")]
    assert [str(roll.dice) for roll in rolls] == ["4k4+20", "3k3+18"]
    assert numbers(preview(play, "meditation", "void", resisting=True)) == (4, 4, 3)


def test_dojo_in_a_fight():
    aki = samurai("aki", "otaku-infantry-dojo", "bishamon-seido", "temple-of-emma-o", gear=["yari"], rank=5)
    play = skirmish(aki, [rival("foe"), npc("hungry-ghost")], range=2)
    assert ("Otaku Infantry Dojo", 2) in play.moves("aki")["strike:foe"].blow(None).damage.lines
    assert preview(play, "melee", "air", at="hungry-ghost").ring_dice.total == 4
    aki.stance = "fire"
    assert play.tn("foe", "strike:aki") == 3
    play.act("foe", "strike:aki")
    assert play.tn("foe", "strike:aki") == 2


def test_heavens_breath_far_runner_and_luck():
    play = narrative(
        samurai("aki", "heavens-breath-dojo", "far-runner-dojo", "shrine-of-the-ki-rin", void_points=1)
    )
    assert preview(play, "games", "air", extras=["void-point"]).tn.total == 2
    assert play.check("aki", "fitness", "air", 1, "success", tags=["running"]).bonus == 2
    assert play.check("aki", "games", "air", 1, "", then=["success"], reaction="yes").success
    assert not play.check("aki", "games", "air", 1, "").success


def test_a_style_costs_its_mastery_one_more_for_a_monk_and_double_for_a_stranger():
    schools = {"lion": "akodo-commander", "dragon": "togashi-tattooed-order", "crab": "hida-defender"}
    prices = [
        costs(samurai("aki", clan=clan, school=school))["way-of-the-sword"]
        for clan, school in schools.items()
    ]
    assert prices == [3, 4, 6]
    assert "way-of-the-sword" not in costs(samurai("aki", clan="lion", fire=2))


def test_a_quiet_chapter_earns_attendance_alone():
    play = narrative(samurai("aki"))
    close_chapter(play.game)
    assert play["aki"].xp == 1


def test_each_of_the_seven_awards_is_worth_a_point_and_at_most_two():
    play = narrative(samurai("aki", "bluntness"))
    game, aki = play.game, play["aki"]
    for ring in ("air", "earth", "fire"):
        play.check("aki", "culture", ring, 1, "success", tags=["investigate"])
        play.check("aki", "courtesy", ring, 1, tags=["etiquette"])
    for tenet in ("compassion", "duty", "courage"):
        play.run(honor.grant(game, honor.sacrifice(game, aki, tenet, "trifling")))
    assert "heroism (Yūkansa) 1" in dict(game.ask(hooks.SHEET, aki, []))["XP this chapter"]
    close_chapter(game)
    assert aki.xp == 7
    for _ in range(9):
        play.run(honor.grant(game, honor.sacrifice(game, aki, "courage", "trifling")))
    close_chapter(game)
    assert aki.xp == 7 + 1 + 2


@pytest.mark.parametrize(("xp", "rank", "asked"), [(73, 1, 0), (74, 1, 1), (124, 1, 2), (24, 4, 1)])
def test_a_free_rank_for_every_fifty_xp(xp, rank, asked):
    draft = Draft(known(), Terms(1, "hida-defender", rank, xp))
    draft.finish()
    assert [question.id for question, _ in draft.answers].count("exploits") == asked


@pytest.mark.parametrize("rank", [1, 6])
def test_an_usagi_diviner_is_made_written_and_read_back(rank, tmp_path):
    hero = random_hero(known(), rank, rank, "usagi-diviner")
    hero.xp += 6
    take(hero, "nightmares", "nightmares")
    assert {"seeing-the-unknown", "dominion-of-suitengu", "divination"} <= {*hero.abilities}
    assert [known().abilities[name].kind for name in hero.abilities].count("dojo") == 1
    (path := tmp_path / "usagi.toml").write_text(hero_toml(known(), hero), "utf-8")
    again = load_hero(known(), str(path))
    assert (again.abilities, ranks(again, "nightmares")) == (hero.abilities, 2)
    assert hero_named(str(path), 1).clan == "hare"
    with pytest.raises(Refusal, match=f"--with {PART}"):
        hero_named(str(path), 1, catalogue())


def test_the_otaku_dojo_adds_a_quarter_of_the_rank_from_the_saddle():
    play = skirmish(aki := samurai("aki", "shiro-otaku-dojo", rank=5), foe := rival("foe"))
    aki.effects.append(Effect("riding", detail="pony"))
    assert ("Shiro Otaku Dojo", 2) in weapon_blow(play.game, aki, foe, aki.item("katana")).damage.lines


def test_nobody_trains_to_be_illiterate_or_mute():
    aki = samurai("aki")
    aki.earn(1)
    assert {"illiterate", "mute", "nightmares"} & set(costs(aki)) == {"nightmares"}
