"""Plain words at a table, in the introductory adventure and in a campaign."""

import random
import tomllib
from pathlib import Path

import msgspec
import pytest

from content.catalogue import catalogue
from engine.flow.decision import Refusal
from engine.record import each
from engine.story.lives import attitude, life_of
from engine.words import fill
from game.setup import Setup, store
from game.table import Table
from scenes.invariants import invariants

WIN, LOSE = "success", "blank"


def at(scene="landing", **setup):
    table = Table.new(None, Setup(seed=1, **setup))
    while scene not in (table.game.world.progress.scene, table.prompt.kind):
        table.say("")
    return table


def world(table):
    return msgspec.json.encode(table.game.world)


def proposed(table, words):
    table.say(words)
    assert table.prompt.kind == "reading"
    return table.prompt.options[:-1]


def do(table, words, face=WIN):
    """Confirms the first reading, and rolls this face on every die, with the dice to keep any TN within reach."""
    hero = table.game.hero
    hero.rings = dict.fromkeys(hero.rings, 8)
    table.game.world.staged = [face] * 30
    events = table.say(words).events
    while table.prompt.kind not in ("action", "talk"):
        events += table.say("").events
    table.game.world.staged = []
    return events


def speech(events):
    return next(event for event in events if event.kind == "speech")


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


def test_a_question_wins_only_a_clue_that_this_person_has_and_leaves_the_scene_open():
    table = at()
    events = do(table, "ask Goro about the boat")
    progress = table.game.world.progress
    assert (progress.scene, progress.clues) == ("landing", ["goro-knew"])
    clue = table.game.script.clues["goro-knew"]
    assert speech(events).exchange.facts == (clue,)
    assert [event.text for event in events if event.kind == "clue"][-1] == f"Clue: {clue}"


def test_a_failed_question_costs_time_and_cannot_be_put_again_in_other_words():
    table = at()
    events = do(table, "ask Goro about the boat", LOSE)
    assert (speech(events).exchange.outcome, speech(events).exchange.facts) == ("failure", ())
    assert table.game.world.progress.clocks == {"river": 1}
    assert speech(table.say("Goro, what do you know of the ferry?").events).exchange.outcome == "refused"
    assert table.game.world.progress.clues == []


def test_a_search_finds_a_true_detail_once():
    table = at()
    do(table, "search the area")
    assert table.game.world.progress.clues == ["chaff"]
    with pytest.raises(Refusal, match="had its chance"):
        table.say("look for clues")


@pytest.mark.parametrize(("face", "river"), [(WIN, {}), (LOSE, {"river": 1})])
def test_another_way_to_the_same_end_has_that_end_without_its_prose(face, river):
    table = at()
    events = do(table, "sneak into the toll house", face)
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


def test_only_so_many_checks_can_be_improvised_in_a_scene():
    table = at()
    for words in ("flatter Tane", "flatter Manzo", "flatter Goro", "flatter Jun", "search the area"):
        do(table, words, LOSE)
    with pytest.raises(Refusal, match="only so much"):
        table.say("climb the roof")


def test_a_secret_is_told_only_to_someone_who_has_earned_it():
    table = at()
    manzo = table.game["manzo"]
    line = speech(table.say("ask Manzo what he is hiding").events)
    assert (line.exchange.outcome, line.exchange.facts, manzo.known) == ("refused", (), [])
    life_of(manzo).attitudes[table.game.hero.id] = 3
    events = table.say("ask Manzo what he is hiding").events
    assert "slides" in speech(events).exchange.facts[0]
    assert any(event.kind == "clue" and "slides" in event.text for event in events)


def test_replies_suit_the_speaker_and_do_not_soon_repeat():
    table = at()
    lines = [speech(table.say("greet Manzo").events).text for _ in range(8)]
    assert len(set(lines)) == 8
    life_of(table.game["manzo"]).attitudes[table.game.hero.id] = -1
    assert speech(table.say("greet Manzo").events).text in catalogue().phrases["talk.greet.cold"]


def test_talk_is_listed_and_leads_to_things_to_ask():
    table = at()
    table.choose(["talk-to-someone"], ["tane"])
    assert speech(table.choose(["self"]).events).exchange.facts == ("Tane is the headwoman",)
    assert "self" not in [option.id for option in table.prompt.options]
    table.say("")
    assert table.prompt.kind == "action"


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


SENTENCES = list(tomllib.loads((Path(__file__).parent / "tuning.toml").read_text())["sentences"])
SCRAPS = [
    "{a}",
    "{hero}",
    "[/]",
    "\x1b[2J",
    '"',
    "?",
    ",",
    "'s",
    "9" * 30,
    "koku",
    "ō",
    "\\1",
    "you",
    "about",
    "him",
    "not",
    "to",
]


