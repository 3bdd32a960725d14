"""The ground that spells make and unmake."""

from content.abilities.techniques.invocations.spell import Casting
from engine.character.sheet import Character
from engine.conflict.field import heading, stride
from engine.conflict.state import Terrain
from engine.game import Game
from engine.record import each

LARGEST_THROWN = 3  # Silhouette.


def has_ground(game: Game) -> bool:
    """In a battle each piece of terrain is a position, which no spell adds to."""
    return bool(game.world.conflict and not game.conflict.armies)  # A parley is on the same field.


def lay(game: Game, name: str, quality: str, at: int, spread: int = 0) -> None:
    if not has_ground(game):
        return
    terrain, start, end = game.conflict.terrain, at - spread, at + spread
    # Each piece of terrain counts by itself, so the same quality must not be laid twice on one place.
    held = [ground for ground in terrain if quality in ground.qualities and not ground.hidden]
    free = [place for place in range(start, end + 1) if not any(g.start <= place <= g.end for g in held)]
    for place in free:
        if place - 1 in free:
            terrain[-1].end = place
        else:
            terrain.append(Terrain(name, [quality], place, place))
    if free:
        game.tell(
            "rule", "New ground: {name} ({quality}).", name=name, quality=quality.replace(":", " ").title()
        )


def ground_with(game: Game, at: int, far: int, *qualities: str) -> list[Terrain]:
    """The known terrain within range that has any of these qualities. A quality alone fits every element."""
    return [
        ground
        for ground in (game.conflict.terrain if has_ground(game) else ())
        if ground.start <= at + far
        and ground.end >= at - far
        and not ground.hidden
        and _among(ground, qualities)
    ]


def _among(ground: Terrain, qualities: tuple[str, ...]) -> list[str]:
    return [quality for quality in ground.qualities if quality.startswith(qualities)]


def clear(game: Game, at: int, far: int, *qualities: str) -> None:
    for ground in ground_with(game, at, far, *qualities):
        strip(game, ground, *qualities)


def strip(game: Game, ground: Terrain, *qualities: str) -> None:
    for quality in _among(ground, qualities):
        ground.qualities.remove(quality)
        game.tell(
            "rule",
            "{name}: no longer {quality}.",
            name=ground.name,
            quality=quality.partition(":")[0].title(),
        )


def standing_on(game: Game) -> list[tuple[str, str, str]]:
    """Outside a conflict everyone stands on all of a scene's terrain: each name, quality and element."""
    return [
        (ground.name, quality.partition(":")[0], quality.partition(":")[2])
        for ground in game.scene.terrain
        for quality in each(ground.qualities)
    ]


async def throw_back(cast: Casting, who: Character, bands: int) -> None:
    if cast.menu.kind == "skirmish" and who.able and who.silhouette <= LARGEST_THROWN:
        await stride(cast.game, who, who.position + bands * heading(cast.caster, who), forced=True)
