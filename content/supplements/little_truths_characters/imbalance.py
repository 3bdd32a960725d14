"""Elemental Imbalance: one element that answers too eagerly, and the table of what it does."""

from content.abilities.techniques.invocations.spell import AIMED, Casting
from content.abilities.techniques.invocations.targets import company, in_range, near
from content.supplements.d10s import one_die
from content.supplements.little_truths_characters.points import priced, ranks
from content.supplements.little_truths_characters.shapes import role
from engine.ability import Ability, Held
from engine.character.effects import shift_tn
from engine.character.harm import blow, deal
from engine.character.sheet import Fit
from engine.ledger import Ledger
from engine.terms import Ring

ELEMENTS: tuple[Ring, ...] = ("air", "earth", "fire", "water")
SLIPS_AT = 3  # Strife kept, less the rank.
RESULTS = (
    "it fizzles",
    "its bonus successes go astray and it catches one more person in range, or with none it fizzles",
    "the element drains away, and its invocations nearby are 1 TN harder for the scene",
    "the element swells, and its invocations nearby are 1 TN easier for the scene",
    "the element turns into another, so that nearby its invocations are 1 TN harder and the other's 1 easier",
    "another element turns into it, so that nearby its invocations are 1 TN easier and the other's 1 harder",
    "the ring counts double, and it catches everyone in range",
    "the ring counts triple, and it catches everyone in range",
    "it backfires: a harmful one falls on the caster, and any other wounds its targets by the ring",
    "the element rages, and everyone present takes supernatural damage of the ring plus the invocation's rank",
)

elemental_imbalance_table = Ability(
    "rule",
    "Elemental Imbalance Table",
    "When an imbalanced element slips its caster's hold, roll a d10. "
    + " ".join(f"{roll}: {result}." for roll, result in enumerate(RESULTS, 1)),
)


def _tilt(cast: Casting, ring: str, amount: int) -> None:
    name = f"{ring.title()} {'in flood' if amount < 0 else 'drained away'}"
    for who in near(cast, cast.caster.position, 1 + cast.spell.rank):
        shift_tn(cast.game, who, name, amount, Fit(ring, skill="theology", tags=("spirits",)), once=False)


async def _lose_control(cast: Casting, roll: int) -> None:
    game, check, spell, caster = cast.game, cast.check, cast.spell, cast.caster
    strays = [who for who in in_range(cast) if who.able and who is not caster]
    if roll == 1 or (roll == 2 and not check.bonus):
        check.success = False
    elif roll == 2:
        check.bonuses.set("gone astray", 0)
        cast.targets += [game.world.streams.pick("dice", strays)] if strays else []
    elif roll <= 6:
        amount = 1 if roll % 2 else -1
        _tilt(cast, check.ring, amount)
        if roll >= 5:
            _tilt(
                cast,
                game.world.streams.pick("dice", [ring for ring in ELEMENTS if ring != check.ring]),
                -amount,
            )
    elif roll <= 8:
        cast.power *= roll - 5
        cast.targets += strays
    elif roll == 9 and spell.damage:
        cast.targets = [caster]
    else:
        check.success = roll == 10
        damage = cast.power + spell.rank * (roll == 10)
        for who in company(cast) if roll == 10 else cast.targets if "support" in spell.actions else [caster]:
            await deal(game, blow(who, f"wild {check.ring.title()}", damage, cast.power, kind="supernatural"))


def _imbalance(element: Ring) -> Ability:
    async def slip(me: Held, cast: Casting) -> None:
        check = cast.check
        if cast.spell.kind != "invocation" or check.ring != element or not check.success:
            return
        if check.strife >= SLIPS_AT - ranks(me.owner, me.id):
            roll = one_die(me.game)
            template = (
                me.game.phrase(f"little-truths.imbalance.{element}") + " (Elemental Imbalance, {n}: {what}.)"
            )
            why = Ledger(elemental_imbalance_table.name, [("a d10", roll)])
            me.game.tell("harm", template, (why,), a=me.owner, n=roll, what=RESULTS[roll - 1])
            await _lose_control(cast, roll)

    text = f"Shugenja only. When one of your {element.title()} invocations succeeds with two strife kept, or at the second rank one, roll on the Elemental Imbalance Table."
    return priced(
        f"{element.title()} Imbalance", text, -2, -2, ours=True,
        open_to=lambda catalogue, who: role(catalogue, who) == "shugenja"
        and any(catalogue.abilities[name].kind == "invocation" and catalogue.abilities[name].ring == element for name in who.abilities),
    ).when(AIMED)(slip)  # fmt: skip


IMBALANCES = tuple(map(_imbalance, ELEMENTS))
