import pytest

from content.catalogue import catalogue
from engine.character.conditions import inflict
from engine.character.critical import Critical, critical_strike
from engine.ledger import Ledger
from engine.story.script import Clock, Outcome
from game.setup import Setup, build
from scenes import bots, conflict, tactics
from tests.content.techniques.shuji.court import battle, do, dull, hits, master, menu, scripted, task
from tests.kit import downtime, duel, narrative, rival, samurai, skirmish

SHUJI = [name for name, ability in catalogue().abilities.items() if ability.kind == "shuji"]


def test_courtiers_resolve_leaves_composure_less_honor_rank():
    play = narrative(samurai("aki", "courtiers-resolve", strife=11, void_points=2))
    do(play, "courtiers-resolve")
    assert (play["aki"].strife, play["aki"].void_points) == (12 - 5, 1)
    play["aki"].strife = 11
    assert not menu(play)


def test_all_arts_are_one_lends_the_ranks_of_your_best_art():
    play = narrative(master("all-arts-are-one", melee=4, games=0), choices=(task(skill="games"),))
    do(play, "all-arts-are-one", hits(4, 1), spend={"one-ring": "water"})
    check = menu(play)["task"].check("water")
    assert (check.skill_dice.total, check.tn.total) == (4, 3 - 1)


def test_a_samurais_fate_puts_off_lesser_criticals_until_the_end():
    fight = skirmish([master("a-samurais-fate", void=6), samurai("ben")], rival("foe"))
    fight.act("aki", "a-samurais-fate", "void", hits(6))
    for name, severity in (("ben", 6), ("aki", 6 + 1)):
        fight.run(
            critical_strike(fight.game, Critical(fight[name], Ledger("Severity", [("a cut", severity)])))
        )
    assert (fight.has("ben", "injured"), fight.has("aki", "injured")) == (False, True)
    fight.game.conflict.result = "victory"
    fight.run(conflict.resolution(fight.game))
    assert fight.has("ben", "injured")


def test_a_samurais_fate_makes_an_army_fearless():
    field = battle(master("a-samurais-fate"), rival("foe"))
    field.act("aki", "a-samurais-fate:aki", "void", hits(5))
    field.game.conflict.armies["heroes"].panic = 9
    field.end_round()
    assert field.game.conflict.armies["heroes"].panic == 9 - 4


@pytest.mark.parametrize("ill", ["afflicted", "enraged", "fatigued", "intoxicated", "unconscious"])
def test_rouse_the_soul_lifts_a_condition(ill):
    play = narrative([samurai("aki", "rouse-the-soul"), samurai("ben")])
    play.run(inflict(play.game, play["ben"], ill))
    play.check(
        "aki", "theology", "void", 1, hits(0, 1), targets=["ben"], spend={"rouse-the-soul": f"ben-{ill}"}
    )
    assert not play.has("ben", ill)


def test_lady_dojis_decree_forbids_attacks_for_its_rounds():
    foes = [dull(status=40), rival("two", status=20), rival("peer", status=40)]
    fight = skirmish(master("lady-dojis-decree"), foes)
    spend = {"decree-more": "two", "decree-schemes": 1}
    fight.act("aki", "lady-dojis-decree:foe", "void", hits(2, 3), spend=spend)
    assert ["strike:aki" in fight.moves(name) for name in ("foe", "two", "peer")] == [False, False, True]
    assert "challenge:aki" not in fight.moves("foe")
    fight.act("aki", "hold")
    assert "strike:aki" not in fight.moves("foe")
    fight.act("aki", "hold")
    assert "strike:aki" in fight.moves("foe")
    assert "lady-dojis-decree:foe" not in fight.moves("aki")


def test_lady_dojis_decree_ends_when_you_attack():
    fight = skirmish(master("lady-dojis-decree"), dull())
    fight.act("aki", "lady-dojis-decree:foe", "void", hits(5))
    fight.act("aki", "strike:foe")
    assert "strike:aki" in fight.moves("foe")


def _rider(name="aki"):
    return samurai(name, "lady-shinjos-speed", gear=("pony",))


@pytest.mark.parametrize(("spend", "ticks"), [({}, 3), ({"lead": 1}, 2)])
def test_lady_shinjos_speed_wins_back_a_clock_if_everyone_keeps_up(spend, ticks):
    play = scripted(
        downtime([_rider(), samurai("ben"), _rider("cho")]), clocks={"river": Clock("The river", 6)}
    )
    play.game.world.progress.clocks["river"] = 3
    do(play, "lady-shinjos-speed", hits(2, 1), spend=spend)
    assert play.game.world.progress.clocks["river"] == ticks
    assert not menu(play)


