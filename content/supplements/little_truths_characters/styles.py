"""Martial art styles: kata that any school may learn, and that cost more outside their own faction."""

from content.abilities.shapes import unaware
from content.abilities.techniques.kata.shapes import ATTACKS, attacking_with
from content.abilities.techniques.kiho.shapes import limb, pay_void
from content.supplements.d10s import fifth, quarter
from content.supplements.little_truths_characters.shapes import role, say, wounds_rolled
from engine import hooks
from engine.ability import Ability, Held, Lesson
from engine.catalogue import Catalogue
from engine.character import honor
from engine.character.conditions import cure, inflict
from engine.character.effects import place, shield, shift_tn
from engine.character.harm import Blow, deal, weapon_blow
from engine.character.sheet import Character, Effect, Fit
from engine.character.weapons import in_hand, let_fall
from engine.checks.check import Check
from engine.checks.d10 import Roll
from engine.checks.moves import Deed
from engine.checks.spending import Spending
from engine.conflict.turn import Turn
from engine.terms import Ring

GRAPPLING = "little-truths-fighting"


def style(name: str, ring: Ring, mastery: int, faction: str, text: str, needs: str = "") -> Ability:
    """`faction` is a clan or "monk". `needs` is a supplement without which it would do nothing."""

    def price(catalogue: Catalogue, who: Character) -> int | None:
        if who.rings[ring] < mastery or (needs and needs not in catalogue.supplements):
            return None
        if faction in (who.clan, role(catalogue, who)):
            return mastery
        return mastery + 1 if role(catalogue, who) == "monk" else 2 * mastery

    whose = "monks" if faction == "monk" else f"the {faction.title()}"
    terms = f"A style of {whose}. It needs {ring.title()} {mastery}, and costs them {mastery} XP"
    terms += f", other monks {mastery + 1}" * (faction != "monk") + f" and anyone else {2 * mastery}."
    lesson = Lesson(("Martial art styles",), price, 2.5)
    return Ability("kata", name, f"{text} {terms}", ring=ring, lesson=lesson, ours=True)


def _in_control(who: Character) -> bool:
    return bool((hold := who.effect("grappled")) and hold.amount)


def _bare_or(check: Check, *families: str) -> bool:
    weapon = attacking_with(check, ("melee", "unarmed"))
    return bool(weapon and (limb(weapon) or check.game.catalogue.gear[weapon.kind].family in families))


@style(
    "Kobo Ichi-Kai",
    "earth",
    4,
    "crab",
    "Your punches and kicks ignore 1 point of resistance, or 2 in a grapple that you control.",
).on(hooks.HITTING)
def kobo_ichi_kai(me: Held, hit: Blow) -> None:
    if limb(hit.weapon):
        hit.pierce += quarter(5 if _in_control(me.owner) else 2)


@style("Mizu-dō", "water", 3, "crane", "In a grapple, add your Water to each contest of strength.", GRAPPLING).on(hooks.ROLLING_D10)  # fmt: skip
def mizu_do(me: Held, roll: Roll) -> None:
    if "strength" in roll.tags and me.owner.effect("grappled"):
        roll.bonus.add(me.name, me.owner.rings["water"])


@style("Bariqu Wrestling", "water", 3, "unicorn", "In a grapple that you control, your punches and kicks add a quarter of your Water, rounded up, to their damage.", GRAPPLING).on(hooks.HITTING)  # fmt: skip
def bariqu_wrestling(me: Held, hit: Blow) -> None:
    if limb(hit.weapon) and _in_control(me.owner):
        hit.damage.add(me.name, quarter(me.owner.rings["water"]))


@style("Kinenhi", "void", 4, "phoenix", "When a punch or kick hits, you may spend a Void point to add a quarter of a d10 to its damage.").when(hooks.SUCCEEDING)  # fmt: skip
async def kinenhi(me: Held, check: Check) -> None:
    if _bare_or(check) and await pay_void(me, "the blow has landed.", "a quarter of a d10 more damage", 2.0):
        check.bonuses.add(me.name, await wounds_rolled(me.game, me.owner, me.name, 1, 1))


@style("Tasaii-dō", "void", 4, "monk", "When a punch, a kick or a staff misses, you may spend a Void point to make the Attack again.").when(hooks.FAILING)  # fmt: skip
async def tasaii_do(me: Held, check: Check) -> None:
    missed = _bare_or(check, "staff") and not (check.retry or check.doomed)
    if missed and await pay_void(me, "the blow has missed.", "make the Attack again", 6 * check.likelihood):
        check.retry = check.attempt


kinenhi.reaction = tasaii_do.reaction = True
overreached = Ability("effect", "Overreached", unlisted=True)


