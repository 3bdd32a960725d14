"""What the tests of Little Truths' things share."""

from content.supplements.little_truths_things.qualities import key
from engine.checks.check import Attempt
from tests.kit import known, rival, samurai, skirmish

HIT = "success success"
ARMED = ("katana", "ashigaru-armor")


def having(*qualities, on="katana", gear=ARMED, **numbers):
    hero = samurai("aki", gear=gear, **numbers)
    hero.item(on).qualities += map(key, qualities)
    return hero


def fight(hero, foe=None, **scene):
    return skirmish(hero, foe or rival("foe"), **scene).draw("aki")


def strike(play, ring="void"):
    return play.moves("aki")["strike:foe"].check(ring)


def preview(play, skill, *tags, ring="void"):
    return Attempt(play.game, play["aki"], skill, 3, ring, tags=frozenset(tags)).work_out()


def cue(play, ability, word, number=1, **answers):
    rule = known().abilities[ability]
    play.run(rule.cues[word](rule.held_by(play.game, play["aki"]), number), **answers)
