"""The fighting styles of rank 2."""

from content.abilities.shapes import martial_arts, unaware
from content.abilities.techniques.kata.shapes import attacking_with, base_damage, narrate
from engine import hooks
from engine.ability import Ability, Held
from engine.character.conditions import inflict
from engine.character.critical import critical_strike
from engine.character.effects import place
from engine.character.harm import Blow, blow, deal, weapon_blow
from engine.character.sheet import Character, Effect
from engine.character.stats import stat
from engine.character.strife import gain_strife
from engine.character.weapons import hands, in_hand, ready, weapons
from engine.checks.contests import resist
from engine.checks.moves import Deed, Menu, Move
from engine.checks.spending import Spending
from engine.checks.spends.rings import strife_worth
from engine.conflict.attacks import arsenal, deadliness, skill_for, strikes
from engine.conflict.dueling import duel_of
from engine.conflict.field import distance, within
from engine.conflict.stances import STANCES
from engine.conflict.turn import react
from engine.flow.decision import Option
from engine.terms import RINGS


@Ability("kata", "Crescent Moon Style", rank=2, reaction=True).on(hooks.SPENDS)
def crescent_moon_style(me: Held, spending: Spending) -> None:
    """When you Center or Guard, spend one opportunity. Until your next turn, after anyone at range 1–2 Attacks you or the one you guard, you may Strike them."""
    check = spending.check
    if check.attempt.action in ("center", "guard"):
        ward = check.targets[0] if check.attempt.action == "guard" and check.success else me.owner

        def poise() -> None:
            place(me.game, me.owner, Effect(poised.id, me.name, target=ward.id, until="turn-start"))

        spending.once(me.id, f"{me.name}: answer each Attack with a Strike", poise, 3.0)


@Ability("effect", "Poised to counter").when(hooks.ACTED)
async def poised(me: Held, deed: Deed) -> None:
    """An Attack from range 1–2 on you, or on the one you guard, is answered with a Strike."""
    game, guard, foe = me.game, me.owner, deed.actor
    if "attack" not in deed.move.tags or me.effect.detail or game.friendly(guard, foe) or not foe.able:
        return
    provoked = any(target.id in (guard.id, me.effect.target) for target in deed.move.targets)
    if (
        not provoked
        or not within(game, guard, foe, 1, 2)
        or (guard.effect("dueling") and duel_of(game, guard).over)
    ):
        return

    async def announce() -> None:
        game.tell("action", game.phrase("kata.crescent-moon-style"), a=guard, b=foe)

    def prepare(move: Move) -> None:
        move.before = announce

    me.effect.detail = "striking"  # Or two who know the style would answer each other for ever.
    await react(
        game, guard, lambda menu: strikes(menu, [foe]), f"{me.name}: {foe.called} is open to a counter.",
        crescent_moon_style.id, allow=lambda move: move.action == "strike" and foe in move.targets, prepare=prepare,
    )  # fmt: skip
    me.effect.detail = ""


@Ability("kata", "Iron Forest Style", rank=2).on(hooks.SPENDS)
def iron_forest_style(me: Held, spending: Spending) -> None:
    """On an Attack with a polearm, one opportunity leaves the target Pinned until your next turn. To come closer they must pass Fitness (TN 4, Air 2, Water 5), and take damage for each strife they keep."""
    spear = me.owner
    if not attacking_with(spending.check, ("melee",), "polearm") or spear.effect("dueling"):
        return

    async def pin(foe: Character) -> None:
        if foe.able:
            narrate(me, foe, weapon=spending.check.attempt.item)
            await inflict(me.game, foe, "pinned", spear, until="turn-start")

    loose = [foe for foe in spending.exposed if not foe.effect("pinned") and distance(spear, foe)]
    spending.aim(
        me.id,
        f"{me.name}: pin",
        loose,
        lambda foe: spending.check.later.append(lambda: pin(foe)),
        1.8,
        again=False,
    )


