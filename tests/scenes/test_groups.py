"""Groups with no game master: the spotlight, real dice, secret bids and the free table."""

import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine.checks import d10
from engine.dice.faces import SIDES
from engine.dice.typed import faces_in
from engine.flow.decision import Refusal
from engine.story.time import close_chapter
from game import plain
from game.export.files import chronicle_of
from game.setup import Setup, build, store
from game.table import Table
from scenes.bots import random_bot
from scenes.invariants import invariants
from tests.game.test_table import reloaded, state

PAIR = ("kakita-ren", "hida-tetsu")
TRIO = (*PAIR, "kuni-sugi")


def told(update):
    return " ".join(event.text for event in update.events)


@pytest.mark.parametrize(
    "typed",
    ["6 4 1 10", "et st b so", "TE, ts, -, os", "explosive+strife success+strife blank success+opportunity"],
)
def test_real_dice_are_read_by_number_letter_or_word(typed):
    faces = faces_in(typed, ["ring", "ring", "skill", "skill"])
    assert [face.symbols for face in faces] == [
        "explosive+strife",
        "success+strife",
        "blank",
        "success+opportunity",
    ]


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("1", r"1 die, and the roll is 1 Ring \(d6\) and 1 Skill"),
        ("92", "Ring dice come first"),
        ("7 1", "Die 1 is a Ring die"),
        ("e 1", "Die 1"),
        ("1 13", "Die 2"),
        ("1 ot", "Die 2"),
    ],
)
def test_a_face_that_a_die_does_not_have_is_refused(typed, cause):
    with pytest.raises(Refusal, match=cause):
        faces_in(typed, ["ring", "skill"])


@given(st.text(max_size=12))
def test_any_text_is_a_face_or_a_refusal(text):
    try:
        assert faces_in(text, ["skill"])[0] in SIDES["skill"]
    except Refusal as refusal:
        assert str(refusal)


def test_typed_dice_decide_a_check_and_survive_a_reload():
    table = Table.new(store(), Setup(seed=1, real_dice=True))
    table.choose(["keys"], ["water"])
    assert "2 Ring (d6) and 1 Skill (d12)" in table.prompt.prompt
    with pytest.raises(Refusal):
        table.say("1")
    table.say("5 4 8")
    before = state(table)
    with reloaded(table) as table:
        assert state(table) == before
        assert [die.face for die in table.prompt.options] == [
            "ring:success",
            "ring:success+strife",
            "skill:success",
        ]


def test_real_dice_can_be_taken_up_and_put_down_at_any_prompt():
    table = Table.new(None, Setup(seed=1))
    table.say("/dice all")
    table.choose(["keys"])
    assert table.prompt.kind == "roll"
    table.say("/dice off")
    table.say("")
    while table.prompt.kind != "action":
        assert table.prompt.kind != "roll"
        table.say("")


def test_the_spotlight_can_be_handed_over_and_moves_on_with_the_scene():
    table = Table.new(None, Setup(heroes=PAIR, seed=1))
    assert table.prompt.actor == "Kakita Ren"
    assert "help-hida-tetsu" in [extra.id for extra in table.prompt.options[0].extras]
    table.choose(["spotlight"])
    assert table.prompt.actor == "Hida Tetsu"
    table.choose(["whistle"])
    assert table.prompt.actor == "Kakita Ren"


def test_at_the_free_table_what_is_typed_is_the_story():
    table = Table.new(None, Setup(heroes=PAIR, seed=1, table=True))
    (event,) = table.say("The gate is {shut}, and we end the scene there").events
    assert (event.kind, event.text) == ("narration", "The gate is {shut}, and we end the scene there")


def test_the_free_table_calls_for_a_check_and_passes_judgement():
    table = Table.new(None, Setup(seed=1, table=True))
    table.choose(["check"])
    table.choose(["aesthetics"], ["tn-3"])
    assert table.outlook("roll", "air").odds == pytest.approx(0.6546, abs=5e-5)
    table.choose(["back"])
    table.choose(["judge"])
    before = table.game.hero.honor
    table.choose(["breach:duty"], ["minor"])
    assert table.game.hero.honor == before - before // 10


def test_two_heroes_duel_with_secret_bids():
    table = Table.new(None, Setup(heroes=PAIR, seed=1, table=True))
    table.choose(["conflict"], ["duel"])
    table.choose(["hida-tetsu"])
    while table.prompt.kind != "staredown":
        table.say("")
    first, before = table.prompt, table.field()
    assert first.secret
    assert not table.choose(["bid"], ["2"]).events
    assert table.field() == before
    assert table.prompt.secret
    assert table.prompt.actor != first.actor
    assert "2" in told(table.choose(["still"]))


@pytest.mark.parametrize("seed", range(4))
def test_random_play_at_the_free_table_keeps_every_invariant(seed):
    table, bot = Table.new(None, Setup(heroes=PAIR[: 1 + seed % 2], seed=seed, table=True)), random_bot(seed)
    for _ in range(250):
        if table.prompt:
            update = table.answer(bot(table.game, table.decision))
            invariants(table.game, table.driver.decision, update.events)
    assert table.game.world.progress.scenes


@given(st.lists(st.integers(1, 6), max_size=5), st.lists(st.integers(1, 12), min_size=1, max_size=5))
def test_numbers_run_together_are_read_rightly_or_sent_back_for_spaces(rings, skills):
    dice = ["ring"] * len(rings) + ["skill"] * len(skills)
    wanted = [SIDES[die][number - 1] for die, number in zip(dice, rings + skills, strict=True)]
    try:
        assert faces_in("".join(map(str, rings + skills)), dice) == wanted
    except Refusal as refusal:
        assert "Put in the spaces" in str(refusal)
        assert max(skills) > 10 and 1 in skills


