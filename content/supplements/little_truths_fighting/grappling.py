"""Taking hold of someone, and what can be done from there."""

from collections.abc import Awaitable, Callable

from content.supplements.little_truths_fighting.contests import BARE_HANDS, odds, strength, won
from engine import hooks
from engine.ability import Ability, Held
from engine.character.conditions import inflict
from engine.character.effects import drop, place
from engine.character.harm import ALL, blow, deal
from engine.character.sheet import Character, Effect, Item
from engine.character.stats import Figure
from engine.character.weapons import hands, in_hand, reach, weapons
from engine.checks.check import Attempt, Check
from engine.checks.moves import Deed, Menu, Move
from engine.conflict.attacks import arsenal
from engine.conflict.field import Stride, distance, heading, stride
from engine.game import Game
from engine.terms import Skill

GRAPPLE_TN = 2
SEIZE = frozenset({"attack", "battle", "strength", "hands"})
WHILE_HELD = ("grapple", "hold", "yield", "ready", "story")

# `amount` is 1 for whoever has control, and `detail` the weapon that they hold with.
grappled = Ability("effect", "Grappled", "You are locked together with someone. See Grappling.")


def partner(game: Game, who: Character) -> Character | None:
    """Whoever they are still locked with."""
    if not (hold := who.effect(grappled.id)) or not who.side:
        return None
    other = game.world.characters.get(hold.target)
    if not (
        other
        and other.able
        and who.able
        and (theirs := other.effect(grappled.id))
        and theirs.target == who.id
    ):
        return None
    if game.conflict.kind == "duel":
        return other if game.conflict.duels and game.conflict.duels[0].form else None
    dueling = who.effect("dueling") or other.effect("dueling")
    return other if game.conflict.kind == "skirmish" and distance(who, other) <= 1 and not dueling else None


def in_control(game: Game, who: Character) -> bool:
    return bool((hold := who.effect(grappled.id)) and hold.amount and partner(game, who))


def let_go(*pair: Character) -> None:
    for who in pair:
        drop(who, grappled.id)


def _lock(game: Game, who: Character, foe: Character, weapon: str = "") -> None:
    let_go(who, foe)
    place(game, who, Effect(grappled.id, "Grappling", target=foe.id, amount=1, detail=weapon))
    place(game, foe, Effect(grappled.id, target=who.id))


def seize(menu: Menu, foe: Character, worth: float) -> None:
    game, who = menu.game, menu.actor

    async def effect(deed: Deed) -> None:
        game.tell("action", game.phrase("grapple" if deed.success else "grapple.miss"), a=who, b=foe)
        if deed.success:
            _lock(game, who, foe)

    if (step := menu.place_for(foe, 0, 1)) is not None:
        attempt = Attempt(game, who, "unarmed", GRAPPLE_TN, targets=(foe,), tags=SEIZE, basis="Grapple")
        label, note = f"Grapple {foe.called}", "takes hold; a throw can follow"
        menu.add(
            Move(
                f"grapple:{foe.id}",
                label,
                note,
                worth,
                attempt=attempt,
                action="grapple",
                effect=effect,
                step=step,
            )
        )


def _entangle(menu: Menu, foe: Character, weapon: Item, grip: int, worth: float) -> None:
    game, who = menu.game, menu.actor

    async def effect(deed: Deed) -> None:
        key = "entangle" if deed.success else "entangle.miss"
        game.tell("action", game.phrase(key), a=who, b=foe, w=weapon.name)
        if deed.success:
            if distance(who, foe) > 1:
                await stride(game, foe, who.position + heading(who, foe), forced=True)
            _lock(game, who, foe, weapon.id)

    if (step := menu.place_for(foe, *reach(game, who, weapon))) is not None:
        attempt = Attempt(
            game, who, "melee", GRAPPLE_TN, targets=(foe,), tags=SEIZE, item=weapon, basis="Grapple"
        )
        label, note = f"Catch {foe.called} ({weapon.name})", "hauls them into a grapple; a throw can follow"
        draw = None if weapon.readied else (weapon, grip)
        menu.add(
            Move(
                f"entangle:{foe.id}",
                label,
                note,
                worth,
                attempt=attempt,
                action="grapple",
                effect=effect,
                step=step,
                draw=draw,
            )
        )


def _snare(menu: Menu) -> tuple[Item, int] | None:
    """A whip, a chain or a catching pole."""
    gear = menu.game.catalogue.gear
    for item, grip in arsenal(menu):
        if "snaring" in item.qualities and "natural" not in item.qualities and gear[item.kind].range[1] > 1:
            return item, grip
    return None


def _holds_with(who: Character) -> Skill:
    hold = who.effect(grappled.id)
    return "melee" if hold and any(item.id == hold.detail for item in in_hand(who)) else "unarmed"


def wrestle(
    menu: Menu, foe: Character, name: str, label: str, note: str, worth: float, then: Callable[[], Awaitable[None]]
) -> None:  # fmt: skip
    """An action that is a contest of Water and the skill that each holds with."""
    game, who = menu.game, menu.actor
    rolls = strength(
        game, name.replace("-", " ").capitalize(), who, foe, (_holds_with(who), _holds_with(foe))
    )

    async def effect(_: Deed) -> None:
        if await won(game, *rolls):
            await then()
        else:
            game.tell("action", game.phrase("wrestle.miss"), a=who, b=foe)

    chance = odds(*rolls)
    menu.add(
        Move(name, label, note, worth * chance, odds=chance, action="grapple", effect=effect, targets=(foe,))
    )


