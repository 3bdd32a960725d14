"""Water shūji: charm, and getting round things."""

from functools import partial

from content.abilities.shapes import action, overcome, vigilance
from content.abilities.techniques.shuji.shapes import (
    MOST_LISTED,
    at_hand,
    best,
    company,
    drawing_out,
    landed,
    listeners,
    one_try,
    pick_traits,
    shuji,
    tell,
    widen,
)
from engine import hooks
from engine.ability import ADVANTAGES, DISADVANTAGES, Ability, Held
from engine.character import honor
from engine.character.advantages import OPPOSITE
from engine.character.effects import drop, place
from engine.character.honor import Award
from engine.character.knowledge import known_traits
from engine.character.sheet import Character, Effect
from engine.checks.check import Attempt, Check, ring_ways
from engine.checks.moves import Deed, Menu, Move
from engine.checks.spending import Spending
from engine.conflict.battle.armies import position_of, vacant
from engine.conflict.field import stride
from engine.conflict.intrigue.moves import persuade
from engine.conflict.intrigue.objectives import pursued_by
from engine.conflict.state import Terrain
from engine.flow.decision import Option

CUTTING_IN = "cutting in"

shallow_waters = drawing_out(
    "Shallow Waters",
    "water",
    "On a Social/Water check, one opportunity tells you something the target wants, and two tell you their ninjō.",
    ("desire", "a wish"),
    ("ninjo", "the ninjō"),
)


@shuji("All in Jest", 1, "water").on(hooks.SPENDS)
def all_in_jest(me: Held, spending: Spending) -> None:
    """On a Commerce, Courtesy or Performance check with Water, each opportunity wins back 1 of the Honor that you forfeited to make it, by being rude, speaking out of turn or appealing to something base. Once in an intrigue you may say the rude thing on purpose: an argument that is 1 TN easier, for a trifling breach of Courtesy."""
    check = spending.check
    slips = [effect for effect in me.owner.effects if effect.id == misspoke.id]
    if not slips or check.ring != "water" or check.skill not in ("commerce", "courtesy", "performance"):
        return

    async def laugh(times: int) -> None:
        tell(me)
        await honor.change(me.game, me.owner, "honor", times, me.name)

    spending.each(
        me.id, f"{me.name}: win back 1 Honor", lambda n: check.later.append(partial(laugh, n)), 0.8,
        sum(slip.amount for slip in slips),
    )  # fmt: skip


@all_in_jest.on(hooks.MOVES)
def _(me: Held, menu: Menu) -> None:
    game, wit = me.game, me.owner
    if menu.kind != "intrigue" or not me.fresh or "water" not in menu.stances:
        return
    aim = next((each for each in pursued_by(game, wit) if each.kind in ("appeal", "discredit")), None)
    if not aim:
        return

    async def use() -> None:
        wit.used[me.id] = "scene"

    target = game[aim.target]
    move = persuade(menu, aim, target, best(wit, "courtesy", "performance"), 1.0)
    assert move.attempt
    move.id, move.label = f"{me.id}:{target.id}", f"Say the unsayable to {target.called} ({me.name})"
    move.rings, move.ways, move.before = ("water",), ring_ways(("water",)), use
    move.attempt.shifts = [*move.attempt.shifts, ("plain speaking", -1)]
    move.cost(honor.breach(game, wit, "courtesy", "trifling", "a rude remark"))


@all_in_jest.when(hooks.STANDING_CHANGED)
async def _(me: Held, award: Award) -> None:
    if award.amount.total < 0 and (award.tenet in ("courtesy", "honor") or award.reason == CUTTING_IN):
        place(me.game, me.owner, Effect(misspoke.id, amount=-award.amount.total))


@Ability("effect", "Misspoke").when(hooks.ACTED)
async def misspoke(me: Held, deed: Deed) -> None:
    """What you have just said could still be passed off as a joke."""
    if deed.actor is me.owner:
        me.end()


