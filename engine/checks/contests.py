"""Checks that something forces on a character."""

from collections.abc import Mapping

from engine.character.sheet import Character
from engine.checks.check import Attempt, Check, ring_ways
from engine.checks.steps import make
from engine.flow.decision import Option
from engine.game import Game
from engine.terms import RINGS, Ring, Skill


def resistance_option(
    game: Game, who: Character, label: str, skill: Skill, tn: int, tn_by_ring: Mapping[Ring, int] | None = None,
    tags: tuple[str, ...] = (), about: object = None, rings: tuple[Ring, ...] = RINGS,
) -> Option:  # fmt: skip
    """In a conflict the stance decides the ring, unless the rule names one."""
    if who.stance and len(rings) > 1:
        rings = (who.stance,)
    attempt = Attempt(
        game,
        who,
        skill,
        tn,
        rings[0],
        tags=frozenset(tags),
        action="resist",
        basis="to resist",
        tn_by_ring=tn_by_ring,
        resisting=True,
        about=about,
    )
    return Option("resist", label, ways=ring_ways(rings), attempt=attempt)


async def resist(
    game: Game, who: Character, label: str, skill: Skill, tn: int, tn_by_ring: Mapping[Ring, int] | None = None,
    tags: tuple[str, ...] = (), about: object = None, rings: tuple[Ring, ...] = RINGS,
) -> Check:  # fmt: skip
    option = resistance_option(game, who, label, skill, tn, tn_by_ring, tags, about, rings)
    assert option.attempt
    picked = await game.choose(who, "resist", f"{label}.", [option])
    return await make(option.attempt, picked.way, picked.extras)
