"""Static initiative, the tides of battle, the quick draw and the limit on maneuvers."""

from math import ceil

from content.supplements.maneuvers import allowed, maneuver_in
from engine import hooks
from engine.ability import Ability, Held
from engine.character.conditions import Affliction, conditions
from engine.character.critical import Critical
from engine.character.harm import Blow
from engine.character.npcs import conflict_rank
from engine.character.sheet import Character, Item
from engine.character.weapons import hands, in_hand, ready, weapons
from engine.checks.moves import Deed, Menu, Move
from engine.checks.spending import Spending
from engine.dice.roll_keep import Dice
from engine.flow.decision import Way
from engine.game import Game
from engine.ledger import Ledger
from engine.words import listed

TIDE = 6
QUICK_DRAW_RANK = 3
LONGEST_FEINT = 5


def static(dice: Dice) -> Ledger:
    lines = [(f"5 × the dice kept of {dice}", 5 * dice.kept), ("dice rolled", dice.rolled)]
    return Ledger("Initiative", lines + [("bonus", dice.bonus)] * bool(dice.bonus))


def _initiative(game: Game, who: Character) -> Ledger:
    rank = (
        ceil(conflict_rank(game.catalogue, "skirmish", who.profile, who.templates))
        if who.profile
        else who.rank
    )
    return static(Dice(who.rings["air"] + rank, who.rings["air"]))


@Ability("rule", "Static Initiative").on(hooks.INITIATIVE)
def static_initiative(me: Held, initiative: Ledger) -> None:
    """Your initiative is not rolled. From (Air + school rank) k Air, it is 5 for each die kept and 1 for each die rolled. An NPC uses its combat rank. An ambush halves it."""
    initiative.lines += _initiative(me.game, me.owner).lines
    if me.game.conflict.ambushed == me.owner.side:
        initiative.add("ambushed", -(initiative.total // 2))


@static_initiative.on(hooks.SHEET)
def _(me: Held, records: list[tuple[str, str]]) -> None:
    records.append(("Initiative", str(_initiative(me.game, me.owner).total)))


@Ability("rule", "Tides of Battle").when(hooks.ROUND_END)
async def tides(me: Held, _: None) -> None:
    """In a duel or a skirmish, each round in which no blow, critical strike or condition reaches you adds 6 to your initiative."""
    who = me.owner
    if who.side and who.able and me.fresh and me.game.conflict.kind in ("duel", "skirmish"):
        why = Ledger("Initiative", [("before", who.initiative), (me.name, TIDE)])
        # It is news only when it changes the order, and everyone else who is untouched rises as far.
        struck = (foe for foe in me.game.others(who) if foe.able and me.id in foe.used)
        passed = next((foe for foe in struck if who.initiative <= foe.initiative < why.total), None)
        who.initiative = why.total
        template = "Untouched: {a.s} initiative rises to {n}" + (", past {b.s}." if passed else ".")
        me.game.tell(
            "rule", template, (why,), not passed or who.kind == "minion", a=who, b=passed or who, n=why.total
        )


async def _struck(me: Held, _: Blow | Critical | Affliction) -> None:
    if me.owner.side:
        me.owner.used[me.id] = "round"


tides.when(hooks.BLOW_TAKEN)(_struck)
tides.when(hooks.CRITICAL_COMING)(_struck)
tides.when(hooks.CONDITION_GAINED)(_struck)


def _swords(game: Game, who: Character) -> list[Item]:
    """Those that they could draw in no time at all."""
    if not who.side or game.conflict.kind != "skirmish" or who.skill("melee") < QUICK_DRAW_RANK:
        return []
    if who.kind == "minion" or who.effect("dueling") or conditions(game, who):
        return []
    if sum(item.grip for item in in_hand(who)) >= hands(who):
        return []
    found = {item.kind: item for item in weapons(who) if not item.grip}
    return [found[kind] for kind in ("katana", "wakizashi") if kind in found]


def _draw(game: Game, who: Character, swords: list[Item]) -> None:
    for sword in swords:
        ready(who, sword, 1)
    game.tell(
        "action",
        "Quick draw: {a} {a:have} the {w} out in the same breath.",
        a=who,
        w=listed([sword.name for sword in swords]),
    )


@Ability("rule", "Quick Draw", reaction=True).on(hooks.MOVES)
def quick_draw(me: Held, menu: Menu) -> None:
    """With Martial Arts [Melee] 3 and no condition, you can draw a katana, a wakizashi or both in a skirmish without using up your turn's readying. With empty hands, you can draw as a critical strike comes, in time to parry it. Never in a duel."""
    who = me.owner
    if not who.player or menu.reaction or not (swords := _swords(me.game, who)):
        return
    draws = {sword.kind: [sword] for sword in swords}
    if len(swords) == 2 and not in_hand(who) and hands(who) == 2:
        draws["both"] = swords

    async def effect(deed: Deed) -> None:
        _draw(me.game, who, draws[deed.way])

    ways = [Way(name, listed([sword.name for sword in drawn])) for name, drawn in draws.items()]
    note = "in one hand; you can still ready something else"
    menu.add(Move(me.id, "Quick draw", note, -99.0, ways=ways, action=me.id, effect=effect, free=True))


@quick_draw.when(hooks.CRITICAL_COMING)
async def _(me: Held, critical: Critical) -> None:
    who = me.owner
    swords = _swords(me.game, who) if critical.attacker and who.void_points and not in_hand(who) else []
    prompt = "A critical strike is coming, and your hands are empty."
    if swords and await me.game.confirm(me, prompt, "Draw, to parry", 1.0):
        _draw(me.game, who, swords[:1])


@Ability("rule", "One Maneuver", aliases=("maneuvers",)).on(hooks.SPENDS)
def one_maneuver(me: Held, spending: Spending) -> None:
    """On an Attack you can spend opportunity on only one kata, and on none if it is a Push, a Knockdown or a Called Shot. On a feint, which is an Attack with Air, you can take it at most five times over."""
    check = spending.check
    if "attack" not in check.tags:
        return
    spending.offers[:] = [
        offer
        for offer in spending.offers
        if not (name := maneuver_in(check, offer.id)) or allowed(check, name)
    ]
    for offer in spending.offers:
        if check.ring == "air" and offer.repeated and maneuver_in(check, offer.id):
            offer.ways = offer.ways[:LONGEST_FEINT]
