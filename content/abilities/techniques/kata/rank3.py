"""The kata of rank 3."""

from collections.abc import Awaitable, Callable

from content.abilities.techniques.aiming import aim
from content.abilities.techniques.kata.shapes import narrate
from engine import hooks
from engine.ability import TECHNIQUES, Ability, Held
from engine.character.conditions import cure, inflict
from engine.character.critical import critical_strike
from engine.character.effects import place
from engine.character.gear import give
from engine.character.harm import ALL, Blow, blow, deal
from engine.character.knowledge import learn, note
from engine.character.sheet import Character, Effect, Item
from engine.character.weapons import best_grip, in_hand, in_the_way, let_fall
from engine.checks.check import HIGHEST_TN, Check
from engine.checks.contests import resist
from engine.checks.moves import Deed, Menu, Move
from engine.checks.spending import Spending
from engine.conflict.attacks import arsenal, attack, blow_of, missed
from engine.conflict.dueling import opponent
from engine.conflict.field import FIELD, heading
from engine.conflict.stances import STANCES
from engine.flow.decision import Option
from engine.game import Game
from engine.terms import RINGS, Ring

KNOCKED_AWAY = 3
# An NPC's powers are its techniques in all but name.
CATEGORIES = {kind: kind for kind in TECHNIQUES} | {
    "invocation": "invocations", "ritual": "rituals", "shuji": "shūji", "power": "tricks of their own",
}  # fmt: skip
SHAKEN_OFF = {"dazed": 2.5, "immobilized": 0.4, "prone": 0.5, "disoriented": 1.0}


@Ability("kata", "Battle in the Mind", rank=3, ring="void").on(hooks.SPENDS)
def battle_in_the_mind(me: Held, spending: Spending) -> None:
    """When you assess a duel with Void: one opportunity makes an opponent who has no stance yet name a ring, and open in it. Two or more reveal as many of their techniques, in one category of your choice."""
    game, check = me.game, spending.check
    if check.attempt.action != "assess" or check.ring != "void" or not me.owner.effect("dueling"):
        return
    foe = opponent(game, me.owner)

    async def foresee() -> None:
        options = [Option(ring, ring.title(), STANCES[ring], foe.rings[ring]) for ring in RINGS]
        prompt = f"{me.name}: name the stance that you will open in."
        named = (await game.choose(foe, "stance", prompt, options, me.id)).option
        place(game, foe, Effect(committed.id, f"Committed to {named.label}", detail=named.id))
        game.tell("clue", game.phrase("kata.battle-in-the-mind"), a=me.owner, b=foe, ring=named.label)

    def reveal(kind: str, most: int) -> None:
        hidden = [n for n in foe.abilities if game.catalogue.abilities[n].kind == kind and n not in foe.known]
        for name in hidden[:most]:
            learn(game, me.owner, foe, name)
        if len(hidden) < most:
            note(foe, f"every:{kind}")
            template = "{a} {a:know} no other {what}." if hidden else "{a} {a:have} no {what} to reveal."
            game.tell("clue", template, quiet=not me.owner.player, a=foe, what=CATEGORIES[kind])

    if not foe.stance and foe.able:
        spending.once("foresee", f"{me.name}: make {foe.called} name their opening stance", foresee, 0.5)
    kinds = [kind for kind in CATEGORIES if f"every:{kind}" not in foe.known]
    if not any(name.startswith("fathom:") for name in check.spent):
        choices = [(kind, CATEGORIES[kind], kind) for kind in kinds]
        spending.among(
            "fathom", f"{me.name}: learn two of their", choices, lambda kind: reveal(kind, 2), 0.6, 2
        )
    elif chosen := next((kind for kind in kinds if f"fathom:{kind}" in check.spent), None):
        label = f"{me.name}: learn another of their {CATEGORIES[chosen]}"
        spending.each("fathom-more", label, lambda times: reveal(chosen, times), 0.3)


@Ability("effect", "Committed").when(hooks.ROUND_START)
async def committed(me: Held, _: None) -> None:
    """You have named your opening stance, and must take it."""
    me.owner.stance = next(ring for ring in RINGS if ring == me.effect.detail)
    me.end()