def babble(pick, table):
    lists = catalogue().words
    names = [who.name for who in table.game.world.characters.values() if who.id in table.game.world.present]
    words = [
        pick.choice(pick.choice(list(lists[name].values())).split()).replace("-", " ")
        for name in ("intents", "topics", "speech", "actions", "stunts")
    ]
    label = pick.choice(table.prompt.options).label.split()[-1]
    return pick.choice(
        [
            pick.choice(SENTENCES),
            f"{words[0]} {pick.choice(names)}",
            f"{words[0]} {pick.choice(names)} about the {label}",
            f"ask about {pick.choice([words[1], *names])}",
            " ".join(pick.choices([*words, *names, *SCRAPS, label], k=pick.randint(1, 6))),
        ]
    )


def babble_through(setup, answers):
    pick, table, understood = random.Random(setup.seed), Table.new(None, setup), 0
    for _ in range(answers):
        if not table.prompt:
            break
        before = world(table)
        words = (
            babble(pick, table)
            if table.prompt.kind != "reading" and table.prompt.typing and pick.random() < 0.8
            else ""
        )
        try:
            events = table.say(words).events
        except Refusal:
            assert words
            assert world(table) == before
            continue
        understood += bool(words)
        invariants(table.game, table.driver.decision, events)
    return understood


@pytest.mark.parametrize(
    "setup",
    [
        Setup(seed=1),
        Setup(seed=2, endless=True, heroes=("doji-sayuri", "hida-tetsu")),
        *(Setup(seed=4, arena=kind) for kind in ("intrigue", "duel", "skirmish", "battle")),
    ],
)
def test_no_words_break_the_game(setup):
    assert babble_through(setup, 60 if setup.arena else 250) > 0


def test_every_line_has_only_slots_that_are_filled():
    game = at().game
    for key, lines in catalogue().phrases.items():
        slots = {"a": game.hero, "b": game["goro"]} if key.startswith("own.") else None
        if key.startswith("talk."):
            slots = dict.fromkeys(("sir", "role", "what", "tie", "place", "word", "faction", "memory"), "x")
            slots |= {"me": game["goro"], "c": game["tane"]}
        for line in each(lines) if slots else ():
            assert "{" not in fill(line, slots), key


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


def at_the_inn(*clues):
    table = at("inn", adventure="the-latch")
    table.game.world.progress.clues = list(clues)
    return table


@pytest.mark.parametrize(
    ("clues", "words", "reply"),
    [
        ((), "where were you that night?", "I was indoors"),
        (("barred",), "where were you that night?", "By the stove"),
        ((), "why is the door barred?", "The carpenter made it"),
        (("bones",), "I found her bones", "Under the bank"),
    ],
)
def test_a_plots_cast_answer_according_to_what_is_known(clues, words, reply):
    assert speech(do(at_the_inn(*clues), words)).text.startswith(reply)


def test_what_someone_wants_in_the_story_is_told_before_what_they_want_in_life():
    table = at_the_inn()
    assert speech(do(table, "what do you want?")).text.startswith("To know which would be worse")
    assert "desire" not in table.game.role("host").known
    do(table, "what do you want?")
    assert "desire" in table.game.role("host").known


@pytest.mark.parametrize(
    ("plot", "scene", "part", "words", "reply"),
    [
        ("a-league-a-day", "gate", "deputy", "did you tell anyone?", "I choose the road"),
        ("a-thimble-a-month", "village", "aunt", "what is in the well?", "The book is so that"),
        ("low-both-ways", "quay", "skipper", "who do you work for?", "My papers are in order"),
        ("the-goat-path", "sally", "commandant", "could anyone have overheard?", "In the bell loft"),
    ],
)
def test_a_written_answer_is_found_by_a_question_with_few_nouns(plot, scene, part, words, reply):
    table = at(scene, adventure=plot)
    assert speech(do(table, f"{table.game.role(part).name.split()[-1]}, {words}")).text.startswith(reply)


def test_an_answer_is_found_by_a_title_that_someone_else_also_bears():
    table = at("pen", adventure="the-lady-of-the-fifth-rank")
    table.game.role("lord").name = "Lady Doji Akane"
    table.game.world.progress.addressed = table.game.role("servant").id
    assert speech(do(table, "what is the Lady like?")).text.startswith("She bites")


def test_a_written_choice_with_the_id_back_can_be_typed_and_confirmed():
    table = Table.new(None, Setup("the-wrong-cart", seed=1))
    first, *_ = options = proposed(table, "sneak out through the drain")
    assert first.label.startswith("Leave by the drain")
    assert "back" not in [option.id for option in options]
