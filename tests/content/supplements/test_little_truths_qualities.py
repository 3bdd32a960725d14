"""Little Truths: the qualities of fine work, and coming by them. The raises, prices and d10 rolls are the source's."""

import pytest

from content.supplements.little_truths_things import workshop
from content.supplements.little_truths_things.qualities import GRADES, key
from engine.character.effects import place
from engine.character.gear import add_quality
from engine.character.harm import blow, deal
from engine.character.sheet import Effect
from engine.checks import d10
from engine.checks.check import Attempt
from engine.checks.moves import perform
from engine.conflict.assessment import assess
from scenes.downtime import pastimes
from tests.content.supplements.outfitting import ARMED, HIT, cue, fight, having, preview, strike
from tests.kit import downtime, known, narrative, npc, rival, samurai

pytestmark = pytest.mark.supplements("little-truths-things")


def shop(hero, branch, **answers):
    play = downtime(hero, market=True, nights=4)
    move = next(move for move in pastimes(play.game).finish() if move.id == branch)
    play.run(perform(play.game, hero, move, ""), **answers)
    return play


def made(item):
    return [name for name in item.qualities if name in GRADES]


def test_each_quality_takes_the_raises_that_the_source_gives():
    raises = {
        1: "Flattering, Distinctive 1, Fitted 1", 2: "Precise, Sturdy 1, Penetrating",
        3: "Sinister, Cavalry, Defensive, Fierce, Vicious", 4: "Swift, Keen, Paired, Reliable, Sturdy 2",
        5: "Devastating, Fitted 5", 6: "Unbreakable, Balanced, Radiant",
    }  # fmt: skip
    for number, names in raises.items():
        assert {GRADES[key(name)].raises for name in names.split(", ")} == {number}


def test_prices_follow_the_table():
    tachi = known().gear["tachi"]
    assert [workshop.price(tachi, n) / 50 for n in (-2, -1, 1, 2, 3, 4, 5)] == [
        9,
        13.5,
        180,
        540,
        1800,
        5400,
        18000,
    ]


def test_two_raises_cost_thirty_times_the_price():
    hero = samurai("aki", zeni=310)
    shop(hero, "order-work", action=("order:bo", "raises-2"), quality=key("Precise"))
    assert (hero.zeni, made(hero.item("bo"))) == (10, [key("Precise")])


def test_half_price_buys_two_flaws():
    hero = samurai("aki", zeni=50)
    shop(hero, "order-work", action=("order:yari", "flaws-2"))
    assert (hero.zeni, [GRADES[name].raises for name in made(hero.item("yari"))]) == (0, [0, 0])


@pytest.mark.parametrize(
    ("dice", "raises"), [([9, 8, 8], [2]), ([8, 8, 4], [0]), ([5, 5, 5], [0, 0]), ([5, 5, 4], None)]
)
def test_a_yari_with_two_raises_needs_25(dice, raises):
    hero = samurai("aki", zeni=50)
    shop(hero, "fine-work", action="forge:yari", raises="raise-2", quality=key("Penetrating"), d10=[dice])
    yari = hero.item("yari")
    assert (hero.zeni, yari and [GRADES[name].raises for name in made(yari)]) == (0, raises)


def test_remaking_your_own_takes_a_tenth_of_its_price_and_its_flaws():
    hero = having("Shoddy", zeni=100)
    shop(hero, "fine-work", action="remake:katana", raises="raise-1", d10=[[12, 9, 9]])
    assert (hero.zeni, made(hero.item("katana"))) == (0, [key("Distinctive 1")])


def test_only_a_tsi_smith_offers_the_starred_qualities():
    play = narrative(samurai("aki"))
    cue(play, "fine-work", "secret", quality=key("Swift"))
    starred = set(map(key, ("Swift", "Balanced", "Radiant", "Unbreakable")))
    assert {option.id for option in play.asked[0].options} == starred
    cue(play, "fine-work", "raises", 6)
    assert starred.isdisjoint(option.id for option in play.asked[0].options)


@pytest.mark.parametrize(
    ("quality", "ring", "dice"),
    [("Balanced", "air", 4), ("Fierce", "fire", 4), ("Fierce", "water", 3), ("Reliable", "water", 4),
     ("Reliable", "fire", 3), ("Cavalry", "air", 3), ("Paired", "air", 3), ("Shoddy", "air", 2)],
)  # fmt: skip
def test_dice_on_attacks(quality, ring, dice):
    assert strike(fight(having(quality)), ring).ring_dice.total == dice


def test_a_cavalry_tachi_adds_two_dice_from_the_saddle():
    play = fight(having("Cavalry", on="tachi", gear=("tachi",)))
    place(play.game, play["aki"], Effect("riding", detail="pony"))
    assert strike(play).ring_dice.total == 5


