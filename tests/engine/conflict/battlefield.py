"""A mass battle: Aki, Ben and Cho lead for the heroes, against Oda, Pai and Ryu."""

from engine.story.script import Ground
from tests.kit import battle, rival, samurai

MILL = Ground("the mill", fortification=2, held="foes")
DIKE = Ground("the dike", fortification=3)


def hits(number, *others):
    return " ".join(["success"] * number + list(others))


def field(ours="ashigaru", theirs="ashigaru", aki=None, **scene):
    """Aki and Oda command. Everyone rolls nine dice and keeps seven, at the book's numbers for each army."""
    friends = [samurai("aki", **aki or {}), rival("ben"), rival("cho")]
    war = battle(friends, [rival("oda", status=40), rival("pai"), rival("ryu")], ours, theirs, **scene)
    war.ours, war.theirs = war.game.conflict.armies.values()
    for name in war.game.conflict.fighters:
        war[name].rings = dict.fromkeys(war[name].rings, 7)
    return war


def order(war, ours="grind", theirs="grind", *rolls, **answers):
    war["aki"].initiative = 9
    war.begin_round(*rolls, strategy=[ours, theirs], **answers)
    return war


TWO = "opportunity opportunity"
