"""Little Truths: things. The raises, prices and d10 rolls are the source's."""

import pytest

from content.supplements.little_truths_things import workshop
from content.supplements.little_truths_things.qualities import GRADES, key
from engine import hooks
from engine.character.conditions import inflict
from engine.character.effects import place
from engine.character.gear import add_quality
from engine.character.harm import blow, deal, weapon_blow
from engine.character.sheet import Effect
from engine.checks import d10
from engine.checks.check import Attempt
from engine.checks.moves import Menu, Move, perform
from engine.conflict.assessment import assess
from engine.conflict.field import stride
from engine.story.time import pass_nights
from scenes.downtime import pastimes
from tests.kit import battle, downtime, known, narrative, npc, rival, samurai, skirmish

pytestmark = pytest.mark.supplements("little-truths-things")
HIT = "success success"
ARMED = ("katana", "ashigaru-armor")


def having(*qualities, on="katana", gear=ARMED, **numbers):
    hero = samurai("aki", gear=gear, **numbers)
    hero.item(on).qualities += map(key, qualities)
    return hero


def fight(hero, foe=None, **scene):
    return skirmish(hero, foe or rival("foe"), **scene).draw("aki")


def strike(play, ring="void"):
    return play.moves("aki")["strike:foe"].check(ring)


def preview(play, skill, *tags, ring="void"):
    return Attempt(play.game, play["aki"], skill, 3, ring, tags=frozenset(tags)).work_out()


def cue(play, ability, word, number=1, **answers):
    rule = known().abilities[ability]
    play.run(rule.cues[word](rule.held_by(play.game, play["aki"]), number), **answers)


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


@pytest.mark.parametrize(("bow", "tn", "rounds"), [("heavy-crossbow", 4, 2), ("light-crossbow", 3, 1)])
def test_a_crossbow_is_awkward_and_slow(bow, tn, rounds):
    play = fight(samurai("aki", gear=(bow,)), range=3)
    assert strike(play).tn.total == tn
    assert strike(fight(samurai("aki", gear=(bow,)), rival("foe", gear=ARMED), range=3)).tn.total == tn - 1
    play.act("aki", "strike:foe")
    for _ in range(rounds):
        play.end_round()
        assert play.moves("aki")["strike:foe"].disabled
    play.end_round()
    assert not play.moves("aki")["strike:foe"].disabled


@pytest.mark.parametrize(("clan", "honor"), [("lion", 50), ("crane", 49)])
def test_claws_shame_all_but_the_lion_once_a_fight(clan, honor):
    play = fight(samurai("aki", gear=("beastmaster-claws",), clan=clan))
    for _ in range(2):
        play.act("aki", "strike:foe")
    assert play["aki"].honor == honor


@pytest.mark.parametrize(("dice", "dazed"), [([9, 9, 1], True), ([9, 9, 2], False)])
def test_a_tankoji_bursts(dice, dazed):
    play = fight(samurai("aki", gear=("tankoji",)))
    play.act("aki", "strike:foe", roll=HIT, d10=[dice])
    assert (play.has("foe", "dazed"), play["aki"].item("tankoji")) == (dazed, None)


@pytest.mark.parametrize("water", [4, 5])
def test_an_ogres_club_takes_strength_5(water):
    play = fight(samurai("aki", water=water), npc("ogre", "foe"))
    play["foe"].dead = True
    play.run(play.game.announce(hooks.CONFLICT_END, None))
    assert bool(play["aki"].item("ogre-club")) == (water == 5)


def test_crystal_light_keeps_one_die():
    play = fight(samurai("aki", gear=("katana", "crystal-3")), npc("ogre", "foe"), range=4)
    play.act("aki", "crystal-3:foe", d10=[[1], [9, 8, 2]])
    assert play["foe"].wounds == 3


@pytest.mark.parametrize(("dice", "held"), [([4, 4, 4, 2], True), ([4, 4, 4, 3], False)])
def test_kuni_crystal_of_strength_3_wards_at_tn_15_and_adds_3_dice(dice, held):
    play = fight(samurai("aki", gear=("katana", "crystal-3")), npc("ogre", "foe"), range=4)
    cue(play, "crystal", "awaken")
    play.run(stride(play.game, play["foe"], 2), d10=[dice])
    assert play["foe"].position == (4 if held else 2)
    assert str(d10.prepare(play.game, play["aki"], "Taint", "earth", tags=("shadowlands",)).dice) == "6k3"


def test_a_kuni_blade_bites_the_shadowlands():
    play = fight(samurai("aki", gear=("kuni-crystal-blade",)), npc("ogre", "foe"))
    assert play.moves("aki")["strike:foe"].blow(None).damage.total == 7


def test_the_small_nemuranai():
    play = narrative(
        [samurai("aki", gear=("void-rope", "comb-of-stillness", "silence-bells")), samurai("ben")]
    )
    assert [preview(play, "fitness", tag).tn.total for tag in ("climbing", "stealth", "running")] == [2, 2, 3]
    assert preview(play, "courtesy", "persuade").pool.reroll == 1


def test_birdsong_paper_is_folded_at_tn_15():
    play = narrative(samurai("aki", gear=("birdsong-paper",)))
    menu = Menu(play.game, play["aki"])
    menu.add(Move("creep", "Creep", attempt=preview(play, "fitness", "stealth").attempt))
    play.run(perform(play.game, play["aki"], menu.finish()[-1], ""), d10=[[5, 5, 5]])
    assert (preview(play, "fitness", "stealth").tn.total, play["aki"].item("birdsong-paper")) == (2, None)


