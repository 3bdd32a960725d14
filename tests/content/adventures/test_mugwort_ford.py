"""The War at Mugwort Ford: a year with a holding, and a last battle that follows from it."""

from functools import cache
from typing import get_args

import msgspec
import pytest

from content.supplements.honor_and_steel.holdings import tenure
from content.supplements.war.forces import keep_realm
from engine.flow.driver import Driver
from engine.flow.record import Answer
from engine.story.calendar import YEAR
from engine.story.realm import Holding
from engine.terms import Duty, Longing
from engine.world import World
from game.setup import Setup, build
from game.table import Table
from game.views import sheet
from scenes import bots, tactics
from scenes.loop import step

STORY = "mugwort-ford"
# Choices with no roll, so that these lines of play do not depend on the dice.
KIND = ("meadow/iwase", "field/return", "yunoki/spare", "order/omit", "butts/wait")
CRUEL = ("meadow/sell", "council/young", "field/ransom", "yunoki/raze", "storm/cut", "village/night", "order/enrol", "butts/wait", "feast/drink", "porch/silent")  # fmt: skip


def following(line):
    """Takes these choices as soon as they are open, and the suggestion everywhere else."""

    def answer(game, decision):
        for option in decision.options if decision.kind == "action" else ():
            if f"{game.world.progress.scene}/{option.id}" in line and not option.disabled:
                return Answer((option.id,), option.ways[0].id if option.ways else "")
        return tactics.answer(game, decision)

    return answer


def played(*line, heroes=(), seed=1, start="", flags=(), until="", prepare=None):
    """To the end, or to the first prompt of the scene named."""
    game, bot = build(Setup(STORY, heroes, seed)), following(line)
    game.world.progress.next = start or game.script.start
    game.world.progress.flags += flags
    if prepare:
        prepare(game)
    driver = Driver(game, step, tactics.answer, depth=0)
    events = [*driver.start()]
    while driver.decision and until not in game.world.progress.visited:
        events += driver.answer(bot(game, driver.decision))
    return game, " ".join(event.text for event in events)


@cache
def year(*line):
    return played(*line)


def test_the_calendar_runs_for_one_year_and_pays_each_month():
    game, told = year(*KIND)
    assert game.world.progress.day == YEAR + 1
    assert told.count("and its treasury holds") == 12


def test_the_first_clash_is_by_the_generals_rolls_and_its_wounded_are_back_in_a_month():
    _, told = year(*KIND)
    order = ("Amari Tokiwa commands the Kurobe army", "3 rounds in a row", "A Month of Bandages", "of the wounded return", "The scout was right")  # fmt: skip
    places = [told.index(words) for words in order]
    assert places == sorted(places)


def test_only_the_story_makes_war():
    offered = set()

    def watching(game, decision):
        offered.update(option.id for option in decision.options)
        return tactics.answer(game, decision)

    game = build(Setup(STORY, seed=2))
    bots.play(game, watching)
    assert {"domain", "levy", "fields"} <= offered
    assert not {"march", "give-battle", "petition-land"} & offered
    assert game.province.realm.army.garrison < 10_000


@pytest.mark.parametrize(("choice", "dead", "living"), [("old", "hachi", "roku"), ("young", "roku", "hachi")])
def test_whoever_is_put_in_the_water_dies(choice, dead, living):
    game, _ = played(f"council/{choice}", until="field")
    assert game[dead].dead
    assert not game[living].dead


def test_an_occupied_town_pays_and_a_razed_one_does_not():
    taken, burned = (played(f"yunoki/{choice}", until="summer")[0].province for choice in ("occupy", "raze"))
    assert taken.realm.holding.tribute
    assert not burned.realm.holding.tribute
    assert burned.factions["neighbours"].favor < taken.factions["neighbours"].favor
    assert tenure(taken.realm) == "held"


def governing(game):
    keep_realm(game).holding = Holding("Asagiri", income=10)


@pytest.mark.parametrize(("flags", "koku"), [(["saved"], 20), ([], 0)])
def test_a_saved_harvest_is_a_boom_and_a_drowned_one_a_bust(flags, koku):
    _, told = played(start="harvest", flags=flags, until="ponies", prepare=governing)
    assert f"Asagiri yields {koku} koku" in told


def test_the_last_armies_follow_from_the_year():
    (_, kind), (_, cruel) = year(*KIND), year(*CRUEL)
    for words in ("Lady Iwase has brought five hundred", "have been taken ill"):
        assert words in kind
        assert words not in cruel
    for words in ("Sōma Gendayū has gone over", "with their own billhooks", "The dead are here"):
        assert words in cruel
        assert words not in kind


