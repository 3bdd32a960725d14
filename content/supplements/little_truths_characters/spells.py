"""The spells, as invocations, and the magic that costs a life."""

from content.abilities.techniques.invocations.ground import clear, ground_with, lay
from content.abilities.techniques.invocations.shapes import invocation, rider, shelter
from content.abilities.techniques.invocations.spell import (
    AIMED,
    FIELD,
    FIGHT,
    QUIET,
    Casting,
    Spell,
    Spend,
    known,
    spell_of,
)
from content.supplements.little_truths_characters.shapes import add_dice, role, say, wounds_rolled
from engine import hooks
from engine.ability import Ability, Held, Lesson
from engine.catalogue import Catalogue
from engine.character.conditions import kill
from engine.character.effects import place
from engine.character.harm import blow, deal
from engine.character.sheet import Character, Effect, Item
from engine.checks import d10
from engine.checks.check import Check
from engine.checks.moves import Deed, Menu, Move
from engine.conflict.field import Stride, distance, heading, stride
from engine.flow.decision import Option
from engine.ledger import Ledger
from engine.terms import Ring, Tag

VIGIL_TN = 20
HARDER = Spend("harder", "Keep one more d10", 1.5, 2, most=2)
FREEZE = Spend("freeze", "Freeze it round them: they are Immobilized", 1.0, inflicts="immobilized")


async def _hurl(cast: Casting, who: Character) -> None:
    """You shape a bucketful of the element and throw it. Roll your ring in d10s and keep one: a quarter of that, plus bonus successes, is physical damage."""
    kept = 1 + cast.spent(HARDER.id)
    await cast.strike(who, await wounds_rolled(cast.game, cast.caster, cast.spell.name, cast.power, kept))


def _bend(ring: Ring, *passes: Tag) -> Spell:
    return invocation(
        f"Bend {ring.title()}", ring, 2, 2, "foe", "attack", "a quarter of {r}k1 in damage", rider(2.5),
        span=(0, 2), harm="physical", passes=passes, spends=(HARDER, FREEZE) if ring == "water" else (HARDER,),
    ).does(_hurl)  # fmt: skip


BENDS = (_bend("air", "hands"), _bend("earth", "strength"), _bend("fire", "fire"), _bend("water", "water"))


@invocation(
    "Speed Growth", "earth", 1, 2, "foe", "support", "a month's weeds in a minute: Entangling ground",
    lambda cast, who: 0.0 if ground_with(cast.game, who.position, 0, "entangling") and ground_with(cast.game, who.position, 0, "obscuring") else 0.8,
    span=(0, 2), scenes=FIELD, passes=("climbing",), spends=(Spend("farther", "It spreads one band each way", 0.3),),
).does  # fmt: skip
async def speed_growth(cast: Casting, who: Character) -> None:
    """Everything green where they stand does a month's growing. The ground becomes Entangling, or if it is that already, Obscuring as well."""
    overgrown = ground_with(cast.game, who.position, 0, "entangling")
    lay(
        cast.game,
        "Sudden thicket",
        "obscuring" if overgrown else "entangling",
        who.position,
        cast.spent("farther"),
    )


@invocation(
    "Divide into Ash", "earth", 5, 4, "foe", "attack", "the ground under them turns to a Dangerous pit", rider(2.0),
    span=(0, 2), scenes=FIELD, resisted=("prone", 5), passes=("strength", "climbing"),
).does  # fmt: skip
async def divide_into_ash(cast: Casting, who: Character) -> None:
    """The kami leave the ground where they stand, and it falls to dust. Whatever cover or tangle it had is gone, and it is Dangerous. Afterward your Earth invocations are 1 TN harder until you have slept."""
    clear(cast.game, who.position, 0, "entangling", "obscuring")
    lay(cast.game, "A pit of ash", "dangerous", who.position)


@divide_into_ash.when(hooks.CHECKED)
async def _(me: Held, check: Check) -> None:
    if check.success and spell_of(check) is me.ability and not me.owner.effect(shunned_by_earth.id):
        place(me.game, me.owner, Effect(shunned_by_earth.id, shunned_by_earth.name, until="never"))


@Ability("effect", "Shunned by Earth").on(hooks.MAKING)
def shunned_by_earth(me: Held, check: Check) -> None:
    """Your Earth invocations are 1 TN harder until you have slept."""
    if check.ring == "earth" and spell_of(check):
        check.tn.add(me.name, 1)


@shunned_by_earth.when(hooks.NIGHT)
async def _(me: Held, _: None) -> None:
    me.end()


def _broken(who: Character) -> list[Item]:
    return [item for item in who.gear if item.dropped is None and item.harmed]


@invocation(
    "The Raging Forge", "fire", 1, 2, "friend", "support", "mends one Damaged or Destroyed thing",
    lambda cast, who: 3.0 * bool(_broken(who)), span=(0, 1), scenes=(*FIGHT, *QUIET),
).does  # fmt: skip
async def the_raging_forge(cast: Casting, who: Character) -> None:
    """One Damaged or Destroyed thing that they carry is made whole. If it was Destroyed, any technique that it held is lost."""
    if options := [Option(item.id, item.name, worth=item.weapon + item.worn) for item in _broken(who)]:
        chosen = (await cast.game.choose(cast.caster, "mend", "What is to be mended?", options)).option.id
        item = next(item for item in who.gear if item.id == chosen)
        if "destroyed" in item.qualities:
            item.charge = None
        item.mend()
        cast.game.tell("rule", "{a.s} {w} is whole again.", a=who, w=item.name)


