"""The kiho of Water."""

from content.abilities.shapes import resist_or_suffer
from content.abilities.techniques.aiming import menace, whom
from content.abilities.techniques.kiho.magic import enchantments, is_magic, works_magic
from content.abilities.techniques.kiho.shapes import (
    activation,
    brawler,
    kiho,
    limb,
    narrate,
    obstacles,
    pay_void,
    power,
    strike,
    surmount,
    unarmed_hit,
)
from engine import hooks
from engine.ability import Held
from engine.character.conditions import cure, inflict
from engine.character.harm import Blow, heal
from engine.character.sheet import Character, Effect
from engine.character.stats import stat
from engine.character.weapons import reach
from engine.checks.check import Check
from engine.checks.moves import Deed, Menu
from engine.conflict.attacks import arsenal, attack, critical_spend
from engine.conflict.field import FARTHEST, within
from engine.flow.decision import Option
from engine.terms import GROUP_OF
from engine.words import count, listed

MENDABLE = {"dying": 14.0, "injured": 4.0, "bleeding": 2.5}  # With what ending each is worth.
TOUCHED = "touched-by-ki"


async def _freeze(me: Held, check: Check, foe: Character) -> None:
    await inflict(me.game, foe, "immobilized", me.owner)


@kiho(
    "Freezing the Lifeblood", 2, "water", "unarmed", 4, "attack", reaction=True, benefit=lambda me, menu: 0.3
).offers
def freezing_the_lifeblood(me: Held, menu: Menu) -> None:
    """An Attack with Unarmed/Water at range 0–1, TN 4. Success: supernatural damage equal to your Water, and the target is Immobilized. While active: when an Unarmed Attack hits, a Void point leaves the target Immobilized, and they pass Fitness (TN 3, Earth 2, Fire 4) or are Bleeding."""
    strike(me, menu, 1, "supernatural; Immobilizes", _freeze, 0.8, kind="supernatural")


@freezing_the_lifeblood.while_when(hooks.ACTED)
async def _(me: Held, deed: Deed) -> None:
    foes = [
        foe
        for foe in unarmed_hit(me, deed)
        if foe.able and not (foe.effect("immobilized") and foe.effect("bleeding"))
    ]
    worth = 3.0 if any(foe.kind != "minion" and not foe.effect("bleeding") for foe in foes) else 0.5
    if foes and await pay_void(me, "you have found the nerve.", "Immobilized, and perhaps Bleeding", worth):
        foe = await whom(me, "whose?", foes, menace)
        narrate(me, foe, ".again")
        await _freeze(me, deed.check, foe)
        await resist_or_suffer(me.game, foe, "bleeding", deed.check, 3, earth=2, fire=4)


def _ills(who: Character) -> list[Effect]:
    return [effect for effect in who.effects if effect.id in MENDABLE]


def _patients(me: Held) -> list[Character]:
    """In a conflict only friends, and nobody across the line of a single combat."""
    game, monk = me.game, me.owner
    if monk.effect("dueling"):
        return [monk]
    company = [monk, *game.friends(monk), *([] if monk.side else game.others(monk))]
    return [
        who
        for who in company
        if not who.out and not who.effect("dueling") and (who.awake or who.kind != "minion")
    ]


def _relief(me: Held, who: Character) -> float:
    if not me.game.friendly(me.owner, who):
        return 0.1
    healed, resilience = min(who.wounds, power(me)), stat(me.game, who, "resilience")
    revived = who.awake and who.wounds - healed <= resilience < who.wounds
    return healed * (0.4 + min(1.0, who.wounds / max(1, resilience))) + 4.0 * revived


@kiho(
    "Ki Protection", 1, "water", "medicine", 3, "support", reaction=True, aliases=("Chi Protection",),
    benefit=lambda me, menu: 0.4 * me.owner.void_points * menu.fighting,
).offers  # fmt: skip
def ki_protection(me: Held, menu: Menu) -> None:
    """A Support action with Medicine/Water on yourself or anyone at range 0–1, TN 3. Success: they heal wounds equal to your Water, and you may end their Bleeding, their Dying or one injury. It works once a scene for each. While active: after any action, a Void point heals you or someone at range 0–1 of as many wounds."""
    game = me.game

    async def mend(deed: Deed) -> None:
        patient = deed.target
        patient.used[TOUCHED] = "scene"
        narrate(me, patient, ".self" if patient is me.owner else "")
        heal(game, patient, power(me), me.name)
        if ills := _ills(patient):
            options = [
                Option("-".join(filter(None, (ill.id, ill.detail))), ill.name, worth=MENDABLE[ill.id])
                for ill in ills
            ]
            picked = await game.choose(me.owner, "mend", "What else do you mend?", options, me.id)
            ill = ills[options.index(picked.option)]
            cure(game, patient, ill.id, ill.detail)

    for who in _patients(me):
        ills = _ills(who)
        if (who.wounds or ills) and TOUCHED not in who.used:
            worth = _relief(me, who) + max((MENDABLE[ill.id] for ill in ills), default=0.0)
            does = [f"heals {count(min(who.wounds, power(me)), 'wound')}"] * bool(who.wounds)
            does += [f"ends {listed([ill.name for ill in ills], 'or')}"] * bool(ills)
            label = f"{me.name}: {'yourself' if who is me.owner else who.called}"
            activation(me, menu, mend, "; ".join(does), worth, targets=(who,), span=(0, 1), label=label)
    surmount(me, menu, obstacles(menu, "healing"))