@pytest.mark.parametrize(
    ("flags", "leaders", "ground"),
    [
        ((), {"tora", "harukage", "tokiwa"}, ["the mill", "the island"]),
        (("aside", "soma-with", "stockade"), {"tora", "soma", "harukage"}, ["your stockade", "the mill", "the island"]),
    ],
)  # fmt: skip
def test_so_do_the_leaders_and_the_ground(flags, leaders, ground):
    game, _ = played(start="ford", flags=flags, until="ford")
    assert set(game.conflict.fighters) & set(game.script.cast) == leaders
    assert [each.name for each in game.conflict.terrain] == ground


@pytest.mark.parametrize(
    ("start", "flags", "choice", "ending"),
    [
        ("report", ["answered"], "usual", "as-usual"),
        ("report", ["victor"], "conquer", "both-banks"),
        ("report", ["victor", "burned"], "conquer", "ashes"),
        ("report", ["omitted"], "dead", "killed"),
        ("report", [], "peace", "held"),
        ("bridge", [], "tora", "mountain"),
        ("bridge", [], "ride", "lost"),
        ("porch", [], "sell", "one-arrow"),
        ("envoy", [], "carts", "carts"),
    ],
)
def test_the_endings(start, flags, choice, ending):
    game, _ = played(f"{start}/{choice}", start=start, flags=flags)
    assert game.world.progress.ending == ending


@pytest.mark.parametrize(("flags", "shot"), [((), True), (("told",), False), (("disarmed",), False)])
def test_a_daughter_who_was_never_told_kills_the_general_and_the_peace(flags, shot):
    game, _ = played("report/usual", start="after", flags=["answered", *flags])
    assert game["tokiwa"].dead == shot
    assert (game.world.progress.ending == "as-usual") != shot


@pytest.mark.parametrize(("longing", "duty"), list(zip(get_args(Longing), get_args(Duty), strict=True)))
def test_the_roll_has_words_for_each_giri_and_ninjo(longing, duty):
    def sworn(game):
        game.hero.longing, game.hero.duty = longing, duty

    game, told = played(start="order", until="order", prepare=sworn)
    (wish,) = [each.text for each in game.script.scenes["order"].then if each.when == f"hero:{longing}"]
    assert told.count("You are sworn to") == told.count(wish.partition("{")[0]) == 1


def test_the_cast_have_their_own_answers_and_change_them():
    table = Table.new(None, Setup(STORY, seed=1))

    def asked():
        table.answer(Answer(words="ask the captain about the war"))
        return table.journal.events[-1].text

    assert "the river ran red" in asked()
    table.game.world.progress.clues.append("sham")
    assert "the front rank falls down" in asked()


@pytest.mark.parametrize("heroes", [("doji-sayuri",), ("hida-tetsu", "isawa-haruaki", "togashi-unsui")])
def test_the_suggestions_lead_to_a_good_ending(heroes):
    game, _ = played(heroes=heroes)
    assert game.script.endings[game.world.progress.ending].merit >= 1


def test_the_province_and_its_war_are_saved():
    game, _ = played(until="council")
    kept = msgspec.json.decode(msgspec.json.encode(game.world), type=World).march.realm
    assert (kept.holding.name, kept.captain, kept.war.leader) == ("Asagiri", "tora", "tokiwa")


def test_a_storys_lesson_gives_a_low_rank_and_the_xp_for_it():
    game, told = played("shrine/pupil", heroes=("togashi-unsui",), start="shrine", until="planting")
    pupil = build(Setup(STORY, ("togashi-unsui",), 1)).hero
    assert "Teaching Tactics" in told
    assert (game.hero.skill("tactics"), game.hero.xp) == (pupil.skill("tactics") + 1, pupil.xp)


def test_the_sheet_shows_the_holding_the_truce_and_who_thinks_what():
    game, _ = played(*KIND, until="harvest")
    shown = str(sheet(game, game.hero))
    assert all(
        words in shown for words in ("Asagiri: held", "A truce with the Kurobe army", "the far bank +")
    )


@pytest.mark.parametrize(("choice", "kept"), [("usual", True), ("hold", False)])
def test_only_a_governor_who_stays_on_keeps_the_holding(choice, kept):
    game, _ = played(f"report/{choice}", start="report", flags=["answered"], prepare=governing)
    assert bool(game.province.realm.holding) == kept
