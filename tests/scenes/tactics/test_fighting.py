"""What the tactics choose in a duel or a skirmish, and how well that does."""

import msgspec
import pytest

from engine.character.conditions import inflict
from engine.character.effects import place, shield
from engine.character.gear import add_quality
from engine.character.sheet import Effect, Fit
from engine.checks.check import Attempt, ring_ways
from engine.checks.forecast import margins
from engine.checks.moves import Move
from engine.dice.odds import Pool, chance
from engine.flow.decision import Decision
from engine.terms import RINGS
from scenes import tactics
from scenes.bots import play
from scenes.tactics.duel import habit
from tests.bench.fields import HEROES, field, hero
from tests.kit import duel, npc, rival, samurai, skirmish
from tests.soak.balance import arena
from tests.soak.mirrors import mirror_wins

HIT = "success success"


def choice(fight, name, *more):
    moves = [*fight.moves(name).values(), *more]
    return tactics.answer(fight.game, Decision("action", fight[name], "", moves))


@pytest.mark.parametrize("match", ["duel to first blood", "skirmish"])
def test_the_tactics_beat_lesser_players_in_mirror_matches(match):
    """A small sample of the soak's measure, so the bar against the striker allows for its error."""
    assert sum(mirror_wins(match, name, "random", 8) for name in HEROES) / 3 >= 0.85
    assert sum(mirror_wins(match, name, "striker", 24) for name in HEROES) / 3 > 0.5


@pytest.mark.parametrize(("kind", "name"), [("duel", "kakita-ren"), ("skirmish", "hida-tetsu")])
def test_an_even_ranked_arena_is_short_and_neither_sure_nor_hopeless(kind, name):
    report = arena(kind, name, 30).report()
    assert 15 <= report.wins < 30 and report.rounds <= 5


@pytest.mark.parametrize("kind", ["duel", "skirmish"])
def test_advice_changes_nothing_and_is_what_the_tactics_would_do(kind):
    def bot(game, decision):
        before = msgspec.json.encode([game.world, game.events])
        suggestion, _ = tactics.advise(game, decision)
        assert suggestion == tactics.answer(game, decision)
        assert msgspec.json.encode([game.world, game.events]) == before
        return suggestion

    for seed, name in enumerate(HEROES):
        play(field(kind, [hero(name)], ["ronin", "bandit"], seed), bot, bot)


def test_a_hidden_resilience_does_not_sway_the_choice_of_target_until_it_is_learned():
    for frail in "ab":
        foes = [rival(name, derived={"resilience": 2 if name == frail else 20}) for name in "ab"]
        fight = skirmish(samurai("ren"), foes)
        assert choice(fight, "ren").choose == ("strike:a",)
        for foe in foes:
            foe.known.append("resilience")
        assert choice(fight, "ren").choose == (f"strike:{frail}",)


def technique(fight, worth, bonus_worth=0.0):
    attempt = Attempt(fight.game, fight["ren"], "theology", 2, bonus_worth=bonus_worth)
    return Move("new", "New", worth=worth, attempt=attempt, action="new", ways=ring_ways(RINGS))


@pytest.mark.parametrize(("worth", "chosen"), [(2, "strike:jun"), (9, "new")])
def test_an_unknown_technique_is_weighed_by_its_worth_in_wounds(worth, chosen):
    fight = skirmish(samurai("ren"), rival("jun"))
    assert choice(fight, "ren", technique(fight, worth)).choose == (chosen,)


def test_a_technique_that_wants_bonus_successes_is_used_in_fire_stance():
    fight = skirmish(samurai("ren"), rival("jun"))
    given = choice(fight, "ren", technique(fight, 1, bonus_worth=4))
    assert (given.choose, given.way) == (("new",), "fire")


def test_margins_add_up_to_the_exact_odds_and_shrink_for_someone_who_can_keep_no_strife():
    pool = Pool(3, 2, 3)
    assert sum(odds for odds, _ in margins(pool, 2)) == pytest.approx(0.8734, abs=0.002)
    # A lone Ring die succeeds on three faces, and only one of them is without strife.
    assert sum(odds for odds, _ in margins(Pool(1, 0, 1), 1, False, 0)) == pytest.approx(
        chance(Pool(1, 0, 1), 1) / 3
    )


def test_a_duelist_on_the_brink_takes_a_stance_that_brings_no_strife():
    fight = duel(samurai("ren", strife=12), rival("jun"), objective="first-blood")
    assert choice(fight, "ren").way in ("void", "water")