def test_a_die_left_out_is_not_made_up_from_an_eleven():
    with pytest.raises(Refusal, match="That is 2 dice"):
        faces_in("4 11", ["ring", "skill", "skill"])
    with pytest.raises(Refusal, match="11 2 or 1 12"):
        faces_in("112", ["skill", "skill"])


def test_real_dice_are_asked_for_with_their_check_and_bonus_dice_come_by_the_handful():
    table = Table.new(None, Setup(seed=1, real_dice=True))
    table.choose(["keys"], ["water"])
    assert re.match(r"\w+/Water, TN \d\. Roll 2 Ring", table.prompt.prompt)
    table.say("6112")
    table.say("none")
    table.say("1 3")
    assert table.prompt.prompt.endswith("Bonus: roll 1 Ring (d6) and 1 Skill (d12).")
    assert "4 successes" in told(table.say("58"))


def assisted():
    table = Table.new(None, Setup(heroes=TRIO, seed=1, real_dice=True))
    said = told(table.choose(["keys"], ["water", "help-hida-tetsu", "help-kuni-sugi"]))
    assert "Hida Tetsu assists. Kuni Sugi assists." in said
    rings, skills = (table.decision.check.pool.dice.count(die) for die in ("ring", "skill"))
    table.say("4" * rings + "6" * skills)
    table.say("none")
    return table


def test_the_plan_takes_in_what_the_helpers_do_about_strife():
    table = assisted()
    assert "Hida Tetsu and Kuni Sugi take 1 strife each" in table.prompt.plan
    assert [hero.strife for hero in table.game.heroes] == [0, 0, 0]
    assert told(table.say("")).count("(steadying Kakita Ren)") == 2
    table.undo()
    assert table.prompt.kind == "keep"


def test_without_the_plan_each_helper_is_told_whose_strife_it_is():
    table = assisted()
    table.say("1 2")
    assert (table.prompt.actor, table.prompt.prompt) == (
        "Hida Tetsu",
        "Kakita Ren is about to gain 2 strife.",
    )
    assert table.prompt.plan == "Kuni Sugi takes 1 strife"


@pytest.mark.parametrize("name", ["Tetsu", "hida tetsu:"])
def test_words_that_open_with_another_heros_name_are_that_heros_deed(name):
    table = Table.new(store(), Setup(heroes=TRIO, seed=1))
    table.say(f"{name} whistles for the ferry")
    with reloaded(table) as table:
        assert (table.prompt.kind, table.prompt.actor) == ("reading", "Hida Tetsu")
        assert "Hida Tetsu: Whistle" in told(table.say(""))


@pytest.mark.parametrize(("words", "said"), [("Sugi", ""), ("Sugi xqzv", "I do not understand")])
def test_a_heros_name_gives_them_the_lead_whatever_follows(words, said):
    table = Table.new(None, Setup(heroes=TRIO, seed=1))
    assert told(table.say(words))[:19] == said
    assert (table.prompt.kind, table.prompt.actor) == ("action", "Kuni Sugi")
    table.undo()
    assert table.prompt.actor == "Kakita Ren"


def test_a_party_reads_one_sheet_at_a_time():
    table = Table.new(None, Setup(heroes=TRIO, seed=1))
    assert told(table.say("/sheet")).count("Giri:") == 1
    assert told(table.say("/sheet sugi")).startswith("Kuni Sugi, Crab Clan")
    with pytest.raises(Refusal, match="Kakita Ren, Hida Tetsu and Kuni Sugi"):
        table.say("/sheet goro")


def test_a_party_that_earns_alike_is_told_once_and_its_chronicle_names_it():
    table = Table.new(None, Setup(heroes=TRIO, seed=1, supplements=("little-truths-characters",)))
    assert "The story of Kakita Ren" in chronicle_of(table, "html")
    close_chapter(table.game)
    (line,) = (event.text for event in table.game.events if "XP" in event.text)
    assert line.startswith("You each earn")


def test_plain_mode_names_a_hero_once_and_asks_for_dice_in_two_lines():
    table = Table.new(None, Setup(heroes=TRIO, seed=1, real_dice=True))
    assert plain.options(table, table.prompt)[0] == "What does Kakita Ren do?"
    table.choose(["keys"], ["water"])
    asked, how = plain._menu(table, table.prompt)
    assert asked == "Kakita Ren: Sentiment/Water, TN 2. Roll 2 Ring (d6) and 1 Skill (d12)."
    assert how.endswith("Enter lets the game roll.")


def test_real_d10s_are_asked_for_in_words_that_need_no_book():
    game = build(Setup(seed=1, real_dice=True))
    asked = d10.throw(game, d10.prepare(game, game.hero, "Fear", "earth")).send(None)
    n = game.hero.rings["earth"]
    assert asked.prompt == f"Fear ({n}k{n}): roll {n}d10. A 10 rolls again and adds."


def test_a_duel_between_heroes_cannot_become_a_conflict_with_an_empty_side():
    table = Table.new(None, Setup(heroes=(*PAIR, "doji-sayuri"), seed=1, table=True))
    table.choose(["conflict"], ["duel"])
    table.choose(["hida-tetsu"])
    while table.prompt.kind != "action":
        table.say("")
    assert "intrigue" in table.game.scene.escalates
    assert [move.id for move in table.decision.options if move.action == "escalate"] == []
