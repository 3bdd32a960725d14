"""The kiho of the Void."""

from content.abilities.techniques.aiming import aim, by_priority, menace, whom
from content.abilities.techniques.kiho.magic import is_magic, works_magic
from content.abilities.techniques.kiho.shapes import (
    VOID_POINT,
    activation,
    brawler,
    ki_blow,
    kiho,
    land,
    narrate,
    own_attack,
    pay_void,
    power,
    spot_near,
)
from engine import hooks
from engine.ability import Ability, Held
from engine.character.critical import Critical, critical_strike
from engine.character.effects import place
from engine.character.harm import Blow
from engine.character.sheet import Character, Effect, Item
from engine.character.strife import gain_void
from engine.checks.check import Check
from engine.checks.moves import Deed, Menu, Move
from engine.checks.spending import Spending
from engine.checks.spends.groups import GROUP_SPENDS
from engine.checks.spends.rings import ELEMENTS, RING_SPENDS
from engine.dice.faces import face
from engine.ledger import Ledger
from engine.words import count, listed

MOST_CUT = 3
GLIMPSED = "touched-the-void"


def _void_blow(me: Held, target: Character, check: Check | None) -> Blow:
    hit = ki_blow(me, target, check, "supernatural")
    if check and check.bonus:
        hit.damage.add("bonus successes", check.bonus)
    return hit


def _strained_foes(me: Held, menu: Menu) -> float:
    strife = max((foe.strife for foe in menu.foes if foe.kind != "minion"), default=0)
    return 0.5 * strife * (me.owner.void_points > 0)


@kiho("Death Touch", 4, "void", "unarmed", 5, "attack", reaction=True, benefit=_strained_foes).offers
def death_touch(me: Held, menu: Menu) -> None:
    """An Attack with Unarmed/Void at range 0–1, TN 5. Success: supernatural damage equal to your Void plus bonus successes. While active: when any Attack of yours succeeds, a Void point gives one target a critical strike with severity equal to their strife."""

    async def touch(deed: Deed) -> None:
        await land(me, _void_blow(me, deed.target, deed.check))

    def offer(foe: Character) -> Move | None:
        note = "supernatural; a Void point turns their strife into a critical strike"
        return activation(
            me,
            menu,
            touch,
            note,
            targets=(foe,),
            span=(0, 1),
            hit=lambda who, check: _void_blow(me, who, check),
        )

    aim(menu, offer)


@death_touch.while_when(hooks.ACTED)
async def _(me: Held, deed: Deed) -> None:
    foes = [foe for foe in own_attack(me, deed) if foe.strife] if deed.success else []
    if not foes:
        return
    most = max(foe.strife for foe in foes)
    worth = max(foe.able * 0.11 * foe.strife**2 for foe in foes)
    if await pay_void(
        me, "their own turmoil can be turned on them.", f"a critical strike of severity {most}", worth
    ):
        foe = await whom(me, "whom?", foes, lambda foe: foe.able * foe.strife)
        narrate(me, foe, ".again")
        await critical_strike(
            me.game, Critical(foe, Ledger("Severity", [("their strife", foe.strife)]), me.owner, deed.check)
        )


@kiho(
    "Still the Elements", 3, "void", "meditation", 4, "support", reaction=True,
    benefit=lambda me, menu: 1.5 * (me.owner.void_points > 0 and any(works_magic(me.game, foe) for foe in menu.foes)),
).offers  # fmt: skip
def still_the_elements(me: Held, menu: Menu) -> None:
    """A Support action with Meditation/Void on everyone else at range 0–1, friends too, TN 4. Success: for rounds equal to your Void, they cannot activate an invocation, maho or kiho. While active: when one of those targets you, a Void point blanks as many of its kept dice as your ranks in Meditation."""
    game, monk = me.game, me.owner
    casters = [foe for foe in by_priority(menu) if works_magic(game, foe)] if monk.side else []
    if not menu.fighting and not casters:
        return
    if (spot := spot_near(menu, casters, 1)) is None:
        spot = monk.position
    company = (
        [menu.opponent]
        if menu.opponent
        else [who for who in game.present if who is not monk and who.side and who.able]
    )
    near = [who for who in company if menu.kind != "skirmish" or abs(who.position - spot) <= 1]

    async def still(deed: Deed) -> None:
        narrate(me)
        for who in near:
            place(game, who, Effect(stilled.id, source=monk.id, until="turn-start", turns=power(me)))

    worth = power(me) * sum(
        -2.0 if game.friendly(monk, who) else 2.5 for who in near if works_magic(game, who)
    )
    note = f"no magic from {listed([who.called for who in near])} for {count(power(me), 'round')}"
    note = note if near else "a Void point spoils magic aimed at you while active"
    activation(me, menu, still, note, worth, targets=near, label=me.name, spot=spot)


@Ability("effect", "Stilled").on(hooks.LIMITS)
def stilled(me: Held, menu: Menu) -> None:
    """You cannot activate an invocation, maho or kiho."""
    for move in menu.moves:
        if move.attempt and is_magic(me.game, move.attempt):
            move.disabled = "the elements are stilled"


