"""Where a heavy blow lands, and what it does to that part of the body."""

from typing import NamedTuple

from content.supplements.d10s import one_die
from content.supplements.little_truths_harm.head import head_wound, scar
from engine import hooks
from engine.ability import Ability, Held
from engine.character.conditions import inflict, kill
from engine.character.critical import loosen_grip
from engine.character.effects import place
from engine.character.harm import Blow
from engine.character.sheet import Character, Effect
from engine.character.stats import Figure, stat
from engine.character.strife import spend_void
from engine.checks.check import Check
from engine.conflict.field import Stride
from engine.dice.roll_keep import Dice
from engine.game import Game
from engine.ledger import Ledger
from engine.terms import Ring, half


class Part(NamedTuple):
    disable: int  # Wound Levels.
    destroy: int
    ring: Ring  # Of the injury.
    scar: str  # What a permanent wound is.
    lengths: tuple[str, ...] = ()  # On 1–2, 3–6 and 7–10.


PARTS = {
    "leg": Part(2, 3, "water", "maimed-foot", ("foot", "shin", "thigh")),
    "arm": Part(1, 2, "fire", "maimed-arm", ("hand", "forearm", "upper arm")),
    "torso": Part(4, 5, "earth", "damaged-organ"),
    "head": Part(2, 3, "void", ""),
}
# The highest total of two dice for each place, and the part that it belongs to.
PLACES = (
    (4, "left leg", "leg"), (6, "right leg", "leg"), (9, "belly", "torso"), (13, "chest", "torso"),
    (15, "left arm", "arm"), (17, "right arm", "arm"), (18, "neck", "head"), (20, "head", "head"),
)  # fmt: skip
BLUNT = ("body", "club", "maul", "staff")
TWO_DICE = Dice(2, 2, unskilled=True)
CALLED = "called-shot"

disabled = Ability("effect", "Disabled Part", "It mends with its injury. See Hit Locations.")
destroyed = Ability("effect", "Destroyed Part", "It will not mend. See Hit Locations.")


def has_parts(who: Character) -> bool:
    return not (who.dead or who.kind == "minion" or "animal" in who.nature or "spirit" in who.nature)


def _locate(game: Game, hit: Blow) -> tuple[str, str, Ledger]:
    for highest, where, name in PLACES:
        if hit.check and f"{CALLED}:{where.replace(' ', '-')}" in hit.check.spent:
            return where, name, Ledger("Hit location", [("a called shot", highest)])
    total = sum(game.roll_d10s(TWO_DICE))
    where, name = next(row[1:] for row in PLACES if total <= row[0])
    return where, name, Ledger("Hit location", [("two d10s", total)])


@Ability("rule", "Hit Locations", aliases=("wound level", "head wound")).when(hooks.BLOW_TAKEN)
async def hit_locations(me: Held, hit: Blow) -> None:
    """A Wound Level is half your Resilience. When one blow of a weapon deals that many wounds, two d10s say where it fell. An arm is disabled by 1 level and destroyed by 2, a leg or the head by 2 and 3, the torso by 4 and 5. A disabled part is Injured, and scars for life if a d10 beats your Earth. A disabled arm makes Attacks on you 1 TN easier and a destroyed one 2. A disabled leg halves your pace, and Attacks on you are 2 TN easier after you move. With a leg destroyed, both disabled or the torso disabled, you are Prone in every fight and Attacks on you are 2 TN easier. A disabled head knocks you out. A destroyed head or torso kills. A Void point turns destroyed into disabled. Minions, beasts and spirits are left out."""
    game, who = me.game, me.owner
    if not (hit.weapon and hit.wounds) or hit.harmless or not has_parts(who):
        return
    level = max(1, half(stat(game, who, "resilience")))
    if hit.wounds < level:
        return
    where, name, located = _locate(game, hit)
    part, spot = PARTS[name], where
    if part.lengths:
        die = one_die(game)
        spot = f"{where.split()[0]} {part.lengths[(die > 2) + (die > 6)]}"
    why = [
        located,
        Ledger(
            "Wounds to disable it", [(f"{part.disable} × a Wound Level of {level}", part.disable * level)]
        ),
        Ledger(
            "Wounds to destroy it", [(f"{part.destroy} × a Wound Level of {level}", part.destroy * level)]
        ),
    ]
    levels = hit.wounds // level
    game.tell("harm", "It catches {a} in the {spot}.", why, levels < part.disable, a=who, spot=spot)
    where = where if part.lengths else name
    if levels < part.disable or who.effect(destroyed.id, where):
        return
    edged = game.catalogue.gear[hit.weapon.kind].family not in BLUNT
    ruined = levels >= part.destroy and not await _twist_away(me, where)
    await (_destroy if ruined else _disable)(me, where, name, hit.attacker)
    if edged and (name == "torso" or (name == "leg" and _crawling(who))):
        await inflict(game, who, "bleeding", hit.attacker)
    await _keep_down(me)
    loosen_grip(game, who)


