"""What the tests of kata and kiho share."""

from content.catalogue import catalogue
from engine.character.effects import place
from engine.character.sheet import Effect
from engine.story.script import Choice, Ending, Outcome, Scene, Script, Trial
from scenes.loop import new_game
from tests.kit import samurai


def monk(*kiho, **numbers):
    return samurai("monk", *kiho, **{"gear": ()} | numbers)


def dice(successes=0, opportunities=0):
    return " ".join(["success"] * successes + ["opportunity"] * opportunities)


def suffer(play, name, condition, **fields):
    place(play.game, play[name], Effect(condition, condition.title(), **fields))


def activate(play, name, kiho):
    """As if it had been activated on an earlier turn."""
    place(play.game, play[name], Effect(kiho, play.game.catalogue.abilities[kiho].name, until="never"))
    return play


def tns(play, name):
    """The TN of each check that they have made."""
    return [
        event.tn for event in play.game.events if event.kind == "check" and event.actor == play[name].name
    ]


def severities(play):
    """Of each critical strike, before it was resisted."""
    return [
        event.why[0].total for event in play.game.events if event.text.startswith("A critical strike falls")
    ]


def asked(play, kind):
    return [decision for decision in play.asked if decision.kind == kind]


def obstacle(*tags, tn=2, skill="fitness", failure=None):
    """A story's choice, "try", that sets the flag "past" on a success."""
    trial = Trial(skill, "earth", tn, tags=tags)
    return Choice("try", "Try it", check=trial, success=Outcome(set="past"), failure=failure or Outcome())


def one_fight(kind, heroes, cast, foes, seed):
    """A whole game of one scene, for bots to play."""
    over, present = Outcome(ending="over"), tuple(name for name in foes if name in cast)
    scene = Scene(
        kind, "Field", "", foes=foes, cast=present, objective="first-blood", victory=over, defeat=over
    )
    endings = {name: Ending(name, "") for name in ("over", "death")}
    script = Script("field", "Field", "", "field", {"field": scene}, endings, cast=cast)
    return new_game(catalogue(), script, heroes, seed)