@invocation(
    "Castle of Water", "water", 1, 2, "self", "support", "a wall of water, while you keep still", shelter(0.5),
    scenes=FIELD, spends=(Spend("deeper", "Roll one more d10 to hold the wall", 0.5, most=3),),
).does  # fmt: skip
async def castle_of_water(cast: Casting, who: Character) -> None:
    """A ring of water stands round you until you move or make another action's check. Whoever Attacks you must first roll their Earth on d10s against your school rank + Water, keeping Water. If they lose, the Attack is lost, and from range 0–1 they are thrown back a band and take a quarter of a d10 in damage."""
    cast.lay_on(who, cast.spent("deeper"))


@castle_of_water.while_when(hooks.DECLARED)
async def _(me: Held, deed: Deed) -> None:
    game, caster, foe = me.game, me.owner, deed.actor
    if not caster.able or (foe is caster and deed.move.attempt):
        me.end()
        return
    if deed.stopped or foe is caster or "attack" not in deed.move.tags or caster not in deed.move.targets:
        return
    wall = d10.prepare(game, caster, me.name, "water")
    wall.rolled.add("school rank", caster.rank)
    if me.effect.amount:
        wall.rolled.add("opportunity", me.effect.amount)
    height = Ledger("TN", [(me.name, (await d10.throw(game, wall, quiet=True)).total + 1)])
    if (await d10.throw(game, d10.prepare(game, foe, "Passing the wall", "earth", tn=height))).success:
        return
    deed.stopped = True
    say(me, "holds", foe)
    if distance(caster, foe) <= 1:
        damage = await wounds_rolled(game, caster, me.name, 1, 1)
        await stride(game, foe, foe.position + heading(caster, foe), forced=True)
        await deal(game, blow(foe, me.name, damage, damage, caster))


@castle_of_water.while_when(hooks.MOVED)
async def _(me: Held, step: Stride) -> None:
    if step.who is me.owner:
        me.end()


@Ability("rule", "Sacrificial Magic").on(hooks.MOVES)
def sacrificial_magic(me: Held, menu: Menu) -> None:
    """In a skirmish or a battle, a hero who knows an invocation may promise their life for the next one. Its TN falls by twice their school rank, they roll and keep as many more Ring dice, and on a person their ring counts double. When it is done they die, whatever was rolled. The promise cannot be taken back, but lapses with the scene."""
    game, who = me.game, me.owner
    if (
        not who.player
        or menu.kind not in ("skirmish", "battle")
        or menu.reaction
        or who.effect(last_prayer.id)
    ):
        return
    if not who.able or not known(game, who, "invocation") or me.id in who.used:
        return

    async def promise(_: Deed) -> None:
        options = [Option("no", "Live"), Option("yes", "Give your life", "this cannot be taken back", -99)]
        warning = "You will die when your next invocation ends."
        picked = await game.choose(
            who, "sacrifice", "The kami will take it, if it is offered.", options, me.id, warning=warning
        )
        if picked.option.id == "yes":
            place(game, who, Effect(last_prayer.id, last_prayer.name))
            say(me)
        else:
            who.used[me.id] = "round"

    note = "a far greater invocation, and then death"
    menu.add(Move(me.id, "Offer your life to the kami…", note, -99, action=me.id, effect=promise, free=True))


@Ability("effect", "Last Prayer").on(hooks.MAKING)
def last_prayer(me: Held, check: Check) -> None:
    """Your next invocation is far greater, and you die when it ends."""
    if spell_of(check):
        gift = 2 * me.owner.rank
        check.tn.add(sacrificial_magic.name, -gift)
        add_dice(check, sacrificial_magic.name, gift, gift)


@last_prayer.when(AIMED)
async def _(me: Held, cast: Casting) -> None:
    if cast.spell.kind == "invocation":
        cast.power *= 2


@last_prayer.when(hooks.ACTED)
async def _(me: Held, deed: Deed) -> None:
    if deed.actor is me.owner and deed.rolled and spell_of(deed.rolled):
        me.end()
        say(me)
        await kill(me.game, me.owner, certain=True)


def _sleeping_crystal(cast: Casting, who: Character) -> float:
    asleep = (item.kind.startswith("crystal-") and "kuni-awakened" not in item.qualities for item in who.gear)
    return 2.0 * (who.family == "kuni" and any(asleep))


@invocation(
    "Crystal's Awakening", "earth", 3, 3, "self", "support", "two Earth rolls at TN 20 make Kuni crystal",
    _sleeping_crystal, scenes=("downtime",),
).does  # fmt: skip
async def crystals_awakening(cast: Casting, who: Character) -> None:
    """A secret of the Kuni, for 3 XP, where Little Truths' things are in play. Roll Earth on d10s at TN 20, after one hour and again after two. If both succeed, your best sleeping crystal becomes Kuni crystal."""
    game = cast.game
    for hour in ("The first hour", "The second hour"):
        if not (await d10.throw(game, d10.prepare(game, who, hour, "earth", tn=VIGIL_TN))).success:
            cast.tell("fails")
            return
    crystal = game.catalogue.abilities["crystal"]
    await crystal.cues["awaken"](crystal.held_by(game, who), 1)


def _kuni_secret(catalogue: Catalogue, who: Character) -> int | None:
    taught = (
        who.family == "kuni" and role(catalogue, who) == "shugenja" and who.rank >= crystals_awakening.rank
    )
    return 3 if taught and "crystal" in catalogue.abilities else None


crystals_awakening.lesson = Lesson(("Invocations", "Earth invocations"), _kuni_secret)
