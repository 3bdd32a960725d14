"""The monkey's nerves, and the nian's."""

from content.abilities.powers.shapes import fighting, narrate
from content.abilities.shapes import action
from content.supplements.d10s import against_fear, fewer_dice
from engine import hooks
from engine.ability import Ability, Held
from engine.character.effects import place
from engine.character.harm import Blow, blow, deal
from engine.character.sheet import Character, Effect
from engine.character.stats import Figure
from engine.checks import d10
from engine.checks.check import Check
from engine.checks.moves import Deed, Menu
from engine.conflict.field import heading, nearest_foe, stride
from engine.conflict.turn import Turn
from engine.dice.roll_keep import RAISE
from engine.game import Game
from engine.ledger import Ledger

WILLPOWER = 3  # The nian's Earth Ring is its Stamina's doing.
FEAR = 3
DIN_TN = 20
SCORCHED = 2  # Wounds in a round: a quarter of the source's 8.
TN_PER_WOUND = 8  # Twice the damage, which is four to a wound.
THIN_HIDE = 3  # From Reduction 20 to Reduction 5.
BOUND = 3  # Range bands.
TORCH = 6


@Ability("power", "Up a Tree").when(hooks.ACTED)
async def up_a_tree(me: Held, deed: Deed) -> None:
    """Flees as soon as it has been attacked, unless it is Immobilized, Prone or Pinned."""
    who = me.owner
    caught = any(map(who.suffers, ("immobilized", "prone", "pinned")))
    if "attack" in deed.move.tags and who in deed.move.targets and who.able and not caught and fighting(me):
        narrate(me)
        who.out = "fled"


@Ability("power", "Swift Beast").on(hooks.STAT)
def swift_beast(me: Held, figure: Figure) -> None:
    """Moves two more range bands each turn."""
    if figure.stat == "pace":
        figure.add(me.name, 2)


def _fiery(hit: Blow) -> bool:
    spell = hit.check.attempt.about if hit.check else None
    return (
        hit.damage.lines[0][0] in ("Burning", "a torch")
        or bool(hit.weapon and "flame" in hit.weapon.kind)
        or bool(hit.check and "fire-arrow" in hit.check.extras)
        or (isinstance(spell, Ability) and spell.ring == "fire" and hit.kind == "supernatural")
    )


async def _holds(game: Game, beast: Character, tn: Ledger) -> bool:
    roll = d10.prepare(game, beast, "Keep its nerve", "earth", tn=tn)
    for ledger in (roll.rolled, roll.kept):
        ledger.add("a timid heart", WILLPOWER - beast.rings["earth"])
    return (await d10.throw(game, roll)).success


async def _startle(game: Game, beast: Character, cause: str, tn: int) -> None:
    if fright := beast.effect(bolting.id):
        fright.amount = fright.amount + tn if cause == "fire" else max(fright.amount, tn)
    elif not await _holds(game, beast, Ledger("TN", [(cause, tn)])):
        place(game, beast, Effect(bolting.id, amount=tn, detail=cause))
        game.tell("action", game.phrase(f"nian.bolts.{cause}"), a=beast)
        await stride(
            game, beast, beast.position - BOUND * heading(beast, nearest_foe(game, beast)), forced=True
        )


@Ability("effect", "Bolting").when(hooks.TURN_START)
async def bolting(me: Held, turn: Turn) -> None:
    """As its turn begins it rolls again for its nerve, and is gone if it fails."""
    me.end()
    if await _holds(me.game, me.owner, Ledger("TN", [(me.effect.detail, me.effect.amount)])):
        me.game.tell("action", me.game.phrase("nian.turns"), a=me.owner)
    else:
        me.game.tell("action", me.game.phrase("nian.gone"), a=me.owner)
        me.owner.out = "fled"


scorched = Ability("effect", "Scorched", unlisted=True)


@Ability("power", "Dread of Fire").on(hooks.HIT)
def dread_of_fire(me: Held, hit: Blow) -> None:
    """Fire ignores 3 of its resistance. If it takes more than 2 wounds from fire in a round, it rolls 3k3 against
    8 for each of them, or bolts."""
    if _fiery(hit):
        hit.pierce = max(hit.pierce, THIN_HIDE)


