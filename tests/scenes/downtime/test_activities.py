import pytest

from content.catalogue import catalogue
from engine.character.conditions import inflict
from engine.character.sheet import Dear
from engine.record import each
from engine.story.lives import attitude, life_of
from engine.story.script import Outcome
from engine.story.stay import time_left
from engine.story.time import pass_nights
from tests.kit import downtime, rival, samurai
from tests.pastimes import on_offer, pass_time

HIT = "success "


def week(who, others=(), **scene):
    return downtime(who, others, **{"activities": 3, "nights": 6} | scene)


def checks(play):
    return [(event.skill, event.tn) for event in play.game.events if event.kind == "check"]


def left(play):
    return time_left(play.game, play["aki"])


def test_rest_sheds_all_strife_and_doubles_a_nights_healing():
    play = week(samurai("aki", water=2, strife=9, wounds=10))
    pass_time(play, "rest")
    assert (play["aki"].strife, play["aki"].wounds) == (0, 10 - 4 - 4)


@pytest.mark.parametrize(("successes", "injured"), [(2, True), (3, False)])
def test_a_physician_is_paid_heals_wounds_and_eases_recovery(successes, injured):
    play = downtime(samurai("aki", zeni=40, wounds=11), market=True)
    play.run(inflict(play.game, play["aki"], "injured", ring="fire"))
    pass_time(play, "physician:aki", HIT * successes)
    assert (checks(play), play["aki"].zeni, play["aki"].wounds) == ([("fitness", 5 - 2)], 10, 0)
    assert play.has("aki", "injured") == injured


def test_a_physician_needs_a_market_and_a_fee():
    assert "physician:aki" not in on_offer(downtime(samurai("aki", zeni=99, wounds=1)))
    assert on_offer(downtime(samurai("aki", zeni=29, wounds=1), market=True))["physician:aki"].disabled


def test_treatment_is_one_try():
    play = week([samurai("aki"), rival("bo")])
    play.run(inflict(play.game, play["bo"], "injured", ring="air"))
    pass_time(play, "treat:bo-air", HIT * 3)
    assert (play.has("bo", "injured"), "treat:bo-air" in on_offer(play)) == (True, False)


@pytest.mark.parametrize(("roll", "void_points"), [(HIT, 0), (HIT * 2, 1)])
def test_a_passion_sheds_its_ring_and_three_and_a_success_regains_a_void_point(roll, void_points):
    play = week(samurai("aki", "the-game-of-go", "tea", water=2, strife=9))
    pass_time(play, "passion:the-game-of-go", roll)
    assert (checks(play), play["aki"].strife, play["aki"].void_points) == (
        [("games", 2)],
        9 - 2 - 3,
        void_points,
    )
    assert [name for name in on_offer(play) if name.startswith("passion")] == ["passion:tea"]


def test_every_passion_has_prose_of_its_own_and_nothing_common_repeats_in_eight_stays():
    known = catalogue()
    passions = [
        name for name, each in known.abilities.items() if each.kind == "passion" and not each.record.npc
    ]
    assert [name for name in passions if f"passion.{name}" not in known.phrases] == []
    for key in ("rest", "train", "ask-around", "ask-thread", "craft", "letter.lord", "letter.dear", "reply"):
        assert len(set(each(known.phrases[key]))) >= 8, key


@pytest.mark.parametrize(("successes", "glory", "strife"), [(2, 40, 2), (3, 41, 0), (5, 42, 0)])
def test_a_report_to_ones_lord_is_answered_in_three_nights(successes, glory, strife):
    play = week(samurai("aki", lord="Lord Ota", air=5))
    pass_time(play, "letter:lord", HIT * successes, ring="air")
    play.run(pass_nights(play.game, 1))
    assert (play["aki"].glory, "letter:lord" in on_offer(play)) == (40, False)
    play.run(pass_nights(play.game, 1))
    assert (checks(play), play["aki"].glory, play["aki"].strife) == ([("composition", 3)], glory, strife)
    assert play["aki"].effects == []


def test_a_letter_to_someone_dear_unburdens_at_once_and_its_answer_comes_even_if_no_night_does():
    play = downtime(samurai("aki", dear=Dear("Nao", "your sister", "she"), strife=6))
    pass_time(play, "letter:dear", HIT * 2)
    assert (play["aki"].strife, play["aki"].void_points) == (2, 0)
    for _ in range(3):
        play.end_scene()
    assert play["aki"].void_points == 1


def test_a_teachers_answer_eases_the_next_check():
    play = week(samurai("aki", mentor=Dear("Sen", "your teacher", "he")))
    pass_time(play, "letter:mentor", HIT * 2)
    play.run(pass_nights(play.game, 2))
    assert [play.check("aki", "games", "air", 3).tn.total for _ in range(2)] == [2, 3]


def acquainted(felt):
    play = week(samurai("aki", air=4), rival("goro", facts={"desire": "a dry roof"}))
    life_of(play["goro"]).met, life_of(play["goro"]).attitudes = 1, {"aki": felt}
    assert "letter:goro" not in on_offer(play)
    play.game.world.present.remove("goro")
    return play


