"""The four invocations that give a kami a body, and bringing anyone onto the field in mid-fight."""

from content.abilities.techniques.invocations.ground import lay
from content.abilities.techniques.invocations.shapes import ahead, invocation
from content.abilities.techniques.invocations.spell import FIELD, Casting, Spell, Spend, Tactic
from engine import hooks
from engine.ability import Ability, Held
from engine.character.conditions import Affliction
from engine.character.effects import place
from engine.character.npcs import from_profile
from engine.character.sheet import Character, Effect
from engine.game import Game
from engine.terms import Ring, Tag


def enlist(game: Game, master: Character, profile: str, at: int) -> Character:
    """They fight on the master's side from next round, and are forgotten with the conflict."""
    world = game.world
    number = next(n for n in range(1, 999) if f"{profile}-{n}" not in world.characters)
    servant = from_profile(game.catalogue, profile, f"{profile}-{number}")
    servant.side, servant.position, servant.initiative = master.side, at, master.initiative
    servant.stance, servant.void_points = servant.best_ring, 0
    world.characters[servant.id] = servant
    world.present.append(servant.id)
    game.conflict.fighters.append(servant.id)
    return servant


summoned = Ability(
    "effect",
    "Summoned",
    "A kami keeps its body only while it and its summoner both stand, and the skirmish lasts.",
)


def _leave(me: Held) -> None:
    me.end()
    me.owner.out = "fled"
    me.game.tell("action", me.game.phrase(f"invocation.rise.leaves.{me.effect.detail}"), a=me.owner)


async def _leave_if_free(me: Held, _: object) -> None:
    master = me.game.world.characters.get(me.effect.source)
    if not (master and master.able and me.owner.able and me.game.conflict.kind == "skirmish"):
        _leave(me)


summoned.when(hooks.ACTED)(_leave_if_free).when(hooks.TURN_START)(_leave_if_free).when(hooks.ROUND_START)(
    _leave_if_free
)


@summoned.when(hooks.CONFLICT_END)
async def _(me: Held, _: None) -> None:
    _leave(me)


@summoned.when(hooks.DEATH_COMING)
async def _(me: Held, fate: Affliction) -> None:
    fate.prevented = True
    _leave(me)


def _worth(cast: Casting, who: Character) -> float:
    serving = any(
        (bond := other.effect(summoned.id)) and bond.source == who.id for other in cast.game.present
    )
    return 0.0 if serving or f"risen:{cast.spell.id}" in who.used else 4.0 * ahead(cast)


def _rise(name: str, ring: Ring, battle: Tactic, *passes: Tag) -> Spell:
    @invocation(
        name, ring, 3, 4, "self", "support", f"a kami of {ring.title()} fights beside you", _worth,
        scenes=FIELD, battle=battle, passes=passes,
        spends=(Spend("eager", "It acts this round", 3.0), Spend("greater", "A greater kami: its ring and skill +1", 4.0, 2)),
    ).does  # fmt: skip
    async def rise(cast: Casting, who: Character) -> None:
        """Once a skirmish, a kami takes a body beside you, and fights from the next round. Your ring and bonus successes add to its Resilience. It goes when either of you falls, or the fight ends, and you can keep only one. The place that it rose from is Imbalanced in its element."""
        game = cast.game
        who.used[f"risen:{cast.spell.id}"] = "scene"
        kami = enlist(game, who, f"{ring}-kami", who.position)
        kami.name, kami.nature = f"Summoned {ring} kami", (*kami.nature, "fearless")
        kami.derived["resilience"] += cast.power + cast.bonus
        kami.rings[ring] += cast.spent("greater")
        kami.skills["martial"] += cast.spent("greater")
        place(game, kami, Effect(summoned.id, source=who.id, detail=ring))
        if cast.spent("eager"):
            game.conflict.queue.insert(0, kami.id)
            game.conflict.order.append(kami.id)
        lay(game, "Where the kami rose", f"imbalanced:{ring}", who.position)

    return rise


RISINGS = (
    _rise("Rise, Air", "air", "panic", "heights"),
    _rise("Rise, Earth", "earth", "attrition", "strength"),
    _rise("Rise, Flame", "fire", "attrition", "fire"),
    _rise("Rise, Water", "water", "panic", "water"),
)
