"""The weapons' own rules. Each ability of the kind "item" has the id of its weapon."""

from content.supplements.little_truths_things.qualities import attacks_with
from engine import hooks
from engine.ability import Ability, Held
from engine.character import honor
from engine.character.conditions import inflict
from engine.character.effects import place
from engine.character.gear import give, use_up
from engine.character.harm import Blow, weapon_blow
from engine.character.sheet import Effect
from engine.checks import d10
from engine.checks.check import Check
from engine.checks.moves import Menu
from engine.conflict.field import within

OGRE_STRENGTH = 5
TALC_TN = 20
LIGHT_ARMOR = 3  # Physical resistance. Anything above it is heavy.


@Ability("effect", "Reloading").on(hooks.LIMITS)
def reloading(me: Held, menu: Menu) -> None:
    """A crossbow that has been shot cannot be shot again until it has been wound."""
    for move in menu.moves:
        if move.attempt and move.attempt.item and move.attempt.item.id == me.effect.detail:
            move.disabled = "it is not yet wound"


def _crossbow(name: str, awkward: int, winding: int) -> Ability:
    @Ability("item", name).on(hooks.MAKING)
    def crossbow(me: Held, check: Check) -> None:
        if attacks_with(me, check):
            check.tn.add("a gaijin weapon", awkward)
            armor = check.target.armor if check.target else None
            plate = me.game.catalogue.gear[armor.kind].physical or 0 if armor else 0
            if plate >= LIGHT_ARMOR:
                check.tn.add("armor is no help", -1 - (plate > LIGHT_ARMOR))

    @crossbow.on(hooks.HITTING)
    def _(me: Held, blow: Blow) -> None:
        blow.pierce += blow.weapon is me.item

    @crossbow.when(hooks.CHECKED)
    async def _(me: Held, check: Check) -> None:
        if me.item and attacks_with(me, check):
            place(
                me.game, me.owner, Effect(reloading.id, detail=me.item.id, until="round", turns=1 + winding)
            )

    return crossbow


CROSSBOWS = (_crossbow("Heavy crossbow", 2, 2), _crossbow("Light crossbow", 1, 1))


def _unseemly(name: str, *excused: str) -> Ability:
    @Ability("item", name).when(hooks.CHECKED)
    async def weapon(me: Held, check: Check) -> None:
        if attacks_with(me, check) and me.fresh and me.owner.clan not in excused:
            me.owner.used[me.id] = "scene"
            await honor.change(me.game, me.owner, "honor", -1, f"fighting with the {name.lower()}")

    return weapon


claws, whip = _unseemly("Beastmaster claws", "lion"), _unseemly("Whip", "lion", "crab")
# The source's skill ranks 3, 5, 7 and 9, out of 10.
CRACKS, COILS, TRIPS, FLAYS = 2, 3, 4, 5


@whip.on(hooks.HITTING)
def _(me: Held, blow: Blow) -> None:
    if blow.weapon is me.item and (skill := me.owner.skill("melee")) >= CRACKS:
        blow.damage.add("mastery of the whip", 1 + 2 * (skill >= FLAYS))


@whip.on(hooks.MAKING)
def _(me: Held, check: Check) -> None:
    needed = COILS if check.attempt.action == "grapple" else TRIPS if "knockdown" in check.extras else 0
    if needed and attacks_with(me, check) and me.owner.skill("melee") >= needed:
        check.tn.add("mastery of the whip", -1)


@whip.on(hooks.ROLLING_D10)
def _(me: Held, roll: d10.Roll) -> None:
    if roll.name == "Knockdown" and me.item and me.item.grip:
        roll.rolled.add("a whip", 1)


@Ability("item", "Tachi").on(hooks.MAKING)
def tachi(me: Held, check: Check) -> None:
    if (
        attacks_with(me, check)
        and me.owner.effect("riding")
        and check.target
        and not check.target.effect("riding")
    ):
        check.ring_dice.add("a tachi, from the saddle", 1)


@Ability("item", "Magari-yari").on(hooks.HITTING)
def magari_yari(me: Held, blow: Blow) -> None:
    if blow.weapon is me.item and blow.check and blow.check.skill == "ranged":
        blow.damage.add("too heavy to throw well", -2)


def _as_a_fist(me: Held, blow: Blow) -> None:
    if blow.weapon is me.item and (fist := me.owner.item("punch")):
        punch = weapon_blow(me.game, me.owner, blow.target, fist, blow.check)
        blow.damage.lines += [line for line in punch.damage.lines[1:] if line not in blow.damage.lines]


SHOBO = tuple(Ability("item", name).on(hooks.HITTING)(_as_a_fist) for name in ("Shobo", "Sharpened shobo"))


@Ability("item", "Tankoji").when(hooks.BLOW_DEALT)
async def tankoji(me: Held, blow: Blow) -> None:
    game = me.game
    if not me.item or blow.weapon is not me.item:
        return
    use_up(me.owner, me.item)
    game.tell("action", "The tankoji bursts, and the air around {b} turns white.", b=blow.target)
    for who in game.present:
        if who is not me.owner and who.side and who.able and within(game, blow.target, who, 0, 1):
            roll = d10.prepare(game, who, "Shield the eyes", "fire", tn=TALC_TN, tags=("sight",))
            if not (await d10.throw(game, roll)).success:
                await inflict(game, who, "dazed", me.owner)
                await inflict(game, who, "disoriented", me.owner)


@Ability("rule", "An ogre's club", id="claiming-a-club").when(hooks.CONFLICT_END)
async def claiming_a_club(me: Held, _: None) -> None:
    """A hero with Water 5, who is strong enough to swing it, takes the club of an ogre that has been brought down."""
    game, hero = me.game, me.owner
    if hero.kind != "hero" or not hero.able or hero.rings["water"] < OGRE_STRENGTH or hero.item("ogre-club"):
        return
    beaten = (game[name] for name in game.conflict.fighters)
    if any(foe.profile == "ogre" and not foe.able and foe.out != "fled" for foe in beaten):
        give(game.catalogue.gear, hero, "ogre-club")
        game.tell(
            "rule", "{a} {a:shoulder} the ogre club. On the Wall, that is worth a drink from anyone.", a=hero
        )
