"""What it is to be in a duel: the judges' tally, and the finishing blow."""

from engine import hooks
from engine.ability import Ability, Held
from engine.character.critical import Critical, critical_strike, severity_of
from engine.character.harm import Blow
from engine.character.sheet import Character
from engine.checks.check import Check
from engine.checks.moves import Deed, Move
from engine.conflict.attacks import blow_of, strikes
from engine.conflict.state import Duel
from engine.conflict.turn import react
from engine.game import Game
from engine.ledger import Ledger
from engine.terms import DuelObjective
from engine.words import sentence

dueling = Ability(
    "effect", "Dueling", "If your strife passes your Composure, your opponent makes a finishing blow."
)


def duel_of(game: Game, who: Character) -> Duel:
    return next(duel for duel in game.conflict.duels if who.id in duel.scores)


def duelists(game: Game, duel: Duel) -> list[Character]:
    return [game[name] for name in duel.scores]


def opponent(game: Game, who: Character) -> Character:
    return next(game[name] for name in duel_of(game, who).scores if name != who.id)


def achieved(game: Game, duel: Duel, who: Character, objective: DuelObjective) -> bool:
    foe = opponent(game, who)
    if foe.dead or foe.effect("dying"):
        return True
    if objective == "death":
        return False
    down = bool(foe.effect("incapacitated") or foe.effect("unconscious"))
    return down or (objective == "first-strike" and duel.scores[who.id].wounds > 0)


def finishing_severity(blow: Blow, bonus: int) -> Ledger:
    severity = Ledger(
        "Severity", [*blow.deadliness.lines, ("doubled for a finishing blow", blow.deadliness.total)]
    )
    if bonus:
        severity.add("bonus successes", bonus)
    return severity


async def announce_breaks(game: Game, duel: Duel, broken: list[Character]) -> None:
    """When both break at once, the slower is listed first, so that the quicker strikes first."""
    for who in broken:
        if not duel.over:
            await game.fire(hooks.COMPOSURE_BROKEN, who, who)


@dueling.when(hooks.COMPOSURE_BROKEN)
async def _(me: Held, broken: Character) -> None:
    game, duel = me.game, duel_of(me.game, broken)
    striker = opponent(game, broken)
    if duel.over or broken.dead or not broken.strife:  # A reaction may have cleared it.
        return
    prompt = f"{sentence(broken.called)} has broken. This is the moment for a finishing blow."
    deed = await react(
        game,
        striker,
        strikes,
        prompt,
        "finishing-blow",
        allow=lambda move: "attack" in move.tags and bool(move.blow),
        prepare=_make_finishing,
    )
    if deed and deed.success and achieved(game, duel, striker, duel.objective):
        duel.scores[striker.id].objective = duel.over = True


def _make_finishing(move: Move) -> None:
    assert move.blow and move.effect and move.attempt
    effect, game, striker = move.effect, move.attempt.game, move.attempt.actor
    move.note = (
        f"a hit is also a critical strike of severity {finishing_severity(move.blow(None), 0).total} or more"
    )
    move.worth += 20

    async def announce() -> None:
        game.tell("action", game.phrase("finishing-blow"), a=striker, b=move.targets[0])

    async def finish(deed: Deed) -> None:
        if not deed.success:
            await effect(deed)
            return
        critical = Critical(
            deed.target, finishing_severity(blow_of(deed), deed.check.bonus), striker, deed.check
        )
        await severity_of(game, critical)
        await effect(deed)
        await critical_strike(game, critical)

    move.before, move.effect = announce, finish


@dueling.when(hooks.DECLARED)
async def _(me: Held, deed: Deed) -> None:
    if "attack" not in deed.move.tags:
        return
    duel = duel_of(me.game, me.owner)
    if deed.actor is me.owner:
        duel.attacked = True
    elif me.owner in deed.move.targets and deed.actor.id not in duel.scores and not duel.over:
        me.game.tell("action", "{a} {a:break} in on the clash, and it is over.", a=deed.actor)
        duel.over = duel.spoiled = True


@dueling.when(hooks.CHECKED)
async def _(me: Held, check: Check) -> None:
    if not check.attempt.resisting:
        duel_of(me.game, me.owner).scores[me.owner.id].rings.append(check.ring)


@dueling.when(hooks.BLOW_DEALT)
async def _(me: Held, blow: Blow) -> None:
    scores = duel_of(me.game, me.owner).scores
    if blow.wounds and blow.target.id == me.effect.target:
        mine = scores[me.owner.id]
        mine.struck_first = mine.struck_first or not any(score.wounds for score in scores.values())
        mine.wounds += blow.wounds


@dueling.when(hooks.CRITICAL_DEALT)
async def _(me: Held, critical: Critical) -> None:
    if critical.target.id == me.effect.target:
        score = duel_of(me.game, me.owner).scores[me.owner.id]
        score.worst_critical = max(score.worst_critical, critical.severity.total)
