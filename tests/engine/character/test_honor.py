import pytest

from engine.character import honor
from engine.story.script import Choice, Cost, Deed, Outcome, Promise, Trial
from tests.kit import narrative, samurai
from tests.stories import choices, choose, happen, story

SIZES = ("trifling", "minor", "major", "massive")


@pytest.mark.parametrize(("value", "rank"), [(0, 0), (9, 0), (10, 1), (59, 5), (99, 9), (100, 10)])
def test_a_rank_is_the_tens_digit(value, rank):
    assert honor.rank(samurai("aki", status=value), "status") == rank


@pytest.mark.parametrize("standing", ["honor", "glory", "status"])
@pytest.mark.parametrize(("amount", "after"), [(-200, 0), (200, 100)])
def test_standing_stays_between_0_and_100_and_nobody_leaves_play(standing, amount, after):
    play = narrative(samurai("aki"))
    play.run(honor.change(play.game, play["aki"], standing, amount, "a deed"))
    assert getattr(play["aki"], standing) == after
    assert play["aki"].able


def test_the_sizes_of_breaches_sacrifices_and_disgraces():
    play = narrative(samurai("aki"))
    game, aki = play.game, play["aki"]
    assert [honor.breach(game, aki, "duty", size).amount.total for size in SIZES] == [-1, -5, -10, -20]
    assert [honor.sacrifice(game, aki, "duty", size).amount.total for size in SIZES] == [1, 3, 6, 9]
    assert [honor.disgrace(game, aki, size, "talk").amount.total for size in SIZES] == [-1, -4, -8, -16]


@pytest.mark.parametrize(
    ("clan", "prized", "slighted"),
    [
        ("crab", "courage", "courtesy"),
        ("crane", "courtesy", "courage"),
        ("dragon", "sincerity", "duty"),
        ("lion", "honor", "compassion"),
        ("phoenix", "righteousness", "sincerity"),
        ("scorpion", "duty", "righteousness"),
        ("scorpion", "duty", "honor"),
        ("unicorn", "compassion", "courtesy"),
    ],
)
def test_a_clan_doubles_gains_for_one_tenet_and_halves_both_ways_for_another(clan, prized, slighted):
    play = narrative(samurai("aki", clan=clan))
    amounts = [
        rule(play.game, play["aki"], tenet, "minor").amount.total
        for tenet in (prized, slighted)
        for rule in (honor.sacrifice, honor.breach)
    ]
    assert amounts == [6, -5, 2, -3]


def test_a_forfeit_is_shown_before_it_is_paid():
    play = story(
        choices=(Choice("lie", "Lie", cost=Cost(Deed("sincerity", "minor"), "major"), result=Outcome()),)
    )
    assert [str(forfeit)[:7] for forfeit in choices(play)["lie"].forfeits] == ["5 Honor", "8 Glory"]
    assert (play["aki"].honor, play["aki"].glory) == (50, 40)
    choose(play, "lie")
    assert (play["aki"].honor, play["aki"].glory) == (45, 32)


def test_a_forfeit_that_hangs_on_the_roll_is_shown_too():
    won = Outcome(breach=Deed("sincerity", "major"))
    play = story(
        choices=(Choice("lie", "Lie", check=Trial("games", "air", 1), success=won, failure=Outcome()),)
    )
    assert choices(play)["lie"].note == "costs 10 Honor (Sincerity) if it works"


@pytest.mark.parametrize(("defied", "strife"), [("ninjo", 5), ("giri", 4)])
def test_defying_ninjo_costs_honor_rank_in_strife_and_giri_glory_rank(defied, strife):
    play = story(choices=(Choice("go", "Go", cost=Cost(defy=defied), result=Outcome()),))
    assert choices(play)["go"].note.startswith(f"{strife} strife")
    choose(play, "go")
    assert play["aki"].strife == strife


@pytest.mark.parametrize(
    ("end", "standing"), [(Outcome(kept="oath"), (50, 40)), (Outcome(broken="oath"), (44, 38))]
)
def test_a_stake_is_lost_only_if_its_condition_is_met_and_only_once(end, standing):
    play = story(
        choices=(Choice("swear", "Swear", result=Outcome(promise=Promise("oath", "to return", 6, 2))),)
    )
    assert choices(play)["swear"].note == "stakes 6 Honor and 2 Glory"
    choose(play, "swear")
    assert (play["aki"].honor, play["aki"].glory) == (50, 40)
    happen(play, end)
    happen(play, Outcome(broken="oath"))
    assert (play["aki"].honor, play["aki"].glory) == standing
