"""Deeds in plain words, in the introductory adventure and in a campaign."""

import pytest

from engine.character.gear import give
from engine.flow.decision import Refusal
from engine.story.lives import attitude, life_of
from game.setup import Setup, store
from game.table import Table
from tests.scenes.words.typing_in import LOSE, WIN, at, do, world


def proposed(table, words):
    table.say(words)
    assert table.prompt.kind == "reading"
    return table.prompt.options[:-1]


@pytest.mark.parametrize(
    ("words", "choice"),
    [
        ("examine the rope", "rope"),
        ("inspect the roep", "rope"),
        ("I wistle the tune", "whistle"),
        ("ask Goro about the deceased", "condole"),
    ],
)
def test_a_loose_match_is_proposed_and_not_taken(words, choice):
    table = at()
    assert proposed(table, words)[0].id == choice
    assert table.game.world.progress.taken == []
    table.say("yes")
    assert table.game.world.progress.taken == [f"landing/{choice}"]


@pytest.mark.parametrize(
    "words", ["ask Goro about the boat", "attack Jun", "give Tane 2 bu", "climb the roof"]
)
def test_backing_out_costs_nothing(words):
    table = at()
    before, asked = world(table), table.prompt
    assert 1 <= len(proposed(table, words)) <= 3
    assert table.say("no").events == []
    assert (world(table), table.prompt) == (before, asked)


@pytest.mark.parametrize(
    ("words", "why"),
    [
        ("xyzzy plugh", "do not understand"),
        ("fly across the river", "beyond anyone"),
        ("talk to Shino", "not here"),
        ("give Goro a horse", "nothing like that"),
        ("give Tane 90 koku", "only 3 koku"),
        ("don't attack Goro", "what do you do"),
        ("cast Bo of Water", "not learned"),
        ("use iaijutsu", "not an action"),
    ],
)
def test_what_cannot_be_done_is_refused_with_the_reason(words, why):
    table = at()
    before = world(table)
    with pytest.raises(Refusal, match=why):
        table.say(words)
    assert world(table) == before


@pytest.mark.parametrize("words", ["look around", "sit down", "wait", "inventory", "look at Tane", "hello"])
def test_a_trifle_is_answered_without_a_roll(words):
    table = at()
    assert len(table.say(words).events) > 1
    assert table.prompt.kind == "action"
    assert "dice" not in table.game.world.streams.drawn


def test_a_search_finds_a_true_detail_once():
    table = at()
    do(table, "search the area")
    assert table.game.world.progress.clues == ["chaff"]
    with pytest.raises(Refusal, match="had its chance"):
        table.say("look for clues")


@pytest.mark.parametrize(("face", "river"), [(WIN, {}), (LOSE, {"river": 1})])
def test_another_way_to_the_same_end_has_that_end_without_its_prose(face, river):
    table = at()
    readings = proposed(table, "sneak into the toll house")  # The scene's own idea comes first.
    number = next(n for n, reading in enumerate(readings, 1) if "in place of" in reading.note)
    events = do(table, str(number), face)
    assert (table.game.world.progress.scene, table.game.world.progress.clocks) == ("storeroom", river)
    assert not any("regulation" in event.text for event in events)


def test_a_lie_shows_its_price_in_honor_and_can_ease_a_listed_choice():
    table = at()
    hero = table.game.hero
    honor, price = hero.honor, hero.honor // 10  # A minor breach: Goro is of lower Status.
    assert f"costs {price} Honor" in proposed(table, "lie to Goro that I am a magistrate")[0].note
    do(table, "yes")
    assert hero.honor == honor - price
    assert ("groundwork", -1) in table.decision.option("regulation").check("earth").tn.lines


def test_kindness_and_gifts_each_count_once():
    table = at()
    game, purse = table.game, table.game.hero.zeni
    for words in ("comfort Tane", "flatter Tane", "give Tane 1 bu", "give Tane 1 bu", "praise Tane"):
        do(table, words)
    assert attitude(game, game["tane"], game.hero) == 2
    assert game.hero.zeni == purse - 20
    assert len(life_of(game["tane"]).memories) == 2


def test_a_useful_gift_to_a_lesser_earns_3_honor_once_and_coins_declined_by_a_superior_cost_1_glory():
    table = at()
    game, hero = table.game, table.game.hero
    honor, glory = hero.honor, hero.glory
    for _ in range(2):
        give(game.catalogue.gear, hero, "yari")
        do(table, "give Tane the yari")
    assert hero.honor == honor + 3
    game["goro"].status = hero.status + 1
    do(table, "give Goro 1 bu")
    assert hero.glory == glory - 1


def test_only_so_many_checks_can_be_improvised_in_a_scene():
    table = at()
    for words in ("flatter Tane", "flatter Manzo", "flatter Goro", "flatter Jun", "search the area"):
        do(table, words, LOSE)
    with pytest.raises(Refusal, match="only so much"):
        table.say("climb the roof")


