"""What every kiho shares: a check for its burst, and an enhancement that lasts while it is the active one."""

from __future__ import annotations

from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass

from content.abilities.shapes import a_matter_of_wits, action, instead
from content.abilities.techniques.aiming import aim
from content.abilities.techniques.kiho.folding import fold
from engine import hooks
from engine.ability import Ability, Held
from engine.character.effects import place
from engine.character.harm import Blow, blow, deal
from engine.character.sheet import Character, Effect, Item
from engine.character.strife import spend_void
from engine.checks.check import Attempt, Check
from engine.checks.moves import Deed, Menu, Move
from engine.terms import DamageKind, Ring, Skill, Tag

Burst = Callable[[Deed], Awaitable[None]]
Sequel = Callable[[Held, Check, Character], Awaitable[None]]
Benefit = Callable[[Held, Menu], float]

DEADLINESS = 8
VOID_POINT = 2.5  # What one is worth, in wounds.
RESTLESS = 0.5  # Counted against changing kiho, so that two of equal worth do not alternate.


@dataclass(slots=True, eq=False, kw_only=True)
class Kiho(Ability):
    """It is held twice while active: as a technique, and as an effect with the same id."""

    element: Ring
    skill: Skill
    tn: int
    actions: tuple[Tag, ...]
    benefit: Benefit  # What having it active is worth over a fight.

    def offers(self, handler: Callable[[Held, Menu], None]) -> Kiho:
        """Decorates what puts it on the menu, which is run only when it could be activated."""

        def offer(me: Held, menu: Menu) -> None:
            if me.effect.id or menu.kind == "battle":
                return
            if (not me.owner.effect(self.id)) if me.owner.side else me.fresh:
                handler(me, menu)

        self.on(hooks.MOVES)(offer)
        self.text = " ".join((handler.__doc__ or "").split())
        return self


def kiho(
    name: str, rank: int, ring: Ring, skill: Skill, tn: int, *actions: Tag,
    benefit: Benefit, reaction: bool = False, aliases: tuple[str, ...] = (),
) -> Kiho:  # fmt: skip
    made = Kiho(
        "kiho", name, rank=rank, ring=ring, aliases=aliases, reaction=reaction,
        element=ring, skill=skill, tn=tn, actions=actions, benefit=benefit,
    )  # fmt: skip
    made.when(hooks.DECLARED)(_activate).on(hooks.LIMITS)(fold)
    made.while_when(hooks.NIGHT)(_sleep)
    return made


def _kiho(me: Held) -> Kiho:
    assert isinstance(me.ability, Kiho)
    return me.ability


def power(me: Held) -> int:
    """The owner's rank in the kiho's own ring."""
    return me.owner.rings[_kiho(me).element]


def _active(me: Held) -> Kiho | None:
    held = (me.game.catalogue.abilities[effect.id] for effect in me.owner.effects)
    return next((ability for ability in held if isinstance(ability, Kiho)), None)


def _release(who: Character, active: Ability) -> None:
    who.effects = [
        effect
        for effect in who.effects
        if effect.id != active.id and not (effect.id == "ignoring" and effect.name.startswith(active.name))
    ]


async def _activate(me: Held, deed: Deed) -> None:
    game, who = me.game, me.owner
    if deed.actor is not who or deed.move.action != me.id or me.effect.id:
        return
    if not who.side:
        who.used[me.id] = "scene"
    if (old := _active(me)) is me.ability:
        return
    if old:
        _release(who, old)
    place(game, who, Effect(me.id, me.name, until="never"))
    template = game.phrase(f"kiho.{me.id}.begins") + (
        " ({new} replaces {old}.)" if old else " ({new} is active.)"
    )
    game.tell("action", template, a=who, new=me.name, old=old.name if old else "")


async def _sleep(me: Held, _: None) -> None:
    _release(me.owner, me.ability)


def narrate(me: Held, other: Character | None = None, outcome: str = "") -> None:
    """Tells the kiho's own phrase, with {a} its user and {b} the other."""
    me.game.tell("action", me.game.phrase(f"kiho.{me.id}{outcome}"), a=me.owner, b=other or me.owner)


async def pay_void(me: Held, prompt: str, yes: str, worth: float) -> bool:
    """Asks whether to spend a Void point on the enhancement, and spends it."""
    who = me.owner
    if not who.void_points or not who.able:
        return False
    parry = 3.0 * (who.void_points == 1 and bool(who.effect("dueling")))
    if not await me.game.confirm(
        me, f"{me.name}: {prompt}", f"Spend a Void point: {yes}", worth - VOID_POINT - parry
    ):
        return False
    spend_void(me.game, who, me.name)
    return True


