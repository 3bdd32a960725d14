"""The dice of a check: rolling, rerolling, keeping and exploding."""

from collections.abc import Sequence
from functools import cache

from engine import hooks
from engine.checks.check import REROLLS, Check
from engine.conflict.field import dangerous
from engine.dice.faces import Face
from engine.dice.keeping import BACKLASH
from engine.flow.decision import Decision, Option
from engine.flow.record import Answer
from engine.words import count, sentence

_IDS = [str(number) for number in range(1, 100)]


async def throw(check: Check) -> None:
    game, actor, pool = check.game, check.actor, check.pool
    check.faces = faces = [*await game.roll(check, pool.dice), *pool.placed]
    if pool.reroll:
        places = await _to_reroll(check, pool.reroll)
        for place, face in zip(
            places, await game.roll(check, [faces[place].die for place in places], "Reroll"), strict=True
        ):
            faces[place] = face
    await game.fire(hooks.ROLLED, actor, check)
    places = obvious_keep(check.faces, pool.keep) or places_in(await keep_decision(check, pool.keep))
    check.kept = [check.faces[place] for place in places]
    await game.fire(hooks.KEPT, actor, check)
    check.kept += check.added
    await _explode(check)


def dice_options(faces: Sequence[Face]) -> list[Option]:
    return [Option(_IDS[place], _label(face), face=face) for place, face in enumerate(faces)]


@cache
def _label(face: Face) -> str:
    return f"{sentence(face.die)} die: {face.words}"


def _picking(
    check: Check, kind: str, prompt: str, options: list[Option], least: int, most: int
) -> Decision[Option]:
    attempt = check.attempt
    warning = attempt.backlash[0]
    if warning and sum(face.strife for face in check.faces) < BACKLASH:
        warning = ""
    return Decision(kind, check.actor, prompt, options, least, most, attempt.action, check, warning)


def places_in(answer: Answer) -> list[int]:
    return sorted([int(number) - 1 for number in answer.choose])


async def _to_reroll(check: Check, reroll: int) -> list[int]:
    options = dice_options(check.faces)
    if reroll > 0:
        prompt = (
            f"{check.granted[0] or check.trait('distinction')}: reroll up to {count(reroll, 'die', 'dice')}."
        )
        return places_in(await _picking(check, "reroll", prompt, options, 0, min(reroll, len(options))))
    hits = [place for place, face in enumerate(check.faces) if face.success]
    name = check.trait("adversity")
    if hits:
        check.game.tell(
            "rule",
            "{name} {makes} {a} reroll {n}.",
            quiet=not check.actor.player,
            name=name,
            makes="make" if -reroll > REROLLS else "makes",
            a=check.actor,
            n=count(min(len(hits), -reroll), "success", "successes"),
        )
    if len(hits) <= -reroll or all(check.faces[place] == check.faces[hits[0]] for place in hits):
        return hits[:-reroll]
    for option in options:
        if option.face and not option.face.success:
            option.disabled = "it shows no success"
    prompt = f"{name}: reroll {-reroll} dice that show success."
    return places_in(await _picking(check, "reroll", prompt, options, -reroll, -reroll))


def obvious_keep(faces: Sequence[Face], keep: int) -> list[int]:
    """With nothing to leave out and no strife to weigh, there is no choice to put to anyone."""
    showing = [place for place, face in enumerate(faces) if face.symbols != "blank"]
    if len(showing) <= keep and not any(face.strife for face in faces):
        return showing or list(range(len(faces)))[:1]
    return []


def keep_decision(check: Check, keep: int) -> Decision[Option]:
    keep = min(keep, len(check.faces))
    return _picking(
        check, "keep", f"Keep up to {count(keep, 'die', 'dice')}.", dice_options(check.faces), 1, keep
    )


async def _explode(check: Check) -> None:
    game, actor = check.game, check.actor
    waiting = [face.die for face in check.kept if face.explosive]
    while waiting:
        handful = len(waiting) if game.rolls_for_real(actor) else 1  # Real dice are typed in together.
        dice, waiting = waiting[:handful], waiting[handful:]
        for face in await game.roll(check, dice, "Bonus: roll"):
            check.faces = [*check.faces, face]
            # Void stance turns strife aside, but Dangerous ground goes by the symbols.
            costly = face.strife and (not check.in_stance("void") or dangerous(game, actor))
            if costly and not await _wants(check, face):
                continue
            if face.symbols != "blank":
                check.kept.append(face)
            if face.explosive:
                waiting.append(face.die)


async def _wants(check: Check, face: Face) -> bool:
    attempt, successes = check.attempt, sum(kept.success for kept in check.kept)
    settled = successes >= check.tn.total and not attempt.concealed and not attempt.rival
    if settled and attempt.action == "story" and not face.opportunity and not face.explosive:
        return False  # A story's check has no use for bonus successes, so this is only strife.
    options = [Option("keep", "Keep it", face=face), Option("drop", "Drop it")]
    prompt = f"You have {count(successes, 'success', 'successes')}, and the bonus die shows {face.words}."
    return (
        await check.game.choose(check.actor, "explode", prompt, options, attempt.action, check)
    ).option.id == "keep"