def _strike(
    me: Held, menu: Menu, target: Character, tn: int, ring: Ring, note: str,
    on_hit: Callable[[Deed], Awaitable[None]], spends: Callable[[Spending], None],
    *, span: tuple[int, int] | None = None, moving: bool = False,
) -> Move | None:  # fmt: skip
    """An Attack with the best weapon that reaches."""

    async def effect(deed: Deed) -> None:
        if deed.success:
            await on_hit(deed)
        else:
            missed(deed)

    for weapon, grip in arsenal(menu):
        label = f"{me.name}: {target.called} ({weapon.name})"
        move = attack(
            menu,
            me.id,
            label,
            target,
            weapon,
            grip,
            tn=tn,
            span=span,
            rings=(ring,),
            effect=effect,
            spends=spends,
        )
        if move and move.attempt:
            move.note = f"{note}; {move.note}" if move.note else note
            move.attempt.basis = me.name
            if moving:
                move.tags = move.attempt.tags = move.tags | {"movement"}
            return move
    return None


@Ability("kata", "Crimson Leaves Strike", rank=3, ring="earth").on(hooks.MOVES)
def crimson_leaves_strike(me: Held, menu: Menu) -> None:
    """Disarm a foe: an Earth Attack with your weapon, TN 4, for 1 damage plus bonus successes. They must pass Fitness (TN 4, Air 5, Water 2) or a weapon of your choice flies three range bands. With one opportunity you take it instead."""

    def spends(spending: Spending) -> None:
        if spending.check.success:
            spending.once("take-weapon", "If they lose the weapon, take it", lambda: None, 0.8)

    async def disarm(deed: Deed) -> None:
        hit = blow_of(deed)
        if deed.check.bonus:
            hit.damage.add("bonus successes", deed.check.bonus)
        await deal(me.game, hit, me.game.phrase("kata.crimson-leaves-strike"))
        if not deed.target.dead and in_hand(deed.target):
            await _disarm(me, deed.target, deed.check)

    def offer(foe: Character) -> Move | None:
        held = in_hand(foe)
        move = _strike(me, menu, foe, 4, "earth", "may disarm them", disarm, spends) if held else None
        if move and (usual := move.blow):
            move.blow = lambda check: blow(
                foe, me.name, 1, usual(check).deadliness.total, me.owner, check=check
            )
            move.worth = (foe.kind != "minion") * 0.3 * me.game.catalogue.gear[held[0].kind].damage
        return move

    aim(menu, offer)


async def _disarm(me: Held, foe: Character, check: Check) -> None:
    game, held = me.game, in_hand(foe)
    options = [Option(item.id, item.name, worth=game.catalogue.gear[item.kind].damage) for item in held]
    picked = await game.choose(me.owner, "disarm", "Which weapon do you bind?", options, me.id)
    weapon = held[options.index(picked.option)]
    label = f"Keep hold of the {weapon.name}"
    if (
        foe.able
        and (await resist(game, foe, label, "fitness", 4, {"air": 5, "water": 2}, ("hands",), check)).success
    ) or not me.owner.able:  # What they spend on resisting can fell someone who is Bleeding.
        narrate(me, foe, ".held", weapon)
    elif "take-weapon" in check.spent:
        narrate(me, foe, ".taken", weapon)
        taken = _hand_over(game, weapon, foe, me.owner)
        grips = (best_grip(game, me.owner, taken), min(game.catalogue.gear[taken.kind].grips))
        taken.grip = next((g for g in grips if grips[0] and not in_the_way(me.owner, taken, g)), 0)
        place(game, foe, Effect(disarmed.id, f"Without the {taken.name}", me.owner.id, detail=taken.id))
    else:
        ways = [Option("past", "Past you", worth=1.0), Option("behind", "Behind them")]
        picked = await game.choose(me.owner, "direction", f"Where does the {weapon.name} go?", ways, me.id)
        toward = heading(foe, me.owner) * (1 if picked.option.id == "past" else -1)
        narrate(me, foe, ".lost", weapon)
        let_fall(weapon, max(FIELD[0], min(FIELD[1], foe.position + KNOCKED_AWAY * toward)))


