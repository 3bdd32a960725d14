"""What holds of every check and every menu, whatever the dice and the choices."""

import msgspec
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.checks import forecast
from engine.checks.moves import Move
from engine.ledger import Ledger
from game.setup import Setup, build
from scenes import bots, tactics
from tests.kit import rival, samurai, skirmish

FACES = st.lists(
    st.sampled_from(["success", "success+strife", "opportunity", "opportunity+strife"]), max_size=3
)
FIGHTS = st.builds(
    Setup,
    arena=st.sampled_from(["duel", "skirmish"]),
    heroes=st.sampled_from([("kakita-ren",), ("hida-tetsu",), ("doji-sayuri", "hida-tetsu")]),
    seed=st.integers(0, 10_000),
)


@given(st.lists(st.integers(-20, 20)), st.integers(-5, 5), st.integers(0, 10))
def test_a_limit_is_a_line_like_any_other(amounts, low, width):
    ledger = Ledger("TN", [("a reason", amount) for amount in amounts])
    ledger.clamp(low, low + width)
    assert (
        ledger.total == sum(amount for _, amount in ledger.lines) == max(low, min(low + width, sum(amounts)))
    )
    assert [amount for _, amount in ledger.lines[: len(amounts)]] == amounts


@given(
    FACES,
    st.sampled_from(["air", "earth", "fire", "water", "void"]),
    st.sampled_from(["common-clothes", "plated-armor"]),
)
def test_the_wounds_and_strife_of_a_strike_are_what_their_ledgers_say(faces, ring, armor):
    fight = skirmish(samurai("aki", gear=("tetsubo",)), rival("foe", gear=(armor,)))
    fight.act("aki", "strike:foe", ring, " ".join(faces))
    ledgers = [ledger for event in fight.game.events for ledger in event.why]
    assert fight["foe"].wounds == sum(ledger.total for ledger in ledgers if ledger.title == "Damage")
    assert fight["aki"].strife == max(0, sum(ledger.total for ledger in ledgers if ledger.title == "Strife"))


@settings(max_examples=20)
@given(FIGHTS)
def test_every_check_is_told_with_ledgers_that_add_up_to_its_numbers(setup):
    events = []
    bots.play(build(setup), bots.random_bot(setup.seed, stubborn=True), watch=events.extend)
    checks = [event for event in events if event.kind == "check"]
    assert checks
    for event in checks:
        totals = {ledger.title: ledger.total for ledger in event.why}
        assert 1 <= event.tn == totals["TN"] <= 8
        assert len(event.kept) + len(event.dropped) >= totals["Ring dice"] + totals["Skill dice"]


@settings(max_examples=12)
@given(FIGHTS)
def test_previews_and_advice_change_nothing(setup):
    bot = bots.random_bot(setup.seed, stubborn=True)

    def curious(game, decision):
        before = msgspec.json.encode([game.world, game.events])
        tactics.advise(game, decision)
        for option in decision.options:
            for way in [way.id for way in option.ways][:2] or [""]:
                if check := option.check(way, [extra.id for extra in option.all_extras(way)]):
                    forecast.odds(check)
                    if isinstance(option, Move) and option.blow:
                        forecast.net_damage(option, check)
        assert msgspec.json.encode([game.world, game.events]) == before
        return bot(game, decision)

    assert bots.play(build(setup), curious).game.world.ended