async def _keep_down(me: Held) -> None:
    """Whoever cannot walk is Prone for as long as that lasts."""
    who = me.owner
    if crawling := _crawling(who):
        await inflict(me.game, who, "prone")
    if prone := who.effect("prone"):
        prone.detail = "crawling" * crawling


@hit_locations.when(hooks.ROUND_START)
async def _(me: Held, _: None) -> None:
    who = me.owner
    if (
        who.effects
        and who.side
        and me.game.conflict.kind in ("duel", "skirmish")
        and not who.effect("riding")
    ):
        await _keep_down(me)


async def _twist_away(me: Held, where: str) -> bool:
    who = me.owner
    if not (who.void_points and who.awake):
        return False
    if not await me.game.confirm(
        me, f"The blow will destroy your {where}.", "Spend a Void point: it is only disabled", 10.0
    ):
        return False
    spend_void(me.game, who, "twisting away")
    return True


async def _disable(me: Held, where: str, name: str, by: Character | None) -> None:
    game, who, part = me.game, me.owner, PARTS[name]
    game.tell("harm", game.phrase(f"disabled.{name}") + " {a.s} {part} is disabled.", a=who, part=where)
    await inflict(game, who, "injured", by, ring=part.ring, quiet=True)
    if name == "head":
        await inflict(game, who, "unconscious", by)
        head_wound(game, who, one_die(game))
        return
    if not who.effect(disabled.id, where):
        place(game, who, Effect(disabled.id, f"Disabled {where}", detail=where, until="never"))
    die, earth = one_die(game), who.rings["earth"]
    if die > earth:
        scar(game, who, part.scar, Ledger("Permanent wound", [("a d10", die), ("Earth", -earth)]))


async def _destroy(me: Held, where: str, name: str, by: Character | None) -> None:
    game, who = me.game, me.owner
    if name in ("head", "torso"):
        game.tell("harm", "Nobody survives such a blow to the {part}.", part=where)
        await kill(game, who, by)
        return
    game.tell("harm", "{a.s} {part} is destroyed, past any physician's help.", a=who, part=where)
    who.effects = [each for each in who.effects if (each.id, each.detail) != (disabled.id, where)]
    place(game, who, Effect(destroyed.id, f"Destroyed {where}", detail=where, until="never"))
    scar(game, who, f"lost-{name}")


def _unmended(who: Character, effect: Effect) -> bool:
    return bool(who.effect("injured", PARTS[effect.detail.split()[-1]].ring))


def _disabled(who: Character, name: str) -> int:
    return sum(
        effect.id == disabled.id and effect.detail.endswith(name) and _unmended(who, effect)
        for effect in who.effects
    )


def _destroyed(who: Character, name: str) -> bool:
    return any(effect.id == destroyed.id and effect.detail.endswith(name) for effect in who.effects)


def _legless(who: Character) -> bool:
    return _destroyed(who, "leg") or _disabled(who, "leg") == 2


def _crawling(who: Character) -> bool:
    return _legless(who) or bool(_disabled(who, "torso"))


@hit_locations.on(hooks.TARGETED)
def _(me: Held, check: Check) -> None:
    who = me.owner
    if not who.effects or "attack" not in check.tags:
        return
    # Penalties for parts do not add up, so only the worst counts.
    if _disabled(who, "torso") or (_legless(who) and check.skill != "ranged"):
        check.tn.add("the target can only crawl", -2)
    elif _destroyed(who, "arm"):
        check.tn.add("the target's destroyed arm", -2)
    elif who.effect(limping.id):
        check.tn.add("the target moved on a disabled leg", -2)
    elif _disabled(who, "arm"):
        check.tn.add("the target's disabled arm", -1)


@hit_locations.on(hooks.STAT)
def _(me: Held, figure: Figure) -> None:
    if figure.stat == "pace" and me.owner.effects:
        if _crawling(me.owner):
            figure.limit("crawling", 1)
        elif _disabled(me.owner, "leg"):
            figure.limit("a disabled leg", half(figure.ledger.total))


@hit_locations.on(hooks.MAKING)
def _(me: Held, check: Check) -> None:
    if check.attempt.action == "guard" and _legless(me.owner):
        check.tn.add("you cannot stand", 5)


limping = Ability(
    "effect", "Limping", "You moved on a disabled leg: Attacks on you are 2 TN easier until your next turn."
)


@hit_locations.when(hooks.MOVED)
async def _(me: Held, stride: Stride) -> None:
    if stride.who is me.owner and _disabled(me.owner, "leg") and not me.owner.effect(limping.id):
        place(me.game, me.owner, Effect(limping.id, until="turn-start"))


async def _mend(me: Held, _: None) -> None:
    if not _unmended(me.owner, me.effect):
        me.end()


for _moment in (hooks.ROUND_START, hooks.NIGHT, hooks.SCENE_END):
    disabled.when(_moment)(_mend)