def activation(
    me: Held, menu: Menu, burst: Burst | None, note: str, worth: float = 0.0, *,
    targets: Sequence[Character] = (), span: tuple[int, int] | None = None, label: str = "",
    spot: int | None = None, hit: Callable[[Character, Check | None], Blow] | None = None,
) -> Move | None:  # fmt: skip
    """Adds the kiho's action to the menu. `burst` runs on a success, and is worth `worth` beyond any `hit`.

    One that covers an area gives the `spot` to use it from, in place of a `span`.
    """
    game, own = me.game, _kiho(me)
    attacking = "attack" in own.actions and bool(targets)

    async def effect(deed: Deed) -> None:
        if burst and deed.success:
            await burst(deed)
        elif burst:
            template = game.phrase(f"kiho.{me.id}.miss", "kiho.miss.attack" if attacking else "kiho.miss")
            game.tell("action", template, a=me.owner, b=deed.target if deed.move.targets else me.owner)

    old = _active(me)
    tags = [tag for tag in own.actions if attacking or tag != "attack"]
    if attacking:
        tags += ("battle", "duel") if menu.opponent else ("battle",)
    move = action(
        me, menu, effect, *tags, skill=own.skill, ring=own.element, tn=own.tn, targets=targets, span=span,
        label=label, note=f"{note}; ends {old.name}" if old and old is not own else note, worth=worth,
    )  # fmt: skip
    if not move or not move.attempt:
        return None
    if spot is not None:
        move.id = me.id
        move.step = move.attempt.at = None if spot == me.owner.position else spot
    if hit:
        move.blow = lambda check: hit(targets[0], check)
    if me.owner.side and not move.disabled:
        gain = own.benefit(me, menu) - (
            old.benefit(Held(game, me.owner, old, me.effect), menu) + RESTLESS if old else 0
        )
        # Tactics discount a move's worth by its odds, unless it is a blow. The enhancement comes whatever is rolled.
        odds = max(0.02, move.attempt.work_out(own.element).likelihood)
        move.worth = worth * odds + gain if hit else worth + gain / odds
    return move


def spot_near(menu: Menu, foes: Sequence[Character], far: int) -> int | None:
    """Where to stand to have the first of these foes who can be reached within this range."""
    return next((spot for foe in foes if (spot := menu.place_for(foe, 0, far)) is not None), None)


def ki_blow(me: Held, target: Character, check: Check | None, kind: DamageKind = "physical") -> Blow:
    return blow(target, me.name, power(me), DEADLINESS, me.owner, kind, check=check)


async def land(me: Held, hit: Blow) -> Character:
    """Returns who took it, who may not be who it was meant for."""
    await deal(me.game, hit, me.game.phrase(f"kiho.{me.id}"))
    return hit.target


def strike(
    me: Held, menu: Menu, far: int, rider: str, sequel: Sequel | None = None, worth: float = 0.0, *,
    kind: DamageKind = "physical", fits: Callable[[Character], bool] = lambda target: True, pierce: int = 0,
) -> None:  # fmt: skip
    """Offers an Attack on one foe for damage equal to the ring. `rider` says what `sequel` does besides."""

    def hit(foe: Character, check: Check | None) -> Blow:
        made = ki_blow(me, foe, check, kind)
        made.pierce = pierce
        return made

    async def burst(deed: Deed) -> None:
        struck = await land(me, hit(deed.target, deed.check))
        if sequel and not struck.dead and (struck.able or struck.kind != "minion"):
            await sequel(me, deed.check, struck)

    def offer(foe: Character) -> Move | None:
        if not fits(foe):
            return None
        return activation(me, menu, burst, rider, worth, targets=(foe,), span=(0, far), hit=hit)

    aim(menu, offer)


def obstacles(menu: Menu, *tags: Tag) -> list[Move]:
    return [
        move
        for move in menu.moves
        if move.action == "story" and move.attempt and not move.disabled and not move.tags.isdisjoint(tags)
    ]


def surmount(me: Held, menu: Menu, among: Sequence[Move]) -> None:
    """Offers each of these story choices again, with the kiho's check in place of its own."""
    own = _kiho(me)
    for obstacle in (move for move in among if not a_matter_of_wits(move)):
        tags = frozenset(own.actions) - {"attack", "scheme"}
        attempt = Attempt(
            me.game, me.owner, own.skill, own.tn, own.element, tags=tags, basis=me.name, about=own
        )
        lead = f"kiho.{me.id}.story"
        menu.add(instead(me, obstacle, attempt, lead)).worth -= 0.1


def limb(weapon: Item | None) -> bool:
    return bool(weapon and weapon.kind in ("punch", "kick"))


def own_attack(me: Held, deed: Deed) -> list[Character]:
    """The foes that the owner has just Attacked, leaving out the dead and minions who have fallen."""
    check = deed.rolled
    if deed.actor is not me.owner or not check or check.cut_short or "attack" not in check.tags:
        return []
    if not me.owner.side or (me.game.conflict.kind == "battle" and not me.owner.effect("dueling")):
        return []
    return [
        foe
        for foe in check.targets
        if not foe.dead and (foe.able or foe.kind != "minion") and not me.game.friendly(me.owner, foe)
    ]


def unarmed_hit(me: Held, deed: Deed) -> list[Character]:
    return own_attack(me, deed) if deed.success and deed.check.skill == "unarmed" else []


def brawler(me: Held, menu: Menu) -> bool:
    """Will they go on fighting with fists and feet?"""
    who = me.owner
    armed = any(item.weapon and item.usable and "natural" not in item.qualities for item in who.gear)
    return menu.fighting and (
        not armed or who.skill("unarmed") > max(who.skill("melee"), who.skill("ranged"))
    )
