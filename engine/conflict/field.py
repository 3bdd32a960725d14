"""The ground. Fighters stand on one line, and range is the distance between them."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING

from engine import hooks
from engine.character.sheet import Character
from engine.character.stats import stat
from engine.flow.decision import Way
from engine.game import Game
from engine.words import count, listed

if TYPE_CHECKING:
    from engine.checks.spending import Spending

FARTHEST = 6
FIELD = (-4, 10)  # The ends of the line, so that nobody can back away for ever.
BANDS = ("touch", "sword", "spear", "throw", "bow", "volley", "sight")


@dataclass(slots=True)
class Stride:
    who: Character
    start: int
    end: int
    stopped: bool = False


def distance(one: Character, other: Character) -> int:
    return min(FARTHEST, abs(one.position - other.position))


def heading(who: Character, other: Character) -> int:
    """Which way along the line `other` lies. The heroes face up it, and their foes down."""
    return (
        1
        if other.position > who.position or (other.position == who.position and who.side == "heroes")
        else -1
    )


def nearest_foe(game: Game, who: Character) -> Character:
    """The character themself, if no foe still stands."""
    return min((foe for foe in game.others(who) if foe.able), key=lambda foe: distance(who, foe), default=who)


def within(game: Game, who: Character, other: Character, near: int, far: int) -> bool:
    """Only a skirmish measures: duelists always reach each other, as do people in one room."""
    if not game.world.conflict or game.conflict.kind != "skirmish":
        return True
    dueling = who.effect("dueling")
    return bool(dueling and dueling.target == other.id) or near <= distance(who, other) <= far


def terrain_at(game: Game, position: int) -> list[str]:
    if not game.world.conflict:
        return []
    return [
        quality
        for terrain in game.conflict.terrain
        if terrain.start <= position <= terrain.end and not terrain.hidden
        for quality in terrain.qualities
    ]


def dangerous(game: Game, who: Character) -> bool:
    return "dangerous" in terrain_at(game, who.position)


def uncover_terrain(game: Game, who: Character) -> None:
    terrain = next((terrain for terrain in game.conflict.terrain if terrain.hidden), None)
    if terrain:
        terrain.hidden = False
        qualities = listed([quality.replace(":", " ").title() for quality in terrain.qualities])
        game.tell(
            "clue",
            "{a} {a:mark} the ground: {name} ({qualities}).",
            a=who,
            name=terrain.name,
            qualities=qualities,
        )


def pace(game: Game, who: Character) -> int:
    """How far they may still move before acting."""
    turn = game.turn
    return stat(game, who, "pace") if turn and turn.actor is who and not turn.moved else 0


def in_sight(game: Game, who: Character, here: int, there: int) -> bool:
    """Obscuring ground beyond their sight, which is usually two bands, hides whatever is in it or beyond it."""
    if not any("obscuring" in terrain.qualities for terrain in game.conflict.terrain):
        return True
    toward = 1 if there > here else -1
    beyond = range(here + toward * (stat(game, who, "sight") + 1), there + toward, toward)
    return not any("obscuring" in terrain_at(game, place) for place in beyond)


def approach(game: Game, who: Character, target: Character, near: int, far: int, bands: int) -> int | None:
    """The nearest place within `bands` from which the target is in range and in sight, if there is one."""
    here, there, toward = who.position, target.position, heading(who, target)
    for gone in range(bands + 1):
        for place in (here - toward * gone, here + toward * gone):
            if (
                near <= min(FARTHEST, abs(there - place)) <= far
                and FIELD[0] <= place <= FIELD[1]
                and in_sight(game, who, place, there)
            ):
                return place
    return None


def steps(game: Game, who: Character, bands: int) -> list[Way]:
    """Places to move to, named by what the move does to the range of the nearest foe."""
    nearest = nearest_foe(game, who)
    if nearest is who or who.effect("dueling"):
        return []
    toward = heading(who, nearest)
    ways = []
    for word, sign in (("on", toward), ("back", -toward)):
        for gone in range(1, bands + 1):
            place = who.position + sign * gone
            if FIELD[0] <= place <= FIELD[1]:
                ground = "".join(f", {quality.partition(':')[0]}" for quality in terrain_at(game, place))
                ways.append(
                    Way(
                        f"{word}-{gone}",
                        f"{word} {gone} (range {min(FARTHEST, abs(nearest.position - place))}{ground})",
                    )
                )
    return ways


def place_for(game: Game, who: Character, way: str) -> int:
    word, gone = way.split("-")
    toward = heading(who, nearest_foe(game, who))
    return who.position + (toward if word == "on" else -toward) * int(gone)


async def stride(game: Game, who: Character, place: int, *, forced: bool = False) -> bool:
    """Returns whether they got there."""
    move = Stride(who, who.position, max(FIELD[0], min(FIELD[1], place)))
    if move.start == move.end:
        return True
    if not forced:
        if who.dead:  # A step bought with opportunity can come too late.
            return False
        if game.turn and game.turn.actor is who:
            game.turn.moved = True
        await game.fire(hooks.MOVING, who, move)
    if move.stopped:
        return False
    who.position = move.end
    game.tell(
        "action", "{a} {a:move} {n}.", quiet=True, a=who, n=count(abs(move.end - move.start), "range band")
    )
    await game.announce(hooks.MOVED, move)
    return who.awake


def offer_steps(spending: Spending) -> None:
    game, actor, check = spending.game, spending.actor, spending.check
    if actor.player and stat(game, actor, "pace"):
        ways = steps(game, actor, 1)

        async def slip(way: str) -> None:
            await stride(game, actor, place_for(game, actor, way))

        name = f"slip-{check.opportunities}"  # One band at a time, as often as it is paid for.
        spending.among(
            name,
            "Slip one band afterward",
            [(way.id, way.label, way.id) for way in ways],
            lambda way: check.later.append(lambda: slip(way)),
            -0.05,
            again=False,
        )
