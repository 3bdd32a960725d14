"""The invocations of Earth that are made for the Shadowlands."""

from content.abilities.shapes import known_tainted, tainted
from content.abilities.techniques.invocations.ground import clear, ground_with, lay
from content.abilities.techniques.invocations.shapes import ahead, invocation, sear, unclean
from content.abilities.techniques.invocations.spell import FIGHT, QUIET, Casting, Spend
from content.abilities.techniques.invocations.targets import near
from content.abilities.terrain import befouled
from engine import hooks
from engine.ability import Held
from engine.character.conditions import cure, kill
from engine.character.critical import Critical, critical_strike
from engine.character.effects import drop
from engine.character.harm import ALL, Blow
from engine.character.knowledge import learn
from engine.character.sheet import Character
from engine.character.stats import Figure
from engine.checks.check import Attempt, Check
from engine.checks.contests import resist
from engine.checks.moves import Menu
from engine.conflict.turn import Turn
from engine.ledger import Ledger

SYMBOL_RANGE = 2


@invocation(
    "Jade Strike", "earth", 1, 2, "foe", "attack", "and a critical strike of severity {rr}", unclean(2.5),
    span=(0, 3), damage=lambda ring: ring, more=2, passes=("shadowlands",),
    spends=(Spend("purer", "Purer jade: severity +1", 0.9, most=3),),
).does  # fmt: skip
async def jade_strike(cast: Casting, who: Character) -> None:
    """It harms only a creature of the Shadowlands, or someone you know to be Tainted. They take supernatural damage of your Earth plus bonus successes, and a critical strike with a severity of twice your Earth."""
    severity = Ledger("Severity", [(cast.spell.name, 2 * cast.power)])
    if purer := cast.spent("purer"):
        severity.add("purer jade", purer)
    if who.able:
        await critical_strike(cast.game, Critical(who, severity, cast.caster, cast.check))


async def _break_free(me: Held) -> bool:
    """The effect's amount is the TN. Hallowed and Imbalanced ground go by the check that is resisted."""
    game, who = me.game, me.owner
    cause = Attempt(game, game.world.characters.get(me.effect.source, who), "theology", 1, "earth").work_out()
    check = await resist(
        game, who, "Break free", "fitness", me.effect.amount, tags=("strength",), about=cause
    )
    if check.success:
        me.end()
        game.tell("action", game.phrase(f"invocation.{me.id}.ends"), a=who)
    return check.success


def _held_fast(me: Held, figure: Figure) -> None:
    if figure.stat == "pace":
        figure.limit(me.name, 0)


@invocation(
    "Bind the Shadow", "earth", 2, 3, "foe", "attack", "they can do nothing until they break free",
    lambda cast, who: unclean(2.0 if who.kind == "minion" else 9.0)(cast, who) * ("shadow-bound" not in who.used),
    span=(0, 3), more=2, spends=(Spend("tighter", "Tighter: TN +1 to break free", 1.5, most=2),),
).does  # fmt: skip
async def bind_the_shadow(cast: Casting, who: Character) -> None:
    """It holds only a creature of the Shadowlands, or someone you know to be Tainted, and each only once a scene. They cannot move, Attack or Scheme. As each of their turns ends they may break free with Fitness, TN 3."""
    who.used["shadow-bound"] = "scene"
    cast.lay_on(who, 3 + cast.spent("tighter"))


bind_the_shadow.while_on(hooks.STAT)(_held_fast)


@bind_the_shadow.while_on(hooks.LIMITS)
def _(me: Held, menu: Menu) -> None:
    for move in menu.moves:
        if not move.tags.isdisjoint(("attack", "scheme", "movement")):
            move.disabled = f"{me.name} holds you"


@bind_the_shadow.while_when(hooks.TURN_END)
async def _(me: Held, turn: Turn) -> None:
    if me.owner.able:
        await _break_free(me)


def _symbol_worth(cast: Casting, who: Character) -> float:
    foul = [foe for foe in cast.menu.foes if known_tainted(cast.game, who, foe)]
    close = sum(foe in near(cast, who.position, SYMBOL_RANGE + 1) for foe in foul)
    return cast.lacks(who) * bool(foul) * (0.2 + 0.6 * cast.power * close * (0.5 + ahead(cast)))


