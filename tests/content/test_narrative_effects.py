"""What advantages do to the story."""

from engine import hooks
from engine.character.outburst import break_if_overcome
from engine.character.strife import remove_strife
from engine.checks.moves import Menu
from engine.story.lives import attitude, life_of
from engine.story.script import Choice, Detail, Outcome, Trial
from engine.story.stay import time_left
from engine.story.time import close_chapter, pass_nights
from game.setup import Setup, build
from scenes.campaign import people
from scenes.choices import offer_choices
from tests.kit import downtime, narrative, rival, samurai, skirmish

NOTHING = Outcome()


def trial(name, skill, *tags, target=""):
    return Choice(name, name, check=Trial(skill, "air", 2, target, tags), success=NOTHING, failure=NOTHING)


def begin(play):
    play.run(play.game.announce(hooks.SCENE_START, None))
    return play


def test_second_nature_shows_a_detail_once_a_chapter_where_the_advantage_bears():
    details = (Detail(text="A thread is on the nail."), Detail(text="The mat is wet."))
    hero = samurai("aki", "keen-sight", "silver-tongue", "bluntness")
    play = narrative(hero, choices=(trial("look", "survival", "sight", "etiquette"),), details=details)
    assert [way.id for way in play.moves("aki")["second-nature"].ways] == ["keen-sight"]
    play.act("aki", "second-nature", "keen-sight")
    assert "A thread" in play.told and "wet" not in play.told
    assert "second-nature" not in play.moves("aki")
    close_chapter(play.game)
    assert "second-nature" in play.moves("aki")


def test_second_nature_lets_provocation_find_the_sore_spot():
    play = narrative(samurai("aki", "provocation"), rival("foe", facts={"fear": "geese"}))
    play.act("aki", "second-nature", "provocation")
    assert "geese" in play.told


def test_a_name_that_travels_moves_its_own_station_at_the_first_meeting_only():
    game = build(Setup(endless=True, seed=1))
    hero, by_calling = game.hero, {life_of(who).calling: who for who in people.living(game)}
    hero.abilities = ["famously-generous", "known-for-impiety"]
    faces = [by_calling[name] for name in ("miller", "abbot", "clerk", "farmer")]
    game.world.progress.scenes, game.world.present = 5, [hero.id, *(who.id for who in faces)]
    for who, met in zip(faces, (5, 5, 5, 2), strict=True):
        life_of(who).met = met
    assert list(game.announce(hooks.SCENE_START, None).__await__()) == []
    assert [attitude(game, who, hero) for who in faces] == [1, -1, 0, 0]


def test_old_ghosts_show_in_a_fight_in_public_and_before_the_unseen():
    assert "battle-trauma" in begin(skirmish(samurai("aki", "battle-trauma"), rival("foe")))["aki"].known
    assert begin(narrative(samurai("aki", "haunting")))["aki"].strife == 0
    assert begin(begin(narrative(samurai("aki", "haunting"), public=True)))["aki"].strife == 2
    for held, senses in (((), True), (("momoku",), False)):
        play = begin(narrative(samurai("aki", *held)))
        play.check("aki", "labor", "void", 1, "success opportunity")
        assert ("sense" in play.offered()) is senses


def test_someone_at_home_wins_time_once_a_chapter():
    play = downtime(samurai("aki", "blissful-betrothal"))
    before = time_left(play.game, play["aki"])
    assert time_left(begin(begin(play)).game, play["aki"]) == before + 1


def test_the_monthly_caller_takes_money_or_peace_of_mind():
    play = narrative(samurai("aki", "debts", zeni=30))
    play.run(pass_nights(play.game, 28))
    assert (play["aki"].zeni, play["aki"].strife) == (5, 0)
    play.run(pass_nights(play.game, 28))
    assert (play["aki"].zeni, play["aki"].strife) == (5, 3)


def test_making_do_with_the_other_hand_or_with_a_dog():
    for held, reroll in ((("lost-hand",), -2), (("lost-hand", "ambidexterity"), 2)):
        play = narrative(samurai("aki", *held))
        assert play.check("aki", "labor", "void", 2, tags=("hands",)).pool.reroll == reroll
    play = narrative(samurai("aki", "animal-bond"))
    check = play.check("aki", "survival", "void", 2, tags=("tracking",), extras=["animal-bond"])
    assert check.skill_dice.total == 3


def test_past_doing_bars_only_what_the_disadvantage_rules_out():
    choices = (
        trial("peer", "survival", "sight", "investigate"),
        trial("listen", "survival", "hearing", "investigate"),
        trial("order-lord", "command", target="lord"),
        trial("order-cook", "command", target="cook"),
    )
    others = [rival("lord", status=60), rival("cook", status=5)]
    play = narrative(samurai("aki", "blindness", "meekness", status=30), others, choices=choices)
    menu = Menu(play.game, play["aki"])
    offer_choices(menu)
    assert [move.id for move in menu.finish() if move.disabled] == ["peer", "order-lord"]


def test_an_outburst_that_sets_meekness_aside_lets_the_order_be_given():
    aki = samurai("aki", "meekness", strife=13)
    play = narrative(aki, rival("lord", status=60), choices=(trial("order", "command", target="lord"),))
    play.run(break_if_overcome(play.game, aki), outburst="remark")
    menu = Menu(play.game, aki)
    offer_choices(menu)
    assert not menu.finish()[0].disabled


def test_an_anxiety_gives_no_void_point_for_an_outburst_that_it_did_not_cause():
    aki = samurai("aki", "meekness", strife=10)
    play = narrative(aki)
    play.check("aki", "command", "fire", 1, tags=["authority"])
    assert aki.strife == 13
    remove_strife(play.game, aki, 2, "a breath")
    play.check("aki", "culture", "fire", 1, "success+strife success+strife")
    play.run(break_if_overcome(play.game, aki), outburst="shut-down")
    assert (play.has("aki", "shut-down"), aki.void_points) == (True, 0)


def calling_on_keen_sight(detail):
    hero = samurai("aki", "keen-sight")
    return narrative(hero, choices=(trial("look", "survival", "sight"),), details=(detail,))


def test_second_nature_is_offered_whichever_truth_a_detail_rests_on():
    play = calling_on_keen_sight(Detail(text="The groom's sleeve is wet.", when="truth:groom"))
    play.act("aki", "second-nature", "keen-sight")
    assert "calls on Keen Sight" in play.told and "sleeve" not in play.told


def test_second_nature_is_no_sense_of_the_supernatural():
    play = calling_on_keen_sight(Detail(text="The kami crowd round.", by=("void", "supernatural")))
    assert "second-nature" not in play.moves("aki")