@pytest.mark.parametrize("victim", ["manzo", "jun"])
def test_an_attack_is_a_real_fight_that_the_story_survives(victim):
    table = at()
    game = table.game
    honor, xp = game.hero.honor, game.hero.xp
    do(table, f"kill {victim}")
    assert game.world.conflict.kind == "skirmish"
    while game.world.conflict:
        game.world.staged = [WIN] * 30
        table.say("")
    assert (game.world.position, game.world.progress.scene) == ("narrative", "landing")
    assert not game[victim].dead
    assert attitude(game, game[victim], game.hero) == -3
    assert attitude(game, game["tane"], game.hero) == -1
    assert game.hero.honor <= honor - 2 * (honor // 10)
    assert game.hero.xp == xp
    with pytest.raises(Refusal, match="enough of that"):
        table.say(f"attack {victim}")


@pytest.mark.parametrize("public", [True, False])
def test_a_challenge_in_public_earns_1_glory(public, monkeypatch):
    table = at("inn")
    monkeypatch.setattr(table.game.scene, "public", public)
    glory = table.game.hero.glory
    do(table, "challenge Shino")
    assert table.game.hero.glory == glory + public


def test_a_fight_in_downtime_goes_back_to_it():
    table = at("inn")
    do(table, "challenge Shino")
    while table.game.world.conflict:
        table.say("")
    assert table.game.world.position == "downtime"


def test_words_reach_what_downtime_keeps_on_its_shelves():
    table = at("inn")
    assert proposed(table, "listen for gossip")[0].id.startswith("ask-")
    assert proposed(table, "I'm off to bed, time to sleep")[0].id == "rest"


def test_words_name_an_action_in_a_fight_or_improvise_one():
    table = at()
    do(table, "attack Jun")
    assert proposed(table, "cut him down")[0].id == "strike:jun"
    assert proposed(table, "defend myself")[0].id.startswith("guard:")
    assert proposed(table, "run away")[0].id == "flee"
    with pytest.raises(Refusal, match="nothing to shoot"):
        table.say("shoot him")
    events = do(table, "taunt him")
    assert any("rattled" in event.text for event in events)


def test_words_choose_a_road_at_the_crossroads():
    table = at("crossroads", endless=True)
    while table.prompt.kind != "crossroads":
        table.say("")
    place = table.game.province.rumors[0].where
    assert proposed(table, f"head for the {place}")[0].id == f"go:{place}"


def test_words_are_saved_and_undone_like_any_answer():
    table = Table.new(store(), Setup(seed=1))
    states = []
    for words in ("hello", "ask Goro about the boat", "search the area", "yes", "", "", "talk to Tane"):
        states.append((world(table), table.prompt))
        try:
            table.say(words)
        except Refusal:
            states.pop()
        now, name = (world(table), table.prompt, table.journal.events), table.campaign.name
        table.close()
        table = Table.open(store(), name)
        assert (world(table), table.prompt, table.journal.events) == now
    assert len(states) >= 6
    for state in reversed(states):
        table.say("/undo")
        assert (world(table), table.prompt) == state
    table.close()


PLEA = """
name = "The Gate"
blurb = "A gate."
cue = { place = "town" }
cast.guard = { calling = "soldier" }
[scenes.gate]
kind = "narrative"
title = "The Gate"
cast = ["guard"]
text = "{guard} has taken the widow's cart."
[[scenes.gate.choices]]
id = "plead"
label = "Ask for the widow's cart back"
check = { skill = "courtesy", ring = "water", tn = 2, target = "guard" }
success = { text = "TOLD", goto = "away" }
failure = { text = "The cart stays.", goto = "away" }
"""


@pytest.mark.parametrize(
    ("told", "fits"), [("The cart rolls out.", True), ("You bow, and the cart rolls out.", False)]
)
def test_a_story_ends_on_another_plea_only_if_its_prose_still_fits(tmp_path, told, fits):
    (path := tmp_path / "gate.toml").write_text(PLEA.replace("TOLD", told))
    table = Table.new(None, Setup(adventure=str(path), seed=1))
    own = next(
        view
        for view in proposed(table, "order the soldier to return the widow's cart")
        if view.check.startswith("Command")
    )
    table.game.world.staged = [WIN] * 30
    table.game.hero.rings = dict.fromkeys(table.game.hero.rings, 8)
    events = table.choose([own.id]).events
    while table.prompt and table.prompt.kind != "action":
        events += table.say("").events
    assert any(event.kind == "check" and event.success for event in events)
    assert (told in [event.text for event in events], table.prompt is None) == (fits, fits)


@pytest.mark.parametrize(("feels", "ranks"), [(-2, 0), (0, 1), (2, 2)])
def test_cruel_words_cost_least_to_an_enemy_and_most_to_a_friend(feels, ranks):
    table = at()
    hero = table.game.hero
    hero.honor, life_of(table.game["tane"]).attitudes[hero.id] = 50, feels
    do(table, "insult Tane")
    assert hero.honor == 50 - (5 * ranks or 1)


def test_a_poem_written_on_the_spot_and_given_to_an_equal_earns_one_glory():
    table = at()
    hero = table.game.hero
    table.game["tane"].status = hero.status
    do(table, "compose a poem")
    glory = hero.glory
    do(table, "give Tane the poem")
    assert (hero.glory, hero.item("poem")) == (glory + 1, None)


def test_a_written_choice_with_the_id_back_can_be_typed_and_confirmed():
    table = Table.new(None, Setup("the-wrong-cart", seed=1))
    first, *_ = options = proposed(table, "sneak out through the drain")
    assert first.label.startswith("Leave by the drain")
    assert "back" not in [option.id for option in options]