@still_the_elements.while_when(hooks.SYMBOLS)
async def _(me: Held, check: Check) -> None:
    game, monk = me.game, me.owner
    if monk not in check.targets or game.friendly(monk, check.actor) or not is_magic(game, check.attempt):
        return
    useful = [kept for kept in check.kept if kept.success or kept.opportunity]
    best = sorted(useful, key=lambda kept: (-kept.success, -kept.opportunity, kept.strife))[
        : monk.skill("meditation")
    ]
    successes = sum(kept.success for kept in check.kept)
    left = successes - sum(kept.success for kept in best)
    spoils = left < check.tn.total <= successes
    prompt = (
        f"{check.actor.called} has {count(successes, 'success', 'successes')} against TN {check.tn.total}."
    )
    if best and await pay_void(
        me, prompt, f"blank {count(len(best), 'die', 'dice')}, leaving {left}", 7.0 if spoils else 0.5
    ):
        narrate(me, check.actor, ".again")
        for kept in best:
            check.kept[check.kept.index(kept)] = face(kept.die, "blank")


@kiho("Touch the Void Dragon", 5, "void", "meditation", 6, "support", benefit=lambda me, menu: 0.5).offers
def touch_the_void_dragon(me: Held, menu: Menu) -> None:
    """A Support action with Meditation/Void, TN 6. Success: gain a Void point, at most once a scene. While active: opportunity on your Void checks can be spent as if it came from any ring, on techniques too."""
    monk = me.owner
    wanting = monk.void_points < monk.rings["void"] and GLIMPSED not in monk.used

    async def glimpse(deed: Deed) -> None:
        narrate(me)
        if wanting:
            monk.used[GLIMPSED] = "scene"
            gain_void(me.game, monk, me.name)

    if wanting or not monk.effect(me.id):
        note = "gain a Void point; " * wanting + "Void opportunity counts as any ring's while active"
        # In a story it is suggested only to someone with a fair chance of it.
        activation(me, menu, glimpse, note, wanting * (VOID_POINT if monk.side else 1.0))


@touch_the_void_dragon.while_on(hooks.SPENDS)
def _(me: Held, spending: Spending) -> None:
    check = spending.check
    if check.ring != "void":
        return
    # Each rule is shown the check as each ring in turn, and it is Void again before anything is chosen.
    for ring in ELEMENTS:
        check.ring = ring
        me.game.ask(hooks.SPENDS, me.owner, spending)
        RING_SPENDS[ring](spending)
        GROUP_SPENDS[check.group](spending)
    check.ring = "void"


def _edge(me: Held) -> int:
    return me.owner.skill("meditation") + power(me)


def _edgeless(me: Held, weapon: Item | None) -> bool:
    if not weapon:
        return False
    gear = me.game.catalogue.gear[weapon.kind]
    return gear.skill == "unarmed" or gear.family == "staff"


def _with_an_edge(me: Held, menu: Menu) -> float:
    staff = any(
        item.weapon and item.usable and "natural" not in item.qualities and _edgeless(me, item)
        for item in me.owner.gear
    )
    return _edge(me) * menu.fighting * (2.0 if staff or brawler(me, menu) else 1.0)


@kiho("Way of the Edgeless Blade", 5, "void", "unarmed", 6, "attack", benefit=_with_an_edge).offers
def way_of_the_edgeless_blade(me: Held, menu: Menu) -> None:
    """An Attack with Unarmed/Void on up to three foes at range 0–2, TN 6. Success: each takes supernatural damage equal to your Void, plus your ranks in Meditation, plus bonus successes. While active: add your Void and Meditation to the damage and deadliness of your unarmed attacks, improvised weapons and staves."""
    monk = me.owner
    foes = by_priority(menu) if menu.fighting else []
    if (spot := spot_near(menu, foes, 2)) is None:
        return
    near = [foe for foe in foes if menu.opponent or abs(foe.position - spot) <= 2]
    # Nobody is drawn out of a single combat while there is anyone else to cut.
    near = [foe for foe in near if not foe.effect("dueling")] or near
    targets = near[:MOST_CUT]

    def hit(foe: Character, check: Check | None) -> Blow:
        cut = _void_blow(me, foe, check)
        cut.damage.add("Meditation", monk.skill("meditation"))
        return cut

    async def pick() -> None:
        targets.clear()
        for _ in range(MOST_CUT):
            targets.append(
                await whom(me, "whom do you cut?", [foe for foe in near if foe not in targets], menace)
            )

    async def sweep(deed: Deed) -> None:
        for foe in targets:
            await land(me, hit(foe, deed.check))

    label = f"{me.name}: {listed([foe.called for foe in targets]) if len(near) < MOST_CUT else 'three foes'}"
    note = f"supernatural; fists and staves +{_edge(me)} damage and deadliness"
    worth = _edge(me) * (len(targets) - 1)
    move = activation(me, menu, sweep, note, worth, targets=targets, label=label, spot=spot, hit=hit)
    if move and len(near) > MOST_CUT:
        move.before = pick


@way_of_the_edgeless_blade.while_on(hooks.HITTING)
def _(me: Held, hit: Blow) -> None:
    if _edgeless(me, hit.weapon):
        hit.damage.add(me.name, _edge(me))
        hit.deadliness.add(me.name, _edge(me))