@dread_of_fire.when(hooks.BLOW_TAKEN)
async def _(me: Held, hit: Blow) -> None:
    game, beast = me.game, me.owner
    if hit.wounds and _fiery(hit) and beast.able and fighting(me):
        burns = beast.effect(scorched.id) or place(game, beast, Effect(scorched.id, until="round"))
        burns.amount += hit.wounds
        if beast.effect(bolting.id):
            await _startle(game, beast, "fire", TN_PER_WOUND * hit.wounds)
        elif burns.amount > SCORCHED:
            await _startle(game, beast, "fire", TN_PER_WOUND * burns.amount)


dread_of_noise = Ability(
    "power",
    "Dread of Noise",
    "At a great din it rolls 3k3 against 20, and 5 more for each bonus success, or bolts.",
)


@Ability("rule", "Driving off the nian", ours=True).on(hooks.MOVES)
def driving_off(me: Held, menu: Menu) -> None:
    """Against a nian you can raise a din (Performance, TN 2) from any range, or thrust a torch at it (Melee, TN 2,
    range 0–2) for 6 damage. It fears both."""
    game, hero = me.game, me.owner

    async def din(deed: Deed) -> None:
        game.tell("action", game.phrase("nian.din" if deed.success else "nian.din.miss"), a=hero)
        if deed.success:
            await _startle(game, deed.target, "noise", DIN_TN + RAISE * deed.check.bonus)

    async def torch(deed: Deed) -> None:
        if not deed.success:
            game.tell("action", "{a.s} torch gutters in the wind of {b.s} passing.", a=hero, b=deed.target)
            return
        hit = blow(deed.target, "a torch", TORCH, 2, hero, check=deed.check)
        if deed.check.bonus:
            hit.damage.add("bonus successes", deed.check.bonus)
        await deal(game, hit, "{a} {a:put} a torch into {b.s} mane.")

    for beast in menu.foes if menu.kind == "skirmish" and not menu.reaction else ():
        if dread_of_noise.id in beast.abilities:
            label = f"Raise a din at {beast.called}"
            if move := action(
                me,
                menu,
                din,
                "battle",
                skill="performance",
                targets=(beast,),
                label=label,
                note="it may bolt",
                worth=9.0,
            ):
                move.id = f"din:{beast.id}"
        if dread_of_fire.id in beast.abilities:
            label = f"Thrust a torch at {beast.called}"
            if move := action(
                me, menu, torch, "attack", "battle", "fire", skill="melee", targets=(beast,), span=(0, 2),
                label=label, note=f"{TORCH} damage, and it may bolt", worth=12.0,
            ):  # fmt: skip
                move.id = f"torch:{beast.id}"


@Ability("effect", "Cowed").on(hooks.MAKING)
def cowed(me: Held, check: Check) -> None:
    """While the nian stands, you roll 3 fewer dice, Skill dice first."""
    if me.owner.side and any(terrible.id in foe.abilities and foe.able for foe in me.game.others(me.owner)):
        fewer_dice(check, me.name, FEAR, skill_first=True)


@Ability("power", "Terrible to See").when(hooks.ROUND_START)
async def terrible(me: Held, _: None) -> None:
    """Fear 3. Each foe rolls Earth against 15, adding their Honor rank to each kept die, or rolls 3 fewer dice while it stands."""
    game = me.game
    if "fear" in game.catalogue.abilities or not me.fresh or not fighting(me):
        return  # With the Taint on, its own fuller rule of Fear applies.
    me.owner.used[me.id] = "scene"
    for foe in game.others(me.owner):
        if not (await d10.throw(game, against_fear(game, foe, FEAR), quiet=not foe.player)).success:
            place(game, foe, Effect(cowed.id))
            game.tell("harm", "{a} {a:are} Cowed, and will roll {n} fewer dice.", a=foe, n=FEAR)