def test_a_netsuke_blesses_and_then_curses():
    play = downtime(samurai("aki", gear=("daikoku-netsuke",)))
    assert "daikoku-netsuke" not in play.moves("aki")
    play.game.world.progress.stay.away["aki"] = "shrine"
    play.act("aki", "daikoku-netsuke")
    days = []
    for _ in range(4):
        days.append(preview(play, "commerce", "money").pool.reroll)
        play.run(pass_nights(play.game, 1))
    assert days == [2, 2, -2, 0]


def test_a_wakeru_bag_fetches_supplies_once_a_scene():
    play = narrative(samurai("aki", gear=("wakeru-bag",), zeni=20))
    play.act("aki", "wakeru-bag", action="sake")
    assert (play["aki"].zeni, bool(play["aki"].item("sake")), "wakeru-bag" in play.moves("aki")) == (
        15,
        True,
        False,
    )


def test_the_sashimono_helps_the_general_and_honors_its_bearer():
    play = battle(samurai("aki", gear=("sashimono-of-heroes",)), rival("foe"))
    play.game.conflict.armies["heroes"].commander = "aki"
    assert preview(play, "tactics").ring_dice.total == 4
    play.run(play.game.announce(hooks.CONFLICT_END, None))
    assert (play["aki"].honor, play["aki"].glory) == (55, 45)


def test_the_emerald_armor_is_lent_for_a_month():
    play = narrative(having())
    cue(play, "regalia-on-loan", "emerald-armor")
    assert (play.stat("aki", "physical"), play.stat("aki", "resilience")) == (6, 14)
    assert preview(play, "labor", ring="earth").keep.total == 4
    play.run(pass_nights(play.game, 28))
    assert (play["aki"].item("emerald-armor"), play["aki"].armor.kind) == (None, "ashigaru-armor")


def test_the_other_regalia():
    assert strike(fight(samurai("aki", gear=("emerald-sword",)))).ring_dice.total == 5
    play = fight(samurai("aki", gear=("katana", "topaz-armor", "jade-mantle")))
    assert play.tn("foe", "strike:aki") == 3
    play = fight(samurai("aki"))
    cue(play, "regalia-on-loan", "topaz-armor")
    assert (play.tn("foe", "strike:aki"), play["aki"].honor) == (3, 60)


def test_the_mantle_swallows_one_spell_a_day():
    school = next(name for name, each in known().schools.items() if each.role == "shugenja")
    play = fight(
        samurai("aki", gear=("katana", "jade-mantle"), school=school, rank=5),
        rival("foe", "the-fires-from-within"),
        range=2,
    )
    spell = next(
        move
        for move in play.moves("foe").values()
        if move.attempt and move.attempt.about and play["aki"] in move.targets
    )
    assert [play.run(perform(play.game, play["foe"], spell, "fire")).stopped for _ in range(2)] == [
        True,
        False,
    ]


def test_a_jade_scroll_shelters_friends_and_draws_the_shadowlands():
    play = fight([samurai("aki", gear=("katana", "jade-scroll")), samurai("ben")], npc("ogre", "foe"))
    play.run(inflict(play.game, play["ben"], "afflicted", ring="air"))
    assert not play.has("ben", "afflicted")
    assert {move.targets[0].id for move in play.moves("foe").values() if "attack" in move.tags} == {"aki"}


def test_a_sashimono_lost_on_the_field_costs_a_rank_of_each():
    play = battle(samurai("aki", gear=("sashimono-of-heroes",)), rival("foe"))
    play["aki"].out, play.game.conflict.result = "fled", "defeat"
    play.run(play.game.announce(hooks.CONFLICT_END, None))
    assert (play["aki"].honor, play["aki"].glory, play["aki"].item("sashimono-of-heroes")) == (40, 30, None)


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


@pytest.mark.parametrize(("glory", "tn"), [(10, 2), (20, 3), (60, 3), (70, 4)])
def test_the_topaz_armor_guards_its_champion_by_their_glory(glory, tn):
    play = fight(samurai("aki", glory=glory))
    cue(play, "regalia-on-loan", "topaz-armor")
    assert (play.tn("foe", "strike:aki"), play["aki"].honor) == (tn, 60)


@pytest.mark.parametrize(("ranks", "eased"), [(0, 1), (3, 2)])
def test_a_jade_scroll_gives_a_raise_for_every_two_taint_ranks(ranks, eased):
    ogre = npc("ogre")
    ogre.abilities = [f"shadowlands-taint-{ring}" for ring in ("air", "earth", "fire")[:ranks]]
    play = skirmish(samurai("aki", gear=("jade-scroll",)), ogre)
    spell = known().abilities["jade-strike"]
    check = Attempt(play.game, play["aki"], "theology", 4, "earth", [ogre], about=spell).work_out()
    assert check.tn.total == 4 - eased


def test_a_thrown_magari_yari_deals_less():
    play = skirmish(samurai("aki", gear=("magari-yari",)), rival("foe"), range=3)
    play.act("aki", "throw:foe", roll=HIT)
    assert play["foe"].wounds == 4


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


@pytest.mark.parametrize("kind", ["shobo", "sharpened-shobo"])
def test_a_shobo_gains_what_a_punch_would_and_gains_it_once(kind):
    def damage(*active):
        play = fight(aki := samurai("aki", gear=(kind,)))
        aki.effects += map(Effect, active)
        return weapon_blow(play.game, aki, play["foe"], aki.item(kind)).damage.total

    earth, void_and_meditation = 3, 3 + 2
    assert damage("earthen-fist") == damage() + earth
    assert damage("way-of-the-edgeless-blade") == damage() + void_and_meditation
