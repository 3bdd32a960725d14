"""One kind of conflict becoming another, a script's part in a conflict, and the order of turns."""

import pytest

from engine.character.effects import shift_tn
from engine.character.sheet import Fit
from engine.conflict.escalation import calm_to_words
from engine.conflict.intrigue import objectives
from engine.story.script import Aim, Choice, Ground, Host, Outcome, Trial
from scenes import muster
from scenes.loop import step
from tests.kit import battle, duel, intrigue, npc, rival, samurai, skirmish

ARMIES = (Host("Ours"), Host("Theirs"))
ANYTHING = ("intrigue", "duel", "skirmish", "battle")


def hits(number):
    return " ".join(["success"] * number)


def start(kind, **scene):
    """Aki and Ben against Oda, who has been hurt enough to listen. It is Aki's turn."""
    friends, foe = [samurai("aki", void=5), samurai("ben")], rival("oda", wounds=1)
    scene = {"escalates": ANYTHING} | scene
    if kind == "battle":
        play = battle(friends, foe, **scene)
        play.game.conflict.armies["foes"].panic = 20
    elif kind == "duel":
        play = duel(friends[0], foe, **scene)
        play.game.world.characters["ben"] = friends[1]
        play.game.world.party.append("ben")
        play.game.world.present.append("ben")
    else:
        play = {"intrigue": intrigue, "skirmish": skirmish}[kind](friends, foe, armies=ARMIES, **scene)
    return turn_of(play, "aki", "oda", *["ben"] * (kind != "duel"))


def turn_of(play, *order):
    conflict = play.game.conflict
    conflict.order, conflict.queue = list(order), list(order)
    play.game.world.position = f"{conflict.kind}.turns"
    return play


def go(play, *rolls, **answers):
    """One step of the scene machine. Returns where it arrives."""
    play.run(step(play.game), *rolls, **answers)
    return play.game.world.position


@pytest.mark.parametrize(
    ("before", "move", "after"),
    [
        ("intrigue", "demand:oda", "duel"),
        ("intrigue", "draw-steel", "skirmish"),
        ("intrigue", "signal", "battle"),
        ("duel", "call-in", "skirmish"),
        ("skirmish", "signal", "battle"),
        ("skirmish", "parley", "intrigue"),
        ("battle", "ride-in", "skirmish"),
        ("battle", "parley", "intrigue"),
    ],
)
def test_wounds_strife_and_effects_carry_over_and_there_is_no_new_assessment(before, move, after):
    play = start(before)
    play["aki"].wounds, play["oda"].strife = 4, 5
    shift_tn(play.game, play["aki"], "A grudge", 1, Fit(skill="labor"))
    rolls = [hits(4)] * (move == "parley")
    way = "void" if move in ("parley", "demand:oda") else ""
    assert go(play, *rolls, action=(move, way), challenge="accept") == f"{before}.resolution"
    assert go(play) == f"{after}.round"
    assert play.game.conflict.kind == after
    assert (play["aki"].wounds, play["oda"].wounds, play["oda"].strife) == (4, 1, 5)
    assert "A grudge" in [effect.name for effect in play["aki"].effects]
    assert [play[name].side for name in ("aki", "oda", "ben")] == [
        "heroes",
        "foes",
        "" if after == "duel" else "heroes",
    ]
    assert go(play) == f"{after}.turns"


def test_a_scene_allows_only_the_changes_that_it_lists():
    assert not [
        move for move in start("intrigue", escalates=()).moves("aki").values() if move.action == "escalate"
    ]


def test_drawing_steel_at_court_is_a_major_breach_of_courtesy():
    play = start("intrigue")
    go(play, action="draw-steel")
    assert play["aki"].honor == 50 - 2 * 5


def test_steel_cannot_be_drawn_on_an_empty_room():
    play = intrigue(
        samurai("aki"),
        rival("oda"),
        Aim("appeal", "to ask", "lord"),
        onlookers=rival("lord"),
        escalates=ANYTHING[:3],
    )
    play["oda"].out = "fled"
    assert "draw-steel" not in play.moves("aki")