def struggle(menu: Menu, foe: Character, worth: float) -> None:
    async def reverse() -> None:
        menu.game.tell("action", menu.game.phrase("grapple.reversed"), a=menu.actor, b=foe)
        _lock(menu.game, menu.actor, foe)

    wrestle(menu, foe, "take-control", "Reverse the hold", "you take control", worth, reverse)


def _brawler(who: Character) -> bool:
    return all("natural" in item.qualities for item in weapons(who))


@Ability("rule", "Grappling", ours=True, aliases=("grapple",)).on(hooks.MOVES)
def grappling(me: Held, menu: Menu) -> None:
    """With a hand free, make an Unarmed Attack at TN 2 to take hold of someone no larger than you. Neither of you can move, or attack anyone else, or use a weapon that cannot strike at range 0, and others find you both 1 TN easier to hit. The rest is contests of Water + Unarmed. In control you can throw them, for your Water in wounds and Prone, or bind them, or let go. Held, you can break free or take control. With a whip, a chain, or any long Snaring weapon, you can take hold from its range and haul them in: that uses Melee, and so do your contests while it is in your hand."""
    game, who = me.game, me.owner
    if menu.kind != "skirmish" or menu.reaction or not game.turn:
        return
    if foe := partner(game, who):
        _holds(menu, foe)
        return
    if not who.player and (who.kind == "minion" or who.nature):
        return
    inclined = who.player or (who.skill("unarmed") >= 2 and _brawler(who))
    bare, snare = inclined and sum(item.grip for item in in_hand(who)) < hands(who), _snare(menu)
    if not (bare or snare):
        return
    foes = [
        foe for foe in menu.foes
        if foe.silhouette <= who.silhouette and "spirit" not in foe.nature and not foe.effect("dueling") and not partner(game, foe)
    ]  # fmt: skip
    if foe := min(
        foes,
        key=lambda foe: (distance(who, foe) > 1 + menu.pace, foe.kind == "minion", distance(who, foe)),
        default=None,
    ):
        # It takes a swordsman's sword out of the fight, but it is no way to face a crowd.
        worth = 7.0 * (foe.kind != "minion") / max(1, len(menu.foes) - len(menu.friends))
        if bare:
            seize(menu, foe, worth * odds(*strength(game, "", who, foe, BARE_HANDS)))
        if snare:
            _entangle(menu, foe, *snare, worth * odds(*strength(game, "", who, foe, ("melee", "unarmed"))))


def _holds(menu: Menu, foe: Character) -> None:
    game, who = menu.game, menu.actor

    async def throw_down() -> None:
        let_go(who, foe)
        thrown = blow(foe, "a throw", who.rings["water"], 2, who, pierce=ALL)
        await deal(game, thrown, game.phrase("grapple.throw"))
        await inflict(game, foe, "prone", who)

    async def part(_: Deed | None = None) -> None:
        let_go(who, foe)
        game.tell("action", game.phrase("grapple.parted"), a=who, b=foe)

    if in_control(game, who):
        water = who.rings["water"]
        wrestle(
            menu,
            foe,
            "throw",
            f"Throw {foe.called}",
            f"{water} wounds and Prone; ends the hold",
            2.5 + water,
            throw_down,
        )
        menu.add(Move("let-go", "Let go", "not an action", 0.5, action="grapple", effect=part, free=True))
    else:
        wrestle(menu, foe, "break-free", "Break free", "ends the hold", 3.0 if _brawler(who) else 6.0, part)
        struggle(menu, foe, 5.0)


@grappled.on(hooks.LIMITS)
def _(me: Held, menu: Menu) -> None:
    if menu.kind != "skirmish" or not (foe := partner(me.game, me.owner)):
        return

    def possible(move: Move) -> bool:
        item = move.attempt.item if move.attempt else None
        close = item and item.weapon and move.blow and not me.game.catalogue.gear[item.kind].range[0]
        return move.action in WHILE_HELD or bool(close and list(move.targets) == [foe])

    menu.moves[:] = filter(possible, menu.moves)


@grappled.on(hooks.STAT)
def _(me: Held, figure: Figure) -> None:
    if figure.stat == "pace" and partner(me.game, me.owner):
        figure.limit(me.name, 0)


@grappled.when(hooks.MOVING)
async def _(me: Held, step: Stride) -> None:
    step.stopped |= bool(partner(me.game, me.owner))


@grappled.on(hooks.TARGETED)
def _(me: Held, check: Check) -> None:
    if "attack" in check.tags and partner(me.game, me.owner) not in (None, check.actor):
        check.tn.add("the target is in a grapple", -1)


@grappled.when(hooks.ACTED)
async def _(me: Held, deed: Deed) -> None:
    if not partner(me.game, me.owner):
        me.end()


@grappled.when(hooks.CONFLICT_END)
async def _(me: Held, _: None) -> None:
    me.end()


@grappling.cue("seized")
async def _(me: Held, _: int) -> None:
    """A story's choice in a skirmish puts this person in the grip of whoever made it."""
    game, foe = me.game, me.owner
    if game.turn and (who := game.turn.actor) is not foe and foe.able and not partner(game, foe):
        await stride(game, who, foe.position - heading(who, foe), forced=True)
        _lock(game, who, foe)
