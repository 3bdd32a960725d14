"""What the tests of powers share. The kit's katana deals 4, and nobody has armor unless it is given."""

from tests.kit import rival, samurai, skirmish

HIT = "success success"
STRIKE = "strike:ren"


def facing(*powers, gear=("katana",), range=1, **numbers):
    return skirmish(samurai("ren"), rival("foe", *powers, gear=gear, **numbers), range=range)


def successes(number):
    return " ".join(["success"] * number)