def test_a_refused_challenge_costs_face_and_gives_a_point():
    play = start("intrigue")
    assert go(play, action="demand:oda", challenge="decline") == "intrigue.turns"
    assert (play["oda"].glory, play.game.conflict.objectives[0].points) == (40 - 4, 1)
    assert "demand:oda" not in play.moves("aki")


@pytest.mark.parametrize(("answer", "becomes", "glory"), [("accept", "duel", 40), ("decline", None, 36)])
def test_an_enraged_rival_issues_a_challenge_which_can_be_declined(answer, becomes, glory):
    foe = rival("oda", strife=13, outburst="rage")
    play = intrigue(samurai("aki"), foe, Aim("appeal", "to ask", "lord"), onlookers=rival("lord"))
    play.act("oda", "hold", challenge=answer)
    assert (play.game.conflict.becomes, play["aki"].glory, play.game.conflict.result) == (becomes, glory, "")


def test_nobody_parleys_while_unhurt_and_beasts_never_do():
    assert "parley" not in skirmish(samurai("aki"), rival("oda")).moves("aki")
    assert "parley" not in battle(samurai("aki"), rival("oda")).moves("aki")
    bear = npc("bear")
    bear.wounds = 3
    assert "parley" not in skirmish(samurai("aki"), bear).moves("aki")


def test_a_parley_can_be_called_for_only_once():
    play = start("skirmish")
    assert go(play, hits(3), action=("parley", "void")) == "skirmish.turns"
    assert "parley" not in play.moves("aki")


def parley(kind, **scene):
    play = start(kind, **scene)
    go(play, hits(4), action=("parley", "void"))
    go(play)
    return play


def test_another_takes_command_when_the_commander_has_left_a_parley():
    play = parley("battle")
    ours = play.game.conflict.armies["heroes"]
    gone = play[ours.commander]
    gone.out = "fled"
    play.game.conflict.round, play.game.world.position = 2, "intrigue.round-end"
    assert [go(play), go(play), go(play)] == ["intrigue.resolution", "battle.round", "battle.turns"]
    assert ours.commander != gone.id and play[ours.commander].side == "heroes"


def test_a_parley_that_is_won_ends_the_fight():
    play = parley("skirmish")
    objective = play.game.conflict.objectives[0]
    assert (objective.target, objective.needed) == ("oda", 9), "Focus, and half again for a second hero"
    objective.points = 9
    play.end_round()
    assert play.game.conflict.result == "victory"


@pytest.mark.parametrize("kind", ["skirmish", "battle"])
def test_a_parley_that_runs_out_turns_back_into_its_fight(kind):
    play = parley(kind)
    play.game.conflict.round, play.game.world.position = 2, "intrigue.round-end"
    assert [go(play), go(play)] == ["intrigue.resolution", f"{kind}.round"]
    assert "parley" not in play.moves("ben")


def test_a_battle_is_as_it_was_left_when_a_parley_is_broken_off():
    play = parley("battle", ours="samurai", terrain=(Ground("the mill", held="foes"),))
    armies = play.game.conflict.armies
    armies["heroes"].rounds = armies["foes"].rounds = 3
    places = {name: play[name].position for name in play.game.conflict.fighters}
    assert "yield" not in play.moves("aki")
    go(turn_of(play, "aki"), action="break-off")
    assert [go(play), go(play)] == ["battle.round", "battle.turns"]
    assert (armies["foes"].panic, armies["foes"].rounds) == (20, 4)
    assert {name: play[name].position for name in play.game.conflict.fighters} == places
    assert "cohort" not in [asked.kind for asked in play.asked]


def skill_use(success, failure=None):
    failure = failure or Outcome(text="No.")
    return (Choice("try", "Try it", check=Trial("labor", "void", 2), success=success, failure=failure),)