def test_paired_weapons_need_each_other():
    hero = having("Paired", gear=("katana", "wakizashi"))
    hero.item("wakizashi").qualities.append(key("Paired"))
    play = fight(hero)
    hero.item("katana").grip = hero.item("wakizashi").grip = 1
    assert strike(play).ring_dice.total == 4


@pytest.mark.parametrize(
    ("quality", "wounds"),
    [("Keen", 2), ("Devastating", 3), ("Penetrating", 2), ("Sinister", 1), ("Radiant", 1)],
)
def test_damage_through_armor_of_3(quality, wounds):
    play = fight(having(quality), rival("foe", gear=ARMED))
    play.act("aki", "strike:foe", roll=HIT)
    assert play["foe"].wounds == wounds


def test_radiant_vicious_and_sinister_edges():
    play = fight(having("Radiant", "Vicious", "Sinister"), npc("ogre", "foe"))
    play["aki"].item("katana").qualities.append("night-milk")
    assert play.moves("aki")["strike:foe"].blow(None).deadliness.total == 8
    play.act("aki", "strike:foe", roll=HIT)
    assert play["foe"].wounds == 5


@pytest.mark.parametrize(("quality", "initiative"), [("Swift", 7), ("Slow", 5)])
def test_initiative(quality, initiative):
    play = fight(having(quality))
    play.run(assess(play.game, play["aki"], "tactics"))
    assert play["aki"].initiative == initiative


def test_guarding_qualities():
    play = fight(having("Defensive"))
    play["aki"].item("ashigaru-armor").qualities.append(key("Exposed"))
    play["aki"].stance = "earth"
    check = play.moves("foe")["strike:aki"].check("void")
    assert (check.tn.total, check.pool.reroll) == (3, 1)


def test_qualities_of_armor():
    def wearing(*names, **numbers):
        return narrative(having(*names, on="ashigaru-armor", **numbers))

    assert [wearing(name).stat("aki", "physical") for name in ("Sturdy 1", "Infirm")] == [4, 2]
    assert [preview(wearing(name), "fitness").tn.total for name in ("Fitted 4", "Fitted 5", "Shoddy")] == [
        3,
        2,
        4,
    ]
    assert preview(wearing("Ugly"), "courtesy").tn.total == 4
    assert [preview(wearing(f"Distinctive {n}"), "command", "authority").tn.total for n in (1, 2)] == [2, 1]
    assert wearing("Flattering").check("aki", "courtesy", "air", 2, HIT).bonus == 1


def test_precise_rerolls_a_die():
    assert strike(fight(having("Precise"))).pool.reroll == 1


def test_fragile_things_break_and_unbreakable_ones_do_not():
    play = fight(having("Fragile"))
    play.act("aki", "strike:foe", roll="explosive+strife explosive+strife")
    assert not play["aki"].item("katana").usable
    play = fight(having("Fragile", on="ashigaru-armor"))
    play.run(deal(play.game, blow(play["aki"], "a rock", 6, 1)))
    assert "damaged" in play["aki"].armor.qualities
    sword = having("Unbreakable").item("katana")
    add_quality(play.game, play["aki"], sword, "damaged")
    assert "damaged" not in sword.qualities


@pytest.mark.supplements("taint", "little-truths-things")
def test_a_radiant_blade_wounds_the_invulnerable():
    for qualities, wounds in (((), 0), (("Radiant",), 4)):
        play = fight(having(*qualities), npc("furnace-oni", "foe"))
        play.act("aki", "strike:foe", roll=HIT)
        assert play["foe"].wounds == wounds


@pytest.mark.parametrize(
    ("family", "smithing", "offered"), [("kaiu", 4, True), ("kaiu", 3, False), ("hida", 5, False)]
)
def test_a_kaiu_master_has_two_of_the_secrets(family, smithing, offered):
    hero = samurai("aki", zeni=100, family=family, smithing=smithing)
    play = shop(hero, "fine-work", action="remake:katana", raises="raise-3", d10=[[22, 9, 9]])
    ids = {option.id for asked in play.asked if asked.kind == "quality" for option in asked.options}
    assert {name for name in ids if GRADES[name].secret} == set(
        map(key, ("Unbreakable", "Radiant") * offered)
    )


def test_fitted_armor_and_kuni_crystal_help_a_roll():
    play = narrative(hero := having("Fitted 2", on="ashigaru-armor"))
    assert d10.prepare(play.game, hero, "", "air", "fitness").dice.bonus == 2
    cue(play, "crystal", "awaken", 3)
    check = Attempt(play.game, hero, "fitness", 3, tags=frozenset({"shadowlands"}), resisting=True).work_out()
    assert check.ring_dice.total == 6


def test_fine_work_is_not_begun_with_a_day_left(monkeypatch):
    monkeypatch.setattr(workshop, "time_left", lambda game, hero: 1)
    play = downtime(samurai("aki", zeni=100), market=True, nights=4)
    assert (
        next(move for move in pastimes(play.game).finish() if move.id == "fine-work").disabled
        == "it takes 2 days"
    )
