"""Whom a spell can reach, and whom it catches."""

from collections.abc import Sequence

from content.abilities.techniques.invocations.spell import Casting
from content.abilities.techniques.mercy import scruple
from engine.character.sheet import Character
from engine.conflict.clash import engaged
from engine.conflict.field import heading
from engine.words import listed


def company(cast: Casting) -> list[Character]:
    """Everyone that a spell could touch. A single combat is closed both ways, and onlookers keep clear of a fight."""
    menu = cast.menu
    if menu.opponent:
        return [cast.caster, menu.opponent]
    return [cast.caster, *(who for who in (*menu.friends, *menu.foes) if not engaged(who))]


def near(cast: Casting, at: int, far: int, among: list[Character] | None = None) -> list[Character]:
    among = company(cast) if among is None else among
    measured = cast.menu.kind == "skirmish"
    return [who for who in among if not measured or abs(who.position - at) <= far]


def in_range(cast: Casting, farther: int = 0) -> list[Character]:
    """Those in range whom it would do something to, and who are not yet its targets."""
    spell = cast.spell
    far = spell.span[1] + cast.spent("reach") + farther
    reach = near(cast, cast.caster.position, far, spell.among(cast) if spell.among else None)
    return [who for who in reach if who not in cast.targets and spell.worth(cast, who)]


def candidates(cast: Casting) -> list[Character]:
    """Those it might be aimed at, the likeliest first."""
    caster, aim = cast.caster, cast.spell.aim
    if cast.spell.among:
        return cast.spell.among(cast)
    if aim in ("self", "band"):
        return [caster]
    everyone = company(cast)
    friends = [who for who in everyone if cast.friendly(who)]
    if aim == "friend":
        return friends
    foes = sorted(
        (who for who in everyone if who not in friends),
        key=lambda foe: (abs(foe.position - caster.position), -foe.wounds),
    )
    return [*foes, *friends[1:]] if aim == "anyone" else foes


def caught(cast: Casting, target: Character, at: int) -> list[Character]:
    """Everyone it falls on when it is aimed at the target from this place, the target first."""
    spell, caster = cast.spell, cast.caster
    far = spell.span[1]
    if spell.aim == "band":
        return [who for who in near(cast, at, far) if cast.friendly(who) and spell.worth(cast, who)]
    if spell.aim == "around":
        area = near(cast, at, far)
    elif spell.aim == "line":
        toward = heading(caster, target) if target.position == at else target.position - at
        area = [who for who in near(cast, at, far) if (who.position - at) * toward > 0]
    elif spell.spread:
        area = near(cast, target.position, spell.spread + cast.spent("wider"))
    else:
        return [target]
    return [target, *(who for who in area if who is not target and who is not caster and who.able)]


def value(cast: Casting, who: Character) -> float:
    """What landing on this person is worth to the caster, damage included."""
    spell = cast.spell
    worth = spell.worth(cast, who) + (spell.damage(cast.power) if spell.damage else 0)
    if who.dead or spell.aim == "anyone" or (spell.aim in ("self", "friend", "band")) == cast.friendly(who):
        return worth
    return -1.5 * abs(worth)


def who_else(cast: Casting, everyone: Sequence[Character]) -> str:
    """To lead the note of a harmful spell that falls on more than its target."""
    if len(everyone) < 2:
        return ""
    friends = [who.called for who in everyone if cast.friendly(who)]
    foes = len(everyone) - len(friends)
    return f"falls on {foes} foes; " * (foes > 1) + (f"catches {listed(friends)} too; " if friends else "")


def qualm(cast: Casting, everyone: Sequence[Character]) -> tuple[float, str]:
    """Its `scruple`. Before the roll, each die to be kept may add a strife to the deadliness."""
    if not cast.spell.damage:
        return 0.0, ""
    rising = 0 if cast.rolled or cast.spell.kind == "maho" else cast.power
    return scruple(cast.game, cast.caster, everyone, cast.power + cast.agitation[1], rising)