@Ability("kata", "Open Hand Style", rank=2).on(hooks.SPENDS)
def open_hand_style(me: Held, spending: Spending) -> None:
    """On a Martial Arts [Unarmed] check, each opportunity forces one target into a stance of your choice and leaves them Immobilized. Anyone of silhouette 3 or more may resist with Fitness, TN 3."""
    game, check = me.game, spending.check
    if check.skill != "unarmed" or not martial_arts(check):
        return

    async def wrench(foe: Character) -> None:
        narrate(me, foe)
        if (
            foe.silhouette >= 3
            and (await resist(game, foe, "Keep your footing", "fitness", 3, about=check)).success
        ):
            game.tell("action", "{a} {a:are} too big to be moved.", a=foe)
            return
        # Their weakest ring, and of equals the stance that protects them least.
        options = [
            Option(
                ring, ring.title(), STANCES[ring], -foe.rings[ring] - 0.5 * (ring in ("air", "earth", "fire"))
            )
            for ring in RINGS
        ]
        picked = await game.choose(
            me.owner, "stance", f"Into which stance do you force {foe.called}?", options, me.id
        )
        foe.stance = RINGS[options.index(picked.option)]
        game.tell("action", "{a} {a:are} forced into {ring} stance.", a=foe, ring=picked.option.label)
        await inflict(game, foe, "immobilized", me.owner)

    foes = [foe for foe in spending.exposed if foe.able and not game.friendly(me.owner, foe)]
    spending.aim(
        me.id, f"{me.name}: lock the stance of", foes, wrench,
        lambda foe: (1.0 + 0.6 * (max(foe.rings.values()) - min(foe.rings.values()))) / (1 + (foe.silhouette >= 3)),
    )  # fmt: skip


@Ability("kata", "Pelting Hail Style", rank=2).on(hooks.SPENDS)
def pelting_hail_style(me: Held, spending: Spending) -> None:
    """On a Martial Arts [Ranged] Attack, each opportunity gives one other foe within range 2 of your target strife equal to your weapon's damage."""
    game, check = me.game, spending.check
    if not (weapon := attacking_with(check, ("ranged",))):
        return
    target = check.targets[0]
    strife = base_damage(me, target, weapon)

    async def pelt(foe: Character) -> None:
        narrate(me, foe)
        await gain_strife(game, foe, strife, me.name, me.owner)

    near = [
        foe
        for foe in game.others(me.owner)
        if foe is not target and foe.able and within(game, target, foe, 0, 2)
    ]
    spending.aim(
        me.id, f"{me.name}: give {strife} strife to", near if strife else [],
        lambda foe: check.later.append(lambda: pelt(foe)), lambda foe: strife * strife_worth(spending, foe),
    )  # fmt: skip


@Ability("kata", "Rushing Avalanche Style", rank=2).on(hooks.SPENDS)
def rushing_avalanche_style(me: Held, spending: Spending) -> None:
    """On an Attack with a tetsubo, maul or staff: if you fall 2 or fewer successes short, one opportunity deals damage equal to your school rank anyway. If you hit someone Prone, one opportunity adds twice your school rank to the damage."""
    game, check, rank = me.game, spending.check, me.owner.rank
    if not (weapon := attacking_with(check, ("melee",), "maul", "staff")):
        return
    target = check.targets[0]

    async def clip() -> None:
        hit = blow(target, me.name, rank, deadliness(check, weapon), me.owner, check=check)
        await deal(game, hit, game.phrase("kata.rushing-avalanche-style"))

    if check.success:
        # Heartpiercing Strike deals no damage to add to.
        if target.effect("prone") and check.attempt.action != "heartpiercing-strike":
            spending.once(me.id, f"{me.name}: +{2 * rank} damage", lambda: None, 2.0 * rank)
    elif check.shortfall <= 2 and (wounds := rank - stat(game, target, "physical")) > 0:
        spending.once(
            me.id, f"{me.name}: deal {rank} damage anyway", lambda: check.later.append(clip), wounds
        )


@rushing_avalanche_style.on(hooks.HITTING)
def _(me: Held, hit: Blow) -> None:
    if hit.check and hit.check.success and me.id in hit.check.spent and hit.weapon is hit.check.attempt.item:
        hit.damage.add(me.name, 2 * me.owner.rank)


