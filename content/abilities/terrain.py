"""The six qualities of terrain."""

from content.abilities.shapes import hardiness, tainted
from engine import hooks
from engine.ability import Ability, Held
from engine.character.conditions import inflict
from engine.character.effects import place
from engine.character.harm import blow, deal
from engine.character.sheet import Effect
from engine.checks.check import Check
from engine.checks.contests import resist

SPIRITUAL = ("meditation", "theology")


@Ability("terrain", "Dangerous").when(hooks.CHECKED)
async def dangerous(me: Held, check: Check) -> None:
    """Each strife you keep on a check here is also physical damage."""
    damage = check.strife - 2 * check.spent.get("careful", 0)
    # Resisting a wound from the ground cannot bring another, or one misstep might never end.
    if damage > 0 and not check.attempt.resisting and me.game.conflict.kind != "battle":
        await deal(me.game, blow(me.owner, me.name, damage, 3))


@Ability("terrain", "Entangling").on(hooks.MAKING)
def entangling(me: Held, check: Check) -> None:
    """Movement actions and checks to move are 2 TN harder here."""
    if "movement" in check.tags:
        check.tn.add(me.name, 2)


@Ability("terrain", "Obscuring", aliases=("Obscured",)).on(hooks.TARGETED)
def obscuring(me: Held, check: Check) -> None:
    """Attacks on anyone here are 1 TN harder, and nobody can see into it or through it from beyond range 2."""
    if "attack" in check.tags:
        check.tn.add(me.name, 1)


def _aligned(name: str, text: str, sign: int) -> Ability:
    @Ability("terrain", name, text).on(hooks.MAKING)
    def terrain(me: Held, check: Check) -> None:
        element, cause = me.effect.detail, check.attempt.about
        if check.skill in SPIRITUAL and check.ring == element:
            check.tn.add(me.name, -sign)
        if (
            isinstance(cause, Check)
            and cause.skill in SPIRITUAL
            and cause.ring == element
            and tainted(me.owner)
        ):
            check.tn.add(me.name, 2 * sign)

    return terrain


hallowed = _aligned(
    "Hallowed",
    "Meditation and Theology with its element are 1 TN easier here, and 2 TN harder for the Tainted to resist.",
    1,
)
imbalanced = _aligned(
    "Imbalanced",
    "Meditation and Theology with its element are 1 TN harder here, and 2 TN easier for the Tainted to resist.",
    -1,
)


async def _set_foot(me: Held, _: object) -> None:
    if not me.owner.effect(befouled.id) and "shadowlands" not in me.owner.nature and not me.owner.common:
        place(me.game, me.owner, Effect(befouled.id))


defiled = Ability(
    "terrain",
    "Defiled",
    "Whoever sets foot here must pass TN 2 Fitness or Meditation when the scene ends, or be Afflicted.",
)
defiled.when(hooks.TURN_START)(_set_foot).when(hooks.MOVED)(_set_foot)


@Ability("effect", "Befouled").when(hooks.SCENE_END)
async def befouled(me: Held, _: None) -> None:
    """You have walked on Defiled ground, and must throw it off when the scene ends."""
    who = me.owner
    check = await resist(
        me.game, who, "Throw off what clings to you", hardiness(who), 2, tags=("shadowlands",)
    )
    if not check.success:
        await inflict(me.game, who, "afflicted", ring=check.ring)
