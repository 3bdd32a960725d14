"""The Isawa Elementalist and the Shiba Guardian."""

from content.abilities.schools.shapes import capstone, ease_once, invoke, school_ability, tell, void_price
from content.abilities.shapes import action
from content.abilities.techniques.kiho.magic import is_magic
from engine import hooks
from engine.ability import Ability, Held
from engine.character.conditions import inflict
from engine.character.effects import place
from engine.character.outburst import had_outburst
from engine.character.sheet import Effect, Item
from engine.character.stats import Figure, stat
from engine.character.strife import spend_void
from engine.character.weapons import in_hand, reach
from engine.checks.check import Check
from engine.checks.moves import Deed, Menu
from engine.conflict.attacks import arsenal, attack, land, skill_for
from engine.conflict.field import Stride, distance, within
from engine.conflict.turn import react
from engine.dice.keeping import BACKLASH
from engine.flow.decision import Option
from engine.words import listed

STAND_TN = 3


@school_ability("One with the Elements").on(hooks.MAKING)
def one_with_the_elements(me: Held, check: Check) -> None:
    """Once a scene, lower the TN of an invocation by your school rank."""
    if me.fresh and is_magic(me.game, check.attempt, ("invocation",)):
        ease_once(me, check)


@capstone("Master of Elements", reaction=True).when(hooks.DECLARED)
async def master_of_elements(me: Held, deed: Deed) -> None:
    """As someone else performs an invocation, spend a Void point to know the kami that they call. For the scene, your Theology adds to your supernatural resistance against that invocation, and you can use it even if you do not know it."""
    game, isawa, attempt = me.game, me.owner, deed.move.attempt
    if not (attempt and isawa.void_points and isawa.awake) or deed.actor is isawa or deed.way == "void":
        return
    called = game.catalogue.abilities.get(attempt.action)
    if (
        not called
        or not is_magic(game, attempt, ("invocation",))
        or isawa.effect(mastered_kami.id, called.id)
    ):
        return
    theology = isawa.skill("theology")
    harms = bool(theology and "attack" in deed.move.tags and not game.friendly(isawa, deed.actor))
    new = called.kind == "invocation" and called.id not in isawa.abilities
    gains = [f"resist it by {theology}"] * harms + ["use it yourself"] * new
    worth = harms * theology * (1.2 if isawa in deed.move.targets else 0.3) + 0.5 * new
    prompt = (
        f"{me.name}: {deed.actor.called} is invoking {called.name}. Spend a Void point to {listed(gains)}?"
    )
    if gains and await game.confirm(me, prompt, "Greet the kami", worth - void_price(me)):
        spend_void(game, isawa, me.name)
        tell(me, b=deed.actor)
        place(game, isawa, Effect(mastered_kami.id, f"Mastery of {called.name}", detail=called.id))


@Ability("effect", "Mastered kami").on(hooks.STAT)
def mastered_kami(me: Held, figure: Figure) -> None:
    """Your Theology adds to your supernatural resistance against one invocation, and you can use it."""
    if figure.stat == "supernatural" and me.game.cause == me.effect.detail:
        figure.add(me.name, me.owner.skill("theology"))


@mastered_kami.on(hooks.MOVES)
def _(me: Held, menu: Menu) -> None:
    invoke(me, menu, me.effect.detail)


def _steadying(me: Held, check: Check, strife: int, negated: int) -> float | None:
    """What negating it is worth, or None if there is no reason to."""
    game, who = me.game, check.actor
    won = sum(die.success for die in check.kept) >= max(check.tns)
    fire = negated * check.in_stance("fire") * won * check.attempt.bonus_worth
    if not game.friendly(me.owner, who):
        return fire - 0.3 * negated if fire else None
    backlash = check.attempt.backlash[1] * (strife - negated < BACKLASH <= strife)
    if who.kind == "minion" or check.in_stance("void"):
        return backlash or None
    room = stat(game, who, "composure") - who.strife
    breaking = 20.0 if who.effect("dueling") else 0.0 if had_outburst(who) else 3.0
    return (
        negated * (0.4 + who.suffers("bleeding"))
        + backlash
        + breaking * (strife - negated <= room < strife)
        - fire
    )


