"""The rules of passing time: what an activity costs, injuries that mend by themselves, and the post."""

from content.abilities.mounts import steed
from engine import hooks
from engine.ability import Ability, Held
from engine.character.recovery import recovery, settle_recovery
from engine.checks.contests import resist
from engine.checks.moves import Menu
from engine.story import letters
from engine.story.calendar import WEEK
from engine.story.stay import SHORT, budget, time_left
from engine.terms import half


@Ability("rule", "Time Taken", ours=True).on(hooks.LIMITS)
def time_taken(me: Held, menu: Menu) -> None:
    """In downtime each activity shows the time it takes, and you cannot begin what you have no time to finish. A mount halves a journey."""
    if menu.kind != "downtime":
        return
    whole, left = budget(me.game), time_left(me.game, me.owner)
    for move in menu.moves:
        if move.free:
            continue
        if move.action == "journey" and steed(me.owner):
            move.days = half(move.days)
        cost = whole.cost(move.days)
        takes = whole.words(cost) if cost else "no more time"
        move.note = f"{takes}; {move.note}" if move.note else takes
        if cost > left:
            move.disabled = move.disabled or f"it takes {takes}"
        elif move.action == "journey" and cost + SHORT > left:
            move.disabled = move.disabled or "it would leave no time to do anything there"


@Ability("rule", "Mending", ours=True).when(hooks.NIGHT)
async def mending(me: Held, _: None) -> None:
    """If a week goes by without your making an injury's Fitness check in downtime, you make it anyway, wherever you are."""
    game, who, day = me.game, me.owner, me.game.world.progress.day
    for injury in [effect for effect in who.effects if effect.id == "injured"]:
        if injury.turns <= 1:  # Its first night.
            injury.turns = day + WEEK - 2
        elif day > injury.turns:
            attempt = recovery(game, who, injury)
            check = await resist(
                game, who, f"See how the {injury.name} is mending", attempt.skill, attempt.tn - injury.amount,
                tags=tuple(attempt.tags), about=injury, rings=(attempt.ring,),
            )  # fmt: skip
            settle_recovery(game, who, injury, mended=check.success)


async def _carry(me: Held, _: None) -> None:
    """The answer will find you in a few nights or scenes."""
    me.effect.turns -= 1
    if me.effect.turns <= 0:
        me.end()
        await letters.deliver(me.game, me.owner, me.effect)


letter_in_the_post = Ability("effect", "Letter in the Post", id=letters.AWAITED, ours=True).when(hooks.NIGHT)(
    _carry
)


@letter_in_the_post.when(hooks.SCENE_END)
async def _(me: Held, _: None) -> None:
    if me.game.scene.kind in ("narrative", "downtime"):  # No courier walks into a fight.
        await _carry(me, None)