@pytest.mark.parametrize(("weapon", "action"), [("bokken", "strike:jun"), ("", "iaijutsu:jun")])
def test_nobody_is_advised_to_draw_steel_in_a_duel_with_wooden_swords(weapon, action):
    fight = duel(
        samurai("ren", "iaijutsu", honor=25),
        rival("jun", gear=("katana", "plated-armor")),
        objective="first-strike",
        weapon=weapon,
    )
    for item in fight["ren"].gear:
        item.grip = 0
    assert "iaijutsu:jun" in fight.moves("ren")
    assert choice(fight, "ren").choose == (action,)


def test_a_habit_is_read_and_punished():
    fight = duel(
        samurai("ren", melee=0), rival("jun", gear=("katana", "lacquered-armor")), objective="first-blood"
    )
    for _ in range(4):
        fight.act("jun", "strike:ren", "earth")
    fight["jun"].strife, fight["jun"].known = 11, ["composure"]
    assert habit(fight.game, fight["jun"])[0] == "earth"
    assert choice(fight, "ren").choose == ("center",)


@pytest.mark.parametrize(("objective", "strikes"), [("first-blood", False), ("death", True)])
def test_a_fallen_duelist_is_struck_only_in_a_duel_to_the_death(objective, strikes):
    fight = duel(samurai("ren"), rival("jun"), objective=objective)
    fight.run(inflict(fight.game, fight["ren"], "incapacitated"))
    assert (choice(fight, "jun").choose == ("strike:ren",)) is strikes


@pytest.mark.parametrize(("profile", "leaves"), [("bandit", True), ("wolf", True), ("zombie-peasant", False)])
def test_the_last_of_a_band_gives_up_unless_it_has_no_mind(profile, leaves):
    fight = skirmish(samurai("ren"), [npc(profile, name) for name in "abcd"])
    assert choice(fight, "a").choose[0] not in ("flee", "yield")
    fight["a"].wounds = 2
    for name in "bcd":
        fight[name].dead = True
    assert (choice(fight, "a").choose[0] in ("flee", "yield")) is leaves


def test_someone_who_has_shut_down_leaves_the_fight():
    fight = duel(samurai("ren"), rival("jun"))
    place(fight.game, fight["jun"], Effect("shut-down"))
    assert choice(fight, "jun").choose == ("yield",)


@pytest.mark.parametrize("lethal", [False, True])
def test_an_ally_kills_only_in_a_fight_for_lives(lethal):
    fight = skirmish([samurai("ren"), rival("ally")], [npc("peasant"), rival("jun")], lethal=lethal)
    fight.act("ally", "strike:peasant", roll="success success success")
    fight.act("ally", "strike:peasant", roll=HIT)
    assert not fight["peasant"].able and fight["peasant"].dead is lethal


def test_a_squad_that_cannot_pierce_armor_alone_assists_its_last_member():
    fight = skirmish(
        samurai("ren", gear=("plated-armor",)), [npc("ashigaru", name) for name in "abc"], range=2
    )
    fight.game.conflict.queue = ["b", "c"]
    assert choice(fight, "a").choose == ("assist:c",)


def test_a_spoiled_blade_is_given_up_for_a_sound_weapon():
    fight = skirmish(
        samurai("ren", gear=("katana", "tetsubo")), rival("jun", gear=("lacquered-armor",))
    ).draw("ren")
    add_quality(fight.game, fight["ren"], fight["ren"].item("katana"), "damaged")
    given = choice(fight, "ren")
    assert (given.choose, given.way) == (("ready",), "tetsubo-2")


def test_an_archer_steps_out_of_reach_before_shooting():
    fight = skirmish(samurai("ren", gear=("yumi",)), rival("jun"), range=2)
    given = choice(fight, "ren")
    assert (given.choose, given.way) == (("move",), "back-2")


@pytest.mark.parametrize("cheated", [False, True])
def test_a_duelist_keeps_to_the_agreed_weapon_until_the_foe_does_not(cheated):
    ren, jun = samurai("ren", gear=("katana", "tetsubo")), rival("jun", gear=("katana", "lacquered-armor"))
    fight = duel(ren, jun, objective="first-blood", weapon="katana").draw("ren")
    fight.game.conflict.duels[0].scores["jun"].wrong_weapon = cheated
    assert (choice(fight, "ren").choose == ("ready",)) is cheated


@pytest.mark.parametrize(("abilities", "extras"), [((), ("void-point",)), (("warriors-resolve",), ())])
def test_the_last_void_point_is_kept_for_getting_up_again(abilities, extras):
    fight = skirmish(samurai("ren", *abilities), rival("jun", gear=("tetsubo",)))
    fight["ren"].void_points = 1
    assert choice(fight, "ren").extras == extras


def test_a_strike_that_cannot_land_is_not_suggested():
    fight = duel(samurai("ren", melee=0), rival("jun"), objective="first-blood")
    shield(fight.game, fight["jun"], "Centered", 6, Fit(tags=("attack",)), until="turn-start")
    assert choice(fight, "ren").choose[0] in ("center", "provoke")
