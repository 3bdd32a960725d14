"""Little Truths: weapons, crystal, nemuranai and regalia. The d10 rolls are the source's."""

import pytest

from engine import hooks
from engine.character.conditions import inflict
from engine.character.harm import weapon_blow
from engine.character.sheet import Effect
from engine.checks import d10
from engine.checks.check import Attempt
from engine.checks.moves import Menu, Move, perform
from engine.conflict.field import stride
from engine.story.time import pass_nights
from tests.content.supplements.outfitting import ARMED, HIT, cue, fight, having, preview, strike
from tests.kit import battle, downtime, known, narrative, npc, rival, samurai, skirmish

pytestmark = pytest.mark.supplements("little-truths-things")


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


def test_kuni_crystal_glows_within_30_feet_of_the_shadowlands():
    play = fight(samurai("aki", gear=("katana", "crystal-1")), npc("ogre", "foe"), range=4)
    cue(play, "crystal", "awaken")
    play.begin_round()
    assert not play.has("aki", "crystal-aglow")
    for place, aglow in ((3, True), (4, False)):  # Range 3 ends at 10 meters.
        play.run(stride(play.game, play["foe"], place))
        assert play.has("aki", "crystal-aglow") is aglow
    assert play.told.count("The light goes out") == 1


@pytest.mark.parametrize(
    ("awake", "nature", "aglow"),
    [(True, "shadowlands", True), (False, "shadowlands", False), (True, "spirit", False)],
)
def test_kuni_crystal_glows_in_company_and_names_nobody(awake, nature, aglow):
    play = narrative(
        samurai("aki", gear=("crystal-1",)), samurai("guest", kind="adversary", nature=(nature,))
    )
    if awake:
        cue(play, "crystal", "awaken")
    play.run(play.game.announce(hooks.SCENE_START, None))
    assert play.has("aki", "crystal-aglow") is aglow and "Guest" not in play.told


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


@pytest.mark.parametrize("kind", ["shobo", "sharpened-shobo"])
def test_a_shobo_gains_what_a_punch_would_and_gains_it_once(kind):
    def damage(*active):
        play = fight(aki := samurai("aki", gear=(kind,)))
        aki.effects += map(Effect, active)
        return weapon_blow(play.game, aki, play["foe"], aki.item(kind)).damage.total

    earth, void_and_meditation = 3, 3 + 2
    assert damage("earthen-fist") == damage() + earth
    assert damage("way-of-the-edgeless-blade") == damage() + void_and_meditation