def _hand_over(game: Game, weapon: Item, giver: Character, taker: Character) -> Item:
    giver.gear.remove(weapon)
    # An item's id is unique only among its owner's gear.
    weapon.id, weapon.grip, weapon.dropped = give(game.catalogue.gear, taker, weapon.kind).id, 0, None
    taker.gear[-1] = weapon
    return weapon


@Ability("effect", "Disarmed").when(hooks.CONFLICT_END)
async def disarmed(me: Held, _: None) -> None:
    """A foe has your weapon. You get it back when the fight ends, if you are still there."""
    taker = me.game.world.characters.get(me.effect.source)
    if taker and (weapon := next((item for item in taker.gear if item.id == me.effect.detail), None)):
        _hand_over(me.game, weapon, taker, me.owner)
        me.owner.gear.insert(0, me.owner.gear.pop())
    me.end()


@Ability("kata", "Flowing Water Strike", rank=3, ring="water").on(hooks.MOVES)
def flowing_water_strike(me: Held, menu: Menu) -> None:
    """A Water Attack and Movement action with your weapon at range 0–2, TN 3. The target is Bleeding, and must pass Fitness (TN 4, Earth 2, Fire 5) or take the weapon's damage, which armor does not stop. One opportunity ends Dazed, Disoriented, Immobilized or Prone on you."""
    game, who = me.game, me.owner

    def spends(spending: Spending) -> None:
        ills = [(name, name.title(), name) for name in SHAKEN_OFF if who.effect(name)]
        spending.among(
            "flow", "Flow out of being", ills, lambda ill: cure(game, who, ill), SHAKEN_OFF.__getitem__
        )

    async def cut(deed: Deed) -> None:
        foe = deed.target
        narrate(me, foe, weapon=deed.check.attempt.item)
        await inflict(game, foe, "bleeding", who)
        turned = await resist(
            game, foe, "Turn with the cut", "fitness", 4, {"earth": 2, "fire": 5}, about=deed.check
        )
        if turned.success:
            narrate(me, foe, ".resisted")
        else:
            await deal(game, blow_of(deed))

    def offer(foe: Character) -> Move | None:
        # It is the way out of being Immobilized, so then it cannot count as Movement.
        moving = not who.suffers("immobilized")
        move = _strike(
            me, menu, foe, 3, "water", "Bleeding; may ignore armor", cut, spends, span=(0, 2), moving=moving
        )
        if move and (usual := move.blow):

            def past_armor(check: Check | None) -> Blow:
                hit = usual(check)
                hit.pierce = ALL
                return hit

            move.blow, move.worth = past_armor, -0.8 if foe.effect("bleeding") else 0.3
        return move

    aim(menu, offer)


@Ability("kata", "Heartpiercing Strike", rank=3, ring="fire").on(hooks.MOVES)
def heartpiercing_strike(me: Held, menu: Menu) -> None:
    """A Fire Attack and Movement action with your weapon, TN 4, that inflicts a critical strike at its deadliness plus bonus successes. The TN to resist it is 3 (Air 4, Water 1), and each opportunity adds 1."""

    def spends(spending: Spending) -> None:
        if spending.check.success and spending.check.targets[0].kind != "minion":
            spending.each("pierce", "Make it 1 TN harder to resist", lambda _: None, 0.9, HIGHEST_TN - 1)

    async def pierce(deed: Deed) -> None:
        critical, harder = blow_of(deed).critical(deed.check.bonus), deed.check.spent.get("pierce", 0)
        critical.tn, critical.tn_by_ring = 3 + harder, {"air": 4 + harder, "water": 1 + harder}
        narrate(me, deed.target, weapon=deed.check.attempt.item)
        await critical_strike(me.game, critical)

    def offer(foe: Character) -> Move | None:
        move = _strike(
            me, menu, foe, 4, "fire", "a critical strike in place of damage", pierce, spends, moving=True
        )
        if move:
            move.direct = True
        return move

    aim(menu, offer)