@style("Kaze-dō", "air", 3, "dragon", "When you hit someone who has Attacked you since your last turn, with a punch, a kick or a staff, one opportunity knocks them Prone.").on(hooks.SPENDS)  # fmt: skip
def kaze_do(me: Held, spending: Spending) -> None:
    if not (spending.check.success and _bare_or(spending.check, "staff")):
        return
    for foe in spending.exposed[:1]:
        if me.owner.effect(overreached.id, foe.id) and not foe.effect("prone"):

            async def topple(foe: Character = foe) -> None:
                say(me, "", foe)
                await inflict(me.game, foe, "prone", me.owner)

            spending.once(me.id, f"{me.name}: knock them Prone", topple, 1.2)


@kaze_do.when(hooks.DECLARED)
async def _(me: Held, deed: Deed) -> None:
    if "attack" in deed.move.tags and me.owner in deed.move.targets:
        place(me.game, me.owner, Effect(overreached.id, detail=deed.actor.id, until="turn-end"))


@style("Drunken Mantis Style", "water", 4, "mantis", "You stop being Prone at the start of your turn.").when(hooks.TURN_START)  # fmt: skip
async def drunken_mantis_style(me: Held, _: Turn) -> None:
    if me.owner.able and me.owner.effect("prone"):
        say(me)
        cure(me.game, me.owner, "prone", quiet=True)


@style("Heaven and Earth", "earth", 4, "Imperial families", "Your stance decides where your Honor rank goes. In Earth or Fire, a quarter of it, rounded up, adds to your weapon's damage. In any other, your Attacks with a weapon are 1 TN easier with Honor 30, and 2 with 80.").on(hooks.MAKING)  # fmt: skip
def heaven_and_earth(me: Held, check: Check) -> None:
    aiming = attacking_with(check, ("melee", "ranged", "unarmed")) and check.ring not in ("earth", "fire")
    if aiming and (eased := fifth(honor.rank(me.owner, "honor"))):
        check.tn.add(me.name, -eased)


@heaven_and_earth.on(hooks.HITTING)
def _(me: Held, hit: Blow) -> None:
    if hit.check and hit.check.ring in ("earth", "fire"):
        hit.damage.add(me.name, quarter(honor.rank(me.owner, "honor")))


@style("Taijutsu", "air", 4, "scorpion", "You may add 1 to the TN of a punch, a kick or a knife against someone who is unaware of you. If it hits, Attacks on you are 1 TN harder until your next turn.").on(hooks.MAKING)  # fmt: skip
def taijutsu(me: Held, check: Check) -> None:
    unseen = _bare_or(check, "knife") and unaware(me.game, check.targets[0])
    if unseen and check.boost(me.id, f"{me.name}: TN +1, and on a hit Attacks on you +1"):
        check.tn.add(me.name, 1)


@taijutsu.when(hooks.SUCCEEDING)
async def _(me: Held, check: Check) -> None:
    if me.id in check.extras:
        shield(me.game, me.owner, me.name, 1, ATTACKS, until="turn-start")


@style("Way of the Sword", "fire", 3, "lion", "When you Attack at range 0–1 with a sword in one hand and nothing in the other, one opportunity adds a punch, hit or miss.").on(hooks.SPENDS)  # fmt: skip
def way_of_the_sword(me: Held, spending: Spending) -> None:
    game, who, check = me.game, me.owner, spending.check
    fist = who.item("punch")
    if not (fist and attacking_with(check, ("melee",), "sword") and spending.exposed):
        return
    foe = spending.exposed[0]
    if sum(item.grip for item in in_hand(who)) != 1 or abs(foe.position - who.position) > 1:
        return

    async def punch() -> None:
        if foe.able and who.able:
            await deal(game, weapon_blow(game, who, foe, fist), game.phrase("little-truths.way-of-the-sword"))

    spending.once(me.id, f"{me.name}: a punch as well", lambda: check.later.append(punch), 0.8)


@style("Subduing Fan Style", "air", 4, "Tessen", "When a war fan hits, two opportunities strike the weapon from their hand, and one makes your next Attack on them 1 TN easier.").on(hooks.SPENDS)  # fmt: skip
def subduing_fan_style(me: Held, spending: Spending) -> None:
    game, check = me.game, spending.check
    fan = attacking_with(check, ("melee",))
    if not (fan and fan.kind == "war-fan" and check.success and spending.exposed):
        return
    foe = spending.exposed[0]
    held = in_hand(foe)

    def disarm() -> None:
        let_fall(held[0], foe.position)
        game.tell(
            "action", game.phrase("little-truths.subduing-fan-style"), a=me.owner, b=foe, w=held[0].name
        )

    if held:
        spending.once(f"{me.id}-disarm", f"{me.name}: disarm them", disarm, 3.0, 2)
    opening = Fit(tags=("attack",), other=foe.id)
    spending.once(
        f"{me.id}-feint", f"{me.name}: feint", lambda: shift_tn(game, me.owner, me.name, -1, opening), 1.0
    )