@pytest.mark.parametrize(("successes", "points"), [(2, 2 + 3), (1, 0)])
def test_a_choice_is_the_turns_action_once_and_gives_or_takes_rhetorical_points(successes, points):
    play = start("intrigue", choices=skill_use(Outcome(points=3), Outcome(points=-5)))
    play.game.conflict.objectives[0].points = 2
    go(play, hits(successes), action=("try", "void"))
    assert (play.game.conflict.objectives[0].points, play.game.conflict.queue) == (points, ["oda", "ben"])
    go(turn_of(play, "ben"), action="hold")
    assert "try" not in [option.id for option in play.asked[0].options]


def test_points_toward_discrediting_are_strife():
    aim = Aim("discredit", "to shame", "oda")
    play = turn_of(intrigue(samurai("aki"), rival("oda"), aim, choices=skill_use(Outcome(points=4))), "aki")
    go(play, hits(2), action=("try", "void"))
    assert play["oda"].strife == 4


@pytest.mark.parametrize(("successes", "panic"), [(2, [0, 26]), (0, [2, 20])])
def test_points_in_a_battle_are_panic(successes, panic):
    play = start("battle", choices=skill_use(Outcome(points=6), Outcome(points=-2)))
    go(play, hits(successes), action=("try", "void"))
    assert [host.panic for host in play.game.conflict.armies.values()] == panic


@pytest.mark.parametrize("kind", ["intrigue", "skirmish", "battle"])
def test_a_choice_that_leads_elsewhere_ends_the_conflict_without_its_outcomes(kind):
    said = Outcome(text="Never told.", ending="over")
    play = start(kind, choices=skill_use(Outcome(goto="here")), victory=said, defeat=said)
    assert [go(play, hits(2), action=("try", "void")), go(play)] == [f"{kind}.resolution", "between"]
    assert (play.game.world.progress.next, play.game.world.conflict, play["aki"].side) == ("here", None, "")
    assert "Never told" not in play.told


def test_a_foe_whom_a_choice_sends_away_is_out_of_the_fight():
    play = start("skirmish", choices=skill_use(Outcome(exits="oda")))
    go(play, hits(2), action=("try", "void"))
    assert play.game.conflict.result == "victory"
    go(play)
    assert not play["oda"].side


def test_choices_are_not_offered_once_the_conflict_is_of_another_kind():
    play = start("intrigue", choices=skill_use(Outcome(points=1)))
    go(play, action="draw-steel")
    go(play)
    go(turn_of(play, "aki"), action="hold")
    assert "try" not in [option.id for option in play.asked[0].options]


@pytest.mark.parametrize(("kind", "offered"), [("intrigue", ["oda", "ben"]), ("battle", ["ben"])])
def test_a_hero_can_change_places_once_a_round_and_in_a_battle_only_with_a_friend(kind, offered):
    play = start(kind)
    go(play, action=("defer", "ben"))
    assert [way.id for way in play.asked[0].option("defer").ways] == offered
    assert play.game.conflict.queue == play.game.conflict.order == ["ben", "oda", "aki"]
    go(turn_of(play, "aki", "ben"), action="hold")
    assert "defer" not in [option.id for option in play.asked[0].options]


def test_a_turn_that_is_put_off_does_not_begin_twice():
    play = start("intrigue")
    shift_tn(play.game, play["aki"], "Fading", 1, until="turn-start", turns=2, once=False)
    go(play, action=("defer", "oda"))
    go(play, action="hold")
    go(play, action="hold")
    assert play.asked[0].owner is play["aki"]
    assert [effect.turns for effect in play["aki"].effects if effect.name == "Fading"] == [1]


def test_initiative_fixes_the_order_of_a_skirmish():
    assert "defer" not in start("skirmish").moves("aki")


def test_a_duelist_who_walks_out_of_a_parley_forfeits_the_duel():
    play = start("duel")
    calm_to_words(play.game, 1)
    muster.transform(play.game)
    play["oda"].out = "fled"
    objectives.purpose(play.game).state = "lost"
    objectives.judge(play.game)
    assert (play.game.conflict.result, play.game.conflict.becomes) == ("victory", None)