def test_lady_shinjos_speed_needs_a_steed_and_stands_in_for_a_race():
    race = (task(skill="fitness", tn=3, tags=("running",)),)
    assert list(menu(narrative(samurai("aki", "lady-shinjos-speed"), choices=race))) == ["task"]
    play = narrative(_rider(), choices=race)
    do(play, "lady-shinjos-speed:task", hits(2))
    assert play.game.world.progress.flags == ["done"]


def test_lord_akodos_roar_dazes_those_in_range_and_lets_a_friend_strike():
    fight = skirmish(
        [samurai("aki", "lord-akodos-roar", rank=2), samurai("ben")], [rival("foe"), rival("far")]
    )
    fight.draw("ben")["far"].position = 3
    spend = {"pounce": "ben"}
    fight.act(
        "aki", "lord-akodos-roar:foe", "void", hits(1, 2), spend=spend, interrupt="strike:foe", then=[hits(2)]
    )
    assert (fight.has("foe", "dazed"), fight.has("far", "dazed"), fight["foe"].wounds) == (True, False, 4)


def test_lord_akodos_roar_stands_in_for_one_threat_a_chapter():
    choices = (task(tn=2, tags=("threat",)), task("again", tags=("threat",)))
    play = narrative(samurai("aki", "lord-akodos-roar"), choices=choices)
    do(play, "lord-akodos-roar:task", hits(1))
    assert (play.game.world.progress.flags, list(menu(play))) == (["done"], ["again"])


@pytest.mark.parametrize(("ranks", "dice"), [(0, (3, 3)), (3, (4, 4))])
def test_lord_bayushis_whispers_finds_a_true_clue_and_a_skilled_informant(ranks, dice):
    aki = samurai("aki", "lord-bayushis-whispers", rank=3, commerce=ranks)
    play = narrative(aki, choices=(task(skill="commerce", success=Outcome(clue="short")),))
    scripted(play, clues={"short": "The measure is short."})
    do(play, "lord-bayushis-whispers", hits(2, 1), spend={"informant": "commerce"})
    check = menu(play)["task"].check("water")
    assert play.game.world.progress.clues == ["short"]
    assert (check.skill_dice.total, check.keep.total) == dice


def test_lord_bayushis_whispers_tells_a_persons_secret_once_a_chapter():
    foe = rival("foe", facts={"secret": "Cannot read", "fear": "ink"})
    play = narrative(samurai("aki", "lord-bayushis-whispers"), foe)
    do(play, "lord-bayushis-whispers", hits(2))
    assert foe.known == ["secret"]
    play.end_scene()
    assert not menu(play)


def test_lord_togashis_insight_points_the_way_and_eases_it():
    choices = (task("idle"), task("ledger", tn=5, success=Outcome(clue="short")))
    play = narrative(samurai("aki", "lord-togashis-insight", rank=3), choices=choices)
    do(play, "lord-togashis-insight", hits(2, 1), spend={"foresight": 1})
    assert "“Ledger”" in play.told
    assert menu(play)["ledger"].check("water").tn.total == 5 - 3


def test_lord_togashis_insight_reads_an_opponent():
    fight = duel(samurai("aki", "lord-togashis-insight"), rival("foe", "greed"))
    fight.act("aki", "lord-togashis-insight", "void", hits(2))
    assert {"composure", "greed"} <= set(fight["foe"].known)


def test_the_source_has_forty_two_by_ring():
    rings = [catalogue().abilities[name].ring for name in SHUJI]
    assert [rings.count(ring) for ring in ("air", "earth", "fire", "water", "void")] == [8, 8, 9, 8, 9]


def test_many_shuji_fold_under_one_entry_and_still_work():
    fight = skirmish(master(*SHUJI), rival("foe"))
    moves = fight.moves("aki")
    assert sum(move.action in SHUJI for move in moves.values()) <= 3
    assert "touchstone-of-courage:aki" not in moves
    fight.act("aki", [("shuji", ""), "touchstone-of-courage:aki"], "earth", hits(4))
    assert fight.stat("aki", "composure") == 20 + 5


@pytest.mark.parametrize("arena", ["intrigue", "duel", "skirmish", "battle", ""])
@pytest.mark.parametrize("seed", range(4))
def test_games_end_when_everyone_knows_every_shuji(arena, seed):
    game = build(Setup(arena=arena, seed=seed))
    for who in game.world.characters.values():
        who.abilities += [name for name in SHUJI if name not in who.abilities]
    bots.play(game, bots.random_bot(seed) if seed % 2 else tactics.answer, checked=True)
    assert game.world.ended
