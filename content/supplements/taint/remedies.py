"""What holds the Taint back, and the two things that remove it."""

from content.abilities.shapes import DORMANT
from content.supplements.taint.exposure import JADE
from content.supplements.taint.points import (
    POINTS_TO_A_RANK,
    carried,
    counted,
    counter,
    degree,
    in_remission,
    points,
    rank,
    shed,
)
from engine import hooks
from engine.ability import Ability, Held
from engine.character.conditions import Affliction
from engine.character.effects import drop, place
from engine.character.gear import use_up
from engine.character.sheet import Character, Effect
from engine.character.stats import Figure
from engine.checks.check import Check
from engine.checks.moves import Deed, Menu, Move
from engine.conflict.procedure import fighters
from engine.game import Game
from engine.story.stay import LONG

TEA = "tea-of-jade-petals"
DOSES = 14
BEYOND_HELP = 4  # The degree.
SHED_FOR = {"minion": 1, "adversary": 3}


def _open_packet(game: Game, who: Character) -> bool:
    if not (packet := who.item(TEA)) or degree(who) >= BEYOND_HELP:
        return False
    use_up(who, packet)
    place(game, who, Effect(DORMANT, "In remission", amount=DOSES, detail="tea", until="never"))
    return True


def drink(game: Game, who: Character) -> bool:
    """A day's dose, if they are taking the tea. Returns whether they are."""
    if not (course := who.effect(DORMANT, "tea")):
        return False
    course.amount -= 1
    if course.amount <= 0:
        who.effects.remove(course)
        if not _open_packet(game, who):
            game.tell("harm", "{a.s} Tea of Jade Petals has run out.", a=who)
    return True


@Ability("effect", "Dormant Taint", id=DORMANT).on(hooks.MAKING)
def dormant(me: Held, check: Check) -> None:
    """Nothing that seeks the Taint can find yours, and what harms the Tainted does not single you out."""
    if me.effect.detail == "tea":
        check.traits = [trait for trait in check.traits if not trait[1].startswith("Shadowlands Taint")]


@Ability("rule", "Taking the Tea").on(hooks.MOVES)
def taking_the_tea(me: Held, menu: Menu) -> None:
    """Outside a conflict you can begin or leave off Tea of Jade Petals. A packet lasts 14 days, and the next is opened for you. Those days do not count toward the Taint's growth. Meanwhile it cannot be detected, has no symptoms or penalties, and lends you neither dice nor powers. It does nothing at the fourth degree."""
    game, who = me.game, me.owner
    if who.side or not who.player:
        return

    async def begin(_: Deed) -> None:
        _open_packet(game, who)
        game.tell("narration", game.phrase("taint.tea"), a=who)
        game.tell("rule", "{a.s} Taint is in remission.", a=who)

    async def stop(_: Deed) -> None:
        drop(who, DORMANT, "tea")
        game.tell("rule", "{a} {a:pour} away the rest of the packet.", a=who)

    if in_remission(who):
        label, note, worth, effect = "Leave off the tea", "the open packet is wasted", -99.0, stop
    elif who.item(TEA) and points(who) and degree(who) < BEYOND_HELP:
        label, note, worth, effect = (
            "Begin the Tea of Jade Petals",
            "the Taint sleeps while it lasts",
            9.0,
            begin,
        )
    else:
        return
    if menu.kind == "downtime" or effect is begin:
        menu.add(Move(me.id, label, note, worth, action=me.id, effect=effect, free=True))


@taking_the_tea.on(hooks.LIMITS)
def _(me: Held, menu: Menu) -> None:
    """The market does not know what these are worth."""
    who = me.owner
    for move in menu.moves if menu.kind == "downtime" else ():
        if move.id == f"buy:{TEA}" and rank(who) > 0 and degree(who) < BEYOND_HELP and carried(who, TEA) < 2:
            move.worth = 2.0
        elif move.id == f"buy:{JADE}" and not carried(who, JADE) and who.duty == "shadowlands":
            move.worth = 1.0


