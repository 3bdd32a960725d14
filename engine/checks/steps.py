"""Making a check: roll, reroll, keep, explode, then strife, opportunity and success."""

from collections.abc import Awaitable, Callable, Sequence

from engine import hooks
from engine.character.effects import place
from engine.character.knowledge import believed, sound_out
from engine.character.sheet import Character, Effect
from engine.character.stats import stat
from engine.character.strife import gain_strife, gain_void, remove_strife, spend_void
from engine.checks.check import HIGHEST_TN, LOWEST_TN, Attempt, Check
from engine.checks.report import report
from engine.checks.throw import throw
from engine.flow.decision import Decision, Option
from engine.words import sentence

PASSION_STRIFE = 3
Effects = Callable[[Check], Awaitable[None]]


async def make(
    attempt: Attempt, ring: str = "", extras: Sequence[str] = (), effects: Effects | None = None
) -> Check:
    """`effects` is what the action does. It is skipped if an interruption ends the attempt."""
    # Spends and stances make checks of their own, so they are imported from here and not the reverse.
    from engine.checks.opportunity import spend_opportunities
    from engine.conflict.stances import flow_like_water

    check = attempt.work_out(ring, extras)
    game, actor = check.game, check.actor
    read = check.unread
    _commit(check)
    if attempt.rival:
        theirs = await make(attempt.rival)
        check.goal = check.tn.total + theirs.successes - theirs.tn.total + 1
    await throw(check)
    await game.announce(hooks.SYMBOLS, check)
    count_symbols(check)
    report(check)
    if read and not attempt.concealed:
        sound_out(game, actor, read, check.ring)
    was_able = actor.able
    await _suffer_strife(check)
    if not attempt.resisting and _interrupted(check, was_able):
        check.cut_short, check.success = True, False
        return check
    if check.opportunities:
        await spend_opportunities(check)
        # Strife that is given to a foe can end in an exchange of finishing blows.
        if actor.side and not attempt.resisting and was_able and not actor.able:
            check.cut_short, check.success = True, False
            return check
    await game.fire(hooks.SUCCEEDING if check.success else hooks.FAILING, actor, check)
    if effects and not check.retry:
        await effects(check)
    for deferred in check.later:
        await deferred()
    await _feel(check)
    await game.fire(hooks.CHECKED, actor, check)
    if check.retry and not (actor.dead or (not attempt.resisting and _interrupted(check, was_able))):
        return await make(check.retry, check.ring, (), effects)
    if actor.in_stance("water") and actor.awake:
        await flow_like_water(game, actor)
    return check


def _commit(check: Check) -> None:
    game, actor = check.game, check.actor
    for boost in check.boosts if check.extras else ():
        if boost.void_points and boost.id in check.extras:
            spend_void(
                game,
                actor,
                "seizing the moment" if boost.id == "void-point" else boost.label,
                boost.void_points,
            )
    for pay in check.costs:
        pay()
    check.unveil()
    if check.attempt.fixed_tn:
        check.tn.set(*check.attempt.fixed_tn)
    check.tn.clamp(LOWEST_TN, HIGHEST_TN)
    if check.attempt.concealed:
        gain_void(game, actor, "the TN is concealed")


def count_symbols(check: Check) -> None:
    for face in check.kept:
        check.successes += face.success
        check.opportunities += face.opportunity
        check.strife += face.strife
    check.strife = max(0, check.strife)
    need = check.goal if check.attempt.rival else check.tn.total
    check.success = check.successes >= need and not check.doomed
    if check.success:
        check.bonuses.add("successes past the TN", check.successes - need)
        if check.strife and check.in_stance("fire"):
            check.bonuses.add("strife in Fire stance", check.strife)


async def _suffer_strife(check: Check) -> None:
    game, actor = check.game, check.actor
    if not check.strife or check.in_stance("void"):
        return
    for helper in check.helpers:
        if (asked := steady_decision(check, helper)) and "yes" in (await asked).choose:
            check.borne += 1
            await gain_strife(game, helper, 1, f"steadying {actor.called}", quiet=not actor.player)
    await gain_strife(game, actor, check.strife - check.borne, "kept dice", actor, quiet=not actor.player)


def steady_decision(check: Check, helper: Character) -> Decision[Option] | None:
    """Whether this helper takes 1 of the check's strife, if they can."""
    game, actor, left = check.game, check.actor, check.strife - check.borne
    if left <= 0 or helper is actor or not helper.awake or helper.kind == "minion":
        return None
    spare = (stat(game, helper, "composure") - helper.strife) - (
        believed(game, helper, actor, "composure") - actor.strife
    )
    options = [Option("yes", f"Take 1 strife for {actor.called}", worth=spare), Option("no", "Leave it")]
    prompt = f"{sentence(actor.called)} is about to gain {left} strife."
    return Decision("steady", helper, prompt, options, check=check)


def _interrupted(check: Check, was_able: bool) -> bool:
    """Suffering strife can bring a finishing blow, or open a wound."""
    conflict = check.game.world.conflict
    if not conflict:  # A story's choice is used up by now, so it must have its outcome.
        return check.actor.dead
    ended = any(duel.over and check.actor.id in duel.scores for duel in conflict.duels)
    return ended or (was_able and not check.actor.able)


async def _feel(check: Check) -> None:
    if not check.traits:
        return
    game, actor = check.game, check.actor
    if not check.success and check.net("distinction", "adversity") < 0:
        gain_void(game, actor, check.trait("adversity"))
    mood = check.net("passion", "anxiety")
    if mood > 0:
        remove_strife(game, actor, PASSION_STRIFE * mood, check.trait("passion"))
    elif mood < 0:
        composed = actor.strife <= stat(game, actor, "composure")
        await gain_strife(game, actor, PASSION_STRIFE * -mood, check.trait("anxiety"), quiet=not actor.player)
        if composed and actor.strife > stat(game, actor, "composure"):
            place(game, actor, Effect("anxious"))
