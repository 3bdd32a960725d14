"""What counts as a maneuver, for Honor and Steel, which allows an Attack only one."""

from engine.checks.check import Check

# Of Little Truths. Each one's extra or spend begins with this.
MANEUVERS = ("push", "knockdown", "called-shot")


def maneuver_in(check: Check, name: str) -> str:
    """The kata or other maneuver that this spend or extra belongs to, if any."""
    abilities = check.game.catalogue.abilities
    kata = (known for known in check.actor.abilities if abilities[known].kind == "kata")
    return next((each for each in (*kata, *MANEUVERS) if name.startswith(each)), "")


def allowed(check: Check, maneuver: str) -> bool:
    if "one-maneuver" not in check.game.catalogue.abilities:
        return True
    taken = (*(extra for extra in check.extras if extra in MANEUVERS), *check.spent)
    return next(filter(None, (maneuver_in(check, name) for name in taken)), maneuver) == maneuver