@Ability("effect", "Monastic Life").when(hooks.DECLARED)
async def monastic_life(me: Held, deed: Deed) -> None:
    """You roll one more die against the Taint's growth, and each Shadowlands Power adds one point less. It ends if you Attack, become Intoxicated, or draw on the Taint or a power."""
    if deed.actor is me.owner and "attack" in deed.move.tags:
        lapse(me.game, me.owner)


@monastic_life.when(hooks.CONDITION_GAINED)
async def _(me: Held, affliction: Affliction) -> None:
    if affliction.condition == "intoxicated":
        lapse(me.game, me.owner)


def lapse(game: Game, who: Character) -> None:
    if drop(who, monastic_life.id):
        game.tell("rule", "{a} {a:have} broken with the monastic life.", a=who)


@Ability("rule", "Calming the Taint", id="calming").on(hooks.MOVES)
def calming(me: Held, menu: Menu) -> None:
    """In downtime, someone with Shadowlands Points can take up the Monastic Life: needles, sitting, and plain rice."""

    async def effect(_: Deed) -> None:
        me.game.tell("narration", me.game.phrase("taint.monastic"), a=me.owner)
        await _take_vows(me, 1)

    if menu.kind == "downtime" and points(me.owner) and not me.owner.effect(monastic_life.id):
        note, worth = "slows the Taint, until you next Attack", 0.5 * rank(me.owner) - 0.4
        menu.add(
            Move(me.id, "Take up the monastic life", note, worth, action=me.id, effect=effect, days=LONG)
        )


async def _take_vows(me: Held, _: int) -> None:
    if not me.owner.effect(monastic_life.id):
        place(me.game, me.owner, Effect(monastic_life.id, until="never"))
        me.game.tell("rule", "{a} {a:take} up the monastic life.", a=me.owner)


calming.cue("vows")(_take_vows)


@Ability("effect", "The Unbroken", ours=True).when(hooks.CONFLICT_END)
async def the_unbroken(me: Held, _: None) -> None:
    """When you win a fight, you shed 1 Shadowlands Point for each minion of the Shadowlands that was put down, and 3 for each adversary. Every 10 that you shed costs 1 Resilience for good. The band sends for you each month, and nobody leaves it."""
    game, who = me.game, me.owner
    if who.side and game.conflict.result == "victory":
        slain = [foe for foe in fighters(game, "foes") if "shadowlands" in foe.nature and not foe.out]
        worth = sum(SHED_FOR[foe.kind] for foe in slain if not foe.able)
        counter(game, who, "burned").amount += shed(game, who, "the technique of the Unbroken", worth)


@the_unbroken.on(hooks.STAT)
def _(me: Held, figure: Figure) -> None:
    if figure.stat == "resilience" and (years := counted(me.owner, "burned") // POINTS_TO_A_RANK):
        figure.add("years burned away", -years)


cures = Ability(
    "rule",
    "Cures for the Taint",
    "There are two. Doji's Tears remove all of it, and end your life. The rōnin called the Unbroken burn it out by killing the creatures of the Shadowlands, and die young. Either may be offered in an endless campaign.",
    id="cures",
    aliases=("Doji's Tears",),
)


@cures.cue("unbroken")
async def _(me: Held, _: int) -> None:
    place(me.game, me.owner, Effect(the_unbroken.id, until="never"))
    me.game.tell("rule", "{a} {a:are} one of the Unbroken. {text}", a=me.owner, text=the_unbroken.text)


@cures.cue("tears")
async def _(me: Held, _: int) -> None:
    shed(me.game, me.owner, "Doji's Tears", points(me.owner))
    put_to_death(me.game, me.owner)


cures.measure("unbroken")(lambda me: bool(me.owner.effect(the_unbroken.id)))


def put_to_death(game: Game, who: Character) -> None:
    """No power or twist of fate is asked."""
    who.dead = True
    game.tell("harm", "{a} {a:are} dead.", a=who)
