"""Crystal, and the crystal that the Kuni have awakened."""

from content.abilities.shapes import action
from content.supplements.d10s import quarter, roll_damage
from engine import hooks
from engine.ability import Ability, Held
from engine.character.effects import drop, place
from engine.character.gear import give
from engine.character.harm import ALL, Blow, blow, deal
from engine.character.sheet import Character, Effect, Item
from engine.checks import d10
from engine.checks.check import Check
from engine.checks.moves import Deed, Menu
from engine.conflict.field import Stride, distance
from engine.dice.roll_keep import RAISE

STRENGTHS = {f"crystal-{strength}": strength for strength in range(1, 6)}
BLADE, BLADE_STRENGTH, BLADE_DAMAGE = "kuni-crystal-blade", 2, 4
DODGE_TN = 15
GLOW_RANGE = 3  # The range band that holds 30 feet.
WARDED = {1: 1, 2: 2, 3: 3, 4: 3, 5: 3}  # The range band that holds 5 feet for each Strength.


def _strength(item: Item) -> int:
    return BLADE_STRENGTH if item.kind == BLADE else STRENGTHS.get(item.kind, 0)


def _best(who: Character, *, awake: bool = False) -> Item | None:
    found = (
        item
        for item in who.gear
        if _strength(item) and item.usable and (kuni_crystal.id in item.qualities or not awake)
    )
    return max(found, key=_strength, default=None)


@Ability("quality", "Kuni crystal", id="kuni-awakened").on(hooks.ROLLING_D10)
def kuni_crystal(me: Held, roll: d10.Roll) -> None:
    """Roll as many more dice as its Strength to resist the Taint. To come within its ward (range 1 at Strength 1,
    range 2 at 2, range 3 above that), a creature of the Shadowlands must roll Earth against 5 times its Strength.
    It glows when such a creature is within range 3, whatever shape it wears. Its light is 2 Strength greater. Only your strongest counts."""
    if me.item and "shadowlands" in roll.tags and me.item is _best(me.owner, awake=True):
        roll.rolled.add(me.name, _strength(me.item))


@kuni_crystal.on(hooks.MAKING)
def _(me: Held, check: Check) -> None:
    if (
        me.item
        and check.attempt.resisting
        and "shadowlands" in check.tags
        and me.item is _best(me.owner, awake=True)
    ):
        check.ring_dice.add(me.name, _strength(me.item))


glowing = Ability(
    "effect", "Crystal aglow", "Your Kuni crystal shines: a creature of the Shadowlands is near."
)


async def _glow(me: Held, _: object) -> None:
    """Outside a skirmish, everyone in a scene is near."""
    game, bearer = me.game, me.owner
    if not bearer.player or me.item is not _best(bearer, awake=True):
        return
    ranged = bool(bearer.side) and game.conflict.kind == "skirmish"
    near = any(
        "shadowlands" in who.nature and not (ranged and who.side and distance(bearer, who) > GLOW_RANGE)
        for who in game.present
        # Until a skirmish is mustered, nobody knows how far off its foes are.
        if who is not bearer and (bearer.side or game.scene.kind != "skirmish")
    )
    if near and not bearer.effect(glowing.id):
        place(game, bearer, Effect(glowing.id))
        game.tell("clue", game.phrase("crystal-glow"), a=bearer)
    elif not near and drop(bearer, glowing.id):
        game.tell("action", "The light goes out of {a.s} crystal.", a=bearer)


kuni_crystal.when(hooks.SCENE_START)(_glow).when(hooks.ROUND_START)(_glow)
kuni_crystal.when(hooks.MOVED)(_glow).when(hooks.ACTED)(_glow)


@Ability("item", "Kuni crystal blade").on(hooks.HITTING)
def crystal_blade(me: Held, hit: Blow) -> None:
    if hit.weapon is me.item and "shadowlands" in hit.target.nature:
        hit.damage.add("Kuni crystal", BLADE_DAMAGE)


def _shine(me: Held, menu: Menu) -> None:
    game, bearer = me.game, me.owner
    if not (me.item and menu.fighting and not menu.reaction and me.item is _best(bearer)):
        return
    strength = _strength(me.item) + 2 * (kuni_crystal.id in me.item.qualities)

    async def effect(deed: Deed) -> None:
        game.tell("action", game.phrase("crystal-light"), a=bearer, b=deed.target)
        if (
            await d10.throw(game, d10.prepare(game, deed.target, "Get out of the light", "fire", tn=DODGE_TN))
        ).success:
            return
        burn = await roll_damage(game, bearer, "Crystal light", [("Strength", strength)], [("light", 1)])
        await deal(
            game,
            blow(deed.target, "crystal light", quarter(burn.total), 2, bearer, "supernatural", pierce=ALL),
        )

    # Of a swarm, only the nearest of each sort is listed.
    creatures = sorted(
        (foe for foe in menu.foes if "shadowlands" in foe.nature), key=lambda foe: -distance(bearer, foe)
    )
    for foe in {foe.profile if foe.kind == "minion" else foe.id: foe for foe in creatures}.values():
        action(
            me, menu, effect, "battle", targets=(foe,), span=(0, 3 if strength == 1 else 4), worth=1.0 + strength / 5,
            label=f"Turn the crystal's light on {foe.called}", note=f"a quarter of {strength}k1, through any armor, unless it dodges",
        )  # fmt: skip


CRYSTALS = tuple(Ability("item", "Crystal", id=kind).on(hooks.MOVES)(_shine) for kind in STRENGTHS)
crystal_blade.on(hooks.MOVES)(_shine)


@Ability("rule", "Crystal", id="crystal").when(hooks.MOVING)
async def crystal(me: Held, stride: Stride) -> None:
    """As an action, turn a crystal's light on a creature of the Shadowlands within range 4, or 3 at Strength 1.
    Unless it rolls 15 on Fire, it takes a quarter of Strength k 1, through any resistance. The Kuni can awaken a
    crystal, which then holds such creatures off."""
    game, creature = me.game, me.owner
    for bearer in game.others(creature) if "shadowlands" in creature.nature else ():
        if not (item := _best(bearer, awake=True)) or not bearer.awake:
            continue
        if abs(stride.end - bearer.position) <= WARDED[_strength(item)] < abs(stride.start - bearer.position):
            roll = d10.prepare(game, creature, "Face the Kuni crystal", "earth", tn=RAISE * _strength(item))
            if not (await d10.throw(game, roll)).success:
                game.tell("action", game.phrase("crystal-ward"), a=creature, b=bearer)
                stride.stopped = True
                return


@crystal.cue("awaken")
async def _(me: Held, strength: int) -> None:
    """The hero's best sleeping crystal, or else a new one of this Strength."""
    hero = me.owner
    asleep = [item for item in hero.gear if item.kind in STRENGTHS and kuni_crystal.id not in item.qualities]
    item = max(asleep, key=_strength) if asleep else give(me.game.catalogue.gear, hero, f"crystal-{strength}")
    if kuni_crystal.id not in item.qualities:
        item.qualities.append(kuni_crystal.id)
    me.game.tell("rule", "{a.s} {item} is now Kuni crystal.", a=hero, item=item.name)