@shuji("Slippery Maneuvers", 2, "water").on(hooks.MOVES)
def slippery_maneuvers(me: Held, menu: Menu) -> None:
    """A Movement and Support, TN 2 Command/Water: pick a piece of terrain. In a skirmish you and your friends may each move one band toward it; in a battle your cohort occupies it, if it is empty. For the scene it is Obscuring for you, so Attacks on you there are 1 TN harder, or 2 for an opportunity."""
    game, guide = me.game, me.owner
    if menu.kind not in ("skirmish", "battle"):
        return
    battle = menu.kind == "battle"
    grounds = [*filter(None, [position_of(game, guide)]), *vacant(game)] if battle else game.conflict.terrain
    grounds = [g for g in grounds if not g.hidden and not guide.effect(under_cover.id, g.name)]
    if not grounds:
        return

    def spends(spending: Spending) -> None:
        if spending.check.success:
            spending.once("deep-cover", "Attacks there are 2 TN harder, not 1", lambda: None, 2.5)

    async def slip(deed: Deed) -> None:
        if not deed.success:
            tell(me, "miss")
            return
        options = [
            Option(
                str(n),
                ground.name,
                worth=ground.fortification - (0 if battle else abs(_way_to(guide, ground))),
            )
            for n, ground in enumerate(grounds, 1)
        ]
        ground = grounds[
            options.index((await game.choose(guide, "ground", "Where to?", options, me.id)).option)
        ]
        tell(me, place=ground.name)
        cover = 1 + ("deep-cover" in deed.check.spent)
        for who in [guide] if battle else company(me):
            drop(who, under_cover.id, ground.name)
            place(
                game,
                who,
                Effect(under_cover.id, f"Covered by {ground.name}", amount=cover, detail=ground.name),
            )
            if battle:
                who.position = ground.start
            elif who.able and not who.effect("dueling") and (gap := _way_to(who, ground)):
                await _step(me, who, ground, gap)

    near = battle or any(abs(_way_to(guide, ground)) <= 1 for ground in grounds)
    action(
        me, menu, slip, "movement", "support", "battle", skill="command", ring="water", spends=spends,
        note="take cover in the terrain for the scene", worth=1.2 + 0.6 * len(menu.friends) * (not battle) if near else 0.1,
    )  # fmt: skip


def _way_to(who: Character, ground: Terrain) -> int:
    return max(ground.start, min(ground.end, who.position)) - who.position


async def _step(me: Held, who: Character, ground: Terrain, gap: int) -> None:
    options = [
        Option("move", f"Move toward {ground.name}", worth=1.5 - abs(gap)),
        Option("stay", "Stay here"),
    ]
    if (await me.game.choose(who, "slip", "There is a moment to move.", options, me.id)).option.id == "move":
        moved = me.game.turn.moved if me.game.turn else False
        await stride(me.game, who, who.position + (1 if gap > 0 else -1))
        if me.game.turn:  # This step is the technique's, and leaves the turn's own movement as it was.
            me.game.turn.moved = moved


@Ability("effect", "Under cover").on(hooks.TARGETED)
def under_cover(me: Held, check: Check) -> None:
    """Attacks on you are harder while you keep to this terrain."""
    if "attack" in check.tags and me.game.world.conflict:
        for ground in me.game.conflict.terrain:
            if ground.name == me.effect.detail and not _way_to(me.owner, ground):
                if harder := me.effect.amount - ("obscuring" in ground.qualities):
                    check.tn.add(me.name, harder)
                return


@shuji("Ebb and Flow", 3, "water").on(hooks.MOVES)
def ebb_and_flow(me: Held, menu: Menu) -> None:
    """A check of Command, Courtesy or Games with Water, at the target's Vigilance. As a Scheme, an advantage that you know a foe has works as a disadvantage for the scene. As Support, a disadvantage of yours or a friend's works as an advantage. One opportunity turns a second as well, and each other adds a target of no higher Vigilance."""
    if me.owner.side:
        _turn(me, menu, listeners(me, menu), ADVANTAGES, "scheme")
    _turn(me, menu, [who for who in company(me) if who.side or who.player], DISADVANTAGES, "support")


