"""An outburst of the hero's own, and a ninja's cover."""

import pytest

from content.catalogue import catalogue
from content.files import ContentError
from content.hero_files import load_hero
from engine import hooks
from engine.character.knowledge import learn
from engine.character.outburst import break_if_overcome
from engine.character.sheet import OwnOutburst
from engine.story.lives import life_of
from game import views
from game.export.dossier import dossier
from tests.heroes.kit import draft_of, reread, same
from tests.kit import narrative, rival, samurai

NINJA = {"school": "shosuro-infiltrator"}


def broken(price, relief, *held, pick="own"):
    hero = samurai("aki", *held, strife=13, own_outburst=OwnOutburst("The Giggles", price, relief))
    play = narrative(hero, rival("foe"))
    play.run(break_if_overcome(play.game, hero, play["foe"]), outburst=pick)
    return play


def scheme_tns(play):
    pairs = (("aki", "foe"), ("foe", "aki"))
    return [play.check(a, "courtesy", "air", 3, targets=[b], tags=["scheme"]).tn.total for a, b in pairs]


def test_an_own_outburst_is_made_at_question_15_and_survives_a_file(tmp_path):
    hero = draft_of(
        outburst="own", outburst_price="remark", outburst_relief="expose", outburst_name="The {a} Giggles"
    ).hero
    assert hero.own_outburst == OwnOutburst("The {a} Giggles", "remark", "expose")
    same(hero, reread(hero, tmp_path))
    entry = next(entry for entry in dossier(hero).heart if entry.name == "Outburst")
    assert entry.text.startswith("The {a} Giggles. Forfeit 3 Glory. Your Scheme checks are 1 TN easier")
    path = tmp_path / "hero.toml"
    path.write_text(path.read_text("utf-8").replace('price = "remark"', 'price = "sulk"'), "utf-8")
    with pytest.raises(ContentError, match="own_outburst"):
        load_hero(catalogue(), str(path))


def test_no_relief_is_offered_that_the_price_forbids():
    draft = draft_of(until="outburst-relief", outburst="own", outburst_price="shut-down")
    assert [choice.id for choice in draft.question.choices] == ["compromise", "rage", "shut-down"]


def test_an_own_outburst_has_one_price_and_anothers_relief():
    play = broken("remark", "expose", "bluntness")
    assert (play["aki"].honor, play["aki"].glory, scheme_tns(play)) == (50, 37, [2, 3])
    assert "(Outburst: The Giggles.)" in play.told
    assert not play.has("aki", "ignoring") and "bluntness" not in play["aki"].known
    shown = next(each for each in views.person(play.game, play["aki"]).effects if each.name == "The Giggles")
    assert shown.text.startswith("Forfeit 3 Glory. Your Scheme")


def test_cold_fury_enrages_and_guards_but_sets_nothing_aside():
    play = broken("rage", "shut-down", "old-wound")
    assert play.has("aki", "enraged") and not play.has("aki", "ignoring")
    assert scheme_tns(play) == [3, 4] and play.game.world.progress.quarrel == ("aki", "foe")


def test_the_five_stay_open_and_an_own_price_must_be_payable():
    play = broken("expose", "rage", pick="compromise")
    assert [option.id for option in play.asked[0].options if option.disabled] == ["expose", "own"]
    assert play["aki"].honor == 47


def test_only_a_ninja_is_asked_for_a_cover(tmp_path):
    hero = draft_of(terms=NINJA, cover="To buy horses for your lord.").hero
    assert hero.cover == "to buy horses for your lord" != hero.facts["giri"]
    same(hero, reread(hero, tmp_path))
    assert "Cover" in [entry.name for entry in dossier(hero).heart]
    assert not draft_of(terms={"school": "bayushi-manipulator"}).hero.cover


def test_the_cover_is_what_strangers_hear_and_what_prying_finds():
    hero = samurai("aki", cover="to tune drums", facts={"giri": "to poison wells"})
    play = narrative(hero, [rival("porter", status=5), rival("foe")])
    for name in ("porter", "foe"):
        life_of(play[name]).met = play.game.world.progress.scenes
    for _ in range(2):
        play.run(play.game.announce(hooks.SCENE_START, None))
    assert play.told.count("to tune drums") == 1 and "Foe" in play.told and "Porter" not in play.told
    learn(play.game, play["foe"], hero, "giri")
    assert "only the cover: to tune drums" in play.told and "poison" not in play.told