@pytest.mark.parametrize(
    ("before", "successes", "after", "confides"),
    [(0, 1, 0, False), (0, 2, 1, False), (0, 4, 1, True), (-2, 2, -3, False), (-2, 3, -1, False)],
)
def test_a_letter_moves_the_attitude_of_anyone_met(before, successes, after, confides):
    play = acquainted(before)
    pass_time(play, "letter:goro", HIT * successes, ring="air")
    play.run(pass_nights(play.game, 2))
    assert (attitude(play.game, play["goro"], play["aki"]), "desire" in play["goro"].known) == (
        after,
        confides,
    )


def test_the_dead_do_not_answer():
    play = acquainted(0)
    pass_time(play, "letter:goro", HIT * 2)
    play["goro"].dead, play.game.events = True, []
    play.run(pass_nights(play.game, 2))
    assert (play.told, play["aki"].effects) == ("", [])


@pytest.mark.parametrize(("successes", "heard"), [(0, "a"), (2, "ab"), (3, "abc")])
def test_asking_around_hears_the_scenes_rumors_in_order(successes, heard):
    play = week(samurai("aki"), rumors=tuple(Outcome(set=flag) for flag in "abcd"))
    pass_time(play, "ask-courtesy", HIT * successes)
    assert play.game.world.progress.flags == list(heard)


def test_one_trip_to_market_covers_three_dealings_and_what_is_not_found_stays_unfound():
    play = week(samurai("aki", gear=("yumi",), zeni=200), market=True)
    pass_time(play, "buy:medicine-kit", HIT * 3)
    pass_time(play, "buy:yari", HIT * 2)
    pass_time(play, "sell:yumi", HIT * 2)
    assert (checks(play), left(play)) == ([("commerce", 3), ("commerce", 3), ("commerce", 2)], 5)
    assert (play["aki"].zeni, bool(play["aki"].item("medicine-kit"))) == (200 - 50 + 500, True)
    assert on_offer(play)["buy:yari"].disabled
    pass_time(play, "buy:sake", HIT)
    assert left(play) == 4


def test_a_damaged_thing_fetches_half_and_a_destroyed_one_nothing():
    play = week(samurai("aki", gear=("yumi", "yari")), market=True)
    play["aki"].item("yumi").qualities.append("damaged")
    play["aki"].item("yari").qualities.append("destroyed")
    pass_time(play, "sell:yumi", HIT * 2)
    assert (play["aki"].zeni, "sell:yari" in on_offer(play)) == (250, False)


@pytest.mark.parametrize(("successes", "granted"), [(2, False), (3, True)])
def test_a_lord_grants_equipment_on_courtesy_at_rarity_less_glory_rank_once_a_chapter(successes, granted):
    play = downtime(samurai("aki", lord="Doji Hotaru", glory=45), market=True)
    pass_time(play, "petition:plated-armor", HIT * successes)
    assert (checks(play), bool(play["aki"].item("plated-armor")), left(play)) == (
        [("courtesy", 7 - 4)],
        granted,
        1,
    )
    play.end_scene()
    assert not [name for name in on_offer(play) if name.startswith("petition")]


def test_changing_armor_takes_no_time():
    play = downtime(samurai("aki", gear=("common-clothes", "ashigaru-armor")))
    pass_time(play, "wear:ashigaru-armor")
    assert (play.stat("aki", "physical"), left(play)) == (3, 2)
    assert [item.kind for item in play["aki"].gear if item.worn] == ["ashigaru-armor"]


@pytest.mark.parametrize(("harm", "tn"), [("damaged", 2), ("destroyed", 3)])
def test_restoring(harm, tn):
    play = week(samurai("aki"))
    play["aki"].item("katana").qualities.append(harm)
    pass_time(play, "restore:katana", HIT * tn)
    assert (checks(play), play["aki"].item("katana").qualities) == (
        [("smithing", tn)],
        ["ceremonial", "razor-edged"],
    )


def test_refining_eases_the_next_blow_and_with_opportunity_raises_a_number_once():
    play = week(samurai("aki", air=4))
    katana = play["aki"].item("katana")
    pass_time(play, "air:katana", HIT * 3 + "opportunity", spend={"refine": "damage"})
    assert (katana.refined, left(play), play.check("aki", "melee", "air", 2, item=katana).tn.total) == (
        "damage",
        4,
        1,
    )
    play.end_scene()
    assert "air:katana" not in on_offer(play)


def test_attuning_sheds_strife():
    play = week(samurai("aki", strife=5))
    pass_time(play, "void:katana", HIT)
    assert play["aki"].strife == 2


@pytest.mark.parametrize(("successes", "zeni", "made"), [(2, 60, False), (3, 10, True)])
def test_forging_takes_two_days_and_half_the_price(successes, zeni, made):
    play = week(samurai("aki", zeni=60), market=True)
    pass_time(play, "make:yari", HIT * successes)
    assert (checks(play), left(play)) == ([("smithing", 3)], 4)
    assert (play["aki"].zeni, bool(play["aki"].item("yari"))) == (zeni, made)
    assert "make:yari" not in on_offer(downtime(samurai("aki", zeni=60), market=True))


def test_work_pays_by_the_day():
    play = week(samurai("aki"), market=True)
    pass_time(play, "work", HIT * 3)
    assert (play["aki"].zeni, left(play)) == (3 * 5 * 2, 4)


def test_training_earns_a_point_and_fits_the_last_day():
    play = downtime(samurai("aki", strife=1), nights=2)
    pass_time(play, "rest")
    assert (pass_time(play, "train"), play["aki"].xp) == ("leave", 1)
