"""The Hida Defender and the Kuni Purifier."""

from content.abilities.schools.shapes import UNASKED, capstone, school_ability, tell, void_price
from content.abilities.shapes import known_tainted
from content.abilities.techniques.invocations.spell import AIMED, Casting
from content.abilities.techniques.invocations.targets import in_range, value
from engine import hooks
from engine.ability import DISADVANTAGES, Ability, Held
from engine.character.conditions import Affliction, inflict, kill
from engine.character.critical import Critical
from engine.character.effects import place
from engine.character.knowledge import traits
from engine.character.sheet import Effect
from engine.character.stats import Figure, stat
from engine.character.strife import spend_void
from engine.checks.check import Check
from engine.checks.moves import Deed, Menu, Move
from engine.conflict.field import terrain_at
from engine.conflict.turn import Turn
from engine.dice.faces import face
from engine.dice.keeping import BACKLASH
from engine.words import count, listed

ROUGH_GROUND = ("dangerous", "defiled", "entangling", "imbalanced")
# What it is worth to be rid of each for a turn or two, in wounds.
RELIEF = {
    "unconscious": 8.0,
    "incapacitated": 8.0,
    "dying": 5.0,
    "burning": 4.0,
    "suffocating": 4.0,
    "dazed": 2.0,
}
CLEAN = {"ring": face("ring", "success"), "skill": face("skill", "success+opportunity")}


@school_ability("Way of the Crab").on(hooks.MAKING)
def way_of_the_crab(me: Held, check: Check) -> None:
    """Your armor is never Cumbersome. Once a scene, as you resist a critical strike, lower its severity by your physical resistance plus your school rank."""
    crab, critical = me.owner, check.attempt.about
    if "movement" in check.tags:
        loads = [item for item in crab.gear if "cumbersome" in item.qualities and item.usable]
        if len(loads) > 1 and crab.armor in loads:
            check.tn.add(me.name, -1)
    if isinstance(critical, Critical) and critical.severity.total > 0:
        relief = stat(me.game, crab, "physical") + crab.rank
        worth = relief if critical.severity.total > 5 else -1
        if check.boost(me.id, f"{me.name} (severity −{relief})", per="scene", worth=worth):
            check.costs.append(lambda: critical.severity.add(me.name, -relief))


def _burdens(me: Held) -> list[Ability]:
    """Conditions, bad ground, and whatever the other side has put on them."""
    game, crab, abilities = me.game, me.owner, me.game.catalogue.abilities

    def hostile(effect: Effect) -> bool:
        source = game.world.characters.get(effect.source)
        return bool(source and not game.friendly(crab, source) and effect.id != "dueling")

    # Effects are ignored by kind, so a kind that also helps them is left alone.
    welcome = [e.id for e in crab.effects if abilities[e.id].kind != "condition" and not hostile(e)]
    ground = [quality.partition(":")[0] for quality in terrain_at(game, crab.position)] if crab.side else []
    names = [effect.id for effect in crab.effects if effect.id not in welcome]
    return [abilities[name] for name in dict.fromkeys((*names, *(q for q in ground if q in ROUGH_GROUND)))]


def _stand(me: Held) -> None:
    game, crab = me.game, me.owner
    earlier = crab.effect(unfallen.id)
    crab.effects = [effect for effect in crab.effects if effect is not earlier and effect.cause != me.id]
    with game.resolving(me.id):
        for burden in (*_burdens(me), *traits(game, crab, DISADVANTAGES)):
            place(game, crab, Effect("ignoring", f"Ignoring {burden.name}", detail=burden.id))
        # `amount` counts the turns still to end, and `target` is the killer, once there is one.
        place(game, crab, Effect(unfallen.id, me.name, amount=2, target=earlier.target if earlier else ""))
    tell(me)


@capstone("The Mountain Does Not Fall", reaction=True).when(hooks.TURN_START)
async def the_mountain_does_not_fall(me: Held, turn: Turn) -> None:
    """As your turn begins, spend a Void point. Until the end of your next turn you add your Void to your Resilience and Composure, and ignore the disadvantages, conditions, terrain and hostile effects that you have now. If you would die, you do so only when it ends. Outside a conflict it lasts for one action."""
    game, crab = me.game, me.owner
    if not crab.void_points:
        return
    standing = crab.effect(unfallen.id)
    burdens = [burden for burden in _burdens(me) if not crab.effect("ignoring", burden.id)]
    breaking = (
        "outburst" not in crab.used and 0 < crab.strife - stat(game, crab, "composure") <= crab.rings["void"]
    )
    failing = crab.wounds > 0 and stat(game, crab, "resilience") - crab.wounds < 3
    worth = sum(RELIEF.get(burden.id, 0.7) for burden in burdens)
    if standing:
        worth += 20.0 * bool(standing.target) + 4.0 * bool(crab.effect("incapacitated"))
    else:
        worth += 2.0 * breaking + 2.0 * failing
    prompt = f"{me.name}: spend a Void point to shrug everything off until the end of your next turn?"
    # One passing nuisance is not worth the question.
    if worth > 1 and await game.confirm(me, prompt, "Do not fall", worth - void_price(me)):
        spend_void(game, crab, me.name)
        _stand(me)


