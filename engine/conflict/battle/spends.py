"""What it is to lead a cohort: ten more ways to spend opportunity."""

from collections.abc import Callable

from engine import hooks
from engine.ability import Ability, Held
from engine.character.critical import critical_strike
from engine.character.effects import bar, place, shift_tn
from engine.character.harm import weapon_blow
from engine.character.sheet import Character, Effect, Fit
from engine.character.weapons import best_grip, weapons
from engine.checks.check import Check
from engine.checks.spending import Spending
from engine.conflict.battle.armies import army, cover, enemy, frighten, in_battle, steady, wear_down
from engine.conflict.battle.strategy import goal
from engine.conflict.clash import challenges
from engine.conflict.field import dangerous
from engine.conflict.turn import react

PINNED = "Being pinned down"

screened = Ability("effect", "Screened", "This cohort cannot be attacked.")
outflanked = Ability("effect", "Outflanked", "This cohort's fortification does nothing for it.")


@Ability("effect", "Leading a cohort", id="leading").on(hooks.SPENDS)
def leading(me: Held, spending: Spending) -> None:
    """Your opportunities can sway the battle."""
    check = spending.check
    if (
        in_battle(me.game, me.owner)
        and me.game.conflict.round
        and not check.attempt.resisting
        and not me.owner.effect("dueling")
    ):
        friends = [friend for friend in me.game.friends(me.owner) if friend.able]
        foes = [foe for foe in me.game.others(me.owner) if foe.able and check.can_afflict(foe)]
        _BY_RING[check.ring](spending, friends, foes)


@leading.when(hooks.CHECKED)
async def _(me: Held, check: Check) -> None:
    if in_battle(me.game, me.owner) and dangerous(me.game, me.owner):
        wear_down(
            me.game,
            army(me.game, me.owner),
            max(0, check.strife - 2 * check.spent.get("careful", 0)),
            "bad ground",
        )


def _after(spending: Spending, apply: Callable[[int], None]) -> Callable[[int], None]:
    """Puts a spend off until the action has been told of."""

    async def deferred(times: int) -> None:
        apply(times)

    return lambda times: spending.check.later.append(lambda: deferred(times))


def _ease(spending: Spending, friends: list[Character], tag: str, worth: float) -> None:
    game, name = spending.game, f"ease-{tag}-{spending.check.opportunities}"  # One at a time, to any of them.
    spending.aim(
        name,
        f"Lower by 1 the next {tag.title()} TN of",
        friends,
        lambda who: shift_tn(game, who, "A way cleared", -1, Fit(tags=(tag,))),
        lambda who: worth * (1.0 if who.id in game.conflict.queue else 0.8),
    )


def _earth(spending: Spending, friends: list[Character], foes: list[Character]) -> None:
    game, actor = spending.game, spending.actor
    ours = army(game, actor)
    spending.each(
        "hold-the-line",
        "Hold the line: 1 less Panic",
        _after(spending, lambda n: steady(game, ours, n, "the line holds")),
        0.6 + ours.panic / ours.discipline,
        ours.panic,
    )
    spending.aim(
        "screen",
        "Screen from attack the cohort of",
        [who for who in friends if not who.effect(screened.id)],
        lambda who: place(game, who, Effect(screened.id, source=actor.id, until="turn-start")),
        0.4,
        2,
    )


def _fire(spending: Spending, friends: list[Character], foes: list[Character]) -> None:
    game, actor, check = spending.game, spending.actor, spending.check
    spending.each(
        "terrify",
        "Terrify them: 1 Panic",
        _after(spending, lambda n: frighten(game, enemy(game, actor), n, "ferocity")),
        1.45,
    )
    target = check.target
    if "attack" in check.tags and target and target in foes:
        blows = [
            weapon_blow(game, actor, target, weapon, check, grip)
            for weapon in weapons(actor)
            if (grip := best_grip(game, actor, weapon))
        ]
        blow = max(blows, key=lambda each: each.deadliness.total)
        severity = blow.deadliness.total
        worth = 0.3 * severity + 1.0 * (army(game, actor).mark == target.id)
        spending.once(
            "reach-leader",
            f"Reach {target.called} (critical strike, severity {severity})",
            lambda: check.later.append(lambda: critical_strike(game, blow.critical())),
            worth,
            2,
        )


def _water(spending: Spending, friends: list[Character], foes: list[Character]) -> None:
    game, actor = spending.game, spending.actor
    _ease(spending, friends, "movement", 1.8)
    spending.aim(
        "pin",
        "Pin down the cohort of",
        [
            who
            for who in foes
            if not any(effect.name == PINNED for effect in who.effects) and not who.effect("dueling")
        ],
        lambda who: bar(game, who, PINNED, Fit(tags=("movement",)), until="turn-start", by=actor),
        3.8,
        2,
    )


def _air(spending: Spending, friends: list[Character], foes: list[Character]) -> None:
    game, actor = spending.game, spending.actor
    _ease(spending, friends, "scheme", 0.1)
    spending.aim(
        "outflank",
        "Outflank the fortification of",
        [who for who in foes if cover(game, who)],
        lambda who: place(game, who, Effect(outflanked.id, source=actor.id, until="turn-start")),
        lambda who: 0.7 * cover(game, who),
        2,
    )


def _void(spending: Spending, friends: list[Character], foes: list[Character]) -> None:
    game, actor, check = spending.game, spending.actor, spending.check
    ours, theirs = army(game, actor), enemy(game, actor)

    def bleed_both(times: int) -> None:
        for host in (ours, theirs):
            wear_down(game, host, times, "no quarter")

    async def challenge() -> None:
        await react(
            game,
            actor,
            lambda menu: challenges(menu, menu.foes),
            "Whom do you call out?",
            "challenge",
            allow=lambda move: move.action == "challenge",
        )

    ahead = ours.strength - ours.attrition > theirs.strength - theirs.attrition
    spending.each(
        "no-quarter",
        "Give no quarter: 1 Attrition to both",
        _after(spending, bleed_both),
        0.6 * bool(goal(ours)) - 0.3 + 0.4 * ahead,
    )
    if "support" in check.tags and any(foe.kind != "minion" and not foe.nature for foe in foes):
        spending.once("call-out", "Issue a Challenge at once", lambda: check.later.append(challenge), 0.1, 2)


_BY_RING = {"air": _air, "earth": _earth, "fire": _fire, "water": _water, "void": _void}