@invocation(
    "Symbol of Earth", "earth", 2, 3, "self", "support", "each round, {r} damage to the Tainted within range 2", _symbol_worth,
    spends=(Spend("deeper", "Cut it deeper: damage +1", 2.0, 2, 2),),
).does  # fmt: skip
async def symbol_of_earth(cast: Casting, who: Character) -> None:
    """You cut a sign into the ground where you stand. As each round of the scene ends, every creature of the Shadowlands or Tainted person within range 2 of it takes supernatural damage equal to your Earth. A hidden Taint is found out."""
    cast.lay_on(who, cast.power + cast.spent("deeper"), detail=str(who.position))


@symbol_of_earth.while_when(hooks.ROUND_END)
async def _(me: Held, _: None) -> None:
    game = me.game
    for who in game.present if game.conflict.kind in FIGHT else ():
        if (
            who.side
            and who.able
            and tainted(who)
            and abs(who.position - int(me.effect.detail)) <= SYMBOL_RANGE
        ):
            await sear(me, who, me.effect.amount)
            for name in [name for name in who.abilities if name.startswith("shadowlands-taint")][:1]:
                learn(game, me.owner, who, name)


def _to_purify(cast: Casting, who: Character) -> float:
    game = cast.game
    if not cast.caster.item("jade-finger") and not cast.caster.item("jade-dust"):
        return 0.0
    foul = who is cast.caster and ground_with(game, who.position, 2, "defiled")
    war = (
        cast.menu.fighting
        and cast.lacks(who)
        and any(known_tainted(game, who, foe) for foe in cast.menu.foes)
    )
    return 4.0 * bool(who.effect("afflicted")) + 2.0 * bool(foul) + (0.8 * ahead(cast) if war else 0.0)


@invocation(
    "Essence of Jade", "earth", 3, 3, "band", "support", "cures Afflicted, cleans the ground, and blesses weapons", _to_purify,
    span=(0, 2), scenes=(*FIGHT, *QUIET),
    spends=(Spend("bless", "The ground in range is Hallowed (Earth)", 1.5, when=lambda cast: cast.caster.side),),
).does  # fmt: skip
async def essence_of_jade(cast: Casting, who: Character) -> None:
    """You must carry jade dust, or a finger of jade to scrape. Each is no longer Afflicted, and the ground in range is no longer Defiled. For the scene their weapons ignore the resistance of anything known to be Tainted."""
    game, at = cast.game, cast.caster.position
    while who.effect("afflicted"):
        cure(game, who, "afflicted")
    drop(who, befouled.id)
    cast.lay_on(who)
    clear(game, at, 2, "defiled")
    if cast.spent("bless"):
        lay(game, "Jade dust", "hallowed:earth", at, 2)


@essence_of_jade.while_on(hooks.HITTING)
def _(me: Held, hit: Blow) -> None:
    if known_tainted(me.game, me.owner, hit.target):
        hit.pierce = ALL


@invocation(
    "Tomb of Jade", "earth", 5, 5, "foe", "attack", "they turn to jade by degrees, unless they break free", unclean(9.0),
    span=(0, 3), damage=lambda ring: 2 * ring, spends=(Spend("tighter", "Deeper jade: TN +1 to break free", 2.0, most=2),),
).does  # fmt: skip
async def tomb_of_jade(cast: Casting, who: Character) -> None:
    """It takes only a creature of the Shadowlands, or someone you know to be Tainted. They take supernatural damage of twice your Earth plus bonus successes, cannot move, and Attack at +2 TN. As each of their turns ends they break out with Fitness, TN 5, or take your Earth in damage again. Once Incapacitated, they are a statue."""
    if not who.dead:
        cast.lay_on(who, 5 + cast.spent("tighter"), detail=str(cast.power))
        await _harden(Held(cast.game, who, cast.spell, who.effects[-1]))


tomb_of_jade.while_on(hooks.STAT)(_held_fast)


@tomb_of_jade.while_on(hooks.MAKING)
def _(me: Held, check: Check) -> None:
    if "attack" in check.tags:
        check.tn.add(me.name, 2)


@tomb_of_jade.while_when(hooks.TURN_END)
async def _(me: Held, turn: Turn) -> None:
    if me.owner.able and await _break_free(me):
        return
    await sear(me, me.owner, int(me.effect.detail))
    await _harden(me)


async def _harden(me: Held) -> None:
    game, who = me.game, me.owner
    caster = game.world.characters.get(me.effect.source)
    if not who.able and not who.dead:
        game.tell("action", game.phrase("invocation.tomb-of-jade.statue"), a=who)
        await kill(game, who, caster)