@the_mountain_does_not_fall.on(hooks.MOVES)
def _(me: Held, menu: Menu) -> None:
    crab = me.owner
    if crab.side or not crab.void_points or crab.effect(unfallen.id):
        return
    tags = {tag for move in menu.moves if move.attempt for tag in move.tags}
    flaws = [trait for trait in traits(me.game, crab, DISADVANTAGES) if not trait.tags.isdisjoint(tags)]

    async def stand(_: Deed) -> None:
        _stand(me)

    if hindrances := flaws + _burdens(me):
        note = f"for one action, ignore {', '.join(each.name for each in hindrances)}"
        menu.add(Move(me.id, me.name, note, UNASKED, void_points=1, action=me.id, effect=stand, free=True))


@Ability("effect", "Unfallen").on(hooks.STAT)
def unfallen(me: Held, figure: Figure) -> None:
    """Your Void adds to your Resilience and Composure, and you cannot die until this ends."""
    if figure.stat in ("resilience", "composure"):
        figure.add(me.name, me.owner.rings["void"])


@unfallen.when(hooks.DEATH_COMING)
async def _(me: Held, fate: Affliction) -> None:
    fate.prevented, me.effect.target = True, (fate.by or me.owner).id
    me.game.tell("harm", me.game.phrase("school.unfallen"), a=me.owner)


async def _crumble(me: Held, _: None = None) -> None:
    game, crab = me.game, me.owner
    crab.effects = [effect for effect in crab.effects if effect.cause != me.effect.cause]
    if me.effect.target:
        await kill(game, crab, game.world.characters.get(me.effect.target))
    elif crab.wounds > stat(game, crab, "resilience"):
        await inflict(game, crab, "incapacitated")


@unfallen.when(hooks.TURN_END)
async def _(me: Held, turn: Turn) -> None:
    me.effect.amount -= 1
    if not me.effect.amount:
        await _crumble(me)


@unfallen.when(hooks.ACTED)
async def _(me: Held, deed: Deed) -> None:
    if deed.actor is me.owner and not me.owner.side:
        await _crumble(me)


unfallen.when(hooks.CONFLICT_END)(_crumble)
unfallen.when(hooks.SCENE_END)(_crumble)


@school_ability("Gaze into Shadow", reaction=True).when(hooks.KEPT)
async def gaze_into_shadow(me: Held, check: Check) -> None:
    """On a check against something that you know to be Tainted or of the Shadowlands, turn kept dice that show strife into successes, up to your school rank."""
    if not any(known_tainted(me.game, me.owner, target) for target in check.targets):
        return
    strained = sorted((die for die in check.kept if die.strife), key=lambda die: (die.success, die.explosive))
    # An explosion, or the bonus of Fire stance, is given up only to escape a backlash.
    excess = len(strained) - BACKLASH + 1 if check.attempt.backlash[0] else 0
    turned = [
        die
        for place, die in enumerate(strained[: me.owner.rank])
        if place < excess or not (die.explosive or (die.success and check.in_stance("fire")))
    ]
    dice = count(len(turned), "die", "dice")
    prompt = f"{me.name}: turn {dice} from strife to success?"
    if turned and await me.game.confirm(me, prompt, f"Turn {dice}", 1.0):
        faces = list(check.faces)
        for die in turned:
            check.kept[check.kept.index(die)] = faces[faces.index(die)] = CLEAN[die.die]
        check.faces = faces
        tell(me, b=check.targets[0])


@capstone("Purge the Darkness", reaction=True).when(AIMED)
async def purge_the_darkness(me: Held, cast: Casting) -> None:
    """Once a chapter, as an invocation of yours succeeds against a foe, spend a Void point. In place of its usual targets, it falls on everything in range that you know to be Tainted or of the Shadowlands."""
    game, kuni = me.game, me.owner
    hostile = cast.targets and not cast.friendly(cast.targets[0])
    if not (
        me.fresh and kuni.void_points and hostile and cast.check.success and cast.spell.kind == "invocation"
    ):
        return
    wicked = [
        who for who in (*cast.targets, *in_range(cast)) if who is not kuni and known_tainted(game, kuni, who)
    ]
    if all(who in cast.targets for who in wicked):
        return
    gain = sum(value(cast, who) for who in wicked) - sum(value(cast, who) for who in cast.targets)
    prompt = f"{me.name}: spend a Void point to turn {cast.spell.name} on {listed([who.called for who in wicked])}?"
    if await game.confirm(me, prompt, "Purge them all", gain - 2 * void_price(me)):
        kuni.used[me.id] = "chapter"
        spend_void(game, kuni, me.name)
        tell(me)
        cast.targets = wicked
