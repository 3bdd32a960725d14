"""The Doji Diplomat and the Kakita Duelist."""

from content.abilities.schools.shapes import OPPORTUNITY, capstone, school_ability, tell, void_price
from content.abilities.shapes import vigilance
from content.abilities.techniques.aiming import aim
from engine import hooks
from engine.ability import Held
from engine.character import honor
from engine.character.conditions import inflict
from engine.character.critical import Critical, band, critical_strike
from engine.character.harm import MINION_DEATH
from engine.character.outburst import had_outburst
from engine.character.sheet import Character, Item
from engine.character.stats import stat
from engine.character.strife import remove_strife, spend_void
from engine.character.weapons import weapons
from engine.checks.check import Check
from engine.checks.moves import Deed, Menu, Move
from engine.checks.spending import Spending
from engine.conflict.attacks import attack, blow_of, spares
from engine.conflict.field import heading, stride, within
from engine.flow.decision import Option
from engine.terms import half

DYING = 12  # The least severity that can kill anyone but a minion.
DAISHO = ("katana", "wakizashi")


@school_ability("Speaking in Silence").on(hooks.MAKING)
def speaking_in_silence(me: Held, check: Check) -> None:
    """Once a scene, on a check to persuade or influence someone, add a kept opportunity for each school rank."""
    swaying = "persuade" in check.tags or (check.group == "social" and check.targets)
    if swaying and check.boost(me.id, f"{me.name} (+{me.owner.rank} opportunity)", per="scene", worth=0.5):
        check.added += (OPPORTUNITY,) * me.owner.rank


def _soothed(me: Held) -> list[tuple[Character, int]]:
    calm = half(honor.rank(me.owner, "honor"))
    friends = [(friend, min(friend.strife, calm)) for friend in me.game.friends(me.owner) if not friend.out]
    return [(who, amount) for who, amount in ((me.owner, me.owner.strife), *friends) if amount]


def _grace(me: Held) -> None:
    me.owner.used[me.id] = "scene"
    tell(me)
    for who, amount in _soothed(me):
        remove_strife(me.game, who, amount, me.name)


@capstone("The Lady's Grace", reaction=True).on(hooks.MOVES)
def the_ladys_grace(me: Held, menu: Menu) -> None:
    """Once a scene, spend a Void point to shed all your strife, and every friend present sheds half your Honor rank. It takes no action, and can be used the moment your strife passes your Composure."""
    if not me.fresh or not me.owner.void_points or not (soothed := _soothed(me)):
        return

    async def grace(_: Deed) -> None:
        _grace(me)

    shed = sum(amount for _, amount in soothed)
    note = f"not an action; sheds {shed} strife" + " among you" * (len(soothed) > 1)
    menu.add(
        Move(me.id, me.name, note, 0.25 * shed - 2.0, void_points=1, action=me.id, effect=grace, free=True)
    )


@the_ladys_grace.when(hooks.COMPOSURE_BROKEN)
async def _(me: Held, doji: Character) -> None:
    if not (me.fresh and doji.void_points and doji.awake):
        return
    worth = 20.0 if doji.effect("dueling") else 1.0 if had_outburst(doji) else 4.0
    prompt = f"Your mask is about to slip. {me.name} would shed all {doji.strife} strife, for a Void point."
    if await me.game.confirm(me, prompt, "Be serene", worth - void_price(me)):
        spend_void(me.game, doji, me.name)
        _grace(me)


@school_ability("Way of the Crane", reaction=True).when(hooks.INFLICTING)
async def way_of_the_crane(me: Held, critical: Critical) -> None:
    """When you inflict a critical strike, you may raise or lower its severity by up to your school rank."""
    game, target, rank = me.game, critical.target, me.owner.rank
    severity, minion = critical.severity.total, target.kind == "minion"
    kills = MINION_DEATH if minion else DYING
    merciful = not me.owner.side or spares(game, me.owner, target)
    # On a minion already past their limit, all that matters is whether it kills.
    fallen = minion and target.wounds > stat(game, target, "resilience")
    changes = [
        change
        for change in range(rank, -min(rank, severity) - 1, -1)
        if change and (not fallen or severity + change == (kills if severity < kills else kills - 1))
    ]

    def worth(result: int) -> int:
        return -result if merciful and result >= kills else result

    def option(change: int) -> Option:
        result = severity + change
        name, deed = ("deeper", "Cut deeper") if change > 0 else ("lighter", "Turn the edge")
        note = "7 or more kills a minion who falls to it" if minion else f"unresisted, {band(result)[2]}"
        return Option(
            f"{name}-{abs(change)}", f"{deed}: severity {result}", note, worth(result) - worth(severity)
        )

    options, prompt = (
        [option(change) for change in changes],
        f"{me.name}: how deep do you cut {target.called}?",
    )
    if options and (picked := await game.offer(me, prompt, options, f"Leave it at {severity}")):
        critical.severity.add(me.name, changes[options.index(picked.option)])


@capstone("Strike with No Thought").on(hooks.MOVES)
def strike_with_no_thought(me: Held, menu: Menu) -> None:
    """Once a scene, cross to a foe at range 2–4 and cut with a sheathed katana or wakizashi: an Attack with Melee/Void, TN their Vigilance. A hit is a critical strike at its deadliness plus your bonus successes. Each opportunity leaves someone within range 2 of the target Dazed and Disoriented."""
    if me.fresh and menu.fighting:
        sheathed = [weapon for weapon in weapons(me.owner) if weapon.kind in DAISHO and not weapon.grip]
        if sheathed:
            blade = max(sheathed, key=lambda weapon: weapon.kind == "katana")
            aim(menu, lambda target: _cut(me, menu, target, blade))


def _cut(me: Held, menu: Menu, target: Character, blade: Item) -> Move | None:
    game, kakita, foes = me.game, me.owner, menu.foes

    async def cross() -> None:
        kakita.used[me.id] = "scene"
        if menu.kind == "skirmish":
            await stride(game, kakita, target.position - heading(kakita, target), forced=True)

    async def cut(deed: Deed) -> None:
        tell(me, "" if deed.success else "miss", b=target, w=blade.name)
        if deed.success:
            await critical_strike(game, blow_of(deed).critical(deed.check.bonus))

    def spends(spending: Spending) -> None:
        async def stun(who: Character) -> None:
            await inflict(game, who, "dazed", kakita)
            await inflict(game, who, "disoriented", kakita)

        check = spending.check
        near = [
            who
            for who in foes
            if within(game, target, who, 0, 2)
            and check.can_afflict(who)
            and not (who.effect("dazed") and who.effect("disoriented"))
        ]
        spending.aim(
            "stun", "Daze and Disorient", near, lambda who: check.later.append(lambda: stun(who)), 2.0
        )

    move = attack(
        menu, me.id, f"{me.name}: {target.called}", target, blade, 1,
        tn=vigilance(me, [target]), span=(2, 4), rings=("void",), effect=cut, spends=spends,
    )  # fmt: skip
    if move:
        move.direct, move.before, move.note = True, cross, "once a scene; a hit is a critical strike"
    return move
