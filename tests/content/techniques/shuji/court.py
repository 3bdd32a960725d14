"""Scenes for the tests of shūji. The user is "aki", with every ring 3 and every skill 2, as is the "foe"."""

from msgspec.structs import replace

from engine.checks.check import Attempt
from engine.checks.moves import Menu, perform
from engine.story.script import Aim, Choice, Host, Outcome, Trial
from scenes.choices import offer_choices
from tests.kit import Play, rival, samurai

TALK = "appeal:foe:courtesy"


def hits(successes, opportunities=0):
    """A roll for Ring 3 and skill 2, or any larger pool."""
    return " ".join(["success"] * successes + ["opportunity"] * opportunities)


def master(*abilities, **numbers):
    """Rings of 5, so that five dice can be kept. Vigilance is 5, and Composure 20. No sword lends authority."""
    numbers = {"gear": ()} | numbers
    return samurai("aki", *abilities, **dict.fromkeys(("air", "earth", "fire", "water", "void"), 5) | numbers)


def dull(name="foe", *abilities, **numbers):
    """Vigilance 1, which leaves dice to spare for bonus successes and opportunity."""
    return rival(name, *abilities, **{"air": 1, "water": 1} | numbers)


def _side(who):
    return who if isinstance(who, list) else [who]


def intrigue(friends, foes, aim=None, **scene):
    aims = (aim or Aim("appeal", "to be heard", "foe", points=30),)
    return Play("intrigue", _side(friends), _side(foes), aims=aims, **scene)


def battle(friends, foes, **scene):
    return Play("battle", _side(friends), _side(foes), armies=(Host("Ours"), Host("Theirs")), **scene)


def task(name="task", skill="courtesy", tn=3, tags=(), target="", ring="water", **choice):
    """A story's check, which sets the flag "done" or "botched"."""
    outcomes = {"success": Outcome(set="done"), "failure": Outcome(set="botched")} | choice
    return Choice(name, name.title(), check=Trial(skill, ring, tn, target, tags), **outcomes)


def scripted(play, **fields):
    play.game.adventure = replace(play.game.script, **fields)
    return play


def menu(play, name="aki"):
    """Outside a conflict: the story's choices, and all that the hero's abilities add."""
    found = Menu(play.game, play[name])
    offer_choices(found)
    return {move.id: move for move in found.finish()}


def do(play, move, *rolls, **answers):
    move = menu(play)[move]
    assert not move.disabled, move.disabled
    return play.run(
        perform(play.game, play["aki"], move, move.ways[0].id if move.ways else ""), *rolls, **answers
    )


def tn(play, name="aki", skill="courtesy", ring="water", targets=("foe",), tags=(), base=4):
    """What a check of TN 4 would now come to."""
    return preview(play, name, skill, ring, targets, tags, base).tn.total


def preview(play, name="aki", skill="courtesy", ring="water", targets=("foe",), tags=(), base=4):
    return Attempt(
        play.game, play[name], skill, base, ring, [play[n] for n in targets], frozenset(tags)
    ).work_out()