@ki_protection.while_when(hooks.ACTED)
async def _(me: Held, deed: Deed) -> None:
    game, monk, asked = me.game, me.owner, f"{me.id}-again"
    if deed.actor is not monk or not monk.void_points or asked in monk.used:
        return
    hurt = [who for who in _patients(me) if who.wounds and within(game, monk, who, 0, 1)]
    if not hurt:
        return
    if not monk.side:
        monk.used[asked] = "scene"
    worth = max(_relief(me, who) for who in hurt) if monk.side else 0.0
    if await pay_void(me, "the current is still running.", f"heal up to {count(power(me), 'wound')}", worth):
        heal(
            game, await whom(me, "whom do you heal?", hurt, lambda who: _relief(me, who)), power(me), me.name
        )


def _against_magic(me: Held, menu: Menu) -> float:
    return 1.2 * power(me) * any(works_magic(me.game, foe) for foe in menu.foes)


@kiho("Ride the Water Dragon", 3, "water", "meditation", 5, "support", benefit=_against_magic).offers
def ride_the_water_dragon(me: Held, menu: Menu) -> None:
    """A Support action with Meditation/Water, TN 5. Success: every condition and lasting effect that the supernatural has left on you is washed away, Afflicted included. In a story, it can carry you through a ward. While active: invocations, maho and kiho that target you are harder by your Water."""
    game, monk = me.game, me.owner

    async def wash(deed: Deed) -> None:
        narrate(me)
        for effect in enchantments(game, monk):
            monk.effects.remove(effect)
            game.tell(
                "rule",
                "{a} {a:are} rid of {name}.",
                a=monk,
                name=effect.name or game.catalogue.abilities[effect.id].name,
            )

    clinging = enchantments(game, monk)
    if clinging or menu.fighting:
        names = listed([effect.name or game.catalogue.abilities[effect.id].name for effect in clinging])
        note = f"magic aimed at you +{power(me)} TN while active"
        worth = sum(
            3.0 if game.catalogue.abilities[effect.id].kind == "condition" else 0.0 for effect in clinging
        )
        activation(me, menu, wash, f"washes away {names}; {note}" if clinging else note, worth)
    # A ward is met with the body or the will. A ghost who must be talked to is another matter.
    wards = [
        move
        for move in obstacles(menu, "spirits", "shadowlands")
        if move.attempt and not move.targets and GROUP_OF[move.attempt.skill] in ("martial", "trade")
    ]
    surmount(me, menu, wards)


@ride_the_water_dragon.while_on(hooks.TARGETED)
def _(me: Held, check: Check) -> None:
    if check.actor is not me.owner and is_magic(me.game, check.attempt):
        check.tn.add(me.name, power(me))


def _grounded(who: Character) -> bool:
    return not (who.effect("riding") or who.effect("riding-the-clouds") or "bodiless" in who.abilities)


def _through_armor(me: Held, menu: Menu) -> float:
    armor = max((stat(me.game, foe, "physical") for foe in menu.foes), default=0)
    return 1.8 * min(armor, 2 * power(me)) * brawler(me, menu)


@kiho("Water Fist", 1, "water", "unarmed", 3, "attack", benefit=_through_armor).offers
def water_fist(me: Held, menu: Menu) -> None:
    """An Attack with Unarmed/Water through the ground, TN 3, at a range up to your Water. Success: damage equal to your Water. While active: your unarmed attacks ignore physical resistance up to twice your Water, and for a Void point you can Strike with one through the ground, at any range."""
    if _grounded(me.owner):
        note = f"unarmed attacks ignore {2 * power(me)} resistance"
        strike(me, menu, power(me), note, fits=_grounded, pierce=2 * power(me))


@water_fist.while_on(hooks.HITTING)
def _(me: Held, hit: Blow) -> None:
    if limb(hit.weapon):
        hit.pierce = max(hit.pierce, 2 * power(me))


@water_fist.while_on(hooks.MOVES)
def _(me: Held, menu: Menu) -> None:
    if menu.kind != "skirmish" or not me.owner.void_points or not _grounded(me.owner):
        return
    weapon = next((weapon for weapon, _ in arsenal(menu) if limb(weapon)), None)
    for foe in menu.foes if weapon else ():
        assert weapon
        if _grounded(foe) and menu.place_for(foe, *reach(me.game, me.owner, weapon)) is None:
            label = f"Strike {foe.called} through the ground ({me.name})"
            if move := attack(
                menu, "strike", label, foe, weapon, 1, span=(0, FARTHEST), spends=critical_spend
            ):
                move.id, move.void_points = f"ripple:{foe.id}", 1