def _turn(me: Held, menu: Menu, among: list[Character], kinds: tuple[str, ...], tag: str) -> None:
    game = me.game
    turnable = {
        who: sorted(found, key=lambda trait: not at_hand(trait, menu))
        for who in among
        if (
            found := [
                t for t in known_traits(game, me.owner, who, kinds) if not who.effect(inverted.id, t.id)
            ]
        )
    }
    added: list[Character] = []

    def spends(spending: Spending) -> None:
        if spending.check.success and len(turnable[spending.check.targets[0]]) > 1:
            spending.once("second-trait", "Turn a second one too", lambda: None, 0.8)
        widen(me, spending, list(turnable), added, 0.8)

    async def turn(deed: Deed) -> None:
        if not deed.success:
            tell(me, "miss")
            return
        for who in (deed.target, *added):
            many = 1 + ("second-trait" in deed.check.spent and who is deed.target)
            for trait in await pick_traits(me, f"Which of {who.name}'s do you turn?", turnable[who], many):
                tell(me, tag, b=who, name=trait.name)
                place(game, who, Effect(inverted.id, f"{trait.name}, inverted", me.owner.id, detail=trait.id))

    for who in [who for who, found in turnable.items() if at_hand(found[0], menu)][:MOST_LISTED]:
        action(
            me, menu, turn, tag, "speech", skill=best(me.owner, "courtesy", "command", "games"), ring="water",
            tn=vigilance(me, [who]), targets=[who], label=f"{me.name}: yourself" if who is me.owner else "",
            note=f"turns {turnable[who][0].name} round for the scene", worth=2.0, per=one_try(me), spends=spends,
        )  # fmt: skip


@Ability("effect", "Inverted").on(hooks.MAKING)
def inverted(me: Held, check: Check) -> None:
    """One of your advantages works as a disadvantage, or the reverse."""
    trait = me.game.catalogue.abilities[me.effect.detail]
    if (plain := (trait.kind, trait.name)) in check.traits:
        check.traits[check.traits.index(plain)] = (OPPOSITE[trait.kind], trait.name)


def _intrusions(me: Held, menu: Menu) -> list[Move]:
    """The story's choices to come or go that carry a price in Glory, or in Honor for the discourtesy."""
    ways_out = [
        choice.id
        for choice in me.game.scene.choices
        if choice.cost and (outcome := choice.success or choice.result) and outcome.goto
    ]
    return [
        move
        for move in menu.moves
        if move.action == "story" and (move.id in ways_out or "etiquette" in move.tags)
        and any(map(_for_rudeness, move.forfeits))
    ]  # fmt: skip


def _for_rudeness(forfeit: Award) -> bool:
    return forfeit.standing == "glory" or forfeit.tenet == "courtesy"


@shuji("Buoyant Arrival", 5, "water", alias="Bouyant Arrival").on(hooks.MOVES)
def buoyant_arrival(me: Held, menu: Menu) -> None:
    """A Scheme with Courtesy and Water, against as many people as your Water, at the Vigilance of the highest in Status. For the scene you forfeit no Glory, and no Honor for discourtesy, when you interrupt or take your leave. The same check gets you past an obstacle of etiquette."""
    game, guest = me.game, me.owner
    if menu.fighting or menu.kind == "battle":
        return
    hosts = sorted(listeners(me, menu), key=lambda who: -who.status)[: guest.rings["water"]]
    if not hosts:
        return
    tn = vigilance(me, hosts[:1])

    def attempt() -> Attempt:
        tags = frozenset({"scheme", "etiquette"})
        return Attempt(game, guest, "courtesy", tn, "water", hosts, tags, basis=me.name, about=me.ability)

    async def glide(deed: Deed) -> None:
        if landed(me, deed):
            place(game, guest, Effect(welcome.id))

    outranked = bool(guest.side) and hosts[0].status > guest.status
    if not guest.effect(welcome.id) and (outranked or _intrusions(me, menu)):
        action(
            me, menu, glide, "scheme", "etiquette", skill="courtesy", ring="water", tn=tn, targets=hosts, label=me.name,
            note="interrupt or leave at no cost", worth=0.3, per=one_try(me),
        )  # fmt: skip
    for move in overcome(
        me, menu, ["etiquette"], attempt, "{a} {a:are} simply there, and {a:seem} to have been asked."
    ):
        move.forfeits = [forfeit for forfeit in move.forfeits if not _for_rudeness(forfeit)]


@Ability("effect", "Welcome anywhere").on(hooks.LIMITS)
def welcome(me: Held, menu: Menu) -> None:
    """You can interrupt or leave without giving offense."""
    for move in _intrusions(me, menu):
        move.forfeits = [forfeit for forfeit in move.forfeits if not _for_rudeness(forfeit)]


@welcome.on(hooks.STANDING)
def _(me: Held, award: Award) -> None:
    if award.reason == CUTTING_IN:
        award.amount.set(me.name, 0)
