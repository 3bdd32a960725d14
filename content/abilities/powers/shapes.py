"""The shapes that many powers share."""

from collections.abc import Awaitable, Callable, Sequence

from content.abilities.shapes import action, resist_or_suffer
from engine import hooks
from engine.ability import Ability, Held
from engine.character.effects import place
from engine.character.harm import Blow, blow, deal
from engine.character.sheet import Character, Effect
from engine.checks.check import Check
from engine.checks.moves import Deed, Menu
from engine.checks.spending import Spending
from engine.conflict.field import within
from engine.terms import Condition, DamageKind, Ring, Skill

Sequel = Callable[[Held, Check, Character], Awaitable[None]]
SPREAD_WORTH = 0.5  # Of its damage, for each further foe that a blast catches.

gathering = Ability("effect", "Gathering strength", "A power cannot be used two rounds running.")


def power(name: str, text: str = "") -> Ability:
    return Ability("power", name, text, ours=True)


def narrate(me: Held, other: Character | None = None, outcome: str = "") -> None:
    """Tells the power's own phrase, with {a} its owner and {b} the other."""
    me.game.tell("action", me.game.phrase(f"power.{me.id}{outcome}"), a=me.owner, b=other or me.owner)


def claim_round(me: Held) -> bool:
    """Takes a once-a-round use, if it is still there."""
    fresh = me.fresh
    me.owner.used[me.id] = "round"
    return fresh


def fighting(me: Held) -> bool:
    conflict = me.game.world.conflict
    return bool(conflict and me.owner.side and conflict.kind in ("duel", "skirmish"))


def foes_near(me: Held, center: Character, bands: int) -> list[Character]:
    """The owner's standing foes around someone, leaving out that one and anyone in single combat."""
    return [
        foe
        for foe in me.game.others(me.owner)
        if foe is not center
        and foe.able
        and not foe.effect("dueling")
        and within(me.game, center, foe, 0, bands)
    ]


def minions(friends: Sequence[Character]) -> list[Character]:
    return [friend for friend in friends if friend.kind == "minion" and friend.able]


def suffer(condition: Condition, tn: int, skill: Skill = "fitness") -> Sequel:
    async def sequel(me: Held, check: Check, target: Character) -> None:
        if not target.able:
            return
        caught = await resist_or_suffer(me.game, target, condition, check, tn, skill)
        # A whole scene without air would kill anyone who fought alone.
        if caught and condition == "suffocating" and (choking := target.effect(condition)):
            choking.until = "turn-start"

    return sequel


def trick(
    name: str, text: str, condition: Condition, tn: int, worth: float, *, on_miss: bool = False, cost: int = 1
) -> Ability:
    """Opportunity on an Attack makes its target resist a condition."""
    sequel = suffer(condition, tn)

    @power(name, text).on(hooks.SPENDS)
    def ability(me: Held, spending: Spending) -> None:
        check = spending.check
        if "attack" not in check.tags or not (check.success or on_miss) or not spending.exposed:
            return
        target = spending.exposed[0]

        async def spring() -> None:
            if target.able:
                narrate(me, target)
                await sequel(me, check, target)

        if not target.effect(condition) and within(me.game, me.owner, target, 0, 2):
            label = f"{name}: try to leave {target.called} {condition.title()}"
            spending.once(me.id, label, lambda: check.later.append(spring), worth, cost)

    return ability


def blast(
    name: str, text: str, ring: Ring, damage: int, deadliness: int, far: int, *,
    sequel: Sequel | None = None, worth: float = 0.0, skill: Skill = "ranged", kind: DamageKind = "supernatural",
    spread: bool = False, once: bool = False, price: Callable[[Held], Awaitable[None]] | None = None,
    fits: Callable[[Held, Character], bool] = lambda me, target: True,
) -> Ability:  # fmt: skip
    """An Attack without a weapon, TN 2, never two rounds running. `worth` is what its sequel adds."""

    def offer(me: Held, menu: Menu, target: Character) -> None:
        caught = [target, *(foes_near(me, target, 1) if spread and not menu.opponent else ())]

        def hit(who: Character, check: Check | None) -> Blow:
            return blow(who, name, damage, deadliness, me.owner, kind, check=check)

        async def effect(deed: Deed) -> None:
            check = deed.check
            place(me.game, me.owner, Effect(gathering.id, detail=me.id, until="round", turns=2))
            narrate(me, target, "" if check.success else ".miss")
            for who in caught if check.success else ():
                landing = hit(who, check)
                if check.bonus and who is target:
                    landing.damage.add("bonus successes", check.bonus)
                await deal(me.game, landing)
                if sequel:
                    await sequel(me, check, landing.target)
            if price:
                await price(me)

        move = action(
            me, menu, effect, "attack", "battle", skill=skill, ring=ring, targets=(target,), span=(0, far),
            note=text, worth=worth + SPREAD_WORTH * damage * (len(caught) - 1), per="scene" if once else None,
        )  # fmt: skip
        if move and move.attempt:
            move.blow, move.attempt.bonus_worth = lambda check: hit(target, check), 1.0

    @power(name, text).on(hooks.MOVES)
    def ability(me: Held, menu: Menu) -> None:
        if menu.fighting and not menu.reaction and not me.owner.effect(gathering.id, me.id):
            for target in menu.foes:
                if fits(me, target):
                    offer(me, menu, target)

    return ability
