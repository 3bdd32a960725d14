"""The shapes that many abilities share."""

from collections.abc import Awaitable, Callable, Collection, Sequence

from msgspec.structs import replace

from engine.ability import Held
from engine.character.conditions import inflict
from engine.character.knowledge import knows
from engine.character.sheet import Character, Item, Period
from engine.character.stats import stat
from engine.checks.check import Attempt, Check
from engine.checks.contests import resist
from engine.checks.moves import Deed, Menu, Move
from engine.checks.spending import Spending
from engine.game import Game
from engine.terms import MARTIAL_ARTS, RINGS, SKILLS_IN, Condition, Ring, Skill, Tag

DORMANT = "dormant-taint"  # An effect under which nothing that seeks the Taint can find it.
EDGE = 1  # How far below an obstacle's own TN a technique can bring it.


def martial_arts(check: Check, ring: Ring | None = None) -> bool:
    return check.skill in MARTIAL_ARTS and ring in (None, check.ring) and bool(check.actor.side)


def social(check: Check, ring: Ring) -> bool:
    return check.group == "social" and check.ring == ring and bool(check.targets)


def tainted(who: Character) -> bool:
    return "shadowlands" in who.nature or (
        any(name.startswith("shadowlands-taint") for name in who.abilities) and not who.effect(DORMANT)
    )


def known_tainted(game: Game, viewer: Character, who: Character) -> bool:
    """A creature of the Shadowlands is plain to see. The Taint in a person has to be found out."""
    return "shadowlands" in who.nature or any(
        name.startswith("shadowlands-taint") and knows(game, viewer, who, name) and not who.effect(DORMANT)
        for name in who.abilities
    )


def taint(game: Game, who: Character, ring: Ring) -> None:
    """Gives the Shadowlands Taint of this ring, or of another if they have that one already."""
    fresh = [name for other in (ring, *RINGS) if (name := f"shadowlands-taint-{other}") not in who.abilities]
    if fresh:
        who.abilities.append(fresh[0])
        game.tell(
            "harm",
            "It has taken root in {a}: {name}.",
            quiet=not who.player,
            a=who,
            name=game.catalogue.abilities[fresh[0]].name,
        )


def unaware(game: Game, foe: Character) -> bool:
    """Caught in an ambush and yet to act, or not awake."""
    conflict = game.conflict
    return not foe.awake or (
        conflict.ambushed == foe.side and conflict.round <= 1 and foe.id in conflict.queue
    )


def hardiness(who: Character) -> Skill:
    """For a rule that allows Fitness or Meditation."""
    return "meditation" if who.skill("meditation") > who.skill("fitness") else "fitness"


def first_with(me: Held, counts: Callable[[Item], bool] = lambda item: True) -> bool:
    """For a quality that counts once, however many items have it."""
    return me.item is next(
        (item for item in me.owner.gear if me.id in item.qualities and item.usable and counts(item)), None
    )


def vigilance(me: Held, targets: Sequence[Character]) -> int:
    return max(stat(me.game, target, "vigilance", me.owner) for target in targets)


def action(
    me: Held, menu: Menu, effect: Callable[[Deed], Awaitable[None]], *tags: str,
    skill: Skill | None = None, ring: Ring | None = None, tn: int = 2, targets: Sequence[Character] = (),
    span: tuple[int, int] | None = None, label: str = "", note: str = "", worth: float = 0.0,
    per: Period | None = None, void_points: int = 0, spends: Callable[[Spending], None] | None = None,
) -> Move | None:  # fmt: skip
    """Adds a technique's own action to the menu, unless it is used up or its first target is out of range.

    `worth` is what success is worth, in wounds. Without a skill there is no check.
    """
    place = menu.place_for(targets[0], *span) if targets and span else menu.actor.position
    if place is None or (per and not me.fresh):
        return None
    single = f":{targets[0].id}" if len(targets) == 1 else ""
    label = label or (f"{me.name}: {targets[0].called}" if single else me.name)
    move = Move(
        me.id + single,
        label,
        note,
        worth,
        action=me.id,
        effect=effect,
        tags=frozenset(tags),
        targets=targets,
        rings=(ring,) if ring else RINGS,
        step=place,
        void_points=void_points,
    )
    if skill:
        move.attempt = Attempt(
            me.game,
            me.owner,
            skill,
            tn,
            targets=targets,
            tags=move.tags,
            basis=me.name,
            spends=spends,
            about=me.ability,
        )
    if per:

        async def use() -> None:
            me.owner.used[me.id] = per

        move.before = use
    return menu.add(move)


def overcome(
    me: Held, menu: Menu, tags: Collection[Tag], attempt: Callable[[], Attempt], lead: str
) -> list[Move]:
    """Offers each of the story's choices that has one of these tags again, with a technique's check in its place.

    `lead` tells of the technique at work, with {a} its user. The choice's own price and outcomes follow.
    """
    obstacles = [
        move
        for move in menu.moves
        if move.action == "story" and not move.disabled and not move.tags.isdisjoint(tags)
    ]
    return [menu.add(instead(me, obstacle, attempt(), lead)) for obstacle in obstacles]


def a_matter_of_wits(obstacle: Move) -> bool:
    """What follows from such a choice tells of a verse, a bargain or a game, which no feat of magic can stand in for."""
    skill = obstacle.attempt.skill if obstacle.attempt else None
    return skill in (*SKILLS_IN["artisan"], "games", "commerce", "government", "culture")


def instead(me: Held, obstacle: Move, attempt: Attempt, lead: str) -> Move:
    """One such choice, not yet on any menu. `lead` may be the key of a phrase."""
    assert obstacle.attempt
    attempt.risks, attempt.concealed = obstacle.attempt.risks, obstacle.attempt.concealed
    if (harder := obstacle.attempt.tn - EDGE - attempt.tn) > 0:
        attempt.shifts = [*attempt.shifts, ("a hard task", harder)]

    async def effect(deed: Deed) -> None:
        assert obstacle.effect
        if deed.success:
            game = me.game
            game.tell("narration", game.phrase(lead) if lead in game.catalogue.phrases else lead, a=me.owner)
        await obstacle.effect(deed)

    return replace(
        obstacle,
        id=f"{me.id}:{obstacle.id}",
        label=f"{obstacle.label} ({me.name})",
        action=me.id,
        attempt=attempt,
        rings=(attempt.ring,),
        effect=effect,
    )


async def resist_or_suffer(
    game: Game,
    who: Character,
    condition: Condition,
    cause: Check,
    tn: int,
    skill: Skill = "fitness",
    **tn_by_ring: int,
) -> bool:
    """Returns whether they suffered it. The ring TNs are given by name: `air=2, water=4`."""
    if who.dead or who.effect(condition):
        return False
    check = await resist(
        game,
        who,
        f"Avoid being {condition.title()}",
        skill,
        tn,
        {ring: tn_by_ring[ring] for ring in RINGS if ring in tn_by_ring},
        about=cause,
    )
    if check.success:
        game.tell("action", "{a} {a:shrug} it off.", a=who)
    else:
        await inflict(game, who, condition, cause.actor)
    return not check.success