@Ability("kata", "Spinning Blades Style", rank=2).on(hooks.SPENDS)
def spinning_blades_style(me: Held, spending: Spending) -> None:
    """On a Melee or Unarmed Attack, hit or miss, two opportunities deal the target the damage of a second readied weapon, plus your school rank if they are Dazed."""
    game, check = me.game, spending.check
    if (
        check.opportunities < 2
        or check.skill == "ranged"
        or not martial_arts(check)
        or "attack" not in check.tags
    ):
        return
    first = check.attempt.item
    foes = [foe for foe in check.targets if not game.friendly(me.owner, foe)]
    spares = [
        weapon
        for weapon in weapons(me.owner)
        if weapon is not first
        and skill_for(game, weapon) != "ranged"
        and (weapon.grip or (weapon.readied and check.skill == "unarmed"))
    ]
    if not spares or not foes:
        return
    second = max(spares, key=lambda weapon: base_damage(me, foes[0], weapon))

    def cut(foe: Character) -> Blow:
        hit = weapon_blow(game, me.owner, foe, second, check)
        if foe.effect("dazed"):
            hit.damage.add(f"{me.name}, on the Dazed", me.owner.rank)
        return hit

    async def spin(foe: Character) -> None:
        await deal(game, cut(foe), game.phrase("kata.spinning-blades-style"))

    def wounds(foe: Character) -> float:
        hit = cut(foe)
        return hit.damage.total - max(0, stat(game, foe, "physical") - hit.pierce)

    spending.aim(
        me.id, f"{me.name}: follow with the {second.name} on", [foe for foe in foes if wounds(foe) > 0],
        lambda foe: check.later.append(lambda: spin(foe)), lambda foe: 1.5 * wounds(foe), 2, again=False,
    )  # fmt: skip


@spinning_blades_style.on(hooks.MOVES)
def _(me: Held, menu: Menu) -> None:
    """A Strike draws with both hands, so the style offers its own way to ready a pair, one each turn."""
    game, who, turn = me.game, me.owner, me.game.turn
    if not menu.fighting or menu.reaction or not turn or turn.readied or hands(who) < 2:
        return
    pair = [
        weapon
        for weapon, _ in arsenal(menu)[:2]
        if skill_for(game, weapon) == "melee" and 1 in game.catalogue.gear[weapon.kind].grips
    ]
    agreed = menu.opponent and duel_of(game, who).weapon
    if len(pair) < 2 or agreed or len(in_hand(who)) > 1 or (not in_hand(who) and "iaijutsu" in who.abilities):
        return
    weapon = pair[1] if pair[0].grip == 1 else pair[0]

    async def take_up(deed: Deed) -> None:
        turn.readied = True
        ready(who, weapon, 1)
        game.tell("action", "{a} {a:take} the {w} in one hand.", a=who, w=weapon.name)

    label = f"Take the {weapon.name} in one hand"
    note = f"not an action; {me.name} needs two weapons"
    menu.add(Move("pair", label, note, 15.0, action="ready", effect=take_up, free=True))


@Ability("kata", "Veiled Menace Style", rank=2).on(hooks.SPENDS)
def veiled_menace_style(me: Held, spending: Spending) -> None:
    """When you hit someone unaware or Disoriented with a Melee or Unarmed weapon in one hand, one opportunity inflicts a critical strike at its deadliness, and each further one adds 1 to the severity."""
    check = spending.check
    weapon = attacking_with(check, ("melee", "unarmed"))
    if not (weapon and check.success and spending.exposed and (weapon.grip == 1 or weapon.kind == "punch")):
        return
    target = spending.exposed[0]
    if not (target.effect("disoriented") or unaware(me.game, target)):
        return
    severity = deadliness(check, weapon)

    def strike(times: int) -> None:
        critical = weapon_blow(me.game, me.owner, target, weapon, check).critical()
        if times > 1:
            critical.severity.add(me.name, times - 1)

        async def land() -> None:
            if not target.dead and (target.able or target.kind != "minion"):
                narrate(me, target, weapon=weapon)
                await critical_strike(me.game, critical)

        check.later.append(land)

    label = f"{me.name}: a critical strike (severity {severity}, +1 for each further)"
    spending.each(me.id, label, strike, 1.0 + 0.55 * severity)