@school_ability("Way of the Phoenix", reaction=True).when(hooks.SYMBOLS)
async def way_of_the_phoenix(me: Held, check: Check) -> None:
    """Once a scene, when you or anyone at range 0–3 makes a check, negate strife on its kept dice, up to your school rank."""
    game, shiba, who = me.game, me.owner, check.actor
    strife = check.strife + sum(die.strife for die in check.kept)
    if strife <= 0 or not me.fresh or not shiba.awake or not within(game, shiba, who, 0, 3):
        return
    negated = min(strife, shiba.rank)
    if (worth := _steadying(me, check, strife, negated)) is None:
        return
    whose = "your own" if who is shiba else f"{who.called}'s"
    prompt = f"{me.name}: negate {negated} strife on {whose} dice? (Once a scene.)"
    # It is worth waiting for a check that uses more of it.
    use = Option("yes", f"Negate {negated}", worth=worth - 0.35 * min(shiba.rank, 2), negates=negated)
    if await game.offer(me, prompt, [use], sole=True, check=check if who.player else None):
        shiba.used[me.id] = "scene"
        check.strife -= negated
        tell(me, "self" if who is shiba else "" if game.friendly(shiba, who) else "foe", b=who)


def _for_melee(me: Held, weapon: Item) -> bool:
    return skill_for(me.game, weapon) == "melee"


@capstone("Stand of Honor", reaction=True).on(hooks.MOVES)
def stand_of_honor(me: Held, menu: Menu) -> None:
    """An action, for a Void point. Until your next turn, whenever a foe moves within reach of your readied weapon, you may make a TN 3 Melee check in your stance. A hit deals its damage plus your bonus successes, and leaves them Immobilized."""
    game, shiba = me.game, me.owner
    if menu.kind != "skirmish" or menu.reaction or not shiba.void_points:
        return
    weapon, grip = next(((w, grip) for w, grip in arsenal(menu) if _for_melee(me, w)), (None, 0))
    if not weapon:
        return
    far = reach(game, shiba, weapon)[1]

    async def stand(_: Deed) -> None:
        place(game, shiba, Effect(holding_the_line.id, me.name, until="turn-start"))
        tell(me, w=weapon.name)

    closing = sum(far < distance(shiba, foe) <= far + 2 for foe in menu.foes)
    note = "strike and Immobilize every foe who moves within your reach"
    if move := action(me, menu, stand, "battle", note=note, worth=3.5 * closing, void_points=1):
        move.draw = None if weapon.readied else (weapon, grip)


@Ability("effect", "Holding the line").when(hooks.MOVED)
async def holding_the_line(me: Held, stride: Stride) -> None:
    """You may strike any foe who moves within reach of your weapon."""
    game, shiba, foe, source = me.game, me.owner, stride.who, stand_of_honor.id
    if me.effect.target or not foe.able or foe not in game.others(shiba) or foe.effect("dueling"):
        return

    async def halt(deed: Deed) -> None:
        await land(deed)
        if deed.success and foe.able:
            await inflict(game, foe, "immobilized", shiba)

    def moves(menu: Menu) -> None:
        for weapon in (item for item in in_hand(shiba) if _for_melee(me, item)):
            label = f"Stop {foe.called} ({weapon.name})"
            if attack(menu, source, label, foe, weapon, weapon.grip, tn=STAND_TN, effect=halt):
                return

    me.effect.target = foe.id  # So that what this strike sets off cannot spring it again.
    prompt = f"{me.name}: {foe.called} comes within your reach."
    await react(game, shiba, moves, prompt, source, allow=lambda move: move.action == source)
    me.effect.target = ""
